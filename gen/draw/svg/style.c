#include "draw/svg/style.h"

#include <math.h>
#include <strings.h>

#define SOLID_BLACK ((SvgColour){BLACK, 1})
#define FIRST_OWN_STYLE ((SvgOwnStyle){.opacity = 1, .stop_opacity = 1, .stop.colour = SOLID_BLACK})

SvgStyle svg_first_style(Size viewport) {
    return (SvgStyle){.fill.colour = SOLID_BLACK,
                      .current = SOLID_BLACK,
                      .fill_opacity = 1,
                      .stroke_opacity = 1,
                      .width = 1,
                      .units = {viewport, SVG_FIRST_FONT_SIZE},
                      .nib.mitre_limit = 4,
                      .order = {PART_FILL, PART_STROKE, PART_MARKERS},
                      .own = FIRST_OWN_STYLE};
}

/* Each reader returns false, with nothing changed, for a value that it cannot read. */

/* Its place among the `words`, which end with NULL; or -1. */
static int keyword(const char *value, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (!strcasecmp(value, words[i]))
            return i;
    return -1;
}

#define KEYWORD(value, ...) keyword(value, (const char *const[]){__VA_ARGS__, NULL})

/* The first word is true, and the others false. */
static bool set_flag(bool *flag, int word) {
    *flag = word < 0 ? *flag : word == 0;
    return word >= 0;
}

static bool read_ink(const SvgTree *tree, const char *value, SvgInk *ink) {
    SvgInk read = {0};
    if (str_starts(value, "url(") && strchr(value, ')')) {
        read.server = svg_find(tree, value);
        value = strchr(value, ')') + 1; /* the colour for want of it */
        value += strspn(value, " ");
        if (read.server) {
            *ink = read;
            return true;
        }
    }
    read.kind = KEYWORD(value, "currentColor", "context-fill", "context-stroke") + 1;
    if (read.kind == INK_COLOUR && !svg_colour(value, &read.colour))
        return false;
    *ink = read;
    return true;
}

static bool read_opacity(const char *value, double *opacity) {
    double read;
    if (!svg_fraction(value, &read))
        return false;
    *opacity = fmin(fmax(read, 0), 1);
    return true;
}

static bool read_length(const char *value, SvgUnits units, double least, double *length) {
    double read;
    if (!svg_length(value, units, 'r', &read) || read < least)
        return false;
    *length = read;
    return true;
}

static bool read_dashes(const char *value, SvgStyle *style) {
    Nib nib = {style->nib.cap, style->nib.join, .mitre_limit = style->nib.mitre_limit};
    int count = 0;
    for (double length; strcasecmp(value, "none") != 0 && !svg_at_end(value); count++) {
        if (count == MOST_DASH_LENGTHS || !svg_next_length(&value, style->units, 'r', &length) ||
            length < 0)
            return false;
        nib.dashes[count] = (float)length;
    }
    nib.dash_count = count % 2 ? 2 * count : count;
    if (nib.dash_count > MOST_DASH_LENGTHS)
        return false;
    for (int i = count; i < nib.dash_count; i++)
        nib.dashes[i] = nib.dashes[i - count];
    style->nib = nib;
    return true;
}

/* The parts that are named come first, and the rest follow in their usual order. */
static bool read_order(const char *value, SvgStyle *style) {
    static const char *const names[] = {"fill", "stroke", "markers"};
    const char *places[PART_COUNT];
    bool is_read = str_eq(value, "normal");
    for (int part = 0; part < PART_COUNT; part++) {
        const char *found = strstr(value, names[part]);
        places[part] = found ? found : strchr(value, 0);
        is_read |= found != NULL;
    }
    for (int part = 0; is_read && part < PART_COUNT; part++) {
        int rank = 0;
        for (int other = 0; other < PART_COUNT; other++)
            rank += places[other] < places[part] || (places[other] == places[part] && other < part);
        style->order[rank] = (SvgPart)part;
    }
    return is_read;
}

static bool read_stroke_property(SvgStyle *style, const char *name, const char *value) {
    if (str_eq(name, "opacity"))
        return read_opacity(value, &style->stroke_opacity);
    if (str_eq(name, "width"))
        return read_length(value, style->units, 0, &style->width);
    if (str_eq(name, "dasharray"))
        return read_dashes(value, style);
    if (str_eq(name, "dashoffset"))
        return read_length(value, style->units, -INFINITY, &style->dash_offset);
    if (str_eq(name, "miterlimit")) {
        double limit = style->nib.mitre_limit;
        bool is_read = read_length(value, style->units, 0, &limit);
        style->nib.mitre_limit = (float)fmax(limit, 1);
        return is_read;
    }
    if (str_eq(name, "linecap")) {
        int cap = keyword(value, CAP_NAMES);
        style->nib.cap = cap < 0 ? style->nib.cap : (LineCap)cap;
        return cap >= 0;
    }
    if (str_eq(name, "linejoin")) {
        int join = keyword(value, JOIN_NAMES);
        style->nib.join = join < 0 ? style->nib.join : (LineJoin)join;
        return join >= 0;
    }
    return true;
}

