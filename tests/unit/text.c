#include "support/testing.h"

#include "text/breaks.h"
#include "text/word.h"

#include <math.h>

static Fonts *fonts;

static TextStyle style_of(const char *file) {
    Assets assets = {.arena = test_arena, .host = &DISK};
    assets_allow(&assets, scratch_path("."));
    FamilyFiles files = {{file}, {scratch_path("theme.xml"), 3}};
    fonts = fonts_new(&DISK, test_arena);
    return (TextStyle){.family = fonts_family(fonts, test_diag, &assets, &files), .size = 10};
}

static TextStyle serif(void) {
    return style_of(DATA_PREFIX "fonts/Alegreya-Regular.ttf");
}

static TextStyle gothic(void) {
    return style_of(DATA_PREFIX "fonts/GrenzeGotisch-Bold.ttf");
}

static Shaped shape(TextStyle style, const char *text) {
    return text_shape(test_arena, test_diag, fonts, &style, text, (SrcLoc){"a.md", 7});
}

static const char *copied(Shaped shaped) {
    Buf text = {.arena = test_arena};
    for (size_t r = 0; r < shaped.count; r++)
        for (size_t i = 0; i < shaped.runs[r].count; i++)
            buf_add_n(&text, shaped.runs[r].glyphs[i].text, shaped.runs[r].glyphs[i].text_length);
    return buf_text(&text);
}

static const char *font_name(const Font *font) {
    return font_info(font)->postscript_name;
}

static void pairs_are_kerned_and_ligatures_formed(void **state) {
    (void)state;
    TextStyle style = serif();
    assert_true(shape(style, "AV").width < shape(style, "A").width + shape(style, "V").width - 0.2);
    assert_int_equal(shape(style, "fi").runs[0].count, 1);
}

static void every_style_copies_out_as_written(void **state) {
    (void)state;
    const char *text =
        "Office Straße żółć λόγος Ведьма ♠♥\uFE0F♦♣ 10′ 6″ ⚄ → 🂡 x\u0301 1\u202F000\u2003a\u2011b";
    for (int i = 0; i < 8; i++) {
        TextStyle style = i & 1 ? gothic() : serif();
        style.small_caps = i & 2;
        style.capitals = i & 4;
        assert_string_equal(copied(shape(style, text)), text);
    }
    assert_string_equal(test_messages(), "");
}

static void small_capitals_are_true_or_stood_in_for(void **state) {
    (void)state;
    TextStyle style = serif();
    unsigned plain = shape(style, "a").runs[0].glyphs[0].id;
    style.small_caps = true;
    Shaped shaped = shape(style, "Aa");
    assert_int_equal(shaped.count, 1);
    assert_int_not_equal(shaped.runs[0].glyphs[1].id, plain);

    style = style_of(DATA_PREFIX "fonts/CourierPrime-Regular.ttf");
    style.small_caps = true;
    shaped = shape(style, "Aa");
    assert_int_equal(shaped.count, 2);
    assert_int_equal(shaped.runs[1].glyphs[0].id, shaped.runs[0].glyphs[0].id);
    assert_true(shaped.runs[1].size < 9);
}

static void a_heading_falls_back_as_a_whole(void **state) {
    (void)state;
    TextStyle style = gothic();
    Shaped shaped = shape(style, "The Ведьма");
    assert_int_equal(shaped.count, 1);
    assert_string_equal(font_name(shaped.runs[0].font), "Alegreya-Bold");
    assert_contains(font_name(shape(style, "Żółć ♠").runs[0].font), "Grenze");
    FontShares list = text_fonts(test_arena, fonts, &style, "a ⚄");
    assert_int_equal(list.count, 2);
    assert_contains(font_name(list.items[1].font), "Symbols");
}

