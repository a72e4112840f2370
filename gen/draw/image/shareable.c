#include "draw/image/shareable.h"

#include "draw/bitmap/formats.h"
#include "draw/svg/svg.h"

Bytes drawing_for_sharing(Arena *arena, Diag *diag, const Asset *asset) {
    if (!path_has_extension(asset->path, ".svg"))
        return (Bytes){0};
    Diag found = {.arena = arena_new()};
    const SvgArt *art = svg_load(found.arena, &found, asset);
    Bytes file = art ? svg_write(arena, art) : (Bytes){0};
    if (art)
        diag_merge(diag, &found);
    arena_free(found.arena);
    return file;
}

Bytes picture_for_sharing(Arena *arena, const Asset *asset) {
    const BitmapFormat *format = bitmap_format_of(asset->bytes);
    return format ? format->for_sharing(arena, asset->bytes)
                  : drawing_for_sharing(arena, &(Diag){.arena = arena}, asset);
}

Bytes bitmap_without_notes(Arena *arena, const Asset *asset) {
    Bytes file = bitmap_format_of(asset->bytes) ? picture_for_sharing(arena, asset) : (Bytes){0};
    return file.data ? file : asset->bytes;
}
