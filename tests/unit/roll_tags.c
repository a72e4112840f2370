/* What each tag gives. One-sided dice and one-row tables keep the results plain to see. */
#include "support/rolling.h"

#define BEASTS                                                                                     \
    "\n\n{{hide}}\n## Beasts\n\n| d3 | Name | Size | Hit points |\n|-|-|-|-|\n| 1 | eel | small "  \
    "| 2 |\n"                                                                                      \
    "| 2 | ox | large | 9 |\n| 3 | *crab* | small | 4 |\n\n## Night at Sea\n\n- calm\n{{end}}\n"
#define ALL "{{let herd = Beasts by key}}"

static const char *with_xml(const char *tables, const char *text) {
    scratch_write("t.xml", str_format(test_arena, "<tables>%s</tables>", tables));
    return str_format(test_arena, "---\ntables: [t.xml]\n---\n%s", text);
}

static const char *seeded(const char *text, int seed) {
    return test_edition(test_roll(text, str_format(test_arena, "%d", seed), NULL), EDITION_GM,
                        FORM_FULL);
}

static void dice_and_arithmetic(void **state) {
    (void)state;
    assert_rolls("{{3d1+1}} {{4d1kh3}} {{d1*10}} {{7 / 2}} {{-7 / 2}} {{-7 mod 3}} {{(1 + 2) * 3}}",
                 "4 3 10 3 -4 2 9");
    assert_rolls("{{let n = 3}}{{(n)d1}} {{d(n - 2)}} {{2d(1)}} {{(n - 3)d6}} {{n-1}}",
                 "3 1 2 0 2");
    assert_rolls("{{min 9, 8}} {{max 1, d1 - 2}} {{max 3 to 5}} {{sum (1, 2, 3)}}", "8 1 5 6");
    assert_rolls("{{words 21}}; {{words 1105}}; {{ordinal 21}} {{ordinal 12}} {{ordinal 40}}",
                 "twenty-one; one thousand one hundred and five; twenty-first twelfth fortieth");
    assert_rolls("{{roman 1994}} {{signed 2}} {{signed 0 - 2}} {{(signed 0 - 2) + 5}}",
                 "MCMXCIV +2 −2 3");
    assert_string_equal(
        test_edition(test_roll("{{d% as n}}", "salt", "n=100"), EDITION_GM, FORM_FULL), "100");
    assert_contains(test_refusal("{{d% as n}}", "n=0"), "never gives that");
    for (int seed = 0; seed < 50; seed++)
        assert_int_equal(strspn(seeded("{{d66}}", seed), "123456"), 2);
}

/* While `z` keeps rising, every row must be tested at every roll. */
static void a_filter_that_is_kept_gives_what_testing_again_would(void **state) {
    (void)state;
    static const char *const TAGS[] = {
        "{{Folk where age > 3 and z}}",
        "{{cycle Folk where age > 3 and z}}{{cycle Folk where age < 6 and z}}{{cycle Folk}}",
        "{{let n = d3}}{{cycle Folk where age > n and z}}{{remaining Folk where age > n and z}}",
        "{{let f = Folk}}{{Folk where trade is (f: trade) and z}}",
        "{{let f = Folk}}{{count Folk where it is (f) and z}}",
        "{{let n = d2}}{{count Folk where note is 1 and z}}",
        "{{let all_of = Folk by age}}{{cycle all_of where age > 2 and z}}",
        "{{let l = l with d4}}{{count l where it > 2 and z}}",
        "{{count (Folk where age > 3 and z) except (Folk at d9)}}",
        "{{(Folk where age > 1 and z) where age < 5 and z}}"};
    Buf table = {.arena = test_arena};
    buf_add(&table, "{{hide}}\n## Folk\n\n| d9 | Age | Trade | Note |\n|-|-|-|-|\n");
    for (int row = 1; row <= 9; row++)
        buf_format(&table, "| %d | %d | t%d | {{n}} |\n", row, row, row % 3);
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        const char *rolled[2];
        for (int step = 0; step < 2; step++)
            rolled[step] =
                seeded(str_format(test_arena,
                                  "{{let n = 1}}{{let z = 1}}{{let l = 1, 2}}{{repeat 40}}"
                                  "{{let z = z + %d}}%s {{end}}\n\n%s{{end}}",
                                  step, TAGS[i], table.text),
                       1);
        assert_string_equal(rolled[0], rolled[1]);
    }
}

