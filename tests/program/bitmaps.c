/* Each format of bitmap in each output, and the inks that a picture takes on a press. */
#include "draw/bitmap/exif.h"
#include "support/pictures.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

#include <lcms2.h>
#include <lodepng.h>

#define BUILD "rollpress build z.md --seed s --out out "
#define SIDE 64 /* pixels: the quarters then fall on a JPEG's blocks */

typedef uint8_t Quarters[4][4]; /* in reading order */

/* The colours of its quarters. The files of tests/bitmaps/ are red, blue, black and clear or white,
 * and any second frame is green. */
static const char *colours_of(Pixels pixels) {
    char *colours = arena_alloc(test_arena, 5, 1);
    for (size_t i = 0; i < 4; i++) {
        size_t x = pixels.width * (1 + 2 * (i % 2)) / 4, y = pixels.height * (1 + 2 * (i / 2)) / 4;
        bool is_clear = pixels.channels == 4 && !pixels.bytes[4 * (y * pixels.width + x) + 3];
        colours[i] = is_clear ? 'w' : picture_colour(pixels, (double)x, (double)y);
    }
    return colours;
}

static Pixels pixels_of(Bytes file) {
    assert_int_equal(bytes_find(file, 0, "SECRET"), SIZE_MAX);
    const BitmapFormat *format = bitmap_format_of(file);
    assert_non_null(format);
    Decoding decoding = format->decode(test_arena, file, false);
    assert_null(decoding.fault);
    return decoding.pixels;
}

static Bytes read_bytes(const char *name) {
    const char *why;
    Bytes file = host_read(&DISK, test_arena, scratch_path(name), (size_t)1 << 26, &why);
    assert_non_null(file.data);
    return file;
}

/* The picture fills the second page of a book. */
static void write_book(const char *picture) {
    scratch_write("z.md", str_format(test_arena,
                                     "---\ntitle: T\nauthor: A\npaper: 6x9\n---\n"
                                     "![Art](%s){place=page}\n\n%s",
                                     picture, text_repeated("Words.\n\n{{page}}\n\n", 17)));
}

