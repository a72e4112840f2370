/* The `hexmap` figure: its size, its grid, and the order of its layers. */
#include "figure/land/sheet.h"

#include "base/colour.h"
#include "figure/pen/label.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#define LOOK_SETTINGS "miles scale numbers legend compass height"

/* A hex's radius, in points. */
#define LEAST_RADIUS 5.5
#define NUMBERED_RADIUS 13.5 /* under this, columns and rows are numbered in the margin */
#define USUAL_RADIUS 22.0    /* for which the symbols are drawn */
#define MOST_RADIUS 44.0

#define MARGIN 1.0
#define NUMBER_MARGIN 10.0
#define LEGEND_GAP 3.0
#define LEGEND_WIDTH 260.0 /* that it may take under a narrower map */
#define GRID_INK GREY(135)

static bool is_present(const Chart *chart, const Cell *cell) {
    (void)chart;
    return cell->is_present;
}

static bool is_drawn(const Chart *chart, const Cell *cell) {
    (void)chart;
    return cell->ground;
}

/* In radii, with the origin at 0. */
static Rect extent_of(const Chart *chart) {
    Sheet unit = {.radius = 1};
    Rect extent = {0};
    FOR_CELLS(cell, chart) {
        Point centre = sheet_centre(&unit, cell->at);
        Rect box = {centre.x - 1, centre.y - HALF_HEIGHT, 2, 2 * HALF_HEIGHT};
        if (cell->is_present)
            extent = extent.width > 0 ? rects_union(extent, box) : box;
    }
    return extent;
}

static double fitting_radius(Rect extent, double width, double height, double margin) {
    return fmin(MOST_RADIUS, fmin((width - margin - MARGIN) / extent.width,
                                  (height - margin - MARGIN) / extent.height));
}

/* Sets the figure's size, and draws the legend. True if there is a margin for numbers. */
static bool lay_out(Sheet *sheet, bool has_numbers) {
    Figure *figure = sheet->figure;
    Rect extent = extent_of(sheet->chart);
    double room = figure->width, most = setting_length(figure, figure->data, "height", INFINITY);
    double natural = fitting_radius(extent, room, INFINITY, MARGIN) * extent.height + 2 * MARGIN;
    double width = room, margin = MARGIN, under = 0;
    Canvas *legend = NULL;
    /* A map that is held by its height is narrower, and so its legend may be deeper. */
    for (int round = 0; round < 2; round++) {
        legend = canvas_new(figure->arena);
        under = legend_draw(sheet->chart, legend, width);
        under += under > 0 ? LEGEND_GAP : 0;
        double preferred = fmin(most, natural + under);
        double height = figure_fit_height(figure, preferred, fmin(preferred, NUMBERED_RADIUS * extent.height + under + 3)) - under;
        margin = has_numbers && fitting_radius(extent, room, height, MARGIN) < NUMBERED_RADIUS ? NUMBER_MARGIN : MARGIN;
        sheet->radius = fmax(LEAST_RADIUS, fitting_radius(extent, room, height, margin));
        if (!round)
            width = fmin(room, fmax(sheet->radius * extent.width + margin + MARGIN, under > 0 ? LEGEND_WIDTH : 0));
    }
    double radius = sheet->radius, map_width = radius * extent.width + margin + MARGIN;
    figure->width = fmax(width, map_width);
    sheet->bounds = (Rect){(figure->width - map_width) / 2 + margin, margin, radius * extent.width, radius * extent.height};
    sheet->origin = (Point){sheet->bounds.x - radius * extent.x, sheet->bounds.y - radius * extent.y};
    sheet->scale = 0.1 * fmin(fmax(radius / USUAL_RADIUS, 0.3 + 0.7 * radius / USUAL_RADIUS), 0.65 + 0.35 * radius / USUAL_RADIUS);
    figure->height = margin + sheet->bounds.height + MARGIN + under;
    canvas_place(figure->lettering, legend, 0, figure->height - under + LEGEND_GAP);
    return margin > MARGIN;
}

static void number_margins(Sheet *sheet) {
    Figure *figure = sheet->figure;
    for (int number = 1; number <= MAX_REGION_SIDE; number++) {
        Label label = label_line(figure, str_format(figure->arena, "%02d", number), (LabelStyle){0});
        Point centre = sheet_centre(sheet, (Hex){number, 1}), left = sheet_centre(sheet, (Hex){1, number});
        Point above = {centre.x, NUMBER_MARGIN / 2 - 0.5}, beside = {sheet->bounds.x - NUMBER_MARGIN / 2, left.y};
        if (centre.x > sheet->bounds.x && centre.x < sheet->bounds.x + sheet->bounds.width)
            label_draw(figure, label, above);
        if (left.y > sheet->bounds.y && left.y < sheet->bounds.y + sheet->bounds.height - 0.01)
            label_draw(figure, label, beside);
    }
}

