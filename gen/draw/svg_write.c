/* svg_write.c - line art as a file again, to be read back to the same drawing. */
#include "draw/svg.h"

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

static void add_paint(Buf *out, const Paint *paint) {
    add_colour(out, "fill", paint->fill);
    if (paint->even_odd)
        buf_add(out, " fill-rule=\"evenodd\"");
    if (!paint->stroke.visible)
        return;
    add_colour(out, "stroke", paint->stroke);
    if (paint->round)
        buf_add(out, " stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    add_number(out, " stroke-width=\"", paint->width);
    if (paint->dash > 0 || paint->gap > 0) {
        add_number(out, "\" stroke-dasharray=\"", paint->dash);
        add_number(out, " ", paint->gap);
    }
    buf_add(out, "\"");
}

static void add_path(void *out, const DrawOp *op, Matrix m, const Element *element) {
    (void)element;
    buf_add(out, "<path");
    add_paint(out, &op->path.paint);
    if (m.a != 1 || m.b != 0 || m.c != 0 || m.d != 1 || m.e != 0 || m.f != 0)
        buf_format(out, " transform=\"matrix(%.17g %.17g %.17g %.17g %.17g %.17g)\"", m.a, m.b, m.c,
                   m.d, m.e, m.f);
    buf_add(out, " d=\"");
    for (size_t i = 0; i < op->path.count; i++)
        add_step(out, &op->path.steps[i]);
    buf_add(out, "\"/>\n");
}

Bytes svg_write(Arena *arena, const SvgArt *art) {
    Buf out = {.arena = arena};
    const DrawOp *first = art->canvas->first;
    bool is_cropped = first && first->kind == DRAW_GROUP && first->group.clip;
    buf_format(&out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %.17g %.17g\" "
               "width=\"%.17g\" height=\"%.17g\"%s>\n",
               art->width, art->height, art->width, art->height,
               is_cropped ? "" : " overflow=\"visible\"");
    canvas_walk(art->canvas, add_path, &out);
    buf_add(&out, "</svg>\n");
    return (Bytes){out.text, out.length};
}
