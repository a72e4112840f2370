#include "draw/slice.h"

static bool is_beside(const DrawOp *text, Matrix matrix, Rect box) {
    Rect line = matrix_bounds(
        matrix, (Rect){text->text.origin.x, text->text.origin.y, text->text.run.width, 0});
    return line.x + line.width <= box.x || line.x >= box.x + box.width;
}

static const Canvas *without_far_text(Arena *arena, const Canvas *canvas, Matrix matrix, Rect box) {
    if (canvas->art_bytes) /* an SVG has no text */
        return canvas;
    Canvas *copy = canvas_new(arena);
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        if (op->kind == DRAW_GLYPHS && is_beside(op, matrix, box))
            continue;
        DrawOp *kept = canvas_copy(copy, op);
        if (op->kind == DRAW_GROUP)
            kept->group.canvas = without_far_text(arena, op->group.canvas,
                                                  matrix_then(op->group.matrix, matrix), box);
    }
    return copy;
}

DrawOp *canvas_slice(Canvas *canvas, const Canvas *inner, Rect box) {
    return canvas_crop(canvas, without_far_text(canvas->arena, inner, matrix_translate(0, 0), box),
                       box);
}
