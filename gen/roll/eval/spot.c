#include "roll/eval/spot.h"

#include <stdlib.h>

enum {
    /* Round one result. The sum of a thousand dice needs no thousand ways to point at it. */
    MOST_SPOTS = 8
};

static size_t roll_of(Piece cue) {
    return strtoull(cue.text, NULL, 10);
}

uint32_t spots_origin(Datum datum) {
    const char *text = !datum.origin && datum.kind == DATUM_TEXT && datum.text ? datum.text : "";
    for (Piece piece; rolled_next(&text, &piece);)
        if (piece.cue == CUE_SPOT)
            return (uint32_t)roll_of(piece) + 1;
    return datum.origin;
}

static void open_spot(Eval *eval, Buf *out, size_t roll) {
    size_t length = out->length;
    rolled_add_number(out, CUE_SPOT, roll);
    eval_spend_bytes(eval, out->length - length + CUE_BYTES);
}

static bool is_generated(const Eval *eval, uint32_t origin) {
    return eval->choices.items[origin - 1]->kind == CHOICE_GENERATOR;
}

/* A room that was picked from a map stands for that pick, and not for the whole map. */
static uint32_t passed_on(const Eval *eval, uint32_t origin) {
    uint32_t inner = eval->choices.items[origin - 1]->passes_on;
    return inner && !is_generated(eval, inner) ? inner : 0;
}

size_t spots_open(Eval *eval, Buf *out, uint32_t origin) {
    size_t count = 0;
    for (; origin && count < MOST_SPOTS; origin = passed_on(eval, origin), count++)
        open_spot(eval, out, origin - 1);
    return count;
}

size_t spots_open_result(Eval *eval, Buf *out, uint32_t origin, const char *result) {
    const char *cues = buf_text(&eval->tag.cues);
    size_t first = *cues ? eval->tag.first_serial - 1 : eval->choices.count, count = 0;
    bool *has_spot = NEW_ARRAY(eval->arena, bool, eval->choices.count - first);
    for (Piece piece; *cues && rolled_next(&result, &piece);)
        if (piece.cue == CUE_SPOT && roll_of(piece) >= first)
            has_spot[roll_of(piece) - first] = true;
    for (uint32_t inner = origin; inner > first; inner = passed_on(eval, inner))
        has_spot[inner - 1 - first] = true;
    for (Piece piece; count < MOST_SPOTS && rolled_next(&cues, &piece);)
        if (!has_spot[roll_of(piece) - first]) {
            open_spot(eval, out, roll_of(piece));
            count++;
        }
    return count + spots_open(eval, out, origin);
}

size_t spots_open_dice(Eval *eval, Buf *out) {
    const char *cues = buf_text(&eval->tag.cues);
    size_t count = 0;
    for (Piece piece; count < MOST_SPOTS && rolled_next(&cues, &piece);)
        if (eval->choices.items[roll_of(piece)]->kind == CHOICE_DICE) {
            open_spot(eval, out, roll_of(piece));
            count++;
        }
    return count;
}

size_t spots_open_phrase(Eval *eval, Buf *out, uint32_t origin, const Nodes *body) {
    if (!origin || is_generated(eval, origin))
        return 0;
    for (size_t i = 0; i < body->count; i++)
        if (body->items[i]->kind == NODE_TEXT && strchr(body->items[i]->text, '\n'))
            return 0;
    return spots_open(eval, out, origin);
}

void spots_close(Buf *out, size_t count) {
    for (size_t i = 0; i < count; i++)
        rolled_add_cue(out, CUE_SPOT_END, "");
}

Datum spots_enclose_word(Eval *eval, Datum item, uint32_t origin) {
    if (!origin || item.origin || item.kind != DATUM_TEXT || !item.text || !*item.text)
        return item;
    Buf text = {.arena = eval->arena};
    size_t count = spots_open(eval, &text, origin);
    emit(eval, &text, item.text);
    spots_close(&text, count);
    return datum_text(text.text);
}

/* The one origin that has been seen, however often. */
typedef struct {
    uint32_t origin;
    bool has_several;
} Sole;

static void note_origin(Sole *sole, uint32_t origin) {
    sole->has_several |= sole->origin && sole->origin != origin;
    sole->origin = origin;
}

/* The only generator's roll; or with none, the only roll of its settings; or 0. */
static uint32_t origin_of_figure(const Eval *eval, const char *rolled) {
    Sole generator = {0}, outermost = {0};
    size_t depth = 0;
    for (Piece piece; rolled_next(&rolled, &piece);) {
        if (piece.cue == CUE_SPOT) {
            uint32_t origin = (uint32_t)roll_of(piece) + 1;
            if (is_generated(eval, origin))
                note_origin(&generator, origin);
            if (!depth)
                note_origin(&outermost, origin);
        }
        depth += piece.cue == CUE_SPOT || piece.cue == CUE_LIST || piece.cue == CUE_MAP;
        depth -= piece.cue == CUE_SPOT_END || piece.cue == CUE_DATA_END;
    }
    Sole sole = generator.origin ? generator : outermost;
    return sole.has_several ? 0 : sole.origin;
}

void spots_enclose_figure(Eval *eval, Buf *out, size_t start) {
    uint32_t origin = eval->failed ? 0 : origin_of_figure(eval, out->text + start);
    if (!origin)
        return;
    const char *figure = str_copy(eval->arena, out->text + start);
    buf_truncate(out, start);
    size_t count = spots_open(eval, out, origin);
    buf_add(out, figure);
    spots_close(out, count);
}

void spots_add_front(Eval *eval, Buf *out, const char *key, const char *rolled) {
    static const char *const printed[] = {"title", "subtitle", "author", "footer", NULL};
    if (!str_in_list(key, printed) || !rolled_has(rolled, CUE_SPOT))
        return;
    Arena *arena = eval->arena;
    rolled = rolled_filter(arena, zine_resolve_sees(eval, rolled, true), EDITION_PLAYER, FORM_FULL);
    rolled = rolled_settle_articles(arena, rolled);
    size_t in_data = 0;
    for (Piece piece; rolled_next(&rolled, &piece);) {
        in_data += piece.cue == CUE_LIST || piece.cue == CUE_MAP;
        if (!in_data && (piece.cue == CUE_SPOT || piece.cue == CUE_SPOT_END))
            rolled_add(out, piece);
        else if (!in_data && !piece.cue)
            rolled_add_cue(out, CUE_FRONT,
                           str_format(arena, "%s %.*s", key, (int)piece.length, piece.text));
        in_data -= piece.cue == CUE_DATA_END;
    }
}
