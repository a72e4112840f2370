/* The chambers of a section, in the manner of each plan. */
#include "figure/plan/section.h"

#include <math.h>

#define ARC_STEPS 10
#define LINE 0.6

static double floor_of(const Vault *vault) {
    return vault->box.y + vault->box.height;
}

static bool is_rough(const Vault *vault) {
    return vault->style == PLAN_CAVES && vault->kind == VAULT_PLAIN;
}

static int count_bays(const Vault *vault) {
    double bay = vault->kind == VAULT_HALL ? 15 : 19;
    bool is_arcade = vault->kind == VAULT_HALL || (vault->kind == VAULT_PLAIN &&
                                                   vault->style == PLAN_FLOODED && !vault->is_bare);
    return is_arcade ? (int)fmax(1, round(vault->box.width / bay)) : 1;
}

/* Left to right over the top of `box`. */
static void add_arch(Arena *arena, Points *outline, Rect box) {
    for (int i = 0; i <= ARC_STEPS; i++)
        VEC_PUSH(arena, outline,
                 (Point){box.x + box.width * (1 - cos(M_PI * i / ARC_STEPS)) / 2,
                         box.y + box.height * (1 - sin(M_PI * i / ARC_STEPS))});
}

/* Courses of stone, each standing out from the one below. */
static void add_corbels(Arena *arena, Points *outline, Rect box) {
    enum {
        COURSES = 4
    };
    double run = fmin(box.width * 0.09, 3.2), rise = box.height / COURSES;
    for (int i = 0; i < 2 * COURSES; i++) {
        int across = i / 2, up = (i + 1) / 2;
        VEC_PUSH(arena, outline, (Point){box.x + across * run, box.y + box.height - up * rise});
    }
    for (size_t i = outline->count, first = i - (size_t)2 * COURSES; i-- > first;) {
        Point left = outline->items[i];
        VEC_PUSH(arena, outline, (Point){2 * box.x + box.width - left.x, left.y});
    }
}

static Points cave_outline(Arena *arena, Rng *rng, Rect box) {
    Points outline = {0};
    int count = (int)(box.width / 2.6) + 4;
    uint64_t salt = rng_next(rng);
    for (int i = 0; i <= count; i++) {
        double share = (double)i / count, dome = sqrt(fmax(0, sin(M_PI * share)));
        double rise = dome * (0.72 + 0.5 * ink_noise(salt, 3 * share, 0));
        if (i % 3 == 1) /* a stalactite */
            rise *= rng_real(rng, 0.62, 0.92);
        VEC_PUSH(arena, &outline,
                 (Point){box.x - 2 + (box.width + 4) * share, box.y + box.height * (1 - rise) - 1});
    }
    for (int i = 5; i > 0; i--)
        VEC_PUSH(arena, &outline,
                 (Point){box.x + box.width * i / 6, box.y + box.height + rng_real(rng, 0, 2.5)});
    return outline;
}

Points vault_outline(Arena *arena, Rng *rng, const Vault *vault) {
    Rect box = vault->box;
    if (is_rough(vault))
        return cave_outline(arena, rng, box);
    Points outline = {0};
    int bays = count_bays(vault);
    double bay = box.width / bays;
    VEC_PUSH(arena, &outline, (Point){box.x, floor_of(vault)});
    if (vault->kind == VAULT_PLAIN && vault->style == PLAN_TOMB) {
        add_corbels(arena, &outline, (Rect){box.x, box.y, box.width, box.height * 0.55});
    } else if (vault->kind == VAULT_PLAIN && vault->style != PLAN_FLOODED && rng_below(rng, 3)) {
        VEC_PUSH(arena, &outline, (Point){box.x, box.y});
        VEC_PUSH(arena, &outline, (Point){box.x + box.width, box.y});
    } else {
        for (int i = 0; i < bays; i++)
            add_arch(arena, &outline,
                     (Rect){box.x + i * bay, box.y, bay, fmin(bay / 2, box.height * 0.6)});
    }
    VEC_PUSH(arena, &outline, (Point){box.x + box.width, floor_of(vault)});
    return outline;
}

Points vault_passage(Arena *arena, Rng *rng, const Vault *left, const Vault *right) {
    double start = left->box.x + left->box.width, end = right->box.x;
    double height = fmin(left->style == PLAN_FLOODED ? 12 : 7.5,
                         0.62 * fmin(left->box.height, right->box.height));
    Point sole[] = {{start - 4, floor_of(left)},
                    {start + (end - start) * 0.25, floor_of(left)},
                    {end - (end - start) * 0.25, floor_of(right)},
                    {end + 4, floor_of(right)}};
    Point corners[2 * COUNT_OF(sole)];
    for (size_t i = 0; i < COUNT_OF(sole); i++) {
        corners[i] = (Point){sole[i].x, sole[i].y - height};
        corners[COUNT_OF(corners) - 1 - i] = sole[i];
    }
    bool is_cave = left->style == PLAN_CAVES;
    return ink_wobble(arena, rng, POINTS_OF(corners), true, is_cave ? 4 : INK_CORNERS_ONLY,
                      is_cave ? 1.1 : 0);
}

