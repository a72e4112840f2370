/* content.h - one page's display list as a content stream. */
#ifndef PDF_CONTENT_H
#define PDF_CONTENT_H

#include "pdf/fonts.h"
#include "pdf/navigation.h"
#include "pdf/pictures.h"

/* What the pages of one file share. */
typedef struct {
    const Inks *inks;
    Separator *separator;
    PdfFonts *fonts;
    Pictures pictures;
    Structure *structure;   /* NULL in a file without tags */
    Navigation *navigation; /* likewise */
} PageResources;

/* Adds the operators to `content`, and a reference to each of the page's links to `links`. */
void content_write(PageResources *resources, const Page *page, Buf *content, Buf *links);

#endif
