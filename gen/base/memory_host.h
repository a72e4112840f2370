/* memory_host.h - a Host whose files are in memory. A folder exists once a file is in it. */
#ifndef BASE_MEMORY_HOST_H
#define BASE_MEMORY_HOST_H

#include "base/host.h"

typedef struct {
    Host host;
    Arena *arena;
    Hash entries; /* by resolved path */
} MemoryHost;

/* Empty: the program's own data must be put in too. Patterns for other languages go beside the
 * English ones. Relative paths start from "/". */
MemoryHost *memory_host_new(Arena *arena);
/* Adds or replaces a file, between builds. Borrows `bytes`, which must be followed by a NUL. */
void memory_host_put(MemoryHost *memory, const char *path, Bytes bytes);

#endif
