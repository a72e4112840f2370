/* preview.h - pages for a browser to paint, and where the rolls and the source are on them.
 *
 * The Pages are those of a BuiltFile, from a request with `is_preview`: the plain PDF's, or the
 * folded sheets'. A roll is known by its index in the Instance, and a page by its index from 0.
 */
#ifndef PREVIEW_PREVIEW_H
#define PREVIEW_PREVIEW_H

#include "draw/pages.h"

#define NO_PAGE (-1)

typedef struct Preview Preview;
typedef VEC(Bytes) Blobs;

/* The pages must outlive it. */
const Preview *preview_new(Arena *arena, const Pages *pages);

/* What paintPage takes, in gen/studio/core/paint.ts. `arena` may be shorter-lived than `preview`.
 */
Blobs preview_page(Arena *arena, const Preview *preview, size_t page);

/* The first page that shows this roll's result, or NO_PAGE. */
int preview_page_of_roll(const Preview *preview, size_t roll);
/* The first page that shows this line, or else the nearest line before it in its file; or NO_PAGE.
 */
int preview_page_of_line(const Preview *preview, SrcLoc line);

#endif
