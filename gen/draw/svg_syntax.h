/* svg_syntax.h - the small languages inside SVG's attributes. Private to the SVG reader. */
#ifndef DRAW_SVG_SYNTAX_H
#define DRAW_SVG_SYNTAX_H

#include "base/units.h"
#include "draw/path.h"

/* No number in a drawing is larger, so products of a few stay finite. */
#define SVG_MAX_NUMBER 1e6
#define SVG_SEPARATORS " \t\n\r,"

/* Reads a number, after any spaces or comma, and steps over it. */
bool svg_number(const char **text, double *number);
bool svg_at_end(const char *text);
/* In user units; a percentage is of `whole`. */
bool svg_length(const char *text, double whole, double *length);
bool svg_transform(const char *text, Matrix *matrix);
bool svg_colour(const char *text, Colour *colour);
/* Adds path data to `path`. Returns NULL, or where in `text` it went wrong. */
const char *svg_path_data(Path *path, const char *text);
/* The end of a message about `text`: empty, unless a number in it is over the limit. */
const char *svg_limit_note(const char *text);

#endif
