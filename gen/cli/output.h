/* output.h - writing files so that a failure or a kill leaves the earlier ones whole. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "build/build.h"

#include <stdio.h>

/* `named`, or the default if that is NULL. */
const char *output_folder(const char *named);

/* A file being written under a temporary name. */
typedef struct {
    const char *path, *temporary;
    FILE *stream;
} Staged;

/* Makes the folder too. False, with an error, on failure. */
bool output_open(Arena *arena, Diag *diag, const char *path, Staged *staged);
/* Finishes writing. False, with an error, if any write failed. */
bool output_close(Diag *diag, Staged *staged);
/* Gives a closed file its name and lists it on standard output, or else removes it. */
bool output_finish(Diag *diag, Staged *staged, bool keep);

/* Writes all of the files under `folder`, or none. Refuses to change one of `sources`, or an
 * existing Markdown file. */
bool output_write(Arena *arena, Diag *diag, const char *folder, const BuiltFiles *files,
                  const Strings *sources);

#endif
