/* A unit's tables: which can be rolled, the tags in their cells, and how they print. */
#include "roll/source/vault.h"

#include "roll/text/rolled.h"
#include "table/read/read.h"
#include "table/sheet/grid.h"

#include <stdlib.h>

typedef struct {
    int loops, hides; /* how many are open at its start */
    bool has_edge;    /* a loop or condition of several lines opens, turns or closes on it */
    bool is_cut;      /* any block of several lines does */
} LineBlocks;

typedef struct {
    int line;
    BlockRole role;
} OpenBlock;

static LineBlocks *find_blocks(Arena *arena, const Tokens *tokens, int lines) {
    LineBlocks *blocks = NEW_ARRAY(arena, LineBlocks, (size_t)lines + 2);
    VEC(OpenBlock) open = {0};
    for (size_t i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        BlockRole role = token->kind == TOKEN_TAG ? tag_block_role(token->text) : BLOCK_NONE;
        if (role && role < BLOCK_ELSE)
            VEC_PUSH(arena, &open, (OpenBlock){token->line, role});
        if (role < BLOCK_ELSE || !open.count)
            continue;
        OpenBlock block = VEC_LAST(&open);
        int first = MIN(block.line, lines), last = MIN(token->line, lines);
        if (block.line < token->line && (block.role == BLOCK_LOOP || block.role == BLOCK_IF))
            blocks[first].has_edge = blocks[last].has_edge = true;
        if (block.line < token->line)
            blocks[first].is_cut = blocks[last].is_cut = true;
        if (role != BLOCK_END)
            continue;
        open.count--;
        blocks[first + 1].loops += block.role == BLOCK_LOOP;
        blocks[last + 1].loops -= block.role == BLOCK_LOOP;
        blocks[first + 1].hides += block.role == BLOCK_HIDE;
        blocks[last + 1].hides -= block.role == BLOCK_HIDE;
    }
    for (int line = 1; line <= lines; line++) {
        blocks[line].loops += blocks[line - 1].loops;
        blocks[line].hides += blocks[line - 1].hides;
    }
    return blocks;
}

/* Whether a loop or condition makes its rows, so that it is no table to roll on. */
static bool is_built(const LineBlocks *blocks, const Table *table) {
    bool built = blocks[table->loc.line].loops > 0;
    for (int line = table->loc.line; !built && line <= table->last_line; line++)
        built = blocks[line].has_edge;
    return built;
}

static bool is_cut(const LineBlocks *blocks, const Table *table) {
    bool cut = false;
    for (int line = table->loc.line; !cut && line <= table->last_line; line++)
        cut = blocks[line].is_cut;
    return cut;
}

static int by_line(const void *left, const void *right) {
    const TableInfo *a = *(TableInfo *const *)left, *b = *(TableInfo *const *)right;
    int order = a->table->loc.line - b->table->loc.line;
    return order ? order : a->index < b->index ? -1 : 1;
}

static const char *lines_key(Arena *arena, const Table *table) {
    return str_format(arena, "%s:%d-%d:%s", table->loc.file, table->loc.line, table->last_line,
                      table->columns.items[0]);
}

Table *tables_same_as(Arena *arena, const Unit *unit, const Table *table) {
    return hash_get(&unit->table_by_lines, lines_key(arena, table));
}

