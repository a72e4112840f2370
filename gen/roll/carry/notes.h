/* notes.h - what a memory notes of its source's tags and rows. */
#ifndef ROLL_CARRY_NOTES_H
#define ROLL_CARRY_NOTES_H

#include "roll/carry/memory.h"

/* Of the text on either side of a tag. */
#define CONTEXT_BYTES 64

SiteNote notes_of_site(Arena *arena, const Site *site);
/* Those of the tags outside rows, in order. */
SiteNotes notes_of_text(Arena *arena, const Source *source);
/* Its cells, as written. */
const char *notes_row_text(Arena *arena, const TableRow *row);
const char *notes_row_digest(Arena *arena, const TableRow *row);

/* Fills `sites` and `tables`, for the pins and avoided rows that it has. */
void notes_add(Arena *arena, Memory *memory, const Source *source);

#endif
