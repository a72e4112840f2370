/* From the files that a theme names to a family's four faces. */
#include "text/face.h"
#include "text/sfnt.h"

#define REGULAR_WEIGHT 400.0f
#define BOLD_WEIGHT 700.0f
#define EM_AT 18                /* bytes into the `head` table */
#define STEEPEST_SLANT (-15.0f) /* degrees */

static const char *const ENDINGS[FACE_COUNT] = {"-Regular", "-Italic", "-Bold", "-BoldItalic"};

static const char *flaw_of(const Font *font) {
    const char *fault = sfnt_fault(font->bytes, font->member);
    if (fault)
        return fault;
    if (!font->info.is_cff && !sfnt_table(font->face, "glyf").size)
        return sfnt_table(font->face, "CFF2").size
                   ? "it is a variable font with PostScript (CFF2) outlines; give its variable "
                     ".ttf file, or static files"
                   : "it has no outlines, as a font of bitmaps or colour emoji may not";
    /* HarfBuzz puts 1000 in the place of a size that no font may have. */
    bool has_em =
        sfnt_number(sfnt_table(font->face, "head"), EM_AT, 2) == hb_face_get_upem(font->face);
    return has_em && hb_face_get_glyph_count(font->face) > 1 && face_can_subset(font)
               ? NULL
               : DAMAGED_FONT;
}

/* Why it cannot be used, or NULL. */
static const char *examine(Font *font) {
    if (!font->is_examined)
        font->flaw = flaw_of(face_load(font));
    font->is_examined = true;
    return font->flaw;
}

/* Another font in the same file, not yet loaded. */
static Font *sibling(Fonts *fonts, const Font *file, unsigned member) {
    Font *font = NEW(fonts->arena, Font);
    *font =
        (Font){.arena = file->arena, .path = file->path, .bytes = file->bytes, .member = member};
    return font;
}

/* Returns whether the axis reaches beyond `plain`, towards `value`. */
static bool set_axis(Font *font, hb_face_t *face, hb_tag_t tag, float value, float plain) {
    hb_ot_var_axis_info_t axis;
    if (!hb_ot_var_find_axis_info(face, tag, &axis))
        return false;
    float reached = MAX(axis.min_value, MIN(value, axis.max_value));
    font->axes[font->axis_count++] = (hb_variation_t){tag, reached};
    return (reached - plain) * (value - plain) > 0;
}

static bool has_same_axes(const Font *font, const Font *other) {
    for (size_t i = 0; i < COUNT_OF(font->axes); i++)
        if (font->axes[i].tag != other->axes[i].tag || font->axes[i].value != other->axes[i].value)
            return false;
    return true;
}

/* Many variable fonts are thin unless told otherwise, so even the regular face is an instance. */
static Font *instance_of(Fonts *fonts, const Font *file, int face) {
    Font *font = sibling(fonts, file, 0);
    set_axis(font, file->face, HB_OT_TAG_VAR_AXIS_WEIGHT,
             face & FACE_BOLD ? BOLD_WEIGHT : REGULAR_WEIGHT, 0);
    bool leans = face & FACE_ITALIC &&
                 (set_axis(font, file->face, HB_OT_TAG_VAR_AXIS_ITALIC, 1, 0) ||
                  set_axis(font, file->face, HB_OT_TAG_VAR_AXIS_SLANT, STEEPEST_SLANT, 0));
    for (Font *const *made = file->styled; made < file->styled + FACE_COUNT; made++)
        if (*made && has_same_axes(*made, font))
            return *made;
    face_load(font);
    font->info.is_italic |= leans;
    const char *name = file->info.postscript_name;
    font->info.postscript_name = str_format(fonts->arena, "%.*s%s", (int)strcspn(name, "-"), name,
                                            ENDINGS[face_style(font)]);
    return font;
}

/* Two faces that share a member must share its Font, or a PDF would hold it twice. */
static Font *member_at(Fonts *fonts, const Font *file, unsigned member) {
    for (Font *const *made = file->styled; made < file->styled + FACE_COUNT; made++)
        if (*made && (*made)->member == member)
            return *made;
    return face_load(sibling(fonts, file, member));
}

/* Of a collection's members in the first one's family, the nearest in style. */
static Font *member_of(Fonts *fonts, Font *file, int face) {
    const char *family = sfnt_name(fonts->arena, file->face, HB_OT_NAME_ID_FONT_FAMILY);
    Font *nearest = file;
    for (unsigned i = 1; family && i < MIN(file->member_count, MOST_MEMBERS); i++) {
        Font *font = member_at(fonts, file, i);
        const char *other = sfnt_name(fonts->arena, font->face, HB_OT_NAME_ID_FONT_FAMILY);
        if (other && str_eq(other, family) &&
            (face_style(font) ^ face) < (face_style(nearest) ^ face))
            nearest = font;
    }
    return nearest;
}

