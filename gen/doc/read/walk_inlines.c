/* Copies the text of a paragraph, heading or cell. */
#include "doc/read/walk.h"

#include "doc/read/attributes.h"
#include "markdown/markdown.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

static bool is_line_end(cmark_node *node) {
    return markdown_is_a(node, "softbreak") || markdown_is_a(node, "linebreak");
}

static const char *alt_text(Arena *arena, cmark_node *image) {
    Buf text = {.arena = arena};
    cmark_iter *iterator = cmark_iter_new(image);
    while (cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(iterator);
        if (is_line_end(node))
            buf_add_char(&text, ' ');
        else if (!str_eq(markdown_literal(node), EMPTY_COMMENT))
            buf_add(&text, markdown_literal(node));
    }
    cmark_iter_free(iterator);
    return buf_text(&text);
}

/* In "d6*10 or d8*10", the asterisks are not emphasis. */
static bool is_dice_product(cmark_node *emphasis) {
    const char *before = markdown_literal(cmark_node_previous(emphasis));
    size_t end = strlen(before), start = end;
    while (start && isdigit((unsigned char)before[start - 1]))
        start--;
    return start && start < end && tolower((unsigned char)before[start - 1]) == 'd' &&
           isdigit((unsigned char)*markdown_literal(cmark_node_first_child(emphasis)));
}

/* "5-6: text" or "• text": a row of a table that is typed as bare lines, and so keeps its line. */
static bool is_bare_row(const char *line) {
    line += strspn(line, " \t>*");
    const char *after_key = line + strspn(line, "0123456789-–+");
    after_key += strspn(after_key, "*");
    return str_starts(line, "•") ||
           (isdigit((unsigned char)*line) && *after_key && strchr(":.)", *after_key) &&
            (after_key[1] == ' ' || after_key[1] == '*'));
}

static bool has_bare_rows(const Walk *walk, cmark_node *block) {
    int rows = 0;
    for (int line = walk->reader->line; line <= cmark_node_get_end_line(block); line++)
        rows += is_bare_row(walk_line(walk, line));
    return rows > 1;
}

static void read_inlines(Walk *walk, DocNode *parent, cmark_node *from, int depth);

static void read_span(Walk *walk, DocNode *parent, cmark_node *node, DocKind kind, int depth) {
    DocNode *span = reader_node(walk->reader, parent, kind);
    if (kind == DOC_LINK)
        span->text = str_copy(walk->reader->arena, cmark_node_get_url(node));
    read_inlines(walk, span, node, depth + 1);
}

static void read_leaf(Reader *reader, DocNode *parent, cmark_node *node, DocKind kind) {
    reader->block_has_text = true;
    DocNode *leaf = reader_node(reader, parent, kind);
    if (kind == DOC_CODE)
        leaf->text = str_copy(reader->arena, markdown_literal(node));
    else
        leaf->number = (int)strtoll(markdown_literal(node), NULL, 10);
}

static void read_image(Reader *reader, DocNode *parent, cmark_node *node) {
    cmark_node *next = cmark_node_next(node);
    const char *after = markdown_is_a(next, "text") ? markdown_literal(next) : "";
    after += str_starts(after, " {");
    Value *settings = attributes_take(reader->arena, &after);
    if (!settings && *after == '{' &&
        (strstr(after, "width") || strstr(after, "height") || strstr(after, "align") ||
         strstr(after, "place")))
        diag_warning(reader->diag, reader_loc(reader),
                     "these braces print as text; a picture's settings are written as {width=30mm "
                     "align=left}");
    if (settings)
        cmark_node_set_literal(next, str_copy(reader->arena, after));
    pictures_read(reader, parent,
                  (WrittenPicture){cmark_node_get_url(node), alt_text(reader->arena, node),
                                   cmark_node_get_title(node), settings});
}

static void skip_hidden(Walk *walk, cmark_node *node) {
    walk->reader->line += is_line_end(node);
    if (!strncasecmp(markdown_literal(node), walk->hidden_until, strlen(walk->hidden_until)))
        walk->hidden_until = NULL;
}

