/* Reads a printed table's cells once, for every output: what each column holds, and the odds of
 * a table that came with none. */
#include "doc/read/reader.h"

#include "table/die_name.h"
#include "table/key.h"

#include <ctype.h>
#include <strings.h>

/* In characters. */
#define LONGEST_MARK 2
#define LONGEST_UNIT 4 /* gp, lb., days */
#define LONGEST_KEY 9  /* 1001–1020 */

#define MOST_TERSE_BYTES 9   /* 100–120 */
#define MOST_TERSE_LETTERS 2 /* 2d6, 5 gp */
#define MOST_FACES 10000

/* Bits, for a cell can be several: "7" is a mark, a key and an amount. */
enum {
    IS_MARK = 1,
    IS_KEY = 2,
    IS_AMOUNT = 4,
    IS_ANYTHING = 7
};

/* Of one column's body. */
typedef struct {
    int kinds;            /* that all its cells are */
    int filled;           /* cells that are not empty */
    bool has_text;        /* some cell opens with neither boxes nor a blank */
    bool has_words;       /* some cell is not terse */
    bool lacks_key;       /* some cell is neither a key nor a dash */
    VEC(KeyRange) ranges; /* of the cells that are keys of one range */
} Tally;

static const char *skip(const char *text, const char *choices) {
    for (const char *next = text; str_next(&next); text = next) {
        char character[5] = {0};
        if (!strstr(choices, memcpy(character, text, (size_t)(next - text))))
            break;
    }
    return text;
}

/* 12, 1,500 gp, +2, 25%, £3 or ½ lb.; but not 2d6 or 10 silver spoons. */
static bool is_amount(const char *text) {
    const char *number = skip(text, "+-−×£$€"), *rest = skip(number, "0123456789,./½¼¾");
    const char *unit = skip(rest, " \u00A0\u202F");
    return rest > number && str_length(unit) <= LONGEST_UNIT && !strpbrk(unit, "0123456789 ");
}

static size_t count_letters(const char *text) {
    size_t letters = 0;
    for (; *text; text++)
        letters += isalpha((unsigned char)*text) != 0;
    return letters;
}

static bool read_key(Arena *scratch, Tally *tally, const char *text) {
    Key key;
    tally->lacks_key = tally->lacks_key || key_is_amount(text) || !key_parse(scratch, text, &key);
    if (!tally->lacks_key && key.ranges.count == 1)
        VEC_PUSH(scratch, &tally->ranges, key.ranges.items[0]);
    return !tally->lacks_key;
}

static int read_text(Arena *scratch, Tally *tally, const char *text) {
    /* A dash stands for none of whatever the column holds. */
    if (!*skip(text, "-–— "))
        return IS_ANYTHING;
    size_t length = str_length(text);
    /* A key such as "6 or less" is set as words are. */
    bool is_key = read_key(scratch, tally, text) && length <= LONGEST_KEY && !count_letters(text);
    return (length <= LONGEST_MARK ? IS_MARK : 0) | (is_key ? IS_KEY : 0) |
           (is_amount(text) ? IS_AMOUNT : 0);
}

static void tally_cell(Arena *scratch, Tally *tally, const DocNode *cell) {
    const DocNode *only = cell->first == cell->last ? cell->first : NULL;
    if (!cell->first || (only && only->kind == DOC_BLANK))
        return;
    tally->filled++;
    if (!tally->kinds && tally->has_words && tally->lacks_key)
        return;
    const char *text = doc_plain_text(scratch, cell);
    tally->has_text |= cell->first->kind != DOC_BOXES && cell->first->kind != DOC_BLANK;
    tally->has_words |= strlen(text) > MOST_TERSE_BYTES || count_letters(text) > MOST_TERSE_LETTERS;
    int kinds = read_text(scratch, tally, text);
    if (only && (only->kind == DOC_BOXES || only->kind == DOC_BADGE))
        kinds = only->kind == DOC_BADGE || only->number == 1 ? IS_MARK : 0;
    if (only && only->kind == DOC_INLINE_IMAGE)
        kinds = IS_MARK;
    tally->kinds &= kinds;
}

