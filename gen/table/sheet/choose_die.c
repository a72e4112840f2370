/* Settles a table's die. In order of trust: its header, its heading, nearby text, its keys. */
#include "table/index.h"
#include "table/label.h"
#include "table/sheet/draft.h"

#include <stdlib.h>

void draft_use_die(Arena *arena, Table *table, DieName die, bool is_stated) {
    table->die_text = die.text;
    table->die = die.dice;
    table->die_is_stated = is_stated;
    table->die_label = die.dice && die.letter != 'd' ? dice_display(die.dice) : NULL;
    if (die.doubt)
        draft_doubt(arena, table, table->loc.line, "%s", die.doubt);
}

/* Dice read as digits: 48 gives d4*10+d8, under the name d48. None unless each digit is a die. */
static DieName digit_die(Arena *arena, int64_t highest) {
    enum {
        MOST_DIGITS = 4
    };
    const char *name = str_format(arena, "d%" PRId64, highest), *digits = name + 1;
    if (highest == 66)
        return die_name_of(arena, name);
    size_t count = strlen(digits);
    if (count < 2 || count > MOST_DIGITS || strspn(digits, "23456789") < count)
        return (DieName){0};
    Buf sum = {.arena = arena};
    for (size_t i = 0; i + 1 < count; i++)
        buf_format(&sum, "d%c*1%.*s+", digits[i], (int)(count - 1 - i), "000");
    buf_format(&sum, "d%c", digits[count - 1]);
    DieName die = die_name_of(arena, sum.text);
    die.text = name;
    return die;
}

static int64_t count_totals(const Spread *spread) {
    return (int64_t)(spread->count ? spread->count : spread->ways);
}

/* Rows take the die's totals in order, if there is one row for each. */
void draft_number_rows(Arena *arena, const Draft *draft) {
    Table *table = draft->table;
    DieName named = draft->stated.text ? draft->stated : draft->titled;
    Spread spread = spread_of(arena, named.dice);
    int64_t count = (int64_t)table->rows.count, totals = count_totals(&spread);
    for (int64_t i = 0; i < count; i++) {
        int64_t number = totals == count && spread.count ? spread.totals[i] : i + 1;
        table->rows.items[i].key = key_between(arena, number, number);
    }
    if (draft->is_unreadable)
        return;
    bool fits = totals == count;
    draft_use_die(arena, table, fits ? named : die_name_of(arena, die_name_flat(arena, count)),
                  fits);
    if (fits || !totals || named.may_be_label)
        return;
    Spread digits = spread_of(arena, digit_die(arena, dice_plain_sides(named.dice)).dice);
    if (count_totals(&digits) == count)
        return;
    if (draft->stated.text || llabs(totals - count) <= totals / 4)
        draft_doubt(arena, table, table->loc.line,
                    "names %s but has %" PRId64 " rows, so each is given equal odds", named.text,
                    count);
}

typedef struct {
    int64_t low, high;
    double covered; /* counting overlaps twice */
} Extent;

