/* Parties fight their way along rolled copies of `pier` by its printed rules, and the figures and
 * trackers that it prints must agree with what befalls them. */
#include "dice/rng.h"
#include "support/games.h"
#include "support/testing.h"

#include <stdlib.h>

#define FIGHTS 20000
#define COPIES 200
#define WALKS 8000
#define PARTY 4
#define MOST_FOES 8
#define IMPAIRED 4
#define LONGEST 64 /* more than any count that is tallied */

typedef struct {
    int strength, full_strength, hp, full_hp, armour, die;
    bool is_down;
} Fighter;

typedef enum {
    CRABS,
    FOLK,
    RAIL,
    KINDS
} Kind;

/* What the referee's zine says. */
typedef struct {
    const char *text;
    Fighter foes[KINDS];
    int morale, weapon;
} Rules;

typedef struct {
    Kind kind;
    int count; /* of crabs, or of names on the planks */
} Threat;

typedef struct {
    int rounds, fallen, dead, overboard;
} Outcome;

typedef struct {
    int counts[LONGEST], total;
} Spread;

static int printed(const char *text, const char *before) {
    return (int)strtoll(text_after(text, before), NULL, 10);
}

static Rules read_rules(void) {
    const char *text = game_text(test_arena, game_roll(test_arena, game_load("pier"), 0, NULL),
                                 EDITION_GM, FORM_FULL);
    const char *crab = text_after(text, "**Crab**"), *folk = text_after(text, "**Named folk**"),
               *rail = text_after(text, "**Third Rail**");
    return (Rules){text,
                   {{.strength = printed(crab, "STR "),
                     .hp = printed(crab, ", "),
                     .die = printed(crab, "hp, d")},
                    {.strength = printed(folk, "STR "),
                     .hp = printed(folk, ", "),
                     .die = printed(folk, "hp, d")},
                    {.strength = printed(rail, "STR "),
                     .armour = printed(rail, "Armour "),
                     .die = printed(rail, ", d")}},
                   printed(text, "unless they roll "),
                   printed(text, "d6 hp, a d")};
}

static Fighter new_character(const Rules *rules, Rng *rng) {
    Fighter character = {.die = rules->weapon};
    for (int i = 0; i < 3; i++)
        character.full_strength += rng_between(rng, 1, 6);
    character.strength = character.full_strength;
    character.hp = character.full_hp = rng_between(rng, 1, 6);
    return character;
}

static void new_party(const Rules *rules, Rng *rng, Fighter *party) {
    for (int i = 0; i < PARTY; i++)
        party[i] = new_character(rules, rng);
}

static void strike(Rng *rng, int die, Fighter *target) {
    int damage = rng_between(rng, 1, die) - target->armour;
    if (damage <= target->hp) {
        target->hp -= MAX(damage, 0);
        return;
    }
    target->strength -= damage - target->hp;
    target->hp = 0;
    target->is_down = rng_between(rng, 1, 20) > target->strength;
}

static int standing(const Fighter *side, int count) {
    int up = 0;
    for (int i = 0; i < count; i++)
        up += !side[i].is_down;
    return up;
}

static void strike_anyone(Rng *rng, int die, Fighter *party) {
    int up = standing(party, PARTY), chosen = up ? rng_between(rng, 1, up) : 0;
    for (int i = 0; i < PARTY; i++)
        if (!party[i].is_down && --chosen == 0)
            strike(rng, die, &party[i]);
}

/* They all go for one foe until it falls. Returns whether any foe is left with the will to fight.
 */
static bool party_strikes(const Rules *rules, Rng *rng, const Fighter *party, Kind kind,
                          Fighter *foes, int count) {
    int fallen = count - standing(foes, count);
    for (int i = 0; i < PARTY && fallen < count; i++) {
        if (party[i].is_down)
            continue;
        strike(rng, kind == CRABS ? IMPAIRED : party[i].die, &foes[fallen]);
        if (!foes[fallen].is_down)
            continue;
        fallen++;
        if (kind == CRABS && (fallen == 1 || fallen == (count + 1) / 2) &&
            rng_between(rng, 1, 20) > rules->morale)
            return false;
    }
    return fallen < count;
}

