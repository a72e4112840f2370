/* merge.h - joins the pages of many PDFs into one, for a copy shop.
 *
 * Each is written out as it arrives, and four bytes are kept for each of its objects.
 * Tags, links and bookmarks are left behind. A document of 3, 5, 7... pages gains a blank one, so
 * that the next starts on a fresh sheet when both sides are printed.
 */
#ifndef PDF_MERGE_H
#define PDF_MERGE_H

#include "pdf/pdf.h"

typedef struct PdfMerge PdfMerge;

/* Takes the file's next bytes. False if it has failed, and said why. */
typedef bool PdfMergeWrite(void *context, Bytes bytes);

/* `path` names the file in messages. */
PdfMerge *pdf_merge_new(Arena *arena, Diag *diag, const char *path, PdfMergeWrite *write,
                        void *context);
/* False once a write has failed or the file has reached its limit, which is an error; nothing more
 * is then written. `parts` is not kept. */
bool pdf_merge_add(PdfMerge *merge, const PdfParts *parts);
/* How many pages adding them makes, with any blank one. */
size_t pdf_merge_pages(const PdfParts *parts);
/* Ends the file. False as pdf_merge_add. */
bool pdf_merge_finish(PdfMerge *merge);

#endif
