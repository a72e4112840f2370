/* str.h - NUL-terminated UTF-8 strings, and a buffer to build them in. */
#ifndef BASE_STR_H
#define BASE_STR_H

#include "base/vec.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

#define ASCII_LOWER "abcdefghijklmnopqrstuvwxyz"
#define ASCII_UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define ASCII_DIGITS "0123456789"

typedef struct {
    const void *data;
    size_t size;
} Bytes;

/* Start with `Buf buf = {.arena = arena}`. `text` is NULL until something is added. */
typedef struct {
    Arena *arena;
    char *text;
    size_t length, capacity;
} Buf;

/* Room for `extra` more bytes at once, where growing by steps would leave large copies behind. */
void buf_reserve(Buf *buf, size_t extra);
void buf_add(Buf *buf, const char *text);
void buf_add_n(Buf *buf, const void *bytes, size_t length);
void buf_add_codepoint(Buf *buf, int32_t codepoint);
/* `value` over ten to the `decimals`, without needless zeros: 50 and 3 give ".05". For pages and
 * loops, where printf would take most of the time. */
void buf_add_fixed(Buf *buf, int64_t value, int decimals);
PRINTF_LIKE(2) void buf_format(Buf *buf, const char *format, ...);
void buf_vformat(Buf *buf, const char *format, va_list arguments);
void buf_truncate(Buf *buf, size_t length);
/* Never NULL. */
const char *buf_text(const Buf *buf);

static inline void buf_add_char(Buf *buf, char c) {
    if (!buf->text || buf->length + 1 >= buf->capacity)
        buf_reserve(buf, 1);
    char *end = buf->text + buf->length++;
    end[0] = c;
    end[1] = '\0';
}

char *str_copy(Arena *arena, const char *text);
char *str_copy_n(Arena *arena, const char *text, size_t length);
PRINTF_LIKE(2) char *str_format(Arena *arena, const char *format, ...);
/* Without ASCII white space at either end. */
char *str_trim(Arena *arena, const char *text);
char *str_trim_n(Arena *arena, const char *text, size_t length);
Strings str_split(Arena *arena, const char *text, char separator);
const char *str_join(Arena *arena, const Strings *parts, const char *separator);
/* By their bytes. */
void str_sort(const char **texts, size_t count);
/* With `to` for each `from`, which is not empty. */
const char *str_replace(Arena *arena, const char *text, const char *from, const char *to);

/* NULL equals only NULL. */
bool str_eq(const char *a, const char *b);
bool str_starts(const char *text, const char *prefix);
bool str_ends(const char *text, const char *suffix);
/* Steps *text over `prefix`, if it starts with that. */
bool str_take(const char **text, const char *prefix);
/* From the `open` that `text` starts with to the `close` that matches, both counted; 0 if it starts
 * otherwise, or is not closed within `limit` bytes. */
size_t str_bracketed_length(const char *text, char open, char close, size_t limit);
/* `list` ends with NULL. */
bool str_in_list(const char *text, const char *const *list);
/* `words` has white space between, and the case of ASCII letters does not matter. */
bool str_is_among(const char *word, const char *words);
/* How often `part`, which is not empty, occurs without overlap. */
size_t str_count(const char *text, const char *part);
/* The whole text as a decimal integer. */
bool str_to_integer(const char *text, int64_t *number);

bool str_is_ascii(const char *text);
/* In characters. */
size_t str_length(const char *text);
/* Decodes the character at *text and steps over it; at the end, returns 0 and stays. */
int32_t str_next(const char **text);
/* Of any alphabet. */
bool str_is_letter(int32_t c);
/* In Unicode normal form C; NULL if `text` is not UTF-8. */
char *str_normalise(Arena *arena, const char *text);
/* For comparing without regard to case. */
char *str_fold_case(Arena *arena, const char *text);
/* How names are compared: case folded, each run of spaces and hyphens one hyphen, none at the ends.
 */
char *str_name_key(Arena *arena, const char *name);
/* Case-folded letters and digits, with one hyphen for each run of anything else. */
char *str_slug(Arena *arena, const char *text);
/* "; did you mean 'X'?" for the nearest of `names`, or "" if none is near. */
const char *str_suggest(Arena *arena, const char *wrong, const char *const *names, size_t count);

/* Trimmed, with each control character a space. */
char *str_one_line(Arena *arena, const char *text);
/* At most so many characters, and then "…" if there are more. */
const char *str_excerpt(Arena *arena, const char *text, int characters);
/* Quoted if a shell would not take it as one plain word. */
const char *str_shell_word(Arena *arena, const char *text);
/* With %20 and its like decoded; unchanged if they do not decode to text. */
char *str_from_url(Arena *arena, const char *url);
char *str_to_base64(Arena *arena, Bytes bytes);
/* Passes over whatever is not Base64. */
Bytes str_from_base64(Arena *arena, const char *text);

#endif
