#include "markdown/parse.h"

#include "base/threads.h"
#include "markdown/false_notes.h"

#include <stdlib.h>

static cmark_node *parse(const char *text, bool is_extended) {
    static const char *const extensions[] = {"table", "strikethrough"};
    /* cmark-gfm keeps its extensions' special characters in a global table while it parses. */
    threads_lock(LOCK_CMARK);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser =
        cmark_parser_new(is_extended ? CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE
                                     : CMARK_OPT_DEFAULT);
    for (size_t i = 0; is_extended && i < COUNT_OF(extensions); i++)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *root = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    threads_unlock(LOCK_CMARK);
    return root;
}

cmark_node *markdown_parse(const char *text) {
    Arena *scratch = arena_new();
    const char *wedged = false_notes_wedge(scratch, text);
    cmark_node *root = parse(wedged, true);
    if (wedged != text)
        false_notes_unwedge(scratch, root);
    arena_free(scratch);
    return root;
}

cmark_node *markdown_parse_plain(const char *text) {
    return parse(text, false);
}

const char *markdown_to_html(Arena *arena, const char *text) {
    cmark_node *root = markdown_parse_plain(text);
    char *html = cmark_render_html(root, CMARK_OPT_DEFAULT, NULL);
    cmark_node_free(root);
    arena_defer(arena, free, html);
    return html;
}

int markdown_header_line(cmark_node *table) {
    cmark_node *body = cmark_node_next(cmark_node_first_child(table));
    return body ? cmark_node_get_start_line(body) - 2 : cmark_node_get_end_line(table) - 1;
}

const char *markdown_figure_kind(cmark_node *code) {
    const char *info = cmark_node_get_fence_info(code);
    return str_eq(info, "figure") || str_starts(info, "figure ") ? info + strlen("figure") : NULL;
}
