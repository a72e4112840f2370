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
        const char *text; /* rolled text */
        const Row *row;
        Store *store;
    };
} Datum;

/* A list is the first so many items of a store, so adding to its end need not copy it. */
struct Store {
    VEC(Datum) items;
    Hash decks; /* from a list's length to the Deck of its draws */
};

typedef struct {
    const char *name;
    Datum datum;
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
};

typedef enum {
    CHOICE_DICE,
    CHOICE_ITEM, /* from a deck */
    CHOICE_LOOKUP,
    CHOICE_GENERATOR
} ChoiceKind;

/* A roll, with what a reroll needs to know of it. */
typedef struct {
    Roll roll; /* its text is still rolled text */
    ChoiceKind kind;
    uint32_t serial; /* from 1 */
    SrcLoc loc;
    int64_t number; /* the dice's total, the table's, or the card that chose the row */
    bool is_card;
    bool is_pinned; /* dice whose total --choose gave */
    const Dice *dice;
    uint64_t turn; /* which of its id's streams it used */
    const Deck *deck;
    Manner manner;
    size_t index, epoch;
    Indexes excluded;
    uint32_t origin;    /* of a lookup's key */
    uint32_t passes_on; /* the origin of the item that it took from a list, or picked */
} Choice;

typedef VEC(Choice *) Choices;

/* The rolls of an earlier pass, which this one repeats where it can. */
typedef struct {
    Hash by_id;    /* to a Choice */
    Hash reserved; /* from steering_key to the Indexes that pinned draws will take */
} Steering;

/* The state of one unit while it is rolled. */
typedef struct {
    const Unit *unit;
    const char *prefix; /* of its ids: "" or "pier/" */
    Scope scope;
    Deck **decks, *cards;
    Hash labels;
    int64_t label_count;
} Zine;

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
    const char *parent, *turns; /* what comes before and after a site in an id */
    Turn turn;                  /* of the innermost loop; 0 outside any */
    int64_t place;              /* for a label: in that loop or a drawn list */
    const Datum *it;
    int rows_deep;
} Context;

/* The tag being rolled. */
typedef struct {
    const char *site;
    int64_t serial;          /* of its rolls so far */
    bool is_numbered;        /* even its first roll's id ends in ":1" */
    uint32_t first_serial;   /* of its first roll */
    Buf cues;                /* one for each of its rolls */
    const Expr *spare_field; /* that the key of an `at` did not have */
    uint32_t compared;       /* the origin of the last rolled value that it compared */
} TagRun;

typedef struct {
    Arena *arena;
    Diag *diag;
    const RollRequest *request;
    const Steering *steering;
    const char *seed_text;
    Context at;
    TagRun tag;
    bool failed, uses_seed;
    int64_t steps;
    size_t bytes;
    int depth;

    Choices choices;
    Hash uses; /* how often each id has been asked for */
    VEC(See) sees;
    Value *params, *extras;
    Hash params_used;
    Strings param_names;

    /* While a roll table is printed: what the names in its rows show as. */
    const TableInfo *showing, *last_shown;
    Hash shown;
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
void eval_begin_tag(Eval *eval, SrcLoc loc, const char *site);
void scope_set(Arena *arena, Scope *scope, const char *name, Datum datum);
const Datum *scope_get(const Scope *scope, const char *name);
const Datum *eval_variable(const Eval *eval, const Expr *name);

/* datum.c */
Datum datum_number(int64_t number);
Datum datum_text(const char *rolled);
Datum datum_list(Eval *eval);
void datum_push(Eval *eval, Datum *list, Datum item);
/* Pushes a list's items, or else `more` itself. */
void datum_extend(Eval *eval, Datum *list, Datum more);
size_t datum_count(Datum list);
Datum datum_at(Datum list, size_t index);
const char *datum_rolled(Eval *eval, Datum datum);
const char *datum_join(Eval *eval, Datum list, const char *between, const char *before_last);
const char *datum_plain(Eval *eval, Datum datum);
/* As texts are compared. */
const char *datum_folded(Eval *eval, Datum datum);
bool datum_is_number(Eval *eval, Datum datum, int64_t *number);
int64_t datum_need_number(Eval *eval, Datum datum);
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
/* Of a row or a card; false if it has no such field. */
bool row_field(Eval *eval, Datum datum, const char *key, Datum *field);
/* The same, of each item of a list; or an error. */
Datum row_need_field(Eval *eval, Datum datum, const Expr *name);
/* Its `name`, or else its first cell. */
Datum row_name(Eval *eval, Datum datum);

/* choice.c */
const char *choice_id(Eval *eval);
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
const char *steering_key(Arena *arena, const Deck *deck, size_t epoch);

/* select.c: expressions that may stand for several items. */
Datum select_value(Eval *eval, const Expr *expr);
/* As printed or remembered: a list's name gives one of its items. */
Datum select_single(Eval *eval, const Expr *expr);
Datum select_list(Eval *eval, const Expr *expr);
Datum select_count(Eval *eval, const Expr *expr);
/* draw, cycle, all, one and remaining. */
Datum select_draw(Eval *eval, const Expr *expr);
void select_reshuffle(Eval *eval, const Expr *expr);

/* lookup.c */
Datum lookup_at(Eval *eval, const Expr *expr);

/* eval_expr.c */
Datum eval_expr(Eval *eval, const Expr *expr);
int64_t eval_number(Eval *eval, const Expr *expr);

/* eval_node.c */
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
const char *show_cell(Eval *eval, const TableInfo *table, const Nodes *cell);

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

/* reroll.c */
/* Edits the rolls of `last` into the steering for the next pass. `history` lasts across passes. */
bool reroll_steer(Eval *last, Arena *lasting, Hash *history, Change reroll, Steering *steering);

#endif
