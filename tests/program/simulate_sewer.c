/* Parties crawl through rolled copies of `sewer` by its printed rules, and the figures and trackers
 * that it prints must agree with what befalls them. */
#include "dice/rng.h"
#include "support/games.h"
#include "support/testing.h"

#include <stdlib.h>

#define COPIES 40
#define RUNS 8000
#define PARTY 4
#define SKILLS 11
#define FLOOD 10
#define HALLS 5
#define USUAL_RETREAT 7

typedef enum {
    CRITICAL_FAILURE,
    FAILURE,
    SUCCESS,
    CRITICAL_SUCCESS
} Degree;

typedef struct {
    int dc, damage; /* on a failure */
    bool hits_one;
} Hazard;

/* What the referee's zine says. */
typedef struct {
    const char *text;
    int dc, retreat_dc, flood_dc, progress, gate;
    int least_skill, best_skill, save;
    int turns;
    bool is_marked[12 * FLOOD];
    VEC(Hazard) queue;
} Copy;

typedef enum {
    TURNS,
    ROLLED_TURNS,
    ENCOUNTERS,
    SKILL_CHECKS,
    DAMAGE, /* to the whole party */
    FLOODED,
    DROWNED,
    TALLIES
} Tally;

typedef struct {
    const Copy *copy;
    Rng *rng;
    int bonuses[SKILLS];
    int stranded; /* characters in the tunnels */
    int tally[TALLIES];
} Crawl;

typedef struct {
    int sorted[TALLIES][RUNS];
} Results;

static int printed(const char *text, const char *before) {
    return (int)strtoll(text_after(text, before), NULL, 10);
}

static void read_turn_sheet(Copy *copy) {
    const char *line = text_after(copy->text, "| Water | DC |");
    for (int water = 0; water < FLOOD; water++) {
        line = text_after(line, str_format(test_arena, "| **%d** |", copy->dc + water + 1));
        Strings cells =
            str_split(test_arena, str_copy_n(test_arena, line, strcspn(line, "\n") - 1), '|');
        for (size_t cycle = 0; cycle < cells.count; cycle++, copy->turns++)
            copy->is_marked[cycle * FLOOD + water] = strstr(cells.items[cycle], "⚠");
    }
}

static void read_queue(Copy *copy) {
    Strings lines = str_split(test_arena, text_after(copy->text, "| Met |"), '\n');
    for (size_t i = 2; str_starts(lines.items[i], "|"); i++) {
        const char *save = text_after(lines.items[i], "* | "), *harm = text_after(save, "<br>");
        Hazard hazard = {(int)strtoll(save + strcspn(save, "123456789"), NULL, 10),
                         strstr(harm, "fatigued") ? 0 : printed(harm, " / "), strstr(save, "seat")};
        VEC_PUSH(test_arena, &copy->queue, hazard);
    }
}

static Copy read_copy(const Source *source, int seed) {
    const char *text =
        game_text(test_arena, game_roll(test_arena, source, seed, NULL), EDITION_GM, FORM_FULL);
    Copy copy = {text,
                 .dc = printed(text, "To press on, the DC is **"),
                 .retreat_dc = printed(text, "the DC is a plain **"),
                 .flood_dc = printed(text, "**Fortitude, DC&nbsp;"),
                 .progress = printed(text, "is 1 progress, and "),
                 .gate = printed(text, "they open is in hall "),
                 .least_skill = printed(text, "with skills of "),
                 .best_skill = printed(text_after(text, "with skills of "), " to "),
                 .save = printed(text, "saves of ")};
    read_turn_sheet(&copy);
    read_queue(&copy);
    return copy;
}

/* As in Pathfinder, a 20 or a 1 moves the result a step. */
static Degree check(Rng *rng, int bonus, int dc) {
    int die = rng_between(rng, 1, 20), margin = die + bonus - dc;
    int degree = (margin > -10) + (margin >= 0) + (margin >= 10) + (die == 20) - (die == 1);
    return (Degree)CLAMP(degree, CRITICAL_FAILURE, CRITICAL_SUCCESS);
}

