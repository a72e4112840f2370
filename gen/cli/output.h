/* output.h - writing files so that a failure or a kill leaves the earlier ones whole.
 *
 * A zine can come with symbolic links, so none is written through but those that the user named.
 */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "build/build.h"
#include "cli/temporary.h"

/* Files that appear together. Start with `{arena, diag, named}`. */
typedef struct {
    Arena *arena;
    Diag *diag;
    const char *named; /* the folder that the user named, or NULL for the default */
    Temporaries files;
} Output;

const char *output_path(Arena *arena, const char *named, const char *name);

/* Adds to the end of the file called `name`, which it starts if need be. False after an error. */
bool output_append(Output *output, const char *name, Bytes bytes);
/* Gives the files their names and lists them on standard output, or else removes them. */
bool output_finish(Output *output, bool keep);

/* Writes all of the files, or none. Refuses to change one of `sources`, an existing Markdown file,
 * or a record whose prep would be lost. */
bool output_write(Arena *arena, Diag *diag, const char *named, const BuiltFiles *files,
                  const Strings *sources);

#endif
