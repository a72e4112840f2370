#include "figure/plan/survey.h"

#include "base/bounds.h"
#include "figure/pen/settings.h"

#include <math.h>
#include <stdlib.h>

#define DIRECTIONS "north east south west"
static const Point HEADINGS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* "4,7" is the middle of that square. */
static bool read_square(Arena *arena, const char *text, Point *middle) {
    Strings parts = str_split(arena, text, ',');
    int64_t x, y;
    if (parts.count != 2 || !str_to_integer(parts.items[0], &x) ||
        !str_to_integer(parts.items[1], &y) || x < -MAX_PLAN_SQUARES || x > MAX_PLAN_SQUARES ||
        y < -MAX_PLAN_SQUARES || y > MAX_PLAN_SQUARES)
        return false;
    *middle = (Point){x + 0.5, y + 0.5};
    return true;
}

/* Out through the wall that `square` lies beyond. */
static Point heading_out(Rect room, Point square) {
    if (square.x < room.x || square.x > room.x + room.width)
        return (Point){square.x < room.x ? -1 : 1, 0};
    return (Point){0, square.y > room.y + room.height ? 1 : -1};
}

/* `direction` is a place in HEADINGS, or -1 to take it from where the route starts. */
static bool read_route(Figure *figure, const char *text, Rect room, int direction,
                       SurveyExit *exit) {
    Strings squares = str_split(figure->arena, text, ' ');
    for (size_t i = 0; i < squares.count; i++) {
        Point at;
        if (!*squares.items[i])
            continue;
        if (exit->route.count == MAX_ROUTE_POINTS ||
            !read_square(figure->arena, squares.items[i], &at))
            return false;
        if (!exit->route.count)
            exit->enters = exit->leaves =
                direction < 0 ? heading_out(room, at) : HEADINGS[direction];
        Point last = exit->route.count ? VEC_LAST(&exit->route) : at;
        double length = point_distance(last, at);
        if (at.x != last.x && at.y != last.y)
            return false;
        if (length > 0)
            exit->enters = (Point){(at.x - last.x) / length, (at.y - last.y) / length};
        VEC_PUSH(figure->arena, &exit->route, at);
    }
    return exit->route.count > 0;
}

/* Both rooms may list an exit; the one that gives its route draws it. */
static void read_exits(Figure *figure, Survey *survey, const Value *row, const SurveyRoom *room,
                       bool for_players) {
    const Value *exits = setting_rows(figure, row, "exits", "route", 0, MAX_ROOM_EXITS);
    for (size_t i = 0; i < value_count(exits); i++) {
        const Value *item = value_at(exits, i);
        const char *route = setting_text(figure, item, "route", NULL);
        SurveyExit exit = {.to = setting_text(figure, item, "to", "")};
        exit.kind = (ExitKind)setting_choice(
            figure, item, "kind", "open door grate locked secret outside up down", EXIT_OPEN);
        int direction = setting_choice(figure, item, "direction", DIRECTIONS, -1);
        exit.hidden = room->hidden || exit.kind == EXIT_SECRET;
        if (!route || (for_players && exit.hidden))
            continue;
        if (for_players && exit.kind == EXIT_LOCKED)
            exit.kind = EXIT_DOOR;
        if (read_route(figure, route, room->plan.plot, direction, &exit))
            VEC_PUSH(figure->arena, &survey->exits, exit);
        else
            figure_error(figure,
                         "route '%s' must be up to %d squares such as '4,7 4,9 6,9', each in line "
                         "with the last and within %d of 0,0",
                         route, MAX_ROUTE_POINTS, MAX_PLAN_SQUARES);
    }
}

typedef struct {
    const Value *row;
    Strings neighbours; /* by ways that are not secret */
    bool is_known;
} Place;

static void mark_known(const Hash *places, Place *place) {
    if (!place || place->is_known)
        return;
    place->is_known = true;
    for (size_t i = 0; i < place->neighbours.count; i++)
        mark_known(places, hash_get(places, place->neighbours.items[i]));
}

