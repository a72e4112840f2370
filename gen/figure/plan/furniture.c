/* What stands in a room. A feature's centrepiece is drawn first, then the label takes the best
 * place left, then loose things fill in round both. */
#include "figure/pen/settings.h"
#include "figure/plan/wild.h"

#include <math.h>

static const Point MIDDLE = {0, 0};

/* A quarter of the floor, in squares. A vast hall is strewn more thinly, since each thing must be
 * kept clear of all the others. */
static double strewn_area(const Stage *stage) {
    return fmin(stage->length * stage->breadth, 200);
}

/* As large as suits the room, up to `most`. */
static double centrepiece_radius(const Stage *stage, double share, double most) {
    return fmin(stage->breadth * share, most);
}

/* Off to one end of a small room, to leave the label the other. */
static Point centrepiece_place(const Stage *stage) {
    return stage->shape <= PLAN_SQUARE && stage->breadth < 2.5 ? (Point){stage->length * 0.25, 0}
                                                               : MIDDLE;
}

static void take_bar(Stage *stage, Point centre, double length, double breadth) {
    int steps = (int)ceil((length - breadth) * 2) + 1;
    for (int i = 0; i <= steps; i++)
        stage_take(stage,
                   (Point){centre.x + (length - breadth) * ((double)i / steps - 0.5), centre.y},
                   breadth / 2);
}

static void draw_stone(Stage *stage, Point at, double radius) {
    Points stone = stage_blob(stage, at, radius, radius, radius > 0.2 ? 6 : 5, 0.25);
    stage_polygon(stage, &stone, STAGE_OUTLINE(stage));
}

static void draw_pillar(Stage *stage, Point at) {
    if (!stage_claim(stage, at, 0.3))
        return;
    stage_disc(stage, at, 0.3, STAGE_OUTLINE(stage));
    stage_disc(stage, at, 0.19, FILL(BLACK));
}

static void draw_pillars(Stage *stage) {
    if (stage->shape == PLAN_ROUND) {
        for (int i = 0; i < 8; i++)
            draw_pillar(stage, point_polar(MIDDLE, stage->breadth * 0.64, M_PI * (i + 0.5) / 4));
        return;
    }
    double reach = stage->length - (stage->shape == PLAN_OVAL ? 1.6 : 1);
    int gaps = (int)fmax(1, round(2 * reach / 1.5));
    for (int i = 0; i <= gaps; i++)
        for (int side = -1; side <= 1; side += 2)
            draw_pillar(stage,
                        (Point){reach * (2.0 * i / gaps - 1), side * (stage->breadth - 1.25)});
}

static void draw_coffin(Stage *stage, Point at, double length, double degrees) {
    Point corners[] = {{-0.5, -0.12}, {0.25, -0.23}, {0.5, -0.14},
                       {0.5, 0.14},   {0.25, 0.23},  {-0.5, 0.12}};
    Matrix place =
        stage_shape(stage, POINTS_OF(corners), at, length, degrees, OUTLINED(stage->line * 1.2));
    stage_line(stage, matrix_apply(place, (Point){-0.28, 0}), matrix_apply(place, (Point){0.12, 0}),
               PEN(stage->line));
    stage_disc(stage, matrix_apply(place, (Point){0.27, 0}), length * 0.07, FILL(BLACK));
}

static void draw_tombs(Stage *stage) {
    double row = stage->breadth < 2 ? 0 : stage->breadth - (stage->shape == PLAN_ROUGH ? 1.5 : 0.9);
    for (int i = 0; i < 2 * stage->length; i++)
        for (int side = -1; side <= 1; side += 2) {
            Point at = {i + 0.5 - stage->length, side * row};
            if (stage_claim(stage, at, 0.45))
                draw_coffin(stage, at, 1.35, 90 * side);
        }
}

