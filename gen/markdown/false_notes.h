/* false_notes.h - brackets that cmark-gfm would wrongly take for a footnote's reference. Private to
 * markdown/.
 *
 * It takes any "[" before a caret for one, and measures the label in columns. If the brackets span
 * lines it loses words, after "[\^" it gains a bracket, and after "[&#94;" it reads past its own
 * memory. So a wedge stands after each such "[" while the text is parsed.
 */
#ifndef MARKDOWN_FALSE_NOTES_H
#define MARKDOWN_FALSE_NOTES_H

#include "markdown/parse.h"

/* `text` itself if it needs none. */
const char *false_notes_wedge(Arena *arena, const char *text);
void false_notes_unwedge(Arena *arena, cmark_node *root);

#endif
