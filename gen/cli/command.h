/* command.h - the command line, parsed, and the commands that act on it. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "build/words.h"

enum {
    EXIT_DONE = 0,
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2
};

/* NULL, 0 or false where not given. */
typedef struct {
    Strings operands;     /* after the command's name */
    BuildRequest request; /* whose source is the first of them */
    RequestWords words;   /* for its enums */
    const char *out, *from, *redeals;
    int64_t jobs, count, deals;
    bool json, help;
} Options;

typedef struct {
    const char *name;
    const char *operands; /* for the usage line: "SOURCE TABLE" */
    size_t min_operands, max_operands;
    const char *summary;  /* one line */
    const char *options;  /* the long names it takes, separated by spaces */
    const char *examples; /* lines for --help */
    /* Returns the exit status. Messages left in `diag` are printed afterwards. */
    int (*run)(Arena *arena, Diag *diag, const Options *options);
} Command;

extern const Command COMMAND_BUILD, COMMAND_WATCH, COMMAND_ROLL, COMMAND_TABLES, COMMAND_CHECK,
    COMMAND_LIST, COMMAND_NEW, COMMAND_IMPORT, COMMAND_DEVIL;

#endif
