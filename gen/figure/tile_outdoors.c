/* Everything is drawn from straight above, so that a tile reads the same way up however it is laid.
 */
#include "figure/stage.h"
#include "figure/tile.h"

#include <math.h>

#define TRAIL_WIDTH 0.5 /* in squares */

static bool is_trail(char square) {
    return square == '.' || square == '+';
}

/* Trails wander, but cross the tile's edge at the exact middle of a square. */
static Point trail_point(const Plan *plan, const Tile *tile, int x, int y) {
    int last = (int)tile->rows.count - 1;
    double wander = x <= 0 || y <= 0 || x >= last || y >= last ? 0 : 0.27;
    Rng rng = plan_stream(plan, "trail", (Point){x, y});
    double dx = rng_real(&rng, -wander, wander);
    double dy = rng_real(&rng, -wander, wander);
    return plan_point(plan, (Point){x + 0.5 + dx, y + 0.5 + dy});
}

/* Curves from half way to one neighbour to half way to the next. */
static void add_trail(const Plan *plan, const Tile *tile, Path *trails, int x, int y) {
    static const int STEPS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Point here = trail_point(plan, tile, x, y), ends[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        char next = tile_square(tile, x + STEPS[i][0], y + STEPS[i][1]);
        if (next != '#')
            ends[count++] =
                point_between(here, trail_point(plan, tile, x + STEPS[i][0], y + STEPS[i][1]),
                              next == 'o' ? 1.4 : 0.5);
    }
    for (int i = 0; i < (count == 2 ? 1 : count); i++) {
        Point to = ends[(i + 1) % count], pull = point_between(ends[i], here, 0.67),
              push = point_between(to, here, 0.67);
        path_move(trails, ends[i].x, ends[i].y);
        path_curve(trails, pull.x, pull.y, push.x, push.y, to.x, to.y);
    }
}

static void draw_crown(Stage *stage, Point at, double radius) {
    Path crown = {.arena = stage->canvas->arena};
    Points edge = stage_blob(stage, at, radius * 0.85, radius * 0.85, 8, 0.12);
    Point middle = matrix_apply(stage->to_page, at),
          from = matrix_apply(stage->to_page, VEC_LAST(&edge));
    path_move(&crown, from.x, from.y);
    for (size_t i = 0; i < edge.count; i++) {
        Point to = matrix_apply(stage->to_page, edge.items[i]),
              pull = point_between(middle, from, 1.35), push = point_between(middle, to, 1.35);
        path_curve(&crown, pull.x, pull.y, push.x, push.y, to.x, to.y);
        from = to;
    }
    canvas_path(stage->canvas, &crown,
                STAGE_FILLED(stage, rng_below(&stage->rng, 3) ? PLAN_TINT : PLAN_SHADOW));
    stage_disc(stage, at, radius * 0.1, FILL(BLACK));
}

static void draw_pine(Stage *stage, Point at, double radius) {
    for (int tier = 0; tier < 2; tier++) {
        double reach = radius * (tier ? 0.6 : 1.15);
        Points star = stage_blob(stage, at, reach, reach, tier ? 12 : 20, 0.1);
        for (size_t i = 0; i < star.count; i += 2)
            star.items[i] = point_between(at, star.items[i], 0.62);
        stage_polygon(stage, &star, STAGE_FILLED(stage, tier ? BLACK : PLAN_SHADOW));
    }
}

static void draw_tussock(Stage *stage, Point at, double radius) {
    Path blades = {.arena = stage->canvas->arena};
    Points tips = stage_blob(stage, at, radius, radius, 7, 0.3);
    for (size_t i = 0; i < tips.count; i++)
        ink_stroke(&blades, NULL,
                   matrix_apply(stage->to_page, point_between(at, tips.items[i], 0.3)),
                   matrix_apply(stage->to_page, tips.items[i]));
    canvas_path(stage->canvas, &blades, PEN(stage->line * 0.85));
}

