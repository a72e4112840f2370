/* Text copied from a page or a PDF: keys with or without punctuation, rows wrapped over several
 * lines or run together on one, and a title above. Words that are in no row stay as prose. */
#include "base/files.h"
#include "table/cell.h"
#include "table/import/import.h"
#include "table/sheet/grid.h"

#include <ctype.h>

typedef struct {
    Key key;
    const char *text, *rest;
    bool is_marked; /* as a key, by punctuation or by being a range */
} Lead;

typedef struct {
    Arena *arena;
    SrcLoc loc;
    Buf out;
    Strings prose;  /* lines since the last table; "" for a blank one */
    VEC(Lead) rows; /* of the open table */
    Buf words;      /* of its last row */
    size_t tables;
} Paste;

static bool read_lead(Arena *arena, const char *line, Lead *lead) {
    if (str_starts(line, "•") || str_starts(line, "- ") || str_starts(line, "* "))
        line = str_trim(arena, line + (*line == '-' || *line == '*' ? 1 : strlen("•")));
    lead->is_marked = key_split(arena, line, &lead->text, &lead->rest);
    if (lead->is_marked)
        return key_parse(arena, lead->text, &lead->key) ||
               key_parse_cards(arena, lead->text, &lead->key);
    /* The most words that make a key, as in "2 to 5 Rain". */
    enum {
        MOST_WORDS = 3
    };
    bool found = false;
    const char *end = line;
    for (int words = 0; words < MOST_WORDS && *end; words++, end += strspn(end, " ")) {
        end += strcspn(end, " ");
        const char *text = str_copy_n(arena, line, (size_t)(end - line));
        Key key;
        if (str_ends(text, " -") || !key_parse(arena, text, &key))
            continue;
        *lead = (Lead){key, text, end + strspn(end, " "),
                       key_low(&key) < key_high(&key) || !isdigit((unsigned char)end[-1])};
        found = true;
    }
    return found;
}

/* On a d66, 21 follows 16. */
static bool is_next(const Key *last, const Key *next) {
    int64_t high = key_high(last), low = key_low(next);
    return high < low && (low - 1 == high || (high % 10 == 6 && high > 10 && low - 5 == high));
}

/* A d10 table may end on "0". */
static void take_zero_for_ten(const Paste *paste, Key *key) {
    if (paste->rows.count && key_low(&paste->rows.items[0].key) == 1 &&
        key_high(&VEC_LAST(&paste->rows).key) == 9 && key_low(key) == 0 && key_high(key) == 0)
        *key = key_between(paste->arena, 10, 10);
}

static bool read_next_lead(const Paste *paste, const char *line, Lead *lead) {
    if (!read_lead(paste->arena, line, lead))
        return false;
    take_zero_for_ten(paste, &lead->key);
    return true;
}

/* Tables start at 1 or less; or, if it is surely a key, where 2d6, 3d6 or d66 does. */
static bool opens_table(const Lead *lead) {
    int64_t low = key_low(&lead->key);
    return lead->key.cards || low <= 1 || (lead->is_marked && (low <= 3 || low == 11));
}

/* "2 to 10" on a card table are ranks. */
static bool continues_table(const Paste *paste, const Lead *lead) {
    if (!paste->rows.count)
        return false;
    const Key *last = &VEC_LAST(&paste->rows).key;
    if (paste->rows.items[0].key.cards || lead->key.cards)
        return lead->is_marked && !str_eq(lead->text, paste->rows.items[0].text);
    return is_next(last, &lead->key) ||
           (lead->is_marked && key_low(&lead->key) > key_low(&paste->rows.items[0].key));
}

static void end_row(Paste *paste) {
    if (paste->rows.count)
        VEC_LAST(&paste->rows).rest = buf_text(&paste->words);
    paste->words = (Buf){.arena = paste->arena};
}

/* A range or "7." in mid-line starts a row if it is the very next key. */
static void add_words(Paste *paste, const char *text) {
    for (size_t length; *text; text += length + strspn(text + length, " \t")) {
        length = strcspn(text, " \t");
        const char *word = str_copy_n(paste->arena, text, length);
        Lead lead = {.text = word};
        bool after_stop =
            paste->words.length && strchr(".!?)", paste->words.text[paste->words.length - 1]);
        bool is_key = after_stop && text[length] && isdigit((unsigned char)*word) &&
                      key_parse(paste->arena, word, &lead.key);
        if (is_key)
            take_zero_for_ten(paste, &lead.key);
        if (is_key && is_next(&VEC_LAST(&paste->rows).key, &lead.key) &&
            (key_low(&lead.key) < key_high(&lead.key) || strchr(".):", word[length - 1]))) {
            end_row(paste);
            VEC_PUSH(paste->arena, &paste->rows, lead);
        } else {
            buf_format(&paste->words, paste->words.length ? " %s" : "%s", word);
        }
    }
}

