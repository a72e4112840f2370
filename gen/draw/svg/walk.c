/* walk.c - groups, clones and viewports. */
#include "draw/svg/reader.h"

#include "base/bounds.h"

#define DEEPEST (2 * MAX_NESTING)

/* It takes the style of `outer`. */
static bool enter(const SvgVisit *outer, const SvgNode *node, SvgVisit *visit) {
    Diag *diag = outer->tree->diag;
    if (!svg_spend(outer->tree, node, node->size))
        return false;
    for (const SvgVisit *before = outer; before; before = before->outer)
        if (before->node == node) {
            diag_warning(diag, outer->node->xml->loc,
                         "SVG: this <%s> refers to itself, and is not drawn again inside itself",
                         outer->node->xml->name);
            return false;
        }
    if (outer->depth == DEEPEST) {
        diag_error(diag, node->xml->loc, "SVG: clones are over the nesting limit of %d levels",
                   DEEPEST);
        return false;
    }
    *visit = *outer;
    visit->outer = outer;
    visit->depth++;
    visit->node = node;
    return true;
}

bool svg_enter_definition(const SvgVisit *outer, const SvgNode *node, SvgVisit *visit) {
    if (!enter(outer, node, visit))
        return false;
    visit->style = svg_style_in_place(outer->tree, node, outer->style.units.viewport);
    return true;
}

void svg_move(SvgVisit *visit, Matrix matrix) {
    visit->spot.matrix = matrix_then(matrix, visit->spot.matrix);
}

bool svg_move_by(SvgVisit *visit, const char *transform) {
    Matrix matrix;
    if (transform && !svg_transform(transform, &matrix)) {
        diag_error(visit->tree->diag, visit->node->xml->loc,
                   "SVG: cannot read the transform '%.40s'%s", transform,
                   svg_limit_note(transform));
        return false;
    }
    if (transform)
        svg_move(visit, matrix);
    return true;
}

Matrix svg_box_matrix(Rect box) {
    return (Matrix){box.width, 0, 0, box.height, box.x, box.y};
}

void svg_draw_children(const SvgVisit *visit, const SvgNode *parent) {
    for (size_t i = 0; i < parent->children.count; i++)
        svg_draw(visit, parent->children.items[i]);
}

/* An inner <svg>, or a <symbol>. A <use> of it may give the size. */
static void draw_viewport(const SvgVisit *visit) {
    SvgVisit inner = *visit;
    Size around = visit->style.units.viewport;
    Rect port = {svg_length_of(visit, "x", 0), 0, 0, 0}, view;
    port.y = svg_length_of(visit, "y", 0);
    port.width = svg_length_of(visit, "width", around.width);
    port.height = svg_length_of(visit, "height", around.height);
    if (svg_is(visit->outer->node, "use")) {
        port.width = svg_length_of(visit->outer, "width", port.width);
        port.height = svg_length_of(visit->outer, "height", port.height);
    }
    if (port.width <= 0 || port.height <= 0)
        return;
    if (!visit->style.own.shows_overflow && visit->purpose == FOR_PAINTING)
        svg_clip_to_rect(&inner.spot, visit->node, port);
    if (!svg_view_box(svg_attribute(visit->node, "viewBox", NULL), &view))
        view = (Rect){0, 0, port.width, port.height};
    svg_move(&inner, svg_fit(view, port, svg_attribute(visit->node, "preserveAspectRatio", "")));
    inner.style.units.viewport = (Size){view.width, view.height};
    svg_draw_children(&inner, visit->node);
}

static void draw_clone(const SvgVisit *visit) {
    const char *link = svg_link(visit->node);
    const SvgNode *original = svg_find(visit->tree, link);
    SvgVisit inner = *visit;
    inner.context = &visit->style;
    if (original)
        svg_draw(&inner, original);
    else
        diag_warning(visit->tree->diag, visit->node->xml->loc,
                     "SVG: <use> is not drawn, since '%.40s' is not in this file",
                     link ? link : "");
}

/* Illustrator offers its private data first, to readers that have an extension of its own. */
static bool is_offered(const SvgNode *node) {
    return !svg_attribute(node, "requiredExtensions", NULL);
}

static void draw_first_choice(const SvgVisit *visit) {
    static const char *const passed[] = {"title", "desc", "metadata", "foreignObject", NULL};
    for (size_t i = 0; i < visit->node->children.count; i++) {
        const SvgNode *child = visit->node->children.items[i];
        if (is_offered(child) && !svg_attribute(child, "systemLanguage", NULL) &&
            !str_in_list(child->xml->name, passed)) {
            svg_draw(visit, child);
            return;
        }
    }
    if (visit->node->children.count)
        diag_warning(visit->tree->diag, visit->node->xml->loc,
                     "SVG: <switch> is not drawn, since each of its choices has a condition");
}

