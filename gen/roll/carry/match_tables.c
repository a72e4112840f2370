#include "roll/carry/likeness.h"
#include "roll/carry/match.h"
#include "roll/carry/notes.h"

enum {
    /* Likenesses that make a row the old one, mended. */
    LIKE_IN_PLACE = 45,
    LIKE_NEAR = 55,
    LIKE_ELSEWHERE = 75,
    SIBLINGS_TRIED = 100, /* on either side */
    LIKE_NAME = 70,
    SHARED_ROWS = 40 /* percent */
};

typedef struct {
    Arena *arena;
    const Memory *memory;
    const Source *source;
    Strings *old_digests, *new_digests; /* for each table; the new are made when first needed */
    Hash *old_sets;
} Tabling;

static const Strings *new_digests(const Tabling *tabling, size_t index) {
    const Table *table = tabling->source->tables.items[index]->table;
    Strings *digests = &tabling->new_digests[index];
    for (size_t i = digests->count; i < table->rows.count; i++)
        VEC_PUSH(tabling->arena, digests, notes_row_digest(tabling->arena, &table->rows.items[i]));
    return digests;
}

/* Of the shorter table's rows, as a percentage. */
static int shared_rows(const Tabling *tabling, size_t old, size_t new) {
    const Strings *digests = new_digests(tabling, new);
    size_t shared = 0, fewer = MIN(digests->count, tabling->old_digests[old].count);
    for (size_t i = 0; i < digests->count; i++)
        shared += hash_get(&tabling->old_sets[old], digests->items[i]) != NULL;
    return fewer ? (int)(100 * MIN(shared, fewer) / fewer) : 0;
}

static int score_table(void *context, size_t old, size_t new, Standing standing) {
    (void)standing;
    const Tabling *tabling = context;
    int shared = shared_rows(tabling, old, new);
    int name = likeness(tabling->memory->tables.items[old].name,
                        tabling->source->tables.items[new]->table->id);
    return shared >= SHARED_ROWS || name >= LIKE_NAME ? 2 * shared + name : 0;
}

static Pairing pair_tables(Tabling *tabling) {
    Arena *arena = tabling->arena;
    size_t old_count = tabling->memory->tables.count, new_count = tabling->source->tables.count;
    const char **old_keys = NEW_ARRAY(arena, const char *, old_count),
               **new_keys = NEW_ARRAY(arena, const char *, new_count);
    Hash by_name = {0};
    for (size_t i = 0; i < old_count; i++) {
        old_keys[i] = tabling->memory->tables.items[i].name;
        hash_put(arena, &by_name, old_keys[i], &old_keys[i]);
    }
    /* A name alone is not enough at first, since a new table may have taken it. */
    for (size_t i = 0; i < new_count; i++) {
        const char **old = hash_get(&by_name, tabling->source->tables.items[i]->table->id);
        if (old && shared_rows(tabling, (size_t)(old - old_keys), i) >= SHARED_ROWS)
            new_keys[i] = *old;
    }
    Pairing pairing = pairing_new(arena, old_count, new_count);
    pairing_by_key(&pairing, old_keys, new_keys, TWINS_NEVER);
    pairing_by_score(&pairing, score_table, tabling);
    return pairing;
}

typedef struct {
    Arena *arena;
    const Table *table;
    Pairing pairing;
    const char **old_texts; /* NULL for a row that is not in use */
    int *siblings;          /* for each old row, 1 more than its likeness to the rows that stay */
} Rowing;

static int likeness_to_row(const Rowing *rowing, size_t old, size_t new) {
    return likeness(rowing->old_texts[old],
                    notes_row_text(rowing->arena, &rowing->table->rows.items[new]));
}

static int likeness_to_siblings(const Rowing *rowing, size_t old) {
    int *best = &rowing->siblings[old];
    size_t end = *best ? 0 : MIN(old + SIBLINGS_TRIED, rowing->table->rows.count);
    for (size_t i = old - MIN(old, SIBLINGS_TRIED); i < end; i++) {
        int like =
            rowing->pairing.new.partners[i] == NO_INDEX ? 0 : likeness_to_row(rowing, old, i);
        *best = MAX(*best, like + 1);
    }
    return *best - 1;
}