/* The nearest that the file comes to a face. A static font has only itself. */
static Font *face_in(Fonts *fonts, Font *file, int face) {
    if (face_is_bundled(file))
        return file;
    if (!file->styled[face])
        file->styled[face] = hb_ot_var_has_data(file->face) ? instance_of(fonts, file, face)
                                                            : member_of(fonts, file, face);
    return file->styled[face];
}

/* A face's number has a bit for italic and a higher one for bold: weight is given up last. */
static Font *choose_face(Fonts *fonts, Font *const given[FACE_COUNT], int face) {
    if (given[face])
        return face_in(fonts, given[face], face);
    Font *nearest = NULL;
    for (int change = 1; change < FACE_COUNT; change++) {
        Font *file = given[face ^ change], *font = file ? face_in(fonts, file, face) : NULL;
        if (font != file && face_style(font) == face)
            return font;
        nearest = nearest ? nearest : font;
    }
    return nearest;
}

/* At least one file is given. Equal families are one object, so that they share shaped words. */
static const Family *family_of(Fonts *fonts, Font *const given[FACE_COUNT]) {
    Family family = {0};
    for (int face = 0; face < FACE_COUNT; face++)
        family.faces[face] = choose_face(fonts, given, face);
    const Family *known = hash_get_n(&fonts->families, &family, sizeof family);
    if (!known) {
        known = arena_copy(fonts->arena, &family, sizeof family);
        hash_put_n(fonts->arena, &fonts->families, &family, sizeof family, known);
    }
    return known;
}

static const Family *bundled_family(Fonts *fonts, const char *stem, const char *regular,
                                    int face_count) {
    Font *faces[FACE_COUNT] = {0};
    for (int face = 0; face < face_count; face++)
        faces[face] = face_at(fonts, str_format(fonts->arena, DATA_PREFIX "fonts/%s%s.ttf", stem,
                                                face ? ENDINGS[face] : regular));
    return family_of(fonts, faces);
}

void family_add_bundled(Fonts *fonts) {
    const Family **bundled = fonts->bundled;
    bundled[BUNDLED_TEXT] = bundled_family(fonts, "Alegreya", "-Regular", FACE_COUNT);
    bundled[BUNDLED_SANS] = bundled_family(fonts, "SourceSans3", "-Regular", FACE_COUNT);
    bundled[BUNDLED_SYMBOLS] = bundled_family(fonts, "NotoSansSymbols2", "-Regular", 1);
    bundled[BUNDLED_MONO_LETTERS] = bundled_family(fonts, "DejaVuSansMono", "", FACE_COUNT);
    bundled[BUNDLED_MONO] = bundled_family(fonts, "DejaVuSansMono", "", 1);
    bundled[BUNDLED_EMOJI] = bundled_family(fonts, "NotoEmoji", "-Regular", 1);
}

/* With the NUL that follows them. */
static Bytes copy_bytes(Arena *arena, Bytes bytes) {
    char *copy = arena_alloc(arena, bytes.size + 1, 1);
    return (Bytes){bytes.size ? memcpy(copy, bytes.data, bytes.size) : copy, bytes.size};
}

static const char *examine_faces(Fonts *fonts, Font *file) {
    const char *flaw = examine(file);
    for (int face = 0; !flaw && file->member_count > 1 && face < FACE_COUNT; face++)
        flaw = examine(face_in(fonts, file, face));
    return flaw;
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
    bool is_known = is_bundled && hash_get(&fonts->by_path, path);
    if (!carried && !is_known && !host_has_file(fonts->host, path)) {
        *why = "there is no such file";
        return NULL;
    }
    Font *font = face_at(fonts, path);
    if (carried && !font->face)
        font->bytes = copy_bytes(fonts->arena, carried->bytes);
    if (!face_is_bundled(font) && (*why = examine_faces(fonts, font)))
        return NULL;
    if (!carried && !is_bundled)
        assets_put(assets, path, copy_bytes(assets->arena, font->bytes));
    return font;
}

static void check_permissions(const Font *font, Diag *diag, const char *name, SrcLoc loc) {
    const char *forbidden = face_is_bundled(font) ? NULL : sfnt_forbidden(font->face);
    if (forbidden)
        diag_warning(diag, loc,
                     "the font '%s' forbids %s (its fsType says so), yet PDFs and web pages embed "
                     "a subset of it; check its licence before you share them, or use another font",
                     name, forbidden);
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
        if (faces[face]) {
            check_permissions(faces[face], diag, name, files->loc);
        } else {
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
