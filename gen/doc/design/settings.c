#include "doc/design/settings.h"

#include "base/bounds.h"
#include "base/units.h"

#include <stdlib.h>

Strings settings_bundled_names(const Host *host, Arena *arena, const char *folder) {
    Strings files = host_list(host, arena, str_format(arena, DATA_PREFIX "%s", folder)),
            names = {0};
    for (size_t i = 0; i < files.count; i++)
        if (path_has_extension(files.items[i], ".xml"))
            VEC_PUSH(arena, &names, path_stem(arena, files.items[i]));
    return names;
}

static const XmlElement *read_root(const Settings *settings, const char *name, SrcLoc from) {
    const char *path = NULL;
    const char *text = assets_read_text(settings->assets, settings->diag, name, from, &path);
    const XmlElement *root = text ? xml_parse(settings->arena, settings->diag, path, text) : NULL;
    if (!root || str_eq(root->name, settings->kind))
        return root;
    diag_error(settings->diag, root->loc, "a %s starts with <%s>, not <%s>", settings->kind,
               settings->kind, root->name);
    return NULL;
}

static const XmlElement *find_root(const Settings *settings, const char *name, SrcLoc from,
                                   SrcLoc source) {
    Arena *arena = settings->arena;
    if (path_has_extension(name, ".xml") || strchr(name, '/'))
        return read_root(settings, name, from);
    const char *file = str_format(arena, "%s/%s.xml", settings->folder, str_name_key(arena, name));
    const char *why = NULL;
    if (source.file && !str_starts(source.file, DATA_PREFIX) &&
        assets_resolve(settings->assets, file, source, &why))
        return read_root(settings, file, source);
    const char *bundled = str_format(arena, DATA_PREFIX "%s", file);
    if (host_has_file(settings->assets->host, bundled))
        return read_root(settings, bundled, from);
    Strings names = settings_bundled_names(settings->assets->host, arena, settings->folder);
    diag_error(settings->diag, from, "there is no %s '%s'; use %s or an .xml file%s",
               settings->kind, name, str_join(arena, &names, ", "),
               str_suggest(arena, name, names.items, names.count));
    return NULL;
}

XmlElements settings_load(const Settings *settings, const char *name, SrcLoc from, SrcLoc source) {
    const XmlElement *chain[MAX_EXTENDS];
    size_t count = 0;
    XmlElements roots = {0};
    while (name) {
        if (count == MAX_EXTENDS) {
            diag_error(settings->diag, from,
                       "'extends' runs in a circle, or past its limit of %d files", MAX_EXTENDS);
            return roots;
        }
        /* An override may extend the bundled file whose name it has taken. */
        const XmlElement *root = find_root(settings, name, from, count ? NO_LOC : source);
        if (!root)
            return roots;
        chain[count++] = root;
        name = xml_attribute(root, "extends", NULL);
        from = root->loc;
    }
    while (count)
        VEC_PUSH(settings->arena, &roots, chain[--count]);
    return roots;
}

void settings_unknown(const Settings *settings, const XmlElement *element, const char *known) {
    Strings names = str_split(settings->arena, known, ' ');
    diag_error(settings->diag, element->loc, "a %s has no <%s>, only %s%s", settings->kind,
               element->name, str_join(settings->arena, &names, ", "),
               str_suggest(settings->arena, element->name, names.items, names.count));
}

const char *settings_required(const Settings *settings, const XmlElement *element,
                              const char *name) {
    const char *text = xml_attribute(element, name, NULL);
    if (!text)
        diag_error(settings->diag, element->loc, "<%s> needs the attribute '%s'", element->name,
                   name);
    return text;
}

double settings_number(const Settings *settings, const XmlElement *element, const char *name,
                       double low, double high, double inherited) {
    const char *text = xml_attribute(element, name, NULL);
    if (!text)
        return inherited;
    char *end;
    double number = strtod(text, &end);
    if (end != text && !end[strspn(end, " ")] && number >= low && number <= high)
        return number;
    diag_error(settings->diag, element->loc,
               "%s=\"%s\" must be a number from %g to %g, with no unit", name, text, low, high);
    return inherited;
}

int settings_whole(const Settings *settings, const XmlElement *element, const char *name, int low,
                   int high, int inherited) {
    const char *text = xml_attribute(element, name, NULL);
    int64_t number;
    if (!text)
        return inherited;
    if (str_to_integer(str_trim(settings->arena, text), &number) && number >= low && number <= high)
        return (int)number;
    diag_error(settings->diag, element->loc, "%s=\"%s\" must be a whole number from %d to %d", name,
               text, low, high);
    return inherited;
}

double settings_length(const Settings *settings, const XmlElement *element, const char *name,
                       double low, double high, double inherited) {
    const char *text = xml_attribute(element, name, NULL);
    double points;
    if (!text)
        return inherited;
    if (units_length(text, &points) && points >= low && points <= high)
        return points;
    diag_error(settings->diag, element->loc,
               "%s=\"%s\" must be a length from %gpt to %gpt, in pt, mm, cm or in", name, text, low,
               high);
    return inherited;
}

int settings_choice(const Settings *settings, const XmlElement *element, const char *name,
                    const char *choices, int inherited) {
    const char *text = xml_attribute(element, name, NULL);
    if (!text)
        return inherited;
    Arena *arena = settings->arena;
    Strings names = str_split(arena, choices, ' ');
    for (size_t i = 0; i < names.count; i++)
        if (str_eq(text, names.items[i]))
            return (int)i;
    diag_error(settings->diag, element->loc, "%s=\"%s\" must be one of %s%s", name, text,
               str_join(arena, &names, ", "), str_suggest(arena, text, names.items, names.count));
    return inherited;
}

bool settings_flag(const Settings *settings, const XmlElement *element, const char *name,
                   bool inherited) {
    return settings_choice(settings, element, name, "no yes false true", inherited) % 2;
}
