/* --format md: the rolled text as a source, with the files that it names beside it. */
#include "roll/record/record.h"

#include "base/looks.h"
#include "base/xml.h"
#include "roll/record/manuscript.h"
#include "roll/source/loader.h"
#include "roll/text/yaml_text.h"

typedef struct {
    Arena *arena;
    const Record *record;
    const char *folder; /* of the copies */
    Hash copies, names;
    ExportedFiles files;
} Export;

/* Files keep their places relative to each other, since a theme names its own fonts and art. */
static const char *copy_name(Export *export, const char *path) {
    Arena *arena = export->arena;
    const char *home = str_format(arena, "%s/", path_folder(arena, export->record->instance->path));
    path += str_starts(path, home)          ? strlen(home)
            : str_starts(path, DATA_PREFIX) ? strlen(DATA_PREFIX)
                                            : 0;
    Strings steps = str_split(arena, path, '/');
    for (size_t i = 0; i < steps.count; i++)
        if (!steps.items[i][strspn(steps.items[i], ".")])
            steps.items[i] = "_";
    const char *name = str_join(arena, &steps, "/");
    while (hash_get(&export->names, name))
        name = str_format(arena, "_/%s", name);
    hash_put(arena, &export->names, name, name);
    return str_format(arena, "%s/%s", export->folder, name);
}

static const char *copy(Export *export, const Asset *asset) {
    const char *name = hash_get(&export->copies, asset->path);
    if (!name) {
        hash_put(export->arena, &export->copies, asset->path,
                 name = copy_name(export, asset->path));
        VEC_PUSH(export->arena, &export->files, (Asset){name, asset->bytes});
    }
    return name;
}

static const Asset *find_asset(const Export *export, const char *name, const char *from) {
    Arena *arena = export->arena;
    return *name ? hash_get(&export->record->assets->by_path,
                            path_join(arena, from ? path_folder(arena, from) : ".", name))
                 : NULL;
}

static void add_url(Buf *out, const char *path) {
    for (const char *c = path; *c; c++)
        buf_format(out, strchr(" ()<>\"'%{}\\", *c) ? "%%%02X" : "%c", *c);
}

/* A file is named after "](", "]:", "![[" or "src=". */
static size_t opening_length(const char *line, const char *c) {
    if (str_starts(c, "![["))
        return strlen("![[");
    if (str_starts(c, "](") || (str_starts(c, "]:") && c > line))
        return 2 + strspn(c + 2, " ");
    return str_starts(c, "src=") ? strlen("src=") : 0;
}

static void add_relinked(Export *export, Buf *out, const char *line, const char *from) {
    enum {
        LONGEST_PATH = 1024
    };
    Arena *arena = export->arena;
    for (const char *c = line; *c;) {
        size_t opening = export->record->assets->used.count ? opening_length(line, c) : 0;
        const char *name = c + opening, *stops = *c == '!' ? "]|\\" : " )>";
        if (opening && *name && strchr("<\"'", *name)) {
            stops = *name == '<' ? ">" : *name == '"' ? "\"" : "'";
            name++;
        }
        size_t length = 0;
        while (opening && length < LONGEST_PATH && !strchr(stops, name[length]))
            length++;
        const Asset *asset =
            opening ? find_asset(export, str_from_url(arena, str_copy_n(arena, name, length)), from)
                    : NULL;
        if (!asset) {
            buf_add_char(out, *c++);
            continue;
        }
        buf_add_n(out, c, (size_t)(name - c));
        add_url(out, copy(export, asset));
        c = name + length;
    }
}

static const char *marks_as_tags(Arena *arena, const char *line) {
    Buf text = {.arena = arena};
    for (const char *open, *close;
         (open = strstr(line, MARK_OPEN)) && (close = strstr(open, MARK_CLOSE));) {
        buf_add_n(&text, line, (size_t)(open - line));
        char *words =
            str_copy_n(arena, open + strlen(MARK_OPEN), (size_t)(close - open) - strlen(MARK_OPEN));
        for (char *c = words; (c = strchr(c, '"'));)
            *c = '\'';
        if (str_starts(words, "badge "))
            buf_format(&text, "{{badge \"%s\"}}", words + strlen("badge "));
        else
            buf_format(&text, "{{%s}}", words);
        line = close + strlen(MARK_CLOSE);
    }
    buf_add(&text, line);
    return text.text;
}

/* Values that may hold tags get their braces escaped, and files named `from` a source their new
 * names. */
static Value *exported_value(Export *export, const Value *value, bool is_rolled, const char *from) {
    Arena *arena = export->arena;
    Value *result = value_new(arena, value->kind);
    const Asset *asset = value->text && from ? find_asset(export, value->text, from) : NULL;
    const char *text = asset ? copy(export, asset) : value->text;
    result->text = text && is_rolled ? str_replace(arena, text, "{{", "\\{{") : text;
    /* An export keeps its bytes: a figure's paths are quoted, and the cover's are not. */
    result->wants_quotes = asset && !is_rolled;
    for (size_t i = 0; i < value_count(value); i++) {
        Value *item = exported_value(export, value_at(value, i), is_rolled, from);
        VEC_PUSH(arena, &result->entries, (ValueEntry){value->entries.items[i].key, item});
    }
    return result;
}

