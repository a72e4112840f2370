#include "support/tables.h"
#include "table/import/import.h"

#define SKY "sky d6: 1–2=Rain; 3–5=Thick fog; 6=Sun"

static const char *from_foundry(const char *json) {
    return import_foundry(test_arena, test_diag, "t.json", json);
}

static const char *from_paste(const char *text) {
    return import_pasted(test_arena, test_diag, "t.txt", text);
}

static void old_and_new_foundry_exports_agree(void **state) {
    (void)state;
    assert_tables("t.md",
                  from_foundry("{\"name\": \"Sky\", \"formula\": \"1d6\", \"results\": ["
                               "{\"type\": 0, \"text\": \"Rain\", \"range\": [1, 2]}, {\"text\": "
                               "\"Sun\", \"range\": [6, 6]},"
                               "{\"text\": \"Thick fog\", \"range\": [3, 5]}]}"),
                  SKY);
    assert_tables(
        "t.md",
        from_foundry(
            "[{\"name\": \"Sky\", \"results\": ["
            "{\"type\": \"text\", \"description\": \"<p>Rain</p>\", \"weight\": 2},"
            "{\"description\": \"<p>Thick</p><p>fog</p>\", \"weight\": 3}, {\"name\": \"Sun\"}]}]"),
        SKY);
}

static void foundry_rolls_and_links_become_tags_or_are_listed(void **state) {
    (void)state;
    const char *markdown =
        from_foundry("{\"name\": \"A\", \"replacement\": false, \"results\": ["
                     "{\"text\": \"[[/r 2d6]] [[1d66+1]] @UUID[Actor.x]{rats} {{seed}} a|b\", "
                     "\"img\": \"rat.png\"},"
                     "{\"type\": 1, \"collection\": \"RollTable\", \"text\": \"B\"}]}\n"
                     "{\"name\": \"B\", \"results\": [{\"text\": \"[[1d6x]]\"}]}");
    assert_contains(markdown, "| {{2d6}} {{d(66)+1}} rats \\{{seed}} a\\|b |");
    assert_contains(markdown, "| {{[B]}} |");
    assert_contains(test_messages(), "'A': not carried over: pictures (1)");
    assert_contains(test_messages(), "links to Foundry documents");
    assert_contains(test_messages(), "{{draw A}}");
    assert_contains(test_messages(), "'B': not carried over: inline rolls");
    assert_null(from_foundry("{\"name\":\n oops"));
    assert_contains(test_messages(), "t.json:2: error: this is not JSON");
}

static void a_foundry_link_finds_a_table_with_a_die_in_its_name(void **state) {
    (void)state;
    static const char json[] =
        "[{\"name\": \"d2 Omens\", \"results\": [{\"text\": \"a\", \"weight\": 2}]},"
        "{\"name\": \"Omens (d4)\", \"results\": [{\"text\": \"@RollTable[d2 Omens]\"}]}]";
    const char *markdown = from_foundry(json);
    assert_contains(markdown, "{{[d2 Omens]}}");
    Catalogue both[] = {tables_read("t.json", json), tables_read("t.md", markdown)};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        Table **tables = both[i].tables.items;
        assert_ptr_equal(catalogue_find(test_arena, &both[i], "d2 Omens", NULL), tables[0]);
        assert_ptr_equal(catalogue_find(test_arena, &both[i], "Omens (d4)", NULL), tables[1]);
    }
}

static void pasted_text_is_read_however_it_was_copied(void **state) {
    (void)state;
    static const char *const pastes[] = {"Sky (d6)\n1-2. Rain\n3-5. Thick fog\n6. Sun\n",
                                         "Sky\nd6 Look\n1–2 Rain\n3–5 Thick\nfog\n6 Sun\n",
                                         "d6\tSky\n1-2\tRain\n\n3-5\tThick fog\n\n6\tSun",
                                         "Sky\n\n1-2\nRain\n3-5\nThick fog\n6\nSun\n"};
    for (size_t i = 0; i < COUNT_OF(pastes); i++)
        assert_tables("t.md", from_paste(pastes[i]), SKY);
    assert_tables("t.md", from_paste("A\n1-2 Rain. 3-4 Fog.\nB\n1 *x*\n2 y\n"),
                  "a d4: 1–2=Rain.; 3–4=Fog.\nb d2: 1=\\*x\\*; 2=y");
}

