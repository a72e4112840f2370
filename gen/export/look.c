/* The template, theme and paper. A file of the user's own is written afresh from its settings, so
 * its comments, its name and the names of its styles stay behind. */
#include "export/writer.h"

#include "base/looks.h"
#include "doc/design/settings.h"
#include "doc/design/template.h"
#include "doc/picture_name.h"

static const char *copy_font(Writer *writer, const char *name, SrcLoc loc) {
    const char *why, *path = assets_resolve(writer->assets, name, loc, &why);
    if (path && str_starts(path, DATA_PREFIX))
        return path;
    /* Not read through the assets, which would put it in the record though it were no font. */
    const Asset *carried = path ? hash_get(&writer->assets->by_path, path) : NULL;
    Bytes bytes = carried ? carried->bytes
                  : path
                      ? host_read(writer->assets->host, writer->arena, path, MAX_FILE_BYTES, &why)
                      : (Bytes){0};
    bool is_font =
        bytes.size > 4 && (!memcmp(bytes.data, "\0\1\0\0", 4) || !memcmp(bytes.data, "OTTO", 4) ||
                           !memcmp(bytes.data, "true", 4) || !memcmp(bytes.data, "ttcf", 4));
    return files_add(writer, "font", path_has_extension(name, ".otf") ? ".otf" : ".ttf",
                     is_font ? bytes : (Bytes){0});
}

static bool is_at(Decoration decoration, const char *path) {
    return decoration.file && str_eq(decoration.file->path, path);
}

/* NULL if a later line or file replaces it, so that it is on no page. */
static const char *copy_decoration(Writer *writer, const char *name, SrcLoc loc) {
    const Theme *theme = writer->theme;
    const char *why, *path = assets_resolve(writer->assets, name, loc, &why);
    bool is_used = false;
    for (int i = 0; i < ORNAMENT_COUNT; i++)
        is_used |= is_at(theme->ornaments[i].picture, path);
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int role = 0; role < ROLE_COUNT; role++)
            is_used |= is_at(theme->pages[side][role].background, path) ||
                       is_at(theme->pages[side][role].border, path);
    return is_used ? files_add_picture(writer, assets_read(writer->assets, name, loc, &why), loc)
                   : NULL;
}

/* NULL to leave it out. */
static const char *setting_value(Writer *writer, const XmlElement *element,
                                 XmlAttribute attribute) {
    static const char *const faces[] = {"regular", "italic", "bold", "bold-italic", NULL};
    bool is_extends = str_eq(attribute.name, "extends");
    if (str_eq(element->name, "font") && str_in_list(attribute.name, faces))
        return copy_font(writer, attribute.value, element->loc);
    if (str_eq(element->name, "ornament") && str_eq(attribute.name, "file")) {
        const char *copy = copy_decoration(writer, attribute.value, element->loc);
        return copy ? copy : "none";
    }
    if (str_eq(element->name, "page") && picture_name_is_printable(attribute.value))
        return copy_decoration(writer, attribute.value, element->loc);
    if (str_eq(element->name, "style") && (is_extends || str_eq(attribute.name, "name")))
        return writer->style_names
            .items[theme_find_style(writer->theme, str_name_key(writer->arena, attribute.value))];
    return is_extends ? NULL : attribute.value;
}

static void add_attribute(Buf *xml, const char *name, const char *value) {
    buf_format(xml, " %s=\"", name);
    for (const char *c = value; *c; c++)
        buf_format(xml, strchr("&<\"\t\n\r", *c) ? "&#%d;" : "%c", *c);
    buf_add_char(xml, '"');
}

/* Loading has refused every unknown attribute but those with a prefix. */
static void open_element(Writer *writer, Buf *xml, const XmlElement *element) {
    buf_format(xml, "<%s", element->name);
    for (size_t i = 0; i < element->attributes.count; i++) {
        XmlAttribute attribute = element->attributes.items[i];
        const char *value =
            strchr(attribute.name, ':') ? NULL : setting_value(writer, element, attribute);
        if (value)
            add_attribute(xml, attribute.name, value);
    }
}

static const char *copy_file(Writer *writer, const XmlElement *root, const char *base) {
    Buf xml = {.arena = writer->arena};
    open_element(writer, &xml, root);
    if (base)
        add_attribute(&xml, "extends", base);
    buf_add(&xml, ">\n");
    for (size_t i = 0; i < root->children.count; i++) {
        buf_add(&xml, "  ");
        open_element(writer, &xml, root->children.items[i]);
        buf_add(&xml, "/>\n");
    }
    buf_format(&xml, "</%s>\n", root->name);
    return files_add(writer, root->name, ".xml", (Bytes){xml.text, xml.length});
}

/* A template or a theme, and the files that it is read from, the most basic first. */
typedef struct {
    Settings settings;
    const char *name; /* NULL if nothing gives it */
    SrcLoc loc;
    XmlElements roots;
} Chain;

