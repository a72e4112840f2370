#include "support/importing.h"

#include <jansson.h>

/* What one result's text becomes. */
static const char *cell_for(const char *html) {
    json_t *table = json_pack("{s:s, s:[{s:s}]}", "name", "T", "results", "text", html);
    char *json = json_dumps(table, 0);
    const char *cell = text_after(imported("t.json", json), "| 1 | ");
    free(json);
    json_decref(table);
    return str_copy_n(test_arena, cell, strlen(cell) - strlen(" |\n"));
}

static void every_release_and_source_gives_the_same_table(void **state) {
    (void)state;
    static const char *const files[][2] = {
        {"t.json",
         "{\"name\": \"Sky\", \"formula\": \"1d6\", \"results\": [{\"type\": 0, "
         "\"text\": \"Rain\", \"range\": [1, 2]}, {\"text\": \"Sun\", \"range\": [6, 6]}, "
         "{\"text\": \"Thick fog\", \"range\": [3, 5]}]}"},
        {"t.json", "[{\"name\": \"Sky\", \"results\": [{\"type\": \"text\", \"name\": \"\", "
                   "\"description\": \"<p>Rain</p>\", \"weight\": 2}, "
                   "{\"description\": \"Thick&nbsp;fog\", \"weight\": 3}, {\"name\": \"Sun\"}]}]"},
        {"t.json",
         "{\"name\": \"Sky\", \"formula\": \"\", \"results\": [{\"text\": \"Rain\", "
         "\"range\": [1, 1], \"weight\": 2}, {\"text\": \"Thick fog\", \"range\": [1, 1], "
         "\"weight\": 3}, {\"text\": \"Sun\", \"range\": [1, 1], \"weight\": 1}]}"},
        {"t.json",
         "{\"name\": \"Sky\", \"formula\": \"1d6\", \"results\": [\"a\", \"b\", \"c\"], "
         "\"embedded\": [{\"_id\": \"c\", \"text\": \"Sun\", \"range\": [6, 6]}, {\"_id\": \"a\", "
         "\"text\": \"Rain\", \"range\": [1, 2]}, {\"_id\": \"b\", \"text\": \"Thick fog\", "
         "\"range\": [3, 5]}]}"},
        {"t.json",
         "{\"name\": \"An adventure\", \"tables\": [{\"name\": \"Sky\", "
         "\"results\": [{\"text\": \"Rain\", \"range\": [1, 2]}, {\"text\": \"Thick fog\", "
         "\"range\": [3, 5]}, {\"text\": \"Sun\", \"range\": [6, 6]}]}]}"},
        {"t.db",
         "{\"_id\": \"s\", \"name\": \"Sky\", \"results\": [{\"text\": \"Old\", \"range\": [1, "
         "1]}]}\n{\"_id\": \"g\", \"name\": \"Gone\", \"results\": [{\"text\": \"x\", "
         "\"range\": [1, 1]}]}\n{\"$$deleted\":true,\"_id\":\"g\"}\n{\"_id\": \"s\", "
         "\"name\": \"Sky\", \"results\": [{\"text\": \"Rain\", \"range\": [1, 2]}, "
         "{\"text\": \"Thick fog\", \"range\": [3, 5]}, {\"text\": \"Sun\", \"range\": [6, "
         "6]}]}\n"},
        {"t.yml", "_id: s\nname: Sky\ndescription: null\nresults:\n  - description: Rain\n"
                  "    range:\n      - 1\n      - 2\n  - description: >-\n      <p>Thick\n"
                  "      fog</p>\n    range: [3, 5]\n  - {name: Sun, range: [6, 6]}\n"
                  "formula: 1d6\n"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *markdown = imported(files[i][0], files[i][1]);
        assert_string_equal(test_messages(), "");
        assert_tables("t.md", markdown, "sky d6: 1–2=Rain; 3–5=Thick fog; 6=Sun");
        assert_tables(files[i][0], files[i][1], "sky d6: 1–2=Rain; 3–5=Thick fog; 6=Sun");
    }
}

static void a_roll_gives_every_result_whose_range_holds_it(void **state) {
    (void)state;
    assert_tables("t.md",
                  imported("t.json", "{\"name\": \"A\", \"formula\": \"1d6\", \"results\": "
                                     "[{\"text\": \"raiders\", \"range\": [1, 4]},\n"
                                     "{\"text\": \"captain\", \"range\": [3, 5]},\n"
                                     "{\"text\": \"bear\", \"range\": [6, 6]}]}"),
                  "a d6: 1–2=raiders; 3–4=raiders; captain; 5=captain; 6=bear");
}

static void a_roll_with_no_result_is_made_again(void **state) {
    (void)state;
    const char *markdown =
        imported("t.json", "{\"name\": \"A\", \"formula\": \"1d4\", \"results\": [{\"text\": "
                           "\"eel\", \"range\": [1, 1]},\n"
                           "{\"text\": \"crab\", \"range\": [3, 3]}]}");
    assert_contains(test_messages(),
                    "t.json:1: warning: 'A' has no result for 2, so that row rolls again");
    assert_tables("t.md", markdown, "a d4: 1=eel; 2={{[A]}}; 3=crab; 4={{[A]}}");
}

static void text_and_enrichers_read_as_they_do_there(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<h3>Wolf</h3>Hungry, 10<sup>2</sup> &amp; H<sub>2</sub>O",
         "<b>Wolf</b><br>Hungry, 10<sup>2</sup> \\& H<sub>2</sub>O"},
        {"<ol><li><p>a</p></li><li>b</li></ol><style>p {}</style>", "1\\. a<br>2\\. b"},
        {"[[/r 2d12]]{2d12 miles} on", "{{2d12}} miles on"},
        {"[[/r 1d20+5]]{Swing} [[/r 1d4 #days]]", "Swing ({{d20+5}}) {{d4}}{{# days}}"},
        {"[[1d66+1]] [[2d6[fire]]] [[floor(1d6/2)]]", "{{d(66)+1}} {{2d6}} {{(d6/2)}}"},
        {"[[/gmr 1d6]]", "{{gm}}{{d6}}{{else}}d6{{end}}"},
        {"[[/save ability=con dc=15 format=long]]", "DC 15 Constitution saving throw"},
        {"[[/check acr ath 12]], [[/skill prc]]",
         "DC 12 Acrobatics or Athletics, Wisdom (Perception)"},
        {"[[/damage 2d6 + 1 fire average=true]] [[/heal 2d4]]", "8 (2d6 + 1) fire 2d4 healing"},
        {"&amp;Reference[condition=poisoned], &Reference[DifficultTerrain]",
         "Poisoned, Difficult Terrain"},
        {"@Check[reflex|dc:20|basic] @Template[type:cone|distance:15]",
         "DC 20 basic Reflex 15-foot cone"},
        {"@Damage[(2d6+4)[persistent,fire]]", "2d6+4 persistent fire"},
        {"@Damage[1d4[cold],fire]", "1d4 cold + fire"},
        {"{{seed}} a|b {[[1d4]]", "\\{\\{seed\\}\\} a\\|b &#123;{{d4}}"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(cell_for(cases[i][0]), cases[i][1]);
        assert_string_equal(test_messages(), "");
    }
}