static void rolls_with_one_filter_do_not_each_pay_for_every_row(void **state) {
    (void)state;
    assert_rolls("{{let l = 1 to 4000}}{{let s = 0}}{{repeat 2000}}{{let s = s + (draw l where it "
                 "> 2000)}}{{end}}{{s}}",
                 "6001000");
}

static void tables_are_rolled_and_looked_up(void **state) {
    (void)state;
    assert_rolls("{{Night at Sea}} {{night-at-sea}} {{[Night at Sea]}} {{cap Night at Sea}}" BEASTS,
                 "calm calm calm Calm");
    assert_rolls(
        "{{Beasts at 2}}; {{Beasts: Name at d1}}; {{(Beasts at 3): Hit points + 1}}" BEASTS,
        "ox, large, 9; eel; 5");
    assert_rolls("{{Beasts at \"Ox\": Size}} {{let n = 2}}{{Beasts at n - 1: Name}} {{Beasts at n: "
                 "Name}}" BEASTS,
                 "large eel ox");
    assert_rolls("{{let b = Beasts at 1}}{{Beasts at b: Hit points}} {{b: key}}" BEASTS,
                 "ox, large, 9 1");
    assert_rolls("{{Beasts where size is large}}; {{Beasts: Name where Hit points < 3}}" BEASTS,
                 "ox, large, 9; eel");
    assert_rolls("{{let big = Beasts at 2}}{{(Beasts except (big, \"crab\")): Name}}" BEASTS,
                 "eel");
    assert_rolls("{{count Beasts}} {{sum Beasts: Hit points}} {{list Beasts: Name with or}}" BEASTS,
                 "3 15 eel, ox or *crab*");
}

static void the_longest_name_wins(void **state) {
    (void)state;
    assert_rolls(
        "{{first floor}} {{Player Choice}} {{draw lots}} {{let level = 3}}{{level - "
        "1}}\n\n{{hide}}\n"
        "# First floor\n- a\n# Player Choice\n- b\n# Draw lots\n- c\n# Level 1\n- d\n{{end}}",
        "a b c 2");
    assert_rolls("{{let n_ = 1}}{{let n = 2}}{{n_}} {{n}}", "1 2");
    assert_rolls("{{let count = 2}}{{let deal = 4}}{{count + deal}} {{count}}", "6 2");
}

static void a_draw_never_repeats(void **state) {
    (void)state;
    for (int seed = 0; seed < 30; seed++) {
        assert_string_equal(
            seeded("{{let x = draw Beasts}}{{let rest = draw 2 Beasts}}{{sum (rest with x): key}} "
                   "{{remaining Beasts}}{{reshuffle Beasts}} {{remaining Beasts}}" BEASTS,
                   seed),
            "6 0 3");
        assert_string_equal(
            seeded("{{sum (cycle 6 Beasts): key}} {{let x = 1 to 4}}{{sum draw all x}}" BEASTS,
                   seed),
            "12 10");
        assert_string_equal(
            seeded("{{let w = all Beasts}}{{count w where key is (w at -1): key}}" BEASTS, seed),
            "1");
        assert_string_equal(seeded("{{let p = 1, 2}}{{let more = p with 3}}{{let x = draw p}}{{let "
                                   "y = more}}{{x + draw p}}",
                                   seed),
                            "3");
        assert_string_equal(seeded("{{sum (draw 52 cards): value}} {{remaining cards}}", seed),
                            "364 0");
    }
    assert_refused("\n{{draw 4 Beasts}}" BEASTS,
                   "zine.md:2: error: the table 'Beasts' has run out after 3 draws");
}

