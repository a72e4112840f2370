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

/* A room that is shown. */
typedef struct {
    const char *number, *entrance, *down_to; /* each may be NULL */
    bool is_landing;
    int x; /* of its middle, in half squares */
    Vault vault;
} Station;

typedef struct {
    int level;
    PlanStyle style;
    const char *name;
    VEC(Station) stations; /* from the west */
    VEC(Vault) vaults;     /* theirs, and those between */
    Rect band;
} Storey;

typedef VEC(Storey) Storeys;

/* From the top down, with no secret room. */
Storeys storeys_read(Figure *figure);
/* Adds the settings that read as these. */
void storeys_write(Figure *figure, const Storeys *storeys, Value *shown);
/* NULL if it has none of that number. */
Station *storey_station(const Storey *storey, const char *number);
/* Fills its band with vaults; `above` is already laid out, or NULL. */
void storey_lay_out(Figure *figure, Storey *storey, const Storey *above);
/* If it is flooded. */
double storey_water_depth(const Storey *storey);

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
