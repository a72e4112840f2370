/* libjpeg could copy a picture's coefficients to a new file, but takes far longer over it, and
 * holds them all in memory. */
#include "draw/bitmap/jpeg_file.h"

#include "draw/bitmap/exif.h"
#include "draw/bitmap/profile.h"

/* Markers, by their names in ITU T.81. */
enum {
    SOF0 = 0xC0, /* up to SOF15: the kinds of frame, with the entropy coders' tables among them */
    SOF15 = 0xCF,
    RST0 = 0xD0,
    RST7 = 0xD7,
    SOI = 0xD8,
    EOI = 0xD9,
    SOS = 0xDA, /* up to DRI: a scan, the quantiser's tables, the height and the restart interval */
    DRI = 0xDD,
    APP0 = 0xE0
};

/* An application's segment, known by its marker and first bytes. */
typedef struct {
    uint8_t marker;
    const char *name;
    size_t name_size;
} Kind;

static const Kind JFIF = {APP0, "JFIF", 5}, EXIF = {APP0 + 1, "Exif\0", 6},
                  PROFILE = {APP0 + 2, "ICC_PROFILE", 12}, ADOBE = {APP0 + 14, "Adobe", 5};

#define JFIF_SIZE 9         /* after the name, without a thumbnail */
#define ADOBE_SIZE 7        /* after the name; the last byte says how colours are stored */
#define PROFILE_PIECE 65519 /* the most that one segment holds */
#define MOST_PIECES 255

typedef struct {
    uint8_t marker;
    const uint8_t *start, *end; /* from its marker; a scan's takes in the coded data that follows */
    Bytes content;
} Segment;

/* In coded data, 0xFF is followed by a zero or is a restart, and either may be padded by more. */
static const uint8_t *next_marker(const uint8_t *at, const uint8_t *end) {
    for (; (at = memchr(at, 0xFF, (size_t)(end - at))) && at + 1 < end; at++)
        if (at[1] >= SOF0 && at[1] != 0xFF && !(at[1] >= RST0 && at[1] <= RST7))
            return at;
    return end;
}

/* Start with a zeroed `segment`. False at the end of the first picture, or where the file is cut.
 */
static bool next_segment(Bytes file, Segment *segment) {
    const uint8_t *bytes = file.data, *end = bytes + file.size;
    const uint8_t *at = next_marker(segment->end ? segment->end : bytes + 2, end);
    if (end - at < 4 || at[1] == EOI || at[1] == SOI)
        return false;
    size_t length = MAX(2, at[2] << 8 | at[3]);
    if (length > (size_t)(end - at) - 2)
        return false;
    *segment = (Segment){at[1], at, at + 2 + length, {at + 4, length - 2}};
    if (segment->marker == SOS)
        segment->end = next_marker(segment->end, end);
    return true;
}

/* What follows the name in the next segment of this kind before the first scan; or no data. */
static Bytes next_of_kind(Bytes file, Segment *segment, Kind kind) {
    while (next_segment(file, segment) && segment->marker != SOS)
        if (segment->marker == kind.marker && segment->content.size >= kind.name_size &&
            !memcmp(segment->content.data, kind.name, kind.name_size))
            return (Bytes){(const uint8_t *)segment->content.data + kind.name_size,
                           segment->content.size - kind.name_size};
    return (Bytes){0};
}

bool jpeg_file_has_signature(Bytes file) {
    return file.size >= 3 && !memcmp(file.data, "\xFF\xD8\xFF", 3);
}

unsigned jpeg_file_orientation(Bytes file) {
    return exif_orientation(next_of_kind(file, &(Segment){0}, EXIF));
}

static void open_segment(Buf *out, Kind kind, size_t size) {
    size_t length = 2 + kind.name_size + size;
    buf_add_n(out, (uint8_t[]){0xFF, kind.marker, (uint8_t)(length >> 8), (uint8_t)length}, 4);
    buf_add_n(out, kind.name, kind.name_size);
}

static void add_segment(Buf *out, Kind kind, Bytes content) {
    open_segment(out, kind, content.size);
    buf_add_n(out, content.data, content.size);
}

/* Each piece starts with its number, from 1, and the count of pieces. */
Bytes jpeg_file_profile(Arena *arena, Bytes file) {
    Bytes pieces[MOST_PIECES + 1] = {0};
    Segment segment = {0};
    for (Bytes piece; (piece = next_of_kind(file, &segment, PROFILE)).size > 2;) {
        const uint8_t *bytes = piece.data;
        pieces[bytes[0]] = (Bytes){bytes + 2, piece.size - 2};
    }
    Buf profile = {.arena = arena};
    for (size_t i = 1; i <= MOST_PIECES && pieces[i].data; i++)
        buf_add_n(&profile, pieces[i].data, pieces[i].size);
    return (Bytes){profile.text, profile.length};
}

static void add_profile(Buf *out, Bytes profile) {
    size_t count = (profile.size + PROFILE_PIECE - 1) / PROFILE_PIECE;
    for (size_t i = 0; i < count && count <= MOST_PIECES; i++) {
        size_t size = MIN(PROFILE_PIECE, profile.size - i * PROFILE_PIECE);
        open_segment(out, PROFILE, 2 + size);
        buf_add_n(out, (uint8_t[]){(uint8_t)(i + 1), (uint8_t)count}, 2);
        buf_add_n(out, (const uint8_t *)profile.data + i * PROFILE_PIECE, size);
    }
}

/* Decoders tell YCbCr from RGB, and CMYK from YCCK, by the JFIF and Adobe segments. */
static void add_headers(Buf *out, Bytes file, bool is_plain) {
    if (next_of_kind(file, &(Segment){0}, JFIF).size >= JFIF_SIZE)
        add_segment(out, JFIF, (Bytes){"\1\1\0\0\1\0\1\0\0", JFIF_SIZE});
    unsigned orientation = jpeg_file_orientation(file);
    if (!is_plain && orientation != EXIF_UPRIGHT)
        add_segment(out, EXIF, exif_block(out->arena, orientation));
    add_profile(out, profile_for_sharing(out->arena, jpeg_file_profile(out->arena, file)));
    Bytes adobe = next_of_kind(file, &(Segment){0}, ADOBE);
    if (adobe.size >= ADOBE_SIZE) {
        uint8_t transform = ((const uint8_t *)adobe.data)[ADOBE_SIZE - 1];
        add_segment(out, ADOBE, (Bytes){(uint8_t[]){0, 100, 0, 0, 0, 0, transform}, ADOBE_SIZE});
    }
}

static Bytes rebuild(Arena *arena, Bytes file, bool is_plain) {
    Buf out = {.arena = arena};
    buf_add_n(&out, (uint8_t[]){0xFF, SOI}, 2);
    add_headers(&out, file, is_plain);
    buf_reserve(&out, file.size);
    for (Segment segment = {0}; next_segment(file, &segment);)
        if (segment.marker <= SOF15 || (segment.marker >= SOS && segment.marker <= DRI))
            buf_add_n(&out, segment.start, (size_t)(segment.end - segment.start));
    buf_add_n(&out, (uint8_t[]){0xFF, EOI}, 2);
    return (Bytes){out.text, out.length};
}

Bytes jpeg_file_for_sharing(Arena *arena, Bytes file) {
    return rebuild(arena, file, false);
}

Bytes jpeg_file_plain(Arena *arena, Bytes file) {
    return rebuild(arena, file, true);
}
