#include "pdf/ink.h"

#include <lcms2.h>
#include <math.h>

struct Separator {
    Arena *arena;
    Diag *diag;
    const Inks *inks;
    cmsHTRANSFORM transform; /* made when first needed: most documents are all grey */
};

Separator *separator_new(Arena *arena, Diag *diag, const Inks *inks) {
    Separator *separator = NEW(arena, Separator);
    *separator = (Separator){.arena = arena, .diag = diag, .inks = inks};
    return separator;
}

/* With sRGB's own curve, so that a grey keeps its value. */
static cmsHPROFILE grey_profile(cmsHPROFILE srgb) {
    return cmsCreateGrayProfile(cmsD50_xyY(), cmsReadTag(srgb, cmsSigRedTRCTag));
}

static void make_transform(Separator *separator) {
    bool cmyk = separator->inks->set == INKS_CMYK;
    const Asset *file = separator->inks->profile;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHPROFILE press =
        cmyk ? cmsOpenProfileFromMem(file->bytes.data, (cmsUInt32Number)file->bytes.size)
             : grey_profile(srgb);
    if (press) {
        separator->transform =
            cmsCreateTransform(srgb, TYPE_RGB_8, press, cmyk ? TYPE_CMYK_8 : TYPE_GRAY_8,
                               INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION);
        cmsCloseProfile(press);
    }
    cmsCloseProfile(srgb);
    if (separator->transform)
        arena_defer(separator->arena, cmsDeleteTransform, separator->transform);
    else
        diag_error(separator->diag, (SrcLoc){file ? file->path : NULL, 0},
                   "cannot convert colours with this profile; use a CMYK output profile");
}

/* Takes the excess from the three colours and leaves the black, which carries the detail. */
static void hold_limit(uint8_t inks[4], double limit) {
    int colours = inks[0] + inks[1] + inks[2], room = (int)(limit * 2.55) - inks[3];
    for (int i = 0; colours > room && i < 3; i++)
        inks[i] = (uint8_t)(inks[i] * room / colours);
}

static void convert(Separator *separator, const uint8_t *rgb, uint8_t *out, size_t count) {
    if (!separator->transform)
        make_transform(separator);
    if (separator->transform)
        cmsDoTransform(separator->transform, rgb, out, (cmsUInt32Number)count);
    for (size_t i = 0; separator->inks->set == INKS_CMYK && i < count; i++)
        hold_limit(out + 4 * i, separator->inks->limit);
}

DeviceColour separator_colour(Separator *separator, Colour colour) {
    const Inks *inks = separator->inks;
    uint8_t rgb[] = {colour.red, colour.green, colour.blue}, out[4] = {colour.red};
    if (colour.red != colour.green || colour.red != colour.blue) {
        if (inks->set == INKS_RGB)
            return (DeviceColour){{rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0}, 3};
        convert(separator, rgb, out, 1);
        if (inks->set == INKS_CMYK)
            return (DeviceColour){{out[0] / 255.0, out[1] / 255.0, out[2] / 255.0, out[3] / 255.0},
                                  4};
    }
    double black = out[0] == 255 ? 0 : fmax(1 - out[0] / 255.0, inks->min_tint / 100);
    return inks->set == INKS_CMYK ? (DeviceColour){{0, 0, 0, black}, 4}
                                  : (DeviceColour){{1 - black}, 1};
}

/* In place. */
static Pixels lay_on_white(Pixels pixels) {
    size_t colours = pixels.channels - 1;
    for (size_t i = 0; i < pixels.width * pixels.height; i++) {
        const uint8_t *from = pixels.bytes + i * pixels.channels;
        unsigned alpha = from[colours];
        for (size_t c = 0; c < colours; c++)
            pixels.bytes[i * colours + c] = (uint8_t)(255 - (255 - from[c]) * alpha / 255);
    }
    pixels.channels = colours;
    return pixels;
}

Pixels separator_pixels(Separator *separator, Arena *arena, Pixels pixels) {
    if (pixels.channels % 2 == 0)
        pixels = lay_on_white(pixels);
    if (pixels.channels == 1 || separator->inks->set == INKS_RGB)
        return pixels;
    Pixels out = pixels;
    out.channels = separator->inks->set == INKS_CMYK ? 4 : 1;
    out.bytes = arena_alloc(arena, pixels.width * pixels.height, out.channels);
    convert(separator, pixels.bytes, out.bytes, pixels.width * pixels.height);
    /* Black lines in a picture match black type, and need no register. */
    for (size_t i = 0; out.channels == 4 && i < pixels.width * pixels.height; i++)
        if (!memcmp(pixels.bytes + 3 * i, (uint8_t[3]){0}, 3))
            memcpy(out.bytes + 4 * i, (uint8_t[]){0, 0, 0, 255}, 4);
    return out;
}
