/* volume.h - a document laid out between its covers, and made up to its count of pages. */
#ifndef PRESS_VOLUME_H
#define PRESS_VOLUME_H

#include "press/padding.h"

/* The pen's job, in a multiple of `multiple` pages unless the document asks for an exact count.
 * `ending` is what a last spare page becomes. NULL after an error. */
Pages *volume_make(Pen *pen, size_t multiple, Ending ending);

/* Whether volume_make gives it a front cover, and a back from the author's picture. */
bool volume_has_front(const Pen *pen);
bool volume_has_back_art(const Pen *pen);

#endif
