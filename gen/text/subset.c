#include "text/face.h"

#include <hb-subset.h>
#include <utf8proc.h>

static Bytes face_bytes(Arena *arena, hb_face_t *face) {
    hb_blob_t *blob = hb_face_reference_blob(face);
    unsigned size = 0;
    const char *data = hb_blob_get_data(blob, &size);
    Bytes bytes = {arena_copy(arena, data, size), size};
    hb_blob_destroy(blob);
    return bytes;
}

/* Takes `input`. A font that HarfBuzz cannot cut down is given whole, with its glyph ids as they
 * were. */
static Bytes cut(Arena *arena, const Font *font, hb_subset_input_t *input, uint16_t *glyphs,
                 size_t count) {
    hb_subset_plan_t *plan = hb_subset_plan_create_or_fail(font->face, input);
    hb_face_t *subset = plan ? hb_subset_plan_execute_or_fail(plan) : NULL;
    for (size_t i = 0; subset && i < count; i++) {
        hb_codepoint_t id = hb_map_get(hb_subset_plan_old_to_new_glyph_mapping(plan), glyphs[i]);
        glyphs[i] = id == HB_MAP_VALUE_INVALID ? 0 : (uint16_t)id;
    }
    Bytes bytes = face_bytes(arena, subset ? subset : font->face);
    hb_face_destroy(subset);
    hb_subset_plan_destroy(plan);
    hb_subset_input_destroy(input);
    return bytes;
}

Bytes font_subset_glyphs(Arena *arena, const Font *font, uint16_t *glyphs, size_t count) {
    static const char *const unused[] = {"GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT", "kern",
                                         "fvar", "gvar", "avar", "HVAR", "MVAR", "COLR", "CPAL"};
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
                                         HB_SUBSET_FLAGS_DESUBROUTINIZE);
    for (size_t i = 0; i < COUNT_OF(unused); i++)
        hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG),
                   hb_tag_from_string(unused[i], 4));
    for (size_t i = 0; i < count; i++)
        hb_set_add(hb_subset_input_glyph_set(input), glyphs[i]);
    return cut(arena, font, input, glyphs, count);
}

Bytes font_subset_text(Arena *arena, const Font *font, const char *text) {
    static const char *const features[] = {"smcp", "lnum", "tnum"};
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_NOTDEF_OUTLINE);
    for (size_t i = 0; i < COUNT_OF(features); i++)
        hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG),
                   hb_tag_from_string(features[i], 4));
    /* A browser adds hyphens, and makes capitals and stand-in small capitals from upper case. */
    hb_set_t *characters = hb_subset_input_unicode_set(input);
    hb_set_add(characters, ' ');
    hb_set_add(characters, '-');
    for (int32_t c; (c = str_next(&text));) {
        hb_set_add(characters, (hb_codepoint_t)c);
        hb_set_add(characters, (hb_codepoint_t)utf8proc_toupper(c));
    }
    return cut(arena, font, input, NULL, 0);
}
