/* paragraph.h - inlines to lines. */
#ifndef LAYOUT_PARAGRAPH_PARAGRAPH_H
#define LAYOUT_PARAGRAPH_PARAGRAPH_H

#include "layout/paragraph/setter.h"

#define MOST_OVERHANG 2.0 /* points that punctuation may stand beyond a justified line */

/* Room left beside the first lines, for a picture. */
typedef struct {
    int lines;
    double left, right;
} Notch;

typedef struct {
    double width;
    double first_indent; /* of the first line, and of each line after a DOC_BREAK */
    double indent;       /* of the others: more than `first_indent` hangs turnovers, as in verse */
    Notch notch;
    const Style *initial; /* of the heading that gives it a drop capital, or NULL */
} Measure;

typedef struct {
    double min, max; /* the widest unbreakable word; everything on one line */
} Widths;

/* A slice a line, tagged with the block's element. `block` holds inlines. A word wider than the
 * measure is broken, to stay within it. There is always a line, if only an empty one. */
Slices paragraph_set(Setter *setter, const DocNode *block, const Style *style, Measure measure);
/* The same for plain text, untagged: titles, captions, running heads, a line of code. */
Slices paragraph_set_text(Setter *setter, const char *text, SrcLoc loc, const Style *style,
                          Measure measure);
Widths paragraph_widths(Setter *setter, const DocNode *block, const Style *style);

#endif
