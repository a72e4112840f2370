#include "table/index.h"

#include "table/cell.h"

#include <math.h>
#include <stdlib.h>

uint64_t index_ways(const TableIndex *index) {
    return index->pack ? (uint64_t)__builtin_popcountll(index->pack) : index->spread.ways;
}

size_t index_span_from(const TableIndex *index, int64_t number) {
    size_t low = 0, high = index->spans.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (index->spans.items[middle].range.high < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_open(KeyRange range) {
    return range.low == KEY_NO_LOW || range.high == KEY_NO_HIGH;
}

uint64_t index_span_ways(const TableIndex *index, const Span *span) {
    if (index->spread.ways)
        return spread_within(&index->spread, span->range);
    return is_open(span->range) ? 1 : (uint64_t)(span->range.high - span->range.low) + 1;
}

/* Rows lie in one array, so on a tie their addresses give the order in which they were written. */
static int compare_spans(const void *left, const void *right) {
    const Span *a = left, *b = right;
    if (a->range.low != b->range.low)
        return a->range.low < b->range.low ? -1 : 1;
    return (a->row > b->row) - (a->row < b->row);
}

static void sort_rows(Arena *arena, Table *table) {
    size_t count = table->rows.count;
    bool sorted = true;
    for (size_t i = 1; i < count; i++)
        sorted &= key_low(&table->rows.items[i - 1].key) <= key_low(&table->rows.items[i].key);
    if (sorted)
        return;
    Span *order = NEW_ARRAY(arena, Span, count);
    for (size_t i = 0; i < count; i++)
        order[i] = (Span){table->rows.items[i].key.ranges.items[0], &table->rows.items[i], 0};
    qsort(order, count, sizeof *order, compare_spans);
    table->rows.items = NEW_ARRAY(arena, TableRow, count);
    table->rows.capacity = count;
    for (size_t i = 0; i < count; i++)
        table->rows.items[i] = *order[i].row;
}

static void add_span(Arena *arena, TableIndex *index, Span span) {
    const Span *last = index->spans.count ? &VEC_LAST(&index->spans) : NULL;
    if (last && span.range.low <= last->range.high) {
        bool hidden = span.range.high <= last->range.high;
        KeyRange shared = {span.range.low, hidden ? span.range.high : last->range.high};
        const TableRow *owner = index->spans.items[index_span_from(index, shared.low)].row;
        if (!span.row->key.cards)
            VEC_PUSH(arena, &index->overlaps, (Overlap){shared, 0, span.row, owner});
        if (hidden)
            return;
        span.range.low = last->range.high + 1;
    }
    VEC_PUSH(arena, &index->spans, span);
}

static void find_spans(Arena *arena, TableIndex *index, const Table *table) {
    Arena *scratch = arena_new();
    VEC(Span) asked = {0};
    for (size_t i = 0; i < table->rows.count; i++) {
        const TableRow *row = &table->rows.items[i];
        for (size_t j = 0; j < row->key.ranges.count; j++)
            VEC_PUSH(scratch, &asked, (Span){row->key.ranges.items[j], row, 0});
    }
    if (asked.items)
        qsort(asked.items, asked.count, sizeof *asked.items, compare_spans);
    VEC_RESERVE(arena, &index->spans, asked.count);
    for (size_t i = 0; i < asked.count; i++)
        add_span(arena, index, asked.items[i]);
    arena_free(scratch);
}

static void weigh_spans(TableIndex *index, Table *table) {
    bool open = false;
    for (size_t i = 0; i < index->spans.count; i++) {
        Span *span = &index->spans.items[i];
        uint64_t ways = index_span_ways(index, span);
        table->rows.items[span->row - table->rows.items].weight += ways;
        span->before = index->width;
        index->width += ways;
        open |= is_open(span->range);
    }
    if (open || table->die_text)
        index->width = 0;
}

/* Of two rows that both say "Joker", each takes one. */
static void share_jokers(Table *table) {
    TableRow *first = NULL;
    for (size_t i = 0; i < table->rows.count; i++) {
        TableRow *row = &table->rows.items[i];
        if (row->key.cards != JOKERS)
            continue;
        if (first) {
            first->key.cards = CARD_BIT(CARD_RED_JOKER);
            row->key.cards = CARD_BIT(CARD_BLACK_JOKER);
            return;
        }
        first = row;
    }
}

static void weigh_cards(Arena *arena, TableIndex *index, Table *table) {
    bool names_single_cards = false;
    share_jokers(table);
    for (size_t i = 0; i < table->rows.count; i++) {
        TableRow *row = &table->rows.items[i];
        uint64_t shared = row->key.cards & index->pack, fresh = row->key.cards & ~index->pack;
        if (shared)
            VEC_PUSH(arena, &index->overlaps,
                     (Overlap){{0, 0}, shared, row, index->by_card[__builtin_ctzll(shared)]});
        for (int card = 0; card < PACK_WITH_JOKERS; card++)
            if (fresh >> card & 1)
                index->by_card[card] = row;
        row->weight = (uint64_t)__builtin_popcountll(fresh);
        index->pack |= fresh;
        names_single_cards |= __builtin_popcountll(row->key.cards & WHOLE_PACK) == 1;
    }
    /* A list of single cards is a deck of its own, unless its author says otherwise. */
    if (table->die_is_stated || !names_single_cards)
        index->pack |= WHOLE_PACK;
}

static void index_text(Arena *arena, TableIndex *index, const char *text, const TableRow *row) {
    enum {
        LONGEST_NAME = 100
    };
    if (!*text || strnlen(text, LONGEST_NAME) == LONGEST_NAME)
        return;
    const char *name = str_name_key(arena, cell_plain(arena, text));
    if (!hash_get(&index->by_text, name))
        hash_put(arena, &index->by_text, name, row);
}

static bool are_whole(const Table *table, double ways) {
    for (size_t i = 0; i < table->rows.count; i++) {
        double share = table->rows.items[i].pick.chance * ways;
        if (fabs(share - round(share)) > ways * 1e-13)
            return false;
    }
    return true;
}

/* The least power of `base` that makes every chance whole; 0 if it is too large to be sure of. */
static uint64_t find_endless_ways(const Table *table, double base) {
    enum {
        MOST_WAYS = 100000000
    };
    for (uint64_t ways = 1; base > 1 && (double)ways * base <= MOST_WAYS;) {
        ways *= (uint64_t)base;
        if (are_whole(table, (double)ways))
            return ways;
    }
    return 0;
}

TableIndex *index_build(Arena *arena, Table *table) {
    TableIndex *index = NEW(arena, TableIndex);
    index->spread = spread_of(arena, table->die);
    sort_rows(arena, table);
    find_spans(arena, index, table);
    if (table->keys == KEYS_CARDS)
        weigh_cards(arena, index, table);
    else
        weigh_spans(index, table);
    uint64_t ways = index_ways(index);
    table->has_odds = ways > 0;
    for (size_t i = 0; i < table->rows.count; i++) {
        TableRow *row = &table->rows.items[i];
        row->pick.chance = ways ? (double)row->weight / (double)ways : 0;
        if (table->keys == KEYS_NONE)
            index_text(arena, index, row->key_text, row);
        if (table->weight_column)
            hash_put_n(arena, &index->by_place, &row->place, sizeof row->place, row);
    }
    index->endless_ways = find_endless_ways(table, index->spread.endless_base);
    size_t naming = table_naming_column(table);
    for (size_t i = 0; i < table->rows.count && naming < table->columns.count; i++)
        index_text(arena, index, table->rows.items[i].cells.items[naming], &table->rows.items[i]);
    table->index = index;
    return index;
}
