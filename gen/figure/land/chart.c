/* Reading a hex map's hexes, sites and labels. */
#include "figure/land/chart.h"

#include "figure/land/symbols.h"
#include "figure/pen/settings.h"

#define DIRECTIONS "north north-east south-east south south-west north-west"

Cell *chart_cell(const Chart *chart, Hex at) {
    bool is_inside = at.column >= 0 && at.column < CHART_SIDE && at.row >= 0 && at.row < CHART_SIDE;
    return &chart->cells[is_inside ? at.column * CHART_SIDE + at.row : 0];
}

HexSides chart_river_sides(const Cell *cell) {
    HexSides sides = 0;
    FOR_SIDES (side)
        sides |= (HexSides)(cell->inflow[side] || cell->outflow[side]) << side;
    return sides;
}

void chart_point_at(Figure *figure, const Value *value) {
    if (value && !value->loc.line)
        value = value_at(value, 0); /* a row that was made from one text */

    if (value && value->loc.line && str_eq(value->loc.file, figure->loc.file))
        figure->loc = value->loc;
}

const Ground *chart_ground(Chart *chart, Ground like) {
    const TerrainSymbol *symbol = symbol_of_terrain(like.symbol);
    like.is_water |= symbol && symbol->is_water;
    for (size_t i = 0; i < chart->grounds.count; i++) {
        const Ground *known = chart->grounds.items[i];
        if (str_eq(known->name, like.name) && str_eq(known->symbol, like.symbol) &&
            known->is_water == like.is_water)
            return known;
    }
    if (chart->grounds.count == MAX_MAP_TERRAINS) {
        figure_error(chart->figure, "its terrains are over the limit of %d", MAX_MAP_TERRAINS);
        return NULL;
    }
    VEC_PUSH(chart->figure->arena, &chart->grounds,
             arena_copy(chart->figure->arena, &like, sizeof like));
    return VEC_LAST(&chart->grounds);
}

static bool read_id(Figure *figure, const char *id, const char *key, Hex *at) {
    if (!hex_from_id(id, at))
        figure_error(figure,
                     "'%s' in '%s' is not a hex; write its column and then its row, as in 0304", id,
                     key);
    else if (at->column > MAX_REGION_SIDE || at->row > MAX_REGION_SIDE)
        figure_error(figure, "the hex %s in '%s' is past the limit of %d columns and rows", id, key,
                     MAX_REGION_SIDE);
    else
        return true;
    return false;
}

static void add_hexes(Chart *chart, const Value *value, const char *key, Hexes *hexes) {
    Figure *figure = chart->figure;
    chart_point_at(figure, value);
    if (value->kind == VALUE_MAP) {
        const Value *id =
            value_get(value, "hex") ? value_get(value, "hex") : value_get(value, "id");
        if (id)
            add_hexes(chart, id, key, hexes);
        else
            figure_error(figure, "an item of '%s' names no hex; write one as 0304 or {hex: 0304}",
                         key);
        return;
    }
    for (size_t i = 0; i < value_count(value) && !figure_failed(figure); i++)
        add_hexes(chart, value_at(value, i), key, hexes);
    /* A dash may join the stops of a line, but elsewhere it would be meant as a range. */
    if (value->text && (strchr(value->text, '-') || strstr(value->text, "–")) &&
        !str_in_list(key, (const char *const[]){"rivers", "roads", "tracks", NULL}))
        figure_error(figure, "'%s' takes no range such as '%s'; name each hex", key, value->text);
    static const char *const BETWEEN = " \t\n,;->–—→\u00A0";
    for (const char *c = value->text; c && *(c += strspn(c, BETWEEN)) && !figure_failed(figure);) {
        const char *id = str_copy_n(figure->arena, c, strcspn(c, " \t\n,;->\xE2\xC2"));
        Hex at;
        if (!read_id(figure, *id ? id : c, key, &at))
            return;
        c += strlen(id);
        if (chart_cell(chart, at)->is_present)
            VEC_PUSH(figure->arena, hexes, at);
        else
            figure_error(figure, "the hex %s in '%s' is not on the map", id, key);
    }
}

