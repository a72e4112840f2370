#include "doc/theme.h"

#include "doc/settings.h"

#define DEFAULT_THEME "gothic"

/* Each in the order of its enumeration. */
#define FAMILY_NAMES "text sans display code"
#define STYLE_NAMES                                                                                \
    "body title subtitle h1 h2 h3 h4 h5 h6 quote code table table-head caption footnote footer "   \
    "callout-title note read stat verse slip card"
#define FRAME_NAMES "none bar box double corners dashed rules above below band trailing"
#define ORNAMENT_NAMES "rule chapter title"

typedef struct {
    Settings settings;
    Theme *theme;
    /* A style that names one of the theme's colours follows it when a later file changes it. */
    const Colour *colour_of[STYLE_COUNT];
    bool fonts_changed; /* since `typefaces` was given */
} Reader;

/* The index of the value of an attribute that must be there, or -1 after an error. */
static int required_choice(const Reader *reader, const XmlElement *element, const char *name,
                           const char *choices) {
    if (!settings_required(&reader->settings, element, name))
        return -1;
    return settings_choice(&reader->settings, element, name, choices, -1);
}

static void read_colour(const Reader *reader, const XmlElement *element, const char *name,
                        bool may_be_none, Colour *colour) {
    const char *text = xml_attribute(element, name, NULL);
    if (text && !(units_colour(text, colour) && (colour->visible || may_be_none)))
        diag_error(reader->settings.diag, element->loc,
                   "%s=\"%s\" must be a colour such as #802020 or black", name, text);
}

static void read_colours(Reader *reader, const XmlElement *element) {
    xml_check_attributes(reader->settings.diag, element, "ink accent rule tint");
    read_colour(reader, element, "ink", false, &reader->theme->ink);
    read_colour(reader, element, "accent", false, &reader->theme->accent);
    read_colour(reader, element, "rule", false, &reader->theme->rule);
    read_colour(reader, element, "tint", true, &reader->theme->tint);
}

static void read_font(Reader *reader, const XmlElement *element) {
    xml_check_attributes(reader->settings.diag, element,
                         "role regular italic bold bold-italic capitals");
    int role = required_choice(reader, element, "role", FAMILY_NAMES);
    const char *regular = settings_required(&reader->settings, element, "regular");
    if (role < 0)
        return;
    reader->theme->families[role] = (ThemeFamily){
        {{regular, xml_attribute(element, "italic", NULL), xml_attribute(element, "bold", NULL),
          xml_attribute(element, "bold-italic", NULL)},
         element->loc},
        !settings_flag(&reader->settings, element, "capitals", true)};
    reader->fonts_changed = true;
}

static void read_style_colour(Reader *reader, const XmlElement *element, int name) {
    const char *text = xml_attribute(element, "colour", NULL);
    if (str_eq(text, "ink")) {
        reader->colour_of[name] = &reader->theme->ink;
    } else if (str_eq(text, "accent")) {
        reader->colour_of[name] = &reader->theme->accent;
    } else if (text) {
        Colour *colour = NEW(reader->settings.arena, Colour);
        read_colour(reader, element, "colour", false, colour);
        reader->colour_of[name] = colour;
    }
}

static void read_style(Reader *reader, const XmlElement *element) {
    const Settings *settings = &reader->settings;
    xml_check_attributes(settings->diag, element,
                         "name font size leading tracking bold italic small-caps capitals justify "
                         "hyphenate align colour before after indent frame tint");
    int name = required_choice(reader, element, "name", STYLE_NAMES);
    if (name < 0)
        return;
    Style *style = &reader->theme->styles[name];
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
    style->before = settings_number(settings, element, "before", 0, 8, style->before);
    style->after = settings_number(settings, element, "after", 0, 8, style->after);
    style->indent = settings_number(settings, element, "indent", 0, 4, style->indent);
    style->frame = settings_choice(settings, element, "frame", FRAME_NAMES, style->frame);
    style->tinted = settings_flag(settings, element, "tint", style->tinted);
    read_style_colour(reader, element, name);
}

static void read_ornament(Reader *reader, const XmlElement *element) {
    const Settings *settings = &reader->settings;
    xml_check_attributes(settings->diag, element, "place file height");
    int place = required_choice(reader, element, "place", ORNAMENT_NAMES);
    const char *file = settings_required(settings, element, "file"), *why = NULL;
    if (place < 0 || !file)
        return;
    Ornament *ornament = &reader->theme->ornaments[place];
    *ornament = (Ornament){.height = settings_number(settings, element, "height", 0.1, 20, 1)};
    if (str_eq(file, "none"))
        return;
    if (!path_has_extension(file, ".svg"))
        diag_error(settings->diag, element->loc, "an ornament is an .svg file or none, not '%s'",
                   file);
    else if (!(ornament->svg = assets_read(settings->assets, file, element->loc, &why)))
        diag_error(settings->diag, element->loc, "cannot read '%s': %s", file, why);
}

static void read_theme(Reader *reader, const XmlElement *root) {
    const Settings *settings = &reader->settings;
    Theme *theme = reader->theme;
    xml_check_attributes(settings->diag, root, "extends typefaces scale bullet");
    theme->name = path_stem(settings->arena, root->loc.file);
    theme->scale = settings_number(settings, root, "scale", 0.5, 3, theme->scale);
    theme->bullet = xml_attribute(root, "bullet", theme->bullet);
    reader->fonts_changed = false;
    for (size_t i = 0; i < root->children.count; i++) {
        const XmlElement *element = root->children.items[i];
        if (str_eq(element->name, "font"))
            read_font(reader, element);
        else if (str_eq(element->name, "colours"))
            read_colours(reader, element);
        else if (str_eq(element->name, "style"))
            read_style(reader, element);
        else if (str_eq(element->name, "ornament"))
            read_ornament(reader, element);
        else
            settings_unknown(settings, element, "font colours style ornament");
    }
    /* The credits must not name fonts that have been replaced. */
    theme->typefaces =
        xml_attribute(root, "typefaces", reader->fonts_changed ? NULL : theme->typefaces);
}

static void read_chain(Reader *reader, XmlElements roots) {
    for (size_t i = 0; i < roots.count; i++)
        read_theme(reader, roots.items[i]);
}

const Theme *theme_load(Arena *arena, Diag *diag, Assets *assets, const char *name, SrcLoc from,
                        SrcLoc source) {
    Theme *theme = NEW(arena, Theme);
    Reader reader = {.settings = {arena, diag, assets, "theme", "templates/themes"},
                     .theme = theme};
    size_t errors = diag->errors;
    *theme = (Theme){.ink = BLACK, .accent = BLACK, .rule = BLACK, .scale = 1, .bullet = "•"};
    for (int i = 0; i < STYLE_COUNT; i++) {
        theme->styles[i] =
            (Style){.size = 1, .leading = 1.25, .balance = i >= STYLE_TITLE && i <= STYLE_H2};
        reader.colour_of[i] = &theme->ink;
    }
    XmlElements roots = settings_load(&reader.settings, name ? name : DEFAULT_THEME, from, source);
    /* A user's theme that extends nothing changes the default one, so no style is left unset. */
    if (roots.count && !str_starts(roots.items[0]->loc.file, DATA_PREFIX))
        read_chain(&reader, settings_load(&reader.settings, DEFAULT_THEME, from, NO_LOC));
    read_chain(&reader, roots);
    for (int i = 0; i < STYLE_COUNT; i++)
        theme->styles[i].colour = *reader.colour_of[i];
    return diag->errors == errors ? theme : NULL;
}
