#include "figure/plan/wild.h"

#include <math.h>

static const Point MIDDLE = {0, 0};

typedef void Thing(Stage *stage, Point at, double radius);

/* The largest first, as many as suit the floor. */
static void strew(Stage *stage, Thing *draw, double largest, double smallest) {
    int count = (int)fmin(40, 3 + 1.3 * stage->length * stage->breadth);
    for (int i = 0; i < count; i++) {
        double radius = smallest + (largest - smallest) * pow(1 - (double)i / count, 2);
        Point at;
        if (stage_scatter(stage, MIDDLE, stage->length, radius + 0.05, &at))
            draw(stage, at, radius);
    }
}

/* Things that grow are drawn from the side, so they must stand upright however the stage is turned.
 * `shape` is in radii from `at`. */
static void draw_upright(Stage *stage, Point at, double radius, const Points *shape, bool is_curved,
                         Paint paint) {
    Point centre = matrix_apply(stage->to_page, at);
    double scale = radius * stage->square;
    Points points = {0};
    Path path = {.arena = stage->canvas->arena};
    for (size_t i = 0; i < shape->count; i++)
        VEC_PUSH(path.arena, &points, point_ahead(centre, shape->items[i], scale));
    (is_curved ? ink_curve : ink_polygon)(&path, &points, !is_curved);
    canvas_path(stage->canvas, &path, paint);
}

void wild_draw_stalagmite(Stage *stage, Point at, double radius) {
    Point cone[] = {{0, -1.25}, {0.3, 0.1}, {0.72, 0.8}, {0, 0.95}, {-0.72, 0.8}, {-0.32, 0}};
    Point shade[] = {cone[0], cone[1], cone[2], {0.12, 0.92}};
    draw_upright(stage, at, radius, POINTS_OF(cone), false, STAGE_OUTLINE(stage));
    draw_upright(stage, at, radius, POINTS_OF(shade), false, FILL(BLACK));
}

void wild_stalagmites(Stage *stage) {
    strew(stage, wild_draw_stalagmite, 0.62, 0.3);
}

void wild_draw_toadstool(Stage *stage, Point at, double radius) {
    Point stalk[] = {{-0.2, 0}, {0.2, 0}, {0.32, 0.95}, {-0.32, 0.95}};
    Point cap[] = {{-1, 0.15},   {-0.85, -0.4}, {-0.4, -0.82}, {0, -0.9},
                   {0.4, -0.82}, {0.85, -0.4},  {1, 0.15}};
    Point spot[] = {{-0.35, -0.35}, {-0.25, -0.42}};
    draw_upright(stage, at, radius, POINTS_OF(stalk), false, STAGE_OUTLINE(stage));
    draw_upright(stage, at, radius, POINTS_OF(cap), false, FILL(BLACK));
    draw_upright(stage, at, radius, POINTS_OF(spot), true, WHITE_PEN(radius * stage->square * 0.3));
}

void wild_fungus(Stage *stage) {
    strew(stage, wild_draw_toadstool, 0.58, 0.27);
}

/* Returns its widest place. */
static Point draw_fissure(Stage *stage, Point from, Point to, double width) {
    enum {
        STEPS = 10
    };
    double angle = atan2(to.y - from.y, to.x - from.x) + M_PI / 2;
    Point lips[2 * STEPS + 2];
    for (int i = 0; i <= STEPS; i++) {
        double share = (double)i / STEPS, half = width / 2 * (0.08 + sin(M_PI * share));
        Point at = point_polar(point_between(from, to, share),
                               width * rng_real(&stage->rng, 0.05, 0.25) * (i % 2 ? 1 : -1), angle);
        lips[i] = point_polar(at, half * rng_real(&stage->rng, 0.7, 1.2), angle);
        lips[2 * STEPS + 1 - i] = point_polar(at, -half * rng_real(&stage->rng, 0.7, 1.2), angle);
        stage_take(stage, at, half);
    }
    stage_polygon(stage, POINTS_OF(lips), STAGE_FILLED(stage, BLACK));
    return point_between(from, to, 0.5);
}

void wild_draw_crack(Stage *stage, Point at, double radius) {
    draw_fissure(stage, (Point){at.x - radius, at.y}, (Point){at.x + radius, at.y}, radius * 0.6);
}

