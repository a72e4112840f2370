/* eval.h - rolling a parsed source once. Private to roll/.
 *
 * The first error sets `failed`; after that every function returns at once, with an empty result.
 */
#ifndef ROLL_EVAL_EVAL_H
#define ROLL_EVAL_EVAL_H

#include "roll/eval/deck.h"
#include "roll/eval/instance.h"
#include "roll/text/rolled.h"

typedef struct Row Row;
typedef struct Store Store;
typedef struct Nested Nested;

/* The rolls that something was worked out from: one roll, and all that two others need. */
typedef struct Need {
    uint32_t serial; /* or 0 */
    bool is_met;
    struct Need *first, *second;
} Need;

typedef enum {
    DATUM_TEXT,
    DATUM_NUMBER,
    DATUM_CARD,
    DATUM_ROW,
    DATUM_LIST
} DatumKind;

/* What an expression gives. A zeroed one is empty text. */
typedef struct {
    DatumKind kind;
    uint32_t origin; /* the roll that it shows, counted from 1; or 0 */
    int64_t number;  /* also a card, and the length of a list */
    union {
        const char *text; /* rolled text; for a number, its thousands separator or NULL */
        const Row *row;
        Store *store;
    };
    /* Of a word of ours, such as a card's suit: as it prints in the zine's language, or NULL. A
     * condition may name it either way. */
    const char *translation;
} Datum;

/* A list is the first so many items of a store, so adding to its end need not copy it. */
struct Store {
    VEC(Datum) items;
    Hash decks; /* from a list's length to the Deck of its draws */
};

typedef struct {
    const char *name;
    Datum datum;
    Need *needs;
} Field;

/* Names and their values, in the order first set. */
typedef struct Scope {
    Hash by_name; /* to a Field */
    VEC(Field *) fields;
    const struct Scope *outer;
} Scope;

struct Row {
    const TableInfo *info; /* NULL for a generator's */
    const TableRow *source;
    const char **cells; /* rolled text; NULL if the row is only being looked at */
    const char *text;
    Datum key, card, parts;
    Scope scope;
    const Hash *known; /* the fields that any row of the generator's result has */
    uint32_t serial;   /* of the roll that chose it; or 0 */
    size_t only;       /* the one column that was rolled, from 1; or 0 */
    bool *is_own;      /* for each cell, whether the referee wrote it; or NULL */
};

typedef struct Zine Zine;

/* A roll, with what a reroll needs to know of it. */
typedef struct {
    Roll roll; /* its text is still rolled text */
    ChoiceKind kind;
    uint32_t serial; /* from 1 */
    SrcLoc loc;
    int64_t number; /* the dice's total, the table's, or the card that chose the row */
    bool is_card;
    const Dice *dice;
    uint64_t turn; /* which of its id's streams it used */
    const Deck *deck;
    Manner manner;
    size_t index, epoch;
    bool is_out_of_turn; /* as in a Pin */
    Indexes excluded;
    uint32_t origin;    /* of a lookup's key */
    uint32_t passes_on; /* the origin of the item that it took from a list, or picked */
    const char *place;
    const Site *site;
    const Zine *zine;
    const char *arguments;     /* a generator's */
    const char *seed, *stream; /* as in a Pin */
    Datum result;
    bool is_printed_whole; /* if it is a row */
    Need *needs;
    Prep prep;
    const Pin *pin;  /* the one at its place, while the steering lasts */
    bool has_stayed; /* as that was */
} Choice;

typedef VEC(Choice *) Choices;

typedef enum {
    STEER_RESTORE, /* by id, with nothing changed */
    STEER_CHANGE,  /* by id, after one change */
    STEER_CARRY,   /* by place, with another seed or other parameters */
    STEER_REFRESH, /* by place, in an edited source */
    STEER_LEGACY   /* by the ids that legacy_pins gives, in an edited source */
} SteerMode;

/* The rolls of an earlier pass, which this one repeats where it can. */
typedef struct {
    SteerMode mode;
    Hash pins, old_ids; /* to a Pin */
    Hash reserved;      /* from a deck to the pins that will draw from it */
} Steering;

typedef struct {
    const Source *source;
    bool **tables; /* for each, NULL or a flag for each row */
    size_t count;
} Avoidance;

