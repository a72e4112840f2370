/* Pandoc's grid tables, whose rows lie between borders such as +-----+-----+, and its simple
 * tables, whose columns are marked by runs of dashes under the header. */
#include "table/read/scan.h"

enum {
    MOST_LISTS = 20 /* side by side */
};

static bool is_border(const Line *line) {
    return line->kind == LINE_TEXT && *line->text == '+' && strlen(line->text) > 2 &&
           str_ends(line->text, "+") && !line->text[strspn(line->text, "+-=:")];
}

/* A column's text between two borders, a string for each paragraph or numbered item. */
typedef struct {
    VEC(Buf) parts;
    bool is_open;
} Column;

typedef VEC(Column) Columns;

static void add_line(Arena *arena, Columns *columns, const char *text) {
    Strings cells = str_split(arena, text + 1, '|');
    for (size_t i = 0; i + 1 < cells.count; i++) {
        if (i == columns->count)
            VEC_PUSH(arena, columns, (Column){0});
        Column *column = &columns->items[i];
        const char *cell = str_trim(arena, cells.items[i]), *key, *rest;
        if (*cell && (!column->is_open || key_split(arena, cell, &key, &rest)))
            VEC_PUSH(arena, &column->parts, (Buf){.arena = arena});
        if (*cell)
            buf_format(&VEC_LAST(&column->parts), VEC_LAST(&column->parts).length ? " %s" : "%s",
                       cell);
        column->is_open = *cell;
    }
}

static void add_joined(Arena *arena, Grid *grid, int line, const Columns *columns) {
    Strings cells = {0};
    for (size_t i = 0; i < columns->count; i++) {
        Buf cell = {.arena = arena};
        for (size_t j = 0; j < columns->items[i].parts.count; j++)
            buf_format(&cell, j ? " %s" : "%s", columns->items[i].parts.items[j].text);
        VEC_PUSH(arena, &cells, buf_text(&cell));
    }
    grid_add_row(arena, grid, line, cells);
}

/* A table of one tall row only sets lists side by side, so its paragraphs are the rows. */
static void add_apart(Arena *arena, Grid *grid, int line, Columns columns) {
    for (size_t part = 0;; part++) {
        while (columns.count && VEC_LAST(&columns).parts.count <= part)
            columns.count--;
        if (!columns.count)
            return;
        Strings cells = {0};
        for (size_t i = 0; i < columns.count; i++) {
            const Column *column = &columns.items[i];
            VEC_PUSH(arena, &cells,
                     part < column->parts.count ? column->parts.items[part].text : "");
        }
        grid_add_row(arena, grid, line, cells);
    }
}

size_t scan_pandoc_table(const Markdown *markdown, size_t at, Grid *grid) {
    Arena *arena = markdown->arena;
    const Line *all = markdown->lines.items;
    if (!is_border(&all[at]))
        return at;
    *grid = (Grid){.format = TABLE_PANDOC, .loc = {markdown->path, all[at].number}};
    for (size_t top = at;;) {
        Columns columns = {0};
        size_t bottom = top + 1;
        for (; all[bottom].kind == LINE_TEXT && *all[bottom].text == '|'; bottom++)
            add_line(arena, &columns, all[bottom].text);
        if (!columns.count || !is_border(&all[bottom]))
            return top > at ? top + 1 : at;
        grid->has_header |= top == at && strchr(all[bottom].text, '=');
        if (top == at && *all[bottom + 1].text != '|' && columns.count <= MOST_LISTS)
            add_apart(arena, grid, all[top + 1].number, columns);
        else
            add_joined(arena, grid, all[top + 1].number, &columns);
        grid->last_line = all[bottom].last;
        top = bottom;
    }
}

static bool is_ruler(const Line *line) {
    return line->kind == LINE_OTHER && str_starts(line->text, "--") && strstr(line->text, "- -") &&
           !line->text[strspn(line->text, "- ")];
}

/* Each cell runs from the start of its dashes to the start of the next. */
static Strings cut_at_ruler(Arena *arena, const Line *ruler, const Line *line) {
    Strings cells = {0};
    const char *text = line->written, *dashes = ruler->text;
    for (int64_t place = line->indent; *text && *dashes;) {
        dashes += strspn(dashes, "-");
        dashes += strspn(dashes, " ");
        const char *start = text;
        for (; *text && (!*dashes || place < ruler->indent + (dashes - ruler->text)); place++)
            str_next(&text);
        VEC_PUSH(arena, &cells, str_trim_n(arena, start, (size_t)(text - start)));
    }
    return cells;
}

size_t scan_pandoc_simple_table(const Markdown *markdown, size_t at, Grid *grid) {
    const Line *all = markdown->lines.items, *ruler = &all[at + 1];
    if (!is_ruler(ruler) || ruler[1].kind != LINE_TEXT || all[at].quotes)
        return at;
    *grid =
        (Grid){.format = TABLE_PANDOC, .loc = {markdown->path, all[at].number}, .has_header = true};
    for (; all[at].kind == LINE_TEXT || &all[at] == ruler; at++) {
        if (&all[at] != ruler)
            grid_add_row(markdown->arena, grid, all[at].number,
                         cut_at_ruler(markdown->arena, ruler, &all[at]));
        grid->last_line = all[at].last;
    }
    return at;
}
