/* Rooms' names on an overview map. Each tries a few shapes in many places about its room's number,
 * and takes the one that hides least. They choose again for a few rounds, in which an overlap costs
 * ever more, so that a name with space to spare makes way for one with none. */
#include "figure/pen/label.h"
#include "figure/plan/survey.h"

#include <math.h>

#define SEARCH_STEP 2.0 /* in points */
#define SEARCH_STEPS 20
#define GLIMPSE_STRIDE 4
#define MOST_LINES 3
#define SHAPES 4
#define NUMBER_RADIUS 6.0
#define LEADER_FROM 9.0 /* a name further than this from its number has a line to it */
#define MISREADING 45.0 /* the cost of seeming to be another room's */

typedef struct {
    const Label *label; /* NULL if it has no place */
    Rect box;
    double cost;
} Placing;

typedef struct {
    Point stop; /* where its room's number is */
    Label shapes[SHAPES];
    size_t shape_count;
    Placing placing;
} Name;

typedef struct {
    Figure *figure;
    const Plan *plan;
    const Survey *survey;
    Name *names;         /* one for each room */
    Rect *plots;         /* of the rooms, in points */
    VEC(Rect) legs;      /* of the passages */
    double overlap_cost; /* in this round */
} Letterer;

static double shared_area(Rect a, Rect b) {
    if (!rects_overlap(a, b))
        return 0;
    Rect both = rects_intersection(a, b);
    return both.width * both.height;
}

static Point nearest_in(Rect box, Point to) {
    return (Point){MAX(box.x, MIN(to.x, box.x + box.width)),
                   MAX(box.y, MIN(to.y, box.y + box.height))};
}

/* Open rock beside its room costs nothing, its own floor little, and another's much. */
static double hiding_cost(const Letterer *letterer, size_t room, Rect box) {
    double cost = 0;
    for (size_t i = 0; i < letterer->survey->rooms.count; i++)
        cost += shared_area(box, rect_grown(letterer->plots[i], 1.5)) * (i == room ? 0.04 : 0.6);
    for (size_t i = 0; i < letterer->legs.count; i++)
        cost += shared_area(box, letterer->legs.items[i]) * 0.7;
    /* Its own walls. */
    return cost + 0.25 * (shared_area(box, rect_grown(letterer->plots[room], 1.5)) -
                          shared_area(box, letterer->plots[room]));
}

static double gap_between(Rect box, Point point) {
    Point near = nearest_in(box, point);
    return sqrt((near.x - point.x) * (near.x - point.x) + (near.y - point.y) * (near.y - point.y));
}

/* Whether the line from a number to its name passes through `obstacle`. */
static bool leader_meets(Point stop, Rect name, Rect obstacle) {
    Point end = nearest_in(name, stop);
    if (MAX(stop.x, end.x) < obstacle.x || MIN(stop.x, end.x) > obstacle.x + obstacle.width ||
        MAX(stop.y, end.y) < obstacle.y || MIN(stop.y, end.y) > obstacle.y + obstacle.height)
        return false;
    int steps = (int)(point_distance(stop, end) / 2) + 1;
    for (int i = 1; i <= steps; i++)
        if (gap_between(obstacle, point_between(stop, end, (double)i / steps)) < 0.5)
            return true;
    return false;
}

/* For standing on other names, and for whatever leaves a doubt about whose name is whose. */
static double muddle_cost(const Letterer *letterer, size_t room, Rect box) {
    Point stop = letterer->names[room].stop;
    double cost = 0, gap = gap_between(box, stop);
    for (size_t i = 0; i < letterer->survey->rooms.count; i++) {
        const Name *other = &letterer->names[i];
        if (i == room)
            continue;
        if (gap_between(box, other->stop) < MIN(gap + 2, 2 * LEADER_FROM))
            cost += MISREADING / 3;
        if (leader_meets(stop, box, rect_around(other->stop, NUMBER_RADIUS)))
            cost += MISREADING;
        if (!other->placing.label)
            continue;
        if (rects_overlap(rect_grown(box, 1), other->placing.box))
            cost += letterer->overlap_cost;
        else if (leader_meets(stop, box, other->placing.box) ||
                 leader_meets(other->stop, other->placing.box, box))
            cost += fmin(letterer->overlap_cost, 3 * MISREADING);
    }
    return cost;
}

static double straying_cost(Point stop, const Label *label, Point centre) {
    return 0.5 * label->height + 1.2 * gap_between(label_box(*label, centre), stop) +
           0.3 * MIN(fabs(centre.x - stop.x), fabs(centre.y - stop.y));
}

static void try_place(const Letterer *letterer, size_t room, const Label *label, Point centre,
                      Placing *best) {
    Rect box = label_box(*label, centre);
    double cost = straying_cost(letterer->names[room].stop, label, centre);
    if (cost >= best->cost || !label_is_free(letterer->figure, box))
        return;
    cost += hiding_cost(letterer, room, box);
    if (cost >= best->cost)
        return;
    cost += muddle_cost(letterer, room, box);
    if (cost < best->cost)
        *best = (Placing){label, box, cost};
}