/* A file beside the source may stand in for the `usual` one, though nothing names it. */
static Chain chain_of(const Writer *writer, const Record *record, const char *kind,
                      const char *folder, const char *usual) {
    SrcLoc source = {record->instance->path, 0};
    const char *given = value_text(record->look, kind, NULL);
    Chain chain = {{writer->arena, writer->diag, writer->assets, kind, folder},
                   given ? given : value_text(record->instance->front_matter, kind, NULL),
                   .loc = given ? NO_LOC : source};
    chain.roots =
        settings_load(&chain.settings, chain.name ? chain.name : usual, chain.loc, source);
    return chain;
}

static Chain theme_chain(const Writer *writer, const Record *record) {
    return chain_of(writer, record, "theme", THEME_FOLDER, USUAL_THEME);
}

/* NULL if the file is the user's own. */
static const char *bundled_name(const Chain *chain, size_t index) {
    Arena *arena = chain->settings.arena;
    const char *file = chain->roots.items[index]->loc.file, *stem = path_stem(arena, file);
    return str_eq(file, str_format(arena, DATA_PREFIX "%s/%s.xml", chain->settings.folder, stem))
               ? stem
               : NULL;
}

static void add_chain(Writer *writer, Value *front, Chain chain) {
    const char *name = NULL, *bundled = NULL;
    for (size_t i = 0; i < chain.roots.count; i++) {
        bundled = bundled_name(&chain, i);
        name = bundled ? bundled : copy_file(writer, chain.roots.items[i], name);
    }
    if (name && (!bundled || chain.name))
        value_set_text(writer->arena, front, chain.settings.kind,
                       bundled ? name : files_path(writer, name));
}

/* A style of the user's own is numbered, unless it is named after the style that it serves. */
static const char *style_name(const Writer *writer, const Theme *bundled, int index) {
    Arena *arena = writer->arena;
    const char *name = writer->theme->styles[index].name, *suffix = strrchr(name, '-');
    if (theme_find_style(bundled, name) >= 0)
        return name;
    int owner =
        str_eq(suffix, "-title") || str_eq(suffix, "-label")
            ? theme_find_style(writer->theme, str_copy_n(arena, name, (size_t)(suffix - name)))
            : -1;
    return owner >= 0 ? str_format(arena, "%s%s", style_name(writer, bundled, owner), suffix)
                      : str_format(arena, "own-%d", index - STYLE_COUNT + 1);
}

bool look_load(Writer *writer, const Record *record) {
    Arena *arena = writer->arena;
    const Instance *instance = record->instance;
    Chain chain = theme_chain(writer, record);
    if (!chain.roots.count)
        return false;
    const char *base = NULL;
    for (size_t i = 0; i < chain.roots.count && bundled_name(&chain, i); i++)
        base = bundled_name(&chain, i);
    const Theme *bundled =
        theme_load(arena, writer->diag, writer->assets, base, NO_LOC, NO_LOC, NULL);
    writer->theme = theme_load(arena, writer->diag, writer->assets, chain.name, chain.loc,
                               (SrcLoc){instance->path, 0}, instance->front_matter);
    if (!bundled || !writer->theme)
        return false;
    for (int i = 0; i < writer->theme->style_count; i++)
        VEC_PUSH(arena, &writer->style_names, style_name(writer, bundled, i));
    return true;
}

/* Any other value of these keys is the author's own note. */
static void add_changes(Writer *writer, const Value *given, Value *front) {
    static const char *const starts[] = {"run-on", "new-page", "right-page", "left-page", NULL};
    Arena *arena = writer->arena;
    const char *background = value_text(given, "background", ""),
               *chapters = value_text(given, "chapters", "");
    const char *copy =
        picture_name_is_printable(background)
            ? copy_decoration(writer, background, value_get(given, "background")->loc)
            : NULL;
    if (copy)
        value_set_text(arena, front, "background", files_path(writer, copy));
    else if (units_colour(background, &(Colour){0}))
        value_set_text(arena, front, "background", background);
    if (str_in_list(chapters, starts))
        value_set_text(arena, front, "chapters", chapters);
    if (str_eq(value_text(given, "references", NULL), "yes"))
        value_set_text(arena, front, "references", "yes");
}

void look_add(Writer *writer, const Record *record, Value *front) {
    const Instance *instance = record->instance;
    Chain template = chain_of(writer, record, "template", TEMPLATE_FOLDER, USUAL_TEMPLATE);
    const Template *loaded =
        template.roots.count
            ? template_load(writer->arena, writer->diag, writer->assets, template.name,
                            template.loc, (SrcLoc){instance->path, 0}, NULL)
            : NULL;
    if (!loaded)
        return;
    writer->has_cover_page = loaded->title == TITLE_COVER;
    add_chain(writer, front, template);
    add_chain(writer, front, theme_chain(writer, record));
    const char *paper =
        value_text(record->look, "paper", value_text(instance->front_matter, "paper", NULL));
    if (paper)
        value_set_text(writer->arena, front, "paper", paper);
    add_changes(writer, instance->front_matter, front);
}
