/* The `hexmap` figure: its size, its grid, and the order of its layers. */
#include "figure/land/sheet.h"

#include "base/colour.h"
#include "figure/pen/label.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#define LOOK_SETTINGS "miles scale numbers legend compass height"

/* A hex's radius, in points. */
#define LEAST_RADIUS 5.5
#define NUMBERED_RADIUS 15.5 /* under this, columns and rows are numbered in the margin */
#define USUAL_RADIUS 22.0    /* for which the symbols are drawn */
#define MOST_RADIUS 44.0
#define MAT_RADIUS 28.0

#define MARGIN 1.0
#define NUMBER_MARGIN 10.0
#define LEGEND_GAP 4.0
#define GRID_INK GREY(115)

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
    FOR_CELLS (cell, chart) {
        Point centre = sheet_centre(&unit, cell->at);
        Rect box = {centre.x - 1, centre.y - HALF_HEIGHT, 2, 2 * HALF_HEIGHT};
        if (cell->is_present)
            extent = extent.width > 0 ? rects_union(extent, box) : box;
    }
    return extent;
}

typedef struct {
    Label legend;
    bool is_beside; /* the legend is; otherwise it is under the map */
    double radius, margin;
} Layout;

static double fitting_radius(Rect extent, Size room, double margin) {
    return fmin(MOST_RADIUS, fmin((room.width - margin - MARGIN) / extent.width,
                                  (room.height - margin - MARGIN) / extent.height));
}

static double gap_for(Label legend) {
    return legend.height > 0 ? LEGEND_GAP : 0;
}

static Layout fit(Label legend, bool is_beside, Rect extent, Size room, bool has_numbers) {
    if (is_beside)
        room.width -= legend.width + gap_for(legend);
    else
        room.height -= legend.height + gap_for(legend);
    bool has_margin = has_numbers && fitting_radius(extent, room, MARGIN) < NUMBERED_RADIUS;
    double margin = has_margin ? NUMBER_MARGIN : MARGIN;
    return (Layout){legend, is_beside, fmax(LEAST_RADIUS, fitting_radius(extent, room, margin)),
                    margin};
}

/* The legend stands beside the map if that lets the map be larger. */
static Layout choose_layout(const Chart *chart, Rect extent, bool has_numbers) {
    Figure *figure = chart->figure;
    Legends legends = legend_draw(chart);
    Label under = legends.across, beside = legends.down;
    double extra = 2 * MARGIN + under.height + gap_for(under);
    Layout full = fit(under, false, extent, (Size){figure->width, INFINITY}, has_numbers);
    double wish = fmin(full.radius * extent.height + full.margin - MARGIN + extra,
                       setting_length(figure, figure->data, "height", INFINITY));
    double least = fmin(wish, (NUMBERED_RADIUS + 0.01) * extent.height + extra);
    Size room = {figure->width, figure_fit_height(figure, wish, least)};
    Layout best = fit(under, false, extent, room, has_numbers);
    Layout other = fit(beside, true, extent, room, has_numbers);
    return beside.height <= room.height && other.radius > 1.03 * best.radius ? other : best;
}

/* At the sheet's radius, with the extent's top left at `corner`. */
static void place_hexes(Sheet *sheet, Rect extent, Point corner) {
    double radius = sheet->radius, size = radius / USUAL_RADIUS;
    sheet->bounds = (Rect){corner.x, corner.y, radius * extent.width, radius * extent.height};
    sheet->origin = (Point){corner.x - radius * extent.x, corner.y - radius * extent.y};
    /* Symbols grow and shrink less than their hexes do. */
    sheet->scale = 0.1 * (1 + (size - 1) * (size < 1 ? 0.64 : 0.55));
}