/* Every `stride`th place in a grid about its number. */
static void search(const Letterer *letterer, size_t room, double step, int stride, Placing *best) {
    const Name *name = &letterer->names[room];
    for (const Label *shape = name->shapes; shape < name->shapes + name->shape_count; shape++)
        for (int row = -SEARCH_STEPS; row <= SEARCH_STEPS; row += stride) {
            Point centre = {name->stop.x, name->stop.y + row * step};
            if (straying_cost(name->stop, shape, centre) >= best->cost)
                continue;
            for (int column = -SEARCH_STEPS; column <= SEARCH_STEPS; column += stride) {
                centre.x = name->stop.x + 1.4 * column * step;
                try_place(letterer, room, shape, centre, best);
            }
        }
}

/* It stays put if it troubles no other, and looks further off only if there is no place nearby. */
static void choose_place(const Letterer *letterer, size_t room) {
    Name *name = &letterer->names[room];
    Placing best = {.cost = INFINITY}, last = name->placing;
    if (last.label && muddle_cost(letterer, room, last.box) == 0)
        return;
    if (last.label)
        try_place(letterer, room, last.label, rect_middle(last.box), &best);
    double step =
        fmax(SEARCH_STEP, fmax(letterer->plots[room].width, letterer->plots[room].height) / 40);
    for (int scale = 1; scale == 1 || (scale <= 4 && !best.label); scale *= 2) {
        /* A quick look only sets a cost to meet, which rules most places out at once. */
        Placing glimpsed = best;
        search(letterer, room, step * scale, GLIMPSE_STRIDE, &glimpsed);
        best.cost = fmin(best.cost, nextafter(glimpsed.cost, INFINITY));
        search(letterer, room, step * scale, 1, &best);
    }
    name->placing = best;
}

static void shape_name(Figure *figure, const char *text, Name *name) {
    static const double WIDTHS[SHAPES] = {80, 56, 44, 34};
    LabelStyle style = {.backed = true};
    double longest_word = 0, tallest = (MOST_LINES + 0.5) * 1.1 * LABEL_MIN_SIZE;
    Strings words = str_split(figure->arena, text, ' ');
    for (size_t i = 0; i < words.count; i++)
        longest_word = fmax(longest_word, label_line(figure, words.items[i], style).width);
    /* Only the widest shape may cut a name short. */
    for (size_t i = 0; i < SHAPES && (!i || WIDTHS[i] > longest_word); i++) {
        Label label = label_wrapped(figure, text, style, WIDTHS[i], MOST_LINES + (i > 0));
        if (!i ||
            (label.height < tallest && label.width < name->shapes[name->shape_count - 1].width))
            name->shapes[name->shape_count++] = label;
    }
}

static void draw_name(const Letterer *letterer, const Name *name) {
    Rect box = name->placing.box;
    Point end = nearest_in(box, name->stop);
    if (point_distance(end, name->stop) > LEADER_FROM) {
        canvas_line(letterer->plan->canvas, name->stop, end, WHITE_PEN(1.8));
        canvas_line(letterer->plan->canvas, name->stop, end, PEN(0.55));
    }
    label_draw(letterer->figure, *name->placing.label, rect_middle(box));
}

static void note_passage(Letterer *letterer, const SurveyExit *exit) {
    const Points *route = &exit->route;
    for (size_t i = 0; i < route->count; i++) {
        Rect leg =
            plan_rect(letterer->plan, leg_plot(route->items[i ? i - 1 : 0], route->items[i], 1));
        if (exit_leaves_level(exit) || (!i && (exit->kind != EXIT_OPEN || route->count == 1)))
            label_reserve(letterer->figure, leg);
        else if (i)
            VEC_PUSH(letterer->figure->arena, &letterer->legs, leg);
    }
}

void survey_letter_names(Figure *figure, const Plan *plan, const Survey *survey,
                         const Point *stops) {
    static const double OVERLAP_COSTS[] = {10, 25, 60, 150, INFINITY};
    size_t count = survey->rooms.count;
    Letterer letterer = {.figure = figure,
                         .plan = plan,
                         .survey = survey,
                         .names = NEW_ARRAY(figure->arena, Name, count),
                         .plots = NEW_ARRAY(figure->arena, Rect, count)};
    for (size_t i = 0; i < count; i++) {
        letterer.plots[i] = plan_rect(plan, survey->rooms.items[i].plan.plot);
        letterer.names[i].stop = stops[i];
        if (survey->rooms.items[i].name)
            shape_name(figure, survey->rooms.items[i].name, &letterer.names[i]);
    }
    for (size_t i = 0; i < survey->exits.count; i++)
        note_passage(&letterer, &survey->exits.items[i]);
    for (size_t round = 0; round < COUNT_OF(OVERLAP_COSTS); round++) {
        letterer.overlap_cost = OVERLAP_COSTS[round];
        for (size_t i = 0; i < count; i++)
            choose_place(&letterer, i);
    }
    for (size_t i = 0; i < count; i++) {
        if (!letterer.names[i].placing.label)
            continue;
        draw_name(&letterer, &letterer.names[i]);
        figure_key(figure, survey->rooms.items[i].number, letterer.names[i].placing.box,
                   KEY_MENTION);
    }
}
