#include "support/previews.h"

#include "support/testing.h"

typedef struct {
    Arena *arena;
    SurveyedPage page;
} Reading;

static void add_letters(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    if (op->kind != DRAW_GLYPHS)
        return;
    Reading *reading = context;
    const GlyphRun *run = &op->text.run;
    Point pen = {op->text.origin.x, op->text.origin.y - run->size / 4};
    for (const Glyph *glyph = run->glyphs; glyph < run->glyphs + run->count; glyph++) {
        double advance = glyph->advance * run->size;
        for (const char *c = glyph->text; c < glyph->text + glyph->text_length;) {
            double from = (double)(c - glyph->text);
            int32_t character = str_next(&c);
            double share = (from + (double)(c - glyph->text)) / 2 / glyph->text_length;
            Point middle = matrix_apply(matrix, (Point){pen.x + share * advance, pen.y});
            if (advance > 0)
                VEC_PUSH(reading->arena, &reading->page.letters,
                         (Letter){character, middle, element});
        }
        pen.x += advance;
    }
}

Previewed previewed(Arena *arena, BuildRequest request) {
    request.host = &DISK;
    request.is_preview = true;
    request.formats = FORMAT_PDF;
    request.editions = request.editions ? request.editions : EDITIONS_GM;
    Diag diag = {.arena = arena};
    Build build = build_files(arena, &diag, &request);
    if (!build.files.count)
        fail_msg("%s", diag_text(arena, &diag));
    const BuiltFile *file = &VEC_LAST(&build.files);
    assert_null(file->bytes.data);
    Previewed result = {build.instance, file->pages, .preview = preview_new(arena, file->pages)};
    for (size_t i = 0; i < file->pages->pages.count; i++) {
        const Canvas *canvas = file->pages->pages.items[i].canvas;
        PlacedTraces traces = survey_traces(arena, canvas);
        Reading reading = {
            arena,
            {.spots = survey_spots(arena, &traces), .blocks = survey_blocks(arena, &traces)}};
        canvas_walk(canvas, add_letters, &reading);
        VEC_PUSH(arena, &result.surveyed, reading.page);
    }
    return result;
}

bool letter_is_in(const Letter *letter, Rect box) {
    Point at = letter->middle;
    return at.x > box.x && at.x < box.x + box.width && at.y > box.y && at.y < box.y + box.height;
}
