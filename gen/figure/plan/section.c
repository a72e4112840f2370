/* The section figure. It is a diagram: each level is one row, from west to east, of the rooms that
 * have a way in or down, its great hall and its goal. The chambers between them are decoration. */
#include "figure/plan/section.h"

#include "base/bounds.h"
#include "figure/pen/label.h"
#include "figure/pen/motif.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#define EXIT_NAMES "outside up down"
#define SKY 62.0
#define BAND 60.0
#define LEAST_BAND 34.0
#define EDGE 9.0
#define GAP 8.0 /* the least between chambers */
#define STAIR_WIDTH 6.5
#define HATCH_SQUARE 7.0
#define IN_SQUARES matrix_scale(1 / HATCH_SQUARE, 1 / HATCH_SQUARE)

typedef struct {
    const char *number, *entrance, *down_to; /* each may be NULL */
    bool is_landing;
    int x; /* of its middle, in half squares */
    Vault vault;
} Station;

typedef struct {
    int level;
    PlanStyle style;
    const char *name;
    VEC(Station) stations; /* from the west */
    VEC(Vault) vaults;     /* theirs, and those between */
    Rect band;
} Storey;

typedef VEC(Storey) Storeys;

/* False if it is not one that a section shows. */
static bool read_station(Figure *figure, const Value *row, Station *station) {
    PlanRoom room = plan_read_room(figure, row, MAX_PLAN_SQUARES);
    *station = (Station){.number = setting_text(figure, row, "number", NULL),
                         .x = (int)(2 * room.plot.x + room.plot.width),
                         .vault.kind = plan_has_feature(&room, "bier")   ? VAULT_GOAL
                                       : plan_has_feature(&room, "hall") ? VAULT_HALL
                                                                         : VAULT_PLAIN};
    const Value *exits = setting_rows(figure, row, "exits", "route", 0, MAX_ROOM_EXITS);
    for (size_t i = 0; i < value_count(exits); i++) {
        const Value *exit = value_at(exits, i);
        int kind = setting_find_choice(figure, value_text(exit, "kind", ""), "kind", EXIT_NAMES);
        station->is_landing |= kind == 1;
        if (kind == 0 || kind == 2)
            *(kind ? &station->down_to : &station->entrance) = setting_text(figure, exit, "to", "");
    }
    return station->entrance || station->down_to || station->is_landing || station->vault.kind;
}

static Storey *storey_of(Figure *figure, Storeys *storeys, const Value *row) {
    int level = setting_int(figure, row, "level", 1, -MAX_PLAN_ROOMS, MAX_PLAN_ROOMS);
    size_t place = 0;
    while (place < storeys->count && storeys->items[place].level < level)
        place++;
    if (place == storeys->count || storeys->items[place].level != level) {
        VEC_PUSH(figure->arena, storeys, (Storey){0});
        for (size_t i = storeys->count - 1; i > place; i--)
            storeys->items[i] = storeys->items[i - 1];
        storeys->items[place] = (Storey){.level = level, .style = plan_read_style(figure, row)};
    }
    return &storeys->items[place];
}

static Station *find_station(const Storey *storey, const char *number) {
    for (size_t i = 0; number && i < storey->stations.count; i++)
        if (str_eq(storey->stations.items[i].number, number))
            return &storey->stations.items[i];
    return NULL;
}

static void check_stairs(Figure *figure, const Storeys *storeys) {
    for (size_t i = 0; i < storeys->count; i++) {
        const Storey *storey = &storeys->items[i];
        if (storey->stations.count > MAX_SECTION_ROOMS)
            figure_error(figure, "level %d has %zu rooms to show, over the limit of %d",
                         storey->level, storey->stations.count, MAX_SECTION_ROOMS);
        for (size_t j = 0; i + 1 < storeys->count && j < storey->stations.count; j++) {
            const char *to = storey->stations.items[j].down_to;
            if (to && !find_station(storey + 1, to))
                figure_error(figure,
                             "a stair on level %d leads down to '%s', and no room of that number "
                             "on the next level has a stair up",
                             storey->level, to);
        }
    }
}

static Storeys read_storeys(Figure *figure) {
    Storeys storeys = {0};
    const Value *rows = setting_rows(figure, figure->data, "rooms", "number", 1, MAX_PLAN_ROOMS);
    const bool *secret = survey_secret_rooms(figure, rows);
    for (size_t i = 0; i < value_count(rows); i++) {
        Station station;
        if (secret[i])
            continue;
        Storey *storey = storey_of(figure, &storeys, value_at(rows, i));
        if (!read_station(figure, value_at(rows, i), &station))
            continue;
        VEC_PUSH(figure->arena, &storey->stations, station);
        Station *at = &VEC_LAST(&storey->stations);
        for (; at > storey->stations.items && at[-1].x > station.x; at--)
            *at = at[-1];
        *at = station;
    }
    if (storeys.count > MAX_SECTION_LEVELS)
        figure_error(figure, "its rooms are on %zu levels, over the limit of %d", storeys.count,
                     MAX_SECTION_LEVELS);
    if (!storeys.count && !figure_failed(figure))
        figure_error(figure, "every room is secret");
    const Value *names = setting_rows(figure, figure->data, "names", "name", 0, MAX_FIGURE_ITEMS);
    for (size_t i = 0; i < storeys.count && i < value_count(names); i++)
        storeys.items[i].name = setting_text(figure, value_at(names, i), "name", NULL);
    check_stairs(figure, &storeys);
    return storeys;
}