static void bold_and_italic_letters_fall_back_to_their_like(void **state) {
    (void)state;
    static const char *const WORDS[] = {"Ведьма", "λόγος", "ἀρχή", "Việt"};
    static const char *const NAMES[FACE_COUNT] = {"DejaVuSansMono", "DejaVuSansMono-Oblique",
                                                  "DejaVuSansMono-Bold",
                                                  "DejaVuSansMono-BoldOblique"};
    TextStyle style = style_of(DATA_PREFIX "fonts/CourierPrime-Regular.ttf");
    for (int face = 0; face < FACE_COUNT; face++) {
        style.bold = face & FACE_BOLD;
        style.italic = face & FACE_ITALIC;
        for (size_t i = 0; i < COUNT_OF(WORDS); i++)
            assert_string_equal(font_name(shape(style, WORDS[i]).runs[0].font), NAMES[face]);
        assert_string_equal(font_name(shape(style, "♠").runs[0].font), "DejaVuSansMono");
    }
}

static const char *const EMOJI[] = {
    "🎲",
    "✅",
    "⚔\uFE0F",
    "👍🏽",
    "🇬🇧",
    "1\uFE0F\u20E3",
    "#\u20E3",
    "🧙🏿\u200D♀\uFE0F",
    "👨\u200D👩\u200D👧\u200D👦",
    "❤\uFE0F\u200D🔥",
    "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"};

static void an_emoji_is_one_glyph_in_every_style(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        TextStyle style = i & 1 ? gothic() : style_of(DATA_PREFIX "fonts/CourierPrime-Bold.ttf");
        style.small_caps = i & 2;
        for (size_t e = 0; e < COUNT_OF(EMOJI); e++) {
            Shaped shaped = shape(style, EMOJI[e]);
            assert_int_equal(shaped.count, 1);
            assert_int_equal(shaped.runs[0].count, 1);
            assert_string_equal(font_name(shaped.runs[0].font), "NotoEmoji-Regular");
            assert_string_equal(copied(shaped), EMOJI[e]);
        }
    }
    assert_string_equal(test_messages(), "");
    assert_contains(font_name(shape(serif(), "1ℹ").runs[0].font), "Alegreya");
    assert_contains(font_name(shape(serif(), "♥\uFE0E").runs[0].font), "Symbols");
}

static void an_emoji_is_never_split(void **state) {
    (void)state;
    for (size_t e = 0; e < COUNT_OF(EMOJI); e++) {
        const char *pair = text_repeated(EMOJI[e], 2);
        for (size_t at = 1; pair[at]; at++)
            assert_int_equal(word_can_split(pair, at), at == strlen(EMOJI[e]));
    }
}

static void a_web_subset_still_joins_its_emoji(void **state) {
    (void)state;
    for (size_t e = 0; e < COUNT_OF(EMOJI); e++) {
        TextStyle style = serif();
        FontShares shares = text_fonts(test_arena, fonts, &style, EMOJI[e]);
        assert_int_equal(shares.count, 2);
        scratch_write_bytes(
            "web.ttf", font_subset_text(test_arena, shares.items[1].font, shares.items[1].text));
        GlyphRun run = shape(style_of("web.ttf"), EMOJI[e]).runs[0];
        assert_string_equal(font_name(run.font), "WebSubset");
        assert_int_equal(run.count, 1);
    }
}

static void count_step(void *count, OutlineStep step) {
    assert_true(fabs(step.x) < 2 && fabs(step.y) < 2);
    ++*(int *)count;
}

static void a_missing_glyph_is_a_visible_box_and_a_warning_each_time(void **state) {
    (void)state;
    TextStyle style = serif();
    Shaped shaped = shape(style, "龍");
    assert_contains(test_messages(), "a.md:7: warning: no font has a glyph for '龍' (U+9F8D)");
    int steps = 0;
    font_outline(shaped.runs[0].font, shaped.runs[0].glyphs[0].id, count_step, &steps);
    assert_true(steps >= 8);
    text_shape(test_arena, test_diag, fonts, &style, "龍", (SrcLoc){"b.md", 2});
    assert_contains(test_messages(), "b.md:2: warning");
}

