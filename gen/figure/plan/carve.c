/* Caves and their tunnels wander off the squares that the plan gives them. Each takes only rock
 * that is nearer to it than to anything else, so the map never shows a way that the plan lacks. */
#include "figure/plan/survey.h"

#include <math.h>

#define THINNEST_ROCK 0.75 /* in squares, between two hollows */
#define SIGHT 2            /* in squares: no wall wanders further */
#define MOST_POINTS 150    /* of one outline or line */

typedef struct {
    Arena *arena;
    const char *seed;
    Survey *survey;
    Rect area;
    size_t *owners; /* of each square: 0 for rock, then from 1 the rooms and after them the exits */
} Carver;

static size_t *owner_at(const Carver *carver, double x, double y) {
    Rect area = carver->area;
    return x < area.x || y < area.y || x >= area.x + area.width || y >= area.y + area.height
               ? NULL
               : &carver->owners[(size_t)(y - area.y) * (size_t)area.width + (size_t)(x - area.x)];
}

static void claim(Carver *carver, Rect squares, size_t owner) {
    for (int row = 0; row < squares.height; row++)
        for (int column = 0; column < squares.width; column++)
            *owner_at(carver, squares.x + column, squares.y + row) = owner;
}

static void claim_squares(Carver *carver) {
    const Survey *survey = carver->survey;
    Rect area = survey_room_bounds(survey);
    for (size_t i = 0; i < survey->exits.count; i++)
        area = rects_union(area, rect_grown(points_bounds(&survey->exits.items[i].route), 0.5));
    carver->area = area;
    carver->owners = NEW_ARRAY(carver->arena, size_t, (size_t)(area.width * area.height));
    for (size_t i = 0; i < survey->exits.count; i++) {
        const Points *route = &survey->exits.items[i].route;
        for (size_t point = 0; point < route->count; point++)
            claim(carver, leg_plot(route->items[point ? point - 1 : 0], route->items[point], 1),
                  survey->rooms.count + i + 1);
    }
    for (size_t i = 0; i < survey->rooms.count; i++)
        claim(carver, survey->rooms.items[i].plan.plot, i + 1);
}

/* A cave may run into its open tunnels, and a tunnel into its rooms. */
static bool may_meet(const Survey *survey, size_t self, size_t other) {
    size_t rooms = survey->rooms.count, room = (self <= rooms ? self : other) - 1;
    if ((self <= rooms) == (other <= rooms))
        return false;
    const SurveyExit *exit = &survey->exits.items[(self <= rooms ? other : self) - rooms - 1];
    return self > rooms ? exit->room == room || exit->beyond == room
                        : exit->kind == EXIT_OPEN && !exit->is_stub &&
                              (exit->room == room || exit->beyond == room);
}

static bool may_hollow(const Carver *carver, size_t self, Point at) {
    const size_t *under = owner_at(carver, at.x, at.y);
    if (under && *under == self)
        return true;
    double own = SIGHT, foreign = 2 * SIGHT;
    for (int row = -SIGHT; row <= SIGHT; row++)
        for (int column = -SIGHT; column <= SIGHT; column++) {
            Point middle = {floor(at.x) + column + 0.5, floor(at.y) + row + 0.5};
            const size_t *owner = owner_at(carver, middle.x, middle.y);
            if (!owner || !*owner)
                continue;
            double gap =
                hypot(fmax(0, fabs(at.x - middle.x) - 0.5), fmax(0, fabs(at.y - middle.y) - 0.5));
            if (*owner == self ||
                (self > carver->survey->rooms.count && may_meet(carver->survey, self, *owner)))
                own = fmin(own, gap);
            else if (!may_meet(carver->survey, self, *owner))
                foreign = fmin(foreign, gap);
        }
    return own == 0 || (own < 1 && foreign - own >= THINNEST_ROCK);
}

/* How far a wall may stand from `from`, up to `wish`. */
static double reach(const Carver *carver, size_t self, Point from, Point heading, double wish,
                    double least) {
    for (int i = 0;
         i < 40 && wish > least && !may_hollow(carver, self, point_ahead(from, heading, wish)); i++)
        wish -= 0.08;
    return wish;
}

