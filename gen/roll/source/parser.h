/* parser.h - from tokens to nodes and expressions. Private to roll/.
 *
 * A table's name may hold spaces and keywords, so tags are parsed only once the unit's tables and
 * variables are all known.
 */
#ifndef ROLL_SOURCE_PARSER_H
#define ROLL_SOURCE_PARSER_H

#include "roll/source/syntax.h"

typedef struct {
    const char *name;
    SrcLoc loc;
    const TableInfo *table; /* whose field it must be, if that is known */
} Mention;

typedef struct {
    SrcLoc loc;
    const char *at;
    const char *problem; /* the first found */
    TableInfo *table;    /* the first that it names */
    bool may_roll;       /* so it needs a site */
    bool under_where;
    bool stops_at_with; /* inside `list`, whose own `with` may follow */
    /* For telling "1,500" from "1, 500". */
    bool takes_items;     /* inside `min`, `max` or a generator */
    const char *item;     /* where the latest item of a possible list starts */
    const char *list_end; /* of the digits and commas last taken for a list */
} TagState;

typedef struct {
    Arena *arena;
    Diag *diag;
    const Unit *unit;
    File *file;          /* NULL in a cell or front matter */
    const char *section; /* the heading path, ending in "/" unless empty */
    Hash *occurrences;
    int depth;
    Sites *sites;            /* that new ones join; NULL for tags that are not the source's own */
    const TableInfo *holder; /* whose `row` is being read */
    size_t row;

    /* The tag being read, which waits while one inside it is. */
    TagState tag;

    /* Found on the way. */
    Hash found_tables; /* a cache, by the text tried */
    Hash labels;
    VEC(Mention) sees, fields;
    bool has_computed_labels, has_editions, has_generators, uses_copy, uses_copies;
    int suggestions, advice_given;
} Parser;

/* parse_blocks.c */
Nodes parse_tokens(Parser *parser, const char *path, const Tokens *tokens);
/* Markdown in a cell or a tag. */
Nodes parse_text(Parser *parser, SrcLoc loc, const char *text);

/* parse_tag.c */
/* At most a few words of `text`, fit for an id. */
const char *parse_id_word(Arena *arena, const char *text);
/* Named by the section's path and `name`, with a number if the section has had that name before. */
Site *parse_site(Parser *parser, const char *name);
/* Reports any problem, and then returns a node that does nothing. */
Node *parse_tag(Parser *parser, SrcLoc loc, const char *tag);
/* The name that a tag sets with `let` or `as`, valid or not; or NULL. */
const char *parse_name_set(Arena *arena, const char *tag);
/* Why `name` cannot be a variable, or NULL. */
const char *parse_name_fault(Arena *arena, const char *name);
/* What an include tag names, or NULL; *rest is what follows its "with". */
const char *parse_include_name(Arena *arena, const char *tag, const char **rest);

/* parse_advice.c */
/* The tag's `problem`, with how to mend it if that can be guessed. */
const char *parse_problem(Parser *parser, const char *tag);

/* parse_helpers.c */
/* Warns of each word helper that has no rules for the unit's language. */
void parse_check_helpers(Parser *parser, const Expr *expr);

/* parse_expr.c. These never return NULL: on bad input they set `problem`. */
Expr *parse_items(Parser *parser);
Expr *parse_condition(Parser *parser);
Expr *parse_collection(Parser *parser);
Expr *parse_filters(Parser *parser, Expr *source);
Expr *parse_sum(Parser *parser);
Expr *parse_postfix(Parser *parser);
/* A lone word that is no variable is text. */
Expr *parse_argument(Parser *parser);

/* parse_dice.c */
/* A tag's whole value. Dice with nothing to look up are one roll, whose key is their total. */
Expr *parse_value(Parser *parser);
/* Of the one throw here, in any spelling; 0 if there is none. */
size_t parse_throw_length(const char *text);
Expr *parse_dice(Parser *parser, size_t length);
/* With no digits, as in "d(n)", the number is 1. Its `text` is its thousands separator, or NULL. */
Expr *parse_number(Parser *parser);
/* After the number of dice, where that or their sides must be worked out; else just `count`. */
Expr *parse_throw(Parser *parser, Expr *count);

/* parse_term.c */
/* After its "(". */
Expr *parse_group(Parser *parser);
Expr *parse_term(Parser *parser);
/* For "copy" or "copies"; NULL for any other name. */
Expr *parse_run_number(Parser *parser, const char *name);
Expr *parse_deck(Parser *parser);
Expr *parse_label_name(Parser *parser);

/* unit_picks.c */
/* Notes how a tag uses the table that it names first, which may be NULL. */
void picks_note_tag(Arena *arena, const Node *node, TableInfo *named);
/* Once every tag is parsed, these make the cues that go before tables: those written in a file,
 * and one that {{table}} prints, with a pick for each of its rows or none. */
void picks_open_tables(Arena *arena, const File *file);
const char *picks_cues(Arena *arena, const TableInfo *info, const Picks *rows);

/* parse_names.c */
PRINTF_LIKE(2) Expr *parser_fail(Parser *parser, const char *format, ...);
Expr *parser_expr(Parser *parser, ExprKind kind, Expr *left, Expr *right);
Expr *parser_text(Parser *parser, const char *text, size_t length);
/* These skip spaces first. */
bool parser_take(Parser *parser, const char *symbol);
bool parser_take_word(Parser *parser, const char *word);
bool parser_at_operand(Parser *parser);
size_t parser_word_length(const char *text);
size_t parser_dice_length(const char *text);
bool parser_is_variable(const Parser *parser, const char *name, size_t length);
/* The table with the longest name here that is longer than `beyond`, stepping over it; or NULL. */
Expr *parser_take_table(Parser *parser, size_t beyond);
Expr *parser_table_named(Parser *parser, const char *name);
const char *parser_take_field(Parser *parser);
Expr *parser_unknown_name(Parser *parser);
const char *parser_suggest(Parser *parser, const char *wrong, const Strings *names);
/* The start of `text`, for a message or an id. */
const char *parse_excerpt(Arena *arena, const char *text);

#endif
