/* Patterned lines through a dungeon's rooms and passages. */
#include "base/bounds.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"
#include "figure/plan/survey.h"

#define LINE_WIDTH 1.3
#define LANE 0.3 /* in squares, between routes that share a passage */

static const SurveyExit *find_way(const Survey *survey, size_t from, size_t to) {
    const SurveyExit *found = NULL;
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        if (((exit->room == from && exit->beyond == to) ||
             (exit->room == to && exit->beyond == from)) &&
            (!found || exit->kind < found->kind))
            found = exit;
    }
    return found;
}

/* `rooms` has every room that the figure was given, by number; those of this level, as their places
 * in the survey. */
static Route read_route(Figure *figure, const Survey *survey, const Hash *rooms, Value *item) {
    Value *row = item;
    if (item->kind != VALUE_MAP)
        value_set(figure->arena, row = value_new(figure->arena, VALUE_MAP), "rooms", item);
    Route route = {.name = setting_text(figure, row, "name", NULL)};
    const Value *numbers = setting_rows(figure, row, "rooms", "number", 1, MAX_PLAN_ROOMS);
    for (size_t i = 0; i < value_count(numbers) && !figure_failed(figure); i++) {
        const char *number = setting_text(figure, value_at(numbers, i), "number", "");
        const size_t *room = hash_get(rooms, number);
        size_t last = route.rooms.count ? VEC_LAST(&route.rooms) : SURVEY_NOWHERE;
        if (!room && *number)
            figure_error(figure, "a route passes room '%s', which is not in 'rooms'", number);
        else if (room && *room != last && *room != SURVEY_NOWHERE && last != SURVEY_NOWHERE &&
                 !find_way(survey, last, *room))
            figure_error(figure, "a route goes from room %s to room %s, which no passage joins",
                         survey->rooms.items[last].number, number);
        else if ((room ? *room : SURVEY_NOWHERE) != last)
            VEC_PUSH(figure->arena, &route.rooms, room ? *room : SURVEY_NOWHERE);
    }
    return route;
}

Routes routes_read(Figure *figure, const Survey *survey) {
    static size_t elsewhere = SURVEY_NOWHERE;
    Routes routes = {0};
    const Value *items = setting_list(figure, figure->data, "routes", 0, MAX_PLAN_ROOMS);
    if (!value_count(items))
        return routes;
    Hash rooms = {0};
    const Value *rows = setting_rows(figure, figure->data, "rooms", "number", 1, MAX_PLAN_ROOMS);
    for (size_t i = 0; i < value_count(rows); i++)
        hash_put(figure->arena, &rooms, value_text(value_at(rows, i), "number", ""), &elsewhere);
    size_t *places = NEW_ARRAY(figure->arena, size_t, survey->rooms.count);
    for (size_t i = 0; i < survey->rooms.count; i++) {
        places[i] = i;
        if (survey->rooms.items[i].number)
            hash_put(figure->arena, &rooms, survey->rooms.items[i].number, &places[i]);
    }
    /* A list of numbers is one route. */
    bool is_one = value_at(items, 0)->kind == VALUE_TEXT;
    items = is_one ? items : setting_list(figure, figure->data, "routes", 0, MAX_PLAN_ROUTES);
    for (size_t i = 0; i < (is_one ? 1 : value_count(items)); i++) {
        Route route = read_route(figure, survey, &rooms,
                                 is_one ? value_get(figure->data, "routes") : value_at(items, i));
        /* One that misses this level keeps its pattern for the others, and is not named. */
        route.name = route.rooms.count ? route.name : NULL;
        VEC_PUSH(figure->arena, &routes, route);
    }
    return routes;
}

/* A room on another level is written as no number. */
void routes_write(Figure *figure, const Survey *survey, const Routes *routes, Value *shown) {
    for (const Route *route = routes->items; route && route < routes->items + routes->count;
         route++) {
        Value *row = shown_row(figure);
        if (route->name)
            value_set_text(figure->arena, row, "name", route->name);
        for (size_t i = 0; i == 0 || i < route->rooms.count; i++) {
            size_t room = route->rooms.count ? route->rooms.items[i] : SURVEY_NOWHERE;
            const char *number = room == SURVEY_NOWHERE ? "" : survey->rooms.items[room].number;
            shown_add_row(figure, row, "rooms", value_from_text(figure->arena, number), NULL);
        }
        shown_add_row(figure, shown, "routes", row, NULL);
    }
}

void routes_paint_line(Canvas *canvas, const Path *line, size_t route) {
    static const Nib NIBS[MAX_PLAN_ROUTES] = {
        {CAP_ROUND, JOIN_ROUND, USUAL_MITRE_LIMIT, 2, {0.1F, 2.7F}, 0},
        {CAP_BUTT, JOIN_ROUND, USUAL_MITRE_LIMIT, 2, {4.5F, 2.2F}, 0},
        {CAP_ROUND, JOIN_ROUND, USUAL_MITRE_LIMIT, 4, {5, 2.6F, 0.1F, 2.6F}, 0},
        {CAP_ROUND, JOIN_ROUND, USUAL_MITRE_LIMIT, 0, {0}, 0}};
    static const float WIDTHS[MAX_PLAN_ROUTES] = {1.7F, 1.3F, 1, 0.7F};
    canvas_path(canvas, line,
                (Paint){.stroke = BLACK, .width = WIDTHS[route], .nib = &NIBS[route]});
}

/* Each passage once, so that a pattern is not filled in where a route doubles back. */
static Path trace(const Plan *plan, const Survey *survey, const Route *route, const Point *stops,
                  double shift) {
    Path path = {.arena = plan->canvas->arena};
    bool *is_traced = NEW_ARRAY(path.arena, bool, survey->exits.count);
    for (size_t i = 1; i < route->rooms.count; i++) {
        size_t from = route->rooms.items[i - 1], to = route->rooms.items[i];
        const SurveyExit *way =
            from == SURVEY_NOWHERE || to == SURVEY_NOWHERE ? NULL : find_way(survey, from, to);
        if (!way || is_traced[way - survey->exits.items])
            continue;
        is_traced[way - survey->exits.items] = true;
        path_move(&path, stops[way->room].x + shift, stops[way->room].y + shift);
        for (size_t point = 0; point < way->line.count; point++) {
            Point at = plan_point(plan, way->line.items[point]);
            path_line(&path, at.x + shift, at.y + shift);
        }
        path_line(&path, stops[way->beyond].x + shift, stops[way->beyond].y + shift);
    }
    return path;
}

void routes_paint(const Plan *plan, const Survey *survey, const Routes *routes,
                  const Point *stops) {
    Path lines[MAX_PLAN_ROUTES];
    double lane = plan->square * (routes->count > 3 ? LANE * 0.75 : LANE);
    for (size_t i = 0; i < routes->count; i++) {
        double shift = ((double)i - (double)(routes->count - 1) / 2) * lane;
        lines[i] = trace(plan, survey, &routes->items[i], stops, shift);
        canvas_path(plan->canvas, &lines[i], WHITE_PEN(2 * LINE_WIDTH));
    }
    for (size_t i = 0; i < routes->count; i++)
        routes_paint_line(plan->canvas, &lines[i], i);
}
