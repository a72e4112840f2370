/* The headings and entries as an outline, and the contents lists made from it. */
#include "doc/entries.h"
#include "html/page.h"

#define LISTED_RANKS 2
#define FEWEST_ENTRIES 3

/* An author may skip levels, as from ## to ####; ranks never do. */
int html_rank(const DocNode *node) {
    return node ? 1 + html_rank(node->section) : 0;
}

static void list_within(Page *page, DocNodes *listed, const DocNode *parent) {
    DOC_EACH_CHILD (node, parent) {
        const DocNode *badge = node->kind == DOC_PARAGRAPH ? node->first : NULL;
        if (node->kind == DOC_GROUP)
            list_within(page, listed, node);
        else if (node->kind == DOC_HEADING && *doc_plain_text(page->arena, node) &&
                 (html_rank(node) <= LISTED_RANKS || node->is_entry))
            VEC_PUSH(page->arena, listed, node);
        else if (badge && badge->is_entry && *entries_name(page->arena, badge))
            VEC_PUSH(page->arena, listed, badge);
    }
}

static DocNodes list_headings(Page *page) {
    DocNodes listed = {0};
    list_within(page, &listed, page->doc->root);
    return listed;
}

static void write_link(Page *page, WebFace *face, const DocNode *node) {
    page_open_link(page, NULL, node);
    if (node->is_entry) {
        markup_open_as(page->out, "span", "entry-key");
        page_text(page, face, entries_key(page->arena, node));
        markup_close(page->out);
        page_text(page, face, " ");
    }
    page_text(page, face,
              node->is_entry ? entries_name(page->arena, node)
                             : doc_heading_name(page->arena, node));
    markup_close(page->out);
}

/* Writes those from `next` on that are deeper than `above`; returns the one after them. */
static size_t write_list(Page *page, WebFace *face, const DocNodes *listed, size_t next,
                         int above) {
    if (next == listed->count || html_rank(listed->items[next]) <= above)
        return next;
    markup_open(page->out, "ol");
    while (next < listed->count && html_rank(listed->items[next]) > above) {
        const DocNode *node = listed->items[next];
        markup_open(page->out, "li");
        write_link(page, face, node);
        next = write_list(page, face, listed, next + 1, html_rank(node));
        markup_close_block(page->out);
    }
    markup_close(page->out);
    return next;
}

static void write_search(Page *page, WebFace *face) {
    const char *label = PAGE_SAY(page, "Search by name");
    webfonts_use(face, label);
    markup_open_as(page->out, "input", "search");
    markup_set(page->out, "type", "search");
    markup_set(page->out, "aria-label", label);
    markup_set(page->out, "placeholder", label);
    markup_set(page->out, "data-none", PAGE_SAY(page, "Nothing has that name."));
    markup_set(page->out, "hidden", "");
    markup_close_empty(page->out);
}

void html_navigation(Page *page) {
    DocNodes listed = list_headings(page);
    if (listed.count < FEWEST_ENTRIES)
        return;
    page->uses[CONTROL_CONTENTS] = page->uses[CONTROL_SEARCH] = true;
    WebFace *face = page_open(page, "nav", "navigation", NULL, page_face(page, STYLE_TABLE));
    markup_set(page->out, "aria-label", PAGE_SAY(page, "Contents"));
    markup_open(page->out, "details");
    markup_set(page->out, "open", "");
    page_text(page, page_open(page, "summary", NULL, NULL, page_face(page, STYLE_TABLE_HEAD)),
              PAGE_SAY(page, "Contents"));
    markup_close(page->out);
    markup_open_as(page->out, "div", "outline");
    write_list(page, face, &listed, 0, 0);
    markup_close(page->out);
    markup_close(page->out);
    write_search(page, face);
    if (page->doc->entries.count)
        page_button(page, "show-map", PAGE_SAY(page, "Map|button"), NULL);
    markup_close_block(page->out);
}

void html_contents(Page *page) {
    if (page->wrote_contents)
        return;
    page->wrote_contents = true;
    DocNodes listed = list_headings(page);
    WebFace *face = page_open(page, "div", "contents", NULL, page_face(page, STYLE_BODY));
    write_list(page, face, &listed, 0, 0);
    markup_close_block(page->out);
}
