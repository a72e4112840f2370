/* The dungeon figure: one level, gridded and hatched, with its legend. */
#include "base/bounds.h"
#include "draw/recolour.h"
#include "figure/pen/label.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"
#include "figure/plan/survey.h"

#include <math.h>

#define LARGEST_SQUARE 16.0
#define TIGHTEST_SQUARE 6.5 /* when it shrinks only to leave room for text */
#define SMALLEST_SQUARE 3.0
#define HATCH_REACH 0.95 /* in squares, to the middle of the last patch */
#define MARGIN 1.5       /* in squares: the hatching's whole reach */
#define KEY_LENGTH 9.0
#define SIDE_LEGEND_WIDTH 116.0
#define NAME_MARGIN 20.0
#define SKETCH_COLUMNS 48
#define PALE_INK GREY(180) /* of rooms that are described on another spread */

static Rect survey_bounds(Arena *arena, const Survey *survey) {
    Points corners = {0};
    for (size_t i = 0; i < survey->rooms.count; i++) {
        const PlanRoom *room = &survey->rooms.items[i].plan;
        Rect plot = room->outline.count ? points_bounds(&room->outline) : room->plot;
        VEC_PUSH(arena, &corners, (Point){plot.x, plot.y});
        VEC_PUSH(arena, &corners, (Point){plot.x + plot.width, plot.y + plot.height});
    }
    for (size_t i = 0; i < survey->exits.count; i++) {
        const SurveyExit *exit = &survey->exits.items[i];
        for (size_t point = 0; point < exit->route.count; point++)
            VEC_PUSH(arena, &corners, exit->route.items[point]);
        if (exit_leaves_level(exit))
            VEC_PUSH(arena, &corners,
                     point_ahead(VEC_LAST(&exit->route), exit->enters,
                                 exit->enters.x != 0 && exit->kind != EXIT_OUTSIDE ? 2.6 : 1.5));
    }
    return rect_grown(points_bounds(&corners), MARGIN);
}

static void label_stair(Figure *figure, Plan *plan, const SurveyExit *exit) {
    LabelStyle style = {
        .size = fmin(9, fmax(LABEL_MIN_SIZE, plan->square * 0.8)), .bold = true, .backed = true};
    const char *text = !*exit->to
                           ? FIGURE_SAY(figure, exit->kind == EXIT_UP ? "up|stair" : "down|stair")
                           : FIGURE_SAY(figure, "to {room}", exit->to);
    Label label = exit->kind == EXIT_OUTSIDE ? label_ring(figure, exit->to, style.size + 1)
                                             : label_line(figure, text, style);
    Point end = plan_point(plan, point_ahead(VEC_LAST(&exit->route), exit->enters, 0.85));
    Point centre = point_ahead(end, exit->enters,
                               (exit->enters.x != 0 ? label.width : label.height) / 2 + 0.5);
    if (label_place(figure, label, &centre, 5 * plan->square))
        VEC_PUSH(figure->arena, &plan->clearings, label_box(label, centre));
}

/* Opens the end of the passage, and carries its walls on in dashes. */
static void paint_stub(const Plan *plan, const SurveyExit *exit) {
    Point end = point_ahead(exit->route.items[0], exit->leaves, 0.5),
          across = {exit->leaves.y, exit->leaves.x};
    canvas_line(plan->canvas, plan_point(plan, point_ahead(end, exit->leaves, -0.1)),
                plan_point(plan, point_ahead(end, exit->leaves, 1)), STROKE(WHITE, plan->square));
    for (int side = -1; side <= 1; side += 2) {
        Point wall = point_ahead(end, across, 0.58 * side);
        canvas_line(plan->canvas, plan_point(plan, wall),
                    plan_point(plan, point_ahead(wall, exit->leaves, 1.3)),
                    (Paint){.stroke = BLACK,
                            .width = (float)(plan->square * 0.13),
                            .dash = (float)(plan->square * 0.28),
                            .gap = (float)(plan->square * 0.22)});
    }
}

static void paint_exit(const Plan *plan, const SurveyExit *exit) {
    if (exit->is_stub)
        paint_stub(plan, exit);
    Point first = exit->route.items[0], last = VEC_LAST(&exit->route);
    Point inner = point_ahead(first, exit->leaves, -0.5),
          outer = point_ahead(last, exit->enters, 0.5);
    if (exit->kind == EXIT_OUTSIDE) {
        Point mouth = plan_point(plan, point_ahead(last, exit->enters, 0.9));
        canvas_rect(plan->canvas, rect_around(mouth, plan->square / 2), FILL(WHITE));
    }
    if (exit->kind == EXIT_DOWN)
        plan_paint_steps(plan, inner, outer);
    else if (exit_leaves_level(exit))
        plan_paint_steps(plan, outer, inner);
    else if (exit->kind != EXIT_OPEN)
        plan_paint_door(plan, first, exit->leaves, exit_door(exit->kind));
    if (exit->kind == EXIT_SECRET && point_distance(first, last) > 0)
        plan_paint_door(plan, last, exit->enters, PLAN_SECRET);
}

