#include "press/raster.h"

#include "draw/image/image.h"
#include "press/coverage.h"
#include "text/font.h"

#include <math.h>
#include <stdlib.h>

#define THUMBNAIL 512 /* pixels along its longer side */
#define SPECKS 100    /* one pixel in so many */
#define OVERSAMPLING                                                                               \
    2 /* with fewer of an image's pixels to one of ours, their mean would blur it */

/* Of the picture's pixels; `right` and `bottom` are past the end. */
typedef struct {
    int left, top, right, bottom;
} Window;

typedef struct {
    Scanner *scanner;
    Pixels pixels;
    Window window;       /* nothing is painted outside it */
    const uint8_t *clip; /* how much of each of the window's pixels may be painted; NULL for all */
    Colour colour;
    size_t *images_left; /* painting stops short of the last of them */
    bool is_rough;       /* a thumbnail will do for each image */
} Raster;

/* The part of `outer` that `box` touches. */
static Window window_on(Window outer, Rect box) {
    return (Window){(int)fmin(fmax(floor(box.x), outer.left), outer.right),
                    (int)fmin(fmax(floor(box.y), outer.top), outer.bottom),
                    (int)fmin(fmax(ceil(box.x + box.width), outer.left), outer.right),
                    (int)fmin(fmax(ceil(box.y + box.height), outer.top), outer.bottom)};
}

static bool is_empty(Window window) {
    return window.left >= window.right || window.top >= window.bottom;
}

static size_t place_in(Window window, int x, int y) {
    return (size_t)(y - window.top) * (size_t)(window.right - window.left) +
           (size_t)(x - window.left);
}

/* Where a span leaves the window; it then starts at *x, if that is before. */
static int span_end(Window window, int *x, int y, int length) {
    int end = MIN(*x + length, window.right);
    *x = MAX(*x, window.left);
    return y >= window.top && y < window.bottom ? end : *x;
}

static unsigned clipped(const Raster *raster, int x, int y, unsigned alpha) {
    return raster->clip ? alpha * raster->clip[place_in(raster->window, x, y)] / 255 : alpha;
}

static inline void blend(Raster *raster, int x, int y, const unsigned rgb[3], unsigned alpha) {
    Pixels pixels = raster->pixels;
    uint8_t *pixel = pixels.bytes + ((size_t)y * pixels.width + (size_t)x) * pixels.channels;
    alpha = clipped(raster, x, y, alpha);
    for (size_t c = 0; c < pixels.channels; c++)
        pixel[c] = (uint8_t)((rgb[c] * alpha + pixel[c] * (255 - alpha) + 127) / 255);
}

static void paint_span(void *context, int x, int y, int length, int coverage) {
    Raster *raster = context;
    unsigned rgb[] = {raster->colour.red, raster->colour.green, raster->colour.blue};
    for (int end = span_end(raster->window, &x, y, length); x < end; x++)
        blend(raster, x, y, rgb, (unsigned)coverage);
}

static void paint_path(Raster *raster, const DrawOp *op, Matrix matrix) {
    const Paint *paint = &op->path.paint;
    Shape shape = {op->path.steps, op->path.count, matrix, paint_span, raster};
    raster->colour = paint->fill;
    if (paint->fill.visible)
        scanner_fill(raster->scanner, &shape, paint->even_odd);
    raster->colour = paint->stroke;
    if (paint->stroke.visible && paint->width > 0)
        scanner_stroke(raster->scanner, &shape, paint);
}

static void add_outline_step(void *path, OutlineStep step) {
    if (step.verb == OUTLINE_CURVE)
        path_curve(path, step.x1, step.y1, step.x2, step.y2, step.x, step.y);
    else if (step.verb != OUTLINE_CLOSE)
        (step.verb == OUTLINE_MOVE ? path_move : path_line)(path, step.x, step.y);
}

