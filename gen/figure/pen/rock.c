#include "figure/pen/rock.h"

#include <math.h>

#define PATCH 5.6
#define FARTHEST 18.0 /* no wall matters to a patch beyond this */

static Point patch_centre(const Rock *rock, int column, int row) {
    return (Point){rock->area.x + (column + 0.5 + 0.5 * (row % 2)) * PATCH,
                   rock->area.y + (row + 0.5) * PATCH};
}

Rock rock_new(Figure *figure, Rect area) {
    Rock rock = {figure, area, (int)fmax(0, area.width / PATCH - 0.5),
                 (int)fmax(0, area.height / PATCH), NULL};
    size_t count = (size_t)rock.columns * (size_t)rock.rows;
    rock.clearance = NEW_ARRAY(figure->arena, float, count);
    for (size_t i = 0; i < count; i++)
        rock.clearance[i] = FARTHEST;
    return rock;
}

typedef struct {
    int left, top, right, bottom; /* the last two are one past the end */
} Patches;

static Patches patches_under(const Rock *rock, Rect box) {
    double x = (box.x - rock->area.x) / PATCH, y = (box.y - rock->area.y) / PATCH;
    return (Patches){(int)fmax(0, x - 1), (int)fmax(0, y),
                     (int)fmin(rock->columns, x + box.width / PATCH + 1),
                     (int)fmin(rock->rows, y + box.height / PATCH + 1)};
}

static void mark_wall(Rock *rock, Point from, Point to, double radius) {
    Point ends[] = {from, to};
    Rect box = points_bounds(POINTS_OF(ends));
    Patches near = patches_under(rock, rect_grown(box, radius + FARTHEST));
    for (int row = near.top; row < near.bottom; row++)
        for (int column = near.left; column < near.right; column++) {
            float *clearance = &rock->clearance[row * rock->columns + column];
            double distance = point_distance_to_segment(patch_centre(rock, column, row), from, to);
            if (distance - radius < *clearance)
                *clearance = distance - radius;
        }
}

void rock_bore(Rock *rock, const Points *line, double width) {
    for (size_t i = 1; i < line->count; i++)
        mark_wall(rock, line->items[i - 1], line->items[i], width / 2);
}

void rock_hollow(Rock *rock, const Points *outline) {
    for (size_t i = 0; i < outline->count; i++)
        mark_wall(rock, outline->items[i], outline->items[(i + 1) % outline->count], 0);
    Patches near = patches_under(rock, points_bounds(outline));
    for (int row = near.top; row < near.bottom; row++)
        for (int column = near.left; column < near.right; column++) {
            float *clearance = &rock->clearance[row * rock->columns + column];
            if (points_contain(outline, patch_centre(rock, column, row)))
                *clearance = -fabsf(*clearance);
        }
}

double rock_clearance(const Rock *rock, Point at) {
    int column = (int)((at.x - rock->area.x) / PATCH), row = (int)((at.y - rock->area.y) / PATCH);
    if (column < 0 || column >= rock->columns || row < 0 || row >= rock->rows)
        return 0;
    return rock->clearance[row * rock->columns + column];
}

void rock_draw(const Rock *rock, Canvas *canvas, double reach) {
    Rng *rng = &rock->figure->rng;
    uint64_t salt = rng_next(rng);
    Path strokes = {.arena = canvas->arena}, grit = strokes;
    for (int row = 0; row < rock->rows; row++)
        for (int column = 0; column < rock->columns; column++) {
            double clearance = rock->clearance[row * rock->columns + column];
            Point at = patch_centre(rock, column, row);
            double edge = reach * (0.55 + 0.9 * ink_noise(salt, at.x / 19, at.y / 19));
            if (clearance < -PATCH / 2 || clearance >= fmin(edge + PATCH, FARTHEST))
                continue;
            /* Three slants, so that no patch lies like any of its six neighbours. */
            double slant = (column + 2 * (row % 2)) % 3 * M_PI / 3 + rng_real(rng, 0, 0.6);
            if (clearance < edge)
                ink_hatch_patch(&strokes, rng, at, PATCH, slant, 3);
            else
                ink_dot(&grit, point_polar(at, PATCH / 3, 4 * slant));
        }
    canvas_path(canvas, &strokes, PEN(0.42));
    canvas_path(canvas, &grit, PEN(0.75));
}
