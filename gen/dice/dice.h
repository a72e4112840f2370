/* dice.h - dice expressions: parsing, rolling and exact odds.
 *
 *   2d6+1  d%  d66  4d6kh3  2d20kl  d6*10  (d8 + level) / 2  (n)d6  d(n)
 *   4dF  d6!  d10!!>=9  4d6r1dl1  2W6  1k6  2d6*1,000
 *
 * Arithmetic is in 64-bit integers, overflow is an error, and `/` rounds down. d66 and d666 are
 * d6s read as digits; d(66) has 66 sides.
 * A variable is `name`, `name: Field` (one word) or `count name`.
 */
#ifndef DICE_DICE_H
#define DICE_DICE_H

#include "base/str.h"
#include "dice/rng.h"

typedef struct Dice Dice;

/* NULL if the whole of `text` is not an expression. *why is then NULL too, unless the text has
 * the form of one and breaks a rule, as "d0" or "20000d6" do. A lone number or variable parses. */
const Dice *dice_parse(Arena *arena, const char *text, const char **why);

/* The length of the one throw that `text` starts with, such as "4d6!kh3"; 0 if there is none. */
size_t dice_throw_length(const char *text);
/* The length of the rerolls, explosions and keeps that `text` starts with. */
size_t dice_modifiers_length(const char *text);

/* One spelling for all that mean the same: "1D6 + 2" gives "d6+2", and "d%" gives "d100". */
const char *dice_normal(const Dice *dice);
/* As printed in a table that is not rolled: "d6×10", "d%". */
const char *dice_display(const Dice *dice);
/* 'd', or else the 'W' or 'k' that it was written with. */
char dice_letter(const Dice *dice);
/* The thousands separator that it was written with, or NULL. */
const char *dice_mark(const Dice *dice);
/* Where tools differ over what it means, words that follow its name in a warning; else NULL. */
const char *dice_doubt(const Dice *dice);
/* Whether it holds any die. */
bool dice_is_random(const Dice *dice);
/* N if the expression is just one die of N sides, and otherwise 0. */
int64_t dice_plain_sides(const Dice *dice);
/* Its variables in order, spelt "name", "name: Field" or "count name". */
const Strings *dice_variables(const Dice *dice);

typedef struct {
    Rng *rng; /* may be NULL if the expression holds no die */
    /* False stops the roll; it may set *why. May be NULL if there are no variables. */
    bool (*variable)(void *context, const char *name, int64_t *value, const char **why);
    void *context;
    int64_t thrown;  /* out: rises by one for each die */
    const char *why; /* out: the cause of a failure */
} DiceRoller;

/* Dice are thrown from left to right. False on overflow, division by zero, too many dice or a
 * refused variable. */
bool dice_roll(const Dice *dice, DiceRoller *roller, int64_t *total);

typedef struct {
    int64_t value;
    double ways; /* a whole number, exact while DiceOdds.ways is below 2^53 */
} DiceOutcome;

typedef struct {
    VEC(DiceOutcome) outcomes; /* rising; only those that can happen */
    double ways;               /* their sum */
    /* 0 unless a die can explode without end. Then `ways` are only in proportion, totals rarer than
     * 1 in 2^64 are left off, and each true chance is a fraction over some power of this. */
    double endless_base;
} DiceOdds;

/* False if the expression has variables, can fail, or has too many outcomes to count quickly. */
bool dice_odds(Arena *arena, const Dice *dice, DiceOdds *odds);
double dice_mean(const DiceOdds *odds);

#endif
