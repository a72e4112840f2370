#include "build/locate.h"

#include "cli/command.h"
#include "cli/disk.h"

#include <stdio.h>

static const char *describe_values(Arena *arena, const Param *param) {
    if (param->choices.count)
        return str_format(arena, " (%s)", str_join(arena, &param->choices, ", "));
    return param->min > INT64_MIN && param->max < INT64_MAX
               ? str_format(arena, " (%" PRId64 " to %" PRId64 ")", param->min, param->max)
               : "";
}

static void print_game(Arena *arena, const char *name, const Source *source) {
    printf("%-9s %s\n", name,
           str_one_line(arena, value_text(source_front_matter(source), "description", "")));
    const Params *params = source_params(source);
    for (size_t i = 0; i < params->count; i++) {
        const Param *param = &params->items[i];
        const char *setting = str_format(arena, "%s=%s", param->name, param->fallback);
        printf("          --set %-13s  %s%s\n", str_shell_word(arena, setting), param->description,
               describe_values(arena, param));
    }
    printf("          rollpress build %s --template handout\n", name);
}

static int run(Arena *arena, Diag *diag, const Options *options) {
    Strings games = locate_games(&DISK, arena);
    if (!games.count)
        diag_error(diag, NO_LOC, "no games are in %s; install the program with its data",
                   disk_path(arena, DATA_PREFIX "content"));
    for (size_t i = 0; i < games.count; i++) {
        BuildRequest request = options->request;
        request.source = locate_game_folder(arena, games.items[i]);
        const Source *source = locate_source(arena, diag, &request);
        if (!source)
            continue;
        fputs(i ? "\n" : "", stdout);
        print_game(arena, games.items[i], source);
    }
    return diag->errors ? EXIT_BAD_INPUT : EXIT_DONE;
}

const Command COMMAND_LIST = {
    .name = "list",
    .operands = "",
    .summary = "Show the bundled games and their parameters",
    .examples = "rollpress list\n",
    .run = run,
};
