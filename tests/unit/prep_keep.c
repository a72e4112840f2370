/* Going on from a record: more changes, a new seed, other parameters, and rows to avoid. */
#include "build/build.h"
#include "support/games.h"
#include "support/prep.h"

#define TABLES                                                                                     \
    "\n\n{{hide}}\n# Keys\n\n1. {{d1000}} tin keys\n2. a wax key\n3. a bone key\n4. a glass key\n" \
    "{{end}}\n"

static const char *const GAMES[] = {"pier",     "delve",  "eerie",  "sewer",
                                    "oddments", "barrow", "marches"};

static const char *seed_of(int number) {
    return str_format(test_arena, "new-%d", number);
}

static const char *text_of(const Instance *instance, const char *id) {
    return test_find_roll(instance, id)->text;
}

static const Instance *go_on(const Source *source, const Instance *earlier, RollRequest request) {
    request.earlier = prep_saved(test_arena, earlier);
    return instance_roll(test_arena, test_diag, source, &request);
}

static void changes_one_by_one_are_the_same_as_all_at_once(void **state) {
    (void)state;
    for (size_t g = 0; g < COUNT_OF(GAMES); g++) {
        const Source *source = game_load(GAMES[g]);
        const Instance *instance = game_roll(test_arena, source, 2, NULL);
        RollRequest all = instance->request;
        Rng rng = rng_stream(GAMES[g], "", 0);
        const char *id = NULL;
        /* Many results are looked up, and those cannot be rerolled. */
        for (int i = 0; i < 60 && all.changes.count < 8; i++) {
            id = i % 3 == 2 ? id : instance->rolls.items[rng_below(&rng, instance->rolls.count)].id;
            const Instance *next = go_on(source, instance, REROLL(id));
            if (next)
                VEC_PUSH(test_arena, &all.changes, REROLL(id).changes.items[0]);
            instance = next ? next : instance;
        }
        assert_true(all.changes.count > 4);
        assert_string_equal(instance_roll(test_arena, test_diag, source, &all)->text,
                            instance->text);
        prep_said();
    }
}

/* Replayed, the rerolls of this source would pass the limit on steps by the fortieth. */
static void earlier_changes_cost_nothing(void **state) {
    (void)state;
    const Source *source = test_source("{{d1000000 as n}}{{repeat 100000}}{{let x = 1}}{{end}}");
    const Instance *instance = instance_roll(test_arena, test_diag, source, &SEED("salt"));
    assert_true(instance->steps > 250000);
    for (int i = 0; i < 41; i++) {
        Arena *scratch = arena_new();
        RollRequest request = REROLL("n");
        request.earlier = instance;
        const Instance *next = instance_roll(scratch, test_diag, source, &request);
        assert_non_null(next);
        instance = prep_saved(test_arena, next);
        arena_free(scratch);
    }
    assert_int_equal(instance->request.changes.count, 41);
}

static void with_nothing_kept_a_new_seed_is_that_seed(void **state) {
    (void)state;
    const char *text = "{{d1000 as n}} {{draw 3 Keys}}" TABLES;
    const Instance *instance = prep_next(prep_next(NULL, text, SEED("a")), text, REROLL("n"));
    instance = prep_next(instance, text, SEED("b"));
    assert_string_equal(instance->text, prep_next(NULL, text, SEED("b"))->text);
    assert_false(instance_is_adjusted(instance));
}

static void what_is_kept_chosen_or_written_outlasts_seeds(void **state) {
    (void)state;
    const char *text = "{{draw Keys as a1}} {{draw Keys as k}} {{draw Keys as a2}} {{d1000 as n}} "
                       "{{d1000 as c}} {{d1000 as w}}" TABLES;
    const Instance *instance = prep_next(prep_next(NULL, text, SEED("a")), text, CHOOSE("k", "1"));
    instance = prep_next(instance, text, KEEP("k"));
    instance = prep_next(instance, text, CHOOSE("c", "77"));
    instance = prep_next(instance, text, WRITE("w", "mine"));
    const char *kept = text_of(instance, "k");
    for (int i = 0; i < test_seeds(100); i++) {
        instance = prep_next(instance, text, SEED(seed_of(i)));
        assert_string_equal(text_of(instance, "k"), kept);
        assert_string_equal(text_of(instance, "c"), "77");
        assert_string_equal(text_of(instance, "w"), "mine");
        assert_string_equal(text_of(instance, "n"),
                            text_of(prep_next(NULL, text, SEED(seed_of(i))), "n"));
        assert_int_equal(game_check_rows_differ(test_arena, instance, NULL), 3);
    }
    assert_string_equal(prep_said(), "");
    instance = prep_next(prep_next(instance, text, RELEASE("c")), text, SEED("last"));
    assert_string_not_equal(text_of(instance, "c"), "77");
}

