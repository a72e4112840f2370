#include "base/colour.h"

#include <math.h>

static uint8_t between(uint8_t from, uint8_t to, double share) {
    return (uint8_t)llround(from + (to - from) * share);
}

bool colour_is_grey(Colour colour) {
    return colour.red == colour.green && colour.red == colour.blue;
}

Colour colour_mix(Colour from, Colour to, double share) {
    return (Colour){between(from.red, to.red, share), between(from.green, to.green, share),
                    between(from.blue, to.blue, share), true};
}

static double light_of(uint8_t channel) {
    double level = channel / 255.0;
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour) {
    return 0.2126 * light_of(colour.red) + 0.7152 * light_of(colour.green) +
           0.0722 * light_of(colour.blue);
}

double colour_contrast(Colour a, Colour b) {
    double first = luminance(a) + 0.05, second = luminance(b) + 0.05;
    return fmax(first, second) / fmin(first, second);
}

Colour colour_against(Colour ground) {
    return colour_contrast(ground, BLACK) > colour_contrast(ground, WHITE) ? BLACK : WHITE;
}
