#include "draw/image.h"

#include "base/bounds.h"
#include "draw/svg.h"

#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>
#include <png.h>
#include <setjmp.h>

#define EXIF_MARKER (JPEG_APP0 + 1)
#define EXIF_HEADER "Exif\0" /* with its terminator; a TIFF block follows */
#define EXIF_ORIENTATION 0x0112

typedef struct {
    Arena *arena;
    Bytes file;
    bool checking; /* the pixels will be thrown away */
    Pixels pixels;
    size_t width, height;
    unsigned orientation; /* EXIF's, less one */
    int jpeg_channels;
    const char *fault; /* NULL if it was decoded, or was too large to try */
} Decoding;

static bool too_large(const Decoding *decoding) {
    return (uint64_t)decoding->width * decoding->height > MAX_PIXELS;
}

static void decode_png(Decoding *decoding) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, decoding->file.data, decoding->file.size)) {
        decoding->width = png.width;
        decoding->height = png.height;
        png.format &= PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* or libpng takes 16-bit files as linear light */
        if (!too_large(decoding)) {
            decoding->pixels =
                (Pixels){arena_alloc(decoding->arena, PNG_IMAGE_SIZE(png), 1), png.width,
                         png.height, PNG_IMAGE_PIXEL_CHANNELS(png.format)};
            png_image_finish_read(&png, NULL, decoding->pixels.bytes, 0, NULL);
        }
    }
    if (PNG_IMAGE_FAILED(png))
        decoding->fault = str_copy(decoding->arena, png.message);
    png_image_free(&png);
}

/* A number in a TIFF block, or 0 beyond its end. */
static size_t tiff_number(Bytes tiff, size_t at, size_t size) {
    const uint8_t *bytes = tiff.data;
    if (at > tiff.size || size > tiff.size - at)
        return 0;
    size_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[at + (bytes[0] == 'I' ? size - 1 - i : i)];
    return number;
}

static unsigned exif_orientation(jpeg_saved_marker_ptr marker) {
    while (marker && (marker->data_length < sizeof EXIF_HEADER ||
                      memcmp(marker->data, EXIF_HEADER, sizeof EXIF_HEADER) != 0))
        marker = marker->next;
    if (!marker)
        return 0;
    Bytes tiff = {marker->data + sizeof EXIF_HEADER, marker->data_length - sizeof EXIF_HEADER};
    /* A directory is a count, then entries of 12 bytes: a tag first, and its value 8 bytes in. */
    size_t directory = tiff_number(tiff, 4, 4);
    for (size_t i = 0; i < tiff_number(tiff, directory, 2); i++) {
        size_t entry = directory + 2 + 12 * i, value = tiff_number(tiff, entry + 8, 2);
        if (tiff_number(tiff, entry, 2) == EXIF_ORIENTATION && value >= 1 && value <= 8)
            return (unsigned)value - 1;
    }
    return 0;
}

static void jpeg_fail(j_common_ptr jpeg) {
    longjmp(*(jmp_buf *)jpeg->client_data, 1);
}

/* libjpeg only warns of a file cut short, and paints the rest grey. */
static void jpeg_warn(j_common_ptr jpeg, int level) {
    if (level < 0 &&
        (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER))
        jpeg_fail(jpeg);
}

/* In place. Adobe's programs store the inks inverted. */
static void inks_to_rgb(Pixels *pixels, bool inverted) {
    unsigned flip = inverted ? 0 : 255;
    for (size_t i = 0; i < pixels->width * pixels->height; i++) {
        unsigned light = pixels->bytes[4 * i + 3] ^ flip;
        for (size_t c = 0; c < 3; c++)
            pixels->bytes[3 * i + c] = (uint8_t)((pixels->bytes[4 * i + c] ^ flip) * light / 255);
    }
    pixels->channels = 3;
}

