#include "base/html_tags.h"

#include <cmark-gfm.h>
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

#define SPACES " \t\n\r\f"

/* To the ">" that is in no attribute's quotes. */
static const char *end_of_tag(const char *at) {
    while (*(at += strcspn(at, "=<>")) == '=') {
        at += 1 + strspn(at + 1, SPACES);
        const char *quote = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
        at = quote ? quote + 1 : at;
    }
    return *at == '>' ? at : NULL;
}

bool html_tag_at(Arena *arena, const char *text, HtmlTag *tag) {
    if (*text != '<')
        return false;
    if (str_starts(text, "<!--")) {
        const char *close = text + 2;
        while (*close && !str_starts(close, "-->"))
            close++;
        *tag = (HtmlTag){"!", "", false, (size_t)(close - text) + (*close ? strlen("-->") : 0)};
        return true;
    }
    bool closes = text[1] == '/';
    const char *name = text + 1 + closes;
    size_t length = strspn(name, ASCII_LOWER ASCII_UPPER ASCII_DIGITS "-");
    const char *end = isalpha((unsigned char)*name) && strchr(SPACES "/>", name[length])
                          ? end_of_tag(name + length)
                          : NULL;
    if (end)
        *tag = (HtmlTag){str_fold_case(arena, str_copy_n(arena, name, length)),
                         str_copy_n(arena, name + length, (size_t)(end - name) - length), closes,
                         (size_t)(end + 1 - text)};
    return end;
}

bool html_tag_is(const HtmlTag *tag, const char *names) {
    return str_is_among(tag->name, names);
}

bool html_tag_is_block(const HtmlTag *tag) {
    return html_tag_is(tag, "address article aside blockquote br caption center dd details div dl "
                            "dt figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li ol p pre "
                            "section summary table tr ul");
}

const char *html_tag_attribute(Arena *arena, const HtmlTag *tag, const char *name) {
    for (const char *at = tag->attributes; *(at += strspn(at, SPACES "/"));) {
        size_t length = strcspn(at, SPACES "/=");
        bool is_wanted = !strncasecmp(at, name, length) && !name[length];
        at += length + strspn(at + length, SPACES);
        bool has_value = *at == '=';
        at += has_value ? 1 + strspn(at + 1, SPACES) : 0;
        bool is_quoted = has_value && (*at == '"' || *at == '\'');
        const char *ends = !is_quoted ? SPACES : *at == '"' ? "\"" : "'";
        at += is_quoted;
        length = has_value ? strcspn(at, ends) : 0;
        if (is_wanted)
            return html_decode(arena, at, length);
        at += length + (is_quoted && at[length]);
    }
    return NULL;
}

bool html_tag_has_class(Arena *arena, const HtmlTag *tag, const char *name) {
    const char *classes = html_tag_attribute(arena, tag, "class");
    return classes && str_is_among(name, classes);
}

bool html_style_hides(Arena *arena, const char *style) {
    const char *slug = str_slug(arena, style);
    return strstr(slug, "display-none") || strstr(slug, "visibility-hidden");
}

/* cmark has HTML's list of names, and leaves any other as it is. */
static void add_named_entity(Buf *plain, const char *entity, size_t length) {
    cmark_node *document = cmark_parse_document(entity, length, CMARK_OPT_DEFAULT);
    buf_add(plain,
            cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document))));
    cmark_node_free(document);
}

/* 0 if `name`, from "#" up to ";", stands for no printing character or space. */
static int32_t numbered_entity(const char *name) {
    bool is_hex = tolower((unsigned char)name[1]) == 'x';
    char *end;
    int64_t value = strtoll(name + 1 + is_hex, &end, is_hex ? 16 : 10);
    if (*end != ';' || value > INT32_MAX || !utf8proc_codepoint_valid((int32_t)value))
        return 0;
    return value >= ' ' || value == '\t' || value == '\n' ? (int32_t)value : 0;
}

const char *html_decode(Arena *arena, const char *text, size_t length) {
    Buf plain = {.arena = arena};
    for (const char *c = str_copy_n(arena, text, length); *c; c++) {
        size_t name = *c == '&' ? strspn(c + 1, ASCII_LOWER ASCII_UPPER ASCII_DIGITS "#") : 0;
        bool is_entity = name && c[1 + name] == ';';
        int32_t value = is_entity && c[1] == '#' ? numbered_entity(c + 1) : 0;
        if (value) {
            buf_add_codepoint(&plain, value);
            c += name + 1;
        } else if (is_entity && c[1] != '#') {
            add_named_entity(&plain, c, name + 2);
            c += name + 1;
        } else {
            buf_add_char(&plain, *c);
        }
    }
    return buf_text(&plain);
}
