/* The front matter for the covers that the players' own pages have. What only a vendor's or a
 * shop's cover would show stays behind. */
#include "export/writer.h"

#include "doc/cover_layout.h"
#include "doc/picture_name.h"
#include "doc/read/parse.h"
#include "figure/figure.h"
#include "roll/text/yaml_text.h"

static bool add_picture(Writer *writer, const Doc *doc, Value *front, const char *key) {
    const char *why, *name = value_text(doc->manuscript->front_matter, key, "");
    SrcLoc source = doc->manuscript->loc;
    if (!picture_name_is_printable(name))
        return false;
    const Asset *asset = assets_read(writer->assets, name, source, &why);
    if (asset)
        escape_set_key(writer->arena, front, key,
                       files_path(writer, files_add_picture(writer, asset, source)));
    else
        diag_error(writer->diag, source, "cannot use the cover image '%s': %s", name, why);
    return asset;
}

static void escape_tags(Arena *arena, Value *value) {
    if (value->text)
        value->text = str_replace(arena, value->text, "{{", "\\{{");
    for (size_t i = 0; i < value_count(value); i++)
        escape_tags(arena, (Value *)value_at(value, i));
}

static void add_figure(Writer *writer, const Doc *doc, Value *front) {
    Arena *arena = writer->arena;
    const Value *cover = value_get(doc->manuscript->front_matter, "cover");
    const char *kind = value_text(cover, "figure", NULL);
    if (!kind)
        return;
    Value *data = figure_cover_data(arena, cover, doc->manuscript->seed);
    data = files_add_figure(writer, kind, data, doc->manuscript->loc);
    if (!data)
        return;
    data = value_from_yaml(arena, writer->diag, NO_LOC, yaml_write(arena, data, "")); /* a copy */
    escape_tags(arena, data);
    value_set_text(arena, data, "figure", kind);
    value_set(arena, front, "cover", data);
}

/* A back prints only the words. */
static void drop_unprinted(DocNode *parent) {
    parent->last = NULL;
    for (DocNode **link = &parent->first, *node; (node = *link);) {
        if (node->kind == DOC_IMAGE || node->kind == DOC_FIGURE || node->kind == DOC_NOTE_REF) {
            *link = node->next;
            continue;
        }
        drop_unprinted(node);
        parent->last = node;
        link = &node->next;
    }
}

static void add_blurb(Writer *writer, const Doc *doc, Value *front) {
    Arena *arena = writer->arena;
    const Doc *blurb = doc_parse_blurb(arena, &(Diag){.arena = arena}, writer->assets, doc);
    if (!blurb || !blurb->root->first)
        return;
    drop_unprinted(blurb->root);
    Strings blocks = blocks_write(writer, blurb);
    escape_set_key(arena, front, "blurb", str_join(arena, &blocks, "\n\n"));
}

void cover_add(Writer *writer, const Doc *doc, Value *front) {
    Arena *arena = writer->arena;
    const Value *given = doc->manuscript->front_matter;
    CoverLayout layout = cover_layout_of(given, "cover-layout"),
                behind = cover_layout_of(given, "cover-back-layout");
    bool has_wrap = add_picture(writer, doc, front, "cover-wrap"),
         has_back = add_picture(writer, doc, front, "cover-back") || has_wrap,
         has_design = writer->has_cover_page && !has_wrap;
    bool has_picture = (layout || has_design) && add_picture(writer, doc, front, "cover");
    if (has_design)
        add_figure(writer, doc, front);
    if (!has_picture && !has_back && !has_design)
        return;
    const char *colour = value_text(given, "cover-colour", value_text(given, "cover-color", ""));
    escape_set_key(arena, front, "cover-layout", layout ? COVER_LAYOUT_NAMES[layout] : NULL);
    escape_set_key(arena, front, "cover-back-layout", behind ? COVER_LAYOUT_NAMES[behind] : NULL);
    escape_set_key(arena, front, "cover-colour",
                   units_colour(colour, &(Colour){0}) ? colour : NULL);
    if (has_picture || has_wrap || has_design)
        escape_set_key(arena, front, "cover-alt", value_text(given, "cover-alt", NULL));
    if (has_back && (behind ? behind : layout) == COVER_LETTERED)
        add_blurb(writer, doc, front);
}
