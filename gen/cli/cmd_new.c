#include "build/locate.h"
#include "cli/disk.h"
#include "cli/output.h"

static void gather(Arena *arena, Diag *diag, const char *root, const char *inner,
                   OutputFiles *files) {
    Strings names = host_list(&DISK, arena, path_join(arena, root, inner));
    for (size_t i = 0; i < names.count; i++) {
        const char *name = path_join(arena, inner, names.items[i]),
                   *path = path_join(arena, root, name), *why = NULL;
        if (host_has_folder(&DISK, path)) {
            gather(arena, diag, root, name, files);
            continue;
        }
        Bytes bytes = host_read(&DISK, arena, path, MAX_FILE_BYTES, &why);
        if (!bytes.data)
            diag_error(diag, (SrcLoc){path, 0}, "cannot read the file: %s", why);
        VEC_PUSH(arena, files, (Asset){name, bytes});
    }
}

static int run(Arena *arena, Diag *diag, const Options *options) {
    const char *folder = options->operands.items[0];
    if (!*folder) {
        diag_error(diag, NO_LOC, "new needs a folder's name");
        return EXIT_BAD_USAGE;
    }
    const char *model = options->from ? locate_game_folder(arena, str_slug(arena, options->from))
                                      : DATA_PREFIX "templates/starter";
    if (!host_has_file(&DISK, path_join(arena, model, "zine.md"))) {
        Strings games = locate_games(arena);
        diag_error(diag, NO_LOC, "--from takes a bundled game: %s", str_join(arena, &games, ", "));
        return EXIT_BAD_INPUT;
    }
    OutputFiles files = {0};
    gather(arena, diag, model, ".", &files);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = path_join(arena, folder, files.items[i].path);
        if (host_has_file(&DISK, path))
            diag_error(diag, (SrcLoc){path, 0},
                       "this file exists, so nothing was written; name a new folder");
    }
    if (diag->errors || !output_write(arena, diag, folder, &files, &(Strings){0}))
        return EXIT_BAD_INPUT;
    fflush(stdout);
    fprintf(stderr, "Edit zine.md, and build it with: rollpress build %s\n",
            str_shell_word(arena, folder));
    return EXIT_DONE;
}

const Command COMMAND_NEW = {
    .name = "new",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Start a small commented zine, or a copy of a bundled game",
    .options = "from",
    .examples = "rollpress new my-zine\n"
                "rollpress new my-barrow --from barrow\n",
    .run = run,
};
