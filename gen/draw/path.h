/* path.h - points, matrices and outlines. */
#ifndef DRAW_PATH_H
#define DRAW_PATH_H

#include "base/vec.h"

#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, width, height;
} Rect;

static inline Rect rect_grown(Rect rect, double margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static inline bool rects_overlap(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

Point rect_middle(Rect rect);
/* Its width or height is negative if they do not meet. */
Rect rects_intersection(Rect a, Rect b);
Rect rects_union(Rect a, Rect b);

/* As in PDF and SVG: x' = a x + c y + e, y' = b x + d y + f. */
typedef struct {
    double a, b, c, d, e, f;
} Matrix;

Matrix matrix_translate(double x, double y);
Matrix matrix_scale(double x, double y);
/* Clockwise on the page. */
Matrix matrix_rotate(double degrees);
Matrix matrix_then(Matrix first, Matrix second);
Matrix matrix_inverse(Matrix m);
Point matrix_apply(Matrix matrix, Point point);
/* How many times longer it makes a line, on average over directions. */
double matrix_magnification(Matrix matrix);
/* Whether it stretches or skews, so that a round pen is round no longer. */
bool matrix_distorts(Matrix m);
/* The upright rectangle that holds `rect` after the matrix. */
Rect matrix_bounds(Matrix matrix, Rect rect);

typedef enum {
    PATH_MOVE,
    PATH_LINE,
    PATH_CURVE,
    PATH_CLOSE
} PathVerb;

typedef struct {
    PathVerb verb;
    float x, y;           /* where the step ends */
    float x1, y1, x2, y2; /* a curve's control points */
} PathStep;

/* Start with `Path path = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    VEC(PathStep) steps;
    bool even_odd; /* as a clip; a fill goes by its Paint */
} Path;

void path_move(Path *path, double x, double y);
void path_line(Path *path, double x, double y);
void path_curve(Path *path, double x1, double y1, double x2, double y2, double x, double y);
void path_close(Path *path);

/* Each adds a closed shape, wound clockwise. */
void path_rect(Path *path, Rect rect);
void path_rounded_rect(Path *path, Rect rect, double radius);
void path_ellipse(Path *path, Point centre, double radius_x, double radius_y);

/* The upright rectangle that just holds the outline. */
Rect path_bounds(const PathStep *steps, size_t count);
/* The part of `window` within the bounds of a clip that is taken through the matrix; for NULL, all.
 */
Rect path_clipped(const Path *clip, Matrix matrix, Rect window);
/* Adds the steps of `from`, taken through the matrix. */
void path_add(Path *path, const Path *from, Matrix matrix);

#endif
