#include "pdf/pictures.h"

#include "draw/bitmap/jpeg_file.h"
#include "draw/bitmap/profile.h"
#include "draw/image/image_file.h"
#include "draw/image/reduce.h"
#include "draw/image/shareable.h"

static const char *device_space(size_t channels) {
    return channels == 1 ? "/DeviceGray" : channels == 3 ? "/DeviceRGB" : "/DeviceCMYK";
}

static const char *image_entries(Arena *arena, size_t width, size_t height, const char *space) {
    return str_format(
        arena, "/Type/XObject/Subtype/Image/Width %zu/Height %zu/BitsPerComponent 8/ColorSpace%s",
        width, height, space);
}

/* Some of the channels, each row stored as its difference from the row above (PNG's filter 2). */
static ObjectId add_channels(Container *container, Arena *arena, Pixels pixels, size_t first,
                             size_t count, const char *more_entries) {
    size_t stride = pixels.width * pixels.channels,
           size = pixels.height * (pixels.width * count + 1);
    uint8_t *rows = arena_alloc(arena, size, 1), *out = rows;
    for (size_t y = 0; y < pixels.height; y++) {
        *out++ = 2;
        for (size_t x = y * stride + first; x < (y + 1) * stride; x += pixels.channels)
            for (size_t at = x; at < x + count; at++)
                *out++ = (uint8_t)(pixels.bytes[at] - (y ? pixels.bytes[at - stride] : 0));
    }
    const char *entries =
        str_format(arena, "%s/DecodeParms<</Predictor 12/Colors %zu/Columns %zu>>%s",
                   image_entries(arena, pixels.width, pixels.height, device_space(count)), count,
                   pixels.width, more_entries);
    return container_add_compressed(container, entries, (Bytes){rows, size});
}

static bool is_opaque(Pixels pixels) {
    for (size_t i = 1; i <= pixels.width * pixels.height; i++)
        if (pixels.bytes[i * pixels.channels - 1] != 255)
            return false;
    return true;
}

/* PDF 1.3 has no soft masks. A set bit hides a pixel that is wholly clear. */
static const char *stencil_entry(Container *container, Arena *arena, Pixels pixels) {
    size_t stride = (pixels.width + 7) / 8;
    uint8_t *bits = arena_alloc(arena, pixels.height, stride);
    bool hides_any = false;
    for (size_t i = 0; pixels.channels % 2 == 0 && i < pixels.width * pixels.height; i++) {
        if (pixels.bytes[(i + 1) * pixels.channels - 1])
            continue;
        size_t x = i % pixels.width;
        bits[i / pixels.width * stride + x / 8] |= 0x80 >> x % 8;
        hides_any = true;
    }
    if (!hides_any)
        return "";
    const char *entries =
        str_format(arena, "/Type/XObject/Subtype/Image/Width %zu/Height %zu/ImageMask true",
                   pixels.width, pixels.height);
    return str_format(
        arena, "/Mask" REFERENCE,
        container_add_compressed(container, entries, (Bytes){bits, pixels.height * stride}));
}

/* Unless it is reduced, it goes as it is coded, so the PDF's reader applies its profile. */
static ObjectId add_jpeg(Container *container, Arena *arena, const Image *image) {
    const Shrinking *how = image->shrinking;
    const char *space = device_space((size_t)image->jpeg_channels);
    Bytes profile = image->has_own_colours && !how
                        ? profile_for_sharing(arena, jpeg_file_profile(arena, image->asset->bytes))
                        : (Bytes){0};
    if (profile.data)
        space =
            str_format(arena, "[/ICCBased" REFERENCE "]",
                       container_add_compressed(
                           container, str_format(arena, "/N %d", image->jpeg_channels), profile));
    Size stored = image_stored_size(image);
    const char *entries = image_entries(arena, how ? how->width : (size_t)stored.width,
                                        how ? how->height : (size_t)stored.height, space);
    return container_add_stream(container, str_format(arena, "%s/Filter/DCTDecode", entries),
                                how ? image_jpeg_for_print(arena, image)
                                    : picture_for_sharing(arena, image->asset));
}

static ObjectId embed_for_press(const Pictures *pictures, Arena *arena, const Image *image) {
    Container *container = pictures->container;
    int coded_channels = image->has_own_colours && !image->shrinking ? 0 : image->jpeg_channels;
    if (coded_channels == 1)
        return add_jpeg(container, arena, image);
    Pixels inks = separator_own_inks(pictures->separator, arena, image);
    if (inks.bytes)
        return add_channels(container, arena, inks, 0, inks.channels, "");
    Pixels pixels = image_pixels(arena, image);
    const char *stencil = stencil_entry(container, arena, pixels);
    pixels = separator_pixels(pictures->separator, arena, image, pixels);
    return coded_channels && pixels.channels == 3
               ? add_jpeg(container, arena, image)
               : add_channels(container, arena, pixels, 0, pixels.channels, stencil);
}

static ObjectId embed(const Pictures *pictures, Arena *arena, const Image *image) {
    Container *container = pictures->container;
    if (pictures->separator)
        return embed_for_press(pictures, arena, image);
    if (image->jpeg_channels)
        return add_jpeg(container, arena, image);
    Pixels pixels = image_pixels(arena, image);
    size_t colours = pixels.channels < 3 ? 1 : 3;
    const char *mask = "";
    if (colours < pixels.channels && !is_opaque(pixels))
        mask = str_format(arena, "/SMask" REFERENCE,
                          add_channels(container, arena, pixels, colours, 1, ""));
    return add_channels(container, arena, pixels, 0, colours, mask);
}

EmbeddedPicture pictures_add(Pictures *pictures, const Image *image) {
    const EmbeddedPicture *known =
        hash_get_n(&pictures->by_asset, &image->asset, sizeof image->asset);
    if (known)
        return *known;
    image = picture_as_needed(&pictures->needs, image);
    Arena *scratch = arena_new();
    EmbeddedPicture picture = {embed(pictures, scratch, image), image_upright_part(image)};
    arena_free(scratch);
    VEC_PUSH(pictures->arena, &pictures->objects, picture.id);
    hash_put_n(pictures->arena, &pictures->by_asset, &image->asset, sizeof image->asset,
               arena_copy(pictures->arena, &picture, sizeof picture));
    return picture;
}

void pictures_list(const Pictures *pictures, Buf *resources) {
    if (!pictures->objects.count)
        return;
    buf_add(resources, "/XObject<<");
    for (size_t i = 0; i < pictures->objects.count; i++)
        buf_format(resources, "/I%u" REFERENCE, pictures->objects.items[i],
                   pictures->objects.items[i]);
    buf_add(resources, ">>");
}
