/* uses.h - which tables some tags are sure to roll, and how often at most. Private to roll/.
 *
 * It never counts more than can really happen: what hangs on a condition counts as nothing.
 */
#ifndef ROLL_CHECK_USES_H
#define ROLL_CHECK_USES_H

#include "roll/source/syntax.h"

typedef enum {
    USE_ROLL,
    USE_DRAW,
    USE_MANAGE /* reshuffles it, or asks what is left */
} UseKind;

typedef struct {
    UseKind kind;
    const TableInfo *table; /* NULL for the pack */
    const char *field;      /* the key of the only one read, or NULL */
    double times;
    bool is_certain; /* it happens at least once whatever is rolled */
    SrcLoc loc;
} Use;

typedef VEC(Use) Uses;

/* `nodes` may be NULL. */
Uses uses_in_cell(Arena *arena, const Nodes *nodes);
/* Of the text, with each parameter as in `params`, or else at its greatest. */
Uses uses_in_text(Arena *arena, const Unit *unit, const Value *params);

#endif
