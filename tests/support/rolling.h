/* rolling.h - rolling a small source, saved as "zine.md" in the scratch folder. */
#ifndef SUPPORT_ROLLING_H
#define SUPPORT_ROLLING_H

#include "roll/eval/instance.h"
#include "support/manuscript.h"
#include "support/testing.h"

/* NULL if it is refused. */
const Source *test_source(const char *text);
/* These two fail the test on any message. `rerolls` is words such as "n boss=3", or NULL. */
const Instance *test_roll(const char *text, const char *seed, const char *rerolls);
const char *test_rolled(const char *text);
/* For a source that may give warnings, which test_messages then has. */
const char *test_rolled_anyway(const char *text);
/* The messages of a source that must be refused, without the scratch folder's path. */
const char *test_refusal(const char *text, const char *rerolls);

/* Trimmed, with no run of blank lines. */
const char *test_edition(const Instance *instance, Edition edition, Form form);
/* Every roll, as "id=key", with spaces between. */
const char *test_rolls(const Instance *instance);
/* Fails the test if there is no such roll. */
const Roll *test_find_roll(const Instance *instance, const char *id);

#define assert_rolls(text, expected) assert_string_equal(test_rolled(text), expected)
#define assert_refused(text, message) assert_contains(test_refusal(text, NULL), message)

#endif