static void xml_rules_hold(void **state) {
    (void)state;
    for (int seed = 0; seed < 40; seed++) {
        const char *walk = seeded(
            with_xml("<table id='t' repeats='next-unmet'><row "
                     "repeat='yes'>a</row><row>b</row><row>c</row><row>d</row></table>",
                     "{{let w = all t}}{{count w where key > 1}} {{(count w where key is 1) > 0}}"),
            seed);
        assert_string_equal(walk, "3 1");
        assert_string_equal(
            seeded(with_xml("<table id='t' repeats='never'><row>1</row><row>2</row></table>",
                            "{{t + t}}"),
                   seed),
            "3");
        const char *both =
            seeded(with_xml("<table id='t'><row><name>a</name></row><row combine='2'><note>{{count "
                            "parts}}</note></row><row><name>b</name></row></table>",
                            "{{t at 2 as r}}; {{r: name}}; {{r: note}}"),
                   seed);
        assert_true(str_eq(both, "a and b; a and b; 2") || str_eq(both, "b and a; b and a; 2"));
    }
}

static void a_remembered_row_rolls_once(void **state) {
    (void)state;
    const char *text = with_xml("<table id='t'><row><name>{{d1000 as "
                                "max_hp}}</name><text>{{max_hp}} at {{depth}}</text></row>"
                                "<row><name>x</name><motif>m.svg</motif></row></table>",
                                "{{let depth = 4}}{{let r = t at 1}}{{let depth = 5}}{{r: name is "
                                "r: max_hp}} {{r has r: name}} "
                                "{{r has at 4}} [{{r: motif}}{{(t at 2): max_hp}}]");
    assert_rolls(text, "1 1 1 []");
    assert_rolls("{{let n = 1}}{{let cry = \"Run, {{n}}!\"}}{{let n = n + 1}}{{cry}} {{n}}",
                 "Run, 1! 2");
    assert_rolls("{{let rule}}\nOne\n\nTwo\n{{end}}\n> {{rule}}\n\n- {{rule}}\n\n# {{rule}}\n\n| "
                 "{{rule}} {{\"a|b\"}} |",
                 "> One\n> \n> Two\n\n- One\n  \n  Two\n\n# One Two\n\n| One Two a\\|b |");
}

static void lists(void **state) {
    (void)state;
    assert_rolls("{{let order = 6, 1, 5}}{{list order}}; {{list order with \" · \"}}; {{list "
                 "reverse order}}; {{order at -1}}",
                 "6, 1 and 5; 6 · 1 · 5; 5, 1 and 6; 5");
    assert_rolls("{{let x = nothing}}{{let y = x with 1}}{{let z = x with 2}}{{list y with or}} "
                 "{{list z}} {{count x}}",
                 "1 2 0");
    assert_rolls(ALL "{{list (herd by Hit points): Name}}; {{list (herd by Name): key}}; {{herd at "
                     "\"ox\": Size}}" BEASTS,
                 "eel, *crab* and ox; 3, 1 and 2; large");
    assert_rolls(ALL "{{let p = herd at 1}}{{count all herd except p}} {{one herd where Hit points "
                     "> 5}} {{herd has p}}" BEASTS,
                 "2 ox, large, 9 1");
    assert_rolls("{{let x = 4, 4}}{{x}} {{list 1 to 6 where it mod 2 is 0}} {{count (3 to 2)}}",
                 "4 2, 4 and 6 0");
}

static void cards(void **state) {
    (void)state;
    const Instance *instance =
        test_roll("{{let c = draw card}}{{c}} {{c: rank}} {{c: value}} {{c: suit}} {{c: symbol}} "
                  "{{c: colour}} "
                  "{{c: name}} {{c: key}} {{Signs at c as s}} {{s: card}} {{c is "
                  "hearts}}\n\n{{hide}}\n# Signs\n\n"
                  "| Card | Sign |\n|-|-|\n| ♠ | a |\n| ♥ | b |\n| ♦ | c |\n| ♣ | d |\n{{end}}",
                  "salt", "s=QH");
    assert_string_equal(test_edition(instance, EDITION_GM, FORM_FULL),
                        "Q♥ Q 12 hearts ♥ red queen of hearts QH b Q♥ 1");
    assert_string_equal(test_rolls(instance), "c=QH s=QH");
    assert_string_equal(test_find_roll(instance, "s")->table, "signs");
}

