/* options.h - reading the command line, and explaining it. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/command.h"

typedef enum {
    FORMAT_PDF = 1,
    FORMAT_HTML = 2,
    FORMAT_MD = 4,
    FORMAT_JSON = 8
} Format;

/* `arguments` starts at the command's name. Adds an error for bad usage. */
Options options_parse(Arena *arena, Diag *diag, const Command *command, int count,
                      char **arguments);
/* A set of Formats, from --format or by default; 0 if it names an unknown one. */
unsigned options_formats(const Options *options);
bool options_has(const char *name);
void options_print_help(Arena *arena, const Command *command);

#endif