static void draw_pool(Stage *stage) {
    double across = stage->breadth * 0.48, along = stage->length * 0.5;
    Point at = {stage->length * 0.18, 0};
    Paint water = STAGE_FILLED(stage, PLAN_SHADOW);
    if (stage->shape == PLAN_ROUGH) {
        Points shore = stage_blob(stage, at, along * 1.1, across * 1.2, 9, 0.18);
        stage_curve(stage, &shore, true, water);
    } else {
        stage_box(stage, at, 2 * along, 2 * across, 0, STAGE_OUTLINE(stage));
        stage_box(stage, at, 2 * along - 0.4, 2 * across - 0.4, 0, water);
    }
    for (int row = -1; row <= 1; row++) {
        Points ripple = {0};
        for (int i = -2; i <= 2; i++)
            VEC_PUSH(stage->canvas->arena, &ripple,
                     (Point){at.x + along * (i * 0.19 + (row ? -0.14 : 0.16)),
                             row * across * 0.42 + (i % 2 ? 0.06 : -0.06)});
        stage_curve(stage, &ripple, false, PEN(stage->line * 0.8));
    }
    take_bar(stage, at, 2 * along, 2 * across);
}

static void draw_well(Stage *stage) {
    Point at = centrepiece_place(stage);
    double radius = centrepiece_radius(stage, 0.36, 1.1);
    stage_disc(stage, at, radius, OUTLINED(stage->line * 1.3));
    for (int i = 0; i < 10; i++)
        stage_line(stage, at, point_polar(at, radius, M_PI * i / 5), PEN(stage->line));
    stage_disc(stage, at, radius * 0.66, STAGE_FILLED(stage, GREY(150)));
    stage_box(stage, at, 0.24, 2.5 * radius, 0, STAGE_OUTLINE(stage));
    stage_box(stage, at, 0.36, 0.5 * radius, 0, FILL(BLACK));
    stage_take(stage, at, radius * 1.1);
}

static void draw_statue(Stage *stage) {
    Point at = centrepiece_place(stage), star[10];
    double radius = centrepiece_radius(stage, 0.4, 0.7);
    for (int i = 0; i < 10; i++)
        star[i] = point_polar(at, radius * (i % 2 ? 0.3 : 0.76), M_PI * i / 5);
    stage_box(stage, at, 2.2 * radius, 2.2 * radius, 0, STAGE_OUTLINE(stage));
    stage_disc(stage, at, radius * 0.86, STAGE_OUTLINE(stage));
    stage_polygon(stage, POINTS_OF(star), FILL(BLACK));
    stage_take(stage, at, radius * 1.3);
}

static void draw_altar(Stage *stage) {
    Point at = {fmax(0, stage->length - 1.8), 0};
    stage_box(stage, at, 1.7, 2.3, 0, STAGE_OUTLINE(stage));
    stage_box(stage, at, 0.9, 1.6, 0,
              (Paint){.fill = PLAN_TINT, .stroke = BLACK, .width = stage->line * 1.6});
    for (int candle = -1; candle <= 1; candle++)
        stage_disc(stage, (Point){at.x, candle * 0.48}, candle ? 0.1 : 0.17, FILL(BLACK));
    stage_take(stage, at, 1.15);
}

static void draw_rubble(Stage *stage) {
    Point heap = {stage->length * 0.45, stage->breadth * 0.3}, at;
    for (int i = 0; i < 34; i++) {
        double radius = i < 3 ? 0.5 : i < 11 ? 0.3 : 0.15;
        if (stage_scatter(stage, heap, 0.9 + i * 0.09, radius * 0.85, &at))
            draw_stone(stage, at, radius);
    }
}

static void draw_urns(Stage *stage) {
    for (int i = 0; i < 14; i++) {
        double radius = rng_real(&stage->rng, 0.24, 0.4);
        Point at;
        if (!stage_scatter(stage,
                           (Point){stage->length * (i % 2 ? 0.7 : -0.7),
                                   stage->breadth * (i % 2 ? 0.5 : -0.5)},
                           1.6, radius + 0.04, &at))
            continue;
        stage_disc(stage, at, radius, STAGE_OUTLINE(stage));
        stage_disc(stage, at, radius * 0.45, STAGE_FILLED(stage, PLAN_SHADOW));
    }
}

