#include "html/palette.h"

#include "base/colour.h"

#include <math.h>

#define READABLE 4.5 /* WCAG's contrast for body text */
#define AMPLE 6.5    /* on the paper, which leaves READABLE on a pale fill */

static const Colour DARK_PAPER = {0x1c, 0x1b, 0x19, true}, DARK_INK = {0xe9, 0xe4, 0xd8, true};

/* What a page or a box shows its text on, and in. */
typedef struct {
    Colour paper, ink, accent, rule, tint;
} Ground;

static uint8_t between(uint8_t from, uint8_t to, int share) {
    return (uint8_t)(from + (to - from) * share / 255);
}

/* The same hue with its lightness turned over, between the dark page's paper and ink. */
static Colour turned_over(Colour colour) {
    int most = (int)fmax(colour.red, fmax(colour.green, colour.blue));
    int least = (int)fmin(colour.red, fmin(colour.green, colour.blue));
    int lift = 255 - most - least;
    return (Colour){between(DARK_PAPER.red, DARK_INK.red, colour.red + lift),
                    between(DARK_PAPER.green, DARK_INK.green, colour.green + lift),
                    between(DARK_PAPER.blue, DARK_INK.blue, colour.blue + lift), colour.visible};
}

/* A pure blue is as dark turned over as before, so what could be read is lightened until it can. */
static Colour for_dark(const Palette *palette, Colour colour) {
    if (palette->is_fixed || !colour.visible)
        return colour;
    Colour turned = turned_over(colour), paper = turned_over(palette->paper);
    bool is_for_text = colour_contrast(colour, palette->paper) >= LEGIBLE_CONTRAST;
    for (int step = 0; is_for_text && step < 20 && colour_contrast(turned, paper) < AMPLE; step++)
        turned = colour_mix(turned, WHITE, 0.08);
    return turned;
}

static bool is_dark(Colour colour) {
    return colour_eq(colour_against(colour), WHITE);
}

static Colour or_else(Colour wanted, Colour ground, double contrast, Colour other) {
    return colour_contrast(wanted, ground) >= contrast ? wanted : other;
}

/* A web page has no sides or openers, so it follows a plain right-hand page. */
Palette palette_of(const Theme *theme) {
    const PageDesign *design = &theme->pages[SIDE_RIGHT][ROLE_PLAIN];
    Colour paper = design->colour.visible ? design->colour : theme->paper;
    if (design->background.file) /* light ink is for a dark picture, whatever lies under it */
        paper = or_else(paper, theme->ink, LEGIBLE_CONTRAST, colour_against(theme->ink));
    return (Palette){theme, paper, design->background,
                     .is_fixed = design->background.file || is_dark(paper) ||
                                 colour_contrast(turned_over(paper), DARK_INK) < AMPLE};
}

/* On this fill, it reads in the dark as well as it did in the light. */
static bool bears_turning(const Palette *palette, Colour colour, Colour fill) {
    return !colour.visible || colour_contrast(for_dark(palette, colour), for_dark(palette, fill)) >=
                                  fmin(READABLE, colour_contrast(colour, fill));
}

/* As behind a heading. One in a box has a fill like any other. */
static bool is_plain_band(const Palette *palette, const Style *style) {
    return style->frame == FRAME_BAND && style < &palette->theme->styles[STYLE_CALLOUT_TITLE] &&
           colour_eq(style->fill, palette->theme->accent);
}

/* Whether the page's colours would not do on its fill, so that it needs a set of its own. */
static bool is_own_ground(const Palette *palette, const Style *style) {
    const Theme *theme = palette->theme;
    Colour fill = style->fill;
    if (!fill.visible)
        return false;
    if (!bears_turning(palette, style->colour, fill) ||
        !bears_turning(palette, style->strong, fill))
        return true;
    return !is_plain_band(palette, style) &&
           (colour_contrast(theme->ink, fill) < READABLE ||
            is_dark(fill) != is_dark(palette->paper) || !bears_turning(palette, theme->ink, fill) ||
            !bears_turning(palette, theme->accent, fill));
}

const char *palette_classes(Arena *arena, const Palette *palette, int style) {
    const Style *own = &palette->theme->styles[style];
    if (is_own_ground(palette, own))
        return str_format(arena, " filled ground-%d", style);
    if (!own->fill.visible || is_plain_band(palette, own))
        return "";
    return own->frame != FRAME_BAND && colour_eq(own->fill, palette->theme->tint) ? " tinted"
                                                                                  : " filled";
}

static void add_hex(Buf *css, const char *lead, Colour colour) {
    buf_format(css, "%s%02x%02x%02x", lead, colour.red, colour.green, colour.blue);
}

/* A colour that has no name in the theme has a variable that is named after it. */
static void add_variable(Buf *css, const Theme *theme, Colour colour) {
    if (!colour.visible) {
        buf_add(css, "initial");
        return;
    }
    if (colour_eq(colour, theme->ink))
        buf_add(css, "var(--ink");
    else if (colour_eq(colour, theme->accent))
        buf_add(css, "var(--accent");
    else
        add_hex(css, "var(--c", colour);
    buf_add_char(css, ')');
}

static void declare(Buf *css, const Theme *theme, const char *property, Colour colour) {
    buf_format(css, "%s:", property);
    add_variable(css, theme, colour);
    buf_add_char(css, ';');
}

static void declare_fixed(Buf *css, const char *property, Colour colour) {
    buf_add(css, property);
    if (colour.visible)
        add_hex(css, ":#", colour);
    else
        buf_add(css, ":transparent");
    buf_add_char(css, ';');
}

