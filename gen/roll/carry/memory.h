/* memory.h - all that is needed to go on from an instance: the state of each roll, and enough of
 * the source to know its tags and rows again after it is edited.
 *
 * An id names a roll for people. A place names it by structure, as in "s4@2:1.1t3r5/s9:0.1", where
 * "s4" is a tag's Site and "t3r5" a table's row. So an edit is followed by renumbering those alone.
 */
#ifndef ROLL_CARRY_MEMORY_H
#define ROLL_CARRY_MEMORY_H

#include "roll/source/syntax.h"

#define NO_INDEX SIZE_MAX

typedef enum {
    CHOICE_DICE,
    CHOICE_ITEM, /* from a deck */
    CHOICE_LOOKUP,
    CHOICE_GENERATOR,
    CHOICE_FIGURE, /* the seed of its decoration, which is no roll */
    CHOICE_UNKNOWN /* in a record of release 1.0.0 */
} ChoiceKind;

typedef struct {
    size_t table; /* its TableInfo's number; 0 for no row */
    size_t index;
} RowRef;

typedef VEC(RowRef) RowRefs;

enum {
    OWN_WHOLE = -1,
    OWN_LOST_COLUMN = -2
};

/* The referee's words, in place of a result or one of its cells. */
typedef struct {
    int64_t column;
    const char *text; /* as given */
    bool is_for_players;
    bool is_secret; /* what it replaces has at some time differed between the editions */
} OwnText;

/* What the referee has done to a result. */
typedef struct {
    bool is_kept, is_chosen, is_rerolled;
    VEC(OwnText) own;
} Prep;

/* A roll of an earlier pass, for a later one to repeat. */
typedef struct {
    const char *id;
    const char *place; /* NULL once its tag, or a row that holds it, is gone */
    ChoiceKind kind;
    const char *key;
    int64_t number;
    bool is_card;
    uint64_t turn;
    const char *mark; /* the dice, a list's item or a generator's arguments; NULL if unknown */
    RowRef row;       /* `index` is NO_INDEX once the row is gone */
    const char *deck; /* its name */
    size_t index, count, epoch;
    bool is_pack, is_spent;
    bool is_out_of_turn;       /* in a deck that reshuffles, it may come up before the rest have */
    const char *seed, *stream; /* a generator's, where they are not the instance's seed and `id` */
    Prep prep;
    bool is_held;   /* it stays if at all it can */
    bool is_target; /* of a reroll or a choice just made */
    /* These are in the record's list of rolls. */
    const char *label, *text;
    size_t parent;
} Pin;

typedef VEC(Pin) Pins;

/* What an id has given so far, so that a reroll gives something new. */
typedef struct {
    const char *id;
    uint64_t turn;
    VEC(int64_t) seen; /* totals or indexes */
} History;

typedef struct {
    size_t number;
    RowRef holder; /* the row that it is written in */
    size_t table;  /* the first that it names */
    const char *name, *tag, *variable;
    const char *before, *after; /* the text beside it, with a tab for each tag */
} SiteNote;

typedef struct {
    size_t index;
    const char *text;
} RowNote;

typedef struct {
    size_t number;
    const char *name;
    Strings columns;
    const char *digests; /* ROW_DIGEST_LENGTH characters for each row */
    VEC(RowNote) rows;   /* those in use */
} TableNote;

#define ROW_DIGEST_LENGTH 8

typedef VEC(SiteNote) SiteNotes;

typedef struct Memory {
    Pins pins; /* one for each roll, and then the figures' */
    VEC(History) histories;
    RowRefs avoided;
    SiteNotes sites;
    VEC(TableNote) tables;
} Memory;

#endif
