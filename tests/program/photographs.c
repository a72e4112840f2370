/* A large bitmap is reduced to what each output needs, and any other is left as it is. */
#include "draw/bitmap/jpeg_file.h"
#include "support/pictures.h"
#include "support/testing.h"

#define BUILD "rollpress build z.md --seed s --out out "
#define PAGE "out/z-s.html"
#define WIDTH 1500 /* pixels: just too many to count as small */
#define HEIGHT 750
#define TURNED_RIGHT 6

typedef struct {
    int64_t width, height, ppi;
    const char *coding;
} Embedded;

/* The PDF's first picture, as Poppler lists it. */
static Embedded embedded_in(const char *pdf) {
    const char *row = run_ok(
        "pdfimages -list %s | awk 'NR == 3 { print $4, $5, ($13 < $14 ? $13 : $14), $9 }'", pdf);
    Strings words = str_split(test_arena, str_trim(test_arena, row), ' ');
    assert_int_equal(words.count, 4);
    int64_t numbers[3];
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        assert_true(str_to_integer(words.items[i], &numbers[i]));
    return (Embedded){numbers[0], numbers[1], numbers[2], words.items[3]};
}

static void write_zine(const char *text) {
    scratch_write("z.md",
                  str_format(test_arena, "---\ntitle: T\nauthor: A\npaper: 6x9\n---\n%s\n", text));
}

static Decoding decoded_from_page(void) {
    Bytes file = picture_in_web_page(PAGE);
    return bitmap_format_of(file)->decode(test_arena, file, false);
}

static void a_pdf_holds_300_pixels_an_inch_of_the_largest_use(void **state) {
    (void)state;
    scratch_jpeg("a.jpg", WIDTH, HEIGHT, 1);
    write_zine("![A](a.jpg){width=1in}\n\n![A](a.jpg){width=2in}");
    run_ok(
        BUILD
        "--format pdf,json && rm a.jpg && "
        "rollpress build out/z-s.json --format pdf --out again && cmp out/z-s.pdf again/z-s.pdf");
    Embedded picture = embedded_in("out/z-s.pdf");
    assert_in_range(picture.width, 600, 602);
    assert_string_equal(picture.coding, "jpeg");
}

static void a_picture_with_little_to_spare_is_not_coded_again(void **state) {
    (void)state;
    Bytes file = jpeg_file_for_sharing(test_arena, scratch_jpeg("a.jpg", WIDTH, HEIGHT, 1));
    scratch_write_bytes("a.jpg", file);
    write_zine("![A](a.jpg){width=3.75in}");
    run_ok(BUILD
           "--format pdf,html && pdfimages -j out/z-s.pdf in-pdf && cmp a.jpg in-pdf-000.jpg");
    assert_memory_equal(picture_in_web_page(PAGE).data, file.data, file.size);
}

/* The band shows the middle of the turned picture, where its four colours meet. */
static void a_pdf_goes_without_what_is_cropped_off(void **state) {
    (void)state;
    scratch_jpeg("a.jpg", WIDTH, HEIGHT, TURNED_RIGHT);
    write_zine("![A](a.jpg){place=top height=2in}\n\nWords.");
    run_ok(BUILD "--format pdf");
    Embedded picture = embedded_in("out/z-s.pdf");
    assert_in_range(picture.width, HEIGHT / 3, HEIGHT / 3 + 2 * JPEG_LARGEST_STEP);
    assert_int_equal(picture.height, HEIGHT);
    Pixels page = picture_of_page("out/z-s.pdf", 1);
    char seen[] = {picture_colour(page, 210, 69), picture_colour(page, 222, 69),
                   picture_colour(page, 210, 75), picture_colour(page, 222, 75), 0};
    assert_string_equal(seen, "krwb");
}

static void a_vendor_gets_all_the_pixels_that_it_asks_for(void **state) {
    (void)state;
    scratch_jpeg("a.jpg", WIDTH, HEIGHT, 1);
    write_zine(str_format(test_arena, "![A](a.jpg){width=1in}\n\n%s",
                          text_repeated("Words.\n\n{{page}}\n\n", 17)));
    run_ok("sed 's/min-ppi=\"300\"/min-ppi=\"450\"/' \"$CHECKOUT\"/templates/vendors/drivethru.xml "
           ">fine.xml && " BUILD "--format pdf --vendor fine.xml --stock colour --spine 2mm");
    assert_in_range(embedded_in("out/z-s.pdf").ppi, 300, 302);
    Embedded picture = embedded_in("out/z-s.fine.pdf");
    assert_in_range(picture.ppi, 450, 452);
    assert_string_equal(picture.coding, "image"); /* a lossy coding would break the limit on ink */
}

