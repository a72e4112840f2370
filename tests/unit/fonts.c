/* Users' font files (variable, collected, restricted, damaged) and the subsets made of them. */
#include "support/testing.h"

#include "support/pictures.h"
#include "text/face.h"
#include "text/sfnt.h"

#include <math.h>

static Fonts *fonts;

static Bytes fixture(const char *name) {
    run_ok("cp \"$CHECKOUT/tests/fonts/%s\" .", name);
    const char *why;
    Bytes bytes = host_read(&DISK, test_arena, scratch_path(name), 1 << 20, &why);
    assert_non_null(bytes.data);
    return bytes;
}

static const Family *family_of(FamilyFiles files) {
    Assets assets = {.arena = test_arena, .host = &DISK};
    assets_allow(&assets, scratch_path("."));
    files.loc = (SrcLoc){scratch_path("theme.xml"), 3};
    fonts = fonts_new(&DISK, test_arena);
    *test_diag = (Diag){.arena = test_arena};
    return fonts_family(fonts, test_diag, &assets, &files);
}

static const Family *family_in(Bytes file) {
    scratch_write_bytes("own.ttf", file);
    return family_of((FamilyFiles){.files = {"own.ttf"}});
}

static const Font *face_of(const Family *family, int face) {
    return family_face(family, face & FACE_BOLD, face & FACE_ITALIC);
}

static const char *name_of(const Family *family, int face) {
    return font_info(face_of(family, face))->postscript_name;
}

static uint16_t glyph_of(const Font *font, char letter) {
    hb_codepoint_t glyph = 0;
    assert_true(hb_font_get_nominal_glyph(font->shaping, (hb_codepoint_t)letter, &glyph));
    return (uint16_t)glyph;
}

/* Of a letter, in the font's units. */
typedef struct {
    double advance, left, right;
} Measures;

static void widen(void *context, OutlineStep step) {
    Measures *measures = context;
    if (step.verb != OUTLINE_CLOSE)
        *measures = (Measures){0, fmin(measures->left, step.x), fmax(measures->right, step.x)};
}

static void assert_measures(const Font *font, unsigned glyph, Measures right) {
    Measures ink = {.left = INFINITY};
    font_outline(font, glyph, widen, &ink);
    assert_float_equal(font_advance(font, glyph) / font->em, right.advance, 1);
    assert_float_equal(ink.left / font->em, right.left, 1);
    assert_float_equal(ink.right / font->em, right.right, 1);
}

/* As a preview draws it, and in the subsets for a PDF and a web page, which must be static. */
static void assert_capital_h(const Font *font, Measures right) {
    uint16_t glyph = glyph_of(font, 'H');
    assert_measures(font, glyph, right);
    const Font *for_pdf = face_of(family_in(font_subset_glyphs(test_arena, font, &glyph, 1)), 0),
               *for_web = face_of(family_in(font_subset_text(test_arena, font, "H")), 0);
    assert_measures(for_pdf, glyph, right);
    assert_measures(for_web, glyph_of(for_web, 'H'), right);
    assert_false(hb_ot_var_has_data(for_pdf->face) || hb_ot_var_has_data(for_web->face));
}

/* The measures are those of fontTools' instances. */
static void a_variable_font_gives_each_face_that_its_axes_reach(void **state) {
    (void)state;
    static const Measures FLEX[FACE_COUNT] = {
        {1458, 170, 1288}, {1458, 42, 1417}, {1508, 155, 1354}, {1508, 27, 1483}};
    const Family *flex = family_in(fixture("RobotoFlex.ttf"));
    assert_string_equal(name_of(flex, FACE_BOLD | FACE_ITALIC), "RobotoFlex-BoldItalic");
    for (int face = 0; face < FACE_COUNT; face++)
        assert_capital_h(face_of(flex, face), FLEX[face]);
}

static void a_variable_font_that_is_thin_by_default_is_set_regular(void **state) {
    (void)state;
    fixture("Montserrat.ttf");
    const Family *family =
        family_of((FamilyFiles){.files = {"Montserrat.ttf", [FACE_BOLD] = "Montserrat.ttf"}});
    assert_string_equal(test_messages(), "");
    assert_ptr_equal(face_of(family, FACE_ITALIC), face_of(family, FACE_REGULAR));
    assert_capital_h(face_of(family, FACE_REGULAR), (Measures){813, 114, 699});
    assert_capital_h(face_of(family, FACE_BOLD), (Measures){808, 83, 725});
}

