/* html_tree.h - HTML as libxml2's tree. A table in it is read twice, to be rolled and to be
 * printed, and both readings must find the same cells. */
#ifndef BASE_HTML_TREE_H
#define BASE_HTML_TREE_H

#include "base/str.h"

#include <libxml/HTMLparser.h>

#define WIDEST_SPAN 64

/* Of part of a page's body; it may be NULL. The caller frees it with xmlFreeDoc. */
xmlDoc *html_tree_parse(Arena *arena, const char *html);
/* "" if it is absent. */
const char *html_tree_attribute(Arena *arena, const xmlNode *element, const char *name);
/* A cell's "colspan" or "rowspan", from 1 to WIDEST_SPAN. */
int html_tree_span(Arena *arena, const xmlNode *cell, const char *name);

#endif
