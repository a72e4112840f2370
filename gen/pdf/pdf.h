/* pdf.h - pages to the bytes of a PDF file. Safe to call on several threads at once. */
#ifndef PDF_PDF_H
#define PDF_PDF_H

#include "draw/pages.h"

/* The same pages give the same bytes. On failure, adds an error and returns no data. */
Bytes pdf_write(Arena *arena, Diag *diag, const Pages *pages);

#endif
