#include "pdf/picture_needs.h"

#include "draw/image/reduce.h"

#include <math.h>

/* As image_reduced takes them. */
typedef struct {
    Rect part; /* zeroed while none of it shows */
    double scale;
} Need;

static void note_use(PictureNeeds *needs, const DrawOp *op, Matrix matrix, Rect clip) {
    const Image *image = op->image.image;
    Need *need = hash_get_n(&needs->by_asset, &image->asset, sizeof image->asset);
    if (!need)
        hash_put_n(needs->arena, &needs->by_asset, &image->asset, sizeof image->asset,
                   need = NEW(needs->arena, Need));
    Matrix to_page = image_placing(op, matrix);
    Rect shown = rects_intersection(clip, matrix_bounds(to_page, (Rect){0, 0, 1, 1}));
    if (!(shown.width > 0 && shown.height > 0))
        return;
    Rect part = matrix_bounds(matrix_inverse(to_page), shown);
    need->part = need->part.width > 0 ? rects_union(need->part, part) : part;
    need->scale = fmax(need->scale, image_magnification(image, to_page) *
                                        fmax(PRINT_PPI, needs->pages->inks.min_ppi) / INCH);
}

static void note_canvas(PictureNeeds *needs, const Canvas *canvas, Matrix matrix, Rect clip) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        if (op->kind == DRAW_IMAGE) {
            note_use(needs, op, matrix, clip);
        } else if (op->kind == DRAW_GROUP) {
            Matrix inner = matrix_then(op->group.matrix, matrix);
            note_canvas(needs, op->group.canvas, inner, path_clipped(op->group.clip, inner, clip));
        }
    }
}

static void note_pages(PictureNeeds *needs) {
    for (size_t i = 0; i < needs->pages->pages.count; i++) {
        const Page *page = &needs->pages->pages.items[i];
        note_canvas(needs, page->canvas, matrix_translate(0, 0),
                    (Rect){0, 0, page->size.width, page->size.height});
    }
}

const Image *picture_as_needed(PictureNeeds *needs, const Image *image) {
    if (!image_is_reducible(image))
        return image;
    if (!needs->by_asset.count)
        note_pages(needs);
    const Need *need = hash_get_n(&needs->by_asset, &image->asset, sizeof image->asset);
    return image_reduced(needs->arena, image, need->part, need->scale);
}
