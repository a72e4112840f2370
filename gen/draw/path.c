#include "draw/path.h"

#include <math.h>

/* How far along its tangents a cubic's controls lie to follow a quarter circle. */
#define KAPPA 0.5522847498

Matrix matrix_translate(double x, double y) {
    return (Matrix){1, 0, 0, 1, x, y};
}

Matrix matrix_scale(double x, double y) {
    return (Matrix){x, 0, 0, y, 0, 0};
}

Matrix matrix_rotate(double degrees) {
    double sine = sin(degrees * M_PI / 180), cosine = cos(degrees * M_PI / 180);
    return (Matrix){cosine, sine, -sine, cosine, 0, 0};
}

Matrix matrix_then(Matrix first, Matrix second) {
    Point origin = matrix_apply(second, (Point){first.e, first.f});
    return (Matrix){first.a * second.a + first.b * second.c,
                    first.a * second.b + first.b * second.d,
                    first.c * second.a + first.d * second.c,
                    first.c * second.b + first.d * second.d,
                    origin.x,
                    origin.y};
}

Point matrix_apply(Matrix matrix, Point point) {
    return (Point){matrix.a * point.x + matrix.c * point.y + matrix.e,
                   matrix.b * point.x + matrix.d * point.y + matrix.f};
}

double matrix_magnification(Matrix matrix) {
    return sqrt(fabs(matrix.a * matrix.d - matrix.b * matrix.c));
}

Matrix matrix_inverse(Matrix m) {
    double det = m.a * m.d - m.b * m.c;
    return (Matrix){m.d / det,
                    -m.b / det,
                    -m.c / det,
                    m.a / det,
                    (m.c * m.f - m.d * m.e) / det,
                    (m.b * m.e - m.a * m.f) / det};
}

bool matrix_distorts(Matrix m) {
    double scale = matrix_magnification(m);
    return m.a * m.a + m.b * m.b + m.c * m.c + m.d * m.d >= 2.001 * scale * scale;
}

