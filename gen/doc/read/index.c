/* The index: every heading and marked name once, in order, each with links to all its places. */
#include "doc/read/reader.h"

#include "doc/read/collation.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    Filing filing;
    DocNodes places;
} Entry;

typedef struct {
    Reader *reader;
    VEC(Entry *) entries;
    Hash by_key;
} Index;

static void add_place(Index *index, const char *name, const DocNode *place) {
    Arena *arena = index->reader->arena;
    Filing filing = collation_file(arena, index->reader->doc->language, name);
    /* "The Well" and "well" are one entry, but not two words that differ by an accent. */
    const char *folded = str_fold_case(arena, name);
    const char *key = str_is_ascii(name) && *filing.key ? filing.key : folded;
    Entry *entry = hash_get(&index->by_key, key);
    if (!entry) {
        entry = arena_copy(arena, &(Entry){name, .filing = filing}, sizeof *entry);
        hash_put(arena, &index->by_key, key, entry);
        VEC_PUSH(arena, &index->entries, entry);
    }
    VEC_PUSH(arena, &entry->places, place);
}

/* "3. The Well" is looked up by its name. */
static const char *name_of(Arena *arena, const DocNode *heading) {
    HeadingKey key = doc_heading_key(arena, heading);
    return key.is_sure && key.rest && *key.rest ? key.rest : doc_heading_name(arena, heading);
}

static int compare_entries(const void *a, const void *b) {
    const Entry *first = *(Entry *const *)a, *second = *(Entry *const *)b;
    int order = strcmp(first->filing.key, second->filing.key);
    return order ? order : strcmp(first->name, second->name);
}

static int compare_places(const void *a, const void *b) {
    const DocNode *first = *(const DocNode *const *)a, *second = *(const DocNode *const *)b;
    if (first->line_start != second->line_start)
        return first->line_start < second->line_start ? -1 : 1;
    return first->id < second->id ? -1 : first->id > second->id;
}

static DocNode *add_node(Reader *reader, DocNode *parent, DocKind kind) {
    DocNode *node = reader_node(reader, parent, kind);
    node->loc = reader->index->loc;
    return node;
}

static void write_entry(Reader *reader, Entry *entry, bool opens_letter) {
    DocNode *paragraph = add_node(reader, reader->index, DOC_PARAGRAPH);
    paragraph->text = opens_letter ? entry->filing.letter : NULL;
    add_node(reader, paragraph, DOC_TEXT)->text = entry->name;
    DocNode *places = add_node(reader, paragraph, DOC_PLACES);
    qsort((void *)entry->places.items, entry->places.count, sizeof *entry->places.items,
          compare_places);
    for (size_t i = 0; i < entry->places.count; i++)
        add_node(reader, places, DOC_LINK)->target = entry->places.items[i];
}

/* Perhaps through a {{columns}} or a {{wide}}. */
static bool introduces(const DocNode *heading, const DocNode *index) {
    const DocNode *next = heading->next;
    while (next && next != index && next->kind == DOC_GROUP)
        next = next->first;
    return next == index;
}

static bool is_in_credits(const Doc *doc, const DocNode *node) {
    while (node->parent)
        node = node->parent;
    return node == doc->credits;
}

void index_write(Reader *reader) {
    const Doc *doc = reader->doc;
    Index index = {.reader = reader};
    if (!reader->index)
        return;
    for (size_t i = 0; i < doc->headings.count; i++) {
        const DocNode *heading = doc->headings.items[i];
        const char *name = name_of(reader->arena, heading);
        if (*name && !introduces(heading, reader->index))
            add_place(&index, name, heading);
    }
    for (size_t i = 0; i < doc->mentions.count; i++)
        if (!is_in_credits(doc, doc->mentions.items[i]))
            add_place(&index, doc->mentions.items[i]->text, doc->mentions.items[i]);
    if (index.entries.count)
        qsort((void *)index.entries.items, index.entries.count, sizeof *index.entries.items,
              compare_entries);
    for (size_t i = 0; i < index.entries.count; i++)
        write_entry(reader, index.entries.items[i],
                    !i || !str_eq(index.entries.items[i]->filing.letter,
                                  index.entries.items[i - 1]->filing.letter));
}
