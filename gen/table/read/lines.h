/* lines.h - a Markdown source as lines, each marked with the kind of block it is in, and the
 * scanners that find tables among them. Private to table/. */
#ifndef TABLE_READ_LINES_H
#define TABLE_READ_LINES_H

#include "table/sheet/grid.h"

typedef enum {
    LINE_TEXT,
    LINE_BLANK,
    LINE_HEADING,
    LINE_HTML,
    LINE_TAG,     /* only tags that print nothing in place */
    LINE_FOREIGN, /* "^block-id" or "{: .class}" */
    LINE_OTHER    /* code, rules and a heading's underline */
} LineKind;

typedef struct {
    LineKind kind;
    const char *text; /* without quote marks and indent; a heading's without its hashes */
    int number, last; /* these differ where a tag runs over several lines */
    int indent, quotes;
    int outer_indent; /* before any quote mark */
    int level;        /* of a heading; for LINE_TAG, the blocks it opens less those it closes */
    bool is_else;     /* a LINE_TAG that starts with {{else}} */
} Line;

typedef struct {
    Arena *arena;
    const char *path;
    VEC(Line) all; /* without front matter; the last is LINE_OTHER */
} Lines;

Lines lines_read(Arena *arena, const char *path, const char *text);
/* The first line from `at` that is not a tag, short of one that closes a block opened before the
 * table began. *depth counts the blocks opened since. */
size_t lines_skip_tags(const Lines *lines, size_t at, int *depth);

bool scan_starts_pipe_table(const Lines *lines, size_t at);
/* Each returns the index after what it read, which is `at` if nothing of its kind starts there. */
size_t scan_pipe_table(const Lines *lines, size_t at, Grid *grid);
size_t scan_pandoc_table(const Lines *lines, size_t at, Grid *grid);
size_t scan_pandoc_simple_table(const Lines *lines, size_t at, Grid *grid);
size_t scan_list(Diag *diag, const Lines *lines, size_t at, Drafts *drafts);

#endif