static void draw_table(Stage *stage) {
    double length = fmax(1, 2 * stage->length - 3.6);
    Point at = {0.45, 0};
    int seats = (int)ceil(length / 0.9);
    for (int i = 0; i < seats; i++)
        for (int side = -1; side <= 1; side += 2)
            stage_box(stage, (Point){at.x + length * ((i + 0.5) / seats - 0.5), side * 0.78}, 0.45,
                      0.4, rng_real(&stage->rng, -14, 14), STAGE_OUTLINE(stage));
    stage_box(stage, at, length, 1.1, 0, OUTLINED(stage->line * 1.4));
    for (int i = 0; i < seats; i++)
        stage_disc(stage, (Point){at.x + length * ((i + 0.5) / seats - 0.5), i % 2 ? 0.17 : -0.17},
                   0.15, STAGE_OUTLINE(stage));
    take_bar(stage, at, fmax(length, 1.9), 1.9);
}

static void draw_shelves(Stage *stage) {
    for (int i = 0; i < 2 * stage->length; i++)
        for (int side = -1; side <= 1; side += 2) {
            Point at = {i + 0.5 - stage->length, side * (stage->breadth - 0.3)};
            if (!stage_claim(stage, at, 0.28))
                continue;
            stage_box(stage, at, 1, 0.56, 0, STAGE_OUTLINE(stage));
            for (int item = -1; item <= 1; item++)
                stage_box(stage, (Point){at.x + 0.26 * item, at.y}, 0.13,
                          rng_real(&stage->rng, 0.14, 0.36), 0, FILL(BLACK));
        }
}

static void draw_skull(Stage *stage, Point at, double angle) {
    stage_box(stage, point_polar(at, 0.26, angle), 0.3, 0.32, angle * 180 / M_PI,
              STAGE_OUTLINE(stage));
    stage_disc(stage, at, 0.3, STAGE_OUTLINE(stage));
    for (int eye = -1; eye <= 1; eye += 2)
        stage_disc(stage, point_polar(at, 0.15, angle + eye * 1.05), 0.085, FILL(BLACK));
}

static void draw_bones(Stage *stage) {
    for (int i = 0; i < 4 + strewn_area(stage); i++) {
        double angle = rng_real(&stage->rng, 0, 2 * M_PI);
        Point at;
        if (!stage_scatter(stage, MIDDLE, stage->length, 0.42, &at))
            continue;
        if (i % 4 == 0) {
            draw_skull(stage, at, angle);
            continue;
        }
        Point ends[] = {point_polar(at, 0.33, angle), point_polar(at, -0.33, angle)};
        stage_line(stage, ends[0], ends[1], PEN(stage->square * 0.1));
        for (int end = 0; end < 2; end++)
            stage_line(stage, point_polar(ends[end], 0.06, angle + M_PI / 2),
                       point_polar(ends[end], -0.06, angle + M_PI / 2), PEN(stage->square * 0.15));
    }
}

static void draw_root(Stage *stage, Point from, double angle, double thickness) {
    while (thickness > 0.05) {
        angle += rng_real(&stage->rng, -0.6, 0.6);
        Point to = point_polar(from, 0.36, angle);
        if (stage_clearance(stage, to) < 0)
            return;
        stage_line(stage, from, to, PEN(fmax(INK_HAIRLINE, thickness * stage->square)));
        from = to;
        thickness *= 0.8;
        if (rng_below(&stage->rng, 3) == 0)
            draw_root(stage, from, angle + (rng_below(&stage->rng, 2) ? 0.9 : -0.9),
                      thickness * 0.7);
    }
}

static void draw_roots(Stage *stage) {
    const Points *wall = &stage->outline;
    for (size_t i = 0; i < 7; i++) {
        size_t corner = i * wall->count / 7;
        Point from = point_between(wall->items[corner], wall->items[(corner + 1) % wall->count],
                                   rng_real(&stage->rng, 0, 1));
        bool in_doorway = false;
        for (size_t door = 0; door < stage->doorways.count; door++)
            in_doorway |= point_distance(from, stage->doorways.items[door]) < 0.9;
        if (!in_doorway)
            draw_root(stage, from, atan2(-from.y, -from.x), 0.24);
    }
}

