/* The barrow's text is checked against itself: whatever it says of a room, that room bears out. */
#include "support/games.h"
#include "support/pattern.h"
#include "support/testing.h"

#include <stdlib.h>

#define MOST_ROOMS 180
#define ROOM "\\[\\[#(?<room>\\d+)\\]\\]"
#define BOX "\\S+ 1\\S+"

typedef struct {
    Arena *arena;
    int seed, count, levels;
    const char *text;
    const char *rooms[MOST_ROOMS + 1]; /* each entry, on one line */
    bool is_open[MOST_ROOMS + 1];      /* reached with no key or secret door */
} Module;

static int number_of(const Module *module, const Pattern *regex, const char *group) {
    int64_t number = 0;
    assert_true(str_to_integer(pattern_expand(module->arena, regex, group), &number));
    return (int)number;
}

static int room_of(const Module *module, const Pattern *regex) {
    int room = number_of(module, regex, "${room}");
    assert_in_range(room, 1, module->count);
    return room;
}

static void expect(const Module *module, int room, const char *wanted) {
    if (!strstr(module->rooms[room], wanted))
        fail_msg("seed test-%d: room %d lacks \"%s\"", module->seed, room, wanted);
}

static const char *exits_of(const Module *module, int room) {
    const char *exits = strstr(module->rooms[room], "**Exits**");
    assert_non_null(exits);
    return exits;
}

static const char *link_to(const Module *module, int room) {
    return str_format(module->arena, "[[#%d]]", room);
}

static void walk_from(Module *module, int room) {
    if (module->is_open[room])
        return;
    module->is_open[room] = true;
    for (const char *exit = exits_of(module, room); (exit = strstr(exit, " to [[#")); exit++)
        if (!str_starts(exit - strlen("locked door"), "locked door") &&
            !str_starts(exit - strlen("secret door"), "secret door"))
            walk_from(module, (int)strtol(exit + strlen(" to [[#"), NULL, 10));
}

static Module *roll_module(Arena *arena, const Source *source, int seed, const char *plot) {
    /* Most are small, for speed. The smallest barrows are the hardest to stock. */
    int rooms = seed % 7 ? 8 + seed % 3 : 8 + seed / 7 % 23,
        levels = seed % 14 ? 1 + (seed % 11 == 0) : 1 + seed / 14 % 6;
    const Instance *instance =
        game_roll(arena, source, seed,
                  str_format(arena, "{rooms: %d, levels: %d, plot: %s}", rooms, levels, plot));
    Module *module = NEW(arena, Module);
    *module = (Module){arena, seed, rooms * levels, levels,
                       .text = game_text(arena, instance, EDITION_GM, FORM_FULL)};
    const char *entry = module->text;
    for (int room = 1; room <= module->count; room++) {
        entry = strstr(entry, str_format(arena, "### " MARK_OPEN "badge %d" MARK_CLOSE, room));
        assert_non_null(entry);
        const char *end = strstr(strstr(entry, "**Exits**"), "\n\n");
        assert_non_null(end);
        module->rooms[room] = str_one_line(arena, str_copy_n(arena, entry, (size_t)(end - entry)));
    }
    for (int room = 1; room <= module->count; room++)
        if (strstr(module->rooms[room], "steps out to"))
            walk_from(module, room);
    return module;
}

/* For each match in `text`, the room in the group "room" must hold `claim`, in which ${name} is a
 * group. Returns the number of matches. */
static int check_claims(const Module *module, const char *text, Pattern *regex, const char *claim) {
    int count = 0;
    for (; pattern_next(regex, &text); count++)
        expect(module, room_of(module, regex), pattern_expand(module->arena, regex, claim));
    return count;
}

/* Each pattern is compiled once for a test. */
static Hash patterns;

static Pattern *like(const char *text) {
    if (!hash_get(&patterns, text))
        hash_put(test_arena, &patterns, text, pattern(text));
    return (Pattern *)hash_get(&patterns, text);
}

static void for_seeds(int seeds, const char *plot, void (*check)(const Module *)) {
    const Source *source = game_load("barrow");
    patterns = (Hash){0};
    for (int seed = 1; seed <= test_seeds(seeds); seed++) {
        Arena *arena = arena_new();
        check(roll_module(arena, source, seed, plot));
        arena_free(arena);
    }
}

