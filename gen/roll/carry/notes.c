#include "roll/carry/notes.h"

#include "roll/carry/likeness.h"
#include "roll/carry/place.h"

#include <xxhash.h>

static size_t context_length(const Token *token) {
    return token->kind == TOKEN_TEXT ? token->length : token->kind == TOKEN_TAG;
}

static const char *context_text(const Token *token) {
    return token->kind == TOKEN_TEXT ? token->text : "\t";
}

static const char *text_before(Arena *arena, const Site *site) {
    const Token *token = site->token;
    size_t length = 0;
    while (length <= CONTEXT_BYTES && token > site->first_token)
        length += context_length(--token);
    Buf text = {.arena = arena};
    for (; token < site->token; token++) {
        size_t whole = context_length(token), part = MIN(whole, CONTEXT_BYTES + 1);
        buf_add_n(&text, context_text(token) + whole - part, part);
    }
    return likeness_tail(arena, buf_text(&text), CONTEXT_BYTES);
}

static const char *text_after(Arena *arena, const Site *site) {
    Buf text = {.arena = arena};
    for (const Token *token = site->token + 1;
         text.length <= CONTEXT_BYTES && token < site->end_token; token++)
        buf_add_n(&text, context_text(token), MIN(context_length(token), CONTEXT_BYTES + 1));
    return likeness_head(arena, buf_text(&text), CONTEXT_BYTES);
}

SiteNote notes_of_site(Arena *arena, const Site *site) {
    return (SiteNote){.number = site->number,
                      .holder = {site->holder ? site->holder->number : 0, site->row},
                      .table = site->table ? site->table->number : 0,
                      .name = site->name,
                      .tag = likeness_head(arena, site->tag, LIKENESS_BYTES),
                      .variable = site->variable ? site->variable : "",
                      .before = site->token ? text_before(arena, site) : "",
                      .after = site->token ? text_after(arena, site) : ""};
}

SiteNotes notes_of_text(Arena *arena, const Source *source) {
    SiteNotes notes = {0};
    for (size_t i = 0; i < source->sites.count; i++) {
        const Site *site = source->sites.items[i];
        /* The tags of a roll table are only shown where it is written. */
        if (!site->holder && !(site->in_table && site->in_table->is_rolled))
            VEC_PUSH(arena, &notes, notes_of_site(arena, site));
    }
    return notes;
}

const char *notes_row_text(Arena *arena, const TableRow *row) {
    return row->cells.count == 1 ? row->cells.items[0] : str_join(arena, &row->cells, "|");
}

const char *notes_row_digest(Arena *arena, const TableRow *row) {
    const char *text = notes_row_text(arena, row);
    return str_format(arena, "%08x", (unsigned)(XXH3_64bits(text, strlen(text)) & 0xFFFFFFFF));
}

typedef struct {
    Arena *arena;
    const Source *source;
    bool **used; /* for each table, NULL or a flag for each row */
} Usage;

static void use_row(const Usage *usage, RowRef row) {
    if (!row.table)
        return;
    bool **flags = &usage->used[row.table - 1];
    if (!*flags)
        *flags = NEW_ARRAY(usage->arena, bool,
                           usage->source->tables.items[row.table - 1]->table->rows.count);
    (*flags)[row.index] = true;
}

static TableNote note_table(Arena *arena, const TableInfo *info, const bool *used) {
    const Table *table = info->table;
    TableNote note = {info->number, table->id, .columns = table->columns};
    Buf digests = {.arena = arena};
    for (size_t i = 0; i < table->rows.count; i++) {
        const TableRow *row = &table->rows.items[i];
        buf_add(&digests, notes_row_digest(arena, row));
        if (used[i])
            VEC_PUSH(
                arena, &note.rows,
                (RowNote){i, likeness_head(arena, notes_row_text(arena, row), LIKENESS_BYTES)});
    }
    note.digests = buf_text(&digests);
    return note;
}

void notes_add(Arena *arena, Memory *memory, const Source *source) {
    Usage usage = {arena, source, NEW_ARRAY(arena, bool *, source->tables.count)};
    for (size_t i = 0; i < memory->avoided.count; i++)
        use_row(&usage, memory->avoided.items[i]);
    for (size_t i = 0; i < memory->pins.count; i++) {
        use_row(&usage, memory->pins.items[i].row);
        PlaceStep step;
        for (const char *at = memory->pins.items[i].place; place_next(&at, &step);)
            use_row(&usage, step.row);
    }
    for (size_t i = 0; i < source->tables.count; i++)
        if (usage.used[i])
            VEC_PUSH(arena, &memory->tables,
                     note_table(arena, source->tables.items[i], usage.used[i]));
    memory->sites = notes_of_text(arena, source);
    for (size_t i = 0; i < source->sites.count; i++) {
        const Site *site = source->sites.items[i];
        const bool *used = site->holder ? usage.used[site->holder->number - 1] : NULL;
        if (used && used[site->row])
            VEC_PUSH(arena, &memory->sites, notes_of_site(arena, site));
    }
}
