/* A marked word is planted in each place where a picture's file can hold one. */
#include "draw/image/shareable.h"
#include "draw/bitmap/exif.h"
#include "support/pictures.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

#include <lcms2.h>
#include <lodepng.h>

#define MARK "SECRET"
#define COMMENT 0xFE
/* Turned a quarter clockwise, with a description. */
#define TIFF                                                                                       \
    "II*\0\x08\0\0\0\x02\0"                                                                        \
    "\x0E\x01\x02\0\x07\0\0\0\x26\0\0\0"                                                           \
    "\x12\x01\x03\0\x01\0\0\0\x06\0\0\0"                                                           \
    "\0\0\0\0" MARK "\0"

static Bytes share(const char *name, Bytes file) {
    return picture_for_sharing(test_arena, &(Asset){name, file});
}

static void assert_unmarked(Bytes file) {
    assert_non_null(file.data);
    assert_int_equal(bytes_find(file, 0, MARK), SIZE_MAX);
}

static void assert_same(Bytes a, Bytes b) {
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.data, b.data, a.size);
}

/* Linear light, with curves so long that a JPEG must carry it in pieces. */
static Bytes marked_profile(void) {
    enum {
        STEPS = 30000
    };
    cmsUInt16Number *levels = NEW_ARRAY(test_arena, cmsUInt16Number, STEPS);
    for (int i = 0; i < STEPS; i++)
        levels[i] = (cmsUInt16Number)(65535.0 * i / (STEPS - 1));
    cmsToneCurve *curve = cmsBuildTabulatedToneCurve16(NULL, STEPS, levels);
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    cmsSetProfileVersion(profile, 2.1); /* whose text is ASCII */
    cmsWriteTag(profile, cmsSigRedTRCTag, curve);
    cmsWriteTag(profile, cmsSigGreenTRCTag, curve);
    cmsWriteTag(profile, cmsSigBlueTRCTag, curve);
    cmsFreeToneCurve(curve);
    cmsMLU *text = cmsMLUalloc(NULL, 1);
    cmsMLUsetASCII(text, "en", "US", MARK);
    cmsWriteTag(profile, cmsSigProfileDescriptionTag, text);
    cmsWriteTag(profile, cmsSigCopyrightTag, text);
    cmsWriteTag(profile, cmsSigDeviceModelDescTag, text);
    cmsMLUfree(text);
    cmsWriteRawTag(profile, (cmsTagSignature)0x70726976, "text\0\0\0\0" MARK, 15);
    cmsUInt32Number size = 4 * 65536;
    void *bytes = arena_alloc(test_arena, size, 1);
    assert_true(cmsSaveProfileToMem(profile, bytes, &size));
    cmsCloseProfile(profile);
    assert_int_not_equal(bytes_find((Bytes){bytes, size}, 0, MARK), SIZE_MAX);
    return (Bytes){bytes, size};
}

static void check_profile(Bytes bytes) {
    assert_unmarked(bytes);
    cmsHPROFILE profile = cmsOpenProfileFromMem(bytes.data, bytes.size),
                srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(profile, TYPE_RGB_8, srgb, TYPE_RGB_8, INTENT_PERCEPTUAL, 0);
    assert_non_null(transform);
    uint8_t shown[3];
    cmsDoTransform(transform, (uint8_t[]){128, 128, 128}, shown, 1);
    for (int i = 0; i < 3; i++)
        assert_in_range(shown[i], 187, 189);
    cmsDeleteTransform(transform);
    cmsCloseProfile(profile);
    cmsCloseProfile(srgb);
}

/* Progressive, with restarts, and noisy enough to have 0xFF among its coded bytes. */
static Bytes plain_jpeg(J_COLOR_SPACE stored, Bytes profile) {
    enum {
        WIDTH = 64,
        HEIGHT = 32
    };
    size_t channels = stored == JCS_CMYK || stored == JCS_YCCK ? 4 : 3, row = WIDTH * channels;
    JpegWriter *writer = jpeg_writer_new(WIDTH, HEIGHT, channels);
    jpeg_set_colorspace(&writer->jpeg, stored);
    jpeg_simple_progression(&writer->jpeg);
    writer->jpeg.restart_interval = 2;
    jpeg_start_compress(&writer->jpeg, TRUE);
    if (profile.data)
        jpeg_write_icc_profile(&writer->jpeg, profile.data, profile.size);
    uint8_t pixels[4 * WIDTH * HEIGHT];
    for (size_t i = 0; i < row * HEIGHT; i++)
        pixels[i] = (uint8_t)(i % row * (i % row) * (i / row + 7));
    return jpeg_writer_finish(writer, pixels);
}

