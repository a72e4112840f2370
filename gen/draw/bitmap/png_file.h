/* png_file.h - a PNG file as a row of chunks. Nothing here decodes the picture. */
#ifndef DRAW_BITMAP_PNG_FILE_H
#define DRAW_BITMAP_PNG_FILE_H

#include "base/str.h"

/* The chunks that draw a picture, in the order in which a file has them. */
typedef enum {
    PNG_HEADER,
    PNG_VIDEO_COLOURS,
    PNG_PROFILE,
    PNG_SRGB,
    PNG_GAMMA,
    PNG_PRIMARIES,
    PNG_EXIF,
    PNG_PALETTE,
    PNG_TRANSPARENCY,
    PNG_CHUNK_COUNT
} PngChunk;

/* Points into the file that was read. */
typedef struct {
    Bytes chunks[PNG_CHUNK_COUNT]; /* their contents; no data for one that is absent or unsound */
    Bytes pixels;                  /* the IDAT chunks, whole */
    const char *fault;             /* NULL unless the file is damaged beyond use */
} PngFile;

bool png_file_has_signature(Bytes file);
PngFile png_file_read(Bytes file);
/* No data if it has none. */
Bytes png_file_profile(Arena *arena, const PngFile *png);
Bytes png_file_write(Arena *arena, const PngFile *png);

/* The coded picture, untouched, with its orientation and colour space. No data if it is damaged. */
Bytes png_file_for_sharing(Arena *arena, Bytes file);

#endif
