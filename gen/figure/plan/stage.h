/* stage.h - the floor of one room, as furniture sees it.
 *
 * Units are squares from the room's middle, with x along its longer side.
 */
#ifndef FIGURE_PLAN_STAGE_H
#define FIGURE_PLAN_STAGE_H

#include "figure/plan/plan.h"

typedef struct {
    Point at;
    double radius;
} Disc;

typedef struct {
    Canvas *canvas;
    Rng rng;
    Matrix to_page;
    double square, line;    /* in points */
    double length, breadth; /* from the middle to the walls */
    PlanShape shape;
    Points outline, doorways;
    VEC(Disc) taken;
} Stage;

Stage stage_start(const Plan *plan, const PlanRoom *room);
void stage_take(Stage *stage, Point at, double radius);
double stage_gap_to_things(const Stage *stage, Point at);
/* How far `at` is from the nearest wall or thing; negative outside the room. */
double stage_clearance(const Stage *stage, Point at);
/* Takes the disc if it is free and in no doorway. */
bool stage_claim(Stage *stage, Point at, double radius);
/* Claims a free disc within `spread` of `near`, if a few tries find one. */
bool stage_scatter(Stage *stage, Point near, double spread, double radius, Point *at);

/* A closed shape whose radius varies by up to the share `roughness`. */
Points stage_blob(Stage *stage, Point centre, double radius_x, double radius_y, int corners,
                  double roughness);

#define STAGE_OUTLINE(stage) OUTLINED((stage)->line)
#define STAGE_FILLED(stage, colour)                                                                \
    ((Paint){.fill = (colour), .stroke = BLACK, .width = (stage)->line, .round = true})

void stage_polygon(Stage *stage, const Points *points, Paint paint);
/* A polygon round 0,0, scaled, turned and moved to `at`. Returns that matrix, for its details. */
Matrix stage_shape(Stage *stage, const Points *shape, Point at, double scale, double degrees,
                   Paint paint);
void stage_curve(Stage *stage, const Points *points, bool closed, Paint paint);
void stage_box(Stage *stage, Point centre, double length, double breadth, double degrees,
               Paint paint);
void stage_disc(Stage *stage, Point centre, double radius, Paint paint);
void stage_line(Stage *stage, Point from, Point to, Paint paint);

#endif
