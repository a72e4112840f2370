/* Templates and themes: the bundled ones, a user's own, and their schemas. */
#include "support/proof.h"
#include "support/testing.h"

#include "build/build.h"
#include "build/locate.h"

#include <math.h>

static const char *font_of(const Proof *proof, const char *word) {
    return font_info(proof_word(proof, word).font)->postscript_name;
}

static void assert_grey(Colour colour) {
    assert_true(colour.red == colour.green && colour.green == colour.blue);
}

static void check_ink(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)context, (void)matrix, (void)element;
    if (op->kind == DRAW_GLYPHS) {
        assert_grey(op->text.colour);
        assert_true(op->text.colour.red == 0 || op->text.colour.red == 255);
    } else if (op->kind == DRAW_PATH) {
        assert_grey(op->path.paint.fill);
        assert_grey(op->path.paint.stroke);
    }
}

static void the_themes_differ_and_need_only_black_ink(void **state) {
    (void)state;
    static const char *const themes[][2] = {{"gothic", "Alegreya-Regular"},
                                            {"clean", "SourceSans3-Regular"},
                                            {"typewriter", "CourierPrime-Regular"}};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        Proof proof = proof_make(
            test_arena, (ProofJob){.template = "book", .theme = themes[i][0], .front = "title: T"},
            "# A\n\n## B\n\nBody\n\n---\n\n> [!note] N\n\n> [!stat] S\n\n| a |\n|-|\n| b |\n| c |");
        assert_string_equal(font_of(&proof, "Body"), themes[i][1]);
        for (int page = 0; page < proof.page_count; page++)
            canvas_walk(proof.pages->pages.items[page].canvas, check_ink, NULL);
    }
    assert_string_equal(test_messages(), "");
}

static const char *const COLOURED_THEMES[][3] = {
    {"orbital", "Barlow-Regular", "Oxanium-ExtraBold"},
    {"playbill", "Besley-Regular", "Rye-Regular"},
    {"storybook", "AveriaSerifLibre-Regular", "BerkshireSwash-Regular"}};

static void the_coloured_themes_have_their_own_fonts_and_boxes(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(COLOURED_THEMES); i++) {
        Proof proof = proof_make(
            test_arena,
            (ProofJob){.template = "book", .theme = COLOURED_THEMES[i][0], .front = "title: T"},
            "# A\n\n## B\n\nFirst body\n\n---\n\n> [!sidebar] S\n> - **Bold** and plain\n\n"
            "{{foot}}\n> [!panel] P\n> 1. **Bold** and plain\n\n{{end}}");
        assert_string_equal(font_of(&proof, "body"), COLOURED_THEMES[i][1]);
        assert_string_equal(font_of(&proof, "T"), COLOURED_THEMES[i][2]);
        assert_null(proof_fault(test_arena, &proof));
    }
    assert_string_equal(test_messages(), "");
}

/* The number of pages in the referee's PDF, which must be built without a message. */
static size_t pages_built(BuildRequest request) {
    request.host = &DISK;
    request.formats = FORMAT_PDF;
    Arena *arena = arena_new();
    Build build = build_files(arena, test_diag, &request);
    assert_string_equal(test_messages(), "");
    size_t count = build.files.items[0].pages->pages.count;
    arena_free(arena);
    return count;
}

static void the_coloured_themes_set_every_game_without_a_warning(void **state) {
    (void)state;
    static const char *const templates[] = {"handout", "zine", "book"};
    Strings games = locate_games(&DISK, test_arena);
    assert_true(games.count);
    for (size_t theme = 0; theme < COUNT_OF(COLOURED_THEMES); theme++)
        for (size_t game = 0; game < games.count; game++)
            for (size_t i = 0; i < COUNT_OF(templates); i++)
                pages_built((BuildRequest){.source = games.items[game],
                                           .roll.seed = "looks",
                                           .template = templates[i],
                                           .theme = COLOURED_THEMES[theme][0]});
}

static void the_examples_keep_their_pages_at_any_seed(void **state) {
    (void)state;
    run_ok("cp -R \"$CHECKOUT/templates/examples/.\" .");
    for (int seed = 0; seed < 6; seed++) {
        BuildRequest request = {.source = scratch_path("pamphlet"),
                                .roll.seed = str_format(test_arena, "%d", seed),
                                .paper = seed % 2 ? "letter" : "a4"};
        assert_int_equal(pages_built(request), 6);
        request.source = scratch_path("cards");
        assert_int_equal(pages_built(request), 4);
    }
}

static bool is_red(Paint paint) {
    return paint.fill.red == 0x80 && paint.fill.green == 0;
}

