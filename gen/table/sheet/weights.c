/* Columns of weights and chances. Each row gets a run of keys as wide as its weight, on a die as
 * large as their sum.
 *
 * A "Weight" may be in pounds and a "Chance" may be a chance to hit, so a column is used without a
 * word only where little else could be meant. */
#include "base/bounds.h"
#include "table/cell.h"
#include "table/label.h"
#include "table/sheet/share.h"
#include "table/sheet/sheet.h"
#include "table/spread.h"

#include <math.h>

/* Chances that add up to within this of the whole were surely meant to make it. */
#define NEAR_MISS 0.2

typedef struct {
    size_t at;
    const char *name;
    LabelKind label;
    bool is_in_text; /* the percentages are part of the results: "rag (70%)" */
    Share *shares;
    size_t readable, percents, fractions, decimals;
    double sum, slack; /* rounding may have moved the sum by `slack` */
    double whole;      /* what chances should add up to; 0 for weights */
} Column;

static const char *cell_at(const Table *table, size_t row, size_t column) {
    return table->rows.items[row].cells.items[column];
}

static char decimal_mark(Arena *arena, const Table *table, size_t at) {
    char point = 0;
    for (size_t i = 0; i < table->rows.count && !point; i++)
        point = share_read(arena, cell_at(table, i, at), 0).point;
    return point;
}

static Column read_column(Arena *arena, const Table *table, size_t at) {
    Column column = {at, table->columns.items[at], .is_in_text = table->columns.count == 1};
    column.label = column.is_in_text ? LABEL_OTHER : label_kind(arena, column.name);
    if (!label_names_odds(column.label) && !strchr(cell_at(table, 0, at), '%') &&
        !strchr(column.name, '%') && !label_hints_at_odds(arena, column.name))
        return column;
    column.shares = NEW_ARRAY(arena, Share, table->rows.count);
    char point = decimal_mark(arena, table, at);
    for (size_t i = 0; i < table->rows.count; i++) {
        const char *cell = cell_at(table, i, at);
        Share share =
            column.is_in_text ? share_within(arena, cell) : share_read(arena, cell, point);
        column.shares[i] = share;
        column.readable += share.under > 0;
        column.percents += share.is_percent;
        column.fractions += share.is_fraction;
        column.decimals += share.under > 1 && !share.is_fraction;
        column.sum += share.under ? (double)share.over / (double)share.under : 0;
        column.slack += share.under > 1 && !share.is_fraction ? 0.5 / (double)share.under : 0;
    }
    bool says_percent = column.label == LABEL_PERCENT || strchr(column.name, '%');
    /* A spreadsheet may save 25% as 0.25. */
    if (!column.percents && column.label != LABEL_WEIGHT &&
        (column.fractions || (column.decimals && column.sum <= 1 + NEAR_MISS)))
        column.whole = 1;
    else if (column.percents || says_percent)
        column.whole = 100;
    return column;
}

static bool makes_the_whole(const Column *column) {
    return column->whole > 0 &&
           fabs(column->sum - column->whole) <= fmin(column->slack, column->whole / 50) + 1e-5;
}

static bool is_beside_goods(Arena *arena, const Table *table) {
    bool found = label_suggests_goods(arena, table->title);
    for (size_t i = 0; i < table->columns.count && !found; i++)
        found = label_suggests_goods(arena, table->columns.items[i]);
    return found;
}

static bool has_unit(const Table *table, const Column *column) {
    for (size_t i = 0; i < table->rows.count; i++)
        if (!column->shares[i].under && strpbrk(cell_at(table, i, column->at), ASCII_DIGITS))
            return true;
    return false;
}

/* For a thing too light to count. */
static bool has_dash(const Table *table, const Column *column) {
    for (size_t i = 0; i < table->rows.count; i++)
        if (*cell_at(table, i, column->at) && sheet_cell_is_blank(cell_at(table, i, column->at)))
            return true;
    return false;
}

typedef enum {
    VERDICT_DATA,
    VERDICT_UNUSED, /* it may be odds, and a roll must say that they are ignored */
    VERDICT_LIKELY, /* a roll must say that it is used */
    VERDICT_SURE
} Verdict;

static Verdict judge(Arena *arena, const Draft *draft, const Column *column, bool is_first) {
    const Table *table = draft->table;
    size_t rows = table->rows.count;
    bool is_readable = column->readable == rows, is_mostly = 2 * column->readable > rows;
    if (!column->shares)
        return VERDICT_DATA;
    if (!label_names_odds(column->label)) {
        if (is_readable && rows > 1 && makes_the_whole(column))
            return *column->name || column->is_in_text ? VERDICT_LIKELY : VERDICT_SURE;
        return is_readable && !column->is_in_text && label_hints_at_odds(arena, column->name)
                   ? VERDICT_UNUSED
                   : VERDICT_DATA;
    }
    if (column->label == LABEL_WEIGHT && !column->percents) {
        if (has_unit(table, column) && !(is_first && is_mostly) &&
            (column->readable + 1 != rows || !is_mostly))
            return VERDICT_DATA;
        if (!is_first &&
            (is_beside_goods(arena, table) || has_dash(table, column) || column->fractions))
            return has_unit(table, column) ? VERDICT_DATA : VERDICT_UNUSED;
    }
    /* Chances that add up to far more than the whole are each a row's own. */
    if (!is_first && column->whole > 0 && column->sum > column->whole * (1 + NEAR_MISS))
        return VERDICT_UNUSED;
    return column->sum > 0 && (is_mostly || is_first) ? VERDICT_SURE : VERDICT_UNUSED;
}

