#include "draw/image.h"

#include "draw/exif.h"
#include "draw/jpeg_file.h"
#include "draw/png_file.h"
#include "draw/svg.h"

static Decoding decode(Arena *arena, const Image *image, bool checking) {
    return (image->format == IMAGE_PNG ? pixels_from_png
                                       : pixels_from_jpeg)(arena, image->asset->bytes, checking);
}

Pixels image_pixels(Arena *arena, const Image *image) {
    return decode(arena, image, false).pixels;
}

Bytes image_plain_file(Arena *arena, const Image *image) {
    Bytes file = image->format == IMAGE_PNG ? pixels_plain_png(arena, image->asset->bytes)
                 : image->jpeg_channels     ? jpeg_file_plain(arena, image->asset->bytes)
                                            : (Bytes){0};
    return file.data ? file : pixels_to_png(arena, image_pixels(arena, image));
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
    if (decoding_is_too_large(&decoding)) {
        diag_error(diag, image->loc,
                   "%s is %zu × %zu, over the limit of %d megapixels an image; scale it down",
                   path_name(image->asset->path), decoding.width, decoding.height,
                   MAX_PIXELS / 1000000);
        return "it is too large";
    }
    if (fault)
        return fault;
    image->upright = TURNS[decoding.orientation - EXIF_UPRIGHT];
    bool sideways = image->upright.a == 0;
    image->width = (double)(sideways ? decoding.height : decoding.width);
    image->height = (double)(sideways ? decoding.width : decoding.height);
    image->jpeg_channels = decoding.jpeg_channels;
    return NULL;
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
    if (png_file_has_signature(asset->bytes))
        image->format = IMAGE_PNG;
    else if (jpeg_file_has_signature(asset->bytes))
        image->format = IMAGE_JPEG;

    if (image->format != IMAGE_SVG)
        *why = check_picture(arena, diag, image);
    else if (path_has_extension(asset->path, ".svg"))
        *why = check_art(arena, image);
    else
        *why = "it is not a PNG, JPEG or SVG file";
    return *why ? NULL : image;
}
