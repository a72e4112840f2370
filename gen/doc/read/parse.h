/* parse.h - from a manuscript to its document tree. */
#ifndef DOC_READ_PARSE_H
#define DOC_READ_PARSE_H

#include "doc/doc.h"

/* Reads the images and motifs that the text names through `assets`. `theme` gives its own boxes
 * and its line for the credits, and may be NULL. On bad input, adds errors and returns NULL. */
const Doc *doc_parse(Arena *arena, Diag *diag, Assets *assets, const Manuscript *manuscript,
                     const Theme *theme);

/* Front matter's `blurb`, or else `description`, as a document whose manuscript is named after that
 * key. It fails as doc_parse does. */
const Doc *doc_parse_blurb(Arena *arena, Diag *diag, Assets *assets, const Doc *zine);

#endif