static void check_doors_and_keys(const Module *module, int room) {
    Pattern *exit = like(" to " ROOM),
            *lock = like("locked door to \\[\\[#(?<beyond>\\d+)\\]\\] \\(key in (?<room>\\d+)\\)"),
            *secret = like("Secret door\\S+ \\((?<side>\\w+)\\)\\. (?<sign>[^;]+);");
    const char *exits = exits_of(module, room);
    for (const char *rest = exits; pattern_next(exit, &rest);)
        assert_contains(exits_of(module, room_of(module, exit)), link_to(module, room));
    for (const char *rest = exits; pattern_next(lock, &rest);) {
        int beyond = number_of(module, lock, "${beyond}"), key = room_of(module, lock);
        expect(module, key,
               str_format(module->arena, "the door between rooms %d and %d.", MIN(room, beyond),
                          MAX(room, beyond)));
        assert_true(module->is_open[key]);
    }
    /* A party can come to a secret door from either end, unless one is a hoard. */
    int signs = 0;
    for (const char *rest = module->rooms[room]; pattern_next(secret, &rest); signs++)
        assert_in_range(str_count(module->text, pattern_expand(module->arena, secret, "${sign};")),
                        1, 2);
    if (!strstr(module->rooms[room], "**Money** here"))
        assert_int_equal(signs, str_count(exits, "secret door to"));
}

static void check_informants(const Module *module, int room) {
    const char *text = module->rooms[room];
    Pattern *key = like("\\*Knows\\* that the (?<key>\\S+ Key) is in room " ROOM);
    if (check_claims(module, text, key, "[${key}]")) {
        assert_true(module->is_open[room]);
        assert_lacks(text, " Key]");
    }
    if (check_claims(module, text, like("\\*Knows\\* of the secret door in room " ROOM),
                     "**Secret door**"))
        assert_false(module->is_open[room]);
}

/* Each track leads next door, and goes on from there unless it has come to its maker. */
static void check_tracks(const Module *module, int room) {
    Pattern *track = like(" To (?<room>\\d+): (?<signs>[^.]+)\\.");
    for (const char *rest = module->rooms[room]; pattern_next(track, &rest);) {
        int next = room_of(module, track);
        assert_contains(exits_of(module, room), link_to(module, next));
        Strings signs =
            str_split(module->arena, pattern_expand(module->arena, track, "${signs}"), ';');
        const char *there = module->rooms[next];
        for (size_t i = 0; i < signs.count; i++)
            if (!strstr(there, "[!stat") && !strstr(there, "The robber has"))
                expect(module, next, str_trim(module->arena, signs.items[i]));
    }
}

/* Outside what other checks cover, a room that names another is named by it. */
static void check_echoes(const Module *module, int room) {
    Pattern *mention =
        like("(?:\\*Knows\\*|\\*\\*Trestles|: evidence|This foils|the party can have)"
             ".*?(?= - \\*\\*| > |$)(*SKIP)(*FAIL)|[Rr]oom " ROOM);
    check_claims(module, module->rooms[room], mention,
                 str_format(module->arena, "oom [[#%d]]", room));
}

static void check_treasure(const Module *module) {
    Pattern *line = like("(?m)^\\| " BOX " \\| \\*\\*(?<room>\\d+)\\*\\* .*?(?<sum>\\d+)&nbsp;gp"),
            *level = like("(?m)^\\| \\d \\| .* \\| (?<sum>\\d+) gp \\|$");
    int balance = 0;
    assert_true(check_claims(module, module->text, line, "${sum} gp") > 3);
    for (const char *rest = module->text; pattern_next(line, &rest);)
        balance += number_of(module, line, "${sum}");
    for (const char *rest = module->text; pattern_next(level, &rest);)
        balance -= number_of(module, level, "${sum}");
    assert_int_equal(balance, 0);
}

