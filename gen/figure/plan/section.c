/* The section figure. It is a diagram: each level is one row, from west to east, of the rooms that
 * have a way in or down, its great hall and its goal. The chambers between them are decoration. */
#include "figure/plan/section.h"

#include "figure/pen/label.h"
#include "figure/pen/motif.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>

#define SKY 62.0
#define BAND 60.0
#define LEAST_BAND 34.0
#define EDGE 9.0
#define STAIR_WIDTH 6.5
#define HATCH_SQUARE 7.0
#define IN_SQUARES matrix_scale(1 / HATCH_SQUARE, 1 / HATCH_SQUARE)

typedef struct {
    Figure *figure;
    Plan plan;
    Path treads, water;
    Rect hill; /* with no height under a motif */
    Points mouths;
} Cutaway;

static double ground_at(const Cutaway *cutaway, double x) {
    return cutaway->hill.y + cutaway->hill.height - hill_rise(cutaway->hill, x);
}

static void hollow(Cutaway *cutaway, Points outline) {
    Points squares = points_transformed(cutaway->figure->arena, &outline, IN_SQUARES);
    plan_add_floor(&cutaway->plan, &squares, false);
}

/* A flight where it slopes enough, and otherwise a shaft with a ladder. */
static void dig_stair(Cutaway *cutaway, Point top, Point foot) {
    double run = foot.x - top.x, drop = fmax(foot.y - top.y, 1), length = hypot(run, drop);
    bool is_flight = fabs(run) > drop * 0.35;
    double half = STAIR_WIDTH / 2 * length / drop + (is_flight ? 1 : 0);
    Point corners[] = {{top.x - half, top.y},
                       {top.x + half, top.y},
                       {foot.x + half, foot.y},
                       {foot.x - half, foot.y}};
    hollow(cutaway, *POINTS_OF(corners));
    int steps = (int)fmax(1, fmin(drop / 2.2, length / 3.4));
    Point from = corners[run > 0 ? 0 : 1], to = corners[run > 0 ? 3 : 2];
    for (int i = 0; i < steps; i++) {
        Point a = point_between(from, to, (double)i / steps),
              b = point_between(from, to, (double)(i + 1) / steps),
              rung = point_between(top, foot, (i + 0.5) / steps);
        Point tread[] = {a, {b.x, a.y}, b};
        if (is_flight)
            ink_polygon(&cutaway->treads, POINTS_OF(tread), true);
        else
            path_rect(&cutaway->treads, (Rect){rung.x - 1.8, rung.y, 3.6, 0.2});
        label_reserve(cutaway->figure, rect_around(rung, STAIR_WIDTH / 2));
    }
}

/* Just within the chamber's roof. */
static Point stair_foot(const Vault *vault) {
    return (Point){rect_middle(vault->box).x, vault->box.y + fmin(vault->box.height * 0.4, 8)};
}

/* Whether a stair to `foot` would break into any chamber but its own. */
static bool is_blocked(const Storey *storey, Point top, Point foot) {
    for (size_t i = 0; i < storey->vaults.count; i++) {
        Rect box = storey->vaults.items[i].box;
        for (int step = 0; step < 20 && !rects_overlap(box, rect_around(foot, 1)); step++)
            if (rects_overlap(
                    box, rect_around(point_between(top, foot, step / 20.0), STAIR_WIDTH * 0.8)))
                return true;
    }
    return false;
}

/* Straight if it can be, and otherwise by a gallery over the roofs of the level below. */
static void dig_way_down(Cutaway *cutaway, const Storey *below, Point head, Point foot) {
    if (!is_blocked(below, head, foot) && fabs(foot.x - head.x) < 2 * (foot.y - head.y)) {
        dig_stair(cutaway, head, foot);
        return;
    }
    double floor = below->band.y + below->band.height * 0.22, half = STAIR_WIDTH / 2;
    Rect gallery = {fmin(head.x, foot.x) - half, floor - STAIR_WIDTH * 0.8,
                    fabs(foot.x - head.x) + STAIR_WIDTH, STAIR_WIDTH * 0.8};
    dig_stair(cutaway, head, (Point){head.x, floor});
    dig_stair(cutaway, (Point){foot.x, floor - 1}, foot);
    plan_add_passage(&cutaway->plan, matrix_bounds(IN_SQUARES, gallery), false);
    label_reserve(cutaway->figure, gallery);
}