static void generators_give_rows(void **state) {
    (void)state;
    assert_rolls("{{let rooms = dungeon 8}}{{count rooms}} {{(count (rooms at 1): exits) > 0}}",
                 "8 1");
    assert_rolls("{{let grade = \"easy\"}}{{let d = deal grade}}{{d: grade}}", "easy");
    assert_rolls("{{repeat until number is 2}}{{let d = deal}}{{number}}{{end}}", "12");
    assert_rolls("{{let tiles = geomorph 1 + 1, outdoor}}{{list tiles: number}} {{(count (tiles at "
                 "1): rooms) > 0}}",
                 "1 and 2 1");
    assert_refused("{{let tiles = geomorph 1}}\n{{tiles: sqares}}",
                   "zine.md:2: error: this row has no field 'sqares'; did you mean 'squares'?");
}

static void words(void **state) {
    (void)state;
    assert_rolls("{{a}} hour, {{a}} unicorn, {{a}} 8, {{a}} 11-foot pole, {{a}} 110, {{cap a}} "
                 "**{{\"eel\"}}**, {{a}} NPC, {{a}} élan",
                 "an hour, a unicorn, an 8, an 11-foot pole, a 110, An **eel**, an NPC, an élan");
    assert_rolls("{{plural 1 crab}}, {{plural 3 crab}}, {{plural 2 cactus / cacti}}, {{plural "
                 "words 2 coil of rope}}, {{agree 2 is / are}}",
                 "1 crab, 3 crabs, 2 cacti, two coils of rope, are");
    assert_rolls("{{agree 2 Wolf}} {{agree 0 fly}} {{agree 2 key}} {{agree 2 torch}} {{agree 2 "
                 "Mouse}} {{plural 2 (Beasts at 3: Name)}}" BEASTS,
                 "Wolves flies keys torches Mice 2 *crabs*");
    assert_rolls(
        "{{cap \"*élan* vital\"}} {{upper \"[a](b.md) &amp;\"}} {{lower \"ŻAR\"}} {{seed}}",
        "*Élan* vital [A](b.md) &amp; żar salt");
    assert_rolls("{{agree 2 monarch}} {{agree 2 matriarch}} {{agree 2 arch}} {{agree 2 gulf}} "
                 "{{agree 2 Roman}} {{agree 2 man-at-arms}}",
                 "monarchs matriarchs arches gulfs Romans men-at-arms");
    assert_rolls("{{pick and/or {{d1}} / and/or 1 as x}} {{x}}", "and/or 1 and/or 1");
    assert_rolls("{{see pudding}} {{see (\"B\")}} {{see own}}{{repeat 3}}{{if number > 1}}{{label "
                 "pudding}}{{end}}{{end}}{{label b}}{{label own = 7 + 1}}",
                 "2 1 8");
}

static void conditions_and_loops(void **state) {
    (void)state;
    assert_rolls("{{let mood = \"*Grim* tide\"}}{{let lit = \"no\"}}{{if 1 > 3}}a{{else if mood is "
                 "grim tide and not lit}}b{{else}}c{{end}}",
                 "b");
    assert_rolls("{{\"a undead b\" has undead}}{{\"undeadly\" has undead}}{{2 != 3}}{{2 is not "
                 "2}}{{2 <= 2}}{{0 or 2 >= 3}}",
                 "101010");
    assert_rolls("{{repeat 3 as i}}{{i}}{{if first}}f{{end}}{{if last}}l{{end}}{{end}} {{each 7 to "
                 "8 as n}}{{number}}:{{n}} {{end}}",
                 "1f23l 1:7 2:8");
    assert_rolls(
        "{{let total = 0}}{{repeat until total > 4}}{{let total = total + 2}}{{total}}{{end}}",
        "246");
}

static void empty_lines_vanish(void **state) {
    (void)state;
    assert_rolls("| n |\n|---|\n{{repeat 2}}\n| {{number}} |\n{{end}}\n| z |",
                 "| n |\n|---|\n| 1 |\n| 2 |\n| z |");
    assert_rolls("> a\n> {{if 0}}\n> b\n> {{end}}\n> {{\"\"}}\n>\n> c\n\n- {{if 0}}d{{end}}\n- e",
                 "> a\n>\n> c\n\n- e");
    assert_rolls("a {{\"\"}} {{# note}}\nb {{d1}}  \nc", "a\nb 1  \nc");
    assert_rolls("> {{pick a\n> b / a b}}", "> a b");
}

