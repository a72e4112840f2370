/* licence.h - whether what a document draws on may be sold. */
#ifndef PRESS_LICENCE_H
#define PRESS_LICENCE_H

#include "base/manuscript.h"

/* One warning, naming every work whose licence forbids sale or is not known to allow it. */
void licence_check_sale(Arena *arena, Diag *diag, const Manuscript *manuscript);

#endif
