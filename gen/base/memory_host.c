#include "base/memory_host.h"

typedef struct {
    Bytes bytes;   /* no data for a folder */
    Strings names; /* in a folder */
} Entry;

static const char *resolved(Arena *arena, const char *path) {
    return path_join(arena, "/", path);
}

static const Entry *entry_at(const Host *host, const char *path, const char **why) {
    Arena *scratch = arena_new();
    const Entry *entry = hash_get(&((const MemoryHost *)host)->entries, resolved(scratch, path));
    arena_free(scratch);
    if (!entry)
        *why = "there is no such file";
    return entry;
}

static HostEntry find(const Host *host, const char *path, const char **why) {
    const Entry *entry = entry_at(host, path, why);
    if (!entry)
        return (HostEntry){ENTRY_NONE, 0};
    return (HostEntry){entry->bytes.data ? ENTRY_FILE : ENTRY_FOLDER, entry->bytes.size};
}

static const char *resolve(const Host *host, Arena *arena, const char *path, const char **why) {
    return entry_at(host, path, why) ? resolved(arena, path) : NULL;
}

static Bytes read_file(const Host *host, Arena *arena, const char *path, size_t size,
                       const char **why) {
    (void)arena, (void)size;
    const Entry *entry = entry_at(host, path, why);
    return entry ? entry->bytes : (Bytes){0};
}

static Strings list(const Host *host, Arena *arena, const char *folder) {
    (void)arena;
    const char *why;
    const Entry *entry = entry_at(host, folder, &why);
    return entry ? entry->names : (Strings){0};
}

MemoryHost *memory_host_new(Arena *arena) {
    MemoryHost *memory = NEW(arena, MemoryHost);
    memory->host =
        (Host){find, resolve, read_file, list, .patterns = DATA_PREFIX "fonts/hyphenation"};
    memory->arena = arena;
    return memory;
}

/* Makes the entry, and the folders above it, if need be. `path` is resolved. */
static Entry *make_entry(MemoryHost *memory, Arena *scratch, const char *path) {
    Entry *entry = hash_get(&memory->entries, path);
    if (entry)
        return entry;
    hash_put(memory->arena, &memory->entries, path, entry = NEW(memory->arena, Entry));
    if (strchr(path, '/') && !str_eq(path, "/")) {
        Entry *folder = make_entry(memory, scratch, path_folder(scratch, path));
        VEC_PUSH(memory->arena, &folder->names, str_copy(memory->arena, path_name(path)));
    }
    return entry;
}

void memory_host_put(MemoryHost *memory, const char *path, Bytes bytes) {
    Arena *scratch = arena_new();
    make_entry(memory, scratch, resolved(scratch, path))->bytes = bytes;
    arena_free(scratch);
}
