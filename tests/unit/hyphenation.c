#include "support/testing.h"

#include "text/hyphenation.h"
#include "text/patterns.h"

static const char *marked(const char *word, uint64_t points) {
    Buf text = {.arena = test_arena};
    for (size_t i = 0; word[i]; i++)
        buf_format(&text, "%s%c", points >> i & 1 ? "-" : "", word[i]);
    return buf_text(&text);
}

static const Hyphenator *hyphenator_of(const char *language) {
    return hyphenation_load(fonts_new(&DISK, test_arena), test_diag, NO_LOC, language);
}

static const char *divided(const char *language, const char *word) {
    return marked(word, hyphenation_points(hyphenator_of(language), word));
}

static const char *divided_by(const char *file, const char *word) {
    return marked(word,
                  patterns_divide(patterns_read(test_arena, (Bytes){file, strlen(file)}), word));
}

static void only_plain_words_are_divided(void **state) {
    (void)state;
    assert_string_equal(divided("en", "“Adventurer’s"), "“Ad-ven-turer’s");
    assert_string_equal(divided("en", "McAllister"), "McAllister");
    assert_string_equal(divided("en", "adventure2"), "adventure2");
    assert_non_null(hyphenator_of("en-NZ"));
    assert_null(hyphenator_of("tlh"));
    assert_contains(test_messages(), "no hyphenation patterns for 'tlh'");
}

/* As libhyphen 2.8.8 divides them, which is what the files are written for. */
static void each_language_is_divided_as_its_patterns_mean(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"de", "Über-schwem-mungs-ge-biete"},
                                           {"de", "Ab-ar-bei-tungs-ge-schwin-dig-keit"},
                                           {"de", "scharf-ma-chern"},
                                           {"fr", "pré-ci-pi-tam-ment"},
                                           {"es", "ex-tra-or-di-na-rio"},
                                           {"it", "di-men-ti-cato"},
                                           {"pl", "nie-bez-pie-czeń-stwo"},
                                           {"nl", "ver-ant-woor-de-lijk-heid"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(divided(cases[i][0], str_replace(test_arena, cases[i][1], "-", "")),
                            cases[i][1]);
    assert_string_equal(divided("de", "Überschwemmungsłód"), "Überschwemmungsłód");
}

static void a_file_sets_its_own_margins_and_joints(void **state) {
    (void)state;
    assert_string_equal(divided_by("UTF-8\na1\n", "aaaaaaaa"), "aa-a-a-a-aaa");
    assert_string_equal(
        divided_by("UTF-8\r\nLEFTHYPHENMIN 3\r\nRIGHTHYPHENMIN 4\r\na1", "aaaaaaaa"), "aaa-a-aaaa");
    assert_string_equal(divided_by("UTF-8\n% a1\nx1y\nNEXTLEVEL\na1\n.y1\n", "aaaaxyaaaa"),
                        "aa-a-ax-y-a-aaa");
}

static void a_division_that_changes_the_spelling_is_passed_over(void **state) {
    (void)state;
    assert_string_equal(divided_by("UTF-8\nc1k\ne1\n", "zuckerhut"), "zuc-ke-rhut");
    assert_string_equal(divided_by("UTF-8\nc1k/k=k,1,2\ne1\n", "zuckerhut"), "zucke-rhut");
}

RUN_TESTS(TEST(only_plain_words_are_divided), TEST(each_language_is_divided_as_its_patterns_mean),
          TEST(a_file_sets_its_own_margins_and_joints),
          TEST(a_division_that_changes_the_spelling_is_passed_over))
