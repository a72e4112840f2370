/* Bad sources are refused with the line and the cause; and limits by name. */
#include "base/bounds.h"
#include "roll/check/audit.h"
#include "support/rolling.h"

#define OMENS "\n\n# Omens\n\n| d6 | Sign |\n|-|-|\n| 1-6 | owl |\n"

static void unknown_names_are_found_where_nothing_rolls_them(void **state) {
    (void)state;
    assert_refused("{{if 0}}\n{{Omen}}\n{{end}}" OMENS,
                   "zine.md:2: error: there is no table or variable 'Omen'; did you mean 'Omens'?");
    assert_refused(
        "{{Omens: Sgn}}" OMENS,
        "zine.md:1: error: the table 'Omens' has no column or field 'Sgn'; did you mean 'Sign'?");
    assert_refused("{{let o = Omens}}{{if 0}}{{o: Colr}}{{end}}" OMENS,
                   "no table has a column or field 'Colr'");
    assert_refused("{{let depth = 1}}{{dept + 1}}", "did you mean 'depth'?");
    assert_refused("{{see nowhere}}", "zine.md:1: error: there is no {{label nowhere}}");
    assert_refused("{{if 0}}{{label x}}{{end}}\n{{see x}}",
                   "zine.md:2: error: nothing that was rolled has the label 'x'");
    scratch_write("t.xml", "<table id='t'>\n<row>{{Nope}}</row></table>");
    assert_refused("---\ntables: t.xml\n---\n",
                   "t.xml:2: error: there is no table or variable 'Nope'");
    assert_refused("{{Names}}\n\n# A\n## Names\n- x\n# B\n## Names\n- y\n", "'Names' is ambiguous");
    const char *both = test_refusal("{{Aaa}}\n{{Bbb}}", NULL);
    assert_contains(both, "zine.md:1:");
    assert_contains(both, "zine.md:2:");
}

static void broken_tags(void **state) {
    (void)state;
    assert_refused("a\n{{d6\n\n}}", "zine.md:2: error: this tag has no '}}'");
    assert_refused("\n{{gm}}\na", "zine.md:2: error: {{gm}} has no {{end}}");
    assert_refused("{{end}}", "{{end}} has no block to close");
    assert_refused("{{repeat 2}}{{else}}{{end}}", "{{else}} cannot belong to {{repeat 2}}");
    assert_refused("```figure x\n{{if 1}}\n```\n{{end}}",
                   "zine.md:2: error: {{if 1}} has no {{end}} inside its figure");
    assert_refused("{{}}", "this tag is empty");
    assert_refused("{{d6 d6}}", "cannot understand 'd6'");
    assert_refused("{{(1 + }}", "ends too soon");
    assert_refused("{{d0}}", "cannot roll 'd0'");
    assert_refused("{{each 1 to 2}}{{end}}", "each needs a name");
    assert_refused("---\ntitle: [x\n---\n", "bad YAML");
}

static void bad_names(void **state) {
    (void)state;
    assert_refused("{{let Boss = 1}}", "'Boss' cannot be a name");
    assert_refused("{{let d6 = 1}}", "'d6' is a die");
    assert_refused("{{d6 as number}}", "'number' is a keyword");
    assert_refused("\n{{let omens = 1}}" OMENS,
                   "zine.md:2: error: 'omens' is the name of the table");
    assert_refused("---\nparams: {n: {default: 0, min: 1}}\n---\n",
                   "the default of 'n' is '0', but the least it takes is 1");
}

static void faults_met_while_rolling(void **state) {
    (void)state;
    assert_refused("{{n}}\n{{let n = 1}}", "zine.md:1: error: 'n' has no value yet");
    assert_refused("{{1 / 0}}", "divide by zero");
    assert_refused("{{9000000000000000000 * 2}}", "too large");
    assert_refused("{{Omens + 1}}" OMENS, "a whole number is needed here, not 'owl'");
    assert_refused("{{Omens at 7}}" OMENS, "has no row for '7'");
    assert_refused("{{(1, 2) at 3}}", "no item 3 in a list of 2");
    assert_refused("{{Omens where Sign is bat}}" OMENS, "has nothing to choose from");
    assert_refused("{{number}}", "only inside a loop");
    assert_refused(
        "{{repeat 99}}\n{{T}}{{end}}\n\n# T\n\n| d6 | x |\n|-|-|\n| 1 | a |\n| 6 | b |\n",
        "zine.md:2: error: the table 'T' (");
}

static void includes_stay_inside_and_end(void **state) {
    (void)state;
    scratch_write("a.md", "\n{{include zine.md}}");
    assert_refused("{{include a.md}}", "a.md:2: error: 'zine.md' includes itself");
    assert_refused("{{include gone.md}}", "zine.md:1: error: cannot read 'gone.md'");
    assert_refused("{{include peir}}", "cannot include 'peir'");
    assert_refused("{{include pier with deep = 1}}", "'pier' has no parameter 'deep'");
}

