/* Finds the keyed entries: headings such as "Room 3", and paragraphs that open with a key. */
#include "doc/entries.h"
#include "doc/namesakes.h"
#include "doc/read/reader.h"

/* Understood in every language, beside its own. */
#define ENGLISH_NOUNS                                                                              \
    "areas, caves, caverns, cells, chambers, crypts, halls, hex, hexes, locations, rooms, sites, " \
    "tiles, vaults, zones"

static void add_words(Arena *arena, Hash *known, const char *list) {
    Strings words = str_split(arena, str_fold_case(arena, list), ',');
    for (size_t i = 0; i < words.count; i++) {
        const char *word = str_trim(arena, words.items[i]);
        if (*word)
            hash_put(arena, known, word, word);
    }
}

/* With and without their s. */
static void add_plurals(Reader *reader, const char *list) {
    Arena *arena = reader->arena;
    add_words(arena, &reader->key_nouns, list);
    add_words(arena, &reader->key_nouns,
              str_replace(arena, str_format(arena, "%s,", list), "s,", ","));
}

/* "room" in "Room 3"; NULL if the heading has no key, or a badge, or opens with its key. */
static const char *noun_before(Arena *arena, const DocNode *heading, HeadingKey key) {
    const char *name = key.rest ? doc_heading_name(arena, heading) : NULL;
    if (!name || str_starts(name, key.text))
        return NULL;
    return str_fold_case(arena, str_copy_n(arena, name, strcspn(name, " ")));
}

/* "Room 3" and "3. The Well" are entries, but not "Level 3: The Deeps", "3 Wise Men" or, where
 * there is no hex such as 0101, "2024 Campaign". */
static bool is_keyed(const Reader *reader, const DocNode *heading, HeadingKey key) {
    if (!key.rest)
        return key.text;
    const char *noun = noun_before(reader->arena, heading, key);
    if (noun)
        return hash_get(&reader->key_nouns, noun);
    return key.is_sure || !*key.rest || (reader->has_hexes && entries_is_hex_key(key.text));
}

/* Notes what a heading shows of the zine: that it has a level of that name, or hexes. */
static void learn_from(Reader *reader, const DocNode *heading, HeadingKey key) {
    Arena *arena = reader->arena;
    const char *noun = noun_before(arena, heading, key);
    if (noun && !hash_get(&reader->key_nouns, noun))
        hash_put(arena, &reader->levels, str_format(arena, "%s %s", noun, key.text), heading);
    reader->has_hexes |= key.rest && !noun && entries_is_hex_key(key.text) && *key.text == '0';
}

static void add_entry(Reader *reader, DocNode *node, const char *key) {
    node->is_entry = true;
    reader->doc->repeats_keys |= hash_get(&reader->doc->entries, key) != NULL;
    namesakes_file(reader->arena, &reader->doc->entries, key, node);
}

static void find_headings(Reader *reader, DocNode *parent) {
    if (parent->kind == DOC_GROUP && parent->group == GROUP_SPREADS && parent->text)
        add_plurals(reader, parent->text);
    for (DocNode *node = parent->first; node; node = node->next) {
        HeadingKey key =
            node->kind == DOC_HEADING ? doc_heading_key(reader->arena, node) : (HeadingKey){0};
        learn_from(reader, node, key);
        if (is_keyed(reader, node, key))
            add_entry(reader, node, key.text);
        else if (doc_is_container(node))
            find_headings(reader, node);
    }
}

/* Of a paragraph that opens with a badge, or with "**3. The Well.**"; or NULL. */
static const char *opening_key(const Reader *reader, const DocNode *opening) {
    if (opening->kind != DOC_STRONG)
        return opening->kind == DOC_BADGE ? opening->text : NULL;
    HeadingKey key = doc_heading_key(reader->arena, opening);
    return key.is_sure && key.rest && is_keyed(reader, opening, key) ? key.text : NULL;
}

/* Of the nearest entry with its key, as a list beside a map is. */
static bool is_summary(Reader *reader, const DocNode *opening, const char *key) {
    const DocNode *other = namesakes_nearest(hash_get(&reader->doc->entries, key), opening).node;
    const char *name = entries_name(reader->arena, opening);
    return other && other->kind == DOC_HEADING &&
           (!*name || str_eq(name, entries_name(reader->arena, other)));
}

static void find_paragraphs(Reader *reader, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        DocNode *opening = node->kind == DOC_PARAGRAPH ? node->first : NULL;
        const char *key = opening ? opening_key(reader, opening) : NULL;
        if (key && !is_summary(reader, opening, key)) {
            opening->anchor = str_format(reader->arena, "entry.%u", opening->id);
            add_entry(reader, opening, key);
        }
        const DocNode *entry = opening ? opening : node;
        if (entry->is_entry)
            VEC_PUSH(reader->arena, &reader->doc->all_entries, entry);
        if (doc_is_container(node))
            find_paragraphs(reader, node);
    }
}

void gather_entries(Reader *reader) {
    Arena *arena = reader->arena;
    const Language *words = reader->doc->words;
    add_plurals(reader, ENGLISH_NOUNS);
    add_words(arena, &reader->key_nouns,
              language_say(arena, words, "room, rooms, area, areas, hex, hexes|before a key"));
    add_words(arena, &reader->key_joiners, language_say(arena, words, "and, or, to|between keys"));
    find_headings(reader, reader->doc->root);
    find_paragraphs(reader, reader->doc->root);
}