static void a_pasted_d10_may_end_on_zero(void **state) {
    (void)state;
    static const char *const pastes[] = {"Sky (d10)\n1-9. Thick fog.\n0. Sun\n",
                                         "Sky (d10)\n1-9 Thick\nfog.\n0 Sun\n",
                                         "Sky (d10)\n1-9. Thick fog. 0. Sun\n"};
    for (size_t i = 0; i < COUNT_OF(pastes); i++)
        assert_tables("t.md", from_paste(pastes[i]), "sky d10: 1–9=Thick fog.; 10=Sun");
}

static void pasted_text_loses_nothing(void **state) {
    (void)state;
    const char *markdown =
        from_paste("Some words.\n\nSky\n1 Rain for\n40 days\n2 Sun\n\nMore words.\n");
    assert_contains(markdown, "Some words.\n\n## Sky");
    assert_contains(markdown, "| 1 | Rain for 40 days |");
    assert_contains(markdown, "\n\nMore words.\n");
    assert_contains(test_messages(), "t.txt:5: warning: '40' does not follow");
    assert_null(from_paste("Only prose.\n"));
}

static void homebrewery_keeps_its_text_boxes_and_breaks(void **state) {
    (void)state;
    static const char brew[] =
        "```metadata\ntitle: The Miller's Cellar\n```\n\n```css\n.page {}\n```\n\n"
        "{{note\nMind the {{color:red step}} and `{{this}}`.\n}}\n{{wide\nA view. {top:0}\n}}\n"
        "**HP** :: 4\n{{pageNumber,auto}}\n\\page\nThe end.\n";
    assert_int_equal(import_recognise("b.md", brew), IMPORT_HOMEBREWERY);
    assert_string_equal(import_homebrewery(test_arena, test_diag, "b.md", brew),
                        "---\ntitle: 'The Miller''s Cellar'\npaper: letter\ncolumns: 2\n---\n\n"
                        "> [!note]\n> Mind the step and `{{this}}`.\n\n{{wide}}\n\nA view. "
                        "\n\n{{end}}\n\n**HP** 4  \n\n{{page}}\n\nThe end.\n\n");
    assert_contains(test_messages(), "b.md:5: warning: not carried over: the style sheet");
    assert_contains(test_messages(), "b.md:10: warning: not carried over: the style color:red");
}

static void our_own_tags_are_not_taken_for_homebrewerys(void **state) {
    (void)state;
    static const char *const ours[] = {
        "{{wide}}\n{{Omens}}\n{{end}}\n", "{{monster}} attacks\n",  "{{monster: HP}}\n",
        "{{monsters as boss}}\n",         "{{descriptive word}}\n", "{{footnote}}\n"};
    static const char *const theirs[] = {"{{monster,frame\n}}\n", "{{descriptive\n}}\n",
                                         "{{footnote PART 1}}\n", "{{pageNumber,auto}}\n"};
    for (size_t i = 0; i < COUNT_OF(ours); i++)
        assert_null(import_advice(test_arena, "z.md", ours[i]));
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        assert_non_null(import_advice(test_arena, "z.md", theirs[i]));
}

static void a_column_break_in_a_block_is_listed_as_lost(void **state) {
    (void)state;
    assert_lacks(import_homebrewery(test_arena, test_diag, "b.md", "{{wide\nA\n\\column\nB\n}}\n"),
                 "column");
    assert_contains(test_messages(), "b.md:3: warning: not carried over: a column break");
}

static void homebrewery_tables_lose_only_their_spans_and_widths(void **state) {
    (void)state;
    static const char brew[] =
        "| Deep finds ||\n| d2 | Find |\n|:--20%--:|---|\n| 1 | eel |\n| 2 | oar ^|\n";
    assert_string_equal(import_homebrewery(test_arena, test_diag, "b.md", brew),
                        "Deep finds\n\n| d2 | Find |\n|:----:|---|\n| 1 | eel |\n| 2 | oar |\n\n");
    assert_contains(test_messages(), "b.md:1: warning: not carried over: an upper header row");
    assert_contains(test_messages(), "b.md:3: warning: not carried over: the widths of columns");
    assert_contains(test_messages(), "b.md:5: warning: not carried over: a cell's span over rows");
}

RUN_TESTS(TEST(homebrewery_tables_lose_only_their_spans_and_widths),
          TEST(old_and_new_foundry_exports_agree),
          TEST(a_foundry_link_finds_a_table_with_a_die_in_its_name),
          TEST(foundry_rolls_and_links_become_tags_or_are_listed),
          TEST(pasted_text_is_read_however_it_was_copied), TEST(a_pasted_d10_may_end_on_zero),
          TEST(pasted_text_loses_nothing), TEST(homebrewery_keeps_its_text_boxes_and_breaks),
          TEST(our_own_tags_are_not_taken_for_homebrewerys),
          TEST(a_column_break_in_a_block_is_listed_as_lost))