/* A room is secret unless it can be walked to from outside without a secret door. A plan with no
 * way in starts at its first room. */
static void find_known_rooms(Figure *figure, Place *places, size_t count) {
    Hash by_number = {0};
    VEC(Place *) starts = {0};
    for (size_t i = 0; i < count; i++)
        hash_put(figure->arena, &by_number, value_text(places[i].row, "number", ""), &places[i]);
    for (Place *place = places; place < places + count; place++) {
        const Value *exits = setting_rows(figure, place->row, "exits", "route", 0, MAX_ROOM_EXITS);
        for (size_t i = 0; i < value_count(exits); i++) {
            /* As setting_choice reads it, or "Secret" would be drawn as one but not kept as one. */
            const char *kind =
                str_name_key(figure->arena, value_text(value_at(exits, i), "kind", ""));
            const char *to = value_text(value_at(exits, i), "to", "");
            Place *beyond = hash_get(&by_number, to);
            if (str_eq(kind, "outside") || (!beyond && str_eq(kind, "up"))) {
                VEC_PUSH(figure->arena, &starts, place);
            } else if (beyond && !str_eq(kind, "secret")) {
                VEC_PUSH(figure->arena, &place->neighbours, to);
                VEC_PUSH(figure->arena, &beyond->neighbours, value_text(place->row, "number", ""));
            }
        }
    }
    if (!starts.count && count)
        VEC_PUSH(figure->arena, &starts, places);
    for (size_t i = 0; i < starts.count; i++)
        mark_known(&by_number, starts.items[i]);
}

/* Furniture may stand before a secret door: a gap would give it away. */
static void find_doorways(Arena *arena, Survey *survey) {
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        Point first = exit->route.items[0], last = VEC_LAST(&exit->route);
        Point ends[] = {{first.x - exit->leaves.x, first.y - exit->leaves.y},
                        {last.x + exit->enters.x, last.y + exit->enters.y}};
        for (size_t room = 0; exit->kind != EXIT_SECRET && room < survey->rooms.count; room++) {
            PlanRoom *plan = &survey->rooms.items[room].plan;
            for (int end = 0; end < 2; end++)
                if (rects_overlap(plan->plot, rect_around(ends[end], 0.1)))
                    VEC_PUSH(arena, &plan->doorways, ends[end]);
        }
    }
}

Survey survey_read(Figure *figure, bool for_players) {
    Survey survey = {0};
    const Value *rows = setting_rows(figure, figure->data, "rooms", "number", 1, MAX_PLAN_ROOMS);
    size_t count = value_count(rows);
    int level = setting_int(figure, figure->data, "level",
                            (int)value_integer(value_at(rows, 0), "level", 1), -MAX_PLAN_ROOMS,
                            MAX_PLAN_ROOMS);
    Place *places = NEW_ARRAY(figure->arena, Place, count);
    for (size_t i = 0; i < count; i++)
        places[i].row = value_at(rows, i);
    find_known_rooms(figure, places, count);
    for (const Place *place = places; place < places + count; place++) {
        if (setting_int(figure, place->row, "level", 1, -MAX_PLAN_ROOMS, MAX_PLAN_ROOMS) != level ||
            (for_players && !place->is_known))
            continue;
        SurveyRoom room = {.plan = plan_read_room(figure, place->row, MAX_PLAN_SQUARES),
                           .hidden = !place->is_known};
        if (!for_players) {
            room.number = setting_text(figure, place->row, "number", NULL);
            room.has_key = setting_int(figure, place->row, "holds", 0, 0, MAX_PLAN_ROOMS) > 0;
        } else if (str_eq(plan_feature_name(room.plan.feature), "camp")) {
            room.plan.feature = 0;
        }
        VEC_PUSH(figure->arena, &survey.rooms, room);
        read_exits(figure, &survey, place->row, &room, for_players);
    }
    if (!survey.rooms.count && !figure_failed(figure))
        figure_error(figure, "no room %s on level %d",
                     for_players ? "that players may see is" : "is", level);
    find_doorways(figure->arena, &survey);
    return survey;
}
