/* Walls are one thick stroke round every floor, half hidden by filling the floors afterwards, so
 * shapes that overlap merge without any geometry. */
#include "figure/plan/plan.h"

#include "figure/pen/settings.h"

#include <math.h>

#define ARC_STEPS 14 /* in a half circle */
#define SHAPES "oblong square round oval octagonal cross-shaped rough"
#define STYLES "none tomb caves flooded hall scattered"

Plan plan_start(Canvas *canvas, const char *seed, Point origin, double square) {
    return (Plan){.canvas = canvas,
                  .seed = seed,
                  .origin = origin,
                  .square = square,
                  .floor = {.arena = canvas->arena},
                  .hidden = {.arena = canvas->arena}};
}

Point plan_point(const Plan *plan, Point squares) {
    return (Point){plan->origin.x + squares.x * plan->square,
                   plan->origin.y + squares.y * plan->square};
}

Rect plan_rect(const Plan *plan, Rect squares) {
    Point corner = plan_point(plan, (Point){squares.x, squares.y});
    return (Rect){corner.x, corner.y, squares.width * plan->square, squares.height * plan->square};
}

double plan_line_width(const Plan *plan) {
    return fmax(0.5, plan->square * 0.06);
}

Rng plan_stream(const Plan *plan, const char *purpose, Point at) {
    return rng_stream(plan->seed, purpose, (uint64_t)llround(at.y * 65536 + at.x));
}

PlanRoom plan_read_room(Figure *figure, const Value *row, int limit) {
    PlanRoom room = {0};
    room.plot.width = setting_int(figure, row, "width", 3, 1, limit);
    room.plot.height = setting_int(figure, row, "height", 3, 1, limit);
    room.plot.x = setting_int(figure, row, "x", 0, -limit, limit - (int)room.plot.width);
    room.plot.y = setting_int(figure, row, "y", 0, -limit, limit - (int)room.plot.height);
    room.shape = (PlanShape)setting_choice(figure, row, "shape", SHAPES, 0);
    room.feature = plan_read_feature(figure, row);
    return room;
}

Value *plan_write_room(Arena *arena, const PlanRoom *room) {
    Value *row = value_new(arena, VALUE_MAP);
    value_set_integer(arena, row, "x", (int64_t)room->plot.x);
    value_set_integer(arena, row, "y", (int64_t)room->plot.y);
    value_set_integer(arena, row, "width", (int64_t)room->plot.width);
    value_set_integer(arena, row, "height", (int64_t)room->plot.height);
    if (room->shape)
        value_set_text(arena, row, "shape", str_split(arena, SHAPES, ' ').items[room->shape]);
    if (room->feature)
        value_set_text(arena, row, "feature", plan_feature_name(room->feature));
    return row;
}

PlanStyle plan_read_style(const Figure *figure, const Value *row) {
    int style = setting_find_choice(figure, value_text(row, "plan", ""), "plan", STYLES);
    return style < 0 ? PLAN_PLAIN : (PlanStyle)style;
}

void plan_write_style(Arena *arena, Value *row, PlanStyle style) {
    if (style)
        value_set_text(arena, row, "plan", str_split(arena, STYLES, ' ').items[style]);
}

/* How far along each wall a corner is cut off or notched. */
static double corner_cut(PlanShape shape, double shorter) {
    switch (shape) {
    case PLAN_OCTAGON:
        return shorter * 0.29; /* which makes a square's eight sides equal */
    case PLAN_ROUGH:
        return shorter * 0.3;
    case PLAN_CROSS:
        return shorter >= 7 ? 2 : shorter >= 3 ? 1 : 0;
    default:
        return 0;
    }
}

/* A corner, from its own point of view: the wall arrives along y and leaves along x. */
static void add_corner(Arena *arena, Points *corner, PlanShape shape, double shorter) {
    double cut = corner_cut(shape, shorter);
    if (shape == PLAN_ROUND || shape == PLAN_OVAL) {
        for (int i = 0; i <= ARC_STEPS / 2; i++)
            VEC_PUSH(arena, corner,
                     point_polar((Point){shorter / 2, shorter / 2}, shorter / 2,
                                 M_PI + M_PI * i / ARC_STEPS));
        return;
    }
    VEC_PUSH(arena, corner, (Point){0, cut});
    if (cut > 0 && shape == PLAN_CROSS)
        VEC_PUSH(arena, corner, (Point){cut, cut});
    if (cut > 0)
        VEC_PUSH(arena, corner, (Point){cut, 0});
}

