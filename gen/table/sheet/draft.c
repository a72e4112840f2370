/* Settles a table's die. In order of trust: its header, its heading, nearby text, its keys. */
#include "table/sheet/draft.h"

#include "base/bounds.h"
#include "table/cell.h"
#include "table/index.h"

#include <ctype.h>
#include <stdlib.h>

static void use_die(Table *table, DieName die, bool is_stated) {
    table->die_text = die.text;
    table->die = die.dice;
    table->die_is_stated = is_stated;
}

/* Without keys, rows take the die's totals in order, if there is one row for each. Returns what
 * `check` should say if there nearly is. */
static const char *number_rows(Arena *arena, const Draft *draft) {
    Table *table = draft->table;
    DieName named = draft->stated.text ? draft->stated : draft->titled;
    Spread spread = spread_of(arena, named.dice);
    int64_t count = (int64_t)table->rows.count,
            totals = (int64_t)(spread.count ? spread.count : spread.ways);
    for (int64_t i = 0; i < count; i++) {
        int64_t number = totals == count && spread.count ? spread.totals[i] : i + 1;
        table->rows.items[i].key = key_between(arena, number, number);
    }
    if (draft->is_unreadable)
        return NULL;
    if (totals == count) {
        use_die(table, named, true);
        return NULL;
    }
    use_die(table, die_name_of(arena, die_name_flat(arena, count)), false);
    if (!totals || (!draft->stated.text && llabs(totals - count) > totals / 4))
        return NULL;
    return str_format(arena, "names %s but has %" PRId64 " rows, so each is given equal odds",
                      named.text, count);
}

typedef struct {
    int64_t low, high;
    double covered; /* counting overlaps twice */
    bool has_only_d6_digits;
} Extent;

static bool is_two_d6_digits(int64_t number) {
    return number >= 11 && number <= 66 && number % 10 >= 1 && number % 10 <= 6;
}

static Extent measure(const Table *table) {
    Extent extent = {KEY_NO_HIGH, KEY_NO_LOW, 0, true};
    for (size_t i = 0; i < table->rows.count; i++) {
        const Key *key = &table->rows.items[i].key;
        for (size_t j = 0; j < key->ranges.count; j++) {
            KeyRange range = key->ranges.items[j];
            extent.low = range.low < extent.low ? range.low : extent.low;
            extent.high = range.high > extent.high ? range.high : extent.high;
            extent.covered += (double)range.high - (double)range.low + 1;
            extent.has_only_d6_digits &=
                is_two_d6_digits(range.low) && is_two_d6_digits(range.high);
        }
    }
    return extent;
}

/* Whether every row can come up, and the rows account for every way to roll. */
static bool fits_exactly(Arena *arena, const Table *table, const Dice *die, Extent extent) {
    Spread spread = spread_of(arena, die);
    if ((extent.low != KEY_NO_LOW && extent.low != spread.low) ||
        (extent.high != KEY_NO_HIGH && extent.high != spread.high))
        return false;
    uint64_t total = 0;
    for (size_t i = 0; i < table->rows.count; i++) {
        const Key *key = &table->rows.items[i].key;
        uint64_t before = total;
        for (size_t j = 0; j < key->ranges.count; j++)
            total += spread_within(&spread, key->ranges.items[j]);
        if (total == before)
            return false;
    }
    return total == spread.ways;
}

bool draft_label_suits_a_roll(Arena *arena, const char *label) {
    const char *slug = label ? str_slug(arena, label) : "";
    const char *roll = strstr(slug, "roll");
    bool starts_word = roll && (roll == slug || !isalpha((unsigned char)roll[-1]));
    return !*slug || starts_word ||
           cell_is_one_of(
               arena, slug,
               "d die dice dieroll diceroll reroll result results range key no n number total");
}

