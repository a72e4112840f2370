/* maps.h - an edition's maps for a virtual tabletop, each of them once. */
#ifndef TABLETOP_MAPS_H
#define TABLETOP_MAPS_H

#include "doc/design/theme.h"
#include "figure/figure.h"

typedef struct {
    Mat mat;
    const DocNode *figure;
    const char *title; /* its caption, or else the heading that it stands under */
} Map;

typedef VEC(Map) Maps;

/* Whether it has a figure of a kind that gives maps. */
bool maps_are_likely(const Doc *doc);
/* In the order of their figures. None after an error. */
Maps maps_find(Arena *arena, Diag *diag, const Doc *doc, const Theme *theme, Fonts *fonts,
               Assets *assets);
/* Reports, without drawing them, the faults of the figures that no page shows. */
void maps_check_unprinted(Diag *diag, const Doc *doc);

#endif
