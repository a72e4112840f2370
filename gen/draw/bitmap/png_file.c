#include "draw/bitmap/png_file.h"

#include "base/bounds.h"
#include "draw/bitmap/exif.h"
#include "draw/bitmap/profile.h"

#include <libdeflate.h>
#include <lodepng.h>
#include <stdlib.h>

#define SIGNATURE "\x89PNG\r\n\x1A\n"
#define SIGNATURE_SIZE 8
#define CHUNK_FRAME 12 /* a length and a type before the content, and a checksum after */
#define COLOUR_TYPE_AT 9
#define LARGEST_PROFILE (16 * MEGABYTE)

static const struct {
    const char *type;
    size_t size; /* 0 if it varies */
} CHUNKS[PNG_CHUNK_COUNT] = {[PNG_HEADER] = {"IHDR", 13},     [PNG_VIDEO_COLOURS] = {"cICP", 4},
                             [PNG_PROFILE] = {"iCCP", 0},     [PNG_SRGB] = {"sRGB", 1},
                             [PNG_GAMMA] = {"gAMA", 4},       [PNG_PRIMARIES] = {"cHRM", 32},
                             [PNG_EXIF] = {"eXIf", 0},        [PNG_PALETTE] = {"PLTE", 0},
                             [PNG_TRANSPARENCY] = {"tRNS", 0}};

bool png_file_has_signature(Bytes file) {
    return file.size >= SIGNATURE_SIZE && !memcmp(file.data, SIGNATURE, SIGNATURE_SIZE);
}

static void put_number(uint8_t *at, uint32_t number) {
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(number >> (24 - 8 * i));
}

/* lodepng has its own, which is many times slower. */
static void put_checksum(uint8_t *at, const void *type, Bytes content) {
    uint32_t sum = libdeflate_crc32(0, type, 4);
    put_number(at, content.size ? libdeflate_crc32(sum, content.data, content.size) : sum);
}

static bool is_intact(const uint8_t *chunk, Bytes content) {
    uint8_t checksum[4];
    put_checksum(checksum, chunk + 4, content);
    return !memcmp(checksum, chunk + 8 + content.size, sizeof checksum);
}

/* False for a chunk that draws nothing. */
static bool keep_chunk(PngFile *png, const uint8_t *chunk, Bytes content) {
    for (size_t i = 0; i < PNG_CHUNK_COUNT; i++) {
        if (!lodepng_chunk_type_equals(chunk, CHUNKS[i].type))
            continue;
        if (!png->chunks[i].data && (!CHUNKS[i].size || CHUNKS[i].size == content.size))
            png->chunks[i] = content;
        return true;
    }
    return false;
}

/* Editors leave these behind when they change a picture's type; lodepng would refuse the file. */
static void drop_stale_chunks(PngFile *png) {
    uint8_t type = ((const uint8_t *)png->chunks[PNG_HEADER].data)[COLOUR_TYPE_AT];
    size_t size = png->chunks[PNG_TRANSPARENCY].size;
    bool fits = type == LCT_PALETTE
                    ? size <= png->chunks[PNG_PALETTE].size / 3
                    : (type == LCT_GREY && size == 2) || (type == LCT_RGB && size == 6);
    if (!fits)
        png->chunks[PNG_TRANSPARENCY] = (Bytes){0};
    if (type != LCT_PALETTE)
        png->chunks[PNG_PALETTE] = (Bytes){0};
}

/* ImageMagick writes the EXIF block after the pixels. Nothing else there has a part in drawing
 * them, and may as well be missing. */
