/* pdf.h - pages to the bytes of a PDF file. Safe to call on several threads at once. */
#ifndef PDF_PDF_H
#define PDF_PDF_H

#include "draw/pages.h"
#include "pdf/container.h"

/* What a file's pages were made of, for merge.h. */
typedef struct {
    const Container *container;
    Strings pages;           /* the entries of each, without its tags and links */
    Size sheet;              /* of the first */
    const char *preferences; /* entries for the catalogue */
} PdfParts;

/* The same pages give the same bytes. On failure, adds an error and returns no data. Unless `parts`
 * is NULL, they are kept in the arena too. */
Bytes pdf_write(Arena *arena, Diag *diag, const Pages *pages, const PdfParts **parts);

#endif
