#include "base/bounds.h"
#include "base/html_tree.h"
#include "table/sheet/grid.h"

#include <ctype.h>

typedef struct {
    Arena *arena;
    SrcLoc start;
    Grid grid;
    int covered[WIDEST_SPAN]; /* by column, the rows that a cell above still spans */
} HtmlTable;

static bool is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && str_eq((const char *)node->name, name);
}

/* Escapes what Markdown would act on, but leaves tags working. */
static void add_text(Buf *markdown, const char *text, int *open_tags) {
    for (const char *c = text; *c; c++) {
        *open_tags += str_starts(c, "{{") - (*open_tags && str_starts(c, "}}"));
        if (!*open_tags && strchr("\\`*_[]<&|", *c))
            buf_add_char(markdown, '\\');
        if (!isspace((unsigned char)*c))
            buf_add_char(markdown, *c);
        else if (markdown->length && markdown->text[markdown->length - 1] != ' ')
            buf_add_char(markdown, ' ');
    }
}

/* Footnote marks are left out, as they would run into keys. */
static void add_nodes(Buf *markdown, const xmlNode *node, int *open_tags, int depth) {
    for (; node && depth < MAX_NESTING; node = node->next) {
        if (node->type == XML_TEXT_NODE)
            add_text(markdown, (const char *)node->content, open_tags);
        if (node->type != XML_ELEMENT_NODE || is(node, "script") || is(node, "style") ||
            is(node, "sup"))
            continue;
        if (is(node, "br") || is(node, "p") || is(node, "li") || is(node, "div") || is(node, "td"))
            add_text(markdown, " ", open_tags);
        add_nodes(markdown, node->children, open_tags, depth + 1);
    }
}

static const char *markdown_in(Arena *arena, const xmlNode *node) {
    Buf markdown = {.arena = arena};
    int open_tags = 0;
    add_nodes(&markdown, node->children, &open_tags, 0);
    return str_trim(arena, buf_text(&markdown));
}

static int line_of(SrcLoc start, const xmlNode *node) {
    return start.line + (node->line ? node->line - 1 : 0);
}

/* A cell that spans leaves empty cells, as it does in print. */
static void read_row(HtmlTable *table, const xmlNode *row) {
    Arena *arena = table->arena;
    Strings cells = {0};
    bool is_header = true;
    for (const xmlNode *cell = row->children; cell; cell = cell->next) {
        if (!is(cell, "td") && !is(cell, "th"))
            continue;
        while (cells.count < WIDEST_SPAN && table->covered[cells.count])
            VEC_PUSH(arena, &cells, "");
        is_header &= is(cell, "th") || is(row->parent, "thead");
        for (int i = 0, columns = html_tree_span(arena, cell, "colspan"); i < columns; i++) {
            if (cells.count < WIDEST_SPAN)
                table->covered[cells.count] = html_tree_span(arena, cell, "rowspan");
            VEC_PUSH(arena, &cells, i ? "" : markdown_in(arena, cell));
        }
    }
    for (int i = 0; i < WIDEST_SPAN; i++)
        table->covered[i] -= table->covered[i] > 0;
    table->grid.has_header |= is_header && !table->grid.rows.count;
    table->grid.last_line = line_of(table->start, row);
    grid_add_row(arena, &table->grid, table->grid.last_line, cells);
}

static void read_rows(HtmlTable *table, const xmlNode *node, int depth) {
    for (; node && depth < MAX_NESTING; node = node->next) {
        if (is(node, "tr"))
            read_row(table, node);
        else if (is(node, "caption"))
            table->grid.caption = markdown_in(table->arena, node);
        else if (is(node, "thead") || is(node, "tbody"))
            read_rows(table, node->children, depth + 1);
    }
}

static void find_tables(Arena *arena, SrcLoc start, const xmlNode *node, int depth, Grids *grids) {
    for (; node && depth < MAX_NESTING; node = node->next) {
        if (is(node, "table")) {
            HtmlTable table = {arena,
                               start,
                               {.format = TABLE_HTML, .loc = {start.file, line_of(start, node)}},
                               {0}};
            read_rows(&table, node->children, depth);
            if (table.grid.rows.count)
                VEC_PUSH(arena, grids, table.grid);
        } else if (node->type == XML_ELEMENT_NODE) {
            find_tables(arena, start, node->children, depth + 1, grids);
        }
    }
}

void grids_from_html(Arena *arena, SrcLoc start, const char *html, Grids *grids) {
    xmlDoc *page = html_tree_parse(arena, html);
    find_tables(arena, start, page ? page->children : NULL, 0, grids);
    xmlFreeDoc(page);
}
