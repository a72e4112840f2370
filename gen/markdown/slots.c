#include "markdown/slots.h"

#include "base/bounds.h"

#include <stdlib.h>

/* Noncharacters, which no source may hold. */
#define SLOT_OPEN "\xEF\xB7\x92"
#define SLOT_CLOSE "\xEF\xB7\x93"

void slot_write_mask(Buf *masked, size_t number) {
    buf_add(masked, SLOT_OPEN);
    buf_add_fixed(masked, (int64_t)number, 0);
    buf_add(masked, SLOT_CLOSE);
}

/* Steps over the mask at *text, if there is one. */
static bool take_mask(const char **text, size_t count, size_t *number) {
    if (!str_starts(*text, SLOT_OPEN))
        return false;
    char *end;
    uint64_t written = strtoull(*text + strlen(SLOT_OPEN), &end, 10);
    if (written >= count || !str_starts(end, SLOT_CLOSE))
        return false;
    *number = (size_t)written;
    *text = end + strlen(SLOT_CLOSE);
    return true;
}

bool slot_find_mask(const char **text, size_t count, size_t *number) {
    for (; (*text = strstr(*text, SLOT_OPEN)); ++*text)
        if (take_mask(text, count, number))
            return true;
    return false;
}

void slots_add(Buf *masked, Slots *slots, Slot slot) {
    slot_write_mask(masked, slots->count);
    VEC_PUSH(masked->arena, slots, slot);
}

static const Slot *take_slot(const Slots *slots, const char **text) {
    size_t number;
    return take_mask(text, slots->count, &number) ? &slots->items[number] : NULL;
}

const char *slots_fill_text(Arena *arena, const Slots *slots, const char *text) {
    if (!strstr(text, SLOT_OPEN))
        return text;
    Buf filled = {.arena = arena};
    while (*text && filled.length < MAX_ROLLED_BYTES) {
        const Slot *slot = take_slot(slots, &text);
        if (slot)
            buf_add(&filled, slot->text);
        else
            buf_add_codepoint(&filled, str_next(&text));
    }
    return buf_text(&filled);
}

Value *slots_fill(Arena *arena, const Slots *slots, Value *value) {
    const char *rest = value->text;
    const Slot *slot = rest ? take_slot(slots, &rest) : NULL;
    if (slot && slot->data && !*rest) {
        slot->data->loc = value->loc;
        return slot->data;
    }
    size_t first;
    if (value->text && slot_find_mask(&(const char *){value->text}, slots->count, &first))
        value->spot = slots->items[first].spot;
    if (value->text)
        value->text = slots_fill_text(arena, slots, value->text);
    for (size_t i = 0; i < value_count(value); i++) {
        ValueEntry *entry = &value->entries.items[i];
        entry->key = entry->key ? slots_fill_text(arena, slots, entry->key) : NULL;
        entry->value = slots_fill(arena, slots, entry->value);
    }
    return value;
}
