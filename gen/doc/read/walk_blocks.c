/* Copies blocks, mending the positions and numbers that cmark-gfm gets wrong. */
#include "doc/read/walk.h"

#include "doc/read/attributes.h"

#include <ctype.h>
#include <stdlib.h>

/* A row's text from its last column on, if there is more of it beyond that column; or NULL. */
static const char *overflow_of(Arena *arena, const char *line, int columns) {
    line += strspn(line, " \t>");
    line += *line == '|';
    const char *last = line, *end = line;
    int cells = 1, filled = 0;
    for (; *line; line++) {
        if (*line == '|') {
            last = ++cells == columns ? line + 1 : last;
        } else if (!isspace((unsigned char)*line)) {
            line += *line == '\\' && line[1] == '|';
            filled = cells;
            end = line + 1;
        }
    }
    return filled > columns ? str_trim_n(arena, last, (size_t)(end - last)) : NULL;
}

/* cmark-gfm would drop the cells beyond the header's, so they join the last. */
static void read_cells(Walk *walk, DocNode *row, cmark_node *from, int depth) {
    Reader *reader = walk->reader;
    int columns = cmark_gfm_extensions_get_table_columns(cmark_node_parent(from)), column = 0;
    const uint8_t *alignments = cmark_gfm_extensions_get_table_alignments(cmark_node_parent(from));
    const char *overflow =
        row->header ? NULL : overflow_of(reader->arena, walk_line(walk, reader->line), columns);
    for (cmark_node *cell = cmark_node_first_child(from); cell && column < columns;
         cell = cmark_node_next(cell)) {
        uint8_t align = alignments[column++];
        if (overflow && column == columns)
            walk_aside(walk, row,
                       str_format(reader->arena, "<wbr>%s<wbr>",
                                  str_replace(reader->arena, overflow, "\\|", "|")),
                       depth);
        else
            walk_text_block(walk, row, cell, DOC_CELL, depth);
        row->last->align = align == 'l'   ? ALIGN_LEFT
                           : align == 'c' ? ALIGN_CENTRE
                           : align == 'r' ? ALIGN_RIGHT
                                          : ALIGN_AUTO;
        if (row->header)
            walk_dice_header(reader, row->last);
    }
    if (overflow)
        diag_warning(
            reader->diag, row->loc,
            "this row has more cells than the %d of its header, so the rest are printed in "
            "the last; add a header cell, or write a | in text as \\|",
            columns);
}

static void read_table(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    Reader *reader = walk->reader;
    int first_line = reader->line = markdown_header_line(node);
    DocNode *table = reader_node(reader, parent, DOC_TABLE);
    for (cmark_node *from = cmark_node_first_child(node); from; from = cmark_node_next(from)) {
        bool header = !table->first;
        reader->line = header ? first_line : cmark_node_get_start_line(from);
        DocNode *row = reader_node(reader, table, DOC_ROW);
        row->header = header;
        read_cells(walk, row, from, depth + 2);
    }
    structure_table(reader, table, first_line);
}

/* Read now so that a record carries them; the figure reports a missing one. */
static void read_motifs(Reader *reader, const Value *value, SrcLoc fence) {
    const char *why;
    if (value->text && path_has_extension(value->text, ".svg"))
        assets_read(reader->assets, value->text, fence, &why);
    for (size_t i = 0; i < value_count(value); i++)
        read_motifs(reader, value_at(value, i), fence);
}

/* Rolling gives no data for bad YAML, or for a fence that only the results make. */
static const Value *read_figure_yaml(Reader *reader, const char *yaml) {
    Diag faults = {.arena = reader->arena};
    SrcLoc fence = reader_loc(reader);
    const Value *data =
        value_from_yaml(reader->arena, &faults, (SrcLoc){fence.file, fence.line + 1}, yaml);
    if (!data) {
        reader->line += faults.messages.items[0].loc.line - fence.line;
        diag_error(reader->diag, reader_loc(reader), "%s", faults.messages.items[0].text);
    }
    return data;
}

/* One that is only for a virtual tabletop stays out of the tree, so that nothing can print it. */
static void place_figure(Reader *reader, DocNode *parent, DocNode *figure) {
    const Value *setting = value_get(figure->data, "tabletop");
    const char *use =
        !setting ? "yes" : str_name_key(reader->arena, setting->text ? setting->text : "");
    if (!str_in_list(use, (const char *[]){"yes", "no", "only", NULL}))
        diag_error(reader->diag, figure->loc, "figure %s: 'tabletop' must be yes, no or only",
                   figure->text);
    if (!str_eq(use, "no"))
        VEC_PUSH(reader->arena, &reader->doc->tabletop, figure);
    if (str_eq(use, "only"))
        reader->doc->node_count--; /* anchors are named by ids, which would count these figures */
    else
        reader_append(parent, figure);
}

