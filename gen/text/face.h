/* face.h - the insides of fonts, with HarfBuzz's objects. Private to text/. */
#ifndef TEXT_FACE_H
#define TEXT_FACE_H

#include "text/shape.h"

#include <hb.h>

struct Font {
    Arena *arena;
    const Host *host;
    const char *path;
    Bytes bytes;     /* from a record, or else none until face_load */
    hb_face_t *face; /* NULL, like all below, until face_load reads the file */
    hb_font_t *shaping;
    double em; /* the size of one of the font's units */
    bool has_small_caps, is_monospaced;
    FontInfo info;
};

struct Family {
    Font *faces[FACE_COUNT];
};

typedef enum {
    BUNDLED_TEXT,
    BUNDLED_SANS,
    BUNDLED_SYMBOLS,
    BUNDLED_MONO,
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

bool face_has(const Font *font, int32_t character);

#define FALLBACK_COUNT (1 + BUNDLED_COUNT)

/* The families to try for a style, its own first. */
typedef struct {
    const Family *families[FALLBACK_COUNT];
    bool bold, italic; /* of the fallbacks */
    const Font *own;
} Fallbacks;

Fallbacks fallbacks_of(const Fonts *fonts, const TextStyle *style);
const Font *fallback_font(const Fallbacks *fallbacks, int index);
/* The first font with every letter of the text; 0 if there is none. */
int fallback_for_letters(const Fallbacks *fallbacks, const char *text);
/* The first font with the character, trying `preferred` before the rest; -1 if there is none. */
int fallback_for_character(const Fallbacks *fallbacks, int preferred, int32_t character);

#endif
