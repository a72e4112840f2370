/* Plays the eerie dungeon by its printed rules, and holds its printed lengths and trackers to that.
 */
#include "dice/rng.h"
#include "support/games.h"
#include "support/testing.h"

#include <stdlib.h>

#define RUNS 10000
#define SLACK (RUNS / 50) /* four standard errors of a half */
#define LESSON 2          /* Wisdom for each failed stage, and levels for each failed try */

typedef struct {
    Rng *rng;
    int wisdom, level;
    int lessons, tries; /* failed stages, and failed tries at the way out */
    int shifts, doors, places;
    bool explores; /* it searches each place once, and leaves one in four unmapped */
} Party;

static int d6(Party *party) {
    return rng_between(party->rng, 1, 6);
}

static bool beats(Party *party, int score, int times) {
    int red = d6(party);
    int white = d6(party);
    return score > times * MAX(red, white);
}

/* Returns whether the party is shifted out of it, by a secret door or for want of a map. */
static bool play_place(Party *party) {
    party->places++;
    if (!party->explores)
        return false;
    if (d6(party) <= 2) {
        party->doors++;
        if (d6(party) == 1)
            return true;
    }
    return rng_below(party->rng, 4) == 0 && d6(party) == 1;
}

static void shift(Party *party) {
    do
        party->shifts++;
    while (play_place(party));
}

static void win_stages(Party *party, int stages) {
    while (stages > 0)
        if (beats(party, party->wisdom + LESSON * party->lessons, 3)) {
            stages--;
        } else {
            party->lessons++;
            shift(party);
        }
}

/* A party that strays needs two stages to regain the map: the kind of place, then the spot. */
static void go_down(Party *party, int depth) {
    for (int place = 0; place < 2 * depth; place++)
        if (play_place(party)) {
            shift(party);
            win_stages(party, 2);
        }
}

static void go_home(Party *party, int depth) {
    win_stages(party, depth - 1);
    win_stages(party, 1);
    while (!beats(party, party->level + LESSON * party->tries, 2)) {
        party->tries++;
        win_stages(party, 1);
    }
}

static const char *printed(const Source *source, const char *params, Edition edition, Form form) {
    return game_text(test_arena, game_roll(test_arena, source, 1, params), edition, form);
}

static int next_number(const char **text) {
    char *end;
    int number = (int)strtol(*text + strcspn(*text, "0123456789"), &end, 10);
    *text = end;
    return number;
}

/* `figure` is the least number of setbacks that `share` of the runs do not pass. */
static void check_quantile(const int *setbacks, int figure, int share) {
    int within = 0, under = 0;
    for (int run = 0; run < RUNS; run++) {
        within += setbacks[run] <= figure;
        under += setbacks[run] < figure;
    }
    assert_in_range(within, share - SLACK, RUNS);
    assert_in_range(under, 0, share + SLACK);
}

static void the_table_of_setbacks_is_what_the_rules_give(void **state) {
    (void)state;
    const Source *source = game_load("eerie");
    Rng rng = rng_stream("eerie", "home", 0);
    int *setbacks = NEW_ARRAY(test_arena, int, RUNS);
    for (int depth = 1; depth <= 8; depth++) {
        const char *text =
            printed(source, str_format(test_arena, "depth: %d", depth), EDITION_GM, FORM_FULL);
        assert_contains(text, str_format(test_arena, "**lesson**: +%d to these rolls", LESSON));
        assert_contains(text, str_format(test_arena, "**%d levels for each failed try**", LESSON));
        text = text_after(text, "| Character level | 1 | 3 | 5 | 7 | 9 | 11 | 13 |");
        for (int wisdom = 4; wisdom <= 16; wisdom += 3) {
            text = text_after(text, str_format(test_arena, "| Wisdom %d |", wisdom));
            for (int level = 1; level <= 13; level += 2) {
                for (int run = 0; run < RUNS; run++) {
                    Party party = {&rng, wisdom, .level = level};
                    go_home(&party, depth);
                    setbacks[run] = party.lessons + party.tries;
                }
                check_quantile(setbacks, next_number(&text), RUNS / 2);
                check_quantile(setbacks, next_number(&text), RUNS / 10 * 9);
            }
        }
    }
}

