/* project.h - what a request points at, opened once: a source to roll, or a saved record. */
#ifndef BUILD_PROJECT_H
#define BUILD_PROJECT_H

#include "build/build.h"
#include "roll/record/record.h"

/* Not shared: each thread of a print run opens its own. */
typedef struct {
    const BuildRequest *request;
    const char *path;
    const Source *source; /* NULL for a record that is not rolled again */
    Record saved;         /* zeroed unless `path` is a record */
    RollRequest roll;     /* with the records that the request names */
    const char *name;     /* as in a Record */
    Assets *text_files;   /* what the source read */
    Value *look;          /* the record's template, theme and paper, under the request's */
    Fonts *fonts;
} Project;

/* On bad input, adds errors and returns false; `project_files` still tells what was read. */
bool project_open(Arena *arena, Diag *diag, const BuildRequest *request, Project *project);

/* The instance for `seed`, or the saved one, with the files that typesetting it may read. `seed` is
 * NULL for a record's own. On bad input, leaves `instance` NULL. */
Record project_roll(Arena *arena, Diag *diag, const Project *project, const char *seed);
/* The record as a file. Unless it is lean, it holds the files that typesetting has read so far. */
Bytes project_record_bytes(Arena *arena, const Project *project, const Record *record);

/* Typesets the instance for `seed`, or the saved one. `name` is the files' stem, or NULL. */
Build project_build(Arena *arena, Diag *diag, const Project *project, const char *seed,
                    const char *name);

/* Whether the request asks for more of a record than to be typeset again. */
bool project_is_changed(const Project *project);

/* Every file read, or found missing, so far for this record, which may be NULL. */
Strings project_files(Arena *arena, const Project *project, const Record *record);

#endif
