/* settings.h - what templates, themes and vendors share: finding their files, and checked
 * attributes. */
#ifndef DOC_DESIGN_SETTINGS_H
#define DOC_DESIGN_SETTINGS_H

#include "base/assets.h"
#include "base/xml.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    Assets *assets;
    const char *kind;   /* the root element, such as "theme" */
    const char *folder; /* of the bundled files, and of a source's overrides */
} Settings;

typedef VEC(const XmlElement *) XmlElements;

/* The root of the file called `name` at `from`, after the roots of those it extends. A bare name
 * is looked for beside `source` before the bundled folder. Empty after an error. */
XmlElements settings_load(const Settings *settings, const char *name, SrcLoc from, SrcLoc source);
Strings settings_bundled_names(const Host *host, Arena *arena, const char *folder);

/* Adds the error for a child element that is not among the space-separated `known`. */
void settings_unknown(const Settings *settings, const XmlElement *element, const char *known);
/* The attribute's value; or an error, and NULL. */
const char *settings_required(const Settings *settings, const XmlElement *element,
                              const char *name);

/* Each gives `inherited` if the attribute is absent, or adds an error and gives it if it is bad. */
double settings_number(const Settings *settings, const XmlElement *element, const char *name,
                       double low, double high, double inherited);
int settings_whole(const Settings *settings, const XmlElement *element, const char *name, int low,
                   int high, int inherited);
/* In points. */
double settings_length(const Settings *settings, const XmlElement *element, const char *name,
                       double low, double high, double inherited);
/* The index of the value among the space-separated `choices`. */
int settings_choice(const Settings *settings, const XmlElement *element, const char *name,
                    const char *choices, int inherited);
bool settings_flag(const Settings *settings, const XmlElement *element, const char *name,
                   bool inherited);

#endif