static Label room_label(Figure *figure, const SurveyRoom *room, double square) {
    Label badge = label_badge(figure, room->number, fmin(9, fmax(LABEL_MIN_SIZE, square * 0.75)));
    if (!room->has_key)
        return badge;
    Canvas *both = canvas_new(figure->arena);
    survey_draw_key(both, (Point){badge.width / 2 - KEY_LENGTH / 3, badge.height + 2.6},
                    KEY_LENGTH);
    canvas_place(both, badge.canvas, 0, 0);
    return (Label){both, badge.width, badge.height + 5, badge.baseline};
}

/* Returns where its number stands. */
static Point paint_room(Figure *figure, const Plan *plan, const SurveyRoom *room) {
    if (!room->number)
        return plan_furnish(plan, &room->plan, 0);
    Label label = room_label(figure, room, plan->square);
    Point centre =
        plan_furnish(plan, &room->plan, fmax(label.width, label.height) / 2 / plan->square);
    if (!label_place(figure, label, &centre, 3 * plan->square))
        figure_error(
            figure,
            "there is no space for the number of room %s; use larger paper or set 'wide: yes'",
            room->number);
    return centre;
}

static bool is_room_here(const Figure *figure, const SurveyRoom *room) {
    return !room->number || !figure_is_elsewhere(figure, room->number);
}

/* Whether it leaves or enters a room that is described on this spread. */
static bool is_exit_here(const Figure *figure, const Survey *survey, const SurveyExit *exit) {
    return is_room_here(figure, &survey->rooms.items[exit->room]) ||
           (exit->beyond != SURVEY_NOWHERE &&
            is_room_here(figure, &survey->rooms.items[exit->beyond]));
}

/* The same plan on a layer of its own, to be given to add_pale. */
static Plan layer_of(const Plan *plan) {
    Plan layer = *plan;
    layer.canvas = canvas_new(plan->canvas->arena);
    return layer;
}

static void add_pale(const Plan *plan, const Plan *layer) {
    canvas_place(
        plan->canvas,
        canvas_recoloured(plan->canvas->arena, layer->canvas, (Tones){PALE_INK, WHITE, false}), 0,
        0);
}

/* Hatching depends on its place alone, so the inked strokes fall on the pale ones. */
static void paint_rock_in_part(const Figure *figure, const Plan *plan, const Survey *survey,
                               Rect area) {
    Plan pale = layer_of(plan),
         inked = plan_start(plan->canvas, plan->seed, plan->origin, plan->square);
    plan_paint_rock(&pale, area, HATCH_REACH);
    plan_paint_walls(&pale);
    add_pale(plan, &pale);
    inked.clearings = plan->clearings;
    for (size_t i = 0; i < survey->rooms.count; i++)
        if (is_room_here(figure, &survey->rooms.items[i]))
            survey_add_room(&inked, &survey->rooms.items[i]);
    plan_paint_rock(&inked, area, HATCH_REACH);
    for (size_t i = 0; i < survey->exits.count; i++)
        if (is_exit_here(figure, survey, &survey->exits.items[i]))
            survey_add_passage(&inked, survey, &survey->exits.items[i]);
    plan_paint_walls(&inked);
    plan_paint_paving(plan, area);
}

static void paint_water(const Figure *figure, const Plan *plan, const Survey *survey) {
    Path all = {.arena = figure->arena}, here = {.arena = figure->arena};
    for (size_t i = 0; i < survey->rooms.count; i++)
        survey_flood_room(plan, survey, i,
                          is_room_here(figure, &survey->rooms.items[i]) ? &here : &all);
    for (size_t i = 0; i < survey->exits.count; i++)
        survey_flood_passage(plan, survey, &survey->exits.items[i],
                             is_exit_here(figure, survey, &survey->exits.items[i]) ? &here : &all);
    Plan pale = layer_of(plan);
    plan_paint_water(&pale, &all);
    if (pale.canvas->first)
        add_pale(plan, &pale);
    plan_paint_water(plan, &here);
}

