/* table.h - a random table, whatever it was read from. Once read it never changes, so threads
 * can share it. read/read.h makes tables, and catalogue.h finds them by name.
 *
 * Every list and table in a source is one of these, price lists included: a table with gaps
 * still loads, and only table_check or a roll that lands in the gap complains.
 */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "base/diag.h"
#include "base/manuscript.h"
#include "dice/dice.h"
#include "table/key.h"

typedef enum {
    TABLE_LIST,
    TABLE_PIPE,
    TABLE_HTML,
    TABLE_PANDOC,
    TABLE_XML,
    TABLE_CSV,
    TABLE_FOUNDRY
} TableFormat;

typedef enum {
    KEYS_NONE,    /* equal odds: the rows are numbered from 1, and the die is dN */
    KEYS_NUMBERS, /* two keys a and b make the one number 10a + b, or 100a + b */
    KEYS_CARDS
} TableKeys;

/* What a draw does on meeting a row again: XML's `repeats`. */
typedef enum {
    REPEATS_ALLOW,     /* "allow", the default: only `draw` avoids repeats */
    REPEATS_NEVER,     /* "never": every roll takes an unmet row, by weight */
    REPEATS_NEXT_UNMET /* "next-unmet": take the next unmet row, wrapping round */
} TableRepeats;

typedef struct {
    SrcLoc loc;
    const char *key_text; /* as written, without emphasis; "" if none. XML's `on` may be a word */
    Key key;              /* never empty */
    Strings cells;        /* Markdown with tags, one for each column; CSV text arrives escaped */
    bool repeat;          /* may come up again whatever the table's rule */
    int combine;          /* roll this many other rows instead; 0 for an ordinary row */
    uint64_t weight;      /* ways to roll it; with no odds, the width of its key. 0: unreachable */
    int64_t place;        /* what `at` finds it by, if the table has a weight_column */
    Pick pick;            /* where it is printed; `chance` counts only if the table has_odds */
} TableRow;

typedef struct TableIndex TableIndex;

typedef struct {
    const char *id;    /* unique in its catalogue, and accepted as a name */
    const char *title; /* plain text for readers, without "(d20)" */
    Strings parents;   /* the headings above its own, outermost first */
    Strings aliases;   /* further names, such as its ^block-id */
    bool is_secondary; /* another table under the same heading has the better claim to it */
    TableFormat format;
    SrcLoc loc;       /* its first line (not its heading's) */
    int last_line;    /* included */
    bool interrupted; /* a line holding only a block tag stands between its rows */
    /* For TABLE_PANDOC, which cmark does not show: a pipe table with tags, to print in place of the
     * lines above. Otherwise NULL. */
    const char *pipe_text;

    TableKeys keys;
    const char *key_label; /* the header of keys that are no roll, such as "Level"; or NULL */
    const char *die_text;  /* "2d6", "d6+modifier" or "cards"; NULL if unknown */
    const Dice *die;       /* NULL for cards, if unknown, or if it has a modifier: use `at` */
    bool die_is_stated;    /* by the author for this table, and not worked out from the keys */
    const char *die_label; /* "2W6", where that is how it is written; or NULL */
    bool has_odds;
    /* Counted from 1; or 0. Its weights made the keys, and it is no part of a whole row. */
    size_t weight_column;
    bool *is_short; /* for each column, whether it is a list that ends early; NULL if none is */
    VEC(Message) doubts; /* what the reader guessed or left out, each to follow "table 'id'" */
    const char *guess;   /* likewise, but it matters only if the table is rolled; or NULL */
    TableRepeats repeats;
    Strings columns;    /* plain names, without the key's; "" where there is none */
    VEC(TableRow) rows; /* in key order; at least one */
    Credit credit;      /* all NULL unless the file gives any */
    const TableIndex *index;
} Table;

typedef VEC(Table *) Tables;

typedef struct {
    const TableRow *row; /* NULL if the roll fell in a gap */
    const char *key;     /* for the record: "7", or a card such as "TH" */
    int64_t number;      /* the total, or the card's rank */
    int card;            /* -1 unless the table is rolled with cards */
} TableRoll;

/* False for a table that can only be looked up, such as one on "d6+modifier". Where the die is
 * unknown but no key is open-ended, the keys' widths serve as weights. */
bool table_can_roll(const Table *table);
/* What the rows' weights are out of; 0 if the odds are unknown, or too fine to count exactly. */
uint64_t table_ways(const Table *table);
/* The row's share of those. */
uint64_t table_row_ways(const Table *table, const TableRow *row);
/* Throws the die or cuts the pack. The table must be one that can be rolled. */
TableRoll table_roll(Arena *arena, const Table *table, Rng *rng);
/* A roll that gives `row`, at the die's odds: for a row chosen by weight or by rule. With a NULL
 * `rng`, the lowest. */
TableRoll table_roll_within(Arena *arena, const Table *table, const TableRow *row, Rng *rng);

/* NULL if no row answers. Where keys overlap, the row with the lower key wins. */
const TableRow *table_at_number(const Table *table, int64_t number);
/* The same for `at`, which sees the rows as they are written, whatever keys their weights gave. */
const TableRow *table_look_up(const Table *table, int64_t number);
/* By rank if the table's keys are numbers. */
const TableRow *table_at_card(const Table *table, Card card);
/* A number or card in any spelling, else a row's key or first result, compared as names are. */
const TableRow *table_at_text(Arena *arena, const Table *table, const char *text);

/* Whether the column is part of a whole row. */
static inline bool table_has_result_in(const Table *table, size_t column) {
    return column + 1 != table->weight_column;
}

/* The column whose text names a row: the first, unless that holds weights. */
static inline size_t table_naming_column(const Table *table) {
    return table_has_result_in(table, 0) ? 0 : 1;
}

/* The one column that holds results; -1 if there are more, or none. */
static inline int64_t table_only_result(const Table *table) {
    if (table->columns.count - (table->weight_column > 0) != 1)
        return -1;
    return (int64_t)table_naming_column(table);
}

/* What is printed over the keys; NULL if nothing is known. */
const char *table_key_header(const Table *table);

/* For the first line of the table as printed; empty if its odds are unknown, or if nothing
 * suggests that it is rolled. */
Picks table_picks(Arena *arena, const Table *table, bool is_rolled_by_tag);
/* The rows that a roll on that column alone can give, from the first. */
size_t table_column_length(const Table *table, size_t column);

/* For a table that is being rolled: warns if its odds are a guess. */
void table_warn_of_guess(Diag *diag, const Table *table);
/* Warns if the reader had to guess, or left something out. Adds an error for each gap, overlap and
 * unreachable row of a table with a stated die, and a warning where the die is only likely. */
void table_check(Arena *arena, Diag *diag, const Table *table);
/* The same, all as warnings. */
void table_warn(Arena *arena, Diag *diag, const Table *table);

#endif