static void add_body(Export *export, Buf *out) {
    Arena *arena = export->arena;
    const Instance *instance = export->record->instance;
    Manuscript manuscript = {.edition = EDITION_PLAYER}; /* which gathers no roll ids */
    manuscript_write(arena, instance, instance->text, &manuscript);
    Strings lines = str_split(arena, manuscript.markdown, '\n');
    for (size_t i = 0; i < manuscript.lines.count; i++) {
        const ManuscriptLine *line = &manuscript.lines.items[i];
        add_relinked(export, out, marks_as_tags(arena, lines.items[i]), line->loc.file);
        buf_add_char(out, '\n');
        if (line->figure)
            buf_add(out, manuscript_figure_yaml(
                             arena, exported_value(export, line->figure, false, line->loc.file),
                             lines.items[i + 1]));
    }
}

/* The way from the folder of one copy to another copy. */
static const char *way_between(Arena *arena, const char *from, const char *to) {
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        shared = from[i] == '/' ? i + 1 : shared;
    Buf way = {.arena = arena};
    for (const char *c = from + shared; (c = strchr(c, '/')); c++)
        buf_add(&way, "../");
    buf_add(&way, to + shared);
    return way.text;
}

static const char *with_attribute_changed(Arena *arena, const char *xml, const char *old,
                                          const char *value) {
    old = str_replace(arena, old, "&", "&amp;");
    value = str_replace(arena, str_replace(arena, value, "&", "&amp;"), "<", "&lt;");
    value = str_format(arena, "\"%s\"", str_replace(arena, value, "\"", "&quot;"));
    xml = str_replace(arena, xml, str_format(arena, "\"%s\"", old), value);
    return str_replace(arena, xml, str_format(arena, "'%s'", old), value);
}

/* A template or theme, with the files that it names and extends. It is relinked to those that lay
 * outside the source's folder, whose copies cannot keep their places. */
static const char *copy_settings(Export *export, const Asset *settings) {
    Arena *arena = export->arena;
    size_t index = export->files.count;
    const char *name = copy(export, settings);
    if (index == export->files.count)
        return name;
    Diag unheard = {.arena = arena};
    const char *xml = file_decode(arena, &unheard, settings->path, settings->bytes);
    const XmlElement *root = xml ? xml_parse(arena, &unheard, settings->path, xml) : NULL;
    for (size_t i = 0; root && i <= root->children.count; i++) {
        const XmlElement *element = i ? root->children.items[i - 1] : root;
        for (size_t a = 0; a < element->attributes.count; a++) {
            const char *value = element->attributes.items[a].value;
            const Asset *named = find_asset(export, value, settings->path);
            if (!named || str_starts(named->path, DATA_PREFIX))
                continue;
            const char *copied = i ? copy(export, named) : copy_settings(export, named);
            if (str_eq(copied, path_join(arena, path_folder(arena, name), value)))
                continue;
            xml = with_attribute_changed(arena, xml, value, way_between(arena, name, copied));
            export->files.items[index].bytes = (Bytes){xml, strlen(xml)};
        }
    }
    return name;
}

static const char *look_name(const Export *export, const Value *front, const char *key) {
    return value_text(export->record->look, key, value_text(front, key, NULL));
}

/* A file in `folder` beside the source stands in for the bundled one of its name, even for the
 * `usual` one that nothing names. */
static void add_look(Export *export, Value *front, const char *key, const char *folder,
                     const char *usual) {
    Arena *arena = export->arena;
    const char *source = export->record->instance->path, *name = look_name(export, front, key);
    bool is_given = value_text(export->record->look, key, NULL);
    const Asset *asset = name ? find_asset(export, name, is_given ? NULL : source) : NULL;
    if (!asset && !str_starts(source, DATA_PREFIX))
        asset = find_asset(
            export,
            str_format(arena, "%s/%s.xml", folder, str_name_key(arena, name ? name : usual)),
            source);
    if (asset || name)
        value_set_text(arena, front, key, asset ? copy_settings(export, asset) : name);
}

static void add_front_matter(Export *export, Buf *out) {
    Arena *arena = export->arena;
    const Instance *instance = export->record->instance;
    static const char *const pictures[] = {"background", "cover", "cover-back", "cover-wrap", NULL};
    Value *front = value_new(arena, VALUE_MAP);
    for (size_t i = 0; i < value_count(instance->front_matter); i++) {
        ValueEntry entry = instance->front_matter->entries.items[i];
        if (str_eq(entry.key, "tables") || str_eq(entry.key, "params") ||
            str_eq(entry.key, "sources"))
            continue;
        entry.value = exported_value(export, entry.value, front_is_rolled(entry.key),
                                     str_in_list(entry.key, pictures) ? instance->path : NULL);
        VEC_PUSH(arena, &front->entries, entry);
    }
    add_look(export, front, "template", TEMPLATE_FOLDER, USUAL_TEMPLATE);
    add_look(export, front, "theme", THEME_FOLDER, USUAL_THEME);
    const char *paper = look_name(export, front, "paper");
    if (paper)
        value_set_text(arena, front, "paper", paper);
    if (instance->credits.count)
        value_set(arena, front, "sources", credits_to_value(arena, &instance->credits));
    buf_format(out, "---\n%s---\n", yaml_write(arena, front, ""));
}

ExportedFiles record_export_markdown(Arena *arena, const Record *record, const char *stem) {
    Export export = {arena, record, .folder = str_format(arena, "%s.assets", stem)};
    Buf text = {.arena = arena};
    VEC_PUSH(arena, &export.files, (Asset){.path = str_format(arena, "%s.md", stem)});
    add_front_matter(&export, &text);
    add_body(&export, &text);
    export.files.items[0].bytes = (Bytes){text.text, text.length};
    return export.files;
}