static const char *die_from_keys(Arena *arena, Extent extent, bool suits_a_roll) {
    if (extent.low == KEY_NO_LOW || extent.high == KEY_NO_HIGH)
        return NULL;
    double span = (double)(extent.high - extent.low + 1);
    if (extent.low == 11 && extent.high == 66 && extent.has_only_d6_digits)
        return "d66";
    if (extent.low == 1 && extent.covered == span)
        return die_name_flat(arena, extent.high);
    if (!suits_a_roll || extent.covered < span / 2)
        return NULL;
    if (extent.low == 1 && die_is_common(extent.high))
        return die_name_flat(arena, extent.high);
    if (extent.low == 0 && extent.high == 99)
        return "d100";
    bool sum = (extent.low == 2 && extent.high % 2 == 0 && die_is_common(extent.high / 2)) ||
               (extent.low == 3 && extent.high == 18);
    return sum ? str_format(arena, "%" PRId64 "d%" PRId64, extent.low, extent.high / extent.low)
               : NULL;
}

/* A d10 table may end on "0", and a d100 table may run from 00 to 99. */
static void allow_for_zero(Arena *arena, Table *table, Extent extent) {
    int64_t sides = table->die ? dice_plain_sides(table->die) : 0;
    if ((sides != 10 && sides != 100) || extent.low != 0 || extent.high != sides - 1)
        return;
    Key *last = &VEC_LAST(&table->rows).key;
    if (key_high(last) == 0)
        *last = key_between(arena, sides, sides);
    else
        table->die = die_name_of(arena, str_format(arena, "d%" PRId64 "-1", sides)).dice;
}

/* Returns whether the table looks meant for rolling. */
static bool choose_die(Arena *arena, const Draft *draft) {
    Table *table = draft->table;
    Extent extent = measure(table);
    bool suits_a_roll = draft_label_suits_a_roll(arena, draft->key_label);
    if (draft->stated.text)
        use_die(table, draft->stated, true);
    else if (draft->implied.dice && fits_exactly(arena, table, draft->implied.dice, extent))
        use_die(table, draft->implied, true);
    else if (draft->titled.text &&
             (suits_a_roll || fits_exactly(arena, table, draft->titled.dice, extent)))
        use_die(table, draft->titled, true);
    const char *hints[] = {draft->lead, draft->section};
    for (size_t i = 0; i < COUNT_OF(hints) && !table->die_text; i++) {
        DieName hinted = die_name_find(arena, hints[i] ? hints[i] : "");
        if (hinted.dice && fits_exactly(arena, table, hinted.dice, extent))
            use_die(table, hinted, true);
    }
    const char *guess = table->die_text ? NULL : die_from_keys(arena, extent, suits_a_roll);
    if (guess)
        use_die(table, die_name_of(arena, guess), false);
    allow_for_zero(arena, table, extent);
    bool is_just_numbered = draft->is_plain_list && extent.covered == (double)extent.high;
    return suits_a_roll && !is_just_numbered;
}

bool draft_has_room(Diag *diag, SrcLoc loc, size_t rows) {
    if (rows > MAX_TABLE_ROWS)
        diag_error(diag, loc, "this table or list is over the limit of %d rows; split it",
                   MAX_TABLE_ROWS);
    return rows <= MAX_TABLE_ROWS;
}

void draft_finish(Arena *arena, const Draft *draft, Tables *tables) {
    Table *table = draft->table;
    const char *doubt = NULL;
    bool likely = false;
    if (table->keys == KEYS_NONE) {
        doubt = number_rows(arena, draft);
    } else if (table->keys == KEYS_CARDS) {
        use_die(table, (DieName){"cards", NULL}, draft->stated.text && !draft->stated.dice);
        likely = true;
    } else {
        likely = choose_die(arena, draft);
    }
    if (table->keys == KEYS_NUMBERS && !table->die_is_stated &&
        !draft_label_suits_a_roll(arena, draft->key_label))
        table->key_label = draft->key_label;
    if (!table->id)
        table->id = str_slug(arena, table->title);
    TableIndex *index = index_build(arena, table);
    index->die_is_likely = likely;
    index->doubt = draft->doubt ? draft->doubt : doubt;
    if (draft->is_unreadable)
        index->width = 0;
    VEC_PUSH(arena, tables, table);
}
