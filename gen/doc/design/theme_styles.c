/* A theme's <style> elements: the fixed ones, and boxes of its own with their titles and labels. */
#include "doc/design/theme_reader.h"

#include "base/colour.h"

/* Each in the order of its enumeration. */
#define STYLE_NAMES                                                                                \
    "body title subtitle h1 h2 h3 h4 h5 h6 quote code table table-head caption footnote footer "   \
    "head head-left head-right tab callout-title note read stat verse slip card"
#define FRAME_NAMES                                                                                \
    "none bar box double corners dashed rules above below band trailing underline rounded"

#define TITLE_SUFFIX "-title"
#define LABEL_SUFFIX "-label"
#define MOST_INITIAL_LINES 5

void theme_start_styles(ThemeReader *reader) {
    Theme *theme = reader->theme;
    Strings names = str_split(reader->settings.arena, STYLE_NAMES, ' ');
    theme->style_count = STYLE_COUNT;
    for (int i = 0; i < STYLE_COUNT; i++) {
        theme->styles[i] = (Style){.name = names.items[i],
                                   .size = 1,
                                   .leading = 1.25,
                                   .padding = 1,
                                   .balance = i >= STYLE_TITLE && i <= STYLE_H2,
                                   .is_box = i >= STYLE_NOTE,
                                   .callout = i >= STYLE_NOTE ? i - STYLE_NOTE : CALLOUT_NOTE};
        reader->drafts[i].colour = &theme->ink;
    }
}

int theme_find_style(const Theme *theme, const char *name) {
    for (int i = 0; i < theme->style_count; i++)
        if (str_eq(theme->styles[i].name, name))
            return i;
    return -1;
}

static void start_from(ThemeReader *reader, int index, int base) {
    Style *styles = reader->theme->styles, own = styles[index];
    styles[index] = styles[base];
    styles[index].name = own.name;
    if (index < STYLE_COUNT) {
        styles[index].is_box = own.is_box;
        styles[index].callout = own.callout;
    }
    reader->drafts[index] = reader->drafts[base];
    reader->drafts[index].extends = index >= STYLE_COUNT && base < index ? base : 0;
}

/* What stands in the margins is like the footer until a theme says otherwise. */
static void start_margin_style(ThemeReader *reader, int index) {
    if (index < STYLE_HEAD || index > STYLE_TAB || reader->drafts[index].is_given)
        return;
    bool is_one_side = index == STYLE_HEAD_LEFT || index == STYLE_HEAD_RIGHT;
    if (is_one_side)
        start_margin_style(reader, STYLE_HEAD);
    start_from(reader, index, is_one_side ? STYLE_HEAD : STYLE_FOOTER);
    reader->drafts[index].is_given = false;
    Style *style = &reader->theme->styles[index];
    if (is_one_side)
        return;
    reader->drafts[index] = (StyleDraft){.colour = reader->drafts[index].colour};
    style->align = ALIGN_AUTO;
    style->capitals = true;
    style->tracking += 0.09;
    style->bold |= index == STYLE_TAB;
    style->frame = index == STYLE_TAB ? FRAME_BAND : FRAME_UNDERLINE;
}

static void report_unknown(const ThemeReader *reader, const XmlElement *element, const char *key,
                           const char *name) {
    Arena *arena = reader->settings.arena;
    Strings names = {0};
    for (int i = 0; i < reader->theme->style_count; i++)
        VEC_PUSH(arena, &names, reader->theme->styles[i].name);
    const char *mend = str_suggest(arena, name, names.items, names.count);
    if (!*mend && str_eq(key, "name"))
        mend = "; for a box of your own, add extends=\"note\"";
    diag_error(reader->settings.diag, element->loc, "%s=\"%s\" must be one of %s%s", key, name,
               str_join(arena, &names, ", "), mend);
}

