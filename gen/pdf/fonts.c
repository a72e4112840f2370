#include "pdf/fonts.h"

#include "pdf/font_file.h"
#include "text/font.h"

#include <ctype.h>
#include <math.h>
#include <xxhash.h>

#define CMAP_BLOCK 100   /* the most entries that a CMap may have in one block */
#define LONGEST_TEXT 256 /* bytes: a CMap's string holds 256 UTF-16 units */
#define ZERO_WIDTH_SPACE "\xE2\x80\x8B"

typedef struct {
    GlyphCode code;
    uint16_t glyph, text_length;
    const char *text;
} Use;

typedef struct {
    const Font *font;
    unsigned number, spare; /* `spare` counts the codes tried for other than their own character */
    const Use *uses[CODES];
} Subset;

struct PdfFace {
    PdfFonts *fonts;
    const Font *font;
    Subset *subset;        /* the newest */
    Use **by_glyph[CODES]; /* by the id's high byte, then its low; the first use of each glyph */
    Hash other_uses;       /* by glyph and text */
};

struct PdfFonts {
    Arena *arena;
    Hash faces;
    VEC(Subset *) subsets;
};

PdfFonts *pdf_fonts_new(Arena *arena) {
    PdfFonts *fonts = NEW(arena, PdfFonts);
    fonts->arena = arena;
    return fonts;
}

PdfFace *pdf_fonts_face(PdfFonts *fonts, const Font *font) {
    PdfFace *face = hash_get_n(&fonts->faces, &font, sizeof font);
    if (!face) {
        face = NEW(fonts->arena, PdfFace);
        face->fonts = fonts;
        face->font = font;
        hash_put_n(fonts->arena, &fonts->faces, &font, sizeof font, face);
    }
    return face;
}

static bool is_ascii_character(const Use *use) {
    return use->text_length == 1 && use->text[0] >= ' ' && use->text[0] <= '~';
}

/* ASCII keeps its own codes, for readers that ignore ToUnicode. Returns 0 if the subset is full. */
static uint8_t free_code(Subset *subset, const Use *use) {
    if (is_ascii_character(use) && !subset->uses[(uint8_t)use->text[0]])
        return (uint8_t)use->text[0];
    while (subset->spare < CODES) {
        uint8_t code = (uint8_t)(128 + subset->spare++);
        if (code && code != ' ' && code != '\r' && !subset->uses[code])
            return code;
    }
    return 0;
}

static Use *add_use(PdfFace *face, const Glyph *glyph, uint16_t length) {
    Arena *arena = face->fonts->arena;
    Use *use = NEW(arena, Use);
    *use = (Use){.glyph = glyph->id,
                 .text_length = length,
                 .text = length ? str_copy_n(arena, glyph->text, length) : ""};
    uint8_t code = face->subset ? free_code(face->subset, use) : 0;
    if (!code) {
        face->subset = NEW(arena, Subset);
        VEC_PUSH(arena, &face->fonts->subsets, face->subset);
        face->subset->font = face->font;
        face->subset->number = (unsigned)face->fonts->subsets.count;
        code = free_code(face->subset, use);
    }
    face->subset->uses[code] = use;
    use->code = (GlyphCode){face->subset->number, code,
                            (int)llround(1000 * font_advance(face->font, glyph->id))};
    return use;
}

static GlyphCode other_code(PdfFace *face, const Glyph *glyph, uint16_t length) {
    char key[sizeof glyph->id + LONGEST_TEXT];
    memcpy(key, &glyph->id, sizeof glyph->id);
    if (length)
        memcpy(key + sizeof glyph->id, glyph->text, length);
    Use *use = hash_get_n(&face->other_uses, key, sizeof glyph->id + length);
    if (!use) {
        use = add_use(face, glyph, length);
        hash_put_n(face->fonts->arena, &face->other_uses, key, sizeof glyph->id + length, use);
    }
    return use->code;
}

