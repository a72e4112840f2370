/* attributes.h - the braces after a picture or a heading, as Pandoc and kramdown write them:
 * {#id .class width=30mm tab="Level 1"}. Private to doc/read/. */
#ifndef DOC_READ_ATTRIBUTES_H
#define DOC_READ_ATTRIBUTES_H

#include "base/value.h"

/* If *text starts with such braces, steps over them and gives a map, in which "#x" is the key `id`
 * and a class is a key that starts with its point. Otherwise NULL. */
Value *attributes_take(Arena *arena, const char **text);

#endif
