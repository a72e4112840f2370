#include "preview/commands.h"

#include "draw/image/image_file.h"
#include "draw/image/reduce.h"
#include "text/font.h"

#include <xxhash.h>

/* Enough to fill a page on a fine screen. It is the same wherever a picture stands, so that no edit
 * has one reduced again. */
#define PICTURE_PIXELS 4e6

/* Keep these in step with paint.ts. A colour is 0xRRGGBB, which a float holds exactly. */
typedef enum {
    COMMAND_MOVE,    /* x y; this and the next three add to the path */
    COMMAND_LINE,    /* x y */
    COMMAND_CURVE,   /* x1 y1 x2 y2 x y */
    COMMAND_CLOSE,   /* nothing */
    COMMAND_BEGIN,   /* starts a new path */
    COMMAND_MATRIX,  /* a b c d e f, to the page */
    COMMAND_FILL,    /* colour even-odd */
    COMMAND_STROKE,  /* colour width cap join mitre-limit dash-offset count, then the dashes */
    COMMAND_CLIP,    /* even-odd; to the path, until the matching UNCLIP */
    COMMAND_UNCLIP,  /* nothing */
    COMMAND_OUTLINE, /* keeps the path as the next outline, in ems */
    COMMAND_GLYPHS,  /* colour size count, then for each: outline x y */
    COMMAND_PICTURE  /* index; it fills the unit square */
} Command;

/* In points. PDF draws a line with a smaller gap as solid. */
#define LEAST_GAP 0.02

typedef struct {
    Arena *arena;
    VEC(float) numbers;
    Matrix matrix; /* the last one sent */
    Hash outlines, pictures;
    Commands commands;
} Draughtsman;

#define PUT(to, ...) put(to, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))

static void put(Draughtsman *to, const double *numbers, size_t count) {
    VEC_RESERVE(to->arena, &to->numbers, count);
    for (size_t i = 0; i < count; i++)
        to->numbers.items[to->numbers.count++] = (float)numbers[i];
}

