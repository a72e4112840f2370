#include "support/tables.h"
#include "table/cell.h"
#include "table/sheet/grid.h"

static const char FINDS[] =
    "<tables licence='CC0-1.0'>\n"
    "  <table id='finds' die='d6' repeats='next-unmet'>\n"
    "    <row on='1' repeat='yes'><name>Eels</name><text>In a\n      boot.</text></row>\n"
    "    <row on='2-5'><text>It rings.</text><name>Bell</name></row>\n"
    "    <row combine='2'/>\n"
    "  </table>\n"
    "  <table id='moods'><row>grim</row><row><![CDATA[*glad* & loud]]></row></table>\n"
    "</tables>\n";

static int validate(const char *xml) {
    scratch_write("t.xml", xml);
    return run("xmllint --noout --relaxng \"$CHECKOUT/templates/schema/tables.rng\" t.xml").status;
}

static void fields_and_rules_are_read(void **state) {
    (void)state;
    assert_tables(
        "t.xml", FINDS,
        "finds d6: 1=Eels|In a boot.; 2–5=Bell|It rings.; 6=|\nmoods d2: 1=grim; 2=*glad* & loud");
    const Table *table = tables_read("t.xml", FINDS).tables.items[0];
    assert_int_equal(table->repeats, REPEATS_NEXT_UNMET);
    assert_true(table->rows.items[0].repeat);
    assert_int_equal(table->rows.items[2].combine, 2);
    assert_string_equal(table->credit.licence, "CC0-1.0");
    assert_contains(grid_print_table(test_arena, NULL, (Table *)table),
                    "| 2–5 | Bell | It rings. |");
    assert_int_equal(validate(FINDS), 0);
}

static void verse_keeps_its_lines_apart(void **state) {
    (void)state;
    const Table *table =
        tables_read("t.xml", "<table id='t'><row>one\\\n  two</row></table>").tables.items[0];
    assert_contains(grid_print_table(test_arena, NULL, (Table *)table), "| 1 | one<br>two |");
    assert_string_equal(cell_plain(test_arena, table->rows.items[0].cells.items[0]), "one two");
}

static void the_reader_and_the_schema_refuse_the_same_mistakes(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<table><row/></table>", "has no id"},
        {"<table id='t'/>", "has no rows"},
        {"<table id='t' dice='d6'><row/></table>", "dice"},
        {"<table id='t' repeats='no'><row/></table>", "write allow, never or next-unmet"},
        {"<table id='t'><row combine='21'/></table>", "from 1 to 20"},
        {"<table id='t'><row><text>a <b>b</b></text></row></table>", "fields hold Markdown"},
        {"<table id='t'><row>a<name>b</name></row></table>", "loose text"},
        {"<tables><row/></tables>", "expected <table>"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_table_message("t.xml", cases[i][0], cases[i][1]);
        assert_int_equal(validate(cases[i][0]), 3);
    }
}

static void bad_keys_dice_and_ids_are_errors(void **state) {
    (void)state;
    assert_table_message("t.xml", "<table id='t' die='d6'>\n<row on='5-2'/></table>",
                         "t.xml:2: error: on=\"5-2\" is not a key");
    assert_table_message("t.xml", "<table id='t' die='d0'><row/></table>", "at least one side");
    assert_table_message("t.xml", "<table id='t' die='cards'><row on='red'/></table>",
                         "error: table 't' has no row for spades or clubs");
    assert_table_message(
        "t.xml", "<tables><table id='t'><row/></table><table id='T'><row/></table></tables>",
        "is taken");
}

static void fields_have_a_limit(void **state) {
    (void)state;
    Buf xml = {.arena = test_arena};
    for (int i = 0; i <= 100; i++)
        buf_format(&xml, "<f%d/>", i);
    assert_table_message("t.xml",
                         str_format(test_arena, "<table id='t'><row>%s</row></table>", xml.text),
                         "limit of 100 fields");
}

static void the_bundled_tables_follow_the_schema(void **state) {
    (void)state;
    run_ok("cd \"$CHECKOUT\" && find content -name '*.xml' -exec grep -l '<tables' {} + | "
           "xargs -r xmllint --noout --relaxng templates/schema/tables.rng");
}

RUN_TESTS(TEST(fields_and_rules_are_read), TEST(verse_keeps_its_lines_apart),
          TEST(the_reader_and_the_schema_refuse_the_same_mistakes),
          TEST(bad_keys_dice_and_ids_are_errors), TEST(fields_have_a_limit),
          TEST(the_bundled_tables_follow_the_schema))
