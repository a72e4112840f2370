/* cover_layout.h - whether front matter makes a picture the whole of a cover's side. */
#ifndef DOC_COVER_LAYOUT_H
#define DOC_COVER_LAYOUT_H

#include "base/value.h"

typedef enum {
    COVER_DESIGN, /* the theme's, which may have a picture in it */
    COVER_ART,
    COVER_LETTERED, /* a picture with our words over it */
    COVER_LAYOUT_COUNT
} CoverLayout;

extern const char *const COVER_LAYOUT_NAMES[COVER_LAYOUT_COUNT];

/* `key` is "cover-layout" or "cover-back-layout". An unknown word gives COVER_DESIGN. */
CoverLayout cover_layout_of(const Value *front, const char *key);

#endif
