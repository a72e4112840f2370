#include "draw/image/ground.h"

#include <math.h>

#define THUMBNAIL 96 /* pixels a side: a paper's grain is averaged away, as the eye does */
#define CURVE_STEPS 6

typedef struct {
    Grounds *grounds;
    TextVisit *visit;
    void *context;
} Walk;

static void add_layer(Grounds *grounds, const DrawOp *op, Matrix matrix, Rect box, Rect clip) {
    VEC_PUSH(grounds->arena, &grounds->layers,
             (Layer){op, matrix, rects_intersection(matrix_bounds(matrix, box), clip)});
}

static void walk_canvas(const Walk *walk, const Canvas *canvas, Matrix matrix, Rect clip,
                        bool in_figure) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        bool is_figure = in_figure || (op->element && str_eq(op->element->role, "Figure"));
        if (op->kind == DRAW_GLYPHS && !is_figure) {
            walk->visit(walk->context, op, matrix);
        } else if (op->kind == DRAW_IMAGE) {
            add_layer(walk->grounds, op, matrix, op->image.box, clip);
        } else if (op->kind == DRAW_PATH && op->path.paint.fill.visible && !is_figure) {
            add_layer(walk->grounds, op, matrix, path_bounds(op->path.steps, op->path.count), clip);
        } else if (op->kind == DRAW_GROUP) {
            const Path *edge = op->group.clip;
            Matrix inner = matrix_then(op->group.matrix, matrix);
            bool is_picture = edge && op->group.canvas->art_bytes; /* as image_draw places an SVG */
            if (is_figure && !is_picture && op->group.canvas->art_bytes)
                continue;
            walk_canvas(walk, op->group.canvas, inner, path_clipped(edge, inner, clip),
                        is_figure && !is_picture);
        }
    }
}

void grounds_walk(Grounds *grounds, const Canvas *page, TextVisit *visit, void *context) {
    grounds->layers.count = 0;
    walk_canvas(&(Walk){grounds, visit, context}, page, matrix_translate(0, 0),
                (Rect){-1e6, -1e6, 2e6, 2e6}, false);
}

/* 1 or -1 if the edge passes to the right of the point, by its direction. */
static int crossing(Point from, Point to, Point point) {
    if ((from.y <= point.y) == (to.y <= point.y))
        return 0;
    double x = from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
    return x <= point.x ? 0 : to.y > from.y ? 1 : -1;
}

static Point along(Point from, const PathStep *curve, double t) {
    double s = 1 - t, a = s * s * s, b = 3 * s * s * t, c = 3 * s * t * t, d = t * t * t;
    return (Point){a * from.x + b * curve->x1 + c * curve->x2 + d * curve->x,
                   a * from.y + b * curve->y1 + c * curve->y2 + d * curve->y};
}

static bool path_holds(const DrawOp *op, Point point) {
    Point start = {0}, pen = {0};
    int winding = 0;
    for (const PathStep *step = op->path.steps; step < op->path.steps + op->path.count; step++) {
        Point from = pen, to = {step->x, step->y};
        for (int i = 1; step->verb == PATH_CURVE && i < CURVE_STEPS; i++) {
            Point next = along(from, step, (double)i / CURVE_STEPS);
            winding += crossing(pen, next, point);
            pen = next;
        }
        bool ends_shape = step->verb == PATH_MOVE || step->verb == PATH_CLOSE;
        winding += crossing(pen, ends_shape ? start : to, point);
        start = step->verb == PATH_MOVE ? to : start;
        pen = ends_shape ? start : to;
    }
    winding += crossing(pen, start, point);
    return op->path.paint.even_odd ? winding % 2 : winding;
}

/* Each is the mean of its part of the picture, and not visible if that is mostly clear. */
static Bytes make_thumbnail(Arena *arena, const Image *image) {
    Arena *scratch = arena_new();
    Pixels pixels = image_pixels_for(scratch, image, THUMBNAIL / fmin(image->width, image->height));
    Colour *cells = NEW_ARRAY(arena, Colour, (size_t)THUMBNAIL * THUMBNAIL);
    size_t step = pixels.channels >= 3;
    for (size_t cell = 0; cell < (size_t)THUMBNAIL * THUMBNAIL; cell++) {
        size_t column = cell % THUMBNAIL, row = cell / THUMBNAIL;
        size_t left = column * pixels.width / THUMBNAIL, top = row * pixels.height / THUMBNAIL;
        size_t right = MAX((column + 1) * pixels.width / THUMBNAIL, left + 1),
               bottom = MAX((row + 1) * pixels.height / THUMBNAIL, top + 1);
        uint64_t sums[3] = {0}, weight = 0;
        for (size_t y = top; y < bottom; y++) {
            for (size_t x = left; x < right; x++) {
                const uint8_t *pixel = pixels.bytes + (y * pixels.width + x) * pixels.channels;
                uint64_t alpha = pixels.channels % 2 ? 255 : pixel[pixels.channels - 1];
                for (size_t i = 0; i < 3; i++)
                    sums[i] += alpha * pixel[i * step];
                weight += alpha;
            }
        }
        if (weight && 2 * weight > (uint64_t)255 * (right - left) * (bottom - top))
            cells[cell] = (Colour){sums[0] / weight, sums[1] / weight, sums[2] / weight, true};
    }
    arena_free(scratch);
    return (Bytes){cells, sizeof *cells * THUMBNAIL * THUMBNAIL};
}

static Colour image_colour(Grounds *grounds, const DrawOp *op, Point point) {
    const Image *image = op->image.image;
    const Colour *cells = hash_get(&grounds->thumbnails, image->asset->path);
    if (!cells) {
        Bytes kept = memo_get(image->memo, grounds->arena, "ground colours", image->asset->bytes);
        if (!kept.data) {
            kept = make_thumbnail(grounds->arena, image);
            memo_put(image->memo, "ground colours", image->asset->bytes, kept);
        }
        hash_put(grounds->arena, &grounds->thumbnails, image->asset->path, cells = kept.data);
    }
    Rect box = op->image.box;
    Point at = matrix_apply(matrix_inverse(image->upright),
                            (Point){(point.x - box.x) / box.width, (point.y - box.y) / box.height});
    return cells[CLAMP((int)(at.y * THUMBNAIL), 0, THUMBNAIL - 1) * THUMBNAIL +
                 CLAMP((int)(at.x * THUMBNAIL), 0, THUMBNAIL - 1)];
}

Underneath grounds_at(Grounds *grounds, Point point) {
    for (size_t i = grounds->layers.count; i-- > 0;) {
        const Layer *layer = &grounds->layers.items[i];
        Rect box = layer->bounds;
        if (!(point.x > box.x && point.x < box.x + box.width && point.y > box.y &&
              point.y < box.y + box.height))
            continue;
        Point inside = matrix_apply(matrix_inverse(layer->matrix), point);
        bool is_image = layer->op->kind == DRAW_IMAGE;
        Colour colour = is_image                        ? image_colour(grounds, layer->op, inside)
                        : path_holds(layer->op, inside) ? layer->op->path.paint.fill
                                                        : NO_COLOUR;
        if (colour.visible)
            return (Underneath){colour, is_image ? layer->op->image.image : NULL};
    }
    return (Underneath){.colour = WHITE};
}
