/* breaks.h - where a line may end, by Unicode's rules (libunistring) and a few of our own. */
#ifndef TEXT_BREAKS_H
#define TEXT_BREAKS_H

#include <stddef.h>

typedef enum {
    BREAK_NEVER,
    BREAK_ALLOWED
} BreakKind;

/* Sets after[i] to the BreakKind that follows byte i. `text` ends with a NUL at `length`. Dice,
 * ranges and odds (2d6+1, 11–20, 2-in-6) stay whole, as do scores and amounts (STR 12, 8 hp). */
void breaks_find(const char *text, size_t length, char *after);

#endif
