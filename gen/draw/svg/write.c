/* write.c - a drawing as a file again, to be read back to the same drawing. */
#include "draw/svg/svg.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

/* With the fewest digits that give the same float back. */
static void add_number(Buf *out, const char *lead, float number) {
    char text[32];
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if ((float)strtod(text, NULL) == number)
            break;
    }
    buf_add(out, lead);
    buf_add(out, text);
}

static void add_step(Buf *out, const PathStep *step) {
    if (step->verb == PATH_CLOSE) {
        buf_add(out, "Z");
        return;
    }
    if (step->verb == PATH_CURVE) {
        add_number(out, "C", step->x1);
        add_number(out, " ", step->y1);
        add_number(out, " ", step->x2);
        add_number(out, " ", step->y2);
    }
    add_number(out, step->verb == PATH_MOVE ? "M" : step->verb == PATH_LINE ? "L" : " ", step->x);
    add_number(out, " ", step->y);
}

static void add_colour(Buf *out, const char *name, Colour colour) {
    if (colour.visible)
        buf_format(out, " %s=\"#%02x%02x%02x\"", name, colour.red, colour.green, colour.blue);
    else
        buf_format(out, " %s=\"none\"", name);
}

static void add_nib(Buf *out, Nib nib) {
    buf_format(out, " stroke-linecap=\"%s\" stroke-linejoin=\"%s\"", CAP_NAMES[nib.cap],
               JOIN_NAMES[nib.join]);
    add_number(out, " stroke-miterlimit=\"", nib.mitre_limit);
    for (int i = 0; i < nib.dash_count; i++)
        add_number(out, i ? " " : "\" stroke-dasharray=\"", nib.dashes[i]);
    if (nib.dash_offset > 0)
        add_number(out, "\" stroke-dashoffset=\"", nib.dash_offset);
    buf_add(out, "\"");
}

static void add_paint(Buf *out, const Paint *paint) {
    add_colour(out, "fill", paint->fill);
    if (paint->even_odd)
        buf_add(out, " fill-rule=\"evenodd\"");
    if (!paint->stroke.visible)
        return;
    add_colour(out, "stroke", paint->stroke);
    add_number(out, " stroke-width=\"", paint->width);
    buf_add(out, "\"");
    add_nib(out, paint_nib(paint, 1));
}

static void end_path(Buf *out, const PathStep *steps, size_t count) {
    buf_add(out, " d=\"");
    for (size_t i = 0; i < count; i++)
        add_step(out, &steps[i]);
    buf_add(out, "\"/>\n");
}

/* A group has a clip or a matrix, and never both. */
static void open_group(Buf *out, const DrawOp *op, size_t *clips) {
    const Path *clip = op->group.clip;
    Matrix m = op->group.matrix;
    if (!clip) {
        buf_format(out, "<g transform=\"matrix(%.17g %.17g %.17g %.17g %.17g %.17g)\">\n", m.a, m.b,
                   m.c, m.d, m.e, m.f);
        return;
    }
    buf_format(out, "<clipPath id=\"c%zu\"><path%s", ++*clips,
               clip->even_odd ? " clip-rule=\"evenodd\"" : "");
    end_path(out, clip->steps.items, clip->steps.count);
    buf_format(out, "</clipPath><g clip-path=\"url(#c%zu)\">\n", *clips);
}

static void add_canvas(Buf *out, const Canvas *canvas, size_t *clips) {
    for (const DrawOp *op = canvas->first; op; op = op->next)
        if (op->kind == DRAW_GROUP) {
            open_group(out, op, clips);
            add_canvas(out, op->group.canvas, clips);
            buf_add(out, "</g>\n");
        } else {
            buf_add(out, "<path");
            add_paint(out, &op->path.paint);
            end_path(out, op->path.steps, op->path.count);
        }
}

Bytes svg_write(Arena *arena, const SvgArt *art) {
    Buf out = {.arena = arena};
    bool is_cropped = !art->canvas->art_bytes;
    buf_format(&out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %.17g %.17g\" "
               "width=\"%.17g\" height=\"%.17g\"%s>\n",
               art->width, art->height, art->width, art->height,
               is_cropped ? "" : " overflow=\"visible\"");
    add_canvas(&out, is_cropped ? art->canvas->first->group.canvas : art->canvas, &(size_t){0});
    buf_add(&out, "</svg>\n");
    return (Bytes){out.text, out.length};
}
