/* Sizes and places the chambers of one level of a section. */
#include "figure/plan/section.h"

#include <math.h>

#define GAP 8.0 /* the least between chambers */

double storey_water_depth(const Storey *storey) {
    return fmin(8, storey->band.height * 0.13);
}

/* Its size, and how high it stands in the band. */
static Vault shape_vault(Figure *figure, const Storey *storey, VaultKind kind) {
    static const double WIDTHS[] = {[PLAN_PLAIN] = 28,   [PLAN_TOMB] = 30, [PLAN_CAVES] = 38,
                                    [PLAN_FLOODED] = 38, [PLAN_HALL] = 23, [PLAN_SCATTERED] = 21};
    PlanStyle style = storey->style;
    Rect band = storey->band;
    bool is_level = style == PLAN_TOMB || style == PLAN_FLOODED || style == PLAN_HALL;
    bool is_low = style == PLAN_HALL || style == PLAN_SCATTERED;
    double luck = style == PLAN_TOMB ? 1 : rng_real(&figure->rng, 0.85, 1.2);
    double height = fmin(band.height, 76) * (kind == VAULT_HALL   ? 0.68
                                             : kind == VAULT_GOAL ? 0.58
                                                                  : (is_low ? 0.28 : 0.42) * luck);
    double lift =
        is_level || kind ? 0 : rng_real(&figure->rng, 0, band.height * (is_low ? 0.26 : 0.12));
    if (style == PLAN_FLOODED && kind == VAULT_GOAL)
        lift = storey_water_depth(storey) + 1;
    double width = kind == VAULT_HALL   ? band.width * 0.36
                   : kind == VAULT_GOAL ? height * 1.15
                                        : WIDTHS[style] * rng_real(&figure->rng, 0.9, 1.15);
    height = fmax(height, 13);
    return (Vault){{0, band.y + band.height - lift - height, width, height}, kind, style, false};
}

/* To the nearer end, since no way leads through it. */
static void move_goal_aside(Station *stations, size_t count) {
    size_t at = 0;
    while (at < count && stations[at].vault.kind != VAULT_GOAL)
        at++;
    while (at > 0 && at + 1 < count) {
        size_t next = 2 * at + 1 < count ? at - 1 : at + 1;
        Station goal = stations[at];
        stations[at] = stations[next];
        stations[at = next] = goal;
    }
}

/* Each stands where the plan has it, or a landing near the head of its stair, and is then pushed
 * clear of its neighbours. */
static void place_stations(Figure *figure, Storey *storey, const Storey *above) {
    Station *stations = storey->stations.items;
    size_t count = storey->stations.count;
    double total = 0, left = storey->band.x, right = left + storey->band.width;
    double west = count ? stations[0].x : 0, east = count ? stations[count - 1].x : 0;
    move_goal_aside(stations, count);
    for (size_t i = 0; i < count; i++) {
        stations[i].vault = shape_vault(figure, storey, stations[i].vault.kind);
        stations[i].vault.is_bare = true;
        total += stations[i].vault.box.width + GAP;
    }
    double squeeze = fmin(1, storey->band.width / fmax(total, 1));
    for (size_t i = 0; i < count; i++) {
        Rect *box = &stations[i].vault.box;
        double share = east > west ? (stations[i].x - west) / (east - west) : 0.5;
        if (stations[i].vault.kind == VAULT_GOAL && count > 1)
            share = i > 0;
        box->width *= squeeze;
        box->x = left + (storey->band.width - box->width) * (0.04 + 0.92 * share);
        for (size_t j = 0; above && j < above->stations.count; j++) {
            double head = rect_middle(above->stations.items[j].vault.box).x - box->width / 2;
            if (storey_station(storey, above->stations.items[j].down_to) == &stations[i])
                box->x = head + (box->x < head ? -0.6 : 0.6) * storey->band.height;
        }
    }
    for (size_t i = 0; i < count; i++) {
        Rect *box = &stations[i].vault.box;
        box->x = fmax(box->x, left);
        left = box->x + box->width + GAP * squeeze;
    }
    for (size_t i = count; i-- > 0;) {
        Rect *box = &stations[i].vault.box;
        box->x = fmin(box->x, right - box->width);
        right = box->x - GAP * squeeze;
    }
}

/* With as many plain chambers as fit, evenly spaced. */
static void fill_gap(Figure *figure, Storey *storey, double left, double right) {
    Vault vaults[16];
    size_t count = 0;
    double used = 0, gap = storey->style == PLAN_SCATTERED ? 34 : GAP + 2;
    for (; count < COUNT_OF(vaults); used += vaults[count++].box.width) {
        vaults[count] = shape_vault(figure, storey, VAULT_PLAIN);
        if (used + vaults[count].box.width + gap * (double)(count + 2) > right - left)
            break;
    }
    gap = (right - left - used) / (double)(count + 1);
    for (size_t i = 0; i < count; i++) {
        vaults[i].box.x = left + gap;
        left += gap + vaults[i].box.width;
        VEC_PUSH(figure->arena, &storey->vaults, vaults[i]);
    }
}

void storey_lay_out(Figure *figure, Storey *storey, const Storey *above) {
    place_stations(figure, storey, above);
    double left = storey->band.x - GAP;
    for (size_t i = 0; i < storey->stations.count; i++) {
        Vault vault = storey->stations.items[i].vault;
        fill_gap(figure, storey, left, vault.box.x);
        VEC_PUSH(figure->arena, &storey->vaults, vault);
        left = vault.box.x + vault.box.width;
    }
    fill_gap(figure, storey, left, storey->band.x + storey->band.width + GAP);
}
