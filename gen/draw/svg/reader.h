/* reader.h - what the parts of the SVG reader share. */
#ifndef DRAW_SVG_READER_H
#define DRAW_SVG_READER_H

#include "draw/svg/mixing.h"
#include "draw/svg/style.h"

/* The way by which an element is reached, through its parents and whatever uses them. */
typedef struct SvgVisit {
    const struct SvgVisit *outer;
    int depth;
    SvgTree *tree;
    const SvgNode *node;
    SvgStyle style;
    SvgSpot spot;
    enum {
        FOR_PAINTING,
        FOR_CLIPPING, /* each shape is filled, whatever its paint */
        FOR_MEASURING /* the same, and nothing is clipped */
    } purpose;
    const SvgStyle *context; /* of the marked shape or the <use>, for context-fill; or NULL */
    double pixel;            /* in the root's units */
} SvgVisit;

/* walk.c */

/* Starts *visit as a visit to `node` from `outer`, with the style that it has where it stands.
 * False, with a message, if that is endless or over a limit. */
bool svg_enter_definition(const SvgVisit *outer, const SvgNode *node, SvgVisit *visit);
void svg_draw(const SvgVisit *outer, const SvgNode *node);
void svg_draw_children(const SvgVisit *visit, const SvgNode *parent);
/* Puts `matrix` before the visit's own. */
void svg_move(SvgVisit *visit, Matrix matrix);
/* The same for a transform's text, which may be NULL. False, with an error, if it is unreadable. */
bool svg_move_by(SvgVisit *visit, const char *transform);
/* Of the visited element's shapes, in its own coordinates. */
Rect svg_bounds(const SvgVisit *visit);
/* Takes the unit square to the box. */
Matrix svg_box_matrix(Rect box);

/* shapes.c */

/* The attribute's `text` may be NULL. `name` gives the axis, and is for messages. */
double svg_length_from(const SvgVisit *visit, const char *name, const char *text, double fallback);
double svg_length_of(const SvgVisit *visit, const char *name, double fallback);
/* False if the element is no shape. */
bool svg_shape_path(const SvgVisit *visit, Path *path);

/* paint.c */

void svg_paint_shape(const SvgVisit *visit, const Path *path);

/* clips.c */

/* Narrows the visit's clip by its clip-path and mask. False if it must not be drawn. */
bool svg_apply_clips(SvgVisit *visit);

/* servers.c */

/* Fills the path with a gradient or a pattern. */
void svg_fill_from(const SvgVisit *visit, const SvgNode *server, const Path *path, double alpha);
/* One colour to stand for a server in a stroke, with a warning unless that is all it has. */
SvgColour svg_stroke_colour(const SvgVisit *visit, const SvgNode *server);

/* markers.c */

void svg_draw_markers(const SvgVisit *visit, const Path *path);

#endif
