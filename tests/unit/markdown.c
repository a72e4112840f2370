/* What is front matter, code, a comment, a heading or a tag. */
#include "support/rolling.h"

#include "dice/rng.h"
#include "fuzz/agreement.h"

/* What players read. Warnings are left in test_diag. */
static const char *for_players(const char *text) {
    const Source *source = test_source(text);
    assert_non_null(source);
    const Instance *instance =
        instance_roll(test_arena, test_diag, source, &(RollRequest){.seed = "salt"});
    assert_non_null(instance);
    return test_edition(instance, EDITION_PLAYER, FORM_FULL);
}

static void assert_reads(const char *text, const char *expected, const char *warning) {
    *test_diag = (Diag){.arena = test_arena};
    assert_string_equal(for_players(text), expected);
    if (warning)
        assert_contains(test_messages(), warning);
    else
        assert_string_equal(test_messages(), "");
}

static void an_open_mark_ends_with_its_block(void **state) {
    (void)state;
    assert_reads("North <!-- todo\n\nKind.{{gm}} Killer.{{end}}\n\nHall --> crypt.",
                 "North <!-- todo\n\nKind.\n\nHall --> crypt.",
                 "zine.md:1: warning: this comment has no '-->' in its paragraph");
    assert_reads("- A note:\n  ```\n  knocks\n\nKind.{{gm}} Killer.{{end}}",
                 "- A note:\n  ```\n  knocks\n\nKind.", NULL);
    assert_reads("> ```\n> knocks\nKind.{{gm}} Killer.{{end}}", "> ```\n> knocks\nKind.", NULL);
    assert_reads("- a `b\n- {{gm}}c{{end}}d` e", "- a `b\n- d` e", NULL);
    assert_reads("| a ` | {{gm}}b{{end}}c ` |\n|-|-|", "| a ` | c ` |\n|-|-|", NULL);
    assert_reads("Kind.\n\n<!-- todo\n\nKiller.", "Kind.\n\n<!---->",
                 "zine.md:3: warning: this comment has no '-->', so the text after it is not");
}

static void percent_marks_are_a_comment_wherever_they_stand(void **state) {
    (void)state;
    assert_reads("Locked.%%the butler%% It is oak (%%{{nothing}}%%).", "Locked. It is oak ().",
                 NULL);
    assert_reads("a %%b\nc%%d\n\n%%\ne\n\nf\n%%\n\ng", "a d\n\ng", NULL);
    assert_reads("# A%%b%%\n\n| c%%|d%% |\n|-|\n\n> - e%%f%%", "# A\n\n| c |\n|-|\n\n> - e", NULL);
    assert_reads("{{T}}\n\n{{hide}}\n## T\n\n- a%%b%% <!-- c -->\n{{end}}", "a", NULL);
    assert_reads("`%%a%%` \\%%b 5%% off, 10%% on", "`%%a%%` \\%%b 5%% off, 10%% on", NULL);
    assert_reads("a %% b\n\nc\n\n%%\n\nd", "a\n\nd", NULL);
    assert_reads("a %% b\n\n%%\nc\n%%\n\nd", "a %% b\n\nd",
                 "zine.md:1: warning: this comment has no");
    assert_reads("a %% b\n\nc %%d%% e", "a %% b\n\nc  e",
                 "zine.md:1: warning: this comment has no");
}

static void code_comes_before_a_comment_that_opens_in_it(void **state) {
    (void)state;
    assert_reads("Type `<!--` and {{d1}} -->", "Type `<!--` and 1 -->", NULL);
    assert_reads("Type `<!--`, {{d1}}, `-->`", "Type `<!--`, 1, `-->`", NULL);
    assert_reads("Type `%%`.%%b%% Or `{{`, {{d1}}, `}}`", "Type `%%`. Or `{{`, 1, `}}`", NULL);
    assert_reads("a <!-- ` -- {{x}} --> {{d1}} `", "a <!----> 1 `", NULL);
    assert_reads("A<!--- one --->kept<!-- two -->", "A<!---->kept<!---->", NULL);
}

