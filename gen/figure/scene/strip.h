/* strip.h - the `strip` kind's data, shared by its layout (strip.c) and its ink (strip_draw.c).
 *
 * All motifs of a strip are drawn in the same units. Those that make the way (start, span, end,
 * backdrop and any stop that replaces the span) stand on the row's bottom edge; the rest stand on
 * the deck, which is `deck` units higher.
 */
#ifndef FIGURE_SCENE_STRIP_H
#define FIGURE_SCENE_STRIP_H

#include "figure/pen/motif.h"

#define STRIP_BADGE_SIZE 8.0
#define STRIP_BADGE_BAND 15.0 /* points at the top of each row, kept for the numbers */

#define STRIP_PLAIN_CELL 64.0 /* a stop's width, in motif units, when no span is given */

typedef enum {
    STOP_ON,
    STOP_AROUND,
    STOP_INSTEAD
} StopPlace;

typedef struct {
    const Value *row; /* NULL if it is blank */
    const SvgArt *motif;
    const SvgArt *overhead; /* in the sky just before it, or NULL */
    StopPlace place;
    int count;
    const char *name;
    bool is_blank;
} Stop;

typedef struct {
    VEC(Stop) stops;
    const SvgArt *start, *end;
    Motifs spans, backdrops, posts, sky;
    bool fog, named;
    int first_number;
    double cell, deck, height; /* in the motifs' units: a stop's width, and the way's heights */
    double name_band;          /* points under each row, for names or rules to write on */
} Strip;

typedef struct {
    size_t first, count; /* of the stops */
    bool has_start, has_end;
    double scale;
    Rect box; /* with the band of numbers, without that of names */
} StripRow;

void strip_draw_row(Figure *figure, const Strip *strip, const StripRow *row);

#endif
