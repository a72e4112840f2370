/* press.h - the paper forms of a document: plain pages, sheets to fold, a vendor's files. */
#ifndef PRESS_PRESS_H
#define PRESS_PRESS_H

#include "layout/layout.h"
#include "press/fold.h"

typedef enum {
    SHEET_TO_SUIT_PAPER,
    SHEET_A4,
    SHEET_LETTER
} SheetSize;
typedef enum {
    FLIP_UNSTATED,
    FLIP_SHORT_EDGE,
    FLIP_LONG_EDGE
} Flip;
typedef enum {
    BIND_TO_SUIT_PAGES,
    BIND_PERFECT,
    BIND_SADDLE
} BindingChoice;

/* Zeroed: the plain PDF alone. Lengths are as typed, such as "0.1mm". */
typedef struct {
    FoldKind impose;
    SheetSize sheet;
    Flip flip;
    const char *creep;
    const char *vendor; /* a bundled one's name, or a file */
    BindingChoice binding;
    const char *stock, *spine;
    bool shop, test_sheet;
    bool saves_ink; /* adds a plain PDF that does, and has the folded sheets do so */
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

/* Adds an error for each bad value and each pair of options that cannot go together. */
void press_check_options(const Host *host, Diag *diag, const PressOptions *options);

/* `job` is that of the plain PDF. After any error there are no files. */
PressRun press_run(Arena *arena, Diag *diag, const LayoutJob *job, const PressOptions *options);

#endif
