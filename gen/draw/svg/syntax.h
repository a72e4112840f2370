/* syntax.h - the small languages inside SVG's attributes. Private to the SVG reader. */
#ifndef DRAW_SVG_SYNTAX_H
#define DRAW_SVG_SYNTAX_H

#include "base/units.h"
#include "draw/path.h"

/* No number in a drawing is larger, so products of a few stay finite. */
#define SVG_MAX_NUMBER 1e6
#define SVG_SEPARATORS " \t\n\r,"
#define SVG_FIRST_FONT_SIZE 16

/* What percentages and ems are of. */
typedef struct {
    Size viewport;
    double em;
} SvgUnits;

typedef struct {
    Colour colour;
    double alpha;
} SvgColour;

/* Reads a number, after any spaces or comma, and steps over it. */
bool svg_number(const char **text, double *number);
/* The same for a length, in user units. `axis` is 'x', 'y', or 'r' for any other direction. */
bool svg_next_length(const char **text, SvgUnits units, char axis, double *length);
bool svg_at_end(const char *text);
bool svg_length(const char *text, SvgUnits units, char axis, double *length);
/* As "0.5" or "50%". */
bool svg_fraction(const char *text, double *fraction);
/* False unless it has an area. `text` may be NULL. */
bool svg_view_box(const char *text, Rect *box);
/* Takes `view` to `port`, as a value of preserveAspectRatio asks. */
Matrix svg_fit(Rect view, Rect port, const char *aspect);
/* Reads an angle as degrees, and steps over it. */
bool svg_angle(const char **text, double *degrees);
bool svg_transform(const char *text, Matrix *matrix);
/* Changes nothing if it cannot be read. */
bool svg_colour(const char *text, SvgColour *colour);
/* Adds path data to `path`. Returns NULL, or where in `text` it went wrong. */
const char *svg_path_data(Path *path, const char *text);
/* The end of a message about `text`: empty, unless a number in it is over the limit. */
const char *svg_limit_note(const char *text);

#endif