/* The state of one unit while it is rolled. */
struct Zine {
    const Unit *unit;
    const char *prefix; /* of its ids: "" or "pier/" */
    Scope scope;
    Deck **decks, *cards;
    Hash labels;
    int64_t label_count;
};

typedef struct {
    const Zine *zine;
    const char *name;
    SrcLoc loc;
} See;

typedef struct {
    int64_t number;
    bool is_last;
} Turn;

/* Where evaluation is; saved and restored around each tag, loop and row. */
typedef struct {
    Zine *zine;
    Scope *scope;
    SrcLoc loc;
    const char *parent, *turns;  /* what comes before and after a site in an id */
    const char *within, *rounds; /* the same, in a place */
    uint32_t holder;             /* the serial of the nearest roll that `parent` names; or 0 */
    Need *guard;                 /* what had to be so for this to be reached */
    Turn turn;                   /* of the innermost loop; 0 outside any */
    int64_t place;               /* for a label: in that loop or a drawn list */
    const Datum *it;
    int rows_deep;
} Context;

/* The tag being rolled. */
typedef struct {
    const Site *site;
    int64_t of_kind[CHOICE_UNKNOWN]; /* its rolls so far */
    int64_t serial;                  /* of its rolls so far */
    bool is_numbered;                /* even its first roll's id ends in ":1" */
    uint32_t first_serial;           /* of its first roll */
    Buf cues;                        /* one for each of its rolls */
    const Expr *spare_field;         /* that the key of an `at` did not have */
    uint32_t compared;               /* the origin of the last rolled value that it compared */
} TagRun;

typedef struct Eval {
    Arena *arena;
    Diag *diag;
    const RollRequest *request;
    const Steering *steering;
    const Avoidance *avoidance; /* may be NULL */
    const Value *given; /* if not NULL, a parameter that is not among these may be passed over */
    const char *seed_text;
    Context at;
    TagRun tag;
    bool failed, uses_seed;
    int64_t steps;
    size_t bytes;
    int depth;

    Choices choices, figures;
    Hash uses, places; /* how often each id, and each place, has been asked for */
    Hash *filters;     /* see filter.c; shared with any copy of this */
    bool traces_needs;
    Need *needs; /* of what the tag has worked out so far */
    VEC(See) sees;
    Value *params, *extras;
    Hash params_used, params_taken; /* the second, from the request */
    Strings param_names;

    /* While a roll table is printed: what the names in its rows show as. */
    const TableInfo *showing, *last_shown;
    Hash shown;
    bool shows_gaps; /* for the author's own names, which mean nothing to a referee */
    bool marks_tags; /* for the web page's button; see nested.h */
    Nested *nested;  /* NULL until a tag is marked */
} Eval;

/* Work counts towards MAX_STEPS in rough proportion to its time, a step being one operator's. */
enum {
    BYTES_A_STEP = 16 /* of text that is read a character at a time */
};

/* eval.c */
PRINTF_LIKE(2) Datum eval_fail(Eval *eval, const char *format, ...);
void eval_refuse_size(Eval *eval);
/* These are false once evaluation has failed, or passes the limit. */
bool eval_spend(Eval *eval, size_t steps);
bool eval_spend_bytes(Eval *eval, size_t bytes);
/* For rewriting rolled text, in each of its versions. */
bool eval_spend_text(Eval *eval, const char *rolled);
bool eval_enter(Eval *eval);
void eval_leave(Eval *eval);
void eval_begin_tag(Eval *eval, SrcLoc loc, const Site *site);
/* NULL unless needs are traced. */
Need *eval_need(Eval *eval, uint32_t serial, Need *first, Need *second);
Field *scope_set(Arena *arena, Scope *scope, const char *name, Datum datum);
const Datum *scope_get(const Scope *scope, const char *name);
/* Of the game in hand. */
const Language *eval_language(const Eval *eval);
const Datum *eval_variable(Eval *eval, const Expr *name);

