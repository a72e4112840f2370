/* What the referee keeps back is in no byte or name of a players' file. */
#include "support/pictures.h"
#include "support/testing.h"

#define FOR_PLAYERS "--edition player --format pdf,html,md"
#define AS_PAGE "--edition player --format html"

#define MURDER                                                                                     \
    "---\nparams: {killer: SECRET, beds: 2, inn: Boar}\n---\n"                                     \
    "{{d6}} guests in {{beds}} beds at the {{inn}}.{{gm}} The {{killer}} did it.{{end}}\n"
#define CLUE                                                                                       \
    "---\nparams: {killer: cook}\n---\n{{d6}} guests. "                                            \
    "{{if killer is \"cook\"}}Flour.{{else}}Mud.{{end}}{{gm}} The {{killer}} did it.{{end}}\n"

static void assert_no_secret(const char *folder) {
    assert_string_equal(run("cd %s && for f in *.pdf; do qpdf --qdf \"$f\" - | grep -ai secret; "
                            "pdftotext \"$f\" - | grep -i secret; done; "
                            "grep -rli secret .; find . -iname '*secret*'",
                            folder)
                            .out,
                        "");
}

static const char *page_name(const char *arguments) {
    return str_trim(test_arena, path_name(run_ok("rollpress build %s " AS_PAGE, arguments)));
}

static const char *page_text(const char *name) {
    return scratch_read(path_join(test_arena, "out", name));
}

static void assert_hashed(const char *name) {
    const char *variant = text_after(name, ".");
    assert_int_equal(strspn(variant, "0123456789abcdef"), 8);
    assert_string_equal(variant + 8, ".player.html");
    assert_lacks(page_text(name), "rollpress build");
}

static void the_markdown_holds_only_what_is_printed(void **state) {
    (void)state;
    scratch_write(
        "m.md", "---\nnotes: SECRET\n---\nHello.{{gm}} Trap.[^t]{{end}} <!-- SECRET -->\n\n"
                "[^t]: SECRET\n\n{{let road = draw 1 Sights}}\n"
                "```figure strip\nstops: {{road}}\n```\n"
                "{{hide}}\n## Sights\n\n| Name | Truth |\n|---|---|\n| Mill | SECRET |\n{{end}}\n");
    run_ok("rollpress build m.md --seed a " FOR_PLAYERS);
    assert_contains(scratch_read("out/m-a.player.md"), "Mill");
    assert_no_secret("out");
}

static void a_referees_parameter_changes_no_byte(void **state) {
    (void)state;
    scratch_write("m.md", MURDER);
    const char *others[] = {"", "--set beds=3", "--reroll d6", "--copies 2 --merge"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        run_ok("rm -rf a b; build='rollpress build m.md --seed a " FOR_PLAYERS " %s'; "
               "$build --out a && $build --out b --set killer=SECRET2 && diff -r a b >&2",
               others[i]);
        assert_no_secret("b");
    }
    assert_true(scratch_has("b/m-a.copies-1-2.player.csv"));
    assert_true(scratch_has("b/m-a.copies-1-2.player.pdf"));
}

static void the_referee_still_sees_a_secret_parameter(void **state) {
    (void)state;
    scratch_write("m.md", MURDER);
    run_ok("rollpress build m.md --seed a --set killer=maid");
    assert_contains(page_text("m-a.killer-maid.html"), "--seed a --set killer=maid<");
    assert_contains(page_text("m-a.player.html"), "rollpress build m.md --seed a<");
}

static void a_parameter_that_players_see_is_named(void **state) {
    (void)state;
    scratch_write("m.md", MURDER);
    const char *name = page_name("m.md --seed a --set inn=swan --set killer=SECRET2 --set beds=3");
    assert_string_equal(name, "m-a.beds-3-inn-swan.player.html");
    assert_contains(page_text(name), "rollpress build m.md --seed a --set beds=3 --set inn=swan<");
    assert_string_equal(page_name("m.md --seed a --set beds=2"), "m-a.beds-2.player.html");
    assert_string_equal(page_name("pier --seed a --set visits=3"), "pier-a.visits-3.player.html");
    assert_string_equal(page_name("oddments --seed a --set part=monster"),
                        "oddments-a.part-monster.player.html");
}

static void a_parameter_marked_secret_is_never_named(void **state) {
    (void)state;
    scratch_write("m.md", "---\nparams:\n  thieves: {default: 1, secret: yes}\n---\n"
                          "{{d6}} guests, and {{2 * thieves}} boots on the stair.\n");
    const char *name = page_name("m.md --seed a --set thieves=3");
    assert_lacks(name, "thieves");
    assert_lacks(page_text(name), "thieves");
    name = page_name("barrow --seed a --set rooms=12 --set levels=2");
    assert_lacks(name, "rooms");
    assert_lacks(name, "levels");
    assert_lacks(page_text(name), "--set");
    scratch_write("m.md", "---\nparams:\n  thieves: {default: 1, secret: very}\n---\n");
    assert_contains(run("rollpress build m.md").err, "m.md:3: error: a parameter's secret must be");
}

