/* Finds a file by its name alone, or by the end of its path, in whatever letter case. */
#include "base/assets.h"

#include "base/bounds.h"

typedef struct {
    const char *path;
    const char *key; /* its real path, folded */
} Entry;

typedef VEC(Entry) Entries;

struct AssetIndex {
    Hash by_name; /* folded, to Entries: the source's folder first, and shallow before deep */
    Hash walked;  /* real paths of folders */
    size_t count;
};

/* macOS keeps an accent in a file's name apart from its letter. */
static const char *folded(Arena *arena, const char *text) {
    const char *normal = str_normalise(arena, text);
    return normal ? str_fold_case(arena, normal) : "";
}

static void add_file(Assets *assets, const char *path, const char *real_folder) {
    Arena *arena = assets->arena;
    const char *key = folded(arena, path_join(arena, real_folder, path_name(path)));
    Entries *namesakes = HASH_ENTRY(arena, &assets->index->by_name, path_name(key), Entries);
    VEC_PUSH(arena, namesakes, (Entry){path, key});
}

/* A folder called *.assets holds the copies that went with one of our own Markdown exports. */
static void walk(Assets *assets, AllowedFolder top) {
    Arena *arena = assets->arena;
    const Host *host = assets->host;
    struct AssetIndex *index = assets->index;
    Strings folders = {0};
    VEC_PUSH(arena, &folders, top.given);
    for (size_t i = 0; i < folders.count && index->count <= MAX_SEARCHED_FILES; i++) {
        const char *why, *real = host->resolve(host, arena, folders.items[i], &why);
        if (!real || hash_get(&index->walked, real) ||
            !str_starts(str_format(arena, "%s/", real), top.real))
            continue;
        hash_put(arena, &index->walked, real, real);
        Strings names = host_list(host, arena, folders.items[i]);
        for (size_t j = 0; j < names.count && ++index->count <= MAX_SEARCHED_FILES; j++) {
            const char *path = path_join(arena, folders.items[i], names.items[j]);
            if (!host_has_folder(host, path))
                add_file(assets, path, real);
            else if (!str_ends(path, ".assets"))
                VEC_PUSH(arena, &folders, path);
        }
    }
}

static const struct AssetIndex *index_of(Assets *assets) {
    if (!assets->index) {
        assets->index = NEW(assets->arena, struct AssetIndex);
        for (size_t i = 0; i < assets->folders.count; i++)
            walk(assets, assets->folders.items[i]);
    }
    return assets->index;
}

Strings assets_search(Assets *assets, const char *name, SrcLoc from) {
    Arena *arena = assets->arena;
    const char *tail = folded(arena, path_join(arena, "/", name));
    const char *home = str_format(arena, "%s/", from.file ? path_folder(arena, from.file) : ".");
    const Entries *namesakes = hash_get(&index_of(assets)->by_name, path_name(tail));
    Strings found = {0};
    for (int wants_near = 1; wants_near >= 0; wants_near--)
        for (size_t i = 0; namesakes && i < namesakes->count; i++) {
            Entry entry = namesakes->items[i];
            if (str_ends(entry.key, tail) && str_starts(entry.path, home) == wants_near)
                VEC_PUSH(arena, &found, entry.path);
        }
    return found;
}

const char *assets_find(Assets *assets, Diag *diag, const char *name, SrcLoc from,
                        const char **why) {
    size_t missing = assets->missing.count;
    const char *path = assets_resolve(assets, name, from, why);
    if (assets->missing.count == missing)
        return path;
    Strings found = assets_search(assets, name, from);
    if (!found.count && assets->index->count > MAX_SEARCHED_FILES)
        *why = "it is not among the first " TEXT_OF(MAX_SEARCHED_FILES) " files; give its path";
    if (diag && found.count > 1)
        diag_warning(diag, from,
                     "%zu files are called '%s', and '%s' is used; for another, such as '%s', "
                     "write its folder too",
                     found.count, name, found.items[0], found.items[1]);
    return found.count ? assets_resolve(assets, found.items[0], NO_LOC, why) : NULL;
}

const Asset *assets_read_found(Assets *assets, Diag *diag, const char *name, SrcLoc from,
                               const char **why) {
    Arena *arena = assets->arena;
    const char *path = assets_find(assets, diag, name, from, why);
    const char *written = path_join(arena, from.file ? path_folder(arena, from.file) : ".", name);
    if (!path || str_eq(path, written))
        return path ? assets_read(assets, name, from, why) : NULL;
    VEC_PUSH(arena, &assets->missing, path);
    Bytes bytes = host_read(assets->host, arena, path, MAX_FILE_BYTES, why);
    return bytes.data ? assets_put(assets, written, bytes) : NULL;
}