static void a_face_that_is_named_wins_over_an_instance(void **state) {
    (void)state;
    fixture("RobotoFlex.ttf");
    fixture("Cantarell.otf");
    const Family *family =
        family_of((FamilyFiles){.files = {"RobotoFlex.ttf", [FACE_ITALIC] = "Cantarell.otf"}});
    assert_string_equal(name_of(family, FACE_ITALIC), "Cantarell-Regular");
    assert_string_equal(name_of(family, FACE_BOLD), "RobotoFlex-Bold");
}

static void a_collection_gives_its_members(void **state) {
    (void)state;
    const Family *family = family_in(fixture("Besley.ttc"));
    assert_string_equal(name_of(family, FACE_ITALIC), "Besley-Regular");
    assert_string_equal(name_of(family, FACE_BOLD), "Besley-Bold");
    assert_string_equal(name_of(family, FACE_BOLD | FACE_ITALIC), "Besley-Bold");
    assert_ptr_equal(face_of(family, FACE_BOLD | FACE_ITALIC), face_of(family, FACE_BOLD));
}

static Bytes with_word(Bytes file, size_t at, unsigned word) {
    uint8_t *copy = arena_copy(test_arena, file.data, file.size);
    copy[at] = (uint8_t)(word >> 8);
    copy[at + 1] = (uint8_t)word;
    return (Bytes){copy, file.size};
}

static size_t table_at(Bytes file, int face, const char *tag) {
    const Font *font = face_of(family_in(file), face);
    return (size_t)((const char *)sfnt_table(font->face, tag).data -
                    (const char *)font->bytes.data);
}

static void a_font_that_forbids_embedding_is_used_with_a_warning(void **state) {
    (void)state;
    static const struct {
        unsigned permissions;
        const char *warning;
    } CASES[] = {{0x0, NULL},
                 {0x4, NULL},
                 {0x8, NULL},
                 {0x6, NULL},
                 {0x2, "theme.xml:3: warning: the font 'own.ttf' forbids embedding (its fsType"},
                 {0x108, "forbids subsetting"},
                 {0x204, "forbids embedding its outlines"}};
    Bytes file = fixture("Cantarell.otf");
    size_t at = table_at(file, FACE_REGULAR, "OS/2") + 8;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(name_of(family_in(with_word(file, at, CASES[i].permissions)), 0),
                            "Cantarell-Regular");
        if (CASES[i].warning)
            assert_contains(test_messages(), CASES[i].warning);
        else
            assert_string_equal(test_messages(), "");
    }
}

static void assert_refused(Bytes file, const char *why) {
    assert_string_equal(name_of(family_in(file), FACE_BOLD), "Alegreya-Bold");
    assert_contains(test_messages(), "theme.xml:3: warning: cannot use the font 'own.ttf'");
    assert_contains(test_messages(), why);
}

static void a_font_cut_short_anywhere_warns_and_falls_back(void **state) {
    (void)state;
    static const char *const NAMES[] = {"Cantarell.otf", "Montserrat.ttf", "Besley.ttc"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Bytes file = fixture(NAMES[i]);
        /* The last table may be padded with three bytes. */
        for (size_t size = 4; size < file.size - 3; size += size < 64 ? 7 : 211)
            assert_refused((Bytes){file.data, size}, "the file is cut short");
    }
}

static void a_damaged_font_warns_and_falls_back(void **state) {
    (void)state;
    static const struct {
        const char *name, *table;
        int face;
        size_t at;
    } CASES[] = {{"Cantarell.otf", "CFF ", 0, 400}, {"Montserrat.ttf", "glyf", 0, 40},
                 {"Montserrat.ttf", "gvar", 0, 90}, {"Montserrat.ttf", "head", 0, 18},
                 {"Montserrat.ttf", "cmap", 0, 30}, {"Besley.ttc", "glyf", FACE_BOLD, 40},
                 {"Montserrat.ttf", "head", 0, 50}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Bytes file = fixture(CASES[i].name);
        size_t at = table_at(file, CASES[i].face, CASES[i].table) + CASES[i].at;
        assert_refused(with_word(file, at, 0xF1F1), "the file is damaged");
    }
}

