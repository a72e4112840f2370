/* A group that only moves its contents is folded into their coordinates, and an operator that
 * would change nothing is left out. Since y is negated as it is written, text needs no matrix. */
#include "pdf/content.h"

#include "pdf/glyphs.h"

#include <math.h>

/* Readers need only keep 28 saved states. Deeper groups are folded into their coordinates too. */
#define MAX_SAVED_STATES 24

typedef struct {
    Colour fill, stroke; /* not `visible` until set */
    double width;
    Nib nib;
    TextState text;
} GraphicsState;

typedef struct {
    PageResources *resources;
    Buf *out, *links;
    GraphicsState state;
    Typist typist;
    bool marked;            /* inside a marked-content sequence */
    const Element *marking; /* its element; NULL for an artifact */
} Painter;

/* Where a canvas stands. */
typedef struct {
    Matrix to_stream; /* to the stream's present coordinates, but with y down */
    Matrix to_page;
    double stream_scale; /* points in one of the stream's present units */
    int decimals, saved_states;
    const Element *element;
} Frame;

static bool is_translation(Matrix matrix) {
    return matrix.a == 1 && matrix.b == 0 && matrix.c == 0 && matrix.d == 1;
}

static Point stream_point(const Frame *frame, double x, double y) {
    Point point = matrix_apply(frame->to_stream, (Point){x, y});
    return (Point){point.x, -point.y};
}

static void put_point(Painter *painter, const Frame *frame, double x, double y) {
    Point point = stream_point(frame, x, y);
    put_numbers(painter->out, (double[]){point.x, point.y}, 2, frame->decimals);
}

static void put_matrix(Painter *painter, Matrix m, int decimals) {
    put_numbers(painter->out, (double[]){m.a, -m.b, -m.c, m.d}, 4, 5);
    put_numbers(painter->out, (double[]){m.e, -m.f}, 2, decimals);
    buf_add(painter->out, "cm\n");
}

static void unmark(Painter *painter) {
    glyphs_end(&painter->typist);
    if (painter->marked)
        buf_add(painter->out, "EMC\n");
    painter->marked = false;
}

static void mark(Painter *painter, const Element *element) {
    if (element == &ARTIFACT)
        element = NULL;
    if (!painter->resources->structure || (painter->marked && painter->marking == element))
        return;
    unmark(painter);
    if (element)
        structure_mark(painter->resources->structure, element, painter->out);
    else
        buf_add(painter->out, "/Artifact BMC\n");
    painter->marked = true;
    painter->marking = element;
}

static void set_colour(Painter *painter, Colour colour, bool stroking) {
    static const char *const OPERATORS[][2] = {
        [1] = {"g\n", "G\n"}, [3] = {"rg\n", "RG\n"}, [4] = {"k\n", "K\n"}};
    Colour *current = stroking ? &painter->state.stroke : &painter->state.fill;
    if (!memcmp(current, &colour, sizeof colour))
        return;
    *current = colour;
    DeviceColour device = separator_colour(painter->resources->separator, colour);
    for (size_t i = 0; device.count == 4 && i < 4; i++) /* rounding up could pass the ink limit */
        device.values[i] = floor(device.values[i] * 1000 + 1e-6) / 1000;
    put_numbers(painter->out, device.values, device.count, 3);
    buf_add(painter->out, OPERATORS[device.count][stroking]);
}

static bool same_dashes(const Nib *a, const Nib *b) {
    for (int i = 0; i < a->dash_count; i++)
        if (a->dashes[i] != b->dashes[i])
            return false;
    return a->dash_count == b->dash_count && a->dash_offset == b->dash_offset;
}

static void set_nib(Painter *painter, const Frame *frame, Nib nib) {
    const Nib *last = &painter->state.nib;
    if (last->cap != nib.cap || last->join != nib.join)
        buf_format(painter->out, "%d J %d j\n", (int)nib.cap, (int)nib.join);
    if (nib.join != JOIN_MITRE)
        nib.mitre_limit = last->mitre_limit;
    if (last->mitre_limit != nib.mitre_limit) {
        put_number(painter->out, nib.mitre_limit, 3);
        buf_add(painter->out, " M\n");
    }
    if (!same_dashes(last, &nib)) {
        bool is_dashed = nib_longest_gap(&nib) * frame->stream_scale >= 0.02;
        buf_add_char(painter->out, '[');
        for (int i = 0; is_dashed && i < nib.dash_count; i++)
            put_numbers(painter->out, &(double){nib.dashes[i]}, 1, frame->decimals);
        buf_add_char(painter->out, ']');
        put_number(painter->out, is_dashed ? nib.dash_offset : 0, frame->decimals);
        buf_add(painter->out, " d\n");
    }
    painter->state.nib = nib;
}

