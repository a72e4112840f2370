#include "layout/page/backdrop.h"

#include "base/colour.h"
#include "layout/galley/frames.h"

#include <math.h>

#define OVERLAP 0.25 /* points: grounds that only meet show a hairline */

static void draw_frame(const Setter *setter, const Geometry *geometry, Canvas *canvas, size_t page,
                       FrameKind kind) {
    Margins inset = geometry->border;
    Style style = {.frame = kind, .line = setter->theme->rule};
    frame_draw(setter, canvas, &style,
               (Rect){geometry_is_left_page(geometry, page) ? inset.outer : inset.inner, inset.top,
                      geometry->paper.width - inset.inner - inset.outer,
                      geometry->paper.height - inset.top - inset.bottom});
}

/* It is the same on every trimmed page. A larger copy shows in the bleed alone. */
static void draw_border(const Setter *setter, Canvas *canvas, const Image *border, SrcLoc loc,
                        Size trim, Rect sheet) {
    if (sheet.width > trim.width || sheet.height > trim.height) {
        Canvas *larger = canvas_new(canvas->arena);
        Path bleed = {.arena = canvas->arena};
        path_rect(&bleed, sheet);
        path_rect(&bleed, (Rect){trim.width - OVERLAP, OVERLAP, 2 * OVERLAP - trim.width,
                                 trim.height - 2 * OVERLAP});
        image_draw(larger, border, sheet);
        canvas_group(canvas, larger, matrix_translate(0, 0), &bleed);
    }
    image_draw(canvas, border, (Rect){0, 0, trim.width, trim.height});
    artwork_check_resolution(setter->diag, loc, border,
                             fmax(trim.width, trim.height * border->width / border->height));
}

void backdrop_draw(Setter *setter, const Geometry *geometry, Canvas *canvas, size_t page,
                   PageRole role) {
    const Theme *theme = setter->theme;
    const PageDesign *design =
        &theme->pages[geometry_is_left_page(geometry, page) ? SIDE_LEFT : SIDE_RIGHT][role];
    Rect sheet = geometry_sheet(geometry, page);
    Colour colour = design->colour.visible ? design->colour : theme->paper;
    if (!colour_eq(colour, WHITE))
        canvas_rect(canvas, sheet, FILL(colour));
    const Image *background = artwork_decoration(setter->artwork, design->background),
                *border = artwork_decoration(setter->artwork, design->border);
    if (background)
        artwork_check_resolution(setter->diag, design->background.loc, background,
                                 image_cover(canvas, background, sheet).width);
    if (border)
        draw_border(setter, canvas, border, design->border.loc, geometry->paper, sheet);
    if (design->frame)
        draw_frame(setter, geometry, canvas, page, design->frame);
}
