/* match.h - finds a memory's tables, rows and tags again in an edited source.
 *
 * Where there is doubt it finds none: a lost result is reported, but a misplaced one is not.
 */
#ifndef ROLL_CARRY_MATCH_H
#define ROLL_CARRY_MATCH_H

#include "roll/carry/pairing.h"

typedef struct {
    const TableInfo *info;
    PairingSide rows, columns; /* from each old one */
} TableMatch;

/* match_tables.c */
/* From each old table's number to its TableMatch, if it has one. */
Hash match_tables(Arena *arena, const Memory *memory, const Source *source);
const TableMatch *match_table(const Hash *tables, size_t number);
/* With no table, or NO_INDEX, if that much of it is gone. */
RowRef match_row(const Hash *tables, RowRef old);

/* match_sites.c */
/* For each old one, its index in `new`. They are all outside rows, or all in one row. */
PairingSide match_sites(Arena *arena, const SiteNotes *old, const SiteNotes *new,
                        const Hash *tables);

#endif
