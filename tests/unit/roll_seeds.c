/* Seeds, ids and rerolls. */
#include "support/rolling.h"

#define TABLES                                                                                     \
    "\n\n{{hide}}\n# Keys\n\n| d8 | Key |\n|-|-|\n| 1-3 | iron {{d100}} |\n| 4 | bone |\n| 5 | "   \
    "salt |\n| 6 | tin |\n"                                                                        \
    "| 7-8 | wax |\n{{end}}\n"
#define CRYPT                                                                                      \
    "# Crypt\n{{2d6 + 1}} {{d100}} {{d100}}\n## Doors\n{{let set = draw 3 Keys}}{{repeat "         \
    "2}}{{Keys}} {{pick a / b / c}}{{end}}"                                                        \
    "{{draw card as c}} {{set}}" TABLES

static const char *key_of(const Instance *instance, const char *id) {
    return test_find_roll(instance, id)->key;
}

/* The ids of the rolls in `before` that `after` has with another key, or lacks. */
static const char *moved(const Instance *before, const Instance *after) {
    const char *rolls = str_format(test_arena, " %s ", test_rolls(after));
    Strings ids = {0};
    for (size_t i = 0; i < before->rolls.count; i++)
        if (!strstr(rolls, str_format(test_arena, " %s=%s ", before->rolls.items[i].id,
                                      before->rolls.items[i].key)))
            VEC_PUSH(test_arena, &ids, before->rolls.items[i].id);
    return str_join(test_arena, &ids, " ");
}

/* Every release must give these. */
static void rolls_are_pinned(void **state) {
    (void)state;
    assert_string_equal(
        test_rolls(test_roll(CRYPT, "salt", NULL)),
        "crypt/2d6+1=4 crypt/d100=33 crypt/d100~2=86 crypt/doors/set:1=7 crypt/doors/set:2=1 "
        "crypt/doors/set:2/d100=44 crypt/doors/set:3=6 crypt/doors/keys@1=3 "
        "crypt/doors/keys@1/d100=3 crypt/doors/pick-a-b-c@1=3 crypt/doors/keys@2=4 "
        "crypt/doors/pick-a-b-c@2=3 crypt/doors/c=2S crypt/doors/set~2=1");
    assert_string_equal(
        test_rolls(test_roll("{{d100 as n}} {{draw Keys as k}}" TABLES, "salt", "n k n")),
        "n=13 k=6");
}

static void an_unrelated_edit_moves_no_roll(void **state) {
    (void)state;
    const Instance *before = test_roll(CRYPT, "salt", NULL);
    const Instance *after =
        test_roll("New {{d100}} {{Keys}}\n\n# Crypt\nMore {{d20}} words.\n\n{{gm}}{{2D6+1}}{{end}} "
                  "{{d100}}\n{{d100}} {{d100}}\n"
                  "## Cellar\n{{keys}}\n## Doors\n{{count Keys}}{{let set = draw 3 Keys}}{{repeat "
                  "3}}{{cap keys}} "
                  "{{pick a / b / c}}{{end}}{{draw card as c}} {{list set}} {{set}}" TABLES,
                  "salt", NULL);
    assert_string_equal(moved(before, after), "");
}

static void a_branch_not_taken_moves_no_roll(void **state) {
    (void)state;
    const char *text = "{{if d2 is 1}}{{d100}}{{end}} {{d100}}";
    assert_string_equal(key_of(test_roll(text, "salt", "if-d2-is-1=1"), "d100~2"),
                        key_of(test_roll(text, "salt", "if-d2-is-1=2"), "d100~2"));
}

static void draws_follow_the_weights(void **state) {
    (void)state;
    const Instance *instance = test_roll(
        "{{repeat 8000}}{{reshuffle Keys}}{{let k = draw Keys}}{{end}}" TABLES, "salt", NULL);
    int counts[9] = {0};
    for (size_t i = 0; i < instance->rolls.count; i++)
        if (instance->rolls.items[i].table)
            counts[*instance->rolls.items[i].key - '0']++;
    for (int key = 1; key <= 8; key++)
        assert_in_range(counts[key], 880, 1120);
}

static void a_reroll_changes_one_result(void **state) {
    (void)state;
    for (int i = 0; i < test_seeds(20); i++) {
        const char *seed = str_format(test_arena, "%d", i);
        const Instance *before = test_roll(CRYPT, seed, NULL);
        for (size_t at = 0; at < before->rolls.count; at++) {
            const char *id = before->rolls.items[at].id,
                       *changed = moved(before, test_roll(CRYPT, seed, id));
            assert_true(str_eq(changed, id) ||
                        str_eq(changed, str_format(test_arena, "%s %s/d100", id, id)));
        }
    }
}

