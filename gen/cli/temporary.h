/* temporary.h - hidden files that take their names only when whole. A signal that ends the program
 * removes those that are left, as does running out of memory. */
#ifndef CLI_TEMPORARY_H
#define CLI_TEMPORARY_H

#include "base/str.h"

typedef struct Temporary {
    const char *path; /* that it is to take */
    int file;         /* open for writing; the caller's to close */
    const char *hidden_path;
    struct Temporary *next, **link_to_it;
} Temporary;

typedef VEC(Temporary *) Temporaries;

/* Call once, before there are threads. */
void temporary_catch_signals(void);

/* In the folder of `path`; or NULL, with errno set. It must be settled before the arena is freed.
 */
Temporary *temporary_open(Arena *arena, const char *path);
/* With `keep`, names each in turn, and returns how many: if not all, errno tells why. The rest are
 * removed. No signal comes between them. */
size_t temporary_settle(const Temporaries *files, bool keep);

#endif
