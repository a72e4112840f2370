/* style.h - how an SVG element is painted. Private to the SVG reader. */
#ifndef DRAW_SVG_STYLE_H
#define DRAW_SVG_STYLE_H

#include "draw/canvas.h"
#include "draw/svg/syntax.h"
#include "draw/svg/tree.h"

typedef struct {
    enum {
        INK_COLOUR,
        INK_CURRENT,
        INK_CONTEXT_FILL,
        INK_CONTEXT_STROKE
    } kind;
    SvgColour colour;
    const SvgNode *server; /* a gradient or a pattern, in place of the colour; or NULL */
} SvgInk;

typedef enum {
    PART_FILL,
    PART_STROKE,
    PART_MARKERS,
    PART_COUNT
} SvgPart;

/* The properties that a child does not inherit. */
typedef struct {
    bool is_removed, shows_overflow, keeps_stroke_width, masks_by_alpha;
    double opacity, stop_opacity;
    SvgInk stop;
    const char *transform, *origin, *clip_path, *mask, *filter, *blend; /* NULL for none */
} SvgOwnStyle;

typedef struct {
    SvgInk fill, stroke;
    SvgColour current;
    double fill_opacity, stroke_opacity, width, dash_offset;
    SvgUnits units;
    Nib nib;
    bool even_odd, clips_even_odd, is_invisible;
    SvgPart order[PART_COUNT];
    const SvgNode *markers[3]; /* at the start, the middle and the end */
    SvgOwnStyle own;
} SvgStyle;

/* What the root inherits, in a viewport of this size. */
SvgStyle svg_first_style(Size viewport);
/* A value that cannot be read gets a warning, and is passed over as in a browser. */
SvgStyle svg_style_read(SvgTree *tree, const SvgNode *node, const SvgStyle *inherited);
/* Of a definition, which inherits from where it stands and not from what uses it. */
SvgStyle svg_style_in_place(SvgTree *tree, const SvgNode *node, Size viewport);

#endif
