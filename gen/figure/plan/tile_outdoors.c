/* Everything is drawn from straight above, so that a tile may be laid any way up. */
#include "figure/plan/stage.h"
#include "figure/plan/tile.h"

#include <math.h>

#define TRAIL_WIDTH 0.55 /* in squares */
#define WANDER 0.6
#define GROUND GREY(234)

/* Trails wander, but cross the tile's edge at the exact middle of a square. */
static Point trail_point(const Plan *plan, const Tile *tile, int x, int y) {
    int last = (int)tile->rows.count - 1;
    double freedom = fmax(0, fmin(2, fmin(fmin(x, last - x), fmin(y, last - y)))) / 2;
    Rng rng = plan_stream(plan, "trail", (Point){0, 0});
    double across = sin(y * 0.8 + x * 0.3 + rng_real(&rng, 0, 2 * M_PI));
    double down = sin(x * 0.8 - y * 0.3 + rng_real(&rng, 0, 2 * M_PI));
    return plan_point(
        plan, (Point){x + 0.5 + WANDER * freedom * across, y + 0.5 + WANDER * freedom * down});
}

/* Curves from half way to one neighbour to half way to the next. */
static void add_trail(const Plan *plan, const Tile *tile, Path *trails, int x, int y) {
    Point here = trail_point(plan, tile, x, y), ends[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int next_x = x + TILE_STEPS[i][0], next_y = y + TILE_STEPS[i][1];
        char next = tile_square(tile, next_x, next_y);
        if (next != '#')
            ends[count++] =
                point_between(here, trail_point(plan, tile, next_x, next_y), next == 'o' ? 2 : 0.5);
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
                STAGE_FILLED(stage, rng_below(&stage->rng, 3) ? PLAN_SHADOW : GREY(165)));
    Points leaves = stage_blob(stage, at, radius * 0.45, radius * 0.45, 5, 0.3);
    leaves.count = 3;
    stage_curve(stage, &leaves, false, PEN(stage->line * 0.8));
}

static void draw_pine(Stage *stage, Point at, double radius) {
    for (int tier = 0; tier < 2; tier++) {
        double reach = radius * (tier ? 0.6 : 1.15);
        Points star = stage_blob(stage, at, reach, reach, tier ? 12 : 20, 0.1);
        for (size_t i = 0; i < star.count; i += 2)
            star.items[i] = point_between(at, star.items[i], 0.62);
        stage_polygon(stage, &star, STAGE_FILLED(stage, tier ? GREY(215) : GREY(130)));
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
    stage_curve(stage, &shore, true, STAGE_FILLED(stage, GREY(160)));
    for (size_t i = 0; i < shore.count; i++)
        shore.items[i] = point_between(at, shore.items[i], 0.55);
    stage_curve(stage, &shore, true, WHITE_PEN(stage->line));
}

static void draw_crag(Stage *stage, Point at, double radius) {
    static const int FACES[] = {255, 255, 235, 170, 110, 140, 205};
    Points foot = stage_blob(stage, at, radius * 1.1, radius * 0.95, COUNT_OF(FACES), 0.3);
    Point peak = point_between(at, foot.items[0], 0.3);
    for (size_t i = 0; i < foot.count; i++) {
        Point face[] = {peak, foot.items[i], foot.items[(i + 1) % foot.count]};
        /* The light comes from one side, so that the shading reads as height. */
        Point outward = matrix_apply(stage->to_page, point_between(face[1], face[2], 0.5)),
              middle = matrix_apply(stage->to_page, at);
        double turn = atan2(outward.y - middle.y, outward.x - middle.x) / (2 * M_PI) + 1.5;
        stage_polygon(stage, POINTS_OF(face),
                      FILL(GREY(FACES[(size_t)(turn * (double)foot.count) % foot.count])));
    }
    stage_polygon(stage, &foot, PEN(stage->line));
    for (size_t i = 0; radius > 0.5 && i < foot.count; i += 3)
        stage_line(stage, peak, foot.items[i], PEN(stage->line * 0.8));
}

typedef struct {
    void (*draw)(Stage *stage, Point at, double radius);
    double radius, footing; /* a footing under the radius lets neighbours overlap */
    int count;
} Growth;

/* Large things first, so that small ones fill the gaps. */
static const Growth GROWTHS[][3] = {
    [TERRAIN_WOOD] = {{draw_crown, 1.05, 0.7, 30},
                      {draw_crown, 0.66, 0.42, 70},
                      {draw_tussock, 0.25, 0.3, 12}},
    [TERRAIN_PINES] = {{draw_pine, 0.85, 0.62, 34},
                       {draw_pine, 0.56, 0.42, 60},
                       {draw_crag, 0.22, 0.3, 8}},
    [TERRAIN_MARSH] = {{draw_mere, 1.15, 1.15, 10},
                       {draw_mere, 0.65, 0.68, 16},
                       {draw_tussock, 0.34, 0.32, 70}},
    [TERRAIN_CRAGS] = {{draw_crag, 1.2, 0.9, 20},
                       {draw_crag, 0.65, 0.5, 36},
                       {draw_crag, 0.24, 0.26, 36}},
    [TERRAIN_HEATH] = {{draw_crown, 0.55, 0.45, 12},
                       {draw_crag, 0.34, 0.36, 9},
                       {draw_tussock, 0.28, 0.32, 75}},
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
            if (tile_has_way(tile, x, y)) {
                add_trail(plan, tile, &trails, x, y);
                keep_clear(&stage, plan, trail_point(plan, tile, x, y), plan->square * 0.55);
            }
    for (size_t i = 0; i < tile->rooms.count; i++) {
        Rect plot = tile->rooms.items[i].plot;
        Points outline = plan_outline(plan, &tile->rooms.items[i]),
               edge = plan_points(plan, &outline);
        ink_curve(&clearings, &edge, true);
        keep_clear(&stage, plan, plan_point(plan, rect_middle(plot)),
                   fmax(plot.width, plot.height) / 2 * plan->square);
    }
    canvas_rect(plan->canvas,
                (Rect){plan->origin.x, plan->origin.y, side * plan->square, side * plan->square},
                FILL(GROUND));
    canvas_path(plan->canvas, &trails, PEN(TRAIL_WIDTH * plan->square + 1.8 * stage.line));
    canvas_path(plan->canvas, &clearings, PEN(1.8 * stage.line));
    canvas_path(plan->canvas, &trails, WHITE_PEN(TRAIL_WIDTH * plan->square));
    canvas_path(plan->canvas, &clearings, FILL(WHITE));
    for (const Growth *growth = GROWTHS[tile->terrain]; growth < GROWTHS[tile->terrain] + 3;
         growth++)
        for (int i = 0; i < growth->count; i++) {
            Point at;
            if (stage_scatter(&stage, (Point){0, 0}, side * M_SQRT1_2, growth->footing, &at))
                growth->draw(&stage, at, growth->radius);
        }
}
