#include "draw/bitmap/jpeg_file.h"
#include "draw/bitmap/pixels.h"

#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>
#include <setjmp.h>
#include <stdlib.h>

#define FULL_COLOUR_QUALITY 90 /* below it, colour is kept at half the resolution of lightness */

static void jpeg_fail(j_common_ptr jpeg) {
    longjmp(*(jmp_buf *)jpeg->client_data, 1);
}

/* libjpeg only warns of a file cut short, and paints the rest grey. */
static void jpeg_warn(j_common_ptr jpeg, int level) {
    if (level < 0 &&
        (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER))
        jpeg_fail(jpeg);
}

static void read_jpeg(Arena *arena, Bytes file, unsigned step, struct jpeg_decompress_struct *jpeg,
                      Decoding *decoding) {
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, file.data, file.size);
    jpeg_read_header(jpeg, TRUE);
    decoding->width = jpeg->image_width;
    decoding->height = jpeg->image_height;
    decoding->orientation = jpeg_file_orientation(file);
    decoding->profile = jpeg_file_profile(arena, file);
    if (decoding_is_too_large(decoding))
        return;
    if (jpeg->out_color_space == JCS_UNKNOWN)
        ERREXIT(jpeg, JERR_BAD_J_COLORSPACE);
    if (!jpeg->arith_code &&
        (jpeg->jpeg_color_space == JCS_GRAYSCALE || jpeg->jpeg_color_space == JCS_YCbCr))
        decoding->jpeg_channels = jpeg->num_components;
    decoding->is_lossy = true;
    decoding->photo_channels = jpeg->num_components == 1 ? 1 : 3;
    jpeg->scale_denom = step;
    jpeg_start_decompress(jpeg);
    size_t channels = (size_t)jpeg->output_components, stride = jpeg->output_width * channels;
    decoding->pixels = (Pixels){arena_alloc(arena, jpeg->output_height, stride), jpeg->output_width,
                                jpeg->output_height, channels};
    while (jpeg->output_scanline < jpeg->output_height)
        jpeg_read_scanlines(
            jpeg, &(JSAMPROW){decoding->pixels.bytes + stride * jpeg->output_scanline}, 1);
    decoding->is_ink = channels == 4;
    if (decoding->is_ink && jpeg->saw_Adobe_marker) /* Adobe's programs store the inks inverted */
        for (size_t i = 0; i < stride * jpeg->output_height; i++)
            decoding->pixels.bytes[i] ^= 255;
}

Decoding pixels_from_jpeg_at(Arena *arena, Bytes file, unsigned step) {
    Decoding *decoding = NEW(arena, Decoding); /* longjmp may undo changes to a local */
    jmp_buf failure;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = &failure};
    errors.error_exit = jpeg_fail;
    errors.emit_message = jpeg_warn;
    if (setjmp(failure)) {
        char *message = arena_alloc(arena, JMSG_LENGTH_MAX, 1);
        errors.format_message((j_common_ptr)&jpeg, message);
        decoding->fault = message;
    } else {
        read_jpeg(arena, file, step, &jpeg, decoding);
    }
    jpeg_destroy_decompress(&jpeg);
    return *decoding;
}

Decoding pixels_from_jpeg(Arena *arena, Bytes file, bool checking) {
    return pixels_from_jpeg_at(arena, file, checking ? JPEG_LARGEST_STEP : 1);
}

/* Given sound pixels, of a size that a JPEG or WebP had, it can fail only for memory. */
static void jpeg_run_out(j_common_ptr jpeg) {
    (void)jpeg;
    or_out_of_memory(NULL);
}

Bytes pixels_to_jpeg(Arena *arena, Pixels pixels, int quality) {
    static const J_COLOR_SPACE BY_CHANNELS[] = {
        [1] = JCS_GRAYSCALE, [3] = JCS_RGB, [4] = JCS_EXT_RGBX};
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    errors.error_exit = jpeg_run_out;
    unsigned char *file = NULL;
    unsigned long size = 0; /* libjpeg's type */
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &size);
    jpeg.image_width = (JDIMENSION)pixels.width;
    jpeg.image_height = (JDIMENSION)pixels.height;
    jpeg.input_components = (int)pixels.channels;
    jpeg.in_color_space = BY_CHANNELS[pixels.channels];
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, quality, TRUE);
    jpeg.optimize_coding = TRUE;
    if (quality >= FULL_COLOUR_QUALITY)
        jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&jpeg, TRUE);
    for (size_t y = 0; y < pixels.height; y++)
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){pixels.bytes + y * pixels.width * pixels.channels},
                             1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    arena_defer(arena, free, file);
    return (Bytes){file, size};
}
