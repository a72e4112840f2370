/* Designed pages from whole sources: the tags, the examples, and what yields to an author's names.
 */
#include "support/pictures.h"
#include "support/testing.h"

static const char *built(const char *source, const char *suffix) {
    scratch_write("z.md", source);
    run_ok("rollpress build z.md --seed s --format pdf,json --out . --name z");
    return pdf_text(str_format(test_arena, "z%s.pdf", suffix));
}

static void a_rolled_heading_is_linked_and_indexed(void **state) {
    (void)state;
    const char *text = built(
        "{{let inn = Inns}}{{let host = Hosts}}\nGo to [[#{{inn}}]] and ask for "
        "[{{host}}]{.index}.\n\n"
        "{{page}}\n\n## {{badge 3}} {{inn}} {#inn}\n\n{{host}} is out.\n\n## Index\n{{index}}\n\n"
        "{{hide}}\n## Inns {#inns}\n\n- The Gull's Rest\n\n## Hosts\n\n- Old Brock\n{{end}}\n",
        "");
    assert_contains(text, "Go to The Gull’s Rest (p. 2) and ask for Old Brock.");
    assert_contains(text, "The Gull’s Rest, 2 Old Brock, 1, 2");
}

static void index_yields_to_a_name_or_a_table(void **state) {
    (void)state;
    assert_contains(built("{{let index = 7}}\n{{index}} wolves\n\n## A\n", ""), "7 wolves");
    assert_contains(built("It is {{index}}.\n\n{{hide}}\n## Index\n\n- forbidden\n{{end}}\n", ""),
                    "It is forbidden.");
}

static void the_players_index_and_pool_hold_no_secret(void **state) {
    (void)state;
    const char *text = built("## Inn\n\nBrock pours.{{gm}} [Brock]{index=\"Traitor\"} lies.\n\n## "
                             "Crypt\n\nbones\n{{end}}\n\n{{index}}\n",
                             ".player");
    assert_contains(text, "Inn, 1");
    assert_lacks(text, "Traitor");
    assert_lacks(text, "Crypt");
    assert_contains(pdf_text("z.pdf"), "Traitor, 1");
}

static void no_stamp_leaves_the_seed_to_the_record(void **state) {
    (void)state;
    const char *text =
        built("---\ntitle: T\nstamp: no\n---\n{{d6}} {{gm}}x{{end}}\n\n{{credits}}\n", "");
    assert_lacks(text, "seed");
    assert_lacks(text, "edition");
    assert_lacks(text, "build");
    assert_contains(scratch_read("z.json"), "\"seed\": \"s\"");
    assert_contains(built("---\nstamp: 2d\n---\n{{d6}}\n", ""), "seed s");
}

static void own_credits_keep_the_sources(void **state) {
    (void)state;
    const char *text =
        built("---\ntitle: T\nsources:\n  - {title: Borrowed, licence: CC BY 4.0}\n---\na\n\n"
              "{{own credits}}\nMine alone.\n{{end}}\n",
              "");
    assert_contains(text, "Mine alone. Borrowed. Licence: CC BY 4.0.");
    assert_lacks(text, "Rollpress");
}

static void each_example_builds_without_a_warning_and_again_from_its_record(void **state) {
    (void)state;
    static const char *const names[] = {"spread", "pamphlet", "cards"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        run_ok("rollpress new %s --from %s", names[i], names[i]);
        assert_lacks(run_err(0, "rollpress build %s --seed s --copies %d --format pdf", names[i],
                             MAX(2, test_seeds(20))),
                     "warning");
        run_ok("rollpress build %s --seed s --out first --name it && rm -r %s && "
               "rollpress build first/it.json --out again && cmp first/it.pdf again/it.pdf && rm "
               "-r first again",
               names[i], names[i]);
    }
}

static void a_theme_lends_its_title_page_to_the_cover(void **state) {
    (void)state;
    scratch_write("sky.svg",
                  "<svg viewBox='0 0 10 14'><path d='M0 0h10v14H0z' fill='#f00'/></svg>");
    scratch_write("t.xml", "<theme><page on='title' background='sky.svg'/></theme>");
    scratch_write("z.md", "---\ntitle: Front\nauthor: Us\ntheme: t.xml\n---\ntext\n");
    run_ok("rollpress build z.md --shop --out . --name z");
    assert_int_equal(picture_colour(picture_of_page("z.pages.pdf", 1), 5, 300), 'r');
    assert_contains(pdf_text("z.pages.pdf"), "Front Us Front");
}

static void a_covers_alt_text_keeps_its_secret(void **state) {
    (void)state;
    scratch_png("a.png", 148, 210);
    scratch_write("z.md", "---\ncover: a.png\ncover-layout: art\ncover-alt: A tower{{gm}} of "
                          "COFFINS{{end}}\nmood: \"{{gm}}grim{{end}}\"\n---\na{{gm}}b{{end}}\n");
    assert_contains(
        run_err(0, "rollpress build z.md --seed s --edition player --format html,md --out out"),
        "z.md:5: warning: tags do nothing in 'mood'");
    assert_contains(run_ok("cat out/*.html"), "A tower");
    run_err(1, "grep -r COFFINS out");
}

static void a_deck_with_a_title_starts_with_its_cards(void **state) {
    (void)state;
    built("---\ntitle: Deck\n---\n> [!card|63x88mm] Ace\n\n> [!card|back] Back\n", "");
    assert_int_equal(pdf_page_count("z.pdf"), 2);
}

RUN_TESTS(TEST(a_covers_alt_text_keeps_its_secret), TEST(a_deck_with_a_title_starts_with_its_cards),
          TEST(a_rolled_heading_is_linked_and_indexed), TEST(index_yields_to_a_name_or_a_table),
          TEST(the_players_index_and_pool_hold_no_secret),
          TEST(no_stamp_leaves_the_seed_to_the_record), TEST(own_credits_keep_the_sources),
          TEST(each_example_builds_without_a_warning_and_again_from_its_record),
          TEST(a_theme_lends_its_title_page_to_the_cover))