/* Every skill must be used before any comes again, so the party gains little by choosing. */
static Degree skill_check(Crawl *crawl, int dc) {
    return check(crawl->rng, crawl->bonuses[crawl->tally[SKILL_CHECKS]++ % SKILLS], dc);
}

static void meet_hazard(Crawl *crawl) {
    static const int HALVES[] = {4, 2, 1, 0};
    const Copy *copy = crawl->copy;
    Hazard hazard = copy->queue.items[(size_t)crawl->tally[ENCOUNTERS]++ % copy->queue.count];
    for (int i = 0; i < (hazard.hits_one ? 1 : PARTY); i++)
        crawl->tally[DAMAGE] +=
            hazard.damage * HALVES[check(crawl->rng, copy->save, hazard.dc)] / 2;
}

/* Of the turn that is being played. */
static int water(const Crawl *crawl) {
    return crawl->tally[TURNS] % FLOOD + 1;
}

/* The drowned are replaced, so that every run reaches the archive. */
static void end_turn(Crawl *crawl) {
    for (int i = 0; water(crawl) == FLOOD && i < crawl->stranded; i++) {
        crawl->tally[FLOODED] = 1;
        if (check(crawl->rng, crawl->copy->save, crawl->copy->flood_dc) == CRITICAL_FAILURE)
            crawl->tally[DROWNED] = 1;
    }
    crawl->tally[TURNS]++;
}

static int press_on(Crawl *crawl) {
    int successes = 0;
    for (int i = 0; i < 2; i++)
        successes += skill_check(crawl, crawl->copy->dc + water(crawl)) >= SUCCESS;
    bool is_marked = crawl->copy->is_marked[crawl->tally[TURNS] % crawl->copy->turns];
    if (!successes || (successes == 1 && is_marked))
        meet_hazard(crawl);
    crawl->tally[ROLLED_TURNS]++;
    return successes;
}

static void retreat(Crawl *crawl) {
    while (crawl->stranded) {
        int results[CRITICAL_SUCCESS + 1] = {0};
        for (int i = 0; i < crawl->stranded; i++)
            results[skill_check(crawl, crawl->copy->retreat_dc)]++;
        int lifted = MIN(results[FAILURE], results[CRITICAL_SUCCESS]);
        lifted += MIN(results[CRITICAL_FAILURE], (results[CRITICAL_SUCCESS] - lifted) / 2);
        crawl->stranded = results[FAILURE] + results[CRITICAL_FAILURE] - lifted;
        crawl->tally[ROLLED_TURNS]++;
        end_turn(crawl);
    }
}

static void wait_for_low_water(Crawl *crawl, int retreat_at) {
    while (water(crawl) >= retreat_at)
        end_turn(crawl);
}

/* Each hall takes a turn to deal with and a turn to search. */
static void find_hall(Crawl *crawl, int retreat_at) {
    for (int progress = 0; progress < crawl->copy->progress;) {
        if (water(crawl) >= retreat_at)
            retreat(crawl);
        wait_for_low_water(crawl, retreat_at);
        progress += press_on(crawl);
        crawl->stranded = progress < crawl->copy->progress ? PARTY : 0;
        end_turn(crawl);
    }
    crawl->tally[TURNS] += 2;
}

static Crawl play(const Copy *copy, Rng *rng, int retreat_at) {
    Crawl crawl = {.copy = copy, .rng = rng};
    for (int i = 0; i < SKILLS; i++)
        crawl.bonuses[i] = rng_between(rng, copy->least_skill, copy->best_skill);
    for (int hall = 2; hall <= HALLS; hall++)
        find_hall(&crawl, retreat_at);
    if (copy->gate != HALLS) {
        wait_for_low_water(&crawl, retreat_at);
        crawl.stranded = PARTY;
        retreat(&crawl);
    }
    crawl.tally[TURNS]++; /* in the archive */
    return crawl;
}

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static const Copy *read_copies(void) {
    const Source *source = game_load("sewer");
    Copy *copies = NEW_ARRAY(test_arena, Copy, COPIES);
    for (int i = 0; i < COPIES; i++)
        copies[i] = read_copy(source, i);
    return copies;
}

