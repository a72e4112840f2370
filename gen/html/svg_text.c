#include "html/svg_text.h"

#include "base/colour.h"
#include "text/font.h"

#include <math.h>

#define FARTHEST 1e9 /* keeps the conversion to an integer defined */

/* To a hundredth, or finer for art drawn in small units. */
static void add_number(Buf *text, double number) {
    number = fmax(-FARTHEST, fmin(number, FARTHEST));
    int places = fabs(number) < 10 ? 3 : 2;
    buf_add_fixed(text, llround(number * (places == 3 ? 1000 : 100)), places);
}

static void add_point(Buf *text, char lead, double x, double y) {
    buf_add_char(text, lead);
    add_number(text, x);
    buf_add_char(text, ' ');
    add_number(text, y);
}

const char *svg_text_number(Arena *arena, double number) {
    Buf text = {.arena = arena};
    add_number(&text, number);
    return buf_text(&text);
}

static void add_step(Buf *text, const PathStep *step) {
    switch (step->verb) {
    case PATH_MOVE:
    case PATH_LINE:
        add_point(text, step->verb == PATH_MOVE ? 'M' : 'L', step->x, step->y);
        break;
    case PATH_CURVE:
        add_point(text, 'C', step->x1, step->y1);
        add_point(text, ' ', step->x2, step->y2);
        add_point(text, ' ', step->x, step->y);
        break;
    case PATH_CLOSE:
        buf_add_char(text, 'Z');
        break;
    }
}

const char *svg_text_path(Arena *arena, const PathStep *steps, size_t count) {
    Buf text = {.arena = arena};
    for (size_t i = 0; i < count; i++)
        add_step(&text, &steps[i]);
    return buf_text(&text);
}

static float on_grid(double ems) {
    return (float)round(ems * SVG_TEXT_EM);
}

static void add_outline_step(void *context, OutlineStep step) {
    Path *path = context;
    static const PathVerb verbs[] = {[OUTLINE_MOVE] = PATH_MOVE,
                                     [OUTLINE_LINE] = PATH_LINE,
                                     [OUTLINE_CURVE] = PATH_CURVE,
                                     [OUTLINE_CLOSE] = PATH_CLOSE};
    VEC_PUSH(path->arena, &path->steps,
             (PathStep){verbs[step.verb], on_grid(step.x), on_grid(step.y), on_grid(step.x1),
                        on_grid(step.y1), on_grid(step.x2), on_grid(step.y2)});
}

Path svg_text_outline(Arena *arena, const Font *font, unsigned glyph) {
    Path path = {.arena = arena};
    font_outline(font, glyph, add_outline_step, &path);
    return path;
}

const char *svg_text_glyph(Arena *arena, const Font *font, unsigned glyph) {
    Path outline = svg_text_outline(arena, font, glyph);
    return svg_text_path(arena, outline.steps.items, outline.steps.count);
}

const char *svg_text_transform(Arena *arena, Matrix matrix) {
    Buf text = {.arena = arena};
    if (matrix.a != 1 || matrix.b != 0 || matrix.c != 0 || matrix.d != 1) {
        buf_format(&text, "matrix(%.5g %.5g %.5g %.5g", matrix.a, matrix.b, matrix.c, matrix.d);
        add_point(&text, ' ', matrix.e, matrix.f);
    } else if (matrix.e != 0 || matrix.f != 0) {
        buf_add(&text, "translate");
        add_point(&text, '(', matrix.e, matrix.f);
    } else {
        return NULL;
    }
    buf_add_char(&text, ')');
    return buf_text(&text);
}

bool svg_text_is_grey(Colour colour) {
    return !colour.visible || colour_is_grey(colour);
}

static void add_colour(Buf *css, Colour colour) {
    if (!colour.visible)
        buf_add(css, "none");
    else if (!svg_text_is_grey(colour))
        buf_format(css, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
    else if (colour.red == 0 || colour.red == 255)
        buf_add(css, colour.red ? "var(--paper)" : "var(--ink)");
    else
        buf_format(css, "color-mix(in srgb,var(--paper) %d%%,var(--ink))", colour.red * 100 / 255);
}

const char *svg_text_paint(Arena *arena, Paint paint) {
    Buf css = {.arena = arena};
    buf_add(&css, "fill:");
    add_colour(&css, paint.fill);
    if (paint.even_odd)
        buf_add(&css, ";fill-rule:evenodd");
    if (!paint.stroke.visible)
        return buf_text(&css);
    buf_add(&css, ";stroke:");
    add_colour(&css, paint.stroke);
    buf_format(&css, ";stroke-width:%.3g", paint.width);
    Nib nib = paint_nib(&paint, 1);
    if (nib.cap != CAP_BUTT)
        buf_format(&css, ";stroke-linecap:%s", CAP_NAMES[nib.cap]);
    if (nib.join != JOIN_MITRE)
        buf_format(&css, ";stroke-linejoin:%s", JOIN_NAMES[nib.join]);
    else if (paint.nib)
        buf_format(&css, ";stroke-miterlimit:%.4g", nib.mitre_limit);
    for (int i = 0; i < nib.dash_count; i++)
        buf_format(&css, "%s%.4g", i ? " " : ";stroke-dasharray:", nib.dashes[i]);
    if (nib.dash_offset > 0)
        buf_format(&css, ";stroke-dashoffset:%.4g", nib.dash_offset);
    return buf_text(&css);
}
