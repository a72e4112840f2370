/* lodepng does PNG's filters and pixel formats, and libdeflate, which is faster, its compression.
 */
#include "draw/bitmap/exif.h"
#include "draw/bitmap/pixels.h"
#include "draw/bitmap/png_file.h"

#include <libdeflate.h>
#include <lodepng.h>
#include <math.h>
#include <stdlib.h>

#define SCREEN_GAMMA 2.2
#define LEAST_GAMMA 0.00016
#define GAMMA_TOLERANCE 0.05
#define COMPRESSION_LEVEL 6
#define METRES_AN_INCH 0.0254
#define OUT_OF_MEMORY 83 /* lodepng's error */

static const LodePNGColorType BY_CHANNELS[] = {
    [1] = LCT_GREY, [2] = LCT_GREY_ALPHA, [3] = LCT_RGB, [4] = LCT_RGBA};

/* Of all the rows, each with its filter's byte. An interlaced picture is seven smaller ones. */
static size_t filtered_size(size_t width, size_t height, const LodePNGInfo *info) {
    static const struct {
        size_t left, top, across, down;
    } passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                  {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    size_t size = 0;
    for (size_t i = info->interlace_method; i < (info->interlace_method ? 8 : 1); i++) {
        size_t columns = (width + passes[i].across - 1 - passes[i].left) / passes[i].across,
               rows = (height + passes[i].down - 1 - passes[i].top) / passes[i].down;
        if (columns)
            size += rows * (1 + lodepng_get_raw_size((unsigned)columns, 1, &info->color));
    }
    return size;
}

static unsigned inflate_rows(unsigned char **rows, size_t *size, const unsigned char *packed,
                             size_t packed_size, const LodePNGDecompressSettings *settings) {
    size_t wanted = settings->max_output_size;
    struct libdeflate_decompressor *inflater = or_out_of_memory(libdeflate_alloc_decompressor());
    *rows = or_out_of_memory(malloc(wanted));
    enum libdeflate_result result =
        libdeflate_zlib_decompress(inflater, packed, packed_size, *rows, wanted, size);
    libdeflate_free_decompressor(inflater);
    if (result != LIBDEFLATE_INSUFFICIENT_SPACE)
        return result != LIBDEFLATE_SUCCESS;
    /* Some writers leave bytes after the last row. lodepng's own inflater can stop part of the way.
     */
    free(*rows);
    *rows = NULL;
    *size = 0;
    lodepng_zlib_decompress(rows, size, packed, packed_size, settings);
    *size = MIN(*size, wanted);
    return 0;
}

/* The power that takes the file's samples to the screen's. */
static double gamma_correction(const PngFile *png) {
    const uint8_t *bytes = png->chunks[PNG_GAMMA].data;
    if (!bytes || png->chunks[PNG_SRGB].data || png->chunks[PNG_PROFILE].data)
        return 1;
    double gamma = (((bytes[0] * 256.0 + bytes[1]) * 256 + bytes[2]) * 256 + bytes[3]) / 100000;
    double error = gamma * SCREEN_GAMMA;
    bool is_absurd = gamma < LEAST_GAMMA || gamma > 1 / LEAST_GAMMA;
    return is_absurd || fabs(error - 1) <= GAMMA_TOLERANCE ? 1 : 1 / error;
}

/* In place, from samples of 8 or 16 bits. */
static void to_srgb_bytes(Arena *scratch, Pixels pixels, unsigned depth, double power) {
    size_t levels = (size_t)1 << depth;
    uint8_t *colours = arena_alloc(scratch, levels, 1), *alphas = arena_alloc(scratch, levels, 1);
    for (size_t i = 0; i < levels; i++) {
        double level = (double)i / (double)(levels - 1);
        alphas[i] = (uint8_t)lround(255 * level);
        colours[i] = power == 1 ? alphas[i] : (uint8_t)lround(255 * pow(level, power));
    }
    const uint8_t *from = pixels.bytes, *tables[] = {colours, colours, colours, colours};
    if (pixels.channels % 2 == 0)
        tables[pixels.channels - 1] = alphas;
    uint8_t *to = pixels.bytes;
    for (size_t left = pixels.width * pixels.height; left > 0; left--)
        for (size_t c = 0; c < pixels.channels; c++, from += depth / 8)
            *to++ = tables[c][depth == 8 ? *from : from[0] << 8 | from[1]];
}

static size_t channels_of(const LodePNGColorMode *mode) {
    return (lodepng_is_greyscale_type(mode) ? 1 : 3) + lodepng_can_have_alpha(mode);
}

/* Takes over `stored`, which is in the file's own format. */
static Pixels convert(Arena *arena, Arena *scratch, Pixels stored, const LodePNGColorMode *mode,
                      double power) {
    Pixels pixels = stored;
    pixels.channels = channels_of(mode);
    LodePNGColorMode plain = {.colortype = BY_CHANNELS[pixels.channels],
                              .bitdepth = MAX(8, mode->bitdepth)};
    size_t samples = pixels.width * pixels.height * pixels.channels;
    if (plain.colortype != mode->colortype || plain.bitdepth != mode->bitdepth) {
        pixels.bytes = or_out_of_memory(malloc(samples * (plain.bitdepth / 8)));
        lodepng_convert(pixels.bytes, stored.bytes, &plain, mode, (unsigned)pixels.width,
                        (unsigned)pixels.height);
        free(stored.bytes);
    }
    if (plain.bitdepth != 8 || power != 1) {
        to_srgb_bytes(scratch, pixels, plain.bitdepth, power);
        pixels.bytes = or_out_of_memory(realloc(pixels.bytes, samples));
    }
    arena_defer(arena, free, pixels.bytes);
    return pixels;
}

/* lodepng refuses a whole file for a fault in a chunk that it has no need of, so it sees none. */
static Bytes bare_file(Arena *arena, const PngFile *png) {
    PngFile bare = {.pixels = png->pixels};
    bare.chunks[PNG_HEADER] = png->chunks[PNG_HEADER];
    bare.chunks[PNG_PALETTE] = png->chunks[PNG_PALETTE];
    bare.chunks[PNG_TRANSPARENCY] = png->chunks[PNG_TRANSPARENCY];
    return png_file_write(arena, &bare);
}

Bytes pixels_plain_png(Arena *arena, Bytes file) {
    PngFile png = png_file_read(file);
    return gamma_correction(&png) == 1 ? bare_file(arena, &png) : (Bytes){0};
}

Decoding pixels_from_png(Arena *arena, Bytes file, bool checking) {
    PngFile png = png_file_read(file);
    Arena *scratch = arena_new();
    Bytes bare = bare_file(scratch, &png);
    LodePNGState state;
    lodepng_state_init(&state);
    state.decoder.ignore_crc = true; /* checked already */
    state.decoder.color_convert = false;
    state.decoder.zlibsettings.custom_zlib = inflate_rows;
    unsigned width = 0, height = 0;
    unsigned error = lodepng_inspect(&width, &height, &state, bare.data, bare.size);
    Decoding decoding = {.width = width,
                         .height = height,
                         .orientation = exif_orientation(png.chunks[PNG_EXIF]),
                         .profile = png_file_profile(arena, &png)};
    Pixels stored = {.width = width, .height = height};
    if (!error && !png.fault && !decoding_is_too_large(&decoding)) {
        state.decoder.zlibsettings.max_output_size = filtered_size(width, height, &state.info_png);
        error = lodepng_decode(&stored.bytes, &width, &height, &state, bare.data, bare.size);
    }
    if (error == OUT_OF_MEMORY)
        or_out_of_memory(NULL);
    decoding.fault = png.fault ? png.fault
                     : error   ? "its header or its pixels cannot be read"
                               : NULL;
    decoding.pixels.channels = channels_of(&state.info_png.color);
    if (stored.bytes && !error && !checking)
        decoding.pixels =
            convert(arena, scratch, stored, &state.info_png.color, gamma_correction(&png));
    else
        free(stored.bytes);
    lodepng_state_cleanup(&state);
    arena_free(scratch);
    return decoding;
}

static unsigned deflate_rows(unsigned char **packed, size_t *packed_size, const unsigned char *rows,
                             size_t size, const LodePNGCompressSettings *settings) {
    (void)settings;
    struct libdeflate_compressor *deflater =
        or_out_of_memory(libdeflate_alloc_compressor(COMPRESSION_LEVEL));
    size_t room = libdeflate_zlib_compress_bound(deflater, size);
    *packed = or_out_of_memory(malloc(room));
    *packed_size = libdeflate_zlib_compress(deflater, rows, size, *packed, room);
    libdeflate_free_compressor(deflater);
    return 0;
}

Bytes pixels_to_png(Arena *arena, Pixels pixels) {
    return pixels_to_png_at(arena, pixels, 0);
}

Bytes pixels_to_png_at(Arena *arena, Pixels pixels, int ppi) {
    LodePNGState state;
    lodepng_state_init(&state);
    state.info_raw.colortype = state.info_png.color.colortype = BY_CHANNELS[pixels.channels];
    state.info_png.srgb_defined = true;
    state.info_png.srgb_intent = 0; /* perceptual; lodepng_state_init leaves it unset */
    state.info_png.phys_defined = state.info_png.phys_unit = ppi > 0;
    state.info_png.phys_x = state.info_png.phys_y = (unsigned)lround(ppi / METRES_AN_INCH);
    state.encoder.auto_convert = false;
    state.encoder.zlibsettings.custom_zlib = deflate_rows;
    unsigned char *file = NULL;
    size_t size = 0;
    /* With these settings, it can fail only for memory. */
    if (lodepng_encode(&file, &size, pixels.bytes, (unsigned)pixels.width, (unsigned)pixels.height,
                       &state))
        or_out_of_memory(NULL);
    lodepng_state_cleanup(&state);
    arena_defer(arena, free, file);
    return (Bytes){file, size};
}
