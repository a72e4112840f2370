#include "pdf/font_file.h"

#include "pdf/deflate.h"

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_CID_H

static hb_blob_t *borrow(Bytes bytes) {
    return hb_blob_create(bytes.data, (unsigned)bytes.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
}

static hb_face_t *open_face(Bytes font) {
    hb_blob_t *blob = borrow(font);
    hb_face_t *face = hb_face_create(blob, 0);
    hb_blob_destroy(blob);
    return face;
}

static Bytes take(Arena *arena, hb_blob_t *blob) {
    unsigned size;
    const char *data = hb_blob_get_data(blob, &size);
    Bytes copy = {arena_copy(arena, data, size), size};
    hb_blob_destroy(blob);
    return copy;
}

static void add_words(Buf *table, const uint16_t *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        buf_add_n(table, (uint8_t[]){words[i] >> 8, words[i] & 0xFF}, 2);
}

/* One subtable, for platform 1 and encoding 0, in format 6: readers look a symbolic font's codes
 * up there unchanged. */
static Bytes character_map(Arena *arena, const uint16_t *glyphs, size_t count) {
    Buf table = {.arena = arena};
    add_words(&table, (uint16_t[]){0, 1, 1, 0, 0, 12}, 6);
    add_words(&table, (uint16_t[]){6, (uint16_t)(10 + 2 * count), 0, 0, (uint16_t)count}, 5);
    add_words(&table, glyphs, count);
    return (Bytes){table.text, table.length};
}

static void add_table(hb_face_t *builder, const char *name, hb_blob_t *table) {
    if (hb_blob_get_length(table))
        hb_face_builder_add_table(builder, hb_tag_from_string(name, -1), table);
    hb_blob_destroy(table);
}

static Bytes truetype_file(Arena *arena, Bytes font, const uint16_t *glyphs, size_t count) {
    static const char *const KEPT[] = {"OS/2", "cvt ", "fpgm", "glyf", "head", "hhea",
                                       "hmtx", "loca", "maxp", "name", "post", "prep"};
    hb_face_t *face = open_face(font), *builder = hb_face_builder_create();
    for (size_t i = 0; i < COUNT_OF(KEPT); i++)
        add_table(builder, KEPT[i], hb_face_reference_table(face, hb_tag_from_string(KEPT[i], -1)));
    add_table(builder, "cmap", borrow(character_map(arena, glyphs, count)));
    Bytes file = take(arena, hb_face_reference_blob(builder));
    hb_face_destroy(builder);
    hb_face_destroy(face);
    return file;
}

/* In a font that is not keyed by CID, a glyph's id serves as one. */
static void look_up_cids(Bytes font, uint16_t *glyphs, size_t count) {
    FT_Library library;
    FT_Face face;
    FT_Bool keyed = false;
    if (FT_Init_FreeType(&library))
        return;
    if (!FT_New_Memory_Face(library, font.data, (FT_Long)font.size, 0, &face))
        FT_Get_CID_Is_Internally_CID_Keyed(face, &keyed);
    for (size_t i = 0; keyed && i < count; i++) {
        FT_UInt cid = 0;
        FT_Get_CID_From_Glyph_Index(face, glyphs[i], &cid);
        glyphs[i] = (uint16_t)cid;
    }
    FT_Done_FreeType(library);
}

/* The bare CFF table. Each of `glyphs` is replaced by its CID. */
static Bytes cff_file(Arena *arena, Bytes font, uint16_t *glyphs, size_t count) {
    look_up_cids(font, glyphs, count);
    hb_face_t *face = open_face(font);
    Bytes table = take(arena, hb_face_reference_table(face, HB_TAG('C', 'F', 'F', ' ')));
    hb_face_destroy(face);
    return table;
}

/* A FontFile with its compressed bytes after it. */
static Bytes make(Arena *arena, const Font *font, const uint16_t *glyphs, size_t count) {
    FontFile file = {0};
    memcpy(file.glyphs, glyphs, count * sizeof *glyphs);
    Bytes subset = font_subset_glyphs(arena, font, file.glyphs, count);
    Bytes plain = font_info(font)->is_cff ? cff_file(arena, subset, file.glyphs, count)
                                          : truetype_file(arena, subset, file.glyphs, count);
    Bytes compressed = deflate_bytes(arena, plain);
    file.plain_size = plain.size;
    file.size = compressed.size;
    Buf whole = {.arena = arena};
    buf_add_n(&whole, &file, sizeof file);
    buf_add_n(&whole, compressed.data, compressed.size);
    return (Bytes){whole.text, whole.length};
}

const FontFile *font_file_of(Arena *arena, const Font *font, const uint16_t *glyphs, size_t count) {
    Bytes wanted = {glyphs, count * sizeof *glyphs};
    Bytes file = memo_get(font_memo(font), arena, "PDF subset", wanted);
    if (!file.data) {
        file = make(arena, font, glyphs, count);
        memo_put(font_memo(font), "PDF subset", wanted, file);
    }
    return file.data;
}