static void draw_pit(Stage *stage) {
    Point at = centrepiece_place(stage);
    double radius = stage->breadth * 0.42;
    Points lip = stage_blob(stage, at, radius * 1.1, radius * 0.9, 14, 0.3);
    stage_polygon(stage, &lip, STAGE_FILLED(stage, BLACK));
    for (size_t i = 0; i < lip.count; i += 2) {
        Point corner = lip.items[i], bend = point_between(at, corner, 1.25);
        double heading = atan2(corner.y - at.y, corner.x - at.x) + (i % 4 ? 0.7 : -0.7);
        stage_line(stage, corner, bend, PEN(stage->line * 1.4));
        stage_line(stage, bend, point_polar(bend, radius * 0.3, heading), PEN(stage->line * 0.8));
    }
    stage_take(stage, at, radius * 1.2);
}

static void draw_fire(Stage *stage) {
    for (int i = 0; i < 3; i++)
        stage_line(stage, point_polar(MIDDLE, 0.3, i * M_PI / 3),
                   point_polar(MIDDLE, -0.3, i * M_PI / 3), PEN(stage->square * 0.12));
    for (int i = 0; i < 9; i++)
        draw_stone(stage, point_polar(MIDDLE, 0.55, 2 * M_PI * i / 9), 0.16);
    stage_take(stage, MIDDLE, 0.7);
}

static void draw_bedrolls(Stage *stage) {
    for (int i = 0; i < 7; i++) {
        Point at;
        if (!stage_scatter(stage, MIDDLE, stage->length, i < 5 ? 0.6 : 0.36, &at))
            continue;
        double angle = atan2(at.y, at.x), degrees = angle * 180 / M_PI;
        stage_box(stage, at, i < 5 ? 1.2 : 0.6, 0.56, degrees,
                  STAGE_FILLED(stage, i < 5 ? PLAN_TINT : WHITE));
        stage_box(stage, point_polar(at, i < 5 ? 0.44 : 0, angle), 0.3, 0.56, degrees,
                  STAGE_OUTLINE(stage));
    }
}

static void draw_chest(Stage *stage) {
    Point at = {stage->length - 0.8, 0};
    stage_box(stage, at, 0.75, 1.2, 0, OUTLINED(stage->line * 1.4));
    for (int band = -1; band <= 1; band += 2)
        stage_box(stage, (Point){at.x, band * 0.3}, 0.75, 0.13, 0, FILL(BLACK));
    stage_disc(stage, (Point){at.x - 0.38, 0}, 0.1, FILL(BLACK));
    stage_take(stage, at, 0.6);
}

static void draw_bier(Stage *stage) {
    double radius = centrepiece_radius(stage, 0.5, 1.75);
    stage_disc(stage, MIDDLE, radius, STAGE_OUTLINE(stage));
    stage_disc(stage, MIDDLE, radius * 0.82, STAGE_FILLED(stage, PLAN_TINT));
    draw_coffin(stage, MIDDLE, radius * 1.3, 0);
    stage_take(stage, MIDDLE, radius);
}

static void draw_candles(Stage *stage) {
    for (int i = 0; i < 12; i++) {
        Point at = point_polar(MIDDLE, stage->breadth * 0.68, M_PI * (i + 0.5) / 6);
        if (stage_claim(stage, at, 0.12))
            stage_disc(stage, at, 0.12, FILL(BLACK));
    }
}

static void draw_stones(Stage *stage) {
    for (int i = 0; i < 9; i++) {
        double angle = 2 * M_PI * i / 9, lean = rng_real(&stage->rng, -15, 15);
        stage_box(stage, point_polar(MIDDLE, stage->breadth * 0.66, angle), 0.4, 0.7,
                  angle * 180 / M_PI + lean, STAGE_FILLED(stage, BLACK));
    }
    stage_box(stage, MIDDLE, 1.2, 0.65, 20, STAGE_FILLED(stage, PLAN_TINT));
}

static void draw_mound(Stage *stage) {
    for (int i = 0; i < 70; i++) {
        double radius = stage->breadth * (i < 46 ? 0.56 : 0.26),
               angle = 2 * M_PI * i / (i < 46 ? 46 : 24);
        stage_line(stage, point_polar(MIDDLE, radius, angle),
                   point_polar(MIDDLE, radius + (i % 2 ? 0.3 : 0.58), angle), PEN(stage->line));
    }
    stage_box(stage, (Point){stage->breadth * 0.7, 0}, 0.8, 0.9, 0, STAGE_OUTLINE(stage));
    stage_box(stage, (Point){stage->breadth * 0.7 + 0.1, 0}, 0.6, 0.45, 0, FILL(BLACK));
}

