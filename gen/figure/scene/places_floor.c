/* places_floor.c - what lies on the floor of a hall. */
#include "figure/pen/ink.h"
#include "figure/scene/places.h"

#include <math.h>

/* Flagstones in rings, under the ribs of a vault that spring from a circle of pillars. */
static void draw_vault(Figure *figure, Canvas *floor, Point centre, double radius, bool is_round) {
    Path joints = {.arena = figure->arena}, pillars = joints, ribs = joints;
    for (int ring = 0; is_round && ring < 4; ring++) {
        double inner = radius * (0.58 + 0.21 * ring);
        path_ellipse(&joints, centre, inner, inner);
        for (int i = 0; i < 24; i++) {
            double angle = (i + 0.5 * ring) * M_PI / 12;
            ink_stroke(&joints, NULL, point_polar(centre, inner, angle),
                       point_polar(centre, inner + radius * 0.21, angle));
        }
    }
    for (int i = -3; !is_round && i <= 3; i++) {
        double offset = i * radius / 3.5;
        ink_stroke(&joints, &figure->rng, (Point){centre.x + offset, centre.y - radius},
                   (Point){centre.x + offset, centre.y + radius});
        ink_stroke(&joints, &figure->rng, (Point){centre.x - radius, centre.y + offset},
                   (Point){centre.x + radius, centre.y + offset});
    }
    for (int i = 0; i < 8; i++) {
        double angle = (i + 0.5) * M_PI / 4;
        Point pillar = point_polar(centre, radius * 0.76, angle);
        path_ellipse(&pillars, pillar, radius * 0.06, radius * 0.06);
        ink_stroke(&ribs, NULL, pillar, point_polar(centre, radius * 0.76, angle + 3 * M_PI / 4));
    }
    canvas_path(floor, &joints, (Paint){.stroke = GREY(120), .width = INK_HAIRLINE});
    canvas_path(floor, &ribs, (Paint){.stroke = BLACK, .width = 0.4, .dash = 1.6, .gap = 1.4});
    canvas_path(floor, &pillars, FILL(BLACK));
}

static Path blob(Figure *figure, Point centre, double radius, int corners) {
    Points outline = {0};
    for (int i = 0; i < corners; i++)
        VEC_PUSH(figure->arena, &outline,
                 point_polar(centre, radius * rng_real(&figure->rng, 0.7, 1.15),
                             2 * M_PI * i / corners));
    Path path = {.arena = figure->arena};
    ink_curve(&path, &outline, true);
    return path;
}

static void draw_pool(Canvas *floor, const Path *edge, Point centre, double radius) {
    Path ripples = {.arena = floor->arena};
    for (int i = -1; i <= 1; i++) {
        double x = centre.x + (i ? -0.45 : -0.15) * radius, y = centre.y + i * 0.36 * radius;
        path_move(&ripples, x, y);
        path_curve(&ripples, x + 0.25 * radius, y - 0.2 * radius, x + 0.45 * radius,
                   y + 0.2 * radius, x + 0.7 * radius, y);
    }
    canvas_path(floor, edge, (Paint){.fill = PLACES_WATER, .stroke = BLACK, .width = 0.7});
    canvas_path(floor, &ripples, PEN(0.45));
}

/* Grit, a pool and heaps of boulders, which lie between the doors. */
static void draw_cave_floor(Figure *figure, Canvas *floor, Point centre, double radius) {
    Rng *rng = &figure->rng;
    Path grit = {.arena = figure->arena};
    ink_stipple(&grit, rng, rect_around(centre, 1.2 * radius), 6);
    canvas_path(floor, &grit, PEN(0.6));
    int pool = rng_between(rng, 0, 5);
    for (int corner = 0; corner < 4; corner++) {
        double angle = (corner + 0.5) * M_PI_2;
        if (corner == pool) {
            Point at = point_polar(centre, radius * 0.5, angle);
            Path edge = blob(figure, at, radius * 0.45, 7);
            draw_pool(floor, &edge, at, radius * 0.36);
        }
        for (int i = corner == pool ? 0 : rng_between(rng, 1, 6); i > 0; i--) {
            double distance = radius * rng_real(rng, 0.55, 0.9);
            Point at = point_polar(centre, distance, angle + rng_real(rng, -0.4, 0.4));
            Path boulder = blob(figure, at, radius * (0.05 + 0.022 * i), 5);
            canvas_path(floor, &boulder, OUTLINED(0.65));
        }
    }
}

/* What tells one hall without a motif from the next: a cistern, a drain or a stepped dais. */
static void draw_centrepiece(Canvas *floor, size_t which, Point centre, double radius) {
    Path marks = {.arena = floor->arena};
    if (which % 3 == 0) {
        canvas_circle(floor, centre, radius, OUTLINED(0.9));
        path_ellipse(&marks, centre, radius * 0.8, radius * 0.8);
        draw_pool(floor, &marks, centre, radius * 0.8);
    } else if (which % 3 == 1) {
        canvas_circle(floor, centre, radius * 0.8, OUTLINED(0.7));
        canvas_circle(floor, centre, radius * 0.64, FILL(BLACK));
        for (int i = -2; i <= 2; i++) {
            double x = centre.x + i * radius * 0.22, half = radius * (0.56 - 0.06 * i * i);
            ink_stroke(&marks, NULL, (Point){x, centre.y - half}, (Point){x, centre.y + half});
        }
        canvas_path(floor, &marks, WHITE_PEN(radius * 0.08));
    } else {
        for (int step = 0; step < 4; step++)
            canvas_rect(floor, rect_around(centre, radius * (0.85 - 0.19 * step)),
                        step < 3 ? OUTLINED(0.55) : FILL(BLACK));
    }
}

Canvas *places_floor(Figure *figure, const Places *places, const Hall *hall, Point centre,
                     double radius) {
    Canvas *floor = canvas_new(figure->arena);
    if (hall->shape == HALL_CAVE) {
        draw_cave_floor(figure, floor, centre, radius);
        return floor;
    }
    draw_vault(figure, floor, centre, radius,
               hall->shape != HALL_CROSS && hall->shape != HALL_SQUARE);
    if (!hall->motif)
        draw_centrepiece(floor, (size_t)(hall - places->halls.items), centre, radius * 0.42);
    return floor;
}
