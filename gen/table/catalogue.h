/* catalogue.h - a source's tables, found by name.
 *
 * Names match whatever their letter case, with spaces and hyphens alike and "(d20)" optional.
 * "Parent / Name" tells two of one name apart, and "^block-id" is a name too.
 */
#ifndef TABLE_CATALOGUE_H
#define TABLE_CATALOGUE_H

#include "table/table.h"

typedef struct {
    Tables tables; /* in the order read */
    Hash by_name;
    Strings names; /* for "did you mean" */
} Catalogue;

/* Indexes the tables, and makes their ids unique. */
Catalogue catalogue_make(Arena *arena, Tables tables);

/* NULL if there is no such table, or several. For several, *ambiguity (which may be NULL) is a
 * whole message that lists the choices; otherwise it is NULL. `arena` is for scratch. */
const Table *catalogue_find(Arena *arena, const Catalogue *catalogue, const char *name,
                            const char **ambiguity);

#endif
