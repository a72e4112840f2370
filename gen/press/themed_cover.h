/* themed_cover.h - a theme that has pictures for its title page lends them to the cover. */
#ifndef PRESS_THEMED_COVER_H
#define PRESS_THEMED_COVER_H

#include "press/cover.h"

/* False too if the front matter says anything of the cover's look. */
bool themed_cover_applies(const Pen *pen);
/* The title page, at the cover's size. */
const Canvas *themed_cover_front(Pen *pen, const CoverPlan *plan);
/* Its background and border alone, for the back. */
const Canvas *themed_cover_ground(Pen *pen, const CoverPlan *plan);

#endif
