#include "support/tables.h"
#include "table/sheet/grid.h"

#define SKY "sky d6: 1–2=Rain, cold; 3–5=Fog; 6=Sun"

static void every_way_of_saving_gives_the_same_table(void **state) {
    (void)state;
    static const char *const files[] = {
        "d6,Look\n1-2,\"Rain, cold\"\n3-5,Fog\n6,Sun\n",
        "d6;Look\n1-2;Rain, cold\n3-5;Fog\n6;Sun",
        "d6\tLook\n1-2\tRain, cold\n3-5\tFog\n6\tSun\n",
        "sep=;\nd6;Look\n1-2;Rain, cold\n3-5;Fog\n6;Sun\n",
        "1-2,\"Rain, cold\"\n3-5,Fog\n6,Sun\n",
        "My skies,,\nMade,in May,\n,,\nd6,Look,\n1-2,\"Rain, cold\",\n,,\n3-5,Fog,\n6.0,Sun,\n\n",
        ",Roll , Look\n,'1-2, \"Rain,\ncold\"\n,\"=\"\"3-5\"\"\",Fog\u00A0\n,6,Sun\n",
        "Min,Max,Look\n1,2,\"Rain, cold\"\n3,5,Fog\n6,,Sun\n",
        "Weight,Look\n2,\"Rain, cold\"\n3,Fog\n1,Sun\n",
        "1-2,3-5,6\n\"Rain, cold\",Fog,Sun\n"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_tables("sky.csv", files[i], SKY);
}

static void rows_without_keys_have_equal_odds(void **state) {
    (void)state;
    assert_tables("names.csv", "Name\nAda\nBo, the Red\nCy\n",
                  "names d3: 1=Ada; 2=Bo, the Red; 3=Cy");
    assert_tables("t.csv", "```csv\nName,Job\nAda,smith\n```\n", "t d1: 1=Ada|smith");
    assert_tables("folk.csv", "Name,Job\nAda,smith\nBo,\n", "folk d2: 1=Ada|smith; 2=Bo|");
    assert_string_equal(tables_summary("folk.csv", "Ada\nBo\n"), "folk d2: 1=Ada; 2=Bo");
    assert_contains(test_messages(), "takes its first line, 'Ada', for a row");
}

static void cells_stay_text(void **state) {
    (void)state;
    assert_tables("t.csv", "d2,x\n1,{{d6}} *a* <b>\n2,6\" pole\n",
                  "t d2: 1=\\{\\{d6\\}\\} \\*a\\* \\<b\\>; 2=6\" pole");
}

static void what_cannot_be_read_is_named(void **state) {
    (void)state;
    assert_table_message("t.csv", "d6,x\n2-Jan,a\n3-6,b\n",
                         "t.csv:2: error: the key '2-Jan' is a date");
    assert_table_message("t.csv", "d6,x\n1,a\n02/06/2024,b\n",
                         "t.csv:3: error: the key '02/06/2024' is a date");
    assert_table_message("t.csv", "d3,x\n1,a\n2,\"b\n3,c\n", "t.csv:3: error: a double quote");
    assert_table_message("t.csv", "d3,x\n1,\"a\n2,\"b\"\n3,c\n", "t.csv:2: error: a double quote");
    assert_table_message("t.csv", "d3,x\n1,a\n2,b, or c\n3,d\n",
                         "t.csv:3: error: this row has 3 cells");
    assert_table_message("t.csv", "Weight,x\n2,a\nlots,b\n",
                         "t.csv:3: warning: table 't' never gives this row");
    assert_table_message("t.csv", "Name,Job\n", "has no rows");
    assert_table_message("t.csv", ",,\n", "has no rows");
    assert_table_message("t.csv", "d6,Look\n", "has no rows");
}

static void totals_units_and_a_second_header_are_not_results(void **state) {
    (void)state;
    static const char *const files[][2] = {
        {"Name,Job,Age\nAda,smith,31\nBo,cook,45\nTotal,,76\n", "takes line 4 for a total"},
        {"Name,Job,Age\nAda,smith,31\nBo,cook,45\n,Grand total:,76\n", "takes line 4 for a total"},
        {"Name,Job,Age\n,,years\nAda,smith,31\nBo,cook,45\n", "takes line 2 for units"},
        {"Who,,Details\nName,Job,Age\nAda,smith,31\nBo,cook,45\n", "takes line 2 for the header"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_string_equal(tables_summary("t.csv", files[i][0]),
                            "t d2: 1=Ada|smith|31; 2=Bo|cook|45");
        assert_contains(test_messages(), files[i][1]);
    }
    assert_table_message("t.csv", "Who,,Where\nName,Job,Town\nAda,smith,Ely\nBo,cook,Rye\n",
                         "takes line 2 for a row");
    assert_tables("t.csv", "Name,Age\nAda,unknown\nBo,4\nTotal eclipse,5\n",
                  "t d3: 1=Ada|unknown; 2=Bo|4; 3=Total eclipse|5");
}

static void numbers_in_the_first_column_may_be_data(void **state) {
    (void)state;
    assert_tables("t.csv", "Level,Name\n1,rat\n3,ogre\n1,bat\n",
                  "t d3: 1=1|rat; 2=3|ogre; 3=1|bat");
    assert_tables("t.md", "# T\n\n| HD | Name |\n|-|-|\n| 2 | wolf |\n| 2 | boar |\n",
                  "t d2: 1=2|wolf; 2=2|boar");
    assert_table_message("t.csv", "Roll,Name\n1,rat\n1,bat\n2-4,imp\n", "two rows for 1");
    const Table *ages = tables_read("t.csv", "Age,Name\n31,Ada\n45,Bo\n").tables.items[0];
    assert_contains(grid_print_table(test_arena, NULL, (Table *)ages), "| Age | Name |");
    assert_string_equal(table_at_number(ages, 45)->cells.items[0], "Bo");
}

static void stacked_tables_are_read_apart(void **state) {
    (void)state;
    static const char *const files[] = {
        "LAND\nd2,Ground\n1,marsh\n2,heath\n\nSKY\nd2,Light\n1,grey\n2,gold\n",
        "Land;\nW2;Ground\n1;marsh\n2;heath\nSky;\nW2;Light\n1;grey\n2;gold\n",
        "d2,Land\n1,marsh\n2,heath\nd2,Sky\n1,grey\n2,gold\n",
        "Land (d2)\n1,marsh\n2,heath\n,\nSky (d2)\n1,grey\n2,gold\n",
        "Land\nRoll,Ground\n1,marsh\n2,heath\nSky\n1,grey\n2,gold\n",
        "Weight,Land\n1,marsh\n1,heath\n\nWeight,Sky\n1,grey\n1,gold\n",
        "LAND\nmarsh\nheath\n\nSKY\ngrey\ngold\n"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_tables("t.csv", files[i], "land d2: 1=marsh; 2=heath\nsky d2: 1=grey; 2=gold");
    assert_tables("t.csv", "Folk\nName,Job\nAda,smith\nBo,cook\n\nBeasts\nKind,HD,Cry\nrat,1,eek\n",
                  "folk d2: 1=Ada|smith; 2=Bo|cook\nbeasts d1: 1=rat|1|eek");
    assert_tables("t.csv", "d4,x\n1,a\n2,b\n\nd4,x\n3,c\n4,d\n", "t d4: 1=a; 2=b; 3=c; 4=d");
}

static void what_may_be_a_second_table_or_a_note_is_warned_of(void **state) {
    (void)state;
    assert_table_message("t.csv", "Name,Job\nAda,smith\nBo,cook\n\nKind,Cry\nrat,eek\nowl,hoo\n",
                         "carries on below the empty row above line 5");
    assert_table_message("t.csv", "d2,x\n1,a\n2,b\nRoll twice at night\n",
                         "t.csv:4: warning: table 't' leaves out the row at line 4");
}

static void lists_of_different_lengths_may_have_a_title_or_numbers(void **state) {
    (void)state;
    static const char *const files[] = {"Lists,\nSky,Folk\na,b\n,c\n,d\n,e\n,f\n",
                                        "# Saved today\nSky,Folk\na,b\n,c\n,d\n,e\n,f\n",
                                        "No.,Sky,Folk\n1,a,b\n2,,c\n3,,d\n4,,e\n5,,f\n"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_tables("t.csv", files[i], "t d5: 1=a|b; 2=|c; 3=|d; 4=|e; 5=|f");
        const bool *is_short = tables_read("t.csv", files[i]).tables.items[0]->is_short;
        assert_true(is_short && is_short[0] && !is_short[1]);
    }
}

RUN_TESTS(TEST(lists_of_different_lengths_may_have_a_title_or_numbers),
          TEST(stacked_tables_are_read_apart),
          TEST(what_may_be_a_second_table_or_a_note_is_warned_of),
          TEST(every_way_of_saving_gives_the_same_table), TEST(rows_without_keys_have_equal_odds),
          TEST(cells_stay_text), TEST(what_cannot_be_read_is_named),
          TEST(totals_units_and_a_second_header_are_not_results),
          TEST(numbers_in_the_first_column_may_be_data))
