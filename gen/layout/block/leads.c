#include "layout/block/leads.h"

/* In bytes. */
#define LONGEST_HEADING 70
#define LONGEST_LEAD 240

static size_t text_length(const DocNode *node) {
    size_t length = node->kind == DOC_TEXT || node->kind == DOC_CODE ? strlen(node->text) : 0;
    DOC_EACH_CHILD (child, node)
        length += text_length(child);
    return length;
}

static bool ends_with(const DocNode *node, const char *ending) {
    while (node->last)
        node = node->last;
    return node->kind == DOC_TEXT && str_ends(node->text, ending);
}

bool leads_as_heading(const DocNode *node) {
    const DocNode *only = node->first == node->last ? node->first : NULL;
    return node->kind == DOC_PARAGRAPH && node->next && only && only->kind == DOC_STRONG &&
           text_length(only) <= LONGEST_HEADING && !ends_with(only, ".");
}

bool leads_section(const DocNode *paragraph, const DocNode *previous) {
    return previous && previous->kind == DOC_HEADING && paragraph->next &&
           text_length(paragraph) <= LONGEST_LEAD;
}

bool leads_in(const DocNode *paragraph, const DocNode *previous) {
    if (!paragraph->next)
        return false;
    DocKind next = paragraph->next->kind;
    bool opens = !previous || previous->kind == DOC_HEADING;
    if (next == DOC_PARAGRAPH) /* a line under a heading, such as a monster's kind */
        return previous && opens && text_length(paragraph) <= LONGEST_HEADING;
    if (next == DOC_HEADING)
        return false;
    if (next == DOC_LINES || ends_with(paragraph, ":"))
        return true;
    bool is_aside = next == DOC_CALLOUT || next == DOC_QUOTE;
    return opens && !is_aside && text_length(paragraph) <= LONGEST_LEAD;
}
