/* places_draw.c - inks a map of places.
 *
 * Masonry is a stack of strokes along one line, each narrower than the last: the outer face, the
 * bricks, their joints (a wide stroke in short dashes), the inner face and the floor. A tunnel and
 * its dead ends share each stroke, so they run into each other; a later tunnel bridges an earlier.
 */
#include "figure/pen/rock.h"
#include "figure/scene/places.h"

#include <math.h>

/* As shares of a cell. */
#define BORE 0.5
#define BRICK 0.19

/* In points. */
#define OUTER_FACE 0.8
#define INNER_FACE 0.55

Point places_point(const Places *places, GridCell cell) {
    return (Point){(cell.x + 0.5) * places->cell, (cell.y + 0.5) * places->cell};
}

/* The hall's reach in a direction, where 1 touches its square. Each shape is 1 at the doors. */
static double reach_of(HallShape shape, double angle, uint64_t salt) {
    double across = fabs(cos(angle)), down = fabs(sin(angle));
    double far = fmax(across, down), near = fmin(across, down);
    switch (shape) {
    case HALL_OCTAGON:
        return fmin(1 / far, M_SQRT2 / (far + near));
    case HALL_CROSS:
        return fmin(1 / far, 0.56 / fmax(near, 0.01));
    case HALL_SQUARE:
        return fmin(1 / far, 1.82 / (far + near));
    case HALL_APSE:
        return sin(angle) < 0 ? 1 : 1 / far;
    case HALL_LOBED:
        return 0.45 * far + sqrt(0.55 * 0.55 - 0.45 * 0.45 * near * near);
    case HALL_CAVE:
        return 1 + 2 * near * (0.42 * ink_noise(salt, 2 * cos(angle), 2 * sin(angle)) - 0.22);
    default:
        return 1;
    }
}

/* To the inner face of its wall. */
static double hall_radius(const Places *places, const Hall *hall) {
    return (hall->site.radius + 0.5 - BRICK) * places->cell;
}

static Points hall_outline(Figure *figure, const Places *places, const Hall *hall) {
    Point centre = places_point(places, hall->site.centre);
    double radius = hall_radius(places, hall);
    uint64_t salt = rng_next(&figure->rng);
    int corners = hall->shape == HALL_CAVE ? 32 : 96;
    Points outline = {0};
    for (int i = 0; i < corners; i++) {
        double angle = 2 * M_PI * i / corners;
        VEC_PUSH(figure->arena, &outline,
                 point_polar(centre, radius * reach_of(hall->shape, angle, salt), angle));
    }
    if (hall->shape == HALL_CAVE)
        return ink_wobble(figure->arena, &figure->rng, &outline, true, INK_CORNERS_ONLY, 0.9);
    return outline;
}

static Points route_points(Figure *figure, const Places *places, const Route *route) {
    Points points = {0};
    for (size_t i = 0; i < route->count; i++)
        VEC_PUSH(figure->arena, &points, places_point(places, route->items[i]));
    return points;
}

/* Brick tunnels turn in quarter circles; natural ones stagger. */
static void add_tunnel(Figure *figure, const Places *places, Path *path, const Points *points) {
    const Point *at = points->items;
    if (places->is_cave) {
        Points rough = ink_wobble(figure->arena, &figure->rng, points, false, places->cell / 2,
                                  places->cell * 0.13);
        ink_polygon(path, &rough, false);
        return;
    }
    path_move(path, at[0].x, at[0].y);
    for (size_t i = 1; i + 1 < points->count; i++) {
        if (at[i - 1].x == at[i + 1].x || at[i - 1].y == at[i + 1].y)
            continue;
        Point in = point_between(at[i], at[i - 1], 0.5), out = point_between(at[i], at[i + 1], 0.5);
        Point first = point_between(in, at[i], 0.55), second = point_between(out, at[i], 0.55);
        path_line(path, in.x, in.y);
        path_curve(path, first.x, first.y, second.x, second.y, out.x, out.y);
    }
    path_line(path, VEC_LAST(points).x, VEC_LAST(points).y);
}

/* Everything but the floor, round a hollow that is `bore` wide. */
static void draw_walls(const Places *places, Canvas *canvas, const Path *line, double bore,
                       bool is_natural) {
    double outside = bore + 2 * BRICK * places->cell;
    if (is_natural) {
        canvas_path(canvas, line, PEN(bore + 2.8));
        return;
    }
    canvas_path(canvas, line, PEN(outside + 2 * OUTER_FACE));
    canvas_path(canvas, line, WHITE_PEN(outside));
    canvas_path(canvas, line,
                (Paint){.stroke = BLACK, .width = outside, .dash = 0.45, .gap = places->cell / 4});
    canvas_path(canvas, line, PEN(bore + 2 * INNER_FACE));
}

/* Bars across the end of a blind tunnel. */
static void add_grating(Path *path, const Points *points, double bore) {
    Point end = VEC_LAST(points), before = points->items[points->count - 2];
    double angle = atan2(end.y - before.y, end.x - before.x);
    for (int i = -1; i <= 1; i++) {
        Point bar = point_polar(end, i * bore * 0.28, angle + M_PI_2);
        ink_stroke(path, NULL, point_polar(bar, -bore * 0.3, angle),
                   point_polar(bar, bore * 0.42, angle));
    }
    Point sill = point_polar(end, -bore * 0.3, angle);
    ink_stroke(path, NULL, point_polar(sill, bore / 2, angle + M_PI_2),
               point_polar(sill, bore / 2, angle - M_PI_2));
}