static const char *cell_of(const char *zine, int wisdom, int level) {
    const char *cell = text_after(zine, str_format(test_arena, "| Wisdom %d |", wisdom));
    for (int column = 3; column <= MIN(level, 13); column += 2)
        cell = text_after(cell, "|");
    return cell;
}

static void the_estimates_in_words_come_from_the_table(void **state) {
    (void)state;
    const Source *source = game_load("eerie");
    for (int level = 1; level <= 20; level++) {
        const char *params = str_format(test_arena, "{level: %d, depth: %d}", level, 1 + level % 8);
        const char *zine = printed(source, params, EDITION_GM, FORM_FULL);
        const char *cell = cell_of(zine, 13, level);
        int usual = next_number(&cell);
        int longest = next_number(&cell);
        assert_contains(zine,
                        str_format(test_arena,
                                   "**%d minutes**, and nine parties in ten are out within %d.",
                                   15 + 10 * usual, 15 + 10 * longest));
        const char *handout =
            text_after(printed(source, params, EDITION_GM, FORM_SHORT), ", expect");
        for (int wisdom = 10; wisdom <= 16; wisdom += 3) {
            cell = cell_of(zine, wisdom, level);
            assert_int_equal(next_number(&handout), next_number(&cell));
            assert_int_equal(next_number(&handout), wisdom);
        }
    }
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static int rows_under(const char *text, const char *header) {
    const char *rows = text_after(text_after(text, header), "\n"), *end = strstr(rows, "\n\n");
    assert_non_null(end);
    return count_of(str_copy_n(test_arena, rows, (size_t)(end - rows)), "\n");
}

/* The handout's queues have two boxes to a line, so they hold more than the zine's. */
static void check_trackers(const char *params, int depth) {
    const Source *source = game_load("eerie");
    const char *zine = printed(source, params, EDITION_GM, FORM_FULL);
    int doors = rows_under(zine, "| Once shut |"), shifts = rows_under(zine, "| Tile | From |");
    int log = rows_under(printed(source, params, EDITION_PLAYER, FORM_FULL), "| How we left |");
    Rng rng = rng_stream("eerie", "trackers", 0);
    for (int wisdom = 10; wisdom <= 18; wisdom++)
        for (int level = 1; level <= 13; level += 4) {
            int fitting = 0;
            for (int run = 0; run < RUNS; run++) {
                Party party = {&rng, wisdom, level, .explores = true};
                go_down(&party, depth);
                go_home(&party, depth);
                fitting += party.doors <= doors && party.shifts <= shifts && party.places <= log;
            }
            assert_in_range(fitting, RUNS / 10 * 9, RUNS);
        }
}

static void nine_expeditions_in_ten_fit_the_queues_and_the_log(void **state) {
    (void)state;
    check_trackers(NULL, 4);
    check_trackers("{depth: 8, queue: 14}", 8);
}

static void the_worst_party_fits_its_boxes_for_lessons_and_tries(void **state) {
    (void)state;
    const char *sheet = printed(game_load("eerie"), NULL, EDITION_PLAYER, FORM_SHORT);
    sheet = text_after(sheet, "Lessons:");
    int lessons = next_number(&sheet);
    sheet = text_after(sheet, "Tries:");
    int tries = next_number(&sheet);
    Rng rng = rng_stream("eerie", "boxes", 0);
    int most_lessons = 0, most_tries = 0;
    for (int run = 0; run < RUNS; run++) {
        Party party = {&rng, .wisdom = 3, .level = 1};
        go_home(&party, 8);
        most_lessons = MAX(most_lessons, party.lessons);
        most_tries = MAX(most_tries, party.tries);
    }
    assert_int_equal(most_lessons, lessons);
    assert_int_equal(most_tries, tries);
}

RUN_TESTS(TEST(the_table_of_setbacks_is_what_the_rules_give),
          TEST(the_estimates_in_words_come_from_the_table),
          TEST(nine_expeditions_in_ten_fit_the_queues_and_the_log),
          TEST(the_worst_party_fits_its_boxes_for_lessons_and_tries))
