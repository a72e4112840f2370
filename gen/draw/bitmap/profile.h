/* profile.h - the ICC colour profile inside a picture. */
#ifndef DRAW_BITMAP_PROFILE_H
#define DRAW_BITMAP_PROFILE_H

#include "draw/bitmap/pixels.h"

/* The same colours, without the profile's names, its maker's notes or its private tags. No data if
 * it cannot be read. */
Bytes profile_for_sharing(Arena *arena, Bytes profile);

/* Whether it fits pixels of this many colours, and gives them other colours than sRGB would. */
bool profile_changes_colours(Bytes profile, size_t colours);
/* In place. False, with nothing changed, if the profile does not fit them. */
bool profile_to_srgb(Bytes profile, Pixels *pixels, bool is_ink);

#endif