static void paint_text(Raster *raster, Arena *arena, const DrawOp *op, Matrix matrix) {
    const GlyphRun *run = &op->text.run;
    Path path = {.arena = arena};
    double pen = op->text.origin.x, size = run->size;
    raster->colour = op->text.colour;
    for (const Glyph *glyph = run->glyphs;
         raster->colour.visible && glyph < run->glyphs + run->count; glyph++) {
        path.steps.count = 0;
        font_outline(run->font, glyph->id, add_outline_step, &path);
        Matrix place = {
            size, 0, 0, size, pen + glyph->dx * size, op->text.origin.y + glyph->dy * size};
        scanner_fill(raster->scanner,
                     &(Shape){path.steps.items, path.steps.count, matrix_then(place, matrix),
                              paint_span, raster},
                     false);
        pen += glyph->advance * size;
    }
}

typedef struct {
    double from, to;
} Reach;

/* Within the picture, and at least a pixel long, so that an enlarged picture is smooth. */
static Reach reach_of(double from, double length, size_t whole) {
    double least = fmin(fmax(length, 1), (double)whole);
    from = fmin(fmax(from + (length - least) / 2, 0), (double)whole - least);
    return (Reach){from, fmin(from + least, (double)whole)};
}

static double share_of(Reach reach, size_t pixel) {
    return MIN(reach.to, (double)pixel + 1) - MAX(reach.from, (double)pixel);
}

/* The mean of the picture's pixels in `area`, by their opacity; gives the mean of that. */
static unsigned sample(Pixels pixels, Rect area, unsigned rgb[3]) {
    Reach across = reach_of(area.x, area.width, pixels.width),
          down = reach_of(area.y, area.height, pixels.height);
    double sums[3] = {0}, opacity = 0;
    for (size_t y = (size_t)down.from; (double)y < down.to; y++) {
        for (size_t x = (size_t)across.from; (double)x < across.to; x++) {
            const uint8_t *pixel = pixels.bytes + (y * pixels.width + x) * pixels.channels;
            double alpha = (pixels.channels % 2 ? 1 : pixel[pixels.channels - 1] / 255.0) *
                           share_of(across, x) * share_of(down, y);
            for (size_t c = 0; c < 3; c++)
                sums[c] += pixel[pixels.channels < 3 ? 0 : c] * alpha;
            opacity += alpha;
        }
    }
    for (size_t c = 0; c < 3; c++)
        rgb[c] = opacity > 0 ? (unsigned)llround(sums[c] / opacity) : 0;
    return (unsigned)llround(255 * opacity / ((across.to - across.from) * (down.to - down.from)));
}

/* Kept in the memo, since a preview would otherwise decode a large picture at every keystroke. */
static Pixels thumbnail(Arena *arena, const Image *image) {
    Size stored = image_stored_size(image);
    double shrink = fmin(1, THUMBNAIL / fmax(image->width, image->height));
    Pixels small = {.width = (size_t)ceil(stored.width * shrink),
                    .height = (size_t)ceil(stored.height * shrink),
                    .channels = 4};
    size_t count = small.width * small.height;
    small.bytes = (uint8_t *)memo_get(image->memo, arena, "thumbnail", image->asset->bytes).data;
    if (small.bytes)
        return small;
    small.bytes = arena_alloc(arena, count, 4);
    Pixels pixels = image_pixels_for(arena, image, shrink);
    double across = (double)pixels.width / (double)small.width,
           down = (double)pixels.height / (double)small.height;
    for (size_t i = 0; i < count; i++) {
        size_t x = i % small.width, y = i / small.width;
        unsigned rgb[3];
        small.bytes[4 * i + 3] = (uint8_t)sample(
            pixels, (Rect){(double)x * across, (double)y * down, across, down}, rgb);
        for (size_t c = 0; c < 3; c++)
            small.bytes[4 * i + c] = (uint8_t)rgb[c];
    }
    memo_put(image->memo, "thumbnail", image->asset->bytes, (Bytes){small.bytes, 4 * count});
    return small;
}