/* The box or heading whose title or labels `name` styles, or -1. */
static int find_owner(const ThemeReader *reader, const char *name, const char *suffix) {
    if (!str_ends(name, suffix))
        return -1;
    int box = theme_find_style(
        reader->theme, str_copy_n(reader->settings.arena, name, strlen(name) - strlen(suffix)));
    bool is_labelled_heading = box >= STYLE_H1 && box <= STYLE_H6 && str_eq(suffix, LABEL_SUFFIX);
    return is_labelled_heading || (box >= 0 && reader->theme->styles[box].is_box) ? box : -1;
}

/* The style that is named for `box`, or for the nearest that it extends, with `suffix`; or 0. */
static int find_part(const ThemeReader *reader, int box, const char *suffix) {
    for (; box; box = reader->drafts[box].extends) {
        const char *name =
            str_format(reader->settings.arena, "%s%s", reader->theme->styles[box].name, suffix);
        int part = theme_find_style(reader->theme, name);
        if (part >= 0)
            return part;
    }
    return 0;
}

static int default_base(const ThemeReader *reader, const char *name) {
    int titled = find_owner(reader, name, TITLE_SUFFIX),
        labelled = find_owner(reader, name, LABEL_SUFFIX);
    if (titled < 0 && labelled < 0)
        return -1;
    int inherited = titled >= 0 ? find_part(reader, titled, TITLE_SUFFIX)
                                : find_part(reader, labelled, LABEL_SUFFIX);
    return inherited ? inherited : titled >= 0 ? STYLE_CALLOUT_TITLE : STYLE_TABLE;
}

/* The index of the style that the element changes or adds; -1 after an error. */
static int open_style(ThemeReader *reader, const XmlElement *element) {
    Theme *theme = reader->theme;
    const char *written = settings_required(&reader->settings, element, "name"),
               *extends = xml_attribute(element, "extends", NULL);
    if (!written)
        return -1;
    const char *name = str_name_key(reader->settings.arena, written);
    int index = theme_find_style(theme, name);
    int base = extends     ? theme_find_style(theme, str_name_key(reader->settings.arena, extends))
               : index < 0 ? default_base(reader, name)
                           : index;
    if (base < 0) {
        report_unknown(reader, element, extends ? "extends" : "name", extends ? extends : written);
        return -1;
    }
    if (index < 0 && theme->style_count == MAX_STYLES) {
        diag_error(reader->settings.diag, element->loc,
                   "the theme is over the limit of %d styles of its own", MAX_OWN_STYLES);
        return -1;
    }
    if (index < 0)
        theme->styles[index = theme->style_count++].name = name;
    start_margin_style(reader, base);
    if (base != index)
        start_from(reader, index, base);
    reader->drafts[index].is_given = true;
    return index;
}

static void read_colour(const ThemeReader *reader, const XmlElement *element, const char *name,
                        const Colour **colour) {
    const Theme *theme = reader->theme;
    const char *text = xml_attribute(element, name, NULL);
    const Colour *named = str_eq(text, "ink")      ? &theme->ink
                          : str_eq(text, "accent") ? &theme->accent
                          : str_eq(text, "rule")   ? &theme->rule
                          : str_eq(text, "tint")   ? &theme->tint
                          : str_eq(text, "paper")  ? &theme->paper
                                                   : NULL;
    if (named) {
        *colour = named;
    } else if (text) {
        Colour *own = NEW(reader->settings.arena, Colour);
        theme_read_colour(reader, element, name, str_eq(name, "fill"), own);
        *colour = own;
    }
}

static void read_type(const Settings *settings, const XmlElement *element, Style *style) {
    style->family = settings_choice(settings, element, "font", FAMILY_NAMES, style->family);
    style->size = settings_number(settings, element, "size", 0.5, 8, style->size);
    style->leading = settings_number(settings, element, "leading", 0.9, 3, style->leading);
    style->tracking = settings_number(settings, element, "tracking", -0.1, 0.5, style->tracking);
    style->bold = settings_flag(settings, element, "bold", style->bold);
    style->italic = settings_flag(settings, element, "italic", style->italic);
    style->small_caps = settings_flag(settings, element, "small-caps", style->small_caps);
    style->capitals = settings_flag(settings, element, "capitals", style->capitals);
    style->justify = settings_flag(settings, element, "justify", style->justify);
    style->hyphenate = settings_flag(settings, element, "hyphenate", style->hyphenate);
    style->align =
        settings_choice(settings, element, "align", "auto left centre right", style->align);
    style->indent = settings_number(settings, element, "indent", 0, 4, style->indent);
    style->initial =
        settings_whole(settings, element, "initial", 0, MOST_INITIAL_LINES, style->initial);
}