static bool headers_repeat(Arena *scratch, const DocNode *table, int period) {
    const DocNode *row = table->first, *cell = row->first, *later = cell;
    for (int i = 0; later && i < period; i++)
        later = later->next;
    for (; row->header && later; cell = cell->next, later = later->next)
        if (!str_eq(doc_plain_text(scratch, cell), doc_plain_text(scratch, later)))
            return false;
    return true;
}

/* The columns in each run of a table that its author folded, as in d20, Name, d20, Name; or all. */
static int find_period(Arena *scratch, const DocNode *table, const Tally *tallies) {
    for (int period = 2; 2 * period <= table->number; period++) {
        bool repeats = table->number % period == 0, has_text = false, has_figures = false;
        for (int i = 0; i < table->number; i++) {
            repeats &= tallies[i].filled && !tallies[i].kinds == !tallies[i % period].kinds;
            has_figures |= tallies[i].kinds != 0;
            has_text |= tallies[i].kinds == 0;
        }
        bool is_evident = table->first->header || (has_text && has_figures);
        if (repeats && is_evident && headers_repeat(scratch, table, period))
            return period;
    }
    return table->number;
}

static ColumnKind kind_of(const Tally *tally, bool may_be_keys) {
    if (!tally->filled)
        return COLUMN_BLANK;
    if (may_be_keys && tally->kinds & IS_KEY)
        return COLUMN_KEYS;
    if (tally->kinds & IS_MARK)
        return COLUMN_MARKS;
    return tally->kinds & IS_AMOUNT ? COLUMN_AMOUNTS : tally->kinds ? COLUMN_RANGES : COLUMN_WORDS;
}

/* The last face, if every row under the header has a key and they run from 1 without a gap. */
static int64_t count_faces(const DocNode *head, const Tally *keys) {
    int64_t faces = 0;
    const DocNode *row = head->next;
    for (size_t i = 0; i < keys->ranges.count; i++, row = row->next) {
        KeyRange range = keys->ranges.items[i];
        if (range.low != faces + 1 || range.high > MOST_FACES)
            return 0;
        faces = range.high;
    }
    return row ? 0 : faces;
}

static bool names_die(Arena *scratch, const char *header, int64_t faces) {
    const char *named = die_name_of(scratch, header).text;
    const char *die = die_name_of(scratch, str_format(scratch, "d%" PRId64, faces)).text;
    return !strcasecmp(header, "roll") || (named && die && str_eq(named, die));
}

/* A table that tags built comes with no odds. They are still plain if it is headed "Roll" or by
 * one die, and its keys cover that die. */
static const Picks *plain_odds(Arena *arena, Arena *scratch, const DocNode *table,
                               const Tally *keys) {
    const DocNode *head = table->first;
    int64_t faces = head->header ? count_faces(head, keys) : 0;
    if (faces < 2 || !names_die(scratch, doc_plain_text(scratch, head->first), faces))
        return NULL;
    Picks *picks = NEW(arena, Picks);
    for (size_t i = 0; i < keys->ranges.count; i++) {
        KeyRange range = keys->ranges.items[i];
        Pick pick = {.row = (int)i + 1,
                     .rows = 1,
                     .columns = table->number,
                     .chance = (double)(range.high - range.low + 1) / (double)faces};
        VEC_PUSH(arena, picks, pick);
    }
    return picks;
}

void columns_read(Arena *arena, DocNode *table) {
    if (!table->number)
        return;
    Arena *scratch = arena_new();
    Tally *tallies = NEW_ARRAY(scratch, Tally, table->number);
    for (int i = 0; i < table->number; i++)
        tallies[i].kinds = IS_ANYTHING;
    DOC_EACH_CHILD (row, table) {
        Tally *tally = tallies;
        for (const DocNode *cell = row->first; cell && !row->header; cell = cell->next)
            tally_cell(scratch, tally++, cell);
    }
    int period = find_period(scratch, table, tallies);
    DocColumn *columns = NEW_ARRAY(arena, DocColumn, table->number);
    for (int i = 0; i < table->number; i++)
        columns[i] = (DocColumn){.kind = kind_of(&tallies[i], i % period == 0),
                                 .opens_run = i > 0 && i % period == 0,
                                 .is_terse = tallies[i].has_text && !tallies[i].has_words};
    table->columns = columns;
    if (!table->picks)
        table->picks = plain_odds(arena, scratch, table, &tallies[0]);
    arena_free(scratch);
}
