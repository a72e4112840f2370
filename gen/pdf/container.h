/* container.h - the file's skeleton, kept by libharu: objects, streams, the page tree, the
 * cross-reference table and the trailer.
 *
 * Dictionary entries arrive as text in PDF syntax. libharu's own arrays, dictionaries and reals
 * have caps that a long book passes, cost 150 bytes a key, and are spelt differently by 2.3
 * and 2.4.
 */
#ifndef PDF_CONTAINER_H
#define PDF_CONTAINER_H

#include "base/diag.h"
#include "pdf/syntax.h"

typedef struct Container Container;

/* Released with the arena. */
Container *container_new(Arena *arena);

ObjectId container_catalogue(const Container *container);
ObjectId container_info(const Container *container);

/* An empty dictionary, which can be referred to before it has entries. */
ObjectId container_reserve(Container *container);
/* Copies `entries`, such as "/Type/Font/FirstChar 32". Once for each object. */
void container_define(Container *container, ObjectId id, const char *entries);
ObjectId container_add(Container *container, const char *entries);
/* The data is stored as it is. */
ObjectId container_add_stream(Container *container, const char *entries, Bytes data);
ObjectId container_add_compressed(Container *container, const char *entries, Bytes data);

/* The next page, to be given its boxes and content by container_define. */
ObjectId container_add_page(Container *container);

/* PDF 1.3 if `oldest`, otherwise 1.7. On failure, adds an error and returns no data. */
Bytes container_save(Container *container, Arena *arena, Diag *diag, bool oldest);

/* An object as it was given, for a merge to copy. */
typedef struct {
    const char *entries;
    Bytes stream; /* no data if it is only a dictionary */
} ContainedObject;

/* These two are for a container that has not failed. Every ObjectId is below the first. */
size_t container_count(const Container *container);
ContainedObject container_object(const Container *container, Arena *arena, ObjectId id);

#endif
