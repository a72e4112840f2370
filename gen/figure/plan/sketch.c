/* The start of a players' map: a few rooms, and nothing that depends on any other. */
#include "figure/plan/survey.h"

/* What is seen of an exit from one of its ends: a door, only if it stands there. */
static SurveyExit stub_of(Arena *arena, const SurveyExit *exit, bool from_far_end) {
    Point first = exit->route.items[0], square = from_far_end ? VEC_LAST(&exit->route) : first;
    SurveyExit stub = {.kind = point_distance(first, square) == 0 ? exit->kind : EXIT_OPEN,
                       .to = "",
                       .leaves = from_far_end ? point_ahead((Point){0, 0}, exit->enters, -1)
                                              : exit->leaves,
                       .beyond = SURVEY_NOWHERE,
                       .is_stub = true};
    stub.enters = stub.leaves;
    VEC_PUSH(arena, &stub.route, square);
    return stub;
}

/* A room's exits are kept in the order of their places, whichever rooms gave their routes. */
static void add_exit(Arena *arena, Survey *sketch, SurveyExit exit) {
    exit.room = sketch->rooms.count - 1;
    survey_add_exit(arena, sketch, exit, true);
}

/* A room's place in its level would tell how far the level reaches to the north and west. */
static void move_to_origin(Survey *sketch) {
    Rect all = survey_room_bounds(sketch);
    for (size_t i = 0; i < sketch->rooms.count; i++) {
        sketch->rooms.items[i].plan.plot.x -= all.x;
        sketch->rooms.items[i].plan.plot.y -= all.y;
    }
    for (size_t i = 0; i < sketch->exits.count; i++) {
        Points *route = &sketch->exits.items[i].route;
        for (size_t j = 0; j < route->count; j++)
            route->items[j] = (Point){route->items[j].x - all.x, route->items[j].y - all.y};
    }
}

Survey survey_sketch(Arena *arena, const Survey *survey) {
    Survey sketch = {.is_sketch = true};
    const SurveyRoom *rooms = survey->rooms.items;
    size_t *places = NEW_ARRAY(arena, size_t, survey->rooms.count), count = 0;
    for (size_t i = 0; i < survey->rooms.count; i++)
        places[i] = rooms[i].known ? count++ : SURVEY_NOWHERE;
    for (size_t i = 0; i < survey->rooms.count; i++) {
        if (!rooms[i].known)
            continue;
        SurveyRoom room = rooms[i];
        room.plan.feature = 0;
        room.plan.doorways = (Points){0};
        /* The level's plan would tell of a lake or a great hall. */
        room.plan.style = plan_is_cave(&room.plan) ? PLAN_CAVES : PLAN_PLAIN;
        VEC_PUSH(arena, &sketch.rooms, room);
        for (size_t j = 0; j < survey->exits.count; j++) {
            SurveyExit exit = survey->exits.items[j];
            if (exit.beyond == i && !rooms[exit.room].known)
                add_exit(arena, &sketch, stub_of(arena, &exit, true));
            if (exit.room != i)
                continue;
            if (exit.beyond != SURVEY_NOWHERE)
                exit.beyond = places[exit.beyond];
            add_exit(arena, &sketch,
                     exit_leaves_level(&exit) || exit.beyond != SURVEY_NOWHERE
                         ? exit
                         : stub_of(arena, &exit, false));
        }
    }
    if (sketch.rooms.count)
        move_to_origin(&sketch);
    return sketch;
}
