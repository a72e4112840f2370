/* art_limit.h - the limit on SVG art. A file is drawn afresh wherever it is used, so a short source
 * could otherwise ask for more drawing than memory holds. */
#ifndef BASE_ART_LIMIT_H
#define BASE_ART_LIMIT_H

#include "base/diag.h"

/* Adds `bytes` of SVG to `*spent`. False once that is over the limit, with an error for the use
 * that took it there. */
bool art_limit_spend(size_t *spent, size_t bytes, Diag *diag, SrcLoc loc);

#endif
