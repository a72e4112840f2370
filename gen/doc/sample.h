/* sample.h - excerpts from all through a long manuscript, from which to forecast its length. */
#ifndef DOC_SAMPLE_H
#define DOC_SAMPLE_H

#include "base/manuscript.h"

typedef struct {
    const Manuscript *manuscript; /* NULL if the whole is about as quick to set */
    double scale;                 /* the whole is this many times as long */
} Sample;

Sample sample_take(Arena *arena, const Manuscript *whole);

#endif