static void code_and_comments_are_literal(void **state) {
    (void)state;
    const char *text = "\\{{x}} `{{x}}` ``a ` {{x}}``\n\n    "
                       "{{x}}\n\n~~~\n{{x}}\n~~~\n\n> ```\n> {{x}}\n> ```";
    assert_rolls(text, text);
    assert_rolls("a <!-- {{x}} -->\n\n<!-- {{x}}\n\n{{x}} -->", "a <!---->\n\n<!---->");
    assert_rolls("a ` {{d1}}\n\n` b\n\n1. c\n\n    {{d1}}", "a ` 1\n\n` b\n\n1. c\n\n    1");
}

static void a_printed_table_rolls_nothing(void **state) {
    (void)state;
    const Instance *instance = test_roll(
        "{{let dc = 12}}\n\n# Finds\n\n| d2 | Find |\n|-|-|\n| 1 | {{let n = d8}}{{plural n eel}}, "
        "{{d6*10}} gp |\n"
        "| 2 | {{a}} {{Beasts}}, {{pick x / y}}, DC {{dc + 1}}{{gm}} (cursed){{end}} |" BEASTS,
        "salt", NULL);
    assert_int_equal(instance->rolls.count, 0);
    assert_contains(test_edition(instance, EDITION_PLAYER, FORM_FULL),
                    "| 1 | d8 eels, d6×10 gp |\n| 2 | a Beasts, x / y, DC 13 |");
    const Manuscript *manuscript = instance_manuscript(test_arena, instance, EDITION_GM, FORM_FULL);
    assert_int_equal(manuscript->lines.items[3].picks.count, 2);
    assert_true(manuscript->lines.items[3].picks.items[1].chance == 0.5);
    assert_rolls("# Prices\n\n- rope {{d1}}", "# Prices\n\n- rope 1");
    assert_rolls("| d2 | x |\n|-|-|\n{{repeat 1}}\n| 1 | {{d1}} |\n{{end}}",
                 "| d2 | x |\n|-|-|\n| 1 | 1 |");
    assert_contains(
        test_rolled("{{table Beasts}}" BEASTS),
        "| d3 | Name | Size | Hit points |\n|:-:|---|---|---|\n| 1 | eel | small | 2 |");
    assert_contains(test_rolled("{{table Verse}}\n\n# Verse\n\n- ebb\\\n  flow\n- slack\n"),
                    "| ebb<br>flow |");
}

static void editions_and_forms(void **state) {
    (void)state;
    const Instance *instance = test_roll(
        "---\ntitle: Inn{{gm}} of death{{end}}\n---\n{{let x = \"{{gm}}imp{{else}}cat{{end}}\"}}"
        "{{a}} {{x}} {{short}}s{{else}}f{{gm}}g{{end}}{{end}} {{d1}} {{badge x}}\n{{hide}}h{{end}}",
        "salt", NULL);
    assert_true(instance->has_editions);
    assert_contains(test_edition(instance, EDITION_GM, FORM_FULL), "an imp fg 1");
    assert_contains(test_edition(instance, EDITION_GM, FORM_SHORT), "an imp s 1");
    assert_string_equal(test_edition(instance, EDITION_PLAYER, FORM_FULL),
                        "a cat f 1 " MARK("badge cat"));
    assert_string_equal(value_text(instance->front_matter, "title", ""), "Inn");
    assert_int_equal(instance_manuscript(test_arena, instance, EDITION_GM, FORM_FULL)
                         ->lines.items[0]
                         .roll_ids.count,
                     1);
    assert_int_equal(instance_manuscript(test_arena, instance, EDITION_PLAYER, FORM_FULL)
                         ->lines.items[0]
                         .roll_ids.count,
                     0);
    assert_string_equal(test_edition(test_roll("{{player}}p{{end}}{{full}}f{{end}}", "salt", NULL),
                                     EDITION_PLAYER, FORM_SHORT),
                        "p");
    assert_rolls("{{player}}p{{end}}{{full}}f{{end}}", "f");
}

