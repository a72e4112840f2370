/* Raw HTML keeps its text, styles, tables and images, and loses its other tags, comments, script
 * and style. */
#include "doc/read/reader.h"

#include "base/html_tags.h"
#include "base/html_tree.h"
#include "markdown/parse.h"

#include <ctype.h>
#include <strings.h>

#define DEEPEST_STYLE 8 /* tags that are never closed would otherwise nest without end */

typedef struct {
    Reader *reader;
    int first_line;
    DocNode *parent;   /* of the blocks being made */
    DocNode *block;    /* the open paragraph, heading or cell, or NULL */
    bool is_unescaped; /* cmark has already taken the backslashes out */
} Flow;

static bool is_among(const xmlNode *node, const char *names) {
    return str_is_among((const char *)node->name, names);
}

/* Seeds, parameters and cells arrive with Markdown's backslash escapes, so those hold here too.
 * The character is hidden from the HTML parser, and its backslash removed afterwards. */
static const char *hide_escaped(Arena *arena, const char *html) {
    Buf hidden = {.arena = arena};
    for (; *html; html++) {
        buf_add_char(&hidden, *html);
        if (*html == '\\' && ispunct((unsigned char)html[1]))
            buf_format(&hidden, "&#%d;", *++html);
    }
    return buf_text(&hidden);
}

static const char *unescape(Arena *arena, const char *text) {
    Buf plain = {.arena = arena};
    for (; *text; text++) {
        text += *text == '\\' && ispunct((unsigned char)text[1]);
        buf_add_char(&plain, *text);
    }
    return buf_text(&plain);
}

static const char *attribute(Reader *reader, const xmlNode *node, const char *name) {
    return unescape(reader->arena, html_tree_attribute(reader->arena, node, name));
}

static const char *collapse_spaces(Arena *arena, const xmlChar *text) {
    Buf words = {.arena = arena};
    for (; *text; text++)
        if (!isspace(*text) || !isspace(text[1]))
            buf_add_char(&words, isspace(*text) ? ' ' : (char)*text);
    return buf_text(&words);
}

static void end_block(Flow *flow) {
    if (flow->block)
        inlines_close(flow->reader, flow->parent, flow->block);
    flow->block = NULL;
}

static DocNode *inline_parent(Flow *flow, DocNode *span) {
    if (!span && !flow->block)
        flow->block = inlines_open(flow->reader, DOC_PARAGRAPH);
    return span ? span : flow->block;
}

static void read_nodes(Flow *flow, DocNode *span, const xmlNode *node, int depth);

/* A cell that spans leaves empty cells. `covered` counts, by column, the rows still spanned. */
static void read_row(Flow *flow, DocNode *table, const xmlNode *from, int *covered, int depth) {
    Reader *reader = flow->reader;
    DocNode *row = reader_node(reader, table, DOC_ROW);
    row->header = table->first == row;
    int column = 0;
    for (const xmlNode *node = from->children; node; node = node->next) {
        if (node->type != XML_ELEMENT_NODE && (node->type != XML_TEXT_NODE || xmlIsBlankNode(node)))
            continue;
        for (; column < WIDEST_SPAN && covered[column]; column++)
            reader_node(reader, row, DOC_CELL);
        row->header &= is_among(node, "th") || is_among(from->parent, "thead");
        Flow cell = {reader, flow->first_line, row, inlines_open(reader, DOC_CELL), false};
        xmlNode alone = *node;
        alone.next = NULL;
        read_nodes(&cell, cell.block, &alone, depth + 1);
        end_block(&cell);
        int columns = html_tree_span(reader->arena, node, "colspan"),
            rows = html_tree_span(reader->arena, node, "rowspan");
        for (int i = 0; i < columns; i++, column++) {
            if (i)
                reader_node(reader, row, DOC_CELL);
            if (column < WIDEST_SPAN)
                covered[column] = rows;
        }
    }
    for (int i = 0; i < WIDEST_SPAN; i++)
        covered[i] -= covered[i] > 0;
}