static void a_secret_that_steers_the_players_text_is_a_hash_of_that_text(void **state) {
    (void)state;
    scratch_write("m.md", CLUE);
    const char *name = page_name("m.md --seed a --set killer=SECRET2");
    assert_hashed(name);
    assert_string_equal(page_name("m.md --seed a --set killer=SECRET3"), name);
    run_ok("rollpress build m.md --seed a --set killer=SECRET2 --copies 2 --merge " FOR_PLAYERS);
    assert_no_secret("out");
}

static void a_name_that_both_sides_read_is_not_called_the_killer(void **state) {
    (void)state;
    scratch_write("named.md",
                  "---\nparams: {killer: cook}\n---\n"
                  "{{d6}} guests, and the {{killer}}.{{gm}} The {{killer}} did it.{{end}}\n");
    assert_hashed(page_name("named.md --seed a --set killer=maid"));
    scratch_write("marked.md",
                  "---\nparams: {killer: cook}\n---\n{{d6}} guests: {{each all Staff as who}}"
                  "{{who}}{{if who is killer}}, pale{{gm}}, did it{{end}}{{end}}. {{end}}\n\n"
                  "{{hide}}\n## Staff\n\n1. cook\n2. maid\n{{end}}\n");
    assert_hashed(page_name("marked.md --seed a --set killer=maid"));
}

static void secrets_that_steer_only_together_are_a_hash(void **state) {
    (void)state;
    scratch_write("m.md", "---\nparams: {x: 0, y: 0}\n---\n{{d6}}{{if x + y > 0}} Mud.{{end}}\n");
    assert_hashed(page_name("m.md --seed a --set x=1 --set y=1"));
}

static void a_parameter_is_withheld_if_nothing_rolls_without_it(void **state) {
    (void)state;
    scratch_write("m.md", "---\nparams: {n: 1}\n---\n{{repeat n}}{{d6}} {{end}}\n");
    assert_lacks(page_name("m.md --seed a --set n=2 --reroll d6@2"), "n-2");
}

static void a_record_keeps_the_decision(void **state) {
    (void)state;
    const char *sources[] = {MURDER, CLUE};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        scratch_write("m.md", sources[i]);
        run_ok("rm -rf a b; build='rollpress build m.md --seed a --set killer=SECRET2 %s'; "
               "$build --out a " FOR_PLAYERS
               " && $build --out r%zu --edition gm --format json && rm m.md && "
               "rollpress build r%zu/*.json --out b " FOR_PLAYERS " && diff -r a b >&2",
               i ? "" : "--set beds=3", i, i);
    }
    run_ok("grep -v '\"players_' r0/*.json >old.json");
    const char *name = page_name("old.json");
    assert_hashed(name);
    assert_lacks(page_text(name), "SECRET");
}

static void no_picture_gives_its_name_or_folder(void **state) {
    (void)state;
    scratch_write("SECRET/SECRET.svg", "<svg viewBox='0 0 9 9'><path d='M9 0H0v9z'/></svg>");
    scratch_png("SECRET/SECRET.png", 4, 4);
    scratch_write("SECRET/SECRET-bad.png", "no picture");
    scratch_write(
        "SECRET/m.md",
        "---\ncover: SECRET.png\n---\n{{d6}}\n\n![[SECRET.png]]\n\n![[SECRET.svg|200]]\n\n"
        "![](SECRET.png)\n\n<img src='SECRET.png'>\n\n![[SECRET-gone.png]]\n\n"
        "![[SECRET-bad.png]]\n\n```figure motif\nmotif: SECRET.svg\nnames: yes\n```\n\n"
        "```figure strip\nstops: [{motif: SECRET.svg}]\n```\n");
    run_ok("rollpress build \"$PWD/SECRET/m.md\" --seed a --template book " FOR_PLAYERS);
    assert_no_secret("out");
}

static void a_game_that_only_the_referee_reads_is_credited_only_there(void **state) {
    (void)state;
    scratch_write(
        "lair.md",
        "---\ntitle: SECRET lair\nauthor: Ann\nsources: [SECRET tales, Fables]\n---\nRats.\n");
    scratch_write("town.md", "---\ntitle: Town\nauthor: Bea\nsources: [Fables]\n---\nCats.\n");
    scratch_write(
        "m.md", "{{d6}}\n\n{{gm}}\n{{include lair}}\n{{end}}\n\n{{include town}}\n\n{{credits}}\n");
    run_ok("rollpress build m.md --seed a --edition gm --format html,md,json --out gm");
    assert_contains(scratch_read("gm/m-a.html"), "SECRET tales");
    const char *sources[] = {"m.md --seed a", "gm/m-a.json", "gm/m-a.md --seed a"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        run_ok("rm -rf out; rollpress build %s " FOR_PLAYERS, sources[i]);
        assert_no_secret("out");
        assert_contains(run_ok("cat out/*.html"), "Fables");
        assert_contains(run_ok("cat out/*.html"), "by Bea");
    }
}

