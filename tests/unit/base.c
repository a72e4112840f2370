#include "support/testing.h"

#include "base/assets.h"
#include "base/units.h"
#include "base/value.h"
#include "base/xml.h"

#include <stdlib.h>
#include <utf8proc.h>

static const char *decode(const char *bytes) {
    return file_decode(test_arena, test_diag, "a.md", (Bytes){bytes, strlen(bytes)});
}

static void text_is_the_same_however_it_was_saved(void **state) {
    (void)state;
    assert_string_equal(decode("\xEF\xBB\xBFone\r\ntwo\rcafe\xCC\x81\n"), "one\ntwo\ncafé\n");
}

static void a_byte_that_is_not_utf8_is_named_with_its_line(void **state) {
    (void)state;
    assert_null(decode("one\r\ncaf\xE9\n"));
    assert_contains(test_messages(), "a.md:2: error: byte 0xE9 is not UTF-8");
}

static void names_match_whatever_their_case_and_spacing(void **state) {
    (void)state;
    assert_string_equal(str_name_key(test_arena, " Night  at-SEA "), "night-at-sea");
    assert_string_equal(str_slug(test_arena, "Żółć & Co. (d6)"), "żółć-co-d6");
    const char *names[] = {"Omens", "Weather"};
    assert_string_equal(str_suggest(test_arena, "wether", names, 2), "; did you mean 'Weather'?");
    assert_string_equal(str_suggest(test_arena, "treasure", names, 2), "");
}

static void assets_stay_inside_the_allowed_folder(void **state) {
    (void)state;
    SrcLoc from = {scratch_write("zine/zine.md", ""), 1};
    scratch_write("zine/art/in.svg", "in");
    const char *outside = scratch_write("zine-other/out.svg", "out"), *why;
    run_ok("ln -s ../zine-other/out.svg zine/link.svg");
    Assets assets = {.arena = test_arena, .host = &DISK};
    assets_allow(&assets, scratch_path("zine"));
    assert_non_null(assets_read(&assets, "art/../art/in.svg", from, &why));
    const char *refused[] = {"../zine-other/out.svg", outside, "link.svg",
                             "rollpress:fonts/../../x"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_null(assets_read(&assets, refused[i], from, &why));
        assert_contains(why, "outside");
    }
    assert_int_equal(assets.used.count, 1);
}

static void yaml_keeps_order_and_lines(void **state) {
    (void)state;
    const Value *map =
        value_from_yaml(test_arena, test_diag, (SrcLoc){"a.md", 2}, "b: 7\na: [x, {y: yes}]\n");
    assert_int_equal(value_integer(map, "b", 0), 7);
    assert_true(value_flag(value_at(value_get(map, "a"), 1), "y", false));
    assert_int_equal(value_at(map, 1)->loc.line, 3);
    assert_null(value_from_yaml(test_arena, test_diag, (SrcLoc){"a.md", 2}, "a: 1\nb: c: d\n"));
    assert_contains(test_messages(), "a.md:3: error: bad YAML");
    assert_null(value_from_yaml(test_arena, test_diag, NO_LOC, "a:\u00A01\nb: 2\n"));
    assert_contains(test_messages(), "no-break spaces");
}

static void xml_gives_text_attributes_and_lines(void **state) {
    (void)state;
    const XmlElement *root = xml_parse(test_arena, test_diag, "t.xml",
                                       "<a>\n<b n='x &amp; y'>1 &lt; <![CDATA[2]]></b></a>");
    assert_int_equal(root->children.count, 1);
    const XmlElement *child = root->children.items[0];
    assert_string_equal(xml_attribute(child, "n", ""), "x & y");
    assert_string_equal(child->text, "1 < 2");
    assert_int_equal(child->loc.line, 2);
}

static void bad_xml_and_doctypes_are_refused(void **state) {
    (void)state;
    assert_null(xml_parse(test_arena, test_diag, "t.xml", "<a>\n<b></a>"));
    assert_contains(test_messages(), "t.xml:2: error: malformed XML");
    assert_null(xml_parse(test_arena, test_diag, "u.xml",
                          "<!DOCTYPE a [<!ENTITY e SYSTEM 'e.txt'>]><a>&e;</a>"));
    assert_contains(test_messages(), "u.xml:1: error: a DOCTYPE is not allowed");
}

