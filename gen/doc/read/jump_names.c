/* The names that link: those of entries, of creatures with a stat box, and those marked for the
 * index. */
#include "doc/read/jumps.h"

#include "doc/entries.h"
#include "doc/namesakes.h"

#include <ctype.h>

#define SHORTEST_NAME 3 /* bytes */

static const char *const COUNTS[] = {"a",    "an",     "the",    "one",   "two",   "three",
                                     "four", "five",   "six",    "seven", "eight", "nine",
                                     "ten",  "eleven", "twelve", NULL};

typedef struct {
    Reader *reader;
    Phrases phrases;
    Hash places; /* DocNodes by name */
} Names;

static void add_name(Names *names, const char *name, const DocNode *place) {
    Arena *arena = names->reader->arena;
    if (strlen(name) < SHORTEST_NAME)
        return;
    namesakes_file(arena, &names->places, name, place);
    phrases_add(arena, &names->phrases, (Phrase){name, hash_get(&names->places, name)});
}

/* "The Well" is also "the Well", but "The well" is not any well. */
static void add_proper_name(Names *names, const char *name, const DocNode *place) {
    bool has_article = str_starts(name, "The ") && !islower((unsigned char)name[4]);
    add_name(names,
             has_article ? phrases_uncapitalised(names->reader->arena, name, strlen(name)) : name,
             place);
}

/* Each that English might have: one that is no word is never met. */
static void add_plurals(Names *names, const char *name, const DocNode *place) {
    static const char *const endings[][2] = {{"", "s"},    {"", "es"},     {"y", "ies"},
                                             {"f", "ves"}, {"man", "men"}, {"ouse", "ice"}};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (str_ends(name, endings[i][0]))
            add_name(names,
                     str_format(names->reader->arena, "%.*s%s",
                                (int)(strlen(name) - strlen(endings[i][0])), name, endings[i][1]),
                     place);
}

/* A box titled "Two gallows owls (asleep)" is found by "a gallows owl" too. */
static void add_creature(Names *names, const char *title, const DocNode *place) {
    Arena *arena = names->reader->arena;
    const char *name = str_trim(arena, str_copy_n(arena, title, strcspn(title, "(,:")));
    size_t first = strcspn(name, " ");
    bool is_counted =
        name[first] && (strspn(name, ASCII_DIGITS) == first ||
                        str_in_list(str_fold_case(arena, str_copy_n(arena, name, first)), COUNTS));
    name += is_counted ? first + 1 : 0;
    if (!*name)
        return;
    const char *forms[] = {phrases_uncapitalised(arena, name, strlen(name)),
                           str_fold_case(arena, name)};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        add_name(names, forms[i], place);
        if (!str_ends(name, "s"))
            add_plurals(names, forms[i], place);
        else if (is_counted && strchr(name, ' '))
            add_name(names, str_copy_n(arena, forms[i], strlen(forms[i]) - 1), place);
    }
}

static void add_stat_box(Names *names, const DocNode *box) {
    Arena *arena = names->reader->arena;
    DocNode *title = box->first;
    if (title && title->kind == DOC_TITLE) {
        if (!title->anchor)
            title->anchor = str_format(arena, "creature.%u", title->id);
        add_creature(names, doc_heading_name(arena, title), title);
    } else if (box->section && box->section->next == box && !box->section->is_entry) {
        add_creature(names, doc_heading_name(arena, box->section), box->section);
    }
}

static void add_within(Names *names, const DocNode *parent) {
    DOC_EACH_CHILD (node, parent) {
        const char *name = node->is_entry ? entries_name(names->reader->arena, node) : "";
        if (strchr(name, ' ')) /* "Well" may open any sentence */
            add_proper_name(names, name, node);
        if (node->kind == DOC_CALLOUT && node->box->kind == CALLOUT_STAT)
            add_stat_box(names, node);
        add_within(names, node);
    }
}

static bool is_taken(const Names *names, const char *name) {
    return hash_get(&names->places, name) ||
           hash_get(&names->places,
                    phrases_uncapitalised(names->reader->arena, name, strlen(name)));
}

/* A marked name leads to its own heading, or else to where it is marked. */
static void add_marked(Names *names) {
    const Doc *doc = names->reader->doc;
    Arena *arena = names->reader->arena;
    Hash headings = {0};
    for (size_t i = 0; i < doc->headings.count && doc->mentions.count; i++)
        hash_put(arena, &headings, doc_heading_name(arena, doc->headings.items[i]),
                 doc->headings.items[i]);
    for (size_t i = 0; i < doc->mentions.count; i++) {
        const DocNode *mention = doc->mentions.items[i],
                      *heading = hash_get(&headings, mention->text);
        if (mention->is_marked && !is_taken(names, mention->text))
            add_proper_name(names, mention->text, heading ? heading : mention);
    }
}

Phrases jump_names_gather(Reader *reader) {
    Names names = {.reader = reader};
    add_within(&names, reader->doc->root);
    add_marked(&names);
    return names.phrases;
}

/* Once in a block is enough. Of two stat boxes that are as near either will do, but not of two
 * entries. */
void jump_names_search(JumpSearch *search, const Phrases *names) {
    Hash linked = {0};
    const char *at = search->words.text;
    for (const Phrase *found; (found = phrases_find_next(search->scratch, names, &at));) {
        const char *end = phrases_end(at, found);
        Namesake nearest = namesakes_nearest(found->meaning, search->block);
        if (!(nearest.is_in_doubt && nearest.node->is_entry) &&
            !hash_get_n(&linked, (const void *)&nearest.node, sizeof nearest.node)) {
            hash_put_n(search->scratch, &linked, (const void *)&nearest.node, sizeof nearest.node,
                       found);
            jumps_add(search, at, end, nearest.node);
        }
        at = end;
    }
}
