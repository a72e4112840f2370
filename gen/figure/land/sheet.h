/* sheet.h - a chart on the page: where its hexes are, and what is already drawn there.
 *
 * Water and ways are drawn first, then sites and lettering find room, and the terrain fills what is
 * left. Lines wander by noise that is tied to the hexes, so every map of a region has the same
 * bends.
 */
#ifndef FIGURE_LAND_SHEET_H
#define FIGURE_LAND_SHEET_H

#include "figure/land/chart.h"
#include "figure/pen/ink.h"
#include "figure/pen/label.h"

#define HALF_HEIGHT 0.8660254037844386 /* of a hex, in radii */
#define WATER_TINT GREY(219)

typedef enum {
    MARK_WATER = 1, /* a river or a shore */
    MARK_WAY = 2,
    MARK_EDGE = 4,    /* of the hexes that have terrain */
    MARK_LETTERS = 8, /* or a site */
    MARK_NUMBER = 16, /* where a hex's number would best go */
    MARK_LAKE = 32,   /* within a shore */
    MARK_DRAWN = MARK_WATER | MARK_WAY | MARK_EDGE | MARK_LETTERS
} Mark;

typedef struct {
    Points points;
    VEC(double) widths; /* at each point, for a river */
} Strand;

typedef VEC(Strand) Strands;

typedef struct {
    Figure *figure;
    const Chart *chart;
    Point origin;  /* the middle of the hex in column 0, at y = 0 */
    double radius; /* from a hex's middle to a corner */
    double scale;  /* points to a symbol's unit */
    Rect bounds;   /* of the hexes */
    Strands rivers;

    unsigned char *marks; /* a coarse picture of the bounds */
    int across, down;
    double grain;
} Sheet;

void sheet_start_marks(Sheet *sheet);
void sheet_mark_box(Sheet *sheet, Rect box, Mark mark);
void sheet_mark_line(Sheet *sheet, const Points *line, bool closed, double width, Mark mark);
/* Turns the mark on and off inside a loop, so that a loop within another is a hole. */
void sheet_flip_inside(Sheet *sheet, const Points *loop, Mark mark);
/* The share of the box that has any of these marks. */
double sheet_marked(const Sheet *sheet, Rect box, unsigned marks);

Point sheet_centre(const Sheet *sheet, Hex at);
/* Where a side starts, going clockwise. */
Point sheet_corner(const Sheet *sheet, Hex at, int side);
Point sheet_side_middle(const Sheet *sheet, Hex at, int side);
const Cell *sheet_cell_at(const Sheet *sheet, Point point);
/* Pushed up to `amount` off its place by noise that changes over `span`; both are in radii. */
Point sheet_wander(const Sheet *sheet, Point point, double span, double amount);

typedef bool CellTest(const Chart *chart, const Cell *cell);
typedef Point SidePoint(const Sheet *sheet, Hex at, int side);

/* The loops round the cells that pass, with a point for each side. */
Strands sheet_outlines(const Sheet *sheet, CellTest *test, SidePoint *point);

/* A smooth line across a hex, between two points on or in it. */
Points sheet_arc(const Sheet *sheet, Hex at, Point from, Point to);
/* Joins each strand to the first other that starts where it ends, or if `may_turn`, ends there. */
Strands sheet_join(Arena *arena, Strands pieces, bool may_turn);

/* The layers. */
void water_draw(Sheet *sheet, Canvas *canvas);
void ways_draw(Sheet *sheet, Canvas *canvas);
void cover_draw(Sheet *sheet, Canvas *canvas);
void fields_draw(Sheet *sheet, Canvas *canvas);
/* Sites, labels, and if asked the hexes' numbers. */
void names_draw(Sheet *sheet, Canvas *canvas, bool has_numbers);

/* The compass, the legend and the scale: in rows as wide as the figure, and in one column. */
typedef struct {
    Label across, down;
} Legends;

Legends legend_draw(const Chart *chart);

typedef struct {
    const char *symbol;
    Point at;
} Clump;

typedef VEC(Clump) Clumps;

/* A little terrain round each point. Of the sheet it needs only the marks and the scale. */
void cover_draw_clumps(Sheet *sheet, Canvas *canvas, const Clumps *clumps);

/* For the legend and for pointcrawls; `scale` is a sheet's. */
Paint ways_paint(bool is_road, double scale);
void cover_sample(Figure *figure, Canvas *canvas, const Ground *ground, Rect box);
void fields_sample(Canvas *canvas, Rect box);

#endif
