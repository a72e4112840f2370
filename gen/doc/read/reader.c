#include "doc/read/reader.h"

const ManuscriptLine *reader_line(const Reader *reader) {
    const Manuscript *manuscript = reader->manuscript;
    if (reader->line < 1 || !manuscript->lines.count)
        return NULL;
    size_t index = (size_t)reader->line - 1;
    return index < manuscript->lines.count ? &manuscript->lines.items[index]
                                           : &VEC_LAST(&manuscript->lines);
}

SrcLoc reader_loc(const Reader *reader) {
    const ManuscriptLine *line = reader_line(reader);
    return line ? line->loc : reader->manuscript->loc;
}

void reader_append(DocNode *parent, DocNode *child) {
    child->parent = parent;
    child->next = NULL;
    if (parent->last)
        parent->last->next = child;
    else
        parent->first = child;
    parent->last = child;
}

DocNode *reader_node(Reader *reader, DocNode *parent, DocKind kind) {
    DocNode *node = NEW(reader->arena, DocNode);
    node->kind = kind;
    node->id = reader->doc->node_count++;
    node->loc = reader_loc(reader);
    const ManuscriptLine *line = reader->html_start ? reader->html_start : reader_line(reader);
    node->line_start = line ? line->start : 0;
    if (parent)
        reader_append(parent, node);
    return node;
}

DocNode *reader_take_children(DocNode *parent) {
    DocNode *first = parent->first;
    parent->first = parent->last = NULL;
    return first;
}

bool reader_may_nest(Reader *reader, int depth) {
    if (depth > MAX_NESTING)
        diag_error(reader->diag, reader_loc(reader),
                   "quotes, lists, groups and emphasis are over the nesting limit of %d levels",
                   MAX_NESTING);
    return depth <= MAX_NESTING;
}
