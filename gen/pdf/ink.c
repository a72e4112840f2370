#include "pdf/ink.h"

#include "base/colour.h"

#include <lcms2.h>
#include <math.h>

/* Of a colour's brightest channel. Black ink alone is about as dark as a grey midway between. */
#define ALL_BLACK 16
#define NEAR_BLACK 48
/* Of green, in a colour that is all but grey. Illustrator writes solid black ink as #231f20. */
#define PROCESS_BLACK 32
#define OFF_WHITE 245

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

/* Many mixtures of ink measure as black, and a profile may pick a maroon. Black ink alone is
 * neutral, matches the type and needs no register, so the darkest colours shade into it. */
static void shade_into_black(const uint8_t rgb[3], uint8_t inks[4]) {
    int brightest = MAX(rgb[0], MAX(rgb[1], rgb[2]));
    if (brightest >= NEAR_BLACK)
        return;
    int kept = MAX(0, brightest - ALL_BLACK), whole = NEAR_BLACK - ALL_BLACK;
    for (int i = 0; i < 3; i++)
        inks[i] = (uint8_t)(inks[i] * kept / whole);
    inks[3] = (uint8_t)(255 - (255 - inks[3]) * kept / whole);
}

static void convert(Separator *separator, const uint8_t *rgb, uint8_t *out, size_t count) {
    if (!separator->transform)
        make_transform(separator);
    if (separator->transform)
        cmsDoTransform(separator->transform, rgb, out, (cmsUInt32Number)count);
    for (size_t i = 0; separator->inks->set == INKS_CMYK && i < count; i++) {
        shade_into_black(rgb + 3 * i, out + 4 * i);
        hold_limit(out + 4 * i, separator->inks->limit);
    }
}

DeviceColour separator_colour(Separator *separator, Colour colour) {
    const Inks *inks = separator->inks;
    uint8_t rgb[] = {colour.red, colour.green, colour.blue}, out[4] = {colour.red};
    if (!colour_is_grey(colour)) {
        if (inks->set == INKS_RGB)
            return (DeviceColour){{rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0}, 3};
        bool is_tint =
            inks->set == INKS_CMYK && rgb[1] < OFF_WHITE && pixels_are_grey((Pixels){rgb, 1, 1, 3});
        if (is_tint)
            out[0] = rgb[1] <= PROCESS_BLACK ? 0 : rgb[1];
        else
            convert(separator, rgb, out, 1);
        if (inks->set == INKS_CMYK && !is_tint)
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

/* In place. */
static Pixels one_channel(Pixels pixels) {
    for (size_t i = 0; i < pixels.width * pixels.height; i++)
        pixels.bytes[i] = pixels.bytes[3 * i + 1];
    pixels.channels = 1;
    return pixels;
}

static void greys_to_black_ink(Pixels rgb, Pixels inks) {
    for (size_t i = 0; i < rgb.width * rgb.height; i++)
        if (pixels_are_grey((Pixels){rgb.bytes + 3 * i, 1, 1, 3}))
            memcpy(inks.bytes + 4 * i, (uint8_t[]){0, 0, 0, 255 - rgb.bytes[3 * i + 1]}, 4);
}

Pixels separator_own_inks(const Separator *separator, Arena *arena, const Image *image) {
    Pixels inks = separator->inks->set == INKS_CMYK ? image_inks(arena, image) : (Pixels){0};
    for (size_t i = 0; i < inks.width * inks.height; i++)
        hold_limit(inks.bytes + 4 * i, separator->inks->limit);
    return inks;
}

Pixels separator_pixels(Separator *separator, Arena *arena, const Image *image, Pixels pixels) {
    InkSet set = separator->inks->set;
    if (pixels.channels % 2 == 0)
        pixels = lay_on_white(pixels);
    if (pixels.channels == 3 && pixels_are_grey(pixels))
        pixels = one_channel(pixels);
    Pixels out = pixels;
    if (pixels.channels == 3 && set != INKS_RGB) {
        out.channels = set == INKS_CMYK ? 4 : 1;
        out.bytes = arena_alloc(arena, pixels.width * pixels.height, out.channels);
        convert(separator, pixels.bytes, out.bytes, pixels.width * pixels.height);
    }
    if (out.channels == 4 && image->is_grey_art)
        greys_to_black_ink(pixels, out);
    /* Solid black ink is a dark grey in sRGB, and must not come back as a tint. */
    Pixels inks = out.channels == 1 ? image_inks(arena, image) : (Pixels){0};
    for (size_t i = 0; i < inks.width * inks.height; i++)
        out.bytes[i] = (uint8_t)MIN(out.bytes[i], 255 - inks.bytes[4 * i + 3]);
    return out;
}
