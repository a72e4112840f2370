#include "text/sfnt.h"

#define DIRECTORY_HEAD 12 /* bytes before the first table's record */
#define RECORD_SIZE 16    /* its tag, checksum, offset and length */
#define MOST_TABLES 128   /* OpenType has some fifty */
#define LONGEST_DIRECTORY (DIRECTORY_HEAD + MOST_TABLES * RECORD_SIZE)
#define PERMISSIONS_AT 8 /* `fsType`, in the OS/2 table */
#define CUT_SHORT "the file is cut short; download or copy it again"

uint32_t sfnt_number(Bytes bytes, uint64_t at, unsigned width) {
    uint32_t number = 0;
    for (unsigned i = 0; i < width && at + width <= bytes.size; i++)
        number = number << 8 | ((const uint8_t *)bytes.data)[at + i];
    return number;
}

Bytes sfnt_table(hb_face_t *face, const char *tag) {
    hb_blob_t *table = hb_face_reference_table(face, hb_tag_from_string(tag, 4));
    unsigned size = 0;
    const char *data = hb_blob_get_data(table, &size);
    hb_blob_destroy(table);
    return (Bytes){data, size};
}

const char *sfnt_name(Arena *arena, hb_face_t *face, hb_ot_name_id_t id) {
    unsigned size = hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, NULL, NULL) + 1;
    if (size == 1)
        return NULL;
    char *name = arena_alloc(arena, size, 1);
    hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, name);
    return name;
}

static uint32_t checksum(const uint8_t *table, uint32_t length) {
    uint32_t sum = 0;
    for (uint32_t i = 0; i < length; i++)
        sum += (uint32_t)table[i] << (24 - 8 * (i % 4));
    return sum;
}

static uint64_t directory_end(Bytes file, uint64_t start) {
    return start + DIRECTORY_HEAD + RECORD_SIZE * (uint64_t)sfnt_number(file, start + 4, 2);
}

static bool is_cut_short(Bytes file, uint64_t start) {
    uint64_t end = MIN(directory_end(file, start), start + LONGEST_DIRECTORY);
    /* A signature is of no use here, and is often stripped from the end. */
    for (uint64_t at = start + DIRECTORY_HEAD; at < end; at += RECORD_SIZE)
        if ((uint64_t)sfnt_number(file, at + 8, 4) + sfnt_number(file, at + 12, 4) > file.size &&
            sfnt_number(file, at, 4) != HB_TAG('D', 'S', 'I', 'G'))
            return true;
    return end > file.size;
}

static bool is_variable(Bytes file, uint64_t start) {
    for (uint64_t at = start + DIRECTORY_HEAD; at < directory_end(file, start); at += RECORD_SIZE)
        if (sfnt_number(file, at, 4) == HB_TAG('f', 'v', 'a', 'r'))
            return true;
    return false;
}

/* Tools that patch a font's names or permissions often leave those tables' checksums stale, so only
 * the tables that make and place the letters are held to theirs. Some tools write 0 for every
 * checksum, but a variable font is not excused, since HarfBuzz 6 may crash in pinning a damaged
 * one. The tables must lie inside the file. */
static bool is_altered(Bytes file, uint64_t start) {
    static const char *const checked[] = {"glyf", "loca", "CFF ", "gvar", "HVAR", "fvar",
                                          "avar", "cmap", "hmtx", "GSUB", "GPOS", NULL};
    uint64_t end = directory_end(file, start);
    if (end - start > LONGEST_DIRECTORY)
        return true;
    bool needs_sums = is_variable(file, start);
    for (uint64_t at = start + DIRECTORY_HEAD; at < end; at += RECORD_SIZE) {
        char tag[5] = "";
        hb_tag_to_string(sfnt_number(file, at, 4), tag);
        uint32_t sum = sfnt_number(file, at + 4, 4), offset = sfnt_number(file, at + 8, 4),
                 length = sfnt_number(file, at + 12, 4);
        if (!str_is_ascii(tag) || strlen(tag) < 4 ||
            ((sum || needs_sums) && str_in_list(tag, checked) &&
             checksum((const uint8_t *)file.data + offset, length) != sum))
            return true;
    }
    return false;
}

static const char *directory_fault(Bytes file, uint64_t start) {
    return is_cut_short(file, start) ? CUT_SHORT : is_altered(file, start) ? DAMAGED_FONT : NULL;
}

static uint64_t member_start(Bytes file, unsigned member) {
    return sfnt_number(file, DIRECTORY_HEAD + 4 * (uint64_t)member, 4);
}

static const char *collection_fault(Bytes file, unsigned member) {
    for (unsigned i = 0; i < MIN(sfnt_number(file, 8, 4), MOST_MEMBERS); i++)
        if (is_cut_short(file, member_start(file, i)))
            return CUT_SHORT;
    return directory_fault(file, member_start(file, member));
}

const char *sfnt_fault(Bytes file, unsigned member) {
    switch (sfnt_number(file, 0, 4)) {
    case 0x00010000:
    case HB_TAG('O', 'T', 'T', 'O'):
    case HB_TAG('t', 'r', 'u', 'e'):
        return directory_fault(file, 0);
    case HB_TAG('t', 't', 'c', 'f'):
        return collection_fault(file, member);
    case HB_TAG('w', 'O', 'F', 'F'):
        return "it is a WOFF file, which is packed for browsers; give its .ttf or .otf file";
    case HB_TAG('w', 'O', 'F', '2'):
        return "it is a WOFF2 file, which is packed for browsers; give its .ttf or .otf file";
    default:
        return "it is not a TrueType or OpenType font; give a .ttf, .otf or .ttc file";
    }
}

const char *sfnt_forbidden(hb_face_t *face) {
    enum {
        RESTRICTED = 0x2,
        PRINTABLE_OR_EDITABLE = 0xC, /* where an old font sets both, the freer holds */
        NO_SUBSETTING = 0x100,
        BITMAPS_ONLY = 0x200
    };
    uint32_t bits = sfnt_number(sfnt_table(face, "OS/2"), PERMISSIONS_AT, 2);
    if ((bits & (RESTRICTED | PRINTABLE_OR_EDITABLE)) == RESTRICTED)
        return "embedding";
    return bits & BITMAPS_ONLY    ? "embedding its outlines"
           : bits & NO_SUBSETTING ? "subsetting"
                                  : NULL;
}
