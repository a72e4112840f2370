#include "table/cell.h"

#include "base/raised.h"
#include "markdown/dialect/inline_marks.h"
#include "markdown/parse.h"

#include <ctype.h>
#include <strings.h>

#define MARKUP "\\`*_[]<&"

static bool is_times_sign(const char *text, const char *star) {
    if (star == text)
        return false;
    return (isdigit((unsigned char)star[-1]) || star[-1] == '%' || star[-1] == ')') &&
           isdigit((unsigned char)star[1]);
}

/* Escapes what cmark must not touch. The leading word keeps "1." from starting a list. */
static const char *protect(Arena *arena, const char *markdown) {
    Buf text = {.arena = arena};
    buf_add(&text, "x ");
    bool in_tag = false;
    for (const char *c = markdown; *c; c++) {
        if (str_starts(c, "\\\n"))
            continue; /* a hard break becomes a space, as any line end does */
        if (*c == '\\' && c[1] && !in_tag) {
            buf_add_n(&text, c++, 2);
            continue;
        }
        in_tag = in_tag ? !str_starts(c, "}}") : str_starts(c, "{{");
        if (in_tag ? strchr(MARKUP, *c) != NULL : *c == '*' && is_times_sign(markdown, c))
            buf_add_char(&text, '\\');
        buf_add_char(&text, *c == '\n' ? ' ' : *c);
    }
    return text.text;
}

static bool is_tag(const char *html, const char *start) {
    return !strncasecmp(html, start, strlen(start)) && strchr(" />", html[strlen(start)]);
}

const char *cell_plain(Arena *arena, const char *markdown) {
    markdown = markdown_without_comments(arena, markdown);
    if (!strpbrk(markdown, MARKUP "\n="))
        return str_trim(arena, markdown);
    cmark_node *root = markdown_parse_plain(protect(arena, inline_marks_flatten(arena, markdown)));
    cmark_iter *walk = cmark_iter_new(root);
    Buf plain = {.arena = arena};
    bool is_raised = false, is_lowered = false;
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);
        const char *text = markdown_literal(node);
        if (type == CMARK_NODE_HTML_INLINE) {
            is_raised = is_raised ? !is_tag(text, "</sup") : is_tag(text, "<sup");
            is_lowered = is_lowered ? !is_tag(text, "</sub") : is_tag(text, "<sub");
            buf_add(&plain, is_tag(text, "<br") ? " " : "");
        } else if (is_raised || is_lowered) {
            raised_add(&plain, text, is_lowered);
        } else {
            buf_add(&plain, text);
        }
    }
    cmark_iter_free(walk);
    cmark_node_free(root);
    return str_trim(arena, buf_text(&plain) + (plain.length > 0));
}

const char *cell_escape(Arena *arena, const char *text) {
    Buf escaped = {.arena = arena};
    text = str_trim(arena, text);
    const char *after_digits = text + strspn(text, ASCII_DIGITS);
    for (const char *c = text; *c; c++) {
        if (isspace((unsigned char)*c)) {
            if (!isspace((unsigned char)c[1]))
                buf_add_char(&escaped, ' ');
            continue;
        }
        bool ends_marker = c[1] == ' ' || c[1] == '\0' || c[1] == *c;
        bool starts_block =
            c == after_digits && ends_marker && strchr(c == text ? "#+-=" : ".)", *c);
        /* A comment or a highlight; a block's id. */
        bool is_paired = strchr("%=", *c) && (c[1] == *c || (c > text && c[-1] == *c));
        bool opens_id = *c == '^' && (c == text || c[-1] == ' ');
        if (starts_block || is_paired || opens_id || strchr(MARKUP "{}>|~", *c))
            buf_add_char(&escaped, '\\');
        buf_add_char(&escaped, *c);
    }
    return buf_text(&escaped);
}

bool cell_is_one_of(Arena *arena, const char *cell, const char *words) {
    return str_is_among(str_slug(arena, cell), words);
}

const char *cell_from_id(Arena *arena, const char *id) {
    char *text = str_copy(arena, str_replace(arena, id, "-", " "));
    *text = (char)toupper((unsigned char)*text);
    return text;
}

void cell_break_spaces(char *text) {
    while ((text = strstr(text, "\u00A0")))
        text[0] = text[1] = ' ';
}