static void each_further_reroll_gives_a_new_result(void **state) {
    (void)state;
    static const char *const rerolls[] = {NULL, "n k", "n k n k", "n k n k n k", "n k n k n k n k"};
    Hash seen = {0};
    for (size_t i = 0; i < COUNT_OF(rerolls); i++) {
        const Instance *instance =
            test_roll("{{d5 as n}} {{Keys as k}}" TABLES, "salt", rerolls[i]);
        hash_put(test_arena, &seen, key_of(instance, "n"), instance);
        hash_put(test_arena, &seen, test_find_roll(instance, "k")->text, instance);
    }
    assert_int_equal(seen.count, 2 * COUNT_OF(rerolls));
}

static void what_depends_on_a_reroll_follows_it(void **state) {
    (void)state;
    const char *text = "{{let n = d4}}{{let set = draw n Keys}}{{draw Keys as end_key}} {{count "
                       "set}} {{Keys at n + 4 as k}}" TABLES;
    for (int i = 0; i < test_seeds(40); i++) {
        const char *seed = str_format(test_arena, "%d", i);
        const Instance *few = test_roll(text, seed, "n=1"),
                       *many = test_roll(text, seed, "n=1 n=4");
        assert_string_equal(moved(few, many), "n k");
        assert_true(str_ends(test_edition(many, EDITION_GM, FORM_FULL), " 4 wax"));
        assert_string_not_equal(key_of(test_roll(text, seed, "n=1 k"), "n"), "1");
    }
}

static void choosing_a_drawn_row_swaps_it(void **state) {
    (void)state;
    const char *text = "{{list draw 2 Keys as set}}" TABLES;
    assert_string_equal(
        test_edition(test_roll(text, "salt", "set:1=4 set:2=tin"), EDITION_GM, FORM_FULL),
        "bone and tin");
    assert_string_equal(
        test_edition(test_roll(text, "salt", "set:1=4 set:2=tin set:2=4"), EDITION_GM, FORM_FULL),
        "tin and bone");
}

static int64_t sampled;

static bool count_sample(const char *text) {
    sampled += *text != '\0';
    return true;
}

static void sampling_is_not_bound_by_one_instances_steps(void **state) {
    (void)state;
    assert_true(instance_sample(test_diag, test_source("x"), &(RollRequest){.seed = "salt"},
                                "10000d6", 600, count_sample));
    assert_int_equal(sampled, 600);
}

static void a_generator_can_be_rerolled(void **state) {
    (void)state;
    const char *text = "{{let t = geomorph 1}}{{t at 1: squares}}";
    assert_string_not_equal(test_edition(test_roll(text, "salt", "t"), EDITION_GM, FORM_FULL),
                            test_rolled(text));
    assert_contains(test_refusal(text, "t=1"), "a generator has no rows");
}

static void bad_rerolls_are_refused(void **state) {
    (void)state;
    assert_contains(test_refusal(CRYPT, "crypt/d10"),
                    "no roll has the id 'crypt/d10'; did you mean 'crypt/d100'?");
    assert_contains(
        test_refusal(CRYPT, "crypt/2d6+1=2"),
        "zine.md:2: error: cannot choose '2' for 'crypt/2d6+1': 2d6+1 never gives that");
    assert_contains(test_refusal(CRYPT, "crypt/doors/keys@1=9"),
                    "the table 'Keys' has no such row");
    assert_contains(test_refusal(CRYPT, "crypt/doors/c=hearts"), "it takes a card");
    assert_contains(test_refusal("{{let k = draw all Keys}}" TABLES, "k:1"),
                    "every other result is in use");
    assert_contains(test_refusal("{{d1000000 as n}}", "n=0"), "never gives that");
    assert_contains(test_refusal("{{d66 as n}}", "n=17"), "never gives that");
    assert_contains(test_refusal("{{d1}}", "d1"), "gives nothing but 1");
}

static void a_line_lists_the_rolls_that_show_on_it(void **state) {
    (void)state;
    const Manuscript *manuscript = instance_manuscript(
        test_arena,
        test_roll("{{let k = Keys}}\n{{let n = d6}}\nplain\n{{k}} {{k}}\n{{n + 1}}" TABLES, "salt",
                  "k=1"),
        EDITION_GM, FORM_FULL);
    static const char *const expected[] = {"", "k k/d100", "n"};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(str_join(test_arena, &manuscript->lines.items[i].roll_ids, " "),
                            expected[i]);
}

RUN_TESTS(TEST(rolls_are_pinned), TEST(an_unrelated_edit_moves_no_roll),
          TEST(a_branch_not_taken_moves_no_roll), TEST(draws_follow_the_weights),
          TEST(a_reroll_changes_one_result), TEST(each_further_reroll_gives_a_new_result),
          TEST(what_depends_on_a_reroll_follows_it), TEST(choosing_a_drawn_row_swaps_it),
          TEST(a_generator_can_be_rerolled), TEST(bad_rerolls_are_refused),
          TEST(sampling_is_not_bound_by_one_instances_steps),
          TEST(a_line_lists_the_rolls_that_show_on_it))
