/* setter.h - what every part of layout shares, and the slices that blocks are set into.
 *
 * A block is set at a width into slices: lines, table rows, whole pictures. The flow then only
 * chooses where to cut between slices, so it can try a placement and roll back.
 */
#ifndef LAYOUT_PARAGRAPH_SETTER_H
#define LAYOUT_PARAGRAPH_SETTER_H

#include "layout/paragraph/artwork.h"
#include "text/shape.h"

#define SMALLEST_TYPE 7.0 /* points, unless a template's floor is lower or a press's higher */

typedef struct {
    const Canvas *canvas; /* from (0, 0) down to `height`; NULL for bare space */
    double height;
    double baseline;     /* of its first line, from the top */
    double width;        /* of its ink, from the left edge */
    bool keep_with_next; /* against widows, orphans and stranded headers */
    bool is_fused;       /* its ink reaches into the next, so no column may end between them */
    DocNodes notes;      /* footnotes that it refers to */
} Slice;

typedef VEC(Slice) Slices;

/* What the attempt before found out about page numbers. Each array is by a node's id. */
typedef struct {
    int *page_of;     /* of a heading or a mention; 0 at first */
    bool *is_printed; /* of a link: whether it prints its target's page */
    /* NULL, or the room that is kept whatever the numbers are, so that they can move nothing: the
     * figures in the number of a link's target, and the lines of an entry in the index. */
    int *room;
} Citations;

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
    Element **elements;         /* by node id, made on demand by setter_element */
    const Citations *citations; /* NULL if nothing prints a page number */
    bool cites_links; /* as the template asks: a link to a heading then needs no underline */
    Artwork *artwork;
    const Style *box; /* the nearest round what is being set that has a fill, or NULL */
    Size column;      /* what the size of a picture in a cell is a share of */

    /* Made on demand, so they start as NULL. */
    struct Paragraph *paragraph; /* working space, used again for each paragraph */
    struct TableMemory *tables;
} Setter;

double slices_height(const Slice *slices, size_t count);

bool setter_is_tracing(const Setter *setter);
TextStyle setter_text_style(const Setter *setter, const Style *style);
/* The colour itself, or that of the text of the box that it would be lost on. */
Colour setter_legible(const Setter *setter, Colour colour);
/* From one baseline to the next, in points. */
double setter_leading(const Setter *setter, const Style *style);
/* The node's place in the tagged structure, under its ancestors'; NULL for the root. An item's is
 * its LI: what it holds goes under an LBody there, and its marker belongs in a Lbl beside that. */
Element *setter_element(Setter *setter, const DocNode *node);

#endif