static Bytes marked_jpeg(Bytes file) {
    file = jpeg_with(file, file.size - 2, COMMENT, LITERAL(MARK));
    file = bytes_with(file, file.size, file.data, file.size); /* a second picture, as in MPF */
    file = bytes_with(file, file.size, MARK, strlen(MARK));
    size_t second_scan = bytes_find(file, bytes_find(file, 0, "\xFF\xDA") + 2, "\xFF\xDA");
    file = jpeg_with(file, second_scan, JPEG_APP0 + 1, LITERAL("Exif\0\0" TIFF));
    file = bytes_with(file, bytes_find(file, 0, "\xFF\xDB"), MARK, strlen(MARK));
    for (int marker = JPEG_APP0; marker < JPEG_APP0 + 16; marker++)
        file = jpeg_with(file, 2, marker, LITERAL(MARK "\xFF\xD9\xFF\xDB\0\x08" MARK));
    file = jpeg_with(file, 2, COMMENT, LITERAL(MARK));
    file = jpeg_with(file, 2, JPEG_APP0, LITERAL("JFXX\0\x13\2\1" MARK));
    file = jpeg_with(file, 2, JPEG_APP0 + 1, LITERAL("http://ns.adobe.com/xap/1.0/\0" MARK));
    file = jpeg_with(file, 2, JPEG_APP0 + 2, LITERAL("MPF\0" MARK));
    file = jpeg_with(file, 2, JPEG_APP0 + 13, LITERAL("Photoshop 3.0\0" MARK));
    return jpeg_with(file, 2, JPEG_APP0 + 1, LITERAL("Exif\0\0" TIFF));
}

static Bytes bytes_of(Decoding decoding) {
    assert_null(decoding.fault);
    Pixels pixels = decoding.pixels;
    return (Bytes){pixels.bytes, pixels.width * pixels.height * pixels.channels};
}

static void a_jpeg_keeps_only_its_pixels_and_orientation(void **state) {
    (void)state;
    static const J_COLOR_SPACE spaces[] = {JCS_YCbCr, JCS_GRAYSCALE, JCS_RGB, JCS_CMYK, JCS_YCCK};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        Bytes plain = plain_jpeg(spaces[i], (Bytes){0}),
              shared = share("a.jpg", marked_jpeg(plain));
        assert_unmarked(shared);
        Decoding decoding = pixels_from_jpeg(test_arena, shared, false);
        assert_same(bytes_of(decoding), bytes_of(pixels_from_jpeg(test_arena, plain, false)));
        assert_int_equal(decoding.orientation, 6);
        assert_int_equal(shared.size, plain.size + 10 + exif_block(test_arena, 6).size);
        assert_same(share("a.jpg", plain), plain);
    }
}

static void the_segments_that_a_jpeg_needs_are_cut_to_size(void **state) {
    (void)state;
    Bytes file = plain_jpeg(JCS_YCbCr, (Bytes){0});
    file = jpeg_with(file, 2, JPEG_APP0, LITERAL("JFIF\0\1\1\0\0\1\0\1\2\1" MARK));
    file = jpeg_with(file, 2, JPEG_APP0 + 14, LITERAL("Adobe\0d\0\0\0\0\1" MARK));
    file = jpeg_with(file, 2, JPEG_APP0 + 2, LITERAL("ICC_PROFILE\0\1\1" MARK));
    assert_unmarked(share("a.jpg", file));
}

static void a_jpeg_keeps_the_colours_of_its_profile(void **state) {
    (void)state;
    Bytes shared = share("a.jpg", plain_jpeg(JCS_YCbCr, marked_profile()));
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, shared.data, shared.size);
    jpeg_save_markers(&jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(&jpeg, TRUE);
    JOCTET *profile;
    unsigned size;
    assert_true(jpeg_read_icc_profile(&jpeg, &profile, &size));
    jpeg_destroy_decompress(&jpeg);
    arena_defer(test_arena, free, profile);
    assert_true(size > 0xFFFF);
    check_profile((Bytes){profile, size});
}

static Bytes marked_png(Bytes file) {
    static const char *const types[] = {"tEXt", "iTXt", "zTXt", "tIME",
                                        "sPLT", "acTL", "fdAT", "prVt"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        file = png_with(file, "IDAT", types[i], LITERAL(MARK "\0" MARK));
        file = png_with(file, "IEND", types[i], LITERAL(MARK "\0" MARK));
    }
    file = png_with(file, "IDAT", "PLTE", LITERAL(MARK));
    file = png_with(file, "IDAT", "gAMA", LITERAL("\0\0\0\0" MARK));
    file = png_with(file, "IDAT", "eXIf", LITERAL(TIFF));
    file = png_with(file, "IEND", "IDAT", LITERAL(MARK));
    return bytes_with(file, file.size, MARK, strlen(MARK));
}

