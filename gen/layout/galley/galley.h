/* galley.h - set matter in one long strip, before it is cut into columns.
 *
 * An item is a slice with what the cutting needs to know. Measuring a stretch of items changes
 * nothing, so any cut can be tried and abandoned.
 */
#ifndef LAYOUT_GALLEY_GALLEY_H
#define LAYOUT_GALLEY_GALLEY_H

#include "layout/galley/frames.h"

/* How firmly an item holds to the next. */
typedef enum {
    BOND_NONE,
    BOND_LINES, /* inside a paragraph or a long table */
    BOND_ENTRY, /* between a stat box and the text that it belongs to */
    BOND_BOX,   /* cut only to avoid a large gap */
    BOND_STAT,  /* inside a stat box, where a cut breaks both of those */
    BOND_GROUP, /* this and the next are cut only if no column could hold them */
    BOND_KEEP,
    BOND_FUSED, /* ink reaches from one into the other, so they are never cut */
} Bond;

/* What must begin with an item. A run is a stretch of columns that balance together. */
typedef enum {
    START_NOTHING,
    START_COLUMN,
    START_RUN,
    START_PAGE,
    /* An item that asks for these has START_PAGE, and a `side`. */
    START_RIGHT_PAGE,
    START_LEFT_PAGE
} Start;

/* Of the page that an item begins: an opening has no running head, a bare page or a title page no
 * footer either, and a whole page no background. */
typedef enum {
    PAGE_PLAIN,
    PAGE_OPENING,
    PAGE_BARE,
    PAGE_TITLE,
    PAGE_WHOLE
} PageKind;

/* A border, tint and padding round items. Each column closes and reopens those it cuts. */
typedef struct Border {
    const struct Border *parent;
    int depth; /* from 1 */
    Style style;
    double x, width;
    double top, bottom; /* padding, with that of the frames outside */
} Border;

typedef struct {
    const Canvas *canvas;
    double height;
} TableHead;

typedef struct Picture Picture; /* see drawing.h */
typedef struct Galley Galley;

typedef struct {
    const Canvas *canvas; /* or NULL */
    const Galley
        *inner; /* drawn whole, in place of a canvas, once its place on the page is known */
    const Border *frame;
    const TableHead *head;  /* repeated above it if it begins a column */
    const Picture *picture; /* if it can be drawn again up to `give` shorter */
    float x, height, baseline, give;
    float before;                   /* space, dropped at the top of a column */
    unsigned notes_end;             /* its page should hold the footnotes' items up to here */
    unsigned feet_end;              /* and those pinned to the foot */
    unsigned plates_end;            /* and the plates up to here are due */
    uint8_t side;                   /* START_RIGHT_PAGE, START_LEFT_PAGE or 0 */
    uint8_t bond, start, page_kind; /* a Bond, a Start and a PageKind */
    uint8_t columns;                /* in its run */
    uint8_t level;  /* of the heading that it begins, or of a floating picture's section; or 0 */
    uint8_t floats; /* how many items, from this one, may let later text go first */
    bool plates_follow;   /* it, where they would otherwise come before it */
    bool has_entry_after; /* the next item is of the same entry of a spread */
    bool is_aside;  /* a picture that hangs beside the items after it, or the room left to clear one
                     */
    bool is_repeat; /* a screen reader has met it already */
    bool is_whole_page; /* alone on its page, and drawn from the corner of the trim */
} Item;

/* The picture that text is running beside. */
typedef struct {
    size_t item;
    double depth;   /* how far it reaches under the last item; 0 if there is none */
    double x, edge; /* of the place that it was set in; and where the text must stop, or start */
    bool at_right;
} Aside;

struct Galley {
    VEC(Item) items;
    double length; /* of all items, with every column full and no space between */
    /* Waiting for the next item. */
    double space;
    Start start;
    bool flush; /* it opens a frame, so takes no more space */
    unsigned plates_due;
    Aside aside;
    size_t page_starts; /* items that must start a page */
};

/* Items `from` up to `to`, one above another. */
typedef struct {
    size_t from, to;
    double height; /* after `shrink` */
    double shrink; /* taken from the last picture */
    double scale;  /* below 1 if a single item is taller than any column */
} Stack;

/* Asks for at least this much space before the next item. */
void galley_space(Galley *galley, double space);
void galley_start(Galley *galley, Start start);
/* The result is valid until the next addition. */
Item *galley_add(Arena *arena, Galley *galley, Item item);
/* Makes the next item start under any picture that text is running beside. */
void galley_clear(Arena *arena, Galley *galley);
/* Binds the items from `from` to the last at least this firmly to each other. */
void galley_bind(Galley *galley, size_t from, Bond bond);

/* What lies above an item that begins a column, between two neighbours, and below a last item. */
double galley_above(const Item *item);
double galley_between(const Item *item, const Item *next);
double galley_below(const Item *item);
Stack galley_stack(const Galley *galley, size_t from, size_t to);
Stack galley_stack_all(const Galley *galley);

#endif
