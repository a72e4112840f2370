#include "table/lines.h"

static Strings split_row(Arena *arena, const char *text, size_t most) {
    Strings cells = {0};
    text += *text == '|';
    while (*text && cells.count < most) {
        const char *end = text;
        while (*end && *end != '|')
            end += *end == '\\' && end[1] == '|' ? 2 : 1;
        VEC_PUSH(arena, &cells, str_trim_n(arena, text, (size_t)(end - text)));
        text = end + (*end == '|');
    }
    return cells;
}

bool scan_starts_pipe_table(const Lines *lines, size_t at) {
    const Line *line = &lines->all.items[at], *rule = line + 1;
    return line->kind == LINE_TEXT && rule->kind == LINE_TEXT && rule->quotes == line->quotes &&
           !rule->text[strspn(rule->text, "|-: \t")] && strchr(rule->text, '-') &&
           strchr(rule->text, '|') && strchr(line->text, '|');
}

size_t scan_pipe_table(const Lines *lines, size_t at, Grid *grid) {
    if (!scan_starts_pipe_table(lines, at))
        return at;
    Arena *arena = lines->arena;
    const Line *all = lines->all.items, *first = &all[at];
    *grid = (Grid){.format = TABLE_PIPE,
                   .loc = {lines->path, first->number},
                   .last_line = first[1].last,
                   .has_header = true};
    grid_add_row(arena, grid, first->number, split_row(arena, first->text, SIZE_MAX));
    size_t end = at + 2;
    for (int depth = 0;;) {
        size_t next = lines_skip_tags(lines, end, &depth);
        const Line *line = &all[next];
        if (line->kind != LINE_TEXT || line->quotes != first->quotes || !strchr(line->text, '|') ||
            (next > end && scan_starts_pipe_table(lines, next)))
            return end;
        grid->interrupted |= next > end;
        /* As in print, cells beyond the header's are dropped. */
        grid_add_row(arena, grid, line->number, split_row(arena, line->text, grid->width));
        grid->last_line = line->last;
        end = next + 1;
    }
}
