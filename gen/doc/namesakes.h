/* namesakes.h - finds a heading by its bare name or its key. Rolled text repeats both, so the one
 * meant is the one that shares most of the link's section. Private to doc/. */
#ifndef DOC_NAMESAKES_H
#define DOC_NAMESAKES_H

#include "doc/doc.h"

/* Start with `{arena, .headings = headings}`, which are in the document's order. */
typedef struct {
    Arena *arena;
    const DocNodes *headings;
    Hash by_name[3]; /* names; sure keys; other keys. Each of indexes into `headings` */
    size_t *over;    /* by such an index: one more than that of the heading over it, or 0 */
} Namesakes;

typedef struct {
    const DocNode *heading; /* or NULL */
    bool is_in_doubt;       /* another is as near */
} Namesake;

/* `passed` is how many of the headings come before the link. */
Namesake namesakes_find(Namesakes *namesakes, const char *name, const DocNode *link, size_t passed);

#endif