static void a_file_that_is_no_font_warns_and_falls_back(void **state) {
    (void)state;
    scratch_write("bad.ttf", "not a font");
    assert_string_equal(font_name(family_face(style_of("bad.ttf").family, true, true)),
                        "Alegreya-BoldItalic");
    assert_contains(test_messages(), "theme.xml:3: warning: cannot use the font 'bad.ttf'");
    style_of("gone.otf");
    assert_contains(test_messages(), "'gone.otf'");
}

static void a_subset_is_small_and_keeps_its_glyphs(void **state) {
    (void)state;
    TextStyle style = serif();
    GlyphRun run = shape(style, "Wi").runs[0];
    uint16_t ids[] = {run.glyphs[0].id, run.glyphs[1].id};
    Bytes bytes = font_subset_glyphs(test_arena, run.font, ids, 2);
    assert_in_range(bytes.size, 200, 4000);
    scratch_write_bytes("glyphs.ttf", bytes);
    const Font *subset = family_face(style_of("glyphs.ttf").family, false, false);
    for (int i = 0; i < 2; i++)
        assert_true(font_advance(subset, ids[i]) == font_advance(run.font, run.glyphs[i].id));

    style = serif();
    style.small_caps = true;
    double width = shape(style, "Wave 10").width;
    scratch_write_bytes("text.ttf", font_subset_text(test_arena, run.font, "Wave 10"));
    style = style_of("text.ttf");
    style.small_caps = true;
    assert_true(shape(style, "Wave 10").width == width);
}

static const char *with_breaks(const char *text) {
    size_t length = strlen(text);
    char *after = arena_alloc(test_arena, length, 1);
    breaks_find(text, length, after);
    Buf marked = {.arena = test_arena};
    for (size_t i = 0; i < length; i++)
        buf_format(&marked, "%c%s", text[i],
                   after[i] == BREAK_ALLOWED && i + 1 < length ? "|" : "");
    return buf_text(&marked);
}

static void stops_inside_a_word_do_not_end_a_line(void **state) {
    (void)state;
    assert_string_equal(with_breaks("e.g. example.com a,b:é;c so.—Yes"),
                        "e.g. |example.com |a,b:é;c |so.|—|Yes");
}

static void lines_break_between_flags_and_after_a_forced_break(void **state) {
    (void)state;
    assert_string_equal(with_breaks("a 🇬🇧🇫🇷 b 🇬"), "a |🇬🇧|🇫🇷 |b |🇬");
    assert_string_equal(with_breaks("a\nb\u2028c 日本。語"), "a\n|b\u2028|c |日|本。|語");
}

static void dice_ranges_and_odds_are_never_broken(void **state) {
    (void)state;
    assert_string_equal(with_breaks("2d6+1 or 11–20, a 2-in-6 d6×10 half-orc—d4-1 --seed"),
                        "2d6+1 |or |11–20, |a |2-in-6 |d6×10 |half-|orc|—|d4-1 |--seed");
    assert_string_equal(with_breaks("STR 12, 8 hp, 3 spears, I 2"),
                        "STR 12, |8 hp, |3 |spears, |I |2");
    assert_string_equal(with_breaks("Ada · Hob"), "Ada · |Hob");
}

RUN_TESTS(TEST(pairs_are_kerned_and_ligatures_formed), TEST(every_style_copies_out_as_written),
          TEST(small_capitals_are_true_or_stood_in_for), TEST(a_heading_falls_back_as_a_whole),
          TEST(bold_and_italic_letters_fall_back_to_their_like),
          TEST(an_emoji_is_one_glyph_in_every_style), TEST(an_emoji_is_never_split),
          TEST(a_web_subset_still_joins_its_emoji),
          TEST(a_missing_glyph_is_a_visible_box_and_a_warning_each_time),
          TEST(a_file_that_is_no_font_warns_and_falls_back),
          TEST(a_subset_is_small_and_keeps_its_glyphs), TEST(stops_inside_a_word_do_not_end_a_line),
          TEST(lines_break_between_flags_and_after_a_forced_break),
          TEST(dice_ranges_and_odds_are_never_broken))
