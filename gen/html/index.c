/* The index. A web page has no page numbers, so each place is named by its section. */
#include "html/page.h"

static void write_link(Page *page, WebFace *face, const DocNode *target, const char *words) {
    page_open_link(page, NULL, target);
    page_text(page, face, words);
    markup_close(page->out);
}

/* The one heading that has the entry's name; NULL if none or several have. */
static const DocNode *only_heading(const DocNode *places) {
    const DocNode *found = NULL;
    DOC_EACH_CHILD (link, places) {
        if (link->target->kind != DOC_HEADING)
            continue;
        if (found)
            return NULL;
        found = link->target;
    }
    return found;
}

static const char *section_name(Page *page, const DocNode *section, const DocNode *place) {
    const char *name = section ? doc_heading_name(page->arena, section) : "";
    while (place->parent)
        place = place->parent;
    return *name                         ? name
           : place->kind == DOC_FOOTNOTE ? PAGE_SAY(page, "Notes|footnotes")
                                         : page->doc->title;
}

static void write_entry(Page *page, WebFace *face, const DocNode *entry) {
    const DocNode *own = only_heading(entry->last);
    markup_open(page->out, "p");
    WebFace *bold = page_open(page, "b", NULL, NULL, page_restyled(page, face, true, false));
    if (own)
        write_link(page, bold, own, entry->first->text);
    else
        page_text(page, bold, entry->first->text);
    markup_close(page->out);
    Hash listed = {0};
    DOC_EACH_CHILD (link, entry->last) {
        const DocNode *place = link->target, *section = place->section;
        if (place == own || (own && section == own) ||
            hash_get_n(&listed, &section, sizeof section))
            continue;
        page_text(page, face, listed.count ? " · " : ": ");
        hash_put_n(page->arena, &listed, &section, sizeof section, place);
        /* A name in a picture has no anchor of its own. */
        bool is_pictured = place->parent->kind == DOC_IMAGE || place->parent->kind == DOC_FIGURE;
        if (is_pictured && !section)
            page_text(page, face, section_name(page, section, place));
        else
            write_link(page, face, is_pictured ? section : place,
                       section_name(page, section, place));
    }
    markup_close_block(page->out);
}

void html_index(Page *page, const DocNode *index) {
    WebFace *face = page_open(page, "div", "index", NULL, page_face(page, STYLE_BODY));
    DOC_EACH_CHILD (entry, index) {
        if (entry->text) {
            page_text(page, page_open(page, "p", "letter", NULL, page_face(page, STYLE_TABLE_HEAD)),
                      entry->text);
            markup_close_block(page->out);
        }
        write_entry(page, face, entry);
    }
    markup_close_block(page->out);
}
