/* theme_reader.h - the steps by which theme_load reads its files. Private to doc/design/. */
#ifndef DOC_DESIGN_THEME_READER_H
#define DOC_DESIGN_THEME_READER_H

#include "doc/design/settings.h"
#include "doc/design/theme.h"

#define FAMILY_NAMES "text sans display code" /* in the order of FamilyRole */

/* What is known of a style only once every file is read. A style that names one of the theme's
 * colours follows it when a later file changes it; NULL leaves a colour to its default. */
typedef struct {
    const Colour *colour, *fill, *line, *strong, *marker;
    bool tinted;
    bool is_given; /* by some file */
    int extends;   /* the style that it started from, if it is the theme's own */
} StyleDraft;

typedef struct {
    Settings settings;
    Theme *theme;
    StyleDraft drafts[MAX_STYLES];
    bool fonts_changed; /* since `typefaces` was given */
} ThemeReader;

/* theme.c */
void theme_read_colour(const ThemeReader *reader, const XmlElement *element, const char *name,
                       bool may_be_none, Colour *colour);
/* NULL after an error. */
const Asset *theme_read_picture(const ThemeReader *reader, const char *file, SrcLoc from);

/* theme_styles.c */
void theme_start_styles(ThemeReader *reader);
void theme_read_style(ThemeReader *reader, const XmlElement *element);
void theme_finish_styles(ThemeReader *reader);

/* theme_pages.c */
void theme_read_page(ThemeReader *reader, const XmlElement *element);
void theme_read_heads(ThemeReader *reader, const XmlElement *element);
void theme_read_front_matter(ThemeReader *reader, const Value *front);

#endif
