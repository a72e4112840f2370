/* Which font sets a character that the chosen family lacks. */
#include "text/emoji.h"
#include "text/face.h"

#include <utf8proc.h>

Fallbacks fallbacks_of(const Fonts *fonts, const TextStyle *style) {
    /* Symbols come before the sans so that suits, discs and boxes are all of one design. */
    static const Bundled for_text[] = {BUNDLED_TEXT,         BUNDLED_SYMBOLS, BUNDLED_SANS,
                                       BUNDLED_MONO_LETTERS, BUNDLED_MONO,    BUNDLED_EMOJI};
    static const Bundled for_code[] = {BUNDLED_MONO_LETTERS, BUNDLED_MONO, BUNDLED_SYMBOLS,
                                       BUNDLED_TEXT,         BUNDLED_SANS, BUNDLED_EMOJI};
    const Font *own = family_face(style->family, style->bold, style->italic);
    Fallbacks fallbacks = {.families = {style->family},
                           .letters_only = fonts->bundled[BUNDLED_MONO_LETTERS],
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
        if (!face_has(font, c) && is_cased_letter(c))
            return false;
    return true;
}

int fallback_for_letters(const Fallbacks *fallbacks, const char *text) {
    /* A few emoji count as letters, and must not take the words round them into that font. */
    for (int i = 0; i < FALLBACK_EMOJI; i++)
        if (has_letters(fallback_font(fallbacks, i), text))
            return i;
    return 0;
}

int fallback_for_character(const Fallbacks *fallbacks, int preferred, int32_t character) {
    if (face_has(fallback_font(fallbacks, preferred), character))
        return preferred;
    for (int i = 0; i < FALLBACK_COUNT; i++)
        if ((!i || fallbacks->families[i] != fallbacks->letters_only ||
             is_cased_letter(character)) &&
            face_has(fallback_font(fallbacks, i), character))
            return i;
    return -1;
}

static bool has_sequence(const Font *font, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        int32_t c = str_next(&text);
        if (!utf8proc_get_property(c)->ignorable && !face_has(font, c))
            return false;
    }
    return true;
}

int fallback_for_sequence(const Fallbacks *fallbacks, const char *text, size_t length) {
    /* No bundled text font joins emoji, though some have the parts. */
    if (!face_is_bundled(fallbacks->own) && has_sequence(fallbacks->own, text, length))
        return 0;
    return has_sequence(fallback_font(fallbacks, FALLBACK_EMOJI), text, length) ? FALLBACK_EMOJI
                                                                                : -1;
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

static bool is_inkless(int32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_ZS ||
           property->category == UTF8PROC_CATEGORY_CC;
}

/* Two families may share a face. */
static void add_share(Arena *arena, FontShares *shares, const Font *font, const char *text) {
    for (size_t i = 0; i < shares->count; i++)
        if (shares->items[i].font == font)
            return;
    VEC_PUSH(arena, shares, (FontShare){font, text});
}

FontShares text_fonts(Arena *arena, Fonts *fonts, const TextStyle *style, const char *text) {
    Fallbacks fallbacks = fallbacks_of(fonts, style);
    bool needed[FALLBACK_COUNT] = {true};
    /* A browser draws a sequence with the first font that has all its parts, so those go to the
     * emoji font alone. No text face lacks ASCII. */
    Buf others = {.arena = arena}, emoji = {.arena = arena};
    for (const char *at = text; *at;) {
        size_t length = emoji_sequence(at);
        if (length && fallback_for_sequence(&fallbacks, at, length) == FALLBACK_EMOJI) {
            needed[FALLBACK_EMOJI] = true;
            buf_add_n(&emoji, at, length);
            at += length;
            continue;
        }
        int32_t c = str_next(&at);
        int index = is_inkless(c) ? 0 : fallback_for_character(&fallbacks, 0, c);
        if (index > 0)
            needed[index] = true;
        if (c > 0x7F)
            buf_add_codepoint(&others, c);
    }
    buf_add(&emoji, buf_text(&others));
    FontShares shares = {0};
    for (int i = 0; i < FALLBACK_COUNT; i++)
        if (needed[i])
            add_share(arena, &shares, fallback_font(&fallbacks, i),
                      i == 0 ? text : buf_text(i == FALLBACK_EMOJI ? &emoji : &others));
    return shares;
}
