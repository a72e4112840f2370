/* lexer.h - finds the tags in Markdown, before any Markdown parser has seen it. */
#ifndef ROLL_SOURCE_LEXER_H
#define ROLL_SOURCE_LEXER_H

#include "base/diag.h"

/* What surrounds a tag, which decides how its result is set. */
typedef struct {
    const char *indent; /* continues its callout or list item on a new line; may be NULL */
    bool in_heading, in_cell;
    bool opens_item; /* straight after a list marker */
    bool in_yaml;
    bool whole_value; /* it seems to be all of an unquoted YAML value */
} Surround;

typedef enum {
    TOKEN_TEXT,
    TOKEN_TAG,       /* `text` is what the braces hold, trimmed and on one line */
    TOKEN_HEADING,   /* takes no room: the heading follows as text and tags */
    TOKEN_FIGURE,    /* just before its opening fence */
    TOKEN_FIGURE_END /* in place of its closing fence */
} TokenKind;

typedef struct {
    TokenKind kind;
    int line;
    int level; /* of a heading; negative if it is underlined */
    const char *text;
    size_t length;
    Surround surround;
} Token;

typedef VEC(Token) Tokens;

/* Text tokens point into `text`. */
Tokens lexer_markdown(Arena *arena, Diag *diag, SrcLoc start, const char *text);
/* For one YAML value, in which nothing is code. */
Tokens lexer_yaml(Arena *arena, Diag *diag, SrcLoc start, const char *text);

/* Just past the "}}" of the tag that opens at `open`. If it is not closed before a blank line,
 * NULL, and *stop is where the search ended. */
const char *lexer_tag_end(const char *open, const char **stop);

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

BlockRole lexer_block_role(const char *tag);

#endif