static void limits_are_named(void **state) {
    (void)state;
    assert_refused("{{repeat until 0}}{{end}}", "over the limit of 5000000 evaluation steps");
    assert_refused("{{let s = \"ab\"}}{{repeat 40}}{{let s = \"{{s}}{{s}}\"}}{{end}}",
                   "over the limit of 64 MB");
    assert_refused("{{A}}\n\n# A\n- {{B}}\n# B\n- {{A}}\n",
                   "nesting limit of 64 levels; does 'A' roll itself, in a cycle?");
    assert_refused(text_repeated("{{gm}}", 70), "nesting limit of 64");
    assert_refused(str_format(test_arena, "{{%sa}}", text_repeated("(", 70)), "nesting limit");
    assert_refused(str_format(test_arena, "{{%s1}}", text_repeated("1 + ", 300)), "nesting limit");
    assert_refused(
        str_format(test_arena, "%sx%s", text_repeated("{{pick ", 70), text_repeated("}}", 70)),
        "nesting limit");
    assert_refused("{{boxes 1001}}", "over the limit of 1000");
    assert_refused("{{let n = 10001}}{{(n)d6}}", "limit");
    for (int i = 0; i < 70; i++)
        scratch_write(str_format(test_arena, "%d.md", i),
                      str_format(test_arena, "{{include %d.md}}", i + 1));
    assert_refused("{{include 0.md}}", "includes are over the nesting limit of 64");
}

static int64_t steps_for(int size) {
    Buf text = {.arena = test_arena};
    buf_format(&text,
               "{{let met = nothing}}{{repeat %d}}{{let r = draw T}}{{let met = met with r}}{{T "
               "except r}}{{end}}\n\n# T\n\n",
               size);
    for (int i = 0; i < size; i++)
        buf_format(&text, "- row %d\n", i);
    return test_roll(text.text, "salt", NULL)->steps;
}

static void ten_times_the_rows_and_rolls_take_ten_times_the_steps(void **state) {
    (void)state;
    assert_true(steps_for(2000) <= 11 * steps_for(200));
}

static void huge_sources_and_tables_are_refused_by_name(void **state) {
    (void)state;
    assert_refused(text_repeated("- a\n", MAX_SOURCE_LINES + 1),
                   "zine.md: error: the source is over the limit of 500000 lines");
    assert_refused(text_repeated("{{d6}}", MAX_SOURCE_TAGS + 1), "over the limit of 500000 tags");
    scratch_write("half.md", text_repeated("\n", MAX_SOURCE_LINES));
    assert_refused("\n{{include half.md}}",
                   "zine.md:2: error: the source is over the limit of 500000 lines");
    const char *cause = "1: error: this table or list is over the limit of 250000 rows";
    assert_refused(text_repeated("- a\n", MAX_TABLE_ROWS + 1), cause);
    assert_refused(
        str_format(test_arena, "|x|\n|-|\n%s", text_repeated("|a|\n", MAX_TABLE_ROWS + 1)), cause);
    assert_refused(
        str_format(test_arena, "<table>%s", text_repeated("<TR><td>a", MAX_TABLE_ROWS + 2)), cause);
    scratch_write("t.csv", text_repeated("a\n", MAX_TABLE_ROWS + 2));
    assert_refused("---\ntables: t.csv\n---\n", cause);
    scratch_write("t.xml", str_format(test_arena, "<table id='t'>%s</table>",
                                      text_repeated("<row/>", MAX_TABLE_ROWS + 1)));
    assert_refused("---\ntables: t.xml\n---\n", cause);
}

static void common_slips_are_told_their_mend(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{{GM}}", "'GM'; keywords are lower-case, as in {{gm}}"},
        {"{{Draw Omens}}", "as in {{draw Omens}}"},
        {"{{/gm}}", "every block closes with {{end}}"},
        {"{{endif}}", "every block closes with {{end}}"},
        {"{{an}}", "write {{a}}"},
        {"{{roll Omens}}", "as in {{Omens}}"},
        {"{{n = d6}}", "set a name with {{let n = d6}}"},
        {"{{let n d6}}", "a value follows '='"},
        {"{{Omens.Sign}}", "as in {{Omens: Sign}}"},
        {"{{2 Omens}}", "{{list draw 2 Omens}}"},
        {"{{d6 goblins}}", "as in {{d6}} goblins"},
        {"{{4d6 drop lowest}}", "{{4d6kh3}}"},
        {"{{pick a/b}}", "pick has only one choice"},
        {"{{pick a, b}}", "pick has only one choice"},
        {"{{Loot}}\n\n## Loot\nsword\nshield", "zine.md:3 needs a list under it"},
        {"{{Loot}}\n\n##Loot\n- sword", "written '## Loot'"},
        {"{{Loot}}\n\nLoot:\n- sword", "written '## Loot'"},
        {"---\nparams:\n\tn: 3\n---\n", "indent with spaces, not tabs"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(str_format(test_arena, "%s" OMENS, cases[i][0]), cases[i][1]);
}

static void a_row_may_roll_its_own_table_for_a_column_that_ends(void **state) {
    (void)state;
    const char *path = scratch_write(
        "zine.md",
        "{{A}}\n\n# A\n\n| d1 | Name | Hates |\n|-|-|-|\n| 1 | eel | {{A: 1}} {{A: Name}} |\n");
    assert_non_null(audit_source(test_arena, test_diag, test_assets(), path, NULL).source);
    assert_string_equal(test_messages(), "");
}

RUN_TESTS(TEST(common_slips_are_told_their_mend),
          TEST(unknown_names_are_found_where_nothing_rolls_them), TEST(broken_tags),
          TEST(bad_names), TEST(faults_met_while_rolling), TEST(includes_stay_inside_and_end),
          TEST(limits_are_named), TEST(ten_times_the_rows_and_rolls_take_ten_times_the_steps),
          TEST(huge_sources_and_tables_are_refused_by_name),
          TEST(a_row_may_roll_its_own_table_for_a_column_that_ends))