/* datum.c */
Datum datum_number(int64_t number);
Datum datum_text(const char *rolled);
/* Text that prints as `translation`, which is plain text or NULL. */
Datum datum_translated(Eval *eval, const char *english, const char *translation);
Datum datum_list(Eval *eval);
void datum_push(Eval *eval, Datum *list, Datum item);
/* Pushes a list's items, or else `more` itself. */
void datum_extend(Eval *eval, Datum *list, Datum more);
size_t datum_count(Datum list);
Datum datum_at(Datum list, size_t index);
const char *datum_rolled(Eval *eval, Datum datum);
const char *datum_join(Eval *eval, Datum list, const char *between, const char *before_last);
/* "a, b and c", or with another word than "and". */
const char *datum_join_with(Eval *eval, Datum list, const char *conjunction);
const char *datum_plain(Eval *eval, Datum datum);
/* As texts are compared. */
const char *datum_folded(Eval *eval, Datum datum);
bool datum_is_number(Eval *eval, Datum datum, int64_t *number);
int64_t datum_need_number(Eval *eval, Datum datum);
/* For the end of a message: whose words these are, if they are the referee's; or "". */
const char *datum_blame(Eval *eval, Datum datum);
bool datum_is_true(Eval *eval, Datum datum);
bool datum_equals(Eval *eval, Datum a, Datum b);

/* data.c */
Datum data_from_value(Eval *eval, const Value *value);
Value *data_to_value(Eval *eval, Datum datum);
void data_write(Eval *eval, Buf *out, Datum datum);

/* row.c */
/* With `only`, rolls just what that field needs. `choice` may be NULL. */
Datum row_roll(Eval *eval, const TableInfo *info, const TableRow *source, Choice *choice,
               const Expr *only);
/* For `where`: its tags are not rolled. */
Datum row_look_at(Eval *eval, const TableInfo *info, const TableRow *source);
/* What a tag that rolled it would print, whole or in one column, with its own tags only shown. */
const char *row_show(Eval *eval, const TableInfo *info, const TableRow *source, int64_t column);
/* Of a row or a card; false if it has no such field. */
bool row_field(Eval *eval, Datum datum, const char *key, Datum *field);
/* The same, of each item of a list; or an error. */
Datum row_need_field(Eval *eval, Datum datum, const Expr *name);
/* Its `name`, or else its first cell. */
Datum row_name(Eval *eval, Datum datum);
/* The column that a table's row prints as, or OWN_WHOLE if it joins several. */
int64_t row_whole_column(const Row *row);
const Row *row_with_cell(Eval *eval, const Row *row, size_t column, const char *rolled);
/* Notes that all of the row is printed, so that the referee may write all of it. */
void row_note_whole(Eval *eval, Datum row);

/* choice.c */
const char *choice_id(Eval *eval);
/* The place of the tag in hand. */
const char *choice_tag_place(Eval *eval);
Choice *choice_begin(Eval *eval, ChoiceKind kind);
Rng choice_stream(const Eval *eval, const Choice *choice);
Datum choice_dice(Eval *eval, const Dice *dice);
/* NULL on failure. */
Choice *choice_item(Eval *eval, Deck *deck, Manner manner, Indexes excluded);
void choice_set_item(Arena *arena, Choice *choice, size_t index, Rng *rng);
void choice_set_roll(Choice *choice, TableRoll roll);
Deck *choice_deck(Eval *eval, const TableInfo *info);
size_t choice_count_unmet(Eval *eval, Deck *deck, Indexes excluded);
Manner choice_manner(const Table *table);
/* The seed of a figure's decoration. */
int64_t choice_figure(Eval *eval);
bool choice_can_give(Arena *arena, const Dice *dice, int64_t total);
bool choice_read_card(Arena *arena, const char *text, int64_t *card);

/* log.c: questions about rolls that have been made. */
/* Only for a row of a table. */
RowRef row_ref(const Row *row);
/* The table's row that an item is, if any. */
RowRef deck_row(const Deck *deck, size_t index);
RowRef choice_row(const Choice *choice);
const char *choice_label(Arena *arena, const Choice *choice);
bool choice_is_under(const Choice *choice, const Choice *parent);
/* Whether no later draw can have its item. */
bool choice_spends(const Choice *choice);
/* Whether `choice` cannot have the item that `other` has. */
bool choice_competes(const Choice *other, const Choice *choice);
/* The roll that gave a lookup its key; any other roll itself. */
Choice *choice_behind(const Eval *eval, const Choice *choice);
/* Whether no arithmetic came between them. */
bool choice_gives_key(const Choice *behind, const Choice *lookup);