static Rng stream_at(const Carver *carver, const char *purpose, Point at) {
    return plan_stream(&(Plan){.seed = carver->seed}, purpose, at);
}

/* An oval with bays and headlands. */
static void carve_room(const Carver *carver, size_t index) {
    PlanRoom *room = &carver->survey->rooms.items[index].plan;
    Rect plot = room->plot;
    Point middle = rect_middle(plot);
    Rng rng = stream_at(carver, "cave", (Point){plot.x, plot.y});
    uint64_t salt = rng_next(&rng);
    int count = (int)fmin(MOST_POINTS, 12 + 3 * (plot.width + plot.height));
    double sway = fmin(1, fmin(plot.width, plot.height) / 5);
    for (int i = 0; i < count; i++) {
        Point unit = point_polar((Point){0, 0}, 1, 2 * M_PI * i / count);
        Point rim = {unit.x * plot.width / 2, unit.y * plot.height / 2};
        double radius = hypot(rim.x, rim.y);
        Point heading = {rim.x / radius, rim.y / radius};
        double bay = ink_noise(salt, 500 + rim.x / 1.7, 500 + rim.y / 1.7);
        double wish = radius + sway * (2.1 * bay - 0.75 + rng_real(&rng, -0.14, 0.14));
        VEC_PUSH(
            carver->arena, &room->outline,
            point_ahead(middle, heading, reach(carver, index + 1, middle, heading, wish, 0.3)));
    }
}

/* From a doorstep, to just within the wall of a cave or one square into any other room. */
static Point inner_end(const Survey *survey, size_t room, Point step, Point inward, double usual) {
    const Points *wall = room == SURVEY_NOWHERE ? NULL : &survey->rooms.items[room].plan.outline;
    Point across = {inward.y, inward.x};
    for (int i = 0; wall && wall->count && i < 12; i++) {
        Point at = point_ahead(step, inward, 0.5 + 0.2 * i);
        if (points_contain(wall, point_ahead(at, across, 0.5)) &&
            points_contain(wall, point_ahead(at, across, -0.5)))
            return point_ahead(at, inward, usual - 0.3 - 0.5 * (usual < 1));
    }
    return point_ahead(step, inward, wall && wall->count ? 2.2 : usual);
}

static void draw_line(const Carver *carver, SurveyExit *exit) {
    double overlap = exit->hidden ? 0.3 : 1;
    Point back = point_ahead((Point){0, 0}, exit->leaves, -1);
    VEC_PUSH(carver->arena, &exit->line,
             inner_end(carver->survey, exit->room, exit->route.items[0], back, overlap));
    for (size_t i = 0; i < exit->route.count; i++)
        VEC_PUSH(carver->arena, &exit->line, exit->route.items[i]);
    if (!exit_leaves_level(exit) && !exit->is_stub)
        VEC_PUSH(
            carver->arena, &exit->line,
            inner_end(carver->survey, exit->beyond, VEC_LAST(&exit->route), exit->enters, overlap));
}

/* With a point about every half square, and its corners worn round. */
static Points smoothed(Arena *arena, const Points *line) {
    double length = 0;
    for (size_t i = 1; i < line->count; i++)
        length += point_distance(line->items[i - 1], line->items[i]);
    Rng unused = {{1}};
    Points worn = ink_wobble(arena, &unused, line, false, fmax(0.5, length / MOST_POINTS), 0);
    for (int pass = 0; pass < 4; pass++) {
        Point before = worn.items[0];
        for (size_t i = 1; i + 1 < worn.count; i++) {
            Point was = worn.items[i];
            worn.items[i] = point_between(was, point_between(before, worn.items[i + 1], 0.5), 0.6);
            before = was;
        }
    }
    return worn;
}

