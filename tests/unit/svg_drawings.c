/* Each file of tests/drawings/ is square, and must come out as librsvg draws it. */
#include "draw/svg/svg.h"
#include "pdf/pdf.h"
#include "press/raster.h"
#include "support/pictures.h"
#include "support/testing.h"

#define SIDE 200
#define NEAR 24 /* levels of 255 */

static Strings drawings(void) {
    Strings paths = str_split(
        test_arena, str_trim(test_arena, run_ok("ls \"$CHECKOUT\"/tests/drawings/*.svg")), '\n');
    assert_true(paths.count >= 8);
    return paths;
}

static const SvgArt *load(const char *path, Bytes file) {
    const char *why;
    Asset asset = {path, file.data ? file : host_read(&DISK, test_arena, path, 1 << 20, &why)};
    const SvgArt *art = svg_load(test_arena, test_diag, &asset);
    assert_string_equal(test_messages(), "");
    assert_non_null(art);
    return art;
}

static const Canvas *page_of(const SvgArt *art) {
    Canvas *canvas = canvas_new(test_arena);
    canvas_group(canvas, art->canvas, matrix_scale(SIDE / art->width, SIDE / art->height), NULL);
    return canvas;
}

static Bytes pdf_of(const SvgArt *art) {
    Pages pages = {.title = "Test", .language = "en"};
    VEC_PUSH(test_arena, &pages.pages, (Page){.canvas = page_of(art), .size = {SIDE, SIDE}});
    return pdf_write(test_arena, test_diag, &pages, NULL);
}

static Pixels by_librsvg(const char *path) {
    run_ok("rsvg-convert -b white -w %d -h %d %s >rsvg.png", SIDE, SIDE,
           str_shell_word(test_arena, path));
    return picture_read("rsvg.png");
}

static int level(Pixels pixels, size_t x, size_t y, size_t channel) {
    return pixels
        .bytes[(y * pixels.width + x) * pixels.channels + (pixels.channels < 3 ? 0 : channel)];
}

/* Renderers place and soften an edge differently, so it need only lie between its neighbours. */
static bool fits(Pixels ours, Pixels theirs, size_t x, size_t y) {
    for (size_t c = 0; c < 3; c++) {
        int least = 255, most = 0;
        for (size_t i = 0; i < 9; i++) {
            least = MIN(least, level(theirs, x + i % 3 - 1, y + i / 3 - 1, c));
            most = MAX(most, level(theirs, x + i % 3 - 1, y + i / 3 - 1, c));
        }
        if (level(ours, x, y, c) < least - NEAR || level(ours, x, y, c) > most + NEAR)
            return false;
    }
    return true;
}

static void assert_as_librsvg(const char *path, Pixels ours) {
    Pixels theirs = by_librsvg(path);
    /* Antialiasing shows faint seams between a pattern's tiles, and round a see-through shape. */
    int wrong = 0, allowed = strstr(path, "/blends") || strstr(path, "/crossings") ? 200 : 10;
    for (size_t y = 1; y < SIDE - 1; y++)
        for (size_t x = 1; x < SIDE - 1; x++)
            wrong += !fits(ours, theirs, x, y);
    if (wrong > allowed)
        fail_msg("%s: %d pixels are not as librsvg draws them", path, wrong);
}

static void a_pdf_shows_what_librsvg_draws(void **state) {
    (void)state;
    Strings paths = drawings();
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        scratch_write_bytes("a.pdf", pdf_of(load(path, (Bytes){0})));
        assert_as_librsvg(path, picture_of_page("a.pdf", 1));
    }
}

static void so_does_a_picture_of_a_cover(void **state) {
    (void)state;
    Strings paths = drawings();
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        scratch_write_bytes(
            "a.png",
            raster_png(test_arena, test_diag, page_of(load(path, (Bytes){0})), (Size){SIDE, SIDE}));
        assert_as_librsvg(path, picture_read("a.png"));
    }
}

static void the_players_copy_of_a_file_prints_the_same(void **state) {
    (void)state;
    Strings paths = drawings();
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const SvgArt *copy = load("copy.svg", svg_write(test_arena, load(path, (Bytes){0})));
        scratch_write_bytes("a.pdf", pdf_of(copy));
        assert_as_librsvg(path, picture_of_page("a.pdf", 1));
    }
}

RUN_TESTS(TEST(a_pdf_shows_what_librsvg_draws), TEST(so_does_a_picture_of_a_cover),
          TEST(the_players_copy_of_a_file_prints_the_same))
