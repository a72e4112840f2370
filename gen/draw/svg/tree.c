#include "draw/svg/tree.h"

#include "base/bounds.h"
#include "draw/svg/sheet.h"

#define SPACES " \t\r\n"
#define LONGEST_ENTITY_NAME 64

/* Only plain text: an entity that names a file or another entity is left for xml_parse to refuse.
 */
static bool read_entity(Arena *arena, Hash *entities, const char **text) {
    if (!str_starts(*text, "<!ENTITY"))
        return false;
    const char *name = *text + strlen("<!ENTITY");
    name += strspn(name, SPACES);
    size_t name_length = strcspn(name, SPACES);
    const char *quote = name + name_length + strspn(name + name_length, SPACES);
    if (*quote != '"' && *quote != '\'')
        return false;
    const char *end = quote + 1 + strcspn(quote + 1, (char[]){*quote, '&', '%', '<', 0});
    if (*end != *quote || end[1 + strspn(end + 1, SPACES)] != '>')
        return false;
    hash_put_n(arena, entities, name, name_length,
               str_one_line(arena, str_copy_n(arena, quote + 1, (size_t)(end - quote - 1))));
    *text = strchr(end, '>') + 1;
    return true;
}

/* Many editors name SVG's public DTD, which defines nothing that a drawing needs, and Illustrator
 * adds entities for its namespaces and styles. Every line keeps its number. */
static const char *without_doctype(SvgTree *tree, const char *text) {
    const char *start = strstr(text, "<!DOCTYPE svg");
    if (!start)
        return text;
    const char *end = start + strcspn(start, "[>");
    Hash entities = {0};
    if (*end == '[') {
        end++;
        do
            end += strspn(end, SPACES);
        while (read_entity(tree->arena, &entities, &end));
        if (*end != ']')
            return text;
        end += 1 + strspn(end + 1, SPACES);
    }
    if (*end != '>')
        return text;
    Buf out = {.arena = tree->arena};
    buf_add_n(&out, text, (size_t)(start - text));
    for (; start < end; start++)
        buf_add_char(&out, *start == '\n' ? '\n' : ' ');
    for (const char *c = end + 1; *c; c++) {
        const char *stop = *c == '&' ? memchr(c, ';', strnlen(c, LONGEST_ENTITY_NAME)) : NULL;
        const char *value = stop ? hash_get_n(&entities, c + 1, (size_t)(stop - c - 1)) : NULL;
        if (value && out.length > tree->allowed)
            return text;
        if (value) {
            buf_add(&out, value);
            c = stop;
        } else {
            buf_add_char(&out, *c);
        }
    }
    return buf_text(&out);
}

static SvgNode *grow(SvgTree *tree, SvgSheet *sheet, const XmlElement *xml, const SvgNode *parent) {
    SvgNode *node = NEW(tree->arena, SvgNode);
    *node = (SvgNode){.xml = xml, .parent = parent, .size = strlen(xml->name) + strlen("</>")};
    for (size_t i = 0; i < xml->attributes.count; i++)
        node->size +=
            strlen(xml->attributes.items[i].name) + strlen(xml->attributes.items[i].value);
    const char *id = svg_attribute(node, "id", NULL), *classes = svg_attribute(node, "class", NULL);
    if (id && !hash_get(&tree->ids, id))
        hash_put(tree->arena, &tree->ids, id, node);
    if (classes)
        node->classes = str_split(tree->arena, classes, ' ');
    if (svg_is(node, "style"))
        svg_sheet_add(tree, sheet, node);
    for (size_t i = 0; i < xml->children.count; i++) {
        SvgNode *child = grow(tree, sheet, xml->children.items[i], node);
        VEC_PUSH(tree->arena, &node->children, child);
    }
    return node;
}

static void cascade(SvgTree *tree, const SvgSheet *sheet, SvgNode *node) {
    svg_sheet_apply(tree, sheet, node);
    for (size_t i = 0; i < node->children.count; i++)
        cascade(tree, sheet, node->children.items[i]);
}

bool svg_tree_read(SvgTree *tree, const Asset *asset) {
    tree->allowed = 2 * asset->bytes.size + MAX_SVG_GROWTH_BYTES;
    const char *text = file_decode(tree->arena, tree->diag, asset->path, asset->bytes);
    const XmlElement *root =
        text ? xml_parse(tree->arena, tree->diag, asset->path, without_doctype(tree, text)) : NULL;
    if (!root)
        return false;
    SvgSheet sheet = {0};
    tree->root = grow(tree, &sheet, root, NULL);
    cascade(tree, &sheet, tree->root);
    return tree->spent <= tree->allowed;
}

bool svg_spend(SvgTree *tree, const SvgNode *node, size_t bytes) {
    if (tree->spent > tree->allowed)
        return false;
    tree->spent += MIN(bytes, tree->allowed + 1);
    if (tree->spent > tree->allowed)
        diag_error(tree->diag, node->xml->loc,
                   "SVG: its clones, styles, gradients and patterns add over the limit of %zu MB; "
                   "export a PNG",
                   MAX_SVG_GROWTH_BYTES / MEGABYTE);
    return tree->spent <= tree->allowed;
}

bool svg_is(const SvgNode *node, const char *name) {
    return node && str_eq(node->xml->name, name);
}

const char *svg_attribute(const SvgNode *node, const char *name, const char *fallback) {
    return xml_attribute(node ? node->xml : NULL, name, fallback);
}

const char *svg_link(const SvgNode *node) {
    const char *link = svg_attribute(node, "href", NULL);
    /* The prefix is "xlink" only by custom. */
    for (size_t i = 0; !link && i < node->xml->attributes.count; i++)
        if (str_ends(node->xml->attributes.items[i].name, ":href"))
            link = node->xml->attributes.items[i].value;
    return link;
}

const SvgNode *svg_find(const SvgTree *tree, const char *reference) {
    if (!reference)
        return NULL;
    bool is_url = str_starts(reference, "url(");
    reference += is_url ? strlen("url(") : 0;
    reference += strspn(reference, " '\"");
    return *reference == '#' ? hash_get_n(&tree->ids, reference + 1,
                                          strcspn(reference + 1, is_url ? " '\")" : ""))
                             : NULL;
}
