#include "build/locate.h"

#include "cli/command.h"
#include "cli/disk.h"

#include <stdio.h>

static const char *describe_values(Arena *arena, const Value *param) {
    const Value *choices = value_get(param, "choices");
    Strings names = {0};
    for (size_t i = 0; i < value_count(choices); i++)
        VEC_PUSH(arena, &names, value_at(choices, i)->text);
    if (names.count)
        return str_format(arena, " (%s)", str_join(arena, &names, ", "));
    const char *least = value_text(param, "min", NULL), *most = value_text(param, "max", NULL);
    return least && most ? str_format(arena, " (%s to %s)", least, most) : "";
}

static void print_game(Arena *arena, const char *name, const Value *front) {
    printf("%-9s %s\n", name, str_one_line(arena, value_text(front, "description", "")));
    const Value *params = value_get(front, "params");
    for (size_t i = 0; i < value_count(params); i++) {
        ValueEntry param = params->entries.items[i];
        const char *setting = str_format(
            arena, "%s=%s", param.key,
            param.value->text ? param.value->text : value_text(param.value, "default", ""));
        printf("          --set %-13s  %s%s\n", str_shell_word(arena, setting),
               value_text(param.value, "description", ""), describe_values(arena, param.value));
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
        print_game(arena, games.items[i], source_front_matter(source));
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