/* pin.c */
bool prep_holds(const Prep *prep);
/* They point to nothing in `eval`. */
Pins pins_of(Arena *arena, const Eval *eval);
/* `left_out` has a flag for each pin, or is NULL. */
Steering pins_steer(Arena *arena, SteerMode mode, const Pins *pins, const bool *left_out);
/* Gives a new choice its pin and turn. */
void pin_find(const Eval *eval, Choice *choice);
/* NO_INDEX if the deck does not have the pin's item. */
size_t pin_item(Eval *eval, const Pin *pin, const Deck *deck);
/* The items that pinned draws will take. */
Indexes pins_reserved(Eval *eval, const Deck *deck);
bool pin_gives_total(Eval *eval, const Choice *choice);
/* Once the choice is made: takes over what the referee did to it, if it has stayed. */
void pin_settle(Eval *eval, Choice *choice, bool is_followed);
/* For each pin that steered `eval`, the roll that was made at its place; or NULL. */
const Choice **pins_found(Arena *arena, const Eval *eval, const Pins *pins);

/* own.c */
/* Makes `result` the choice's, with any words of the referee's in it. */
Datum own_apply(Eval *eval, Choice *choice, Datum result);
OwnText *own_find(const Prep *prep, int64_t column, bool is_for_players);
const char *own_text_at(Eval *eval, Datum result, int64_t column);
bool own_editions_differ(Arena *arena, const char *rolled);

/* avoid.c */
bool avoid_objects(const Avoidance *avoidance, const Choice *choice);
/* Those that the choice should take last. */
Indexes avoid_items(Eval *eval, const Choice *choice);
/* After a plain roll, which is made again if it should be. `rng` is NULL if it was pinned. */
void avoid_in_roll(Eval *eval, Choice *choice, Deck *deck, Rng *rng);

/* select.c: expressions that may stand for several items. */
Datum select_value(Eval *eval, const Expr *expr);
/* As printed or remembered: a list's name gives one of its items. */
Datum select_single(Eval *eval, const Expr *expr);
Datum select_list(Eval *eval, const Expr *expr);
Datum select_count(Eval *eval, const Expr *expr);
/* draw, cycle, all, one and remaining. */
Datum select_draw(Eval *eval, const Expr *expr);
void select_reshuffle(Eval *eval, const Expr *expr);

/* filter.c */
typedef struct {
    const Indexes *failing; /* NULL if the items have yet to be tested */
    Buf key;                /* then empty if the outcome cannot be kept */
} Filter;

/* Over a table's rows, or else a list, or else the pack. */
Filter filter_find(Eval *eval, const Expr *condition, const TableInfo *info, Datum list);
void filter_keep(Eval *eval, Filter filter, Indexes failing);

/* lookup.c */
Datum lookup_at(Eval *eval, const Expr *expr);

/* expr.c */
Datum eval_expr(Eval *eval, const Expr *expr);
int64_t eval_number(Eval *eval, const Expr *expr);

/* node.c */
void eval_nodes(Eval *eval, const Nodes *nodes, Buf *out);
const char *eval_text(Eval *eval, const Nodes *nodes);

/* emit.c */
void emit(Eval *eval, Buf *out, const char *rolled);
void emit_tag_cue(Buf *out);
/* Fits a result to the line of its tag. */
void emit_result(Eval *eval, Buf *out, const Node *node, const char *rolled);
/* The same, as a paragraph of its own. */
void emit_block(Eval *eval, Buf *out, const Node *node, const char *rolled);

/* show.c */
/* Writes what a tag in a printed roll table shows as; false if it acts there as anywhere. */
bool show_node(Eval *eval, const Node *node, Buf *out);
void show_begin(Eval *eval, const TableInfo *table);
const char *show_cell(Eval *eval, const TableInfo *table, const Nodes *cell, bool marks_tags);
const char *show_expr(Eval *eval, const Expr *expr);
/* Whether it has a value here without any roll. */
bool show_is_settled(Eval *eval, const Expr *expr);

/* zine.c */
Eval zine_start(Arena *arena, Diag *diag, const RollRequest *request, const Steering *steering);
/* Makes `unit` the game in hand, with its parameters set. `id` is "" for the main one.
 * `with` may be NULL. */
void zine_enter(Eval *eval, const Unit *unit, const char *id, const Value *with);
/* Rolls its text and returns its front matter. */
const Value *zine_roll(Eval *eval, Buf *out);
void zine_include(Eval *eval, const Node *node, Buf *out);
/* Fails if --set named a parameter that no game has. */
void zine_check_settings(Eval *eval);
const char *zine_resolve_sees(Eval *eval, const char *rolled, bool must_find);

#endif