static void a_bad_figure_stops_the_players_markdown(void **state) {
    (void)state;
    scratch_write("z.md", "```figure nope\n```\n");
    assert_contains(run_err(1, "rollpress build z.md --seed s --edition player --format md"),
                    "z.md:1: error: there is no figure kind 'nope'");
}

static const char *warnings_of_map(const char *before, const char *figure, const char *after,
                                   const char *format) {
    scratch_write("z.md", str_format(test_arena,
                                     "{{let rooms = underworld 14}}{{let land = region 10, 8, 5}}"
                                     "{{gm}}Hush.{{end}}\n%s\n```figure %s\n```\n%s\n",
                                     before, figure, after));
    return run_err(0, "rm -rf out; rollpress build z.md --seed s %s", format);
}

static void a_map_that_shows_players_a_secret_gets_a_warning(void **state) {
    (void)state;
    static const char *const MAPS[][2] = {
        {"dungeon\nrooms: [{x: 0, y: 0, width: 3, height: 3}, {x: 5, y: 0, width: 3, height: 3}]\n"
         "secret: [2]",
         "a secret room"},
        {"dungeon\nrooms: [{x: 0, y: 0, width: 3, height: 3, exits: [{kind: secret, route: '3,1 "
         "4,1'}]}]",
         "a secret door"},
        {"dungeon\nrooms: [{x: 0, y: 0, width: 3, height: 3, exits: [{kind: outside, route: "
         "'1,3'}, "
         "{kind: outside, hidden: yes, route: '3,1'}]}]",
         "a hidden entrance"},
        {"section\nrooms: {{rooms}}", "a hidden entrance"},
        {"hexmap\nhexes: {{land}}", "a secret site"},
        {"hexmap\nhexes: {{land}}\nsites: []\nlabels: [{name: Mire, hex: '0202', secret: yes}]",
         "a secret label"},
        {"pointcrawl\nplaces: [Inn, {name: Cave, secret: yes}]", "a secret place"},
        {"pointcrawl\nplaces: [Inn, Mill]\nways: [{from: 1, to: 2, kind: secret}]", "a secret way"},
    };
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        const char *map = MAPS[i][0],
                   *said = str_format(test_arena, "the players' edition shows %s here", MAPS[i][1]);
        assert_contains(warnings_of_map("", map, "", "--format pdf"), "z.md:3: warning: figure");
        assert_contains(warnings_of_map("", map, "", "--format html"), said);
        assert_contains(warnings_of_map("", map, "", "--format md --edition player"), said);
        assert_string_equal(warnings_of_map("{{gm}}", map, "{{end}}", "--format html"), "");
        for (int is_hidden = 0; is_hidden < 2; is_hidden++)
            assert_string_equal(warnings_of_map("",
                                                str_format(test_arena, "%s\nplayer: %s", map,
                                                           is_hidden ? "yes" : "no"),
                                                "", "--format html"),
                                "");
    }
    assert_string_equal(warnings_of_map("", "pointcrawl\nplaces: [Inn, Mill]", "", ""), "");
}

static void a_players_section_has_no_hidden_entrance(void **state) {
    (void)state;
    static const char *const COUNTS = "grep -c 'kind.*outside' out/z-s.player.md";
    warnings_of_map("", "section\nrooms: {{rooms}}\nplayer: no", "", FOR_PLAYERS);
    assert_string_not_equal(run_ok("%s", COUNTS), "1\n");
    warnings_of_map("", "section\nrooms: {{rooms}}\nplayer: yes", "", FOR_PLAYERS);
    assert_string_equal(run_ok("%s", COUNTS), "1\n");
}

RUN_TESTS(TEST(a_bad_figure_stops_the_players_markdown),
          TEST(a_map_that_shows_players_a_secret_gets_a_warning),
          TEST(a_players_section_has_no_hidden_entrance),
          TEST(the_markdown_holds_only_what_is_printed), TEST(a_referees_parameter_changes_no_byte),
          TEST(the_referee_still_sees_a_secret_parameter),
          TEST(a_parameter_that_players_see_is_named),
          TEST(a_parameter_marked_secret_is_never_named),
          TEST(a_secret_that_steers_the_players_text_is_a_hash_of_that_text),
          TEST(a_name_that_both_sides_read_is_not_called_the_killer),
          TEST(secrets_that_steer_only_together_are_a_hash),
          TEST(a_parameter_is_withheld_if_nothing_rolls_without_it),
          TEST(a_record_keeps_the_decision), TEST(no_picture_gives_its_name_or_folder),
          TEST(a_game_that_only_the_referee_reads_is_credited_only_there))
