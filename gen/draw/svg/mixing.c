#include "draw/svg/mixing.h"

#include "base/colour.h"
#include "draw/outline.h"

#include <math.h>

/* In one file. */
#define MOST_COMPARED 20000000
#define MOST_REPEATED 300000

typedef struct {
    const SvgMark *marks;
    size_t count, steps;
    Rect bounds;
    int depth; /* of its clips */
    double least_alpha;
} Layer;

typedef struct {
    VEC(size_t) marks; /* the topmost first */
    Colour ground;     /* under them all */
    bool is_too_much;
} Backdrop;

static Layer layer_of(const SvgMark *marks, size_t count) {
    Layer layer = {marks, count, .bounds = marks->bounds, .least_alpha = 1};
    for (const SvgMark *mark = marks; mark < marks + count; mark++) {
        layer.steps += mark->path.steps.count;
        layer.bounds = rects_union(layer.bounds, mark->bounds);
        layer.depth = MAX(layer.depth, svg_clip_depth(mark->clip));
        layer.least_alpha = fmin(layer.least_alpha, mark->alpha);
    }
    return layer;
}

static Backdrop backdrop_of(Arena *scratch, SvgMarks *marks, size_t count, const Layer *layer) {
    Backdrop backdrop = {.ground = WHITE};
    size_t steps = 0;
    while (count-- > 0 && !backdrop.is_too_much) {
        const SvgMark *under = &marks->marks.items[count];
        if (svg_mark_covers(under, layer->bounds)) {
            backdrop.ground = under->paint.fill;
            break;
        }
        if (rects_overlap(under->bounds, layer->bounds)) {
            VEC_PUSH(scratch, &backdrop.marks, count);
            size_t copies = 1 + (under->paint.stroke.visible ? layer->count : 0);
            steps += MIN(under->path.steps.count, MOST_REPEATED) * copies + 2 * layer->steps;
            backdrop.is_too_much = svg_clip_depth(under->clip) + layer->depth >= SVG_MOST_CLIPS;
        }
        backdrop.is_too_much |=
            ++marks->compared > MOST_COMPARED || marks->repeated + steps > MOST_REPEATED;
    }
    marks->repeated += backdrop.is_too_much ? 0 : steps;
    return backdrop;
}

static SvgMark seen_over(SvgMark mark, Colour under) {
    if (mark.alpha < SVG_OPAQUE) {
        Colour *colour = mark.paint.fill.visible ? &mark.paint.fill : &mark.paint.stroke;
        *colour = colour_mix(under, *colour, mark.alpha);
    }
    return mark;
}

static void push(SvgMarks *marks, SvgMark mark) {
    VEC_PUSH(marks->tree->arena, &marks->marks, mark);
}

/* The layer again, inside the fill. */
static void mix_with_fill(SvgMarks *marks, const Layer *layer, const SvgMark *under) {
    Arena *arena = marks->tree->arena;
    const SvgClip *window = svg_clip_of_fill(arena, under), *last = NULL, *joined = window;
    for (const SvgMark *mark = layer->marks; mark < layer->marks + layer->count; mark++) {
        if (!rects_overlap(under->bounds, mark->bounds))
            continue;
        if (mark->clip != last)
            joined = svg_both_clips(arena, window, last = mark->clip);
        SvgMark again = seen_over(*mark, under->paint.fill);
        again.clip = joined;
        again.bounds = rects_intersection(under->bounds, mark->bounds);
        push(marks, again);
    }
}

/* False if it has curves or dashes. */
static bool make_fill(SvgMarks *marks, SvgMark *stroke) {
    Path outline = {.arena = marks->tree->arena};
    if (marks->repeated > MOST_REPEATED ||
        !outline_of_stroke(&outline, &stroke->path, &stroke->paint))
        return false;
    marks->repeated += outline.steps.count;
    stroke->path = outline;
    stroke->paint = FILL(stroke->paint.stroke);
    return true;
}

/* The line again, inside each shape of the layer. False if it may cross one that cannot be a clip.
 */
static bool mix_with_stroke(SvgMarks *marks, const Layer *layer, const SvgMark *under) {
    Arena *arena = marks->tree->arena;
    bool is_exact = true;
    for (size_t i = 0; i < layer->count; i++) {
        SvgMark mark = layer->marks[i];
        bool is_line = mark.paint.stroke.visible;
        if (!(is_line ? rects_overlap(under->body, mark.body)
                      : rects_overlap(under->bounds, mark.bounds)))
            continue;
        if (is_line && !make_fill(marks, &mark)) {
            is_exact = false;
            continue;
        }
        SvgMark again = *under;
        again.paint.fill = NO_COLOUR;
        again.paint.stroke = colour_mix(under->paint.stroke, mark.paint.fill, mark.alpha);
        again.clip = svg_both_clips(arena, svg_clip_of_fill(arena, &mark), under->clip);
        again.bounds = rects_intersection(under->bounds, mark.bounds);
        push(marks, again);
    }
    return is_exact;
}

static void mix(SvgMarks *marks, const SvgNode *node, const Layer *layer,
                const Backdrop *backdrop) {
    for (size_t i = backdrop->marks.count; i-- > 0;) {
        SvgMark under = marks->marks.items[backdrop->marks.items[i]];
        if (under.paint.fill.visible)
            mix_with_fill(marks, layer, &under);
        if (under.paint.stroke.visible && !mix_with_stroke(marks, layer, &under))
            diag_warning(marks->tree->diag, node->xml->loc,
                         "SVG: this see-through line hides any line that it crosses; convert the "
                         "stroke to a path");
    }
}

void svg_lay(SvgMarks *marks, const SvgNode *node, const SvgMark *first, size_t count,
             size_t backdrop_count) {
    if (!count)
        return;
    Layer layer = layer_of(first, count);
    if (layer.least_alpha >= SVG_OPAQUE) {
        for (size_t i = 0; i < count; i++)
            push(marks, first[i]);
        return;
    }
    marks->is_veiled = true;
    Arena *scratch = arena_new();
    Backdrop backdrop = backdrop_of(scratch, marks, backdrop_count, &layer);
    bool is_left_out = backdrop.is_too_much && layer.least_alpha < 0.5;
    for (size_t i = 0; i < count && !is_left_out; i++)
        push(marks, seen_over(first[i], backdrop.ground));
    if (backdrop.is_too_much)
        diag_warning(marks->tree->diag, node->xml->loc,
                     "SVG: too much lies under this see-through <%s>, so it is %s; export a PNG",
                     node->xml->name, is_left_out ? "not drawn" : "drawn solid");
    else
        mix(marks, node, &layer, &backdrop);
    arena_free(scratch);
}

void svg_mark(const SvgSpot *spot, const SvgNode *node, const Path *path, Paint paint) {
    SvgMark mark;
    if (svg_mark_make(spot, node, path, paint, &mark))
        svg_lay(spot->marks, node, &mark, 1, spot->backdrop);
}