static void draw_network(Figure *figure, const Places *places, const Network *network,
                         Canvas *canvas) {
    double bore = BORE * places->cell;
    Path all = {.arena = figure->arena}, trunk = all, gratings = all;
    for (size_t i = 0; i < network->count; i++) {
        Points points = route_points(figure, places, &network->items[i]);
        add_tunnel(figure, places, &all, &points);
        if (i == 0)
            trunk = all;
        else if (!places->is_cave)
            add_grating(&gratings, &points, bore);
    }
    draw_walls(places, canvas, &all, bore, places->is_cave);
    canvas_path(canvas, &all, WHITE_PEN(bore));
    if (places->has_water) {
        /* Only the ways that lead somewhere carry the stream, so the eye can follow them. */
        canvas_path(canvas, &trunk, (Paint){.stroke = PLACES_WATER, .width = bore, .round = true});
        canvas_path(canvas, &trunk,
                    (Paint){.stroke = BLACK, .width = 0.5, .dash = 4, .gap = 3, .round = true});
    }
    canvas_path(canvas, &gratings, PEN(0.7));
}

static void draw_hall(Figure *figure, const Places *places, const Hall *hall, const Points *outline,
                      Canvas *canvas) {
    Point centre = places_point(places, hall->site.centre);
    double radius = hall_radius(places, hall);
    Path wall = {.arena = figure->arena};
    ink_polygon(&wall, outline, true);
    draw_walls(places, canvas, &wall, 0.8, hall->shape == HALL_CAVE);
    canvas_path(canvas, &wall, FILL(WHITE));
    if (hall->is_blank)
        return;
    figure_trace(figure, hall->row, rect_around(centre, radius));
    Canvas *floor = places_floor(figure, places, hall, centre, radius);
    canvas_group(canvas, floor, matrix_translate(0, 0), &wall);
    if (hall->motif) {
        double scale = radius * 1.3 / fmax(hall->motif->width, hall->motif->height);
        canvas_circle(canvas, centre, radius * 0.57, FILL(WHITE));
        motif_stand_out(figure, canvas, hall->motif,
                        (Point){centre.x, centre.y + hall->motif->height * scale / 2}, scale, false,
                        1.2);
    }
}

/* Steps up through the wall, from the tunnel's cell `outside` into the hall's cell `inside`. */
static void draw_doorway(const Places *places, Canvas *canvas, GridCell outside, GridCell inside) {
    Point from = places_point(places, outside), to = places_point(places, inside);
    double angle = atan2(to.y - from.y, to.x - from.x), half = BORE * places->cell / 2;
    canvas_line(canvas, point_between(from, to, 0.3), point_between(from, to, 0.82),
                STROKE(WHITE, 2 * half));
    if (places->is_cave)
        return;
    Path steps = {.arena = canvas->arena}, jambs = steps;
    for (int i = 0; i < 4; i++) {
        Point step = point_between(from, to, 0.3 + 0.15 * i);
        ink_stroke(&steps, NULL, point_polar(step, half, angle + M_PI_2),
                   point_polar(step, half, angle - M_PI_2));
    }
    for (int side = -1; side <= 1; side += 2)
        ink_stroke(&jambs, NULL,
                   point_polar(point_between(from, to, 0.42), side * (half + 1), angle + M_PI_2),
                   point_polar(point_between(from, to, 0.8), side * (half + 1), angle + M_PI_2));
    canvas_path(canvas, &steps, STROKE(BLACK, 0.45));
    canvas_path(canvas, &jambs, STROKE(BLACK, 2));
}

static void draw_dotted_paper(const Places *places, Canvas *canvas) {
    Path dots = {.arena = canvas->arena};
    for (int y = 0; y < places->rows; y++)
        for (int x = 0; x < places->columns; x++)
            ink_dot(&dots, places_point(places, (GridCell){x, y}));
    canvas_path(canvas, &dots, PEN(0.7));
}

void places_draw(Figure *figure, const Places *places) {
    Rect area = {0, 0, figure->width, figure->height};
    Canvas *canvas = canvas_new(figure->arena);
    Rock rock = rock_new(figure, area);
    Points *outlines = NEW_ARRAY(figure->arena, Points, places->halls.count);
    for (size_t i = 0; i < places->halls.count; i++) {
        outlines[i] = hall_outline(figure, places, &places->halls.items[i]);
        if (!places->halls.items[i].is_blank)
            rock_hollow(&rock, &outlines[i]);
    }
    const Network *networks = places->networks.items;
    for (size_t i = 0; i < places->networks.count; i++)
        for (size_t j = 0; j < networks[i].count; j++) {
            Points line = route_points(figure, places, &networks[i].items[j]);
            rock_bore(&rock, &line, places->cell * (places->is_cave ? BORE : BORE + BRICK));
        }
    if (places->is_form)
        draw_dotted_paper(places, canvas);
    rock_draw(&rock, canvas, 7);
    for (size_t i = 0; i < places->networks.count; i++)
        draw_network(figure, places, &networks[i], canvas);
    for (size_t i = 0; i < places->halls.count; i++)
        draw_hall(figure, places, &places->halls.items[i], &outlines[i], canvas);
    for (size_t i = 0; i < places->networks.count; i++) {
        const Route *trunk = &networks[i].items[0];
        draw_doorway(places, canvas, trunk->items[1], trunk->items[0]);
        draw_doorway(places, canvas, trunk->items[trunk->count - 2], VEC_LAST(trunk));
    }
    canvas_crop(figure->canvas, canvas, area);
}
