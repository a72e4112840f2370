/* mixing.h - see-through marks as opaque ones, since print vendors refuse transparency.
 *
 * Such a mark is laid as the tint that it gives on white, and then again, in the colour that it
 * gives there, wherever it meets a mark under it.
 */
#ifndef DRAW_SVG_MIXING_H
#define DRAW_SVG_MIXING_H

#include "draw/svg/marks.h"

/* Adds `count` marks, each seen against the first `backdrop_count` of `marks`, and none through
 * another. A see-through one has a fill or a stroke, but not both. */
void svg_lay(SvgMarks *marks, const SvgNode *node, const SvgMark *first, size_t count,
             size_t backdrop_count);
/* Makes one mark and lays it. */
void svg_mark(const SvgSpot *spot, const SvgNode *node, const Path *path, Paint paint);

#endif
