/* The `devil` command. */
#include "support/testing.h"

#include "patience/census.h"
#include "patience/deal_file.h"

#define RESERVE "\"reserve\": [\"AS\", \"2S\", \"3S\", \"4S\", \"5S\", \"6S\", \"7S\"]"
#define STOCK                                                                                      \
    "\"stock\": "                                                                                  \
    "[\"KS\",\"AH\",\"2H\",\"3H\",\"4H\",\"5H\",\"6H\",\"7H\",\"8H\",\"9H\",\"TH\",\"JH\","        \
    "\"QH\",\"KH\",\"AD\",\"2D\",\"3D\",\"4D\",\"5D\",\"6D\",\"7D\",\"8D\",\"9D\",\"TD\",\"JD\","  \
    "\"QD\","                                                                                      \
    "\"KD\",\"AC\",\"2C\",\"3C\",\"4C\",\"5C\",\"6C\",\"7C\",\"8C\",\"9C\",\"TC\",\"JC\",\"QC\","  \
    "\"KC\"]"
#define DEAL_WITH(tableau)                                                                         \
    "{" RESERVE ", \"foundation\": \"8S\", \"tableau\": [" tableau "], " STOCK "}"
#define DEAL DEAL_WITH("\"9S\", \"TS\", \"JS\", \"QS\"")

static Run solve(const char *json) {
    scratch_write("deals.json", json);
    return run("rollpress devil solve deals.json");
}

static void solve_prints_the_same_deals_with_solutions(void **state) {
    (void)state;
    Run solved = solve("{\"deals\": [" DEAL "," DEAL "]}");
    assert_int_equal(solved.status, 0);
    assert_string_equal(solved.err, "");
    FiledDeals deals = deal_file_parse(test_arena, test_diag, "out", solved.out);
    assert_int_equal(deals.count, 2);
    Solution solution = par_solve(test_arena, search_new(test_arena), &deals.items[1].deal);
    assert_contains(solved.out, deal_file_entry(test_arena, &deals.items[1], &solution));
    assert_contains(solved.out, RESERVE);
    assert_contains(
        solved.out,
        "\"verdict\": \"won\", \"par\": 0, \"par_is_minimum\": true, \"solution\": [\"");
    assert_string_equal(solve(solved.out).out, solved.out);
}

static void files_as_people_save_them_give_the_same_result(void **state) {
    (void)state;
    const char *clean = solve("{\"deals\": [" DEAL "]}").out;
    assert_contains(clean, "\"won\"");
    assert_string_equal(solve("\xEF\xBB\xBF{\r\n\t\"deals\": [" DEAL "]\r\n}\r\n").out, clean);
    assert_string_equal(solve("[" DEAL "]").out, clean);
    assert_string_equal(solve(DEAL).out, clean);
    assert_string_equal(solve(DEAL_WITH("\"9s\", \"10S\", \"js\", \"QS\"")).out, clean);
}

static void own_keys_are_kept_and_an_old_solution_is_replaced(void **state) {
    (void)state;
    const char *out =
        solve(str_format(test_arena, "{\"name\": \"Zo\xC3\xAB's\", \"solution\": [\"oops\"], %s",
                         &DEAL[1]))
            .out;
    assert_contains(out, "\"name\": \"Zo\xC3\xAB's\"");
    assert_lacks(out, "oops");
}

static void a_deal_that_is_not_won_has_no_par_or_solution(void **state) {
    (void)state;
    FiledDeal filed = {census_deal("", 0), "{\"par\": 1, \"solution\": []}"};
    const char *entry =
        deal_file_entry(test_arena, &filed, &(Solution){.verdict = VERDICT_UNDECIDED});
    assert_contains(entry, "\"verdict\": \"undecided\"");
    assert_lacks(entry, "par");
    assert_lacks(entry, "solution");
}

static void bad_deals_are_named_with_their_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{\"deals\": [\n" DEAL ",\n" DEAL_WITH("\"9S\", \"TS\", \"JS\", \"AS\"") "]}",
         "deals.json:3: error: deal 2: AS is doubled: it is in the reserve and again in the "
         "tableau\ndeals.json:3: error: deal 2: the pack is missing QS\n"},
        {DEAL_WITH("\"9S\", \"TS\", \"QS\""),
         "deals.json:1: error: deal 1: the pack is missing JS"},
        {DEAL_WITH("\"9S\", \"TS\", \"JS\", \"QS\", \"KC\""),
         "the tableau takes 4 cards and has 5"},
        {DEAL_WITH("\"9S\", \"1S\", \"JS\", \"QS\""), "'1S' in the tableau is not a card"},
        {DEAL_WITH("\"9S\", null, \"JS\", \"QS\""), "'null' in the tableau is not a card"},
        {"{" RESERVE ", " STOCK "}", "it needs \"foundation\", one card"},
        {"[" DEAL ",\n7]", "deals.json:2: error: deal 2: write it as an object"},
        {"{\"deals\": []}", "there are no deals here"},
        {"{\"deals\": [\n" DEAL ",\n]}", "deals.json:3: error: this is not JSON"},
        {"{\"deals\": [], \"deals\": [" DEAL "]}", "duplicate object key"},
        {"", "this is not JSON"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run refused = solve(cases[i][0]);
        assert_contains(refused.err, cases[i][1]);
        assert_int_equal(refused.status, 1);
        assert_string_equal(refused.out, "");
    }
}

static void stats_do_not_depend_on_threads(void **state) {
    (void)state;
    const char *one = run_ok("rollpress devil stats --deals 30 --seed salt --jobs 1");
    assert_string_equal(run_ok("rollpress devil stats --deals 30 --seed salt --jobs 3"), one);
    assert_contains(one, "unlimited          30          0          0  88.6486% to 100.0000%\n2 ");
    int64_t wins = 0;
    for (int i = 0; i < 30; i++) {
        Deal deal = census_deal("salt", i);
        wins += blind_tally(&deal).wins;
    }
    assert_contains(one, str_format(test_arena, "games won %19" PRId64, wins));
}

static void stats_can_count_under_one_limit(void **state) {
    (void)state;
    const char *out = run_ok("rollpress devil stats --deals 1001 --seed salt --redeals unlimited");
    assert_contains(out, "unlimited        1001          0          0");
    assert_lacks(out, "Sexton");
}

static void bad_usage_says_what_is_wanted(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"slove x", "did you mean 'solve'?"},          {"solve", "needs DEALS.json"},
        {"solve x --deals 3", "go with devil stats"},  {"stats 100", "--deals N"},
        {"stats --redeals 9", "0, 1, 2 or unlimited"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run refused = run("rollpress devil %s", cases[i][0]);
        assert_contains(refused.err, cases[i][1]);
        assert_int_equal(refused.status, 2);
    }
}

RUN_TESTS(TEST(solve_prints_the_same_deals_with_solutions),
          TEST(files_as_people_save_them_give_the_same_result),
          TEST(own_keys_are_kept_and_an_old_solution_is_replaced),
          TEST(a_deal_that_is_not_won_has_no_par_or_solution),
          TEST(bad_deals_are_named_with_their_line), TEST(stats_do_not_depend_on_threads),
          TEST(stats_can_count_under_one_limit), TEST(bad_usage_says_what_is_wanted))
