/* flow.h - one attempt at a layout, and the place in it where a block is being set. */
#ifndef LAYOUT_BLOCK_FLOW_H
#define LAYOUT_BLOCK_FLOW_H

#include "layout/galley/galley.h"
#include "layout/galley/geometry.h"
#include "layout/paragraph/paragraph.h"

/* Room in the contents for a heading's page number, which is known last. */
typedef struct {
    const DocNode *heading;
    Canvas *canvas;
    const Style *style;
    Point end; /* on the baseline */
} PageSlot;

typedef struct SpreadRun SpreadRun; /* see spreads.h */

/* Each figure as it was drawn for each size of space, so that no later attempt draws it again. */
typedef struct {
    Arena *arena;
    Hash by_space;
} DrawnFigures;

/* The page that is being drawn, for a frame that runs off it. */
typedef struct {
    const Canvas *canvas;
    Rect sheet, block;
    bool top_is_free, foot_is_free; /* of a running head, or a band */
    bool top_is_covered;
    const Style *foot_style; /* of the frame that covers its foot, or NULL */
} OpenPage;

typedef struct {
    Setter setter;
    const LayoutJob *job;
    Geometry geometry;
    Arena *scratch; /* for what the finished pages do not need */
    DrawnFigures *figures;
    double figure_scale; /* of a picture's height: 1, or less as a page is tightened */
    bool crammed;        /* the tightest attempt */
    size_t art_bytes;    /* spent; see art_limit.h */

    Galley body;
    Galley feet;         /* an item for each part pinned to a page's foot */
    Galley notes;        /* footnotes, in the order of their first mention */
    DocNodes note_queue; /* all mentioned so far */
    size_t notes_set;    /* how many of those are in `notes` */
    bool setting_notes;
    bool *queued; /* by a footnote's node id */
    VEC(PageSlot) slots;
    bool has_contents, has_credits;
    size_t credits_from, credits_end; /* in the body; 0 if they are not there */
    size_t credits_foot;  /* how many pinned parts there are with them; 0 if they are not pinned */
    size_t title_end;     /* in the body, of a title above the text */
    bool credits_spilled; /* onto a page that they would have had to themselves */
    bool has_heads, has_tabs;
    double head_gap; /* from the text block */
    VEC(Picture *) plates, fillers;
    VEC(SpreadRun *) spreads;
    bool is_in_spreads, is_in_entries;
    OpenPage page;
    int section_level; /* of the last heading */
} Flow;

typedef struct {
    Flow *flow;
    Galley *galley;
    double x, width; /* within the column */
    const Border *frame;
    const Style *style; /* of paragraphs */
    int columns;        /* of the run */
    bool outermost;     /* a block here may span the columns or start a page */
    bool tight;         /* in a list without blank lines */
    bool verse;
    bool is_beside;   /* narrowed to stand beside a picture */
    Padding surround; /* see boxes.h */
} Place;

/* The whole width of the text block, in `columns` columns. */
Place flow_place(Flow *flow, Galley *galley, int columns);
/* A new, empty galley of this width, in the same style. */
Place place_apart(const Place *place, double width);
/* Indented, but never so far as to leave no room. */
Place place_inset(const Place *place, double left, double right);

/* What is set already is past MAX_PAGES, so setting the rest would waste time. */
bool flow_is_over_limit(const Flow *flow);

/* Such as a mini-zine's. */
bool flow_has_small_pages(const Flow *flow);

const Style *flow_style(const Flow *flow, StyleName name);
/* Space given in ems of the body size, as tightened, in points. */
double flow_space(const Flow *flow, double ems);
void place_space(const Place *place, double ems);
size_t place_count(const Place *place);

/* Each result is valid until the next addition. */
Item *place_add(const Place *place, const Canvas *canvas, double height);
Item *place_add_slice(const Place *place, const Slice *slice);
/* The lines of one paragraph. */
void place_add_lines(const Place *place, Slices lines);
/* Plain text as a paragraph, tagged with `element`. */
void place_add_text(const Place *place, const char *text, SrcLoc loc, const Style *style,
                    const Element *element);
/* How firmly the last item, if there is one, holds to whatever comes next. */
Bond place_last_bond(const Place *place);
/* Binds the items from `first` as a box if they are short, and otherwise as lines. */
void place_bind_if_small(const Place *place, size_t first);
/* Binds the last item to whatever comes next. */
void place_keep(const Place *place);

/* Inside the frame of such a style, unless it would draw nothing or leave no room. */
Place place_open_frame(const Place *place, const Style *style);
/* Gives a frame that may be empty a blank line, and drops the space asked for at its end. `first`
 * is the place_count from before it was opened. */
void place_close_frame(const Place *inside, size_t first);

/* A new node of the tagged structure. */
Element *flow_element(const Flow *flow, const char *role, const Element *parent);
/* One line with no wrapping, however long. */
Slice flow_line(Flow *flow, const char *text, SrcLoc loc, const Style *style);

#endif
