#include "text/pairs.h"

#define CLOSING_MARKS ".,;:-"
#define UNKNOWN 0
#define NOT_PLAIN UINT16_MAX

/* An ASCII character by itself, and before each other. */
typedef struct {
    uint16_t glyph;
    uint16_t advances['z' + 1]; /* in the font's units; by itself, it is before a NUL */
} Character;

struct Pairs {
    Fonts *fonts;
    const Font *font;
    const hb_feature_t *features;
    unsigned feature_count;
    Character characters['z' + 1];
};

Pairs *pairs_new(Fonts *fonts, const Font *font, const hb_feature_t *features, unsigned count) {
    Pairs *pairs = NEW(fonts->arena, Pairs);
    pairs->fonts = fonts;
    pairs->font = font;
    pairs->features = features;
    pairs->feature_count = count;
    return pairs;
}

/* Whether each character gives one glyph, with no offset. The glyphs are left in the buffer. */
static bool shape_simply(const Pairs *pairs, const char *text, unsigned length) {
    hb_buffer_t *buffer = pairs->fonts->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, text, (int)length, 0, (int)length);
    hb_buffer_set_segment_properties(
        buffer, &(hb_segment_properties_t){.direction = HB_DIRECTION_LTR,
                                           .script = HB_SCRIPT_LATIN,
                                           .language = pairs->fonts->no_language});
    hb_shape(pairs->font->shaping, buffer, pairs->features, pairs->feature_count);
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, NULL);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    bool is_simple = hb_buffer_get_length(buffer) == length;
    for (unsigned i = 0; is_simple && i < length; i++)
        is_simple = glyphs[i].codepoint && glyphs[i].cluster == i && !places[i].x_offset &&
                    !places[i].y_offset && places[i].x_advance > 0 &&
                    places[i].x_advance < NOT_PLAIN;
    return is_simple;
}

static const Character *character_of(Pairs *pairs, char c) {
    Character *character = &pairs->characters[(unsigned char)c];
    if (character->advances[0] != UNKNOWN)
        return character;
    character->advances[0] = NOT_PLAIN;
    if (shape_simply(pairs, &c, 1)) {
        character->glyph = hb_buffer_get_glyph_infos(pairs->fonts->buffer, NULL)->codepoint;
        character->advances[0] =
            hb_buffer_get_glyph_positions(pairs->fonts->buffer, NULL)->x_advance;
    }
    return character;
}

/* The first character's advance, if that is all that the pair changes. */
static uint16_t learn(Pairs *pairs, const char *pair) {
    const Character *first = character_of(pairs, pair[0]);
    if (!pair[1])
        return first->advances[0];
    const Character *second = character_of(pairs, pair[1]);
    if (!shape_simply(pairs, pair, 2))
        return NOT_PLAIN;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(pairs->fonts->buffer, NULL);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(pairs->fonts->buffer, NULL);
    bool is_plain = glyphs[0].codepoint == first->glyph && glyphs[1].codepoint == second->glyph &&
                    places[1].x_advance == second->advances[0];
    return is_plain ? places[0].x_advance : NOT_PLAIN;
}

/* Small letters, perhaps with a capital before them and a mark after. */
static bool is_ordinary(const char *word) {
    const char *end = word + (*word >= 'A' && *word <= 'Z');
    while (*end >= 'a' && *end <= 'z')
        end++;
    return end > word && (!*end || (!end[1] && strchr(CLOSING_MARKS, *end)));
}

bool pairs_shape(Pairs *pairs, const char *word, hb_glyph_info_t *glyphs,
                 hb_glyph_position_t *places) {
    if (!is_ordinary(word))
        return false;
    for (unsigned i = 0; word[i]; i++) {
        Character *character = &pairs->characters[(unsigned char)word[i]];
        uint16_t *advance = &character->advances[(unsigned char)word[i + 1]];
        if (*advance == UNKNOWN)
            *advance = learn(pairs, word + i);
        if (*advance == NOT_PLAIN)
            return false;
        glyphs[i] = (hb_glyph_info_t){.codepoint = character->glyph, .cluster = i};
        places[i] = (hb_glyph_position_t){.x_advance = *advance};
    }
    return true;
}
