/* deflate.h - compression: at once, or on a second thread while later pages are written. */
#ifndef PDF_DEFLATE_H
#define PDF_DEFLATE_H

#include "base/str.h"

Bytes deflate_bytes(Arena *arena, Bytes data);

typedef struct Deflater Deflater;

/* For exactly `count` streams. It must be finished before the arena is freed. */
Deflater *deflater_start(Arena *arena, size_t count);
/* Copies `data`. */
void deflater_add(Deflater *deflater, Bytes data);
/* The streams, compressed, in the order added; they live as long as the arena. */
const Bytes *deflater_finish(Deflater *deflater);

#endif
