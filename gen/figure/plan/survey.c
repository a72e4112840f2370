#include "figure/plan/survey.h"

#include "base/bounds.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>
#include <stdlib.h>

#define EXIT_NAMES "open door grate locked secret outside up down"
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

static bool reads_before(Point a, Point b) {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

Rect survey_room_bounds(const Survey *survey) {
    Rect bounds = survey->rooms.items[0].plan.plot;
    for (size_t i = 1; i < survey->rooms.count; i++)
        bounds = rects_union(bounds, survey->rooms.items[i].plan.plot);
    return bounds;
}

void survey_add_exit(Arena *arena, Survey *survey, SurveyExit exit, bool by_place) {
    VEC_PUSH(arena, &survey->exits, exit);
    SurveyExit *at = &VEC_LAST(&survey->exits);
    for (; by_place && at > survey->exits.items && at[-1].room == exit.room &&
           reads_before(exit.route.items[0], at[-1].route.items[0]);
         at--)
        *at = at[-1];
    *at = exit;
}

bool survey_is_hidden_entrance(Figure *figure, const Value *exit, int kind) {
    return kind == EXIT_OUTSIDE && setting_flag(figure, exit, "hidden", false);
}

/* Both rooms may list an exit; the one that gives its route draws it. */
static void read_exits(Figure *figure, Survey *survey, const Value *row, const SurveyRoom *room,
                       bool for_players) {
    const Value *exits = setting_rows(figure, row, "exits", "route", 0, MAX_ROOM_EXITS);
    for (size_t i = 0; i < value_count(exits); i++) {
        const Value *item = value_at(exits, i);
        const char *route = setting_text(figure, item, "route", NULL);
        SurveyExit exit = {.room = survey->rooms.count - 1, .beyond = SURVEY_NOWHERE};
        exit.kind = (ExitKind)setting_choice(figure, item, "kind", EXIT_NAMES, EXIT_OPEN);
        const char *to = setting_text(figure, item, "to", "");
        exit.to = exit.kind == EXIT_OUTSIDE || (exit.kind > EXIT_OUTSIDE && !for_players) ? to : "";
        int direction = setting_choice(figure, item, "direction", DIRECTIONS, -1);
        exit.hidden = room->hidden || exit.kind == EXIT_SECRET;
        if (!route ||
            (for_players && (exit.hidden || survey_is_hidden_entrance(figure, item, exit.kind))))
            continue;
        if (exit.kind == EXIT_SECRET)
            figure_shows_secret(figure, "a secret door");
        if (survey_is_hidden_entrance(figure, item, exit.kind))
            figure_shows_secret(figure, "a hidden entrance");
        if (for_players && exit.kind == EXIT_LOCKED)
            exit.kind = EXIT_DOOR;
        if (read_route(figure, route, room->plan.plot, direction, &exit))
            survey_add_exit(figure->arena, survey, exit, for_players);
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
    const char *name;
} Place;

static void mark_known(const Hash *places, Place *place) {
    if (!place || place->is_known)
        return;
    place->is_known = true;
    for (size_t i = 0; i < place->neighbours.count; i++)
        mark_known(places, hash_get(places, place->neighbours.items[i]));
}

/* A room is secret unless it can be walked to from outside without a secret door or a hidden
 * entrance. A plan with no way in starts at its first room. */
static void find_known_rooms(Figure *figure, Place *places, size_t count) {
    Hash by_number = {0};
    VEC(Place *) starts = {0};
    bool has_hidden_way = false;
    for (size_t i = 0; i < count; i++)
        hash_put(figure->arena, &by_number, value_text(places[i].row, "number", ""), &places[i]);
    for (Place *place = places; place < places + count; place++) {
        const Value *exits = setting_rows(figure, place->row, "exits", "route", 0, MAX_ROOM_EXITS);
        for (size_t i = 0; i < value_count(exits); i++) {
            /* As setting_choice reads it, or "Secret" would be drawn as one but not kept as one. */
            int kind = setting_find_choice(figure, value_text(value_at(exits, i), "kind", ""),
                                           "kind", EXIT_NAMES);
            const char *to = value_text(value_at(exits, i), "to", "");
            Place *beyond = hash_get(&by_number, to);
            if (survey_is_hidden_entrance(figure, value_at(exits, i), kind)) {
                has_hidden_way = true;
            } else if (kind == EXIT_OUTSIDE || (!beyond && kind == EXIT_UP)) {
                VEC_PUSH(figure->arena, &starts, place);
            } else if (beyond && kind != EXIT_SECRET) {
                VEC_PUSH(figure->arena, &place->neighbours, to);
                VEC_PUSH(figure->arena, &beyond->neighbours, value_text(place->row, "number", ""));
            }
        }
    }
    if (!starts.count && count && !has_hidden_way)
        VEC_PUSH(figure->arena, &starts, places);
    for (size_t i = 0; i < starts.count; i++)
        mark_known(&by_number, starts.items[i]);
}

static void read_secret_rooms(Figure *figure, Place *places, size_t count) {
    const Value *rows = setting_rows(figure, figure->data, "secret", "secret", 0, MAX_PLAN_ROOMS);
    for (size_t i = 0; i < count; i++)
        places[i].is_known = true;
    for (size_t i = 0; i < value_count(rows); i++) {
        int place = setting_int(figure, value_at(rows, i), "secret", 0, 1, (int)count);
        if (place)
            places[place - 1].is_known = false;
    }
}

static Place *read_places(Figure *figure, const Value *rows) {
    size_t count = value_count(rows);
    Place *places = NEW_ARRAY(figure->arena, Place, count);
    for (size_t i = 0; i < count; i++)
        places[i].row = value_at(rows, i);
    if (value_get(figure->data, "secret"))
        read_secret_rooms(figure, places, count);
    else
        find_known_rooms(figure, places, count);
    return places;
}

const bool *survey_secret_rooms(Figure *figure, const Value *rows) {
    const Place *places = read_places(figure, rows);
    bool *secret = NEW_ARRAY(figure->arena, bool, value_count(rows));
    for (size_t i = 0; i < value_count(rows); i++)
        secret[i] = !places[i].is_known;
    return secret;
}

static Point corner_of(const Place *place) {
    return (Point){(double)value_integer(place->row, "x", 0),
                   (double)value_integer(place->row, "y", 0)};
}

static void sort_by_corner(Place *places, size_t count) {
    for (size_t i = 1; i < count; i++) {
        Place place = places[i], *at = places + i;
        for (; at > places && reads_before(corner_of(&place), corner_of(at - 1)); at--)
            *at = at[-1];
        *at = place;
    }
}

/* Furniture may stand before a secret door: a gap would give it away. */
static void find_doorways(Arena *arena, Survey *survey) {
    for (size_t i = 0; i < survey->exits.count; i++) {
        SurveyExit *exit = &survey->exits.items[i];
        Point ends[] = {point_ahead(exit->route.items[0], exit->leaves, -1),
                        point_ahead(VEC_LAST(&exit->route), exit->enters, 1)};
        for (size_t room = 0; room < survey->rooms.count; room++) {
            PlanRoom *plan = &survey->rooms.items[room].plan;
            for (int end = 0; end < 2; end++) {
                if (!rects_overlap(plan->plot, rect_around(ends[end], 0.1)))
                    continue;
                if (exit->kind != EXIT_SECRET)
                    VEC_PUSH(arena, &plan->doorways, ends[end]);
                if (end && !exit_leaves_level(exit))
                    exit->beyond = room;
            }
        }
    }
}

static void read_names(Figure *figure, Place *places, size_t count) {
    const Value *names = setting_rows(figure, figure->data, "names", "name", 0, MAX_PLAN_ROOMS);
    if (value_count(names) && value_count(names) != count)
        figure_error(figure, "'names' has %zu items; it needs one for each of the %zu rooms",
                     value_count(names), count);
    for (size_t i = 0; i < value_count(names) && i < count; i++)
        places[i].name = setting_text(figure, value_at(names, i), "name", NULL);
}

/* The rows of the rooms that `known` names. */
static const Value *read_known(Figure *figure, const Value *rooms) {
    const Value *numbers = setting_rows(figure, figure->data, "known", "number", 1, MAX_PLAN_ROOMS);
    Value *known = value_new(figure->arena, VALUE_LIST);
    for (size_t i = 0; i < value_count(numbers); i++) {
        const char *number = setting_text(figure, value_at(numbers, i), "number", "");
        size_t at = 0;
        while (at < value_count(rooms) &&
               !str_eq(value_text(value_at(rooms, at), "number", NULL), number))
            at++;
        if (at < value_count(rooms))
            value_push(figure->arena, known, value_at(rooms, at));
        else
            figure_error(figure, "'known' names room '%s', which is not in 'rooms'", number);
    }
    return known;
}

static SurveyRoom read_room(Figure *figure, const Place *place, const Value *known,
                            bool for_players) {
    SurveyRoom room = {.plan = plan_read_room(figure, place->row, MAX_PLAN_SQUARES),
                       .name = place->name,
                       .hidden = !place->is_known};
    room.plan.style = plan_read_style(figure, place->row);
    room.plan.flooded = value_flag(place->row, "flooded", false);
    for (size_t i = 0; i < value_count(known); i++)
        room.known |= value_at(known, i) == place->row;
    if (!for_players) {
        room.number = setting_text(figure, place->row, "number", NULL);
        room.has_key = setting_int(figure, place->row, "holds", 0, 0, MAX_PLAN_ROOMS) > 0;
    } else if (plan_has_feature(&room.plan, "camp")) {
        room.plan.feature = 0;
    }
    return room;
}

Survey survey_read(Figure *figure, bool for_players) {
    Survey survey = {0};
    const Value *rows = setting_rows(figure, figure->data, "rooms", "number", 1, MAX_PLAN_ROOMS);
    size_t count = value_count(rows);
    const Value *known = value_get(figure->data, "known") ? read_known(figure, rows) : NULL;
    int level = setting_int(figure, figure->data, "level",
                            (int)value_integer(value_at(known ? known : rows, 0), "level", 1),
                            -MAX_PLAN_ROOMS, MAX_PLAN_ROOMS);
    Place *places = read_places(figure, rows);
    read_names(figure, places, count);
    if (for_players)
        sort_by_corner(places, count);
    for (const Place *place = places; place < places + count; place++) {
        if (setting_int(figure, place->row, "level", 1, -MAX_PLAN_ROOMS, MAX_PLAN_ROOMS) != level ||
            (for_players && !place->is_known))
            continue;
        SurveyRoom room = read_room(figure, place, known, for_players);
        VEC_PUSH(figure->arena, &survey.rooms, room);
        if (room.hidden)
            figure_shows_secret(figure, "a secret room");
        read_exits(figure, &survey, place->row, &room, for_players);
    }
    survey.level = level;
    find_doorways(figure->arena, &survey);
    if (known)
        survey = survey_sketch(figure->arena, &survey);
    for (size_t i = 0; i < survey.rooms.count; i++)
        survey.has_names |= survey.rooms.items[i].name != NULL;
    if (!survey.rooms.count && !figure_failed(figure))
        figure_error(figure, "no room %s on level %d",
                     for_players ? "that players may see is" : "is", level);
    return survey;
}

static Value *write_exit(Figure *figure, const SurveyExit *exit) {
    Arena *arena = figure->arena;
    Value *row = shown_row(figure);
    value_set_text(arena, row, "kind", str_split(arena, EXIT_NAMES, ' ').items[exit->kind]);
    if (*exit->to)
        value_set_text(arena, row, "to", exit->to);
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++)
        if (point_distance(HEADINGS[i], exit->leaves) == 0)
            value_set_text(arena, row, "direction", str_split(arena, DIRECTIONS, ' ').items[i]);
    Buf route = {.arena = arena};
    for (size_t i = 0; i < exit->route.count; i++)
        buf_format(&route, "%s%d,%d", i ? " " : "", (int)floor(exit->route.items[i].x),
                   (int)floor(exit->route.items[i].y));
    value_set_text(arena, row, "route", buf_text(&route));
    return row;
}

static void add_text(Figure *figure, Value *shown, const char *list, const char *text) {
    shown_add_row(figure, shown, list, value_from_text(figure->arena, text), NULL);
}

void survey_write(Figure *figure, const Survey *survey, Value *shown) {
    Arena *arena = figure->arena;
    Value *secret = value_new(arena, VALUE_LIST);
    value_set(arena, shown, "secret", secret);
    for (size_t i = 0, exit = 0; i < survey->rooms.count; i++) {
        const SurveyRoom *room = &survey->rooms.items[i];
        Value *row = plan_write_room(arena, &room->plan);
        plan_write_style(arena, row, room->plan.style);
        if (room->plan.flooded)
            value_set_text(arena, row, "flooded", "yes");
        if (survey->has_names)
            add_text(figure, shown, "names", room->name ? room->name : "");
        if (survey->is_sketch) { /* numbered afresh, since gaps would count the unknown rooms */
            value_set_integer(arena, row, "number", (int64_t)i + 1);
            add_text(figure, shown, "known", language_digits(arena, (int64_t)i + 1));
        }
        if (room->number)
            value_set_text(arena, row, "number", room->number);
        if (room->has_key)
            value_set_text(arena, row, "holds", "1");
        if (room->hidden)
            value_push(arena, secret, value_from_text(arena, str_format(arena, "%zu", i + 1)));
        for (; exit < survey->exits.count && survey->exits.items[exit].room == i; exit++)
            shown_add_row(figure, row, "exits", write_exit(figure, &survey->exits.items[exit]),
                          NULL);
        shown_add_row(figure, shown, "rooms", row, NULL);
    }
}
