/* games.h - rolling the bundled games in a test, and the checks that every game must pass. */
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "draw/pages.h"
#include "roll/instance.h"

const Source *game_load(const char *name);
/* Seeded "test-SEED". `params` is YAML such as "depth: 9", or NULL. Fails the test on any message.
 */
const Instance *game_roll(Arena *arena, const Source *source, int seed, const char *params);
const char *game_text(Arena *arena, const Instance *instance, Edition edition, Form form);

/* For `seeds` seeds, and once more with the longest rows chosen: the handout is one page on A4 and
 * on Letter, in each edition, with no warning. */
void game_check_handout(const char *name, const char *params, int seeds);
/* For `seeds` seeds, in both editions and forms: no tag is left, "a" and "an" are right, one of a
 * thing is not plural, and no word is doubled. */
void game_check_grammar(const char *name, const char *params, int seeds);
/* Builds the handout and zine as files: no player PDF or HTML holds a sentence that only the
 * referee's edition has, or a roll's id. Each of `secrets`, which are separated by "|", must be in
 * the referee's zine and in no player file. */
void game_check_secrets(const char *name, const char *secrets);

#endif
