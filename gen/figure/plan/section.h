/* section.h - a dungeon seen from the side: each level's chief rooms, and the stairs between. */
#ifndef FIGURE_PLAN_SECTION_H
#define FIGURE_PLAN_SECTION_H

#include "figure/plan/survey.h"

typedef enum {
    VAULT_PLAIN,
    VAULT_HALL,
    VAULT_GOAL
} VaultKind;

/* A chamber in profile. */
typedef struct {
    Rect box; /* in points; its foot is the floor */
    VaultKind kind;
    PlanStyle style;
    bool is_bare; /* a stair or a number will stand in it */
} Vault;

/* Both are wound clockwise. */
Points vault_outline(Arena *arena, Rng *rng, const Vault *vault);
/* From one chamber to the next on its right. */
Points vault_passage(Arena *arena, Rng *rng, const Vault *left, const Vault *right);
void vault_furnish(Canvas *canvas, Rng *rng, const Vault *vault);

/* The ground's height above its level, for a hill that fills `box`. */
double hill_rise(Rect box, double x);
/* Its flanks, and the stones and the tree on it; `gaps` are where stairs come up. */
void hill_paint(Canvas *canvas, Rng *rng, Rect box, const Points *gaps);

#endif