static void dig_entrance(Cutaway *cutaway, const Storey *storey, const Station *station) {
    Figure *figure = cutaway->figure;
    Point foot = stair_foot(&station->vault);
    double lean = 0.62 * (foot.y - ground_at(cutaway, foot.x));
    /* It climbs outwards, if there is ground there and no other mouth. */
    double west = cutaway->mouths.count ? VEC_LAST(&cutaway->mouths).x + 3 * EDGE : EDGE;
    bool climbs_west =
        foot.x < figure->width / 2 ? foot.x - lean >= west : foot.x + lean > figure->width - EDGE;
    double x = fmin(fmax(foot.x + (climbs_west ? -lean : lean), west), figure->width - EDGE);
    x = is_blocked(storey, (Point){x, ground_at(cutaway, x)}, foot) ? foot.x : x;
    Point mouth = {x, ground_at(cutaway, x)};
    dig_stair(cutaway, point_between(foot, mouth, 1 + 4 / fmax(foot.y - mouth.y, 4)), foot);
    VEC_PUSH(figure->arena, &cutaway->mouths, mouth);
    Label ring = label_ring(figure, station->entrance, 8);
    Point centre = {mouth.x, mouth.y - 12};
    if (*station->entrance && label_place(figure, ring, &centre, 24))
        figure_key(figure, station->entrance, label_box(ring, centre), KEY_MENTION);
}

static void dig_storey(Cutaway *cutaway, const Storey *storey, const Storey *below) {
    Figure *figure = cutaway->figure;
    for (size_t i = 0; i < storey->vaults.count; i++) {
        const Vault *vault = &storey->vaults.items[i];
        hollow(cutaway, vault_outline(figure->arena, &figure->rng, vault));
        if (i)
            hollow(cutaway, vault_passage(figure->arena, &figure->rng, vault - 1, vault));
    }
    Rect band = storey->band;
    if (storey->style == PLAN_FLOODED)
        path_rect(&cutaway->water, (Rect){band.x, band.y + band.height - storey_water_depth(storey),
                                          band.width, storey_water_depth(storey)});
    for (size_t i = 0; i < storey->stations.count; i++) {
        const Station *station = &storey->stations.items[i];
        const Station *landing = below ? storey_station(below, station->down_to) : NULL;
        Rect box = station->vault.box;
        Point head = {box.x + box.width / 2, box.y + box.height - 0.5};
        if (station->entrance)
            dig_entrance(cutaway, storey, station);
        if (landing)
            dig_way_down(cutaway, below, head, stair_foot(&landing->vault));
        else if (station->down_to)
            dig_stair(cutaway, head, (Point){head.x, head.y + EDGE});
    }
}

static void letter_storey(Figure *figure, const Storey *storey) {
    for (size_t i = 0; i < storey->stations.count; i++) {
        const Station *station = &storey->stations.items[i];
        Rect box = station->vault.box;
        Point at = {box.x + box.width / 2, box.y + box.height - fmin(7.5, box.height / 2)};
        if (station->vault.kind == VAULT_GOAL)
            at.y = box.y + box.height + 6.5;
        if (!station->number)
            continue;
        Label badge = label_badge(figure, station->number, LABEL_MIN_SIZE);
        label_draw(figure, badge, at);
        figure_key(figure, station->number, rect_grown(label_box(badge, at), 3), KEY_ROUND);
    }
    for (size_t i = 0; i < storey->vaults.count; i++)
        label_reserve(figure, storey->vaults.items[i].box);
}