static void a_kept_result_holds_what_it_needs_to_show(void **state) {
    (void)state;
    const char *text = "{{let n = d20}}{{let far = n + 1}}{{if far > 19}}{{repeat d6}}{{Keys as k}}"
                       "{{end}}{{end}} {{d1000 as other}}" TABLES;
    const Instance *instance = prep_next(prep_next(NULL, text, SEED("a")), text, CHOOSE("n", "20"));
    instance = prep_next(instance, text, CHOOSE("repeat-d6", "6"));
    instance = prep_next(instance, text, CHOOSE("k@5", "1"));
    static const char *const chosen[] = {"n", "repeat-d6", "k@5"};
    for (size_t i = 0; i < COUNT_OF(chosen); i++)
        instance = prep_next(instance, text, RELEASE(chosen[i]));
    instance = prep_next(instance, text, KEEP("k@5/d1000"));
    for (int i = 0; i < test_seeds(50); i++) {
        const Instance *next = prep_next(instance, text, SEED(seed_of(i)));
        assert_string_equal(text_of(next, "k@5"), text_of(instance, "k@5"));
        assert_string_equal(text_of(next, "other"),
                            text_of(prep_next(NULL, text, SEED(seed_of(i))), "other"));
    }
    assert_string_equal(prep_said(), "");
}

static void any_result_of_a_game_can_be_kept(void **state) {
    (void)state;
    for (size_t g = 0; g < COUNT_OF(GAMES); g++) {
        const Source *source = game_load(GAMES[g]);
        for (int i = 0; i < test_seeds(50); i += 2) {
            Arena *scratch = arena_new();
            const Instance *instance = game_roll(scratch, source, i, NULL);
            Rng rng = rng_stream(GAMES[g], "", (uint64_t)i);
            RollRequest request = {seed_of(i), .earlier = prep_saved(scratch, instance)};
            for (int n = 0; n < 3; n++)
                VEC_PUSH(
                    scratch, &request.changes,
                    (Change){CHANGE_KEEP,
                             .id =
                                 instance->rolls.items[rng_below(&rng, instance->rolls.count)].id});
            const Instance *next = instance_roll(scratch, test_diag, source, &request);
            assert_string_equal(test_messages(), "");
            for (size_t n = 0; n < request.changes.count; n++) {
                const Roll *old = test_find_roll(instance, request.changes.items[n].id),
                           *new = test_find_roll(next, old->id);
                assert_true(new->is_kept);
                assert_int_equal(new->row.line, old->row.line);
                if (!old->row.file)
                    assert_string_equal(new->text, old->text);
            }
            arena_free(scratch);
        }
    }
}

static void a_kept_map_is_the_same_map(void **state) {
    (void)state;
    const char *text =
        "{{let rooms = dungeon 8}}{{each rooms as r}}{{count r: exits}}{{r: x}} {{end}}";
    const Instance *kept = prep_next(prep_next(NULL, text, SEED("a")), text, KEEP("rooms"));
    const Instance *next = prep_next(prep_next(kept, text, SEED("b")), text, SEED("c"));
    assert_string_equal(prep_referee(next), prep_referee(kept));
    assert_string_not_equal(prep_referee(prep_next(next, text, REROLL("rooms"))),
                            prep_referee(kept));
}

static RollRequest set(const char *yaml) {
    return (RollRequest){.params = value_from_yaml(test_arena, test_diag, NO_LOC, yaml)};
}

static void parameters_change_and_results_stay(void **state) {
    (void)state;
    const char *text = "---\nparams: {beds: 3}\n---\n{{repeat beds}}{{d1000 as n}} {{end}}";
    const Instance *three = prep_next(prep_next(NULL, text, SEED("a")), text, REROLL("n@1"));
    three = prep_next(three, text, KEEP("n@3"));
    const Instance *five = prep_next(three, text, set("beds: 5"));
    assert_int_equal(five->rolls.count, 5);
    assert_true(str_starts(prep_referee(five), prep_referee(three)));
    assert_string_equal(prep_said(), "");
    prep_next(five, text, set("beds: 2"));
    assert_contains(prep_said(),
                    str_format(test_arena,
                               "the result that you kept for d1000, “%s” (n@3), is lost",
                               text_of(three, "n@3")));
    prep_next(five, "{{repeat 5}}{{d1000 as n}} {{end}}", REFRESH);
    assert_contains(prep_said(), "no longer takes '5' for the parameter 'beds'");
    assert_null(prep_try(five, text, set("cots: 5")));
    assert_contains(prep_said(), "no parameter 'cots'");
}

static const char *with_rows(const char *tags, int rows) {
    Buf text = {.arena = test_arena};
    buf_format(&text, "%s\n\n{{hide}}\n# Names\n\n", tags);
    for (int i = 1; i <= rows; i++)
        buf_format(&text, "- name %d\n", i);
    buf_add(&text, "{{end}}\n");
    return text.text;
}

static RollRequest avoiding(const char *seed, const Instance *other) {
    RollRequest request = {.seed = seed};
    VEC_PUSH(test_arena, &request.avoid, prep_saved(test_arena, other));
    return request;
}

