/* fold.h - where each page goes on the sheets of a booklet, a mini-zine or a trifold. */
#ifndef PRESS_FOLD_H
#define PRESS_FOLD_H

#include "layout/galley/job.h"

#define FOLD_TEST_SUFFIX "-test.pdf"

typedef enum {
    FOLD_NONE,
    FOLD_BOOKLET,
    FOLD_MINI,
    FOLD_TRIFOLD
} FoldKind;

typedef struct {
    FoldKind kind;
    Size sheet;       /* landscape */
    bool long_edge;   /* the printer turns sheets over on it, so backs are printed upside down */
    double thickness; /* of a booklet's sheet, to allow for creep */
    bool at_head;     /* a booklet of landscape pages, which opens upward */
} Fold;

/* The size at which pages are laid out. */
Size fold_page_size(const Fold *fold);
/* Where each page of a trifold lies, in the order of their numbers. */
const FoldPanel *fold_panels(Arena *arena, const Fold *fold);
/* How many pages the sheets hold, when `pages` must go on them. */
size_t fold_page_count(const Fold *fold, size_t pages);
/* The sides of the sheets, in printing order and with their marks. `pages` fills them exactly. */
Pages *fold_impose(Arena *arena, const Fold *fold, const Pages *pages);

/* Of what fold_impose gives. */
size_t fold_sheet_count(const Pages *sheets);
/* The paper and the printer's settings, for fold_advice. */
const char *fold_manner(Arena *arena, const Pages *sheets);
const char *fold_advice(Arena *arena, int64_t sheets, const char *manner);

#endif
