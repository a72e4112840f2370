#include "text/face.h"

#include "base/bounds.h"
#include "base/threads.h"

#include <ctype.h>
#include <hb-ot.h>

#define LONGEST_POSTSCRIPT_NAME 63
#define HEAD_BOUNDS_AT 36 /* bytes into the `head` table */

static void release_font(void *object) {
    Font *font = object;
    hb_font_destroy(font->shaping);
    hb_face_destroy(font->face);
}

static void release_buffer(void *buffer) {
    hb_buffer_destroy(buffer);
}

static const char *name_entry(const Font *font, hb_ot_name_id_t id) {
    unsigned size = hb_ot_name_get_utf8(font->face, id, HB_LANGUAGE_INVALID, NULL, NULL) + 1;
    if (size == 1)
        return NULL;
    char *name = arena_alloc(font->arena, size, 1);
    hb_ot_name_get_utf8(font->face, id, HB_LANGUAGE_INVALID, &size, name);
    return name;
}

/* Only characters that are safe in a PDF name and in CSS. */
static const char *postscript_name(const Font *font) {
    const char *name = name_entry(font, HB_OT_NAME_ID_POSTSCRIPT_NAME);
    Buf safe = {.arena = font->arena};
    for (const char *c = name ? name : path_stem(font->arena, font->path); *c; c++)
        if (safe.length < LONGEST_POSTSCRIPT_NAME && (isalnum((unsigned char)*c) || *c == '-'))
            buf_add_char(&safe, *c);
    return safe.length ? safe.text : "Font";
}

static bool has_table(const Font *font, const char *tag) {
    hb_blob_t *table = hb_face_reference_table(font->face, hb_tag_from_string(tag, 4));
    bool present = hb_blob_get_length(table) > 0;
    hb_blob_destroy(table);
    return present;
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
    hb_blob_t *head = hb_face_reference_table(font->face, HB_TAG('h', 'e', 'a', 'd'));
    unsigned size = 0, at = HEAD_BOUNDS_AT;
    const uint8_t *bytes = (const uint8_t *)hb_blob_get_data(head, &size);
    double *sides[] = {&font->info.left, &font->info.bottom, &font->info.right, &font->info.top};
    for (size_t i = 0; i < COUNT_OF(sides) && at + 2 <= size; i++, at += 2)
        *sides[i] = (int16_t)(bytes[at] << 8 | bytes[at + 1]) * font->em;
    hb_blob_destroy(head);
}

static double character_advance(const Font *font, hb_codepoint_t character) {
    hb_codepoint_t glyph = 0;
    hb_font_get_nominal_glyph(font->shaping, character, &glyph);
    return font_advance(font, glyph);
}

