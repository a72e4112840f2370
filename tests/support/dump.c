#include "support/dump.h"

#include "draw/image/image.h"
#include "text/font.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#define TOUCHING 0.05 /* points */

typedef struct {
    Point least, most, sum;
    double length;
    size_t points;
} Outline;

/* A line is held back while the operations that follow may still join it. */
typedef struct {
    Buf *out;
    Arena *arena;
    const char *style; /* of the held line; NULL if there is none */
    const Element *element;
    Buf text;
    Point start, end;
    size_t paths;
    Outline outline;
} Dump;

/* Never "-0.0", which is "0.0" on another day. */
static void add_measures(Buf *out, const double *measures, size_t count) {
    for (size_t i = 0; i < count; i++)
        buf_format(out, " %.1f", fabs(measures[i]) < 0.05 ? 0 : measures[i]);
}

static void add_box(Buf *out, Rect box) {
    add_measures(out, (double[]){box.x, box.y, box.width, box.height}, 4);
}

static void add_role(Buf *out, const Element *element) {
    if (element)
        buf_format(out, " [%s]", element->role);
}

static const char *colour_name(Arena *arena, Colour colour) {
    return str_format(arena, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
}

static double distance(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static void outline_add(Outline *outline, Point point) {
    if (!outline->points++)
        outline->least = outline->most = point;
    outline->least = (Point){fmin(outline->least.x, point.x), fmin(outline->least.y, point.y)};
    outline->most = (Point){fmax(outline->most.x, point.x), fmax(outline->most.y, point.y)};
    outline->sum = (Point){outline->sum.x + point.x, outline->sum.y + point.y};
}

/* A curve is measured by way of its control points. */
static void outline_trace(Outline *outline, const PathStep *steps, size_t count, Matrix matrix) {
    Point first = {0}, last = {0};
    for (const PathStep *step = steps; step < steps + count; step++) {
        Point points[] = {{step->x1, step->y1}, {step->x2, step->y2}, {step->x, step->y}};
        for (size_t i = step->verb == PATH_CURVE ? 0 : 2; i < COUNT_OF(points); i++) {
            Point point = step->verb == PATH_CLOSE ? first : matrix_apply(matrix, points[i]);
            if (step->verb == PATH_MOVE)
                first = last = point;
            outline->length += distance(last, point);
            outline_add(outline, last = point);
        }
    }
}

static Rect outline_bounds(const Outline *outline) {
    return (Rect){outline->least.x, outline->least.y, outline->most.x - outline->least.x,
                  outline->most.y - outline->least.y};
}

static void flush(Dump *dump) {
    Buf *out = dump->out;
    if (!dump->style)
        return;
    if (dump->paths) {
        const Outline *outline = &dump->outline;
        double points = fmax(1, (double)outline->points);
        buf_format(out, "paths %zu in", dump->paths);
        add_box(out, outline_bounds(outline));
        buf_add(out, " mean");
        add_measures(out, (double[]){outline->sum.x / points, outline->sum.y / points}, 2);
        buf_format(out, " long %.1f", outline->length);
    } else {
        buf_add(out, "text");
        add_measures(out,
                     (double[]){dump->start.x, dump->start.y, distance(dump->start, dump->end)}, 3);
    }
    buf_add(out, dump->style);
    add_role(out, dump->element);
    if (!dump->paths)
        buf_format(out, " \"%s\"", buf_text(&dump->text));
    buf_add_char(out, '\n');
    *dump = (Dump){.out = out, .arena = dump->arena, .text.arena = dump->arena};
}

static void hold(Dump *dump, const char *style, const Element *element) {
    if (!str_eq(style, dump->style) || element != dump->element)
        flush(dump);
    dump->style = style;
    dump->element = element;
}

static void add_glyphs(Dump *dump, const DrawOp *op, Matrix matrix, const Element *element) {
    const GlyphRun *run = &op->text.run;
    Point pen = op->text.origin, start = matrix_apply(matrix, pen);
    Buf style = {.arena = dump->arena};
    buf_format(&style, " %s %.2f", font_info(run->font)->postscript_name,
               run->size * matrix_magnification(matrix));
    const char *colour = colour_name(dump->arena, op->text.colour);
    if (!str_eq(colour, "#000000"))
        buf_format(&style, " %s", colour);
    int degrees = (int)lround(atan2(matrix.b, matrix.a) * 180 / M_PI + 360) % 360;
    if (degrees)
        buf_format(&style, " turned %d", degrees);
    if (distance(start, dump->end) > TOUCHING)
        flush(dump);
    hold(dump, style.text, element);
    if (!dump->text.length)
        dump->start = start;
    for (const Glyph *glyph = run->glyphs; glyph < run->glyphs + run->count; glyph++) {
        buf_add_n(&dump->text, glyph->text, glyph->text_length);
        pen.x += glyph->advance * run->size;
    }
    dump->end = matrix_apply(matrix, pen);
}

static void add_path(Dump *dump, const DrawOp *op, Matrix matrix, const Element *element) {
    Paint paint = op->path.paint;
    double scale = matrix_magnification(matrix);
    Buf style = {.arena = dump->arena};
    if (paint.fill.visible)
        buf_format(&style, " fill %s%s", colour_name(dump->arena, paint.fill),
                   paint.even_odd ? " even-odd" : "");
    Nib nib = paint_nib(&paint, scale);
    if (paint.stroke.visible)
        buf_format(&style, " stroke %s %.2f%s", colour_name(dump->arena, paint.stroke),
                   paint.width * scale,
                   nib.cap == CAP_ROUND || nib.join == JOIN_ROUND ? " round" : "");
    for (int i = 0; i < nib.dash_count; i++)
        buf_format(&style, "%s %.2f", i ? "" : " dash", nib.dashes[i]);
    hold(dump, buf_text(&style), element);
    dump->paths++;
    outline_trace(&dump->outline, op->path.steps, op->path.count, matrix);
}

static void add_line(Dump *dump, const char *kind, Rect box, const char *name) {
    flush(dump);
    buf_add(dump->out, kind);
    add_box(dump->out, box);
    if (name)
        buf_format(dump->out, " \"%s\"", name);
    buf_add_char(dump->out, '\n');
}

static void add_canvas(Dump *dump, const Canvas *canvas, Matrix matrix, const Element *outer);

static void add_group(Dump *dump, const DrawOp *op, Matrix matrix, const Element *element) {
    const Path *clip = op->group.clip;
    matrix = matrix_then(op->group.matrix, matrix);
    if (clip) {
        Outline outline = {0};
        outline_trace(&outline, clip->steps.items, clip->steps.count, matrix);
        add_line(dump, "clip", outline_bounds(&outline), NULL);
    }
    add_canvas(dump, op->group.canvas, matrix, element);
    if (clip) {
        flush(dump);
        buf_add(dump->out, "unclip\n");
    }
}

/* Not canvas_walk, which passes over clips. */
static void add_canvas(Dump *dump, const Canvas *canvas, Matrix matrix, const Element *outer) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        const Element *inner = op->element && outer != &ARTIFACT ? op->element : outer,
                      *element = inner == &ARTIFACT ? NULL : inner;
        switch (op->kind) {
        case DRAW_GROUP:
            add_group(dump, op, matrix, inner);
            break;
        case DRAW_GLYPHS:
            add_glyphs(dump, op, matrix, element);
            break;
        case DRAW_PATH:
            add_path(dump, op, matrix, element);
            break;
        case DRAW_IMAGE:
            add_line(dump, "image", matrix_bounds(matrix, op->image.box),
                     path_name(op->image.image->asset->path));
            break;
        case DRAW_LINK:
            add_line(dump, "link", matrix_bounds(matrix, op->link.box), op->link.target);
            break;
        case DRAW_ANCHOR:
            if (op->anchor.name)
                add_line(dump, "anchor",
                         matrix_bounds(matrix, (Rect){op->anchor.at.x, op->anchor.at.y, 0, 0}),
                         op->anchor.name);
            break;
        case DRAW_TRACE:
            break;
        }
    }
}

