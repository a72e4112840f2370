#include "support/tables.h"

/* `keys` has "~" between them. */
static const char *odds_under(const char *heading, const char *label, const char *keys) {
    const char *rows =
        str_format(test_arena, "%s|x~%s|row", label, str_replace(test_arena, keys, "~", "|row~"));
    return tables_odds("t.md", tables_markdown(heading, rows));
}

static void named_dice_give_exact_odds_in_silence(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"4dF", "-4 - -2~-1 - 1~2+", "15 51 15 of 81"},
        {"d6!", "1-3~4-7~8+", "18 13 5 of 36"},
        {"2d6!", "2-7~8+", "19 17 of 36"},
        {"d6!>=5", "1-4~6+", "4 2 of 6"},
        {"d6 (exploding)", "1-5~7+", "5 1 of 6"},
        {"d6!o", "1-5~7-12", "30 6 of 36"},
        {"d6ro1", "1~2-6", "1 35 of 36"},
        {"4d6dl1", "3~4-17~18", "1 1274 21 of 1296"},
        {"4d6, drop the lowest", "3~4-17~18", "1 1274 21 of 1296"},
        {"4d6 keep best 3", "3~4-17~18", "1 1274 21 of 1296"},
        {"4d6-L", "3~4-17~18", "1 1274 21 of 1296"},
        {"d20 with disadvantage", "1-10~11-20", "300 100 of 400"},
        {"2W6", "2-3~4-10~11-12", "3 30 3 of 36"},
        {"Rzut (2k6)", "od 2 do 3~4-10~11 lub więcej", "3 30 3 of 36"},
        {"2 D 6", "2-3~4-10~11-12", "3 30 3 of 36"},
        {"2d6<sup>1</sup>", "2-3<sup>2</sup>~4-10~11-12†", "3 30 3 of 36"},
        {"d10,000", "1-999~1,000~1,001–10,000", "999 1 9000 of 10000"},
        {"d3", "1.000~2.000~3.000", "1 1 1 of 3"},
        {"d44", "11-14~21-44", "4 12 of 16"},
        {"d44", "1-11~12-44", "11 33 of 44"},
        {"d68", "11-18~21-68", "8 40 of 48"},
        {"d888", "111-188~211-888", "64 448 of 512"},
        {"d66", "1-6~7-66", "6 60 of 66"},
        {"Roll", "11-14~21-24~31-44", "4 4 8 of 16"},
        {"dice: 1d6;1d6", "1-3;1-2~1-3;3-6~4-6;1-6", "6 12 18 of 36"},
        {"d4/d12", "1/1-12~2-4/1-3~2-4/4-12", "12 9 27 of 48"},
        {"d2 × d2", "1-1~1-2~2-1~2-2", "1 1 1 1 of 4"},
        {"d4 & d6", "11-16~21-46", "6 18 of 24"},
        {"d6 Item drop", "1-2~3-6", "2 4 of 6"},
        {"d6×d6", "1-6~7-36", "14 22 of 36"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(odds_under("T", cases[i][0], cases[i][1]), cases[i][2]);
        assert_string_equal(test_messages(), "");
    }
    assert_string_equal(odds_under("Mood (4dF)", "Roll", "<0~0~>0"), "31 19 31 of 81");
    assert_string_equal(odds_under("K4 Kitchen", "No.", "1~2~3~4~5"), "1 1 1 1 1 of 5");
    assert_string_equal(test_messages(), "");
    assert_tables("t.md", tables_markdown("T", "Von|Bis|x~1|2|a~3|6|b"), "t d6: 1–2=a; 3–6=b");
}

static void a_guess_is_never_silent(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {"T", "2T6", "2-6~7-12", "t.md:2: warning: table 't' cannot read '2T6' as dice"},
        {"T", "5d10cs8", "0~1-5", "cannot read '5d10cs8' as dice"},
        {"T (2T6)", "Slag", "2-6~7-12", "cannot read '2T6' as dice"},
        {"T", "d20, reroll ones", "1-9~10-20", "can read only the d20 in"},
        {"T", "3d6>4", "3-9~10-18", "can read only the 3d6 in"},
        {"T", "d6/d8", "1-2~3-4~5-6", "can read only the d6 in"},
        {"T", "Roll d6!", "1-3~4-6", "is rolled on d6, as it has no row for what d6! gives"},
        {"T", "d6!>5", "1-4~6+", "reads '>5' as 5 or more"},
        {"T", "d6!", "1-5~7-11", "has no row for 13+ on d6!"},
        {"T", "d44", "11-24~41-44", "has no row for 31–34 on d44"},
        {"T", "d2;d2;d2", "1;1;1-2~1;2;1-2~2;1-2;1-2", "cannot read the keys under"},
        {"T", "🎲", "⚀⚁~⚂–⚅", "cannot read the keys under"},
        {"T", "Roll", "1 till 3~4 till 6", "cannot read the keys under 'Roll'"},
        {"T", "d6;d6", "1-3;1-6~4-6;1-5~4-6;six", "t.md:6: warning: table 't' leaves out this row"},
        {"T", "d6", "1-4~5a~6b", "t.md:6: warning: table 't' leaves out the row at line 6"},
        {"T", "Roll", "2-6~7-12", "so it is rolled on 2d6, as its keys suggest"},
        {"T", "Wurf", "4-9~10-24", "each number in its keys is given equal odds"},
        {"T", "Summe", "2-6~7-12", "each number in its keys is given equal odds"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        odds_under(cases[i][0], cases[i][1], cases[i][2]);
        assert_contains(test_messages(), cases[i][3]);
    }
}