static void every_format_reaches_every_output(void **state) {
    (void)state;
    static const char *const files[][3] = {
        {"lossy.webp", "a.webp", "rbkw"},   {"lossy-alpha.webp", "a.webp", "rbkw"},
        {"lossless.webp", "a.png", "rbkw"}, {"animated.webp", "a.WEBP", "rbkw"},
        {"turned.webp", "a.webp", "krwb"},  {"interlaced.gif", "a.gif", "rbkw"},
        {"animated.gif", "a.gif", "rbkw"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *name = files[i][1], *seen = files[i][2];
        run_ok("rm -rf out again && cp \"$CHECKOUT\"/tests/bitmaps/%s %s", files[i][0], name);
        write_book(name);
        run_ok(BUILD "--format pdf,html,json,md && rm %s && "
                     "rollpress build out/z-s.json --format pdf --out again && "
                     "cmp out/z-s.pdf again/z-s.pdf",
               name);
        assert_string_equal(colours_of(picture_of_page("out/z-s.pdf", 2)), seen);
        assert_string_equal(colours_of(pixels_of(picture_in_web_page("out/z-s.html"))), seen);
        Bytes exported = read_bytes(str_format(test_arena, "out/z-s.assets/%s", name));
        assert_string_equal(colours_of(pixels_of(exported)), "rbkw");
        assert_int_equal(bytes_find(exported, 0, "ANMF"), SIZE_MAX);
    }
}

static void a_gifs_later_frames_stay_behind(void **state) {
    (void)state;
    run_ok("cp \"$CHECKOUT\"/tests/bitmaps/animated.gif a.gif");
    Bytes file = read_bytes("a.gif");
    const BitmapFormat *gif = bitmap_format_of(file);
    Bytes shared = gif->for_sharing(test_arena, file),
          of_part = gif->for_sharing(test_arena, (Bytes){file.data, file.size - 20});
    assert_int_equal(shared.size, of_part.size);
    assert_memory_equal(shared.data, of_part.data, shared.size);
}

static void a_file_that_is_cut_short_or_of_another_format_is_named(void **state) {
    (void)state;
    run_ok("head -c 50 \"$CHECKOUT\"/tests/bitmaps/lossy.webp >a.webp && "
           "head -c 90 \"$CHECKOUT\"/tests/bitmaps/interlaced.gif >b.gif");
    scratch_write_bytes("c.jpg", LITERAL("\0\0\0\x1C"
                                         "ftypavif"));
    scratch_write("z.md", "![A](a.webp)\n\n![B](b.gif)\n\n![C](c.jpg)\n");
    const char *messages = run(BUILD "--format pdf").err;
    assert_contains(text_after(messages, "z.md:1:"), "damaged");
    assert_contains(text_after(messages, "z.md:3:"), "damaged");
    assert_contains(text_after(messages, "z.md:5:"), "really an AVIF file");
}

static uint8_t *pixels_from(const Quarters quarters, size_t channels) {
    uint8_t *pixels = arena_alloc(test_arena, (size_t)SIDE * SIDE, channels);
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        memcpy(pixels + i * channels, quarters[2 * (i / SIDE >= SIDE / 2) + (i % SIDE >= SIDE / 2)],
               channels);
    return pixels;
}

static Bytes png_of(const Quarters quarters) {
    return pixels_to_png(test_arena, (Pixels){pixels_from(quarters, 3), SIDE, SIDE, 3});
}

/* Four channels are amounts of ink, and are stored inverted, as Photoshop does. */
static Bytes jpeg_of(const Quarters quarters, size_t channels, Bytes profile) {
    JpegWriter *writer = jpeg_writer_new(SIDE, SIDE, channels);
    jpeg_set_quality(&writer->jpeg, 100, TRUE);
    jpeg_start_compress(&writer->jpeg, TRUE);
    if (profile.data)
        jpeg_write_icc_profile(&writer->jpeg, profile.data, (unsigned)profile.size);
    uint8_t *pixels = pixels_from(quarters, channels);
    for (size_t i = 0; channels == 4 && i < (size_t)SIDE * SIDE * 4; i++)
        pixels[i] ^= 255;
    return jpeg_writer_finish(writer, pixels);
}

/* As Ghostscript separates that page: per cent of C, M, Y and K for each quarter. */
static Strings inks_of(const char *name, Bytes file, const char *stock) {
    scratch_write("ingram.xml",
                  "<vendor name='Any size' extends='ingram'><print min-ppi='1'/></vendor>");
    scratch_write_bytes(name, file);
    write_book(name);
    run_ok(BUILD "--format pdf --vendor ingram.xml --stock %s --spine 0.1in && gs -q -dSAFER "
                 "-dFirstPage=2 -dLastPage=2 -sDEVICE=pamcmyk32 -dPDFFitPage -g40x60 -o inks.pam "
                 "out/z-s.ingram.pdf",
           stock);
    const uint8_t *pixels = (const uint8_t *)text_after(read_bytes("inks.pam").data, "ENDHDR\n");
    Strings inks = {0};
    for (size_t i = 0; i < 4; i++) {
        const uint8_t *at = pixels + 4 * ((15 + 30 * (i / 2)) * 40 + 10 + 20 * (i % 2));
        VEC_PUSH(test_arena, &inks,
                 str_format(test_arena, "%.0f/%.0f/%.0f/%.0f", at[0] / 2.55, at[1] / 2.55,
                            at[2] / 2.55, at[3] / 2.55));
    }
    return inks;
}

static const char *all_of(Strings inks) {
    return str_join(test_arena, &inks, " ");
}

static void black_in_a_coloured_picture_is_black_ink(void **state) {
    (void)state;
    static const Quarters art = {{0, 0, 0}, {6, 2, 4}, {255, 255, 255}, {255, 0, 0}};
    const char *inks = all_of(inks_of("a.png", png_of(art), "colour"));
    assert_contains(inks, "0/0/0/100 0/0/0/100 0/0/0/0 0/");
    assert_false(str_ends(inks, "/0/0/0"));
    assert_contains(all_of(inks_of("a.jfif", jpeg_of(art, 3, (Bytes){0}), "colour")),
                    "0/0/0/100 0/0/0/100 0/0/0/0 0/");
}

static void grey_art_takes_black_ink_alone(void **state) {
    (void)state;
    static const Quarters art = {{0, 0, 0}, {51, 51, 51}, {153, 153, 153}, {255, 255, 255}};
    static const char *const inks = "0/0/0/100 0/0/0/80 0/0/0/40 0/0/0/0";
    assert_string_equal(all_of(inks_of("a.png", png_of(art), "colour")), inks);
    assert_string_equal(all_of(inks_of("a.jpg", jpeg_of(art, 3, (Bytes){0}), "colour")), inks);
    Bytes from_illustrator = LITERAL("<svg viewBox='0 0 2 2'><path d='M0 0h1v1H0z' fill='#231F20'/>"
                                     "<path d='M1 0h1v1H1z' fill='#808285'/></svg>");
    assert_contains(all_of(inks_of("a.svg", from_illustrator, "colour")), "0/0/0/100 0/0/0/49 ");
}

static const uint8_t *quarter_of(Pixels pixels, size_t quarter) {
    size_t x = pixels.width * (1 + 2 * (quarter % 2)) / 4,
           y = pixels.height * (1 + 2 * (quarter / 2)) / 4;
    return pixels.bytes + (y * pixels.width + x) * pixels.channels;
}

/* In the first quarter, of both the PDF and the web page. */
static void assert_on_screen(const uint8_t rgb[3], bool page_has_profile) {
    run_ok(BUILD "--format pdf,html");
    const uint8_t *printed = quarter_of(picture_of_page("out/z-s.pdf", 2), 0);
    Bytes file = picture_in_web_page("out/z-s.html");
    Decoding shown = bitmap_format_of(file)->decode(test_arena, file, false);
    assert_int_equal(shown.profile.data != NULL, page_has_profile);
    for (size_t c = 0; c < 3; c++) {
        assert_in_range(printed[c], MAX(rgb[c] - 4, 0), rgb[c] + 4);
        if (!page_has_profile)
            assert_in_range(quarter_of(shown.pixels, 0)[c], MAX(rgb[c] - 4, 0), rgb[c] + 4);
    }
}

static void a_cmyk_jpeg_keeps_its_inks_and_its_colours(void **state) {
    (void)state;
    static const Quarters art = {
        {255, 0, 0, 0}, {0, 0, 0, 255}, {51, 102, 0, 51}, {255, 255, 255, 255}};
    const char *why;
    const Bytes profiles[] = {
        host_read(&DISK, test_arena, DATA_PREFIX "templates/vendors/swop-240.icc", 1 << 24, &why),
        {0}};
    for (size_t i = 0; i < COUNT_OF(profiles); i++) {
        Bytes file = jpeg_of(art, 4, profiles[i]);
        assert_string_equal(all_of(inks_of("a.jpg", file, "colour")),
                            "100/0/0/0 0/0/0/100 20/40/0/20 47/47/47/100");
        assert_on_screen((uint8_t[]){0, 174, 239}, false); /* process cyan */
        assert_string_equal(inks_of("a.jpg", file, "white").items[1], "0/0/0/100");
    }
}

/* sRGB's primaries in linear light, where a level of 128 is sRGB's 188, and 55 is its 128. */
static Bytes linear_profile(void) {
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    cmsToneCurve *curve = cmsBuildGamma(NULL, 1);
    cmsWriteTag(profile, cmsSigRedTRCTag, curve);
    cmsWriteTag(profile, cmsSigGreenTRCTag, curve);
    cmsWriteTag(profile, cmsSigBlueTRCTag, curve);
    cmsFreeToneCurve(curve);
    cmsUInt32Number size = 4096;
    void *bytes = arena_alloc(test_arena, size, 1);
    assert_true(cmsSaveProfileToMem(profile, bytes, &size));
    cmsCloseProfile(profile);
    return (Bytes){bytes, size};
}

static void a_pictures_own_profile_is_honoured(void **state) {
    (void)state;
    static const Quarters art = {{128, 55, 55}, {128, 128, 128}}, greys = {{128, 128, 128}};
    Bytes profile = linear_profile();
    unsigned char *packed = NULL;
    size_t size = 0;
    lodepng_zlib_compress(&packed, &size, profile.data, profile.size,
                          &lodepng_default_compress_settings);
    Bytes chunk = bytes_with(LITERAL("a\0\0"), 3, packed, size);
    free(packed);
    scratch_write_bytes("a.png", png_with(png_of(art), "IDAT", "iCCP", chunk));
    write_book("a.png");
    assert_on_screen((uint8_t[]){188, 128, 128}, true);
    scratch_write_bytes("a.jpg", jpeg_of(art, 3, profile));
    write_book("a.jpg");
    assert_on_screen((uint8_t[]){188, 128, 128}, true);
    assert_string_equal(inks_of("a.jpg", jpeg_of(greys, 3, profile), "colour").items[0],
                        "0/0/0/26");
}

/* ImageMagick writes the block after the pixels. */
static void a_png_is_turned_wherever_its_exif_block_stands(void **state) {
    (void)state;
    static const char *const before[] = {"IDAT", "IEND"};
    for (size_t i = 0; i < COUNT_OF(before); i++) {
        scratch_write_bytes("a.png", png_with(scratch_png("a.png", SIDE, SIDE), before[i], "eXIf",
                                              exif_block(test_arena, 6)));
        write_book("a.png");
        run_ok(BUILD "--format pdf,html");
        assert_string_equal(colours_of(picture_of_page("out/z-s.pdf", 2)), "krwb");
        assert_string_equal(colours_of(pixels_of(picture_in_web_page("out/z-s.html"))), "krwb");
    }
}

RUN_TESTS(TEST(every_format_reaches_every_output), TEST(a_gifs_later_frames_stay_behind),
          TEST(a_file_that_is_cut_short_or_of_another_format_is_named),
          TEST(black_in_a_coloured_picture_is_black_ink), TEST(grey_art_takes_black_ink_alone),
          TEST(a_cmyk_jpeg_keeps_its_inks_and_its_colours),
          TEST(a_pictures_own_profile_is_honoured),
          TEST(a_png_is_turned_wherever_its_exif_block_stands))
