/* table.h - tables to rows. */
#ifndef LAYOUT_TABLE_TABLE_H
#define LAYOUT_TABLE_TABLE_H

#include "draw/pages.h"
#include "layout/paragraph/paragraph.h"

typedef struct {
    Slices slices;       /* header first; a row is one slice unless it is taller than a column */
    size_t header_count; /* slices for the flow to repeat, as an ARTIFACT, after each break */
} SetTable;

/* Whether it is cramped enough at `width` to be better across all the columns. */
bool table_wants_span(Setter *setter, const DocNode *table, double width);

/* Shrinks to a floor, then breaks words, to stay within `width`. A long, narrow table is folded
 * into side-by-side runs. */
SetTable table_set(Setter *setter, const DocNode *table, double width, double column_height);

/* Must be called once the pages are made: a folded table's slices are empty until then. Wherever
 * the flow has cut one, each part reads down its first run and then down the next. */
void table_deal_folds(Setter *setter, const Pages *pages);

#endif
