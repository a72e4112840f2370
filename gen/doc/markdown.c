/* Copies cmark-gfm's tree into ours, mending the positions and numbers that it gets wrong. */
#include "doc/reader.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>
#include <strings.h>

typedef struct {
    Reader *reader;
    Strings lines;
    bool *line_is_in_note;
    bool has_bare_rows;       /* the paragraph being read */
    const char *hidden_until; /* inside an inline <script> or <style> */
} Walk;

static const char *line_text(const Walk *walk, int line) {
    return line >= 1 && (size_t)line <= walk->lines.count ? walk->lines.items[line - 1] : "";
}

static bool is_a(cmark_node *node, const char *type) {
    return node && str_eq(cmark_node_get_type_string(node), type);
}

static const char *literal(cmark_node *node) {
    const char *text = node ? cmark_node_get_literal(node) : NULL;
    return text ? text : "";
}

static const char *alt_text(Arena *arena, cmark_node *image) {
    Buf text = {.arena = arena};
    cmark_iter *iterator = cmark_iter_new(image);
    while (cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(iterator);
        buf_add(&text, is_a(node, "softbreak") || is_a(node, "linebreak") ? " " : literal(node));
    }
    cmark_iter_free(iterator);
    return buf_text(&text);
}

/* In "d6*10 or d8*10", the asterisks are not emphasis. */
static bool is_dice_product(cmark_node *emphasis) {
    const char *before = literal(cmark_node_previous(emphasis));
    size_t end = strlen(before), start = end;
    while (start && isdigit((unsigned char)before[start - 1]))
        start--;
    return start && start < end && tolower((unsigned char)before[start - 1]) == 'd' &&
           isdigit((unsigned char)*literal(cmark_node_first_child(emphasis)));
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
        rows += is_bare_row(line_text(walk, line));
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
        leaf->text = str_copy(reader->arena, literal(node));
    else
        leaf->number = (int)strtol(literal(node), NULL, 10);
}