static void paper_is_a_name_or_two_lengths(void **state) {
    (void)state;
    Size paper;
    assert_true(units_paper("5.5x8.5in", &paper) && paper.width == 396 && paper.height == 612);
    assert_true(units_paper("100mm x 150mm", &paper) && paper.width == 100 * MM);
    assert_true(units_paper("Letter", &paper) && paper.height == 792);
    assert_false(units_paper("100x150", &paper));
    assert_false(units_paper("1x1in", &paper));
}

static void files_that_are_not_text_are_named_for_what_they_are(void **state) {
    (void)state;
    assert_null(file_decode(test_arena, test_diag, "a.xlsx", (Bytes){"PK\x03\x04\0", 5}));
    assert_contains(test_messages(), "a.xlsx:1: error: this file is not UTF-8 text but an office");
    assert_null(file_decode(test_arena, test_diag, "a.tsv", (Bytes){"\xFF\xFEx\0", 4}));
    assert_contains(test_messages(), "but UTF-16; save it with the encoding UTF-8");
    assert_non_null(file_decode(test_arena, test_diag, "a.md", (Bytes){"%PDF- is text", 13}));
}

static void base64_is_that_of_rfc_4648(void **state) {
    (void)state;
    static const char *const coded[] = {"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE="};
    for (size_t size = 0; size < COUNT_OF(coded); size++) {
        assert_string_equal(str_to_base64(test_arena, (Bytes){"fooba", size}), coded[size]);
        Bytes decoded = str_from_base64(test_arena, coded[size]);
        assert_int_equal(decoded.size, size);
        assert_string_equal(decoded.data, str_copy_n(test_arena, "fooba", size));
    }
    assert_string_equal(str_from_base64(test_arena, "Zm9v\nYm!E=").data, "fooba");
}

static void a_url_is_decoded_only_if_it_gives_text(void **state) {
    (void)state;
    assert_string_equal(str_from_url(test_arena, "my%20caf%C3%a9%2Fa.png"), "my café/a.png");
    static const char *const kept[] = {"100%", "a%2", "a%20%zz", "a%00b", "a%20%FF"};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        assert_string_equal(str_from_url(test_arena, kept[i]), kept[i]);
}

static void a_shell_reads_a_quoted_word_back(void **state) {
    (void)state;
    const char *word = "it's $HOME `x` \\ \"y\"";
    assert_string_equal(run_ok("printf %%s %s", str_shell_word(test_arena, word)), word);
    assert_string_equal(str_shell_word(test_arena, "a/b-1.md"), "a/b-1.md");
    assert_string_equal(str_shell_word(test_arena, ""), "''");
}

static void text_is_normalised_in_runs_as_it_would_be_whole(void **state) {
    (void)state;
    static const char *const parts[] = {"",       "e",      "<",      " ",      "\u00E9",
                                        "\u0301", "\u0323", "\u0338", "\u212A", "\u1100",
                                        "\u1161", "\u0344", "\xC3"};
    size_t count = COUNT_OF(parts);
    for (size_t i = 0; i < count * count * count * count; i++) {
        const char *text =
            str_format(test_arena, "%s%s%s%s", parts[i % count], parts[i / count % count],
                       parts[i / count / count % count], parts[i / count / count / count]);
        char *whole = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
        assert_true(str_eq(str_normalise(test_arena, text), whole));
        free(whole);
    }
}

static void case_is_folded_beyond_ascii(void **state) {
    (void)state;
    assert_string_equal(str_fold_case(test_arena, "Old KEY"), "old key");
    assert_string_equal(str_fold_case(test_arena, "Straße ΣΟΦΌΣ"), "strasse σοφόσ");
}

RUN_TESTS(TEST(text_is_normalised_in_runs_as_it_would_be_whole), TEST(base64_is_that_of_rfc_4648),
          TEST(a_url_is_decoded_only_if_it_gives_text), TEST(a_shell_reads_a_quoted_word_back),
          TEST(case_is_folded_beyond_ascii),
          TEST(files_that_are_not_text_are_named_for_what_they_are),
          TEST(text_is_the_same_however_it_was_saved),
          TEST(a_byte_that_is_not_utf8_is_named_with_its_line),
          TEST(names_match_whatever_their_case_and_spacing),
          TEST(assets_stay_inside_the_allowed_folder), TEST(yaml_keeps_order_and_lines),
          TEST(xml_gives_text_attributes_and_lines), TEST(bad_xml_and_doctypes_are_refused),
          TEST(paper_is_a_name_or_two_lengths))