static void a_png_keeps_only_its_pixels_and_orientation(void **state) {
    (void)state;
    Bytes plain = scratch_png("a.png", 20, 10), shared = share("a.png", marked_png(plain));
    assert_same(shared, png_with(plain, "IDAT", "eXIf", exif_block(test_arena, 6)));
    assert_int_equal(pixels_from_png(test_arena, shared, true).orientation, 6);
}

static void a_png_keeps_its_colour_space(void **state) {
    (void)state;
    LodePNGState png;
    lodepng_state_init(&png);
    Bytes profile = marked_profile();
    lodepng_set_icc(&png.info_png, MARK, profile.data, profile.size);
    png.info_png.gama_defined = png.info_png.chrm_defined = true;
    png.info_png.gama_gamma = png.info_png.chrm_red_x = 100000;
    unsigned char *file, *pixels;
    size_t size;
    assert_int_equal(lodepng_encode(&file, &size, (uint8_t[]){1, 2, 3, 4}, 1, 1, &png), 0);
    Bytes shared = share("a.png", (Bytes){file, size});
    free(file);
    assert_unmarked(shared);
    unsigned width, height;
    assert_int_equal(lodepng_decode(&pixels, &width, &height, &png, shared.data, shared.size), 0);
    assert_memory_equal(pixels, "\1\2\3\4", 4);
    free(pixels);
    assert_true(png.info_png.gama_gamma == 100000 && png.info_png.chrm_red_x == 100000);
    check_profile((Bytes){png.info_png.iccp_profile, png.info_png.iccp_profile_size});
    lodepng_state_cleanup(&png);
}

/* Shapes that are not drawn are marked by their colour. */
#define UNDRAWN "5ec2e7"
static const char MARKED_SVG[] =
    "<?xml version='1.0'?><?editor " MARK "?><!-- " MARK " -->"
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:e='urn:" MARK "' e:docname='" MARK "' "
    "viewBox='5 5 40.5 30'><title>" MARK "</title><desc>" MARK "</desc>"
    "<metadata><e:by>" MARK "</e:by></metadata><e:namedview e:layer='" MARK "'/>"
    "<defs><text>" MARK "</text><circle r='20' fill='#" UNDRAWN "'/></defs>"
    "<g display='none'><text>" MARK "</text></g>"
    "<g fill='#" UNDRAWN "'><circle r='20' opacity='0'/><circle r='20' visibility='hidden'/>"
    "<circle r='20' fill-opacity='0'/><circle cx='99' cy='20' r='9'/><circle cx='20' cy='-9' "
    "r='9'/></g>"
    "<a href='" MARK "'><g id='" MARK "' class='" MARK "' style='--x:" MARK "'>" MARK
    "<path d='M6 6H60C40 20 30 30.123 6 30Z M9 9h5v5z' fill='#ff0000' fill-rule='evenodd'/>"
    "<path d='M3 0V40' stroke='#0000ff' stroke-width='7' stroke-dasharray='3 1.5'/>"
    "<ellipse cx='9' cy='20' rx='5' ry='3' transform='scale(2 1) rotate(10)' fill='none' "
    "stroke='#000' stroke-linecap='round'/></g></a></svg><!-- " MARK " -->";

static void an_svg_keeps_only_what_is_drawn(void **state) {
    (void)state;
    Bytes shared = share("a.svg", LITERAL(MARKED_SVG));
    assert_unmarked(shared);
    assert_lacks(shared.data, UNDRAWN);
    assert_int_equal(str_count(shared.data, "<path"), 3);
    scratch_write("z.md", "![A drawing](a.svg)\n");
    scratch_write("a.svg", MARKED_SVG);
    run_ok("rollpress build z.md --seed s --format pdf,html --out before");
    scratch_write_bytes("a.svg", shared);
    run_ok("rollpress build z.md --seed s --format pdf,html --out after && "
           "cmp before/z-s.pdf after/z-s.pdf && cmp before/z-s.html "
           "after/z-s.html");
}

