#include "draw/svg_style.h"

#include "draw/svg_syntax.h"

#include <strings.h>

typedef enum {
    READ_WELL,
    READ_BAD,
    READ_BEYOND /* valid SVG, but more than line art */
} Reading;

static Reading read_paint(const char *value, Colour *colour, bool *is_current) {
    *is_current = !strcasecmp(value, "currentColor");
    if (str_starts(value, "url("))
        return READ_BEYOND;
    return *is_current || svg_colour(value, colour) ? READ_WELL : READ_BAD;
}

/* Ink is there or not: print vendors refuse transparency. */
static Reading read_opacity(const char *value, bool *is_clear) {
    double opacity;
    if (!svg_length(value, 1, &opacity))
        return READ_BAD;
    *is_clear = opacity <= 0.01;
    return *is_clear || opacity >= 0.99 ? READ_WELL : READ_BEYOND;
}

static Reading read_dashes(const char *value, Paint *paint) {
    double lengths[2] = {0, 0};
    int count = 0;
    for (; !str_eq(value, "none") && !svg_at_end(value); count++) {
        double length;
        if (!svg_number(&value, &length) || length < 0)
            return READ_BAD;
        value += str_starts(value, "px") ? strlen("px") : 0;
        if (count >= 2 && length != lengths[count % 2])
            return READ_BEYOND;
        lengths[count % 2] = length;
    }
    paint->dash = lengths[0];
    paint->gap = lengths[count != 1];
    return READ_WELL;
}

static Reading read_width(const char *value, Paint *paint) {
    double width;
    if (!svg_length(value, 100, &width) || width < 0)
        return READ_BAD;
    paint->width = width;
    return READ_WELL;
}

static bool is_effect(const char *name) {
    static const char *const effects[] = {"clip-path",  "mask",         "filter",
                                          "marker",     "marker-start", "marker-mid",
                                          "marker-end", "transform",    NULL};
    return str_in_list(name, effects);
}

/* Properties that change nothing in line art, such as those of fonts, pass unread. */
static Reading read_property(SvgStyle *style, const char *name, const char *value) {
    if (str_eq(value, "inherit"))
        return READ_WELL;
    if (str_eq(name, "fill"))
        return read_paint(value, &style->paint.fill, &style->fill_is_current);
    if (str_eq(name, "stroke"))
        return read_paint(value, &style->paint.stroke, &style->stroke_is_current);
    if (str_eq(name, "color"))
        return svg_colour(value, &style->current) ? READ_WELL : READ_BAD;
    if (str_eq(name, "stroke-width"))
        return read_width(value, &style->paint);
    if (str_eq(name, "stroke-dasharray"))
        return read_dashes(value, &style->paint);
    if (str_eq(name, "fill-opacity"))
        return read_opacity(value, &style->fill_is_clear);
    if (str_eq(name, "stroke-opacity"))
        return read_opacity(value, &style->stroke_is_clear);
    if (str_eq(name, "opacity") && !style->removed)
        return read_opacity(value, &style->removed);
    if (is_effect(name))
        return str_eq(value, "none") ? READ_WELL : READ_BEYOND;
    if (str_eq(name, "fill-rule"))
        style->paint.even_odd = str_eq(value, "evenodd");
    else if (str_eq(name, "stroke-linecap"))
        style->round_caps = str_eq(value, "round");
    else if (str_eq(name, "stroke-linejoin"))
        style->round_joins = str_eq(value, "round");
    else if (str_eq(name, "visibility"))
        style->invisible = !str_eq(value, "visible");
    else if (str_eq(name, "display"))
        style->removed |= str_eq(value, "none");
    return READ_WELL;
}

static void apply(Diag *diag, const XmlElement *element, SvgStyle *style, const char *name,
                  const char *value) {
    Reading reading = read_property(style, name, value);
    if (reading == READ_BAD)
        diag_error(diag, element->loc, "SVG: cannot read %s '%.40s'%s", name, value,
                   str_eq(name, "fill") || str_eq(name, "stroke") ? "; write a colour as #rrggbb"
                                                                  : "");
    if (reading == READ_BEYOND)
        diag_error(diag, element->loc,
                   "SVG: %s '%.40s' is more than line art; use plain shapes in solid colours, or "
                   "export a PNG",
                   name, value);
}

SvgStyle svg_style_read(Arena *arena, Diag *diag, const XmlElement *element, SvgStyle inherited) {
    SvgStyle style = inherited;
    for (size_t i = 0; i < element->attributes.count; i++) {
        XmlAttribute attribute = element->attributes.items[i];
        if (!str_eq(attribute.name, "transform") && !str_eq(attribute.name, "d"))
            apply(diag, element, &style, attribute.name, str_trim(arena, attribute.value));
    }
    Strings declarations = str_split(arena, xml_attribute(element, "style", ""), ';');
    for (size_t i = 0; i < declarations.count; i++) {
        const char *text = declarations.items[i], *colon = strchr(text, ':');
        if (colon)
            apply(diag, element, &style, str_trim_n(arena, text, (size_t)(colon - text)),
                  str_trim_n(arena, colon + 1, strcspn(colon + 1, "!")));
    }
    return style;
}

Paint svg_style_paint(const SvgStyle *style) {
    Paint paint = style->paint;
    if (style->fill_is_current)
        paint.fill = style->current;
    if (style->stroke_is_current)
        paint.stroke = style->current;
    if (style->fill_is_clear || style->invisible)
        paint.fill = NO_COLOUR;
    if (style->stroke_is_clear || style->invisible || paint.width == 0)
        paint.stroke = NO_COLOUR;
    /* A Paint has one setting for both; round caps would close up a dashed line. */
    paint.round = style->round_caps || (style->round_joins && paint.gap == 0);
    return paint;
}
