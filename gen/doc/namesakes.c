#include "doc/namesakes.h"

#define NEIGHBOURS 2 /* on each side of the link: none further off can share more with it */
#define SAME_RUN 100 /* more than any depth of section */

typedef VEC(size_t) Indexes;

/* Sites differ over punctuation. */
static const char *letters_of(Arena *arena, const char *text) {
    return str_replace(arena, str_slug(arena, text), "-", "");
}

static void file_under(Namesakes *namesakes, Hash *hash, const char *name, size_t index) {
    Arena *arena = namesakes->arena;
    const char *key = letters_of(arena, name);
    Indexes *list = hash_get(hash, key);
    if (!list)
        hash_put(arena, hash, key, list = NEW(arena, Indexes));
    if (*key && (!list->count || VEC_LAST(list) != index))
        VEC_PUSH(arena, list, index);
}

static void file_all(Namesakes *namesakes) {
    Arena *arena = namesakes->arena;
    const DocNodes *headings = namesakes->headings;
    namesakes->over = NEW_ARRAY(arena, size_t, headings->count + 1);
    for (size_t i = 0; i < headings->count; i++) {
        const DocNode *heading = headings->items[i];
        size_t over = i;
        while (over && headings->items[over - 1]->number >= heading->number)
            over = namesakes->over[over - 1];
        namesakes->over[i] = over;
        HeadingKey key = doc_heading_key(arena, heading);
        const char *name = doc_heading_name(arena, heading);
        file_under(namesakes, &namesakes->by_name[0], name, i);
        if (!key.text)
            continue;
        /* "3. The Well" is also "The Well", and a badge's heading "3 The Well". */
        file_under(namesakes, &namesakes->by_name[0],
                   key.rest ? key.rest : str_format(arena, "%s %s", key.text, name), i);
        file_under(namesakes, &namesakes->by_name[key.is_sure ? 1 : 2], key.text, i);
    }
}

static const DocNode *run_of(const DocNode *node) {
    while (node && !(node->kind == DOC_GROUP && node->group == GROUP_SPREADS))
        node = node->parent;
    return node;
}

/* The level of the innermost section that holds both; more if one run of spreads does. */
static int nearness(const Namesakes *namesakes, size_t index, const DocNode *link, size_t passed) {
    const DocNode *const *headings = namesakes->headings->items;
    size_t one = index + 1, other = passed;
    while (one != other) {
        size_t *later = one > other ? &one : &other;
        *later = namesakes->over[*later - 1];
    }
    return (one ? headings[one - 1]->number : 0) +
           (run_of(link) && run_of(link) == run_of(headings[index]) ? SAME_RUN : 0);
}

static size_t count_before(const Indexes *list, size_t passed) {
    size_t low = 0, high = list->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (list->items[middle] < passed)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Namesake namesakes_find(Namesakes *namesakes, const char *name, const DocNode *link,
                        size_t passed) {
    if (!namesakes->over)
        file_all(namesakes);
    const char *key = letters_of(namesakes->arena, name);
    const Indexes *list = NULL;
    for (size_t i = 0; i < COUNT_OF(namesakes->by_name) && !list; i++)
        list = hash_get(&namesakes->by_name[i], key);
    Namesake found = {0};
    if (!list)
        return found;
    size_t before = count_before(list, passed);
    int best = -1;
    for (size_t i = before - MIN(before, NEIGHBOURS); i < MIN(before + NEIGHBOURS, list->count);
         i++) {
        int near = nearness(namesakes, list->items[i], link, passed);
        if (near > best)
            found = (Namesake){namesakes->headings->items[list->items[i]], false};
        found.is_in_doubt |= near == best;
        best = MAX(best, near);
    }
    return found;
}