static void draw_tree(Stage *stage) {
    for (int i = 0; i < 7; i++)
        draw_root(stage, MIDDLE, 2 * M_PI * i / 7, 0.36);
    stage_disc(stage, MIDDLE, 0.45, FILL(BLACK));
}

static void draw_ruin(Stage *stage) {
    double half = stage->breadth * 0.55;
    stage_box(stage, MIDDLE, 2 * half, 2 * half, 0, FILL(PLAN_TINT));
    for (int wall = 0; wall < 4; wall++) {
        Point from = point_polar(MIDDLE, half * M_SQRT2, M_PI * (wall + 0.5) / 2),
              to = point_polar(MIDDLE, half * M_SQRT2, M_PI * (wall + 1.5) / 2);
        double breach = rng_real(&stage->rng, 0.15, 0.6);
        stage_line(stage, from, point_between(from, to, breach), PEN(stage->square * 0.28));
        stage_line(stage, point_between(from, to, wall % 2 ? breach : breach + 0.38), to,
                   PEN(stage->square * 0.28));
    }
}

static void draw_fallen_stones(Stage *stage) {
    Point at;
    for (int i = 0; i < 12; i++)
        if (stage_scatter(stage, MIDDLE, stage->breadth, 0.25, &at))
            draw_stone(stage, at, i < 4 ? 0.26 : 0.15);
}

/* A dais with a seat at one end, a paved way up to it, and rows of great pillars. */
static void draw_great_hall(Stage *stage) {
    double nave = fmin(stage->breadth * 0.42, 2), dais = fmin(stage->breadth * 0.34, 1.9);
    Point seat = {stage->length - dais - 1.3, 0};
    stage_box(stage, (Point){-dais / 2, 0}, 2 * seat.x + dais, nave * 0.9, 0,
              (Paint){.fill = PLAN_TINT, .stroke = BLACK, .width = INK_HAIRLINE});
    for (int step = 0; step < 3; step++)
        stage_disc(stage, seat, dais * (1 - 0.2 * step), STAGE_OUTLINE(stage));
    stage_box(stage, seat, dais * 0.55, dais * 0.6, 0, FILL(BLACK));
    stage_box(stage, (Point){seat.x - dais * 0.1, 0}, dais * 0.4, dais * 0.36, 0,
              STAGE_OUTLINE(stage));
    stage_take(stage, seat, dais);
    int bays = (int)fmin(20, stage->length / 2), rows = stage->breadth > 5 ? 2 : 1;
    for (int bay = -bays; bay <= bays; bay++)
        for (int i = 0; i < 2 * rows; i++) {
            Point at = {2.0 * bay, (i % 2 ? 1 : -1) * (rows == 1 ? nave + 0.6 : i < 2 ? nave : 4)};
            if (stage_clearance(stage, at) < 0.9)
                continue;
            stage_take(stage, at, 0.6);
            stage_box(stage, at, 1, 1, 0, STAGE_OUTLINE(stage));
            stage_disc(stage, at, 0.36, FILL(BLACK));
        }
}

static const struct {
    const char *name;
    void (*centrepiece)(Stage *stage);
    void (*loose)(Stage *stage);
} FEATURES[] = {
    {"none", NULL, NULL},
    {"pillars", draw_pillars, NULL},
    {"tombs", NULL, draw_tombs},
    {"pool", draw_pool, NULL},
    {"well", draw_well, NULL},
    {"statue", draw_statue, NULL},
    {"altar", draw_altar, NULL},
    {"rubble", NULL, draw_rubble},
    {"urns", NULL, draw_urns},
    {"table", draw_table, NULL},
    {"shelves", draw_shelves, NULL},
    {"bones", NULL, draw_bones},
    {"roots", NULL, draw_roots},
    {"pit", draw_pit, NULL},
    {"camp", draw_fire, draw_bedrolls},
    {"chest", draw_chest, NULL},
    {"bier", draw_bier, draw_candles},
    {"stones", draw_stones, NULL},
    {"mound", draw_mound, NULL},
    {"tree", draw_tree, NULL},
    {"ruin", draw_ruin, draw_fallen_stones},
    {"stalagmites", NULL, wild_stalagmites},
    {"fungus", NULL, wild_fungus},
    {"chasm", wild_chasm, NULL},
    {"stream", NULL, wild_pebbles},
    {"boat", wild_boat, wild_posts},
    {"sluice", wild_sluice, NULL},
    {"weed", NULL, wild_weed},
    {"hall", draw_great_hall, NULL},
};

