/* wild.h - what stands in caves and floats in flooded rooms. */
#ifndef FIGURE_PLAN_WILD_H
#define FIGURE_PLAN_WILD_H

#include "figure/plan/stage.h"

/* Each furnishes a room. */
void wild_stalagmites(Stage *stage);
void wild_fungus(Stage *stage);
void wild_chasm(Stage *stage);
void wild_pebbles(Stage *stage);
void wild_boat(Stage *stage);
void wild_posts(Stage *stage);
void wild_sluice(Stage *stage);
void wild_weed(Stage *stage);

/* Each draws one thing, as a legend shows it. */
void wild_draw_stalagmite(Stage *stage, Point at, double radius);
void wild_draw_toadstool(Stage *stage, Point at, double radius);
void wild_draw_crack(Stage *stage, Point at, double radius);
void wild_draw_boat(Stage *stage, Point at, double radius);
void wild_draw_gate(Stage *stage, Point at, double radius);
void wild_draw_frond(Stage *stage, Point at, double radius);

#endif