static void write_prose(Paste *paste) {
    for (size_t i = 0; i < paste->prose.count; i++) {
        bool ends = i + 1 == paste->prose.count || !*paste->prose.items[i + 1];
        if (*paste->prose.items[i])
            buf_format(&paste->out, ends ? "%s\n\n" : "%s\n",
                       cell_escape(paste->arena, paste->prose.items[i]));
    }
    paste->prose.count = 0;
}

/* The last line of prose, if it is short enough for a title. */
static const char *take_title(Paste *paste) {
    enum {
        LONGEST_TITLE = 60
    };
    while (paste->prose.count && !*VEC_LAST(&paste->prose))
        paste->prose.count--;
    if (!paste->prose.count || strlen(VEC_LAST(&paste->prose)) > LONGEST_TITLE)
        return NULL;
    return paste->prose.items[--paste->prose.count];
}

static void end_table(Paste *paste) {
    Arena *arena = paste->arena;
    if (!paste->rows.count)
        return;
    end_row(paste);
    const char *line = take_title(paste), *title = path_stem(arena, paste->loc.file),
               *column = "Result";
    DieName die = line ? die_name_in_title(arena, line, &title) : (DieName){0};
    /* "Weather" above "d6 Sky" is a title above a header. */
    const char *above = die.text && !str_ends(line, ")") ? take_title(paste) : NULL;
    if (above) {
        column = title == line ? column : title;
        title = above;
    }
    write_prose(paste);
    Grid grid = {.has_header = true};
    const char *header[] = {die.text ? cell_escape(arena, die.text) : "Roll",
                            cell_escape(arena, column)};
    grid_add_row(arena, &grid, 0, (Strings){header, 2, 2});
    for (size_t i = 0; i < paste->rows.count; i++) {
        const Lead *row = &paste->rows.items[i];
        Strings cells = {0};
        VEC_PUSH(arena, &cells, row->key.cards ? row->text : key_text(arena, &row->key));
        VEC_PUSH(arena, &cells, cell_escape(arena, row->rest));
        grid_add_row(arena, &grid, 0, cells);
    }
    buf_format(&paste->out, "## %s\n\n%s\n", cell_escape(arena, title),
               grid_pipe_text(arena, &grid));
    paste->rows.count = 0;
    paste->tables++;
}

static bool starts_table(const Paste *paste, const char *line) {
    Lead lead;
    return read_next_lead(paste, line, &lead) && opens_table(&lead) &&
           !continues_table(paste, &lead);
}

/* Whether lines[0] is the title or header of a table that starts just below. */
static bool heads_table(const Paste *paste, const char *const *lines, size_t count) {
    const char *bare;
    if (islower((unsigned char)*lines[0]) && !die_name_in_title(paste->arena, lines[0], &bare).text)
        return false;
    size_t next =
        1 + (count > 2 && (!*lines[1] || (!starts_table(paste, lines[1]) &&
                                          die_name_in_title(paste->arena, lines[1], &bare).text)));
    return next < count && starts_table(paste, lines[next]);
}

const char *import_pasted(Arena *arena, Diag *diag, const char *path, const char *text) {
    Paste paste = {.arena = arena, .loc = {path, 1}, .out = {.arena = arena}};
    Strings lines = str_split(arena, text, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        char *line = str_copy(arena, lines.items[i]);
        cell_break_spaces(line);
        lines.items[i] = str_trim(arena, line);
    }
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        Lead lead;
        bool has_key = read_next_lead(&paste, line, &lead);
        bool continues = has_key && continues_table(&paste, &lead);
        bool is_wrapped = paste.rows.count && (!paste.words.length || *lines.items[i - 1]);
        if (continues || (has_key && opens_table(&lead) && (lead.is_marked || !is_wrapped))) {
            if (!continues)
                end_table(&paste);
            end_row(&paste);
            VEC_PUSH(arena, &paste.rows, lead);
            add_words(&paste, lead.rest);
        } else if (*line && is_wrapped &&
                   (!paste.words.length ||
                    !heads_table(&paste, lines.items + i, lines.count - i))) {
            if (has_key)
                diag_warning(diag, (SrcLoc){path, (int)i + 1},
                             "'%s' does not follow the key above, so this line joins that row; if "
                             "it is a key, put a full stop after it",
                             lead.text);
            add_words(&paste, line);
        } else if (*line || !paste.rows.count) {
            end_table(&paste);
            VEC_PUSH(arena, &paste.prose, line);
        }
    }
    end_table(&paste);
    write_prose(&paste);
    if (!paste.tables)
        diag_error(
            diag, paste.loc,
            "no numbered rows were found; start each with its key, as in '1-2 Rain', from 1");
    return paste.tables ? buf_text(&paste.out) : NULL;
}
