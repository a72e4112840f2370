/* collation.h - the order in which a reader looks names up. Private to doc/read/. */
#ifndef DOC_READ_COLLATION_H
#define DOC_READ_COLLATION_H

#include "base/str.h"

typedef struct {
    const char *key;    /* sorts by strcmp */
    const char *letter; /* the capital that it is filed under; "#" for a number or a sign */
} Filing;

/* Case, accents, punctuation and an opening article do not count, and numbers go by their value.
 * An accented letter that `language` holds to be a letter of its own has its own place. */
Filing collation_file(Arena *arena, const char *language, const char *name);

#endif