static bool read_markers(const SvgTree *tree, SvgStyle *style, const char *name,
                         const char *value) {
    static const char *const names[] = {"marker-start", "marker-mid", "marker-end"};
    const SvgNode *marker = svg_find(tree, value);
    bool is_property = false;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (str_eq(name, names[i]) || str_eq(name, "marker")) {
            is_property = true;
            style->markers[i] = svg_is(marker, "marker") ? marker : NULL;
        }
    return !is_property || svg_is(marker, "marker") || str_eq(value, "none") || !*value;
}

static bool read_own_property(const SvgTree *tree, SvgOwnStyle *own, const char *name,
                              const char *value) {
    const struct {
        const char *name, **text;
    } texts[] = {{"transform", &own->transform}, {"transform-origin", &own->origin},
                 {"clip-path", &own->clip_path}, {"mask", &own->mask},
                 {"filter", &own->filter},       {"mix-blend-mode", &own->blend}};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (str_eq(name, texts[i].name))
            *texts[i].text = KEYWORD(value, "none", "normal", "") < 0 ? value : NULL;
    if (str_eq(name, "opacity"))
        return read_opacity(value, &own->opacity);
    if (str_eq(name, "stop-opacity"))
        return read_opacity(value, &own->stop_opacity);
    if (str_eq(name, "stop-color"))
        return read_ink(tree, value, &own->stop);
    if (str_eq(name, "display"))
        own->is_removed = KEYWORD(value, "none") == 0;
    else if (str_eq(name, "overflow"))
        own->shows_overflow = KEYWORD(value, "visible", "auto") >= 0;
    else if (str_eq(name, "vector-effect"))
        return set_flag(&own->keeps_stroke_width, KEYWORD(value, "non-scaling-stroke", "none"));
    else if (str_eq(name, "mask-type"))
        return set_flag(&own->masks_by_alpha, KEYWORD(value, "alpha", "luminance"));
    return true;
}

/* Properties that change no shape, such as those of fonts, pass unread. */
static bool read_property(const SvgTree *tree, SvgStyle *style, const char *name,
                          const char *value) {
    if (str_eq(name, "fill"))
        return read_ink(tree, value, &style->fill);
    if (str_eq(name, "stroke"))
        return read_ink(tree, value, &style->stroke);
    if (str_starts(name, "stroke-"))
        return read_stroke_property(style, name + strlen("stroke-"), value);
    if (str_starts(name, "marker"))
        return read_markers(tree, style, name, value);
    if (str_eq(name, "color"))
        return KEYWORD(value, "currentColor") == 0 || svg_colour(value, &style->current);
    if (str_eq(name, "fill-opacity"))
        return read_opacity(value, &style->fill_opacity);
    if (str_eq(name, "fill-rule"))
        return set_flag(&style->even_odd, KEYWORD(value, "evenodd", "nonzero"));
    if (str_eq(name, "clip-rule"))
        return set_flag(&style->clips_even_odd, KEYWORD(value, "evenodd", "nonzero"));
    if (str_eq(name, "paint-order"))
        return read_order(value, style);
    if (str_eq(name, "visibility"))
        style->is_invisible = KEYWORD(value, "hidden", "collapse") >= 0;
    return read_own_property(tree, &style->own, name, value);
}

/* It comes first, since other lengths may be in ems. */
static void read_font_size(const SvgNode *node, SvgUnits *units) {
    double size = units->em;
    for (size_t i = 0; i < node->declarations.count; i++)
        if (str_eq(node->declarations.items[i].name, "font-size"))
            read_length(node->declarations.items[i].value, (SvgUnits){{size, size}, size}, 0,
                        &units->em);
}

/* The value that a later "inherit" overrules is not read. */
static bool is_overruled(const SvgNode *node, size_t index, size_t last_inheriting) {
    const SvgDeclaration *all = node->declarations.items;
    for (size_t i = index; i <= last_inheriting; i++)
        if (str_eq(all[i].value, "inherit") && str_eq(all[i].name, all[index].name))
            return true;
    return false;
}

SvgStyle svg_style_read(SvgTree *tree, const SvgNode *node, const SvgStyle *inherited) {
    SvgStyle style = *inherited;
    style.own = FIRST_OWN_STYLE;
    read_font_size(node, &style.units);
    const SvgDeclaration *all = node->declarations.items;
    size_t last_inheriting = 0;
    for (size_t i = 0; i < node->declarations.count; i++)
        last_inheriting = str_eq(all[i].value, "inherit") ? i : last_inheriting;
    for (size_t i = 0; i < node->declarations.count; i++) {
        if (i < last_inheriting && !svg_spend(tree, node, (last_inheriting - i) / 16))
            break;
        if (is_overruled(node, i, last_inheriting) ||
            read_property(tree, &style, all[i].name, all[i].value))
            continue;
        /* Figma follows each colour with the same in a wider gamut, for those who can read it. */
        if (!i || !str_eq(all[i - 1].name, all[i].name))
            diag_warning(tree->diag, node->xml->loc,
                         "SVG: cannot read %s '%.40s'%s, so it is drawn without", all[i].name,
                         all[i].value, svg_limit_note(all[i].value));
    }
    return style;
}

SvgStyle svg_style_in_place(SvgTree *tree, const SvgNode *node, Size viewport) {
    SvgStyle inherited =
        node->parent ? svg_style_in_place(tree, node->parent, viewport) : svg_first_style(viewport);
    return svg_spend(tree, node, node->declarations.count) ? svg_style_read(tree, node, &inherited)
                                                           : inherited;
}
