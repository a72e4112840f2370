/* units.h - lengths, in points; paper sizes; colours. */
#ifndef BASE_UNITS_H
#define BASE_UNITS_H

#include <stdbool.h>
#include <stdint.h>

#define INCH 72.0
#define MM (72.0 / 25.4)

typedef struct {
    double width, height;
} Size;

typedef struct {
    double top, bottom, inner, outer;
} Margins;

/* A zeroed colour paints nothing. */
typedef struct {
    uint8_t red, green, blue;
    bool visible;
} Colour;

#define GREY(level) ((Colour){level, level, level, true})
#define BLACK GREY(0)
#define WHITE GREY(255)
#define NO_COLOUR ((Colour){0})

#define PAPER_CHOICES                                                                              \
    "a4, letter, a5, digest, a6, 6x9, or WxH with mm or in, from 2in to 50in a side"

#define CARD_CHOICES "WxH with mm or in, such as 63x88mm, from 12mm to 8in a side"

/* A number with pt, mm, cm or in. */
bool units_length(const char *text, double *points);
/* One of PAPER_CHOICES. */
bool units_paper(const char *text, Size *paper);
/* One of CARD_CHOICES. */
bool units_card(const char *text, Size *card);
/* #rgb, #rrggbb, black, white or none. */
bool units_colour(const char *text, Colour *colour);

#endif
