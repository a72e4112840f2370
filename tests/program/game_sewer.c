/* The bundled game `sewer`, against its rules. */
#include "support/games.h"
#include "support/testing.h"

#include <stdlib.h>

#define QUEUE 30
#define TRIGGER " ⚠ |"
#define QUIET " ◯ |"

static const char *const HALLS[] = {"Hall of the First Keeper", "Hall of the Second Keeper",
                                    "Hall of the Third Keeper", "Hall of the Archive Gate"};

static const char *const MOTIFS[] = {"golem.svg", "attended.svg", "pudding.svg", "gate.svg"};

typedef VEC(int) Keys;

static Keys keys_of(Arena *arena, const Instance *instance, const char *table) {
    Strings texts = game_keys(arena, instance, table);
    Keys keys = {0};
    for (size_t i = 0; i < texts.count; i++)
        VEC_PUSH(arena, &keys, (int)strtoll(texts.items[i], NULL, 10));
    return keys;
}

/* The map, the headings and every citation agree with the order rolled. */
static void check_halls(Arena *arena, const Instance *instance, const char *text, int *firsts) {
    Keys order = keys_of(arena, instance, "sewer-halls");
    assert_int_equal(order.count, 4);
    int numbers[4] = {0};
    const char *map = text_after(text, "```figure places");
    const char *keyed = text_after(text, MARK_OPEN "badge 1" MARK_CLOSE " The Entrance Hall");
    for (int i = 0; i < 4; i++) {
        assert_in_range(order.items[i], 1, 4);
        int hall = order.items[i] - 1;
        assert_int_equal(numbers[hall], 0);
        numbers[hall] = i + 2;
        map = text_after(map, MOTIFS[hall]);
        keyed =
            text_after(keyed, str_format(arena, "badge %d" MARK_CLOSE " %s", i + 2, HALLS[hall]));
    }
    assert_true(map < strstr(text, "caption:"));
    firsts[order.items[0] - 1]++;
    assert_contains(text, str_format(arena, "The pudding in hall %d ate", numbers[2]));
    assert_contains(text, str_format(arena, "the shabti in hall %d.", numbers[1]));
    assert_contains(text, str_format(arena, "they open is in hall %d.", numbers[3]));
    assert_int_equal(str_count(text, "**The key** is"), 3);
}

/* Each entry is the hazard that its d6 names, with damage that its dice can give, and each six
 * entries have every face. */
static void check_queue(Arena *arena, const Instance *instance, const char *text, int *faces) {
    static const struct {
        const char *name, *save;
        int64_t least, most;
    } hazards[] = {{"Exhaustion", "Will or Fortitude 25<br>fatigued **", 0, 0},
                   {"Snakes", "Reflex 24<br>**", 22, 50},
                   {"Spectres", "27,&nbsp;drained&nbsp;**0/1/2**<br>**", 11, 25},
                   {"Eel", "Fortitude 24<br>**", 6, 36},
                   {"Green slime", "<br>**", 12, 48}};
    Keys queue = keys_of(arena, instance, "sewer-faces");
    assert_int_equal(queue.count, QUEUE);
    int dealt[6] = {0};
    faces[queue.items[0] - 1]++;
    for (size_t i = 0; i < queue.count; i++) {
        assert_in_range(queue.items[i], 1, 6);
        assert_int_equal(dealt[queue.items[i] - 1]++, i / 6);
        int kind = queue.items[i] == 6 ? 4 : queue.items[i] - 1;
        text = text_after(text, str_format(arena, "| **%s**, ", hazards[kind].name));
        const char *line = str_copy_n(arena, text, strcspn(text, "\n"));
        char *rest;
        int64_t half = strtoll(text_after(line, hazards[kind].save), &rest, 10);
        int64_t full = strtoll(rest + 2, &rest, 10), doubled = strtoll(rest + 2, NULL, 10);
        if (kind == 4)
            assert_in_range(*text_after(line, "Reflex 28, seat "), '1', '4');
        if (!hazards[kind].most)
            continue;
        assert_in_range(full, hazards[kind].least, hazards[kind].most);
        assert_int_equal(half, full / 2);
        assert_int_equal(doubled, full * 2);
    }
}

static void check_no_repeats(Arena *arena, const Instance *instance) {
    Instance dressing = *instance;
    memset(&dressing.rolls, 0, sizeof dressing.rolls);
    for (size_t i = 0; i < instance->rolls.count; i++)
        if (!str_eq(instance->rolls.items[i].table, "sewer-faces"))
            VEC_PUSH(arena, &dressing.rolls, instance->rolls.items[i]);
    game_check_rows_differ(arena, &dressing, "sewer-hazards");
}