Hexes chart_read_hexes(Chart *chart, const Value *value, const char *key) {
    Hexes hexes = {0};
    if (value)
        add_hexes(chart, value, key, &hexes);
    return hexes;
}

/* The sides of a hex's list of roads or streams, one for each row. */
static int read_side(Figure *figure, const Value *row, const char *key) {
    int side = setting_choice(figure, row, "direction", DIRECTIONS, NO_SIDE);
    if (!value_text(row, "direction", NULL))
        figure_error(figure, "each of a hex's '%s' needs a 'direction'", key);
    return MAX(side, 0);
}

static void read_ways(Chart *chart, const Value *row, Cell *cell) {
    Figure *figure = chart->figure;
    const Value *roads = setting_rows(figure, row, "roads", "direction", 0, HEX_SIDES);
    for (size_t i = 0; i < value_count(roads); i++) {
        bool is_track = setting_choice(figure, value_at(roads, i), "kind", "road track", 0);
        *(is_track ? &cell->tracks : &cell->roads) |=
            1U << read_side(figure, value_at(roads, i), "roads");
    }
    cell->tracks &= ~cell->roads;
    int flow = setting_choice(figure, row, "flow", DIRECTIONS, NO_SIDE);
    if (flow != NO_SIDE) {
        int volume = setting_int(figure, row, "volume", 1, 1, MOST_VOLUME);
        chart_cell(chart, hex_step(cell->at, flow))->inflow[hex_opposite(flow)] = volume;
        cell->outflow[flow] = volume;
    }
    /* How shown data gives a river, since the hex upstream may be missing. */
    const Value *streams = setting_rows(figure, row, "streams", "direction", 0, HEX_SIDES);
    for (size_t i = 0; i < value_count(streams); i++) {
        int side = read_side(figure, value_at(streams, i), "streams");
        cell->inflow[side] = setting_int(figure, value_at(streams, i), "in", 0, 0, MOST_VOLUME);
        cell->outflow[side] = setting_int(figure, value_at(streams, i), "out", 0, 0, MOST_VOLUME);
    }
}

static void read_hex(Chart *chart, const Value *row) {
    Figure *figure = chart->figure;
    Hex at;
    chart_point_at(figure, row);
    if (!read_id(figure, setting_text(figure, row, "id", ""), "hexes", &at))
        return;
    Cell *cell = chart_cell(chart, at);
    if (cell->is_present)
        figure_error(figure, "'hexes' has %s twice", hex_id(figure->arena, at));
    cell->is_present = true;
    const char *name = setting_text(figure, row, "terrain", NULL);
    if (!name)
        return;
    const char *like = str_name_key(figure->arena, name);
    Ground ground = {name,
                     symbol_read_terrain(figure, row, symbol_of_terrain(like) ? like : "none"),
                     setting_flag(figure, row, "water", false)};
    cell->ground = chart_ground(chart, ground);
    cell->area = (int)CLAMP(value_integer(row, "area", 0), 0, CHART_CELLS);
    cell->river = (int)CLAMP(value_integer(row, "river", 0), 0, CHART_CELLS);
    cell->role = value_text(row, "role", NULL);
    read_ways(chart, row, cell);
}

static const char *role_symbol(const char *role) {
    return str_eq(role, "village") ? "village" : "mark";
}

