/* What goes inside a paragraph, from Markdown and raw HTML alike: text, marks and images. */
#include "doc/read/reader.h"

#include <stdlib.h>

DocNode *inlines_open(Reader *reader, DocKind kind) {
    reader->block_has_text = false;
    return reader_node(reader, NULL, kind);
}

DocNode *inlines_lift(Reader *reader, DocKind kind) {
    DocNode *node = reader_node(reader, NULL, kind);
    VEC_PUSH(reader->arena, &reader->lifted, (LiftedBlock){node, reader->block_has_text});
    return node;
}

DocNode *inlines_add(Reader *reader, DocNode *parent, DocKind kind) {
    reader->block_has_text = true;
    return reader_node(reader, parent, kind);
}

static void add_mark(Reader *reader, DocNode *parent, char *name) {
    static const char *const groups[] = {
        [GROUP_WIDE] = "wide",       [GROUP_FOOT] = "foot",       [GROUP_KEEP] = "keep",
        [GROUP_COLUMNS] = "columns", [GROUP_SPREADS] = "spreads", [GROUP_CREDITS] = "own"};
    static const struct {
        const char *name;
        DocKind kind;
    } marks[] = {{"boxes", DOC_BOXES},         {"blank", DOC_BLANK},       {"badge", DOC_BADGE},
                 {"right", DOC_RIGHT},         {"lines", DOC_LINES},       {"page", DOC_PAGE_BREAK},
                 {"column", DOC_COLUMN_BREAK}, {"contents", DOC_CONTENTS}, {"credits", DOC_CREDITS},
                 {"index", DOC_INDEX}};

    if (str_starts(name, "keep spreads"))
        name += strlen("keep ");
    char *argument = name + strcspn(name, " ");
    if (*argument)
        *argument++ = '\0';
    int64_t count = strtoll(argument, NULL, 10);
    int number = count < 0 ? 0 : count > MAX_BOXES ? MAX_BOXES : (int)count;

    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        DocKind kind = marks[i].kind;
        if (!str_eq(name, marks[i].name) || (!number && (kind == DOC_BOXES || kind == DOC_LINES)))
            continue;
        DocNode *node =
            kind >= DOC_TEXT ? inlines_add(reader, parent, kind) : inlines_lift(reader, kind);
        node->number = number;
        node->text = kind == DOC_BADGE ? argument : NULL;
    }
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (str_eq(name, groups[i])) {
            DocNode *group = inlines_lift(reader, DOC_GROUP);
            group->group = (GroupKind)i;
            group->number = number < 1 ? 1 : number > 3 ? 3 : number;
            if (i == GROUP_SPREADS && *argument)
                group->text = quotes_curl_text(reader->arena, reader->doc->words, argument);
        }
    }
    if (str_eq(name, "/tag"))
        inlines_add(reader, parent, DOC_ROLL);
    if (str_eq(name, "tag") && (size_t)count < reader->manuscript->tags.count)
        inlines_add(reader, parent, DOC_ROLL)->tag = &reader->manuscript->tags.items[count];
    if (str_eq(name, "end"))
        inlines_lift(reader, DOC_GROUP)->number = GROUP_END;
}

static void add_words(Reader *reader, DocNode *parent, const char *text, size_t length) {
    for (; !reader->block_has_text && length && *text == ' '; length--)
        text++;
    if (!length)
        return;
    char *words = str_copy_n(reader->arena, text, length);
    for (char *c = words; (c = strpbrk(c, "\t\n\r\f"));)
        *c = ' ';
    inlines_add(reader, parent, DOC_TEXT)->text = words;
}

void inlines_add_text(Reader *reader, DocNode *parent, const char *text) {
    for (const char *open, *close;
         (open = strstr(text, MARK_OPEN)) && (close = strstr(open, MARK_CLOSE));) {
        add_words(reader, parent, text, (size_t)(open - text));
        open += strlen(MARK_OPEN);
        add_mark(reader, parent, str_copy_n(reader->arena, open, (size_t)(close - open)));
        text = close + strlen(MARK_CLOSE);
    }
    add_words(reader, parent, text, strlen(text));
}

static void trim_end(DocNode *block) {
    DocNode *last = NULL;
    for (DocNode *node = block->first; node; node = node->next)
        if (node->kind != DOC_BREAK &&
            (node->kind != DOC_TEXT || node->text[strspn(node->text, " ")]))
            last = node;
    block->last = last;
    if (!last) {
        block->first = NULL;
        return;
    }
    last->next = NULL;
    if (last->kind == DOC_TEXT) {
        /* add_words made the copy. */
        char *text = (char *)last->text;
        for (size_t length = strlen(text); text[length - 1] == ' '; length--)
            text[length - 1] = '\0';
    }
}

static void place_lifted(Reader *reader, DocNode *parent, bool after_text) {
    for (size_t i = 0; i < reader->lifted.count; i++)
        if (reader->lifted.items[i].after_text == after_text)
            reader_append(parent, reader->lifted.items[i].node);
}

void inlines_close(Reader *reader, DocNode *parent, DocNode *block) {
    if (reader->manuscript->tags.count)
        rolls_pair_marks(block);
    trim_end(block);
    quotes_curl_block(reader->arena, reader->doc->words, block);
    if (block->kind == DOC_CELL) {
        /* Ruled lines are the one block that has an inline likeness. */
        for (size_t i = 0; i < reader->lifted.count; i++)
            if (reader->lifted.items[i].node->kind == DOC_LINES)
                reader_node(reader, block, DOC_BLANK);
        reader->lifted.count = 0;
    }
    place_lifted(reader, parent, false);
    if (block->first || block->kind == DOC_CELL)
        reader_append(parent, block);
    place_lifted(reader, parent, true);
    reader->lifted.count = 0;
}