/* What makes every share whole; 0 if their sum would then be too large for a die. */
static int64_t find_scale(const Column *column, size_t rows) {
    int64_t scale = 1;
    for (size_t i = 0; i < rows && scale <= MAX_SIDES; i++) {
        int64_t under = MAX(column->shares[i].under, 1);
        scale *= under / greatest_common_divisor(scale, under);
    }
    return scale <= MAX_SIDES && column->sum * (double)scale <= MAX_SIDES ? scale : 0;
}

static void doubt_cells(Arena *arena, Table *table, const Column *column) {
    size_t grouped = 0, readable = column->readable;
    for (size_t i = 0; i < table->rows.count; i++)
        grouped += column->shares[i].grouping != 0;
    for (size_t i = 0; i < table->rows.count; i++) {
        const Share *share = &column->shares[i];
        const char *cell = cell_at(table, i, column->at);
        int line = table->rows.items[i].loc.line;
        if (!share->under)
            draft_doubt(arena, table, line,
                        "never gives this row, as the weight is '%s'; write a number or a "
                        "percentage, such as 3, 0.5 or 25%%",
                        cell_plain(arena, cell));
        else if (share->grouping && share->over % 1000 && grouped < readable)
            draft_doubt(arena, table, line,
                        "takes the weight '%s' for %" PRId64 "; write it without the '%c', or with "
                        "more or fewer than three decimals",
                        cell_plain(arena, cell), share->over, share->grouping);
    }
}

static void doubt_sum(Arena *arena, Table *table, const Column *column, bool is_first) {
    if (column->whole == 0 || makes_the_whole(column) || column->readable < table->rows.count)
        return;
    double percent = 100 * column->sum / column->whole;
    Buf text = {.arena = arena};
    buf_add(&text, "has chances that add up to ");
    buf_add_fixed(&text, llround(fmin(percent, MAX_SIDES) * 100), 2);
    buf_add(&text, "%, so they are taken in proportion; make them add up to 100%");
    if (is_first || percent >= 100 * (1 - NEAR_MISS))
        draft_doubt(arena, table, table->loc.line, "%s", text.text);
    else
        table->guess = text.text;
}

/* A row of no weight has a key that the die cannot reach. */
static void set_keys(Arena *arena, Table *table, const Column *column, int64_t scale) {
    int64_t total = 0;
    for (size_t i = 0; i < table->rows.count; i++) {
        TableRow *row = &table->rows.items[i];
        Share share = column->shares[i];
        int64_t weight = share.under ? share.over * (scale / share.under) : 0;
        row->place = (int64_t)i + 1;
        row->key = weight ? key_between(arena, total + 1, total + weight) : (Key){0};
        row->key_text = weight ? key_text(arena, &row->key) : "—";
        total += weight;
    }
    draft_use_die(arena, table, die_name_of(arena, die_name_flat(arena, total)), false);
    for (size_t i = 0; i < table->rows.count; i++) {
        total += !table->rows.items[i].key.ranges.count;
        if (!table->rows.items[i].key.ranges.count)
            table->rows.items[i].key = key_between(arena, total, total);
    }
    table->keys = KEYS_NUMBERS;
}

/* Whole numbers that all differ can be looked up, as any first column of numbers can. */
static void place_by_weight(Arena *arena, Table *table, const Column *column) {
    Hash seen = {0};
    for (size_t i = 0; i < table->rows.count; i++) {
        const Share *share = &column->shares[i];
        if (share->under != 1 || share->is_percent ||
            hash_get_n(&seen, &share->over, sizeof share->over))
            return;
        hash_put_n(arena, &seen, &share->over, sizeof share->over, share);
    }
    for (size_t i = 0; i < table->rows.count; i++)
        table->rows.items[i].place = column->shares[i].over;
}

static void move_first_to_end(Strings *cells, bool keeps_it) {
    const char *first = cells->items[0];
    memmove(cells->items, cells->items + 1, (cells->count - 1) * sizeof *cells->items);
    VEC_LAST(cells) = first;
    cells->count -= !keeps_it;
}

/* Weights in the first column stand where keys do, so the other columns count from after them. A
 * spreadsheet prints, and is looked up by, the ranges alone. */
static void set_aside_first(Arena *arena, Table *table, const Column *column) {
    bool keeps_it = table->format != TABLE_CSV;
    place_by_weight(arena, table, column);
    move_first_to_end(&table->columns, keeps_it);
    for (size_t i = 0; i < table->rows.count; i++)
        move_first_to_end(&table->rows.items[i].cells, keeps_it);
    table->weight_column = keeps_it ? table->columns.count : 0;
}

