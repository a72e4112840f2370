#include "figure/pen/motif.h"

#include "base/bounds.h"
#include "figure/pen/ink.h"
#include "figure/pen/settings.h"

#include <math.h>

typedef struct {
    const SvgArt *motif;
    Diag messages; /* given at each use, since layout discards those of its trials */
} Loaded;

const SvgArt *motif_load(Figure *figure, const char *name) {
    if (!name)
        return NULL;
    Assets *assets = figure->space->assets;
    const char *why = "a motif is an .svg file";
    const Asset *asset =
        path_has_extension(name, ".svg") ? assets_read(assets, name, figure->loc, &why) : NULL;
    if (!asset) {
        figure_error(figure, "cannot read the motif '%s': %s", name, why);
        return NULL;
    }
    uintptr_t key = (uintptr_t)asset;
    Loaded *loaded = hash_get_n(&assets->motifs, &key, sizeof key);
    if (!loaded) {
        loaded = NEW(assets->arena, Loaded);
        loaded->messages.arena = assets->arena;
        loaded->motif = svg_load(assets->arena, &loaded->messages, asset);
        hash_put_n(assets->arena, &assets->motifs, &key, sizeof key, loaded);
    }
    diag_merge(figure->space->diag, &loaded->messages);
    return loaded->motif;
}

const SvgArt *motif_setting(Figure *figure, const Value *map, const char *key) {
    return motif_load(figure, setting_text(figure, map, key, NULL));
}

Motifs motif_list(Figure *figure, const Value *map, const char *key) {
    const Value *rows = setting_rows(figure, map, key, "motif", 0, MAX_FIGURE_ITEMS);
    Motifs motifs = {0};
    for (size_t i = 0; i < value_count(rows); i++) {
        const SvgArt *motif = motif_setting(figure, value_at(rows, i), "motif");
        if (motif)
            VEC_PUSH(figure->arena, &motifs, motif);
    }
    return motifs;
}

const SvgArt *motif_pick(Figure *figure, const Motifs *motifs) {
    return motifs->count ? motifs->items[rng_below(&figure->rng, motifs->count)] : NULL;
}

Rect motif_stand(Canvas *canvas, const SvgArt *motif, Point foot, double scale, bool mirrored) {
    if (!motif)
        return (Rect){foot.x, foot.y, 0, 0};
    double width = motif->width * scale, height = motif->height * scale;
    Rect box = {foot.x - width / 2, foot.y - height, width, height};
    Matrix matrix = {mirrored ? -scale : scale, 0, 0, scale, box.x + (mirrored ? width : 0), box.y};
    canvas_group(canvas, motif->canvas, matrix, NULL);
    return box;
}

/* Only filled shapes get a halo: they make the silhouette, and lone lines need none. `reach` is in
 * the units of `art`, which is the motif's canvas or a group in it. */
static Canvas *halo_of(Arena *arena, const SvgArt *motif, const Canvas *art, double reach) {
    Canvas *halo = canvas_new(arena);
    for (const DrawOp *op = art->first; op; op = op->next) {
        if (op->kind == DRAW_GROUP) {
            Matrix matrix = op->group.matrix;
            Canvas *inner =
                halo_of(arena, motif, op->group.canvas, reach / matrix_magnification(matrix));
            if (art == motif->canvas && !art->art_bytes) /* the crop to the view box */
                canvas_crop(halo, inner,
                            rect_grown((Rect){0, 0, motif->width, motif->height}, reach));
            else
                canvas_group(halo, inner, matrix, op->group.clip);
        } else if (op->path.paint.fill.visible) {
            Path outline = {.steps = {(PathStep *)op->path.steps, op->path.count, op->path.count}};
            canvas_path(halo, &outline, WHITE_PEN(op->path.paint.width + 2 * reach));
        }
    }
    return halo;
}

static void add_op_size(void *size, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)matrix, (void)element;
    *(size_t *)size += sizeof *op;
}

/* Towards the limit on art, a halo counts as the motif's file, or as the memory it takes if that is
 * more. Past the limit the figure will be refused, so no more are made. */
static Canvas *counted_halo(Figure *figure, Arena *arena, const SvgArt *motif, double reach) {
    if (figure->halo_bytes > MAX_ART_BYTES)
        return canvas_new(arena);
    Canvas *halo = halo_of(arena, motif, motif->canvas, reach);
    size_t memory = 0, file = canvas_art_bytes(motif->canvas);
    canvas_walk(halo, add_op_size, &memory);
    halo->art_bytes = MAX(memory, file);
    figure->halo_bytes += halo->art_bytes;
    return halo;
}

Rect motif_stand_out(Figure *figure, Canvas *canvas, const SvgArt *motif, Point foot, double scale,
                     bool mirrored, double halo) {
    if (motif) {
        Canvas *glow = counted_halo(figure, canvas->arena, motif, halo / scale);
        motif_stand(canvas, &(SvgArt){glow, motif->width, motif->height}, foot, scale, mirrored);
    }
    return motif_stand(canvas, motif, foot, scale, mirrored);
}

Rect motif_fit(Canvas *canvas, const SvgArt *motif, Rect box) {
    if (!motif)
        return box;
    double scale = fmin(box.width / motif->width, box.height / motif->height);
    Point foot = {box.x + box.width / 2, box.y + (box.height + motif->height * scale) / 2};
    return motif_stand(canvas, motif, foot, scale, false);
}
