/* A dungeon's level for a virtual tabletop. What lies behind a secret door is painted first, and
 * the rest over it, so that the door is a stretch of wall like any other. */
#include "figure/pen/settings.h"
#include "figure/plan/survey.h"
#include "figure/plan/walls.h"

#define FURTHER_UNDER 0.7
#define PORCH 0.9 /* in squares: the ground outside an entrance, for the party to stand on */

typedef struct {
    Plan all, behind, before; /* of the secret doors */
} Layers;

/* A secret room that has only secret doors, to rooms that are not, needs no door at its own end. */
static bool is_behind(const Survey *survey, size_t room) {
    const SurveyRoom *rooms = survey->rooms.items;
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        size_t other = exit->room == room ? exit->beyond : exit->room;
        if ((exit->room == room || exit->beyond == room) &&
            (exit->kind != EXIT_SECRET || other == SURVEY_NOWHERE || rooms[other].hidden))
            return false;
    }
    return rooms[room].hidden;
}

/* A lock is not drawn. On a page, a secret passage is tinted, so it hardly runs under its rooms;
 * here it must run as far as any other, to meet a curved wall across its whole width. */
static void make_plain(SurveyExit *exit) {
    exit->kind = exit->kind == EXIT_LOCKED ? EXIT_DOOR : exit->kind;
    if (!exit->hidden)
        return;
    exit->line.items[0] = point_ahead(exit->line.items[0], exit->leaves, -FURTHER_UNDER);
    if (!exit_leaves_level(exit))
        VEC_LAST(&exit->line) = point_ahead(VEC_LAST(&exit->line), exit->enters, FURTHER_UNDER);
}

static Layers lay_floors(Canvas *canvas, const char *seed, const Survey *survey) {
    Plan bare = plan_start(canvas, seed, (Point){0, 0}, MAT_SQUARE);
    Layers layers = {bare, bare, bare};
    for (size_t i = 0; i < survey->rooms.count; i++) {
        survey_add_room(&layers.all, &survey->rooms.items[i]);
        survey_add_room(is_behind(survey, i) ? &layers.behind : &layers.before,
                        &survey->rooms.items[i]);
    }
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        survey_add_passage(&layers.all, survey, exit);
        survey_add_passage(exit->kind == EXIT_SECRET ? &layers.behind : &layers.before, survey,
                           exit);
    }
    /* A tint would mark what is secret. */
    layers.behind.hidden = layers.before.hidden = bare.hidden;
    return layers;
}

/* In whole squares. */
static Rect bounds_of(const Plan *plan) {
    Rect all = points_bounds(&plan->floors.items[0]);
    for (size_t i = 0; i < plan->floors.count; i++)
        all = rects_union(all, points_bounds(&plan->floors.items[i]));
    all = rect_grown(matrix_bounds(matrix_scale(1 / plan->square, 1 / plan->square), all),
                     HATCH_MARGIN - 0.01);
    return (Rect){floor(all.x), floor(all.y), ceil(all.x + all.width) - floor(all.x),
                  ceil(all.y + all.height) - floor(all.y)};
}

static void paint(const Figure *figure, const Layers *layers, const Survey *survey, Rect bounds) {
    Rect area = matrix_bounds(matrix_scale(MAT_SQUARE, MAT_SQUARE), bounds);
    plan_paint_rock(&layers->all, area, HATCH_REACH);
    if (layers->behind.floors.count)
        plan_paint_floor(&layers->behind, area);
    if (layers->before.floors.count)
        plan_paint_floor(&layers->before, area);
    survey_paint_water(figure, &layers->all, survey);
    for (size_t i = 0; i < survey->rooms.count; i++)
        plan_furnish(&layers->all, &survey->rooms.items[i].plan, 0);
    for (size_t i = 0; i < survey->exits.count; i++)
        if (survey->exits.items[i].kind != EXIT_SECRET)
            survey_paint_exit(&layers->all, &survey->exits.items[i]);
}

