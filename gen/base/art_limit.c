#include "base/art_limit.h"

#include "base/bounds.h"

bool art_limit_spend(size_t *spent, size_t bytes, Diag *diag, SrcLoc loc) {
    if (*spent > MAX_ART_BYTES)
        return false;
    *spent += bytes;
    if (*spent > MAX_ART_BYTES)
        diag_error(diag, loc,
                   "the SVG art, counted each time it is drawn, is over the limit of %zu MB; draw "
                   "it less often, simplify it, or use a PNG",
                   MAX_ART_BYTES / MEGABYTE);
    return *spent <= MAX_ART_BYTES;
}
