/* Walks a source's lines, gathering the tables under each heading, and then names them. */
#include "base/files.h"
#include "table/cell.h"
#include "table/read/read.h"
#include "table/read/scan.h"

#include <strings.h>

typedef struct {
    int level;
    const char *text, *title; /* plain, with and without its die */
    DieName die;
} Heading;

typedef struct {
    Draft draft;
    const char *caption; /* plain; may be NULL */
} Found;

typedef struct {
    Arena *arena;
    Diag *diag;
    const Markdown *markdown;
    Tables *tables;
    VEC(Heading) headings; /* those in force, outermost first */
    VEC(Found) found;      /* under the last of them */
    size_t last_block;     /* where the tables of the latest block start in `found` */
    const char *lead;      /* the line of text before the next table, or NULL */
} Reader;

static Heading make_heading(Arena *arena, int level, const char *markdown) {
    Heading heading = {.level = level, .text = cell_plain(arena, markdown)};
    const char *attributes = strstr(heading.text, " {#");
    if (attributes && str_ends(attributes, "}"))
        heading.text = str_copy_n(arena, heading.text, (size_t)(attributes - heading.text));
    heading.die = die_name_in_title(arena, heading.text, &heading.title);
    return heading;
}

/* How much a table is like a roll table. The heading above it goes to the highest. */
typedef enum {
    RANK_BULLETS,
    RANK_GRID,
    RANK_NUMBERED_LIST,
    RANK_KEYED,
    RANK_WITH_DIE
} Rank;

static Rank rank_of(const Draft *draft) {
    const Table *table = draft->table;
    if (draft->stated.text)
        return RANK_WITH_DIE;
    if (table->keys != KEYS_NONE)
        return draft->is_plain_list ? RANK_NUMBERED_LIST : RANK_KEYED;
    return table->format == TABLE_LIST ? RANK_BULLETS : RANK_GRID;
}

static const char *fallback_title(const Reader *reader, const Table *table) {
    if (table->aliases.count)
        return table->aliases.items[0];
    const char *column = table->columns.items[0];
    return *column ? column : path_stem(reader->arena, reader->markdown->path);
}

static void name_table(Reader *reader, Found *found, bool has_best_claim) {
    Arena *arena = reader->arena;
    Draft *draft = &found->draft;
    Table *table = draft->table;
    const char *part = table->title;
    size_t parents = reader->headings.count;
    Heading above = parents ? VEC_LAST(&reader->headings) : (Heading){0};
    Heading caption = found->caption ? make_heading(arena, 0, found->caption) : (Heading){0};
    bool by_caption = caption.title && (!parents || reader->found.count > 1);
    Heading own = by_caption ? caption : above, other = by_caption ? above : caption;
    parents -= parents && !by_caption;
    for (size_t i = 0; i < parents; i++)
        VEC_PUSH(arena, &table->parents, reader->headings.items[i].title);
    table->title = own.title ? own.title : fallback_title(reader, table);
    table->is_secondary = !has_best_claim && !by_caption && !part && own.title;
    draft->titled = caption.die.text ? caption.die : has_best_claim ? above.die : (DieName){0};
    draft->heading = own.text;
    if (!part && own.die.text)
        table->id = die_name_id(arena, own.text);
    draft->section =
        above.die.text || !parents ? above.text : reader->headings.items[parents - 1].text;
    if (part) {
        VEC_PUSH(arena, &table->parents, table->title);
        table->title = part;
    } else if (other.title && has_best_claim) {
        VEC_PUSH(arena, &table->aliases, other.title);
    }
    if (!part && own.title && !str_eq(own.text, own.title))
        VEC_PUSH(arena, &table->aliases, own.text);
}

static void finish_section(Reader *reader) {
    Rank best = RANK_BULLETS;
    for (size_t i = 0; i < reader->found.count; i++) {
        Rank rank = rank_of(&reader->found.items[i].draft);
        best = MAX(rank, best);
    }
    for (size_t i = 0; i < reader->found.count; i++) {
        Found *found = &reader->found.items[i];
        name_table(reader, found, rank_of(&found->draft) == best);
        draft_finish(reader->arena, &found->draft, reader->tables);
    }
    reader->found.count = reader->last_block = 0;
    reader->lead = NULL;
}

static void enter_heading(Reader *reader, const Line *line) {
    finish_section(reader);
    while (reader->headings.count && VEC_LAST(&reader->headings).level >= line->level)
        reader->headings.count--;
    Heading heading = make_heading(reader->arena, line->level, line->text);
    VEC_PUSH(reader->arena, &reader->headings, heading);
}

