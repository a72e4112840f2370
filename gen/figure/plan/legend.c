#include "figure/pen/label.h"
#include "figure/plan/survey.h"
#include "figure/plan/wild.h"

#include <math.h>

#define ROW_HEIGHT 13.0
#define SYMBOL_SQUARE 7.0
#define COMPASS_WIDTH 32.0
#define COMPASS_HEIGHT 26.0
#define ROUTE_SAMPLE 22.0
#define SCALE_SQUARES 4

typedef struct {
    Figure *figure;
    Canvas *canvas;
    double width;
    Point pen; /* the left end of the row's middle line */
} Legend;

/* Sets the words, and returns where the symbol before them starts. */
static Point add_label(Legend *legend, double symbol_width, Label label) {
    double width = symbol_width + 3 + label.width;
    if (legend->pen.x > COMPASS_WIDTH && legend->pen.x + width > legend->width)
        legend->pen = (Point){COMPASS_WIDTH, legend->pen.y + ROW_HEIGHT};
    Point at = legend->pen;
    canvas_place(legend->canvas, label.canvas, at.x + symbol_width + 3, at.y - label.height / 2);
    legend->pen.x += width + 9;
    return at;
}

static Point add_entry(Legend *legend, double symbol_width, const char *text) {
    return add_label(legend, symbol_width, label_line(legend->figure, text, (LabelStyle){0}));
}

static void add_scale(Legend *legend, double square, int feet) {
    const char *length = language_digits(legend->figure->arena, (int64_t)SCALE_SQUARES * feet);
    Point at =
        add_entry(legend, SCALE_SQUARES * square, FIGURE_SAY(legend->figure, "{feet} ft", length));
    for (int i = 0; i < SCALE_SQUARES; i++)
        canvas_rect(legend->canvas, (Rect){at.x + i * square, at.y - 1.5, square, 3},
                    (Paint){.fill = i % 2 ? WHITE : BLACK, .stroke = BLACK, .width = 0.5});
}

static void add_exit(Legend *legend, ExitKind kind) {
    static const char *const NAMES[EXIT_KINDS] = {[EXIT_DOOR] = "Door",
                                                  [EXIT_GRATE] = "Grate",
                                                  [EXIT_LOCKED] = "Locked",
                                                  [EXIT_SECRET] = "Secret",
                                                  [EXIT_DOWN] = "Steps taper down"};
    Point at = add_entry(legend, 2 * SYMBOL_SQUARE, FIGURE_SAY(legend->figure, NAMES[kind]));
    Plan plan = plan_start(legend->canvas, "", at, SYMBOL_SQUARE);
    for (int wall = -1; wall <= 1; wall += 2)
        canvas_line(legend->canvas, plan_point(&plan, (Point){0, wall * 0.58}),
                    plan_point(&plan, (Point){2, wall * 0.58}), STROKE(BLACK, 1.1));
    if (kind == EXIT_DOWN)
        plan_paint_steps(&plan, (Point){0, 0}, (Point){2, 0});
    else
        plan_paint_door(&plan, (Point){1, 0}, (Point){1, 0}, exit_door(kind));
}

static void draw_compass(Figure *figure, Canvas *canvas) {
    Point middle = {12, COMPASS_HEIGHT - 9};
    Label north = label_line(figure, FIGURE_SAY(figure, "N|north"), (LabelStyle){.bold = true});
    canvas_place(canvas, north.canvas, middle.x - north.width / 2, 0);
    canvas_circle(canvas, middle, 5.6, PEN(0.5));
    for (int half = 0; half < 8; half++) {
        int quarter = half / 2;
        double angle = quarter * M_PI / 2;
        Point corners[] = {middle, point_polar(middle, 8.6, angle),
                           point_polar(middle, 2.7, angle + (half % 2 ? 1 : -1) * M_PI / 4)};
        ink_draw_polygon(
            canvas, POINTS_OF(corners),
            (Paint){
                .fill = half % 2 ? BLACK : WHITE, .stroke = BLACK, .width = 0.4, .round = true});
    }
}

void survey_draw_key(Canvas *canvas, Point bow, double length) {
    Path key = {.arena = canvas->arena};
    double ring = length * 0.17, tip = bow.x + length - ring;
    path_ellipse(&key, bow, ring, ring);
    ink_stroke(&key, NULL, (Point){bow.x + ring, bow.y}, (Point){tip, bow.y});
    for (int tooth = 0; tooth < 2; tooth++)
        ink_stroke(&key, NULL, (Point){tip - tooth * ring * 1.3, bow.y},
                   (Point){tip - tooth * ring * 1.3, bow.y + ring * 1.2});
    canvas_path(canvas, &key, WHITE_PEN(length * 0.34));
    canvas_path(canvas, &key, PEN(length * 0.11));
}

static void add_water(Legend *legend) {
    Point at = add_entry(legend, 2 * SYMBOL_SQUARE, FIGURE_SAY(legend->figure, "Water"));
    Plan plan = plan_start(legend->canvas, "", at, SYMBOL_SQUARE);
    plan_add_passage(&plan, (Rect){0, -0.6, 2, 1.2}, false);
    plan_paint_water(&plan, &plan.floor);
}

