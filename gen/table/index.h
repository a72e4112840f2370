/* index.h - which row each total or card gives, and in how many ways. Private to table/. */
#ifndef TABLE_INDEX_H
#define TABLE_INDEX_H

#include "table/table.h"

/* The totals of a die. The ways to roll it are numbered from 0, lowest total first. */
typedef struct {
    long low, high;
    uint64_t ways;    /* 0 if they cannot be counted */
    size_t count;     /* 0 if every total from low to high has one way */
    long *totals;     /* rising */
    uint64_t *before; /* for each total, the ways of those below it */
} Spread;

Spread spread_of(Arena *arena, const Dice *die);
/* The ways to roll less than `total`, and to roll within `range`. */
uint64_t spread_below(const Spread *spread, long total);
uint64_t spread_within(const Spread *spread, KeyRange range);
long spread_total(const Spread *spread, uint64_t way);

/* Numbers that all give one row. */
typedef struct {
    KeyRange range;
    const TableRow *row;
    uint64_t before; /* the widths of the spans below it */
} Span;

/* Numbers or cards that `row` asks for and `owner` has. */
typedef struct {
    KeyRange range;
    uint64_t cards;
    const TableRow *row, *owner;
} Overlap;

struct TableIndex {
    Spread spread;
    VEC(Span) spans; /* rising and apart */
    uint64_t width;  /* of all the spans; 0 if one is open-ended, or they are no guide to odds */
    uint64_t pack;   /* the cards in play */
    const TableRow *by_card[PACK_WITH_JOKERS];
    VEC(Overlap) overlaps;
    Hash by_text;
    bool die_is_likely; /* not stated, but sure enough for a warning */
    const char *doubt;  /* a warning for `check`, or NULL */
};

/* Sorts the rows, indexes them, and sets their weights and chances. The die is chosen already. */
TableIndex *index_build(Arena *arena, Table *table);
/* The first span that does not lie wholly below `number`; spans.count if there is none. */
size_t index_span_from(const TableIndex *index, long number);
/* The ways to land in a span: by the die if its odds are known, else the span's width. */
uint64_t index_span_ways(const TableIndex *index, const Span *span);

#endif
