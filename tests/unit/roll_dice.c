#include "support/rolling.h"

static void every_spelling_rolls_wherever_dice_do(void **state) {
    (void)state;
    assert_rolls("{{3W1}} {{2k1 + 1}} {{4d1dl1}} {{5d2r1}} {{2d1!o}}", "3 3 3 10 4");
    assert_rolls("{{let n = 3}}{{n + 2W1}} {{(n)d2r1}} {{d(n - 2)!o}} {{(n)k1}}", "5 6 2 3");
    assert_rolls("{{if 4dF <= 4 and dF >= -1 and 2 is 2W1}}yes{{end}}", "yes");
    assert_rolls("{{max 0, d6! * 0}} {{plural 2W1 crab}}", "0 2 crabs");
    assert_string_equal(test_rolls(test_roll("{{d2r1}} {{2d1!o>=1}}", "salt", NULL)),
                        "d2r1=2 2d1eo__1=4");
    assert_refused("{{5d10cs>=8}}", "dice may be followed by");
    assert_refused("{{4d6 drop lowest}}", "{{4d6dl1}}");
}

static void names_that_look_like_such_dice_stay_names(void **state) {
    (void)state;
    assert_rolls("{{let w6 = 70}}{{let df = 9}}{{let d6x = 8}}{{w6}} {{d1 + w6}} {{df}} {{d6x}}",
                 "70 71 9 8");
    assert_rolls("{{K9}}{{hide}}\n# K9\n- dog\n{{end}}", "dog");
    assert_rolls("{{let room = \"K2\"}}{{if room is K2}}here{{end}}", "here");
    assert_rolls("{{if d1!=2}}differs{{end}}", "differs");
}

static void a_bare_comparison_is_warned_of(void **state) {
    (void)state;
    assert_string_equal(test_rolled_anyway("\n{{d3r<2}}"), "3");
    assert_contains(test_messages(), ":2: warning: 'd3r<2' reads '<2' as 2 or less");
    test_rolled_anyway("{{(1 + 1)d6!>5}}");
    assert_contains(test_messages(), "reads '>5' as 5 or more");
}

static void thousands_are_one_number_and_print_as_written(void **state) {
    (void)state;
    assert_rolls("{{2d1*1,000}} {{2d1 × 1.500}} {{d1*1'250'000}} {{d1*1000}}",
                 "2,000 3.000 1'250'000 1000");
    assert_rolls("{{2d1*2 500}} {{2d1*2\u202F500}}", "5\u00A0000 5\u00A0000");
    assert_rolls("{{let n = 2}}{{n * 1,500}} {{1,500 - n * 1000}} {{n * 2 500}} {{n + 1.000}}",
                 "3,000 -500 5\u00A0000 1.002");
    assert_rolls("{{let n = 12,000}}{{if n > 1,500 and n is 12,000}}{{max n, 1,000}}{{end}}",
                 "12,000");
    assert_rolls(
        "{{sum T: Price}}{{hide}}\n# T\n|Item|Price|\n|-|-|\n|a|1,500|\n|b|2.000|\n{{end}}",
        "3500");
    assert_refused("{{let w = \"1.250\"}}{{w + 1}}", "not '1.250'");
}

static void a_list_without_spaces_stays_one_with_a_warning(void **state) {
    (void)state;
    assert_string_equal(test_rolled_anyway("{{let l = 100,200,300}}{{sum l}}"), "600");
    assert_contains(test_messages(), "'100,200,300' is read as several numbers");
    assert_lacks(test_messages(), "'200,300'");
    assert_string_equal(test_rolled_anyway("{{min d1*10,100}}"), "10");
    assert_contains(test_messages(), "or write 10100 for one number");
}

RUN_TESTS(TEST(every_spelling_rolls_wherever_dice_do),
          TEST(names_that_look_like_such_dice_stay_names), TEST(a_bare_comparison_is_warned_of),
          TEST(thousands_are_one_number_and_print_as_written),
          TEST(a_list_without_spaces_stays_one_with_a_warning))