static void add_features(Legend *legend, const Survey *survey) {
    static const struct {
        const char *feature, *words;
        void (*draw)(Stage *stage, Point at, double radius);
        double radius;
    } SYMBOLS[] = {{"stalagmites", "Stalagmites", wild_draw_stalagmite, 0.55},
                   {"fungus", "Fungus", wild_draw_toadstool, 0.55},
                   {"chasm", "Chasm", wild_draw_crack, 1},
                   {"boat", "Boat", wild_draw_boat, 1},
                   {"sluice", "Sluice", wild_draw_gate, 1},
                   {"weed", "Weed", wild_draw_frond, 0.6}};
    bool is_wet = false;
    for (size_t i = 0; i < survey->rooms.count; i++)
        is_wet |= survey->rooms.items[i].plan.flooded ||
                  plan_has_feature(&survey->rooms.items[i].plan, "stream");
    if (is_wet)
        add_water(legend);
    for (size_t symbol = 0; symbol < COUNT_OF(SYMBOLS); symbol++) {
        bool is_used = false;
        for (size_t i = 0; i < survey->rooms.count; i++)
            is_used |= plan_has_feature(&survey->rooms.items[i].plan, SYMBOLS[symbol].feature);
        if (!is_used)
            continue;
        double radius = SYMBOLS[symbol].radius;
        Point at = add_entry(legend, 2 * radius * SYMBOL_SQUARE,
                             FIGURE_SAY(legend->figure, SYMBOLS[symbol].words));
        Plan plan = plan_start(legend->canvas, "", at, SYMBOL_SQUARE);
        Stage stage = stage_start(&plan, &(PlanRoom){.plot = {0, -radius, 2 * radius, 2 * radius}});
        SYMBOLS[symbol].draw(&stage, (Point){0, 0}, radius);
    }
}

static void add_routes(Legend *legend, const Routes *routes) {
    for (size_t i = 0; i < routes->count; i++) {
        if (!routes->items[i].name)
            continue;
        double width = legend->width - COMPASS_WIDTH - ROUTE_SAMPLE - 3;
        Point at = add_label(
            legend, ROUTE_SAMPLE,
            label_wrapped(legend->figure, routes->items[i].name, (LabelStyle){0}, width, 1));
        Path line = {.arena = legend->canvas->arena};
        ink_stroke(&line, NULL, at, (Point){at.x + ROUTE_SAMPLE - 1, at.y});
        routes_paint_line(legend->canvas, &line, i);
    }
}

void survey_draw_north(Figure *figure, const Plan *plan) {
    Label north = label_line(figure, FIGURE_SAY(figure, "N|north"), (LabelStyle){.bold = true});
    Canvas *canvas = canvas_new(figure->arena);
    Label arrow = {canvas, fmax(north.width, 6), north.height + 10, 0};
    double x = arrow.width / 2;
    Point corners[] = {{x, north.height},
                       {x + 2.8, arrow.height},
                       {x, arrow.height - 2.5},
                       {x - 2.8, arrow.height}};
    ink_draw_polygon(canvas, POINTS_OF(corners), FILL(BLACK));
    canvas_place(canvas, north.canvas, x - north.width / 2, 0);
    Point best = {0, 0};
    double widest = -1;
    for (int corner = 0; corner < 4; corner++) {
        Point at = {corner % 2 ? figure->width - x - 1 : x + 1,
                    corner < 2 ? figure->height - arrow.height / 2 - 1 : arrow.height / 2 + 1};
        double gap = 2 * arrow.height; /* which is clear enough */
        for (size_t i = 0; i < plan->floors.count; i++)
            gap = fmin(gap, points_distance(&plan->floors.items[i], at));
        if (gap > widest) {
            best = at;
            widest = gap;
        }
    }
    label_place(figure, arrow, &best, 2 * arrow.height);
}

double survey_draw_legend(Figure *figure, Canvas *canvas, LegendMatter matter, double width,
                          double square) {
    const Survey *survey = matter.survey;
    bool used[EXIT_KINDS] = {0}, has_keys = false;
    for (size_t i = 0; i < survey->exits.count; i++) {
        ExitKind kind = survey->exits.items[i].kind;
        used[kind >= EXIT_OUTSIDE ? EXIT_DOWN : kind] = true;
    }
    for (size_t i = 0; i < survey->rooms.count; i++)
        has_keys |= survey->rooms.items[i].has_key;

    Legend legend = {figure, canvas_new(figure->arena), width, {COMPASS_WIDTH, ROW_HEIGHT / 2}};
    add_scale(&legend, square, matter.feet);
    for (ExitKind kind = EXIT_DOOR; kind < EXIT_KINDS; kind++)
        if (used[kind])
            add_exit(&legend, kind);
    if (has_keys) {
        Point at = add_entry(&legend, 9, FIGURE_SAY(figure, "Key|to a lock"));
        survey_draw_key(legend.canvas, (Point){at.x + 1.5, at.y}, 9);
    }
    add_features(&legend, survey);
    add_routes(&legend, matter.routes);
    double rows = legend.pen.y + ROW_HEIGHT / 2, height = fmax(rows, COMPASS_HEIGHT);
    canvas_place(canvas, legend.canvas, 0, height - rows - (rows < COMPASS_HEIGHT ? 2.5 : 0));
    draw_compass(figure, canvas);
    return height;
}
