#include "press/flatten.h"

#include "draw/image/image.h"
#include "press/extent.h"
#include "press/raster.h"

#include <math.h>

#define FINEST_GROUND 2000 /* pixels along a side */

typedef struct {
    const DrawOp *op;
    Matrix matrix;
    Rect box; /* on the page */
} Mark;

typedef struct {
    Flattener *flattener;
    Arena *scratch;
    const Canvas *page;
    VEC(Mark) marks; /* all that is painted so far */
    size_t images;   /* among them */
    bool has_soft_image;
} Sheet;

static bool is_soft(Flattener *flattener, const Image *image) {
    if (image->photo_channels || image->format == IMAGE_GIF)
        return false;
    bool *known = hash_get(&flattener->softness, image->asset->path);
    if (known)
        return *known;
    known = NEW(flattener->arena, bool);
    Arena *scratch = arena_new();
    *known = pixels_are_soft(image_pixels(scratch, image));
    arena_free(scratch);
    hash_put(flattener->arena, &flattener->softness, image->asset->path, known);
    return *known;
}

static void look_for_soft(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)matrix, (void)element;
    Sheet *sheet = context;
    sheet->has_soft_image |= op->kind == DRAW_IMAGE && is_soft(sheet->flattener, op->image.image);
}

static void describe(Buf *key, const Mark *mark) {
    const DrawOp *op = mark->op;
    buf_add_n(key, (const char *)&mark->matrix, sizeof mark->matrix);
    buf_add_n(key, (const char *)&mark->box, sizeof mark->box);
    if (op->kind == DRAW_IMAGE) {
        buf_add(key, op->image.image->asset->path);
    } else if (op->kind == DRAW_PATH) {
        buf_add_n(key, (const char *)&op->path.paint, 2 * sizeof(Colour));
        buf_add_n(key, (const char *)op->path.steps, op->path.count * sizeof *op->path.steps);
    } else {
        buf_format(key, "%p", (const void *)op);
    }
}

/* A pixel of grey keeps one channel for as long as its ground is grey too. */
static Pixels mixed(Arena *arena, Pixels pixels, Pixels ground) {
    size_t count = pixels.width * pixels.height;
    Pixels out = {arena_alloc(arena, count, 4), pixels.width, pixels.height, 4};
    bool is_grey = pixels.channels == 2;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *from = pixels.bytes + i * pixels.channels;
        uint64_t x = (uint64_t)(i % pixels.width) * ground.width / pixels.width,
                 y = (uint64_t)(i / pixels.width) * ground.height / pixels.height;
        const uint8_t *under = ground.bytes + 3 * (y * ground.width + x);
        unsigned alpha = from[pixels.channels - 1];
        uint8_t *to = out.bytes + 4 * i;
        for (size_t c = 0; alpha && c < 3; c++)
            to[c] = (uint8_t)((from[pixels.channels == 2 ? 0 : c] * alpha +
                               under[c] * (255 - alpha) + 127) /
                              255);
        /* What the mask hides takes the ground too, since readers blend it into the edge. */
        if (!alpha)
            memcpy(to, under, 3);
        to[3] = alpha ? 255 : 0;
        is_grey &= to[0] == to[1] && to[0] == to[2];
    }
    for (size_t i = 0; is_grey && i < count; i++) {
        out.bytes[2 * i] = out.bytes[4 * i];
        out.bytes[2 * i + 1] = out.bytes[4 * i + 3];
    }
    out.channels = is_grey ? 2 : 4;
    return out;
}

static const Image *on_its_ground(const Sheet *sheet, const Mark *mark) {
    Arena *arena = sheet->flattener->arena, *scratch = arena_new();
    const Image *image = mark->op->image.image;
    Pixels pixels = image_pixels(scratch, image);
    double shrink = fmin(1, FINEST_GROUND / fmax(image->width, image->height));
    Size size = {ceil((double)pixels.width * shrink), ceil((double)pixels.height * shrink)};
    Pixels ground =
        raster_under_image(scratch, sheet->page, sheet->images, mark->op, mark->matrix, size);
    if (!ground.bytes) {
        arena_free(scratch);
        return image;
    }
    Bytes file = pixels_to_png(scratch, mixed(scratch, pixels, ground));
    Image *flat = arena_copy(arena, image, sizeof *image);
    flat->format = IMAGE_PNG;
    flat->has_own_colours = false;
    flat->is_grey_art = pixels_are_grey(pixels);
    flat->asset =
        arena_copy(arena,
                   &(Asset){.path = image->asset->path,
                            .bytes = {arena_copy(arena, file.data, file.size), file.size}},
                   sizeof(Asset));
    arena_free(scratch);
    return flat;
}

/* A border that lies on the same ground on every page is mixed, and embedded, once. */
static const Image *flattened(Sheet *sheet, const Mark *mark) {
    Flattener *flattener = sheet->flattener;
    Buf key = {.arena = sheet->scratch};
    for (size_t i = 0; i < sheet->marks.count; i++)
        if (rects_overlap(sheet->marks.items[i].box, mark->box))
            describe(&key, &sheet->marks.items[i]);
    if (!key.length)
        return mark->op->image.image;
    describe(&key, mark);
    const Image *image = hash_get_n(&flattener->flattened, key.text, key.length);
    if (!image) {
        image = on_its_ground(sheet, mark);
        hash_put_n(flattener->arena, &flattener->flattened, key.text, key.length, image);
    }
    return image;
}

static const Canvas *copy_canvas(Sheet *sheet, const Canvas *canvas, Matrix matrix) {
    Flattener *flattener = sheet->flattener;
    Canvas *copy = canvas_new(flattener->arena);
    for (const DrawOp *original = canvas->first; original; original = original->next) {
        DrawOp *op = canvas_copy(copy, original);
        if (op->kind == DRAW_GROUP)
            op->group.canvas =
                copy_canvas(sheet, op->group.canvas, matrix_then(op->group.matrix, matrix));
        Rect box = extent_of_op(flattener->arena, &flattener->ink_boxes, op);
        Mark mark = {original, matrix, matrix_bounds(matrix, box)};
        if (op->kind == DRAW_IMAGE && is_soft(flattener, op->image.image))
            op->image.image = flattened(sheet, &mark);
        sheet->images += op->kind == DRAW_IMAGE;
        if (box.width > 0)
            VEC_PUSH(sheet->scratch, &sheet->marks, mark);
    }
    return copy;
}

const Canvas *flatten_page(Flattener *flattener, const Canvas *page) {
    Sheet sheet = {flattener, .page = page};
    canvas_walk(page, look_for_soft, &sheet);
    if (!sheet.has_soft_image)
        return page;
    sheet.scratch = arena_new();
    const Canvas *copy = copy_canvas(&sheet, page, matrix_translate(0, 0));
    arena_free(sheet.scratch);
    return copy;
}
