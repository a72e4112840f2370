/* marks.h - what an SVG file draws, as a flat list in the root's coordinates. */
#ifndef DRAW_SVG_MARKS_H
#define DRAW_SVG_MARKS_H

#include "draw/canvas.h"
#include "draw/svg/tree.h"

#define SVG_CLEAR 0.01 /* an alpha that leaves no mark */
#define SVG_OPAQUE 0.99
#define SVG_MOST_CLIPS 16 /* one inside another; a PDF's reader need only keep 28 states */

typedef VEC(Path) SvgPaths;

/* Shows what lies in any of its pieces, and in the outer clip. */
typedef struct SvgClip {
    const struct SvgClip *outer;
    SvgPaths pieces;
    Rect bounds; /* of its own pieces */
    int depth;
} SvgClip;

typedef struct {
    Path path;
    Paint paint;
    const Matrix *stretch; /* for a path whose pen is distorted; otherwise NULL */
    const SvgClip *clip;
    Rect bounds;  /* with the stroke, as clipped */
    Rect body;    /* unclipped, and without the points of its corners */
    double alpha; /* until mixing.h has laid it */
} SvgMark;

/* Start with the first three set. */
typedef struct {
    SvgTree *tree;
    Size view;
    bool crops;     /* nothing outside the view is shown */
    bool overflows; /* something may reach outside it */
    bool is_veiled; /* something was see-through */
    VEC(SvgMark) marks;
    size_t compared, repeated; /* the work of mixing colours, in marks and in steps */
} SvgMarks;

/* Where and how something is drawn. */
typedef struct {
    SvgMarks *marks;
    Matrix matrix;
    const SvgClip *clip;
    double alpha;
    size_t backdrop; /* how many of the marks it is seen against, if it is see-through */
} SvgSpot;

/* Adds an error if clips then lie too deep. */
void svg_clip_to_pieces(SvgSpot *spot, const SvgNode *node, SvgPaths pieces);
/* The path, unlike those pieces, is in the spot's coordinates. */
void svg_clip_to_path(SvgSpot *spot, const SvgNode *node, const Path *path);
void svg_clip_to_rect(SvgSpot *spot, const SvgNode *node, Rect rect);
/* What is drawn at the result is so much fainter, as a whole, against all that is there now. */
SvgSpot svg_veiled(SvgSpot spot, double alpha);

int svg_clip_depth(const SvgClip *clip);
/* Shows the mark's fill, as far as its own clip does. */
const SvgClip *svg_clip_of_fill(Arena *arena, const SvgMark *mark);
const SvgClip *svg_both_clips(Arena *arena, const SvgClip *base, const SvgClip *other);

/* False if nothing of it would show. A stroke must have a nib. */
bool svg_mark_make(const SvgSpot *spot, const SvgNode *node, const Path *path, Paint paint,
                   SvgMark *made);
/* Whether it is plain to see that the mark hides the whole box. */
bool svg_mark_covers(const SvgMark *mark, Rect box);

/* Adds the steps that drawing it takes to *steps. */
Canvas *svg_marks_canvas(const SvgMarks *marks, double *steps);

#endif
