/* tree.h - an SVG file's elements, each with the properties that the cascade gives it. */
#ifndef DRAW_SVG_TREE_H
#define DRAW_SVG_TREE_H

#include "base/assets.h"
#include "base/xml.h"

typedef struct {
    const char *name, *value;
    bool is_important;
} SvgDeclaration;

typedef VEC(SvgDeclaration) SvgDeclarations;

typedef struct SvgNode {
    const XmlElement *xml;
    const struct SvgNode *parent;
    VEC(struct SvgNode *) children;
    Strings classes;
    SvgDeclarations declarations; /* from attributes, sheets and style="", the weakest first */
    size_t size;                  /* about its bytes in the file, without its children's */
} SvgNode;

typedef struct {
    Arena *arena;
    Diag *diag;
    SvgNode *root;
    Hash ids;
    size_t spent, allowed; /* see svg_spend */
} SvgTree;

/* Start with the arena and the diag set. On bad input, adds an error and returns false. */
bool svg_tree_read(SvgTree *tree, const Asset *asset);

/* Counts work as the bytes that it would take to write out, since a small file can repeat itself
 * without end. False, with one error, once that is over the limit. */
bool svg_spend(SvgTree *tree, const SvgNode *node, size_t bytes);

bool svg_is(const SvgNode *node, const char *name);
const char *svg_attribute(const SvgNode *node, const char *name, const char *fallback);
/* Its href, or NULL. */
const char *svg_link(const SvgNode *node);
/* What "#id" or "url(#id)" names in this file, or NULL. */
const SvgNode *svg_find(const SvgTree *tree, const char *reference);

#endif