/* Sets the figure's size, and draws the legend. True if there is a margin for numbers. */
static bool lay_out(Sheet *sheet, bool has_numbers) {
    Figure *figure = sheet->figure;
    Rect extent = extent_of(sheet->chart);
    Layout layout = choose_layout(sheet->chart, extent, has_numbers);
    Label legend = layout.legend;
    double radius = sheet->radius = layout.radius, margin = layout.margin;
    Size map = {radius * extent.width + margin + MARGIN, radius * extent.height + margin + MARGIN};
    figure->width = layout.is_beside ? map.width + gap_for(legend) + legend.width
                                     : fmax(map.width, legend.width);
    figure->height = layout.is_beside ? fmax(map.height, legend.height)
                                      : map.height + gap_for(legend) + legend.height;
    double left = layout.is_beside ? 0 : (figure->width - map.width) / 2;
    place_hexes(sheet, extent, (Point){left + margin, margin});
    Point at = {figure->width / 2, figure->height - legend.height / 2};
    if (layout.is_beside)
        at = (Point){figure->width - legend.width / 2, figure->height / 2};
    label_draw(figure, legend, at);
    return margin > MARGIN;
}

static void number_margins(Sheet *sheet) {
    Figure *figure = sheet->figure;
    for (int number = 1; number <= MAX_REGION_SIDE; number++) {
        Label label =
            label_line(figure, str_format(figure->arena, "%02d", number), (LabelStyle){0});
        Point centre = sheet_centre(sheet, (Hex){number, 1}),
              left = sheet_centre(sheet, (Hex){1, number});
        Point above = {centre.x, NUMBER_MARGIN / 2 - 0.5},
              beside = {sheet->bounds.x - NUMBER_MARGIN / 2, left.y};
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
    FOR_CELLS (cell, sheet->chart) {
        Point corners[] = {sheet_corner(sheet, cell->at, 5), sheet_corner(sheet, cell->at, 0),
                           sheet_corner(sheet, cell->at, 1), sheet_corner(sheet, cell->at, 2)};
        if (cell->is_present) /* its other sides are its neighbours', or the outline */
            ink_polygon(&grid, POINTS_OF(corners), false);
    }
    canvas_path(canvas, &grid, STROKE(GRID_INK, 0.4));
}

static const char *key_of(const Chart *chart, Hex hex) {
    const char *key = hex_id(chart->figure->arena, hex);
    for (size_t i = 0; i < chart->sites.count && chart->has_badges; i++)
        if (chart->sites.items[i].number && !hex_distance(chart->sites.items[i].at, hex))
            key = chart->sites.items[i].number;
    return key;
}

/* Boxes of this size tile the map. */
static void key_hexes(const Sheet *sheet) {
    Size size = {1.5 * sheet->radius, sqrt(3) * sheet->radius};
    FOR_CELLS (cell, sheet->chart) {
        Point centre = sheet_centre(sheet, cell->at);
        if (cell->is_present)
            figure_key(sheet->figure, key_of(sheet->chart, cell->at),
                       (Rect){centre.x - size.width / 2, centre.y - size.height / 2, size.width,
                              size.height},
                       KEY_ROUND);
    }
}

/* Rings the hexes whose entries are on this spread. */
static void draw_stress(const Sheet *sheet, Canvas *canvas) {
    Figure *figure = sheet->figure;
    const Chart *chart = sheet->chart;
    Path rings = {.arena = canvas->arena};
    FOR_CELLS (cell, chart) {
        if (!cell->is_present || !figure->space->keys ||
            figure_is_elsewhere(figure, key_of(chart, cell->at)))
            continue;
        Point corners[HEX_SIDES];
        FOR_SIDES (side)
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
    return names.count
               ? FIGURE_SAY(figure, "{name}: {value}", map, str_join(figure->arena, &names, ", "))
               : map;
}

static void draw_layers(Sheet *sheet, bool has_numbers) {
    Figure *figure = sheet->figure;
    Arena *arena = figure->arena;
    sheet_start_marks(sheet);
    Path *drawn = outline_of(sheet, is_drawn, MARK_EDGE);
    Canvas *land = canvas_new(arena), *ways = canvas_new(arena), *sites = canvas_new(arena);
    Canvas *water = canvas_new(arena);
    water_draw(sheet, water);
    ways_draw(sheet, ways);
    names_draw(sheet, sites, has_numbers);
    fields_draw(sheet, land);
    canvas_place(land, water, 0, 0);
    cover_draw(sheet, land);
    if (drawn->steps.count)
        canvas_group(figure->canvas, land, matrix_translate(0, 0), drawn);
    draw_grid(sheet, figure->canvas);
    if (drawn->steps.count)
        canvas_group(figure->canvas, ways, matrix_translate(0, 0), drawn);
    canvas_path(figure->canvas, outline_of(sheet, is_present, MARK_EDGE), PEN(0.9));
    draw_stress(sheet, figure->canvas);
    canvas_place(figure->canvas, sites, 0, 0);
}

static void draw_hexmap(Figure *figure) {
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
    draw_layers(&sheet, has_numbers && !has_margin);
    key_hexes(&sheet);
    figure->alt = describe(&chart);
}

static void show_hexmap(Figure *figure, Value *shown) {
    Chart chart = chart_read(figure);
    shown_keep(figure, shown, figure->data, LOOK_SETTINGS);
    if (!figure_failed(figure))
        chart_show(&chart, shown);
}

/* Players see each hex that they come to, so it keeps no name, badge or secret site. */
static void leave_only_land(Chart *chart) {
    size_t count = 0;
    for (size_t i = 0; i < chart->sites.count; i++) {
        chart->sites.items[i].name = NULL;
        if (!chart->sites.items[i].is_secret)
            chart->sites.items[count++] = chart->sites.items[i];
    }
    chart->sites.count = count;
    chart->labels.count = 0;
    chart->has_badges = false;
}

static Strings parts_of(Arena *arena, const Chart *chart) {
    Strings parts = {0};
    FOR_CELLS (cell, chart) {
        const char *id = hex_id(arena, cell->at);
        if (cell->is_present)
            VEC_PUSH(arena, &parts, id);
        if (cell->ground)
            VEC_PUSH(arena, &parts, str_format(arena, "%s %s", id, cell->ground->name));
        FOR_SIDES (side)
            if (hex_has_side(cell->roads | cell->tracks | chart_river_sides(cell), side))
                VEC_PUSH(arena, &parts, str_format(arena, "%s side %d", id, side));
    }
    for (size_t i = 0; i < chart->sites.count; i++)
        VEC_PUSH(arena, &parts,
                 str_format(arena, "%s site %s", hex_id(arena, chart->sites.items[i].at),
                            chart->sites.items[i].symbol));
    return parts;
}

/* It starts at an odd column, so that every mat's hexes lie alike from its corner. */
static Mats hexmap_mats(Figure *figure) {
    Mats mats = {0};
    Chart chart = chart_read(figure);
    bool has_numbers = setting_flag(figure, figure->data, "numbers", true);
    if (figure_failed(figure))
        return mats;
    leave_only_land(&chart);
    Hex first = {CHART_SIDE, CHART_SIDE}, last = {0, 0};
    FOR_CELLS (cell, &chart)
        if (cell->is_present) {
            first =
                (Hex){MIN(first.column, (cell->at.column - 1) | 1), MIN(first.row, cell->at.row)};
            last = (Hex){MAX(last.column, cell->at.column), MAX(last.row, cell->at.row)};
        }
    Point centre = sheet_centre(&(Sheet){.radius = 1}, first);
    Rect extent =
        rects_union(extent_of(&chart), (Rect){centre.x - 1, centre.y - HALF_HEIGHT, 0, 0});
    Sheet sheet = {.figure = figure, .chart = &chart, .radius = MAT_RADIUS};
    place_hexes(&sheet, extent, (Point){0, 0});
    figure->width = sheet.bounds.width;
    figure->height = sheet.bounds.height;
    draw_layers(&sheet, has_numbers);
    canvas_place(figure->canvas, figure->lettering, 0, 0);
    VEC_PUSH(figure->arena, &mats,
             (Mat){.canvas = figure->canvas,
                   .size = {figure->width, figure->height},
                   .cell = 2 * HALF_HEIGHT * MAT_RADIUS,
                   .columns = last.column - first.column + 1,
                   .rows = last.row - first.row + 1,
                   .is_hexes = true,
                   .parts = parts_of(figure->arena, &chart)});
    return mats;
}

const FigureKind FIGURE_HEXMAP = {
    "hexmap",
    "hexes rows key terrains rivers roads tracks sites labels around reach player badges known "
    "unknown tabletop " LOOK_SETTINGS,
    true,
    draw_hexmap,
    show_hexmap,
    hexmap_mats};
