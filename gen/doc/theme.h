/* theme.h - how a document looks: fonts, sizes, colours and ornaments, read from XML. */
#ifndef DOC_THEME_H
#define DOC_THEME_H

#include "doc/doc.h"

#include "base/family_files.h"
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

/* What is drawn round a heading, quotation, code block or callout. */
typedef enum {
    FRAME_NONE,
    FRAME_BAR, /* down the left side */
    FRAME_BOX,
    FRAME_DOUBLE,  /* a box within a box */
    FRAME_CORNERS, /* a box with notched corners */
    FRAME_DASHED,
    FRAME_RULES, /* above and below */
    FRAME_ABOVE,
    FRAME_BELOW,
    FRAME_BAND,     /* filled with the accent colour */
    FRAME_TRAILING, /* a rule from the end of a heading to the column's edge */
} FrameKind;

typedef struct {
    FamilyRole family;
    double size;     /* as a multiple of the body size */
    double leading;  /* as a multiple of this style's size */
    double tracking; /* in ems */
    bool bold, italic, small_caps, capitals;
    bool justify, hyphenate;
    bool balance; /* its lines are made about equally long, as centred ones always are */
    Align align;
    Colour colour;
    double before, after; /* space, in ems of the body size; neighbours share the larger */
    double indent;        /* of a paragraph that follows another, in ems */
    FrameKind frame;
    bool tinted;
} Style;

/* For a `---`; under a chapter's heading; under the title. */
typedef enum {
    ORNAMENT_RULE,
    ORNAMENT_CHAPTER,
    ORNAMENT_TITLE,
    ORNAMENT_COUNT
} OrnamentPlace;

typedef struct {
    const Asset *svg; /* or NULL */
    double height;    /* in ems of the body size */
} Ornament;

typedef struct {
    FamilyFiles files;
    bool shuns_capitals; /* as blackletter does: a line all in capitals is set in the text family */
} ThemeFamily;

typedef struct {
    const char *name;
    const char *typefaces; /* for the credits: the fonts' names and licence */
    ThemeFamily families[FAMILY_COUNT];
    Style styles[STYLE_COUNT];
    Colour ink, accent, rule, tint; /* tint fills callouts and table bands */
    double scale; /* of the template's type size, for fonts that look large or small */
    const char *bullet;
    Ornament ornaments[ORNAMENT_COUNT];
} Theme;

/* `name` is a bundled theme or a file, as written at `from`; NULL for the default. A file at
 * templates/themes/NAME.xml beside `source` overrides the bundled one. On bad input, adds errors
 * and returns NULL. */
const Theme *theme_load(Arena *arena, Diag *diag, Assets *assets, const char *name, SrcLoc from,
                        SrcLoc source);

#endif