static const Results *simulate(const Copy *copies, int retreat_at) {
    Results *results = NEW(test_arena, Results);
    Rng rng = rng_stream("sewer", "parties", (uint64_t)retreat_at);
    for (int i = 0; i < RUNS; i++) {
        Crawl crawl = play(&copies[i % COPIES], &rng, retreat_at);
        for (int tally = 0; tally < TALLIES; tally++)
            results->sorted[tally][i] = crawl.tally[tally];
    }
    for (int tally = 0; tally < TALLIES; tally++)
        qsort(results->sorted[tally], RUNS, sizeof(int), ascending);
    return results;
}

static int usual(const Results *results, Tally tally) {
    return results->sorted[tally][RUNS / 2];
}

static int nine_in_ten(const Results *results, Tally tally) {
    return results->sorted[tally][RUNS * 9 / 10];
}

static double per_cent(const Results *results, Tally tally) {
    int count = 0;
    for (int i = 0; i < RUNS; i++)
        count += results->sorted[tally][i];
    return 100.0 * count / RUNS;
}

static void the_printed_length_is_the_simulated_one(void **state) {
    (void)state;
    const Copy *copies = read_copies();
    const Results *results = simulate(copies, USUAL_RETREAT);
    const char *text = text_after(copies->text, "## What to expect");
    assert_float_equal(printed(text, "the usual run is **"), usual(results, TURNS), 1);
    assert_float_equal(printed(text, "turns** with "), usual(results, ENCOUNTERS), 1);
    assert_float_equal(printed(text, "over within "), nine_in_ten(results, TURNS), 2);
    assert_float_equal(printed(text, " turns and "), nine_in_ten(results, ENCOUNTERS), 1);
    assert_float_equal(printed(text, "each character about "),
                       usual(results, DAMAGE) / (double)PARTY, 10);
    int minutes = printed(text, "with dice takes ") * usual(results, ROLLED_TURNS) +
                  printed(text, "an encounter ") * usual(results, ENCOUNTERS) +
                  printed(text, "each hall ") * HALLS;
    assert_float_equal(printed(text, "That is about **"), minutes / 60.0, 0.5);
}

static void the_printed_risk_of_each_retreat_is_the_simulated_one(void **state) {
    (void)state;
    const Copy *copies = read_copies();
    for (int level = 6; level < FLOOD; level++) {
        const Results *results = simulate(copies, level);
        const char *row = text_after(copies->text, str_format(test_arena, "| Water %d ", level));
        assert_float_equal(printed(row, "| "), usual(results, TURNS), 1);
        assert_float_equal(printed(row, " | "), per_cent(results, FLOODED), 2);
        assert_float_equal(printed(row, "runs | "), per_cent(results, DROWNED), 2);
    }
}

static void nine_runs_in_ten_fit_the_trackers(void **state) {
    (void)state;
    const Copy *copies = read_copies();
    const Results *results = simulate(copies, USUAL_RETREAT);
    int turns = nine_in_ten(results, TURNS), encounters = nine_in_ten(results, ENCOUNTERS);
    assert_true(copies->turns >= turns);
    assert_true((int)copies->queue.count >= encounters);
    assert_true(printed(copies->text, "| Acrobatics | " MARK_OPEN "boxes ") * SKILLS >=
                nine_in_ten(results, SKILL_CHECKS));

    const char *handout = game_text(test_arena, game_roll(test_arena, game_load("sewer"), 0, NULL),
                                    EDITION_GM, FORM_SHORT);
    /* One mark is in the rule that explains it. */
    assert_true((int)(str_count(handout, "⚠") + str_count(handout, "◯")) - 1 >= turns);
    const char *row = "\n| " MARK_OPEN "boxes ";
    assert_true((int)str_count(handout, row) * printed(handout, row) >= encounters);
    assert_int_equal(printed(handout, "**Expect** about "),
                     printed(copies->text, "the usual run is **"));
    assert_int_equal(printed(handout, "someone drowns in "),
                     printed(text_after(copies->text, "| Water 8 "), "runs | "));
}

RUN_TESTS(TEST(the_printed_length_is_the_simulated_one),
          TEST(the_printed_risk_of_each_retreat_is_the_simulated_one),
          TEST(nine_runs_in_ten_fit_the_trackers))
