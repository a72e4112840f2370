#include "markdown/false_notes.h"

#define WEDGE "\xEF\xB7\x95" /* U+FDD5, a noncharacter */

static bool is_false_note(const char *after_bracket) {
    if (*after_bracket != '^')
        return str_starts(after_bracket, "\\^") || str_starts(after_bracket, "&#") ||
               str_starts(after_bracket, "&Hat;");
    /* Code, a tag or inner brackets may hide the first closing bracket. */
    const char *end = after_bracket + strcspn(after_bracket, "]\n[`<");
    return *end != ']' || end[-1] == '\\';
}

const char *false_notes_wedge(Arena *arena, const char *text) {
    Buf wedged = {.arena = arena};
    for (const char *at = text; (at = strchr(at, '['));) {
        if (!is_false_note(++at))
            continue;
        buf_add_n(&wedged, text, (size_t)(at - text));
        buf_add(&wedged, WEDGE);
        text = at;
    }
    if (!wedged.length)
        return text;
    buf_add(&wedged, text);
    return wedged.text;
}

void false_notes_unwedge(Arena *arena, cmark_node *root) {
    static const struct {
        const char *(*get)(cmark_node *);
        int (*set)(cmark_node *, const char *);
    } TEXTS[] = {{cmark_node_get_literal, cmark_node_set_literal},
                 {cmark_node_get_url, cmark_node_set_url},
                 {cmark_node_get_title, cmark_node_set_title},
                 {cmark_node_get_fence_info, cmark_node_set_fence_info}};
    cmark_iter *walk = cmark_iter_new(root);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
            const char *text = TEXTS[i].get(node);
            if (text && strstr(text, WEDGE))
                TEXTS[i].set(node, str_replace(arena, text, WEDGE, ""));
        }
    }
    cmark_iter_free(walk);
}
