/* setter.h - what every part of layout shares, and the slices that blocks are set into.
 *
 * A block is set at a width into slices: lines, table rows, whole pictures. The flow then only
 * chooses where to cut between slices, so it can try a placement and roll back.
 */
#ifndef LAYOUT_PARAGRAPH_SETTER_H
#define LAYOUT_PARAGRAPH_SETTER_H

#include "doc/theme.h"
#include "draw/canvas.h"
#include "text/shape.h"

#define SMALLEST_TYPE 7.0 /* points, unless a template's floor is lower or a press's higher */

typedef struct {
    const Canvas *canvas; /* from (0, 0) down to `height`; NULL for bare space */
    double height;
    double baseline;     /* of its first line, from the top */
    double width;        /* of its ink, from the left edge */
    bool keep_with_next; /* against widows, orphans and stranded headers */
    DocNodes notes;      /* footnotes that it refers to */
} Slice;

typedef VEC(Slice) Slices;

typedef struct {
    Arena *arena; /* of this attempt at the layout */
    Diag *diag;
    const Doc *doc;
    const Theme *theme;
    Assets *assets;
    Fonts *fonts;
    const Family *families[FAMILY_COUNT];
    double body_size; /* in points; styles are multiples of it */
    double min_size;  /* no type is set smaller */
    /* 1, or less as a page is tightened: scales padding, gaps and, gently, leading. */
    double spacing;
    Element **elements; /* by node id, made on demand by setter_element */
    /* By a heading's node id, the page it fell on in the attempt before, or 0. NULL where links
     * print no page references. */
    const int *page_of;

    /* Made on demand, so they start as NULL. */
    struct Paragraph *paragraph; /* working space, used again for each paragraph */
    struct TableMemory *tables;
} Setter;

double slices_height(const Slice *slices, size_t count);

bool setter_is_tracing(const Setter *setter);
TextStyle setter_text_style(const Setter *setter, const Style *style);
/* From one baseline to the next, in points. */
double setter_leading(const Setter *setter, const Style *style);
/* The node's place in the tagged structure, under its ancestors'; NULL for the root. An item's is
 * its LI: what it holds goes under an LBody there, and its marker belongs in a Lbl beside that. */
Element *setter_element(Setter *setter, const DocNode *node);

#endif
