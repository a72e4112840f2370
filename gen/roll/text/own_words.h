/* own_words.h - a referee's inline Markdown, made safe to stand wherever a result can. */
#ifndef ROLL_TEXT_OWN_WORDS_H
#define ROLL_TEXT_OWN_WORDS_H

#include "base/str.h"

/* One line of rolled text, in which every mark is closed. Emphasis, code and links stay; all else,
 * such as tags, comments, HTML and footnotes, is shown as it was typed. */
const char *own_words_rolled(Arena *arena, const char *markdown);

#endif
