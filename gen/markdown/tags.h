/* tags.h - where a tag ends, and what it does to the blocks round it. */
#ifndef MARKDOWN_TAGS_H
#define MARKDOWN_TAGS_H

#include "base/str.h"

/* Just past the "}}" of the tag that opens at `open`. If it is not closed before a blank line,
 * NULL, and *stop is where the search ended. */
const char *tag_end(const char *open, const char **stop);
/* What the braces from `open` to `end` hold, trimmed and on one line. In a quote, its further lines
 * lose their quote marks. */
const char *tag_words(Arena *arena, const char *open, const char *end, bool is_quoted);
/* With any no-break or other special space outside quotation marks made plain. */
char *tag_plain_spaces(Arena *arena, const char *words);

typedef enum {
    BLOCK_NONE,
    BLOCK_LOOP,
    BLOCK_IF,
    BLOCK_ONLY,
    BLOCK_HIDE,
    BLOCK_GROUP,
    BLOCK_PASSAGE, /* the last that opens a block */
    BLOCK_ELSE,
    BLOCK_END
} BlockRole;

BlockRole tag_block_role(const char *words);
/* It prints nothing where it stands, so a line of such tags vanishes. */
bool tag_is_silent(const char *words);
/* It prints whole blocks, as {{page}} and {{table Keys}} do. */
bool tag_makes_blocks(const char *words);
/* It is there to keep something from the players. */
bool tag_guards_secret(const char *words);

/* Whether the line at `text` holds only spaces and quote marks. */
static inline bool line_is_blank(const char *text) {
    text += strspn(text, " \t>");
    return !*text || *text == '\n';
}

#endif