/* From wall to wall, clear of the doorways and to one side of the middle, where the number goes. */
void wild_chasm(Stage *stage) {
    const Points *wall = &stage->outline;
    Point best[2] = {{0, -stage->breadth}, {0, stage->breadth}};
    double best_score = -INFINITY;
    for (size_t i = 0; i < wall->count; i++) {
        Point from = wall->items[i], to = wall->items[(i + wall->count * 2 / 5) % wall->count];
        double gap = 1.6;
        for (size_t door = 0; door < stage->doorways.count; door++)
            gap = fmin(gap, point_distance_to_segment(stage->doorways.items[door], from, to));
        double score = 5 * gap + point_distance(from, to) +
                       2 * fmin(1.1, point_distance_to_segment(MIDDLE, from, to));
        if (score > best_score) {
            best[0] = from;
            best[1] = to;
            best_score = score;
        }
    }
    double width = fmin(1.3, stage->breadth * 0.42);
    Point bridge = draw_fissure(stage, best[0], best[1], width);
    stage_box(stage, bridge, 0.42, width * 1.6,
              atan2(best[1].y - best[0].y, best[1].x - best[0].x) * 180 / M_PI,
              STAGE_OUTLINE(stage));
}

static void draw_pebble(Stage *stage, Point at, double radius) {
    Points pebble = stage_blob(stage, at, radius, radius * 0.8, 6, 0.15);
    stage_curve(stage, &pebble, true, STAGE_OUTLINE(stage));
}

void wild_pebbles(Stage *stage) {
    strew(stage, draw_pebble, 0.24, 0.1);
}

void wild_draw_boat(Stage *stage, Point at, double radius) {
    Point hull[] = {{1, 0},         {0.6, 0.26},   {0.1, 0.38},  {-0.5, 0.35}, {-0.95, 0.22},
                    {-0.95, -0.22}, {-0.5, -0.35}, {0.1, -0.38}, {0.6, -0.26}};
    Matrix place = stage_shape(stage, POINTS_OF(hull), at, radius, 14, OUTLINED(stage->line * 1.6));
    for (size_t thwart = 2; thwart <= 3; thwart++)
        stage_line(stage, matrix_apply(place, hull[thwart]),
                   matrix_apply(place, hull[COUNT_OF(hull) - thwart]), PEN(stage->line * 1.8));
}

void wild_boat(Stage *stage) {
    double radius = fmin(1.5, stage->length * 0.42);
    Point at = {stage->length * 0.38, 0};
    wild_draw_boat(stage, at, radius);
    for (int end = -1; end <= 1; end++)
        stage_take(stage, (Point){at.x + end * radius * 0.6, at.y}, radius * 0.42);
}

static void draw_post(Stage *stage, Point at, double radius) {
    stage_disc(stage, at, radius, STAGE_OUTLINE(stage));
    stage_disc(stage, at, radius * 0.4, FILL(BLACK));
}

void wild_posts(Stage *stage) {
    Point at;
    for (int i = 0; i < 3; i++)
        if (stage_scatter(stage, MIDDLE, stage->length, 0.5, &at))
            draw_post(stage, at, 0.22);
}

/* A beam on two piers, and the wheel that lifts it. */
static void draw_gate(Stage *stage, Point at, double half, double degrees) {
    double angle = degrees * M_PI / 180, wheel = fmin(0.62, half * 0.5);
    stage_box(stage, at, 2 * half, 0.42, degrees, OUTLINED(stage->line * 1.3));
    for (int end = -1; end <= 1; end += 2)
        stage_box(stage, point_polar(at, end * (half - 0.2), angle), 0.4, 0.75, degrees,
                  FILL(BLACK));
    stage_disc(stage, at, wheel, OUTLINED(stage->line * 1.5));
    for (int spoke = 0; spoke < 3; spoke++)
        stage_line(stage, point_polar(at, wheel, spoke * M_PI / 3),
                   point_polar(at, -wheel, spoke * M_PI / 3), PEN(stage->line));
}

void wild_draw_gate(Stage *stage, Point at, double radius) {
    draw_gate(stage, at, radius, 0);
}

void wild_sluice(Stage *stage) {
    Point at = {stage->length * 0.42, 0};
    double half = fmin(stage->breadth, 3);
    while (half > 0.8 && (stage_clearance(stage, (Point){at.x, half - 0.1}) < 0 ||
                          stage_clearance(stage, (Point){at.x, 0.1 - half}) < 0))
        half -= 0.1;
    draw_gate(stage, at, half, 90);
    for (int i = -2; i <= 2; i++)
        stage_take(stage, (Point){at.x, i * half / 2}, i ? 0.35 : 0.62);
}

void wild_draw_frond(Stage *stage, Point at, double radius) {
    for (int side = -1; side <= 1; side++) {
        Point blade[] = {{side * 0.15, 0.8},
                         {side * 0.35 + 0.14, 0.25},
                         {side * 0.6 - 0.14, -0.25},
                         {side * 0.85 + 0.1, side ? -0.6 : -0.95}};
        draw_upright(stage, at, radius, POINTS_OF(blade), true, PEN(stage->line * 1.3));
    }
}

void wild_weed(Stage *stage) {
    strew(stage, wild_draw_frond, 0.58, 0.42);
}
