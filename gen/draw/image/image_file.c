#include "draw/image/image_file.h"

#include "draw/bitmap/jpeg_file.h"
#include "draw/image/shareable.h"

/* A screen shows a picture at a half or a third of its size, which hides more of the loss. */
#define SCREEN_QUALITY 80
#define PRINT_QUALITY 90

static bool is_turned(const Image *image) {
    return image->upright.a != 1 || image->upright.d != 1;
}

static Pixels turned_upright(Arena *arena, Matrix upright, Pixels stored) {
    bool sideways = upright.a == 0;
    Pixels seen = {arena_alloc(arena, stored.width * stored.height, stored.channels),
                   sideways ? stored.height : stored.width, sideways ? stored.width : stored.height,
                   stored.channels};
    Matrix back =
        matrix_then(matrix_scale(1 / (double)seen.width, 1 / (double)seen.height),
                    matrix_then(matrix_inverse(upright),
                                matrix_scale((double)stored.width, (double)stored.height)));
    uint8_t *to = seen.bytes;
    for (size_t y = 0; y < seen.height; y++)
        for (size_t x = 0; x < seen.width; x++, to += seen.channels) {
            Point from = matrix_apply(back, (Point){(double)x + 0.5, (double)y + 0.5});
            memcpy(to,
                   stored.bytes + ((size_t)from.y * stored.width + (size_t)from.x) * seen.channels,
                   seen.channels);
        }
    return seen;
}

/* A PNG, unless it is a reduced photograph. Every edition and copy asks for the same one. */
static Bytes coded_afresh(Arena *arena, const Image *image, bool turning, int quality) {
    Shrinking how = image->shrinking ? *image->shrinking : (Shrinking){0};
    const char *kind = str_format(arena, "picture %d %d %zu %zu %zu %zu %zu %zu", turning, quality,
                                  how.left, how.top, how.right, how.bottom, how.width, how.height);
    Bytes file = memo_get(image->memo, arena, kind, image->asset->bytes);
    if (file.data)
        return file;
    Arena *scratch = arena_new();
    Pixels pixels = image_pixels(scratch, image);
    if (turning)
        pixels = turned_upright(scratch, image->upright, pixels);
    file = image->shrinking && image->jpeg_channels ? pixels_to_jpeg(arena, pixels, quality)
                                                    : pixels_to_png(arena, pixels);
    arena_free(scratch);
    memo_put(image->memo, kind, image->asset->bytes, file);
    return file;
}

Bytes image_plain_file(Arena *arena, const Image *image) {
    Bytes stored = image->asset->bytes, file = {0};
    if (image->shrinking)
        return coded_afresh(arena, image, false, SCREEN_QUALITY);
    if (image->format == IMAGE_JPEG)
        file = image->jpeg_channels ? jpeg_file_plain(arena, stored) : file;
    else if (image->format == IMAGE_PNG)
        file = image->has_own_colours ? file : pixels_plain_png(arena, stored);
    else if (!is_turned(image))
        file = picture_for_sharing(arena, image->asset);
    return file.data ? file : coded_afresh(arena, image, false, SCREEN_QUALITY);
}

/* Browsers agree only on a JPEG's orientation, and none converts CMYK well. */
Bytes image_upright_file(Arena *arena, const Image *image) {
    bool is_seen_alike = image->format == IMAGE_JPEG ? image->jpeg_channels : !is_turned(image);
    if (is_seen_alike && !image->shrinking)
        return picture_for_sharing(arena, image->asset);
    Bytes file = coded_afresh(arena, image, is_turned(image), SCREEN_QUALITY);
    /* As a PNG, even a reduced WebP or GIF may be the larger. */
    return is_seen_alike && image->format != IMAGE_JPEG && file.size > image->asset->bytes.size
               ? picture_for_sharing(arena, image->asset)
               : file;
}

Bytes image_jpeg_for_print(Arena *arena, const Image *image) {
    return coded_afresh(arena, image, false, PRINT_QUALITY);
}
