#include "draw/bitmap/gif_file.h"

#include "draw/bitmap/exif.h"
#include "draw/bitmap/pixels.h"

#include <gif_lib.h>

#define SIGNATURE_SIZE 6

typedef struct {
    Bytes file;
    size_t at;                      /* how far giflib has read, which is never ahead of need */
    size_t header_end, frame_start; /* the header takes in the shared palette */
    int clear;                      /* the palette's transparent entry, or NO_TRANSPARENT_COLOR */
    Decoding decoding;
} Reading;

bool gif_file_has_signature(Bytes file) {
    return file.size >= SIGNATURE_SIZE && (!memcmp(file.data, GIF87_STAMP, SIGNATURE_SIZE) ||
                                           !memcmp(file.data, GIF89_STAMP, SIGNATURE_SIZE));
}

static int supply(GifFileType *gif, GifByteType *bytes, int wanted) {
    Reading *reading = gif->UserData;
    size_t count = MIN((size_t)wanted, reading->file.size - reading->at);
    memcpy(bytes, (const uint8_t *)reading->file.data + reading->at, count);
    reading->at += count;
    return (int)count;
}

static bool read_extension(GifFileType *gif, Reading *reading) {
    int kind;
    GifByteType *block; /* its length, and then its bytes */
    GraphicsControlBlock control;
    if (!DGifGetExtension(gif, &kind, &block))
        return false;
    if (block && kind == GRAPHICS_EXT_FUNC_CODE &&
        DGifExtensionToGCB(block[0], block + 1, &control))
        reading->clear = control.TransparentColor;
    while (block)
        if (!DGifGetExtensionNext(gif, &block))
            return false;
    return true;
}

static bool find_frame(GifFileType *gif, Reading *reading) {
    for (GifRecordType record;;) {
        reading->frame_start = reading->at;
        if (!DGifGetRecordType(gif, &record) || record == TERMINATE_RECORD_TYPE)
            return false;
        if (record == IMAGE_DESC_RECORD_TYPE)
            return DGifGetImageDesc(gif) && gif->Image.Width && gif->Image.Height;
        if (!read_extension(gif, reading))
            return false;
    }
}

static void paint_row(uint8_t *to, const GifPixelType *row, size_t count,
                      const ColorMapObject *palette, int clear) {
    for (size_t x = 0; x < count; x++) {
        if (row[x] == clear || row[x] >= palette->ColorCount)
            continue;
        GifColorType colour = palette->Colors[row[x]];
        memcpy(to + 4 * x, (uint8_t[]){colour.Red, colour.Green, colour.Blue, 255}, 4);
    }
}

static bool read_frame(Arena *arena, GifFileType *gif, Reading *reading, bool checking) {
    static const int PASSES[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}}; /* first row, step */
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *palette = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    /* Browsers too make room for a first frame that is larger than its screen. */
    size_t width = reading->decoding.width = (size_t)MAX(gif->SWidth, frame->Left + frame->Width);
    size_t height = reading->decoding.height =
        (size_t)MAX(gif->SHeight, frame->Top + frame->Height);
    if (!palette || decoding_is_too_large(&reading->decoding))
        return palette;
    uint8_t *bytes = checking ? NULL : arena_alloc(arena, height, 4 * width);
    GifPixelType *row = arena_alloc(arena, width, 1);
    for (int pass = frame->Interlace; pass < (frame->Interlace ? 5 : 1); pass++)
        for (int y = PASSES[pass][0]; y < frame->Height; y += PASSES[pass][1]) {
            if (!DGifGetLine(gif, row, frame->Width))
                return false;
            if (bytes)
                paint_row(bytes + 4 * ((size_t)(frame->Top + y) * width + (size_t)frame->Left), row,
                          (size_t)frame->Width, palette, reading->clear);
        }
    reading->decoding.pixels = (Pixels){bytes, width, height, 4};
    return true;
}

/* Stops at the end of the first frame. */
static Reading read_file(Arena *arena, Bytes file, bool checking) {
    Reading reading = {file, .clear = NO_TRANSPARENT_COLOR, .decoding.orientation = EXIF_UPRIGHT};
    GifFileType *gif = DGifOpen(&reading, supply, NULL);
    reading.header_end = reading.at;
    if (!gif || !find_frame(gif, &reading) || !read_frame(arena, gif, &reading, checking))
        reading.decoding.fault = "it is cut short, or has a part that cannot be read";
    DGifCloseFile(gif, NULL);
    return reading;
}

Decoding pixels_from_gif(Arena *arena, Bytes file, bool checking) {
    return read_file(arena, file, checking).decoding;
}

Bytes gif_file_for_sharing(Arena *arena, Bytes file) {
    Reading reading = read_file(arena, file, true);
    if (reading.decoding.fault || decoding_is_too_large(&reading.decoding))
        return (Bytes){0};
    const uint8_t *bytes = file.data;
    Buf out = {.arena = arena};
    buf_add(&out, GIF89_STAMP);
    buf_add_n(&out, bytes + SIGNATURE_SIZE, reading.header_end - SIGNATURE_SIZE);
    if (reading.clear != NO_TRANSPARENT_COLOR)
        buf_add_n(&out,
                  (uint8_t[]){'!', GRAPHICS_EXT_FUNC_CODE, 4, 1, 0, 0, (uint8_t)reading.clear, 0},
                  8);
    buf_add_n(&out, bytes + reading.frame_start, reading.at - reading.frame_start);
    buf_add_char(&out, ';');
    return (Bytes){out.text, out.length};
}