static void damage_is_found_in_a_variable_font_with_no_checksum(void **state) {
    (void)state;
    enum {
        SECOND_GLYPH_AT = 52
    };
    Bytes file = fixture("Montserrat.ttf");
    size_t sum = bytes_find(file, 0, "glyf") + 4, at = table_at(file, 0, "glyf") + SECOND_GLYPH_AT;
    assert_refused(with_word(with_word(with_word(file, sum, 0), sum + 2, 0), at, 0xFFF9),
                   "the file is damaged");
}

static void other_kinds_of_font_are_named(void **state) {
    (void)state;
    assert_refused((Bytes){"wOF2 and so on", 14}, "it is a WOFF2 file");
    assert_refused((Bytes){"wOFF and so on", 14}, "it is a WOFF file");
    assert_refused((Bytes){"", 0}, "it is not a TrueType or OpenType font");
}

static bool holds(Bytes bytes, const char *text) {
    for (size_t at = 0; at + strlen(text) <= bytes.size; at++)
        if (!memcmp((const char *)bytes.data + at, text, strlen(text)))
            return true;
    return false;
}

static void a_web_subset_has_the_notices_but_not_the_name(void **state) {
    (void)state;
    const Font *rye =
        face_of(family_of((FamilyFiles){.files = {DATA_PREFIX "fonts/Rye-Regular.ttf"}}), 0);
    hb_face_t *subset = face_of(family_in(font_subset_text(test_arena, rye, "Ham")), 0)->face;
    for (hb_ot_name_id_t id = 0; id <= HB_OT_NAME_ID_VARIATIONS_PS_PREFIX; id++) {
        const char *text = sfnt_name(test_arena, subset, id);
        if (id == HB_OT_NAME_ID_COPYRIGHT || id == HB_OT_NAME_ID_TRADEMARK ||
            id == HB_OT_NAME_ID_LICENSE)
            assert_string_equal(text, sfnt_name(test_arena, rye->face, id));
        else if (text)
            assert_lacks(text, "Rye");
    }

    Bytes file = fixture("Cantarell.otf"),
          outlines = font_subset_text(test_arena, face_of(family_in(file), 0), "Ham");
    assert_true(holds(file, "Cantarell-Regular") && holds(file, "Cantarell Regular"));
    assert_false(holds(outlines, "Cantarell-Regular") || holds(outlines, "Cantarell Regular"));
    assert_true(holds(outlines, "The Cantarell Project Authors"));
    assert_string_equal(name_of(family_in(outlines), 0), "WebSubset");
}

/* A browser takes an emoji from the system's colour font unless ours lists it with its selector. */
static void a_web_subset_claims_an_emoji_with_its_selector(void **state) {
    (void)state;
    const Font *emoji =
        face_of(family_of((FamilyFiles){.files = {DATA_PREFIX "fonts/NotoEmoji-Regular.ttf"}}), 0);
    const Font *subset = face_of(family_in(font_subset_text(test_arena, emoji, "⚔\uFE0F")), 0);
    assert_true(hb_font_get_variation_glyph(subset->shaping, 0x2694, 0xFE0F, &(hb_codepoint_t){0}));
}

RUN_TESTS(TEST(a_web_subset_claims_an_emoji_with_its_selector),
          TEST(a_variable_font_gives_each_face_that_its_axes_reach),
          TEST(a_variable_font_that_is_thin_by_default_is_set_regular),
          TEST(a_face_that_is_named_wins_over_an_instance), TEST(a_collection_gives_its_members),
          TEST(a_font_that_forbids_embedding_is_used_with_a_warning),
          TEST(a_font_cut_short_anywhere_warns_and_falls_back),
          TEST(a_damaged_font_warns_and_falls_back),
          TEST(damage_is_found_in_a_variable_font_with_no_checksum),
          TEST(other_kinds_of_font_are_named), TEST(a_web_subset_has_the_notices_but_not_the_name))
