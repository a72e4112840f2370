#include "text/face.h"

#include "base/bounds.h"
#include "base/threads.h"
#include "text/sfnt.h"

#include <ctype.h>

#define LONGEST_POSTSCRIPT_NAME 63
#define MEMO_BYTES ((size_t)256 << 10) /* a few dozen subsets */
#define HEAD_BOUNDS_AT 36              /* bytes into the `head` table */

static void release_font(void *object) {
    Font *font = object;
    memo_clear(font->memo);
    hb_font_destroy(font->shaping);
    hb_face_destroy(font->face);
}

static void release_buffer(void *buffer) {
    hb_buffer_destroy(buffer);
}

/* Only characters that are safe in a PDF name and in CSS. */
static const char *postscript_name(const Font *font) {
    const char *name = sfnt_name(font->arena, font->face, HB_OT_NAME_ID_POSTSCRIPT_NAME);
    Buf safe = {.arena = font->arena};
    for (const char *c = name ? name : path_stem(font->arena, font->path); *c; c++)
        if (safe.length < LONGEST_POSTSCRIPT_NAME && (isalnum((unsigned char)*c) || *c == '-'))
            buf_add_char(&safe, *c);
    return safe.length ? safe.text : "Font";
}

static bool has_feature(const Font *font, hb_tag_t wanted) {
    hb_tag_t tags[64];
    for (unsigned from = 0, count = COUNT_OF(tags); count == COUNT_OF(tags); from += count) {
        hb_ot_layout_table_get_feature_tags(font->face, HB_OT_TAG_GSUB, from, &count, tags);
        for (unsigned i = 0; i < count; i++)
            if (tags[i] == wanted)
                return true;
    }
    return false;
}

static double metric(const Font *font, hb_ot_metrics_tag_t tag) {
    hb_position_t position = 0;
    hb_ot_metrics_get_position_with_fallback(font->shaping, tag, &position);
    return position * font->em;
}

/* HarfBuzz has no call for the box round all glyphs: it is four 16-bit numbers in `head`. */
static void read_bounds(Font *font) {
    Bytes head = sfnt_table(font->face, "head");
    double *sides[] = {&font->info.left, &font->info.bottom, &font->info.right, &font->info.top};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        *sides[i] = (int16_t)sfnt_number(head, HEAD_BOUNDS_AT + 2 * i, 2) * font->em;
}

static double character_advance(const Font *font, hb_codepoint_t character) {
    hb_codepoint_t glyph = 0;
    hb_font_get_nominal_glyph(font->shaping, character, &glyph);
    return font_advance(font, glyph);
}

static bool has_ascii(const Font *font) {
    int32_t character = ' ';
    while (character <= '~' && face_has(font, character))
        character++;
    return character > '~';
}

static void read_info(Font *font) {
    font->info = (FontInfo){
        .postscript_name = postscript_name(font),
        .is_cff = sfnt_table(font->face, "CFF ").size > 0,
        .is_italic = hb_style_get_value(font->shaping, HB_STYLE_TAG_ITALIC) > 0,
        .is_bold = hb_style_get_value(font->shaping, HB_STYLE_TAG_WEIGHT) >= 600,
        .ascent = metric(font, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
        .descent = -metric(font, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
        .cap_height = metric(font, HB_OT_METRICS_TAG_CAP_HEIGHT),
        .x_height = metric(font, HB_OT_METRICS_TAG_X_HEIGHT),
        .italic_angle = hb_style_get_value(font->shaping, HB_STYLE_TAG_SLANT_ANGLE),
    };
    read_bounds(font);
    font->has_ascii = has_ascii(font);
    font->has_small_caps = has_feature(font, HB_TAG('s', 'm', 'c', 'p'));
    font->is_monospaced = character_advance(font, 'i') == character_advance(font, 'm');
}

Font *face_load(Font *font) {
    if (font->face)
        return font;
    const char *why;
    if (!font->bytes.data)
        font->bytes = host_read(font->host, font->arena, font->path, MAX_FILE_BYTES, &why);
    hb_blob_t *file = hb_blob_create(font->bytes.data, (unsigned)font->bytes.size,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    font->face = hb_face_create(file, font->member);
    font->member_count = hb_face_count(file);
    hb_blob_destroy(file);
    font->shaping = hb_font_create(font->face);
    if (font->axis_count)
        hb_font_set_variations(font->shaping, font->axes, font->axis_count);
    font->em = 1.0 / hb_face_get_upem(font->face);
    font->memo = arena_copy(font->arena, &(Memo){.most_bytes = MEMO_BYTES}, sizeof(Memo));
    arena_defer(font->arena, release_font, font);
    read_info(font);
    return font;
}

bool face_is_bundled(const Font *font) {
    return str_starts(font->path, DATA_PREFIX) && path_has_extension(font->path, ".ttf");
}

bool face_has(const Font *font, int32_t character) {
    hb_codepoint_t glyph;
    return (font->has_ascii && character >= ' ' && character <= '~') ||
           hb_font_get_nominal_glyph(font->shaping, (hb_codepoint_t)character, &glyph);
}

int face_style(const Font *font) {
    return (font->info.is_bold ? FACE_BOLD : 0) | (font->info.is_italic ? FACE_ITALIC : 0);
}

Font *face_at(Fonts *fonts, const char *path) {
    Font *font = hash_get(&fonts->by_path, path);
    if (!font) {
        font = NEW(fonts->arena, Font);
        *font = (Font){
            .arena = fonts->arena, .host = fonts->host, .path = str_copy(fonts->arena, path)};
        hash_put(fonts->arena, &fonts->by_path, path, font);
    }
    return font;
}

Fonts *fonts_new(const Host *host, Arena *arena) {
    Fonts *fonts = NEW(arena, Fonts);
    fonts->arena = arena;
    fonts->host = host;
    /* HarfBuzz shares its languages through atomics that ThreadSanitizer cannot see. */
    threads_lock(LOCK_START);
    fonts->no_language = hb_language_from_string("und", -1);
    threads_unlock(LOCK_START);
    fonts->buffer = hb_buffer_create();
    arena_defer(arena, release_buffer, fonts->buffer);
    family_add_bundled(fonts);
    return fonts;
}

const FontInfo *font_info(const Font *font) {
    return &font->info;
}

Memo *font_memo(const Font *font) {
    return font->memo;
}

double font_advance(const Font *font, unsigned glyph) {
    return hb_font_get_glyph_h_advance(font->shaping, glyph) * font->em;
}
