/* padding.h - the pages that bring a document up to a count that can be folded or bound. */
#ifndef PRESS_PADDING_H
#define PRESS_PADDING_H

#include "press/lettering.h"

typedef enum {
    END_USEFUL,
    END_BLANK,
    END_BACK_COVER
} Ending;

/* Adds ruled and squared pages by turns, up to `count`, on the theme's backdrop. A back cover
 * is made from the front matter, unless `back-cover: yes` says that the last page is one. */
void padding_add(Pen *pen, Pages *pages, size_t count, Ending ending);

#endif