static void modifiers_keep_their_meaning(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"[[1d6r1]]", "d6ro1"},
                                           {"[[1d6rr<3]]", "d6r<=2"},
                                           {"[[1d10x10]]", "d10!10"},
                                           {"[[1d6x>4]]", "d6!>=5"},
                                           {"[[4d6kh3]]", "4d6kh3"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(cell_for(cases[i][0]),
                            str_format(test_arena, "{{%s}}",
                                       dice_normal(dice_parse(test_arena, cases[i][1], NULL))));
}

static void a_secret_is_for_the_referee_however_it_is_marked_or_left_open(void **state) {
    (void)state;
    static const char *const secrets[] = {
        "Ann<section class=\"secret\">spy</section>",
        "<SECTION id='s' CLASS='note secret'><p>spy</p></SECTION>Ann",
        "<p>Ann<section class=secret>a</p>spy",
        "Ann<section class=\"secret\"><section>a</section>spy [[/r 1d4]]</section>",
        "Ann<span style='visibility: hidden'>spy</span>",
        "Ann<span data-visibility=\"gm\">spy</span>",
        "Ann<section title=\"a>b\" class=\"secret\">{{end}}spy</section>",
        "Ann<section class=secret><!--</section>--><section class='secret revealed'>spy"};
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        const char *cell = cell_for(secrets[i]);
        assert_string_equal(first_result(cell, 1, EDITION_PLAYER), "Ann");
        assert_contains(first_result(cell, 1, EDITION_GM), "spy");
    }
    assert_string_equal(cell_for("<section class=\"secret revealed\">known</section>"), "known");
}

