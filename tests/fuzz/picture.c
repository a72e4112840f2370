/* A bitmap that can be drawn is shared as a file that draws the same. One that opens gives
 * its pixels, through any colour profile, and a file for a browser. */
#include "cli/disk.h"
#include "draw/bitmap/formats.h"
#include "draw/bitmap/png_file.h"
#include "draw/image/image_file.h"
#include "draw/image/shareable.h"

#include <assert.h>
#include <lodepng.h>

#define MOST_PIXELS 100000 /* keeps each try quick */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Or nearly every change would end at the first checksum. */
static void mend_checksums(uint8_t *chunk, const uint8_t *end) {
    for (; end - chunk >= 12 && lodepng_chunk_length(chunk) <= (size_t)(end - chunk) - 12;
         chunk += 12 + lodepng_chunk_length(chunk))
        lodepng_chunk_generate_crc(chunk);
}

static void check(Arena *arena, Bytes file, Decoding (*decode)(Arena *, Bytes, bool)) {
    Bytes shared = picture_for_sharing(arena, &(Asset){"fuzz", file});
    Decoding before = decode(arena, file, true);
    if (before.fault || (uint64_t)before.width * before.height > MOST_PIXELS)
        return;
    before = decode(arena, file, false);
    Decoding after = decode(arena, shared, false);
    assert(!before.fault && !after.fault && after.orientation == before.orientation);
    Pixels a = before.pixels, b = after.pixels;
    assert(a.width == b.width && a.height == b.height && a.channels == b.channels);
    assert(!memcmp(a.bytes, b.bytes, a.width * a.height * a.channels));
}

/* None is so large that an output would reduce it, so this does: to a part, at a third the size. */
static void draw_reduced(Arena *arena, const Image *image) {
    Size stored = image_stored_size(image);
    size_t width = (size_t)stored.width, height = (size_t)stored.height;
    Shrinking how = {width / 4, height / 4, width, height, (width + 3) / 4, (height + 3) / 4};
    Image reduced = *image;
    reduced.shrinking = &how;
    reduced.jpeg_channels = image->photo_channels;
    Pixels pixels = image_pixels(arena, &reduced);
    assert(pixels.width == how.width && pixels.height == how.height);
    assert(bitmap_format_of(image_upright_file(arena, &reduced)));
}

static void draw(Arena *arena, Bytes file) {
    const char *why;
    const Image *image =
        image_open(arena, &(Diag){.arena = arena}, &DISK, &(Asset){"fuzz", file}, NO_LOC, &why);
    if (!image || image->width * image->height > MOST_PIXELS)
        return;
    Pixels fewer = image_pixels_for(arena, image, 0.25);
    assert(fewer.bytes && fewer.width && fewer.height);
    assert(bitmap_format_of(image_upright_file(arena, image)));
    draw_reduced(arena, image);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    uint8_t *copy = arena_copy(arena, data, size);
    Bytes file = {copy, size};
    if (png_file_has_signature(file))
        mend_checksums(copy + 8, copy + size);
    if (bitmap_format_of(file)) {
        check(arena, file, bitmap_format_of(file)->decode);
        draw(arena, file);
    }
    arena_free(arena);
    return 0;
}
