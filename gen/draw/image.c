#include "draw/image.h"

#include "draw/exif.h"
#include "draw/jpeg_file.h"
#include "draw/png_file.h"
#include "draw/svg.h"

#include <math.h>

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
    const Asset *asset = image->asset;
    if (!file.data)
        file = memo_get(image->memo, arena, "plain picture", asset->bytes);
    if (!file.data) {
        file = pixels_to_png(arena, image_pixels(arena, image));
        memo_put(image->memo, "plain picture", asset->bytes, file);
    }
    return file;
}

/* Without pixels. A photograph takes longer to check than its page takes to set. */
static Decoding check_file(Arena *arena, const Image *image) {
    const Asset *asset = image->asset;
    const Decoding *known = memo_get(image->memo, arena, "sound picture", asset->bytes).data;
    if (known)
        return *known;
    Arena *scratch = arena_new();
    Decoding decoding = decode(scratch, image, true);
    decoding.pixels = (Pixels){0};
    if (decoding.fault)
        decoding.fault = str_format(arena, "the file is damaged (%s)", decoding.fault);
    else
        memo_put(image->memo, "sound picture", asset->bytes, (Bytes){&decoding, sizeof decoding});
    arena_free(scratch);
    return decoding;
}

/* Returns what is wrong with the picture, or NULL. */
static const char *check_picture(Arena *arena, Diag *diag, Image *image) {
    static const Matrix TURNS[] = {{1, 0, 0, 1, 0, 0},   {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1},
                                   {1, 0, 0, -1, 0, 1},  {0, 1, 1, 0, 0, 0},  {0, 1, -1, 0, 1, 0},
                                   {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1}};
    Decoding decoding = check_file(arena, image);
    if (decoding_is_too_large(&decoding)) {
        diag_error(diag, image->loc,
                   "%s is %zu × %zu, over the limit of %d megapixels an image; scale it down",
                   path_name(image->asset->path), decoding.width, decoding.height,
                   MAX_PIXELS / 1000000);
        return "it is too large";
    }
    if (decoding.fault)
        return decoding.fault;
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

const Image *image_load(Arena *arena, Diag *diag, Memo *memo, const Asset *asset, SrcLoc loc,
                        const char **why) {
    Image *image = NEW(arena, Image);
    *image = (Image){.format = IMAGE_SVG, .asset = asset, .memo = memo, .loc = loc};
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

Size image_within(const Image *image, Size room) {
    double scale = fmin(room.width / image->width, room.height / image->height);
    return (Size){image->width * scale, image->height * scale};
}

DrawOp *image_draw(Canvas *canvas, const Image *image, Rect box) {
    if (image->format != IMAGE_SVG)
        return canvas_image(canvas, image, box);
    Path clip = {.arena = canvas->arena};
    path_rect(&clip, (Rect){0, 0, image->width, image->height});
    return canvas_group(
        canvas, image->art,
        (Matrix){box.width / image->width, 0, 0, box.height / image->height, box.x, box.y}, &clip);
}

Size image_cover(Canvas *canvas, const Image *image, Rect box) {
    double scale = fmax(box.width / image->width, box.height / image->height);
    Size size = {image->width * scale, image->height * scale};
    Canvas *whole = canvas_new(canvas->arena);
    image_draw(whole, image,
               (Rect){box.x + (box.width - size.width) / 2, box.y + (box.height - size.height) / 2,
                      size.width, size.height});
    canvas_crop(canvas, whole, box);
    return size;
}