static void read_info(Font *font) {
    font->info = (FontInfo){
        .postscript_name = postscript_name(font),
        .is_cff = has_table(font, "CFF "),
        .is_italic = hb_style_get_value(font->shaping, HB_STYLE_TAG_ITALIC) > 0,
        .is_bold = hb_style_get_value(font->shaping, HB_STYLE_TAG_WEIGHT) >= 600,
        .ascent = metric(font, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
        .descent = -metric(font, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
        .cap_height = metric(font, HB_OT_METRICS_TAG_CAP_HEIGHT),
        .x_height = metric(font, HB_OT_METRICS_TAG_X_HEIGHT),
        .italic_angle = hb_style_get_value(font->shaping, HB_STYLE_TAG_SLANT_ANGLE),
    };
    read_bounds(font);
    font->has_small_caps = has_feature(font, HB_TAG('s', 'm', 'c', 'p'));
    font->is_monospaced = character_advance(font, 'i') == character_advance(font, 'm');
}

static const Font *face_load(Font *font) {
    if (font->face)
        return font;
    const char *why;
    if (!font->bytes.data)
        font->bytes = host_read(font->host, font->arena, font->path, MAX_FILE_BYTES, &why);
    hb_blob_t *file = hb_blob_create(font->bytes.data, (unsigned)font->bytes.size,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    font->face = hb_face_create(file, 0);
    hb_blob_destroy(file);
    font->shaping = hb_font_create(font->face);
    font->em = 1.0 / hb_face_get_upem(font->face);
    arena_defer(font->arena, release_font, font);
    read_info(font);
    return font;
}

bool face_has(const Font *font, int32_t character) {
    hb_codepoint_t glyph;
    return hb_font_get_nominal_glyph(font->shaping, (hb_codepoint_t)character, &glyph);
}

static Font *font_at(Fonts *fonts, const char *path) {
    Font *font = hash_get(&fonts->by_path, path);
    if (!font) {
        font = NEW(fonts->arena, Font);
        *font = (Font){
            .arena = fonts->arena, .host = fonts->host, .path = str_copy(fonts->arena, path)};
        hash_put(fonts->arena, &fonts->by_path, path, font);
    }
    return font;
}

/* At least one face is given. Equal families are one object, so that they share shaped words. */
static const Family *family_of(Fonts *fonts, Font *const given[FACE_COUNT]) {
    Family family = {0};
    /* A face's number has a bit for italic and a higher one for bold: weight is given up last. */
    for (int face = 0; face < FACE_COUNT; face++)
        for (int change = 0; change < FACE_COUNT && !family.faces[face]; change++)
            family.faces[face] = given[face ^ change];
    const Family *known = hash_get_n(&fonts->families, &family, sizeof family);
    if (!known) {
        known = arena_copy(fonts->arena, &family, sizeof family);
        hash_put_n(fonts->arena, &fonts->families, &family, sizeof family, known);
    }
    return known;
}

static const Family *bundled_family(Fonts *fonts, const char *stem, int face_count) {
    static const char *const endings[FACE_COUNT] = {"-Regular", "-Italic", "-Bold", "-BoldItalic"};
    Font *faces[FACE_COUNT] = {0};
    for (int face = 0; face < face_count; face++)
        faces[face] = font_at(fonts, str_format(fonts->arena, DATA_PREFIX "fonts/%s%s.ttf", stem,
                                                face_count > 1 ? endings[face] : ""));
    return family_of(fonts, faces);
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
    fonts->bundled[BUNDLED_TEXT] = bundled_family(fonts, "Alegreya", FACE_COUNT);
    fonts->bundled[BUNDLED_SANS] = bundled_family(fonts, "SourceSans3", FACE_COUNT);
    fonts->bundled[BUNDLED_SYMBOLS] = bundled_family(fonts, "NotoSansSymbols2-Regular", 1);
    fonts->bundled[BUNDLED_MONO] = bundled_family(fonts, "DejaVuSansMono", 1);
    return fonts;
}

static bool is_usable(Font *font) {
    face_load(font);
    return hb_face_get_glyph_count(font->face) > 1 &&
           (font->info.is_cff || has_table(font, "glyf"));
}

/* With the NUL that follows them. */
static Bytes copy_bytes(Arena *arena, Bytes bytes) {
    char *copy = arena_alloc(arena, bytes.size + 1, 1);
    return (Bytes){bytes.size ? memcpy(copy, bytes.data, bytes.size) : copy, bytes.size};
}

/* The program's own fonts are trusted, and so stay unread until they set something. Any other joins
 * the assets, for a record to carry, once it has proved to be a font. */
static Font *find_font(Fonts *fonts, Assets *assets, const char *name, SrcLoc loc,
                       const char **why) {
    const char *path = assets_resolve(assets, name, loc, why);
    if (!path)
        return NULL;
    bool is_bundled = str_starts(path, DATA_PREFIX);
    const Asset *carried = is_bundled ? NULL : hash_get(&assets->by_path, path);
    if (!carried && !host_has_file(fonts->host, path)) {
        *why = "there is no such file";
        return NULL;
    }
    Font *font = font_at(fonts, path);
    if (carried && !font->face)
        font->bytes = copy_bytes(fonts->arena, carried->bytes);
    *why = "it is not a TrueType or OpenType font; give a static .ttf or .otf file";
    if (!(is_bundled && path_has_extension(path, ".ttf")) && !is_usable(font))
        return NULL;
    if (!carried && !is_bundled)
        assets_put(assets, path, copy_bytes(assets->arena, font->bytes));
    return font;
}

const Family *fonts_family(Fonts *fonts, Diag *diag, Assets *assets, const FamilyFiles *files) {
    Font *faces[FACE_COUNT] = {0};
    bool any = false, sound = true;
    for (int face = 0; face < FACE_COUNT; face++) {
        const char *name = files->files[face], *why = NULL;
        if (!name)
            continue;
        any = true;
        faces[face] = find_font(fonts, assets, name, files->loc, &why);
        if (!faces[face]) {
            diag_warning(diag, files->loc, "cannot use the font '%s', so Alegreya stands in: %s",
                         name, why);
            sound = false;
        }
    }
    return any && sound ? family_of(fonts, faces) : fonts->bundled[BUNDLED_TEXT];
}

const Font *family_face(const Family *family, bool bold, bool italic) {
    return face_load(family->faces[(bold ? FACE_BOLD : 0) | (italic ? FACE_ITALIC : 0)]);
}

const FontInfo *font_info(const Font *font) {
    return &font->info;
}

double font_advance(const Font *font, unsigned glyph) {
    return hb_font_get_glyph_h_advance(font->shaping, glyph) * font->em;
}