static void read_jpeg(Decoding *decoding, struct jpeg_decompress_struct *jpeg) {
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, decoding->file.data, decoding->file.size);
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    decoding->width = jpeg->image_width;
    decoding->height = jpeg->image_height;
    decoding->orientation = exif_orientation(jpeg->marker_list);
    if (too_large(decoding))
        return;
    if (jpeg->out_color_space == JCS_UNKNOWN)
        ERREXIT(jpeg, JERR_BAD_J_COLORSPACE);
    if (!jpeg->arith_code &&
        (jpeg->jpeg_color_space == JCS_GRAYSCALE || jpeg->jpeg_color_space == JCS_YCbCr))
        decoding->jpeg_channels = jpeg->num_components;
    jpeg->scale_denom = decoding->checking ? 8 : 1;
    jpeg_start_decompress(jpeg);
    size_t channels = (size_t)jpeg->output_components, stride = jpeg->output_width * channels;
    decoding->pixels = (Pixels){arena_alloc(decoding->arena, jpeg->output_height, stride),
                                jpeg->output_width, jpeg->output_height, channels};
    while (jpeg->output_scanline < jpeg->output_height)
        jpeg_read_scanlines(
            jpeg, &(JSAMPROW){decoding->pixels.bytes + stride * jpeg->output_scanline}, 1);
    if (channels == 4)
        inks_to_rgb(&decoding->pixels, jpeg->saw_Adobe_marker);
}

static void decode_jpeg(Decoding *decoding) {
    jmp_buf failure;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = &failure};
    errors.error_exit = jpeg_fail;
    errors.emit_message = jpeg_warn;
    if (setjmp(failure)) {
        char *message = arena_alloc(decoding->arena, JMSG_LENGTH_MAX, 1);
        errors.format_message((j_common_ptr)&jpeg, message);
        decoding->fault = message;
    } else {
        read_jpeg(decoding, &jpeg);
    }
    jpeg_destroy_decompress(&jpeg);
}

static Decoding decode(Arena *arena, const Image *image, bool checking) {
    Decoding decoding = {.arena = arena, .file = image->asset->bytes, .checking = checking};
    (image->format == IMAGE_PNG ? decode_png : decode_jpeg)(&decoding);
    return decoding;
}

Pixels image_pixels(Arena *arena, const Image *image) {
    return decode(arena, image, false).pixels;
}

/* Returns what is wrong with the picture, or NULL. */
static const char *check_picture(Arena *arena, Diag *diag, Image *image) {
    static const Matrix TURNS[] = {{1, 0, 0, 1, 0, 0},   {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1},
                                   {1, 0, 0, -1, 0, 1},  {0, 1, 1, 0, 0, 0},  {0, 1, -1, 0, 1, 0},
                                   {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1}};
    Arena *scratch = arena_new();
    Decoding decoding = decode(scratch, image, true);
    const char *fault =
        decoding.fault ? str_format(arena, "the file is damaged (%s)", decoding.fault) : NULL;
    arena_free(scratch);
    if (too_large(&decoding)) {
        diag_error(diag, image->loc,
                   "%s is %zu × %zu, over the limit of %d megapixels an image; scale it down",
                   path_name(image->asset->path), decoding.width, decoding.height,
                   MAX_PIXELS / 1000000);
        return "it is too large";
    }
    image->upright = TURNS[decoding.orientation];
    bool sideways = image->upright.a == 0;
    image->width = (double)(sideways ? decoding.height : decoding.width);
    image->height = (double)(sideways ? decoding.width : decoding.height);
    image->jpeg_channels = decoding.jpeg_channels;
    return fault;
}

static const char *check_art(Arena *arena, Image *image) {
    Diag faults = {.arena = arena};
    const SvgArt *art = svg_load(arena, &faults, image->asset);
    for (size_t i = 0; !art && i < faults.messages.count; i++) {
        const Message *fault = &faults.messages.items[i];
        if (fault->is_error)
            return str_format(arena, "%s: %s", diag_place(arena, fault->loc), fault->text);
    }
    if (!art)
        return "the file is damaged";
    image->art = art->canvas;
    image->width = art->width;
    image->height = art->height;
    return NULL;
}

const Image *image_load(Arena *arena, Diag *diag, const Asset *asset, SrcLoc loc,
                        const char **why) {
    Image *image = NEW(arena, Image);
    *image = (Image){.format = IMAGE_SVG, .asset = asset, .loc = loc};
    /* By content, since pictures saved from the web often have the wrong extension. */
    if (asset->bytes.size >= 8 && !png_sig_cmp(asset->bytes.data, 0, 8))
        image->format = IMAGE_PNG;
    else if (asset->bytes.size >= 3 && !memcmp(asset->bytes.data, "\xFF\xD8\xFF", 3))
        image->format = IMAGE_JPEG;

    if (image->format != IMAGE_SVG)
        *why = check_picture(arena, diag, image);
    else if (path_has_extension(asset->path, ".svg"))
        *why = check_art(arena, image);
    else
        *why = "it is not a PNG, JPEG or SVG file";
    return *why ? NULL : image;
}