static void set_stroke(Painter *painter, const Frame *frame, const Paint *paint) {
    GraphicsState *state = &painter->state;
    double scale = matrix_magnification(frame->to_stream);
    double width =
        fmax(paint->width * scale, painter->resources->inks->min_line / frame->stream_scale);
    set_colour(painter, paint->stroke, true);
    if (state->width != width) {
        double step = pow(10, -frame->decimals - 1);
        put_number(painter->out, ceil((state->width = width) / step - 0.01) * step,
                   frame->decimals + 1);
        buf_add(painter->out, " w\n");
    }
    set_nib(painter, frame, paint_nib(paint, scale));
}

/* Whether the steps start with what path_rect makes. */
static bool starts_with_rect(const PathStep *s, size_t count) {
    return count >= 5 && s[1].verb == PATH_LINE && s[2].verb == PATH_LINE &&
           s[3].verb == PATH_LINE && s[4].verb == PATH_CLOSE && s[0].y == s[1].y &&
           s[1].x == s[2].x && s[2].y == s[3].y && s[3].x == s[0].x;
}

static void put_path(Painter *painter, const Frame *frame, const PathStep *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const PathStep *step = &steps[i];
        if (step->verb == PATH_CLOSE) {
            buf_add(painter->out, "h ");
        } else if (step->verb == PATH_CURVE && i) {
            put_point(painter, frame, step->x1, step->y1);
            put_point(painter, frame, step->x2, step->y2);
            put_point(painter, frame, step->x, step->y);
            buf_add(painter->out, "c\n");
        } else if (step->verb == PATH_MOVE && is_translation(frame->to_stream) &&
                   starts_with_rect(step, count - i)) {
            put_point(painter, frame, step->x, step->y);
            put_numbers(painter->out, (double[]){step[2].x - step->x, step->y - step[2].y}, 2,
                        frame->decimals);
            buf_add(painter->out, "re ");
            i += 4;
        } else {
            put_point(painter, frame, step->x, step->y);
            buf_add(painter->out, step->verb == PATH_LINE && i ? "l\n" : "m\n");
        }
    }
}

/* A rule drawn as a filled rectangle gets an outline, if a press needs it thicker. */
static Paint thickened(const Painter *painter, const Frame *frame, const DrawOp *op) {
    Paint paint = op->path.paint;
    const PathStep *steps = op->path.steps;
    double least = painter->resources->inks->min_line;
    if (least > 0 && !paint.stroke.visible && op->path.count == 5 && starts_with_rect(steps, 5)) {
        double thickness = fminf(fabsf(steps[2].x - steps[0].x), fabsf(steps[2].y - steps[0].y));
        if (thickness > 0 && thickness * matrix_magnification(frame->to_page) < least)
            return (Paint){.fill = paint.fill, .stroke = paint.fill, .width = (float)thickness};
    }
    return paint;
}

static void paint_path(Painter *painter, const Frame *frame, const DrawOp *op,
                       const Element *element) {
    Paint paint = thickened(painter, frame, op);
    bool fills = paint.fill.visible, strokes = paint.stroke.visible && paint.width > 0;
    if (op->path.count < 2 || (!fills && !strokes))
        return;
    mark(painter, element);
    glyphs_end(&painter->typist);
    if (fills)
        set_colour(painter, paint.fill, false);
    if (strokes)
        set_stroke(painter, frame, &paint);
    put_path(painter, frame, op->path.steps, op->path.count);
    buf_add(painter->out, !fills ? "S" : strokes ? "B" : "f");
    buf_add(painter->out, fills && paint.even_odd ? "*\n" : "\n");
}

static void paint_text(Painter *painter, const Frame *frame, const DrawOp *op,
                       const Element *element) {
    if (!op->text.run.count || !op->text.colour.visible)
        return;
    mark(painter, element);
    set_colour(painter, op->text.colour, false);
    glyphs_write(&painter->typist, &op->text.run,
                 stream_point(frame, op->text.origin.x, op->text.origin.y), frame->decimals);
}

static void paint_image(Painter *painter, const Frame *frame, const DrawOp *op,
                        const Element *element) {
    Rect box = op->image.box;
    mark(painter, element);
    glyphs_end(&painter->typist);
    EmbeddedPicture picture = pictures_add(&painter->resources->pictures, op->image.image);
    /* A PDF image's first row is at y = 1, which is -1 with y down. */
    Matrix matrix = matrix_then(matrix_translate(0, 1), picture.upright);
    matrix = matrix_then(matrix, (Matrix){box.width, 0, 0, box.height, box.x, box.y});
    buf_add(painter->out, "q ");
    put_matrix(painter, matrix_then(matrix, frame->to_stream), frame->decimals);
    buf_format(painter->out, "/I%u Do Q\n", picture.id);
}