static size_t rows_in_common(const Instance *a, const Instance *b) {
    size_t count = 0;
    for (size_t i = 0; i < a->rolls.count; i++) {
        bool is_shared = false;
        for (size_t j = 0; j < b->rolls.count; j++)
            is_shared |=
                a->rolls.items[i].table && str_eq(a->rolls.items[i].text, b->rolls.items[j].text);
        count += is_shared;
    }
    return count;
}

static void avoided_rows_come_up_last(void **state) {
    (void)state;
    const char *drawn = with_rows("{{draw 4 Names}}", 10),
               *rolled = with_rows("{{repeat 6}}{{Names}}{{end}}", 20);
    for (int i = 0; i < test_seeds(50); i++) {
        const Instance *one = prep_next(NULL, drawn, SEED(seed_of(i)));
        const Instance *two = prep_next(NULL, drawn, avoiding("two", one));
        assert_int_equal(rows_in_common(two, one), 0);
        /* The record remembers the first, so only two rows are still new. */
        const Instance *three = prep_next(two, drawn, avoiding("three", two));
        assert_int_equal(rows_in_common(three, one) + rows_in_common(three, two), 2);
        assert_int_equal(rows_in_common(prep_next(two, drawn, REROLL("draw-4-names:1")), one), 0);

        one = prep_next(NULL, rolled, SEED(seed_of(i)));
        assert_int_equal(rows_in_common(prep_next(NULL, rolled, avoiding("two", one)), one), 0);
    }
    assert_string_equal(prep_said(), "");
}

static void avoiding_leaves_dice_and_small_tables_alone(void **state) {
    (void)state;
    const char *text = with_rows("{{repeat 6}}{{Names}} {{d20}} {{Names at d19}}{{end}}", 19);
    const Instance *one = prep_next(NULL, text, SEED("one"));
    assert_string_equal(prep_next(NULL, text, avoiding("two", one))->text,
                        prep_next(NULL, text, SEED("two"))->text);
}

static void a_loop_that_waits_for_an_avoided_row_ends(void **state) {
    (void)state;
    const Instance *one = prep_next(NULL, with_rows("{{draw 5 Names}}", 20), SEED("one"));
    assert_true(
        prep_next(NULL, with_rows("{{all Names}}", 20), avoiding("two", one))->rolls.count >= 20);
}

static void a_record_gives_up_avoided_rows_unless_they_are_kept(void **state) {
    (void)state;
    const char *text = with_rows("{{draw 4 Names}} {{d1000 as n}}", 10);
    const Instance *one = prep_next(NULL, text, SEED("one"));
    const Instance *next =
        prep_next(prep_next(one, text, KEEP("draw-4-names:2")), text, avoiding(NULL, one));
    assert_int_equal(rows_in_common(next, one), 1);
    assert_string_equal(text_of(next, "n"), text_of(one, "n"));
    assert_string_equal(prep_said(), "");
    prep_next(NULL, "{{d6}}", avoiding("two", one));
    assert_contains(prep_said(), "used no row of this source");
}

static const char *record_of(BuildRequest request) {
    request.host = &DISK;
    request.formats = FORMAT_JSON | FORMAT_HTML;
    Build build = build_files(test_arena, test_diag, &request);
    assert_string_equal(test_messages(), "");
    return VEC_LAST(&build.files).bytes.data;
}

static void a_lean_record_reads_pictures_from_the_sources_folder(void **state) {
    (void)state;
    scratch_write(
        "z/dot.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4'/></svg>");
    BuildRequest request = {.source = scratch_write("z/zine.md", "{{d6}}\n\n![dot](dot.svg)\n"),
                            .roll.seed = "s"};
    const char *whole = record_of(request);
    request.is_lean = true;
    const char *lean = record_of(request);
    assert_contains(text_after(whole, "\"assets\""), "dot.svg");
    assert_lacks(text_after(lean, "\"assets\""), "dot.svg");
    assert_string_equal(record_of((BuildRequest){.source = scratch_write("saved/lean.json", lean)}),
                        whole);

    /* With the folder gone, the record has the only copy. */
    run_ok("rm -r z");
    request = (BuildRequest){.source = scratch_write("saved/whole.json", whole), .is_lean = true};
    assert_string_equal(record_of(request), whole);
}

RUN_TESTS(TEST(a_lean_record_reads_pictures_from_the_sources_folder),
          TEST(changes_one_by_one_are_the_same_as_all_at_once), TEST(earlier_changes_cost_nothing),
          TEST(with_nothing_kept_a_new_seed_is_that_seed),
          TEST(what_is_kept_chosen_or_written_outlasts_seeds),
          TEST(a_kept_result_holds_what_it_needs_to_show), TEST(any_result_of_a_game_can_be_kept),
          TEST(a_kept_map_is_the_same_map), TEST(parameters_change_and_results_stay),
          TEST(avoided_rows_come_up_last), TEST(avoiding_leaves_dice_and_small_tables_alone),
          TEST(a_loop_that_waits_for_an_avoided_row_ends),
          TEST(a_record_gives_up_avoided_rows_unless_they_are_kept))
