/* place.h - writing and reading the places that memory.h describes. */
#ifndef ROLL_CARRY_PLACE_H
#define ROLL_CARRY_PLACE_H

#include "roll/carry/memory.h"

void place_add_site(Buf *place, size_t site);
void place_add_row(Buf *place, RowRef row);

/* A site, a row, or else the text between them. */
typedef struct {
    size_t site;
    RowRef row;
    const char *text;
    size_t length;
} PlaceStep;

/* Reads the step at *at and moves past it; false at the end. */
bool place_next(const char **at, PlaceStep *step);

#endif
