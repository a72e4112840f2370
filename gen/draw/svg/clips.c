/* clips.c - clip paths, and the masks that amount to them, as Figma's do. */
#include "draw/svg/reader.h"

#include <math.h>

/* A clip has one rule for its whole path, so only shapes that lie apart can share a piece. */
#define MOST_JOINED 256

static bool can_join(const SvgMark *marks, size_t first, size_t next) {
    for (size_t i = first; i < next; i++)
        if (rects_overlap(marks[i].bounds, marks[next].bounds))
            return false;
    return next - first < MOST_JOINED && marks[first].paint.even_odd == marks[next].paint.even_odd;
}

static SvgPaths pieces_of(Arena *arena, const SvgMark *marks, size_t count) {
    SvgPaths pieces = {0};
    for (size_t i = 0, first = 0; i < count; i++) {
        if (!i || !can_join(marks, first, i)) {
            first = i;
            VEC_PUSH(arena, &pieces, (Path){.arena = arena, .even_odd = marks[i].paint.even_odd});
        }
        path_add(&VEC_LAST(&pieces), &marks[i].path, matrix_translate(0, 0));
    }
    return pieces;
}

static bool is_by_box(const SvgNode *node, const char *name, const char *usual) {
    return str_eq(svg_attribute(node, name, usual), "objectBoundingBox");
}

/* Of the definition that `inner` visits. */
static void collect(SvgVisit inner, SvgMarks *marks) {
    inner.spot = (SvgSpot){.marks = marks, .matrix = inner.spot.matrix, .alpha = 1};
    svg_draw_children(&inner, inner.node);
}

static bool leave_out(const SvgVisit *visit, const char *cause) {
    diag_warning(visit->tree->diag, visit->node->xml->loc, "SVG: <%s> is not drawn, since %s",
                 visit->node->xml->name, cause);
    return false;
}

/* `from` is the visit itself, or the <clipPath> of it that has a clip of its own. */
static bool apply_clip_path(SvgVisit *visit, const SvgVisit *from) {
    const char *reference = from->style.own.clip_path;
    const SvgNode *node = svg_find(visit->tree, reference);
    SvgVisit inner;
    if (!svg_is(node, "clipPath")) {
        diag_warning(visit->tree->diag, from->node->xml->loc,
                     "SVG: <%s> is drawn whole, since '%.40s' is no <clipPath> in this file",
                     from->node->xml->name, reference);
        return true;
    }
    if (!svg_enter_definition(from, node, &inner))
        return false;
    inner.spot = visit->spot;
    inner.purpose = FOR_CLIPPING;
    if ((inner.style.own.clip_path && !apply_clip_path(visit, &inner)) ||
        !svg_move_by(&inner, inner.style.own.transform))
        return false;
    if (is_by_box(node, "clipPathUnits", ""))
        svg_move(&inner, svg_box_matrix(svg_bounds(visit)));
    SvgMarks shapes = {.tree = visit->tree};
    collect(inner, &shapes);
    for (size_t i = 0; i < shapes.marks.count; i++)
        if (shapes.marks.items[i].clip && shapes.marks.count > 1)
            return leave_out(visit, "one of the shapes that clip it is clipped; export a PNG");
    for (const SvgClip *clip = shapes.marks.count ? shapes.marks.items->clip : NULL; clip;
         clip = clip->outer)
        svg_clip_to_pieces(&visit->spot, visit->node, clip->pieces);
    svg_clip_to_pieces(&visit->spot, visit->node,
                       pieces_of(visit->tree->arena, shapes.marks.items, shapes.marks.count));
    return true;
}

static bool is_solid(const SvgMark *mark) {
    return !mark->paint.stroke.visible && !mark->clip;
}

static bool is_grey(const SvgMark *mark, int least, int most) {
    Colour c = mark->paint.fill;
    return MIN(c.red, MIN(c.green, c.blue)) >= least && MAX(c.red, MAX(c.green, c.blue)) <= most;
}

/* The even-odd rule cuts it out, which is its own rule's area unless two outlines wind alike and
 * one lies on the other. */
