/* html.h - a document as one web page that works offline. */
#ifndef HTML_HTML_H
#define HTML_HTML_H

#include "doc/design/theme.h"
#include "text/font.h"

typedef struct {
    const Doc *doc;
    const Theme *theme;
    Fonts *fonts;
    Assets *assets;
    bool is_handout; /* it is the short form */
} HtmlJob;

/* The shell, style and script are templates/html/page.*; a shell of the same path beside the source
 * replaces the bundled one, and a style is added to it. On bad input, adds errors and returns no
 * data. */
Bytes html_write(Arena *arena, Diag *diag, const HtmlJob *job);
/* Reads that shell and style, for a record that is saved without a web page. */
void html_read_overrides(Assets *assets, SrcLoc source);

#endif