/* In a table whose rows are all much alike, a like row elsewhere is just another row. */
static int score_row(void *context, size_t old, size_t new, Standing standing) {
    const Rowing *rowing = context;
    int like = rowing->old_texts[old] ? likeness_to_row(rowing, old, new) : 0;
    if (standing == STANDS_IN_PLACE)
        return like >= LIKE_IN_PLACE ? like + 1 : 0;
    return like >= (standing == STANDS_NEAR ? LIKE_NEAR : LIKE_ELSEWHERE) &&
                   like > likeness_to_siblings(rowing, old)
               ? like
               : 0;
}

static PairingSide pair_rows(const Tabling *tabling, size_t old, size_t new) {
    Arena *arena = tabling->arena;
    const TableNote *note = &tabling->memory->tables.items[old];
    const Strings *before = &tabling->old_digests[old], *now = new_digests(tabling, new);
    Rowing rowing = {arena, tabling->source->tables.items[new]->table,
                     pairing_new(arena, before->count, now->count),
                     NEW_ARRAY(arena, const char *, before->count),
                     NEW_ARRAY(arena, int, before->count)};
    for (size_t i = 0; i < note->rows.count; i++)
        if (note->rows.items[i].index < before->count)
            rowing.old_texts[note->rows.items[i].index] = note->rows.items[i].text;
    pairing_by_key(&rowing.pairing, before->items, now->items, TWINS_ALWAYS);
    pairing_by_score(&rowing.pairing, score_row, &rowing);
    return rowing.pairing.old;
}

static int score_column(void *context, size_t old, size_t new, Standing standing) {
    const Strings *names = context;
    int like = likeness(names[0].items[old], names[1].items[new]);
    return standing == STANDS_IN_PLACE || like >= LIKE_NAME ? like + 1 : 0;
}

static PairingSide pair_columns(Arena *arena, Strings old, Strings new) {
    Pairing pairing = pairing_new(arena, old.count, new.count);
    pairing_by_key(&pairing, old.items, new.items, TWINS_ALWAYS);
    pairing_by_score(&pairing, score_column, (Strings[]){old, new});
    return pairing.old;
}

Hash match_tables(Arena *arena, const Memory *memory, const Source *source) {
    size_t count = memory->tables.count;
    Tabling tabling = {arena,
                       memory,
                       source,
                       NEW_ARRAY(arena, Strings, count),
                       NEW_ARRAY(arena, Strings, source->tables.count),
                       NEW_ARRAY(arena, Hash, count)};
    for (size_t i = 0; i < count; i++) {
        for (const char *at = memory->tables.items[i].digests;
             strnlen(at, ROW_DIGEST_LENGTH) == ROW_DIGEST_LENGTH; at += ROW_DIGEST_LENGTH) {
            const char *digest = str_copy_n(arena, at, ROW_DIGEST_LENGTH);
            VEC_PUSH(arena, &tabling.old_digests[i], digest);
            hash_put(arena, &tabling.old_sets[i], digest, digest);
        }
    }
    Pairing pairing = pair_tables(&tabling);
    Hash tables = {0};
    for (size_t old = 0; old < count; old++) {
        size_t new = pairing.old.partners[old];
        if (new == NO_INDEX)
            continue;
        const TableNote *note = &memory->tables.items[old];
        const TableInfo *info = source->tables.items[new];
        TableMatch match = {info, pair_rows(&tabling, old, new),
                            pair_columns(arena, note->columns, info->table->columns)};
        hash_put_n(arena, &tables, &note->number, sizeof note->number,
                   arena_copy(arena, &match, sizeof match));
    }
    return tables;
}

const TableMatch *match_table(const Hash *tables, size_t number) {
    return hash_get_n(tables, &number, sizeof number);
}

RowRef match_row(const Hash *tables, RowRef old) {
    const TableMatch *match = match_table(tables, old.table);
    return (RowRef){match ? match->info->number : 0, match && old.index < match->rows.count
                                                         ? match->rows.partners[old.index]
                                                         : NO_INDEX};
}