static void paint_image(Raster *raster, Arena *arena, const DrawOp *op, Matrix matrix) {
    matrix = image_placing(op, matrix);
    Window window = window_on(raster->window, matrix_bounds(matrix, (Rect){0, 0, 1, 1}));
    if (is_empty(window))
        return;
    const Image *image = op->image.image;
    Pixels pixels =
        raster->is_rough
            ? thumbnail(arena, image)
            : image_pixels_for(arena, image, OVERSAMPLING * image_magnification(image, matrix));
    Matrix to_unit = matrix_inverse(matrix),
           to_picture =
               matrix_then(to_unit, matrix_scale((double)pixels.width, (double)pixels.height));
    Rect first = matrix_bounds(to_picture, (Rect){0, 0, 1, 1});
    for (int y = window.top; y < window.bottom; y++) {
        for (int x = window.left; x < window.right; x++) {
            Point centre = matrix_apply(to_unit, (Point){x + 0.5, y + 0.5});
            if (!(centre.x >= 0 && centre.x <= 1 && centre.y >= 0 && centre.y <= 1))
                continue;
            unsigned rgb[3];
            Rect area = {first.x + x * to_picture.a + y * to_picture.c,
                         first.y + x * to_picture.b + y * to_picture.d, first.width, first.height};
            unsigned alpha = sample(pixels, area, rgb);
            blend(raster, x, y, rgb, alpha);
        }
    }
}

typedef struct {
    const Raster *outer;
    Window window;
    uint8_t *mask;
} Clipping;

static void clip_span(void *context, int x, int y, int length, int coverage) {
    const Clipping *clipping = context;
    for (int end = span_end(clipping->window, &x, y, length); x < end; x++)
        clipping->mask[place_in(clipping->window, x, y)] =
            (uint8_t)clipped(clipping->outer, x, y, (unsigned)coverage);
}

static void paint_canvas(Raster *raster, const Canvas *canvas, Matrix matrix);

static void paint_group(Raster raster, Arena *arena, const DrawOp *op, Matrix matrix) {
    matrix = matrix_then(op->group.matrix, matrix);
    const Path *clip = op->group.clip;
    if (clip) {
        Window window =
            window_on(raster.window,
                      matrix_bounds(matrix, path_bounds(clip->steps.items, clip->steps.count)));
        Clipping clipping = {&raster, window,
                             arena_alloc(arena, place_in(window, window.left, window.bottom), 1)};
        scanner_fill(raster.scanner,
                     &(Shape){clip->steps.items, clip->steps.count, matrix, clip_span, &clipping},
                     clip->even_odd);
        raster.window = window;
        raster.clip = clipping.mask;
    }
    paint_canvas(&raster, op->group.canvas, matrix);
}

static void paint_canvas(Raster *raster, const Canvas *canvas, Matrix matrix) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        if (!*raster->images_left || (op->kind == DRAW_IMAGE && !--*raster->images_left))
            return;
        Arena *scratch = arena_new();
        if (op->kind == DRAW_PATH)
            paint_path(raster, op, matrix);
        else if (op->kind == DRAW_GLYPHS)
            paint_text(raster, scratch, op, matrix);
        else if (op->kind == DRAW_IMAGE)
            paint_image(raster, scratch, op, matrix);
        else if (op->kind == DRAW_GROUP)
            paint_group(*raster, scratch, op, matrix);
        arena_free(scratch);
    }
}

/* On white, in RGB unless the raster's pixels are given one channel. No bytes if FreeType does not
 * start. */
static Pixels paint(Arena *arena, Raster raster, const Canvas *canvas, Matrix matrix, Size size) {
    Pixels pixels = {NULL, (size_t)size.width, (size_t)size.height,
                     raster.pixels.channels ? raster.pixels.channels : 3};
    raster.window = (Window){0, 0, (int)pixels.width, (int)pixels.height};
    raster.scanner = scanner_new(arena, raster.window.right, raster.window.bottom);
    if (!raster.scanner)
        return pixels;
    pixels.bytes = arena_alloc(arena, pixels.height, pixels.width * pixels.channels);
    memset(pixels.bytes, 255, pixels.height * pixels.width * pixels.channels);
    raster.pixels = pixels;
    paint_canvas(&raster, canvas, matrix);
    return pixels;
}

