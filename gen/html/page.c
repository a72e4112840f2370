#include "html/page.h"

#include "html/look.h"

#define LABEL_BYTES 60

WebFace *page_face(Page *page, StyleName name) {
    static const char *const generics[FAMILY_COUNT] = {"serif", "sans-serif", "serif", "monospace"};
    const Style *style = &page->theme->styles[name];
    TextStyle wanted = {
        .family = page->families[style->family], .bold = style->bold, .italic = style->italic};
    return webfonts_face(&page->web, &wanted, generics[style->family]);
}

WebFace *page_open(Page *page, const char *element, const char *class, const WebFace *face,
                   WebFace *inside) {
    if (inside != face)
        class = class ? str_format(page->arena, "%s %s", class, inside->class) : inside->class;
    markup_open_as(page->out, element, class);
    return inside;
}

WebFace *page_open_styled(Page *page, const char *element, StyleName style, const WebFace *face) {
    return page_open(page, element, look_classes(page->arena, page->theme, style), face,
                     page_face(page, style));
}

WebFace *page_open_display(Page *page, const char *element, StyleName style, const char *text) {
    const WebFace *own = page_face(page, style);
    TextStyle covering = text_style_covering(page->web.fonts, &own->style, text);
    return page_open(page, element, look_classes(page->arena, page->theme, style), NULL,
                     webfonts_face(&page->web, &covering, own->generic));
}

void page_text(Page *page, WebFace *face, const char *text) {
    webfonts_use(face, text);
    markup_text(page->out, text);
}

const char *page_label(Page *page, const DocNode *node) {
    char *text = str_one_line(page->arena, doc_plain_text(page->arena, node));
    const char *end = text;
    while (end - text < LABEL_BYTES && str_next(&end))
        continue;
    if (!*end)
        return text;
    text[end - text] = '\0';
    char *space = strrchr(text, ' ');
    if (space)
        *space = '\0';
    return text;
}

void page_button(Page *page, const char *class, const char *text, const char *label) {
    WebFace *face = page_open(page, "button", class, NULL, page_face(page, STYLE_TABLE_HEAD));
    markup_set(page->out, "type", "button");
    markup_set(page->out, "aria-label", label);
    markup_set(page->out, "hidden", "");
    page_text(page, face, text);
    markup_close(page->out);
}
