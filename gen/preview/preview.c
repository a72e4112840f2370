#include "preview/preview.h"

#include "preview/drawing.h"

struct Preview {
    const Pages *pages;
};

const Preview *preview_new(Arena *arena, const Pages *pages) {
    return arena_copy(arena, &(Preview){pages}, sizeof(Preview));
}

Blobs preview_page(Arena *arena, const Preview *preview, size_t page) {
    const Page *shown = &preview->pages->pages.items[page];
    Drawing drawing = drawing_of(arena, shown->canvas);
    Buf json = {.arena = arena};
    buf_format(&json, "{\"width\":%g,\"height\":%g,\"spots\":[],\"blocks\":[],\"pictures\":[",
               shown->size.width, shown->size.height);
    for (size_t i = 0; i < drawing.pictures.count; i++)
        buf_format(&json, "%s\"%s\"", i ? "," : "", drawing.pictures.items[i].digest);
    buf_add(&json, "]}");
    Blobs blobs = {0};
    VEC_PUSH(arena, &blobs, (Bytes){json.text, json.length});
    VEC_PUSH(arena, &blobs, drawing.commands);
    for (size_t i = 0; i < drawing.pictures.count; i++)
        VEC_PUSH(arena, &blobs, drawing.pictures.items[i].file);
    return blobs;
}

int preview_page_of_roll(const Preview *preview, size_t roll) {
    (void)preview, (void)roll;
    return NO_PAGE;
}

int preview_page_of_line(const Preview *preview, SrcLoc line) {
    (void)preview, (void)line;
    return NO_PAGE;
}
