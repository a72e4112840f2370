/* drawing.h - a canvas as a flat list of commands, which gen/studio/core/paint.ts carries out. */
#ifndef PREVIEW_DRAWING_H
#define PREVIEW_DRAWING_H

#include "draw/canvas.h"

typedef struct {
    const char *digest; /* of the file, so that it need be decoded only once */
    Bytes file;
} DrawnPicture;

typedef struct {
    Bytes commands; /* 32-bit floats: each command's number, then its arguments */
    VEC(DrawnPicture) pictures;
} Drawing;

Drawing drawing_of(Arena *arena, const Canvas *canvas);

#endif
