/* Any theme, for a printer whose ink is dear. Only colours change, so every line keeps its place.
 */
#include "doc/design/theme.h"

#include "base/colour.h"

#define EASY_CONTRAST 4.5

static Colour on_white(Colour colour) {
    return colour.visible && colour_contrast(colour, WHITE) < EASY_CONTRAST ? BLACK : colour;
}

const Theme *theme_saving_ink(Arena *arena, const Theme *original) {
    Theme *theme = arena_copy(arena, original, sizeof *original);
    theme->saves_ink = true;
    theme->ink = on_white(theme->ink);
    theme->accent = on_white(theme->accent);
    theme->rule = on_white(theme->rule);
    theme->tint = NO_COLOUR;
    theme->paper = WHITE;
    for (int i = 0; i < theme->style_count; i++) {
        Style *style = &theme->styles[i];
        style->colour = on_white(style->colour);
        style->strong = on_white(style->strong);
        style->marker = on_white(style->marker);
        style->line = on_white(style->line);
        style->fill = style->fill.visible ? WHITE : NO_COLOUR;
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int role = 0; role < ROLE_COUNT; role++)
            theme->pages[side][role] = (PageDesign){.frame = theme->pages[side][role].frame};
    return theme;
}