static void a_users_theme_brings_fonts_sizes_colours_and_ornaments(void **state) {
    (void)state;
    scratch_write("mine/star.svg", "<svg viewBox='0 0 9 9'><circle r='4' fill='#800000'/></svg>");
    run_ok("cp \"$CHECKOUT/fonts/CourierPrime-Bold.ttf\" mine/own.ttf");
    scratch_write("mine/mine.xml",
                  "<theme extends='clean' scale='1'><font role='display' regular='own.ttf'/>"
                  "<colours accent='#800000'/><style name='h2' size='2'/>"
                  "<ornament place='rule' file='star.svg'/></theme>");
    Proof proof = proof_make(test_arena, (ProofJob){.theme = "mine/mine.xml"},
                             "## Head\n\nBody\n\n---\n\n> Quote");
    assert_string_equal(test_messages(), "");
    assert_string_equal(font_of(&proof, "Head"), "CourierPrime-Bold");
    assert_string_equal(font_of(&proof, "Body"), "SourceSans3-Regular");
    assert_true(fabs(proof_word(&proof, "Head").size - 20) < 0.01);
    assert_int_equal(proof_paths(&proof, 0, is_red), 2); /* the ornament, and the quotation's bar */
}

static void a_file_beside_the_source_overrides_a_bundled_template(void **state) {
    (void)state;
    scratch_write("templates/zine.xml",
                  "<template extends='zine'><margins inner='30mm'/></template>");
    Proof proof = proof_make(test_arena, (ProofJob){0}, "Body");
    assert_true(fabs(proof_word(&proof, "Body").left - 30 * MM) < 0.01);
}

static void margins_that_leave_no_room_are_an_error(void **state) {
    (void)state;
    scratch_write("fat.xml", "<template><margins inner='70mm' outer='70mm'/></template>");
    assert_null(proof_make(test_arena, (ProofJob){.template = "fat.xml"}, "Body").pages);
    assert_contains(test_messages(), "the margins leave no room");
}

static void the_bundled_files_match_their_schemas(void **state) {
    (void)state;
    run_ok("cd \"$CHECKOUT/templates\" && xmllint --noout --relaxng schema/template.rng *.xml && "
           "xmllint --noout --relaxng schema/theme.rng themes/*.xml examples/*/*.xml");
}

static void schema_and_program_refuse_the_same_files(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<template>\n<margin top='1mm'/></template>", "did you mean 'margins'"},
        {"<template>\n<margins top='wide'/></template>", "top=\"wide\""},
        {"<template>\n<columns count='4'/></template>", "count=\"4\""},
        {"<template>\n<images width='2'/></template>", "width=\"2\""},
        {"<theme>\n<style name='h7'/></theme>", "name=\"h7\""},
        {"<theme>\n<style name='body' sise='1'/></theme>", "did you mean 'size'"},
        {"<theme>\n<colours ink='none'/></theme>", "ink=\"none\""},
        {"<template>\n<pages fold='gate'/></template>", "fold=\"gate\""},
        {"<theme>\n<style name='aside' fill='tint'/></theme>", "add extends=\"note\""},
        {"<theme>\n<style name='h1' initial='9'/></theme>", "initial=\"9\""},
        {"<theme>\n<style name='card' cut='poker'/></theme>", "cut=\"poker\""},
        {"<theme>\n<page on='odd'/></theme>", "on=\"odd\""},
        {"<theme>\n<page border='wavy'/></theme>", "border=\"wavy\""},
        {"<theme>\n<heads left='author'/></theme>", "left=\"author\""},
        {"<theme>\n<font role='text'/></theme>", "regular"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bool is_theme = str_starts(cases[i][0], "<theme");
        *test_diag = (Diag){.arena = test_arena};
        scratch_write("bad.xml", cases[i][0]);
        ProofJob job =
            is_theme ? (ProofJob){.theme = "bad.xml"} : (ProofJob){.template = "bad.xml"};
        assert_null(proof_make(test_arena, job, "Body").pages);
        assert_contains(test_messages(), "bad.xml:2: error: ");
        assert_contains(test_messages(), cases[i][1]);
        Run lint = run("xmllint --noout --relaxng \"$CHECKOUT/templates/schema/%s.rng\" bad.xml",
                       is_theme ? "theme" : "template");
        assert_contains(lint.err, "fails to validate");
    }
}

RUN_TESTS(TEST(the_themes_differ_and_need_only_black_ink),
          TEST(the_coloured_themes_have_their_own_fonts_and_boxes),
          TEST(the_coloured_themes_set_every_game_without_a_warning),
          TEST(the_examples_keep_their_pages_at_any_seed),
          TEST(a_users_theme_brings_fonts_sizes_colours_and_ornaments),
          TEST(a_file_beside_the_source_overrides_a_bundled_template),
          TEST(margins_that_leave_no_room_are_an_error),
          TEST(the_bundled_files_match_their_schemas),
          TEST(schema_and_program_refuse_the_same_files))
