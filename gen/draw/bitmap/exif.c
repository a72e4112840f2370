#include "draw/bitmap/exif.h"

#define ORIENTATION_TAG 0x0112

/* 0 beyond the block's end. */
static size_t number_at(Bytes block, size_t at, size_t size) {
    const uint8_t *bytes = block.data;
    if (at > block.size || size > block.size - at)
        return 0;
    size_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[at + (bytes[0] == 'I' ? size - 1 - i : i)];
    return number;
}

unsigned exif_orientation(Bytes block) {
    /* Some writers of PNG and WebP keep the name that the block has in a JPEG. */
    static const char name[] = "Exif\0";
    if (block.size >= sizeof name && !memcmp(block.data, name, sizeof name))
        block = (Bytes){(const uint8_t *)block.data + sizeof name, block.size - sizeof name};
    /* A directory is a count, then entries of 12 bytes: a tag first, and its value 8 bytes in. */
    size_t directory = number_at(block, 4, 4);
    for (size_t i = 0; i < number_at(block, directory, 2); i++) {
        size_t entry = directory + 2 + 12 * i, value = number_at(block, entry + 8, 2);
        if (number_at(block, entry, 2) == ORIENTATION_TAG && value >= 1 && value <= 8)
            return (unsigned)value;
    }
    return EXIF_UPRIGHT;
}

Bytes exif_block(Arena *arena, unsigned orientation) {
    /* The header, and a directory of one entry, up to that entry's one 16-bit number. */
    static const char start[] = "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01";
    Buf block = {.arena = arena};
    buf_add_n(&block, start, sizeof start - 1);
    buf_add_n(&block, (uint8_t[8]){0, (uint8_t)orientation}, 8);
    return (Bytes){block.text, block.length};
}