/* A title or a heading may be coloured for a page of its own, which a web page lacks. */
static Colour text_colour(const Palette *palette, int index) {
    const Theme *theme = palette->theme;
    const Style *style = &theme->styles[index];
    bool is_on_paper = !style->fill.visible && index >= STYLE_TITLE && index <= STYLE_H1;
    return is_on_paper && !colour_eq(style->colour, theme->accent)
               ? or_else(style->colour, palette->paper, 1.5, theme->ink)
               : style->colour;
}

const char *palette_initial(Arena *arena, const Palette *palette, const Style *style) {
    const Theme *theme = palette->theme;
    Buf value = {.arena = arena};
    add_variable(&value, theme,
                 style->marker.visible ? style->marker
                 : style->fill.visible ? theme->accent
                                       : text_colour(palette, (int)(style - theme->styles)));
    return value.text;
}

void palette_add_style(const Palette *palette, int index, Buf *css) {
    const Theme *theme = palette->theme;
    const Style *style = &theme->styles[index];
    bool has_ground = is_own_ground(palette, style);
    declare(css, theme, "color", has_ground ? theme->ink : text_colour(palette, index));
    declare(css, theme, "--strong", style->strong);
    declare(css, theme, "--marker", style->marker);
    if (colour_eq(style->line, theme->rule))
        buf_add(css, "--line:var(--rule);");
    else
        declare(css, theme, "--line", style->line);
    if (style->fill.visible && !has_ground)
        declare(css, theme, "--fill", style->fill);
    Colour under = style->fill.visible ? style->fill : palette->paper;
    if (style->marker.visible && colour_contrast(style->marker, under) < LEGIBLE_CONTRAST)
        declare_fixed(css, "--on-marker", colour_against(style->marker));
    else
        buf_add(css, "--on-marker:initial;");
}

static void add_unnamed(Buf *css, const Palette *palette, bool dark) {
    const Theme *theme = palette->theme;
    Hash written = {0};
    for (const Style *style = theme->styles; style < theme->styles + theme->style_count; style++) {
        const Colour used[] = {style->colour, style->strong, style->marker, style->line,
                               style->fill};
        for (size_t i = 0; i < COUNT_OF(used); i++) {
            Buf name = {.arena = css->arena};
            add_hex(&name, "--c", used[i]);
            if (!used[i].visible || hash_get(&written, name.text))
                continue;
            hash_put(css->arena, &written, name.text, style);
            declare_fixed(css, name.text, dark ? for_dark(palette, used[i]) : used[i]);
        }
    }
}

static void add_ground(Buf *css, Ground ground) {
    static const Colour controls[] = {{0x8a, 0x24, 0x18, true}, {0xf0, 0xb2, 0x7a, true}},
                        picked[] = {{0xff, 0xe9, 0xa3, true}, {0x54, 0x41, 0x1a, true}};
    bool dark = is_dark(ground.paper);
    declare_fixed(css, "--paper", ground.paper);
    declare_fixed(css, "--ink", ground.ink);
    declare_fixed(css, "--accent", ground.accent);
    declare_fixed(css, "--rule", ground.rule);
    declare_fixed(css, "--tint", ground.tint);
    declare_fixed(css, "--control", or_else(controls[dark], ground.paper, READABLE, ground.ink));
    declare_fixed(css, "--picked", picked[dark]);
}

static void add_page(Buf *css, const Palette *palette, const char *selector, bool dark) {
    const Theme *theme = palette->theme;
    Ground ground = {palette->paper, theme->ink, theme->accent, theme->rule, theme->tint};
    if (dark)
        ground = (Ground){for_dark(palette, ground.paper), for_dark(palette, ground.ink),
                          for_dark(palette, ground.accent), for_dark(palette, ground.rule),
                          for_dark(palette, ground.tint)};
    buf_format(css, "%s{", selector);
    add_ground(css, ground);
    add_unnamed(css, palette, dark);
    buf_add(css, "--band:var(--accent);");
    declare_fixed(css, "--under-art", dark ? palette->paper : NO_COLOUR);
    buf_add(css,
            is_dark(ground.paper)
                ? "color-scheme:dark;--desk:color-mix(in srgb,var(--paper) 64%,#000);"
                : "color-scheme:only light;--desk:color-mix(in srgb,var(--paper) 90%,#6b5d45);");
    buf_add(css, palette->is_fixed ? "print-color-adjust:exact}\n" : "}\n");
}

static void add_box(Buf *css, const Palette *palette, int index) {
    const Theme *theme = palette->theme;
    Colour fill = theme->styles[index].fill,
           ink = or_else(theme->styles[index].colour, fill, LEGIBLE_CONTRAST, colour_against(fill));
    buf_format(css, ".ground-%d{--fill:var(--paper);--under-art:transparent;", index);
    add_ground(css, (Ground){fill, ink, or_else(theme->accent, fill, READABLE, ink),
                             or_else(theme->rule, fill, LEGIBLE_CONTRAST, ink),
                             colour_mix(fill, ink, 0.1)});
    declare_fixed(css, "--band", theme->accent);
    add_unnamed(css, palette, false);
    buf_add(css, "}\n");
}

void palette_write_css(const Palette *palette, Buf *css) {
    add_page(css, palette, ":root", false);
    if (!palette->is_fixed) {
        buf_add(css, "@media screen and (prefers-color-scheme:dark){\n");
        add_page(css, palette, ":root", true);
        add_page(css, palette, ".backed", false); /* its text is on a picture */
        buf_add(css, "}\n");
    }
    for (int i = 0; i < palette->theme->style_count; i++)
        if (is_own_ground(palette, &palette->theme->styles[i]))
            add_box(css, palette, i);
}
