/* symbols.h - the pictures of terrains and sites: one of those in templates/land/, by its name, or
 * the author's motif. The bundled ones are drawn at ten units to the point. */
#ifndef FIGURE_LAND_SYMBOLS_H
#define FIGURE_LAND_SYMBOLS_H

#include "figure/pen/motif.h"

typedef struct {
    const char *name;
    int variants;        /* files NAME-1.svg and so on */
    double across, down; /* the least distances between two */
    double least;        /* how far one may shrink to fill a gap */
    bool is_water;
} TerrainSymbol;

/* NULL for a motif or an unknown name. */
const TerrainSymbol *symbol_of_terrain(const char *name);
Strings symbol_terrain_names(Arena *arena);
/* These read a row's `symbol`, with an error if it is neither bundled nor a motif. */
const char *symbol_read_terrain(Figure *figure, const Value *row, const char *fallback);
const char *symbol_read_site(Figure *figure, const Value *row, const char *fallback);
void symbol_keep(Figure *figure, Value *shown_row, const char *symbol);

/* A file of templates/land/, without its ".svg". */
const SvgArt *symbol_art(Figure *figure, const char *name);
/* Stands a site's symbol, cleared from the ground, at `scale` points to the unit. With no canvas,
 * only measures it. */
Rect symbol_stand_site(Figure *figure, Canvas *canvas, const char *symbol, Point foot,
                       double scale);

/* A row's `secret`, with an error for any field that looks mistyped. */
bool symbol_is_secret(Figure *figure, const Value *row);

#endif
