#include "doc/picture_name.h"

#include "base/files.h"

bool picture_name_is_printable(const char *name) {
    return path_has_extension(name,
                              ".png .apng .jpg .jpeg .jpe .jfif .jif .pjpeg .pjp .webp .gif .svg");
}

const char *picture_name_unread_format(const char *name) {
#define UNREAD(format) format " cannot be read; save it as a PNG or JPEG"
    static const char *const formats[][2] = {
        {".avif", UNREAD("AVIF")},
        {".heic .heif", UNREAD("HEIC")},
        {".tif .tiff", UNREAD("TIFF")},
        {".bmp", UNREAD("BMP")},
        {".pdf", UNREAD("a PDF")},
        {".jxl", UNREAD("JPEG XL")},
        {".psd", UNREAD("a Photoshop file")},
        {".svgz", "compressed SVG cannot be read; save it as plain SVG"}};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (path_has_extension(name, formats[i][0]))
            return formats[i][1];
    return NULL;
}

const char *picture_name_fault(const char *name) {
    const char *why = picture_name_unread_format(name);
    return why ? why : "a picture must be a PNG, JPEG, WebP, GIF or SVG file";
}