static void layout_tags_become_marks(void **state) {
    (void)state;
    assert_rolls("a\n{{page}}\nb {{boxes 1 + 1}}{{boxes 0}}{{right}}{{blank}}{{badge A}}",
                 "a\n\n" MARK("page") "\n\nb " MARK("boxes 2") MARK("right") MARK("blank")
                     MARK("badge A"));
    assert_rolls("{{contents}}\n{{column}}\n{{credits}}",
                 MARK("contents") "\n\n" MARK("column") "\n\n" MARK("credits"));
    assert_rolls("{{wide}}\n{{foot}}\n{{keep}}\n{{end}}\n{{end}}\n{{end}}",
                 MARK("wide") "\n\n" MARK("foot") "\n\n" MARK("keep") "\n\n" MARK(
                     "end") "\n\n" MARK("end") "\n\n" MARK("end"));
    assert_rolls("{{columns 2}}\na\n{{end}}", MARK("columns 2") "\n\na\n\n" MARK("end"));
    assert_rolls("> a\n> {{lines 2}}\n> b", "> a\n> \n> " MARK("lines 2") "\n> \n> b");
}

static void results_keep_a_figures_structure(void **state) {
    (void)state;
    const Instance *instance =
        test_roll(ALL "{{let odd = \"a: [b #{{gm}} secret{{end}}\"}}\n\n> ```figure strip\n> "
                      "title: {{odd}} '{{a}} {{(herd at 1): Name}}'\n"
                      "> last: {{herd at 3}}\n> quoted: \"{{herd at 3}}\"\n> seed: 1\n> notes:\n> "
                      "{{each 1 to 2 as n}}\n>   - {{n}}\n> {{end}}\n> ```" BEASTS,
                  "salt", NULL);
    assert_string_equal(test_edition(instance, EDITION_PLAYER, FORM_FULL),
                        "> ```figure strip\n> title: \"a: [b # 'an eel'\"\n> last:\n>   name: "
                        "crab\n>   size: small\n>   hit points: 4\n>   key: 3\n"
                        ">   text: \"crab, small, 4\"\n> quoted: \"crab, small, 4\"\n> seed: 1\n> "
                        "notes:\n>   - 1\n>   - 2\n> ```");
    assert_contains(test_edition(instance, EDITION_GM, FORM_FULL), "# secret");
    assert_contains(test_rolled("```figure clock\n```"), "\nseed: ");
}

static void lines_point_at_the_source(void **state) {
    (void)state;
    scratch_write("part.md", "---\ntitle: unread\n---\nd\n");
    const Manuscript *manuscript =
        instance_manuscript(test_arena,
                            test_roll("---\ntitle: x\n---\na\n{{repeat 2}}\nb\n{{end}}\n{{if "
                                      "0}}\nx\n{{end}}\nc\n{{include part.md}}\ne",
                                      "salt", NULL),
                            EDITION_GM, FORM_FULL);
    Buf places = {.arena = test_arena};
    for (size_t i = 0; i < manuscript->lines.count; i++)
        buf_format(&places, "%c%d ", *path_name(manuscript->lines.items[i].loc.file),
                   manuscript->lines.items[i].loc.line);
    assert_string_equal(manuscript->markdown, "a\nb\nb\nc\nd\ne\n");
    assert_string_equal(places.text, "z4 z6 z6 z11 p4 z13 ");
    assert_null(manuscript->seed);
}

