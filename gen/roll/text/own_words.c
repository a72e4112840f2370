#include "roll/text/own_words.h"

#include "markdown/parse.h"
#include "roll/text/rolled.h"

#include <ctype.h>

/* Keeps what follows from being read as a heading, a list or any other block. */
#define LEAD "x "

static void add_text(Buf *out, const char *text) {
    const char *escaped = rolled_escape(out->arena, text);
    buf_add(out, *text == ' ' ? " " : "");
    buf_add(out, escaped);
    buf_add(out, *escaped && str_ends(text, " ") ? " " : "");
}

/* Code is not escaped, so any that could be mistaken for more is set as plain text. */
static void add_code(Buf *out, const char *code) {
    if (strpbrk(code, "`\\|{<%\xEF"))
        add_text(out, code);
    else
        buf_format(out, "`%s`", code);
}

static void add_target(Buf *out, const char *url) {
    buf_add(out, "](");
    for (const unsigned char *c = (const unsigned char *)url; *c; c++) {
        bool is_safe = *c < 0x80 && (isalnum(*c) || strchr("-._~:/?#@$&+,;=", *c) ||
                                     (*c == '%' && isxdigit(c[1])));
        buf_format(out, is_safe ? "%c" : "%%%02X", *c);
    }
    buf_add_char(out, ')');
}

static void add_node(Buf *out, cmark_node *node, bool is_entering) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_HTML_INLINE)
        add_text(out, markdown_literal(node));
    else if (type == CMARK_NODE_CODE)
        add_code(out, markdown_literal(node));
    else if (type == CMARK_NODE_EMPH || type == CMARK_NODE_STRONG)
        buf_add(out, type == CMARK_NODE_EMPH ? "*" : "**");
    else if (markdown_is_a(node, "strikethrough"))
        buf_add(out, "~~");
    else if (type == CMARK_NODE_IMAGE)
        add_text(out,
                 is_entering ? "![" : str_format(out->arena, "](%s)", cmark_node_get_url(node)));
    else if (type == CMARK_NODE_LINK && !is_entering)
        add_target(out, cmark_node_get_url(node));
    else if (type == CMARK_NODE_LINK) /* which a "!" would make a picture */
        buf_add(out, str_ends(buf_text(out), "!") ? " [" : "[");
}

const char *own_words_rolled(Arena *arena, const char *markdown) {
    cmark_node *root = markdown_parse(str_format(arena, LEAD "%s", str_one_line(arena, markdown)));
    cmark_consolidate_text_nodes(root);
    cmark_node *first = cmark_node_first_child(cmark_node_first_child(root));
    const char *lead = markdown_literal(first);
    cmark_node_set_literal(first, str_copy(arena, lead + strnlen(lead, strlen(LEAD))));
    Buf out = {.arena = arena};
    cmark_iter *walk = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;)
        add_node(&out, cmark_iter_get_node(walk), event == CMARK_EVENT_ENTER);
    cmark_iter_free(walk);
    cmark_node_free(root);
    return str_trim(arena, buf_text(&out));
}
