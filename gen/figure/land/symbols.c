#include "figure/land/symbols.h"

#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>

#define SITE_SYMBOLS                                                                               \
    "village hamlet town castle tower ruin barrow cave lair stones shrine temple graves mill "     \
    "watermill camp inn farm tree well pool mine bridge gallows beacon wreck mark"
#define SITE_WIDTH 260.0 /* the room that a site has, in units */
#define SITE_HEIGHT 220.0
#define HALO 14 /* units */

static const TerrainSymbol TERRAINS[] = {
    {"fields", 0, 0, 0, 1, false},      {"meadow", 3, 120, 88, 1, false},
    {"heath", 3, 92, 58, 0.9, false},   {"wood", 4, 66, 45, 0.85, false},
    {"pines", 3, 58, 54, 0.8, false},   {"palms", 2, 95, 85, 0.8, false},
    {"hills", 4, 165, 74, 0.7, false},  {"mountains", 4, 175, 100, 0.58, false},
    {"crags", 3, 135, 85, 0.7, false},  {"dunes", 3, 190, 72, 0.7, false},
    {"marsh", 4, 108, 56, 0.75, false}, {"lake", 0, 0, 0, 1, true},
    {"sea", 1, 300, 190, 1, true},      {"none", 0, 0, 0, 1, false},
};

const TerrainSymbol *symbol_of_terrain(const char *name) {
    for (size_t i = 0; i < COUNT_OF(TERRAINS); i++)
        if (str_eq(TERRAINS[i].name, name))
            return &TERRAINS[i];
    return NULL;
}

Strings symbol_terrain_names(Arena *arena) {
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(TERRAINS); i++)
        VEC_PUSH(arena, &names, TERRAINS[i].name);
    return names;
}

static bool is_motif(const char *symbol) {
    return strchr(symbol, '.');
}

static const char *read_symbol(Figure *figure, const Value *row, const char *choices,
                               const char *fallback) {
    const char *text = setting_text(figure, row, "symbol", NULL);
    if (!text || is_motif(text))
        return text ? text : fallback;
    int choice = setting_choice(figure, row, "symbol", choices, -1);
    return choice < 0 ? fallback : str_split(figure->arena, choices, ' ').items[choice];
}

const char *symbol_read_terrain(Figure *figure, const Value *row, const char *fallback) {
    const char *text = value_text(row, "symbol", NULL);
    if (symbol_of_terrain(text))
        return text;
    Strings names = symbol_terrain_names(figure->arena);
    return read_symbol(figure, row, str_join(figure->arena, &names, " "), fallback);
}

const char *symbol_read_site(Figure *figure, const Value *row, const char *fallback) {
    return read_symbol(figure, row, SITE_SYMBOLS, setting_text(figure, row, "motif", fallback));
}

void symbol_keep(Figure *figure, Value *shown_row, const char *symbol) {
    Value *row = value_new(figure->arena, VALUE_MAP);
    value_set_text(figure->arena, row, "symbol", symbol ? symbol : "");
    (symbol && is_motif(symbol) ? shown_keep_motifs : shown_keep)(figure, shown_row, row, "symbol");
}

const SvgArt *symbol_art(Figure *figure, const char *name) {
    return motif_load(figure, str_format(figure->arena, DATA_PREFIX "templates/land/%s.svg", name));
}

Rect symbol_stand_site(Figure *figure, Canvas *canvas, const char *symbol, Point foot,
                       double scale) {
    const SvgArt *art = is_motif(symbol)
                            ? motif_load(figure, symbol)
                            : symbol_art(figure, str_format(figure->arena, "sites/%s", symbol));
    if (!art)
        return (Rect){foot.x, foot.y, 0, 0};
    double fit =
        is_motif(symbol) ? 0.9 * fmin(SITE_WIDTH / art->width, SITE_HEIGHT / art->height) : 1;
    double width = art->width * fit * scale, height = art->height * fit * scale;
    if (canvas)
        motif_stand_out(figure, canvas, art, foot, fit * scale, false, HALO * scale);
    return (Rect){foot.x - width / 2, foot.y - height, width, height};
}

/* Whether a field, which is not `secret` itself, was meant to hide its row. */
static bool means_to_hide(Arena *arena, const Value *row, const char *key) {
    static const char *const MEANT[] = {"secret", "hidden"};
    const char *lower = str_fold_case(arena, key);
    bool is_near =
        *str_suggest(arena, key, MEANT, COUNT_OF(MEANT)) ||
        str_in_list(lower, (const char *const[]){"hidden", "hide", "gm", "referee", NULL});
    return (is_near && value_flag(row, key, false)) || str_starts(lower, "secret:") ||
           (str_starts(lower, "secret ") && !value_text(row, key, NULL)) ||
           (str_starts(lower, "player") && str_eq(value_text(row, key, NULL), "no"));
}

bool symbol_is_secret(Figure *figure, const Value *row) {
    for (size_t i = 0; i < value_count(row); i++) {
        ValueEntry entry = row->entries.items[i];
        const char *key = entry.key, *lower = str_fold_case(figure->arena, key);
        if (str_eq(key, "secret") ? entry.value->is_unwritten
                                  : means_to_hide(figure->arena, row, key))
            figure_error(figure, "'%s' hides nothing; write 'secret: yes'", key);
        else if (entry.value->is_unwritten)
            figure_error(figure,
                         "'%s' needs a colon and a value; or, if it is part of a text with a "
                         "comma, put the text in quotes",
                         key);
        else if (!str_eq(key, lower) &&
                 str_in_list(lower, (const char *const[]){"name", "symbol", "number", "label",
                                                          "kind", NULL}))
            figure_error(figure, "write '%s' in small letters, as '%s'", key, lower);
    }
    /* A pointcrawl's ways are hidden by their kind, so authors try that for the rest. */
    return setting_flag(figure, row, "secret", false) ||
           str_eq(str_fold_case(figure->arena, value_text(row, "kind", "")), "secret");
}