static void check_any_plot(const Module *module) {
    const char *text = module->text;
    Hash titles = {0};
    int unpictured = 0;
    for (int room = 1; room <= module->count; room++) {
        check_doors_and_keys(module, room);
        check_informants(module, room);
        check_tracks(module, room);
        check_echoes(module, room);
        const char *title = strstr(module->rooms[room], MARK_CLOSE);
        title = str_copy_n(module->arena, title, (size_t)(strstr(title, MARK_OPEN) - title));
        assert_null(hash_get(&titles, title));
        hash_put(module->arena, &titles, title, title);
        assert_in_range(str_count(module->rooms[room], "**clue "), 0, 1);
        /* So any spread has a picture of its own. */
        if ((room - 1) % (module->count / module->levels) == 0)
            unpictured = 0;
        unpictured = strstr(module->rooms[room], "align=right") ? 0 : unpictured + 1;
        assert_in_range(unpictured, 0, 2);
    }
    assert_int_equal(
        check_claims(module, text, like("\\] \\*\\*(?<n>\\d)\\*\\*, room " ROOM), "**clue ${n}.**"),
        MIN(6, 2 + module->levels));
    assert_true(
        check_claims(module, text,
                     like("(?m)^> \\d\\. \\*\\*(?:An? \\w|\\w+ )(?<kind>[^*]+)\\*\\* from " ROOM),
                     "${kind} > |") >= 2 * module->levels);
    assert_int_equal(check_claims(module, text,
                                  like("\\*\\*\\[(?<chief>[^]]+)\\]\\S+, in room " ROOM),
                                  "${chief}’s Camp"),
                     2);
    check_claims(module, text, like("dropped in room " ROOM), "wooden horse");
    check_claims(module, text, like("go to room " ROOM " and apologise"), "Ned Furze");
    check_claims(module, text, like("True of room " ROOM), "[!stat");
    check_treasure(module);
    expect(module, module->count,
           strstr(text, "**The knocking.**") ? "three empty hollows" : "Hollows in the bier hold");
}

static void keys_captives_clues_lairs_and_tracks_agree_with_the_map(void **state) {
    (void)state;
    for_seeds(500, "any", check_any_plot);
}

static void check_theft(const Module *module) {
    assert_int_equal(check_claims(module, module->text,
                                  like("- \\*\\*The (?<gift>[^*]+):\\*\\* room " ROOM),
                                  "**the ${gift}**"),
                     3);
    assert_int_equal(check_claims(module, module->text,
                                  like("left a trail from\\sroom " ROOM ": (?<spoor>[^.]+)\\."),
                                  "${spoor}"),
                     1);
    for (int room = 1; room <= module->count; room++)
        if (strstr(module->rooms[room], "The robber has"))
            assert_lacks(exits_of(module, room), "locked door");
}

static void check_bearers(const Module *module) {
    Pattern *station = like("(?m)^\\| (?<n>\\d) \\| " ROOM " \\| "),
            *next = like("station (?<n>\\d)\\.\\*\\*.*?“Next, (?<title>.+?)”.*?way to room " ROOM);
    int stations = check_claims(module, module->text, station, "station ${n}.**");
    assert_in_range(stations, 4, 6);
    for (const char *rest = module->text; pattern_next(station, &rest);)
        assert_true(module->is_open[room_of(module, station)]);
    assert_int_equal(check_claims(module, module->text, next, "${title}"), stations);
    assert_int_equal(check_claims(module, module->text, like("(?m)^\\| 2 \\| " ROOM " \\| "),
                                  "are here until step 1"),
                     1);
    assert_int_equal(check_claims(module, module->text, like("It reaches room " ROOM), "To spoil"),
                     stations - 2);
}

