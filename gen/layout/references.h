/* references.h - page numbers in the text, which change the lines that hold them.
 *
 * The layout is repeated until it prints the pages that it finds. If that does not come about by
 * itself, each number is given room that may grow but never shrink, so it must. */
#ifndef LAYOUT_REFERENCES_H
#define LAYOUT_REFERENCES_H

#include "layout/page/attempt.h"

typedef struct {
    const DocNode *link;
    const DocNode *entry; /* the heading of the spread's entry that holds it, or NULL */
} Reference;

typedef struct {
    Arena *arena;
    const LayoutJob *job;
    VEC(Reference) links; /* that may print a page */
    DocNodes indexed;     /* the headings and mentions that an index cites */
    Citations citations;
    int passes;
} References;

References references_find(Arena *arena, const LayoutJob *job);
/* For a first attempt at some tightness; NULL if the text prints no page numbers. */
const Citations *references_start(References *references);
/* Whether the attempt printed the right pages. If not, the citations are ready for another. */
bool references_settle(References *references, const Geometry *geometry, const Attempt *attempt);

#endif
