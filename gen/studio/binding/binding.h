/* binding.h - the core as a browser's worker calls it. ../core/protocol.ts describes each call.
 *
 * Every pointer given is only borrowed, until the function returns.
 */
#ifndef STUDIO_BINDING_BINDING_H
#define STUDIO_BINDING_BINDING_H

#include <stddef.h>

/* For a caller that has no other way to this memory. */
void *studio_allocate(size_t size);
void studio_release(void *memory);

/* `path` starts with content/, templates/ or fonts/. */
void studio_put_bundled(const char *path, const void *bytes, size_t size);
/* Adds or replaces one of the user's files. */
void studio_put_file(const char *path, const void *bytes, size_t size);
void studio_remove_file(const char *path);

/* Takes a request as JSON, and gives a Reply as JSON, in which {"$blob": N} stands for bytes. The
 * reply and its blobs last until the next studio_call. */
const char *studio_call(const char *name, const char *request);
const void *studio_blob(size_t index);
size_t studio_blob_size(size_t index);

/* Frees everything, the files too. */
void studio_close(void);

#endif