/* Dots for players to draw on, and hatching light enough to draw over. */
static void paint_sketch_ground(const Plan *plan, Rect area) {
    Path dots = {.arena = plan->canvas->arena};
    for (int row = 1; (row + 0.5) * plan->square < area.height; row++)
        ink_stroke(&dots, NULL, (Point){area.x + plan->square, area.y + row * plan->square},
                   (Point){area.x + area.width - plan->square / 2, area.y + row * plan->square});
    canvas_path(plan->canvas, &dots,
                (Paint){.stroke = GREY(120),
                        .width = 0.8F,
                        .dash = 0.1F,
                        .gap = (float)(plan->square - 0.1),
                        .round = true});
    Plan pale = layer_of(plan);
    plan_paint_rock(&pale, area, HATCH_REACH / 2);
    add_pale(plan, &pale);
    plan_paint_floor(plan, area);
}

static void paint_survey(Figure *figure, Plan *plan, LegendMatter matter, Rect area) {
    const Survey *survey = matter.survey;
    for (size_t i = 0; i < survey->rooms.count; i++)
        survey_add_room(plan, &survey->rooms.items[i]);
    for (size_t i = 0; i < survey->exits.count; i++) {
        survey_add_passage(plan, survey, &survey->exits.items[i]);
        if (exit_leaves_level(&survey->exits.items[i]))
            label_stair(figure, plan, &survey->exits.items[i]);
    }
    if (survey->is_sketch) {
        paint_sketch_ground(plan, area);
    } else if (figure->space->keys) {
        paint_rock_in_part(figure, plan, survey, area);
    } else {
        plan_paint_rock(plan, area, HATCH_REACH);
        plan_paint_floor(plan, area);
    }
    paint_water(figure, plan, survey);
    /* Furniture steps back behind names and routes. */
    bool is_busy = matter.routes->count || survey->has_names;
    Plan pale = layer_of(plan), faint = layer_of(plan);
    Point *stops = NEW_ARRAY(figure->arena, Point, survey->rooms.count);
    for (size_t i = 0; i < survey->rooms.count; i++) {
        const SurveyRoom *room = &survey->rooms.items[i];
        stops[i] = paint_room(figure,
                              is_busy                      ? &faint
                              : is_room_here(figure, room) ? plan
                                                           : &pale,
                              room);
    }
    if (is_busy)
        add_pale(plan, &faint);
    routes_paint(plan, survey, matter.routes, stops);
    for (size_t i = 0; i < survey->exits.count; i++)
        paint_exit(is_exit_here(figure, survey, &survey->exits.items[i]) ? plan : &pale,
                   &survey->exits.items[i]);
    if (pale.canvas->first)
        add_pale(plan, &pale);
    if (survey->has_names)
        survey_letter_names(figure, plan, survey, stops);
}

/* So many squares across, whatever the level's size. The known rooms are in the middle, or at the
 * edge that their entrance faces, since nothing lies beyond it. */
static Rect sketch_bounds(const Survey *survey, Rect known, int columns, double aspect) {
    Rect sheet = {.width = fmax(columns, ceil(known.width) + 2)};
    sheet.height = fmax(floor(sheet.width * aspect), ceil(known.height) + 2);
    Point share = {0.5, 0.5};
    for (size_t i = 0; i < survey->exits.count; i++)
        if (survey->exits.items[i].kind == EXIT_OUTSIDE)
            share = point_ahead((Point){0.5, 0.5}, survey->exits.items[i].enters, 0.5);
    sheet.x = floor(known.x - (sheet.width - known.width - 1) * share.x);
    sheet.y = floor(known.y - (sheet.height - known.height - 1) * share.y);
    return sheet;
}

typedef struct {
    Rect area, legend; /* the second has no height if there is none */
    double square;
} Shares;

static double legend_height(Figure *figure, LegendMatter matter, double width, double square) {
    return setting_flag(figure, figure->data, "legend", true)
               ? survey_draw_legend(figure, canvas_new(figure->arena), matter, width, square)
               : 0;
}

/* Sets the figure's height. The legend goes under the plan, or beside it if the plan is then
 * larger. */
static Shares share_space(Figure *figure, LegendMatter matter, Rect bounds, double most) {
    /* The legend's scale bar only shrinks with the map, so these heights are upper bounds. */
    double widest = fmin(LARGEST_SQUARE, figure->width / bounds.width);
    double under = legend_height(figure, matter, figure->width, widest);
    double beside = legend_height(figure, matter, SIDE_LEGEND_WIDTH, widest);
    double preferred = fmin(most, bounds.height * widest + under);
    figure->height = figure_fit_height(figure, preferred,
                                       fmin(preferred, bounds.height * TIGHTEST_SQUARE + under));
    double square = (figure->height - under) / bounds.height, left = 0;
    double aside = fmin(fmin(widest, figure->height / bounds.height),
                        (figure->width - SIDE_LEGEND_WIDTH) / bounds.width);
    Rect legend = {0, figure->height - under, figure->width, under};
    if (aside > square + 0.01 && beside <= bounds.height * aside) {
        square = aside;
        left = SIDE_LEGEND_WIDTH;
        figure->height = bounds.height * square;
        legend = (Rect){0, figure->height - beside, SIDE_LEGEND_WIDTH, beside};
    }
    double width = bounds.width * square;
    return (Shares){{fmax(left, (figure->width - width) / 2), 0, width, bounds.height * square},
                    legend,
                    square};
}

