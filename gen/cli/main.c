#include "cli/heap.h"
#include "cli/jobs.h"
#include "cli/messages.h"
#include "cli/options.h"
#include "cli/temporary.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

static const Command *const COMMANDS[] = {
    &COMMAND_BUILD, &COMMAND_WATCH, &COMMAND_ROLL,   &COMMAND_CHECK, &COMMAND_TABLES,
    &COMMAND_LIST,  &COMMAND_NEW,   &COMMAND_IMPORT, &COMMAND_DEVIL,
};

static void print_help(FILE *stream) {
    fputs("Usage: rollpress COMMAND [OPTIONS]\n\nRolls a tabletop zine from Markdown and tables, "
          "and typesets it as PDF and HTML.\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(stream, "  %-8s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\nTo start:\n  rollpress list\n  rollpress build pier --template handout\n  rollpress "
          "new my-zine\n\n`rollpress COMMAND --help` gives a command's options, with examples; "
          "`rollpress --version`, the version.\n",
          stream);
}

static const Command *find_command(Diag *diag, const char *name) {
    const char *names[COUNT_OF(COMMANDS)];
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (str_eq(name, COMMANDS[i]->name))
            return COMMANDS[i];
        names[i] = COMMANDS[i]->name;
    }
    const char *mend = str_suggest(diag->arena, name, names, COUNT_OF(names));
    diag_error(diag, NO_LOC, "there is no command '%s'%s", name,
               *mend ? mend : "; see rollpress --help");
    return NULL;
}

static int dispatch(Arena *arena, Diag *diag, int count, char **arguments) {
    if (count < 2) {
        print_help(stderr);
        return EXIT_BAD_USAGE;
    }
    if (str_eq(arguments[1], "--version")) {
        puts("rollpress " ROLLPRESS_VERSION);
        return EXIT_DONE;
    }
    bool asks_help = str_eq(arguments[1], "--help") || str_eq(arguments[1], "-h") ||
                     str_eq(arguments[1], "help");
    if (asks_help && count == 2) {
        print_help(stdout);
        return EXIT_DONE;
    }
    const Command *command = find_command(diag, arguments[1 + asks_help]);
    if (!command)
        return EXIT_BAD_USAGE;
    Options options = asks_help ? (Options){.help = true}
                                : options_parse(arena, diag, command, count - 1, arguments + 1);
    if (diag->errors)
        return EXIT_BAD_USAGE;
    if (options.help) {
        options_print_help(arena, command);
        return EXIT_DONE;
    }
    return command->run(arena, diag, &options);
}

int main(int count, char **arguments) {
    heap_prepare();
    /* A file-size quota then fails the write, as a full disk does, and is tidied up likewise. */
    signal(SIGXFSZ, SIG_IGN);
    temporary_catch_signals();
    threads_lend(&JOBS_THREADS);
    Diag diag = {.arena = arena_new()};
    int status = dispatch(diag.arena, &diag, count, arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        diag_error(&diag, NO_LOC, "cannot write to standard output: %s", strerror(errno));
        status = EXIT_BAD_INPUT;
    }
    messages_print(&diag);
    arena_free(diag.arena);
    return status;
}
