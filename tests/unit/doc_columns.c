/* What the document tree says of a table's columns and odds. */
#include "support/manuscript.h"
#include "support/testing.h"

/* Cells are parted by bars and rows by semicolons; the first row is the header. */
static const DocNode *table_of(const char *rows) {
    Strings lines = str_split(test_arena, rows, ';');
    Buf text = {.arena = test_arena};
    for (size_t i = 0; i < lines.count; i++) {
        buf_format(&text, "|%s|\n", lines.items[i]);
        for (size_t bars = i ? 0 : str_count(lines.items[0], "|") + 1; bars; bars--)
            buf_add(&text, bars > 1 ? "|-" : "|-|\n");
    }
    const Doc *doc = test_doc("", text.text);
    assert_non_null(doc);
    assert_int_equal(doc->root->first->kind, DOC_TABLE);
    return doc->root->first;
}

static const char *columns_of(const char *rows) {
    static const char *const names[] = {"blank", "keys", "marks", "amounts", "ranges", "words"};
    const DocNode *table = table_of(rows);
    Buf text = {.arena = test_arena};
    for (int i = 0; i < table->number; i++)
        buf_format(&text, "%s%s",
                   table->columns[i].opens_run ? " / "
                   : i                         ? " "
                                               : "",
                   names[table->columns[i].kind]);
    return text.text;
}

static const char *odds_of(const char *rows) {
    const Picks *picks = table_of(rows)->picks;
    Buf text = {.arena = test_arena};
    for (size_t i = 0; picks && i < picks->count; i++)
        buf_format(&text, "%s%d:%g", i ? " " : "", picks->items[i].row, picks->items[i].chance);
    return buf_text(&text);
}

static void a_column_is_known_by_all_its_cells(void **state) {
    (void)state;
    assert_string_equal(
        columns_of("d6|Find|Cost|Size|Age|Note;1–5|Rope|10 gp|S|1–9| ;6+|Oil|–|XL|10+| "),
        "keys words amounts marks ranges blank");
    assert_string_equal(columns_of("d4|Name|d4|Name;1|Ansa|3|Cora;2|Bram|4|Dunn"),
                        "keys words / keys words");
}

static void keys_are_what_the_table_model_reads_as_keys(void **state) {
    (void)state;
    assert_string_equal(columns_of("d20|Sky;(1–9)|Fog;(10–20)|Sun"), "keys words");
    assert_string_equal(columns_of("XP|Title;900|Squire;1,500|Knight"), "amounts words");
    assert_string_equal(columns_of("2d6|Sky;6 or less|Fog;7 or more|Sun"), "words words");
}

static void keys_that_cover_a_die_give_odds(void **state) {
    (void)state;
    assert_string_equal(odds_of("d4|Sky;1–3|Fog;4|Sun"), "1:0.75 2:0.25");
    assert_string_equal(odds_of("Roll|Sky;1 to 3|Fog;4|Sun"), "1:0.75 2:0.25");
    assert_string_equal(odds_of("1D4|Sky;1, 2|Fog;3, 4|Sun"), "1:0.5 2:0.5");
    assert_string_equal(odds_of("d%|Sky;01–90|Fog;91–00|Sun"), "1:0.9 2:0.1");
}

static void other_keys_give_none(void **state) {
    (void)state;
    static const char *const tables[] = {
        "d6|Sky;1–3|Fog;4|Sun",  "d4|Sky;1–2|Fog;4|Sun",        "Level|Sky;1|Fog;2|Sun",
        "Roll|Sky;1|Fog;2+|Sun", "Roll|Sky;1|Fog;–|Hail;2|Sun", "Roll|Sky;1|Fog;2|Sun;Else|Hail",
        "2d2|Sky;1–3|Fog;4|Sun", "d4|Sky;1, 3|Fog;2, 4|Sun",    "d4|Sky"};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        assert_string_equal(odds_of(tables[i]), "");
}

RUN_TESTS(TEST(a_column_is_known_by_all_its_cells),
          TEST(keys_are_what_the_table_model_reads_as_keys), TEST(keys_that_cover_a_die_give_odds),
          TEST(other_keys_give_none))
