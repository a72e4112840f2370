#include "figure/motif.h"

#include "figure/settings.h"

#include <math.h>

const SvgArt *motif_load(Figure *figure, const char *name) {
    if (!name)
        return NULL;
    const SvgArt *motif = hash_get(&figure->motifs, name);
    if (motif)
        return motif;
    const char *why = "a motif is an .svg file";
    const Asset *asset = path_has_extension(name, ".svg")
                             ? assets_read(figure->space->assets, name, figure->loc, &why)
                             : NULL;
    if (!asset) {
        figure_error(figure, "cannot read the motif '%s': %s", name, why);
        return NULL;
    }
    motif = svg_load(figure->arena, figure->space->diag, asset);
    hash_put(figure->arena, &figure->motifs, name, motif);
    return motif;
}

const SvgArt *motif_setting(Figure *figure, const Value *map, const char *key) {
    return motif_load(figure, setting_text(figure, map, key, NULL));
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

Rect motif_fit(Canvas *canvas, const SvgArt *motif, Rect box) {
    if (!motif)
        return box;
    double scale = fmin(box.width / motif->width, box.height / motif->height);
    Point foot = {box.x + box.width / 2, box.y + (box.height + motif->height * scale) / 2};
    return motif_stand(canvas, motif, foot, scale, false);
}
