/* lexer.h - cuts Markdown, as markdown/ has read it, into text and tags. */
#ifndef ROLL_SOURCE_LEXER_H
#define ROLL_SOURCE_LEXER_H

#include "markdown/markdown.h"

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
    TOKEN_TAG,          /* `text` is what the braces hold, trimmed and on one line */
    TOKEN_COMMENT,      /* `text` has its %% marks */
    TOKEN_HTML_COMMENT, /* `text` has its marks */
    TOKEN_HEADING,      /* takes no room: the heading follows as text and tags */
    TOKEN_FIGURE,       /* just before its opening fence */
    TOKEN_FIGURE_END    /* in place of its closing fence */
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

/* Text tokens point into the text that was read. */
Tokens lexer_markdown(Arena *arena, Diag *diag, const Markdown *markdown);
/* For one YAML value, in which nothing is code. */
Tokens lexer_yaml(Arena *arena, Diag *diag, SrcLoc start, const char *text);

#endif
