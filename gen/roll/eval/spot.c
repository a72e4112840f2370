#include "roll/eval/spot.h"

#include <stdlib.h>

enum {
    /* Round one result. The sum of a thousand dice needs no thousand ways to point at it. */
    MOST_SPOTS = 8
};

static size_t roll_of(Piece cue) {
    return strtoull(cue.text, NULL, 10);
}

static void open_spot(Eval *eval, Buf *out, size_t roll) {
    size_t length = out->length;
    rolled_add_number(out, CUE_SPOT, roll);
    eval_spend_bytes(eval, out->length - length + CUE_BYTES);
}

/* A map is no more to be rerolled by picking one of its rooms. */
static uint32_t passed_on(const Eval *eval, uint32_t origin) {
    uint32_t inner = eval->choices.items[origin - 1]->passes_on;
    return inner && eval->choices.items[inner - 1]->kind != CHOICE_GENERATOR ? inner : 0;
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

void spots_close(Buf *out, size_t count) {
    for (size_t i = 0; i < count; i++)
        rolled_add_cue(out, CUE_SPOT_END, "");
}

/* A generator's roll, or else the only outermost one; or 0. */
static uint32_t origin_of_figure(const Eval *eval, const char *rolled) {
    uint32_t only = 0;
    bool has_several = false;
    size_t depth = 0;
    for (Piece piece; rolled_next(&rolled, &piece);) {
        depth -= piece.cue == CUE_SPOT_END;
        if (piece.cue != CUE_SPOT)
            continue;
        const Choice *choice = eval->choices.items[roll_of(piece)];
        if (choice->kind == CHOICE_GENERATOR)
            return choice->serial;
        if (depth++)
            continue;
        has_several |= only && only != choice->serial;
        only = choice->serial;
    }
    return has_several ? 0 : only;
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
