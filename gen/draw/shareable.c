#include "draw/shareable.h"

#include "draw/jpeg_file.h"
#include "draw/png_file.h"
#include "draw/svg.h"

Bytes picture_for_sharing(Arena *arena, const Asset *asset) {
    if (png_file_has_signature(asset->bytes))
        return png_file_for_sharing(arena, asset->bytes);
    if (jpeg_file_has_signature(asset->bytes))
        return jpeg_file_for_sharing(arena, asset->bytes);
    if (!path_has_extension(asset->path, ".svg"))
        return (Bytes){0};
    Arena *scratch = arena_new();
    const SvgArt *art = svg_load(scratch, &(Diag){.arena = scratch}, asset);
    Bytes file = art ? svg_write(arena, art) : (Bytes){0};
    arena_free(scratch);
    return file;
}

Bytes bitmap_without_notes(Arena *arena, const Asset *asset) {
    bool is_bitmap = png_file_has_signature(asset->bytes) || jpeg_file_has_signature(asset->bytes);
    Bytes file = is_bitmap ? picture_for_sharing(arena, asset) : (Bytes){0};
    return file.data ? file : asset->bytes;
}