/* `file` is NULL for a file of tables. An embedded table yields its name to the zine's own. */
static void add_tables(Loader *loader, Unit *unit, File *file, Tables tables) {
    Arena *arena = loader->arena;
    int lines = 0;
    for (size_t i = 0; i < tables.count; i++)
        lines = MAX(tables.items[i]->last_line, lines);
    const LineBlocks *blocks =
        file && tables.count ? find_blocks(arena, &file->tokens, lines + 1) : NULL;
    for (size_t i = 0; i < tables.count; i++) {
        Table *table = tables.items[i];
        if (blocks && is_built(blocks, table))
            continue;
        const Table *same = file && file->is_embedded ? tables_same_as(arena, unit, table) : NULL;
        if (same) {
            VEC_PUSH(arena, &file->tables, unit_table(unit, same));
            continue;
        }
        table->is_secondary |= file && file->is_embedded;
        hash_put(arena, &unit->table_by_lines, lines_key(arena, table), table);
        TableInfo *info = NEW(arena, TableInfo);
        bool is_hidden = !blocks || blocks[table->loc.line].hides > 0;
        *info = (TableInfo){table,
                            unit->tables.count,
                            loader->source->tables.count + 1,
                            .is_in_text = blocks,
                            .is_hidden = is_hidden,
                            .is_cut = blocks && is_cut(blocks, table),
                            .is_rolled = is_hidden || table->die_is_stated};
        VEC_PUSH(arena, &unit->tables, info);
        VEC_PUSH(arena, &loader->source->tables, info);
        VEC_PUSH(arena, &unit->catalogue.tables, table);
        hash_put_n(arena, &unit->table_by_address, &table, sizeof table, info);
        credits_add(loader, unit, table->credit);
        if (file)
            VEC_PUSH(arena, &file->tables, info);
    }
    if (file && file->tables.count)
        qsort(file->tables.items, file->tables.count, sizeof *file->tables.items, by_line);
}

void tables_read_markdown(Loader *loader, Unit *unit, File *file, const Markdown *markdown) {
    Tables tables = {0};
    table_read_lines(loader->diag, markdown, &tables);
    add_tables(loader, unit, file, tables);
}

void tables_read_file(Loader *loader, Unit *unit, const char *path, const char *text) {
    Tables tables = {0};
    bool is_note = path_has_extension(path, ".md");
    if (is_note)
        table_read_lines(loader->diag, note_read(loader->arena, path, text).markdown, &tables);
    else
        table_read(loader->arena, loader->diag, path, text, &tables);
    add_tables(loader, unit, NULL, tables);
    for (size_t i = 0; is_note && i < tables.count; i++)
        vault_read_cells(loader, unit, tables.items[i]);
}

void tables_add_hidden(Loader *loader, Unit *unit, Table *table) {
    add_tables(loader, unit, NULL, (Tables){&table, .count = 1});
}

static void index_table(Arena *arena, Unit *unit, TableInfo *info) {
    const Table *table = info->table;
    /* A trial roll, only to count the dice. */
    Rng any = rng_stream("", "", 0);
    DiceRoller roller = {.rng = &any};
    int64_t total;
    info->dice = table->die && dice_roll(table->die, &roller, &total) ? (size_t)roller.thrown : 0;
    /* Backwards, so that the first of two columns with one name wins. */
    for (size_t i = table->columns.count; i--;) {
        hash_put(arena, &info->columns, str_slug(arena, table->columns.items[i]),
                 &table->columns.items[i]);
        names_add_field(arena, unit, table->columns.items[i]);
    }
    for (size_t i = 0; i < table->rows.count; i++) {
        const TableRow *row = &table->rows.items[i];
        if (row->combine)
            VEC_PUSH(arena, &info->combining, i);
        for (size_t column = 0; column < row->cells.count; column++)
            names_declare_in(arena, unit, row->loc, row->cells.items[column], &info->names);
    }
}

void tables_index(Loader *loader, Unit *unit) {
    unit->catalogue = catalogue_make(loader->arena, unit->catalogue.tables);
    for (size_t i = 0; i < unit->tables.count; i++)
        index_table(loader->arena, unit, unit->tables.items[i]);
}

int64_t unit_column(const TableInfo *info, const char *key) {
    const char *const *name = *key ? hash_get(&info->columns, key) : NULL;
    int64_t number;
    if (name)
        return name - info->table->columns.items;
    return str_to_integer(key, &number) && number >= 1 &&
                   number <= (int64_t)info->table->columns.count
               ? number - 1
               : -1;
}

