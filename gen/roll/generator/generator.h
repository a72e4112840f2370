/* generator.h - built-in generators, called as `{{let rooms = dungeon 12}}`.
 *
 * A result is a map, which the source uses as a row, or a list of maps, used as a list of rows.
 * A field is Markdown text, or again a map or list. Given to a figure, it arrives as it is.
 * What a released generator returns for a stream never changes: a new behaviour gets a new name.
 */
#ifndef ROLL_GENERATOR_GENERATOR_H
#define ROLL_GENERATOR_GENERATOR_H

#include "base/language.h"
#include "dice/rng.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    SrcLoc loc;
    Rng rng; /* this call's own stream */
    /* A list of what follows the name, split at commas: each a variable's value, a worked-out
     * number, or else the word itself. */
    const Value *arguments;
    /* For its sentences. A field of one word stays English: see language_term. */
    const Language *language;
    Value *record; /* a map of extra top-level keys for the record, such as "deals" */
    struct SolvedDeals *solved_deals; /* or NULL */
    size_t steps; /* set by the generator: what its work counts towards the evaluation limit */
} GeneratorCall;

typedef struct {
    const char *name;
    /* On bad arguments, adds an error and returns NULL. */
    Value *(*run)(GeneratorCall *call);
    bool yields; /* to a table of its name, which a source may have had before there was this one */
    size_t list_argument; /* from 1: the one that takes a whole table or list; or 0 */
} Generator;

Value *generator_dungeon(GeneratorCall *call);
Value *generator_underworld(GeneratorCall *call);
Value *generator_geomorph(GeneratorCall *call);
Value *generator_region(GeneratorCall *call);
Value *generator_deal(GeneratorCall *call);

/* NULL if there is none of that name. */
const Generator *generator_find(const char *name);

/* Whether the first release had it: in its records, any other name is only a result's text. */
bool generator_is_first(const char *name);

#endif