static void front_matter_and_parameters(void **state) {
    (void)state;
    const Source *source =
        test_source("---\ntitle: {{d1 as n}} Kings\nfooter: \"{{m}}: *x*\"\nother: "
                    "{{date}}\nparams:\n  who: Ann\n"
                    "  depth: {default: 6, max: 9}\n---\n{{let m = n + depth}}{{who}} {{seed}}");
    assert_non_null(source);
    RollRequest request = {"# {{d6}}", .params = value_from_yaml(test_arena, test_diag, NO_LOC,
                                                                 "{depth: 8, who: '*{{x}}* <b>'}")};
    const Instance *instance = instance_roll(test_arena, test_diag, source, &request);
    assert_non_null(instance);
    assert_string_equal(value_text(instance->front_matter, "title", ""), "1 Kings");
    assert_string_equal(value_text(instance->front_matter, "footer", ""), "9: *x*");
    assert_string_equal(value_text(instance->front_matter, "other", ""), "{{date}}");
    assert_string_equal(test_edition(instance, EDITION_GM, FORM_FULL),
                        "\\*\\{\\{x\\}\\}\\* \\<b\\> \\# \\{\\{d6\\}\\}");
    request.params = value_from_yaml(test_arena, test_diag, NO_LOC, "depth: 10");
    assert_null(instance_roll(test_arena, test_diag, source, &request));
    request.params = value_from_yaml(test_arena, test_diag, NO_LOC, "dept: 1");
    assert_null(instance_roll(test_arena, test_diag, source, &request));
    assert_contains(
        test_messages(),
        "zine.md:7: error: the parameter 'depth' cannot be '10': the most it takes is 9");
    assert_contains(test_messages(), "no parameter 'dept'; did you mean 'depth'?");
}

static void markdown_without_tags_is_untouched(void **state) {
    (void)state;
    const char *text =
        "---\n\nA rule, not front matter.\n\n---\n\n\n\n* a  \n\t- {b}}\n\n|x|\n|-|\n|d6*10|\n";
    assert_string_equal(
        instance_manuscript(test_arena, test_roll(text, "salt", NULL), EDITION_GM, FORM_FULL)
            ->markdown,
        text);
}

static void an_included_game_keeps_to_itself(void **state) {
    (void)state;
    scratch_write(
        "crypt/zine.md",
        "---\ntitle: Crypt {{depth}}\nauthor: Ann\nparams: {depth: 1}\n---\n{{contents}}\n# Rooms\n"
        "{{let n = 7}}{{Beasts}} {{count draw 52 cards}}\n\n{{hide}}\n## Beasts\n- bat\n{{end}}");
    const Instance *instance =
        test_roll("{{let n = 2}}\n{{include crypt/ with depth = n + 1}}\n{{include crypt}}\n{{n}} "
                  "{{Beasts at 2: Name}}" BEASTS,
                  "salt", NULL);
    assert_string_equal(test_edition(instance, EDITION_GM, FORM_FULL),
                        "# Crypt 3\n\n## Rooms\nbat 52\n\n# Crypt 1\n\n## Rooms\nbat 52\n\n2 ox");
    assert_string_equal(test_find_roll(instance, "crypt~2/rooms/beasts")->text, "bat");
    assert_int_equal(instance->credits.count, 1);
    assert_string_equal(instance->credits.items[0].author, "Ann");
}

static void special_spaces_are_spaces(void **state) {
    (void)state;
    assert_rolls("{{a}}\u00A0oar {{a}}\u202F«eel» {{a}}&nbsp;imp {{a}}\u00A0X\u00A0ray",
                 "an\u00A0oar an\u202F«eel» an&nbsp;imp an\u00A0X\u00A0ray");
    assert_rolls(
        "{{\u00A0let\u00A0n\u2009=\u00A02\u00A0}}{{plural\u00A0n\u00A0eel}} {{\"a\u00A0b\"}}",
        "2 eels a\u00A0b");
    assert_rolls("{{count T}} {{T at 2: n}}\n\n{{hide}}\n# T\n- a\n{{let\u00A0m = 1}}\n- "
                 "{{d1\u00A0as\u00A0n}}\n{{end}}",
                 "2 1");
}

static void an_included_file_brings_its_tables_and_parameters(void **state) {
    (void)state;
    scratch_write("inn/folk.csv", "Name\nHob\n");
    scratch_write("inn/inn.md", "---\ntitle: Inn\ntables: folk.csv\nparams: {beds: 2, ale: "
                                "3}\n---\n{{Folk}} {{beds}} {{ale}}\n");
    assert_rolls("---\nparams: {ale: 9}\n---\n{{include inn/inn.md}}\n{{Folk}}", "Hob 2 9\nHob");
    assert_rolls("---\ntables: inn/folk.csv\n---\n{{include inn/inn.md}}", "Hob 2 3");
    assert_rolls("{{include inn/inn with beds = 5}}", "# Inn\n\nHob 5 3");
}