static void draw_mere(Stage *stage, Point at, double radius) {
    Points shore = stage_blob(stage, at, radius, radius * 0.85, 8, 0.25);
    stage_curve(stage, &shore, true, STAGE_FILLED(stage, PLAN_SHADOW));
    for (size_t i = 0; i < shore.count; i++)
        shore.items[i] = point_between(at, shore.items[i], 0.55);
    stage_curve(stage, &shore, true, WHITE_PEN(stage->line));
}

static void draw_crag(Stage *stage, Point at, double radius) {
    Points foot = stage_blob(stage, at, radius * 1.05, radius * 1.05, 7, 0.22);
    Point peak = point_between(at, foot.items[0], 0.35);
    stage_polygon(stage, &foot, STAGE_FILLED(stage, GREY(150)));
    for (size_t i = 0; i < foot.count; i++) {
        stage_line(stage, peak, foot.items[i], PEN(stage->line));
        foot.items[i] = point_between(peak, foot.items[i], 0.6);
    }
    stage_polygon(stage, &foot, STAGE_OUTLINE(stage));
}

typedef struct {
    void (*draw)(Stage *stage, Point at, double radius);
    double radius;
    int count;
} Growth;

/* Large things first, so that small ones fill the gaps. */
static const Growth GROWTHS[][3] = {
    [TERRAIN_WOOD] = {{draw_crown, 1.0, 14}, {draw_crown, 0.66, 44}, {draw_tussock, 0.25, 16}},
    [TERRAIN_PINES] = {{draw_pine, 0.85, 20}, {draw_pine, 0.56, 50}, {draw_crag, 0.22, 8}},
    [TERRAIN_MARSH] = {{draw_mere, 1.15, 8}, {draw_mere, 0.65, 12}, {draw_tussock, 0.34, 70}},
    [TERRAIN_CRAGS] = {{draw_crag, 1.1, 12}, {draw_crag, 0.6, 24}, {draw_crag, 0.24, 36}},
    [TERRAIN_HEATH] = {{draw_crown, 0.55, 12}, {draw_crag, 0.34, 9}, {draw_tussock, 0.28, 75}},
};

static void keep_clear(Stage *stage, const Plan *plan, Point on_page, double radius) {
    Matrix m = stage->to_page; /* a scale with a half turn or none */
    stage_take(stage, (Point){(on_page.x - m.e) / m.a, (on_page.y - m.f) / m.d},
               radius / plan->square);
}

void tile_paint_outdoors(const Plan *plan, const Tile *tile) {
    int side = (int)tile->rows.count;
    Stage stage = stage_start(plan, &(PlanRoom){.plot = {0, 0, side, side}});
    Path trails = {.arena = plan->canvas->arena}, clearings = {.arena = plan->canvas->arena};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (is_trail(tile_square(tile, x, y))) {
                add_trail(plan, tile, &trails, x, y);
                keep_clear(&stage, plan, trail_point(plan, tile, x, y), plan->square * 0.5);
            }
    for (size_t i = 0; i < tile->rooms.count; i++) {
        Rect plot = tile->rooms.items[i].plot;
        Points edge = plan_outline(plan, &tile->rooms.items[i]);
        for (size_t point = 0; point < edge.count; point++)
            edge.items[point] = plan_point(plan, edge.items[point]);
        ink_polygon(&clearings, &edge, true);
        keep_clear(&stage, plan,
                   plan_point(plan, (Point){plot.x + plot.width / 2, plot.y + plot.height / 2}),
                   fmax(plot.width, plot.height) / 2 * plan->square);
    }
    canvas_path(plan->canvas, &trails, PEN(TRAIL_WIDTH * plan->square + 2.4 * stage.line));
    canvas_path(plan->canvas, &clearings, PEN(2.4 * stage.line));
    canvas_path(plan->canvas, &trails, WHITE_PEN(TRAIL_WIDTH * plan->square));
    canvas_path(plan->canvas, &clearings, FILL(WHITE));
    for (const Growth *growth = GROWTHS[tile->terrain]; growth < GROWTHS[tile->terrain] + 3;
         growth++)
        for (int i = 0; i < growth->count; i++) {
            Point at;
            if (stage_scatter(&stage, (Point){0, 0}, side * M_SQRT1_2, growth->radius * 0.88, &at))
                growth->draw(&stage, at, growth->radius);
        }
}
