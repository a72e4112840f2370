#include "fuzz/fuzz.h"

#include "draw/svg/svg.h"

#include <assert.h>
#include <math.h>

#define QUICK_BYTES 50000

static void check_path(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)context;
    (void)element;
    assert(op->kind == DRAW_PATH && op->path.steps[0].verb == PATH_MOVE);
    assert(isfinite(op->path.paint.width));
    for (size_t i = 0; i < op->path.count; i++) {
        PathStep step = op->path.steps[i];
        Point end = matrix_apply(matrix, (Point){step.x, step.y});
        assert(isfinite(end.x + end.y + step.x1 + step.y1 + step.x2 + step.y2));
    }
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    const SvgArt *art =
        svg_load(arena, diag, &(Asset){"fuzz.svg", {(const uint8_t *)text, strlen(text)}});
    assert(!art == (diag->errors > 0));
    if (!art)
        return;
    canvas_walk(art->canvas, check_path, NULL);
    if (canvas_art_bytes(art->canvas) < QUICK_BYTES)
        assert(svg_load(arena, diag, &(Asset){"again.svg", svg_write(arena, art)}));
}