/* The squares that the figure shows. */
static Rect choose_bounds(Figure *figure, LegendMatter matter, double most) {
    int columns =
        setting_int(figure, figure->data, "squares", SKETCH_COLUMNS, 10, MAX_PLAN_SQUARES);
    Rect bounds = survey_bounds(figure->arena, matter.survey);
    if (!matter.survey->is_sketch && !matter.survey->has_names)
        return bounds;
    double square = figure->width / (matter.survey->is_sketch ? columns : bounds.width);
    double height = fmin(most, figure->space->max_height) -
                    legend_height(figure, matter, figure->width, fmin(square, LARGEST_SQUARE));
    if (matter.survey->is_sketch)
        return sketch_bounds(
            matter.survey, bounds, columns,
            fmin(height / figure->width, value_get(figure->data, "height") ? 2 : 0.75));
    /* Names may stand above the plan and below it, if there is height to spare. */
    double spare = fmax(0, fmin(2 * NAME_MARGIN, height - bounds.height * square)) / square;
    return (Rect){bounds.x, bounds.y - spare / 2, bounds.width, bounds.height + spare};
}

static Survey read_survey(Figure *figure, Routes *routes) {
    bool for_players =
        setting_flag(figure, figure->data, "player", false) || value_get(figure->data, "known");
    Survey survey = survey_read(figure, for_players);
    if (for_players && value_count(setting_list(figure, figure->data, "routes", 0, SIZE_MAX)))
        figure_error(figure, "a players' map cannot have 'routes', which may pass through secrets");
    *routes = figure_failed(figure) ? (Routes){0} : routes_read(figure, &survey);
    return survey;
}

static void draw_dungeon(Figure *figure) {
    const char *seed = value_text(figure->data, "seed", "");
    int feet = setting_int(figure, figure->data, "feet", 5, 1, 1000);
    double most = setting_length(figure, figure->data, "height", figure->space->max_height);
    setting_flag(figure, figure->data, "legend", true);
    Routes routes;
    Survey survey = read_survey(figure, &routes);
    if (figure_failed(figure))
        return;

    survey_carve(figure->arena, seed, &survey);
    LegendMatter matter = {&survey, &routes, feet};
    Rect bounds = choose_bounds(figure, matter, most);
    Shares shares = share_space(figure, matter, bounds, most);
    double square = shares.square;
    if (square < SMALLEST_SQUARE) {
        figure_error(
            figure,
            "%.0f by %.0f squares are too many for the space; use larger paper or set 'wide: yes'",
            bounds.width, bounds.height);
        return;
    }

    Canvas *map = canvas_new(figure->arena), *legend = canvas_new(figure->arena);
    Plan plan = plan_start(map, seed,
                           (Point){shares.area.x - bounds.x * square, -bounds.y * square}, square);
    label_reserve(figure, shares.legend);
    paint_survey(figure, &plan, matter, shares.area);
    canvas_crop(figure->canvas, map, (Rect){0, 0, figure->width, figure->height});
    if (shares.legend.height > 0) {
        survey_draw_legend(figure, legend, matter, shares.legend.width, square);
        canvas_place(figure->lettering, legend, shares.legend.x, shares.legend.y);
    } else {
        survey_draw_north(figure, &plan);
    }
    const char *side = language_digits(figure->arena, feet);
    figure->alt =
        survey.rooms.count == 1
            ? FIGURE_SAY(figure,
                         "A dungeon plan of 1 room, on squares of {feet} ft, with north at the top",
                         side)
            : FIGURE_SAY(
                  figure,
                  "A dungeon plan of {count} rooms, on squares of {feet} ft, with north at the top",
                  language_digits(figure->arena, (int64_t)survey.rooms.count), side);
}

static void show_dungeon(Figure *figure, Value *shown) {
    Routes routes;
    Survey survey = read_survey(figure, &routes);
    shown_keep(figure, shown, figure->data, "player feet height legend squares");
    survey_write(figure, &survey, shown);
    routes_write(figure, &survey, &routes, shown);
}

const FigureKind FIGURE_DUNGEON = {
    "dungeon", "rooms level player secret feet height legend names routes known squares", true,
    draw_dungeon, show_dungeon};
