/* parse.h - cmark-gfm, set up once for every reading of Markdown. */
#ifndef MARKDOWN_PARSE_H
#define MARKDOWN_PARSE_H

#include "base/str.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

/* With tables, footnotes and strikethrough. The caller frees the tree, with cmark_node_free. */
cmark_node *markdown_parse(const char *text);
/* Plain CommonMark, without them. */
cmark_node *markdown_parse_plain(const char *text);
const char *markdown_to_html(Arena *arena, const char *text);

static inline bool markdown_is_a(cmark_node *node, const char *type) {
    return node && str_eq(cmark_node_get_type_string(node), type);
}

static inline const char *markdown_literal(cmark_node *node) {
    const char *text = node ? cmark_node_get_literal(node) : NULL;
    return text ? text : "";
}

/* The line of a table's header. Its own start is that of any paragraph directly above it. */
int markdown_header_line(cmark_node *table);
/* What follows "figure" on the fence of a code block; NULL if it is no figure. */
const char *markdown_figure_kind(cmark_node *code);

#endif