static bool can_cut_out(const SvgMark *mark) {
    const PathStep *steps = mark->path.steps.items;
    size_t count = mark->path.steps.count, outlines = 0;
    Rect boxes[MOST_JOINED];
    bool clockwise[MOST_JOINED];
    for (size_t start = 0, end = 1; start < count && !mark->paint.even_odd; start = end++) {
        double area = 0;
        for (; end < count && steps[end].verb != PATH_MOVE; end++)
            if (steps[end].verb != PATH_CLOSE)
                area += (steps[end - 1].x - steps[start].x) * (steps[end].y - steps[start].y) -
                        (steps[end].x - steps[start].x) * (steps[end - 1].y - steps[start].y);
        if (outlines == MOST_JOINED)
            return false;
        boxes[outlines] = path_bounds(steps + start, end - start);
        clockwise[outlines] = area > 0;
        for (size_t i = 0; i < outlines; i++)
            if (clockwise[i] == clockwise[outlines] && rects_overlap(boxes[i], boxes[outlines]))
                return false;
        outlines++;
    }
    return true;
}

static void cut_out(SvgVisit *visit, const SvgMark *mark) {
    Arena *arena = visit->tree->arena;
    Path rest = {.arena = arena, .even_odd = true};
    path_rect(&rest, rect_grown(rects_union(visit->spot.clip->bounds, mark->bounds), 1));
    path_add(&rest, &mark->path, matrix_translate(0, 0));
    svg_clip_to_pieces(&visit->spot, visit->node,
                       (SvgPaths){arena_copy(arena, &rest, sizeof rest), 1, 1});
}

static void clip_to_region(SvgVisit *visit, SvgVisit mask) {
    bool by_box = is_by_box(mask.node, "maskUnits", "objectBoundingBox");
    if (by_box)
        mask.style.units.viewport = (Size){1, 1};
    Size whole = mask.style.units.viewport;
    Rect region = {svg_length_of(&mask, "x", -0.1 * whole.width), 0, 0, 0};
    region.y = svg_length_of(&mask, "y", -0.1 * whole.height);
    region.width = svg_length_of(&mask, "width", 1.2 * whole.width);
    region.height = svg_length_of(&mask, "height", 1.2 * whole.height);
    svg_clip_to_rect(&visit->spot, visit->node,
                     by_box ? matrix_bounds(svg_box_matrix(svg_bounds(visit)), region) : region);
}

/* Solid shapes that show, and then any that hide. What any other mask covers is left out whole,
 * since it may be there to keep a secret. */
static bool apply_mask(SvgVisit *visit) {
    const SvgNode *node = svg_find(visit->tree, visit->style.own.mask);
    SvgVisit inner;
    if (!svg_is(node, "mask"))
        return leave_out(visit, "its mask is not in this file");
    if (!svg_enter_definition(visit, node, &inner))
        return false;
    clip_to_region(visit, inner);
    if (is_by_box(node, "maskContentUnits", ""))
        svg_move(&inner, svg_box_matrix(svg_bounds(visit)));
    SvgMarks shapes = {.tree = visit->tree};
    collect(inner, &shapes);
    const SvgMark *marks = shapes.marks.items;
    size_t count = shapes.marks.count, shown = 0;
    bool by_alpha = inner.style.own.masks_by_alpha;
    while (shown < count && is_solid(&marks[shown]) &&
           is_grey(&marks[shown], by_alpha ? 0 : 250, 255))
        shown++;
    bool is_hard = !shapes.is_veiled && count - shown < SVG_MOST_CLIPS / 2;
    for (size_t i = shown; is_hard && i < count; i++)
        is_hard = is_solid(&marks[i]) && is_grey(&marks[i], 0, 5) && can_cut_out(&marks[i]);
    if (!is_hard)
        return leave_out(visit, "its mask is more than a few solid shapes; use a clip, or export "
                                "a PNG");
    svg_clip_to_pieces(&visit->spot, visit->node, pieces_of(visit->tree->arena, marks, shown));
    for (size_t i = shown; i < count; i++)
        cut_out(visit, &marks[i]);
    return true;
}

bool svg_apply_clips(SvgVisit *visit) {
    const SvgOwnStyle *own = &visit->style.own;
    return (!own->clip_path || apply_clip_path(visit, visit)) &&
           (!own->mask || visit->purpose != FOR_PAINTING || apply_mask(visit));
}
