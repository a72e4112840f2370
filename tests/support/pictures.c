#include "support/pictures.h"

#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

#include <lodepng.h>

static uint8_t *quarters(int width, int height, size_t channels) {
    static const uint8_t COLOURS[4][4] = {
        {255, 0, 0, 255}, {0, 0, 255, 255}, {12, 0, 8, 255}, {255, 255, 255, 0}};
    uint8_t *pixels = arena_alloc(test_arena, (size_t)width * height, channels), *at = pixels;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, at += channels)
            memcpy(at, COLOURS[2 * (2 * y / height) + 2 * x / width], channels);
    return pixels;
}

Bytes scratch_png(const char *name, int width, int height) {
    uint8_t *pixels = quarters(width, height, 4);
    /* Black under the transparent quarter shows if alpha is dropped instead of laid on white. */
    for (size_t i = 0; i < (size_t)width * height; i++)
        if (!pixels[4 * i + 3])
            memset(pixels + 4 * i, 0, 3);
    Bytes file = pixels_to_png(test_arena, (Pixels){pixels, width, height, 4});
    scratch_write_bytes(name, file);
    return file;
}

JpegWriter *jpeg_writer_new(size_t width, size_t height, size_t channels) {
    JpegWriter *writer = NEW(test_arena, JpegWriter);
    struct jpeg_compress_struct *jpeg = &writer->jpeg;
    jpeg->err = jpeg_std_error(&writer->errors);
    jpeg_create_compress(jpeg);
    jpeg_mem_dest(jpeg, &writer->file, &writer->size);
    jpeg->image_width = (JDIMENSION)width;
    jpeg->image_height = (JDIMENSION)height;
    jpeg->input_components = (int)channels;
    jpeg->in_color_space = channels == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(jpeg);
    return writer;
}

Bytes jpeg_writer_finish(JpegWriter *writer, uint8_t *pixels) {
    struct jpeg_compress_struct *jpeg = &writer->jpeg;
    for (size_t y = 0; y < jpeg->image_height;
         y++, pixels += (size_t)jpeg->image_width * jpeg->input_components)
        jpeg_write_scanlines(jpeg, &pixels, 1);
    jpeg_finish_compress(jpeg);
    jpeg_destroy_compress(jpeg);
    arena_defer(test_arena, free, writer->file);
    return (Bytes){arena_copy(test_arena, writer->file, writer->size), writer->size};
}

Bytes scratch_jpeg(const char *name, int width, int height, int orientation) {
    uint8_t exif[] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
    *(uint8_t *)memchr(exif, '?', sizeof exif) = (uint8_t)orientation;
    JpegWriter *writer = jpeg_writer_new((size_t)width, (size_t)height, 3);
    jpeg_start_compress(&writer->jpeg, TRUE);
    jpeg_write_marker(&writer->jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    Bytes bytes = jpeg_writer_finish(writer, quarters(width, height, 3));
    scratch_write_bytes(name, bytes);
    return bytes;
}

Bytes bytes_with(Bytes file, size_t at, const void *bytes, size_t size) {
    assert_true(at <= file.size);
    Buf out = {.arena = test_arena};
    buf_add_n(&out, file.data, at);
    buf_add_n(&out, bytes, size);
    buf_add_n(&out, (const char *)file.data + at, file.size - at);
    return (Bytes){out.text, out.length};
}

size_t bytes_find(Bytes file, size_t from, const char *part) {
    for (size_t length = strlen(part); from + length <= file.size; from++)
        if (!memcmp((const char *)file.data + from, part, length))
            return from;
    return SIZE_MAX;
}

Bytes png_with(Bytes file, const char *before, const char *type, Bytes content) {
    unsigned char *chunk = NULL;
    size_t size = 0;
    assert_int_equal(lodepng_chunk_create(&chunk, &size, content.size, type, content.data), 0);
    arena_defer(test_arena, free, chunk);
    return bytes_with(file, bytes_find(file, 0, before) - 4, chunk, size);
}

Bytes jpeg_with(Bytes file, size_t at, int marker, Bytes content) {
    size_t length = content.size + 2;
    uint8_t start[] = {0xFF, (uint8_t)marker, (uint8_t)(length >> 8), (uint8_t)length};
    return bytes_with(bytes_with(file, at, content.data, content.size), at, start, sizeof start);
}

Pixels picture_read(const char *name) {
    unsigned char *bytes;
    unsigned width, height;
    assert_int_equal(lodepng_decode24_file(&bytes, &width, &height, scratch_path(name)), 0);
    arena_defer(test_arena, free, bytes);
    return (Pixels){bytes, width, height, 3};
}

Pixels picture_of_page(const char *name, int page) {
    run_ok("pdftoppm -png -r 72 -singlefile -f %d '%s' rendered", page, name);
    return picture_read("rendered.png");
}

char picture_colour(Pixels pixels, double x, double y) {
    assert_true(x >= 0 && x < (double)pixels.width && y >= 0 && y < (double)pixels.height);
    const uint8_t *rgb = pixels.bytes + 3 * ((size_t)y * pixels.width + (size_t)x);
    if (rgb[0] > 250 && rgb[1] > 250 && rgb[2] > 250)
        return 'w';
    return "krg?b???"[(rgb[0] > 120) + 2 * (rgb[1] > 120) + 4 * (rgb[2] > 120)];
}

Bytes picture_in_web_page(const char *name) {
    const char *coded = text_after(text_after(scratch_read(name), "data:image/"), ",");
    return str_from_base64(test_arena, str_copy_n(test_arena, coded, strcspn(coded, "\"")));
}