static Point vault_middle(const Vault *vault) {
    return (Point){vault->box.x + vault->box.width / 2, vault->box.y + vault->box.height / 2};
}

static double water_depth(const Storey *storey) {
    return fmin(8, storey->band.height * 0.13);
}

/* Its size, and how high it stands in the band. */
static Vault shape_vault(Figure *figure, const Storey *storey, VaultKind kind) {
    static const double WIDTHS[] = {[PLAN_PLAIN] = 28,   [PLAN_TOMB] = 30, [PLAN_CAVES] = 38,
                                    [PLAN_FLOODED] = 38, [PLAN_HALL] = 23, [PLAN_SCATTERED] = 21};
    PlanStyle style = storey->style;
    Rect band = storey->band;
    bool is_level = style == PLAN_TOMB || style == PLAN_FLOODED || style == PLAN_HALL;
    bool is_low = style == PLAN_HALL || style == PLAN_SCATTERED;
    double luck = style == PLAN_TOMB ? 1 : rng_real(&figure->rng, 0.85, 1.2);
    double height = fmin(band.height, 76) * (kind == VAULT_HALL   ? 0.68
                                             : kind == VAULT_GOAL ? 0.58
                                                                  : (is_low ? 0.28 : 0.42) * luck);
    double lift =
        is_level || kind ? 0 : rng_real(&figure->rng, 0, band.height * (is_low ? 0.26 : 0.12));
    if (style == PLAN_FLOODED && kind == VAULT_GOAL)
        lift = water_depth(storey) + 1;
    double width = kind == VAULT_HALL   ? band.width * 0.36
                   : kind == VAULT_GOAL ? height * 1.15
                                        : WIDTHS[style] * rng_real(&figure->rng, 0.9, 1.15);
    height = fmax(height, 13);
    return (Vault){{0, band.y + band.height - lift - height, width, height}, kind, style, false};
}

/* To the nearer end, since no way leads through it. */
static void move_goal_aside(Station *stations, size_t count) {
    size_t at = 0;
    while (at < count && stations[at].vault.kind != VAULT_GOAL)
        at++;
    while (at > 0 && at + 1 < count) {
        size_t next = 2 * at + 1 < count ? at - 1 : at + 1;
        Station goal = stations[at];
        stations[at] = stations[next];
        stations[at = next] = goal;
    }
}

/* Each stands where the plan has it, or a landing near the head of its stair, and is then pushed
 * clear of its neighbours. */
static void place_stations(Figure *figure, Storey *storey, const Storey *above) {
    Station *stations = storey->stations.items;
    size_t count = storey->stations.count;
    double total = 0, left = storey->band.x, right = left + storey->band.width;
    double west = count ? stations[0].x : 0, east = count ? stations[count - 1].x : 0;
    move_goal_aside(stations, count);
    for (size_t i = 0; i < count; i++) {
        stations[i].vault = shape_vault(figure, storey, stations[i].vault.kind);
        stations[i].vault.is_bare = true;
        total += stations[i].vault.box.width + GAP;
    }
    double squeeze = fmin(1, storey->band.width / fmax(total, 1));
    for (size_t i = 0; i < count; i++) {
        Rect *box = &stations[i].vault.box;
        double share = east > west ? (stations[i].x - west) / (east - west) : 0.5;
        if (stations[i].vault.kind == VAULT_GOAL && count > 1)
            share = i > 0;
        box->width *= squeeze;
        box->x = left + (storey->band.width - box->width) * (0.04 + 0.92 * share);
        for (size_t j = 0; above && j < above->stations.count; j++) {
            double head = vault_middle(&above->stations.items[j].vault).x - box->width / 2;
            if (find_station(storey, above->stations.items[j].down_to) == &stations[i])
                box->x = head + (box->x < head ? -0.6 : 0.6) * storey->band.height;
        }
    }
    for (size_t i = 0; i < count; i++) {
        Rect *box = &stations[i].vault.box;
        box->x = fmax(box->x, left);
        left = box->x + box->width + GAP * squeeze;
    }
    for (size_t i = count; i-- > 0;) {
        Rect *box = &stations[i].vault.box;
        box->x = fmin(box->x, right - box->width);
        right = box->x - GAP * squeeze;
    }
}

