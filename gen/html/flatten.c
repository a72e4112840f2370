#include "html/flatten.h"

#include "html/svg_text.h"

typedef struct {
    Canvas *canvas;
    /* Marks of one paint that are yet to be drawn, and where each is. */
    Path path;
    Paint paint;
    VEC(Rect) boxes;
} Flattener;

static void flush(Flattener *flat) {
    if (flat->path.steps.count)
        canvas_path(flat->canvas, &flat->path, flat->paint);
    flat->path = (Path){.arena = flat->canvas->arena};
    flat->boxes.count = 0;
}

/* Marks that overlap would, as one path, cut holes in each other or show each other's edges. */
static bool can_join(const Flattener *flat, Rect box, Paint paint) {
    for (size_t i = 0; i < flat->boxes.count; i++)
        if (rects_overlap(flat->boxes.items[i], box))
            return false;
    Arena *arena = flat->canvas->arena;
    return str_eq(svg_text_paint(arena, paint), svg_text_paint(arena, flat->paint));
}

static void add_mark(Flattener *flat, const Path *mark, Matrix matrix, Paint paint) {
    paint.width *= (float)matrix_magnification(matrix);
    Rect box = matrix_bounds(matrix, path_bounds(mark->steps.items, mark->steps.count));
    if (!can_join(flat, box, paint))
        flush(flat);
    flat->paint = paint;
    path_add(&flat->path, mark, matrix);
    VEC_PUSH(flat->canvas->arena, &flat->boxes, box);
}

static void add_glyphs(Flattener *flat, const DrawOp *op, Matrix matrix) {
    const GlyphRun *run = &op->text.run;
    double size = run->size, x = 0;
    Path word = {.arena = flat->canvas->arena};
    for (size_t i = 0; i < run->count; x += run->glyphs[i++].advance) {
        const Glyph *glyph = &run->glyphs[i];
        Path outline = svg_text_outline(word.arena, run->font, glyph->id);
        path_add(&word, &outline,
                 (Matrix){size / SVG_TEXT_EM, 0, 0, size / SVG_TEXT_EM,
                          op->text.origin.x + size * (x + glyph->dx),
                          op->text.origin.y + size * glyph->dy});
    }
    if (word.steps.count)
        add_mark(flat, &word, matrix, FILL(op->text.colour));
}

static void add_canvas(Flattener *flat, const Canvas *canvas, Matrix matrix) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        if (op->kind == DRAW_PATH) {
            Path mark = {.steps = {.items = (PathStep *)op->path.steps, .count = op->path.count}};
            add_mark(flat, &mark, matrix, op->path.paint);
        } else if (op->kind == DRAW_GLYPHS) {
            add_glyphs(flat, op, matrix);
        } else if (op->kind == DRAW_GROUP && op->group.clip) {
            flush(flat);
            canvas_group(flat->canvas, op->group.canvas, matrix_then(op->group.matrix, matrix),
                         op->group.clip);
        } else if (op->kind == DRAW_GROUP) {
            add_canvas(flat, op->group.canvas, matrix_then(op->group.matrix, matrix));
        }
    }
}

const Canvas *flatten(Arena *arena, const Canvas *canvas) {
    Flattener flat = {canvas_new(arena), .path.arena = arena};
    add_canvas(&flat, canvas, matrix_translate(0, 0));
    flush(&flat);
    return flat.canvas;
}

static void add_to_key(Buf *key, const void *bytes, size_t size) {
    buf_add_n(key, (const char *)&size, sizeof size);
    buf_add_n(key, size ? bytes : "", size);
}

static void describe_paint(Buf *key, Paint paint) {
    Colour colours[] = {paint.fill, paint.stroke};
    float pen[] = {paint.width, paint.even_odd, !paint.nib};
    Nib nib = paint_nib(&paint, 1);
    add_to_key(key, colours, sizeof colours);
    add_to_key(key, pen, sizeof pen);
    add_to_key(key, &nib, sizeof nib);
}

static void describe_text(Buf *key, const DrawOp *op) {
    const GlyphRun *run = &op->text.run;
    double setting[] = {run->size, op->text.origin.x, op->text.origin.y};
    add_to_key(key, &run->font, sizeof(Font *));
    add_to_key(key, setting, sizeof setting);
    add_to_key(key, &op->text.colour, sizeof op->text.colour);
    for (const Glyph *glyph = run->glyphs; glyph < run->glyphs + run->count; glyph++) {
        double placing[] = {glyph->id, glyph->advance, glyph->dx, glyph->dy};
        add_to_key(key, placing, sizeof placing);
    }
}

static void describe(Buf *key, const Canvas *canvas) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        add_to_key(key, &op->kind, sizeof op->kind);
        if (op->kind == DRAW_PATH) {
            add_to_key(key, op->path.steps, op->path.count * sizeof *op->path.steps);
            describe_paint(key, op->path.paint);
        } else if (op->kind == DRAW_GLYPHS) {
            describe_text(key, op);
        } else if (op->kind == DRAW_GROUP) {
            const Path *clip = op->group.clip;
            add_to_key(key, &op->group.matrix, sizeof op->group.matrix);
            if (clip)
                add_to_key(key, clip->steps.items, clip->steps.count * sizeof *clip->steps.items);
            describe(key, op->group.canvas);
        }
    }
    add_to_key(key, NULL, 0);
}

Bytes flatten_key(Arena *arena, const Canvas *canvas) {
    Buf key = {.arena = arena};
    describe(&key, canvas);
    return (Bytes){key.text, key.length};
}
