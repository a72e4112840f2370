#include "doc/cover_layout.h"

#include <strings.h>

const char *const COVER_LAYOUT_NAMES[COVER_LAYOUT_COUNT] = {"design", "art", "lettered"};

CoverLayout cover_layout_of(const Value *front, const char *key) {
    for (CoverLayout layout = 0; layout < COVER_LAYOUT_COUNT; layout++)
        if (!strcasecmp(value_text(front, key, ""), COVER_LAYOUT_NAMES[layout]))
            return layout;
    return COVER_DESIGN;
}
