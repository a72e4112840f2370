#include "cli/build.h"

#include "build/locate.h"
#include "build/naming.h"
#include "build/typeset.h"
#include "cli/messages.h"

Options build_with_seed(Arena *arena, const Options *options, const char *path) {
    Options seeded = *options;
    if (!path_has_extension(path, ".json"))
        seeded.seed = naming_seed(arena, options->seed);
    return seeded;
}

const char *build_folder(const Options *options) {
    return options->out ? options->out : "out";
}

static Typeset make_files(Arena *arena, Diag *diag, const Options *options, const char *operand,
                          Strings *read) {
    Project project;
    Record record = {0};
    Typeset typeset = {0};
    if (project_open(arena, diag, options, operand, &project))
        record = project_roll(arena, diag, &project, options->seed);
    if (record.instance)
        typeset = typeset_instance(arena, diag, &project, &record);
    *read = project_files(arena, &project, &record);
    return typeset;
}

bool build_once(Arena *arena, Diag *diag, const Options *options, Strings *read) {
    Typeset typeset = make_files(arena, diag, options, options->operands.items[0], read);
    if (!typeset.files.count ||
        !output_write(arena, diag, build_folder(options), &typeset.files, read))
        return false;
    messages_print_advice(arena, &typeset.advice);
    return true;
}

void build_dry_run(Arena *arena, Diag *diag, const Options *options, const char *path) {
    Options trial = *options;
    trial.format = "pdf";
    if (!trial.seed && !path_has_extension(path, ".json"))
        trial.seed = "check";
    Strings read;
    make_files(arena, diag, &trial, path, &read);
}

static int run(Arena *arena, Diag *diag, const Options *options) {
    const char *path = locate_path(arena, diag, options->operands.items[0]);
    if (!path)
        return EXIT_BAD_INPUT;
    Options seeded = build_with_seed(arena, options, path);
    Strings read;
    bool built = options->copies ? build_print_run(arena, diag, &seeded)
                                 : build_once(arena, diag, &seeded, &read);
    return built ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command COMMAND_BUILD = {
    .name = "build",
    .operands = "SOURCE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Roll and typeset a bundled game, a file, a folder or a saved record",
    .options = BUILD_OPTIONS " copies first jobs merge",
    .examples =
        "rollpress build pier --seed salt --template handout\n"
        "rollpress build my-zine --impose booklet --sheet letter\n"
        "rollpress build barrow --template book --set levels=4 --set rooms=20 --vendor lulu\n"
        "rollpress build delve --seed fair --copies 50 --format pdf --merge\n"
        "rollpress build out/pier-salt.json --paper letter\n",
    .run = run,
};
