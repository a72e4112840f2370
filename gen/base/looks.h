/* looks.h - where templates and themes are kept, both bundled and beside a source, and those that a
 * zine has if it names none. */
#ifndef BASE_LOOKS_H
#define BASE_LOOKS_H

#define TEMPLATE_FOLDER "templates"
#define USUAL_TEMPLATE "zine"
#define THEME_FOLDER "templates/themes"
#define USUAL_THEME "gothic"

#endif
