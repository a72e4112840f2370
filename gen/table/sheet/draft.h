/* draft.h - a table whose rows are read but whose die is not yet settled. Private to table/. */
#ifndef TABLE_SHEET_DRAFT_H
#define TABLE_SHEET_DRAFT_H

#include "table/die_name.h"
#include "table/table.h"

typedef struct {
    Table *table;          /* for KEYS_NONE, the rows have no keys yet */
    DieName stated;        /* in its header or an attribute */
    DieName titled;        /* in its own heading */
    DieName implied;       /* by its shape; believed only if it fits exactly */
    const char *lead;      /* the text just above it, believed likewise; may be NULL */
    const char *section;   /* a heading further off, believed likewise; may be NULL */
    const char *key_label; /* the header of the keys; may be NULL */
    const char *doubt;     /* what `check` should warn of; may be NULL */
    bool is_unreadable;    /* it names dice in a way that we cannot follow */
    bool is_plain_list;    /* bulleted, or numbered 1, 2, 3 */
} Draft;

typedef VEC(Draft) Drafts;

/* Adds an error if a table of so many rows is over the limit. */
bool draft_has_room(Diag *diag, SrcLoc loc, size_t rows);
/* False for a header such as "Level" or "Cost". */
bool draft_label_suits_a_roll(Arena *arena, const char *label);
/* Chooses the die, indexes the rows, and appends the table. Its title is set already. */
void draft_finish(Arena *arena, const Draft *draft, Tables *tables);

#endif
