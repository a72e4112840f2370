/* glyphs.h - runs of glyphs as PDF's text operators. */
#ifndef PDF_GLYPHS_H
#define PDF_GLYPHS_H

#include "pdf/fonts.h"

/* The text settings in force, which are saved and restored with the graphics state. Zeroed, they
 * are those at the start of a page. */
typedef struct {
    unsigned subset;
    double size, word_spacing, rise;
} TextState;

typedef struct {
    Buf *out;
    PdfFonts *fonts;
    TextState *state;
    bool in_text;     /* between BT and ET */
    Point line_start; /* as the reader has it, after rounding */
} Typist;

/* `origin` is in PDF's coordinates, to be written to so many decimal places. */
void glyphs_write(Typist *typist, const GlyphRun *run, Point origin, int decimals);
/* Closes the text object, if one is open: before anything but text or a colour is written. */
void glyphs_end(Typist *typist);

#endif
