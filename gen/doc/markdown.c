/* Feeds a manuscript to cmark-gfm, less the lines that are meant for other tools. */
#include "doc/walk.h"

#include "base/threads.h"

#include <cmark-gfm-core-extensions.h>
#include <ctype.h>
#include <stdlib.h>

bool markdown_is_code_line(Buf *fence, const char *line) {
    line += strspn(line, " ");
    size_t length = *line == '`' ? strspn(line, "`") : strspn(line, "~");
    if (!fence->length && length >= 3 && !strchr(line + length, '`'))
        buf_add_n(fence, line, length);
    else if (!fence->length)
        return false;
    else if (str_starts(line, fence->text) && !line[length + strspn(line + length, " ")])
        buf_truncate(fence, 0);
    return true;
}

/* Kramdown's "{: .class}" and Obsidian's "^block-id" are directions to other tools. */
static bool is_foreign_line(const char *line) {
    size_t length = strlen(line);
    while (length && line[length - 1] == ' ')
        length--;
    if (str_starts(line, "{:"))
        return line[length - 1] == '}';
    size_t name = 1;
    while (name < length && (isalnum((unsigned char)line[name]) || line[name] == '-'))
        name++;
    return *line == '^' && length > 1 && name == length;
}

static cmark_node *parse(Walk *walk, Arena *scratch) {
    static const char *const extensions[] = {"table", "strikethrough"};
    /* cmark-gfm keeps its extensions' special characters in a global table while it parses. */
    threads_lock(LOCK_CMARK);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser =
        cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
    Buf fence = {.arena = scratch};
    for (size_t i = 0; i < walk->lines.count; i++) {
        bool is_code = markdown_is_code_line(&fence, walk->lines.items[i]);
        if (!is_code)
            simple_table_rewrite(scratch, &walk->lines, i);
        const char *line = walk->lines.items[i];
        if (is_code || !is_foreign_line(line))
            cmark_parser_feed(parser, line, strlen(line));
        if (i + 1 < walk->lines.count)
            cmark_parser_feed(parser, "\n", 1);
    }
    cmark_node *root = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    threads_unlock(LOCK_CMARK);
    return root;
}

const char *markdown_to_html(Arena *arena, const char *markdown) {
    threads_lock(LOCK_CMARK);
    char *html = cmark_markdown_to_html(markdown, strlen(markdown), CMARK_OPT_DEFAULT);
    threads_unlock(LOCK_CMARK);
    arena_defer(arena, free, html);
    return html;
}

/* cmark-gfm drops a footnote that nothing refers to. */
static void warn_of_unused_notes(Walk *walk, Arena *scratch) {
    Buf fence = {.arena = scratch};
    for (size_t i = 0; i < walk->lines.count; i++) {
        const char *line = walk->lines.items[i];
        if (markdown_is_code_line(&fence, line) || !str_starts(line, "[^") ||
            walk->line_is_in_note[i])
            continue;
        int length = (int)strcspn(line, "] ");
        walk->reader->line = (int)i + 1;
        if (str_starts(line + length, "]:"))
            diag_warning(walk->reader->diag, reader_loc(walk->reader),
                         "nothing refers to the footnote %.*s], so it is not printed",
                         (int)strcspn(line, "]" NOTE_SUFFIX), line);
    }
}

void markdown_read(Reader *reader) {
    Arena *scratch = arena_new();
    Walk walk = {.reader = reader, .lines = str_split(scratch, reader->manuscript->markdown, '\n')};
    walk.line_is_in_note = NEW_ARRAY(scratch, bool, walk.lines.count);
    note_labels_separate(&walk, scratch);
    cmark_node *root = parse(&walk, scratch);
    walk_blocks(&walk, reader->doc->root, root, 0);
    cmark_node_free(root);
    warn_of_unused_notes(&walk, scratch);
    arena_free(scratch);
}
