/* survey.h - one level of a dungeon figure, read and checked, in squares. */
#ifndef FIGURE_PLAN_SURVEY_H
#define FIGURE_PLAN_SURVEY_H

#include "figure/plan/plan.h"

typedef enum {
    EXIT_OPEN,
    EXIT_DOOR,
    EXIT_GRATE,
    EXIT_LOCKED,
    EXIT_SECRET,
    EXIT_OUTSIDE,
    EXIT_UP,
    EXIT_DOWN,
    EXIT_KINDS
} ExitKind;

/* For the kinds from EXIT_DOOR to EXIT_SECRET, which are in PlanDoor's order. */
static inline PlanDoor exit_door(ExitKind kind) {
    return (PlanDoor)(kind - EXIT_DOOR);
}

#define SURVEY_NOWHERE SIZE_MAX
#define HATCH_REACH 0.95 /* in squares, to the middle of the last patch */
#define HATCH_MARGIN 1.5 /* the hatching's whole reach */

typedef struct {
    ExitKind kind;
    size_t room;          /* that it leaves, as an index into the survey's */
    const char *to;       /* to print beside it, or "" */
    Points route;         /* the middles of its squares, at each end and bend */
    Point leaves, enters; /* its heading at each end */
    size_t beyond;        /* the room that it enters, or SURVEY_NOWHERE */
    bool hidden;
    bool is_stub; /* it trails off after its first square */
    /* Set by survey_carve. */
    Points line;    /* down its middle, from within one room to within the other */
    Points outline; /* if it is rough */
} SurveyExit;

typedef struct {
    PlanRoom plan;
    const char *number, *name; /* either may be NULL */
    bool has_key, hidden;
    bool known; /* named by the setting */
} SurveyRoom;

typedef struct {
    VEC(SurveyRoom) rooms;
    VEC(SurveyExit) exits;
    int level;
    bool has_names;
    bool is_sketch; /* of the known rooms alone, for players to carry on */
} Survey;

static inline bool exit_leaves_level(const SurveyExit *exit) {
    return exit->kind >= EXIT_OUTSIDE;
}

/* The floor of one straight stretch of a passage. */
static inline Rect leg_plot(Point from, Point to, double width) {
    Point ends[] = {from, to};
    return rect_grown(points_bounds(POINTS_OF(ends)), width / 2);
}

/* For players, secrets never enter the survey, so nothing drawn from it can show them: no secret
 * room or passage, hidden entrance, number, key or camp, and a lock is a plain door. Rooms and
 * exits are then in the order of their places on the map, since the order of the key may run
 * through a secret. */
Survey survey_read(Figure *figure, bool for_players);
/* A flag for each row, from the exits or the `secret` setting. */
const bool *survey_secret_rooms(Figure *figure, const Value *rows);
bool survey_is_hidden_entrance(Figure *figure, const Value *exit, int kind);
/* Last; or with `by_place`, among the last room's exits in the order of their places. */
void survey_add_exit(Arena *arena, Survey *survey, SurveyExit exit, bool by_place);
/* Of its rooms' plots; it has at least one. */
Rect survey_room_bounds(const Survey *survey);
/* Adds the settings that read as this survey. */
void survey_write(Figure *figure, const Survey *survey, Value *shown);

/* Cuts a players' survey down to the known rooms, bare, and the starts of their ways out. */
Survey survey_sketch(Arena *arena, const Survey *survey);

/* dungeon_mat.c: the `lay` of FIGURE_DUNGEON. */
Mats dungeon_mats(Figure *figure);

/* Gives caves and their tunnels their outlines, and every exit its line. */
void survey_carve(Arena *arena, const char *seed, Survey *survey);
/* The outline of a band along `line`, which reaches `left[i]` and `right[i]` from each point. */
Points survey_band(Arena *arena, const Points *line, const double *left, const double *right);

void survey_add_room(Plan *plan, const SurveyRoom *room);
void survey_add_passage(Plan *plan, const Survey *survey, const SurveyExit *exit);
/* Each adds to `water`, in points, whatever is wet in it. */
void survey_flood_room(const Plan *plan, const Survey *survey, size_t room, Path *water);
void survey_flood_passage(const Plan *plan, const Survey *survey, const SurveyExit *exit,
                          Path *water);

typedef struct {
    const char *name;  /* or NULL */
    VEC(size_t) rooms; /* indices into the survey's, and SURVEY_NOWHERE for another level */
} Route;

typedef VEC(Route) Routes;

/* From the `routes` setting. */
Routes routes_read(Figure *figure, const Survey *survey);
void routes_write(Figure *figure, const Survey *survey, const Routes *routes, Value *shown);
/* `stops` has the place of each room's number, in points. */
void routes_paint(const Plan *plan, const Survey *survey, const Routes *routes, const Point *stops);
/* In the pattern of that route. */
void routes_paint_line(Canvas *canvas, const Path *line, size_t route);

/* Letters each room's name as near its number as there is space. */
void survey_letter_names(Figure *figure, const Plan *plan, const Survey *survey,
                         const Point *stops);

typedef struct {
    const Survey *survey;
    const Routes *routes;
    int feet; /* to a square */
    bool is_wanted;
} LegendMatter;

void survey_paint_water(const Figure *figure, const Plan *plan, const Survey *survey);
/* Its door or its steps. */
void survey_paint_exit(const Plan *plan, const SurveyExit *exit);
/* All but the legend; `area` is in points. */
void survey_paint(Figure *figure, Plan *plan, LegendMatter matter, Rect area);

/* Draws the compass, the scale, and the symbols that the survey uses, in rows `width` wide;
 * returns their height. `square` is the map's. */
double survey_draw_legend(Figure *figure, Canvas *canvas, LegendMatter matter, double width,
                          double square);
/* In place of a legend: a small arrow, in whichever corner of the figure is clearest. */
void survey_draw_north(Figure *figure, const Plan *plan);
/* Lying east from `bow`. */
void survey_draw_key(Canvas *canvas, Point bow, double length);

#endif
