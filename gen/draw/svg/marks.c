#include "draw/svg/marks.h"

#include "draw/svg/syntax.h"

#include <math.h>

#define MARK_STEPS 4 /* what a mark costs beside its steps */

static bool holds(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

static bool is_upright_rect(const Path *path) {
    const PathStep *s = path->steps.items;
    size_t count = path->steps.count;
    if (count != 5 || s[1].verb != PATH_LINE || s[2].verb != PATH_LINE || s[3].verb != PATH_LINE ||
        s[4].verb != PATH_CLOSE)
        return false;
    return (s[0].y == s[1].y && s[1].x == s[2].x && s[2].y == s[3].y && s[3].x == s[0].x) ||
           (s[0].x == s[1].x && s[1].y == s[2].y && s[2].x == s[3].x && s[3].y == s[0].y);
}

int svg_clip_depth(const SvgClip *clip) {
    return clip ? clip->depth : 0;
}

static const SvgClip *new_clip(Arena *arena, const SvgClip *outer, SvgPaths pieces, Rect bounds) {
    return arena_copy(arena, &(SvgClip){outer, pieces, bounds, svg_clip_depth(outer) + 1},
                      sizeof(SvgClip));
}

static SvgPaths only(Arena *arena, Path path) {
    return (SvgPaths){arena_copy(arena, &path, sizeof path), 1, 1};
}

static bool is_in_range(double x, double y) {
    return fabs(x) <= SVG_MAX_NUMBER && fabs(y) <= SVG_MAX_NUMBER;
}

/* False, with an error, if it lands out of range. */
static bool place_path(const SvgSpot *spot, const SvgNode *node, const Path *path, Path *placed) {
    SvgTree *tree = spot->marks->tree;
    *placed = (Path){.arena = tree->arena, .even_odd = path->even_odd};
    path_add(placed, path, spot->matrix);
    for (size_t i = 0; i < placed->steps.count; i++) {
        PathStep s = placed->steps.items[i];
        if (!is_in_range(s.x, s.y) || !is_in_range(s.x1, s.y1) || !is_in_range(s.x2, s.y2)) {
            diag_error(tree->diag, node->xml->loc,
                       "SVG: <%s> lies past the limit of 1 million units", node->xml->name);
            return false;
        }
    }
    return true;
}

void svg_clip_to_pieces(SvgSpot *spot, const SvgNode *node, SvgPaths pieces) {
    SvgTree *tree = spot->marks->tree;
    if (svg_clip_depth(spot->clip) == SVG_MOST_CLIPS) {
        diag_error(tree->diag, node->xml->loc, "SVG: clips are over the nesting limit of %d levels",
                   SVG_MOST_CLIPS);
        return;
    }
    Rect bounds = {0};
    for (size_t i = 0; i < pieces.count; i++) {
        Rect box = path_bounds(pieces.items[i].steps.items, pieces.items[i].steps.count);
        bounds = i ? rects_union(bounds, box) : box;
    }
    spot->clip = new_clip(tree->arena, spot->clip, pieces, bounds);
}

void svg_clip_to_path(SvgSpot *spot, const SvgNode *node, const Path *path) {
    Path placed;
    if (place_path(spot, node, path, &placed))
        svg_clip_to_pieces(spot, node, only(placed.arena, placed));
}

void svg_clip_to_rect(SvgSpot *spot, const SvgNode *node, Rect rect) {
    Path path = {.arena = spot->marks->tree->arena};
    path_rect(&path, rect);
    svg_clip_to_path(spot, node, &path);
}

SvgSpot svg_veiled(SvgSpot spot, double alpha) {
    if (alpha < SVG_OPAQUE) {
        spot.alpha *= alpha;
        spot.backdrop = spot.marks->marks.count;
    }
    return spot;
}

/* False if nothing of it shows. Artists keep notes and discarded work beside the page and outside
 * a frame, and a clip would only hide them. */
static bool trim(const SvgMarks *marks, SvgMark *mark) {
    while (mark->clip && mark->clip->pieces.count == 1 &&
           is_upright_rect(mark->clip->pieces.items) && holds(mark->clip->bounds, mark->bounds))
        mark->clip = mark->clip->outer;
    for (const SvgClip *clip = mark->clip; clip; clip = clip->outer) {
        if (clip->bounds.width <= 0 || !rects_overlap(clip->bounds, mark->bounds))
            return false;
        mark->bounds = rects_intersection(mark->bounds, clip->bounds);
    }
    return !marks->crops ||
           rects_overlap(mark->bounds, (Rect){0, 0, marks->view.width, marks->view.height});
}

bool svg_mark_covers(const SvgMark *mark, Rect box) {
    return mark->paint.fill.visible && !mark->paint.stroke.visible && !mark->clip &&
           is_upright_rect(&mark->path) && holds(mark->bounds, box);
}

const SvgClip *svg_clip_of_fill(Arena *arena, const SvgMark *mark) {
    Path path = mark->path;
    if (mark->stretch) {
        path = (Path){.arena = arena};
        path_add(&path, &mark->path, *mark->stretch);
    }
    path.even_odd = mark->paint.even_odd;
    return new_clip(arena, mark->clip, only(arena, path), mark->bounds);
}

const SvgClip *svg_both_clips(Arena *arena, const SvgClip *base, const SvgClip *other) {
    for (const SvgClip *held = base; held; held = held->outer)
        if (held == other)
            return base;
    return other ? new_clip(arena, svg_both_clips(arena, base, other->outer), other->pieces,
                            other->bounds)
                 : base;
}

static bool leaves(Size view, double x, double y) {
    return x < -0.01 || x > view.width + 0.01 || y < -0.01 || y > view.height + 0.01;
}

static bool overflows(Size view, const Path *path, const SvgClip *clip) {
    for (; clip; clip = clip->outer)
        if (holds((Rect){0, 0, view.width, view.height}, clip->bounds))
            return false;
    for (size_t i = 0; i < path->steps.count; i++) {
        PathStep s = path->steps.items[i];
        if (leaves(view, s.x, s.y) || leaves(view, s.x1, s.y1) || leaves(view, s.x2, s.y2))
            return true;
    }
    return false;
}

/* How far the stroke may reach from its path. */
static double reach_of(const Paint *paint) {
    if (!paint->stroke.visible)
        return 0;
    double corner = paint->nib->join == JOIN_MITRE ? paint->nib->mitre_limit : 1;
    return paint->width / 2 * fmax(corner, paint->nib->cap == CAP_SQUARE ? M_SQRT2 : 1);
}

bool svg_mark_make(const SvgSpot *spot, const SvgNode *node, const Path *path, Paint paint,
                   SvgMark *made) {
    SvgMarks *marks = spot->marks;
    Arena *arena = marks->tree->arena;
    Matrix m = spot->matrix;
    double scale = matrix_magnification(m);
    SvgMark mark = {.paint = paint, .clip = spot->clip, .alpha = spot->alpha};
    Path placed;
    if (!path->steps.count || (!paint.fill.visible && !paint.stroke.visible) || scale < 1e-9 ||
        !place_path(spot, node, path, &placed))
        return false;
    if (!(scale * fmax(1, paint.width) <= SVG_MAX_NUMBER)) {
        diag_error(marks->tree->diag, node->xml->loc,
                   "SVG: <%s> is enlarged past the limit of 1 million units", node->xml->name);
        return false;
    }
    /* A stretch or skew distorts the pen as well, which only a group can express. */
    if (paint.stroke.visible && matrix_distorts(m))
        mark.stretch = arena_copy(arena, &m, sizeof m);
    mark.path = mark.stretch ? *path : placed;
    Rect outline = path_bounds(placed.steps.items, placed.steps.count);
    double longest = mark.stretch ? sqrt(m.a * m.a + m.b * m.b + m.c * m.c + m.d * m.d) : scale;
    mark.bounds = rect_grown(outline, reach_of(&paint) * longest);
    mark.body = rect_grown(outline, paint.width * scale / 2);
    if (!trim(marks, &mark))
        return false;
    if (paint.stroke.visible) {
        double growth = mark.stretch ? 1 : scale;
        Nib nib = paint_nib(&paint, growth);
        mark.paint.nib = arena_copy(arena, &nib, sizeof nib);
        mark.paint.width *= growth;
    }
    marks->overflows |= overflows(marks->view, &placed, mark.clip);
    *made = mark;
    return true;
}

/* The clip of the mark that lies directly inside `outer`; NULL if `outer` is its own. */
static const SvgClip *next_clip(const SvgMark *mark, const SvgClip *outer) {
    const SvgClip *clip = mark->clip;
    while (clip && clip->outer != outer)
        clip = clip->outer;
    return clip;
}

static void draw_mark(Canvas *canvas, const SvgMark *mark) {
    Canvas *inner = mark->stretch ? canvas_new(canvas->arena) : canvas;
    canvas_path(inner, &mark->path, mark->paint);
    if (mark->stretch)
        canvas_group(canvas, inner, *mark->stretch, NULL);
}

/* Marks that follow one another in one clip share a group. Returns the steps drawn. */
static double draw_marks(Canvas *canvas, const SvgMark *marks, size_t count, const SvgClip *outer) {
    double steps = 0;
    for (size_t i = 0, run = 1; i < count; i += run, run = 1) {
        const SvgClip *clip = next_clip(&marks[i], outer);
        if (!clip) {
            draw_mark(canvas, &marks[i]);
            steps += (double)marks[i].path.steps.count + MARK_STEPS;
            continue;
        }
        while (i + run < count && next_clip(&marks[i + run], outer) == clip)
            run++;
        Canvas *inner = canvas_new(canvas->arena);
        double inside = draw_marks(inner, marks + i, run, clip);
        for (size_t p = 0; p < clip->pieces.count && steps < SVG_MAX_NUMBER * 100; p++) {
            canvas_group(canvas, inner, matrix_translate(0, 0), &clip->pieces.items[p]);
            steps += inside + (double)clip->pieces.items[p].steps.count;
        }
    }
    return steps;
}

Canvas *svg_marks_canvas(const SvgMarks *marks, double *steps) {
    Canvas *canvas = canvas_new(marks->tree->arena);
    *steps += draw_marks(canvas, marks->marks.items, marks->marks.count, NULL);
    return canvas;
}
