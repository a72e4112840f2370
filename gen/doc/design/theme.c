#include "doc/design/theme_reader.h"

#include "base/looks.h"
#include "doc/picture_name.h"

#define ORNAMENT_NAMES "rule chapter title" /* in the order of OrnamentPlace */

/* The index of the value of an attribute that must be there, or -1 after an error. */
static int required_choice(const ThemeReader *reader, const XmlElement *element, const char *name,
                           const char *choices) {
    if (!settings_required(&reader->settings, element, name))
        return -1;
    return settings_choice(&reader->settings, element, name, choices, -1);
}

void theme_read_colour(const ThemeReader *reader, const XmlElement *element, const char *name,
                       bool may_be_none, Colour *colour) {
    const char *text = xml_attribute(element, name, NULL);
    if (text && !(units_colour(text, colour) && (colour->visible || may_be_none)))
        diag_error(reader->settings.diag, element->loc,
                   "%s=\"%s\" must be a colour such as #802020 or black", name, text);
}

static void read_colours(ThemeReader *reader, const XmlElement *element) {
    xml_check_attributes(reader->settings.diag, element, "ink accent rule tint paper");
    theme_read_colour(reader, element, "ink", false, &reader->theme->ink);
    theme_read_colour(reader, element, "accent", false, &reader->theme->accent);
    theme_read_colour(reader, element, "rule", false, &reader->theme->rule);
    theme_read_colour(reader, element, "tint", true, &reader->theme->tint);
    theme_read_colour(reader, element, "paper", false, &reader->theme->paper);
}

static void read_font(ThemeReader *reader, const XmlElement *element) {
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

const Asset *theme_read_picture(const ThemeReader *reader, const char *file, SrcLoc from) {
    const char *why = picture_name_fault(file);
    const Asset *asset = picture_name_is_printable(file)
                             ? assets_read(reader->settings.assets, file, from, &why)
                             : NULL;
    if (!asset)
        diag_error(reader->settings.diag, from, "cannot read '%s': %s", file, why);
    return asset;
}

static void read_ornament(ThemeReader *reader, const XmlElement *element) {
    const Settings *settings = &reader->settings;
    xml_check_attributes(settings->diag, element, "place file height");
    int place = required_choice(reader, element, "place", ORNAMENT_NAMES);
    const char *file = settings_required(settings, element, "file");
    if (place < 0 || !file)
        return;
    Ornament *ornament = &reader->theme->ornaments[place];
    *ornament = (Ornament){.height = settings_number(settings, element, "height", 0.1, 20, 1)};
    if (!str_eq(file, "none"))
        ornament->picture =
            (Decoration){theme_read_picture(reader, file, element->loc), element->loc};
}

static void read_theme(ThemeReader *reader, const XmlElement *root) {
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
            theme_read_style(reader, element);
        else if (str_eq(element->name, "ornament"))
            read_ornament(reader, element);
        else if (str_eq(element->name, "page"))
            theme_read_page(reader, element);
        else if (str_eq(element->name, "heads"))
            theme_read_heads(reader, element);
        else
            settings_unknown(settings, element, "font colours style ornament page heads");
    }
    /* The credits must not name fonts that have been replaced. */
    theme->typefaces =
        xml_attribute(root, "typefaces", reader->fonts_changed ? NULL : theme->typefaces);
}

static void read_chain(ThemeReader *reader, XmlElements roots) {
    for (size_t i = 0; i < roots.count; i++)
        read_theme(reader, roots.items[i]);
}

const Theme *theme_load(Arena *arena, Diag *diag, Assets *assets, const char *name, SrcLoc from,
                        SrcLoc source, const Value *front) {
    Theme *theme = NEW(arena, Theme);
    ThemeReader reader = {.settings = {arena, diag, assets, "theme", THEME_FOLDER}, .theme = theme};
    size_t errors = diag->errors;
    *theme = (Theme){.ink = BLACK,
                     .accent = BLACK,
                     .rule = BLACK,
                     .paper = WHITE,
                     .scale = 1,
                     .bullet = "•",
                     .heads = {[SIDE_LEFT] = HEAD_TITLE, [SIDE_RIGHT] = HEAD_CHAPTER}};
    theme_start_styles(&reader);
    XmlElements roots = settings_load(&reader.settings, name ? name : USUAL_THEME, from, source);
    /* A user's theme that extends nothing changes the default one, so no style is left unset. */
    if (roots.count && !str_starts(roots.items[0]->loc.file, DATA_PREFIX))
        read_chain(&reader, settings_load(&reader.settings, USUAL_THEME, from, NO_LOC));
    read_chain(&reader, roots);
    theme_read_front_matter(&reader, front);
    theme_finish_styles(&reader);
    return diag->errors == errors ? theme : NULL;
}
