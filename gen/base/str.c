#include "base/str.h"

#include <ctype.h>
#include <errno.h>
#include <nettle/base64.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

#define WHITE_SPACE " \t\n\r\f"

static char *buf_make_room(Buf *buf, size_t extra) {
    if (!buf->text || buf->length + extra >= buf->capacity) {
        size_t needed = buf->length + extra + 1;
        buf->capacity = MAX(MAX(needed, 2 * buf->capacity), 32);
        char *larger = arena_alloc(buf->arena, buf->capacity, 1);
        buf->text = buf->text ? memcpy(larger, buf->text, buf->length) : larger;
    }
    return buf->text + buf->length;
}

void buf_reserve(Buf *buf, size_t extra) {
    buf_make_room(buf, extra);
}

void buf_add_n(Buf *buf, const void *bytes, size_t length) {
    char *end = buf_make_room(buf, length);
    if (length)
        memcpy(end, bytes, length);
    end[length] = '\0';
    buf->length += length;
}

void buf_add(Buf *buf, const char *text) {
    buf_add_n(buf, text, strlen(text));
}

void buf_add_codepoint(Buf *buf, int32_t codepoint) {
    utf8proc_uint8_t bytes[4];
    buf_add_n(buf, bytes, (size_t)utf8proc_encode_char(codepoint, bytes));
}

void buf_vformat(Buf *buf, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char line[256];
    size_t length = (size_t)vsnprintf(line, sizeof line, format, arguments);
    if (length < sizeof line) {
        buf_add_n(buf, line, length);
    } else {
        vsnprintf(buf_make_room(buf, length), length + 1, format, again);
        buf->length += length;
    }
    va_end(again);
}

void buf_add_fixed(Buf *buf, int64_t value, int decimals) {
    char digits[32], *end = digits + sizeof digits, *start = end;
    uint64_t rest = (uint64_t)(value < 0 ? -value : value);
    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    for (int place = 0; place < decimals; place++, rest /= 10)
        *--start = (char)('0' + rest % 10);
    if (decimals)
        *--start = '.';
    for (; rest || start == end; rest /= 10)
        *--start = (char)('0' + rest % 10);
    if (value < 0)
        *--start = '-';
    buf_add_n(buf, start, (size_t)(end - start));
}

void buf_format(Buf *buf, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buf_vformat(buf, format, arguments);
    va_end(arguments);
}

void buf_truncate(Buf *buf, size_t length) {
    if (length < buf->length) {
        buf->length = length;
        buf->text[length] = '\0';
    }
}

const char *buf_text(const Buf *buf) {
    return buf->text ? buf->text : "";
}

char *str_copy_n(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *str_copy(Arena *arena, const char *text) {
    return str_copy_n(arena, text, strlen(text));
}

char *str_format(Arena *arena, const char *format, ...) {
    Buf buf = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    buf_vformat(&buf, format, arguments);
    va_end(arguments);
    return buf.text;
}

char *str_trim_n(Arena *arena, const char *text, size_t length) {
    for (; length && isspace((unsigned char)*text); length--)
        text++;
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    return str_copy_n(arena, text, length);
}

char *str_trim(Arena *arena, const char *text) {
    return str_trim_n(arena, text, strlen(text));
}

Strings str_split(Arena *arena, const char *text, char separator) {
    Strings parts = {0};
    for (char *part = str_copy(arena, text); part;) {
        VEC_PUSH(arena, &parts, part);
        part = strchr(part, separator);
        if (part)
            *part++ = '\0';
    }
    return parts;
}

const char *str_join(Arena *arena, const Strings *parts, const char *separator) {
    Buf joined = {.arena = arena};
    for (size_t i = 0; i < parts->count; i++) {
        buf_add(&joined, i ? separator : "");
        buf_add(&joined, parts->items[i]);
    }
    return buf_text(&joined);
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void str_sort(const char **texts, size_t count) {
    if (count)
        qsort(texts, count, sizeof *texts, by_bytes);
}

const char *str_replace(Arena *arena, const char *text, const char *from, const char *to) {
    Buf replaced = {.arena = arena};
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from)) {
        buf_add_n(&replaced, text, (size_t)(found - text));
        buf_add(&replaced, to);
    }
    buf_add(&replaced, text);
    return replaced.text;
}

