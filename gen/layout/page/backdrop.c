#include "layout/page/backdrop.h"

#include "base/colour.h"
#include "layout/galley/frames.h"

#include <math.h>

static void draw_frame(const Setter *setter, const Geometry *geometry, Canvas *canvas, size_t page,
                       FrameKind kind) {
    Margins inset = geometry->border;
    Style style = {.frame = kind, .line = setter->theme->rule};
    frame_draw(setter, canvas, &style,
               (Rect){geometry_is_left_page(geometry, page) ? inset.outer : inset.inner, inset.top,
                      geometry->paper.width - inset.inner - inset.outer,
                      geometry->paper.height - inset.top - inset.bottom});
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
    if (border && border->art) {
        /* It is the same on every trimmed page, and bleeds by what lies beyond its view box. */
        Canvas *whole = canvas_new(canvas->arena);
        canvas_group(whole, border->art, matrix_scale(geometry->paper.width / border->width, geometry->paper.height / border->height), NULL);
        canvas_crop(canvas, whole, sheet);
    } else if (border) {
        image_draw(canvas, border, sheet);
        artwork_check_resolution(setter->diag, design->border.loc, border,
                                 fmax(sheet.width, sheet.height * border->width / border->height));
    }
    if (design->frame)
        draw_frame(setter, geometry, canvas, page, design->frame);
}
