#include "draw/bitmap/pixels.h"

#define NOISE 5 /* between channels, of 255: also Adobe's tints of black, such as #808285 */

bool pixels_are_soft(Pixels pixels) {
    for (size_t i = 1; pixels.channels % 2 == 0 && i <= pixels.width * pixels.height; i++) {
        uint8_t alpha = pixels.bytes[i * pixels.channels - 1];
        if (alpha && alpha < 255)
            return true;
    }
    return false;
}

bool pixels_are_grey(Pixels pixels) {
    for (size_t i = 0; pixels.channels >= 3 && i < pixels.width * pixels.height; i++) {
        const uint8_t *at = pixels.bytes + i * pixels.channels;
        int spread = MAX(at[0], MAX(at[1], at[2])) - MIN(at[0], MIN(at[1], at[2]));
        if (spread * (pixels.channels == 4 ? at[3] : 255) > NOISE * 255)
            return false;
    }
    return true;
}
