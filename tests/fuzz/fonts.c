/* A user's font. It is refused with a warning, or else it shapes, draws and gives both subsets. */
#include "fuzz/files.h"
#include "text/sfnt.h"
#include "text/shape.h"

#include <assert.h>
#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Or nearly every change would end at its table's checksum. One of 0 is not checked, except in
 * a variable font: those keep theirs, which are all that guards HarfBuzz 6 from their outlines. */
static void clear_checksums(uint8_t *font, size_t size) {
    Bytes file = {font, size};
    uint64_t start = str_starts(file.data, "ttcf") ? sfnt_number(file, 12, 4) : 0;
    uint64_t end = MIN(start + 12 + 16 * (uint64_t)sfnt_number(file, start + 4, 2), size);
    for (uint64_t record = start + 12; record + 8 <= end; record += 16)
        if (!memcmp(font + record, "fvar", 4))
            return;
    for (uint64_t record = start + 12; record + 8 <= end; record += 16)
        memset(font + record + 4, 0, 4);
}

static void check_step(void *context, OutlineStep step) {
    (void)context;
    assert(isfinite(step.x + step.y + step.x1 + step.y1 + step.x2 + step.y2));
}

static void use(Arena *arena, Diag *diag, Fonts *fonts, const TextStyle *style) {
    const Font *font = family_face(style->family, style->bold, style->italic);
    const FontInfo *info = font_info(font);
    assert(isfinite(info->ascent + info->descent + info->cap_height + info->italic_angle));
    Shaped shaped = text_shape(arena, diag, fonts, style, "Hafi 1", NO_LOC);
    assert(isfinite(shaped.width));
    uint16_t glyph = 1;
    font_outline(font, glyph, check_step, NULL);
    font_subset_glyphs(arena, font, &glyph, 1);
    font_subset_text(arena, font, "Hafi 1");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diag diag = {.arena = arena_new()};
    Arena *arena = diag.arena;
    char *font = str_copy_n(arena, (const char *)data, size);
    clear_checksums((uint8_t *)font, size);
    memory_host_put(files(), "own.ttf", (Bytes){font, size});
    Fonts *fonts = fonts_new(&files()->host, arena);
    Assets *assets = files_assets(arena);
    const Family *family = fonts_family(fonts, &diag, assets, &(FamilyFiles){.files = {"own.ttf"}});
    assert(!diag.errors && (assets->used.count || diag.messages.count));
    if (assets->used.count)
        use(arena, &diag, fonts,
            &(TextStyle){family, .size = 10, .bold = size & 1, .italic = size & 2});
    arena_free(arena);
    return 0;
}