static void what_cannot_be_drawn_is_not_shared(void **state) {
    (void)state;
    assert_null(share("a.gif", LITERAL("GIF89a" MARK)).data);
    assert_null(share("a.png", LITERAL("\x89PNG\r\n\x1A\n" MARK)).data);
    assert_null(share("a.svg", LITERAL("<svg viewBox='0 0 9 9'><text>" MARK "</text></svg>")).data);
    Bytes file = marked_jpeg(plain_jpeg(JCS_YCbCr, (Bytes){0}));
    for (size_t size = 3; size < file.size; size += 7)
        assert_unmarked(share("a.jpg", (Bytes){arena_copy(test_arena, file.data, size), size}));
}

static void no_pdf_or_page_holds_a_pictures_notes_or_name(void **state) {
    (void)state;
    scratch_write_bytes(MARK "/" MARK ".jpg", marked_jpeg(plain_jpeg(JCS_YCbCr, (Bytes){0})));
    scratch_write_bytes(MARK "/" MARK ".png", marked_png(scratch_png("a.png", 20, 10)));
    scratch_write(MARK "/" MARK ".svg", MARKED_SVG);
    scratch_write(MARK "/" MARK "-damaged.png", "\x89PNG\r\n\x1A\n");
    Buf source = {.arena = test_arena};
    buf_add(&source, "---\ntitle: T\ncover: " MARK "/" MARK ".jpg\n---\n\n");
    static const char *const endings[] = {".jpg", ".png", ".svg", "-damaged.png", "-missing.png"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *path = str_format(test_arena, MARK "/" MARK "%s", endings[i]);
        buf_format(&source, "![](%s)\n\n![[%s]]\n\n![[%s|90]]\n\n<img src=\"%s\">\n\n", path, path,
                   path, path);
    }
    scratch_write("z.md", source.text);
    run_ok("rollpress build z.md --seed s --format pdf,html && rollpress build z.md --seed s "
           "--shop");
    /* Without its zero bytes, UTF-16 reads as ASCII. */
    assert_string_equal(
        run_ok("for file in out/*.pdf; do qpdf --qdf --object-streams=disable $file plain && "
               "pdftotext $file text && cat plain text; done >all && grep -aq DCTDecode all && "
               "tr -d '\\000' <all | grep -aic " MARK " || true"),
        "0\n");
    const char *page = scratch_read("out/z-s.html");
    assert_lacks(page, MARK);
    assert_lacks(page, UNDRAWN);
    assert_int_equal(str_count(page, "data:image/"), 2);
    for (const char *at = page; (at = strstr(at, "data:image/")); at++) {
        const char *coded = text_after(at, "base64,");
        Bytes file =
            str_from_base64(test_arena, str_copy_n(test_arena, coded, strcspn(coded, "\"")));
        assert_unmarked(file);
        if (str_starts(at, "data:image/png")) /* turned already: not every browser would do it */
            assert_int_equal(pixels_from_png(test_arena, file, true).width, 10);
        else
            assert_int_equal(pixels_from_jpeg(test_arena, file, true).orientation, 6);
    }
}

static void no_record_or_export_holds_a_bitmaps_notes(void **state) {
    (void)state;
    scratch_write_bytes("p.jpg", marked_jpeg(plain_jpeg(JCS_YCbCr, (Bytes){0})));
    scratch_write_bytes("p.png", marked_png(scratch_png("a.png", 20, 10)));
    scratch_write("z.md", "![A](p.jpg)\n\n![B](p.png)\n");
    run_ok(
        "rollpress build z.md --seed s --format pdf,html,md,json && rm p.jpg p.png && "
        "rollpress build out/z-s.json --format pdf,html,md,json --out again && diff -r out again");
    assert_string_equal(run_ok("cat out/z-s.assets/p.jpg out/z-s.assets/p.png >all && "
                               "grep -aic " MARK " all || true"),
                        "0\n");
    const char *names[] = {"\"p.jpg\": \"", "\"p.png\": \""};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *coded = text_after(scratch_read("out/z-s.json"), names[i]);
        assert_unmarked(
            str_from_base64(test_arena, str_copy_n(test_arena, coded, strcspn(coded, "\""))));
    }
}

RUN_TESTS(TEST(no_record_or_export_holds_a_bitmaps_notes),
          TEST(a_jpeg_keeps_only_its_pixels_and_orientation),
          TEST(the_segments_that_a_jpeg_needs_are_cut_to_size),
          TEST(a_jpeg_keeps_the_colours_of_its_profile),
          TEST(a_png_keeps_only_its_pixels_and_orientation), TEST(a_png_keeps_its_colour_space),
          TEST(an_svg_keeps_only_what_is_drawn), TEST(what_cannot_be_drawn_is_not_shared),
          TEST(no_pdf_or_page_holds_a_pictures_notes_or_name))