GlyphCode pdf_fonts_code(PdfFace *face, const Glyph *glyph) {
    uint16_t length = glyph->text_length;
    while (length > LONGEST_TEXT ||
           (length < glyph->text_length && (glyph->text[length] & 0xC0) == 0x80))
        length--;
    Use ***block = &face->by_glyph[glyph->id >> 8];
    if (!*block)
        *block = NEW_ARRAY(face->fonts->arena, Use *, CODES);
    Use **first = &(*block)[glyph->id & 0xFF];
    if (!*first)
        *first = add_use(face, glyph, length);
    const Use *use = *first;
    if (use->text_length == length &&
        (length == 1 ? use->text[0] == glyph->text[0]
                     : !length || !memcmp(use->text, glyph->text, length)))
        return use->code;
    return other_code(face, glyph, length);
}

/* One subset on its way into the file. */
typedef struct {
    Arena *arena;
    Container *container;
    const Subset *subset;
    const FontInfo *info;
    const char *name;
    uint16_t glyphs[CODES]; /* by code: the id in the font */
    const FontFile *file;
    size_t first, count; /* the lowest code, and one more than the highest */
} Embedding;

/* Six letters that tell this subset from any other, then the font's name. */
static const char *subset_name(const Embedding *embedding) {
    Buf name = {.arena = embedding->arena};
    uint64_t hash = XXH3_64bits_withSeed(embedding->glyphs, sizeof embedding->glyphs,
                                         embedding->subset->number);
    for (int i = 0; i < 6; i++, hash /= 26)
        buf_add_char(&name, (char)('A' + hash % 26));
    buf_add_char(&name, '+');
    for (const char *c = embedding->info->postscript_name; c && *c && name.length < 100; c++)
        if (isalnum((unsigned char)*c) || *c == '-')
            buf_add_char(&name, *c);
    return name.text;
}

