#include "html/page.h"

#include "html/svg_text.h"

#include <nettle/sha2.h>

#define LABEL_BYTES 60

WebFace *page_face(Page *page, int style) {
    static const char *const generics[FAMILY_COUNT] = {"serif", "sans-serif", "serif", "monospace"};
    const Style *own = &page->theme->styles[style];
    TextStyle wanted = {
        .family = page->families[own->family], .bold = own->bold, .italic = own->italic};
    return webfonts_face(&page->web, &wanted, generics[own->family]);
}

WebFace *page_restyled(Page *page, const WebFace *face, bool bold, bool italic) {
    TextStyle style = {.family = face->style.family, .bold = bold, .italic = italic};
    return webfonts_face(&page->web, &style, face->generic);
}

WebFace *page_open(Page *page, const char *element, const char *class, const WebFace *face,
                   WebFace *inside) {
    if (inside != face)
        class = class ? str_format(page->arena, "%s %s", class, inside->class) : inside->class;
    markup_open_as(page->out, element, class);
    return inside;
}

WebFace *page_open_styled(Page *page, const char *element, int style, const WebFace *face) {
    return page_open(page, element, look_classes(page->arena, &page->palette, style), face,
                     page_face(page, style));
}

WebFace *page_open_display(Page *page, const char *element, const char *class, int style,
                           const char *text) {
    const WebFace *own = page_face(page, style);
    TextStyle covering = text_style_covering(page->web.fonts, &own->style, text);
    const char *classes = look_classes(page->arena, &page->palette, style);
    return page_open(page, element,
                     class ? str_format(page->arena, "%s %s", class, classes) : classes, NULL,
                     webfonts_face(&page->web, &covering, own->generic));
}

void page_text(Page *page, WebFace *face, const char *text) {
    webfonts_use(face, text);
    markup_text(page->out, text);
}

const char *page_label(Page *page, const DocNode *node) {
    return page_first_words(page, doc_plain_text(page->arena, node));
}

const char *page_first_words(Page *page, const char *words) {
    char *text = str_one_line(page->arena, words);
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

/* An id that the author chose is on no page, so it may tell the players too much. */
const char *page_anchor(Page *page, const DocNode *node) {
    bool is_withheld = node->kind != DOC_MENTION && node->is_marked &&
                       page->doc->manuscript->edition == EDITION_PLAYER;
    return is_withheld ? str_format(page->arena, "heading_%u", node->id) : node->anchor;
}

void page_open_link(Page *page, const char *class, const DocNode *target) {
    markup_open_as(page->out, "a", class);
    markup_set(page->out, "href", str_format(page->arena, "#%s", page_anchor(page, target)));
}

const char *page_digest(Page *page, const char *text) {
    uint8_t digest[SHA256_DIGEST_SIZE];
    struct sha256_ctx hash;
    sha256_init(&hash);
    sha256_update(&hash, strlen(text), (const uint8_t *)text);
    sha256_digest(&hash, sizeof digest, digest);
    return str_to_base64(page->arena, (Bytes){digest, sizeof digest});
}

const char *page_length(Page *page, double points) {
    return str_format(page->arena, "%srem", svg_text_number(page->arena, points / POINTS_PER_REM));
}

const char *page_width(Page *page, double points) {
    return str_format(page->arena, "width:%s", page_length(page, points));
}

void page_open_drawing(Page *page, const char *class, Size size, const char *style) {
    Arena *arena = page->arena;
    markup_open_as(page->out, "svg", class);
    markup_set(page->out, "viewBox",
               str_format(arena, "0 0 %s %s", svg_text_number(arena, size.width),
                          svg_text_number(arena, size.height)));
    markup_set(page->out, "style", style);
}

void page_open_svg(Page *page, const char *class, Size size, const char *style, const char *alt) {
    page_open_drawing(page, class, size, style);
    markup_set(page->out, "role", alt ? "img" : NULL);
    markup_set(page->out, alt ? "aria-label" : "aria-hidden", alt ? alt : "true");
}

void page_button(Page *page, const char *class, const char *text, const char *label) {
    WebFace *face = page_open(page, "button", class, NULL, page_face(page, STYLE_TABLE_HEAD));
    markup_set(page->out, "type", "button");
    markup_set(page->out, "aria-label", label);
    markup_set(page->out, "hidden", "");
    page_text(page, face, text);
    markup_close(page->out);
}
