/* press.h - the paper forms of a document: plain pages, sheets to fold, a vendor's files. */
#ifndef PRESS_PRESS_H
#define PRESS_PRESS_H

#include "layout/layout.h"

/* As on the command line; NULL or false where not given. */
typedef struct {
    const char *impose, *sheet, *flip, *creep;
    const char *vendor, *binding, *stock, *spine;
    bool shop, test_sheet;
} PressOptions;

typedef struct {
    const char *suffix; /* ends the file's name: ".pdf", ".booklet.pdf", ".lulu-cover.pdf" */
    const Pages *pages; /* to be written as PDF; NULL if `bytes` is the file */
    Bytes bytes;
} PressFile;

typedef struct {
    VEC(PressFile) files; /* the plain PDF first */
    Strings advice;       /* for the user: how to print and fold, what to upload */
} PressRun;

/* Adds an error for each unknown value and each pair of options that cannot go together. */
bool press_check_options(const Host *host, Diag *diag, const PressOptions *options);

/* `job` is that of the plain PDF. After any error there are no files. */
PressRun press_run(Arena *arena, Diag *diag, const LayoutJob *job, const PressOptions *options);

#endif
