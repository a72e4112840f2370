/* Where the text mentions a marked name. A name need be marked only once, since no author can mark
 * it in every row that a roll may bring. */
#include "doc/read/reader.h"

#include "doc/read/phrases.h"

typedef struct {
    Reader *reader;
    Phrases names; /* each means its name in the index */
} Finder;

static void remember(Finder *finder, const DocNode *link, const char *words, const char *name) {
    size_t before = finder->names.known.count;
    phrases_add(finder->reader->arena, &finder->names, (Phrase){words, name});
    if (before == MAX_INDEXED_NAMES && finder->names.known.count > before)
        diag_error(finder->reader->diag, link->loc,
                   "the index is over the limit of %d marked names", MAX_INDEXED_NAMES);
}

static void become_mention(Reader *reader, DocNode *node, const char *name) {
    node->kind = DOC_MENTION;
    node->text = name;
    node->anchor = str_format(reader->arena, "mention.%u", node->id);
    VEC_PUSH(reader->arena, &reader->doc->mentions, node);
}

/* Each link that stands for a mark becomes a mention, followed by the words that it held. */
static void take_marks(Finder *finder, DocNode *parent, DocNode *into) {
    Reader *reader = finder->reader;
    for (DocNode *node = reader_take_children(parent), *next; node; node = next) {
        next = node->next;
        bool is_mark = node->kind == DOC_LINK && str_starts(node->text, MENTION_URL);
        if (!is_mark) {
            reader_append(into, node);
            take_marks(finder, node, node);
            continue;
        }
        const char *words = doc_plain_text(reader->arena, node),
                   *given = str_trim(reader->arena, node->text + strlen(MENTION_URL));
        const char *name =
            *given ? quotes_curl_text(reader->arena, reader->doc->words, given) : words;
        if (*name && reader->index) {
            remember(finder, node, words, name);
            reader_append(into, node);
            become_mention(reader, node, name);
            node->is_marked = true;
        }
        take_marks(finder, node, into);
    }
}

static DocNode *insert_after(Reader *reader, DocNode *node) {
    DocNode *added = reader_node(reader, NULL, node->kind);
    unsigned id = added->id;
    *added = *node;
    added->id = id;
    node->next = added;
    if (node->parent->last == node)
        node->parent->last = added;
    return added;
}

/* Leaves `part` as the text from `at` on. */
static void mention_at(Reader *reader, TextPart *part, size_t at, const char *name) {
    DocNode *mention = part->node;
    const char *rest = mention->text + (at - part->start);
    if (at > part->start) {
        mention = insert_after(reader, part->node);
        part->node->text = str_copy_n(reader->arena, part->node->text, at - part->start);
    }
    *part = (TextPart){insert_after(reader, mention), at, part->end};
    part->node->text = rest;
    become_mention(reader, mention, name);
}

static void search_block(const Finder *finder, Arena *scratch, DocNode *block) {
    BlockText words = phrases_gather(scratch, block);
    const char *at = words.text;
    size_t part = 0;
    for (const Phrase *found; (found = phrases_find_next(scratch, &finder->names, &at));
         at = phrases_end(at, found)) {
        size_t start = (size_t)(at - words.text);
        while (part + 1 < words.parts.count && words.parts.items[part + 1].start <= start)
            part++;
        mention_at(finder->reader, &words.parts.items[part], start, found->meaning);
    }
}

/* The picture holds the mentions. `text` may be NULL. */
static void search_words_of(const Finder *finder, Arena *scratch, DocNode *picture,
                            const char *text) {
    const char *at = text ? quotes_curl_text(scratch, finder->reader->doc->words, text) : "";
    for (const Phrase *found; (found = phrases_find_next(scratch, &finder->names, &at));
         at = phrases_end(at, found)) {
        DocNode *mention = reader_node(finder->reader, picture, DOC_MENTION);
        mention->loc = picture->loc;
        mention->line_start = picture->line_start;
        become_mention(finder->reader, mention, found->meaning);
    }
}

static void search_picture(const Finder *finder, Arena *scratch, DocNode *picture) {
    const Value *data = picture->data, *labels = value_get(data, "labels");
    if (!fitting_is_filler(picture->fitting))
        search_words_of(finder, scratch, picture, picture->caption);
    for (size_t i = 0; i < value_count(labels) && value_flag(data, "names", true); i++)
        search_words_of(finder, scratch, picture,
                        value_text(value_at(labels, i), "name", value_at(labels, i)->text));
}

/* A heading is an entry of the index already. */
static void search(const Finder *finder, Arena *scratch, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if (node->kind == DOC_IMAGE || node->kind == DOC_FIGURE)
            search_picture(finder, scratch, node);
        else if (!doc_holds_inlines(node))
            search(finder, scratch, node);
        else if (node->kind != DOC_HEADING)
            search_block(finder, scratch, node);
    }
}

void mentions_find(Reader *reader) {
    Finder finder = {.reader = reader};
    Doc *doc = reader->doc;
    take_marks(&finder, doc->root, doc->root);
    for (size_t i = 0; i < doc->footnotes.count; i++)
        take_marks(&finder, (DocNode *)doc->footnotes.items[i], (DocNode *)doc->footnotes.items[i]);
    if (!finder.names.known.count || finder.names.known.count > MAX_INDEXED_NAMES)
        return;
    Arena *scratch = arena_new();
    search(&finder, scratch, doc->root);
    for (size_t i = 0; i < doc->footnotes.count; i++)
        search(&finder, scratch, (DocNode *)doc->footnotes.items[i]);
    arena_free(scratch);
}
