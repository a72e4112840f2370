/* carry.h - a memory, renumbered for a source that has been edited since. */
#ifndef ROLL_CARRY_CARRY_H
#define ROLL_CARRY_CARRY_H

#include "roll/carry/memory.h"

/* It has a pin for each of the old one's, with the old id, and no notes. */
Memory carry_memory(Arena *arena, const Memory *memory, const Source *source);
/* Gives a table's pin this row, keeping its key if that still leads there. */
void carry_set_row(Arena *arena, Pin *pin, const TableInfo *info, size_t index);

#endif
