#include "support/tables.h"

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
    assert_table_message("t.csv", "Weight,x\n0.5,a\n", "t.csv:2: error: the weight is '0.5'");
    assert_table_message("t.csv", "Name,Job\n", "has no rows");
    assert_table_message("t.csv", ",,\n", "has no rows");
    assert_table_message("t.csv", "d6,Look\n", "has no rows");
}

RUN_TESTS(TEST(every_way_of_saving_gives_the_same_table), TEST(rows_without_keys_have_equal_odds),
          TEST(cells_stay_text), TEST(what_cannot_be_read_is_named))
