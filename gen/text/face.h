/* face.h - the insides of fonts, with HarfBuzz's objects. Private to text/. */
#ifndef TEXT_FACE_H
#define TEXT_FACE_H

#include "text/shape.h"

#include <hb.h>

struct Font {
    Arena *arena;
    const Host *host;
    const char *path;
    Bytes bytes;            /* from a record, or else none until face_load */
    unsigned member;        /* of a collection */
    hb_variation_t axes[3]; /* of a variable font's instance: weight, italic and slant */
    unsigned axis_count;
    hb_face_t *face; /* NULL, like all below, until face_load reads the file */
    hb_font_t *shaping;
    double em; /* the size of one of the font's units */
    unsigned member_count;
    bool has_ascii, has_small_caps, is_monospaced, is_examined;
    const char *flaw;         /* why it cannot be used, once examined */
    Font *styled[FACE_COUNT]; /* the file's instances or members, made as they are asked for */
    FontInfo info;
    Memo *memo;
};

struct Family {
    Font *faces[FACE_COUNT];
};

typedef enum {
    BUNDLED_TEXT,
    BUNDLED_SANS,
    BUNDLED_SYMBOLS,
    BUNDLED_MONO_LETTERS, /* with bold and italic faces, which have no symbols */
    BUNDLED_MONO,
    BUNDLED_EMOJI,
    BUNDLED_COUNT
} Bundled;

struct Fonts {
    Arena *arena;
    const Host *host;
    Hash by_path, families, shapers, hyphenators;
    const Family *bundled[BUNDLED_COUNT];
    hb_buffer_t *buffer;
    hb_language_t no_language;
};

/* The file's first font, which stays unread until face_load. */
Font *face_at(Fonts *fonts, const char *path);
Font *face_load(Font *font);
bool face_is_bundled(const Font *font);
bool face_has(const Font *font, int32_t character);
/* FACE_REGULAR and so on, by what the loaded font says of itself. */
int face_style(const Font *font);
bool face_can_subset(const Font *font);
/* Takes the font's names out of `subset`, which HarfBuzz has just made of it. */
void face_rename(Arena *arena, const Font *font, hb_face_t *subset);

void family_add_bundled(Fonts *fonts);

#define FALLBACK_COUNT (1 + BUNDLED_COUNT)
#define FALLBACK_EMOJI (FALLBACK_COUNT - 1)

/* The families to try for a style, its own first. */
typedef struct {
    const Family *families[FALLBACK_COUNT];
    const Family *letters_only; /* no symbol is sought in this one of them */
    bool bold, italic;          /* of the fallbacks */
    const Font *own;
} Fallbacks;

Fallbacks fallbacks_of(const Fonts *fonts, const TextStyle *style);
const Font *fallback_font(const Fallbacks *fallbacks, int index);
/* The first font with every letter of the text; 0 if there is none. */
int fallback_for_letters(const Fallbacks *fallbacks, const char *text);
/* The first font with the character, trying `preferred` before the rest; -1 if there is none. */
int fallback_for_character(const Fallbacks *fallbacks, int preferred, int32_t character);
/* The font for a sequence of emoji: the style's own if that has it all, or else the emoji font; -1
 * if neither has. */
int fallback_for_sequence(const Fallbacks *fallbacks, const char *text, size_t length);

#endif
