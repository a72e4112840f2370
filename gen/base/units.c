#include "base/units.h"

#include "base/arena.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " ");
}

/* Reads digits and a point only: strtod alone would take "0x9" for hexadecimal. */
static const char *read_number(const char *text, double *number) {
    char digits[32] = {0}, *end;
    size_t length = strspn(text, "-+0123456789.");
    if (!length || length >= sizeof digits)
        return NULL;
    *number = strtod(memcpy(digits, text, length), &end);
    return *end ? NULL : skip_spaces(text + length);
}

/* Sets *scale and steps over the unit, if there is one. */
static const char *read_unit(const char *text, double *scale) {
    static const struct {
        const char *name;
        double scale;
    } units[] = {{"pt", 1}, {"mm", MM}, {"cm", 10 * MM}, {"in", INCH}};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (!strncasecmp(text, units[i].name, 2)) {
            *scale = units[i].scale;
            return skip_spaces(text + 2);
        }
    }
    return text;
}

bool units_length(const char *text, double *points) {
    double number, scale = 0;
    text = read_number(skip_spaces(text), &number);
    if (!text || *read_unit(text, &scale) || (scale == 0 && number != 0))
        return false;
    *points = number * scale;
    return true;
}

static bool read_size(const char *text, double least, double most, Size *size) {
    double width, height, width_scale = 0, scale = 0;
    if (!(text = read_number(text, &width)))
        return false;
    text = read_unit(text, &width_scale);
    size_t times = *text == 'x' || *text == 'X' ? 1 : !strncmp(text, "×", 2) ? 2 : 0;
    if (!times || !(text = read_number(skip_spaces(text + times), &height)) ||
        *read_unit(text, &scale))
        return false;
    *size = (Size){width * (width_scale != 0 ? width_scale : scale), height * scale};
    return fmin(size->width, size->height) >= least && fmax(size->width, size->height) <= most;
}

bool units_paper(const char *text, Size *paper) {
    static const struct {
        const char *name;
        Size size;
    } papers[] = {{"a4", {210 * MM, 297 * MM}}, {"letter", {612, 792}},
                  {"a5", {148 * MM, 210 * MM}}, {"digest", {396, 612}},
                  {"a6", {105 * MM, 148 * MM}}, {"6x9", {432, 648}}};
    for (size_t i = 0; i < COUNT_OF(papers); i++) {
        if (!strcasecmp(text, papers[i].name)) {
            *paper = papers[i].size;
            return true;
        }
    }
    return read_size(text, 2 * INCH, 50 * INCH, paper);
}

bool units_card(const char *text, Size *card) {
    return read_size(text, 12 * MM, 8 * INCH, card);
}

bool units_colour(const char *text, Colour *colour) {
    if (!strcasecmp(text, "none")) {
        *colour = NO_COLOUR;
        return true;
    }
    text = !strcasecmp(text, "black") ? "#000" : !strcasecmp(text, "white") ? "#fff" : text;
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[digits + 1])
        return false;
    uint64_t hex = strtoull(text + 1, NULL, 16);
    *colour = digits == 6 ? (Colour){hex >> 16, hex >> 8 & 255, hex & 255, true}
                          : (Colour){(hex >> 8) * 17, (hex >> 4 & 15) * 17, (hex & 15) * 17, true};
    return true;
}