static void read_code(Reader *reader, DocNode *parent, cmark_node *node) {
    const char *kind = markdown_figure_kind(node), *code = markdown_literal(node);
    if (!kind) {
        reader_node(reader, parent, DOC_CODE_BLOCK)->text =
            str_copy_n(reader->arena, code, strlen(code) - str_ends(code, "\n"));
        return;
    }
    DocNode *figure = reader_node(reader, NULL, DOC_FIGURE);
    const ManuscriptLine *fence = reader_line(reader);
    figure->text = str_trim(reader->arena, kind);
    figure->data = fence && fence->figure ? fence->figure : read_figure_yaml(reader, code);
    if (figure->data)
        read_motifs(reader, figure->data, figure->loc);
    if (value_text(figure->data, "image", NULL))
        assets_read(reader->assets, value_text(figure->data, "image", NULL), figure->loc,
                    &(const char *){NULL});
    const char *caption = value_text(figure->data, "caption", NULL);
    figure->caption = caption ? quotes_curl_text(reader->arena, reader->doc->words, caption) : NULL;
    pictures_fit_figure(reader, figure);
    place_figure(reader, parent, figure);
}

static int written_number(const Walk *walk, cmark_node *item) {
    const char *line = walk_line(walk, cmark_node_get_start_line(item));
    size_t column = (size_t)cmark_node_get_start_column(item) - 1;
    return column < strnlen(line, column + 1) ? (int)strtoll(line + column, NULL, 10) : 0;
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
        walk_blocks(walk, item, from, depth + 1);
    }
}

static void read_footnote(Walk *walk, cmark_node *node, int depth) {
    Reader *reader = walk->reader;
    if (reader->line >= 1 && (size_t)reader->line <= walk->lines.count)
        walk->line_is_in_note[reader->line - 1] = true;
    DocNode *note = reader_node(reader, NULL, DOC_FOOTNOTE);
    VEC_PUSH(reader->arena, &reader->doc->footnotes, note);
    note->number = (int)reader->doc->footnotes.count;
    walk_blocks(walk, note, node, depth + 1);
}

/* A blank line ends an HTML block, but a table goes on. Returns the last node read. */
static cmark_node *read_html(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    Buf html = {.arena = walk->reader->arena};
    buf_add(&html, markdown_literal(node));
    bool in_table = strstr(html.text, "<table");
    while (in_table && !strstr(markdown_literal(node), "</table") &&
           markdown_is_a(cmark_node_next(node), "html_block")) {
        node = cmark_node_next(node);
        buf_format(&html, "\n%s", markdown_literal(node));
    }
    walk->reader->html_start = reader_line(walk->reader);
    raw_html_read(walk->reader, parent, html.text, depth);
    walk->reader->html_start = NULL;
    return node;
}

/* Takes a closing {#id} or {tab="Level 1"} off the heading; NULL if it has neither. */
static const Value *take_heading_attributes(Arena *arena, cmark_node *heading) {
    cmark_node *last = cmark_node_last_child(heading);
    const char *text = markdown_is_a(last, "text") ? markdown_literal(last) : "";
    const char *open = strrchr(text, '{'), *after = open;
    const Value *attributes = open ? attributes_take(arena, &after) : NULL;
    if (!attributes || *after || (!value_get(attributes, "id") && !value_get(attributes, "tab")))
        return NULL;
    cmark_node_set_literal(last, str_copy_n(arena, text, (size_t)(open - text)));
    return attributes;
}

static void read_heading(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    /* In a quote, "---" straight under text is meant as a rule, such as a slip's fold. */
    const char *line = walk_line(walk, walk->reader->line);
    if (parent->kind == DOC_QUOTE && line[strspn(line, " >")] != '#' &&
        cmark_node_get_heading_level(node) == 2) {
        walk_text_block(walk, parent, node, DOC_PARAGRAPH, depth);
        reader_node(walk->reader, parent, DOC_RULE);
        return;
    }
    const Value *attributes = take_heading_attributes(walk->reader->arena, node);
    DocNode *heading = walk_text_block(walk, parent, node, DOC_HEADING, depth);
    const char *tab = value_text(attributes, "tab", NULL);
    heading->number = cmark_node_get_heading_level(node);
    heading->anchor = value_text(attributes, "id", NULL);
    heading->tab =
        tab ? quotes_curl_text(walk->reader->arena, walk->reader->doc->words, tab) : NULL;
}

static void read_quote(Walk *walk, DocNode *parent, cmark_node *node, int depth) {
    const char *line = walk_line(walk, walk->reader->line), *marker = strstr(line, "[!");
    DocNode *quote = reader_node(walk->reader, parent, DOC_QUOTE);
    walk_blocks(walk, quote, node, depth + 1);
    if (marker && marker > line && marker[-1] != '\\')
        callouts_read(walk->reader, quote);
}

void walk_blocks(Walk *walk, DocNode *parent, cmark_node *from, int depth) {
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
            walk_text_block(walk, parent, node, DOC_PARAGRAPH, depth);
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
            if (!walk_plugin_fence(walk, parent, node, depth))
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
            if (markdown_is_a(node, "table"))
                read_table(walk, parent, node, depth);
        }
    }
}