static void a_secret_leaves_no_separator_and_stays_out_of_the_credits(void **state) {
    (void)state;
    static const char json[] =
        "{\"name\": \"A\", \"description\": \"Old.<section class=secret>spy</section>\", "
        "\"results\": [{\"text\": \"<p class=secret>spy</p>\", \"range\": [1, 1]},\n"
        "{\"text\": \"Ann\", \"range\": [1, 1]}]}";
    const char *markdown = imported("t.json", json);
    assert_contains(markdown, "Old.{{gm}}<br>spy{{end}}");
    assert_string_equal(
        first_result(str_format(test_arena, "{{A}}\n\n%s", markdown), 1, EDITION_PLAYER), "Ann");
    assert_string_equal(tables_read("t.json", json).tables.items[0]->credit.note, "Old.");
    assert_contains(test_messages(), "the secret in the description");
}

static void a_link_finds_its_table_by_id_or_by_name(void **state) {
    (void)state;
    static const char json[] =
        "[{\"_id\": \"one\", \"name\": \"d2 Omens\", \"results\": [{\"text\": \"a\", \"weight\": "
        "2}]},\n"
        "{\"_id\": \"two\", \"name\": \"Omens (d4)\", \"results\": [{\"text\": \"@RollTable[d2 "
        "Omens]\"},\n"
        "{\"type\": \"document\", \"name\": \"Renamed\", \"documentUuid\": "
        "\"Compendium.m.p.RollTable.three\"},\n"
        "{\"type\": 1, \"collection\": \"RollTable\", \"text\": \"Far [away]\"},\n"
        "{\"type\": \"pack\", \"text\": \"Omens\", \"documentId\": \"four\"}]},\n"
        "{\"_id\": \"three\", \"name\": \"Far [away]\", \"results\": [{\"text\": \"b\"}]},\n"
        "{\"_id\": \"four\", \"name\": \"d2 Omens\", \"results\": [{\"text\": \"c\", \"weight\": "
        "2}]}]";
    const char *rolls =
        "{{[Omens (d4)] at 1}}{{[Omens (d4)] at 2}}{{[Omens (d4)] at 3}}{{[Omens (d4)] at 4}}";
    assert_string_equal(
        first_result(str_format(test_arena, "%s\n\n%s", rolls, imported("t.json", json)), 1,
                     EDITION_GM),
        "abbc");
}

static void what_is_lost_is_named_at_its_line(void **state) {
    (void)state;
    assert_non_null(
        imported("t.json",
                 "{\"name\": \"A\",\n"
                 "\"replacement\": false,\n"
                 "\"formula\": \"1d4 + @luck\", \"results\": [\n"
                 "{\"text\": \"@UUID[Actor.x]{rats}\", \"img\": \"rat.png\"},\n"
                 "{\"text\": \"[[5d10cs>7]] [[/lookup @name]]\"},\n"
                 "{\"type\": \"document\", \"name\": \"B\", \"documentUuid\": \"RollTable.b\"}]}"));
    assert_contains(test_messages(), "t.json:2: warning: 'A': not carried over: drawing without");
    assert_contains(test_messages(), "t.json:3: warning: 'A': not carried over: the formula");
    assert_contains(test_messages(), "t.json:4: warning: 'A': not carried over: pictures (1)");
    assert_contains(test_messages(), "t.json:4: warning: 'A': not carried over: links");
    assert_contains(test_messages(), "t.json:5: warning: not carried over: [[5d10cs>7]]");
    assert_contains(test_messages(), "t.json:5: warning: not carried over: [[/lookup @name]]");
    assert_contains(test_messages(), "t.json:6: warning: not carried over: a roll on 'B'");
}

static void a_file_that_gives_nothing_fails(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{\"name\": \"A\", \"results\": []}", "no table here has results with text"},
        {"{\"name\": \"A\", \"results\": [{\"range\": [1, 1]}]}",
         "no table here has results with text"},
        {"{\"name\": \"A\", \"results\": [\n"
         "\"abc\"]}",
         "t.json:2: error: the result 'abc' is only an id"},
        {"{\"results\": [{\"text\": \"a\", \"range\": [2, 1]}]}", "has no usable range"},
        {"{\"results\":\n"
         " oops",
         "t.json:2: error: this is not JSON"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(imported("t.json", cases[i][0]));
        assert_contains(test_messages(), cases[i][1]);
    }
}

RUN_TESTS(TEST(every_release_and_source_gives_the_same_table),
          TEST(a_roll_gives_every_result_whose_range_holds_it),
          TEST(a_roll_with_no_result_is_made_again), TEST(text_and_enrichers_read_as_they_do_there),
          TEST(modifiers_keep_their_meaning),
          TEST(a_secret_is_for_the_referee_however_it_is_marked_or_left_open),
          TEST(a_secret_leaves_no_separator_and_stays_out_of_the_credits),
          TEST(a_link_finds_its_table_by_id_or_by_name), TEST(what_is_lost_is_named_at_its_line),
          TEST(a_file_that_gives_nothing_fails))
