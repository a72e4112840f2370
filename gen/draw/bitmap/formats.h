/* formats.h - the kinds of bitmap file. Each is known by its content, since pictures saved from the
 * web often have the wrong extension. */
#ifndef DRAW_BITMAP_FORMATS_H
#define DRAW_BITMAP_FORMATS_H

#include "draw/bitmap/pixels.h"

typedef enum {
    IMAGE_PNG,
    IMAGE_JPEG,
    IMAGE_WEBP,
    IMAGE_GIF,
    IMAGE_SVG
} ImageFormat;

typedef struct {
    ImageFormat format;
    const char *media_type, *extension;
    bool (*has_signature)(Bytes file);
    Decoding (*decode)(Arena *arena, Bytes file, bool checking);
    Bytes (*for_sharing)(Arena *arena, Bytes file);
} BitmapFormat;

/* NULL if it is no bitmap that we read. */
const BitmapFormat *bitmap_format_of(Bytes file);
/* As "an AVIF", for a well-known kind of picture that we do not read; otherwise NULL. */
const char *unread_format_of(Bytes file);

#endif
