#include "build/locate.h"
#include "cli/command.h"
#include "cli/seed.h"

#include <stdio.h>

static bool print_result(const char *text) {
    return puts(text) >= 0;
}

static int run(Arena *arena, Diag *diag, const Options *options) {
    const Source *source = locate_source(arena, diag, &options->request);
    if (!source)
        return EXIT_BAD_INPUT;
    RollRequest request = options->request.roll;
    request.seed = seed_or_fresh(arena, request.seed);
    bool rolled = instance_sample(diag, source, &request, options->operands.items[1],
                                  options->count ? options->count : 1, print_result);
    return rolled ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command COMMAND_ROLL = {
    .name = "roll",
    .operands = "SOURCE TABLE",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Roll on one table, and print the results one a line",
    .options = "seed count set allow",
    .examples = "rollpress roll notes.md Weather\n"
                "rollpress roll names.csv names -n 10 --seed salt\n"
                "rollpress roll notes.md 'Omens at d6 + 2'\n",
    .run = run,
};