static bool has_words(const SvgNode *node) {
    for (size_t i = 0; i < node->children.count; i++)
        if (has_words(node->children.items[i]))
            return true;
    return node->xml->text[strspn(node->xml->text, " \t\r\n")] != 0;
}

/* Any other element draws nothing where it stands: it is a definition, or an editor's note. */
static void name_what_is_left_out(const SvgVisit *visit) {
    const SvgNode *node = visit->node;
    bool is_text = svg_is(node, "text") || svg_is(node, "flowRoot");
    const char *mend = is_text && has_words(node)      ? "convert the text to paths"
                       : svg_is(node, "image")         ? "trace the bitmap, or export a PNG"
                       : svg_is(node, "foreignObject") ? "export a PNG"
                                                       : NULL;
    if (mend && !visit->style.is_invisible)
        diag_warning(visit->tree->diag, node->xml->loc, "SVG: <%s> is not drawn; %s",
                     node->xml->name, mend);
    if (svg_is(node, "script"))
        diag_warning(visit->tree->diag, node->xml->loc,
                     "SVG: <script> is not run, so whatever it would draw is left out");
}

static void draw_content(const SvgVisit *visit) {
    const SvgNode *node = visit->node;
    Path path = {.arena = visit->tree->arena};
    if (!node->parent || svg_is(node, "g") || svg_is(node, "a"))
        svg_draw_children(visit, node);
    else if (svg_is(node, "svg") || svg_is(node, "symbol"))
        draw_viewport(visit);
    else if (svg_is(node, "use"))
        draw_clone(visit);
    else if (svg_is(node, "switch"))
        draw_first_choice(visit);
    else if (svg_shape_path(visit, &path))
        svg_paint_shape(visit, &path);
    else
        name_what_is_left_out(visit);
}

Rect svg_bounds(const SvgVisit *visit) {
    SvgMarks marks = {.tree = visit->tree};
    SvgVisit measuring = *visit;
    measuring.purpose = FOR_MEASURING;
    measuring.spot = (SvgSpot){.marks = &marks, .matrix = matrix_translate(0, 0), .alpha = 1};
    if (svg_spend(visit->tree, visit->node, visit->node->size))
        draw_content(&measuring);
    Rect bounds = {0};
    for (size_t i = 0; i < marks.marks.count; i++)
        bounds = i ? rects_union(bounds, marks.marks.items[i].bounds) : marks.marks.items[i].bounds;
    return bounds;
}

static void name_effects(const SvgVisit *visit) {
    const SvgOwnStyle *own = &visit->style.own;
    bool is_off_origin = own->transform && own->origin && own->origin[strspn(own->origin, "0 px%")];
    const char *const effects[][2] = {{"filter", own->filter},
                                      {"mix-blend-mode", own->blend},
                                      {"transform-origin", is_off_origin ? own->origin : NULL}};
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        if (effects[i][1])
            diag_warning(visit->tree->diag, visit->node->xml->loc,
                         "SVG: <%s> is drawn without its %s '%.40s'; to keep that, export a PNG",
                         visit->node->xml->name, effects[i][0], effects[i][1]);
}

static bool is_drawn_in_place(const SvgVisit *outer, const SvgNode *node) {
    static const char *const definitions[] = {
        "defs",  "clipPath", "mask",     "marker", "pattern", "linearGradient", "radialGradient",
        "style", "filter",   "metadata", "title",  "desc",    "namedview",      NULL};
    if (svg_is(node, "symbol"))
        return svg_is(outer->node, "use");
    return is_offered(node) && !str_in_list(node->xml->name, definitions);
}

void svg_draw(const SvgVisit *outer, const SvgNode *node) {
    SvgVisit visit;
    if (!is_drawn_in_place(outer, node) || !enter(outer, node, &visit))
        return;
    visit.style = svg_style_read(visit.tree, node, &outer->style);
    const SvgOwnStyle *own = &visit.style.own;
    if (visit.purpose == FOR_PAINTING)
        visit.spot = svg_veiled(visit.spot, own->opacity);
    if ((own->is_removed && !svg_is(node, "symbol")) || visit.spot.alpha <= SVG_CLEAR ||
        !svg_move_by(&visit, own->transform))
        return;
    if (svg_is(node, "use")) {
        double x = svg_length_of(&visit, "x", 0);
        svg_move(&visit, matrix_translate(x, svg_length_of(&visit, "y", 0)));
    }
    name_effects(&visit);
    if (visit.purpose == FOR_MEASURING || svg_apply_clips(&visit))
        draw_content(&visit);
}
