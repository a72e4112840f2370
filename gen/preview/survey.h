/* survey.h - the spots and blocks of one page, from the traces in its display list. */
#ifndef PREVIEW_SURVEY_H
#define PREVIEW_SURVEY_H

#include "draw/trace.h"

typedef struct {
    const Trace *trace;
    Matrix matrix;          /* to the page */
    const Element *element; /* NULL in a running head or a repeated header */
} PlacedTrace;

typedef VEC(PlacedTrace) PlacedTraces;

typedef struct {
    size_t roll;
    VEC(Rect) boxes; /* one a line */
} PageSpot;

/* As much of a paragraph, heading, cell or picture as is on the page. */
typedef struct {
    const char *role; /* an Element's */
    Buf text;
    SrcLoc loc;
    Rect box;
} PageBlock;

/* In reading order; a spot comes before those inside it. */
typedef VEC(PageSpot) PageSpots;
typedef VEC(PageBlock) PageBlocks;

PlacedTraces survey_traces(Arena *arena, const Canvas *page);
PageSpots survey_spots(Arena *arena, const PlacedTraces *traces);
/* A block that goes on in another column is two. */
PageBlocks survey_blocks(Arena *arena, const PlacedTraces *traces);

#endif
