#include "figure/pen/shown.h"

#include "base/bounds.h"
#include "figure/pen/settings.h"

static void keep(Figure *figure, Value *to, const Value *from, const char *keys, bool are_motifs) {
    Strings names = str_split(figure->arena, keys, ' ');
    for (size_t i = 0; i < names.count; i++) {
        const char *text = setting_text(figure, from, names.items[i], NULL);
        if (!text)
            continue;
        Value *value = value_from_text(figure->arena, text);
        value_set(figure->arena, to, names.items[i], value);
        if (are_motifs)
            VEC_PUSH(figure->arena, &figure->shown_motifs, value);
    }
}

void shown_keep(Figure *figure, Value *to, const Value *from, const char *keys) {
    keep(figure, to, from, keys, false);
}

void shown_keep_motifs(Figure *figure, Value *to, const Value *from, const char *keys) {
    keep(figure, to, from, keys, true);
}

void shown_keep_motif_list(Figure *figure, Value *to, const Value *from, const char *key,
                           const char *field) {
    const Value *rows = setting_rows(figure, from, key, field, 0, MAX_FIGURE_ITEMS);
    for (size_t i = 0; i < value_count(rows); i++) {
        Value *row = shown_row(figure);
        shown_keep_motifs(figure, row, value_at(rows, i), field);
        if (value_count(row))
            shown_add_row(figure, to, key, row, field);
    }
}

Value *shown_row(Figure *figure) {
    return value_new(figure->arena, VALUE_MAP);
}

void shown_add_row(Figure *figure, Value *to, const char *key, Value *row, const char *text_key) {
    Value *list = value_get(to, key);
    if (!list)
        value_set(figure->arena, to, key, list = value_new(figure->arena, VALUE_LIST));
    Value *text = text_key && value_count(row) == 1 ? value_get(row, text_key) : NULL;
    value_push(figure->arena, list, text ? text : row);
}