bool str_eq(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool str_starts(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (*text != *prefix)
            return false;
    return true;
}

bool str_ends(const char *text, const char *suffix) {
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && str_eq(text + length - suffix_length, suffix);
}

bool str_take(const char **text, const char *prefix) {
    bool found = str_starts(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

size_t str_bracketed_length(const char *text, char open, char close, size_t limit) {
    int depth = 0;
    for (size_t i = 0; *text == open && text[i] && i < limit; i++)
        if (!(depth += (text[i] == open) - (text[i] == close)))
            return i + 1;
    return 0;
}

bool str_in_list(const char *text, const char *const *list) {
    while (*list && !str_eq(text, *list))
        list++;
    return *list;
}

bool str_is_among(const char *word, const char *words) {
    for (size_t length; *(words += strspn(words, WHITE_SPACE)); words += length) {
        length = strcspn(words, WHITE_SPACE);
        if (!strncasecmp(words, word, length) && !word[length])
            return true;
    }
    return false;
}

size_t str_count(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

bool str_to_integer(const char *text, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end != text && !*end && !errno;
}

bool str_is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

size_t str_length(const char *text) {
    size_t length = 0;
    for (; *text; text++)
        length += (*text & 0xC0) != 0x80;
    return length;
}

int32_t str_next(const char **text) {
    int32_t codepoint = (unsigned char)**text;
    if (codepoint < 0x80) {
        *text += codepoint != 0;
        return codepoint;
    }
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text,
                                               (utf8proc_ssize_t)strnlen(*text, 4), &codepoint);
    *text += length > 0 ? length : 1;
    return length > 0 ? codepoint : 0xFFFD;
}

static char *map_unicode(Arena *arena, const char *text, utf8proc_option_t options) {
    utf8proc_uint8_t *mapped;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, options) < 0)
        return NULL;
    char *copy = str_copy(arena, (const char *)mapped);
    free(mapped);
    return copy;
}

bool str_is_letter(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

/* utf8proc is slow, and a source is mostly ASCII, which never joins with what is before it. So it
 * is given only each run of other characters, with the one that comes first. */
char *str_normalise(Arena *arena, const char *text) {
    Buf normal = {.arena = arena};
    buf_reserve(&normal, strlen(text));
    for (;;) {
        const char *start = text, *end;
        while (*start && !(*start & 0x80))
            start++;
        if (!*start)
            break;
        for (end = start; *end & 0x80;)
            end++;
        start -= start > text;
        utf8proc_uint8_t *run;
        if (utf8proc_map((const utf8proc_uint8_t *)start, end - start, &run,
                         UTF8PROC_STABLE | UTF8PROC_COMPOSE) < 0)
            return NULL;
        buf_add_n(&normal, text, (size_t)(start - text));
        buf_add(&normal, (const char *)run);
        free(run);
        text = end;
    }
    buf_add(&normal, text);
    return normal.text;
}

char *str_fold_case(Arena *arena, const char *text) {
    char *folded = str_is_ascii(text) ? NULL : map_unicode(arena, text, UTF8PROC_CASEFOLD);
    if (folded)
        return folded;
    folded = str_copy(arena, text);
    for (char *c = folded; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return folded;
}

static char *fold(Arena *arena, const char *text, bool (*separates)(int32_t)) {
    const char *folded =
        str_is_ascii(text) ? NULL : map_unicode(arena, text, UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE);
    const char *rest = folded ? folded : text;
    Buf key = {.arena = arena};
    buf_add(&key, "");
    bool gap = false;
    for (int32_t c; (c = str_next(&rest));) {
        if (separates(c)) {
            gap = key.length > 0;
            continue;
        }
        if (gap)
            buf_add_char(&key, '-');
        gap = false;
        buf_add_codepoint(&key, c < 0x80 ? tolower(c) : c);
    }
    return key.text;
}

static bool is_space_or_hyphen(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return c == '\t' || c == '\n' || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_PD;
}

static bool is_not_alphanumeric(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_NO;
}

char *str_name_key(Arena *arena, const char *name) {
    return fold(arena, name, is_space_or_hyphen);
}

char *str_slug(Arena *arena, const char *text) {
    return fold(arena, text, is_not_alphanumeric);
}

enum {
    LONGEST_SUGGESTION = 80
};

/* Levenshtein's, over bytes. */
static size_t edit_distance(const char *a, const char *b) {
    size_t row[LONGEST_SUGGESTION + 1], length = strlen(b);
    if (length > LONGEST_SUGGESTION || strlen(a) > LONGEST_SUGGESTION)
        return SIZE_MAX;
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *str_suggest(Arena *arena, const char *wrong, const char *const *names, size_t count) {
    Arena *scratch = arena_new();
    const char *key = str_name_key(scratch, wrong), *best = NULL;
    size_t least = MIN(strlen(key), MAX(3, strlen(key) / 3 + 1));
    for (size_t i = 0; i < count; i++) {
        size_t distance = edit_distance(key, str_name_key(scratch, names[i]));
        if (distance < least) {
            least = distance;
            best = names[i];
        }
    }
    arena_free(scratch);
    return best ? str_format(arena, "; did you mean '%s'?", best) : "";
}

char *str_one_line(Arena *arena, const char *text) {
    char *line = str_trim(arena, text);
    for (char *c = line; *c; c++)
        *c = iscntrl((unsigned char)*c) ? ' ' : *c;
    return line;
}

const char *str_excerpt(Arena *arena, const char *text, int characters) {
    const char *end = text;
    for (int i = 0; i < characters; i++)
        str_next(&end);
    return str_format(arena, "%.*s%s", (int)(end - text), text, *end ? "…" : "");
}

const char *str_shell_word(Arena *arena, const char *text) {
    if (*text && !text[strspn(text, ASCII_LOWER ASCII_UPPER ASCII_DIGITS "-_./=:,")])
        return text;
    return str_format(arena, "'%s'", str_replace(arena, text, "'", "'\\''"));
}

char *str_from_url(Arena *arena, const char *url) {
    char *decoded = str_copy(arena, url), *to = decoded;
    for (const char *from = url; *from; from++, to++) {
        *to = *from;
        if (*from != '%')
            continue;
        if (!isxdigit((unsigned char)from[1]) || !isxdigit((unsigned char)from[2]))
            return str_copy(arena, url);
        *to = (char)strtol((const char[]){from[1], from[2], '\0'}, NULL, 16);
        if (!*to)
            return str_copy(arena, url);
        from += 2;
    }
    *to = '\0';
    bool is_text = str_is_ascii(decoded) || map_unicode(arena, decoded, 0);
    return is_text ? decoded : str_copy(arena, url);
}

char *str_to_base64(Arena *arena, Bytes bytes) {
    char *text = arena_alloc(arena, BASE64_ENCODE_RAW_LENGTH(bytes.size) + 1, 1);
    if (bytes.size)
        base64_encode_raw(text, bytes.size, bytes.data);
    return text;
}

Bytes str_from_base64(Arena *arena, const char *text) {
    uint8_t *decoded = arena_alloc(arena, BASE64_DECODE_LENGTH(strlen(text)) + 1, 1);
    size_t size = 0;
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    for (; *text; text++)
        size += base64_decode_single(&decoder, decoded + size, *text) > 0;
    return (Bytes){decoded, size};
}