static void add_walls(Figure *figure, Mat *mat, const Layers *layers, const Survey *survey,
                      Point shift) {
    Plan porches = plan_start(layers->all.canvas, "", (Point){0, 0}, MAT_SQUARE);
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        Point last = VEC_LAST(&exit->route);
        if (exit->kind == EXIT_OUTSIDE)
            plan_add_passage(&porches, leg_plot(last, point_ahead(last, exit->enters, PORCH), 1),
                             false);
    }
    Polylines floors = {0};
    walls_add_floors(&floors, &layers->behind, shift);
    walls_add_floors(&floors, &layers->before, shift);
    walls_add_floors(&floors, &porches, shift);
    Tracing tracing = walls_trace(figure, &floors, layers->behind.floors.count, NULL);
    mat->walls = tracing.walls;
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        if (exit->kind != EXIT_DOOR && exit->kind != EXIT_GRATE)
            continue;
        Portal door =
            walls_fit_door(&mat->walls, point_ahead(exit->route.items[0], shift, 1), exit->leaves);
        door.is_grate = exit->kind == EXIT_GRATE;
        VEC_PUSH(figure->arena, &mat->doors, door);
    }
    for (size_t i = 0; i < tracing.seams.count; i++) {
        const Points *seam = &tracing.seams.items[i];
        if (point_distance(seam->items[0], VEC_LAST(seam)) == 0)
            continue;
        VEC_PUSH(figure->arena, &mat->doors, (Portal){seam->items[0], VEC_LAST(seam), false});
        mat->secret_doors++;
    }
}

static Strings parts_of(Arena *arena, const Survey *survey) {
    Strings parts = {0};
    for (size_t i = 0; i < survey->rooms.count; i++) {
        const PlanRoom *room = &survey->rooms.items[i].plan;
        const char *place = str_format(arena, "room %d %g %g %g %g %d %d", survey->level,
                                       room->plot.x, room->plot.y, room->plot.width,
                                       room->plot.height, room->shape, room->flooded);
        VEC_PUSH(arena, &parts, place);
        if (room->feature)
            VEC_PUSH(arena, &parts, str_format(arena, "%s %d", place, room->feature));
    }
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        for (const Point *at = exit->route.items; at <= &VEC_LAST(&exit->route); at++)
            VEC_PUSH(arena, &parts, str_format(arena, "way %g %g %d", at->x, at->y, exit->kind));
    }
    return parts;
}

static bool is_all_secret(const Survey *survey) {
    for (size_t i = 0; i < survey->rooms.count; i++)
        if (!survey->rooms.items[i].hidden)
            return false;
    return true;
}

Mats dungeon_mats(Figure *figure) {
    Arena *arena = figure->arena;
    Mats mats = {0};
    const char *seed = value_text(figure->data, "seed", "");
    int feet = setting_int(figure, figure->data, "feet", 5, 1, 1000);
    bool for_players = setting_flag(figure, figure->data, "player", false);
    if (value_get(figure->data, "known"))
        return mats;
    Survey survey = survey_read(figure, false);
    if (figure_failed(figure) || (for_players && is_all_secret(&survey)))
        return mats;
    if (for_players)
        survey = survey_read(figure, true);
    survey_carve(arena, seed, &survey);
    for (size_t i = 0; i < survey.exits.count; i++)
        make_plain(&survey.exits.items[i]);

    Layers layers = lay_floors(canvas_new(arena), seed, &survey);
    Rect bounds = bounds_of(&layers.all);
    Canvas *canvas = canvas_new(arena);
    Mat mat = mat_of_squares(canvas, (int)bounds.width, (int)bounds.height);
    mat.feet = feet;
    mat.parts = parts_of(arena, &survey);
    add_walls(figure, &mat, &layers, &survey, (Point){-bounds.x, -bounds.y});
    if (figure_failed(figure))
        return mats;
    paint(figure, &layers, &survey, bounds);
    canvas_place(canvas, layers.all.canvas, -bounds.x * MAT_SQUARE, -bounds.y * MAT_SQUARE);
    VEC_PUSH(arena, &mats, mat);
    return mats;
}
