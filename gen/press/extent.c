#include "press/extent.h"

#include "text/font.h"

#include <math.h>

typedef struct {
    double left, top, right, bottom;
} Extent;

#define NOTHING ((Extent){INFINITY, INFINITY, -INFINITY, -INFINITY})

static void add_point(Extent *extent, double x, double y) {
    *extent = (Extent){fmin(extent->left, x), fmin(extent->top, y), fmax(extent->right, x),
                       fmax(extent->bottom, y)};
}

static Rect as_rect(Extent extent) {
    if (extent.left > extent.right)
        return (Rect){0};
    return (Rect){extent.left, extent.top, extent.right - extent.left, extent.bottom - extent.top};
}

/* Fonts have a point at each extreme of a curve, so control points can be left out. */
static void add_outline_step(void *extent, OutlineStep step) {
    if (step.verb != OUTLINE_CLOSE)
        add_point(extent, step.x, step.y);
}

static const Extent *glyph_extent(Arena *arena, Hash *cache, const Font *font, unsigned glyph) {
    uintptr_t key[] = {(uintptr_t)font, glyph};
    Extent *extent = hash_get_n(cache, key, sizeof key);
    if (!extent) {
        extent = arena_copy(arena, &NOTHING, sizeof *extent);
        font_outline(font, glyph, add_outline_step, extent);
        hash_put_n(arena, cache, key, sizeof key, extent);
    }
    return extent;
}

Rect extent_of_text(Arena *arena, Hash *cache, const DrawOp *op) {
    const GlyphRun *run = &op->text.run;
    Extent extent = NOTHING;
    double pen = op->text.origin.x, size = run->size;
    for (const Glyph *glyph = run->glyphs; glyph < run->glyphs + run->count; glyph++) {
        const Extent *ink = glyph_extent(arena, cache, run->font, glyph->id);
        double x = pen + glyph->dx * size, y = op->text.origin.y + glyph->dy * size;
        if (ink->left <= ink->right) {
            add_point(&extent, x + ink->left * size, y + ink->top * size);
            add_point(&extent, x + ink->right * size, y + ink->bottom * size);
        }
        pen += glyph->advance * size;
    }
    return as_rect(extent);
}

static Rect extent_of_path(const DrawOp *op) {
    Extent extent = NOTHING;
    double half = op->path.paint.stroke.visible ? op->path.paint.width / 2 : 0;
    for (const PathStep *step = op->path.steps; step < op->path.steps + op->path.count; step++) {
        if (step->verb == PATH_CURVE) {
            add_point(&extent, step->x1, step->y1);
            add_point(&extent, step->x2, step->y2);
        }
        if (step->verb != PATH_CLOSE)
            add_point(&extent, step->x, step->y);
    }
    return as_rect(
        (Extent){extent.left - half, extent.top - half, extent.right + half, extent.bottom + half});
}

Rect extent_of_op(Arena *arena, Hash *cache, const DrawOp *op) {
    return op->kind == DRAW_PATH     ? extent_of_path(op)
           : op->kind == DRAW_GLYPHS ? extent_of_text(arena, cache, op)
           : op->kind == DRAW_IMAGE  ? op->image.box
                                     : (Rect){0};
}

typedef struct {
    Arena *arena;
    Hash cache;
    Extent extent;
} Survey;

static void add_op(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)element;
    Survey *survey = context;
    Rect box = extent_of_op(survey->arena, &survey->cache, op);
    if (box.width > 0 || box.height > 0) {
        box = matrix_bounds(matrix, box);
        add_point(&survey->extent, box.x, box.y);
        add_point(&survey->extent, box.x + box.width, box.y + box.height);
    }
}

Rect extent_of_canvas(Arena *arena, const Canvas *canvas) {
    Survey survey = {.arena = arena, .extent = NOTHING};
    canvas_walk(canvas, add_op, &survey);
    return as_rect(survey.extent);
}
