/* points.h - plane geometry for figures: distances, polygons and boxes. */
#ifndef FIGURE_PEN_POINTS_H
#define FIGURE_PEN_POINTS_H

#include "draw/path.h"

#include <stdbool.h>

typedef VEC(Point) Points;

/* Borrows a whole array. */
#define POINTS_OF(array) (&(Points){array, COUNT_OF(array), COUNT_OF(array)})

double point_distance(Point a, Point b);
Point point_between(Point from, Point to, double share);
Point point_polar(Point centre, double radius, double radians);
double point_distance_to_segment(Point point, Point from, Point to);
/* Whether the segment from a to b crosses that from c to d, and where. */
bool segments_cross(Point a, Point b, Point c, Point d, Point *at);
/* To the nearest edge of a closed shape. */
double points_distance(const Points *polygon, Point point);
bool points_pass_within(const Points *polygon, Point point, double reach);
bool points_contain(const Points *polygon, Point point);
Rect points_bounds(const Points *points);
Points points_transformed(Arena *arena, const Points *points, Matrix matrix);
/* The square that reaches that far to each side. */
Rect rect_around(Point centre, double reach);

static inline Point point_ahead(Point from, Point heading, double distance) {
    return (Point){from.x + heading.x * distance, from.y + heading.y * distance};
}

/* Where the segment crosses the level `y`, if it does. */
static inline bool segment_crosses_level(Point from, Point to, double y, double *x) {
    if ((from.y > y) == (to.y > y))
        return false;
    *x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
    return true;
}

#endif
