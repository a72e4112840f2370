#include "html/page.h"

/* One paragraph, heading, title or cell. */
typedef struct {
    Page *page;
    const DocNode *block;
    const char *label; /* for its tick boxes, once one needs it */
    bool in_link;
} Line;

static void write_spans(Line *line, WebFace *face, const DocNode *parent);

static WebFace *restyled(Page *page, const WebFace *face, bool bold, bool italic) {
    TextStyle style = {.family = face->style.family, .bold = bold, .italic = italic};
    return webfonts_face(&page->web, &style, face->generic);
}

static void write_inside(Line *line, WebFace *face, const DocNode *node) {
    write_spans(line, face, node);
    markup_close(line->page->out);
}

/* A cell of nothing but boxes is named by its row. */
static const char *box_label(Line *line) {
    if (!line->label)
        line->label = page_label(line->page, line->block);
    if (!*line->label && line->block->kind == DOC_CELL)
        line->label = page_label(line->page, line->block->parent);
    if (!*line->label)
        line->label = line->page->section;
    return line->label;
}

static void write_boxes(Line *line, const DocNode *node) {
    Page *page = line->page;
    const char *label = box_label(line);
    buf_format(&page->tick_labels, "%d %s\n", node->number, label);
    markup_open_as(page->out, "span", "boxes");
    for (int i = 1; i <= node->number; i++) {
        markup_open(page->out, "input");
        markup_set(page->out, "type", "checkbox");
        markup_set(page->out, "aria-label",
                   node->number == 1
                       ? label
                       : str_format(page->arena, "%d of %d: %s", i, node->number, label));
        markup_set(page->out, "checked", node->checked ? "" : NULL);
        markup_close_empty(page->out);
    }
    markup_close(page->out);
}

static void write_break(Page *page) {
    markup_open(page->out, "br");
    markup_close_empty(page->out);
}

static void write_blank(Page *page, const DocNode *node) {
    markup_open_as(page->out, "span", node->number ? "blank" : "blank to-edge");
    if (node->number)
        markup_set(page->out, "style", str_format(page->arena, "width:%dem", node->number));
    markup_close(page->out);
    if (!node->number && node->next && node->next->kind != DOC_BREAK)
        write_break(page);
}

static void write_link(Line *line, WebFace *face, const DocNode *node) {
    Page *page = line->page;
    markup_open(page->out, "a");
    markup_set(page->out, "href",
               node->target ? str_format(page->arena, "#%s", node->target->anchor) : node->text);
    line->in_link = true;
    write_inside(line, face, node);
    line->in_link = false;
}

static void write_note_reference(Line *line, WebFace *face, const DocNode *note) {
    Page *page = line->page;
    markup_open(page->out, "sup");
    markup_open(page->out, line->in_link ? "span" : "a");
    if (!line->in_link) {
        markup_set(page->out, "href", str_format(page->arena, "#note_%d", note->number));
        markup_set(page->out, "role", "doc-noteref");
    }
    if (!page->cited[note->id])
        markup_set(page->out, "id", str_format(page->arena, "cite_%d", note->number));
    page->cited[note->id] = true;
    page_text(page, face, str_format(page->arena, "%d", note->number));
    markup_close(page->out);
    markup_close(page->out);
}

static void write_span(Line *line, WebFace *face, const DocNode *node) {
    Page *page = line->page;
    const TextStyle *style = &face->style;
    switch (node->kind) {
    case DOC_TEXT:
        page_text(page, face, node->text);
        break;
    case DOC_CODE:
        page_text(page, page_open(page, "code", NULL, NULL, page_face(page, STYLE_CODE)),
                  node->text);
        markup_close(page->out);
        break;
    case DOC_BREAK:
        write_break(page);
        break;
    case DOC_EMPHASIS:
        write_inside(
            line,
            page_open(page, "em", NULL, NULL, restyled(page, face, style->bold, !style->italic)),
            node);
        break;
    case DOC_STRONG:
        write_inside(
            line, page_open(page, "strong", NULL, NULL, restyled(page, face, true, style->italic)),
            node);
        break;
    case DOC_STRIKE:
        markup_open(page->out, "s");
        write_inside(line, face, node);
        break;
    case DOC_LINK:
        write_link(line, face, node);
        break;
    case DOC_NOTE_REF:
        write_note_reference(line, face, node->target);
        break;
    case DOC_BOXES:
        write_boxes(line, node);
        break;
    case DOC_BLANK:
        write_blank(page, node);
        break;
    case DOC_BADGE:
        page_text(page, page_open(page, "b", "badge", NULL, page_face(page, STYLE_TABLE_HEAD)),
                  node->text);
        markup_close(page->out);
        break;
    default:
        break;
    }
}

static void write_spans(Line *line, WebFace *face, const DocNode *parent) {
    bool pushed = false;
    DOC_EACH_CHILD (node, parent) {
        if (pushed && (node->kind == DOC_BREAK || node->kind == DOC_RIGHT)) {
            markup_close(line->page->out);
            pushed = false;
        }
        if (node->kind == DOC_RIGHT) {
            markup_text(line->page->out, " ");
            markup_open_as(line->page->out, "span", "pushed");
            pushed = true;
        }
        write_span(line, face, node);
    }
    if (pushed)
        markup_close(line->page->out);
}

void html_inlines(Page *page, WebFace *face, const DocNode *block) {
    if (block->roll_ids && block->roll_ids->count)
        markup_set(page->out, "data-rolls", str_join(page->arena, block->roll_ids, "\n"));
    write_spans(&(Line){.page = page, .block = block}, face, block);
}
