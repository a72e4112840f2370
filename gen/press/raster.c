#include "press/raster.h"

#include "draw/image.h"
#include "press/coverage.h"
#include "text/font.h"

#include <math.h>

typedef struct {
    Scanner *scanner;
    int width, height;
    uint8_t *rgb;
    const uint8_t *clip; /* how much of each pixel may be painted; NULL for all */
    Colour colour;
} Raster;

static void blend(Raster *raster, size_t at, const unsigned rgb[3], unsigned alpha) {
    alpha = raster->clip ? alpha * raster->clip[at] / 255 : alpha;
    for (size_t c = 0; c < 3; c++)
        raster->rgb[3 * at + c] =
            (uint8_t)((rgb[c] * alpha + raster->rgb[3 * at + c] * (255 - alpha) + 127) / 255);
}

static void paint_span(void *context, int x, int y, int length, int coverage) {
    Raster *raster = context;
    unsigned rgb[] = {raster->colour.red, raster->colour.green, raster->colour.blue};
    for (int i = 0; i < length; i++)
        blend(raster, (size_t)y * raster->width + x + i, rgb, (unsigned)coverage);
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

/* The mean of the picture's pixels in `area`, laid on white. */
static void sample(Pixels pixels, Rect area, unsigned rgb[3]) {
    size_t left = (size_t)fmin(fmax(area.x, 0), (double)pixels.width - 1),
           top = (size_t)fmin(fmax(area.y, 0), (double)pixels.height - 1);
    size_t right = (size_t)fmax((double)left + 1, fmin(area.x + area.width, (double)pixels.width)),
           bottom =
               (size_t)fmax((double)top + 1, fmin(area.y + area.height, (double)pixels.height));
    double sums[3] = {0};
    for (size_t y = top; y < bottom; y++) {
        for (size_t x = left; x < right; x++) {
            const uint8_t *pixel = pixels.bytes + (y * pixels.width + x) * pixels.channels;
            double alpha = pixels.channels % 2 ? 1 : pixel[pixels.channels - 1] / 255.0;
            for (size_t c = 0; c < 3; c++)
                sums[c] += 255 - (255 - pixel[pixels.channels < 3 ? 0 : c]) * alpha;
        }
    }
    for (size_t c = 0; c < 3; c++)
        rgb[c] = (unsigned)llround(sums[c] / (double)((right - left) * (bottom - top)));
}

static Matrix inverse(Matrix m) {
    double det = m.a * m.d - m.b * m.c;
    return (Matrix){m.d / det,
                    -m.b / det,
                    -m.c / det,
                    m.a / det,
                    (m.c * m.f - m.d * m.e) / det,
                    (m.b * m.e - m.a * m.f) / det};
}

static void paint_image(Raster *raster, Arena *arena, const DrawOp *op, Matrix matrix) {
    Pixels pixels = image_pixels(arena, op->image.image);
    Rect box = op->image.box;
    matrix = matrix_then(
        matrix_then(op->image.image->upright, (Matrix){box.width, 0, 0, box.height, box.x, box.y}),
        matrix);
    Matrix to_unit = inverse(matrix),
           to_picture =
               matrix_then(to_unit, matrix_scale((double)pixels.width, (double)pixels.height));
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            Point centre = matrix_apply(to_unit, (Point){x + 0.5, y + 0.5});
            if (!(centre.x >= 0 && centre.x <= 1 && centre.y >= 0 && centre.y <= 1))
                continue;
            unsigned rgb[3];
            sample(pixels, matrix_bounds(to_picture, (Rect){x, y, 1, 1}), rgb);
            blend(raster, (size_t)y * raster->width + x, rgb, 255);
        }
    }
}

typedef struct {
    const Raster *raster;
    uint8_t *mask;
} Clipping;

static void clip_span(void *context, int x, int y, int length, int coverage) {
    const Clipping *clipping = context;
    const uint8_t *outer = clipping->raster->clip;
    for (size_t at = (size_t)y * clipping->raster->width + x; length-- > 0; at++)
        clipping->mask[at] = (uint8_t)(outer ? outer[at] * coverage / 255 : coverage);
}

static void paint_canvas(Raster *raster, const Canvas *canvas, Matrix matrix);

static void paint_group(Raster raster, Arena *arena, const DrawOp *op, Matrix matrix) {
    matrix = matrix_then(op->group.matrix, matrix);
    const Path *clip = op->group.clip;
    if (clip) {
        Clipping clipping = {&raster,
                             arena_alloc(arena, (size_t)raster.width, (size_t)raster.height)};
        scanner_fill(raster.scanner,
                     &(Shape){clip->steps.items, clip->steps.count, matrix, clip_span, &clipping},
                     false);
        raster.clip = clipping.mask;
    }
    paint_canvas(&raster, op->group.canvas, matrix);
}

static void paint_canvas(Raster *raster, const Canvas *canvas, Matrix matrix) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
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

Bytes raster_png(Arena *arena, Diag *diag, const Canvas *canvas, Size size) {
    Pixels pixels = {.width = (size_t)size.width, .height = (size_t)size.height, .channels = 3};
    pixels.bytes = arena_alloc(arena, pixels.height, pixels.width * pixels.channels);
    Raster raster = {.scanner = scanner_new(arena, (int)pixels.width, (int)pixels.height),
                     .width = (int)pixels.width,
                     .height = (int)pixels.height,
                     .rgb = pixels.bytes};
    if (!raster.scanner) {
        diag_error(diag, NO_LOC, "cannot make the picture: FreeType does not start");
        return (Bytes){0};
    }
    memset(pixels.bytes, 255, pixels.height * pixels.width * pixels.channels);
    paint_canvas(&raster, canvas, matrix_translate(0, 0));
    return pixels_to_png(arena, pixels);
}
