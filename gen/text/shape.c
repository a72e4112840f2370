#include "text/shape.h"

#include "text/word.h"

typedef VEC(const Word *) Words;

/* Neighbouring runs of one font and size become one. */
static Shaped join_words(Arena *arena, const Words *words, double size) {
    size_t glyph_count = 0;
    for (size_t w = 0; w < words->count; w++)
        for (size_t r = 0; r < words->items[w]->run_count; r++)
            glyph_count += words->items[w]->runs[r].count;
    Glyph *glyphs = NEW_ARRAY(arena, Glyph, glyph_count);
    VEC(GlyphRun) runs = {0};
    double width = 0;
    for (size_t w = 0; w < words->count; w++)
        for (size_t r = 0; r < words->items[w]->run_count; r++) {
            const GlyphRun *run = &words->items[w]->runs[r];
            float run_size = (float)(run->size * size);
            if (!runs.count || VEC_LAST(&runs).font != run->font ||
                VEC_LAST(&runs).size != run_size)
                VEC_PUSH(arena, &runs, (GlyphRun){run->font, glyphs, 0, run_size, 0});
            memcpy(glyphs, run->glyphs, run->count * sizeof *glyphs);
            glyphs += run->count;
            VEC_LAST(&runs).count += run->count;
            VEC_LAST(&runs).width += run->width * size;
            width += run->width * size;
        }
    return (Shaped){runs.items, runs.count, width};
}

Shaped text_shape(Arena *arena, Diag *diag, Fonts *fonts, const TextStyle *style, const char *text,
                  SrcLoc loc) {
    TextStyle covering = text_style_covering(fonts, style, text);
    Shaper *shaper = word_shaper(fonts, &covering);
    Words words = {0};
    while (*text) {
        size_t length = 1;
        while (*text != ' ' && length <= MAX_WORD_BYTES && text[length] && text[length] != ' ')
            length++;
        const Word *word = word_shape(shaper, text, word_length(text, length));
        word_report(word, diag, loc);
        VEC_PUSH(arena, &words, word);
        text += word->length;
    }
    return join_words(arena, &words, style->size);
}