/* With as many plain chambers as fit, evenly spaced. */
static void fill_gap(Figure *figure, Storey *storey, double left, double right) {
    Vault vaults[16];
    size_t count = 0;
    double used = 0, gap = storey->style == PLAN_SCATTERED ? 34 : GAP + 2;
    for (; count < COUNT_OF(vaults); used += vaults[count++].box.width) {
        vaults[count] = shape_vault(figure, storey, VAULT_PLAIN);
        if (used + vaults[count].box.width + gap * (double)(count + 2) > right - left)
            break;
    }
    gap = (right - left - used) / (double)(count + 1);
    for (size_t i = 0; i < count; i++) {
        vaults[i].box.x = left + gap;
        left += gap + vaults[i].box.width;
        VEC_PUSH(figure->arena, &storey->vaults, vaults[i]);
    }
}

static void lay_out(Figure *figure, Storey *storey, const Storey *above) {
    place_stations(figure, storey, above);
    double left = storey->band.x - GAP;
    for (size_t i = 0; i < storey->stations.count; i++) {
        Vault vault = storey->stations.items[i].vault;
        fill_gap(figure, storey, left, vault.box.x);
        VEC_PUSH(figure->arena, &storey->vaults, vault);
        left = vault.box.x + vault.box.width;
    }
    fill_gap(figure, storey, left, storey->band.x + storey->band.width + GAP);
}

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
    for (size_t i = 0; i < outline.count; i++)
        outline.items[i] = matrix_apply(IN_SQUARES, outline.items[i]);
    plan_add_floor(&cutaway->plan, &outline, false);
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
    Rng unused = {{1}};
    hollow(cutaway, ink_wobble(cutaway->figure->arena, &unused, POINTS_OF(corners), true,
                               INK_CORNERS_ONLY, 0));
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
    return (Point){vault_middle(vault).x, vault->box.y + fmin(vault->box.height * 0.4, 8)};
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
    if (*station->entrance)
        label_place(figure, label_ring(figure, station->entrance, 8),
                    &(Point){mouth.x, mouth.y - 12}, 24);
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
        path_rect(&cutaway->water, (Rect){band.x, band.y + band.height - water_depth(storey),
                                          band.width, water_depth(storey)});
    for (size_t i = 0; i < storey->stations.count; i++) {
        const Station *station = &storey->stations.items[i];
        const Station *landing = below ? find_station(below, station->down_to) : NULL;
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
        if (station->number)
            label_draw(figure, label_badge(figure, station->number, LABEL_MIN_SIZE), at);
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
    Storeys storeys = read_storeys(figure);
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
        lay_out(figure, storey, i ? storey - 1 : NULL);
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

static void write_exit(Figure *figure, Value *row, const char *kind, const char *to) {
    Value *exit = shown_row(figure);
    value_set_text(figure->arena, exit, "kind", kind);
    if (*to)
        value_set_text(figure->arena, exit, "to", to);
    shown_add_row(figure, row, "exits", exit, NULL);
}

static void write_station(Figure *figure, Value *row, const Station *station, bool is_lowest) {
    Arena *arena = figure->arena;
    int width = station->x % 2 ? 1 : 2;
    if (station->number)
        value_set_text(arena, row, "number", station->number);
    value_set_integer(arena, row, "x", (station->x - width) / 2);
    value_set_integer(arena, row, "width", width);
    if (station->vault.kind)
        value_set_text(arena, row, "feature", station->vault.kind == VAULT_GOAL ? "bier" : "hall");
    if (station->entrance)
        write_exit(figure, row, "outside", station->entrance);
    if (station->is_landing)
        write_exit(figure, row, "up", "");
    if (station->down_to)
        write_exit(figure, row, "down", is_lowest ? "" : station->down_to);
}

static void show_section(Figure *figure, Value *shown) {
    Storeys storeys = read_storeys(figure);
    shown_keep(figure, shown, figure->data, "height");
    shown_keep_motifs(figure, shown, figure->data, "top");
    value_set(figure->arena, shown, "secret", value_new(figure->arena, VALUE_LIST));
    for (size_t i = 0; i < storeys.count; i++) {
        const Storey *storey = &storeys.items[i];
        shown_add_row(figure, shown, "names",
                      value_from_text(figure->arena, storey->name ? storey->name : ""), NULL);
        for (size_t j = 0; j == 0 || j < storey->stations.count; j++) {
            Value *row = shown_row(figure);
            value_set_integer(figure->arena, row, "level", (int64_t)i + 1);
            plan_write_style(figure->arena, row, storey->style);
            if (storey->stations.count)
                write_station(figure, row, &storey->stations.items[j], i + 1 == storeys.count);
            shown_add_row(figure, shown, "rooms", row, NULL);
        }
    }
}

const FigureKind FIGURE_SECTION = {"section", "rooms secret top names height", true, draw_section,
                                   show_section};
