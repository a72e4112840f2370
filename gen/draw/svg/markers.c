/* markers.c - arrowheads and other marks at the corners of a path. */
#include "draw/svg/reader.h"

#include <math.h>

typedef struct {
    Point at, in, out; /* a direction is zero where the path has none */
} Corner;

typedef VEC(Corner) Corners;

static bool is_zero(Point direction) {
    return direction.x == 0 && direction.y == 0;
}

/* To the first of the points that is elsewhere. */
static Point towards(Point from, const Point points[3], double sign) {
    Point direction = {0};
    for (int i = 0; i < 3 && is_zero(direction); i++)
        direction = (Point){sign * (points[i].x - from.x), sign * (points[i].y - from.y)};
    return direction;
}

static Corners corners_of(Arena *arena, const Path *path) {
    Corners corners = {0};
    for (size_t i = 0, start = 0; i < path->steps.count; i++) {
        PathStep step = path->steps.items[i];
        if (step.verb == PATH_MOVE || !i) {
            start = i;
            VEC_PUSH(arena, &corners, (Corner){.at = {step.x, step.y}});
            continue;
        }
        Point from = VEC_LAST(&corners).at,
              to = step.verb == PATH_CLOSE ? corners.items[start].at : (Point){step.x, step.y};
        Point first = step.verb == PATH_CURVE ? (Point){step.x1, step.y1} : from,
              second = step.verb == PATH_CURVE ? (Point){step.x2, step.y2} : to;
        VEC_LAST(&corners).out = towards(from, (Point[]){first, second, to}, 1);
        Corner corner = {.at = to, .in = towards(to, (Point[]){second, first, from}, -1)};
        if (step.verb == PATH_CLOSE) {
            corner.out = corners.items[start].out;
            corners.items[start].in = is_zero(corner.in) ? VEC_LAST(&corners).in : corner.in;
        }
        VEC_PUSH(arena, &corners, corner);
    }
    return corners;
}

static double degrees_at(Corner corner) {
    Point in = is_zero(corner.in) ? corner.out : corner.in,
          out = is_zero(corner.out) ? corner.in : corner.out;
    double before = atan2(in.y, in.x);
    return (before + remainder(atan2(out.y, out.x) - before, 2 * M_PI) / 2) * 180 / M_PI;
}

static void draw_marker(const SvgVisit *shape, const SvgNode *node, Corner corner, bool is_first) {
    SvgVisit visit;
    if (!node || !svg_enter_definition(shape, node, &visit))
        return;
    visit.context = &shape->style;
    const char *orient = svg_attribute(node, "orient", "0");
    double degrees = 0;
    if (str_starts(orient, "auto"))
        degrees = degrees_at(corner) + (is_first && str_eq(orient, "auto-start-reverse") ? 180 : 0);
    else
        svg_angle(&orient, &degrees);
    double scale =
        str_eq(svg_attribute(node, "markerUnits", ""), "userSpaceOnUse") ? 1 : shape->style.width;
    Rect port = {0, 0, svg_length_of(&visit, "markerWidth", 3), 0}, view;
    port.height = svg_length_of(&visit, "markerHeight", 3);
    if (port.width <= 0 || port.height <= 0)
        return;
    Matrix fit = matrix_translate(0, 0);
    if (svg_view_box(svg_attribute(node, "viewBox", NULL), &view))
        fit = svg_fit(view, port, svg_attribute(node, "preserveAspectRatio", ""));
    Point anchor = {svg_length_of(&visit, "refX", 0), 0};
    anchor.y = svg_length_of(&visit, "refY", 0);
    anchor = matrix_apply(fit, anchor);
    svg_move(&visit, matrix_translate(corner.at.x, corner.at.y));
    svg_move(&visit, matrix_then(matrix_scale(scale, scale), matrix_rotate(degrees)));
    svg_move(&visit, matrix_translate(-anchor.x, -anchor.y));
    if (!visit.style.own.shows_overflow)
        svg_clip_to_rect(&visit.spot, node, port);
    svg_move(&visit, fit);
    svg_draw_children(&visit, node);
}

void svg_draw_markers(const SvgVisit *visit, const Path *path) {
    static const char *const marked[] = {"path", "line", "polyline", "polygon", NULL};
    const SvgNode *const *markers = visit->style.markers;
    if ((!markers[0] && !markers[1] && !markers[2]) || !str_in_list(visit->node->xml->name, marked))
        return;
    if (markers[1] && strpbrk(svg_attribute(visit->node, "d", ""), "Aa"))
        diag_warning(visit->tree->diag, visit->node->xml->loc,
                     "SVG: an arc of over a quarter turn gets more of marker-mid than it asks for");
    Arena *scratch = arena_new();
    Corners corners = corners_of(scratch, path);
    for (size_t i = 0; i < corners.count; i++)
        draw_marker(visit, markers[!i ? 0 : i + 1 < corners.count ? 1 : 2], corners.items[i], !i);
    arena_free(scratch);
}
