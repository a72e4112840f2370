#include "draw/bitmap/profile.h"

#include <lcms2.h>
#include <stdlib.h>

#define SAME_LEVEL 2 /* of 255: the many copies of sRGB's profile differ by this much */
#define TRIED_LEVELS 6

static bool gives_colour(cmsTagSignature tag) {
    static const cmsTagSignature tags[] = {cmsSigRedColorantTag,
                                           cmsSigGreenColorantTag,
                                           cmsSigBlueColorantTag,
                                           cmsSigRedTRCTag,
                                           cmsSigGreenTRCTag,
                                           cmsSigBlueTRCTag,
                                           cmsSigGrayTRCTag,
                                           cmsSigMediaWhitePointTag,
                                           cmsSigMediaBlackPointTag,
                                           cmsSigChromaticAdaptationTag,
                                           cmsSigAToB0Tag,
                                           cmsSigAToB1Tag,
                                           cmsSigAToB2Tag,
                                           cmsSigBToA0Tag,
                                           cmsSigBToA1Tag,
                                           cmsSigBToA2Tag,
                                           cmsSigcicpTag};
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        if (tags[i] == tag)
            return true;
    return false;
}

static void keep_only_colour(cmsHPROFILE profile) {
    for (cmsInt32Number i = cmsGetTagCount(profile); i-- > 0;) {
        cmsTagSignature tag = cmsGetTagSignature(profile, (cmsUInt32Number)i);
        if (!gives_colour(tag))
            cmsWriteTag(profile, tag, NULL); /* deletes it */
    }
    /* A profile must have these two. */
    cmsMLU *text = or_out_of_memory(cmsMLUalloc(NULL, 1));
    cmsMLUsetASCII(text, "en", "US", "None");
    cmsWriteTag(profile, cmsSigProfileDescriptionTag, text);
    cmsWriteTag(profile, cmsSigCopyrightTag, text);
    cmsMLUfree(text);
    cmsSetHeaderManufacturer(profile, 0);
    cmsSetHeaderModel(profile, 0);
    cmsSetHeaderProfileID(profile, (cmsUInt8Number[16]){0});
}

Bytes profile_for_sharing(Arena *arena, Bytes profile) {
    cmsHPROFILE opened =
        profile.size ? cmsOpenProfileFromMem(profile.data, (cmsUInt32Number)profile.size) : NULL;
    if (!opened)
        return (Bytes){0};
    keep_only_colour(opened);
    cmsUInt32Number size = 0;
    void *saved = cmsSaveProfileToMem(opened, NULL, &size) ? arena_alloc(arena, size, 1) : NULL;
    bool is_saved = saved && cmsSaveProfileToMem(opened, saved, &size);
    cmsCloseProfile(opened);
    return is_saved ? (Bytes){saved, size} : (Bytes){0};
}

/* NULL unless it fits. A printer's grey profile does not: its levels are amounts of ink already. */
static cmsHTRANSFORM transform_to_srgb(Bytes profile, cmsUInt32Number from, cmsUInt32Number to) {
    cmsHPROFILE own =
        profile.size ? cmsOpenProfileFromMem(profile.data, (cmsUInt32Number)profile.size) : NULL;
    if (!own)
        return NULL;
    cmsHPROFILE srgb = or_out_of_memory(cmsCreate_sRGBProfile());
    cmsHTRANSFORM transform =
        from == TYPE_GRAY_8 && cmsGetDeviceClass(own) == cmsSigOutputClass
            ? NULL
            : cmsCreateTransform(own, from, srgb, to, INTENT_RELATIVE_COLORIMETRIC,
                                 cmsFLAGS_BLACKPOINTCOMPENSATION);
    cmsCloseProfile(own);
    cmsCloseProfile(srgb);
    return transform;
}

static bool greys_to_srgb(Bytes profile, Pixels pixels) {
    cmsHTRANSFORM transform = transform_to_srgb(profile, TYPE_GRAY_8, TYPE_RGB_8);
    if (!transform)
        return false;
    uint8_t levels[256][3];
    for (int i = 0; i < 256; i++)
        cmsDoTransform(transform, &(uint8_t){(uint8_t)i}, levels[i], 1);
    cmsDeleteTransform(transform);
    for (size_t i = 0; i < pixels.width * pixels.height * pixels.channels; i += pixels.channels)
        pixels.bytes[i] = levels[pixels.bytes[i]][1];
    return true;
}

bool profile_to_srgb(Bytes profile, Pixels *pixels, bool is_ink) {
    if (pixels->channels < 3)
        return greys_to_srgb(profile, *pixels);
    cmsUInt32Number layout = pixels->channels == 4 && !is_ink ? TYPE_RGBA_8 : TYPE_RGB_8;
    cmsHTRANSFORM transform = transform_to_srgb(profile, is_ink ? TYPE_CMYK_8 : layout, layout);
    if (!transform)
        return false;
    cmsDoTransform(transform, pixels->bytes, pixels->bytes,
                   (cmsUInt32Number)(pixels->width * pixels->height));
    cmsDeleteTransform(transform);
    pixels->channels -= is_ink;
    return true;
}

bool profile_changes_colours(Bytes profile, size_t colours) {
    uint8_t before[TRIED_LEVELS * TRIED_LEVELS * TRIED_LEVELS * 3], after[sizeof before];
    for (size_t i = 0; i < sizeof before; i++) {
        size_t place = (size_t[]){1, TRIED_LEVELS, (size_t)TRIED_LEVELS * TRIED_LEVELS}[i % 3];
        after[i] = before[i] = (uint8_t)(i / 3 / place % TRIED_LEVELS * 255 / (TRIED_LEVELS - 1));
    }
    profile_to_srgb(profile, &(Pixels){after, sizeof after / colours, 1, colours}, false);
    /* Near nothing, a slight change of a primary moves a channel far, and is not seen. */
    for (size_t i = 0; i < sizeof before; i++)
        if (before[i] && abs(after[i] - before[i]) > SAME_LEVEL)
            return true;
    return false;
}