static void read_shape(const Settings *settings, const XmlElement *element, Style *style) {
    style->before = settings_number(settings, element, "before", 0, 8, style->before);
    style->after = settings_number(settings, element, "after", 0, 8, style->after);
    style->frame = settings_choice(settings, element, "frame", FRAME_NAMES, style->frame);
    style->padding = settings_number(settings, element, "padding", 0, 5, style->padding);
    style->bleeds = settings_flag(settings, element, "bleed", style->bleeds);
    style->has_cells = settings_flag(settings, element, "cells", style->has_cells);
    const char *cut = xml_attribute(element, "cut", NULL);
    if (cut && !units_card(cut, &style->cut))
        diag_error(settings->diag, element->loc, "cut=\"%s\" must be " CARD_CHOICES, cut);
}

void theme_read_style(ThemeReader *reader, const XmlElement *element) {
    const Settings *settings = &reader->settings;
    xml_check_attributes(settings->diag, element,
                         "name extends font size leading tracking bold italic small-caps capitals "
                         "justify hyphenate align colour strong marker before after indent initial "
                         "frame line tint fill padding bleed cells cut");
    int index = open_style(reader, element);
    if (index < 0)
        return;
    Style *style = &reader->theme->styles[index];
    StyleDraft *draft = &reader->drafts[index];
    style->loc = element->loc;
    read_type(settings, element, style);
    read_shape(settings, element, style);
    draft->tinted = settings_flag(settings, element, "tint", draft->tinted);
    if (xml_attribute(element, "tint", NULL))
        draft->fill = NULL;
    read_colour(reader, element, "colour", &draft->colour);
    read_colour(reader, element, "fill", &draft->fill);
    read_colour(reader, element, "line", &draft->line);
    read_colour(reader, element, "strong", &draft->strong);
    read_colour(reader, element, "marker", &draft->marker);
}

static Colour given_or(const Colour *given, Colour fallback) {
    return given && given->visible ? *given : fallback;
}

static void settle_colours(const Theme *theme, const StyleDraft *draft, Style *style) {
    bool is_accented = style->frame == FRAME_BAR || style->frame == FRAME_ABOVE;
    style->fill = draft->fill                  ? *draft->fill
                  : style->frame == FRAME_BAND ? theme->accent
                  : draft->tinted              ? theme->tint
                                               : NO_COLOUR;
    style->line = given_or(draft->line, is_accented ? theme->accent : theme->rule);
    style->colour = given_or(draft->colour, theme->ink);
    /* A band takes the accent, as headings often do already. */
    bool is_lost = colour_eq(style->colour, style->fill) ||
                   (style->frame == FRAME_BAND && style->fill.visible &&
                    (draft->colour == &theme->ink || draft->colour == &theme->accent) &&
                    colour_contrast(style->colour, style->fill) < LEGIBLE_CONTRAST);
    if (is_lost)
        style->colour = colour_against(style->fill);
    style->strong = given_or(draft->strong, NO_COLOUR);
    style->marker = given_or(draft->marker, NO_COLOUR);
}

void theme_finish_styles(ThemeReader *reader) {
    Theme *theme = reader->theme;
    for (int i = STYLE_HEAD; i <= STYLE_TAB; i++)
        start_margin_style(reader, i);
    for (int i = 0; i < theme->style_count; i++) {
        Style *style = &theme->styles[i];
        settle_colours(theme, &reader->drafts[i], style);
        style->title = style->is_box ? find_part(reader, i, TITLE_SUFFIX) : 0;
        style->label = theme->style_count > STYLE_COUNT ? find_part(reader, i, LABEL_SUFFIX) : 0;
    }
}
