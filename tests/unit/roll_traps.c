/* Sources that are easily misread give the result that was meant, or a warning. */
#include "support/rolling.h"

#define BEASTS                                                                                     \
    "{{hide}}\n## Beasts\n| Name | Id | HP | Top | Kind |\n|-|-|-|-|-|\n"                          \
    "| crab | 1 | 3 | 3 | top |\n| eel | 2 | 2 | 4 | low |\n{{end}}"

static void a_table_answers_to_its_results_and_not_its_weights(void **state) {
    (void)state;
    assert_rolls("{{Item}}{{hide}}\n## Loot\n| No. | Weight | Item |\n|-|-|-|\n"
                 "| 1 | 7 | rag |\n| 2 | 3 | rag |\n{{end}}",
                 "rag");
}

static void a_row_is_known_by_its_first_result_and_not_its_weight(void **state) {
    (void)state;
    assert_rolls("{{Loot at \"cup\"}}; {{Loot except \"rag\"}}{{hide}}\n## Loot\n"
                 "| No. | Weight | Item | Metal |\n|-|-|-|-|\n"
                 "| 1 | 999 | rag | none |\n| 2 | 1 | cup | tin |\n{{end}}",
                 "cup, tin; cup, tin");
}

static void a_list_sorts_by_its_own_items(void **state) {
    (void)state;
    assert_rolls("{{let order = 6, 10, 5}}{{list order by it}}", "5, 6 and 10");
}

static void a_field_that_is_read_as_a_word_is_warned_of(void **state) {
    (void)state;
    assert_rolls("{{count Beasts where kind is top}} {{count Beasts where hp is \"top\"}} "
                 "{{count Beasts where hp is (it: top)}}" BEASTS,
                 "1 0 1");
    assert_string_equal(
        test_rolled_anyway("{{let ids = 1, 2}}\n{{count Beasts where ids has id}}" BEASTS), "0");
    assert_contains(test_messages(),
                    ":2: warning: 'id' is read here as a word; for the field, write (it: id)");
    assert_string_equal(test_rolled_anyway("{{count Beasts where hp is not top}}" BEASTS), "2");
    assert_contains(test_messages(), "'top' is read here as a word");
    test_rolled_anyway("{{let land = region 6, 6}}{{let round = land at 1: neighbours}}"
                       "{{count land where round has id}}");
    assert_contains(test_messages(), "'id' is read here as a word");
}

static void tags_that_are_included_in_a_figure_are_warned_of(void **state) {
    (void)state;
    static const char source[] =
        "{{let walk = 1, 2}}\n```figure strip\n{{include stops.md}}\n```\n";
    scratch_write("stops.md", "stops: [a, b]\n");
    assert_contains(test_rolled(source), "  - a\n  - b");
    scratch_write("stops.md", "stops: {{walk}}\n");
    test_rolled_anyway(source);
    assert_contains(test_messages(), ":3: warning: the tags in 'stops.md' print as in a paragraph");
}

RUN_TESTS(TEST(a_table_answers_to_its_results_and_not_its_weights),
          TEST(a_row_is_known_by_its_first_result_and_not_its_weight),
          TEST(a_list_sorts_by_its_own_items), TEST(a_field_that_is_read_as_a_word_is_warned_of),
          TEST(tags_that_are_included_in_a_figure_are_warned_of))
