/* What a theme puts on the page itself: backgrounds, borders, running heads and thumb tabs. */
#include "doc/design/theme_reader.h"

#include "doc/picture_name.h"

#include <stdlib.h>

#define WIDEST_MARGIN 0.25
#define BORDER_NAMES "none box double corners rules rounded"
#define HEAD_NAMES "none title chapter section entries" /* in the order of HeadText */

typedef struct {
    bool sides[SIDE_COUNT], roles[ROLE_COUNT];
} Chosen;

static const Chosen EVERY_PAGE = {{true, true}, {true, true, true}};

/* From words such as "left opener": any of the sides named, in any of the roles named. */
static Chosen choose_pages(const ThemeReader *reader, const XmlElement *element) {
    static const char *const sides[SIDE_COUNT] = {"right", "left"};
    static const char *const roles[ROLE_COUNT] = {"plain", "opener", "title"};
    const char *text = xml_attribute(element, "on", "");
    Strings words = str_split(reader->settings.arena, text, ' ');
    Chosen chosen = {0};
    bool has_side = false, has_role = false;
    for (size_t i = 0; i < words.count; i++) {
        bool is_side = false, is_role = false;
        for (int side = 0; side < SIDE_COUNT; side++)
            if (str_eq(words.items[i], sides[side]))
                chosen.sides[side] = has_side = is_side = true;
        for (int role = 0; role < ROLE_COUNT; role++)
            if (str_eq(words.items[i], roles[role]))
                chosen.roles[role] = has_role = is_role = true;
        if (*words.items[i] && !is_side && !is_role)
            diag_error(reader->settings.diag, element->loc,
                       "on=\"%s\" takes the words left, right, plain, opener and title", text);
    }
    if (!has_side)
        memcpy(chosen.sides, EVERY_PAGE.sides, sizeof chosen.sides);
    if (!has_role)
        memcpy(chosen.roles, EVERY_PAGE.roles, sizeof chosen.roles);
    return chosen;
}

typedef VEC(PageDesign *) Designs;

static Designs designs_of(ThemeReader *reader, Chosen chosen) {
    Designs designs = {0};
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int role = 0; role < ROLE_COUNT; role++)
            if (chosen.sides[side] && chosen.roles[role])
                VEC_PUSH(reader->settings.arena, &designs, &reader->theme->pages[side][role]);
    return designs;
}

/* False if `text` is neither a colour nor a picture's name. */
static bool set_background(ThemeReader *reader, Designs designs, const char *text, SrcLoc loc) {
    Colour colour = NO_COLOUR;
    bool is_picture = picture_name_is_printable(text);
    if (!is_picture && !units_colour(text, &colour))
        return false;
    Decoration picture = {is_picture ? theme_read_picture(reader, text, loc) : NULL, loc};
    bool is_everywhere = designs.count == (size_t)SIDE_COUNT * ROLE_COUNT;
    if (is_everywhere && !is_picture)
        reader->theme->paper = colour.visible ? colour : WHITE;
    for (size_t i = 0; i < designs.count; i++) {
        designs.items[i]->colour = is_everywhere ? NO_COLOUR : colour;
        designs.items[i]->background = picture;
    }
    return true;
}

static void set_border(ThemeReader *reader, Designs designs, const XmlElement *element) {
    static const FrameKind frames[] = {FRAME_NONE,    FRAME_BOX,   FRAME_DOUBLE,
                                       FRAME_CORNERS, FRAME_RULES, FRAME_ROUNDED};
    const char *text = xml_attribute(element, "border", NULL);
    if (!text)
        return;
    bool is_file = strchr(text, '.');
    Decoration picture = {is_file ? theme_read_picture(reader, text, element->loc) : NULL,
                          element->loc};
    int frame =
        is_file ? 0 : settings_choice(&reader->settings, element, "border", BORDER_NAMES, 0);
    for (size_t i = 0; i < designs.count; i++) {
        designs.items[i]->frame = frames[frame];
        designs.items[i]->border = picture;
    }
}

/* One share for every edge, or four: top, outer, bottom and inner. */
static void read_margin(ThemeReader *reader, const XmlElement *element) {
    const char *text = xml_attribute(element, "margin", NULL), *at = text;
    double shares[4];
    size_t count = 0;
    for (char *end; at && count < COUNT_OF(shares); at = end + strspn(end, " "), count++) {
        shares[count] = strtod(at, &end);
        if (end == at || !(shares[count] >= 0 && shares[count] <= WIDEST_MARGIN))
            break;
    }
    if (text && !*at && (count == 1 || count == COUNT_OF(shares)))
        reader->theme->margin = (Margins){.top = shares[0],
                                          .outer = shares[1 % count],
                                          .bottom = shares[2 % count],
                                          .inner = shares[3 % count]};
    else if (text)
        diag_error(
            reader->settings.diag, element->loc,
            "margin=\"%s\" must be a number from 0 to %g, or four: top, outer, bottom and inner",
            text, WIDEST_MARGIN);
}

void theme_read_page(ThemeReader *reader, const XmlElement *element) {
    const Settings *settings = &reader->settings;
    xml_check_attributes(settings->diag, element, "on background border margin");
    Designs designs = designs_of(reader, choose_pages(reader, element));
    const char *background = xml_attribute(element, "background", NULL);
    if (background && !set_background(reader, designs, background, element->loc))
        diag_error(settings->diag, element->loc,
                   "background=\"%s\" must be a colour such as #f4ecd8, none, or a PNG, JPEG, "
                   "WebP, GIF or SVG file",
                   background);
    set_border(reader, designs, element);
    read_margin(reader, element);
}

void theme_read_heads(ThemeReader *reader, const XmlElement *element) {
    const Settings *settings = &reader->settings;
    Theme *theme = reader->theme;
    xml_check_attributes(settings->diag, element, "left right tabs");
    theme->has_heads |=
        xml_attribute(element, "left", NULL) || xml_attribute(element, "right", NULL);
    theme->heads[SIDE_LEFT] =
        settings_choice(settings, element, "left", HEAD_NAMES, theme->heads[SIDE_LEFT]);
    theme->heads[SIDE_RIGHT] =
        settings_choice(settings, element, "right", HEAD_NAMES, theme->heads[SIDE_RIGHT]);
    theme->has_tabs = settings_flag(settings, element, "tabs", theme->has_tabs);
}

/* Any other `background` is the author's own note, such as a village's history. */
void theme_read_front_matter(ThemeReader *reader, const Value *front) {
    const Value *value = value_get(front, "background");
    if (!value || !value->text)
        return;
    const char *why = picture_name_unread_format(value->text);
    if (why || (picture_name_is_printable(value->text) &&
                !assets_read(reader->settings.assets, value->text, value->loc, &why)))
        diag_warning(reader->settings.diag, value->loc, "the background '%s' is not used: %s",
                     value->text, why);
    else if (!set_background(reader, designs_of(reader, EVERY_PAGE), value->text, value->loc) &&
             !strchr(value->text, ' '))
        diag_warning(reader->settings.diag, value->loc,
                     "'background' is not used; give a picture, or a colour in quotes such as "
                     "\"#f4ecd8\"");
}
