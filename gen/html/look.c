#include "html/look.h"

#include <math.h>

/* Lines on a screen are longer than in a zine's column, and want more air. Headings do not. */
#define SCREEN_LEADING 1.14
#define TIGHT_LEADING 1.15
/* Above this size, type shrinks with a narrow window. */
#define DISPLAY_SIZE 1.8
#define VW_PER_REM 2.2 /* so it reaches its full size in a window 45 rem wide */

static const Colour DARK_PAPER = {0x1c, 0x1b, 0x19, true}, DARK_INK = {0xe9, 0xe4, 0xd8, true};

static const char *const STYLE_CLASSES[STYLE_COUNT] = {
    "body",     "title",  "subtitle", "h1",        "h2",         "h3",         "h4",
    "h5",       "h6",     "quote",    "code",      "table",      "table-head", "caption",
    "footnote", "footer", "head",     "head-left", "head-right", "tab",        "callout-title",
    "note",     "read",   "stat",     "verse",     "slip",       "card"};

const char *look_classes(Arena *arena, const Theme *theme, StyleName name) {
    static const char *const frames[] = {
        [FRAME_NONE] = "",
        [FRAME_BAR] = " frame-bar",
        [FRAME_BOX] = " frame-box",
        [FRAME_DOUBLE] = " frame-double",
        [FRAME_CORNERS] = " frame-corners",
        [FRAME_DASHED] = " frame-dashed",
        [FRAME_RULES] = " frame-rules",
        [FRAME_ABOVE] = " frame-above",
        [FRAME_BELOW] = " frame-below",
        [FRAME_BAND] = " frame-band",
        [FRAME_TRAILING] = " frame-trailing",
        [FRAME_UNDERLINE] = " frame-underline",
        [FRAME_ROUNDED] = " frame-rounded",
    };
    const Style *style = &theme->styles[name];
    return str_format(arena, "%s%s%s", STYLE_CLASSES[name], frames[style->frame],
                      style->fill.visible && style->frame != FRAME_BAND ? " tinted" : "");
}

static uint8_t between(uint8_t from, uint8_t to, int share) {
    return (uint8_t)(from + (to - from) * share / 255);
}

/* The same hue with its lightness turned over, between the dark page's paper and ink. */
static Colour for_dark(Colour colour) {
    int most = (int)fmax(colour.red, fmax(colour.green, colour.blue));
    int least = (int)fmin(colour.red, fmin(colour.green, colour.blue));
    int lift = 255 - most - least;
    return (Colour){between(DARK_PAPER.red, DARK_INK.red, colour.red + lift),
                    between(DARK_PAPER.green, DARK_INK.green, colour.green + lift),
                    between(DARK_PAPER.blue, DARK_INK.blue, colour.blue + lift), colour.visible};
}

static void add_colour(Buf *css, const char *property, Colour colour, bool dark) {
    colour = dark ? for_dark(colour) : colour;
    if (colour.visible)
        buf_format(css, "%s:#%02x%02x%02x;", property, colour.red, colour.green, colour.blue);
    else
        buf_format(css, "%s:transparent;", property);
}

static void add_colours(Buf *css, const Theme *theme, bool dark) {
    buf_add(css, ":root{");
    add_colour(css, "--paper", WHITE, dark);
    add_colour(css, "--ink", theme->ink, dark);
    add_colour(css, "--accent", theme->accent, dark);
    add_colour(css, "--rule", theme->rule, dark);
    add_colour(css, "--tint", theme->tint, dark);
    buf_add(css, "}\n");
    for (int i = 0; i < STYLE_COUNT; i++) {
        Colour colour = theme->styles[i].colour;
        buf_format(css, ".%s{", STYLE_CLASSES[i]);
        if (!memcmp(&colour, &theme->ink, sizeof colour))
            buf_add(css, "color:var(--ink)");
        else if (!memcmp(&colour, &theme->accent, sizeof colour))
            buf_add(css, "color:var(--accent)");
        else
            add_colour(css, "color", colour, dark);
        buf_add(css, "}");
    }
    buf_add(css, "\n");
}

static void add_style(Buf *css, const char *class, const Style *style) {
    static const char *const aligns[] = {[ALIGN_AUTO] = "start",
                                         [ALIGN_LEFT] = "left",
                                         [ALIGN_CENTRE] = "center",
                                         [ALIGN_RIGHT] = "right"};
    buf_format(css, ".%s{", class);
    if (style->size > DISPLAY_SIZE)
        buf_format(css, "font-size:min(%.3grem,1rem + %.3gvw);", style->size,
                   VW_PER_REM * (style->size - 1));
    else
        buf_format(css, "font-size:%.3grem;", style->size);
    buf_format(css,
               "line-height:%.3g;letter-spacing:%.3gem;text-align:%s;text-transform:%s;"
               "font-variant-caps:%s;--before:%.3grem;--after:%.3grem;--indent:%.3gem;"
               "--justify:%s;--hyphens:%s}\n",
               style->leading * (style->leading >= TIGHT_LEADING ? SCREEN_LEADING : 1),
               style->tracking, aligns[style->align], style->capitals ? "uppercase" : "none",
               style->small_caps ? "small-caps" : "normal", style->before, style->after,
               style->indent, style->justify ? "justify" : aligns[style->align],
               style->hyphenate ? "auto" : "manual");
}

void look_write_css(const Theme *theme, Buf *css) {
    buf_format(css, ":root{--scale:%.3g;--bullet:\"", theme->scale);
    const char *bullet = theme->bullet;
    for (int32_t c; (c = str_next(&bullet));)
        buf_format(css, "\\%06x", (unsigned)c);
    buf_add(css, "\\0000a0\\0000a0\"}\n");
    for (int i = 0; i < STYLE_COUNT; i++)
        add_style(css, STYLE_CLASSES[i], &theme->styles[i]);
    add_colours(css, theme, false);
    buf_add(css, "@media screen and (prefers-color-scheme:dark){\n");
    add_colours(css, theme, true);
    buf_add(css, "}\n");
}
