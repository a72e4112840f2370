/* font.h - font files and families, their outlines and their subsets. */
#ifndef TEXT_FONT_H
#define TEXT_FONT_H

#include "base/assets.h"
#include "base/family_files.h"
#include "base/glyphs.h"

/* The fonts loaded so far, with their caches. One thread's; it may serve many documents, and
 * what it served before never changes a result. */
typedef struct Fonts Fonts;
typedef struct Family Family;

Fonts *fonts_new(const Host *host, Arena *arena);

/* Never NULL: a file that is missing, damaged or no font gives a warning and the bundled text
 * family. A variable font or a collection gives each face that it holds. */
const Family *fonts_family(Fonts *fonts, Diag *diag, Assets *assets, const FamilyFiles *files);
/* The face that sets plain letters in this style. */
const Font *family_face(const Family *family, bool bold, bool italic);

typedef struct {
    const char *postscript_name;
    bool is_cff, is_italic, is_bold;
    double ascent, descent, cap_height, x_height, italic_angle; /* ems; descent is positive */
    double left, bottom, right, top;                            /* of all glyphs, in ems, y up */
} FontInfo;

const FontInfo *font_info(const Font *font);
/* For what is made of the font, and may be wanted again by the next copy of a print run. */
Memo *font_memo(const Font *font);
/* Unkerned, in ems. */
double font_advance(const Font *font, unsigned glyph);

typedef enum {
    OUTLINE_MOVE,
    OUTLINE_LINE,
    OUTLINE_CURVE,
    OUTLINE_CLOSE
} OutlineVerb;

/* In ems, y down, from the glyph's origin. Outlines are filled by non-zero winding. */
typedef struct {
    OutlineVerb verb;
    double x, y;           /* where the step ends */
    double x1, y1, x2, y2; /* a cubic curve's control points */
} OutlineStep;

typedef void OutlineVisit(void *context, OutlineStep step);
void font_outline(const Font *font, unsigned glyph, OutlineVisit *visit, void *context);

/* For PDF: only these glyphs and glyph 0, without layout tables or hinting. Each of `glyphs` is
 * replaced by its id in the subset. */
Bytes font_subset_glyphs(Arena *arena, const Font *font, uint16_t *glyphs, size_t count);
/* For HTML: what a browser needs to shape the characters of `text`, small capitals included. It
 * has the font's notices but not its name. */
Bytes font_subset_text(Arena *arena, const Font *font, const char *text);

#endif