Points plan_outline(const Plan *plan, const PlanRoom *room) {
    Arena *arena = plan->canvas->arena;
    if (room->outline.count)
        return room->outline;
    Rect plot = room->shape == PLAN_ROUGH ? rect_grown(room->plot, -0.1) : room->plot;
    Points corner = {0}, outline = {0};
    add_corner(arena, &corner, room->shape, fmin(plot.width, plot.height));
    for (int turn = 0; turn < 4; turn++) {
        Matrix place =
            matrix_then(matrix_rotate(90 * turn),
                        matrix_translate(plot.x + (turn == 1 || turn == 2 ? plot.width : 0),
                                         plot.y + (turn >= 2 ? plot.height : 0)));
        for (size_t i = 0; i < corner.count; i++)
            VEC_PUSH(arena, &outline, matrix_apply(place, corner.items[i]));
    }
    if (room->shape != PLAN_ROUGH)
        return outline;
    Rng rng = plan_stream(plan, "outline", (Point){room->plot.x, room->plot.y});
    outline = ink_wobble(arena, &rng, &outline, true, 1.3, 0.38);
    return ink_wobble(arena, &rng, &outline, true, 0.5, 0.11);
}

Points plan_points(const Plan *plan, const Points *squares) {
    Points points = {0};
    for (size_t i = 0; i < squares->count; i++)
        VEC_PUSH(plan->canvas->arena, &points, plan_point(plan, squares->items[i]));
    return points;
}

void plan_add_floor(Plan *plan, const Points *squares, bool hidden) {
    Points outline = plan_points(plan, squares);
    VEC_PUSH(plan->canvas->arena, &plan->floors, outline);
    ink_polygon(&plan->floor, &outline, true);
    if (hidden)
        ink_polygon(&plan->hidden, &outline, true);
}

void plan_add_room(Plan *plan, const PlanRoom *room, bool hidden) {
    Points outline = plan_outline(plan, room);
    plan_add_floor(plan, &outline, hidden);
}

void plan_add_passage(Plan *plan, Rect squares, bool hidden) {
    plan_add_room(plan, &(PlanRoom){.plot = squares}, hidden);
}

static void paint_grid(const Plan *plan, Canvas *canvas, Rect area) {
    Path grid = {.arena = canvas->arena};
    Point first = {ceil((area.x - plan->origin.x) / plan->square),
                   ceil((area.y - plan->origin.y) / plan->square)};
    Point start = plan_point(plan, first);
    for (int i = 0; i * plan->square < area.width; i++)
        ink_stroke(&grid, NULL, (Point){start.x + i * plan->square, area.y},
                   (Point){start.x + i * plan->square, area.y + area.height});
    for (int i = 0; i * plan->square < area.height; i++)
        ink_stroke(&grid, NULL, (Point){area.x, start.y + i * plan->square},
                   (Point){area.x + area.width, start.y + i * plan->square});
    canvas_path(canvas, &grid, STROKE(GREY(165), INK_HAIRLINE));
}

void plan_paint_walls(const Plan *plan) {
    canvas_path(plan->canvas, &plan->floor, PEN(2 * fmax(1.1, plan->square * 0.2)));
}

void plan_paint_floor(const Plan *plan, Rect area) {
    plan_paint_walls(plan);
    plan_paint_paving(plan, area);
}

void plan_paint_paving(const Plan *plan, Rect area) {
    Arena *arena = plan->canvas->arena;
    double shadow = plan->square * 0.22;
    canvas_path(plan->canvas, &plan->floor, FILL(PLAN_SHADOW));

    Canvas *lit = canvas_new(arena), *inside = canvas_new(arena);
    canvas_path(lit, &plan->floor, FILL(WHITE));
    canvas_place(inside, lit, shadow, shadow);
    if (plan->hidden.steps.count)
        canvas_path(inside, &plan->hidden, FILL(PLAN_SHADOW));
    paint_grid(plan, inside, area);
    canvas_group(plan->canvas, inside, matrix_translate(0, 0), &plan->floor);
}

