/* prep.h - going on from an instance, always by way of its saved record. */
#ifndef SUPPORT_PREP_H
#define SUPPORT_PREP_H

#include "support/rolling.h"

/* Written as a record and read back. */
const Instance *prep_saved(Arena *arena, const Instance *instance);
/* NULL if it is refused. The messages are left for prep_said. */
const Instance *prep_try(const Instance *earlier, const char *text, RollRequest request);
/* Fails the test if it is refused. */
const Instance *prep_next(const Instance *earlier, const char *text, RollRequest request);
/* The messages so far, which are then forgotten. */
const char *prep_said(void);

RollRequest prep_change(Change change);
#define REROLL(roll) prep_change((Change){CHANGE_REROLL, .id = (roll)})
#define CHOOSE(roll, key) prep_change((Change){CHANGE_CHOOSE, (roll), .text = (key)})
#define WRITE(roll, words) prep_change((Change){CHANGE_WRITE, (roll), .text = (words)})
#define WRITE_FIELD(roll, name, words) prep_change((Change){CHANGE_WRITE, (roll), (words), (name)})
#define KEEP(roll) prep_change((Change){CHANGE_KEEP, .id = (roll)})
#define RELEASE(roll) prep_change((Change){CHANGE_RELEASE, .id = (roll)})
#define SEED(text) ((RollRequest){.seed = (text)})
#define REFRESH ((RollRequest){0})

/* The full form. */
const char *prep_referee(const Instance *instance);
const char *prep_players(const Instance *instance);

#endif
