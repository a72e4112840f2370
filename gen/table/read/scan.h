/* scan.h - finding tables among a source's lines. Private to table/.
 *
 * Keys and cells come from the text as written, since cmark renumbers lists and reads
 * "d6*10 … d6*10" as emphasis.
 */
#ifndef TABLE_READ_SCAN_H
#define TABLE_READ_SCAN_H

#include "markdown/markdown.h"
#include "table/sheet/grid.h"

/* The first line from `at` that is not a tag, short of one that closes a block opened before the
 * table began. *depth counts the blocks opened since. */
static inline size_t scan_past_tags(const Markdown *markdown, size_t at, int *depth) {
    for (; markdown->lines.items[at].kind == LINE_TAG; at++) {
        const Line *line = &markdown->lines.items[at];
        if (*depth + line->blocks < 0 || (!*depth && line->is_else))
            break;
        *depth += line->blocks;
    }
    return at;
}

bool scan_starts_pipe_table(const Markdown *markdown, size_t at);
/* Each returns the index after what it read, which is `at` if nothing of its kind starts there. */
size_t scan_pipe_table(const Markdown *markdown, size_t at, Grid *grid);
size_t scan_pandoc_table(const Markdown *markdown, size_t at, Grid *grid);
size_t scan_pandoc_simple_table(const Markdown *markdown, size_t at, Grid *grid);
size_t scan_list(Diag *diag, const Markdown *markdown, size_t at, Drafts *drafts);

#endif
