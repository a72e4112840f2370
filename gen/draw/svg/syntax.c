#include "draw/svg/syntax.h"

#include "base/str.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

bool svg_number(const char **text, double *number) {
    const char *start = *text + strspn(*text, SVG_SEPARATORS), *digits = start;
    digits += *digits == '-' || *digits == '+';
    /* strtod also reads "inf", "nan" and hexadecimal, which SVG does not have. */
    if (!*digits || !strchr("0123456789.", *digits) || !strncasecmp(digits, "0x", 2))
        return false;
    char *end;
    *number = strtod(start, &end);
    if (end == start || fabs(*number) > SVG_MAX_NUMBER)
        return false;
    *text = end;
    return true;
}

const char *svg_limit_note(const char *text) {
    while (*(text += strcspn(text, "0123456789."))) {
        char *end;
        if (strtod(text, &end) > SVG_MAX_NUMBER)
            return ": a number is over the limit of 1 million units";
        text = end > text ? end : text + 1;
    }
    return "";
}

bool svg_at_end(const char *text) {
    return !text[strspn(text, SVG_SEPARATORS)];
}

typedef struct {
    const char *name;
    double size;
} Unit;

/* Any unit must be one of these. */
static bool read_measure(const char **text, const Unit *units, size_t count, double *value) {
    if (!svg_number(text, value))
        return false;
    size_t length = strspn(*text, ASCII_LOWER ASCII_UPPER "%");
    for (size_t i = 0; length && i < count; i++)
        if (strlen(units[i].name) == length && !strncasecmp(*text, units[i].name, length)) {
            *value *= units[i].size;
            *text += length;
            return fabs(*value) <= SVG_MAX_NUMBER;
        }
    return !length;
}

bool svg_next_length(const char **text, SvgUnits units, char axis, double *length) {
    Size view = units.viewport;
    double whole = axis == 'x'   ? view.width
                   : axis == 'y' ? view.height
                                 : sqrt((view.width * view.width + view.height * view.height) / 2);
    const Unit known[] = {{"px", 1},
                          {"pt", 96 / 72.0},
                          {"pc", 16},
                          {"mm", 96 / 25.4},
                          {"cm", 96 / 2.54},
                          {"in", 96},
                          {"%", whole / 100},
                          {"em", units.em},
                          {"ex", units.em / 2},
                          {"rem", SVG_FIRST_FONT_SIZE}};
    return read_measure(text, known, COUNT_OF(known), length);
}

bool svg_length(const char *text, SvgUnits units, char axis, double *length) {
    return svg_next_length(&text, units, axis, length) && svg_at_end(text);
}

bool svg_fraction(const char *text, double *fraction) {
    return read_measure(&text, &(Unit){"%", 0.01}, 1, fraction) && svg_at_end(text);
}

bool svg_angle(const char **text, double *degrees) {
    static const Unit known[] = {{"deg", 1}, {"grad", 0.9}, {"rad", 180 / M_PI}, {"turn", 360}};
    return read_measure(text, known, COUNT_OF(known), degrees);
}

bool svg_view_box(const char *text, Rect *box) {
    return text && svg_number(&text, &box->x) && svg_number(&text, &box->y) &&
           svg_number(&text, &box->width) && svg_number(&text, &box->height) && box->width > 1e-6 &&
           box->height > 1e-6;
}

Matrix svg_fit(Rect view, Rect port, const char *aspect) {
    double across = port.width / view.width, down = port.height / view.height;
    if (!strstr(aspect, "none"))
        across = down = strstr(aspect, "slice") ? fmax(across, down) : fmin(across, down);
    double left = strstr(aspect, "xMin") ? 0 : strstr(aspect, "xMax") ? 1 : 0.5;
    double top = strstr(aspect, "YMin") ? 0 : strstr(aspect, "YMax") ? 1 : 0.5;
    return (Matrix){across,
                    0,
                    0,
                    down,
                    port.x + left * (port.width - view.width * across) - view.x * across,
                    port.y + top * (port.height - view.height * down) - view.y * down};
}

/* CSS gives them units. */
static bool read_argument(const char **text, bool is_angle, double *number) {
    const char *after = *text;
    if (!(is_angle ? svg_angle(&after, number) : read_measure(&after, &(Unit){"px", 1}, 1, number)))
        return false;
    *text = after;
    return true;
}

static bool one_transform(const char *name, const double *n, int count, Matrix *matrix) {
    if (str_eq(name, "matrix") && count == 6)
        *matrix = (Matrix){n[0], n[1], n[2], n[3], n[4], n[5]};
    else if (str_eq(name, "translate") && (count == 1 || count == 2))
        *matrix = matrix_translate(n[0], n[1]);
    else if (str_eq(name, "scale") && (count == 1 || count == 2))
        *matrix = matrix_scale(n[0], n[count - 1]);
    else if (str_eq(name, "rotate") && (count == 1 || count == 3))
        *matrix = matrix_then(matrix_then(matrix_translate(-n[1], -n[2]), matrix_rotate(n[0])),
                              matrix_translate(n[1], n[2]));
    else if (str_eq(name, "skewX") && count == 1)
        *matrix = (Matrix){1, 0, tan(n[0] * M_PI / 180), 1, 0, 0};
    else if (str_eq(name, "skewY") && count == 1)
        *matrix = (Matrix){1, tan(n[0] * M_PI / 180), 0, 1, 0, 0};
    else
        return false;
    return true;
}

bool svg_transform(const char *text, Matrix *matrix) {
    *matrix = matrix_translate(0, 0);
    while (!svg_at_end(text) && !str_eq(text, "none")) {
        text += strspn(text, SVG_SEPARATORS);
        char name[sizeof "translate"] = {0};
        size_t length = strcspn(text, SVG_SEPARATORS "(");
        if (length >= sizeof name)
            return false;
        memcpy(name, text, length);
        text += length + strspn(text + length, SVG_SEPARATORS);
        if (*text++ != '(')
            return false;
        double numbers[6] = {0};
        int count = 0;
        bool is_angle = str_eq(name, "rotate") || str_starts(name, "skew");
        while (count < 6 && read_argument(&text, is_angle, &numbers[count]))
            count++;
        text += strspn(text, SVG_SEPARATORS);
        Matrix next;
        if (*text++ != ')' || !one_transform(name, numbers, count, &next))
            return false;
        *matrix = matrix_then(next, *matrix);
    }
    return true;
}
