/* markup.h - elements, attributes and text, written and escaped by libxml2. */
#ifndef HTML_MARKUP_H
#define HTML_MARKUP_H

#include "base/str.h"

typedef struct Markup Markup;

/* Must be ended with markup_finish. */
Markup *markup_start(Arena *arena);
const char *markup_finish(Markup *markup);

void markup_open(Markup *markup, const char *name);
/* With a class, unless it is NULL. */
void markup_open_as(Markup *markup, const char *name, const char *class);
/* An attribute of the element just opened; nothing if `value` is NULL. */
void markup_set(Markup *markup, const char *name, const char *value);
void markup_text(Markup *markup, const char *text);
/* Not escaped: only for what another Markup wrote, and the page's own style and script. */
void markup_raw(Markup *markup, const char *text);

void markup_close(Markup *markup);
/* The same, and a new line. */
void markup_close_block(Markup *markup);
/* As `<name/>`, which HTML allows only for void and SVG elements. */
void markup_close_empty(Markup *markup);

#endif
