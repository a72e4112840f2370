/* games.h - rolling the bundled games in a test, and the checks that every game must pass. */
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "doc/doc.h"
#include "roll/eval/instance.h"

const Source *game_load(const char *name);
/* Seeded "test-SEED". `params` is YAML such as "depth: 9", or NULL. Fails the test on any message.
 */
const Instance *game_roll(Arena *arena, const Source *source, int seed, const char *params);
/* With each figure's data written out. */
const char *game_text(Arena *arena, const Instance *instance, Edition edition, Form form);
/* The full form, parsed. */
const Doc *game_doc(const Instance *instance, Edition edition);
/* The keys rolled on `table`, in order. */
Strings game_keys(Arena *arena, const Instance *instance, const char *table);

/* `hits` is within four standard errors of what `chance` would give. */
void game_check_share(size_t hits, size_t tries, double chance);
/* No row is rolled twice, unless it is of the table `spared`, which may be NULL. Returns how many
 * rows were compared. */
size_t game_check_rows_differ(Arena *arena, const Instance *instance, const char *spared);

/* For `seeds` seeds, and once more with the longest rows chosen: the handout is one page on A4 and
 * on Letter, in each edition, with no warning. */
void game_check_handout(const char *name, const char *params, int seeds);
/* For `seeds` seeds, in both editions and forms: no tag is left, "a" and "an" are right, one of a
 * thing is not plural, and no article or stop is doubled. */
void game_check_grammar(const char *name, const char *params, int seeds);
/* Builds the handout and zine as files: no player PDF or HTML holds a sentence that only the
 * referee's edition has, or a roll's id. Each of `secrets`, which are separated by "|", must be in
 * the referee's zine and in no player file. */
void game_check_secrets(const char *name, const char *secrets);

#endif
