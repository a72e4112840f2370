#include "studio/binding/store.h"

#include "base/memory_host.h"

#include <stdlib.h>

typedef struct Stored {
    struct Stored *next;
    size_t holders; /* the store, and each snapshot */
    size_t size;
    char *path; /* after the bytes and their NUL */
    max_align_t bytes[];
} Stored;

static Stored *files;
static Memo memo;

/* A user's path is rooted, so that it can never pass for a bundled file's. */
static const char *full_path(Arena *arena, const char *path, bool is_bundled) {
    return str_format(arena, "%s%s", is_bundled ? DATA_PREFIX : "/", path);
}

static void let_go(void *object) {
    Stored *file = object;
    if (!--file->holders)
        free(file);
}

static void unlink_file(Stored **link) {
    Stored *file = *link;
    *link = file->next;
    let_go(file);
}

static void remove_at(const char *path) {
    Stored **link = &files;
    while (*link && !str_eq((*link)->path, path))
        link = &(*link)->next;
    if (*link)
        unlink_file(link);
}

void store_put(const char *path, bool is_bundled, Bytes bytes) {
    Arena *scratch = arena_new();
    remove_at(path = full_path(scratch, path, is_bundled));
    size_t path_size = strlen(path) + 1;
    Stored *file = or_out_of_memory(malloc(sizeof *file + bytes.size + 1 + path_size));
    char *data = (char *)file->bytes;
    *file = (Stored){files, .holders = 1, .size = bytes.size, .path = data + bytes.size + 1};
    if (bytes.size)
        memcpy(data, bytes.data, bytes.size);
    data[bytes.size] = '\0';
    memcpy(file->path, path, path_size);
    files = file;
    arena_free(scratch);
}

void store_remove(const char *path) {
    Arena *scratch = arena_new();
    remove_at(full_path(scratch, path, false));
    arena_free(scratch);
}

void store_clear(void) {
    while (files)
        unlink_file(&files);
    memo_clear(&memo);
}

const Host *store_snapshot(Arena *arena) {
    MemoryHost *memory = memory_host_new(arena);
    memory->host.memo = &memo;
    for (Stored *file = files; file; file = file->next) {
        file->holders++;
        arena_defer(arena, let_go, file);
        memory_host_put(memory, file->path, (Bytes){file->bytes, file->size});
    }
    return &memory->host;
}