int plan_read_feature(Figure *figure, const Value *row) {
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++)
        VEC_PUSH(figure->arena, &names, FEATURES[i].name);
    return setting_choice(figure, row, "feature", str_join(figure->arena, &names, " "), 0);
}

const char *plan_feature_name(int feature) {
    return FEATURES[feature].name;
}

bool plan_has_feature(const PlanRoom *room, const char *name) {
    return str_eq(FEATURES[room->feature].name, name);
}

/* The clear place nearest the middle is best, or else the clearest. In a crowded room it covers
 * furniture sooner than a wall, where it could hide a door. Gives -INFINITY for a place that cannot
 * beat `best`. */
static double label_score(const Stage *stage, Point at, double radius, double best) {
    double offset = point_distance(at, MIDDLE),
           enough = fmin(stage_gap_to_things(stage, at), radius + 0.15);
    if (20 * enough - offset <= best || !points_contain(&stage->outline, at))
        return -INFINITY;
    double to_wall = points_distance(&stage->outline, at);
    return 20 * fmin(to_wall, enough) - 60 * fmax(0, radius - to_wall) - offset;
}

static Point find_label_place(const Stage *stage, double radius) {
    enum {
        STEPS = 8
    };
    Point best = MIDDLE;
    /* Starting just short of the middle's score rules out most places at once. */
    double best_score = nextafter(label_score(stage, MIDDLE, radius, -INFINITY), -INFINITY);
    for (int row = 1 - STEPS; row < STEPS; row++)
        for (int column = 1 - STEPS; column < STEPS; column++) {
            Point at = {stage->length * column / STEPS, stage->breadth * row / STEPS};
            double score = label_score(stage, at, radius, best_score);
            if (score > best_score) {
                best = at;
                best_score = score;
            }
        }
    return best;
}

/* Grit along the walls, and a cracked flagstone or two. */
static void draw_wear(Stage *stage) {
    Path grit = {.arena = stage->canvas->arena};
    for (int i = 0; i < 12 * strewn_area(stage); i++) {
        double x = rng_real(&stage->rng, -stage->length, stage->length);
        Point at = {x, rng_real(&stage->rng, -stage->breadth, stage->breadth)};
        double clearance = stage_clearance(stage, at);
        if (clearance > 0.1 && clearance < rng_real(&stage->rng, 0, 0.6))
            ink_dot(&grit, matrix_apply(stage->to_page, at));
    }
    canvas_path(stage->canvas, &grit, PEN(stage->line * 1.1));
    for (int crack = 0; crack < 2; crack++) {
        Point at;
        if (!stage_scatter(stage, MIDDLE, stage->length, 0.55, &at))
            continue;
        double angle = rng_real(&stage->rng, 0, 2 * M_PI);
        for (int arm = 0; arm < 3; arm++) {
            Point bend = point_polar(at, 0.25 - 0.05 * arm, angle + arm * 2.3);
            stage_line(stage, at, bend, PEN(INK_HAIRLINE));
            stage_line(stage, bend, point_polar(bend, 0.3 - 0.1 * arm, angle + arm * 2.3 + 0.8),
                       PEN(INK_HAIRLINE));
        }
    }
}

Point plan_furnish(const Plan *plan, const PlanRoom *room, double label_radius) {
    Stage stage = stage_start(plan, room);
    Point label = MIDDLE;
    if (FEATURES[room->feature].centrepiece)
        FEATURES[room->feature].centrepiece(&stage);
    if (label_radius > 0) {
        label = find_label_place(&stage, label_radius);
        stage_take(&stage, label, label_radius);
    }
    if (FEATURES[room->feature].loose)
        FEATURES[room->feature].loose(&stage);
    if (!room->flooded)
        draw_wear(&stage);
    return matrix_apply(stage.to_page, label);
}
