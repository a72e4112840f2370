/* motif.h - the small SVG pictures that figures are built from. */
#ifndef FIGURE_MOTIF_H
#define FIGURE_MOTIF_H

#include "draw/svg.h"
#include "figure/kind.h"

/* Found beside the fence's file and read once a figure. NULL for a NULL name, or after an error. */
const SvgArt *motif_load(Figure *figure, const char *name);
/* The motif that a setting names, or NULL. */
const SvgArt *motif_setting(Figure *figure, const Value *map, const char *key);

/* These draw nothing for a NULL motif, and return the box that it covers. */

/* With the middle of its bottom edge at `foot`. */
Rect motif_stand(Canvas *canvas, const SvgArt *motif, Point foot, double scale, bool mirrored);
/* As large as fits, centred in `box`. */
Rect motif_fit(Canvas *canvas, const SvgArt *motif, Rect box);

#endif
