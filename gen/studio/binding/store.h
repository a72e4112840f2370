/* store.h - the files that the page has handed over. */
#ifndef STUDIO_BINDING_STORE_H
#define STUDIO_BINDING_STORE_H

#include "base/host.h"

/* Copies the bytes. */
void store_put(const char *path, bool is_bundled, Bytes bytes);
void store_remove(const char *path);
void store_clear(void);

/* The files as they are now. It lasts as long as the arena, whatever is put or removed. */
const Host *store_snapshot(Arena *arena);

#endif
