/* dump.h - pages as text that a person can read and compare.
 *
 * Lengths are in points from the top left. In painting order, there is a line for each
 *   text    stretch in one style: its start, baseline and width
 *   paths   series in one paint: their bounds, the mean of their points, and their length
 *   clip    group that is cut off, up to its "unclip": the bounds of what shows
 *   image, link, anchor
 * A line's role in the structure of a tagged PDF is in brackets.
 */
#ifndef SUPPORT_DUMP_H
#define SUPPORT_DUMP_H

#include "draw/pages.h"

void dump_pages(Buf *out, const Pages *pages);
/* Alike, but that a measure may be one out in its last place, as when it rounds the other way. */
bool dump_matches(const char *expected, const char *actual);

#endif