static void every_seed_keeps_the_rules_and_their_odds(void **state) {
    (void)state;
    const Source *source = game_load("sewer");
    int seeds = test_seeds(1000), firsts[4] = {0}, faces[6] = {0}, marked = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Arena *arena = arena_new();
        const Instance *instance = game_roll(arena, source, seed, NULL);
        const char *text = game_text(arena, instance, EDITION_GM, FORM_FULL);
        check_halls(arena, instance, text, firsts);
        check_queue(arena, instance, text, faces);
        check_no_repeats(arena, instance);
        assert_int_equal(str_count(text, TRIGGER) + str_count(text, QUIET), 90);
        marked += str_count(text, TRIGGER);
        arena_free(arena);
    }
    for (int i = 0; i < 4; i++)
        game_check_share(firsts[i], seeds, 1.0 / 4);
    for (int i = 0; i < 6; i++)
        game_check_share(faces[i], seeds, 1.0 / 6);
    game_check_share(marked, (size_t)seeds * 90, 1.0 / 3);
}

static void check_turn_sheet(const char *params, int dc, int cycles) {
    const Instance *instance = game_roll(test_arena, game_load("sewer"), 1, params);
    const char *text = game_text(test_arena, instance, EDITION_GM, FORM_FULL);
    const char *sheet = text_after(text, "# Turn sheet");
    const char *handout = game_text(test_arena, instance, EDITION_GM, FORM_SHORT);
    for (int water = 1; water <= 10; water++) {
        sheet = text_after(
            sheet,
            str_format(test_arena, water < 10 ? "\n| %d&nbsp;" : "\n| **%d&nbsp;Flood!", water));
        assert_int_equal(strtoll(text_after(sheet, "| **"), NULL, 10), dc + water);
        handout = text_after(handout, str_format(test_arena, " **DC %d** |", dc + water));
    }
    for (int minutes = 0; minutes < cycles * 100; minutes += 100)
        assert_int_equal(
            str_count(text, str_format(test_arena, " %d:%02d |", minutes / 60, minutes % 60)), 1);
    assert_int_equal(str_count(text, TRIGGER) + str_count(text, QUIET), cycles * 10);
    assert_contains(text, str_format(test_arena, "**Fortitude, DC&nbsp;%d**", dc + 10));
}

static void the_turn_sheet_adds_the_water_to_the_dc(void **state) {
    (void)state;
    check_turn_sheet(NULL, 22, 9);
    check_turn_sheet("{dc: 15, cycles: 1}", 15, 1);
    check_turn_sheet("{dc: 40, cycles: 7}", 40, 7);
}

static const Value *plan_in(const Instance *instance, Edition edition) {
    const DocNode *node = game_doc(instance, edition)->root->first;
    while (node && !(node->kind == DOC_FIGURE && value_get(node->data, "places")))
        node = node->next;
    assert_non_null(node);
    return node->data;
}

/* These are all that the tunnels are laid out from. */
static void both_editions_have_the_same_plan(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"seed", "width", "height"};
    const Instance *instance = game_roll(test_arena, game_load("sewer"), 1, NULL);
    const Value *gm = plan_in(instance, EDITION_GM), *player = plan_in(instance, EDITION_PLAYER);
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        assert_string_equal(value_text(gm, SETTINGS[i], "none"),
                            value_text(player, SETTINGS[i], ""));
    for (size_t i = 0; i < 5; i++) {
        const Value *known = value_at(value_get(gm, "places"), i),
                    *shown = value_at(value_get(player, "places"), i);
        assert_string_equal(value_text(known, "name", "none"), value_text(shown, "name", ""));
        assert_string_equal(value_text(known, "shape", "none"), value_text(shown, "shape", ""));
        assert_null(value_get(shown, "motif"));
    }
}

static void the_largest_and_smallest_games_build_without_a_message(void **state) {
    (void)state;
    Run large = run("rollpress build sewer --seed a --format pdf --set cycles=12 --set party=8 "
                    "--set dc=40 --set 'lore=Drain Lore' --template book");
    assert_string_equal(large.err, "");
    assert_contains(run_ok("pdftotext out/*.player.pdf -"), "Drain Lore");
    Run small = run("rollpress build sewer --seed a --format pdf --set cycles=1 --set party=2");
    assert_string_equal(small.err, "");
}

static void the_handout_is_one_page(void **state) {
    (void)state;
    game_check_handout("sewer", NULL, 200);
}

static void the_grammar_holds(void **state) {
    (void)state;
    game_check_grammar("sewer", NULL, 100);
}

static void players_learn_nothing_of_the_halls(void **state) {
    (void)state;
    game_check_secrets("sewer", "pudding|golem|wights|shabti|Green slime|Third Keeper|sluice");
}

RUN_TESTS(TEST(every_seed_keeps_the_rules_and_their_odds),
          TEST(the_turn_sheet_adds_the_water_to_the_dc), TEST(both_editions_have_the_same_plan),
          TEST(the_largest_and_smallest_games_build_without_a_message),
          TEST(the_handout_is_one_page), TEST(the_grammar_holds),
          TEST(players_learn_nothing_of_the_halls))
