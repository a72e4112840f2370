#include "figure/pen/ink.h"

#include <math.h>
#include <stdlib.h>

static Point nudged(Rng *rng, Point point, double amount) {
    point.x += rng_real(rng, -amount, amount);
    point.y += rng_real(rng, -amount, amount);
    return point;
}

Points ink_wobble(Arena *arena, Rng *rng, const Points *points, bool closed, double step,
                  double amount) {
    Points result = {0};
    for (size_t i = 0; i < points->count; i++) {
        Point from = points->items[i], to = points->items[(i + 1) % points->count];
        bool is_end = !closed && i + 1 == points->count;
        int pieces = is_end ? 1 : (int)fmax(1, round(point_distance(from, to) / step));
        for (int j = 0; j < pieces; j++)
            VEC_PUSH(arena, &result,
                     nudged(rng, point_between(from, to, (double)j / pieces), amount));
    }
    return result;
}

void ink_polygon(Path *path, const Points *points, bool closed) {
    for (size_t i = 0; i < points->count; i++)
        (i ? path_line : path_move)(path, points->items[i].x, points->items[i].y);
    if (closed && points->count)
        path_close(path);
}

/* Past the ends, a closed run wraps round and an open one stands still. */
static Point point_at(const Points *points, int64_t index, bool closed) {
    int64_t count = (int64_t)points->count;
    if (closed)
        return points->items[(index + count) % count];
    return points->items[index < 0 ? 0 : index >= count ? count - 1 : index];
}

/* A Catmull-Rom spline. */
void ink_curve(Path *path, const Points *points, bool closed) {
    if (!points->count)
        return;
    path_move(path, points->items[0].x, points->items[0].y);
    for (int64_t i = 0; i < (int64_t)points->count - !closed; i++) {
        Point a = point_at(points, i - 1, closed), b = point_at(points, i, closed);
        Point c = point_at(points, i + 1, closed), d = point_at(points, i + 2, closed);
        path_curve(path, b.x + (c.x - a.x) / 6, b.y + (c.y - a.y) / 6, c.x - (d.x - b.x) / 6,
                   c.y - (d.y - b.y) / 6, c.x, c.y);
    }
    if (closed)
        path_close(path);
}

void ink_stroke(Path *path, Rng *rng, Point from, Point to) {
    path_move(path, from.x, from.y);
    if (!rng) {
        path_line(path, to.x, to.y);
        return;
    }
    double bow = fmin(point_distance(from, to) / 20, 0.9);
    Point first = nudged(rng, point_between(from, to, 0.33), bow);
    Point second = nudged(rng, point_between(from, to, 0.67), bow);
    path_curve(path, first.x, first.y, second.x, second.y, to.x, to.y);
}

/* Some viewers drop a line of no length, so a dot has a little. */
void ink_dot(Path *path, Point at) {
    path_move(path, at.x, at.y);
    path_line(path, at.x + 0.1, at.y);
}

void ink_draw_polygon(Canvas *canvas, const Points *corners, Paint paint) {
    Path path = {.arena = canvas->arena};
    ink_polygon(&path, corners, true);
    canvas_path(canvas, &path, paint);
}

void ink_draw_rounded(Canvas *canvas, Rect box, double radius, Paint paint) {
    Path path = {.arena = canvas->arena};
    path_rounded_rect(&path, box, radius);
    canvas_path(canvas, &path, paint);
}

static int compare_reals(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Turns the polygon so that the strokes lie level, scans it, and turns each stroke back. */
void ink_hatch(Path *path, Rng *rng, const Points *polygon, double degrees, double gap) {
    Matrix level = matrix_rotate(-degrees), back = matrix_rotate(degrees);
    Points turned = points_transformed(path->arena, polygon, level);
    Rect bounds = points_bounds(&turned);
    double *edges = NEW_ARRAY(path->arena, double, turned.count + 1);
    for (int line = 0; (line + 0.5) * gap < bounds.height; line++) {
        double y = bounds.y + (line + 0.5 + rng_real(rng, -0.12, 0.12)) * gap;
        size_t count = 0;
        for (size_t i = 0, before = turned.count - 1; i < turned.count; before = i++)
            count += segment_crosses_level(turned.items[before], turned.items[i], y, &edges[count]);
        qsort(edges, count, sizeof *edges, compare_reals);
        for (size_t i = 0; i + 1 < count; i += 2) {
            double slack = fmin(gap / 2, (edges[i + 1] - edges[i]) / 4);
            Point from = {edges[i] + rng_real(rng, 0, slack), y};
            Point to = {edges[i + 1] - rng_real(rng, 0, slack), y};
            ink_stroke(path, NULL, matrix_apply(back, from), matrix_apply(back, to));
        }
    }
}

void ink_hatch_patch(Path *path, Rng *rng, Point centre, double size, double radians, int count) {
    Point along = {cos(radians), sin(radians)};
    for (int i = 0; i < count; i++) {
        double offset = ((i + 0.5) / count - 0.5) * size;
        Point middle = {centre.x - along.y * offset, centre.y + along.x * offset};
        double before = size * rng_real(rng, 0.36, 0.56);
        double after = size * rng_real(rng, 0.36, 0.56);
        path_move(path, middle.x - along.x * before, middle.y - along.y * before);
        path_line(path, middle.x + along.x * after, middle.y + along.y * after);
    }
}

/* The finaliser of SplitMix64, over a lattice point. */
static double lattice(uint64_t salt, double x, double y) {
    uint64_t z = salt + (uint64_t)(int64_t)x * 0x9E3779B97F4A7C15U +
                 (uint64_t)(int64_t)y * 0xD1B54A32D192ED03U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return (double)(z >> 40) / (1 << 24);
}

static double eased(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

double ink_noise(uint64_t salt, double x, double y) {
    double left = floor(x), top = floor(y);
    double upper = eased(lattice(salt, left, top), lattice(salt, left + 1, top), x - left);
    double lower = eased(lattice(salt, left, top + 1), lattice(salt, left + 1, top + 1), x - left);
    return eased(upper, lower, y - top);
}

void ink_stipple(Path *path, Rng *rng, Rect area, double gap) {
    for (int row = 0; (row + 1) * gap <= area.height; row++)
        for (int column = 0; (column + 1) * gap <= area.width; column++) {
            Point cell = {area.x + (column + 0.5) * gap, area.y + (row + 0.5) * gap};
            ink_dot(path, nudged(rng, cell, gap * 0.45));
        }
}
