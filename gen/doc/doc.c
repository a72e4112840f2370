#include "doc/doc.h"

#include <ctype.h>

SrcLoc doc_front_loc(const Doc *doc, const char *key) {
    const Value *value = value_get(doc->manuscript->front_matter, key);
    return value && value->loc.file ? value->loc : doc->manuscript->loc;
}

static void add_plain_text(Buf *text, const DocNode *node) {
    if (node->kind == DOC_TEXT || node->kind == DOC_CODE || node->kind == DOC_BADGE ||
        node->kind == DOC_CODE_BLOCK)
        buf_add(text, node->text);
    DOC_EACH_CHILD (child, node)
        add_plain_text(text, child);
    if (node->kind == DOC_BREAK || node->kind == DOC_RIGHT || doc_holds_inlines(node))
        buf_add_char(text, ' ');
}

const char *doc_plain_text(Arena *arena, const DocNode *node) {
    Buf text = {.arena = arena};
    add_plain_text(&text, node);
    return str_trim(arena, buf_text(&text));
}

const char *doc_heading_name(Arena *arena, const DocNode *heading) {
    Buf text = {.arena = arena};
    for (const DocNode *node = heading->first; node && node->kind != DOC_RIGHT; node = node->next)
        if (node->kind != DOC_BADGE)
            add_plain_text(&text, node);
    const char *name = str_trim(arena, buf_text(&text));
    return *name ? name : doc_plain_text(arena, heading);
}

/* Of "12", "12a" or "B12" at the start of `text`; otherwise 0. */
static size_t key_length(const char *text) {
    size_t letter = isupper((unsigned char)*text) != 0,
           digits = strspn(text + letter, ASCII_DIGITS);
    size_t length = letter + digits + (islower((unsigned char)text[letter + digits]) != 0);
    return digits && strchr(".:) ", text[length]) ? length : 0;
}

HeadingKey doc_heading_key(Arena *arena, const DocNode *heading) {
    DOC_EACH_CHILD (node, heading)
        if (node->kind == DOC_BADGE)
            return (HeadingKey){node->text, NULL, true};
    const char *text = doc_heading_name(arena, heading);
    if (!key_length(text) && strchr(text, ' '))
        text = strchr(text, ' ') + 1;
    size_t length = key_length(text);
    const char *after = text + length;
    bool is_sure = (*after && *after != ' ' && (!after[1] || after[1] == ' ')) ||
                   str_starts(after, " - ") || str_starts(after, " – ") || str_starts(after, " — ");
    if (!length || (*after == '.' && !is_sure))
        return (HeadingKey){0};
    const char *rest = is_sure && *after == ' ' ? strchr(after + 1, ' ') : after + is_sure;
    return (HeadingKey){str_copy_n(arena, text, length), rest + strspn(rest, " "), is_sure};
}

DocNode *doc_opening_block(const DocNode *parent) {
    DocNode *first = parent->first;
    while (first && first->kind == DOC_IMAGE && fitting_is_beside(first->fitting))
        first = first->next;
    return first;
}

bool doc_is_task(const DocNode *item) {
    const DocNode *first = doc_opening_block(item);
    return item->kind == DOC_ITEM && first && first->kind == DOC_PARAGRAPH && first->first &&
           first->first->kind == DOC_BOXES && first->first->number == 1;
}

bool doc_holds_inlines(const DocNode *node) {
    return node->kind >= DOC_PARAGRAPH && node->kind <= DOC_CELL;
}

bool doc_is_container(const DocNode *node) {
    return node->kind < DOC_TABLE;
}

bool doc_is_within(const DocNode *node, DocKind kind) {
    while (node && node->kind != kind)
        node = node->parent;
    return node;
}

const char *doc_style_tag(DocKind kind) {
    return kind == DOC_RAISED      ? "sup"
           : kind == DOC_LOWERED   ? "sub"
           : kind == DOC_HIGHLIGHT ? "mark"
                                   : "s";
}