static void a_guard_in_code_is_printed_with_a_warning(void **state) {
    (void)state;
    assert_reads("A.\n\n\t{{gm}}B{{end}}", "A.\n\n\t{{gm}}B{{end}}",
                 "zine.md:3: warning: this {{gm}} is indented");
    assert_reads("The dragon`s {{gm}}fake{{end}} king`s", "The dragon`s {{gm}}fake{{end}} king`s",
                 "zine.md:1: warning: this {{gm}} is between ` marks");
    assert_reads("dragon`s %%fake%% king`s", "dragon`s %%fake%% king`s",
                 "zine.md:1: warning: this comment is indented, between ` marks");
    assert_reads("A\n\n\t<!-- B -->", "A\n\n\t<!-- B -->", "zine.md:3: warning: this comment");
    assert_reads("`<!-- a -->`\n```\n%%b%%\n```", "`<!-- a -->`\n```\n%%b%%\n```", NULL);
    assert_reads("```\n{{hide}}\n```", "```\n{{hide}}\n```", "zine.md:2: warning: this {{hide}}");
    assert_reads("```markdown\n{{gm}}\n```", "```markdown\n{{gm}}\n```", NULL);
    assert_refused("```\nA\n\n{{gm}}B{{end}}", "zine.md:4: error: this {{gm}} would be printed");
}

static void indenting_inside_a_block_tag_makes_no_code(void **state) {
    (void)state;
    assert_reads("A\n\n{{if 1}}\n    {{gm}}\n        B\n    {{end}}\n{{end}}\n\nC", "A\n\nC", NULL);
    assert_reads("## Inn\n    {{gm}}B{{end}}\n\nC", "## Inn\n\nC", NULL);
    assert_reads("## Inn\n    a bed costs {{d6}}", "## Inn\n    a bed costs {{d6}}", NULL);
}

static void front_matter_is_no_table(void **state) {
    (void)state;
    const char *front = "\n---\ntags:\n- salt\n- smoke\n---\n";
    assert_reads(str_format(test_arena, "%s## Inn\n", front), "## Inn", NULL);
    const Markdown *markdown = markdown_read_file(test_arena, test_diag, "a.md", front);
    assert_int_equal(value_count(value_get(markdown->front_matter, "tags")), 2);
    assert_int_equal(markdown->lines.count, 1);
    assert_reads("---\n\nProse.\n\n---", "---\n\nProse.\n\n---", NULL);
    assert_reads("---\nnotes: the cook\n\nText", "---\nnotes: the cook\n\nText",
                 "zine.md:1: warning: this front matter has no closing '---'");
}

static void random_texts_read_as_cmark_reads_them(void **state) {
    (void)state;
    static const char *const parts[] = {
        "\n",    "\n",    "\n",         "\n\n", "\n\n", "@",     "@",   "@",   "word ",
        " ",     "  ",    "    ",       "\t",   "> ",   "- ",    "1. ", "`",   "``",
        "```",   "~~~",   "# ",         "## ",  "<!--", "-->",   "---", "===", "|",
        "|-|-|", "<div>", "<!-- a -->", "\\",   "[^n]", "[^n]: "};
    for (int seed = 0; seed < test_seeds(20000); seed++) {
        Arena *arena = arena_new();
        Rng random = rng_stream("markdown", "", (uint64_t)seed);
        Buf text = {.arena = arena};
        for (int n = rng_between(&random, 3, 30); n; n--)
            buf_add(&text, parts[rng_below(&random, COUNT_OF(parts))]);
        const char *fault = disagreement(arena, text.text);
        if (fault)
            fail_msg("seed %d: %s, in:\n%s", seed, fault, text.text);
        arena_free(arena);
    }
}

RUN_TESTS(TEST(an_open_mark_ends_with_its_block),
          TEST(percent_marks_are_a_comment_wherever_they_stand),
          TEST(code_comes_before_a_comment_that_opens_in_it),
          TEST(a_guard_in_code_is_printed_with_a_warning),
          TEST(indenting_inside_a_block_tag_makes_no_code), TEST(front_matter_is_no_table),
          TEST(random_texts_read_as_cmark_reads_them))