static Path *outline_of(Sheet *sheet, CellTest *test, Mark mark) {
    Path *path = NEW(sheet->figure->arena, Path);
    path->arena = sheet->figure->arena;
    Strands loops = sheet_outlines(sheet, test, sheet_corner);
    for (size_t i = 0; i < loops.count; i++) {
        ink_polygon(path, &loops.items[i].points, true);
        sheet_mark_line(sheet, &loops.items[i].points, true, 0, mark);
    }
    return path;
}

static void draw_grid(const Sheet *sheet, Canvas *canvas) {
    Path grid = {.arena = canvas->arena};
    FOR_CELLS(cell, sheet->chart) {
        Point corners[] = {sheet_corner(sheet, cell->at, 5), sheet_corner(sheet, cell->at, 0),
                           sheet_corner(sheet, cell->at, 1), sheet_corner(sheet, cell->at, 2)};
        if (cell->is_present) /* its other sides are its neighbours', or the outline */
            ink_polygon(&grid, POINTS_OF(corners), false);
    }
    canvas_path(canvas, &grid, STROKE(GRID_INK, 0.4));
}

/* Rings the hexes whose entries are on this spread. */
static void draw_stress(const Sheet *sheet, Canvas *canvas) {
    Figure *figure = sheet->figure;
    const Chart *chart = sheet->chart;
    Path rings = {.arena = canvas->arena};
    FOR_CELLS(cell, chart) {
        if (!cell->is_present || !figure->space->keys)
            continue;
        const char *key = hex_id(figure->arena, cell->at);
        for (size_t i = 0; i < chart->sites.count && chart->has_badges; i++)
            if (chart->sites.items[i].number && !hex_distance(chart->sites.items[i].at, cell->at))
                key = chart->sites.items[i].number;
        if (figure_is_elsewhere(figure, key))
            continue;
        Point corners[HEX_SIDES];
        FOR_SIDES(side)
            corners[side] = sheet_corner(sheet, cell->at, side);
        ink_polygon(&rings, POINTS_OF(corners), true);
    }
    Paint paint = PEN(1.7);
    if (colour_contrast(figure->space->accent, WHITE) >= LEGIBLE_CONTRAST)
        paint.stroke = figure->space->accent;
    if (rings.steps.count)
        canvas_path(canvas, &rings, paint);
}

static const char *describe(const Chart *chart) {
    Figure *figure = chart->figure;
    Strings names = {0};
    for (size_t i = 0; i < chart->sites.count; i++)
        if (chart->sites.items[i].name)
            VEC_PUSH(figure->arena, &names,
                     str_format(figure->arena, "%s (%s)", chart->sites.items[i].name,
                                hex_id(figure->arena, chart->sites.items[i].at)));
    const char *map = FIGURE_SAY(figure, "A map of hexes, with north at the top");
    return names.count ? FIGURE_SAY(figure, "{name}: {value}", map, str_join(figure->arena, &names, ", ")) : map;
}

static void draw_hexmap(Figure *figure) {
    Arena *arena = figure->arena;
    Chart chart = chart_read(figure);
    bool has_numbers = setting_flag(figure, figure->data, "numbers", true);
    if (figure_failed(figure))
        return;
    Sheet sheet = {.figure = figure, .chart = &chart};
    bool has_margin = lay_out(&sheet, has_numbers);
    if (figure_failed(figure) || !figure_check_size(figure))
        return;
    if (has_margin)
        number_margins(&sheet);
    sheet_start_marks(&sheet);
    Path *drawn = outline_of(&sheet, is_drawn, MARK_EDGE);
    Canvas *land = canvas_new(arena), *ways = canvas_new(arena), *sites = canvas_new(arena);
    Canvas *water = canvas_new(arena);
    water_draw(&sheet, water);
    ways_draw(&sheet, ways);
    names_draw(&sheet, sites, has_numbers && !has_margin);
    fields_draw(&sheet, land);
    canvas_place(land, water, 0, 0);
    cover_draw(&sheet, land);
    if (drawn->steps.count)
        canvas_group(figure->canvas, land, matrix_translate(0, 0), drawn);
    draw_grid(&sheet, figure->canvas);
    if (drawn->steps.count)
        canvas_group(figure->canvas, ways, matrix_translate(0, 0), drawn);
    canvas_path(figure->canvas, outline_of(&sheet, is_present, MARK_EDGE), PEN(0.9));
    draw_stress(&sheet, figure->canvas);
    canvas_place(figure->canvas, sites, 0, 0);
    figure->alt = describe(&chart);
}

static void show_hexmap(Figure *figure, Value *shown) {
    Chart chart = chart_read(figure);
    shown_keep(figure, shown, figure->data, LOOK_SETTINGS);
    if (!figure_failed(figure))
        chart_show(&chart, shown);
}

const FigureKind FIGURE_HEXMAP = {
    "hexmap",
    "hexes rows key terrains rivers roads tracks sites labels around reach player badges known "
    "unknown " LOOK_SETTINGS,
    true, draw_hexmap, show_hexmap};