static void read_inline(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    Reader *reader = walk->reader;
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        inlines_add_text(reader, parent, literal(node));
        break;
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
        /* A soft break is a DOC_BREAK with a space for text until structure_blocks knows whether
         * it is in verse. */
        reader->line++;
        bool is_soft = is_a(node, "softbreak") &&
                       !(walk->has_bare_rows && is_bare_row(line_text(walk, reader->line)));
        if (reader->block_has_text)
            reader_node(reader, parent, DOC_BREAK)->text = is_soft ? " " : NULL;
        break;
    case CMARK_NODE_CODE:
        read_leaf(reader, parent, node, DOC_CODE);
        break;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
        read_leaf(reader, parent, node, DOC_NOTE_REF);
        break;
    case CMARK_NODE_HTML_INLINE:
        walk->hidden_until = raw_html_read_tag(reader, parent, literal(node));
        break;
    case CMARK_NODE_IMAGE:
        inlines_add_image(reader, parent, cmark_node_get_url(node), alt_text(reader->arena, node),
                          cmark_node_get_title(node));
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

static void read_inlines(Walk *walk, DocNode *parent, cmark_node *from, int depth) {
    if (!reader_may_nest(walk->reader, depth))
        return;
    for (cmark_node *node = cmark_node_first_child(from); node; node = cmark_node_next(node)) {
        if (!walk->hidden_until)
            read_inline(walk, parent, node, depth);
        else if (!strncasecmp(literal(node), walk->hidden_until, strlen(walk->hidden_until)))
            walk->hidden_until = NULL;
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
    const char *text = is_a(first, "text") ? literal(first) : "";
    const char *written = line_text(walk, reader->line);
    if (*text != '[' || !text[1] || !strchr(" xX", text[1]) || text[2] != ']' ||
        (text[3] && text[3] != ' ') || written[strcspn(written, "[\\")] != '[')
        return;
    DocNode *box = reader_node(reader, block, DOC_BOXES);
    box->number = 1;
    box->checked = text[1] != ' ';
    reader->block_has_text = true;
    cmark_node_set_literal(first, str_copy(reader->arena, text + 3));
}

static DocNode *read_text_block(Walk *walk, DocNode *parent, cmark_node *node, DocKind kind,
                                int depth) {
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

/* Cells up to the last that holds something. */
static int count_cells(const char *line) {
    int cells = 0, filled = 0;
    line += strspn(line, " \t>");
    for (line += *line == '|'; *line; line++) {
        if (*line == '|')
            cells++;
        else if (!isspace((unsigned char)*line))
            filled = cells + 1;
        line += *line == '\\' && line[1] == '|';
    }
    return filled;
}

/* The table's own start is that of any paragraph directly above it, so count back from its rows. */
static int header_line(cmark_node *table) {
    cmark_node *body = cmark_node_next(cmark_node_first_child(table));
    return body ? cmark_node_get_start_line(body) - 2 : cmark_node_get_end_line(table) - 1;
}

static void read_table(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    Reader *reader = walk->reader;
    int first_line = reader->line = header_line(node);
    int columns = cmark_gfm_extensions_get_table_columns(node);
    const uint8_t *alignments = cmark_gfm_extensions_get_table_alignments(node);
    DocNode *table = reader_node(reader, parent, DOC_TABLE);
    for (cmark_node *from = cmark_node_first_child(node); from; from = cmark_node_next(from)) {
        bool header = !table->first;
        reader->line = header ? first_line : cmark_node_get_start_line(from);
        DocNode *row = reader_node(reader, table, DOC_ROW);
        row->header = header;
        int column = 0;
        for (cmark_node *cell = cmark_node_first_child(from); cell && column < columns;
             cell = cmark_node_next(cell)) {
            uint8_t align = alignments[column++];
            read_text_block(walk, row, cell, DOC_CELL, depth + 2)->align =
                align == 'l'   ? ALIGN_LEFT
                : align == 'c' ? ALIGN_CENTRE
                : align == 'r' ? ALIGN_RIGHT
                               : ALIGN_AUTO;
        }
        if (!header && count_cells(line_text(walk, reader->line)) > columns)
            diag_warning(reader->diag, row->loc,
                         "this row has more cells than the %d of its header, and the rest are not "
                         "printed; add a header cell, or write a | in text as \\|",
                         columns);
    }
    structure_table(reader, table, first_line);
}

static void locate_figure_data(Reader *reader, Value *value, int fence_line, SrcLoc fence) {
    reader->line = fence_line + value->loc.line;
    value->loc = reader_loc(reader);
    const char *why;
    /* Read now so that a record carries it; the figure reports a missing one. */
    if (value->text && path_has_extension(value->text, ".svg"))
        assets_read(reader->assets, value->text, fence, &why);
    for (size_t i = 0; i < value_count(value); i++)
        locate_figure_data(reader, value_at(value, i), fence_line, fence);
}

static void read_code(Reader *reader, DocNode *parent, cmark_node *node) {
    const char *info = cmark_node_get_fence_info(node);
    if (!str_eq(info, "figure") && !str_starts(info, "figure ")) {
        const char *code = literal(node);
        reader_node(reader, parent, DOC_CODE_BLOCK)->text =
            str_copy_n(reader->arena, code, strlen(code) - str_ends(code, "\n"));
        return;
    }
    DocNode *figure = reader_node(reader, parent, DOC_FIGURE);
    figure->text = str_trim(reader->arena, info + strlen("figure"));
    /* The YAML's lines count from the fence, and are then looked up in the manuscript. */
    int fence_line = reader->line;
    Diag faults = {.arena = reader->arena};
    Value *data = value_from_yaml(reader->arena, &faults, (SrcLoc){"", 1}, literal(node));
    if (data) {
        locate_figure_data(reader, data, fence_line, figure->loc);
    } else {
        reader->line = fence_line + faults.messages.items[0].loc.line;
        diag_error(reader->diag, reader_loc(reader), "%s", faults.messages.items[0].text);
    }
    figure->data = data;
}

static void read_blocks(Walk *walk, DocNode *parent, cmark_node *from, int depth);

static int written_number(const Walk *walk, cmark_node *item) {
    const char *line = line_text(walk, cmark_node_get_start_line(item));
    size_t column = (size_t)cmark_node_get_start_column(item) - 1;
    return column < strnlen(line, column + 1) ? (int)strtol(line + column, NULL, 10) : 0;
}

static void read_list(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    Reader *reader = walk->reader;
    DocNode *list = reader_node(reader, parent, DOC_LIST);
    list->ordered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
    list->tight = cmark_node_get_list_tight(node);
    list->picks = structure_picks(reader, reader->line);
    for (cmark_node *from = cmark_node_first_child(node); from; from = cmark_node_next(from)) {
        /* Numbers that rise are a table's keys, and stay; "1. 1. 1." counts up. */
        int next = list->last      ? list->last->number + 1
                   : list->ordered ? cmark_node_get_list_start(node)
                                   : 1;
        int written = list->ordered && list->last ? written_number(walk, from) : 0;
        reader->line = cmark_node_get_start_line(from);
        DocNode *item = reader_node(reader, list, DOC_ITEM);
        item->number = written > next ? written : next;
        read_blocks(walk, item, from, depth + 1);
    }
}

static void read_footnote(Walk *walk, cmark_node *node, int depth) {
    Reader *reader = walk->reader;
    if (reader->line >= 1 && (size_t)reader->line <= walk->lines.count)
        walk->line_is_in_note[reader->line - 1] = true;
    DocNode *note = reader_node(reader, NULL, DOC_FOOTNOTE);
    VEC_PUSH(reader->arena, &reader->doc->footnotes, note);
    note->number = (int)reader->doc->footnotes.count;
    read_blocks(walk, note, node, depth + 1);
}

/* A blank line ends an HTML block, but a table goes on. Returns the last node read. */
static cmark_node *read_html(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    Buf html = {.arena = walk->reader->arena};
    buf_add(&html, literal(node));
    bool in_table = strstr(html.text, "<table");
    while (in_table && !strstr(literal(node), "</table") &&
           is_a(cmark_node_next(node), "html_block")) {
        node = cmark_node_next(node);
        buf_format(&html, "\n%s", literal(node));
    }
    raw_html_read(walk->reader, parent, html.text, depth);
    return node;
}

static void read_heading(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    /* In a quote, "---" straight under text is meant as a rule, such as a slip's fold. */
    const char *line = line_text(walk, walk->reader->line);
    if (parent->kind == DOC_QUOTE && line[strspn(line, " >")] != '#' &&
        cmark_node_get_heading_level(node) == 2) {
        read_text_block(walk, parent, node, DOC_PARAGRAPH, depth);
        reader_node(walk->reader, parent, DOC_RULE);
        return;
    }
    read_text_block(walk, parent, node, DOC_HEADING, depth)->number =
        cmark_node_get_heading_level(node);
}

static void read_quote(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    const char *line = line_text(walk, walk->reader->line), *marker = strstr(line, "[!");
    DocNode *quote = reader_node(walk->reader, parent, DOC_QUOTE);
    read_blocks(walk, quote, node, depth + 1);
    if (marker && marker > line && marker[-1] != '\\')
        structure_callout(walk->reader, quote);
}

static void read_blocks(Walk *walk, DocNode *parent, cmark_node *from, int depth) {
    Reader *reader = walk->reader;
    if (!reader_may_nest(reader, depth))
        return;
    for (cmark_node *node = cmark_node_first_child(from); node; node = cmark_node_next(node)) {
        reader->line = cmark_node_get_start_line(node);
        /* A paragraph directly above a table has no position of its own. */
        if (!reader->line && cmark_node_next(node))
            reader->line = cmark_node_get_start_line(cmark_node_next(node));
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_PARAGRAPH:
            read_text_block(walk, parent, node, DOC_PARAGRAPH, depth);
            break;
        case CMARK_NODE_HEADING:
            read_heading(walk, parent, node, depth);
            break;
        case CMARK_NODE_BLOCK_QUOTE:
            read_quote(walk, parent, node, depth);
            break;
        case CMARK_NODE_LIST:
            read_list(walk, parent, node, depth);
            break;
        case CMARK_NODE_CODE_BLOCK:
            read_code(reader, parent, node);
            break;
        case CMARK_NODE_HTML_BLOCK:
            node = read_html(walk, parent, node, depth);
            break;
        case CMARK_NODE_THEMATIC_BREAK:
            reader_node(reader, parent, DOC_RULE);
            break;
        case CMARK_NODE_FOOTNOTE_DEFINITION:
            read_footnote(walk, node, depth);
            break;
        default:
            if (is_a(node, "table"))
                read_table(walk, parent, node, depth);
        }
    }
}

/* Follows code fences, line by line. `fence` holds the open one, and is empty outside. */
static bool is_code_line(Buf *fence, const char *line) {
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
    /* cmark-gfm keeps its extensions' special characters in a global table while it parses. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static const char *const extensions[] = {"table", "strikethrough"};
    pthread_mutex_lock(&lock);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser =
        cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
    Buf fence = {.arena = scratch};
    for (size_t i = 0; i < walk->lines.count; i++) {
        bool is_code = is_code_line(&fence, walk->lines.items[i]);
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
    pthread_mutex_unlock(&lock);
    return root;
}

/* cmark-gfm drops a footnote that nothing refers to. */
static void warn_of_unused_notes(Walk *walk, Arena *scratch) {
    Buf fence = {.arena = scratch};
    for (size_t i = 0; i < walk->lines.count; i++) {
        const char *line = walk->lines.items[i];
        if (is_code_line(&fence, line) || !str_starts(line, "[^") || walk->line_is_in_note[i])
            continue;
        int length = (int)strcspn(line, "] ");
        walk->reader->line = (int)i + 1;
        if (str_starts(line + length, "]:"))
            diag_warning(walk->reader->diag, reader_loc(walk->reader),
                         "nothing refers to the footnote %.*s], so it is not printed", length,
                         line);
    }
}

void markdown_read(Reader *reader) {
    Arena *scratch = arena_new();
    Walk walk = {.reader = reader, .lines = str_split(scratch, reader->manuscript->markdown, '\n')};
    walk.line_is_in_note = NEW_ARRAY(scratch, bool, walk.lines.count);
    cmark_node *root = parse(&walk, scratch);
    read_blocks(&walk, reader->doc->root, root, 0);
    cmark_node_free(root);
    warn_of_unused_notes(&walk, scratch);
    arena_free(scratch);
}