static void parse_row(Parser *parser, TableInfo *info, size_t index) {
    const Table *table = info->table;
    const TableRow *row = &table->rows.items[index];
    Hash occurrences = {0};
    parser->occurrences = &occurrences;
    parser->holder = info;
    parser->row = index;
    for (size_t column = 0; column < row->cells.count && column < table->columns.count; column++) {
        if (!strstr(row->cells.items[column], "{{"))
            continue;
        size_t errors = parser->diag->errors;
        Nodes nodes = parse_text(parser, row->loc, row->cells.items[column]);
        if (!info->cells)
            info->cells =
                NEW_ARRAY(parser->arena, Nodes *, table->rows.count * table->columns.count);
        if (parser->diag->errors == errors)
            info->cells[index * table->columns.count + column] =
                arena_copy(parser->arena, &nodes, sizeof nodes);
    }
    parser->occurrences = NULL;
    parser->holder = NULL;
    parser->row = 0;
}

void tables_parse_cells(Parser *parser, bool in_text) {
    Diag *diag = parser->diag, unheard = {.arena = parser->arena};
    parser->section = "";
    for (size_t i = 0; i < parser->unit->tables.count; i++) {
        TableInfo *info = parser->unit->tables.items[i];
        parser->diag = info->is_rolled ? diag : &unheard;
        for (size_t row = 0; info->is_in_text == in_text && row < info->table->rows.count; row++)
            parse_row(parser, info, row);
    }
    parser->diag = diag;
}

/* A list or pipe table, printed away from where it is written. */
static const char *pipe_text(Arena *arena, const Language *language, const Table *table,
                             Picks *picks) {
    Buf text = {.arena = arena};
    buf_add_char(&text, '|');
    const char *label = table_key_header(table);
    grid_print_cell(&text, label ? rolled_escape(arena, label) : "");
    for (size_t i = 0; i < table->columns.count; i++)
        grid_print_cell(&text, rolled_escape(arena, !*table->columns.items[i] && !i
                                                        ? table->title
                                                        : table->columns.items[i]));
    buf_add(&text, "\n|:-:|");
    for (size_t i = 0; i < table->columns.count; i++)
        buf_add(&text, "---|");
    for (size_t i = 0; i < table->rows.count; i++) {
        const TableRow *row = &table->rows.items[i];
        buf_add(&text, "\n|");
        grid_print_cell(&text, *row->key_text ? rolled_escape(arena, row->key_text)
                                              : key_text_in(arena, language, &row->key));
        for (size_t column = 0; column < row->cells.count; column++)
            grid_print_cell(&text, row->cells.items[column]);
        if (table->has_odds)
            VEC_PUSH(arena, picks,
                     (Pick){(int)i + 1, 1, 0, (int)table->columns.count + 1,
                            .chance = row->pick.chance});
    }
    return text.text;
}

static const char *printed_text(Arena *arena, const Unit *unit, const TableInfo *info,
                                Picks *picks) {
    Table *table = unit->catalogue.tables.items[info->index];
    if (table->format == TABLE_LIST || table->format == TABLE_PIPE || table->format == TABLE_HTML)
        return pipe_text(arena, unit->language, table, picks);
    const char *text =
        table->pipe_text ? table->pipe_text : grid_print_table(arena, unit->language, table);
    *picks = table_picks(arena, table, info->is_rolled_by_tag);
    return text;
}

/* The cells' faults are reported already. */
void tables_parse_printed(Parser *parser) {
    Arena *arena = parser->arena;
    Diag *diag = parser->diag, unheard = {.arena = arena};
    parser->diag = &unheard;
    parser->occurrences = NEW(arena, Hash);
    parser->sites = NULL;
    for (size_t i = 0; i < parser->unit->tables.count; i++) {
        TableInfo *info = parser->unit->tables.items[i];
        if (!info->is_printed)
            continue;
        Picks picks = {0};
        const char *text = printed_text(arena, parser->unit, info, &picks);
        info->picks_cue = picks_cues(arena, info, &picks);
        info->printed = parse_text(parser, info->table->loc, str_trim(arena, text));
    }
    parser->diag = diag;
}
