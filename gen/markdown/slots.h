/* slots.h - numbered masks, which stand for tags and results while YAML or Markdown is parsed.
 *
 * To either parser a mask is a plain word, so what it stands for cannot change the structure.
 */
#ifndef MARKDOWN_SLOTS_H
#define MARKDOWN_SLOTS_H

#include "base/value.h"

void slot_write_mask(Buf *masked, size_t number);
/* Steps past the next mask in *text that has a number below `count`; false if there is none. */
bool slot_find_mask(const char **text, size_t count, size_t *number);

typedef struct {
    const char *text;
    Value *data; /* used instead, if the slot is a whole value; may be NULL */
    const Spot *spot;
} Slot;

typedef VEC(Slot) Slots;

/* Appends the slot's mask to `masked`. */
void slots_add(Buf *masked, Slots *slots, Slot slot);
/* Changes `value` and what it holds. */
Value *slots_fill(Arena *arena, const Slots *slots, Value *value);
const char *slots_fill_text(Arena *arena, const Slots *slots, const char *text);

#endif
