/* anchors.h - what an address calls each heading, as on GitHub: its slug, with -1, -2 and so on for
 * a repeated one. The players' Markdown must foresee the names that its reader will give. */
#ifndef DOC_ANCHORS_H
#define DOC_ANCHORS_H

#include "doc/doc.h"

/* A zeroed one is empty. */
typedef struct {
    Hash headings; /* by anchor */
    Hash repeats;  /* by slug, how many headings have had it */
} Anchors;

/* Never empty. */
const char *anchors_slug(Arena *arena, const char *words);
/* Gives the heading the first free anchor of that slug. */
const char *anchors_claim(Arena *arena, Anchors *anchors, const char *slug, const DocNode *heading);

#endif