/* A line all in bold, a callout's title, or one that starts "Table:". */
static const char *caption_in(Arena *arena, const char *lead) {
    const char *title = str_starts(lead, "[!") ? strchr(lead, ']') : NULL;
    bool is_bold = str_starts(lead, "**") && str_ends(lead, "**") && strlen(lead) > 4 &&
                   !strstr(lead + 2, "** ");
    return title                                   ? cell_plain(arena, title + 1)
           : is_bold || str_starts(lead, "Table:") ? cell_plain(arena, lead)
                                                   : NULL;
}

static void add_drafts(Reader *reader, const Drafts *drafts, const char *caption) {
    if (!caption && reader->lead)
        caption = caption_in(reader->arena, reader->lead);
    if (caption && str_starts(caption, "Table:"))
        caption = str_trim(reader->arena, caption + strlen("Table:"));
    reader->last_block = reader->found.count;
    for (size_t i = 0; i < drafts->count; i++) {
        Found found = {drafts->items[i], caption && *caption ? caption : NULL};
        found.draft.lead = reader->lead;
        VEC_PUSH(reader->arena, &reader->found, found);
    }
    reader->lead = NULL;
}

static void add_grid(Reader *reader, const Grid *grid) {
    Drafts drafts = {0};
    grid_interpret(reader->arena, reader->diag, grid, &drafts);
    if (grid->format == TABLE_PANDOC && drafts.count)
        drafts.items[0].table->pipe_text = grid_pipe_text(reader->arena, grid);
    add_drafts(reader, &drafts, grid->caption);
}

static bool holds(const char *text, const char *lower_case) {
    while (*text && strncasecmp(text, lower_case, strlen(lower_case)) != 0)
        text++;
    return *text;
}

/* Counted before parsing, which is slow; the first may be a header. */
static size_t html_rows(const char *html) {
    size_t rows = str_count(html, "<tr") + str_count(html, "<TR");
    return rows - (rows > 0);
}

/* A blank line ends an HTML block, but not a table in it. */
static size_t read_html(Reader *reader, size_t at) {
    const Line *all = reader->markdown->lines.items;
    Buf html = {.arena = reader->arena};
    SrcLoc start = {reader->markdown->path, all[at].number};
    bool has_table = false;
    for (bool is_open = false;
         at + 1 < reader->markdown->lines.count &&
         (all[at].kind == LINE_HTML || (is_open && all[at].kind != LINE_HEADING));
         at++) {
        is_open = is_open || holds(all[at].text, "<table");
        has_table |= is_open;
        is_open = is_open && !holds(all[at].text, "</table");
        buf_add(&html, all[at].text);
        for (int line = all[at].number; line <= all[at].last; line++)
            buf_add_char(&html, '\n');
    }
    Grids grids = {0};
    if (has_table && draft_has_room(reader->diag, start, html_rows(html.text)))
        grids_from_html(reader->arena, start, html.text, &grids);
    for (size_t i = 0; i < grids.count; i++)
        add_grid(reader, &grids.items[i]);
    return at;
}

static size_t read_text(Reader *reader, size_t at) {
    Grid grid;
    size_t end = scan_pipe_table(reader->markdown, at, &grid);
    end = end > at ? end : scan_pandoc_table(reader->markdown, at, &grid);
    end = end > at ? end : scan_pandoc_simple_table(reader->markdown, at, &grid);
    if (end > at) {
        add_grid(reader, &grid);
        return end;
    }
    Drafts drafts = {0};
    end = scan_list(reader->diag, reader->markdown, at, &drafts);
    if (drafts.count) {
        add_drafts(reader, &drafts, NULL);
    } else {
        reader->lead = reader->markdown->lines.items[at].text;
        reader->last_block = reader->found.count;
    }
    return end > at ? end : at + 1;
}

void table_read_lines(Diag *diag, const Markdown *markdown, Tables *tables) {
    Arena *arena = markdown->arena;
    Reader reader = {.arena = arena, .diag = diag, .markdown = markdown, .tables = tables};
    for (size_t at = 0; at < markdown->lines.count;) {
        const Line *line = &markdown->lines.items[at];
        if (line->kind == LINE_HEADING)
            enter_heading(&reader, line);
        if (line->kind == LINE_FOREIGN && *line->text == '^' &&
            reader.last_block < reader.found.count)
            VEC_PUSH(arena, &reader.found.items[reader.last_block].draft.table->aliases,
                     line->text + 1);
        at = line->kind == LINE_TEXT   ? read_text(&reader, at)
             : line->kind == LINE_HTML ? read_html(&reader, at)
                                       : at + 1;
    }
    finish_section(&reader);
}

/* Nothing of such a file is printed but its tables, so its other faults do no harm. */
void table_read_markdown(Arena *arena, Diag *diag, const char *path, const char *text,
                         Tables *tables) {
    table_read_lines(diag, markdown_read_file(arena, &(Diag){.arena = arena}, path, text), tables);
}