static void front_matter_may_follow_blank_lines_but_must_close(void **state) {
    (void)state;
    assert_rolls("\n\n---\nparams: {n: 4}\n---\n{{n}}", "4");
    assert_refused("\n---\ntitle: x\n---\n{{m}}", "zine.md:5: error");
    assert_non_null(test_source("---\ntitle: x\n\ntext"));
    assert_contains(test_messages(), "zine.md:1: warning: this front matter has no closing '---'");
}

static void a_result_reads_right_in_each_edition_and_form(void **state) {
    (void)state;
    const Instance *instance = test_roll(
        "{{let x = \"{{gm}}imp{{else}}cat{{end}}\"}}"
        "{{let y = \"{{full}}old {{end}}door{{gm}}, locked{{end}}\"}}"
        "{{cap x}}; {{plural 2 (x)}}; {{cap y}}; {{T}}\n\n"
        "{{hide}}\n# T\n\n| d1 | a | b |\n|-|-|-|\n| 1 | eel | {{gm}}rich{{end}} |\n{{end}}",
        "salt", NULL);
    assert_string_equal(test_edition(instance, EDITION_GM, FORM_FULL),
                        "Imp; 2 imps; Old door, locked; eel, rich");
    assert_string_equal(test_edition(instance, EDITION_GM, FORM_SHORT),
                        "Imp; 2 imps; Door, locked; eel, rich");
    assert_string_equal(test_edition(instance, EDITION_PLAYER, FORM_FULL),
                        "Cat; 2 cats; Old door; eel");
    assert_string_equal(test_edition(instance, EDITION_PLAYER, FORM_SHORT),
                        "Cat; 2 cats; Door; eel");
}

static void a_printed_table_keeps_the_order_of_its_arithmetic(void **state) {
    (void)state;
    assert_contains(
        test_rolled("| d1 | x |\n|-|-|\n| 1 | {{let n = d6-1}}{{let m = d4}}{{n * 10}} {{20 - n}} "
                    "{{20 + n}} {{d(m)}} {{(m)d6}} {{100 / (m * 2)}} {{m * 2 + 1}} |"),
        "| (d6−1)×10 20−(d6−1) 20+d6−1 d(d4) (d4)d6 100/(d4×2) d4×2+1 |");
}

static void a_no_break_space_may_follow_a_headings_marks(void **state) {
    (void)state;
    const char *rolled =
        test_rolled("No.#\u00A01 {{Old Sky}}\n\n##\u00A0Old\u00A0Sky\n\n- fog\n- fog\n");
    assert_contains(rolled, "No.#\u00A01 fog");
    assert_contains(rolled, "## Old");
}

RUN_TESTS(TEST(a_no_break_space_may_follow_a_headings_marks),
          TEST(front_matter_may_follow_blank_lines_but_must_close),
          TEST(an_included_file_brings_its_tables_and_parameters), TEST(dice_and_arithmetic),
          TEST(tables_are_rolled_and_looked_up),
          TEST(a_filter_that_is_kept_gives_what_testing_again_would),
          TEST(rolls_with_one_filter_do_not_each_pay_for_every_row), TEST(the_longest_name_wins),
          TEST(a_draw_never_repeats), TEST(xml_rules_hold), TEST(a_remembered_row_rolls_once),
          TEST(lists), TEST(cards), TEST(generators_give_rows), TEST(words),
          TEST(conditions_and_loops), TEST(empty_lines_vanish), TEST(code_and_comments_are_literal),
          TEST(a_printed_table_rolls_nothing), TEST(editions_and_forms),
          TEST(layout_tags_become_marks), TEST(results_keep_a_figures_structure),
          TEST(lines_point_at_the_source), TEST(front_matter_and_parameters),
          TEST(markdown_without_tags_is_untouched), TEST(an_included_game_keeps_to_itself),
          TEST(special_spaces_are_spaces), TEST(a_result_reads_right_in_each_edition_and_form),
          TEST(a_printed_table_keeps_the_order_of_its_arithmetic))