/* In the rock over the level, as far west as it is clear; failing that, wherever it can be. */
static void name_storey(Figure *figure, const Storey *storey) {
    Rect band = storey->band;
    Label name =
        label_wrapped(figure, storey->name, (LabelStyle){.size = 8, .bold = true, .backed = true},
                      band.width * 0.45, 1);
    Point at = {band.x + name.width / 2 - EDGE / 2, band.y + band.height * 0.3};
    for (int i = 0; 4 * i + name.width < band.width + EDGE; i++)
        if (label_place(figure, name, &(Point){at.x + 4 * i, at.y}, band.height * 0.14))
            return;
    label_draw(figure, name, (Point){at.x, band.y + name.height / 2 + 2});
}

/* The earth, which also clips what is dug in it. */
static Path earth_of(const Cutaway *cutaway, Path *turf) {
    const Figure *figure = cutaway->figure;
    Points line = {0};
    int steps = (int)(figure->width / 3);
    for (int i = 0; i <= steps; i++) {
        double x = figure->width * i / steps;
        VEC_PUSH(figure->arena, &line, (Point){x, ground_at(cutaway, x)});
    }
    for (size_t i = 0; i < line.count; i++) {
        Point at = line.items[i];
        bool is_open = false;
        for (size_t j = 0; j < cutaway->plan.floors.count; j++)
            is_open |= points_contain(&cutaway->plan.floors.items[j], at) ||
                       (i && points_contain(&cutaway->plan.floors.items[j], line.items[i - 1]));
        (i && !is_open ? path_line : path_move)(turf, at.x, at.y);
    }
    VEC_PUSH(figure->arena, &line, (Point){figure->width, figure->height});
    VEC_PUSH(figure->arena, &line, (Point){0, figure->height});
    Path earth = {.arena = figure->arena};
    ink_polygon(&earth, &line, true);
    return earth;
}

/* Beds of rock, which follow the hill and flatten with depth, and stones in them. */
static void paint_strata(const Cutaway *cutaway) {
    Figure *figure = cutaway->figure;
    Path beds = {.arena = figure->arena};
    uint64_t salt = rng_next(&figure->rng);
    for (int bed = 1; bed * 5.0 < figure->height; bed++)
        for (int i = 0, was_inked = 0; 6.0 * i < figure->width + 6; i++) {
            double x = 6.0 * i, share = fmax(0, 1 - bed / 14.0);
            double y = cutaway->hill.y + cutaway->hill.height + 5.0 * bed -
                       hill_rise(cutaway->hill, x) * share +
                       fmin(9, bed) * (ink_noise(salt, x / 60, bed / 6.0) - 0.5);
            bool is_inked = ink_noise(salt + 1, x / 22, 3.0 * bed) > 0.36;
            (is_inked && was_inked ? path_line : path_move)(&beds, round(x), round(y * 10) / 10);
            was_inked = is_inked;
        }
    canvas_path(cutaway->plan.canvas, &beds, (Paint){.stroke = GREY(130), .width = INK_HAIRLINE});
    Path stones = {.arena = figure->arena};
    for (int i = 0; i < figure->width * figure->height / 900; i++) {
        double x = rng_real(&figure->rng, 0, figure->width),
               size = rng_real(&figure->rng, 0.8, 2.4);
        path_ellipse(&stones, (Point){x, rng_real(&figure->rng, 0, figure->height)}, size * 1.4,
                     size);
    }
    canvas_path(cutaway->plan.canvas, &stones,
                (Paint){.fill = WHITE, .stroke = GREY(90), .width = INK_HAIRLINE});
}

