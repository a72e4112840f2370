/* The floors of a survey's rooms and passages, and the water that lies on them. */
#include "figure/plan/survey.h"

#include <math.h>

#define NICHE_DEPTH 0.42
#define NICHE_WIDTH 0.8
#define CHANNEL_WIDTH 1.5
#define STREAM_WIDTH 0.62
#define STREAM_STEPS 10

/* A pair, in the walls that stand `half` to either side of `middle`. */
static void add_niches(Plan *plan, Point middle, bool runs_east, double half, bool hidden) {
    double along = NICHE_WIDTH / 2, across = half + NICHE_DEPTH;
    Point reach = runs_east ? (Point){along, across} : (Point){across, along};
    plan_add_passage(plan, (Rect){middle.x - reach.x, middle.y - reach.y, 2 * reach.x, 2 * reach.y},
                     hidden);
}

void survey_add_room(Plan *plan, const SurveyRoom *room) {
    Rect plot = room->plan.plot;
    plan_add_room(plan, &room->plan, room->hidden);
    double length = fmax(plot.width, plot.height), breadth = fmin(plot.width, plot.height);
    if (room->plan.style != PLAN_TOMB || room->plan.shape != PLAN_OBLONG || length < 7)
        return;
    bool runs_east = plot.width > plot.height;
    for (int i = 1; i < length - 1; i += 2) {
        Point middle = runs_east ? (Point){plot.x + i + 0.5, plot.y + breadth / 2}
                                 : (Point){plot.x + breadth / 2, plot.y + i + 0.5};
        bool is_clear = true;
        for (size_t door = 0; door < room->plan.doorways.count; door++) {
            Point at = room->plan.doorways.items[door];
            is_clear &= runs_east ? at.y == middle.y || fabs(at.x - middle.x) > 0.5
                                  : at.x == middle.x || fabs(at.y - middle.y) > 0.5;
        }
        if (is_clear)
            add_niches(plan, middle, runs_east, breadth / 2, room->hidden);
    }
}

static bool is_flooded(const Survey *survey, const SurveyExit *exit) {
    return exit->beyond != SURVEY_NOWHERE && !exit->hidden &&
           survey->rooms.items[exit->room].plan.flooded &&
           survey->rooms.items[exit->beyond].plan.flooded;
}

static void add_bare_passage(Plan *plan, const Survey *survey, const SurveyExit *exit) {
    if (exit->outline.count) {
        plan_add_floor(plan, &exit->outline, exit->hidden);
        return;
    }
    /* It runs on under each room that it meets, to reach a curved or broken wall. */
    double width = exit->kind == EXIT_OPEN && is_flooded(survey, exit) ? CHANNEL_WIDTH : 1;
    size_t last = exit->route.count - 1;
    for (size_t i = 0; i == 0 || i < last; i++) {
        Point from = i ? exit->route.items[i] : exit->line.items[0];
        Point to = i + 1 < last ? exit->route.items[i + 1] : VEC_LAST(&exit->line);
        plan_add_passage(plan, leg_plot(from, to, width), exit->hidden);
    }
}

void survey_add_passage(Plan *plan, const Survey *survey, const SurveyExit *exit) {
    add_bare_passage(plan, survey, exit);
    if (survey->rooms.items[exit->room].plan.style != PLAN_TOMB || exit->hidden)
        return;
    for (size_t i = 1; i < exit->route.count; i++) {
        Point from = exit->route.items[i - 1], to = exit->route.items[i];
        double length = point_distance(from, to);
        int count = (int)(length - 1) / 2;
        for (int niche = 0; niche < count; niche++)
            add_niches(plan, point_between(from, to, 0.5 + (2 * niche + 1 - count) / length),
                       from.y == to.y, 0.5, false);
    }
}

