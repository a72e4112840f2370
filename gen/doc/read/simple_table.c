/* Pandoc's simple tables, whose columns are marked by a line of dashes under the header:
 *
 *   Item    Cost
 *   ------- ----
 *   Rope    10
 */
#include "doc/read/reader.h"

#define SHORTEST_DASHES 3

typedef struct {
    size_t starts[MAX_PRINTED_COLUMNS]; /* in characters */
    size_t count;
} Ruler;

static bool is_blank(const char *line) {
    return !line[strspn(line, " ")];
}

/* Four spaces in would be code. */
static bool read_ruler(const char *line, Ruler *ruler) {
    size_t at = strspn(line, " ");
    for (ruler->count = 0; line[at]; at += strspn(line + at, " ")) {
        size_t dashes = strspn(line + at, "-");
        if (dashes < SHORTEST_DASHES || ruler->count == MAX_PRINTED_COLUMNS)
            return false;
        ruler->starts[ruler->count++] = at;
        at += dashes;
    }
    return ruler->count > 1 && ruler->starts[0] < 4;
}

/* NULL if a word lies across two columns, or the line has only one: then it is prose beside a
 * thematic break. */
static const char *pipe_row(Arena *arena, const Ruler *ruler, const char *line) {
    Buf row = {.arena = arena};
    size_t column = 1;
    buf_add(&row, "|");
    for (size_t at = 0, previous = 0; *line; at++) {
        if (column < ruler->count && at == ruler->starts[column]) {
            if (previous != ' ')
                return NULL;
            buf_add(&row, "|");
            column++;
        }
        int32_t c = str_next(&line);
        buf_add(&row, c == '|' && previous != '\\' ? "\\" : "");
        buf_add_codepoint(&row, c);
        previous = (size_t)c;
    }
    buf_add(&row, " |");
    return column > 1 ? row.text : NULL;
}

void simple_table_rewrite(Arena *arena, Strings *lines, size_t header) {
    const char **line = lines->items + header;
    Ruler ruler;
    if (header + 2 >= lines->count || (header && !is_blank(line[-1])) ||
        !read_ruler(line[1], &ruler))
        return;
    Strings rows = {0};
    for (size_t i = 0; header + i < lines->count && !is_blank(line[i]); i++) {
        const char *row =
            read_ruler(line[i], &(Ruler){0}) && i > 1 ? "" : pipe_row(arena, &ruler, line[i]);
        if (!row)
            return;
        VEC_PUSH(arena, &rows, row);
    }
    if (rows.count > 2)
        memcpy(line, rows.items, rows.count * sizeof *line);
}