static void use_column(Arena *arena, Table *table, const Column *column, bool is_first) {
    int64_t scale = find_scale(column, table->rows.count);
    doubt_cells(arena, table, column);
    doubt_sum(arena, table, column, is_first);
    set_keys(arena, table, column, scale);
    if (is_first)
        set_aside_first(arena, table, column);
    else if (!column->is_in_text)
        table->weight_column = column->at + 1;
}

/* Chances beside a roll's keys only describe them. */
static bool has_own_odds(Arena *arena, const Draft *draft) {
    const Table *table = draft->table;
    if (table->format == TABLE_XML || table->format == TABLE_FOUNDRY || table->keys == KEYS_CARDS ||
        draft->is_unreadable || draft->stated.text || draft->implied.text)
        return true;
    return table->keys == KEYS_NUMBERS && !draft_only_counts_rows(arena, draft) &&
           label_suits_a_roll(arena, draft->key_label);
}

static const char *say_unused(Arena *arena, const Column *column) {
    return str_format(arena,
                      "is not rolled by its column '%s'; for odds, put numbers in the first "
                      "column under 'Weight', and for anything else add a unit to the header",
                      column->name);
}

static void doubt_weights_across(Arena *arena, Table *table) {
    for (size_t i = 0; i < table->rows.count && i < 2 && table->columns.count > 2; i++)
        if (label_names_odds(label_kind(arena, cell_at(table, i, 0))) &&
            share_read(arena, cell_at(table, i, 1), 0).under)
            table->guess = "has weights in a row, which are not used; put them in a column";
}

/* "rag (weight 7)", "rag ^7", or a percentage in each item that nearly adds up. */
static void doubt_weights_in_text(Arena *arena, Table *table) {
    Column column = read_column(arena, table, 0);
    bool found = column.readable > 1 && column.readable == table->rows.count &&
                 fabs(column.sum - 100) <= 100 * NEAR_MISS;
    for (size_t i = 0; i < table->rows.count && !found; i++) {
        const char *cell = cell_at(table, i, 0), *bracket = strrchr(cell, '('),
                   *mark = strrchr(cell, '^');
        size_t words = bracket ? strcspn(bracket, ASCII_DIGITS) : 0;
        found = (mark && mark > cell && mark[-1] == ' ' && share_read(arena, mark + 1, 0).under) ||
                (bracket && bracket[words] &&
                 str_eq(bracket + words + strspn(bracket + words, ASCII_DIGITS ".,"), ")") &&
                 label_names_odds(label_kind(arena, str_copy_n(arena, bracket, words))));
    }
    if (found)
        table->guess =
            "has weights in its text, which are not used; give them a column named 'Weight'";
}

bool draft_weigh(Arena *arena, const Draft *draft) {
    Table *table = draft->table;
    if (has_own_odds(arena, draft))
        return false;
    doubt_weights_across(arena, table);
    Arena *scratch = arena_new();
    if (table->columns.count == 1)
        doubt_weights_in_text(scratch, table);
    Column best = {0}, rival = {0};
    Verdict verdict = VERDICT_DATA;
    bool has_no_keys = table->keys == KEYS_NONE;
    for (size_t at = 0; at < table->columns.count; at++) {
        Column column = read_column(scratch, table, at);
        Verdict own = judge(scratch, draft, &column, !at && has_no_keys && !column.is_in_text);
        if (own == verdict && own > VERDICT_UNUSED)
            rival = column;
        if (own > verdict) {
            best = column;
            verdict = own;
            rival = (Column){0};
        }
    }
    bool is_first = !best.at && has_no_keys && !best.is_in_text;
    bool title_has_die = spread_of(scratch, draft->titled.dice).ways == table->rows.count;
    if (verdict > VERDICT_UNUSED &&
        (!draft_only_counts_rows(arena, draft) || (title_has_die && !is_first)))
        verdict = VERDICT_UNUSED;
    bool is_too_fine = verdict > VERDICT_UNUSED && !find_scale(&best, table->rows.count);
    if (is_too_fine)
        draft_doubt(arena, table, table->loc.line,
                    "is given equal odds, as its weights need a die of over %d sides; round them",
                    MAX_SIDES);
    else if (verdict == VERDICT_UNUSED && (is_first || table->format == TABLE_CSV))
        draft_doubt(arena, table, table->loc.line, "%s", say_unused(arena, &best));
    else if (verdict == VERDICT_UNUSED)
        table->guess = say_unused(arena, &best);
    else if (verdict == VERDICT_LIKELY)
        table->guess = "is rolled by its percentages, as they add up to 100; to leave no doubt, "
                       "give them a column named 'Chance', or name a die";
    if (rival.shares && verdict > VERDICT_UNUSED)
        table->guess = str_format(arena,
                                  "is rolled by its column '%s', and not by '%s'; give each "
                                  "set of odds a table of its own",
                                  best.name, rival.name);
    bool is_used = verdict > VERDICT_UNUSED && !is_too_fine;
    if (is_used)
        use_column(arena, table, &best, is_first);
    arena_free(scratch);
    return is_used;
}