static const char *odds_of(const char *rows) {
    return tables_odds("t.md", tables_markdown("T", rows));
}

static void weights_and_chances_work_in_any_column(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Weight|Item~7|rag~2|cup~1|crown", "7 2 1 of 10"},
        {"Weight|Item~2|rag~2|cup~1|crown", "2 2 1 of 5"},
        {"Item|Weight|Note~rag|7|a~cup|**3**|b", "7 3 of 10"},
        {"#|Item|Gewichtung~1|rag|1,5~2|cup|0,5", "15 5 of 20"},
        {"Item|Weight~rag|1,000~cup|x5~crown|0", "1000 5 0 of 1005"},
        {"Chance|Item~70%|rag~25%|cup~5%|crown", "70 25 5 of 100"},
        {"Item|%~rag|70~cup|30~**Total**|100", "70 30 of 100"},
        {"Item|Szansa~rag|12,5 %~cup|87,5 %¹", "125 875 of 1000"},
        {"Item|Probability~rag|0.75~cup|.25", "75 25 of 100"},
        {"Odds|Item~1/2|rag~1 in 3|cup~1-in-6|crown", "3 2 1 of 6"},
        {"Chance|Item~33.3%|rag~33.3%|cup~33.3%|crown", "333 333 333 of 999"},
        {"Item|Chance~rag|01-70~cup|71-00", "70 30 of 100"},
        {"d2|Beast|Number~1|owl|1-3~2|lark|4-8", "1 1 of 2"},
        {"d2|Item|Weight~1|rag|7~2|cup|3", "1 1 of 2"},
        {"Item|Weight~rope|10 lb.~lamp|2 lb.", "1 1 of 2"},
        {"Item|Weight (kg)~rope|10~lamp|2", "1 1 of 2"},
        {"Item|Discount~rope|10%~lamp|20%", "1 1 of 2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(odds_of(cases[i][0]), cases[i][1]);
        assert_string_equal(test_messages(), "");
    }
    assert_string_equal(tables_odds("t.csv", "Item;Poids\nrag;0,5\ncup;2\n"), "5 20 of 25");
    assert_string_equal(
        tables_odds("t.csv", "What,How often\nItem,Weight\nrag,1.5E+01\ncup,5E-01\n"),
        "150 5 of 155");
}

static void doubtful_weights_are_warned_of(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"Chance|Item~70%|rag~25%|cup", "70 25 of 95", "add up to 95%"},
        {"Item|Weight~rag|7~cup|lots~crown|1", "7 1 0 of 8",
         "t.md:5: warning: table 't' never gives"},
        {"Weight|Item~1.500|rag~2|cup", "1500 2 of 1502", "takes the weight '1.500' for 1500"},
        {"Weight|Item~common|rag~rare|cup", "1 1 of 2", "is not rolled by its column 'Weight'"},
        {"Item|Cost|Weight~rope|1|10~lamp|5|2", "1 1 of 2", "is not rolled by its column 'Weight'"},
        {"Skill|Chance~climb|80%~hide|70%", "1 1 of 2", "is not rolled by its column 'Chance'"},
        {"Folk|Share~elf|30%~dwarf|70%", "30 70 of 100", "is rolled by its percentages"},
        {"Beast|Day %|Night %~owl|10|80~lark|90|20", "10 90 of 100", "and not by 'Night %'"},
        {"d20 (day)|d12 (night)|Beast~1-15|1-5|owl~16-20|6-12|lark", "15 5 of 20",
         "and not by those under 'd12 (night)'"},
        {"Minor|Major|Item~01-40|—|rag~41-00|01-00|crown", "40 60 of 100",
         "and not by those under 'Major'"},
        {"Weight|Item~999999999|rag~0.5|cup", "1 1 of 2", "need a die of over 1000000000 sides"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(odds_of(cases[i][0]), cases[i][1]);
        assert_contains(test_messages(), cases[i][2]);
    }
    assert_string_equal(odds_of("d4|Beast|Armour~1-2|eel|2~3-4|ox|2 or less"), "2 2 of 4");
    assert_string_equal(test_messages(), "");
    assert_string_equal(tables_odds("t.md", "- rag (70%)\n- cup (30%)\n"), "70 30 of 100");
    assert_string_equal(tables_odds("t.md", "- rag (weight 7)\n- cup\n"), "1 1 of 2");
    assert_contains(test_messages(), "has weights in its text");
    tables_read("t.md", tables_markdown("T", "Item|Cost|Weight~rope|1|10~lamp|5|2"));
    assert_string_equal(test_messages(), "");
}

RUN_TESTS(TEST(named_dice_give_exact_odds_in_silence), TEST(a_guess_is_never_silent),
          TEST(weights_and_chances_work_in_any_column), TEST(doubtful_weights_are_warned_of))
