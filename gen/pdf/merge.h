/* merge.h - joins files made by pdf_write into one, for a copy shop.
 *
 * Each is written out as it arrives; memory does not grow with their number.
 * Tags, links and bookmarks are left behind. A document of 3, 5, 7... pages gains a blank one, so
 * that the next starts on a fresh sheet when both sides are printed.
 */
#ifndef PDF_MERGE_H
#define PDF_MERGE_H

#include "base/str.h"

#include <stdio.h>

typedef struct PdfMerge PdfMerge;

/* `file` is open for writing, at its start, and stays the caller's to close. */
PdfMerge *pdf_merge_open(Arena *arena, FILE *file);
/* False if a write has failed, with errno set. `pdf` is not kept. */
bool pdf_merge_add(PdfMerge *merge, Bytes pdf);
/* Finishes and flushes the file. False as pdf_merge_add, whose failures it repeats. */
bool pdf_merge_close(PdfMerge *merge);

#endif
