/* places.h - the `places` kind's data, shared by its layout (places.c) and its ink (places_*.c). */
#ifndef FIGURE_SCENE_PLACES_H
#define FIGURE_SCENE_PLACES_H

#include "figure/pen/label.h"
#include "figure/pen/motif.h"
#include "figure/scene/tunnels.h"

#define PLACES_WATER GREY(212)
#define HALL_SHAPES "round octagon cross square apse lobed cave"

typedef enum {
    HALL_ROUND,
    HALL_OCTAGON,
    HALL_CROSS,
    HALL_SQUARE,
    HALL_APSE,
    HALL_LOBED,
    HALL_CAVE
} HallShape;

typedef struct {
    const Value *row; /* NULL if it is blank */
    const char *name;
    const SvgArt *motif;
    HallShape shape;
    bool is_blank;
    Site site;
} Hall;

/* One tunnel between halls, then the dead ends that leave it. */
typedef VEC(Route) Network;

typedef struct {
    VEC(Hall) halls;
    VEC(Network) networks;
    bool is_cave, has_water, is_form; /* a form has blank halls, and dotted paper between them */
    int columns, rows;
    double cell; /* in points */
} Places;

Point places_point(const Places *places, GridCell cell);
/* To be clipped to the hall's walls. */
Canvas *places_floor(Figure *figure, const Places *places, const Hall *hall, Point centre,
                     double radius);
void places_draw(Figure *figure, const Places *places);

#endif
