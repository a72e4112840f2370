#include "support/testing.h"

#include "dice/rng.h"
#include "text/face.h"
#include "text/word.h"

#define WORTH_TRYING 500 /* words: pairs are not used for the first few hundred */

static const Family *family_at(Fonts *fonts, const char *path) {
    Assets assets = {.arena = test_arena, .host = &DISK};
    assets_allow(&assets, scratch_path("."));
    return fonts_family(fonts, test_diag, &assets,
                        &(FamilyFiles){{path}, {scratch_path("theme.xml"), 1}});
}

/* The letters that fonts have special rules for come up most. */
static const char *random_word(Rng *rng) {
    static const char LETTERS[] = ASCII_LOWER "ffffiijlltthscw";
    Buf word = {.arena = test_arena};
    if (!rng_below(rng, 4))
        buf_add_char(&word, ASCII_UPPER[rng_below(rng, 26)]);
    for (uint64_t left = 2 + rng_below(rng, 5); left; left--)
        buf_add_char(&word, LETTERS[rng_below(rng, sizeof LETTERS - 1)]);
    if (!rng_below(rng, 4))
        buf_add_char(&word, ".,;:-"[rng_below(rng, 5)]);
    return word.text;
}

static void expect_same(const char *font, const Word *word, const Word *expected) {
    const GlyphRun *run = word->runs, *right = expected->runs;
    bool is_same = word->width == expected->width && run->count == right->count;
    for (size_t i = 0; is_same && i < run->count; i++) {
        Glyph a = run->glyphs[i], b = right->glyphs[i];
        is_same = a.id == b.id && a.advance == b.advance && a.dx == b.dx && a.dy == b.dy &&
                  a.text_length == b.text_length;
    }
    if (!is_same)
        fail_msg("%s shapes '%s' otherwise than its pairs", font, word->text);
}

/* A copy is not a bundled font, so HarfBuzz shapes each of its words whole. */
static void compare_with_copy(const char *name, Rng *rng) {
    Arena *arena = arena_new();
    Fonts *fonts = fonts_new(&DISK, arena);
    const char *why, *path = path_join(arena, DATA_PREFIX "fonts", name);
    scratch_write_bytes("copy.ttf", host_read(&DISK, arena, path, SIZE_MAX, &why));
    TextStyle bundled = {.family = family_at(fonts, path)};
    TextStyle copy = {.family = family_at(fonts, "copy.ttf")};
    const Font *font = family_face(bundled.family, false, false);
    for (int i = 0; face_has(font, 'a') && i < WORTH_TRYING + test_seeds(5000); i++) {
        const char *word = random_word(rng);
        expect_same(name, word_shape(word_shaper(fonts, &bundled), word, strlen(word)),
                    word_shape(word_shaper(fonts, &copy), word, strlen(word)));
    }
    arena_free(arena);
}

static void every_bundled_font_shapes_a_word_as_its_pairs(void **state) {
    (void)state;
    Rng rng = rng_stream("pairs", "words", 0);
    Strings names = host_list(&DISK, test_arena, DATA_PREFIX "fonts");
    assert_true(names.count > 40);
    for (size_t i = 0; i < names.count; i++)
        if (path_has_extension(names.items[i], ".ttf"))
            compare_with_copy(names.items[i], &rng);
    assert_string_equal(test_messages(), "");
}

RUN_TESTS(TEST(every_bundled_font_shapes_a_word_as_its_pairs))
