/* Taking from a chart what must not be seen, and writing the rest as new settings. */
#include "figure/land/chart.h"

#include "figure/land/symbols.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

typedef bool CellFlags[CHART_CELLS];

static size_t index_of(const Chart *chart, Hex at) {
    return (size_t)(chart_cell(chart, at) - chart->cells);
}

/* An empty `known` means that nothing is. */
static void read_known(Chart *chart, CellFlags known) {
    const Value *setting = value_get(chart->figure->data, "known");
    Hexes hexes = chart_read_hexes(chart, setting, "known");
    memset(known, !setting, sizeof(CellFlags));
    for (size_t i = 0; i < hexes.count; i++)
        known[index_of(chart, hexes.items[i])] = true;
}

static void keep_sites(Chart *chart, const CellFlags kept, bool keeps_secrets) {
    size_t count = 0;
    for (size_t i = 0; i < chart->sites.count; i++) {
        ChartSite site = chart->sites.items[i];
        if (kept[index_of(chart, site.at)] && (keeps_secrets || !site.is_secret))
            chart->sites.items[count++] = site;
    }
    chart->sites.count = count;
}

static void keep_labels(Chart *chart, const CellFlags kept, bool keeps_secrets) {
    size_t count = 0;
    for (size_t i = 0; i < chart->labels.count; i++) {
        ChartLabel label = chart->labels.items[i];
        size_t hexes = 0;
        for (size_t j = 0; j < label.over.count; j++)
            if (kept[index_of(chart, label.over.items[j])])
                label.over.items[hexes++] = label.over.items[j];
        label.over.count = hexes;
        if (hexes && (keeps_secrets || !label.is_secret))
            chart->labels.items[count++] = label;
    }
    chart->labels.count = count;
}

/* A track that stops at nothing would point to what is hidden there. */
static void prune_tracks(Chart *chart) {
    CellFlags has_site = {0};
    for (size_t i = 0; i < chart->sites.count; i++)
        has_site[index_of(chart, chart->sites.items[i].at)] = true;
    FOR_CELLS (start, chart)
        for (Cell *cell = start; cell->tracks && !cell->roads &&
                                 !(cell->tracks & (cell->tracks - 1)) &&
                                 !has_site[cell - chart->cells];) {
            int side = __builtin_ctz(cell->tracks);
            cell->tracks = 0;
            cell = chart_cell(chart, hex_step(cell->at, side));
            cell->tracks &= ~(1U << hex_opposite(side));
        }
}

static void cut_window(Chart *chart, CellFlags inside) {
    Figure *figure = chart->figure;
    Hexes around = chart_read_hexes(chart, value_get(figure->data, "around"), "around");
    int reach = setting_int(figure, figure->data, "reach", 1, 0, MAX_REGION_SIDE);
    Hex first = {CHART_SIDE, CHART_SIDE}, last = {0, 0};
    for (size_t i = 0; i < around.count; i++) {
        Hex at = around.items[i];
        first = (Hex){MIN(first.column, at.column - reach), MIN(first.row, at.row - reach)};
        last = (Hex){MAX(last.column, at.column + reach), MAX(last.row, at.row + reach)};
    }
    FOR_CELLS (cell, chart) {
        Hex at = cell->at;
        if (!cell->is_present ||
            (around.count && (at.column < first.column || at.column > last.column ||
                              at.row < first.row || at.row > last.row)))
            *cell = (Cell){.at = at};
        inside[cell - chart->cells] = cell->is_present;
    }
}

void chart_hide(Chart *chart) {
    Figure *figure = chart->figure;
    bool is_player = setting_flag(figure, figure->data, "player", false);
    bool shows_terrain = setting_choice(figure, figure->data, "unknown", "blank terrain", 0);
    chart->has_badges = setting_flag(figure, figure->data, "badges", !is_player);
    CellFlags kept;
    read_known(chart, kept);
    keep_sites(chart, kept, !is_player);
    keep_labels(chart, kept, !is_player);
    if (is_player)
        prune_tracks(chart);
    FOR_CELLS (cell, chart) {
        bool is_known = kept[cell - chart->cells];
        if (!cell->ground || (!is_known && !shows_terrain))
            *cell = (Cell){.at = cell->at, .is_present = cell->is_present};
        if (!is_known)
            cell->roads = cell->tracks = 0;
    }
    cut_window(chart, kept);
    keep_sites(chart, kept, true);
    keep_labels(chart, kept, true);
    for (size_t i = 0; i < chart->sites.count; i++)
        if (chart->sites.items[i].is_secret)
            figure_shows_secret(figure, "a secret site");
    for (size_t i = 0; i < chart->labels.count; i++)
        if (chart->labels.items[i].is_secret)
            figure_shows_secret(figure, "a secret label");
    if (!memchr(kept, true, sizeof kept) && !figure_failed(figure))
        figure_error(figure, "it has no hexes");
}

static Value *side_row(Figure *figure, int side) {
    Value *row = shown_row(figure);
    value_set_text(figure->arena, row, "direction", hex_side_name(side));
    return row;
}

static Value *show_cell(Figure *figure, const Cell *cell) {
    Arena *arena = figure->arena;
    Value *row = shown_row(figure);
    value_set_text(arena, row, "id", hex_id(arena, cell->at));
    if (!cell->ground)
        return row;
    value_set_text(arena, row, "terrain", cell->ground->name);
    symbol_keep(figure, row, cell->ground->symbol);
    if (cell->ground->is_water)
        value_set_text(arena, row, "water", "yes");
    FOR_SIDES (side) {
        if (hex_has_side(cell->roads | cell->tracks, side)) {
            Value *road = side_row(figure, side);
            if (hex_has_side(cell->tracks, side))
                value_set_text(arena, road, "kind", "track");
            shown_add_row(figure, row, "roads", road, "direction");
        }
        if (hex_has_side(chart_river_sides(cell), side)) {
            Value *stream = side_row(figure, side);
            value_set_integer(arena, stream, "in", cell->inflow[side]);
            value_set_integer(arena, stream, "out", cell->outflow[side]);
            shown_add_row(figure, row, "streams", stream, NULL);
        }
    }
    return row;
}

void chart_show(const Chart *chart, Value *shown) {
    Figure *figure = chart->figure;
    Arena *arena = figure->arena;
    value_set_text(arena, shown, "badges", chart->has_badges ? "yes" : "no");
    FOR_CELLS (cell, chart)
        if (cell->is_present)
            shown_add_row(figure, shown, "hexes", show_cell(figure, cell), NULL);
    for (size_t i = 0; i < chart->sites.count; i++) {
        const ChartSite *site = &chart->sites.items[i];
        Value *row = shown_row(figure);
        value_set_text(arena, row, "hex", hex_id(arena, site->at));
        shown_keep(figure, row, site->row,
                   site->number && chart->has_badges ? "name number" : "name");
        symbol_keep(figure, row, site->symbol);
        shown_add_row(figure, shown, "sites", row, NULL);
    }
    for (size_t i = 0; i < chart->labels.count; i++) {
        const ChartLabel *label = &chart->labels.items[i];
        Strings ids = {0};
        for (size_t j = 0; j < label->over.count; j++)
            VEC_PUSH(arena, &ids, hex_id(arena, label->over.items[j]));
        Value *row = shown_row(figure);
        value_set_text(arena, row, "name", label->name);
        value_set_text(arena, row, "hex", str_join(arena, &ids, " "));
        if (label->is_river)
            value_set_text(arena, row, "kind", "river");
        shown_add_row(figure, shown, "labels", row, NULL);
    }
}
