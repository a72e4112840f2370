/* theme.h - how a document looks: fonts, sizes, colours and ornaments, read from XML. */
#ifndef DOC_THEME_H
#define DOC_THEME_H

#include "doc/doc.h"

#include "base/units.h"

typedef enum {
    FAMILY_TEXT,
    FAMILY_SANS,
    FAMILY_DISPLAY,
    FAMILY_CODE,
    FAMILY_COUNT
} FamilyRole;

typedef enum {
    STYLE_BODY,
    STYLE_TITLE,
    STYLE_SUBTITLE,
    STYLE_H1,
    STYLE_H2,
    STYLE_H3,
    STYLE_H4,
    STYLE_H5,
    STYLE_H6,
    STYLE_QUOTE,
    STYLE_CODE,
    STYLE_TABLE,
    STYLE_TABLE_HEAD,
    STYLE_CAPTION,
    STYLE_FOOTNOTE,
    STYLE_FOOTER,
    STYLE_CALLOUT_TITLE,
    STYLE_NOTE,
    STYLE_READ,
    STYLE_STAT,
    STYLE_VERSE,
    STYLE_SLIP,
    STYLE_CARD, /* as CalloutKind */
    STYLE_COUNT
} StyleName;

typedef struct {
    FamilyRole family;
    double size;     /* as a multiple of the body size */
    double leading;  /* as a multiple of this style's size */
    double tracking; /* in ems */
    bool bold, italic, small_caps, capitals;
    bool justify, hyphenate;
    Align align;
    Colour colour;
} Style;

typedef struct {
    const char *files[4]; /* regular, italic, bold, bold italic, as written at `loc`; or NULL */
    SrcLoc loc;
} ThemeFamily;

typedef struct {
    const char *name;
    const char
        *typefaces; /* for the credits: "Alegreya and Grenze Gotisch (SIL Open Font License 1.1)" */
    ThemeFamily families[FAMILY_COUNT];
    Style styles[STYLE_COUNT];
    Colour ink, accent, rule, tint; /* tint fills callouts and table bands */
} Theme;

/* `name` is a bundled theme or a file, as written at `from`; NULL for the default. A file at
 * templates/themes/NAME.xml beside `source` overrides the bundled one. On bad input, adds errors
 * and returns NULL. */
const Theme *theme_load(Arena *arena, Diag *diag, Assets *assets, const char *name, SrcLoc from,
                        SrcLoc source);

#endif