static void add_link(Painter *painter, const Frame *frame, const DrawOp *op,
                     const Element *element) {
    PageResources *resources = painter->resources;
    if (!resources->navigation)
        return;
    ObjectId link = navigation_add_link(resources->navigation, resources->structure,
                                        element == &ARTIFACT ? NULL : element, op->link.target,
                                        matrix_bounds(frame->to_page, op->link.box));
    if (link)
        buf_format(painter->links, REFERENCE, link);
}

static bool has_elements(const Canvas *canvas) {
    for (const DrawOp *op = canvas->first; op; op = op->next)
        if (op->element || (op->kind == DRAW_GROUP && has_elements(op->group.canvas)))
            return true;
    return false;
}

static void paint_canvas(Painter *painter, const Frame *frame, const Canvas *canvas);

/* Between q and Q. A marked sequence must lie wholly inside the pair or wholly around it. */
static void paint_saved(Painter *painter, Frame frame, const DrawOp *op) {
    bool marks_inside = painter->resources->structure && frame.element != &ARTIFACT &&
                        has_elements(op->group.canvas);
    if (marks_inside)
        unmark(painter);
    else
        mark(painter, frame.element);
    glyphs_end(&painter->typist);
    GraphicsState saved = painter->state;
    buf_add(painter->out, "q\n");
    frame.saved_states++;
    if (!is_translation(frame.to_stream)) {
        put_matrix(painter, frame.to_stream, frame.decimals);
        frame.to_stream = matrix_translate(0, 0);
        frame.stream_scale = matrix_magnification(frame.to_page);
        frame.decimals = (int)fmax(1, fmin(MAX_DECIMALS - 1, ceil(log10(frame.stream_scale * 50))));
    }
    if (op->group.clip) {
        put_path(painter, &frame, op->group.clip->steps.items, op->group.clip->steps.count);
        buf_add(painter->out, op->group.clip->even_odd ? "W* n\n" : "W n\n");
    }
    paint_canvas(painter, &frame, op->group.canvas);
    if (marks_inside)
        unmark(painter);
    glyphs_end(&painter->typist);
    buf_add(painter->out, "Q\n");
    painter->state = saved;
}

static void paint_group(Painter *painter, const Frame *outer, const DrawOp *op,
                        const Element *element) {
    Frame frame = *outer;
    frame.element = element;
    frame.to_stream = matrix_then(op->group.matrix, outer->to_stream);
    frame.to_page = matrix_then(op->group.matrix, outer->to_page);
    if (!(matrix_magnification(frame.to_page) > 0) ||
        (op->group.clip && op->group.clip->steps.count < 2))
        return;
    if (op->group.clip ||
        (!is_translation(frame.to_stream) && frame.saved_states < MAX_SAVED_STATES))
        paint_saved(painter, frame, op);
    else
        paint_canvas(painter, &frame, op->group.canvas);
}

static void paint_canvas(Painter *painter, const Frame *frame, const Canvas *canvas) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        const Element *element =
            op->element && frame->element != &ARTIFACT ? op->element : frame->element;
        switch (op->kind) {
        case DRAW_PATH:
            paint_path(painter, frame, op, element);
            break;
        case DRAW_GLYPHS:
            paint_text(painter, frame, op, element);
            break;
        case DRAW_IMAGE:
            paint_image(painter, frame, op, element);
            break;
        case DRAW_GROUP:
            paint_group(painter, frame, op, element);
            break;
        case DRAW_LINK:
            add_link(painter, frame, op, element);
            break;
        case DRAW_ANCHOR:
            if (painter->resources->structure && element != &ARTIFACT)
                structure_keep(painter->resources->structure, element);
            break;
        case DRAW_TRACE:
            break;
        }
    }
}

void content_write(PageResources *resources, const Page *page, Buf *content, Buf *links) {
    Painter painter = {.resources = resources,
                       .out = content,
                       .links = links,
                       .state = {.width = 1, .nib.mitre_limit = USUAL_MITRE_LIMIT}};
    painter.typist =
        (Typist){.out = content, .fonts = resources->fonts, .state = &painter.state.text};
    Frame frame = {.to_stream = matrix_translate(0, -page->size.height),
                   .to_page = matrix_translate(0, 0),
                   .stream_scale = 1,
                   .decimals = 2};
    paint_canvas(&painter, &frame, page->canvas);
    unmark(&painter);
}
