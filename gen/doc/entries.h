/* entries.h - the rooms, hexes and other keyed entries that a key on a map or in the text means. */
#ifndef DOC_ENTRIES_H
#define DOC_ENTRIES_H

#include "doc/doc.h"

/* The heading, or the badge or bold words opening a paragraph, that has this key, as seen from a
 * node. NULL if none has, or if two are as near. */
const DocNode *entries_find(const Doc *doc, const char *key, const DocNode *from);
/* The name of the anchor that each of its maps is drawn with. */
const char *entries_map_anchor(Arena *arena, const DocNode *entry);
/* NULL if the node is no entry. */
const char *entries_key(Arena *arena, const DocNode *node);
/* Without its key; it may be empty. */
const char *entries_name(Arena *arena, const DocNode *entry);
/* Four digits, as in 0304. */
bool entries_is_hex_key(const char *key);

#endif
