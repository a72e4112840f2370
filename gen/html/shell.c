/* The shell: the arrangement of the page's body, with a <slot> for each part of the document.
 *
 * It may be a stranger's, so it is parsed and written out again, and only elements and attributes
 * that can do nothing are let through.
 */
#include "html/page.h"

#include "base/html_tags.h"
#include "base/html_tree.h"

#include <strings.h>

#define ELEMENTS                                                                                   \
    "a article aside b br details div em footer h2 h3 header hr i li main nav ol p section small " \
    "span strong summary ul"
#define ATTRIBUTES "aria-label class hidden href id lang open role title"

typedef struct {
    const char *name;
    void (*write)(Page *page);
} Slot;

static void write_plain(Page *page, StyleName style, const char *text) {
    if (!text)
        return;
    page_text(page, page_open_styled(page, "p", style, NULL), text);
    markup_close_block(page->out);
}

/* A zine with no title still needs an <h1>, for screen readers. */
static void write_title(Page *page) {
    const Doc *doc = page->doc;
    html_cover(page);
    if (!doc->titled) {
        markup_open_as(page->out, "h1", "unseen");
        markup_text(page->out, doc->title);
        markup_close_block(page->out);
        return;
    }
    page_text(page, page_open_display(page, "h1", NULL, STYLE_TITLE, doc->title), doc->title);
    markup_close_block(page->out);
    write_plain(page, STYLE_SUBTITLE, doc->subtitle);
    page_open_styled(page, "div", STYLE_SUBTITLE, NULL); /* for its alignment */
    html_ornament(page, ORNAMENT_CHAPTER);
    write_plain(page, STYLE_FOOTER, doc->author);
    write_plain(page, STYLE_FOOTER, doc->imprint);
    markup_close_block(page->out);
}

static void write_text(Page *page) {
    page->initial = page->doc->titled ? &page->theme->styles[STYLE_TITLE] : NULL;
    html_blocks(page, page_face(page, STYLE_BODY), page->doc->root);
    html_footnotes(page);
    html_results(page);
    if (!page->uses[CONTROL_TICKS] && !page->uses[CONTROL_ROLL_IDS])
        return;
    markup_open_as(page->out, "div", "tools");
    html_tick_tools(page);
    html_roll_id_switch(page);
    markup_close_block(page->out);
}

static void write_credits(Page *page) {
    html_ornament(page, ORNAMENT_TITLE);
    html_credits(page);
    write_plain(page, STYLE_FOOTER, page->doc->footer);
    write_plain(page, STYLE_FOOTER, page->doc->titled ? NULL : page->doc->imprint);
}

enum {
    SLOT_TITLE,
    SLOT_CONTENTS,
    SLOT_TEXT,
    SLOT_CREDITS
};

static const Slot SLOTS[] = {[SLOT_TITLE] = {"title", write_title},
                             [SLOT_CONTENTS] = {"contents", html_navigation},
                             [SLOT_TEXT] = {"text", write_text},
                             [SLOT_CREDITS] = {"credits", write_credits}};

typedef struct {
    Page *page;
    const char *path;
    bool filled[COUNT_OF(SLOTS)];
} Shell;

static SrcLoc place_of(const Shell *shell, const xmlNode *node) {
    return (SrcLoc){shell->path, (int)xmlGetLineNo(node)};
}

static void fill_slot(Shell *shell, const xmlNode *element) {
    Page *page = shell->page;
    const char *name = html_tree_attribute(page->arena, element, "name");
    for (size_t i = 0; i < COUNT_OF(SLOTS); i++) {
        if (!str_eq(name, SLOTS[i].name))
            continue;
        if (shell->filled[i])
            diag_error(page->diag, place_of(shell, element),
                       "the slot '%s' is here a second time; remove one", name);
        else
            SLOTS[i].write(page);
        shell->filled[i] = true;
        return;
    }
    diag_error(page->diag, place_of(shell, element),
               "there is no slot '%s'; the slots are title, contents, text and credits", name);
}

static bool is_safe_link(const char *url) {
    return *url == '#' || !strncasecmp(url, "https://", 8) || !strncasecmp(url, "http://", 7) ||
           !strncasecmp(url, "mailto:", 7);
}

static void copy_attributes(Shell *shell, const xmlNode *element) {
    Page *page = shell->page;
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        const char *value = html_tree_attribute(page->arena, element, name);
        if (!str_is_among(name, ATTRIBUTES))
            diag_error(
                page->diag, place_of(shell, element),
                "the attribute '%s' is not allowed in a page's shell; these are: " ATTRIBUTES,
                name);
        else if (str_eq(name, "href") && !is_safe_link(value))
            diag_error(page->diag, place_of(shell, element),
                       "a link in a page's shell starts with #, https://, http:// or mailto:");
        else
            markup_set(page->out, name, value);
    }
}

static void copy_nodes(Shell *shell, const xmlNode *first, int depth);

static void copy_element(Shell *shell, const xmlNode *element, int depth) {
    Page *page = shell->page;
    const char *name = (const char *)element->name;
    if (depth > MAX_NESTING) {
        diag_error(page->diag, place_of(shell, element),
                   "this is over the limit of %d levels of nesting", MAX_NESTING);
    } else if (str_is_among(name, "html head body")) {
        copy_nodes(shell, element->children, depth); /* the parser supplies these */
    } else if (str_eq(name, "slot")) {
        fill_slot(shell, element);
        copy_nodes(shell, element->children, depth + 1);
    } else if (str_is_among(name, ELEMENTS)) {
        markup_open(page->out, name);
        copy_attributes(shell, element);
        copy_nodes(shell, element->children, depth + 1);
        if (str_is_among(name, "br hr"))
            markup_close_empty(page->out);
        else
            markup_close(page->out);
    } else {
        diag_error(page->diag, place_of(shell, element),
                   "<%s> is not allowed in a page's shell; these are: slot " ELEMENTS, name);
    }
}

static void copy_nodes(Shell *shell, const xmlNode *first, int depth) {
    for (const xmlNode *node = first; node; node = node->next) {
        if (node->type == XML_ELEMENT_NODE)
            copy_element(shell, node, depth);
        else if (node->type == XML_TEXT_NODE)
            page_text(shell->page, page_face(shell->page, STYLE_BODY), (const char *)node->content);
    }
}

void html_shell(Page *page, const char *path, const char *text) {
    Shell shell = {.page = page, .path = path};
    xmlDoc *tree = htmlReadMemory(text, (int)strlen(text), NULL, "UTF-8",
                                  HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                      HTML_PARSE_IGNORE_ENC);
    if (tree)
        copy_nodes(&shell, tree->children, 0);
    xmlFreeDoc(tree);
    if (!shell.filled[SLOT_TEXT])
        diag_error(page->diag, (SrcLoc){path, 0},
                   "the text has nowhere to go; add <slot name=\"text\"></slot>");
}
