#include "doc/namesakes.h"

#define NEIGHBOURS 2 /* on each side of the link: none further off can share more with it */
#define SAME_RUN 100 /* more than any depth of section */

static size_t count_before(const DocNodes *nodes, const DocNode *from) {
    size_t low = 0, high = nodes->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (nodes->items[middle]->order <= from->order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void namesakes_file(Arena *arena, Hash *by_name, const char *name, const DocNode *node) {
    DocNodes *nodes = HASH_ENTRY(arena, by_name, name, DocNodes);
    size_t at = count_before(nodes, node);
    if (at && nodes->items[at - 1] == node)
        return;
    VEC_PUSH(arena, nodes, node);
    for (size_t i = nodes->count - 1; i > at; i--)
        nodes->items[i] = nodes->items[i - 1];
    nodes->items[at] = node;
}

static const DocNode *run_of(const DocNode *node) {
    while (node && !(node->kind == DOC_GROUP && node->group == GROUP_SPREADS))
        node = node->parent;
    return node;
}

/* The level of the innermost section that holds both; more if one run of spreads does. */
static int nearness(const DocNode *node, const DocNode *from) {
    const DocNode *one = node->kind == DOC_HEADING ? node : node->section,
                  *other = from->kind == DOC_HEADING ? from : from->section;
    while (one && other && one != other) {
        const DocNode **later = one->order > other->order ? &one : &other;
        *later = (*later)->section;
    }
    return (one && other ? one->number : 0) +
           (run_of(from) && run_of(from) == run_of(node) ? SAME_RUN : 0);
}

Namesake namesakes_nearest(const DocNodes *nodes, const DocNode *from) {
    Namesake found = {0};
    if (!nodes)
        return found;
    size_t before = count_before(nodes, from);
    int best = -1;
    for (size_t i = before - MIN(before, NEIGHBOURS); i < MIN(before + NEIGHBOURS, nodes->count);
         i++) {
        int near = 2 * nearness(nodes->items[i], from) + (nodes->items[i]->kind == DOC_HEADING);
        if (near > best)
            found = (Namesake){nodes->items[i], false};
        found.is_in_doubt |= near == best;
        best = MAX(best, near);
    }
    return found;
}

/* Sites differ over punctuation. */
static const char *letters_of(Arena *arena, const char *text) {
    return str_replace(arena, str_slug(arena, text), "-", "");
}

static void file_under(Namesakes *namesakes, size_t tier, const char *name,
                       const DocNode *heading) {
    const char *key = letters_of(namesakes->arena, name);
    if (*key)
        namesakes_file(namesakes->arena, &namesakes->by_name[tier], key, heading);
}

static void file_all(Namesakes *namesakes) {
    Arena *arena = namesakes->arena;
    for (size_t i = 0; i < namesakes->headings->count; i++) {
        const DocNode *heading = namesakes->headings->items[i];
        HeadingKey key = doc_heading_key(arena, heading);
        const char *name = doc_heading_name(arena, heading);
        file_under(namesakes, 0, name, heading);
        if (!key.text)
            continue;
        /* "3. The Well" is also "The Well", and a badge's heading "3 The Well". */
        file_under(namesakes, 0, key.rest ? key.rest : str_format(arena, "%s %s", key.text, name),
                   heading);
        file_under(namesakes, key.is_sure ? 1 : 2, key.text, heading);
    }
    namesakes->headings = NULL;
}

Namesake namesakes_find(Namesakes *namesakes, const char *name, const DocNode *link) {
    if (namesakes->headings)
        file_all(namesakes);
    const char *key = letters_of(namesakes->arena, name);
    const DocNodes *nodes = NULL;
    for (size_t i = 0; i < COUNT_OF(namesakes->by_name) && !nodes; i++)
        nodes = hash_get(&namesakes->by_name[i], key);
    return namesakes_nearest(nodes, link);
}
