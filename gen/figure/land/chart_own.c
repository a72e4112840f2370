/* A map that an author types: rows of terrains, and rivers and roads as lines of ids. */
#include "figure/land/chart.h"

#include "figure/land/symbols.h"
#include "figure/pen/settings.h"

#define GAP "_"

typedef struct {
    Chart *chart;
    Hash letters; /* a Ground by the letter as typed */
    Hash names;   /* a Ground by its name's key */
    Strings known;
} Typed;

/* NULL if there is none. */
static const Ground *named(Typed *typed, const char *name) {
    const char *key = str_name_key(typed->chart->figure->arena, name);
    const Ground *own = hash_get(&typed->names, key);
    return own || !symbol_of_terrain(key) ? own
                                          : chart_ground(typed->chart, (Ground){key, key, false});
}

static void read_terrains(Typed *typed) {
    Figure *figure = typed->chart->figure;
    const Value *rows = setting_rows(figure, figure->data, "terrains", "name", 0, MAX_MAP_TERRAINS);
    for (size_t i = 0; i < value_count(rows) && !figure_failed(figure); i++) {
        const Value *row = value_at(rows, i);
        chart_point_at(figure, row);
        const char *name = setting_text(figure, row, "name", "");
        const char *key = str_name_key(figure->arena, name);
        if (!*key)
            figure_error(figure, "each of 'terrains' needs a 'name'");
        Ground ground = {name,
                         symbol_read_terrain(figure, row, symbol_of_terrain(key) ? key : "none"),
                         setting_choice(figure, row, "kind", "wild water settled", 0) == 1};
        hash_put(figure->arena, &typed->names, key, chart_ground(typed->chart, ground));
        VEC_PUSH(figure->arena, &typed->known, name);
    }
}

static void refuse_terrain(Typed *typed, const char *word, const char *where) {
    Figure *figure = typed->chart->figure;
    Strings names = symbol_terrain_names(figure->arena);
    for (size_t i = 0; i < typed->known.count; i++)
        VEC_PUSH(figure->arena, &names, typed->known.items[i]);
    const char *mend =
        str_length(word) > 2 ? str_suggest(figure->arena, word, names.items, names.count) : "";
    if (!*mend)
        mend = str_length(word) > 2
                   ? str_format(figure->arena, "; add it to 'terrains', or use one of %s",
                                str_join(figure->arena, &names, ", "))
                   : "; add it to 'key', as in 'key: {w: wood}'";
    figure_error(figure, "'%s' in %s is not a terrain%s", word, where, mend);
}

static void read_key(Typed *typed) {
    Figure *figure = typed->chart->figure;
    const Value *key = value_get(figure->data, "key");
    if (!key)
        return;
    chart_point_at(figure, key);
    if (value_get(key, "#") && !value_text(figure->data, "rows", NULL))
        figure_error(
            figure,
            "'#' starts a comment in a row; use another letter, or write 'rows: |' above the rows");
    if (key->kind != VALUE_MAP)
        figure_error(figure,
                     "'key' gives the terrain of each letter, as in 'key: {w: wood, h: hills}'");
    for (size_t i = 0; i < value_count(key) && !figure_failed(figure); i++) {
        ValueEntry entry = key->entries.items[i];
        chart_point_at(figure, entry.value);
        const char *name = setting_text(figure, key, entry.key, NULL);
        const Ground *ground = name ? named(typed, name) : NULL;
        if (ground)
            hash_put(figure->arena, &typed->letters, entry.key, ground);
        else if (name)
            refuse_terrain(typed, name, "'key'");
        else if (!figure_failed(figure))
            figure_error(figure,
                         "'%s' in 'key' has no terrain; put a colon and a space after its letter, "
                         "as in {w: wood}",
                         entry.key);
    }
}

static const Ground *ground_of(Typed *typed, const char *word) {
    const Ground *ground = hash_get(&typed->letters, word);
    if (!ground)
        ground = hash_get(&typed->letters, str_fold_case(typed->chart->figure->arena, word));
    return ground ? ground : named(typed, word);
}