static double rgb(Colour colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

static void put_matrix(Draughtsman *to, Matrix m) {
    Matrix last = to->matrix;
    if (m.a != last.a || m.b != last.b || m.c != last.c || m.d != last.d || m.e != last.e ||
        m.f != last.f)
        PUT(to, COMMAND_MATRIX, m.a, m.b, m.c, m.d, m.e, m.f);
    to->matrix = m;
}

static void put_steps(Draughtsman *to, const PathStep *steps, size_t count) {
    PUT(to, COMMAND_BEGIN);
    for (const PathStep *step = steps; step < steps + count; step++)
        if (step->verb == PATH_CLOSE)
            PUT(to, COMMAND_CLOSE);
        else if (step->verb == PATH_MOVE || step == steps)
            PUT(to, COMMAND_MOVE, step->x, step->y);
        else if (step->verb == PATH_LINE)
            PUT(to, COMMAND_LINE, step->x, step->y);
        else
            PUT(to, COMMAND_CURVE, step->x1, step->y1, step->x2, step->y2, step->x, step->y);
}

static void put_path(Draughtsman *to, const DrawOp *op, Matrix matrix) {
    Paint paint = op->path.paint;
    put_matrix(to, matrix);
    put_steps(to, op->path.steps, op->path.count);
    if (paint.fill.visible)
        PUT(to, COMMAND_FILL, rgb(paint.fill), paint.even_odd);
    if (!paint.stroke.visible || paint.width <= 0)
        return;
    Nib nib = paint_nib(&paint, 1);
    if (nib_longest_gap(&nib) * matrix_magnification(matrix) < LEAST_GAP)
        nib.dash_count = 0;
    PUT(to, COMMAND_STROKE, rgb(paint.stroke), paint.width, nib.cap, nib.join, nib.mitre_limit,
        nib.dash_offset, nib.dash_count);
    for (int i = 0; i < nib.dash_count; i++)
        PUT(to, nib.dashes[i]);
}

static void put_outline_step(void *to, OutlineStep step) {
    if (step.verb == OUTLINE_CLOSE)
        PUT(to, COMMAND_CLOSE);
    else if (step.verb == OUTLINE_CURVE)
        PUT(to, COMMAND_CURVE, step.x1, step.y1, step.x2, step.y2, step.x, step.y);
    else
        PUT(to, step.verb == OUTLINE_MOVE ? COMMAND_MOVE : COMMAND_LINE, step.x, step.y);
}

/* Sends the outline if it is new to this page. */
static size_t outline_number(Draughtsman *to, const Font *font, uint16_t glyph) {
    uintptr_t key[] = {(uintptr_t)font, glyph};
    const size_t *known = hash_get_n(&to->outlines, key, sizeof key);
    if (known)
        return *known;
    size_t number = to->outlines.count;
    hash_put_n(to->arena, &to->outlines, key, sizeof key,
               arena_copy(to->arena, &number, sizeof number));
    PUT(to, COMMAND_BEGIN);
    font_outline(font, glyph, put_outline_step, to);
    PUT(to, COMMAND_OUTLINE);
    return number;
}

static void put_glyphs(Draughtsman *to, const DrawOp *op, Matrix matrix) {
    const GlyphRun *run = &op->text.run;
    if (!op->text.colour.visible)
        return;
    size_t *outlines = NEW_ARRAY(to->arena, size_t, run->count);
    for (size_t i = 0; i < run->count; i++)
        outlines[i] = outline_number(to, run->font, run->glyphs[i].id);
    put_matrix(to, matrix);
    PUT(to, COMMAND_GLYPHS, rgb(op->text.colour), run->size, (double)run->count);
    double x = op->text.origin.x;
    for (size_t i = 0; i < run->count; i++) {
        const Glyph *glyph = &run->glyphs[i];
        PUT(to, (double)outlines[i], x + glyph->dx * run->size,
            op->text.origin.y + glyph->dy * run->size);
        x += glyph->advance * run->size;
    }
}

static size_t picture_number(Draughtsman *to, const Image *image) {
    const size_t *known = hash_get(&to->pictures, image->asset->path);
    if (known)
        return *known;
    size_t number = to->commands.pictures.count;
    hash_put(to->arena, &to->pictures, image->asset->path,
             arena_copy(to->arena, &number, sizeof number));
    Bytes file = image_plain_file(to->arena, image_reduced_to(to->arena, image, PICTURE_PIXELS));
    uint64_t digest = XXH3_64bits(file.data, file.size);
    VEC_PUSH(to->arena, &to->commands.pictures,
             (DrawnPicture){str_format(to->arena, "%016" PRIx64, digest), file});
    return number;
}

static void put_picture(Draughtsman *to, const DrawOp *op, Matrix matrix) {
    size_t number = picture_number(to, op->image.image);
    put_matrix(to, image_placing(op, matrix));
    PUT(to, COMMAND_PICTURE, (double)number);
}

static void put_canvas(Draughtsman *to, const Canvas *canvas, Matrix matrix);

static void put_group(Draughtsman *to, const DrawOp *op, Matrix outer) {
    Matrix matrix = matrix_then(op->group.matrix, outer);
    const Path *clip = op->group.clip;
    if (clip) {
        put_matrix(to, matrix);
        put_steps(to, clip->steps.items, clip->steps.count);
        PUT(to, COMMAND_CLIP, clip->even_odd);
    }
    put_canvas(to, op->group.canvas, matrix);
    if (clip) {
        PUT(to, COMMAND_UNCLIP);
        to->matrix = (Matrix){0};
    }
}

static void put_canvas(Draughtsman *to, const Canvas *canvas, Matrix matrix) {
    if (!(matrix_magnification(matrix) > 0))
        return;
    for (const DrawOp *op = canvas->first; op; op = op->next)
        if (op->kind == DRAW_PATH)
            put_path(to, op, matrix);
        else if (op->kind == DRAW_GLYPHS)
            put_glyphs(to, op, matrix);
        else if (op->kind == DRAW_IMAGE)
            put_picture(to, op, matrix);
        else if (op->kind == DRAW_GROUP)
            put_group(to, op, matrix);
}

Commands commands_of(Arena *arena, const Canvas *canvas) {
    Draughtsman to = {.arena = arena};
    put_canvas(&to, canvas, matrix_translate(0, 0));
    to.commands.numbers = (Bytes){to.numbers.items, to.numbers.count * sizeof(float)};
    return to.commands;
}