static Outcome count_losses(const Fighter *party, Kind kind, int rounds) {
    Outcome outcome = {rounds, .fallen = PARTY - standing(party, PARTY)};
    bool is_lost = outcome.fallen == PARTY;
    for (int i = 0; i < PARTY; i++) {
        bool is_dead = party[i].strength <= 0 || (is_lost && kind == FOLK);
        outcome.dead += is_dead;
        outcome.overboard += party[i].is_down && !is_dead && (kind == RAIL || is_lost);
    }
    return outcome;
}

/* Of the named folk, two are there at first. The reader is `foes[0]`, whom the party goes for. */
static Outcome fight(const Rules *rules, Rng *rng, Fighter *party, Threat threat) {
    Fighter foes[MOST_FOES];
    for (int i = 0; i < MOST_FOES; i++)
        foes[i] = rules->foes[threat.kind];
    bool is_folk = threat.kind == FOLK;
    int count = is_folk ? 2 : threat.count, rounds = 0;
    while (standing(party, PARTY)) {
        if ((rounds || !is_folk) && !party_strikes(rules, rng, party, threat.kind, foes, count))
            return count_losses(party, threat.kind, rounds + !is_folk);
        bool is_reading = is_folk && !foes[0].is_down && count < threat.count;
        for (int i = is_reading; i < count; i++)
            if (!foes[i].is_down)
                strike_anyone(rng, foes[i].die, party);
        count += is_reading;
        rounds++;
    }
    return count_losses(party, threat.kind, rounds);
}

static void tally(Spread *spread, int value) {
    spread->counts[MIN(value, LONGEST - 1)]++;
    spread->total++;
}

/* The least value that `tenths` in ten do not exceed. */
static int within(const Spread *spread, int tenths) {
    int value = 0;
    for (int met = spread->counts[0]; met * 10 < spread->total * tenths;)
        met += spread->counts[++value];
    return value;
}

typedef struct {
    int rounds;                 /* that nine in ten are over within */
    double one_falls, all_fall; /* per cent */
} Odds;

static Odds odds_of(const Rules *rules, Threat threat) {
    Rng rng = rng_stream("pier", "fights", (uint64_t)threat.count);
    Spread rounds = {0}, fallen = {0};
    for (int i = 0; i < FIGHTS; i++) {
        Fighter party[PARTY];
        new_party(rules, &rng, party);
        Outcome outcome = fight(rules, &rng, party, threat);
        tally(&rounds, outcome.rounds);
        tally(&fallen, outcome.fallen);
    }
    return (Odds){within(&rounds, 9), 100.0 * (FIGHTS - fallen.counts[0]) / FIGHTS,
                  100.0 * fallen.counts[PARTY] / FIGHTS};
}

static void check_row(const Rules *rules, const char *name, Threat threat) {
    Odds odds = odds_of(rules, threat);
    const char *row = text_after(rules->text, str_format(test_arena, "\n| %s ", name));
    assert_int_equal(printed(row, "| round "), odds.rounds);
    assert_float_equal(printed(row, " | "), odds.one_falls, 1);
    assert_float_equal(printed(row, "% | "), odds.all_fall, 1);
}

typedef struct {
    const char *text;
    int stops;
    VEC(Threat) threats;
} Walk;

/* The rail comes first, and then the stops' fights in order. */
static Walk read_walk(const Source *source, int seed) {
    const Instance *instance = game_roll(test_arena, source, seed, NULL);
    Strings keys = game_keys(test_arena, instance, "pier-encounters");
    Walk walk = {game_text(test_arena, instance, EDITION_GM, FORM_FULL), .stops = (int)keys.count};
    VEC_PUSH(test_arena, &walk.threats, (Threat){RAIL, 1});
    const char *crabs = walk.text;
    for (size_t i = 0; i < keys.count; i++) {
        if (str_eq(keys.items[i], "6"))
            VEC_PUSH(test_arena, &walk.threats,
                     (Threat){FOLK, (int)game_keys(test_arena, instance, "pier-names").count});
        if (!str_eq(keys.items[i], "1"))
            continue;
        crabs = text_after(crabs, "**Crab**");
        const char *box =
            str_copy_n(test_arena, crabs, (size_t)(text_after(crabs, "\n\n") - crabs));
        VEC_PUSH(test_arena, &walk.threats, (Threat){CRABS, (int)str_count(box, "boxes 8")});
    }
    return walk;
}

