#include "figure/plan/stage.h"

#include <math.h>

#define DOORWAY_RADIUS 0.45
#define SCATTER_TRIES 12

Stage stage_start(const Plan *plan, const PlanRoom *room) {
    Rect plot = room->plot;
    Point middle = rect_middle(plot), on_page = plan_point(plan, middle);
    Stage stage = {.canvas = plan->canvas,
                   .rng = plan_stream(plan, "furniture", (Point){plot.x, plot.y}),
                   .square = plan->square,
                   .line = plan_line_width(plan),
                   .length = fmax(plot.width, plot.height) / 2,
                   .breadth = fmin(plot.width, plot.height) / 2,
                   .shape = room->shape};
    double turn = (plot.height > plot.width ? 90 : 0) + 180 * rng_between(&stage.rng, 0, 1);
    stage.to_page =
        matrix_then(matrix_then(matrix_rotate(turn), matrix_scale(plan->square, plan->square)),
                    matrix_translate(on_page.x, on_page.y));
    Matrix from_plan = matrix_then(matrix_translate(-middle.x, -middle.y), matrix_rotate(-turn));
    Points outline = plan_outline(plan, room);
    stage.outline = points_transformed(plan->canvas->arena, &outline, from_plan);
    stage.doorways = points_transformed(plan->canvas->arena, &room->doorways, from_plan);
    return stage;
}

void stage_take(Stage *stage, Point at, double radius) {
    VEC_PUSH(stage->canvas->arena, &stage->taken, (Disc){at, radius});
}

double stage_gap_to_things(const Stage *stage, Point at) {
    double nearest = INFINITY;
    for (size_t i = 0; i < stage->taken.count; i++) {
        double gap = point_distance(at, stage->taken.items[i].at) - stage->taken.items[i].radius;
        nearest = MIN(gap, nearest);
    }
    return nearest;
}

double stage_clearance(const Stage *stage, Point at) {
    if (!points_contain(&stage->outline, at))
        return -1;
    return fmin(points_distance(&stage->outline, at), stage_gap_to_things(stage, at));
}

bool stage_claim(Stage *stage, Point at, double radius) {
    for (size_t i = 0; i < stage->doorways.count; i++)
        if (point_distance(at, stage->doorways.items[i]) < radius + DOORWAY_RADIUS)
            return false;
    if (stage_clearance(stage, at) < radius)
        return false;
    stage_take(stage, at, radius);
    return true;
}

bool stage_scatter(Stage *stage, Point near, double spread, double radius, Point *at) {
    for (int i = 0; i < SCATTER_TRIES; i++) {
        double distance = spread * sqrt(rng_real(&stage->rng, 0, 1));
        *at = point_polar(near, distance, rng_real(&stage->rng, 0, 2 * M_PI));
        if (stage_claim(stage, *at, radius))
            return true;
    }
    return false;
}

Points stage_blob(Stage *stage, Point centre, double radius_x, double radius_y, int corners,
                  double roughness) {
    Points blob = {0};
    double start = rng_real(&stage->rng, 0, 2 * M_PI);
    for (int i = 0; i < corners; i++) {
        Point unit = point_polar((Point){0, 0}, 1 + rng_real(&stage->rng, -roughness, roughness),
                                 start + 2 * M_PI * i / corners);
        VEC_PUSH(stage->canvas->arena, &blob,
                 (Point){centre.x + unit.x * radius_x, centre.y + unit.y * radius_y});
    }
    return blob;
}

void stage_polygon(Stage *stage, const Points *points, Paint paint) {
    Points on_page = points_transformed(stage->canvas->arena, points, stage->to_page);
    ink_draw_polygon(stage->canvas, &on_page, paint);
}

Matrix stage_shape(Stage *stage, const Points *shape, Point at, double scale, double degrees,
                   Paint paint) {
    Matrix place = matrix_then(matrix_then(matrix_scale(scale, scale), matrix_rotate(degrees)),
                               matrix_translate(at.x, at.y));
    Points placed = points_transformed(stage->canvas->arena, shape, place);
    stage_polygon(stage, &placed, paint);
    return place;
}

void stage_curve(Stage *stage, const Points *points, bool closed, Paint paint) {
    Path path = {.arena = stage->canvas->arena};
    Points on_page = points_transformed(path.arena, points, stage->to_page);
    ink_curve(&path, &on_page, closed);
    canvas_path(stage->canvas, &path, paint);
}

void stage_box(Stage *stage, Point centre, double length, double breadth, double degrees,
               Paint paint) {
    Point corners[] = {{-length / 2, -breadth / 2},
                       {length / 2, -breadth / 2},
                       {length / 2, breadth / 2},
                       {-length / 2, breadth / 2}};
    stage_shape(stage, POINTS_OF(corners), centre, 1, degrees, paint);
}

void stage_disc(Stage *stage, Point centre, double radius, Paint paint) {
    canvas_circle(stage->canvas, matrix_apply(stage->to_page, centre), radius * stage->square,
                  paint);
}

void stage_line(Stage *stage, Point from, Point to, Paint paint) {
    canvas_line(stage->canvas, matrix_apply(stage->to_page, from), matrix_apply(stage->to_page, to),
                paint);
}
