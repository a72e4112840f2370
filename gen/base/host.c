#include "base/host.h"

#include "base/bounds.h"

#include <stdlib.h>

bool host_has_file(const Host *host, const char *path) {
    const char *why;
    return host->find(host, path, &why).kind == ENTRY_FILE;
}

bool host_has_folder(const Host *host, const char *path) {
    const char *why;
    return host->find(host, path, &why).kind == ENTRY_FOLDER;
}

Strings host_list(const Host *host, Arena *arena, const char *folder) {
    Strings all = host->list(host, arena, folder), names = {0};
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i][0] != '.')
            VEC_PUSH(arena, &names, all.items[i]);
    str_sort(names.items, names.count);
    return names;
}

Bytes host_read(const Host *host, Arena *arena, const char *path, size_t limit, const char **why) {
    HostEntry entry = host->find(host, path, why);
    if (entry.kind == ENTRY_FILE && entry.size <= limit)
        return host->read(host, arena, path, entry.size, why);
    if (entry.kind == ENTRY_FILE)
        *why = str_format(arena, "it is over the size limit of %zu MB", limit / MEGABYTE);
    else if (entry.kind != ENTRY_NONE)
        *why = "it is not an ordinary file";
    return (Bytes){0};
}

const char *host_read_text(const Host *host, Arena *arena, Diag *diag, const char *path) {
    const char *why;
    Bytes bytes = host_read(host, arena, path, MAX_SOURCE_BYTES, &why);
    if (bytes.data)
        return file_decode(arena, diag, path, bytes);
    diag_error(diag, (SrcLoc){path, 0}, "cannot read the file: %s", why);
    return NULL;
}
