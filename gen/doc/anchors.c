#include "doc/anchors.h"

const char *anchors_slug(Arena *arena, const char *words) {
    const char *slug = str_slug(arena, words);
    return *slug ? slug : "section";
}

const char *anchors_claim(Arena *arena, Anchors *anchors, const char *slug,
                          const DocNode *heading) {
    int *repeats = HASH_ENTRY(arena, &anchors->repeats, slug, int);
    const char *anchor = slug;
    while (hash_get(&anchors->headings, anchor))
        anchor = str_format(arena, "%s-%d", slug, ++*repeats);
    hash_put(arena, &anchors->headings, anchor, heading);
    return anchor;
}