static void read_inline(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    Reader *reader = walk->reader;
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        near_markup_add_text(walk, parent, markdown_literal(node));
        break;
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
        /* A soft break is a DOC_BREAK with a space for text until structure_blocks knows whether
         * it is in verse. */
        reader->line++;
        bool is_soft = markdown_is_a(node, "softbreak") && !reader->keeps_breaks &&
                       !(walk->has_bare_rows && is_bare_row(walk_line(walk, reader->line)));
        if (reader->block_has_text)
            reader_node(reader, parent, DOC_BREAK)->text = is_soft ? " " : NULL;
        break;
    case CMARK_NODE_CODE:
        if (!walk_plugin_code(reader, parent, markdown_literal(node)))
            read_leaf(reader, parent, node, DOC_CODE);
        break;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
        read_leaf(reader, parent, node, DOC_NOTE_REF);
        break;
    case CMARK_NODE_IMAGE:
        read_image(reader, parent, node);
        break;
    case CMARK_NODE_EMPH:
        if (is_dice_product(node)) {
            inlines_add_text(reader, parent, "*");
            read_inlines(walk, parent, node, depth + 1);
            inlines_add_text(reader, parent, "*");
        } else {
            read_span(walk, parent, node, DOC_EMPHASIS, depth);
        }
        break;
    case CMARK_NODE_STRONG:
        read_span(walk, parent, node, DOC_STRONG, depth);
        break;
    case CMARK_NODE_LINK:
        read_span(walk, parent, node, DOC_LINK, depth);
        break;
    default:
        read_span(walk, parent, node, DOC_STRIKE, depth);
    }
}

static int depth_under(const DocNode *parent, const DocNode *node) {
    int depth = 0;
    for (; node != parent; node = node->parent)
        depth++;
    return depth;
}

static void read_inlines(Walk *walk, DocNode *parent, cmark_node *from, int depth) {
    if (!reader_may_nest(walk->reader, depth))
        return;
    DocNode *into = parent;
    for (cmark_node *node = cmark_node_first_child(from); node; node = cmark_node_next(node)) {
        if (walk->hidden_until)
            skip_hidden(walk, node);
        else if (cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE)
            walk->hidden_until =
                raw_html_read_tag(walk->reader, parent, &into, markdown_literal(node));
        else
            read_inline(walk, into, node, depth + depth_under(parent, into));
    }
}

static const Strings *roll_ids_between(const Reader *reader, int first, int last) {
    Strings ids = {0};
    for (int line = first;
         line >= 1 && line <= last && (size_t)line <= reader->manuscript->lines.count; line++) {
        const Strings *on_line = &reader->manuscript->lines.items[line - 1].roll_ids;
        if (first == last)
            return on_line->count ? on_line : NULL;
        for (size_t i = 0; i < on_line->count; i++)
            VEC_PUSH(reader->arena, &ids, on_line->items[i]);
    }
    return ids.count ? arena_copy(reader->arena, &ids, sizeof ids) : NULL;
}

/* cmark-gfm's own extension misses the tasks in a quote or callout. */
static void read_task_box(Walk *walk, DocNode *block, cmark_node *first) {
    Reader *reader = walk->reader;
    const char *text = markdown_is_a(first, "text") ? markdown_literal(first) : "";
    const char *written = walk_line(walk, reader->line);
    if (*text != '[' || !text[1] || !strchr(" xX", text[1]) || text[2] != ']' ||
        (text[3] && text[3] != ' ') || written[strcspn(written, "[\\")] != '[')
        return;
    DocNode *box = reader_node(reader, block, DOC_BOXES);
    box->number = 1;
    box->checked = text[1] != ' ';
    reader->block_has_text = true;
    cmark_node_set_literal(first, str_copy(reader->arena, text + 3));
}

DocNode *walk_text_block(Walk *walk, DocNode *parent, cmark_node *node, DocKind kind, int depth) {
    Reader *reader = walk->reader;
    int first_line = reader->line;
    DocNode *block = inlines_open(reader, kind);
    if (parent->kind == DOC_ITEM && !parent->first)
        read_task_box(walk, block, cmark_node_first_child(node));
    walk->hidden_until = NULL;
    walk->has_bare_rows = kind == DOC_PARAGRAPH && has_bare_rows(walk, node);
    read_inlines(walk, block, node, depth + 1);
    block->roll_ids = roll_ids_between(reader, first_line, reader->line);
    inlines_close(reader, parent, block);
    return block;
}
