/* motif.h - the small SVG pictures that figures are built from. */
#ifndef FIGURE_PEN_MOTIF_H
#define FIGURE_PEN_MOTIF_H

#include "draw/svg/svg.h"
#include "figure/pen/kind.h"

/* Found beside the fence's file and parsed once. NULL for a NULL name, or after an error. */
const SvgArt *motif_load(Figure *figure, const char *name);
/* The motif that a setting names, or NULL. */
const SvgArt *motif_setting(Figure *figure, const Value *map, const char *key);

typedef VEC(const SvgArt *) Motifs;

/* The motifs that a setting names: one, or a list of variants. */
Motifs motif_list(Figure *figure, const Value *map, const char *key);
/* One of them at random; NULL if there is none. */
const SvgArt *motif_pick(Figure *figure, const Motifs *motifs);

/* These draw nothing for a NULL motif, and return the box that it covers. */

/* With the middle of its bottom edge at `foot`. */
Rect motif_stand(Canvas *canvas, const SvgArt *motif, Point foot, double scale, bool mirrored);
/* The same, cleared from the background by a white margin of `halo` points. */
Rect motif_stand_out(Figure *figure, Canvas *canvas, const SvgArt *motif, Point foot, double scale,
                     bool mirrored, double halo);
/* As large as fits, centred in `box`. */
Rect motif_fit(Canvas *canvas, const SvgArt *motif, Rect box);

#endif
