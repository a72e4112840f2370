/* fonts.h - the codes that stand for glyphs on a page, and the embedded fonts that they select.
 *
 * Each pair of a glyph and its text gets a one-byte code in a subset of its font, and a font with
 * more pairs gets more subsets. So TrueType is embedded as simple fonts, which printers that
 * refuse CID fonts accept; and a space is code 32, which lets word spacing justify a line.
 */
#ifndef PDF_FONTS_H
#define PDF_FONTS_H

#include "base/glyphs.h"
#include "pdf/container.h"

typedef struct PdfFonts PdfFonts;
typedef struct PdfFace PdfFace;

typedef struct {
    unsigned subset; /* the resource is named F and this number; from 1 */
    uint8_t code;
    int width; /* in thousandths of an em, as the reader will advance */
} GlyphCode;

PdfFonts *pdf_fonts_new(Arena *arena);
PdfFace *pdf_fonts_face(PdfFonts *fonts, const Font *font);
GlyphCode pdf_fonts_code(PdfFace *face, const Glyph *glyph);

/* Embeds every subset, and adds the /Font entry to `resources`. */
void pdf_fonts_embed(const PdfFonts *fonts, Container *container, Buf *resources);

#endif