static bool carries_stream(const Survey *survey, const SurveyExit *exit) {
    return exit->kind == EXIT_OPEN && !exit->hidden && exit->beyond != SURVEY_NOWHERE &&
           plan_has_feature(&survey->rooms.items[exit->room].plan, "stream") &&
           plan_has_feature(&survey->rooms.items[exit->beyond].plan, "stream");
}

/* `swell` is how much wider it is in the middle. */
static void add_stream(const Plan *plan, const Points *line, double swell, Path *water) {
    double *halves = NEW_ARRAY(water->arena, double, line->count);
    for (size_t i = 0; i < line->count; i++)
        halves[i] = (STREAM_WIDTH + swell * sin(M_PI * (double)i / (double)(line->count - 1))) / 2;
    Points band = survey_band(water->arena, line, halves, halves), bank = plan_points(plan, &band);
    ink_polygon(water, &bank, true);
    for (int end = 0; end < 2; end++)
        path_ellipse(water, plan_point(plan, end ? VEC_LAST(line) : line->items[0]),
                     plan->square * STREAM_WIDTH / 2, plan->square * STREAM_WIDTH / 2);
}

/* The point of the wall that is furthest from the stream's other end, and not in a doorway. */
static Point find_spring(const PlanRoom *room, const Points *wall, Point other_end) {
    Point best = wall->items[0];
    double best_score = -1;
    for (size_t i = 0; i < wall->count; i++) {
        double gap = 2;
        for (size_t door = 0; door < room->doorways.count; door++)
            gap = fmin(gap, point_distance(wall->items[i], room->doorways.items[door]));
        double score = point_distance(wall->items[i], other_end) + 3 * gap;
        if (score > best_score) {
            best = wall->items[i];
            best_score = score;
        }
    }
    return best;
}

/* From tunnel to tunnel; where there is none, it wells up or sinks at the wall. */
static void add_room_stream(const Plan *plan, const Survey *survey, size_t index, Path *water) {
    const PlanRoom *room = &survey->rooms.items[index].plan;
    Point middle = rect_middle(room->plot);
    Points ends = {0}, wall = plan_outline(plan, room);
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        if ((exit->room == index || exit->beyond == index) && carries_stream(survey, exit))
            VEC_PUSH(water->arena, &ends,
                     exit->room == index ? exit->line.items[0] : VEC_LAST(&exit->line));
    }
    while (ends.count < 2) {
        Point spring = find_spring(room, &wall, ends.count ? ends.items[0] : middle);
        VEC_PUSH(water->arena, &ends, spring);
    }
    for (size_t i = 1; i < ends.count; i++) {
        Point from = ends.items[0], to = ends.items[i];
        Points line = {0};
        for (int step = 0; step <= STREAM_STEPS; step++) {
            double share = (double)step / STREAM_STEPS;
            Point at = point_between(point_between(from, middle, share),
                                     point_between(middle, to, share), share);
            VEC_PUSH(water->arena, &line,
                     point_ahead(at, (Point){to.y - from.y, from.x - to.x},
                                 0.09 * sin(2 * M_PI * share)));
        }
        add_stream(plan, &line, 0.7, water);
    }
}

void survey_flood_room(const Plan *plan, const Survey *survey, size_t room, Path *water) {
    const PlanRoom *floor = &survey->rooms.items[room].plan;
    if (floor->flooded) {
        Points outline = plan_outline(plan, floor), shore = plan_points(plan, &outline);
        ink_polygon(water, &shore, true);
    } else if (plan_has_feature(floor, "stream")) {
        add_room_stream(plan, survey, room, water);
    }
}

void survey_flood_passage(const Plan *plan, const Survey *survey, const SurveyExit *exit,
                          Path *water) {
    if (is_flooded(survey, exit)) {
        Plan channel = plan_start(plan->canvas, plan->seed, plan->origin, plan->square);
        add_bare_passage(&channel, survey, exit);
        path_add(water, &channel.floor, matrix_translate(0, 0));
    } else if (carries_stream(survey, exit)) {
        add_stream(plan, &exit->line, 0, water);
    }
}
