/* The template, theme and paper. A file of the user's own is written afresh from its settings, so
 * its comments and its name stay behind. */
#include "export/writer.h"

#include "doc/settings.h"
#include "doc/template.h"
#include "doc/theme.h"

typedef struct {
    Writer *writer;
    const Theme *theme;
    SrcLoc source;
} Look;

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

/* One that a later line or file replaces is on no page. */
static const char *copy_ornament(const Look *look, const char *name, SrcLoc loc) {
    Arena *arena = look->writer->arena;
    const char *path = path_join(arena, path_folder(arena, loc.file), name);
    for (int i = 0; i < ORNAMENT_COUNT; i++) {
        const Asset *svg = look->theme->ornaments[i].picture.file;
        if (svg && str_eq(svg->path, path))
            return files_add_picture(look->writer, svg, loc);
    }
    return "none";
}

static const char *setting_value(const Look *look, const XmlElement *element,
                                 XmlAttribute attribute) {
    static const char *const faces[] = {"regular", "italic", "bold", "bold-italic", NULL};
    if (str_eq(element->name, "font") && str_in_list(attribute.name, faces))
        return copy_font(look->writer, attribute.value, element->loc);
    if (str_eq(element->name, "ornament") && str_eq(attribute.name, "file"))
        return copy_ornament(look, attribute.value, element->loc);
    return attribute.value;
}

static void add_attribute(Buf *xml, const char *name, const char *value) {
    buf_format(xml, " %s=\"", name);
    for (const char *c = value; *c; c++)
        buf_format(xml, strchr("&<\"\t\n\r", *c) ? "&#%d;" : "%c", *c);
    buf_add_char(xml, '"');
}

/* Loading has refused every unknown attribute but those with a prefix. */
static void open_element(const Look *look, Buf *xml, const XmlElement *element) {
    buf_format(xml, "<%s", element->name);
    for (size_t i = 0; i < element->attributes.count; i++) {
        XmlAttribute attribute = element->attributes.items[i];
        if (!strchr(attribute.name, ':') && !str_eq(attribute.name, "extends"))
            add_attribute(xml, attribute.name, setting_value(look, element, attribute));
    }
}

static const char *copy_file(const Look *look, const XmlElement *root, const char *base) {
    Buf xml = {.arena = look->writer->arena};
    open_element(look, &xml, root);
    if (base)
        add_attribute(&xml, "extends", base);
    buf_add(&xml, ">\n");
    for (size_t i = 0; i < root->children.count; i++) {
        buf_add(&xml, "  ");
        open_element(look, &xml, root->children.items[i]);
        buf_add(&xml, "/>\n");
    }
    buf_format(&xml, "</%s>\n", root->name);
    return files_add(look->writer, root->name, ".xml", (Bytes){xml.text, xml.length});
}

typedef struct {
    const char *name; /* NULL if nothing gives it */
    SrcLoc loc;
} Choice;

static Choice chosen(const Record *record, const char *key) {
    const char *given = value_text(record->look, key, NULL);
    if (given)
        return (Choice){given, NO_LOC};
    return (Choice){value_text(record->instance->front_matter, key, NULL),
                    {record->instance->path, 0}};
}

/* A file beside the source may stand in for the `usual` one, though nothing names it. */
static void add_chain(const Look *look, Value *front, Settings settings, Choice choice,
                      const char *usual) {
    XmlElements roots =
        settings_load(&settings, choice.name ? choice.name : usual, choice.loc, look->source);
    const char *name = NULL;
    bool is_own = false;
    for (size_t i = 0; i < roots.count; i++) {
        const char *file = roots.items[i]->loc.file;
        is_own = !str_starts(file, DATA_PREFIX "templates/");
        name = is_own ? copy_file(look, roots.items[i], name) : path_stem(settings.arena, file);
    }
    if (name && (is_own || choice.name))
        value_set_text(settings.arena, front, settings.kind,
                       is_own ? files_path(look->writer, name) : name);
}

void look_add(Writer *writer, const Record *record, Value *front) {
    Arena *arena = writer->arena;
    Diag *diag = writer->diag;
    Assets *assets = writer->assets;
    Choice template = chosen(record, "template"), theme = chosen(record, "theme"),
           paper = chosen(record, "paper");
    Look look = {writer, .source = {record->instance->path, 0}};
    look.theme = theme_load(arena, diag, assets, theme.name, theme.loc, look.source, NULL);
    if (!look.theme ||
        !template_load(arena, diag, assets, template.name, template.loc, look.source, NULL))
        return;
    add_chain(&look, front, (Settings){arena, diag, assets, "template", "templates"}, template,
              "zine");
    add_chain(&look, front, (Settings){arena, diag, assets, "theme", "templates/themes"}, theme,
              "gothic");
    if (paper.name)
        value_set_text(arena, front, "paper", paper.name);
}
