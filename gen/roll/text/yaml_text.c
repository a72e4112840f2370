#include "roll/text/yaml_text.h"

#include "base/bounds.h"
#include "roll/text/rolled.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
    Arena *arena;
    const char *at;
    size_t traced_rolls;
} Masker;

/* `so_far` if there is one: the outermost comes first. */
static const Spot *read_spot(const Masker *masker, Piece piece, const Spot *so_far) {
    if (so_far || piece.cue != CUE_SPOT)
        return so_far;
    Spot spot = {.roll = strtoull(piece.text, NULL, 10)};
    return spot.roll < masker->traced_rolls ? arena_copy(masker->arena, &spot, sizeof spot) : NULL;
}

/* After CUE_RESULT. */
static Slot read_result(Masker *masker) {
    const char *start = masker->at, *end = start;
    const Spot *spot = NULL;
    size_t open = 1;
    for (Piece piece; rolled_next(&masker->at, &piece); end = masker->at) {
        spot = read_spot(masker, piece, spot);
        if (!(open += (size_t)(piece.cue == CUE_RESULT) - (piece.cue == CUE_RESULT_END)))
            break;
    }
    const char *rolled = str_copy_n(masker->arena, start, (size_t)(end - start));
    return (Slot){rolled_plain(masker->arena, rolled), .spot = spot};
}

static Value *read_data(Masker *masker, Piece first, int depth) {
    Arena *arena = masker->arena;
    if (first.cue == CUE_RESULT)
        return value_from_text(arena, read_result(masker).text);
    if ((first.cue != CUE_LIST && first.cue != CUE_MAP) || depth >= MAX_NESTING)
        return value_from_text(arena, str_copy_n(arena, first.text, first.length));
    Value *value = value_new(arena, first.cue == CUE_LIST ? VALUE_LIST : VALUE_MAP);
    const char *key = value->kind == VALUE_MAP ? "" : NULL;
    for (Piece piece; rolled_next(&masker->at, &piece) && piece.cue != CUE_DATA_END;) {
        if (piece.cue == CUE_SPOT || piece.cue == CUE_SPOT_END) {
            value->spot = read_spot(masker, piece, value->spot);
        } else if (piece.cue == CUE_KEY && key) {
            key = str_copy_n(arena, piece.text, piece.length);
        } else {
            Value *item = read_data(masker, piece, depth + 1);
            VEC_PUSH(arena, &value->entries, (ValueEntry){key, item});
        }
    }
    return value;
}

const char *slots_mask(Arena *arena, const char *rolled, size_t traced_rolls, Slots *slots) {
    Masker masker = {arena, rolled, traced_rolls};
    Buf masked = {.arena = arena};
    Value *data = NULL;
    for (Piece piece; rolled_next(&masker.at, &piece);) {
        if (piece.cue == CUE_DATA && rolled_next(&masker.at, &piece)) {
            data = read_data(&masker, piece, 0);
        } else if (piece.cue == CUE_RESULT) {
            Slot slot = read_result(&masker);
            slot.data = data;
            slots_add(&masked, slots, slot);
            data = NULL;
        } else {
            rolled_add(&masked, piece);
        }
    }
    return buf_text(&masked);
}

static bool needs_no_quotes(const char *text) {
    for (const char *c = text; *c; c++)
        if (!isalnum((unsigned char)*c) && (c == text || !c[1] || !strchr(" -_./", *c)))
            return false;
    return *text;
}

/* Escapes what YAML forbids or reads as a line break, and what Rollpress would read as its own. */
static void add_scalar(Buf *line, const char *text, bool wants_quotes) {
    if (!wants_quotes && needs_no_quotes(text)) {
        buf_add(line, text);
        return;
    }
    buf_add_char(line, '"');
    for (int32_t c; (c = str_next(&text));) {
        if (c < ' ' || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029 || c == 0xFEFF ||
            (c >= 0xFDD0 && c <= 0xFDEF) || c == 0xFFFE || c == 0xFFFF ||
            (c == '{' && *text == '{')) {
            buf_format(line, "\\u%04X", (unsigned)c);
            continue;
        }
        buf_add(line, c == '"' || c == '\\' ? "\\" : "");
        buf_add_codepoint(line, c);
    }
    buf_add_char(line, '"');
}

/* `line` holds what comes before the value: an indent, with a dash or a key. */
static void write_value(Buf *yaml, const char *margin, Buf line, const Value *value, int depth) {
    Arena *arena = line.arena;
    if (!value_count(value)) {
        buf_add(&line, line.length ? " " : "");
        if (value->text)
            add_scalar(&line, value->text, value->wants_quotes);
        else
            buf_add(&line, value->kind == VALUE_MAP ? "{}" : "[]");
    }
    bool shares_line = value_count(value) && str_ends(buf_text(&line), "-");
    if (line.length && !shares_line)
        buf_format(yaml, "%s%s\n", margin, line.text);
    for (size_t i = 0; i < value_count(value); i++) {
        Buf next = {.arena = arena};
        buf_format(&next, "%-*s", 2 * depth, !i && shares_line ? line.text : "");
        if (value->kind == VALUE_MAP)
            add_scalar(&next, value->entries.items[i].key, false);
        buf_add_char(&next, value->kind == VALUE_MAP ? ':' : '-');
        write_value(yaml, margin, next, value_at(value, i), depth + 1);
    }
}

const char *yaml_write(Arena *arena, const Value *value, const char *margin) {
    Buf yaml = {.arena = arena};
    if (value && (value->kind != VALUE_MAP || value_count(value)))
        write_value(&yaml, margin, (Buf){.arena = arena}, value, 0);
    return buf_text(&yaml);
}
