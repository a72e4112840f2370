/* audit.h - the faults of a source that one roll of it may not meet. */
#ifndef ROLL_CHECK_AUDIT_H
#define ROLL_CHECK_AUDIT_H

#include "roll/source/source.h"

typedef struct {
    const Source *source;       /* NULL if it cannot be loaded */
    bool is_foreign;            /* it is another tool's file, to be imported */
    VEC(const Table *) unshown; /* whose rows reach the page only when they are rolled */
} Audit;

/* Loads the source, checks its tables, looks for endless cycles and for decks that can run out,
 * and then tries it with many seeds. `params` is a map from --set, or NULL. */
Audit audit_source(Arena *arena, Diag *diag, Assets *assets, const char *path, const Value *params);

#endif