/* From codes to their text, or else to CIDs. */
static ObjectId add_cmap(const Embedding *embedding, bool to_text) {
    const char *name = to_text
                           ? "Adobe-Identity-UCS"
                           : str_format(embedding->arena, "Subset%u", embedding->subset->number);
    const char *system = to_text ? "<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>"
                                 : "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>";
    const char *kind = to_text ? "bfchar" : "cidchar";
    Buf map = {.arena = embedding->arena}, block = {.arena = embedding->arena};
    buf_format(&map,
               "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n/CIDSystemInfo %s "
               "def\n/CMapName /%s def\n/CMapType %d def\n1 begincodespacerange\n<00> "
               "<FF>\nendcodespacerange\n",
               system, name, to_text ? 2 : 1);
    for (size_t code = embedding->first, entries = 0; code < embedding->count; code++) {
        const Use *use = embedding->subset->uses[code];
        if (!use)
            continue;
        buf_add_char(&block, '<');
        put_hex(&block, (unsigned)code, 2);
        if (to_text) {
            buf_add(&block, "><");
            put_utf16(&block, use->text_length ? use->text : ZERO_WIDTH_SPACE);
            buf_add(&block, ">\n");
        } else {
            buf_format(&block, "> %u\n", embedding->file->glyphs[code]);
        }
        if (++entries == CMAP_BLOCK || code + 1 == embedding->count) {
            buf_format(&map, "%zu begin%s\n%send%s\n", entries, kind, block.text, kind);
            buf_truncate(&block, entries = 0);
        }
    }
    buf_add(&map, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
    const char *entries =
        to_text
            ? ""
            : str_format(embedding->arena, "/Type/CMap/CMapName/%s/CIDSystemInfo%s", name, system);
    return container_add_compressed(embedding->container, entries, (Bytes){map.text, map.length});
}

static ObjectId add_descriptor(const Embedding *embedding, const char *file_key, ObjectId file) {
    enum {
        SYMBOLIC = 4,
        ITALIC = 64
    };
    const FontInfo *info = embedding->info;
    Buf entries = {.arena = embedding->arena};
    buf_format(&entries, "/Type/FontDescriptor/FontName/%s/Flags %d/FontBBox[", embedding->name,
               SYMBOLIC | (info->is_italic ? ITALIC : 0));
    put_numbers(
        &entries,
        (double[]){1000 * info->left, 1000 * info->bottom, 1000 * info->right, 1000 * info->top}, 4,
        0);
    buf_add(&entries, "]/ItalicAngle ");
    put_number(&entries, info->italic_angle, 1);
    buf_format(&entries, "/Ascent %lld/Descent %lld/CapHeight %lld/StemV %d/%s" REFERENCE,
               llround(1000 * info->ascent), llround(-1000 * info->descent),
               llround(1000 * info->cap_height), info->is_bold ? 140 : 80, file_key, file);
    return container_add(embedding->container, entries.text);
}

static ObjectId add_file(const Embedding *embedding, const char *entries) {
    return container_add_stream(embedding->container,
                                str_format(embedding->arena, "/Filter/FlateDecode%s", entries),
                                (Bytes){embedding->file->compressed, embedding->file->size});
}

static void describe_truetype(const Embedding *embedding, Buf *entries) {
    ObjectId file = add_file(
        embedding, str_format(embedding->arena, "/Length1 %zu", embedding->file->plain_size));
    buf_format(
        entries, "/Subtype/TrueType/FontDescriptor" REFERENCE "/FirstChar %zu/LastChar %zu/Widths[",
        add_descriptor(embedding, "FontFile2", file), embedding->first, embedding->count - 1);
    for (size_t code = embedding->first; code < embedding->count; code++) {
        const Use *use = embedding->subset->uses[code];
        put_integer(entries, use ? use->code.width : 0);
        buf_add_char(entries, code + 1 < embedding->count ? ' ' : ']');
    }
}

static void describe_cff(const Embedding *embedding, Buf *entries) {
    ObjectId file = add_file(embedding, "/Subtype/CIDFontType0C");
    Buf inner = {.arena = embedding->arena};
    buf_format(&inner,
               "/Type/Font/Subtype/CIDFontType0/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/"
               "Ordering(Identity)/Supplement 0>>/FontDescriptor" REFERENCE "/W[",
               embedding->name, add_descriptor(embedding, "FontFile3", file));
    for (size_t code = embedding->first; code < embedding->count; code++)
        if (embedding->subset->uses[code])
            buf_format(&inner, "%u[%d]", embedding->file->glyphs[code],
                       embedding->subset->uses[code]->code.width);
    buf_add_char(&inner, ']');
    ObjectId descendant = container_add(embedding->container, inner.text);
    buf_format(entries, "/Subtype/Type0/DescendantFonts[" REFERENCE "]/Encoding" REFERENCE,
               descendant, add_cmap(embedding, false));
}

static ObjectId embed(Arena *arena, Container *container, const Subset *subset) {
    Embedding embedding = {
        .arena = arena, .container = container, .subset = subset, .info = font_info(subset->font)};
    for (size_t code = 1; code < CODES; code++) {
        if (!subset->uses[code])
            continue;
        embedding.glyphs[code] = subset->uses[code]->glyph;
        embedding.first = embedding.first ? embedding.first : code;
        embedding.count = code + 1;
    }
    embedding.name = subset_name(&embedding);
    embedding.file = font_file_of(arena, subset->font, embedding.glyphs, embedding.count);
    Buf entries = {.arena = arena};
    buf_format(&entries, "/Type/Font/BaseFont/%s/ToUnicode" REFERENCE, embedding.name,
               add_cmap(&embedding, true));
    if (embedding.info->is_cff)
        describe_cff(&embedding, &entries);
    else
        describe_truetype(&embedding, &entries);
    return container_add(container, entries.text);
}

void pdf_fonts_embed(const PdfFonts *fonts, Container *container, Buf *resources) {
    buf_add(resources, "/Font<<");
    for (size_t i = 0; i < fonts->subsets.count; i++) {
        const Subset *subset = fonts->subsets.items[i];
        buf_format(resources, "/F%u" REFERENCE, subset->number,
                   embed(fonts->arena, container, subset));
    }
    buf_add(resources, ">>");
}