static Extent measure(const Table *table) {
    Extent extent = {KEY_NO_HIGH, KEY_NO_LOW, 0};
    for (size_t i = 0; i < table->rows.count; i++) {
        const Key *key = &table->rows.items[i].key;
        for (size_t j = 0; j < key->ranges.count; j++) {
            KeyRange range = key->ranges.items[j];
            extent.low = MIN(range.low, extent.low);
            extent.high = MAX(range.high, extent.high);
            extent.covered += (double)range.high - (double)range.low + 1;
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

/* Whether the keys start at 11 or 111, and each range starts and ends where the die can land. */
static bool shows_digits(Arena *arena, const Table *table, DieName die, Extent extent) {
    Spread spread = spread_of(arena, die.dice);
    for (size_t i = 0; i < table->rows.count && extent.low == spread.low; i++) {
        const Key *key = &table->rows.items[i].key;
        for (size_t j = 0; j < key->ranges.count; j++) {
            KeyRange range = key->ranges.items[j];
            if (!spread_within(&spread, (KeyRange){range.low, range.low}) ||
                !spread_within(&spread, (KeyRange){range.high, range.high}))
                return false;
        }
    }
    return spread.ways && extent.low == spread.low;
}

/* Where a name has two meanings, the keys choose: d44 may be two digits, d66 may have 66 sides, and
 * the mark in "Roll d6!" may be punctuation. */
static DieName as_keys_show(Arena *arena, const Table *table, DieName die, Extent extent) {
    DieName digits = digit_die(arena, die.dice ? dice_plain_sides(die.dice) : 0);
    if (digits.dice && extent.low >= spread_of(arena, digits.dice).low)
        return digits;
    bool is_sixes = str_eq(die.text, "d66") || str_eq(die.text, "d666");
    DieName other = is_sixes
                        ? die_name_of(arena, die_name_flat(arena, strtoll(die.text + 1, NULL, 10)))
                        : die_name_unexclaimed(arena, die);
    if (!other.dice || extent.high == KEY_NO_HIGH ||
        !fits_exactly(arena, table, other.dice, extent))
        return die;
    if (!is_sixes)
        other.doubt = str_format(arena,
                                 "is rolled on %s, as it has no row for what %s gives when it "
                                 "explodes; add a row such as %" PRId64 "+, or remove the '!'",
                                 other.text, die.text, extent.high + 1);
    return other;
}

static DieName named_die(Arena *arena, const Draft *draft, Extent extent, bool suits_a_roll) {
    const Table *table = draft->table;
    if (draft->paired.dice && fits_exactly(arena, table, draft->paired.dice, extent))
        return draft->paired;
    if (draft->stated.text)
        return as_keys_show(arena, table, draft->stated, extent);
    if (draft->implied.dice && fits_exactly(arena, table, draft->implied.dice, extent))
        return draft->implied;
    DieName titled = as_keys_show(arena, table, draft->titled, extent);
    if (titled.text && ((suits_a_roll && !draft->titled.may_be_label) ||
                        fits_exactly(arena, table, titled.dice, extent)))
        return titled;
    const char *hints[] = {draft->lead, draft->section};
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        DieName hinted = die_name_find(arena, hints[i] ? hints[i] : "");
        DieName plain = die_name_unexclaimed(arena, hinted);
        if (plain.dice && fits_exactly(arena, table, plain.dice, extent))
            return plain;
        if (hinted.dice && fits_exactly(arena, table, hinted.dice, extent))
            return hinted;
    }
    return (DieName){0};
}

static DieName die_from_keys(Arena *arena, const Table *table, Extent extent, bool suits_a_roll) {
    if (extent.low == KEY_NO_LOW || extent.high == KEY_NO_HIGH)
        return (DieName){0};
    double span = (double)(extent.high - extent.low + 1);
    DieName digits = digit_die(arena, extent.high);
    /* Keys from 11 to 44 that leave out no number are just numbers. */
    if (digits.dice && shows_digits(arena, table, digits, extent) &&
        (extent.high == 66 ||
         (extent.covered < span && fits_exactly(arena, table, digits.dice, extent))))
        return digits;
    bool is_likely = suits_a_roll && extent.covered >= span / 2;
    if (extent.low == 1 && (extent.covered == span || (is_likely && die_is_common(extent.high))))
        return die_name_of(arena, die_name_flat(arena, extent.high));
    if (is_likely && extent.low == 0 && extent.high == 99)
        return die_name_of(arena, "d100");
    bool sum = (extent.low == 2 && extent.high % 2 == 0 && die_is_common(extent.high / 2)) ||
               (extent.low == 3 && extent.high == 18);
    return is_likely && sum ? die_name_of(arena, str_format(arena, "%" PRId64 "d%" PRId64,
                                                            extent.low, extent.high / extent.low))
                            : (DieName){0};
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

/* A spreadsheet that shows three decimals writes 6 as "6.000", which no small die means as 6,000.
 */
static void allow_for_decimals(Arena *arena, const Draft *draft) {
    Table *table = draft->table;
    for (size_t i = 0; i < table->rows.count; i++)
        if (!str_ends(table->rows.items[i].key_text, ".000") ||
            !key_is_amount(table->rows.items[i].key_text))
            return;
    Spread spread = spread_of(arena, draft->stated.dice);
    for (size_t i = 0; i < table->rows.count && spread.ways && spread.high < 1000; i++) {
        Key *key = &table->rows.items[i].key;
        *key = key_between(arena, key_low(key) / 1000, key_low(key) / 1000);
    }
}

/* Words in the heading's last brackets may name dice that we cannot read. */
static const char *doubt_of_heading(Arena *arena, const Draft *draft) {
    const char *bracket = draft->heading ? strrchr(draft->heading, '(') : NULL;
    return bracket && !draft->titled.text ? die_name_in_header(arena, bracket).doubt : NULL;
}

/* No die is named, or none that can be read. Keys from 1, and digit dice, leave nothing to guess.
 */
static void own_up(Arena *arena, const Draft *draft, Extent extent) {
    Table *table = draft->table;
    bool is_sum = table->die_text && *table->die_text != 'd';
    bool has_digits = table->die_text && !is_sum && extent.low > 1;
    const char *doubt = draft->stated.doubt ? draft->stated.doubt
                        : has_digits        ? NULL
                                            : doubt_of_heading(arena, draft);
    LabelKind label = label_kind(arena, draft->key_label);
    bool are_single = extent.covered == (double)table->rows.count;
    bool could_be_sum = extent.low != 0 && extent.low != 1 && table->rows.count > 3 &&
                        extent.covered == (double)extent.high - (double)extent.low + 1;
    const char *widths = "names no die, so each number in its keys is given equal odds; put the "
                         "die over the keys, as in d20 or 2d6";
    if (doubt)
        draft_doubt(arena, table, table->loc.line, "%s", doubt);
    else if (is_sum)
        table->guess = str_format(
            arena,
            "names no die, so it is rolled on %s, as its keys suggest; name the die in its "
            "header or heading",
            table->die_text);
    else if (table->die_text || draft->is_plain_list || extent.low == KEY_NO_LOW ||
             extent.high == KEY_NO_HIGH)
        return;
    else if (label == LABEL_ROLL || label == LABEL_CHANCE || label == LABEL_PERCENT)
        draft_doubt(arena, table, table->loc.line, "%s", widths);
    else if (!are_single || could_be_sum)
        table->guess = widths;
}

bool draft_choose_die(Arena *arena, const Draft *draft) {
    Table *table = draft->table;
    allow_for_decimals(arena, draft);
    Extent extent = measure(table);
    bool suits_a_roll = label_suits_a_roll(arena, draft->key_label);
    DieName named = named_die(arena, draft, extent, suits_a_roll);
    draft_use_die(arena, table,
                  named.text ? named : die_from_keys(arena, table, extent, suits_a_roll),
                  named.text);
    if (!named.text)
        own_up(arena, draft, extent);
    allow_for_zero(arena, table, extent);
    bool is_just_numbered = draft->is_plain_list && extent.covered == (double)extent.high;
    return suits_a_roll && !is_just_numbered;
}
