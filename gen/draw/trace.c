#include "draw/trace.h"

const Trace *trace_of_box(Arena *arena, Rect box, const Spot *spot, SrcLoc loc, const char *text) {
    TraceRun run = {spot, loc, (float)box.x, (float)(box.x + box.width)};
    Trace trace = {box, loc, text, arena_copy(arena, &run, sizeof run), 1};
    return arena_copy(arena, &trace, sizeof trace);
}
