/* pager.h - the state of cutting a flow into pages. Private to this folder.
 *
 * A page is planned, as often as it takes, and only then drawn. Planning leaves the pager where it
 * was, so a copy of it can run some pages ahead. From the bottom up a page holds any band, the
 * parts pinned to its foot, its footnotes, rows of columns cut from the body, and any band. */
#ifndef LAYOUT_PAGE_PAGER_H
#define LAYOUT_PAGE_PAGER_H

#include "layout/galley/columns.h"
#include "layout/page/paginate.h"
#include "layout/page/plate.h"

#define NOTE_RULE_GAP 0.4 /* ems */

typedef struct {
    Row row;
    double y;
} PlacedRow;

/* What a page takes of the body galley, given `room`. */
typedef struct {
    size_t to;
    double room, height;
    size_t notes_end, feet_end, plates_end;
} Body;

typedef enum {
    SLOT_TOP,
    SLOT_BOTTOM,
    SLOT_WHOLE,
    SLOT_COUNT
} PlateSlot;

typedef struct {
    Plate *plates[SLOT_COUNT];
    size_t plates_to;
    double top, height; /* of what the bands leave of the text block */
    Body body;
    Stack feet, notes;
    double notes_floor; /* under `top` */
} PagePlan;

typedef struct {
    Flow *flow;
    size_t number;                             /* of the page being planned */
    size_t at, notes_at, feet_at, plates_at;   /* the first of each not yet on a page */
    size_t notes_owed, feet_owed, plates_owed; /* how far the earlier pages asked for */
    Plate *running[SLOT_COUNT];                /* on the page before */
    size_t held_item, held_until;              /* that item may go on no page before this */
    bool is_resting;                           /* the page being planned takes none of the body */
    size_t spread_at, spread_until; /* the run, and the last page that is planned for it */
    size_t spread_from;             /* where the body stood when this spread of it opened */
    VEC(PlacedRow) rows;            /* of the body last planned */
} Pager;

/* plan.c */
Body plan_body(Pager *pager, double room);
PagePlan plan_page(Pager *pager);
void plan_turn_page(Pager *pager, const PagePlan *plan);
bool plan_is_finished(const Pager *pager);

/* plan_plates.c: fills the plan's `plates`, `plates_to`, `top` and `height`. */
void plan_plates(Pager *pager, PagePlan *plan);
/* Whether a plate that earlier text asked for is waiting for a spread. */
bool plan_has_plate_waiting(const Pager *pager, const PagePlan *plan);

/* floats.c: lets text go ahead of any picture that would leave a gap in `room`. */
void floats_settle(Pager *pager, double room);

/* endings.c */
/* Closes up a part's spacing if that saves its last page, of only a few lines. */
void endings_close_up(Pager *pager);
/* If only the credits would follow this page, sends the end of its text overleaf with them, and
 * gives true. */
bool endings_accompany_credits(Pager *pager);

/* spread_pages.c */
/* At the start of each spread of a run: repeats its head and panels, and chooses its last entry. */
void spread_pages_open(Pager *pager);
bool spread_pages_are_open(const Pager *pager);
/* Notes where the slots among the items that the page has taken are. */
void spread_pages_note(const Pager *pager, size_t to);

/* fillers.c: puts pictures from the pool in the holes of the last of `pages`. `uses` counts them,
 * by their place in the pool. */
void fillers_draw(const Pager *pager, const PagePlan *plan, CutPages *pages, int *uses);

#endif