static void a_web_page_holds_a_smaller_upright_copy_without_notes(void **state) {
    (void)state;
    Bytes file = scratch_jpeg("a.jpg", WIDTH, HEIGHT, TURNED_RIGHT);
    scratch_write_bytes("a.jpg", jpeg_with(file, 2, 0xFE, LITERAL("SECRET")));
    write_zine("![A](a.jpg){width=1in}");
    run_ok(BUILD "--format html");
    assert_int_equal(bytes_find(picture_in_web_page(PAGE), 0, "SECRET"), SIZE_MAX);
    Decoding picture = decoded_from_page();
    assert_in_range(picture.width, 360, 362);
    assert_in_range(picture.height, 720, 722);
    assert_int_equal(picture.orientation, 1);
    assert_int_equal(picture_colour(picture.pixels, 300, 100), 'r');
}

static void a_map_keeps_more_for_zooming(void **state) {
    (void)state;
    scratch_jpeg("a.jpg", 3200, 1600, 1);
    write_zine("![A](a.jpg)");
    run_ok(BUILD "--format html");
    assert_in_range(decoded_from_page().width, 2200, 2300);
    write_zine("![A](a.jpg)\n\n```figure map\nimage: a.jpg\n```");
    run_ok(BUILD "--format html");
    assert_int_equal(decoded_from_page().width, 3200);
}

static void line_art_keeps_every_pixel(void **state) {
    (void)state;
    scratch_png("a.png", WIDTH, HEIGHT);
    write_zine("![A](a.png){width=0.5in}");
    run_ok(BUILD "--format pdf,html");
    assert_int_equal(embedded_in("out/z-s.pdf").width, WIDTH);
    assert_int_equal(decoded_from_page().width, WIDTH);
}

static void a_grainy_png_keeps_twice_as_much_and_stays_lossless(void **state) {
    (void)state;
    Pixels grain = {arena_alloc(test_arena, HEIGHT, WIDTH), WIDTH, HEIGHT, 1};
    for (uint64_t i = 0, noise = 1; i < (uint64_t)WIDTH * HEIGHT; i++) {
        noise = noise * 48271 % INT32_MAX;
        grain.bytes[i] = (uint8_t)noise;
    }
    scratch_write_bytes("a.png", pixels_to_png(test_arena, grain));
    write_zine("![A](a.png){width=1in}");
    run_ok(BUILD "--format pdf,html");
    Embedded picture = embedded_in("out/z-s.pdf");
    assert_in_range(picture.ppi, 600, 602);
    assert_string_equal(picture.coding, "image");
    assert_int_equal(bitmap_format_of(picture_in_web_page(PAGE))->format, IMAGE_PNG);
    assert_in_range(decoded_from_page().width, 720, 722);
}

static void assert_shrinks_to(Pixels row, bool is_ink, size_t width, const uint8_t *expected) {
    Pixels small =
        pixels_shrunk(test_arena, row, is_ink, (Shrinking){0, 0, row.width, 1, width, 1});
    assert_memory_equal(small.bytes, expected, width * row.channels);
}

static void a_new_pixel_is_the_mean_of_what_shows_under_it(void **state) {
    (void)state;
    assert_shrinks_to((Pixels){(uint8_t[]){0, 90, 240}, 3, 1, 1}, false, 2, (uint8_t[]){30, 190});
    Pixels soft = {(uint8_t[]){10, 100, 250, 0}, 2, 1, 2},
           hard = {(uint8_t[]){10, 255, 30, 255, 250, 0}, 3, 1, 2},
           inks = {(uint8_t[]){200, 0, 0, 0, 0, 0, 0, 100}, 2, 1, 4};
    assert_shrinks_to(soft, false, 1, (uint8_t[]){10, 50});
    assert_shrinks_to(hard, false, 1, (uint8_t[]){20, 255});
    assert_shrinks_to(inks, true, 1, (uint8_t[]){100, 0, 0, 50});
}

RUN_TESTS(TEST(a_pdf_holds_300_pixels_an_inch_of_the_largest_use),
          TEST(a_picture_with_little_to_spare_is_not_coded_again),
          TEST(a_pdf_goes_without_what_is_cropped_off),
          TEST(a_vendor_gets_all_the_pixels_that_it_asks_for),
          TEST(a_web_page_holds_a_smaller_upright_copy_without_notes),
          TEST(a_map_keeps_more_for_zooming), TEST(line_art_keeps_every_pixel),
          TEST(a_grainy_png_keeps_twice_as_much_and_stays_lossless),
          TEST(a_new_pixel_is_the_mean_of_what_shows_under_it))
