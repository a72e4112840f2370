/* share.h - a weight or a chance, as it is written in a cell. Private to table/. */
#ifndef TABLE_SHEET_SHARE_H
#define TABLE_SHEET_SHARE_H

#include "base/str.h"

typedef struct {
    int64_t over, under; /* both 0 if the cell holds no share */
    bool is_percent;
    bool is_fraction; /* "1/6" or "1 in 6" */
    char point;       /* its decimal mark, or 0 */
    char grouping;    /* the mark of "1.500", which may be a decimal one; or 0 */
} Share;

/* "7", "2.5", "12,5 %", "1/6", "2-in-6" or "x3". `point` is a mark known to be decimal, or 0. */
Share share_read(Arena *arena, const char *cell, char point);
/* The percentage that opens or closes a longer text: "rag (70%)". */
Share share_within(Arena *arena, const char *cell);

int64_t greatest_common_divisor(int64_t a, int64_t b);

#endif
