#include "doc/entries.h"

#include "doc/namesakes.h"

static bool is_under(const DocNode *node, const DocNode *heading) {
    while (node && node != heading)
        node = node->section;
    return node;
}

const DocNode *entries_find(const Doc *doc, const char *key, const DocNode *from) {
    Namesake nearest = namesakes_nearest(hash_get(&doc->entries, key), from);
    if (!nearest.node || nearest.is_in_doubt)
        return NULL;
    /* Where each level counts from 1, a room that this one lacks is not the next one's. */
    const DocNode *level =
        doc->repeats_keys ? namesakes_nearest(&doc->all_entries, from).node->section : NULL;
    return level && is_under(from, level) && !is_under(nearest.node, level) ? NULL : nearest.node;
}

const char *entries_map_anchor(Arena *arena, const DocNode *entry) {
    return str_format(arena, "map.%u", entry->id);
}

const char *entries_key(Arena *arena, const DocNode *node) {
    if (!node->is_entry)
        return NULL;
    return node->kind == DOC_BADGE ? node->text : doc_heading_key(arena, node).text;
}

const char *entries_name(Arena *arena, const DocNode *entry) {
    const DocNode *lead = entry->next;
    if (lead && lead->kind == DOC_TEXT && !*str_trim(arena, lead->text))
        lead = lead->next;
    const char *name = entry->kind != DOC_BADGE           ? doc_heading_key(arena, entry).rest
                       : lead && lead->kind == DOC_STRONG ? doc_plain_text(arena, lead)
                                                          : "";
    name = name ? name : doc_heading_name(arena, entry);
    size_t length = strlen(name);
    return str_copy_n(arena, name, length - (length && strchr(".,:", name[length - 1])));
}

bool entries_is_hex_key(const char *key) {
    return strlen(key) == 4 && strspn(key, ASCII_DIGITS) == 4;
}
