/* Links that people write and CommonMark lacks become ones that it has, before a line is parsed. */
#include "doc/read/reader.h"

#include "doc/read/attributes.h"
#include "markdown/dialect/scan.h"

#include <ctype.h>

#define LONGEST_TARGET 300 /* bytes */

static void add_address(Buf *line, const char *lead, const char *text, size_t length) {
    buf_format(line, "](<%s", lead);
    for (size_t i = 0; i < length; i++)
        if (text[i] != '<' && text[i] != '>')
            buf_add_char(line, text[i]);
    buf_add(line, ">)");
}

/* `at` is at "](#". Gives what follows the link, or NULL if it needs no help. */
static const char *mend_spaces(Buf *line, const char *at) {
    const char *target = at + 2, *end = target;
    for (int depth = 0; *end != ')' || depth; end++) {
        if (!*end || end - target > LONGEST_TARGET)
            return NULL;
        depth += (*end == '(') - (*end == ')');
        end += *end == '\\' && end[1];
    }
    const char *space = memchr(target, ' ', (size_t)(end - target));
    if (!space)
        return NULL;
    space += strspn(space, " ");
    bool is_title = space == end || (strchr("\"'", *space) && end[-1] == *space);
    if (is_title)
        return NULL;
    add_address(line, "", target, (size_t)(end - target));
    return end + 1;
}

/* The same for "]{". */
static const char *mend_attributes(Buf *line, const char *at) {
    const char *after = at + 1;
    const Value *attributes = attributes_take(line->arena, &after);
    bool is_indexed = value_get(attributes, ".index") || value_get(attributes, "index");
    if (!is_indexed && !value_get(attributes, ".link") && !value_get(attributes, "link"))
        return NULL;
    const char *name = value_text(attributes, is_indexed ? "index" : "link", "");
    add_address(line, is_indexed ? MENTION_URL : QUIET_URL, name, strlen(name));
    return after;
}

const char *link_lines_rewrite(Arena *arena, const char *line) {
    if (!strstr(line, "](#") && !strstr(line, "]{"))
        return line;
    Buf mended = {.arena = arena};
    for (const char *at = line, *after; *at; at = after) {
        after = str_starts(at, "](#")  ? mend_spaces(&mended, at)
                : str_starts(at, "]{") ? mend_attributes(&mended, at)
                                       : NULL;
        if (after)
            continue;
        after = *at == '`' ? scan_after_code(at)
                           : at + 1 + (*at == '\\' && ispunct((unsigned char)at[1]));
        buf_add_n(&mended, at, (size_t)(after - at));
    }
    return buf_text(&mended);
}
