#include "support/rolling.h"

#include "support/games.h"

const Source *test_source(const char *text) {
    const char *path = scratch_write("zine.md", text);
    return source_load(test_arena, test_diag, test_assets(), path);
}

static const Instance *try_roll(const char *text, const char *seed, const char *rerolls) {
    RollRequest request = {.seed = seed};
    Strings words = rerolls ? str_split(test_arena, rerolls, ' ') : (Strings){0};
    for (size_t i = 0; i < words.count; i++) {
        Strings parts = str_split(test_arena, words.items[i], '=');
        VEC_PUSH(test_arena, &request.changes,
                 (Change){parts.count > 1 ? CHANGE_CHOOSE : CHANGE_REROLL, parts.items[0],
                          parts.count > 1 ? parts.items[1] : NULL, NULL});
    }
    const Source *source = test_source(text);
    return source ? instance_roll(test_arena, test_diag, source, &request) : NULL;
}

const Instance *test_roll(const char *text, const char *seed, const char *rerolls) {
    const Instance *instance = try_roll(text, seed, rerolls);
    assert_string_equal(test_messages(), "");
    assert_non_null(instance);
    return instance;
}

const char *test_rolled(const char *text) {
    return test_edition(test_roll(text, "salt", NULL), EDITION_GM, FORM_FULL);
}

const char *test_rolled_anyway(const char *text) {
    *test_diag = (Diag){.arena = test_arena};
    const Source *source = test_source(text);
    assert_non_null(source);
    const Instance *instance =
        instance_roll(test_arena, test_diag, source, &(RollRequest){.seed = "salt"});
    assert_non_null(instance);
    return test_edition(instance, EDITION_GM, FORM_FULL);
}

const char *test_refusal(const char *text, const char *rerolls) {
    assert_null(try_roll(text, "salt", rerolls));
    for (size_t i = 0; i < test_diag->messages.count; i++) {
        SrcLoc *loc = &test_diag->messages.items[i].loc;
        loc->file = loc->file ? path_name(loc->file) : NULL;
    }
    const char *messages = test_messages();
    *test_diag = (Diag){.arena = test_arena};
    return messages;
}

const char *test_edition(const Instance *instance, Edition edition, Form form) {
    Buf text = {.arena = test_arena};
    for (const char *c = game_text(test_arena, instance, edition, form); *c; c++)
        if (!str_starts(c, "\n\n\n"))
            buf_add_char(&text, *c);
    return str_trim(test_arena, buf_text(&text));
}

const char *test_rolls(const Instance *instance) {
    Buf text = {.arena = test_arena};
    for (size_t i = 0; i < instance->rolls.count; i++)
        buf_format(&text, "%s%s=%s", i ? " " : "", instance->rolls.items[i].id,
                   instance->rolls.items[i].key);
    return buf_text(&text);
}

const Roll *test_find_roll(const Instance *instance, const char *id) {
    const Roll *found = NULL;
    for (size_t i = 0; i < instance->rolls.count; i++)
        found = str_eq(instance->rolls.items[i].id, id) ? &instance->rolls.items[i] : found;
    if (!found)
        print_error("no roll '%s' among: %s\n", id, test_rolls(instance));
    assert_non_null(found);
    return found;
}
