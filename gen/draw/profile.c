#include "draw/profile.h"

#include <lcms2.h>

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
