/* What stands under or beside a hex map: a compass, what its symbols mean, and the scale. */
#include "figure/land/sheet.h"

#include "figure/land/symbols.h"
#include "figure/pen/label.h"
#include "figure/pen/settings.h"

#define ROW_HEIGHT 13.0
#define SAMPLE_WIDTH 16.0
#define COMPASS_SIZE 22.0
#define ENTRY_GAP 8.0

typedef VEC(Label) Entries;

static Rect sample_box(void) {
    return (Rect){0, 1, SAMPLE_WIDTH, ROW_HEIGHT - 2};
}

static void add_entry(Figure *figure, Entries *entries, const Canvas *sample, const char *text) {
    Label words = label_wrapped(figure, text, (LabelStyle){0}, 90, 1);
    VEC_PUSH(figure->arena, entries,
             label_beside(figure, (Label){sample, SAMPLE_WIDTH, ROW_HEIGHT, 0}, words, 2));
}

/* In the order of the bundled symbols, so that it says nothing of where they lie. */
static void add_grounds(const Chart *chart, Entries *entries) {
    Figure *figure = chart->figure;
    Strings symbols = symbol_terrain_names(figure->arena);
    Hash listed = {0};
    for (size_t i = 0; i <= symbols.count; i++)
        FOR_CELLS (cell, chart) {
            const Ground *ground = cell->ground;
            if (!ground || (i < symbols.count && !str_eq(ground->symbol, symbols.items[i])) ||
                hash_get(&listed, ground->name))
                continue;
            hash_put(figure->arena, &listed, ground->name, ground);
            Canvas *sample = canvas_new(figure->arena);
            cover_sample(figure, sample, ground, sample_box());
            add_entry(
                figure, entries, sample,
                language_term(figure->arena, figure->space->language, ground->name, "terrain"));
        }
}

static void add_ways(const Chart *chart, Entries *entries) {
    Figure *figure = chart->figure;
    for (int is_road = 1; is_road >= 0; is_road--) {
        bool is_used = false;
        FOR_CELLS (cell, chart)
            is_used |= (is_road ? cell->roads : cell->tracks) != 0;
        Canvas *sample = canvas_new(figure->arena);
        canvas_line(sample, (Point){0.7, ROW_HEIGHT / 2},
                    (Point){SAMPLE_WIDTH - 0.7, ROW_HEIGHT / 2}, ways_paint(is_road, 0.1));
        if (is_used)
            add_entry(figure, entries, sample,
                      is_road ? FIGURE_SAY(figure, "road|kind") : FIGURE_SAY(figure, "track|kind"));
    }
}

static void add_scale(Figure *figure, Entries *entries, const char *text) {
    Canvas *sample = canvas_new(figure->arena);
    Point middle = {SAMPLE_WIDTH / 2, ROW_HEIGHT / 2};
    Sheet small = {.origin = {middle.x - 1.5 * 6.5, middle.y}, .radius = 6.5};
    Path path = {.arena = figure->arena};
    FOR_SIDES (side)
        ink_stroke(&path, NULL, sheet_corner(&small, (Hex){1, 0}, side),
                   sheet_corner(&small, (Hex){1, 0}, side + 1));
    for (int way = -1; way <= 1; way += 2) {
        Point tip = {middle.x, middle.y + way * 4.6};
        Point head[] = {{tip.x - 1.4, tip.y - way * 1.8}, tip, {tip.x + 1.4, tip.y - way * 1.8}};
        ink_stroke(&path, NULL, middle, tip);
        ink_polygon(&path, POINTS_OF(head), false);
    }
    canvas_path(sample, &path, PEN(0.5));
    add_entry(figure, entries, sample, text);
}

static Label compass(Figure *figure) {
    if (!setting_flag(figure, figure->data, "compass", true))
        return (Label){0};
    Label north = label_line(figure, FIGURE_SAY(figure, "N|north"), (LabelStyle){.bold = true});
    Canvas *canvas = canvas_new(figure->arena);
    canvas_place(canvas, north.canvas, (COMPASS_SIZE - north.width) / 2, 0);
    motif_fit(canvas, symbol_art(figure, "compass"),
              (Rect){0, north.baseline + 1, COMPASS_SIZE, COMPASS_SIZE});
    return (Label){canvas, COMPASS_SIZE, north.baseline + 1 + COMPASS_SIZE, 0};
}

/* Returns their size; with no canvas, it only measures. */
static Size set_entries(const Entries *entries, Canvas *canvas, Point start, double width) {
    Point pen = {0, 0};
    Size size = {0, 0};
    for (size_t i = 0; i < entries->count; i++) {
        Label entry = entries->items[i];
        if (pen.x > 0 && pen.x + entry.width > width)
            pen = (Point){0, pen.y + ROW_HEIGHT};
        if (canvas)
            canvas_place(canvas, entry.canvas, start.x + pen.x, start.y + pen.y);
        size = (Size){fmax(size.width, pen.x + entry.width), pen.y + ROW_HEIGHT};
        pen.x += entry.width + ENTRY_GAP;
    }
    return size;
}

static Entries list_entries(const Chart *chart) {
    Figure *figure = chart->figure;
    Entries entries = {0};
    if (setting_flag(figure, figure->data, "legend", true)) {
        add_grounds(chart, &entries);
        add_ways(chart, &entries);
    }
    int miles = setting_int(figure, figure->data, "miles", 0, 1, 9999);
    const char *scale =
        miles == 1 ? FIGURE_SAY(figure, "1 mile")
                   : FIGURE_SAY(figure, "{count} miles", language_digits(figure->arena, miles));
    scale = setting_text(figure, figure->data, "scale", miles ? scale : NULL);
    if (scale)
        add_scale(figure, &entries, scale);
    return entries;
}

static Label set_across(Figure *figure, Label rose, Entries entries, double width) {
    Point start = {0, 0};
    width -= rose.width + ENTRY_GAP;
    /* The narrowest measure that needs no more rows evens them out. */
    double height = set_entries(&entries, NULL, start, width).height;
    while (height > ROW_HEIGHT && width > 0 &&
           set_entries(&entries, NULL, start, width - ENTRY_GAP).height == height)
        width -= ENTRY_GAP;
    Canvas *canvas = canvas_new(figure->arena);
    Size size = set_entries(&entries, canvas, start, width);
    return label_beside(figure, rose, (Label){canvas, size.width, size.height, 0}, ENTRY_GAP);
}

static Label set_down(Figure *figure, Label rose, Entries entries) {
    Canvas *canvas = canvas_new(figure->arena);
    double top = rose.canvas ? rose.height + ENTRY_GAP : 0;
    Size size = set_entries(&entries, canvas, (Point){0, top}, 0);
    size.width = fmax(size.width, rose.width);
    if (rose.canvas)
        canvas_place(canvas, rose.canvas, (size.width - rose.width) / 2, 0);
    return (Label){canvas, size.width, top + size.height, 0};
}

Legends legend_draw(const Chart *chart) {
    Figure *figure = chart->figure;
    Entries entries = list_entries(chart);
    Label rose = compass(figure);
    return (Legends){set_across(figure, rose, entries, figure->width),
                     set_down(figure, rose, entries)};
}