static void the_table_of_fights_is_the_simulated_one(void **state) {
    (void)state;
    Rules rules = read_rules();
    static const char *const CRAB_ROWS[] = {"Two crabs", "Four crabs", "Six crabs", "Eight crabs"};
    for (int i = 0; i < 4; i++)
        check_row(&rules, CRAB_ROWS[i], (Threat){CRABS, 2 * i + 2});
    check_row(&rules, "The named folk", (Threat){FOLK, 5});
    check_row(&rules, "The Third Rail", (Threat){RAIL, 1});
}

static void each_lot_of_crabs_has_its_own_odds(void **state) {
    (void)state;
    Rules rules = read_rules();
    const Source *source = game_load("pier");
    unsigned met = 0;
    for (int seed = 0; met != (1U << MOST_FOES) - 1; seed++) {
        assert_true(seed < COPIES);
        Walk walk = read_walk(source, seed);
        const char *line = walk.text;
        for (size_t i = 0; i < walk.threats.count; i++) {
            Threat threat = walk.threats.items[i];
            if (threat.kind != CRABS)
                continue;
            line = text_after(line, "If it comes to blows");
            assert_in_range(threat.count, 1, MOST_FOES);
            if (met & 1U << (threat.count - 1))
                continue;
            met |= 1U << (threat.count - 1);
            Odds odds = odds_of(&rules, threat);
            assert_float_equal(printed(line, "someone falls in "), odds.one_falls, 1);
            assert_float_equal(printed(line, "everyone in "), odds.all_fall, 1);
        }
    }
}

/* A week ashore heals the living, and replaces the dead. */
static void go_home(const Rules *rules, Rng *rng, Fighter *party, bool are_all_dead) {
    for (Fighter *member = party; member < party + PARTY; member++) {
        if (are_all_dead || member->strength <= 0)
            *member = new_character(rules, rng);
        member->strength = member->full_strength;
        member->hp = member->full_hp;
        member->is_down = false;
    }
}

static void the_walk_is_as_long_as_printed_and_fits_its_trackers(void **state) {
    (void)state;
    Rules rules = read_rules();
    const Source *source = game_load("pier");
    const char *text = text_after(rules.text, "## What to expect");
    int scene = printed(text, "hours**, at "), round = printed(text, "the far end, and ");
    Rng rng = rng_stream("pier", "walks", 0);
    Spread visits = {0}, quarter_hours = {0}, deaths = {0}, overboard = {0};
    for (int seed = 0; seed < COPIES; seed++) {
        Walk walk = read_walk(source, seed);
        for (int run = 0; run < WALKS / COPIES; run++) {
            Fighter party[PARTY];
            new_party(&rules, &rng, party);
            Outcome all = {0};
            int trips = 1;
            for (size_t i = 0; i < walk.threats.count; i++) {
                Outcome outcome = fight(&rules, &rng, party, walk.threats.items[i]);
                all.rounds += outcome.rounds;
                all.dead += outcome.dead;
                all.overboard += outcome.overboard;
                trips += outcome.fallen > 0;
                if (outcome.fallen)
                    go_home(&rules, &rng, party, outcome.dead == PARTY);
            }
            tally(&visits, trips);
            tally(&quarter_hours, (scene * (walk.stops + trips + 1) + round * all.rounds) / 15);
            tally(&deaths, all.dead);
            tally(&overboard, all.overboard);
        }
    }
    assert_int_equal(printed(text, "usually takes **"), within(&visits, 5));
    assert_int_equal(printed(text, "no more than "), within(&visits, 9));
    assert_float_equal(printed(text, "about\n**"), within(&quarter_hours, 5) / 4.0, 0.5);
    assert_float_equal(printed(text, "Someone dies in"), 100.0 * (WALKS - deaths.counts[0]) / WALKS,
                       2);
    assert_true(printed(rules.text, "After visit ") >= within(&visits, 9));
    assert_true((int)str_count(rules.text, "- [ ] **") >= within(&overboard, 9));
}

RUN_TESTS(TEST(the_table_of_fights_is_the_simulated_one), TEST(each_lot_of_crabs_has_its_own_odds),
          TEST(the_walk_is_as_long_as_printed_and_fits_its_trackers))
