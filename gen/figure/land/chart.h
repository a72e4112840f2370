/* chart.h - what a hex map shows, read from its settings.
 *
 * chart_read takes out whatever is secret, unknown or outside the window. The picture and the shown
 * data are both made from what is left, so neither can give the rest away.
 */
#ifndef FIGURE_LAND_CHART_H
#define FIGURE_LAND_CHART_H

#include "base/bounds.h"
#include "base/hex.h"
#include "figure/pen/kind.h"

enum {
    CHART_SIDE = MAX_REGION_SIDE + 2, /* with a ring of absent cells */
    CHART_CELLS = CHART_SIDE * CHART_SIDE,
    MOST_VOLUME = 999
};

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define FOR_CELLS(cell, chart)                                                                     \
    for (Cell *cell = (chart)->cells; (cell) < (chart)->cells + CHART_CELLS; (cell)++)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    const char *name, *symbol;
    bool is_water;
} Ground;

typedef struct {
    Hex at;
    bool is_present;
    const Ground *ground;                      /* NULL if it is absent or blank */
    int inflow[HEX_SIDES], outflow[HEX_SIDES]; /* the volume of a river at each side, or 0 */
    HexSides roads, tracks;
    int area, river; /* for labels to name */
    const char *role;
} Cell;

typedef VEC(Hex) Hexes;

typedef struct {
    Hex at;
    const char *name, *symbol, *number; /* the first and last may be NULL */
    bool is_secret;
    const Value *row;
} ChartSite;

typedef struct {
    const char *name;
    Hexes over;
    bool is_river, is_secret;
} ChartLabel;

typedef struct {
    Figure *figure;
    Cell *cells;
    VEC(const Ground *) grounds;
    VEC(ChartSite) sites;
    VEC(ChartLabel) labels;
    bool has_badges;
} Chart;

/* Check figure_failed afterwards. */
Chart chart_read(Figure *figure);
void chart_show(const Chart *chart, Value *shown);

/* An absent cell for any hex beyond the chart. */
Cell *chart_cell(const Chart *chart, Hex at);
HexSides chart_river_sides(const Cell *cell);

/* For the files that read it. */

void chart_read_own(Chart *chart);
void chart_draw_own_ways(Chart *chart);
void chart_hide(Chart *chart);
const Ground *chart_ground(Chart *chart, Ground like);
/* From ids in a text, rows that have one, or lists of either. Each must be on the map. */
Hexes chart_read_hexes(Chart *chart, const Value *value, const char *key);
/* Makes errors point at the value's own line. */
void chart_point_at(Figure *figure, const Value *value);

#endif