PngFile png_file_read(Bytes file) {
    PngFile png = {0};
    const uint8_t *chunk = (const uint8_t *)file.data + SIGNATURE_SIZE,
                  *end = (const uint8_t *)file.data + file.size;
    bool is_past_pixels = false;
    while (end - chunk >= CHUNK_FRAME && !png.fault) {
        Bytes content = {chunk + 8, lodepng_chunk_length(chunk)};
        bool is_pixels = lodepng_chunk_type_equals(chunk, "IDAT"),
             is_critical = !lodepng_chunk_ancillary(chunk);
        if (content.size > (size_t)(end - chunk) - CHUNK_FRAME ||
            lodepng_chunk_type_equals(chunk, "IEND"))
            break;
        is_past_pixels |= png.pixels.data && !is_pixels;
        if (is_past_pixels) {
            if (lodepng_chunk_type_equals(chunk, "eXIf") && is_intact(chunk, content))
                keep_chunk(&png, chunk, content);
        } else if (!is_intact(chunk, content)) {
            png.fault = is_critical ? "a checksum is wrong" : NULL;
        } else if (is_pixels) {
            png.pixels.data = png.pixels.data ? png.pixels.data : chunk;
            png.pixels.size += content.size + CHUNK_FRAME;
        } else if (!keep_chunk(&png, chunk, content) && is_critical) {
            break;
        }
        chunk += content.size + CHUNK_FRAME;
    }
    if (png.chunks[PNG_HEADER].data && png.pixels.data)
        drop_stale_chunks(&png);
    else if (!png.fault)
        png.fault = "it is cut short, or has a part that cannot be read";
    return png;
}

static void add_chunk(Buf *out, const char *type, Bytes content) {
    uint8_t length[4], checksum[4];
    put_number(length, (uint32_t)content.size);
    put_checksum(checksum, type, content);
    buf_add_n(out, length, sizeof length);
    buf_add(out, type);
    buf_add_n(out, content.data, content.size);
    buf_add_n(out, checksum, sizeof checksum);
}

Bytes png_file_write(Arena *arena, const PngFile *png) {
    Buf out = {.arena = arena};
    buf_add(&out, SIGNATURE);
    for (size_t i = 0; i < PNG_CHUNK_COUNT; i++)
        if (png->chunks[i].data)
            add_chunk(&out, CHUNKS[i].type, png->chunks[i]);
    buf_reserve(&out, png->pixels.size + CHUNK_FRAME);
    buf_add_n(&out, png->pixels.data, png->pixels.size);
    add_chunk(&out, "IEND", (Bytes){0});
    return (Bytes){out.text, out.length};
}

/* The chunk holds a name, two zero bytes, and the compressed profile. */
Bytes png_file_profile(Arena *arena, const PngFile *png) {
    Bytes chunk = png->chunks[PNG_PROFILE];
    size_t skipped = chunk.data ? strnlen(chunk.data, chunk.size) + 2 : 0;
    if (skipped >= chunk.size)
        return (Bytes){0};
    LodePNGDecompressSettings settings = {.max_output_size = LARGEST_PROFILE};
    unsigned char *plain = NULL;
    size_t size = 0;
    unsigned error = lodepng_zlib_decompress(&plain, &size, (const uint8_t *)chunk.data + skipped,
                                             chunk.size - skipped, &settings);
    arena_defer(arena, free, plain);
    return error ? (Bytes){0} : (Bytes){plain, size};
}

static Bytes profile_chunk(Arena *arena, Bytes profile) {
    static const char start[] = "ICC\0";
    unsigned char *packed = NULL;
    size_t size = 0;
    Buf out = {.arena = arena};
    if (profile.data && !lodepng_zlib_compress(&packed, &size, profile.data, profile.size,
                                               &lodepng_default_compress_settings)) {
        buf_add_n(&out, start, sizeof start);
        buf_add_n(&out, packed, size);
    }
    free(packed);
    return (Bytes){out.text, out.length};
}

Bytes png_file_for_sharing(Arena *arena, Bytes file) {
    PngFile png = png_file_read(file);
    if (png.fault)
        return (Bytes){0};
    unsigned orientation = exif_orientation(png.chunks[PNG_EXIF]);
    png.chunks[PNG_EXIF] =
        orientation == EXIF_UPRIGHT ? (Bytes){0} : exif_block(arena, orientation);
    if (png.chunks[PNG_PROFILE].data) /* which overrules it, even if it is then dropped */
        png.chunks[PNG_GAMMA] = (Bytes){0};
    png.chunks[PNG_PROFILE] =
        profile_chunk(arena, profile_for_sharing(arena, png_file_profile(arena, &png)));
    return png_file_write(arena, &png);
}