/* Whatever is not a row, such as a caption, goes above the table. */
static void read_rows(Flow *flow, DocNode *table, const xmlNode *node, int *covered, int depth) {
    for (; node && reader_may_nest(flow->reader, depth); node = node->next) {
        bool is_element = node->type == XML_ELEMENT_NODE;
        if (is_element && is_among(node, "thead tbody tfoot")) {
            read_rows(flow, table, node->children, covered, depth + 1);
        } else if (is_element && is_among(node, "tr")) {
            read_row(flow, table, node, covered, depth + 1);
        } else {
            xmlNode alone = *node;
            alone.next = NULL;
            read_nodes(flow, NULL, &alone, depth + 1);
            end_block(flow);
        }
    }
}

static void read_block(Flow *flow, const xmlNode *node, int depth) {
    Reader *reader = flow->reader;
    end_block(flow);
    if (is_among(node, "table")) {
        int line = reader->line, covered[WIDEST_SPAN] = {0};
        DocNode *table = reader_node(reader, NULL, DOC_TABLE);
        read_rows(flow, table, node->children, covered, depth);
        reader_append(flow->parent, table);
        structure_table(reader, table, line);
        return;
    }
    if (is_among(node, "hr"))
        reader_node(reader, flow->parent, DOC_RULE);
    if (is_among(node, "h1 h2 h3 h4 h5 h6")) {
        flow->block = inlines_open(reader, DOC_HEADING);
        flow->block->number = node->name[1] - '0';
    } else if (is_among(node, "caption summary dt")) {
        read_nodes(flow, reader_node(reader, inline_parent(flow, NULL), DOC_STRONG), node->children,
                   depth + 1);
        end_block(flow);
        return;
    } else if (is_among(node, "li")) {
        inlines_add_text(reader, inline_parent(flow, NULL), "• ");
    }
    read_nodes(flow, NULL, node->children, depth + 1);
    end_block(flow);
}

static void read_image(Reader *reader, DocNode *parent, const xmlNode *node) {
    static const char *const names[] = {"width", "height", "style"};
    Value *settings = value_new(reader->arena, VALUE_MAP);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        value_set_text(reader->arena, settings, names[i], attribute(reader, node, names[i]));
    /* HTML's other alignments are up and down. */
    const char *align = str_fold_case(reader->arena, attribute(reader, node, "align"));
    if (str_eq(align, "left") || str_eq(align, "right"))
        value_set_text(reader->arena, settings, "align", align);
    pictures_read(reader, parent,
                  (WrittenPicture){attribute(reader, node, "src"), attribute(reader, node, "alt"),
                                   attribute(reader, node, "title"), settings});
}

static void read_element(Flow *flow, DocNode *span, const xmlNode *node, int depth) {
    Reader *reader = flow->reader;
    if (is_among(node, "script style"))
        return;
    hash_put(
        reader->arena, &reader->html_anchors,
        attribute(reader, node,
                  is_among(node, "a") && xmlHasProp(node, (const xmlChar *)"name") ? "name" : "id"),
        "");
    html_name_check(reader, (const char *)node->name);
    DocKind style = html_name_style((const char *)node->name);
    bool is_block = is_among(
        node, "p div table tr td th caption h1 h2 h3 h4 h5 h6 hr ul ol li dl dt dd pre blockquote "
              "section article aside details summary center figure figcaption header footer");
    if (is_block && !span) {
        read_block(flow, node, depth);
    } else if (is_among(node, "img")) {
        read_image(reader, inline_parent(flow, span), node);
    } else if (style != DOC_TEXT) {
        read_nodes(flow, reader_node(reader, inline_parent(flow, span), style), node->children,
                   depth + 1);
    } else {
        if ((is_block || is_among(node, "br")) && reader->block_has_text && (span || flow->block))
            reader_node(reader, inline_parent(flow, span), DOC_BREAK);
        read_nodes(flow, span, node->children, depth + 1);
    }
}

