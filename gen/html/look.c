#include "html/look.h"

/* Lines on a screen are longer than in a zine's column, and want more air. Headings do not. */
#define SCREEN_LEADING 1.14
#define TIGHT_LEADING 1.15
/* Above this size, type shrinks with a narrow window. */
#define DISPLAY_SIZE 1.8
#define VW_PER_REM 2.2 /* so it reaches its full size in a window 45 rem wide */

/* The name of a style of the theme's own is a stranger's text, and may be a secret. */
static const char *class_of(Arena *arena, const Theme *theme, int index) {
    return index < STYLE_COUNT ? theme->styles[index].name
                               : str_format(arena, "own-%d", index - STYLE_COUNT + 1);
}

const char *look_classes(Arena *arena, const Palette *palette, int index) {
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
    const Theme *theme = palette->theme;
    const Style *style = &theme->styles[index];
    Buf classes = {.arena = arena};
    if (style->is_box && index >= STYLE_COUNT)
        buf_format(&classes, "%s ", class_of(arena, theme, STYLE_NOTE + (int)style->callout));
    buf_format(&classes, "%s%s%s%s", class_of(arena, theme, index), frames[style->frame],
               palette_classes(arena, palette, index), style->bleeds ? " bleeds" : "");
    return classes.text;
}

static void add_style(Buf *css, const Palette *palette, int index) {
    static const char *const aligns[] = {[ALIGN_AUTO] = "start",
                                         [ALIGN_LEFT] = "left",
                                         [ALIGN_CENTRE] = "center",
                                         [ALIGN_RIGHT] = "right"};
    const Style *style = &palette->theme->styles[index];
    buf_format(css, ".%s{", class_of(css->arena, palette->theme, index));
    palette_add_style(palette, index, css);
    if (style->size > DISPLAY_SIZE)
        buf_format(css, "font-size:min(%.3grem,1rem + %.3gvw);", style->size,
                   VW_PER_REM * (style->size - 1));
    else
        buf_format(css, "font-size:%.3grem;", style->size);
    buf_format(css,
               "line-height:%.3g;letter-spacing:%.3gem;text-align:%s;text-transform:%s;"
               "font-variant-caps:%s;--before:%.3grem;--after:%.3grem;--indent:%.3gem;"
               "--justify:%s;--hyphens:%s;--padding:%.3g}\n",
               style->leading * (style->leading >= TIGHT_LEADING ? SCREEN_LEADING : 1),
               style->tracking, aligns[style->align], style->capitals ? "uppercase" : "none",
               style->small_caps ? "small-caps" : "normal", style->before, style->after,
               style->indent, style->justify ? "justify" : aligns[style->align],
               style->hyphenate ? "auto" : "manual", style->padding);
}

void look_write_css(const Palette *palette, Buf *css) {
    const Theme *theme = palette->theme;
    buf_format(css, ":root{--scale:%.3g;--bullet:\"", theme->scale);
    const char *bullet = theme->bullet;
    for (int32_t c; (c = str_next(&bullet));)
        buf_format(css, "\\%06x", (unsigned)c);
    buf_add(css, "\\0000a0\\0000a0\"}\n");
    for (int i = 0; i < theme->style_count; i++)
        if (i < STYLE_HEAD || i > STYLE_TAB) /* a web page has no running heads or tabs */
            add_style(css, palette, i);
    palette_write_css(palette, css);
}
