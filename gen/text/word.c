#include "text/word.h"

#include "text/emoji.h"
#include "text/pairs.h"

#include <math.h>
#include <utf8proc.h>

#define STAND_IN_SMALL_CAPS 0.8f /* the size of capitals that stand in for small ones */
#define MAX_LETTERS (2 * MAX_WORD_BYTES + 16) /* a sharp s becomes two capitals */
#define SHARP_S 0xDF
#define HYPHEN 0x2010
#define NO_BREAK_HYPHEN 0x2011
#define LIGATURE_TRACKING 0.02 /* ems: among letters this far apart, a ligature looks cramped */
/* In ems. Alegreya's own is narrower, and once a line is shrunk PDF readers join its words. */
#define NARROWEST_SPACE 0.205
#define WORTH_PAIRS 250 /* words in a style: with fewer, most of their pairs would be new */

struct Shaper {
    Fonts *fonts;
    TextStyle style;
    Fallbacks fallbacks;
    hb_feature_t features[4];
    unsigned feature_count;
    Hash words;
    Pairs *pairs; /* NULL until they are worth it */
    Word *space;  /* every other word, so it is kept at hand */
};

/* A character as it is to be drawn. */
typedef struct {
    const Font *font;
    float size;
    int32_t character;
    unsigned offset; /* of its source in the word */
} Letter;

/* Glyphs from HarfBuzz, in the order of the text. */
typedef struct {
    const hb_glyph_info_t *infos;
    const hb_glyph_position_t *places;
    unsigned count;
    bool reversed; /* they are to be drawn so */
} Shaping;

