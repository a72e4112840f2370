/* columns.h - where to cut a galley: one column, and a row of them side by side. */
#ifndef LAYOUT_GALLEY_COLUMNS_H
#define LAYOUT_GALLEY_COLUMNS_H

#include "layout/galley/galley.h"

#define MAX_COLUMNS 6

typedef struct {
    double height;
    double full_height; /* of a column with nothing above or below it */
    bool must_take;     /* no later column will be taller, so at least one item goes here */
    bool is_last;       /* of its page */
    bool crammed;       /* any gap is worse than a cut box */
} Room;

typedef struct {
    Stack stacks[MAX_COLUMNS];
    int count;     /* of those that hold something */
    size_t to;     /* the first item left over */
    double height; /* of the tallest */
    bool ends_run;
} Row;

/* Takes items from `from`, no further than the end of their run. It may take none. */
Stack columns_fill_one(const Galley *galley, size_t from, Room room);
/* Fills as many columns as the run at `from` has, and balances them if it ends in them. */
Row columns_fill_row(const Galley *galley, size_t from, Room room);

#endif