static void read_site(Chart *chart, const Value *row) {
    Figure *figure = chart->figure;
    chart_point_at(figure, row);
    Hexes hexes = chart_read_hexes(chart, row, "sites");
    if (hexes.count != 1) {
        if (!figure_failed(figure))
            figure_error(figure, "each of 'sites' needs one 'hex', such as 0304");
        return;
    }
    ChartSite site = {.at = hexes.items[0],
                      .name = setting_text(figure, row, "name", NULL),
                      .symbol = role_symbol(chart_cell(chart, hexes.items[0])->role),
                      .is_secret = symbol_is_secret(figure, row),
                      .row = row};
    /* A region's hex has a symbol and a number, but they are not a site's. */
    if (!value_get(row, "neighbours")) {
        site.symbol = symbol_read_site(figure, row, site.symbol);
        site.number = setting_text(figure, row, "number", NULL);
    }
    for (size_t i = 0; i < chart->sites.count; i++)
        if (!hex_distance(chart->sites.items[i].at, site.at))
            figure_error(figure, "two sites are in %s; a hex has room for one",
                         hex_id(figure->arena, site.at));
    VEC_PUSH(figure->arena, &chart->sites, site);
}

/* An area or a river that a seed does not have is no fault: its name is left out. */
static void read_label(Chart *chart, const Value *row) {
    Figure *figure = chart->figure;
    chart_point_at(figure, row);
    int area = setting_int(figure, row, "area", 0, 0, CHART_CELLS);
    int river = setting_int(figure, row, "river", 0, 0, CHART_CELLS);
    ChartLabel label = {.name = setting_text(figure, row, "name", NULL),
                        .is_river = river || str_eq(value_text(row, "kind", NULL), "river"),
                        .is_secret = symbol_is_secret(figure, row)};
    if (!label.name ||
        !(value_get(row, "area") || value_get(row, "river") || value_get(row, "hex")))
        figure_error(figure,
                     "each of 'labels' needs a 'name', and an 'area', a 'river' or a 'hex'");
    if (area && value_get(figure->data, "rows"))
        figure_error(figure,
                     "a map of your own has no numbered areas; give the label a 'hex' or several");
    FOR_CELLS (cell, chart)
        if (cell->is_present && (river ? cell->river == river : area && cell->area == area))
            VEC_PUSH(figure->arena, &label.over, cell->at);
    if (!area && !river)
        label.over = chart_read_hexes(chart, value_get(row, "hex"), "labels");
    VEC_PUSH(figure->arena, &chart->labels, label);
}

static void read_rows(Chart *chart, const char *key, const char *text_key, size_t most,
                      void (*read)(Chart *, const Value *)) {
    Figure *figure = chart->figure;
    const Value *rows = setting_rows(figure, figure->data, key, text_key, 0, most);
    for (size_t i = 0; i < value_count(rows) && !figure_failed(figure); i++)
        read(chart, value_at(rows, i));
}

Chart chart_read(Figure *figure) {
    SrcLoc fence = figure->loc;
    Chart chart = {.figure = figure, .cells = NEW_ARRAY(figure->arena, Cell, (size_t)CHART_CELLS)};
    for (int i = 0; i < CHART_CELLS; i++)
        chart.cells[i].at = (Hex){i / CHART_SIDE, i % CHART_SIDE};
    if (!value_get(figure->data, "hexes") == !value_get(figure->data, "rows"))
        figure_error(figure, "it needs either 'hexes', from a region, or 'rows' of your own");
    else if (value_text(figure->data, "hexes", NULL))
        figure_error(figure, "'hexes' takes a region, as in 'hexes: {{land}}'");
    else if (value_get(figure->data, "rows"))
        chart_read_own(&chart);
    else
        read_rows(&chart, "hexes", "id", (size_t)MAX_REGION_SIDE * MAX_REGION_SIDE, read_hex);
    chart_draw_own_ways(&chart);
    read_rows(&chart, "sites", "hex", MAX_MAP_SITES, read_site);
    read_rows(&chart, "labels", "name", MAX_MAP_SITES, read_label);
    FOR_CELLS (cell, &chart)
        if (cell->role && !value_get(figure->data, "sites"))
            VEC_PUSH(figure->arena, &chart.sites,
                     (ChartSite){.at = cell->at,
                                 .symbol = role_symbol(cell->role),
                                 .is_secret = !str_eq(cell->role, "village")});
    if (!figure_failed(figure)) {
        figure->loc = fence;
        chart_hide(&chart);
    }
    figure->loc = fence;
    return chart;
}
