/* jumps.h - one block's text, as it is searched for keys and names to link. Private to doc/read/.
 */
#ifndef DOC_READ_JUMPS_H
#define DOC_READ_JUMPS_H

#include "doc/read/phrases.h"
#include "doc/read/reader.h"

typedef struct {
    Reader *reader;
    Arena *scratch;
    const DocNode *block;
    BlockText words;
} JumpSearch;

/* Links these bytes of its words, unless they are in a link or the reader is there already. */
void jumps_add(JumpSearch *search, const char *from, const char *to, const DocNode *target);

/* jump_keys.c. `is_key_column` if the block is a cell under "Room" or the like. */
void jump_keys_search(JumpSearch *search, bool is_key_column);

/* jump_names.c. Each meaning is the DocNodes that have that name. */
Phrases jump_names_gather(Reader *reader);
void jump_names_search(JumpSearch *search, const Phrases *names);

#endif
