/* Makes a link of each mention of an entry or a creature. The text is only noted, not cut up, so it
 * is traced and exported as it was written. */
#include "doc/read/jumps.h"

#include "doc/entries.h"

/* An entry is its whole section or paragraph; a stat box or a marked name, the section it is in. */
static bool is_there(const DocNode *block, const DocNode *target) {
    if (target->kind == DOC_HEADING)
        return block->section == target;
    return target->parent == block ||
           (!target->is_entry && block->section && block->section == target->section);
}

static const DocNode *new_link(Reader *reader, const DocNode *within, const DocNode *target) {
    DocNode *link = reader_node(reader, NULL, DOC_LINK);
    link->parent = within->parent;
    link->loc = within->loc;
    link->target = target;
    link->is_quiet = true;
    return link;
}

static void insert(Arena *arena, DocNode *node, Jump jump) {
    if (!node->jumps)
        node->jumps = NEW(arena, Jumps);
    Jumps *jumps = node->jumps;
    size_t at = jumps->count;
    while (at && jumps->items[at - 1].from >= jump.to)
        at--;
    if (at && jumps->items[at - 1].to > jump.from)
        return;
    VEC_PUSH(arena, jumps, jump);
    memmove(&jumps->items[at + 1], &jumps->items[at], (jumps->count - 1 - at) * sizeof jump);
    jumps->items[at] = jump;
}

/* The last part that starts at or before `at`. */
static size_t part_at(const BlockText *words, size_t at) {
    size_t low = 0, high = words->parts.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(words->parts.items[middle].start <= at ? &low : &high) = middle;
    }
    return low;
}

void jumps_add(JumpSearch *search, const char *from, const char *to, const DocNode *target) {
    const BlockText *words = &search->words;
    size_t start = (size_t)(from - words->text), end = (size_t)(to - words->text);
    if (!target || is_there(search->block, target))
        return;
    const DocNode *link = NULL;
    for (size_t i = part_at(words, start);
         i < words->parts.count && words->parts.items[i].start < end; i++) {
        TextPart part = words->parts.items[i];
        if (doc_is_within(part.node, DOC_LINK))
            return;
        Jump jump = {MAX(start, part.start) - part.start, MIN(end, part.end) - part.start,
                     link = link ? link : new_link(search->reader, part.node, target)};
        insert(search->reader->arena, part.node, jump);
    }
}

/* One that opens a paragraph is that paragraph's own number. */
static void link_badges(Reader *reader, const DocNode *block, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        bool is_own = node == block->first && block->kind == DOC_PARAGRAPH;
        const DocNode *target =
            node->kind == DOC_BADGE && !is_own ? entries_find(reader->doc, node->text, node) : NULL;
        if (target && !is_there(block, target))
            insert(reader->arena, node,
                   (Jump){0, strlen(node->text), new_link(reader, node, target)});
        if (node->kind != DOC_LINK)
            link_badges(reader, block, node);
    }
}

typedef struct {
    Reader *reader;
    Arena *scratch;
    Phrases names;
} Linker;

static void search_block(const Linker *linker, DocNode *block, bool is_key_column) {
    JumpSearch search = {linker->reader, linker->scratch, block,
                         phrases_gather(linker->scratch, block)};
    link_badges(linker->reader, block, block);
    jump_keys_search(&search, is_key_column);
    jump_names_search(&search, &linker->names);
}

static void search_table(const Linker *linker, DocNode *table) {
    Arena *scratch = linker->scratch;
    bool *has_keys = NEW_ARRAY(scratch, bool, (size_t)table->number);
    for (DocNode *row = table->first; row; row = row->next) {
        bool *column = has_keys;
        for (DocNode *cell = row->first; cell; cell = cell->next, column++) {
            if (row->header)
                *column = hash_get(&linker->reader->key_nouns,
                                   str_fold_case(scratch, doc_plain_text(scratch, cell)));
            else
                search_block(linker, cell, *column);
        }
    }
}

static void search_within(const Linker *linker, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if (node->kind == DOC_PARAGRAPH)
            search_block(linker, node, false);
        else if (node->kind == DOC_TABLE)
            search_table(linker, node);
        else if (doc_is_container(node) && node->kind != DOC_INDEX)
            search_within(linker, node);
    }
}

void jumps_find(Reader *reader) {
    Doc *doc = reader->doc;
    Linker linker = {reader, .names = jump_names_gather(reader)};
    if (!doc->entries.count && !linker.names.known.count)
        return;
    linker.scratch = arena_new();
    search_within(&linker, doc->root);
    for (size_t i = 0; i < doc->footnotes.count; i++)
        search_within(&linker, (DocNode *)doc->footnotes.items[i]);
    arena_free(linker.scratch);
}
