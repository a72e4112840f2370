#include "draw/recolour.h"

#include "base/colour.h"

static uint8_t between(uint8_t black, uint8_t white, uint8_t level) {
    return (uint8_t)((black * (255 - level) + white * level) / 255);
}

static Colour toned(Colour colour, Tones tones) {
    if (tones.only_greys && !colour_is_grey(colour))
        return colour;
    return (Colour){between(tones.black.red, tones.white.red, colour.red),
                    between(tones.black.green, tones.white.green, colour.green),
                    between(tones.black.blue, tones.white.blue, colour.blue), colour.visible};
}

/* `copies` is by the original's address: a motif that is placed many times is copied once. */
static const Canvas *copy_of(Arena *arena, Hash *copies, const Canvas *canvas, Tones tones) {
    Canvas *copy = hash_get_n(copies, (const void *)&canvas, sizeof canvas);
    if (copy)
        return copy;
    copy = canvas_new(arena);
    copy->art_bytes = canvas->art_bytes;
    hash_put_n(arena, copies, (const void *)&canvas, sizeof canvas, copy);
    for (const DrawOp *original = canvas->first; original; original = original->next) {
        DrawOp *op = canvas_copy(copy, original);
        if (op->kind == DRAW_GROUP) {
            op->group.canvas = copy_of(arena, copies, op->group.canvas, tones);
        } else if (op->kind == DRAW_GLYPHS) {
            op->text.colour = toned(op->text.colour, tones);
        } else if (op->kind == DRAW_PATH) {
            op->path.paint.fill = toned(op->path.paint.fill, tones);
            op->path.paint.stroke = toned(op->path.paint.stroke, tones);
        }
    }
    return copy;
}

const Canvas *canvas_recoloured(Arena *arena, const Canvas *canvas, Tones tones) {
    return copy_of(arena, &(Hash){0}, canvas, tones);
}
