/* Rock is a honeycomb of uneven patches, each hatched at its own angle. Neighbours share corners,
 * so strokes meet without crossing. */
#include "figure/plan/plan.h"

#include <math.h>

#define STROKES_A_PATCH 4.0

typedef struct {
    bool is_known;
    Point at;
} Corner;

typedef struct {
    const Plan *plan;
    double pitch; /* between the middles of patches in a row */
    int left, top, columns, rows;
    bool *hatched;
    Corner *corners; /* two lines of them to a row, with a margin all round */
} Honeycomb;

#define ROW_SHARE 0.866 /* of the pitch: the height of an equilateral triangle */

static Point patch_middle(const Honeycomb *comb, int column, int row) {
    return (Point){comb->plan->origin.x + (column + (row & 1) * 0.5) * comb->pitch,
                   comb->plan->origin.y + row * ROW_SHARE * comb->pitch};
}

/* Marks the patches within `reach` of the outline or, to clear, those that it hides. */
static void mark_patches(Honeycomb *comb, const Points *outline, double reach, bool clear) {
    Rect near = rect_grown(points_bounds(outline), reach + comb->pitch);
    double x = (near.x - comb->plan->origin.x) / comb->pitch - comb->left,
           y = (near.y - comb->plan->origin.y) / (comb->pitch * ROW_SHARE) - comb->top;
    int last_row = (int)fmin(comb->rows - 1, y + near.height / (comb->pitch * ROW_SHARE));
    int last_column = (int)fmin(comb->columns - 1, x + near.width / comb->pitch);
    for (int row = (int)fmax(0, y); row <= last_row; row++)
        for (int column = (int)fmax(0, x); column <= last_column; column++) {
            bool *hatched = &comb->hatched[row * comb->columns + column];
            Point at = patch_middle(comb, comb->left + column, comb->top + row);
            if (*hatched == clear && points_contain(outline, at) == clear &&
                points_pass_within(outline, at, reach) != clear)
                *hatched = !clear;
        }
}

/* A corner is named by its place in half pitches and thirds of a row, which its three patches agree
 * on. */
static Point patch_corner(const Honeycomb *comb, int column, int row, int corner) {
    static const int OFFSETS[6][2] = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}};
    int across = 2 * column + (row & 1) + OFFSETS[corner][0], down = 3 * row + OFFSETS[corner][1];
    int line = 2 * (down - 3 * comb->top + 3) / 3, place = (across - 2 * comb->left + 2) / 2;
    Corner *kept = &comb->corners[line * (comb->columns + 2) + place];
    if (kept->is_known)
        return kept->at;
    Point name = {across, down};
    Rng rng = plan_stream(comb->plan, "corner", name);
    double x = name.x / 2 + rng_real(&rng, -0.17, 0.17);
    double y = name.y / 3 * ROW_SHARE + rng_real(&rng, -0.17, 0.17);
    *kept = (Corner){
        true, {comb->plan->origin.x + x * comb->pitch, comb->plan->origin.y + y * comb->pitch}};
    return kept->at;
}

static void hatch_patch(const Honeycomb *comb, Path *strokes, int column, int row) {
    Point corners[6], middle = patch_middle(comb, column, row);
    for (int i = 0; i < 6; i++)
        corners[i] = patch_corner(comb, column, row, i);
    /* Three families of angle, of which no two neighbours share one. */
    Rng rng = plan_stream(comb->plan, "patch", (Point){column, row});
    double angle = (column - (row & 1)) * M_PI / 3 + 0.3 + rng_real(&rng, -0.33, 0.33);
    Point normal = {cos(angle), sin(angle)};
    for (int stroke = 0; stroke < STROKES_A_PATCH; stroke++) {
        double offset = (stroke + 0.5 - STROKES_A_PATCH / 2) * comb->pitch / STROKES_A_PATCH +
                        middle.x * normal.x + middle.y * normal.y;
        Point ends[6];
        int found = 0;
        for (int i = 0; i < 6; i++) {
            Point a = corners[i], b = corners[(i + 1) % 6];
            double from = a.x * normal.x + a.y * normal.y - offset,
                   to = b.x * normal.x + b.y * normal.y - offset;
            if ((from < 0) != (to < 0))
                ends[found++] = point_between(a, b, from / (from - to));
        }
        /* Tenths of a point are finer than a pen, and shorter in a file. */
        if (found == 2) {
            path_move(strokes, round(ends[0].x * 10) / 10, round(ends[0].y * 10) / 10);
            path_line(strokes, round(ends[1].x * 10) / 10, round(ends[1].y * 10) / 10);
        }
    }
}

static bool is_in_clearing(const Plan *plan, Point at, double radius) {
    for (size_t i = 0; i < plan->clearings.count; i++)
        if (rects_overlap(plan->clearings.items[i], rect_around(at, radius)))
            return true;
    return false;
}

void plan_paint_rock(const Plan *plan, Rect area, double reach) {
    Honeycomb comb = {.plan = plan, .pitch = fmax(6, plan->square * 0.8)};
    comb.left = (int)floor((area.x - plan->origin.x) / comb.pitch) - 1;
    comb.top = (int)floor((area.y - plan->origin.y) / (comb.pitch * ROW_SHARE)) - 1;
    comb.columns = (int)(area.width / comb.pitch) + 3;
    comb.rows = (int)(area.height / (comb.pitch * ROW_SHARE)) + 4;
    size_t count = (size_t)comb.columns * (size_t)comb.rows;
    Arena *scratch = arena_new();
    comb.hatched = NEW_ARRAY(scratch, bool, count);
    comb.corners =
        NEW_ARRAY(scratch, Corner, 2 * (size_t)(comb.columns + 2) * (size_t)(comb.rows + 2));
    for (size_t i = 0; i < plan->floors.count; i++)
        mark_patches(&comb, &plan->floors.items[i], reach * plan->square, false);
    for (size_t i = 0; i < plan->floors.count; i++)
        mark_patches(&comb, &plan->floors.items[i], comb.pitch * 0.3, true);

    Path strokes = {.arena = plan->canvas->arena};
    for (int row = comb.top; row < comb.top + comb.rows; row++)
        for (int column = comb.left; column < comb.left + comb.columns; column++)
            if (comb.hatched[(row - comb.top) * comb.columns + column - comb.left] &&
                !is_in_clearing(plan, patch_middle(&comb, column, row), comb.pitch * 0.45))
                hatch_patch(&comb, &strokes, column, row);
    arena_free(scratch);
    canvas_path(plan->canvas, &plan->floor,
                (Paint){.stroke = PLAN_TINT, .width = plan->square * 1.7, .round = true});
    canvas_path(plan->canvas, &strokes, PEN(fmax(0.4, comb.pitch * 0.068)));
}
