#include "draw/svg/svg.h"

#include "draw/svg/reader.h"

#include <math.h>

#define STEP_BYTES 8     /* what a step of a path is counted as, in a file */
#define MOST_WARNINGS 10 /* for one file: a map may have a thousand labels */

typedef struct {
    Size size;
    Rect view;
    Matrix matrix;
    double pixel;
} Frame;

/* The size is in the view box's units, and has the shape of the width and height. */
static bool read_frame(const SvgNode *root, Frame *frame) {
    SvgUnits units = {.em = SVG_FIRST_FONT_SIZE};
    Size given = {0};
    bool has_size = svg_length(svg_attribute(root, "width", ""), units, 'x', &given.width) &&
                    svg_length(svg_attribute(root, "height", ""), units, 'y', &given.height) &&
                    given.width > 0 && given.height > 0;
    Rect view;
    if (!svg_view_box(svg_attribute(root, "viewBox", NULL), &view))
        view = (Rect){0, 0, given.width, has_size ? given.height : 0};
    if (!svg_is(root, "svg") || view.width < 0.01 || view.height < 0.01)
        return false;
    *frame = (Frame){{view.width, view.height}, view, matrix_translate(-view.x, -view.y), 1};
    if (!has_size)
        return true;
    const char *aspect = svg_attribute(root, "preserveAspectRatio", "");
    frame->pixel = 1 / svg_fit(view, (Rect){0, 0, given.width, given.height}, aspect).a;
    /* Editors round the two sizes apart. */
    if (fabs(given.width * view.height / (given.height * view.width) - 1) > 0.02) {
        frame->size = (Size){given.width * frame->pixel, given.height * frame->pixel};
        frame->matrix = svg_fit(view, (Rect){0, 0, frame->size.width, frame->size.height}, aspect);
    }
    return fmin(frame->size.width, frame->size.height) >= 0.01 &&
           fmax(frame->size.width, frame->size.height) <= SVG_MAX_NUMBER;
}

static SvgArt read_art(SvgTree *tree, const Asset *asset) {
    Frame frame;
    if (!svg_tree_read(tree, asset))
        return (SvgArt){0};
    if (!read_frame(tree->root, &frame)) {
        diag_error(tree->diag, tree->root->xml->loc,
                   "SVG: the file must be an <svg> element with a viewBox, or a width and height");
        return (SvgArt){0};
    }
    /* Not overflow in a style: Illustrator and Font Awesome write that for a web page's sake. */
    SvgMarks marks = {tree, frame.size,
                      .crops = !str_eq(svg_attribute(tree->root, "overflow", NULL), "visible")};
    svg_draw(&(SvgVisit){.tree = tree,
                         .style = svg_first_style((Size){frame.view.width, frame.view.height}),
                         .spot = {.marks = &marks, .matrix = frame.matrix, .alpha = 1},
                         .pixel = frame.pixel},
             tree->root);
    double steps = 0;
    Canvas *canvas = svg_marks_canvas(&marks, &steps);
    size_t growth = (size_t)fmin(STEP_BYTES * fmax(0, steps - (double)asset->bytes.size), 1e9);
    tree->spent = tree->spent > tree->allowed ? tree->spent : 2 * asset->bytes.size;
    svg_spend(tree, tree->root, growth);
    canvas->art_bytes = asset->bytes.size + growth;
    SvgArt art = {canvas, frame.size.width, frame.size.height};
    if (marks.overflows && marks.crops) {
        Canvas *clipped = canvas_new(tree->arena);
        canvas_crop(clipped, canvas, (Rect){0, 0, art.width, art.height});
        art.canvas = clipped;
    }
    return art;
}

/* Where nothing is left to draw, what was left out is an error. */
static void report(Diag *diag, const Diag *found, bool is_blank) {
    size_t warnings = 0;
    SrcLoc next = NO_LOC;
    for (size_t i = 0; i < found->messages.count; i++) {
        Message message = found->messages.items[i];
        if (!message.is_error && ++warnings > MOST_WARNINGS) {
            next = next.file ? next : message.loc;
            continue;
        }
        message.is_error |= is_blank && !found->errors;
        diag_add(diag, message);
    }
    if (next.file)
        diag_warning(diag, next, "SVG: %zu more like those, from this line on",
                     warnings - MOST_WARNINGS);
}

const SvgArt *svg_load(Arena *arena, Diag *diag, const Asset *asset) {
    Diag found = {.arena = arena};
    SvgArt art = read_art(&(SvgTree){.arena = arena, .diag = &found}, asset);
    size_t errors = diag->errors;
    report(diag, &found, !art.canvas || !art.canvas->first);
    return diag->errors == errors ? arena_copy(arena, &art, sizeof art) : NULL;
}
