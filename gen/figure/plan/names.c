/* Rooms' names on an overview map. Each tries a few shapes in many places about its room's number,
 * and takes the one that hides least. It never covers a door, a number or another name. */
#include "figure/pen/label.h"
#include "figure/plan/survey.h"

#include <math.h>

#define SEARCH_STEP 2.0 /* in points */
#define SEARCH_STEPS 20
#define MOST_LINES 3

typedef struct {
    Figure *figure;
    const Plan *plan;
    const Survey *survey;
    Rect *plots;    /* of the rooms, in points */
    VEC(Rect) legs; /* of the passages */
} Letterer;

typedef struct {
    Label label;
    Point centre;
    double cost;
} Placing;

static Rect on_page(const Plan *plan, Rect squares) {
    Point corner = plan_point(plan, (Point){squares.x, squares.y});
    return (Rect){corner.x, corner.y, squares.width * plan->square, squares.height * plan->square};
}

static double shared_area(Rect a, Rect b) {
    Rect both = rects_intersection(a, b);
    return both.width > 0 && both.height > 0 ? both.width * both.height : 0;
}

static Point nearest_in(Rect box, Point to) {
    return (Point){fmax(box.x, fmin(to.x, box.x + box.width)),
                   fmax(box.y, fmin(to.y, box.y + box.height))};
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

static void try_shape(const Letterer *letterer, size_t room, Point stop, Label label, double cost,
                      Placing *best) {
    double step =
        fmax(SEARCH_STEP, fmax(letterer->plots[room].width, letterer->plots[room].height) / 40);
    for (int row = -SEARCH_STEPS; row <= SEARCH_STEPS; row++)
        for (int column = -SEARCH_STEPS; column <= SEARCH_STEPS; column++) {
            Point centre = {stop.x + 1.4 * column * step, stop.y + row * step};
            Rect box = label_box(label, centre);
            double total = cost + 1.2 * point_distance(nearest_in(box, stop), stop) +
                           0.3 * fmin(fabs(centre.x - stop.x), fabs(centre.y - stop.y));
            if (total >= best->cost || !label_is_free(letterer->figure, box))
                continue;
            total += hiding_cost(letterer, room, box);
            if (total < best->cost)
                *best = (Placing){label, centre, total};
        }
}

static void letter_name(const Letterer *letterer, size_t room, Point stop) {
    static const double WIDTHS[] = {80, 56, 44, 34};
    Figure *figure = letterer->figure;
    const char *name = letterer->survey->rooms.items[room].name;
    LabelStyle style = {.backed = true};
    Placing best = {.cost = INFINITY};
    double longest_word = 0, tallest = (MOST_LINES + 0.5) * 1.1 * LABEL_MIN_SIZE;
    Strings words = str_split(figure->arena, name, ' ');
    for (size_t i = 0; i < words.count; i++)
        longest_word = fmax(longest_word, label_line(figure, words.items[i], style).width);
    /* Only the widest shape may cut a name short. */
    for (size_t i = 0; i < COUNT_OF(WIDTHS) && (!i || WIDTHS[i] > longest_word); i++) {
        Label label = label_wrapped(figure, name, style, WIDTHS[i], MOST_LINES + (i > 0));
        if (label.height < tallest)
            try_shape(letterer, room, stop, label, label.height * 0.5, &best);
    }
    if (isinf(best.cost))
        return;
    Point end = nearest_in(label_box(best.label, best.centre), stop);
    if (point_distance(end, stop) > 9) {
        canvas_line(letterer->plan->canvas, stop, end, WHITE_PEN(1.8));
        canvas_line(letterer->plan->canvas, stop, end, PEN(0.55));
        Point ends[] = {stop, end};
        label_reserve(figure, points_bounds(POINTS_OF(ends)));
    }
    label_draw(figure, best.label, best.centre);
}

static void note_passage(Letterer *letterer, const SurveyExit *exit) {
    const Points *route = &exit->route;
    for (size_t i = 0; i < route->count; i++) {
        Point ends[] = {route->items[i ? i - 1 : 0], route->items[i]};
        Rect leg = on_page(letterer->plan, rect_grown(points_bounds(POINTS_OF(ends)), 0.5));
        if (exit_leaves_level(exit) || (!i && (exit->kind != EXIT_OPEN || route->count == 1)))
            label_reserve(letterer->figure, leg);
        else if (i)
            VEC_PUSH(letterer->figure->arena, &letterer->legs, leg);
    }
}

void survey_letter_names(Figure *figure, const Plan *plan, const Survey *survey,
                         const Point *stops) {
    size_t count = survey->rooms.count;
    Letterer letterer = {figure, plan, survey, NEW_ARRAY(figure->arena, Rect, count), {0}};
    double *crowding = NEW_ARRAY(figure->arena, double, count);
    for (size_t i = 0; i < count; i++)
        letterer.plots[i] = on_page(plan, survey->rooms.items[i].plan.plot);
    for (size_t i = 0; i < survey->exits.count; i++)
        note_passage(&letterer, &survey->exits.items[i]);
    for (size_t i = 0; i < count; i++)
        crowding[i] = hiding_cost(&letterer, i, rect_around(stops[i], 40));
    /* The most hemmed in choose first. */
    for (size_t turn = 0; turn < count; turn++) {
        size_t next = 0;
        for (size_t i = 1; i < count; i++)
            next = crowding[i] > crowding[next] ? i : next;
        crowding[next] = -1;
        if (survey->rooms.items[next].name)
            letter_name(&letterer, next, stops[next]);
    }
}
