/* paint.c - a shape's fill, stroke and markers, in the order that it asks. */
#include "draw/svg/reader.h"

#include <math.h>

/* With its kind resolved to a colour or a server. */
static SvgInk resolved(const SvgVisit *visit, SvgInk ink) {
    const SvgStyle *style = &visit->style;
    if (visit->context && (ink.kind == INK_CONTEXT_FILL || ink.kind == INK_CONTEXT_STROKE)) {
        style = visit->context;
        ink = ink.kind == INK_CONTEXT_FILL ? style->fill : style->stroke;
    }
    if (ink.kind == INK_CURRENT)
        ink.colour = style->current;
    return ink;
}

/* The offset is brought within the pattern. With no gaps, there is no pattern. */
static Nib nib_of(const SvgStyle *style) {
    Nib nib = style->nib;
    double period = 0;
    for (int i = 0; i < nib.dash_count; i++)
        period += nib.dashes[i];
    if (nib_longest_gap(&nib) < 1e-6)
        return (Nib){nib.cap, nib.join, .mitre_limit = nib.mitre_limit};
    double offset = fmod(style->dash_offset, period);
    nib.dash_offset = (float)(offset < 0 ? offset + period : offset);
    return nib;
}

static void paint_solid(SvgSpot spot, const SvgNode *node, const Path *path, Paint paint,
                        double alpha) {
    spot = svg_veiled(spot, alpha);
    if (spot.alpha > SVG_CLEAR)
        svg_mark(&spot, node, path, paint);
}

/* A non-scaling stroke is measured in the whole picture's pixels. */
static void paint_stroke(const SvgVisit *visit, const Path *path, Paint paint, double alpha) {
    SvgSpot spot = visit->spot;
    Path moved = {.arena = visit->tree->arena};
    if (visit->style.own.keeps_stroke_width) {
        spot.matrix = matrix_scale(visit->pixel, visit->pixel);
        path_add(&moved, path, matrix_then(visit->spot.matrix, matrix_inverse(spot.matrix)));
        path = &moved;
    }
    paint_solid(spot, visit->node, path, paint, alpha);
}

/* A PDF's reader would fill a straight line with a hairline, even between its dashes. */
static bool is_straight_lines(const Path *path) {
    const PathStep *steps = path->steps.items;
    for (size_t i = 1; i < path->steps.count; i++)
        if (steps[i].verb == PATH_CURVE ||
            (steps[i].verb == PATH_LINE && steps[i - 1].verb == PATH_LINE))
            return false;
    return true;
}

static void paint_parts(const SvgVisit *visit, const Path *path) {
    const SvgStyle *style = &visit->style;
    SvgInk fill = resolved(visit, style->fill), stroke = resolved(visit, style->stroke);
    if (is_straight_lines(path))
        fill = (SvgInk){0};
    if (style->width == 0 || style->stroke_opacity <= SVG_CLEAR)
        stroke = (SvgInk){0};
    if (stroke.server)
        stroke.colour = svg_stroke_colour(visit, stroke.server);
    Nib nib = nib_of(style);
    Paint inside = {.fill = fill.colour.colour, .even_odd = style->even_odd},
          edge = {.stroke = stroke.colour.colour, .width = (float)style->width, .nib = &nib};
    double fill_alpha = style->fill_opacity * (fill.server ? 1 : fill.colour.alpha),
           stroke_alpha = style->stroke_opacity * stroke.colour.alpha;
    bool are_one = !fill.server && !style->own.keeps_stroke_width && edge.stroke.visible &&
                   fmin(visit->spot.alpha, fmin(fill_alpha, stroke_alpha)) >= SVG_OPAQUE &&
                   style->order[0] == PART_FILL && style->order[1] == PART_STROKE;
    if (are_one) {
        edge.fill = inside.fill;
        edge.even_odd = inside.even_odd;
    }
    for (int i = are_one; i < PART_COUNT; i++)
        if (style->order[i] == PART_MARKERS)
            svg_draw_markers(visit, path);
        else if (style->order[i] == PART_STROKE)
            paint_stroke(visit, path, edge, stroke_alpha);
        else if (!fill.server)
            paint_solid(visit->spot, visit->node, path, inside, fill_alpha);
        else if (fill_alpha > SVG_CLEAR)
            svg_fill_from(visit, fill.server, path, fill_alpha);
}

void svg_paint_shape(const SvgVisit *visit, const Path *path) {
    if (!path->steps.count || (visit->style.is_invisible && visit->purpose != FOR_MEASURING))
        return;
    if (visit->purpose == FOR_PAINTING)
        paint_parts(visit, path);
    else
        svg_mark(&visit->spot, visit->node, path,
                 (Paint){.fill = BLACK, .even_odd = visit->style.clips_even_odd});
}