/* Commas part names that have spaces; letters may also run together. */
static Strings words_of_row(Typed *typed, const char *line) {
    Arena *arena = typed->chart->figure->arena;
    line = str_replace(arena, str_replace(arena, line, "\u00A0", " "), "\t", " ");
    char separator = ' ';
    for (const char *c = "|;,"; *c; c++)
        if (strchr(line, *c) && !hash_get(&typed->letters, str_copy_n(arena, c, 1)))
            separator = *c;
    Strings parts = str_split(arena, line, separator), words = {0};
    for (size_t i = 0; i < parts.count; i++)
        if (*str_trim(arena, parts.items[i]))
            VEC_PUSH(arena, &words, str_trim(arena, parts.items[i]));
    if (words.count != 1 || !typed->letters.count || ground_of(typed, words.items[0]))
        return words;
    const char *run = words.items[0];
    words.count = 0;
    for (const char *start = run; str_next(&run); start = run)
        VEC_PUSH(arena, &words, str_copy_n(arena, start, (size_t)(run - start)));
    return words;
}

static void lay_row(Typed *typed, const Strings *words, int row, size_t *columns) {
    Figure *figure = typed->chart->figure;
    if (row > MAX_REGION_SIDE || words->count > MAX_REGION_SIDE)
        figure_error(figure, "'rows' is over the limit of %d hexes each way", MAX_REGION_SIDE);
    for (size_t i = 0; i < words->count && !figure_failed(figure); i++) {
        const char *word = words->items[i];
        const Ground *ground = ground_of(typed, word);
        Cell *cell = chart_cell(typed->chart, (Hex){(int)i + 1, row});
        cell->ground = ground;
        cell->is_present = ground || str_eq(word, "?");
        if (!cell->is_present && !str_in_list(word, (const char *const[]){GAP, "-", "–", NULL}))
            refuse_terrain(typed, word, str_format(figure->arena, "row %d", row));
    }
    if (*columns && words->count != *columns && !figure_failed(figure))
        figure_error(figure,
                     "row 1 is %zu across, and row %d is %zu; write " GAP
                     " for a hex that is left out",
                     *columns, row, words->count);
    *columns = words->count;
}

void chart_read_own(Chart *chart) {
    Figure *figure = chart->figure;
    Typed typed = {.chart = chart};
    read_terrains(&typed);
    read_key(&typed);
    const Value *rows = setting_list(figure, figure->data, "rows", 1, MAX_REGION_SIDE);
    const Value *given = value_get(figure->data, "rows");
    chart_point_at(figure, given);
    /* YAML runs bare lines together, and the map would be one long row. */
    if (given->text && !strchr(str_trim(figure->arena, given->text), '\n') &&
        !figure_failed(figure))
        figure_error(
            figure,
            "'rows' is all one line; start each row with '- ', or write 'rows: |' above them");
    size_t columns = 0;
    int row = 0;
    for (size_t i = 0; i < value_count(rows) && !figure_failed(figure); i++) {
        const Value *item = value_at(rows, i);
        chart_point_at(figure, item);
        Strings words = {0};
        for (size_t j = 0; j < value_count(item); j++)
            VEC_PUSH(figure->arena, &words, value_at(item, j)->text ? value_at(item, j)->text : "");
        if (item->kind == VALUE_MAP || (words.count == 1 && !ground_of(&typed, words.items[0])))
            figure_error(figure,
                         "row %d starts with - or ?, or has a colon in it; put it in quotes",
                         row + 1);
        else if (item->kind == VALUE_LIST)
            lay_row(&typed, &words, ++row, &columns);
        Strings lines = item->text ? str_split(figure->arena, item->text, '\n') : (Strings){0};
        for (size_t j = 0; j < lines.count && !figure_failed(figure); j++) {
            figure->loc.line += lines.count > 1; /* a block starts under its key */
            words = words_of_row(&typed, lines.items[j]);
            bool is_rule =
                strstr(lines.items[j], "|--") || strstr(lines.items[j], "| --"); /* of a table */
            if (words.count && !is_rule)
                lay_row(&typed, &words, ++row, &columns);
        }
    }
}

/* The side of the neighbour that is nearest to `to`, and then to the line from `start`. */
static int side_towards(Hex from, Hex start, Hex to) {
    int best = 0;
    int64_t least = INT64_MAX;
    FOR_SIDES (side) {
        Hex next = hex_step(from, side);
        int64_t astray = (int64_t)(hex_x(next) - hex_x(start)) * (hex_y(to) - hex_y(start)) -
                         (int64_t)(hex_y(next) - hex_y(start)) * (hex_x(to) - hex_x(start));
        int64_t fault =
            hex_distance(next, to) * (INT64_C(1) << 40) + 2 * imaxabs(astray) + (next.row < 1);
        best = fault < least ? side : best;
        least = MIN(least, fault);
    }
    return best;
}

