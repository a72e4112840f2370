/* theme.h - how a document looks: fonts, sizes, colours and ornaments, read from XML. */
#ifndef DOC_DESIGN_THEME_H
#define DOC_DESIGN_THEME_H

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
    STYLE_HEAD, /* what the next two start from */
    STYLE_HEAD_LEFT,
    STYLE_HEAD_RIGHT,
    STYLE_TAB,
    STYLE_CALLOUT_TITLE,
    STYLE_NOTE,
    STYLE_READ,
    STYLE_STAT,
    STYLE_VERSE,
    STYLE_SLIP,
    STYLE_CARD, /* as CalloutKind */
    STYLE_COUNT
} StyleName;

#define MAX_STYLES (STYLE_COUNT + MAX_OWN_STYLES)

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
    FRAME_BAND,     /* only its fill, which is the accent colour unless another is given */
    FRAME_TRAILING, /* a rule from the end of a heading to the column's edge */
    FRAME_UNDERLINE,
    FRAME_ROUNDED,
} FrameKind;

typedef struct {
    const char *name;
    SrcLoc loc; /* where it was last changed */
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
    int initial;          /* of a heading: the lines that the next paragraph's first letter drops */
    /* Of bold words, and of bullets and badges; NO_COLOUR for the text's own. */
    Colour strong, marker;

    FrameKind frame;
    Colour fill, line; /* `fill` may be NO_COLOUR */
    double padding;    /* as a multiple of the frame's own */
    bool bleeds;       /* across the page, its fill runs off the edges */

    bool is_box; /* a callout can name it; the rest is for these */
    CalloutKind callout;
    /* The indexes of the styles of its title and its cells' labels, or 0. A heading's label is what
     * follows a {{right}}. */
    int title, label;
    bool has_cells;
    Size cut; /* see Box */
} Style;

/* For a `---`; under a chapter's heading; under the title. */
typedef enum {
    ORNAMENT_RULE,
    ORNAMENT_CHAPTER,
    ORNAMENT_TITLE,
    ORNAMENT_COUNT
} OrnamentPlace;

typedef struct {
    const Asset *file; /* a PNG, JPEG or SVG; or NULL */
    SrcLoc loc;
} Decoration;

typedef struct {
    Decoration picture;
    double height; /* in ems of the body size */
} Ornament;

typedef enum {
    SIDE_RIGHT,
    SIDE_LEFT,
    SIDE_COUNT
} PageSide;

/* An opener starts a chapter. */
typedef enum {
    ROLE_PLAIN,
    ROLE_OPENER,
    ROLE_TITLE,
    ROLE_COUNT
} PageRole;

/* From the bottom up, out to the bleed. */
typedef struct {
    Colour colour;         /* NO_COLOUR for the theme's paper */
    Decoration background; /* cropped to the page */
    Decoration border;     /* stretched to the trim */
    FrameKind frame;
} PageDesign;

/* A section is the level under the chapters. Entries are those of a spread, as in "Rooms 1–5";
 * on other pages they give way to the section. */
typedef enum {
    HEAD_NONE,
    HEAD_TITLE,
    HEAD_CHAPTER,
    HEAD_SECTION,
    HEAD_ENTRIES
} HeadText;

typedef struct {
    FamilyFiles files;
    bool shuns_capitals; /* as blackletter does: a line all in capitals is set in the text family */
} ThemeFamily;

struct Theme {
    const char *name;
    const char *typefaces; /* for the credits: the fonts' names and licence */
    ThemeFamily families[FAMILY_COUNT];
    Style styles[MAX_STYLES]; /* by StyleName, then its own */
    int style_count;
    Colour ink, accent, rule, tint; /* tint fills callouts and table bands */
    Colour paper;
    double scale; /* of the template's type size, for fonts that look large or small */
    const char *bullet;
    Ornament ornaments[ORNAMENT_COUNT];
    PageDesign pages[SIDE_COUNT][ROLE_COUNT];
    Margins margin; /* the least, as shares of the page's shorter side: room for a border */
    HeadText heads[SIDE_COUNT];
    bool has_heads; /* whatever the template */
    bool has_tabs;
    bool saves_ink; /* what would be filled is outlined, and decoration is left out */
};

/* `name` is a bundled theme or a file, as written at `from`; NULL for the default. A file at
 * templates/themes/NAME.xml beside `source` overrides the bundled one. `front` is the source's
 * front matter, or NULL. On bad input, adds errors and returns NULL. */
const Theme *theme_load(Arena *arena, Diag *diag, Assets *assets, const char *name, SrcLoc from,
                        SrcLoc source, const Value *front);
/* Its index, or -1. */
int theme_find_style(const Theme *theme, const char *name);
const Theme *theme_saving_ink(Arena *arena, const Theme *original);

#endif