/* Ripples lie on a lattice, so those of one plan fall in the same places on every layer. */
void plan_paint_water(const Plan *plan, const Path *water) {
    if (!water->steps.count)
        return;
    Arena *arena = plan->canvas->arena;
    Canvas *ripples = canvas_new(arena), *pool = canvas_new(arena);
    Path crests = {.arena = arena};
    Rect area = path_bounds(water->steps.items, water->steps.count);
    double rise = fmax(3.4, plan->square * 0.5), run = rise * 3.4, wave = rise * 0.55;
    int top = (int)floor((area.y - plan->origin.y) / rise),
        left = (int)floor((area.x - plan->origin.x) / run) - 1;
    for (int row = top; row <= top + area.height / rise + 1; row++)
        for (int column = left; column <= left + area.width / run + 2; column++) {
            Point at = {plan->origin.x + run * (column + 0.5 * (row & 1) + 0.13 * (row % 3)),
                        plan->origin.y + rise * row};
            path_move(&crests, at.x, at.y);
            for (int i = 0; i < 2; i++, at.x += 2 * wave)
                path_curve(&crests, at.x + wave / 2, at.y + wave * 0.6, at.x + wave * 1.5,
                           at.y + wave * 0.6, at.x + 2 * wave, at.y);
        }
    canvas_path(ripples, &crests, WHITE_PEN(plan_line_width(plan) * 1.1));
    canvas_path(pool, water, PEN(plan_line_width(plan) * 1.6));
    canvas_path(pool, water, FILL(PLAN_WATER));
    canvas_group(pool, ripples, matrix_translate(0, 0), water);
    canvas_group(plan->canvas, pool, matrix_translate(0, 0), &plan->floor);
}

/* A box across the passage, in squares from `centre`. */
static Rect across(const Plan *plan, Point centre, Point heading, double depth, double breadth) {
    double width = heading.x != 0 ? depth : breadth, height = heading.x != 0 ? breadth : depth;
    return plan_rect(plan, (Rect){centre.x - width / 2, centre.y - height / 2, width, height});
}

static void paint_letter_s(const Plan *plan, Point centre) {
    Path s = {.arena = plan->canvas->arena};
    Point at = plan_point(plan, centre);
    double unit = plan->square * 0.1;
    path_move(&s, at.x + 1.9 * unit, at.y - 2.3 * unit);
    path_curve(&s, at.x - 1.4 * unit, at.y - 4.6 * unit, at.x - 4.0 * unit, at.y - 1.3 * unit, at.x,
               at.y);
    path_curve(&s, at.x + 4.0 * unit, at.y + 1.3 * unit, at.x + 1.4 * unit, at.y + 4.6 * unit,
               at.x - 1.9 * unit, at.y + 2.3 * unit);
    canvas_path(plan->canvas, &s, WHITE_PEN(1.35 * unit));
}

void plan_paint_door(const Plan *plan, Point centre, Point heading, PlanDoor door) {
    Canvas *canvas = plan->canvas;
    double line = plan_line_width(plan) * 1.3;
    if (door == PLAN_SECRET) {
        canvas_rect(canvas, across(plan, centre, heading, 1, 1.1), FILL(BLACK));
        paint_letter_s(plan, centre);
        return;
    }
    if (door == PLAN_GRATE) {
        for (int bar = -1; bar <= 1; bar++)
            canvas_circle(canvas,
                          plan_point(plan, (Point){centre.x + 0.3 * bar * heading.y,
                                                   centre.y + 0.3 * bar * heading.x}),
                          0.115 * plan->square, FILL(BLACK));
        return;
    }
    Paint leaf = {.fill = WHITE, .stroke = BLACK, .width = line};
    canvas_rect(canvas, across(plan, centre, heading, 0.24, 1.05), FILL(BLACK));
    if (door == PLAN_DOOR) {
        canvas_rect(canvas, across(plan, centre, heading, 0.46, 0.72), leaf);
        return;
    }
    Point at = plan_point(plan, centre);
    double unit = plan->square * 0.1;
    Path keyhole = {.arena = canvas->arena};
    path_ellipse(&keyhole, (Point){at.x, at.y - 1.3 * unit}, 1.8 * unit, 1.8 * unit);
    path_move(&keyhole, at.x, at.y - 2 * unit);
    path_line(&keyhole, at.x + 1.7 * unit, at.y + 3.2 * unit);
    path_line(&keyhole, at.x - 1.7 * unit, at.y + 3.2 * unit);
    path_close(&keyhole);
    canvas_circle(canvas, at, 5.4 * unit, leaf);
    canvas_path(canvas, &keyhole, FILL(BLACK));
}

void plan_paint_steps(const Plan *plan, Point top, Point bottom) {
    Path treads = {.arena = plan->canvas->arena};
    int count = (int)llround(point_distance(top, bottom) * 3);
    Point heading = {bottom.x - top.x, bottom.y - top.y};
    for (int i = 0; i < count; i++) {
        double share = (i + 0.5) / count;
        path_rect(&treads, across(plan, point_between(top, bottom, share), heading, 0.11,
                                  1.05 - 0.85 * share));
    }
    canvas_path(plan->canvas, &treads, FILL(BLACK));
}
