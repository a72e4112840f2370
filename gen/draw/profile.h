/* profile.h - the ICC colour profile inside a picture. */
#ifndef DRAW_PROFILE_H
#define DRAW_PROFILE_H

#include "base/str.h"

/* The same colours, without the profile's names, its maker's notes or its private tags. No data if
 * it cannot be read. */
Bytes profile_for_sharing(Arena *arena, Bytes profile);

#endif