static Point left_of(const Points *line, size_t i) {
    Point from = line->items[i ? i - 1 : 0], to = line->items[i + 1 < line->count ? i + 1 : i];
    double length = fmax(point_distance(from, to), 0.001);
    return (Point){(to.y - from.y) / length, (from.x - to.x) / length};
}

Points survey_band(Arena *arena, const Points *line, const double *left, const double *right) {
    Points band = {0};
    for (size_t i = 0; i < line->count; i++)
        VEC_PUSH(arena, &band, point_ahead(line->items[i], left_of(line, i), left[i]));
    for (size_t i = line->count; i-- > 0;)
        VEC_PUSH(arena, &band, point_ahead(line->items[i], left_of(line, i), -right[i]));
    return band;
}

/* It swells, pinches and leans, but is a square wide and straight at a door or a built room. */
static void carve_tunnel(const Carver *carver, size_t index) {
    const Survey *survey = carver->survey;
    SurveyExit *exit = &survey->exits.items[index];
    Points line = smoothed(carver->arena, &exit->line);
    Rng rng = stream_at(carver, "tunnel", exit->route.items[0]);
    uint64_t salt = rng_next(&rng);
    double *sides = NEW_ARRAY(carver->arena, double, 2 * line.count);
    bool is_square[] = {exit->kind != EXIT_OPEN ||
                            !plan_is_cave(&survey->rooms.items[exit->room].plan),
                        !plan_is_cave(&survey->rooms.items[exit->beyond].plan)};
    Point ends[] = {exit->route.items[0], VEC_LAST(&exit->route)};
    Points middle = {0};
    for (size_t i = 0; i < line.count; i++) {
        Point at = line.items[i], left = left_of(&line, i);
        double freedom = 1, flare = 0;
        for (int end = 0; end < 2; end++) {
            double gap = point_distance(at, ends[end]);
            if (is_square[end])
                freedom =
                    fmin(freedom, (end ? i + 4 > line.count : i < 3) ? 0 : fmax(0, gap - 0.5));
            flare = fmax(flare, 0.3 - 0.25 * gap);
        }
        double lean = 1.1 * (ink_noise(salt, (double)i / 4.5, 0) - 0.5);
        double half = 0.42 + flare + 0.55 * ink_noise(salt, (double)i / 3.5, 9);
        for (size_t side = 0; side < 2; side++) {
            double wish = fmax(0.25, half + (side ? -lean : lean) + rng_real(&rng, -0.1, 0.1));
            sides[side * line.count + i] = reach(carver, survey->rooms.count + index + 1, at,
                                                 point_ahead((Point){0, 0}, left, side ? -1 : 1),
                                                 0.5 + freedom * (wish - 0.5), 0.4);
        }
        VEC_PUSH(carver->arena, &middle,
                 point_ahead(at, left, (sides[i] - sides[line.count + i]) / 2));
    }
    exit->outline = survey_band(carver->arena, &line, sides, sides + line.count);
    exit->line = middle;
}

static bool is_tunnel(const Survey *survey, const SurveyExit *exit) {
    if (exit->beyond == SURVEY_NOWHERE || exit->hidden)
        return false;
    const PlanRoom *from = &survey->rooms.items[exit->room].plan,
                   *to = &survey->rooms.items[exit->beyond].plan;
    return from->style == PLAN_CAVES ? plan_is_cave(from) || plan_is_cave(to)
                                     : plan_is_cave(from) && plan_is_cave(to);
}

void survey_carve(Arena *arena, const char *seed, Survey *survey) {
    Carver carver = {.arena = arena, .seed = seed, .survey = survey};
    for (size_t i = 0; i < survey->rooms.count; i++) {
        if (!plan_is_cave(&survey->rooms.items[i].plan))
            continue;
        if (!carver.owners)
            claim_squares(&carver);
        carve_room(&carver, i);
    }
    for (size_t i = 0; i < survey->exits.count; i++) {
        draw_line(&carver, &survey->exits.items[i]);
        if (is_tunnel(survey, &survey->exits.items[i]))
            carve_tunnel(&carver, i);
    }
}