static void check_shut_in(const Module *module) {
    static const char *const claims[][2] = {{"the barrow,\\sin room " ROOM, "The party wakes"},
                                            {"Packs, in room " ROOM, "**Packs.**"},
                                            {"Weapons, in room " ROOM, "**Weapons.**"}};
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        Pattern *claim = like(claims[i][0]);
        const char *rest = module->text;
        assert_non_null(pattern_next(claim, &rest));
        int room = room_of(module, claim);
        expect(module, room, claims[i][1]);
        assert_true(module->is_open[room]);
        assert_true(room > module->count - module->count / module->levels);
    }
    /* The sleeper comes by way of the room where the party wakes, and no way out is open. */
    const char *rest = module->text;
    Pattern *waking = like(claims[0][0]),
            *walk = like("The sleeper’s walk\"\\s+rooms:(?<rooms>(?:\\s+- \\d+)+)");
    assert_non_null(pattern_next(waking, &rest));
    bool passes = false;
    while (pattern_next(walk, &rest)) {
        const char *rooms = pattern_expand(module->arena, walk, "${rooms}");
        passes |= !!pattern_next(like(str_format(test_arena, "\\b%d\\b", room_of(module, waking))),
                                 &rooms);
    }
    assert_true(passes);
    for (int room = 1; room <= module->count; room++)
        assert_lacks(exits_of(module, room), ": daylight");
    assert_int_equal(
        check_claims(module, module->text, like("stands in room " ROOM),
                     str_format(module->arena, "locked door to [[#%d]]", module->count)),
        1);
}

static void check_race(const Module *module) {
    const char *text = module->text;
    Pattern *alarm = like("(?m)^\\| The (?<alarm>[^|]+) \\| A [^|]+ \\| " ROOM);
    assert_int_equal(check_claims(module, text, alarm, "This foils the ${alarm}"), 2);
    for (const char *rest = text; pattern_next(alarm, &rest);)
        expect(module, module->count, pattern_expand(module->arena, alarm, "**The ${alarm}**"));
    assert_int_equal(check_claims(module, text, like("They find the key in room " ROOM),
                                  str_format(module->arena, " and %d.", module->count)),
                     1);
    assert_int_equal(check_claims(module, text,
                                  like("The (?<folk>[\\w-]+)\\*\\* are searching from room " ROOM),
                                  "Four ${folk}"),
                     1);
    assert_int_equal(check_claims(module, text,
                                  like("The (?<folk>[\\w-]+)\\*\\* are digging in from room " ROOM),
                                  "The ${folk} are digging"),
                     1);
}

static void check_inquest(const Module *module) {
    Pattern *evidence = like("Room " ROOM " shows that the killer (?<tell>.+)"),
            *suspect = like("(?m)^\\| (?<name>[^|]+) \\| (?<habits>[^|;]+;[^|;]+;[^|;]+) \\|$");
    assert_int_equal(check_claims(module, module->text, evidence, ": evidence "), 3);
    int suspects = 0, fitting = 0;
    for (const char *rest = module->text; pattern_next(suspect, &rest); suspects++) {
        const char *habits =
            str_fold_case(module->arena, pattern_expand(module->arena, suspect, "${habits}"));
        int shown = 0;
        for (const char *clues = module->text; pattern_next(evidence, &clues);)
            shown += !!strstr(habits, pattern_expand(module->arena, evidence, "${tell}"));
        bool is_named = str_starts(pattern_expand(module->arena, suspect, "${name}"), "**");
        assert_int_equal(shown, is_named ? 3 : 2);
        fitting += is_named;
        const char *name = pattern_expand(module->arena, suspect, "${name}");
        assert_null(pattern_next(like("Little Ibb|Tom Yarrow|Blind Osk"), &name));
    }
    assert_int_equal(suspects, 4);
    assert_int_equal(fitting, 1);
    /* A guilty chief shows nobody the way to the evidence. */
    Pattern *killer = like("in the barrow by \\*\\*(?<name>[^*]+)");
    const char *rest = module->text;
    assert_non_null(pattern_next(killer, &rest));
    const char *camp = pattern_expand(module->arena, killer, "${name}’s Camp");
    for (int room = 1; room <= module->count; room++)
        assert_int_equal(!!strstr(module->rooms[room], camp),
                         !!strstr(module->rooms[room], "a false statement"));
}

static void each_plot_puts_its_things_where_it_says(void **state) {
    (void)state;
    for_seeds(100, "theft", check_theft);
    for_seeds(100, "bearers", check_bearers);
    for_seeds(100, "shut-in", check_shut_in);
    for_seeds(100, "race", check_race);
    for_seeds(100, "inquest", check_inquest);
}

RUN_TESTS(TEST(keys_captives_clues_lairs_and_tracks_agree_with_the_map),
          TEST(each_plot_puts_its_things_where_it_says))
