#include "draw/bitmap/formats.h"

#include "draw/bitmap/gif_file.h"
#include "draw/bitmap/jpeg_file.h"
#include "draw/bitmap/png_file.h"
#include "draw/bitmap/webp_file.h"

const BitmapFormat *bitmap_format_of(Bytes file) {
    static const BitmapFormat formats[] = {
        {IMAGE_PNG, "image/png", ".png", png_file_has_signature, pixels_from_png,
         png_file_for_sharing},
        {IMAGE_JPEG, "image/jpeg", ".jpg", jpeg_file_has_signature, pixels_from_jpeg,
         jpeg_file_for_sharing},
        {IMAGE_WEBP, "image/webp", ".webp", webp_file_has_signature, pixels_from_webp,
         webp_file_for_sharing},
        {IMAGE_GIF, "image/gif", ".gif", gif_file_has_signature, pixels_from_gif,
         gif_file_for_sharing}};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].has_signature(file))
            return &formats[i];
    return NULL;
}

const char *unread_format_of(Bytes file) {
    static const struct {
        size_t at;
        const char *signature, *name;
    } formats[] = {{4, "ftypavi", "an AVIF"}, {4, "ftyphe", "a HEIC"}, {4, "ftypmif1", "a HEIC"},
                   {4, "JXL ", "a JPEG XL"},  {0, "II*", "a TIFF"},    {0, "MM", "a TIFF"},
                   {0, "BM", "a BMP"},        {0, "%PDF-", "a PDF"},   {0, "8BPS", "a Photoshop"}};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        size_t at = formats[i].at, size = strlen(formats[i].signature);
        if (file.size >= at + size &&
            !memcmp((const uint8_t *)file.data + at, formats[i].signature, size))
            return formats[i].name;
    }
    return NULL;
}
