/* host.h - where every file comes from: sources, pictures, fonts, patterns and templates.
 *
 * A front end supplies the Host. A path from inside a source goes through assets.h instead.
 */
#ifndef BASE_HOST_H
#define BASE_HOST_H

#include "base/files.h"
#include "base/memo.h"

typedef struct {
    enum {
        ENTRY_NONE,
        ENTRY_FILE,
        ENTRY_FOLDER,
        ENTRY_OTHER
    } kind;
    size_t size; /* of a file */
} HostEntry;

/* Each function may be called on several threads at once. One that fails puts the cause in *why. */
typedef struct Host Host;
struct Host {
    HostEntry (*find)(const Host *host, const char *path, const char **why);
    /* The one absolute name of what `path` leads to, after any links; or NULL. */
    const char *(*resolve)(const Host *host, Arena *arena, const char *path, const char **why);
    /* A file that `find` gave this size. The bytes last as long as the arena, with a NUL after. */
    Bytes (*read)(const Host *host, Arena *arena, const char *path, size_t size, const char **why);
    /* The names in a folder, in any order. */
    Strings (*list)(const Host *host, Arena *arena, const char *folder);
    const char
        *patterns; /* the folder of hyphenation patterns for languages that are not bundled */
    Memo *memo;    /* or NULL */
};

bool host_has_file(const Host *host, const char *path);
bool host_has_folder(const Host *host, const char *path);
/* The names in a folder, sorted, without hidden ones. */
Strings host_list(const Host *host, Arena *arena, const char *folder);

/* The bytes are followed by a NUL. On failure `data` is NULL and *why gives the cause. */
Bytes host_read(const Host *host, Arena *arena, const char *path, size_t limit, const char **why);
/* host_read within the source limit, then file_decode; or an error, and NULL. */
const char *host_read_text(const Host *host, Arena *arena, Diag *diag, const char *path);

#endif
