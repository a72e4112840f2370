#include "figure/pen/points.h"

#include <math.h>

double point_distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

Point point_between(Point from, Point to, double share) {
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

Point point_polar(Point centre, double radius, double radians) {
    return (Point){centre.x + radius * cos(radians), centre.y + radius * sin(radians)};
}

static inline double squared_distance_to_segment(Point point, Point from, Point to) {
    double dx = to.x - from.x, dy = to.y - from.y, square = dx * dx + dy * dy;
    double x = point.x - from.x, y = point.y - from.y, along = x * dx + y * dy;
    if (along <= 0)
        return x * x + y * y;
    if (along >= square)
        return (x - dx) * (x - dx) + (y - dy) * (y - dy);
    return (x * dy - y * dx) * (x * dy - y * dx) / square;
}

double point_distance_to_segment(Point point, Point from, Point to) {
    return sqrt(squared_distance_to_segment(point, from, to));
}

bool segments_cross(Point a, Point b, Point c, Point d, Point *at) {
    double turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
    if (turn == 0)
        return false;
    double first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
    double second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / turn;
    *at = point_between(a, b, first);
    return first >= 0 && first < 1 && second >= 0 && second < 1;
}

double points_distance(const Points *polygon, Point point) {
    double least = INFINITY;
    for (size_t i = 0, before = polygon->count - 1; i < polygon->count; before = i++) {
        double square =
            squared_distance_to_segment(point, polygon->items[before], polygon->items[i]);
        least = MIN(square, least);
    }
    return sqrt(least);
}

bool points_pass_within(const Points *polygon, Point point, double reach) {
    for (size_t i = 0, before = polygon->count - 1; i < polygon->count; before = i++)
        if (squared_distance_to_segment(point, polygon->items[before], polygon->items[i]) <=
            reach * reach)
            return true;
    return false;
}

bool points_contain(const Points *polygon, Point point) {
    bool inside = false;
    for (size_t i = 0, before = polygon->count - 1; i < polygon->count; before = i++) {
        double x;
        if (segment_crosses_level(polygon->items[before], polygon->items[i], point.y, &x) &&
            x > point.x)
            inside = !inside;
    }
    return inside;
}

Rect points_bounds(const Points *points) {
    if (!points->count)
        return (Rect){0};
    Point low = points->items[0], high = low;
    for (size_t i = 1; i < points->count; i++) {
        low = (Point){fmin(low.x, points->items[i].x), fmin(low.y, points->items[i].y)};
        high = (Point){fmax(high.x, points->items[i].x), fmax(high.y, points->items[i].y)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

Points points_transformed(Arena *arena, const Points *points, Matrix matrix) {
    Points moved = {0};
    for (size_t i = 0; i < points->count; i++)
        VEC_PUSH(arena, &moved, matrix_apply(matrix, points->items[i]));
    return moved;
}

Rect rect_around(Point centre, double reach) {
    return (Rect){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}
