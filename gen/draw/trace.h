/* trace.h - where a line of text or a picture came from. It draws nothing; see preview/. */
#ifndef DRAW_TRACE_H
#define DRAW_TRACE_H

#include "base/spot.h"
#include "draw/canvas.h"

/* A part of the line, of its full height. */
typedef struct {
    const Spot *spot; /* or NULL */
    SrcLoc loc;
    float left, right;
} TraceRun;

struct Trace {
    Rect box;
    SrcLoc loc;
    const char *text; /* as it would be read out; it ends in a space unless a word is divided */
    const TraceRun *runs;
    size_t run_count;
};

/* Of a picture, or a part of one. `spot` may be NULL. */
const Trace *trace_of_box(Arena *arena, Rect box, const Spot *spot, SrcLoc loc, const char *text);

#endif