static void draw_pillar(Canvas *canvas, double x, double top, double foot) {
    canvas_rect(canvas, (Rect){x - 1.2, top, 2.4, foot - top}, OUTLINED(LINE));
    canvas_rect(canvas, (Rect){x - 2.2, top - 0.8, 4.4, 1.6}, FILL(BLACK));
    canvas_rect(canvas, (Rect){x - 2.2, foot - 1.6, 4.4, 1.6}, FILL(BLACK));
}

static void draw_coffin(Canvas *canvas, Point foot, double length) {
    double height = length * 0.3;
    canvas_rect(canvas, (Rect){foot.x - length * 0.44, foot.y - height, length * 0.88, height},
                OUTLINED(LINE));
    Point lid[] = {{foot.x - length / 2, foot.y - height},
                   {foot.x - length * 0.38, foot.y - height * 1.45},
                   {foot.x + length * 0.38, foot.y - height * 1.45},
                   {foot.x + length / 2, foot.y - height}};
    ink_draw_polygon(canvas, POINTS_OF(lid), FILL(BLACK));
}

static void draw_urns(Canvas *canvas, Rng *rng, Point foot) {
    for (int i = -1; i <= 1; i++) {
        double radius = rng_real(rng, 1.3, 2.1), x = foot.x + 4.4 * i;
        canvas_rect(canvas, (Rect){x - radius / 2, foot.y - 2.7 * radius, radius, radius},
                    FILL(BLACK));
        canvas_circle(canvas, (Point){x, foot.y - radius}, radius, OUTLINED(LINE));
    }
}

static void draw_growths(Canvas *canvas, Rng *rng, Rect box) {
    bool are_toadstools = rng_below(rng, 2);
    for (int i = 0; i < 4; i++) {
        double x = box.x + box.width * (0.24 + 0.17 * i), foot = box.y + box.height + 2.5;
        double top = foot - 2.5 - box.height * rng_real(rng, 0.14, 0.4);
        Point cone[] = {{x - 2.2, foot}, {x, top}, {x + 2.2, foot}};
        Points cap = {0};
        add_arch(canvas->arena, &cap, (Rect){x - 2.8, top - 1, 5.6, 2.8});
        if (are_toadstools)
            canvas_line(canvas, (Point){x, foot}, (Point){x, top}, PEN(1));
        ink_draw_polygon(canvas, are_toadstools ? &cap : POINTS_OF(cone), FILL(BLACK));
    }
}

static void draw_goal(Canvas *canvas, Point foot, Rect box) {
    double length = fmin(box.width * 0.42, box.height * 0.55);
    canvas_rect(canvas, (Rect){foot.x - length * 0.75, foot.y - 1.8, length * 1.5, 1.8},
                OUTLINED(LINE));
    draw_coffin(canvas, (Point){foot.x, foot.y - 1.8}, length);
    Point star[10], middle = {foot.x, box.y + box.height * 0.3};
    for (int i = 0; i < 10; i++)
        star[i] = point_polar(middle, box.height * (i % 2 ? 0.075 : 0.19), M_PI * (i / 5.0 - 0.5));
    ink_draw_polygon(canvas, POINTS_OF(star), FILL(BLACK));
}

void vault_furnish(Canvas *canvas, Rng *rng, const Vault *vault) {
    Rect box = vault->box;
    Point foot = {box.x + box.width / 2, floor_of(vault)};
    int bays = count_bays(vault);
    for (int i = 1; i < bays; i++)
        draw_pillar(canvas, box.x + box.width * i / bays,
                    box.y + fmin(box.width / bays / 2, box.height * 0.6), foot.y);
    if (vault->kind == VAULT_GOAL)
        draw_goal(canvas, foot, box);
    if (vault->kind != VAULT_PLAIN || vault->is_bare || vault->style == PLAN_FLOODED)
        return;
    if (is_rough(vault))
        draw_growths(canvas, rng, box);
    else if (rng_below(rng, 3) < (vault->style == PLAN_TOMB ? 2U : 1U))
        draw_coffin(canvas, foot, fmin(box.width * 0.55, 13));
    else
        draw_urns(canvas, rng, foot);
}
