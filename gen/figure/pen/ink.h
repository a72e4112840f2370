/* ink.h - the look of pen and ink: unsteady lines, hatching and stipple.
 *
 * Shapes are runs of points. Functions add to a Path, so that many marks share one operation.
 */
#ifndef FIGURE_PEN_INK_H
#define FIGURE_PEN_INK_H

#include "dice/rng.h"
#include "draw/canvas.h"
#include "figure/pen/points.h"

#include <math.h>

/* The finest line that every printer holds. */
#define INK_HAIRLINE 0.35

#define PEN(line_width) ((Paint){.stroke = BLACK, .width = (line_width), .round = true})
#define WHITE_PEN(line_width) ((Paint){.stroke = WHITE, .width = (line_width), .round = true})
/* A pen line round a white shape, which hides what lies behind. */
#define OUTLINED(line_width)                                                                       \
    ((Paint){.fill = WHITE, .stroke = BLACK, .width = (line_width), .round = true})

/* A `step` that adds no points. */
#define INK_CORNERS_ONLY INFINITY

/* The same run with a point about every `step`, each pushed up to `amount` off its place. */
Points ink_wobble(Arena *arena, Rng *rng, const Points *points, bool closed, double step,
                  double amount);
/* Straight from point to point. */
void ink_polygon(Path *path, const Points *points, bool closed);
/* A smooth curve through the points. */
void ink_curve(Path *path, const Points *points, bool closed);
/* One stroke. With a stream it bows a little, as a hand draws; with NULL it is straight. */
void ink_stroke(Path *path, Rng *rng, Point from, Point to);
/* A dot as wide as the PEN that paints the path. */
void ink_dot(Path *path, Point at);

/* A shape that needs no path but its own. */
void ink_draw_polygon(Canvas *canvas, const Points *corners, Paint paint);
void ink_draw_rounded(Canvas *canvas, Rect box, double radius, Paint paint);

/* Parallel strokes `gap` apart that fill a polygon, with slightly uneven ends. */
void ink_hatch(Path *path, Rng *rng, const Points *polygon, double degrees, double gap);
/* A patch of `count` short parallel strokes, the unit of map-makers' rock hatching. */
void ink_hatch_patch(Path *path, Rng *rng, Point centre, double size, double radians, int count);

/* Smooth noise from 0 to 1 that changes over about one unit; each `salt` gives another field. */
double ink_noise(uint64_t salt, double x, double y);

/* Dots about `gap` apart over `area`. */
void ink_stipple(Path *path, Rng *rng, Rect area, double gap);

#endif
