/* trouble.h - how bad a position looks, to rank the games in a beam. */
#ifndef PATIENCE_TROUBLE_H
#define PATIENCE_TROUBLE_H

#include "patience/position.h"

/* Lower is better. Only comparisons mean anything. */
int trouble_of(const Pack *pack, const Position *position);

#endif