static bool is_tinted(Colour colour) {
    return colour.red != colour.green || colour.green != colour.blue;
}

static void count_channels(void *channels, const DrawOp *op, Matrix matrix,
                           const Element *element) {
    (void)matrix, (void)element;
    if (op->kind == DRAW_IMAGE || (op->kind == DRAW_GLYPHS && is_tinted(op->text.colour)) ||
        (op->kind == DRAW_PATH &&
         (is_tinted(op->path.paint.fill) || is_tinted(op->path.paint.stroke))))
        *(size_t *)channels = 3;
}

Bytes raster_picture(Arena *arena, Diag *diag, const RasterPicture *picture) {
    Arena *scratch = arena_new();
    /* A large map takes a third of the memory in grey. */
    Raster raster = {.pixels.channels = 1, .images_left = &(size_t){SIZE_MAX}};
    canvas_walk(picture->canvas, count_channels, &raster.pixels.channels);
    Pixels pixels = paint(scratch, raster, picture->canvas, picture->to_pixels, picture->size);
    Bytes file = pixels.bytes ? pixels_to_png_at(arena, pixels, picture->ppi) : (Bytes){0};
    if (!file.data)
        diag_error(diag, NO_LOC, "cannot make the picture: FreeType does not start");
    arena_free(scratch);
    return file;
}

Bytes raster_png(Arena *arena, Diag *diag, const Canvas *canvas, Size size) {
    return raster_picture(arena, diag, &(RasterPicture){canvas, matrix_translate(0, 0), size, 0});
}

Pixels raster_under_image(Arena *arena, const Canvas *page, size_t earlier, const DrawOp *op,
                          Matrix matrix, Size size) {
    return paint(arena, (Raster){.images_left = &(size_t){earlier + 1}}, page,
                 matrix_then(matrix_inverse(image_placing(op, matrix)),
                             matrix_scale(size.width, size.height)),
                 size);
}

static int by_lightness(const void *left, const void *right) {
    const uint8_t *a = left, *b = right;
    int order = 21 * (a[0] - b[0]) + 72 * (a[1] - b[1]) + 7 * (a[2] - b[2]);
    return order ? order : memcmp(a, b, 3);
}

static Colour colour_at(Pixels pixels, size_t index) {
    const uint8_t *rgb = pixels.bytes + 3 * index;
    return (Colour){rgb[0], rgb[1], rgb[2], true};
}

Tone raster_tone(const Canvas *canvas, Rect area) {
    Arena *arena = arena_new();
    double scale = fmin(1, THUMBNAIL / 2.0 / fmax(area.width, area.height));
    Size size = {fmax(1, floor(area.width * scale)), fmax(1, floor(area.height * scale))};
    Pixels pixels =
        paint(arena, (Raster){.images_left = &(size_t){SIZE_MAX}, .is_rough = true}, canvas,
              (Matrix){scale, 0, 0, scale, -area.x * scale, -area.y * scale}, size);
    Tone tone = {WHITE, BLACK, WHITE};
    if (pixels.bytes) {
        size_t count = pixels.width * pixels.height;
        unsigned mean[3];
        sample(pixels, (Rect){0, 0, size.width, size.height}, mean);
        qsort(pixels.bytes, count, 3, by_lightness);
        tone = (Tone){{(uint8_t)mean[0], (uint8_t)mean[1], (uint8_t)mean[2], true},
                      colour_at(pixels, count / SPECKS),
                      colour_at(pixels, count - 1 - count / SPECKS)};
    }
    arena_free(arena);
    return tone;
}
