/* Which font sets a character that the chosen family lacks. */
#include "text/face.h"

#include <utf8proc.h>

Fallbacks fallbacks_of(const Fonts *fonts, const TextStyle *style) {
    /* Symbols come before the sans so that suits, discs and boxes are all of one design. */
    static const Bundled for_text[] = {BUNDLED_TEXT, BUNDLED_SYMBOLS, BUNDLED_SANS, BUNDLED_MONO};
    static const Bundled for_code[] = {BUNDLED_MONO, BUNDLED_SYMBOLS, BUNDLED_TEXT, BUNDLED_SANS};
    const Font *own = family_face(style->family, style->bold, style->italic);
    Fallbacks fallbacks = {.families = {style->family},
                           .bold = style->bold || own->info.is_bold,
                           .italic = style->italic || own->info.is_italic,
                           .own = own};
    for (int i = 0; i < BUNDLED_COUNT; i++)
        fallbacks.families[i + 1] = fonts->bundled[(own->is_monospaced ? for_code : for_text)[i]];
    return fallbacks;
}

const Font *fallback_font(const Fallbacks *fallbacks, int index) {
    return index ? family_face(fallbacks->families[index], fallbacks->bold, fallbacks->italic)
                 : fallbacks->own;
}

static bool is_cased_letter(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LT;
}

static bool has_letters(const Font *font, const char *text) {
    for (int32_t c; (c = str_next(&text));)
        if (is_cased_letter(c) && !face_has(font, c))
            return false;
    return true;
}

int fallback_for_letters(const Fallbacks *fallbacks, const char *text) {
    for (int i = 0; i < FALLBACK_COUNT; i++)
        if (has_letters(fallback_font(fallbacks, i), text))
            return i;
    return 0;
}

int fallback_for_character(const Fallbacks *fallbacks, int preferred, int32_t character) {
    if (face_has(fallback_font(fallbacks, preferred), character))
        return preferred;
    for (int i = 0; i < FALLBACK_COUNT; i++)
        if (face_has(fallback_font(fallbacks, i), character))
            return i;
    return -1;
}

TextStyle text_style_covering(Fonts *fonts, const TextStyle *style, const char *text) {
    Fallbacks fallbacks = fallbacks_of(fonts, style);
    int index = fallback_for_letters(&fallbacks, text);
    TextStyle covering = *style;
    if (index) {
        covering.family = fallbacks.families[index];
        covering.bold = fallbacks.bold;
        covering.italic = fallbacks.italic;
    }
    return covering;
}

FontList text_fonts(Arena *arena, Fonts *fonts, const TextStyle *style, const char *text) {
    Fallbacks fallbacks = fallbacks_of(fonts, style);
    bool needed[FALLBACK_COUNT] = {true};
    for (int32_t c; (c = str_next(&text));) {
        const utf8proc_property_t *property = utf8proc_get_property(c);
        bool inkless = property->ignorable || property->category == UTF8PROC_CATEGORY_ZS ||
                       property->category == UTF8PROC_CATEGORY_CC;
        int index = inkless ? 0 : fallback_for_character(&fallbacks, 0, c);
        if (index > 0)
            needed[index] = true;
    }
    FontList list = {0};
    for (int i = 0; i < FALLBACK_COUNT; i++)
        if (needed[i])
            VEC_PUSH(arena, &list, fallback_font(&fallbacks, i));
    return list;
}
