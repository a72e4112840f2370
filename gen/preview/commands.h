/* commands.h - a canvas as a flat list of commands, which gen/studio/core/paint.ts carries out. */
#ifndef PREVIEW_COMMANDS_H
#define PREVIEW_COMMANDS_H

#include "draw/canvas.h"

typedef struct {
    const char *digest; /* of the file, so that it need be decoded only once */
    Bytes file;
} DrawnPicture;

typedef struct {
    Bytes numbers; /* 32-bit floats: each command's number, then its arguments */
    VEC(DrawnPicture) pictures;
} Commands;

Commands commands_of(Arena *arena, const Canvas *canvas);

#endif
