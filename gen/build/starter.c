#include "build/starter.h"

#include "base/bounds.h"
#include "build/locate.h"

#define EXAMPLES DATA_PREFIX "templates/examples"

static void gather(const Host *host, Arena *arena, Diag *diag, const char *root, const char *inner,
                   BuiltFiles *files) {
    Strings names = host_list(host, arena, path_join(arena, root, inner));
    for (size_t i = 0; i < names.count; i++) {
        const char *name = path_join(arena, inner, names.items[i]),
                   *path = path_join(arena, root, name), *why = NULL;
        if (host_has_folder(host, path)) {
            gather(host, arena, diag, root, name, files);
            continue;
        }
        Bytes bytes = host_read(host, arena, path, MAX_FILE_BYTES, &why);
        if (!bytes.data)
            diag_error(diag, (SrcLoc){path, 0}, "cannot read the file: %s", why);
        VEC_PUSH(arena, files, (BuiltFile){.path = name, .bytes = bytes});
    }
}

BuiltFiles starter_files(const Host *host, Arena *arena, Diag *diag, const char *game) {
    const char *model =
        game ? locate_game_folder(arena, str_slug(arena, game)) : DATA_PREFIX "templates/starter";
    const char *example = game ? path_join(arena, EXAMPLES, str_slug(arena, game)) : NULL;
    if (example && host_has_file(host, path_join(arena, example, "zine.md")))
        model = example;
    BuiltFiles files = {0};
    if (host_has_file(host, path_join(arena, model, "zine.md"))) {
        gather(host, arena, diag, model, ".", &files);
    } else {
        Strings games = locate_games(host, arena);
        Strings examples = host_list(host, arena, EXAMPLES);
        diag_error(diag, NO_LOC, "⟦from⟧ takes a bundled game: %s; or an example: %s",
                   str_join(arena, &games, ", "), str_join(arena, &examples, ", "));
    }
    return files;
}
