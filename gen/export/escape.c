/* Text as Markdown that neither cmark nor Rollpress takes for markup. */
#include "export/writer.h"

#include "roll/source/loader.h"

#include <ctype.h>

static bool is_alnum(char c) {
    return isalnum((unsigned char)c);
}

static bool opens_entity(const char *c) {
    return *c == '&' && c[1 + strspn(c + 1, "#" ASCII_LOWER ASCII_UPPER ASCII_DIGITS)] == ';';
}

static bool needs_escape(const char *text, const char *c) {
    if (*c == '_')
        return c == text || !is_alnum(c[-1]) || !is_alnum(c[1]);
    if (*c == '%' || *c == '=') /* in pairs, a comment and a highlight */
        return c[1] == *c || (c > text && c[-1] == *c);
    return strchr("\\`*[]<{~|^", *c) || opens_entity(c);
}

const char *escape_text(Arena *arena, const char *text) {
    Buf escaped = {.arena = arena};
    for (const char *c = text; *c; c++) {
        if (needs_escape(text, c))
            buf_add_char(&escaped, '\\');
        buf_add_n(&escaped, strchr("\n\r", *c) ? " " : c, 1);
    }
    return buf_text(&escaped);
}

const char *escape_url(Arena *arena, const char *url) {
    Buf escaped = {.arena = arena};
    for (const char *c = url; *c; c++) {
        bool is_marked = strchr("\\`<>(){", *c) || (*c == '%' && needs_escape(url, c));
        if (iscntrl((unsigned char)*c))
            buf_format(&escaped, "%%%02X", (unsigned)*c);
        else if (opens_entity(c)) /* here cmark reads entities before backslashes */
            buf_add(&escaped, "&amp;");
        else
            buf_format(&escaped, "%s%c", is_marked ? "\\" : "", *c);
    }
    return str_format(arena, strchr(url, ' ') ? "<%s>" : "%s", buf_text(&escaped));
}

const char *escape_quoted(Arena *arena, const char *text) {
    Buf quoted = {.arena = arena};
    for (const char *c = text; *c; c++)
        buf_format(&quoted, strchr("\"\\`*_[]<&{}|%", *c) ? "&#%d;" : "%c", *c);
    return buf_text(&quoted);
}

const char *escape_ticks(Arena *arena, const char *code, size_t least) {
    for (size_t run; (code = strchr(code, '`')); code += run) {
        run = strspn(code, "`");
        least = run < least ? least : run + 1;
    }
    return memset(arena_alloc(arena, least + 1, 1), '`', least);
}

void escape_set_key(Arena *arena, Value *front, const char *key, const char *text) {
    if (text)
        value_set_text(arena, front, key,
                       front_is_rolled(key) ? str_replace(arena, text, "{{", "\\{{") : text);
}

const char *escape_heading(Arena *arena, int level, const char *markdown) {
    bool ends_in_mark = str_ends(markdown, "#");
    return str_format(arena, "%.*s %.*s%s", level, "######", (int)strlen(markdown) - ends_in_mark,
                      markdown, ends_in_mark ? "\\#" : "");
}