typedef enum {
    LINE_RIVER,
    LINE_ROAD,
    LINE_TRACK
} LineKind;

static void join(Chart *chart, Cell *cell, int side, LineKind kind, int volume) {
    Cell *next = chart_cell(chart, hex_step(cell->at, side));
    int back = hex_opposite(side);
    if (kind == LINE_RIVER) {
        next->inflow[back] = cell->outflow[side] = MIN(cell->outflow[side] + volume, MOST_VOLUME);
        next->outflow[back] = cell->inflow[side] = 0;
        return;
    }
    *(kind == LINE_ROAD ? &cell->roads : &cell->tracks) |= 1U << side;
    *(kind == LINE_ROAD ? &next->roads : &next->tracks) |= 1U << back;
    cell->tracks &= ~cell->roads;
    next->tracks &= ~next->roads;
}

/* A river or road that ends at the edge goes on over it, unless it meets another or a lake. */
static void run_off(Chart *chart, Cell *end, int onward, LineKind kind, int volume) {
    static const int TURNS[] = {0, 1, 5, 2, 4};
    bool goes_on = false;
    FOR_SIDES (side)
        goes_on |= kind == LINE_RIVER
                       ? end->outflow[side] > 0
                       : side != hex_opposite(onward) && hex_has_side(end->roads, side);
    if (goes_on || kind == LINE_TRACK || (end->ground && end->ground->is_water))
        return;
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        int side = (onward + TURNS[i]) % HEX_SIDES;
        if (!chart_cell(chart, hex_step(end->at, side))->is_present) {
            join(chart, end, side, kind, volume);
            return;
        }
    }
}

static void draw_line(Chart *chart, const Hexes *stops, LineKind kind, int number) {
    Cell *cell = chart_cell(chart, stops->items[0]);
    int first = NO_SIDE, side = NO_SIDE, volume = 0;
    for (size_t i = 1; i < stops->count; i++)
        while (hex_distance(cell->at, stops->items[i]) && volume < MOST_VOLUME) {
            side = side_towards(cell->at, stops->items[i - 1], stops->items[i]);
            first = first == NO_SIDE ? side : first;
            join(chart, cell, side, kind, ++volume);
            cell->river = kind == LINE_RIVER && !cell->river ? number : cell->river;
            cell = chart_cell(chart, hex_step(cell->at, side));
        }
    if (side == NO_SIDE)
        return;
    run_off(chart, cell, side, kind, volume + 1);
    if (kind == LINE_ROAD)
        run_off(chart, chart_cell(chart, stops->items[0]), hex_opposite(first), kind, 0);
}

/* In `[0101, 0201, 0302]` each item is one hex, so the whole is one line. */
static bool is_one_line(const Value *lines) {
    Hex hex;
    for (size_t i = 0; i < value_count(lines); i++) {
        const Value *item = value_at(lines, i);
        if (item->kind == VALUE_LIST || (item->text && !hex_from_id(item->text, &hex)))
            return false;
    }
    return value_count(lines) > 0;
}

void chart_draw_own_ways(Chart *chart) {
    static const char *const KEYS[] = {"rivers", "roads", "tracks"};
    Figure *figure = chart->figure;
    for (LineKind kind = LINE_RIVER; kind <= LINE_TRACK; kind++) {
        const Value *lines = setting_list(figure, figure->data, KEYS[kind], 0, MAX_MAP_SITES);
        bool is_one = is_one_line(lines);
        for (size_t i = 0; i < (is_one ? 1 : value_count(lines)) && !figure_failed(figure); i++) {
            Hexes stops = chart_read_hexes(chart, is_one ? lines : value_at(lines, i), KEYS[kind]);
            if (stops.count > 1)
                draw_line(chart, &stops, kind, (int)i + 1);
            else if (!figure_failed(figure))
                figure_error(figure, "each of '%s' needs two hexes or more, as in 0101 0201",
                             KEYS[kind]);
        }
    }
}
