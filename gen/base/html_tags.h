/* html_tags.h - HTML a tag at a time, for text in which it is mixed with another tool's markup.
 * No tree is made, so nothing is closed or moved that the author did not close. */
#ifndef BASE_HTML_TAGS_H
#define BASE_HTML_TAGS_H

#include "base/str.h"

typedef struct {
    const char *name;       /* in lower case; "!" for a comment */
    const char *attributes; /* as written */
    bool closes;
    size_t length;
} HtmlTag;

/* False unless a whole tag or a comment starts at `text`. A comment may run to the end. */
bool html_tag_at(Arena *arena, const char *text, HtmlTag *tag);
/* `names` is as for str_is_among. */
bool html_tag_is(const HtmlTag *tag, const char *names);
/* Whether it starts or ends a line in a browser. */
bool html_tag_is_block(const HtmlTag *tag);
/* NULL if it is absent. */
const char *html_tag_attribute(Arena *arena, const HtmlTag *tag, const char *name);
bool html_tag_has_class(Arena *arena, const HtmlTag *tag, const char *name);
/* Whether CSS such as a `style` attribute's keeps its element from view. */
bool html_style_hides(Arena *arena, const char *style);

/* With the characters that its entities stand for. */
const char *html_decode(Arena *arena, const char *text, size_t length);

#endif
