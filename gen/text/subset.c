#include "text/face.h"
#include "text/sfnt.h"

#include <hb-subset.h>
#include <utf8proc.h>

#define TRIAL_GLYPHS 1024 /* all of most fonts, and quick with a Chinese one */

static Bytes face_bytes(Arena *arena, hb_face_t *face) {
    hb_blob_t *blob = hb_face_reference_blob(face);
    unsigned size = 0;
    const char *data = hb_blob_get_data(blob, &size);
    Bytes bytes = {arena_copy(arena, data, size), size};
    hb_blob_destroy(blob);
    return bytes;
}

/* Every axis of a variable font is pinned, which makes the subset a static font. */
static hb_subset_input_t *new_input(const Font *font, unsigned flags) {
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    unsigned axis_count = hb_ot_var_get_axis_count(font->face);
    hb_subset_input_set_flags(input, flags | HB_SUBSET_FLAGS_NO_HINTING |
                                         HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
                                         (axis_count ? HB_SUBSET_FLAGS_SET_OVERLAPS_FLAG : 0));
    for (unsigned i = 0; i < axis_count; i++) {
        hb_ot_var_axis_info_t axis;
        hb_ot_var_get_axis_infos(font->face, i, &(unsigned){1}, &axis);
        float value = axis.default_value;
        for (unsigned set = 0; set < font->axis_count; set++)
            if (font->axes[set].tag == axis.tag)
                value = font->axes[set].value;
        hb_subset_input_pin_axis_location(input, font->face, axis.tag, value);
    }
    return input;
}

static void drop_table(hb_subset_input_t *input, const char *tag) {
    hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG),
               hb_tag_from_string(tag, 4));
}

/* HarfBuzz 6 crashes if it pins a glyph whose points it cannot read. To measure a glyph at any
 * setting of the axes, even an unknown one, it reads them safely. */
static bool can_pin_glyphs(const Font *font, const hb_map_t *kept) {
    if (!hb_ot_var_has_data(font->face))
        return true;
    hb_font_t *pinned = hb_font_create(font->face);
    hb_font_set_variations(pinned, font->axes, MAX(font->axis_count, 1));
    bool is_sound = true;
    for (unsigned glyph = 0; is_sound && glyph < hb_face_get_glyph_count(font->face); glyph++)
        is_sound = !hb_map_has(kept, glyph) ||
                   hb_font_get_glyph_extents(pinned, glyph, &(hb_glyph_extents_t){0});
    hb_font_destroy(pinned);
    return is_sound;
}

/* Takes `input`. NULL, with the glyph ids as they were, if HarfBuzz cannot cut the font down. */
static hb_face_t *cut(const Font *font, hb_face_t *face, hb_subset_input_t *input, uint16_t *glyphs,
                      size_t count) {
    hb_subset_plan_t *plan = hb_subset_plan_create_or_fail(face, input);
    const hb_map_t *new_ids = plan ? hb_subset_plan_old_to_new_glyph_mapping(plan) : NULL;
    hb_face_t *subset =
        plan && can_pin_glyphs(font, new_ids) ? hb_subset_plan_execute_or_fail(plan) : NULL;
    for (size_t i = 0; subset && i < count; i++) {
        hb_codepoint_t id = hb_map_get(new_ids, glyphs[i]);
        glyphs[i] = id == HB_MAP_VALUE_INVALID ? 0 : (uint16_t)id;
    }
    hb_subset_plan_destroy(plan);
    hb_subset_input_destroy(input);
    return subset;
}

/* Takes `subset`. Without one, the font is given whole. */
static Bytes file_of(Arena *arena, const Font *font, hb_face_t *subset) {
    Bytes bytes = face_bytes(arena, subset ? subset : font->face);
    hb_face_destroy(subset);
    return bytes;
}

static hb_subset_input_t *input_for_pdf(const Font *font) {
    static const char *const unused[] = {"GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT", "kern",
                                         "fvar", "gvar", "avar", "HVAR", "MVAR", "COLR", "CPAL"};
    hb_subset_input_t *input = new_input(font, HB_SUBSET_FLAGS_DESUBROUTINIZE);
    for (size_t i = 0; i < COUNT_OF(unused); i++)
        drop_table(input, unused[i]);
    return input;
}

static hb_blob_t *table_but_cmap(hb_face_t *face, hb_tag_t tag, void *whole) {
    (void)face;
    return tag && tag != HB_TAG('c', 'm', 'a', 'p') ? hb_face_reference_table(whole, tag) : NULL;
}

Bytes font_subset_glyphs(Arena *arena, const Font *font, uint16_t *glyphs, size_t count) {
    hb_subset_input_t *input = input_for_pdf(font);
    for (size_t i = 0; i < count; i++)
        hb_set_add(hb_subset_input_glyph_set(input), glyphs[i]);
    /* A PDF has its own codes, and HarfBuzz would spend most of its time in reading the font's. */
    hb_face_t *unmapped = hb_face_create_for_tables(table_but_cmap, font->face, NULL);
    Bytes file = file_of(arena, font, cut(font, unmapped, input, glyphs, count));
    hb_face_destroy(unmapped);
    return file;
}

bool face_can_subset(const Font *font) {
    static const char *const needed[] = {"head", "hhea", "hmtx", "maxp"};
    hb_subset_input_t *input = input_for_pdf(font);
    hb_set_add_range(hb_subset_input_glyph_set(input), 0, TRIAL_GLYPHS - 1);
    hb_face_t *subset = cut(font, font->face, input, NULL, 0);
    bool is_whole = subset && sfnt_table(subset, font->info.is_cff ? "CFF " : "loca").size;
    for (size_t i = 0; is_whole && i < COUNT_OF(needed); i++)
        is_whole = sfnt_table(subset, needed[i]).size > 0;
    hb_face_destroy(subset);
    return is_whole;
}

Bytes font_subset_text(Arena *arena, const Font *font, const char *text) {
    static const char *const features[] = {"smcp", "lnum", "tnum"};
    hb_subset_input_t *input = new_input(font, 0);
    drop_table(input, "name");
    drop_table(input, "STAT"); /* it points into `name` */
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
    hb_face_t *subset = cut(font, font->face, input, NULL, 0);
    if (subset)
        face_rename(arena, font, subset);
    return file_of(arena, font, subset);
}
