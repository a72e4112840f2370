#include "build/starter.h"
#include "cli/command.h"
#include "cli/disk.h"
#include "cli/output.h"

#include <stdio.h>

static int run(Arena *arena, Diag *diag, const Options *options) {
    const char *folder = options->operands.items[0];
    if (!*folder) {
        diag_error(diag, NO_LOC, "new needs a folder's name");
        return EXIT_BAD_USAGE;
    }
    BuiltFiles files = starter_files(&DISK, arena, diag, options->from);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = path_join(arena, folder, files.items[i].path);
        if (host_has_file(&DISK, path))
            diag_error(diag, (SrcLoc){path, 0},
                       "this file exists, so nothing was written; name a new folder");
    }
    if (diag->errors || !output_write(arena, diag, folder, &files, &(Strings){0}))
        return EXIT_BAD_INPUT;
    fflush(stdout);
    fprintf(stderr,
            "Edit zine.md, and build it with: rollpress build %s\n"
            "To build it again whenever it is saved: rollpress watch %s\n",
            str_shell_word(arena, folder), str_shell_word(arena, folder));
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
