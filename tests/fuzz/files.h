/* files.h - a Host that holds the program's own data in memory, and a target's files beside it.
 * Reading those for every input would take most of the time. */
#ifndef FUZZ_FILES_H
#define FUZZ_FILES_H

#include "base/bounds.h"
#include "base/memory_host.h"
#include "cli/disk.h"
#include "text/font.h"

#define NEXT_FILE "\n+++\n"

static inline void copy_in(MemoryHost *memory, const char *path) {
    const char *why;
    Bytes bytes = host_read(&DISK, memory->arena, path, MAX_FILE_BYTES, &why);
    if (bytes.data)
        memory_host_put(memory, path, bytes);
    Strings names = host_list(&DISK, memory->arena, path);
    for (size_t i = 0; i < names.count; i++)
        copy_in(memory, path_join(memory->arena, path, names.items[i]));
}

static inline MemoryHost *files(void) {
    static MemoryHost *memory;
    if (!memory) {
        memory = memory_host_new(arena_new());
        copy_in(memory, DATA_PREFIX "fonts");
        copy_in(memory, DATA_PREFIX "templates");
    }
    return memory;
}

static inline void files_put(const char *path, const char *text) {
    memory_host_put(files(), path, (Bytes){text, strlen(text)});
}

/* Steps over the input's next file, which is empty once there are no more. */
static inline const char *files_take(Arena *arena, const char **input) {
    const char *start = *input, *end = strstr(start, NEXT_FILE);
    *input = end ? end + strlen(NEXT_FILE) : "";
    return end ? str_copy_n(arena, start, (size_t)(end + 1 - start)) : start;
}

/* Once for each input. Fonts keep every word that they shape, so they are renewed now and then. */
static inline Fonts *files_fonts(void) {
    static Arena *arena;
    static Fonts *fonts;
    static unsigned uses;
    if (uses++ % 1000 == 0) {
        arena_free(arena);
        fonts = fonts_new(&files()->host, arena = arena_new());
    }
    return fonts;
}

static inline Assets *files_assets(Arena *arena) {
    Assets *assets = NEW(arena, Assets);
    *assets = (Assets){.arena = arena, .host = &files()->host};
    assets_allow(assets, "/");
    return assets;
}

#endif