static void add_feature(Shaper *shaper, const char *tag, bool on) {
    shaper->features[shaper->feature_count++] = (hb_feature_t){
        hb_tag_from_string(tag, 4), on, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

Shaper *word_shaper(Fonts *fonts, const TextStyle *style) {
    uint64_t key[3] = {(uintptr_t)style->family, style->bold | style->italic << 1 |
                                                     style->small_caps << 2 | style->capitals << 3 |
                                                     style->tabular << 4};
    memcpy(&key[2], &style->tracking, sizeof style->tracking);
    Shaper *shaper = hash_get_n(&fonts->shapers, key, sizeof key);
    if (shaper)
        return shaper;
    shaper = NEW(fonts->arena, Shaper);
    *shaper = (Shaper){.fonts = fonts, .style = *style, .fallbacks = fallbacks_of(fonts, style)};
    add_feature(shaper, "lnum", true);
    add_feature(shaper, "tnum", style->tabular);
    add_feature(shaper, "smcp", style->small_caps);
    add_feature(shaper, "liga",
                style->tracking < LIGATURE_TRACKING && !style->small_caps &&
                    !shaper->fallbacks.own->is_monospaced);
    hash_put_n(fonts->arena, &fonts->shapers, key, sizeof key, shaper);
    return shaper;
}

static bool is_mark(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

bool word_can_split(const char *text, size_t length) {
    const char *rest = text + length;
    return (*rest & 0xC0) != 0x80 && !is_mark(str_next(&rest)) && !emoji_spans(text, length);
}

size_t word_length(const char *text, size_t length) {
    if (length <= MAX_WORD_BYTES)
        return length;
    length = MAX_WORD_BYTES;
    while (length > MAX_WORD_BYTES / 2 && !word_can_split(text, length))
        length--;
    while (length > 1 && (text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

/* HarfBuzz makes any space that a font lacks from its plain one, and drops what is ignorable. */
static bool needs_no_glyph(int32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_ZS;
}

static int32_t drawn_as(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    if (category >= UTF8PROC_CATEGORY_ZL && category <= UTF8PROC_CATEGORY_CC)
        return ' ';
    return character == HYPHEN || character == NO_BREAK_HYPHEN ? '-' : character;
}

static const Font *font_for(const Shaper *shaper, int preferred, int32_t character,
                            const Font *before) {
    if (before && is_mark(character) && face_has(before, character))
        return before;
    if (needs_no_glyph(character))
        return before ? before : fallback_font(&shaper->fallbacks, preferred);
    int index = fallback_for_character(&shaper->fallbacks, preferred, character);
    /* A user's font may draw nothing for a missing character; this one draws a box. */
    return index < 0 ? family_face(shaper->fonts->bundled[BUNDLED_MONO], false, false)
                     : fallback_font(&shaper->fallbacks, index);
}

static size_t choose_letters(const Shaper *shaper, const char *text, Letter *letters) {
    int preferred = fallback_for_letters(&shaper->fallbacks, text);
    size_t count = 0;
    for (const char *at = text; *at && count + 2 <= MAX_LETTERS;) {
        size_t sequence = emoji_sequence(at);
        int index = sequence ? fallback_for_sequence(&shaper->fallbacks, at, sequence) : -1;
        if (index >= 0) {
            /* One offset makes one cluster, even of a sequence that the font draws in parts. */
            Letter part = {fallback_font(&shaper->fallbacks, index), 1, 0, (unsigned)(at - text)};
            for (const char *end = at + sequence; at < end && count < MAX_LETTERS;) {
                part.character = str_next(&at);
                letters[count++] = part;
            }
            continue;
        }
        Letter letter = {.offset = (unsigned)(at - text), .size = 1};
        int32_t c = letter.character = drawn_as(str_next(&at));
        letter.font = font_for(shaper, preferred, c, count ? letters[count - 1].font : NULL);
        bool stand_in = shaper->style.small_caps && !letter.font->has_small_caps;
        if ((shaper->style.capitals || stand_in) && utf8proc_islower(c)) {
            letter.character = c == SHARP_S ? 'S' : utf8proc_toupper(c);
            letter.font = font_for(shaper, preferred, letter.character, NULL);
            letter.size = shaper->style.capitals ? 1 : STAND_IN_SMALL_CAPS;
            if (c == SHARP_S)
                letters[count++] = letter;
        } else if (count && is_mark(c)) {
            letter.size = letters[count - 1].size;
        }
        letters[count++] = letter;
    }
    return count;
}

/* The result lies in the fonts' buffer. */
static Shaping shape_letters(const Shaper *shaper, const Letter *letters, size_t count) {
    hb_buffer_t *buffer = shaper->fonts->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES |
                                    HB_BUFFER_FLAG_DO_NOT_INSERT_DOTTED_CIRCLE);
    for (size_t i = 0; i < count; i++)
        hb_buffer_add(buffer, (hb_codepoint_t)letters[i].character, letters[i].offset);
    /* Left unset, the language would come from the user's locale. */
    hb_buffer_set_language(buffer, shaper->fonts->no_language);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(letters->font->shaping, buffer, shaper->features, shaper->feature_count);
    bool reversed = hb_buffer_get_direction(buffer) == HB_DIRECTION_RTL;
    if (reversed)
        hb_buffer_reverse(buffer);
    return (Shaping){hb_buffer_get_glyph_infos(buffer, NULL),
                     hb_buffer_get_glyph_positions(buffer, NULL), hb_buffer_get_length(buffer),
                     reversed};
}

/* Of letters that share a font and size, and whose source ends at `end`. */
static GlyphRun make_run(const Shaper *shaper, Word *word, const Letter *letters, Shaping shaping,
                         unsigned end) {
    const hb_glyph_info_t *infos = shaping.infos;
    const hb_glyph_position_t *places = shaping.places;
    unsigned count = shaping.count;
    Glyph *glyphs = NEW_ARRAY(shaper->fonts->arena, Glyph, count);
    GlyphRun run = {letters->font, glyphs, count, letters->size, 0};
    double em = run.font->em;
    for (unsigned i = count; i-- > 0;) {
        unsigned start = infos[i].cluster;
        bool opens_cluster = i == 0 || infos[i - 1].cluster != start;
        double advance = places[i].x_advance * em;
        if (word->text[start] == ' ' || !strncmp(word->text + start, "\u00A0", 2))
            advance = fmax(advance, NARROWEST_SPACE);
        Glyph glyph = {.text = word->text + start,
                       .text_length = opens_cluster && start < end ? end - start : 0,
                       .id = (uint16_t)infos[i].codepoint,
                       .advance = advance > 0 ? advance + shaper->style.tracking : advance,
                       .dx = places[i].x_offset * em,
                       .dy = -places[i].y_offset * em};
        end = opens_cluster ? start : end;
        glyphs[shaping.reversed ? count - 1 - i : i] = glyph;
        run.width += glyph.advance * run.size;
        word->has_missing |= glyph.id == 0;
    }
    word->is_right_to_left |= shaping.reversed && !word->has_missing;
    return run;
}

static void shape(const Shaper *shaper, Word *word) {
    Letter letters[MAX_LETTERS];
    GlyphRun runs[MAX_LETTERS];
    size_t count = choose_letters(shaper, word->text, letters);
    for (size_t first = 0, next = 0; first < count; first = next) {
        while (next < count && letters[next].font == letters[first].font &&
               letters[next].size == letters[first].size)
            next++;
        GlyphRun run = make_run(shaper, word, letters + first,
                                shape_letters(shaper, letters + first, next - first),
                                next < count ? letters[next].offset : word->length);
        if (run.count)
            runs[word->run_count++] = run;
        word->width += run.width;
    }
    word->runs = arena_copy(shaper->fonts->arena, runs, word->run_count * sizeof *runs);
}

static bool shape_by_pairs(Shaper *shaper, Word *word) {
    const Font *font = shaper->fallbacks.own;
    if (!shaper->pairs && shaper->words.count >= WORTH_PAIRS && face_is_bundled(font) &&
        !shaper->style.capitals && !shaper->style.small_caps)
        shaper->pairs = pairs_new(shaper->fonts, font, shaper->features, shaper->feature_count);
    hb_glyph_info_t infos[MAX_LETTERS];
    hb_glyph_position_t places[MAX_LETTERS];
    if (!shaper->pairs || !pairs_shape(shaper->pairs, word->text, infos, places))
        return false;
    GlyphRun run = make_run(shaper, word, &(Letter){.font = font, .size = 1},
                            (Shaping){infos, places, word->length, false}, word->length);
    word->runs = arena_copy(shaper->fonts->arena, &run, sizeof run);
    word->run_count = 1;
    word->width = run.width;
    return true;
}

Word *word_shape(Shaper *shaper, const char *text, size_t length) {
    bool is_space = length == 1 && *text == ' ';
    Word *word = is_space ? shaper->space : hash_get_n(&shaper->words, text, length);
    if (word)
        return word;
    Arena *arena = shaper->fonts->arena;
    word = NEW(arena, Word);
    *word = (Word){.text = str_copy_n(arena, text, length), .length = (uint16_t)length};
    if (!shape_by_pairs(shaper, word))
        shape(shaper, word);
    if (is_space)
        shaper->space = word;
    else
        hash_put_n(arena, &shaper->words, text, length, word);
    return word;
}

static void report_missing(const Glyph *glyph, Diag *diag, SrcLoc loc) {
    const char *after = glyph->text;
    int32_t character = str_next(&after);
    diag_warning(diag, loc,
                 "no font has a glyph for '%.*s' (U+%04X), so it prints as a box; replace it, or "
                 "name a font that has it in a theme",
                 (int)(after - glyph->text), glyph->text, (unsigned)character);
}

void word_report(const Word *word, Diag *diag, SrcLoc loc) {
    if (word->is_right_to_left)
        diag_warning(
            diag, loc,
            "right-to-left text is not supported: its words are placed from left to right");
    for (size_t r = 0; word->has_missing && r < word->run_count; r++)
        for (size_t i = 0; i < word->runs[r].count; i++)
            if (word->runs[r].glyphs[i].id == 0)
                report_missing(&word->runs[r].glyphs[i], diag, loc);
}

uint64_t word_hyphens(Word *word, const Hyphenator *hyphenator) {
    if (word->hyphenator != hyphenator) {
        word->hyphenator = hyphenator;
        word->hyphens = hyphenator ? hyphenation_points(hyphenator, word->text) : 0;
    }
    return word->hyphens;
}

double word_width_before(const Word *word, size_t length) {
    double width = 0;
    for (const GlyphRun *run = word->runs; run < word->runs + word->run_count; run++)
        for (const Glyph *glyph = run->glyphs; glyph < run->glyphs + run->count; glyph++) {
            size_t start = (size_t)(glyph->text - word->text);
            if (start >= length)
                continue;
            double share = start + glyph->text_length > length
                               ? (double)(length - start) / glyph->text_length
                               : 1;
            width += share * glyph->advance * run->size;
        }
    return width;
}
