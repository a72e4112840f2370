#include "draw/image/image.h"

#include "draw/bitmap/exif.h"
#include "draw/bitmap/profile.h"
#include "draw/svg/svg.h"

#include <math.h>

#define USUAL_INKS DATA_PREFIX "templates/vendors/swop-240.icc"

/* What checking a file finds. */
typedef struct {
    Decoding decoding; /* without its pixels and profile */
    bool has_own_colours;
} Findings;

static Decoding decode(Arena *arena, const Image *image, bool checking) {
    return bitmap_format_of(image->asset->bytes)->decode(arena, image->asset->bytes, checking);
}

Size image_stored_size(const Image *image) {
    return image->upright.a == 0 ? (Size){image->height, image->width}
                                 : (Size){image->width, image->height};
}

/* The largest step at which it can be decoded and keep `scale` of its pixels along a side. */
static unsigned step_for(const Image *image, double scale) {
    unsigned step = image->format == IMAGE_JPEG && image->width * image->height > SMALL_IMAGE
                        ? JPEG_LARGEST_STEP
                        : 1;
    while (step > 1 && step * scale > 1)
        step /= 2;
    return step;
}

static Decoding decode_at(Arena *arena, const Image *image, unsigned step) {
    return step > 1 ? pixels_from_jpeg_at(arena, image->asset->bytes, step)
                    : decode(arena, image, false);
}

static Decoding decode_as_reduced(Arena *arena, const Image *image) {
    if (!image->shrinking)
        return decode(arena, image, false);
    Shrinking how = *image->shrinking;
    unsigned step = step_for(image, fmax((double)how.width / (double)(how.right - how.left),
                                         (double)how.height / (double)(how.bottom - how.top)));
    how.left /= step;
    how.top /= step;
    how.right = (how.right + step - 1) / step;
    how.bottom = (how.bottom + step - 1) / step;
    Arena *scratch = arena_new();
    Decoding decoding = decode_at(scratch, image, step);
    decoding.pixels = pixels_shrunk(arena, decoding.pixels, decoding.is_ink, how);
    decoding.profile.data = arena_copy(arena, decoding.profile.data, decoding.profile.size);
    arena_free(scratch);
    return decoding;
}

static Pixels in_srgb(const Image *image, Decoding decoding) {
    if (decoding.is_ink && !profile_to_srgb(decoding.profile, &decoding.pixels, true))
        profile_to_srgb(image->usual_inks, &decoding.pixels, true);
    if (image->has_own_colours)
        profile_to_srgb(decoding.profile, &decoding.pixels, false);
    return decoding.pixels;
}

Pixels image_pixels(Arena *arena, const Image *image) {
    return in_srgb(image, decode_as_reduced(arena, image));
}

Pixels image_pixels_for(Arena *arena, const Image *image, double scale) {
    return in_srgb(image, decode_at(arena, image, step_for(image, scale)));
}

Pixels image_inks(Arena *arena, const Image *image) {
    return image->usual_inks.data ? decode_as_reduced(arena, image).pixels : (Pixels){0};
}

/* A photograph takes longer to check than its page takes to set. */
static Findings check_file(Arena *arena, const Image *image) {
    const Asset *asset = image->asset;
    const Findings *known = memo_get(image->memo, arena, "sound picture", asset->bytes).data;
    if (known)
        return *known;
    Arena *scratch = arena_new();
    Findings found = {decode(scratch, image, true), false};
    Decoding *decoding = &found.decoding;
    found.has_own_colours =
        !decoding->is_ink && decoding->pixels.channels &&
        profile_changes_colours(decoding->profile, decoding->pixels.channels < 3 ? 1 : 3);
    decoding->pixels = (Pixels){0};
    decoding->profile = (Bytes){0};
    if (decoding->fault)
        decoding->fault = str_format(arena, "the file is damaged (%s)", decoding->fault);
    else
        memo_put(image->memo, "sound picture", asset->bytes, (Bytes){&found, sizeof found});
    arena_free(scratch);
    return found;
}

/* Returns what is wrong with the picture, or NULL. */
static const char *check_picture(Arena *arena, Diag *diag, const Host *host, Image *image) {
    static const Matrix TURNS[] = {{1, 0, 0, 1, 0, 0},   {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1},
                                   {1, 0, 0, -1, 0, 1},  {0, 1, 1, 0, 0, 0},  {0, 1, -1, 0, 1, 0},
                                   {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1}};
    Findings found = check_file(arena, image);
    Decoding decoding = found.decoding;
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
    image->is_lossy = decoding.is_lossy;
    image->photo_channels = decoding.photo_channels;
    image->has_own_colours = found.has_own_colours;
    const char *why = NULL;
    if (decoding.is_ink)
        image->usual_inks = host_read(host, arena, USUAL_INKS, MAX_FILE_BYTES, &why);
    return decoding.is_ink && !image->usual_inks.data ? why : NULL;
}

static const char *check_art(Arena *arena, Diag *diag, Image *image) {
    Diag faults = {.arena = arena};
    const SvgArt *art = svg_load(arena, &faults, image->asset);
    for (size_t i = 0; !art && i < faults.messages.count; i++) {
        const Message *fault = &faults.messages.items[i];
        if (fault->is_error)
            return str_format(arena, "%s: %s", diag_place(arena, fault->loc), fault->text);
    }
    if (!art)
        return "the file is damaged";
    diag_merge(diag, &faults);
    image->art = art->canvas;
    image->width = art->width;
    image->height = art->height;
    return NULL;
}

const Image *image_open(Arena *arena, Diag *diag, const Host *host, const Asset *asset, SrcLoc loc,
                        const char **why) {
    const BitmapFormat *bitmap = bitmap_format_of(asset->bytes);
    const char *other = unread_format_of(asset->bytes);
    Image *image = NEW(arena, Image);
    *image = (Image){.format = bitmap ? bitmap->format : IMAGE_SVG,
                     .asset = asset,
                     .memo = host->memo,
                     .loc = loc};
    if (bitmap)
        *why = check_picture(arena, diag, host, image);
    else if (other)
        *why = str_format(arena, "it is really %s file; save it as a PNG or JPEG", other);
    else if (path_has_extension(asset->path, ".svg"))
        *why = check_art(arena, diag, image);
    else
        *why = "it is not a PNG, JPEG, WebP, GIF or SVG file";
    return *why ? NULL : image;
}

Matrix image_placing(const DrawOp *op, Matrix matrix) {
    Rect box = op->image.box;
    return matrix_then(
        matrix_then(op->image.image->upright, (Matrix){box.width, 0, 0, box.height, box.x, box.y}),
        matrix);
}

double image_magnification(const Image *image, Matrix placing) {
    Size stored = image_stored_size(image);
    return fmax(sqrt(placing.a * placing.a + placing.b * placing.b) / stored.width,
                sqrt(placing.c * placing.c + placing.d * placing.d) / stored.height);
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