/* Jekyll and MkDocs read an element's own text as Markdown if it has a `markdown` attribute. */
static bool holds_markdown(Reader *reader, const xmlNode *element) {
    return element && element->type == XML_ELEMENT_NODE &&
           xmlHasProp(element, (const xmlChar *)"markdown") &&
           !str_eq(attribute(reader, element, "markdown"), "0");
}

static void read_text(Flow *flow, DocNode *span, const xmlNode *node, int depth) {
    Reader *reader = flow->reader;
    const char *text = collapse_spaces(reader->arena, node->content);
    if (!holds_markdown(reader, node->parent) || !strpbrk(text, "*_[")) {
        inlines_add_text(reader, inline_parent(flow, span),
                         flow->is_unescaped ? text : unescape(reader->arena, text));
        return;
    }
    /* Between two bars the text is one paragraph, and keeps the spaces at its ends. */
    const char *html = markdown_to_html(reader->arena, str_format(reader->arena, "|%s|", text));
    xmlDoc *page = html_tree_parse(reader->arena, str_copy_n(reader->arena, html + strlen("<p>|"),
                                                             strlen(html) - strlen("<p>||</p>\n")));
    Flow inner = {reader, reader->line, flow->parent, NULL, true};
    read_nodes(&inner, inline_parent(flow, span), page ? page->children : NULL, depth + 1);
    xmlFreeDoc(page);
}

/* Inside `span`, if there is one, blocks only break the line. */
static void read_nodes(Flow *flow, DocNode *span, const xmlNode *node, int depth) {
    Reader *reader = flow->reader;
    for (; node && reader_may_nest(reader, depth); node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            reader->line = flow->first_line + (node->line ? node->line - 1 : 0);
            read_element(flow, span, node, depth);
        } else if (node->type == XML_TEXT_NODE) {
            read_text(flow, span, node, depth);
        }
    }
}

/* A browser hides a CDATA section as far as its first ">", but libxml2 takes it all for text. */
static const char *after_cdata(const char *html) {
    const char *close = str_starts(html, "<![CDATA[") ? strchr(html, '>') : NULL;
    return close ? close + 1 : html;
}

void raw_html_read(Reader *reader, DocNode *parent, const char *html, int depth) {
    xmlDoc *page = html_tree_parse(reader->arena, hide_escaped(reader->arena, after_cdata(html)));
    Flow flow = {reader, reader->line, parent, NULL, false};
    read_nodes(&flow, NULL, page ? page->children : NULL, depth);
    end_block(&flow);
    xmlFreeDoc(page);
}

/* A closing tag ends the nearest span of its kind, with any that are open inside that. */
static DocNode *restyle(Reader *reader, const DocNode *parent, DocNode *into, DocKind style,
                        bool closes) {
    int depth = 0;
    for (DocNode *open = into; open != parent; open = open->parent, depth++)
        if (closes && open->kind == style)
            return open->parent;
    return closes || depth >= DEEPEST_STYLE ? into : reader_node(reader, into, style);
}

const char *raw_html_read_tag(Reader *reader, const DocNode *parent, DocNode **into,
                              const char *tag) {
    bool closes = tag[1] == '/';
    const char *start = tag + 1 + closes;
    const char *name = str_fold_case(
        reader->arena,
        str_copy_n(reader->arena, start, strspn(start, "-" ASCII_LOWER ASCII_UPPER ASCII_DIGITS)));
    if (html_name_style(name) != DOC_TEXT && !str_ends(tag, "/>"))
        *into = restyle(reader, parent, *into, html_name_style(name), closes);
    if (after_cdata(tag) != tag)
        inlines_add_text(reader, *into, after_cdata(tag));
    if (closes || !*name)
        return NULL;
    html_name_check(reader, name);
    if (str_is_among(name, "script style"))
        return str_format(reader->arena, "</%s", name);
    if (str_is_among(name, "br img a li p")) {
        xmlDoc *page = html_tree_parse(reader->arena, tag);
        Flow flow = {reader, reader->line, NULL, NULL, false};
        read_nodes(&flow, *into, page ? page->children : NULL, 0);
        xmlFreeDoc(page);
    }
    return NULL;
}