static void paint_cutaway(Cutaway *cutaway, const Storeys *storeys) {
    Figure *figure = cutaway->figure;
    Plan *plan = &cutaway->plan;
    Path turf = {.arena = figure->arena}, *earth = NEW(figure->arena, Path);
    *earth = earth_of(cutaway, &turf);
    canvas_path(plan->canvas, earth, FILL(PLAN_TINT));
    paint_strata(cutaway);
    plan_paint_rock(plan, (Rect){0, 0, figure->width, figure->height}, 0.9);
    plan_paint_walls(plan);
    canvas_path(plan->canvas, &plan->floor, FILL(WHITE));
    for (const Storey *storey = storeys->items; storey < storeys->items + storeys->count; storey++)
        for (size_t i = 0; i < storey->vaults.count; i++)
            vault_furnish(plan->canvas, &figure->rng, &storey->vaults.items[i]);
    plan_paint_water(plan, &cutaway->water);
    canvas_path(plan->canvas, &cutaway->treads,
                (Paint){.fill = BLACK, .stroke = BLACK, .width = 0.5F});
    Canvas *whole = canvas_new(figure->arena);
    if (cutaway->hill.height > 0)
        hill_paint(whole, &figure->rng, cutaway->hill, &cutaway->mouths);
    canvas_group(whole, plan->canvas, matrix_translate(0, 0), earth);
    canvas_path(whole, &turf, PEN(1.8));
    canvas_crop(figure->canvas, whole, (Rect){0, 0, figure->width, figure->height});
}

static void draw_section(Figure *figure) {
    Storeys storeys = storeys_read(figure);
    const SvgArt *top = motif_setting(figure, figure->data, "top");
    double count = (double)storeys.count, foot = EDGE + 6;
    double least = SKY * 0.6 + count * LEAST_BAND + foot;
    double usual = SKY * (top ? 1.3 : 1) + count * BAND + foot;
    double wanted = setting_length(figure, figure->data, "height", usual);
    if (figure_failed(figure))
        return;
    figure->height = fmax(least, figure_fit_height(figure, wanted, fmin(wanted, usual * 0.8)));
    figure->width = fmax(figure->width, 4 * LEAST_BAND);
    if (!figure_check_size(figure))
        return;

    double sky = fmin(SKY * (top ? 1.3 : 1) * figure->height / usual,
                      figure->height - foot - count * LEAST_BAND);
    double band = (figure->height - sky - foot) / count, rise = top ? 0 : sky * 0.62;
    Cutaway cutaway = {.figure = figure,
                       .plan = plan_start(canvas_new(figure->arena),
                                          value_text(figure->data, "seed", ""), (Point){0, 0},
                                          HATCH_SQUARE),
                       .treads.arena = figure->arena,
                       .water.arena = figure->arena,
                       .hill = {figure->width * 0.06, sky - rise, figure->width * 0.88, rise}};
    for (size_t i = 0; i < storeys.count; i++) {
        Storey *storey = &storeys.items[i];
        storey->band = (Rect){EDGE, sky + band * (double)i, figure->width - 2 * EDGE, band};
        storey_lay_out(figure, storey, i ? storey - 1 : NULL);
    }
    if (top)
        motif_stand(figure->canvas, top, (Point){figure->width / 2, sky},
                    fmin(sky / top->height, figure->width / top->width), false);
    for (size_t i = 0; i < storeys.count; i++) {
        dig_storey(&cutaway, &storeys.items[i],
                   i + 1 < storeys.count ? &storeys.items[i + 1] : NULL);
        letter_storey(figure, &storeys.items[i]);
    }
    for (size_t i = 0; i < storeys.count; i++)
        if (storeys.items[i].name)
            name_storey(figure, &storeys.items[i]);
    paint_cutaway(&cutaway, &storeys);
    figure->alt = FIGURE_SAY(figure, "A dungeon in cross-section, with its entrances and stairs");
}

static void show_section(Figure *figure, Value *shown) {
    Storeys storeys = storeys_read(figure);
    shown_keep(figure, shown, figure->data, "height");
    shown_keep_motifs(figure, shown, figure->data, "top");
    storeys_write(figure, &storeys, shown);
}

const FigureKind FIGURE_SECTION = {
    "section", "rooms player secret top names height", true, draw_section, show_section, NULL};
