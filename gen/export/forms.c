/* The full and short forms as one text, in which the blocks that they share stand once.
 *
 * The forms are lined up at blocks that each has just once, which takes linear time and is not
 * misled by a common one such as a rule.
 */
#include "export/writer.h"

typedef struct {
    size_t in_full, in_brief; /* how many times */
    size_t brief_place;
} Tally;

typedef struct {
    const Strings *blocks;
    size_t next;
} Cursor;

static void add_block(Buf *out, const char *block) {
    buf_format(out, "\n%s\n", block);
}

static void add_until(Buf *out, const char *tag, Cursor *form, size_t end) {
    if (form->next < end)
        add_block(out, tag);
    while (form->next < end)
        add_block(out, form->blocks->items[form->next++]);
}

static void add_shared(Buf *out, Cursor *full, Cursor *brief) {
    for (; full->next < full->blocks->count && brief->next < brief->blocks->count &&
           str_eq(full->blocks->items[full->next], brief->blocks->items[brief->next]);
         full->next++, brief->next++)
        add_block(out, full->blocks->items[full->next]);
}

/* Writes what differs before these places, where the forms meet, and all that they then share. */
static void add_to_meeting(Buf *out, Cursor *full, size_t full_end, Cursor *brief,
                           size_t brief_end) {
    while (full_end > full->next && brief_end > brief->next &&
           str_eq(full->blocks->items[full_end - 1], brief->blocks->items[brief_end - 1]))
        full_end--, brief_end--;
    bool has_full = full_end > full->next, has_brief = brief_end > brief->next;
    add_until(out, "{{full}}", full, full_end);
    add_until(out, has_full ? "{{else}}" : "{{short}}", brief, brief_end);
    if (has_full || has_brief)
        add_block(out, "{{end}}");
    add_shared(out, full, brief);
}

const char *forms_merge(Arena *arena, const Strings *full, const Strings *brief) {
    Hash tallies = {0};
    for (size_t i = 0; i < full->count; i++)
        HASH_ENTRY(arena, &tallies, full->items[i], Tally)->in_full++;
    for (size_t i = 0; i < brief->count; i++) {
        Tally *tally = HASH_ENTRY(arena, &tallies, brief->items[i], Tally);
        tally->in_brief++;
        tally->brief_place = i;
    }
    Buf out = {.arena = arena};
    Cursor in_full = {full, 0}, in_brief = {brief, 0};
    add_shared(&out, &in_full, &in_brief);
    for (size_t i = 0; i < full->count; i++) {
        const Tally *tally = hash_get(&tallies, full->items[i]);
        if (i >= in_full.next && tally->in_full == 1 && tally->in_brief == 1 &&
            tally->brief_place >= in_brief.next)
            add_to_meeting(&out, &in_full, i, &in_brief, tally->brief_place);
    }
    add_to_meeting(&out, &in_full, full->count, &in_brief, brief->count);
    return buf_text(&out);
}
