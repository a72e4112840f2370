#include "figure/pen/settings.h"

#include "base/units.h"

#include <stdlib.h>

#define HIGHEST_FIRST 899 /* so that a hundred numbers from it keep to three digits */

static int position_of(const Strings *names, const char *name) {
    for (size_t i = 0; i < names->count; i++)
        if (str_eq(names->items[i], name))
            return (int)i;
    return -1;
}

/* A near name if there is one; otherwise all of them. */
static const char *mend(Arena *arena, const char *wrong, const Strings *names, const char *verb) {
    const char *near = str_suggest(arena, wrong, names->items, names->count);
    return *near ? near : str_format(arena, "; %s %s", verb, str_join(arena, names, ", "));
}

const char *setting_text(Figure *figure, const Value *map, const char *key, const char *fallback) {
    const Value *value = value_get(map, key);
    if (value && value->kind != VALUE_TEXT)
        figure_error(figure, "'%s' takes one value, not a %s; put text in quotes", key,
                     value->kind == VALUE_LIST ? "list" : "map");
    return value_text(map, key, fallback);
}

int setting_int(Figure *figure, const Value *map, const char *key, int fallback, int low,
                int high) {
    const char *text = setting_text(figure, map, key, NULL);
    int64_t number;
    if (!text)
        return fallback;
    if (str_to_integer(text, &number) && number >= low && number <= high)
        return (int)number;
    figure_error(figure, "'%s' is '%s'; it takes a whole number from %d to the limit of %d", key,
                 text, low, high);
    return fallback;
}

int setting_first_number(Figure *figure, const char *key, int low) {
    return setting_int(figure, figure->data, key, 1, low, HIGHEST_FIRST);
}

bool setting_flag(Figure *figure, const Value *map, const char *key, bool fallback) {
    const char *text = setting_text(figure, map, key, NULL);
    if (!text)
        return fallback;
    if (value_flag(map, key, false))
        return true;
    Strings refusals = str_split(figure->arena, "no false off 0", ' ');
    if (position_of(&refusals, str_name_key(figure->arena, text)) >= 0)
        return false;
    figure_error(figure, "'%s' is '%s'; it takes yes or no", key, text);
    return fallback;
}

double setting_length(Figure *figure, const Value *map, const char *key, double fallback) {
    const char *text = setting_text(figure, map, key, NULL);
    double points;
    if (!text)
        return fallback;
    if (units_length(text, &points) && points >= 1 && points <= 50 * INCH)
        return points;
    figure_error(figure, "'%s' is '%s'; it takes a length from 1pt to 50in, such as 30mm", key,
                 text);
    return fallback;
}

/* "30 45" or "30%, 45%". */
static bool read_spot(const char *text, Point *share) {
    double *parts[] = {&share->x, &share->y};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char *end;
        *parts[i] = strtod(text, &end) / 100;
        if (end == text || !(*parts[i] >= 0 && *parts[i] <= 1))
            return false;
        text = end + strspn(end, "%, ");
    }
    return !*text;
}

Point setting_spot(Figure *figure, const char *text) {
    Point share;
    if (read_spot(text, &share))
        return share;
    figure_error(figure,
                 "'%s' is no spot; give the per cent across and the per cent down, as in '30 45'",
                 text);
    return (Point){0, 0};
}

int setting_find_choice(const Figure *figure, const char *text, const char *key,
                        const char *choices) {
    const Language *language = figure->space->language;
    Strings names = str_split(figure->arena, choices, ' ');
    int position = position_of(&names, str_name_key(figure->arena, text));
    /* A tag gives a card's suit or a room's shape as it prints. */
    for (size_t i = 0; position < 0 && i < names.count; i++)
        if (str_eq(text, language_find(language, names.items[i])) ||
            str_eq(text, language_term(figure->arena, language, names.items[i], key)))
            position = (int)i;
    return position;
}

int setting_choice(Figure *figure, const Value *map, const char *key, const char *choices,
                   int fallback) {
    const char *text = setting_text(figure, map, key, NULL);
    int position = text ? setting_find_choice(figure, text, key, choices) : fallback;
    if (!text || position >= 0)
        return position;
    Strings names = str_split(figure->arena, choices, ' ');
    figure_error(figure, "'%s' cannot be '%s'%s", key, text,
                 mend(figure->arena, text, &names, "it takes"));
    return fallback;
}

const Value *setting_list(Figure *figure, const Value *map, const char *key, size_t least,
                          size_t most) {
    Value *list = value_get(map, key);
    if (!list || list->kind != VALUE_LIST) {
        Value *single = list;
        list = value_new(figure->arena, VALUE_LIST);
        if (value_count(single) || value_text(map, key, NULL))
            value_push(figure->arena, list, single);
    }
    size_t count = value_count(list);
    if (count >= least && count <= most)
        return list;
    if (count < least)
        figure_error(figure, "'%s' needs a list of at least %zu", key, least);
    else
        figure_error(figure, "'%s' has %zu items, over the limit of %zu", key, count, most);
    return value_new(figure->arena, VALUE_LIST);
}

const Value *setting_rows(Figure *figure, const Value *map, const char *key, const char *text_key,
                          size_t least, size_t most) {
    const Value *list = setting_list(figure, map, key, least, most);
    Value *rows = value_new(figure->arena, VALUE_LIST);
    for (size_t i = 0; i < value_count(list); i++) {
        Value *item = value_at(list, i), *row = item;
        if (item->kind != VALUE_MAP)
            row = value_new(figure->arena, VALUE_MAP);
        if (item->kind == VALUE_TEXT)
            value_set(figure->arena, row, text_key, item);
        if (item->kind == VALUE_LIST)
            figure_error(figure, "item %zu of '%s' is a list; write text or {%s: text}", i + 1, key,
                         text_key);
        value_push(figure->arena, rows, row);
    }
    return rows;
}

void setting_check_keys(Figure *figure, const Value *map, const char *known) {
    Strings names = str_split(figure->arena, known, ' ');
    for (size_t i = 0; i < value_count(map); i++) {
        const char *key = map->entries.items[i].key;
        if (key && position_of(&names, key) < 0)
            figure_error(figure, "there is no setting '%s'%s", key,
                         mend(figure->arena, key, &names, "the settings are"));
    }
}
