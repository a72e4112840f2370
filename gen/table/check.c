#include "table/index.h"

enum {
    MOST_LISTED = 12
};

typedef struct {
    Arena *arena;
    Diag *diag;
    const Table *table;
} Checker;

static void report(const Checker *checker, SrcLoc loc, const char *text) {
    const Table *table = checker->table;
    const char *message = str_format(checker->arena, "table '%s' %s", table->id, text);
    diag_add(checker->diag, (Message){loc, table->die_is_stated, message});
}

/* "a, b or c", cut short if there are many. */
static const char *either_of(Arena *arena, Strings parts) {
    if (parts.count > MOST_LISTED) {
        parts.items[MOST_LISTED - 1] =
            str_format(arena, "%zu more", parts.count - (MOST_LISTED - 1));
        parts.count = MOST_LISTED;
    }
    const char *last = parts.items[--parts.count];
    return parts.count ? str_format(arena, "%s or %s", str_join(arena, &parts, ", "), last) : last;
}

static const char *name_cards(Arena *arena, uint64_t cards) {
    Strings names = {0};
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        if ((cards & WHOLE_SUIT(suit)) == WHOLE_SUIT(suit)) {
            VEC_PUSH(arena, &names, card_suit_name((Suit)suit));
            cards &= ~WHOLE_SUIT(suit);
        }
    }
    for (int rank = 1; rank <= RANK_COUNT; rank++) {
        size_t before = names.count;
        for (int suit = 0; suit < SUIT_COUNT; suit++)
            if (cards >> card_of(rank, (Suit)suit) & 1)
                VEC_PUSH(
                    arena, &names,
                    str_format(arena, "%s%s", card_rank_label(rank), card_suit_symbol((Suit)suit)));
        if (names.count == before + SUIT_COUNT) {
            names.items[before] = card_rank_label(rank);
            names.count = before + 1;
        }
    }
    if (cards & JOKERS)
        VEC_PUSH(arena, &names, "a joker");
    return either_of(arena, names);
}

static const char *missing_cards(Arena *arena, const TableIndex *index) {
    uint64_t missing = index->pack;
    for (int card = 0; card < PACK_WITH_JOKERS; card++)
        if (index->by_card[card])
            missing &= ~CARD_BIT(card);
    return missing ? name_cards(arena, missing) : NULL;
}

static const char *missing_numbers(Arena *arena, const TableIndex *index) {
    const Spread *spread = &index->spread;
    Strings gaps = {0};
    for (size_t i = 0; i <= index->spans.count; i++) {
        const Span *below = i ? &index->spans.items[i - 1] : NULL;
        const Span *above = i < index->spans.count ? &index->spans.items[i] : NULL;
        if ((below && below->range.high == KEY_NO_HIGH) ||
            (above && above->range.low == KEY_NO_LOW))
            continue;
        KeyRange gap = {below ? below->range.high + 1 : KEY_NO_LOW,
                        above ? above->range.low - 1 : KEY_NO_HIGH};
        if (gap.low > gap.high)
            continue;
        if (spread->ways) {
            uint64_t first = spread_below(spread, gap.low), ways = spread_within(spread, gap);
            if (!ways)
                continue;
            gap = (KeyRange){spread_total(spread, first), spread_total(spread, first + ways - 1)};
            gap.high = !above && spread->endless_base > 0 ? KEY_NO_HIGH : gap.high;
        } else if (!below || !above) {
            continue;
        }
        VEC_PUSH(arena, &gaps, key_range_text(arena, gap));
    }
    return gaps.count ? either_of(arena, gaps) : NULL;
}

static void check_gaps(const Checker *checker) {
    Arena *arena = checker->arena;
    const Table *table = checker->table;
    const char *missing = table->keys == KEYS_CARDS ? missing_cards(arena, table->index)
                                                    : missing_numbers(arena, table->index);
    if (missing)
        report(checker, table->loc,
               str_format(arena, "has no row for %s on %s; add a row or widen a range", missing,
                          table->keys == KEYS_CARDS ? "a drawn card" : table->die_text));
}

static void check_overlaps(const Checker *checker) {
    Arena *arena = checker->arena;
    const TableIndex *index = checker->table->index;
    for (size_t i = 0; i < index->overlaps.count; i++) {
        const Overlap *overlap = &index->overlaps.items[i];
        const char *shared = overlap->cards ? name_cards(arena, overlap->cards)
                                            : key_range_text(arena, overlap->range);
        report(checker, overlap->row->loc,
               str_format(arena, "has two rows for %s: this one overlaps the row at line %d",
                          shared, overlap->owner->loc.line));
    }
}

static void check_reach(const Checker *checker) {
    const Table *table = checker->table;
    const Spread *spread = &table->index->spread;
    /* An open end shows that the roll takes modifiers, which may reach further on that side. */
    bool open_below = table->index->spans.items[0].range.low == KEY_NO_LOW;
    bool open_above = VEC_LAST(&table->index->spans).range.high == KEY_NO_HIGH;
    for (size_t i = 0; i < table->rows.count; i++) {
        const Key *key = &table->rows.items[i].key;
        bool under = key_low(key) < spread->low;
        bool is_endless = spread->endless_base > 0, over = key_high(key) > spread->high;
        uint64_t ways = 0;
        for (size_t j = 0; j < key->ranges.count; j++)
            ways += spread_within(spread, key->ranges.items[j]);
        if ((under && open_below) || (over && (open_above || is_endless)) ||
            (ways && !under && !over))
            continue;
        report(checker, table->rows.items[i].loc,
               str_format(checker->arena,
                          "has a row for %s, %s unreachable on %s; change the key or the die",
                          key_text(checker->arena, key), ways ? "partly" : "which is",
                          table->die_text));
    }
}

void table_warn_of_guess(Diag *diag, const Table *table) {
    if (table->guess)
        diag_warning(diag, table->loc, "table '%s' %s", table->id, table->guess);
}

static void warn_of_doubts(Diag *diag, const Table *table) {
    for (size_t i = 0; i < table->doubts.count; i++)
        diag_warning(diag, table->doubts.items[i].loc, "table '%s' %s", table->id,
                     table->doubts.items[i].text);
}

void table_check(Arena *arena, Diag *diag, const Table *table) {
    Checker checker = {arena, diag, table};
    warn_of_doubts(diag, table);
    if (!table->die_text || table->index->is_weighed ||
        (!table->die_is_stated && !table->index->die_is_likely))
        return;
    check_gaps(&checker);
    check_overlaps(&checker);
    if (table->index->spread.ways)
        check_reach(&checker);
}

void table_warn(Arena *arena, Diag *diag, const Table *table) {
    Diag faults = {.arena = arena};
    table_check(arena, &faults, table);
    for (size_t i = 0; i < faults.messages.count; i++)
        diag_warning(diag, faults.messages.items[i].loc, "%s", faults.messages.items[i].text);
}
