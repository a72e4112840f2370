/* xml.h - XML files as a tree in an arena: tables, templates, themes, vendors and SVG.
 *
 * A DOCTYPE is refused, so no entity can read a file or multiply.
 */
#ifndef BASE_XML_H
#define BASE_XML_H

#include "base/diag.h"

typedef struct {
    const char *name, *value;
} XmlAttribute;

typedef struct XmlElement {
    const char *name; /* without any namespace prefix */
    SrcLoc loc;
    const char *text;             /* the text directly inside, untrimmed; never NULL */
    VEC(XmlAttribute) attributes; /* a prefixed one keeps its prefix, as "xml:lang" */
    VEC(const struct XmlElement *) children;
} XmlElement;

/* Call before any other use of libxml2, which must be started on one thread. */
void xml_start_library(void);

/* `text` is decoded already (file_decode). On bad input, adds an error and returns NULL. */
const XmlElement *xml_parse(Arena *arena, Diag *diag, const char *path, const char *text);

/* `fallback` if absent. It accepts a NULL element. */
const char *xml_attribute(const XmlElement *element, const char *name, const char *fallback);

/* Adds an error, with a suggestion, for each attribute that is not among the space-separated
 * `known`; true if there was none. */
bool xml_check_attributes(Diag *diag, const XmlElement *element, const char *known);

#endif