void dump_pages(Buf *out, const Pages *pages) {
    Dump dump = {.out = out, .arena = out->arena, .text.arena = out->arena};
    for (size_t i = 0; i < pages->pages.count; i++) {
        const Page *page = &pages->pages.items[i];
        buf_format(out, "\npage %zu of %.1f by %.1f\n", i + 1, page->size.width, page->size.height);
        if (page->trim.width > 0)
            add_line(&dump, "trim", page->trim, NULL);
        add_canvas(&dump, page->canvas, matrix_translate(0, 0), NULL);
        flush(&dump);
    }
}

/* Steps over a space and a number with a decimal point, giving it in units of its last place. */
static bool read_measure(const char **text, int64_t *units) {
    const char *digits = *text + (str_starts(*text, " -") ? 2 : 1);
    if (**text != ' ' || !isdigit((unsigned char)*digits))
        return false;
    const char *point = digits + strspn(digits, "0123456789");
    if (*point != '.')
        return false;
    size_t places = strspn(point + 1, "0123456789");
    *units = llround(strtod(*text, NULL) * pow(10, (double)places));
    *text = point + 1 + places;
    return true;
}

bool dump_matches(const char *expected, const char *actual) {
    for (bool is_quoted = false; *expected && *actual;) {
        const char *after_one = expected, *after_other = actual;
        int64_t one, other;
        if (!is_quoted && read_measure(&after_one, &one) && read_measure(&after_other, &other) &&
            llabs(one - other) <= 1) {
            expected = after_one;
            actual = after_other;
        } else if (*expected == *actual++) {
            is_quoted = *expected != '\n' && (is_quoted || *expected == '"');
            expected++;
        } else {
            return false;
        }
    }
    return *expected == *actual;
}
