#include "draw/bitmap/jpeg_file.h"
#include "draw/bitmap/pixels.h"

#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>
#include <setjmp.h>

static void jpeg_fail(j_common_ptr jpeg) {
    longjmp(*(jmp_buf *)jpeg->client_data, 1);
}

/* libjpeg only warns of a file cut short, and paints the rest grey. */
static void jpeg_warn(j_common_ptr jpeg, int level) {
    if (level < 0 &&
        (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER))
        jpeg_fail(jpeg);
}

static void read_jpeg(Arena *arena, Bytes file, bool checking, struct jpeg_decompress_struct *jpeg,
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
    jpeg->scale_denom = checking ? 8 : 1;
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

Decoding pixels_from_jpeg(Arena *arena, Bytes file, bool checking) {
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
        read_jpeg(arena, file, checking, &jpeg, decoding);
    }
    jpeg_destroy_decompress(&jpeg);
    return *decoding;
}
