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

typedef struct {
    ExitKind kind;
    size_t room;          /* that it leaves, as an index into the survey's */
    const char *to;       /* to print beside it, or "" */
    Points route;         /* the middles of its squares, at each end and bend */
    Point leaves, enters; /* its heading at each end */
    bool hidden;
} SurveyExit;

typedef struct {
    PlanRoom plan;
    const char *number;
    bool has_key, hidden;
} SurveyRoom;

typedef struct {
    VEC(SurveyRoom) rooms;
    VEC(SurveyExit) exits;
} Survey;

/* For players, secrets never enter the survey, so nothing drawn from it can show them: no secret
 * room or passage, number, key or camp, and a lock is a plain door. Rooms and exits are then in
 * the order of their places on the map, since the order of the key may run through a secret. */
Survey survey_read(Figure *figure, bool for_players);
/* Adds the settings that read as this survey. */
void survey_write(Figure *figure, const Survey *survey, Value *shown);

/* Draws the compass, the scale, and the symbols that the survey uses, in rows `width` wide;
 * returns their height. `square` is the map's. */
double survey_draw_legend(Figure *figure, Canvas *canvas, const Survey *survey, double width,
                          double square, int feet);
/* Lying east from `bow`. */
void survey_draw_key(Canvas *canvas, Point bow, double length);

#endif
