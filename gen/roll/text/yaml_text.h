/* yaml_text.h - results in YAML.
 *
 * Each result is masked by a numbered slot while the YAML is parsed, and then put into the parsed
 * value, so no result can change the structure.
 */
#ifndef ROLL_TEXT_YAML_TEXT_H
#define ROLL_TEXT_YAML_TEXT_H

#include "base/manuscript.h"
#include "markdown/slots.h"

/* Masks the results in rolled text that is filtered already. Other cues stay.
 * Values get the spots of rolls whose index is below `traced_rolls`. */
const char *slots_mask(Arena *arena, const char *rolled, size_t traced_rolls, Slots *slots);

/* Block YAML, a scalar to a line, with `margin` before each line and no "{{" in it. NULL and an
 * empty map have no lines. */
const char *yaml_write(Arena *arena, const Value *value, const char *margin);

#endif
