#include "base/html_tree.h"

#include "base/xml.h"

#include <stdlib.h>

xmlDoc *html_tree_parse(Arena *arena, const char *html) {
    xml_start_library();
    /* The opening tag keeps a leading <script> or <title> from being taken for a page's head. */
    const char *body = str_format(arena, "<body>%s", html);
    return htmlReadMemory(body, (int)strlen(body), NULL, "UTF-8",
                          HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                              HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
}

const char *html_tree_attribute(Arena *arena, const xmlNode *element, const char *name) {
    xmlChar *value = xmlGetProp(element, (const xmlChar *)name);
    const char *copy = str_copy(arena, value ? (const char *)value : "");
    xmlFree(value);
    return copy;
}

int html_tree_span(Arena *arena, const xmlNode *cell, const char *name) {
    int64_t span = strtoll(html_tree_attribute(arena, cell, name), NULL, 10);
    return (int)CLAMP(span, 1, WIDEST_SPAN);
}
