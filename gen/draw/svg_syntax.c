#include "draw/svg_syntax.h"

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

bool svg_length(const char *text, double whole, double *length) {
    const struct {
        const char *name;
        double size;
    } units[] = {{"", 1},           {"px", 1},         {"pt", 96 / 72.0}, {"pc", 16},
                 {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96},        {"%", whole / 100}};
    if (!svg_number(&text, length))
        return false;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (str_starts(text, units[i].name) && svg_at_end(text + strlen(units[i].name))) {
            *length *= units[i].size;
            return true;
        }
    return false;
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
        while (count < 6 && svg_number(&text, &numbers[count]))
            count++;
        text += strspn(text, SVG_SEPARATORS);
        Matrix next;
        if (*text++ != ')' || !one_transform(name, numbers, count, &next))
            return false;
        *matrix = matrix_then(next, *matrix);
    }
    return true;
}

static bool rgb_function(const char *text, Colour *colour) {
    uint8_t parts[3];
    for (int i = 0; i < 3; i++) {
        double part;
        if (!svg_number(&text, &part))
            return false;
        part *= *text == '%' ? 2.55 : 1;
        text += *text == '%';
        parts[i] = (uint8_t)llround(fmin(fmax(part, 0), 255));
    }
    *colour = (Colour){parts[0], parts[1], parts[2], true};
    return str_eq(text + strspn(text, SVG_SEPARATORS), ")");
}

bool svg_colour(const char *text, Colour *colour) {
    static const char *const names[][2] = {
        {"black", "#000"},       {"white", "#fff"},        {"none", "none"},
        {"transparent", "none"}, {"gray", "#808080"},      {"grey", "#808080"},
        {"silver", "#c0c0c0"},   {"lightgray", "#d3d3d3"}, {"lightgrey", "#d3d3d3"},
        {"darkgray", "#a9a9a9"}, {"darkgrey", "#a9a9a9"},  {"red", "#f00"},
        {"maroon", "#800000"},   {"orange", "#ffa500"},    {"yellow", "#ff0"},
        {"olive", "#808000"},    {"lime", "#0f0"},         {"green", "#008000"},
        {"aqua", "#0ff"},        {"teal", "#008080"},      {"blue", "#00f"},
        {"navy", "#000080"},     {"fuchsia", "#f0f"},      {"purple", "#800080"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!strcasecmp(text, names[i][0]))
            return units_colour(names[i][1], colour);
    if (!strncasecmp(text, "rgb(", strlen("rgb(")))
        return rgb_function(text + strlen("rgb("), colour);
    return units_colour(text, colour);
}
