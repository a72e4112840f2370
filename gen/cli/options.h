/* options.h - reading the command line, and explaining it. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/command.h"

/* `arguments` starts at the command's name. Adds an error for bad usage. */
Options options_parse(Arena *arena, Diag *diag, const Command *command, int count,
                      char **arguments);
bool options_has(const char *name);
void options_print_help(Arena *arena, const Command *command);

#endif