Rect matrix_bounds(Matrix matrix, Rect rect) {
    Point centre = matrix_apply(matrix, rect_middle(rect));
    double width = fabs(matrix.a * rect.width) + fabs(matrix.c * rect.height);
    double height = fabs(matrix.b * rect.width) + fabs(matrix.d * rect.height);
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

Point rect_middle(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Rect rects_intersection(Rect a, Rect b) {
    double left = fmax(a.x, b.x), top = fmax(a.y, b.y);
    return (Rect){left, top, fmin(a.x + a.width, b.x + b.width) - left,
                  fmin(a.y + a.height, b.y + b.height) - top};
}

Rect rects_union(Rect a, Rect b) {
    double left = fmin(a.x, b.x), top = fmin(a.y, b.y);
    return (Rect){left, top, fmax(a.x + a.width, b.x + b.width) - left,
                  fmax(a.y + a.height, b.y + b.height) - top};
}

void path_move(Path *path, double x, double y) {
    VEC_PUSH(path->arena, &path->steps, (PathStep){.verb = PATH_MOVE, .x = x, .y = y});
}

void path_line(Path *path, double x, double y) {
    VEC_PUSH(path->arena, &path->steps, (PathStep){.verb = PATH_LINE, .x = x, .y = y});
}

void path_curve(Path *path, double x1, double y1, double x2, double y2, double x, double y) {
    VEC_PUSH(path->arena, &path->steps, (PathStep){PATH_CURVE, x, y, x1, y1, x2, y2});
}

void path_close(Path *path) {
    VEC_PUSH(path->arena, &path->steps, (PathStep){.verb = PATH_CLOSE});
}

void path_rect(Path *path, Rect rect) {
    path_move(path, rect.x, rect.y);
    path_line(path, rect.x + rect.width, rect.y);
    path_line(path, rect.x + rect.width, rect.y + rect.height);
    path_line(path, rect.x, rect.y + rect.height);
    path_close(path);
}

/* A quarter ellipse from the pen to (x, y), bulging towards the corner. */
static void round_corner(Path *path, double corner_x, double corner_y, double x, double y) {
    PathStep from = VEC_LAST(&path->steps);
    path_curve(path, from.x + KAPPA * (corner_x - from.x), from.y + KAPPA * (corner_y - from.y),
               x + KAPPA * (corner_x - x), y + KAPPA * (corner_y - y), x, y);
}

void path_rounded_rect(Path *path, Rect rect, double radius) {
    double left = rect.x, top = rect.y, right = left + rect.width, bottom = top + rect.height;
    radius = fmin(radius, fmin(rect.width, rect.height) / 2);
    path_move(path, right - radius, top);
    round_corner(path, right, top, right, top + radius);
    path_line(path, right, bottom - radius);
    round_corner(path, right, bottom, right - radius, bottom);
    path_line(path, left + radius, bottom);
    round_corner(path, left, bottom, left, bottom - radius);
    path_line(path, left, top + radius);
    round_corner(path, left, top, left + radius, top);
    path_close(path);
}

void path_ellipse(Path *path, Point centre, double radius_x, double radius_y) {
    double left = centre.x - radius_x, right = centre.x + radius_x;
    double top = centre.y - radius_y, bottom = centre.y + radius_y;
    path_move(path, centre.x, top);
    round_corner(path, right, top, right, centre.y);
    round_corner(path, right, bottom, centre.x, bottom);
    round_corner(path, left, bottom, left, centre.y);
    round_corner(path, left, top, centre.x, top);
    path_close(path);
}

typedef struct {
    double least, most;
} Extent;

static void extend(Extent *extent, double value) {
    *extent = (Extent){MIN(extent->least, value), MAX(extent->most, value)};
}

/* To where one coordinate of a cubic turns back: the roots of its derivative. */
static void extend_to_turns(Extent *extent, double p0, double p1, double p2, double p3) {
    double a = p3 - p0 + 3 * (p1 - p2), b = p0 - 2 * p1 + p2, c = p1 - p0;
    if (b * b < a * c)
        return;
    double q = -b - copysign(sqrt(b * b - a * c), b);
    double roots[] = {a != 0 ? q / a : 0, q != 0 ? c / q : 0};
    for (int i = 0; i < 2; i++) {
        double t = roots[i], s = 1 - t;
        if (t > 0 && t < 1)
            extend(extent, s * s * (s * p0 + 3 * t * p1) + t * t * (3 * s * p2 + t * p3));
    }
}

Rect path_bounds(const PathStep *steps, size_t count) {
    Extent x = {INFINITY, -INFINITY}, y = x;
    for (size_t i = 0; i < count; i++) {
        const PathStep *step = &steps[i];
        if (step->verb == PATH_CLOSE)
            continue;
        extend(&x, step->x);
        extend(&y, step->y);
        if (step->verb == PATH_CURVE && i) {
            extend_to_turns(&x, step[-1].x, step->x1, step->x2, step->x);
            extend_to_turns(&y, step[-1].y, step->y1, step->y2, step->y);
        }
    }
    return x.least <= x.most ? (Rect){x.least, y.least, x.most - x.least, y.most - y.least}
                             : (Rect){0};
}

Rect path_clipped(const Path *clip, Matrix matrix, Rect window) {
    return clip ? rects_intersection(window, matrix_bounds(matrix, path_bounds(clip->steps.items,
                                                                               clip->steps.count)))
                : window;
}

void path_add(Path *path, const Path *from, Matrix matrix) {
    VEC_RESERVE(path->arena, &path->steps, from->steps.count);
    for (size_t i = 0; i < from->steps.count; i++) {
        PathStep step = from->steps.items[i];
        Point end = matrix_apply(matrix, (Point){step.x, step.y});
        if (step.verb == PATH_CLOSE) {
            path_close(path);
        } else if (step.verb == PATH_CURVE) {
            Point first = matrix_apply(matrix, (Point){step.x1, step.y1}),
                  second = matrix_apply(matrix, (Point){step.x2, step.y2});
            path_curve(path, first.x, first.y, second.x, second.y, end.x, end.y);
        } else {
            (step.verb == PATH_MOVE ? path_move : path_line)(path, end.x, end.y);
        }
    }
}
