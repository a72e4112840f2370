#include "layout/page/backdrop.h"

#include "base/colour.h"
#include "layout/galley/frames.h"

#include <math.h>

#define OVERLAP 0.5 /* points: grounds that only meet show a hairline */

static void draw_frame(const Setter *setter, const Geometry *geometry, Canvas *canvas, size_t page,
                       FrameKind kind) {
    Margins inset = geometry->border;
    Style style = {.frame = kind, .line = setter->theme->rule};
    frame_draw(setter, canvas, &style,
               (Rect){geometry_is_left_page(geometry, page) ? inset.outer : inset.inner, inset.top,
                      geometry->paper.width - inset.inner - inset.outer,
                      geometry->paper.height - inset.top - inset.bottom});
}

/* A copy stretched to `box`, which shows only where that is beyond the trim: above and below it,
 * beside it, or at its corners. So what touches an edge runs straight on. */
static void draw_bleed(Canvas *canvas, const Image *border, Size trim, Rect box) {
    bool is_wide = box.width > trim.width, is_tall = box.height > trim.height;
    Path bleed = {.arena = canvas->arena};
    for (int column = 0; column <= is_wide; column++) {
        for (int row = 0; row <= is_tall; row++) {
            double left = column ? trim.width - OVERLAP : box.x,
                   top = row ? trim.height - OVERLAP : box.y;
            double right = is_wide && !column ? OVERLAP : box.x + box.width,
                   bottom = is_tall && !row ? OVERLAP : box.y + box.height;
            path_rect(&bleed, (Rect){left, top, right - left, bottom - top});
        }
    }
    Canvas *larger = canvas_new(canvas->arena);
    image_draw(larger, border, box);
    canvas_group(canvas, larger, matrix_translate(0, 0), &bleed);
}

/* It is the same on every trimmed page. */
static void draw_border(const Setter *setter, Canvas *canvas, const Image *border, SrcLoc loc,
                        Size trim, Rect sheet) {
    bool is_wide = sheet.width > trim.width, is_tall = sheet.height > trim.height;
    if (is_wide && is_tall)
        draw_bleed(canvas, border, trim, sheet);
    if (is_wide)
        draw_bleed(canvas, border, trim, (Rect){sheet.x, 0, sheet.width, trim.height});
    if (is_tall)
        draw_bleed(canvas, border, trim, (Rect){0, sheet.y, trim.width, sheet.height});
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
