/* Maps for a virtual tabletop: their walls, doors and pictures, over many rolled levels. */
#include "press/raster.h"
#include "roll/generator/map.h"
#include "support/levels.h"
#include "support/manuscript.h"
#include "support/testing.h"
#include "tabletop/uvtt.h"

#include <math.h>

#define FINE 5 /* places to a square's side, for walking */
#define GRID 20

static const char *const PLANS[] = {NULL, "tomb", "caves", "flooded", "hall", "scattered", "caves"};

static Value *yaml(const char *text) {
    return value_from_yaml(test_arena, test_diag, NO_LOC, text);
}

/* Of each plan in turn, on the first level or the second. */
static Value *rolled_level(int seed) {
    const char *plan = PLANS[(size_t)seed % COUNT_OF(PLANS)];
    const char *size = str_format(test_arena, "%d, 2", 8 + seed % 23);
    Value *data = yaml(str_format(test_arena, "{level: %d, seed: %d}", 1 + seed % 2, seed));
    value_set(test_arena, data, "rooms",
              plan ? level_generate(test_arena, generator_underworld, seed,
                                    str_format(test_arena, "%s, %s, %s", size, plan, plan))
                   : level_generate(test_arena, generator_dungeon, seed, size));
    return data;
}

static Mats mats_of(const char *kind, const Value *data, bool for_players) {
    FigureSpace space = test_figure_space(0, 0);
    Mats mats = figure_mats(&space, kind, data, NO_LOC, for_players);
    assert_string_equal(test_messages(), "");
    return mats;
}

static Mat mat_of(const char *kind, const Value *data, bool for_players) {
    Mats mats = mats_of(kind, data, for_players);
    assert_int_equal(mats.count, 1);
    return mats.items[0];
}

static Bytes png_of(const Mat *mat, int grid) {
    return raster_picture(test_arena, test_diag,
                          &(RasterPicture){mat->canvas,
                                           matrix_scale(grid / mat->cell, grid / mat->cell),
                                           {mat->columns * grid, mat->rows * grid},
                                           0});
}

static Pixels picture_of(const Mat *mat) {
    return pixels_from_png(test_arena, png_of(mat, GRID), false).pixels;
}

static int lightness(Pixels pixels, Point squares) {
    assert_int_equal(pixels.channels, 1);
    return pixels.bytes[(size_t)(squares.y * GRID) * pixels.width + (size_t)(squares.x * GRID)];
}

/* A fine lattice over a mat, whose places are numbered alike where nothing parts them. */
typedef struct {
    int across, down;
    int *leaders;
    bool *is_barred; /* for each place, eastwards and then southwards */
} Walk;

/* Off the lines that walls follow. */
static Point place_at(int x, int y) {
    return (Point){(x + 0.4637) / FINE, (y + 0.5419) / FINE};
}

static void bar(Walk *walk, Point from, Point to) {
    for (int y = MAX(0, (int)(fmin(from.y, to.y) * FINE) - 1);
         y < walk->down && y <= fmax(from.y, to.y) * FINE; y++)
        for (int x = MAX(0, (int)(fmin(from.x, to.x) * FINE) - 1);
             x < walk->across && x <= fmax(from.x, to.x) * FINE; x++)
            for (int way = 0; way < 2; way++)
                walk->is_barred[2 * (y * walk->across + x) + way] |= segments_cross(
                    place_at(x, y), place_at(x + !way, y + way), from, to, &(Point){0});
}

static int leader_of(int *leaders, int at) {
    while (leaders[at] != at)
        at = leaders[at] = leaders[leaders[at]];
    return at;
}

static void unite(int *leaders, int a, int b) {
    int leader = leader_of(leaders, b);
    leaders[leader_of(leaders, a)] = leader;
}

static int *each_alone(int count) {
    int *leaders = NEW_ARRAY(test_arena, int, (size_t)count);
    for (int i = 0; i < count; i++)
        leaders[i] = i;
    return leaders;
}

static Walk walk_over(const Mat *mat, bool doors_are_shut) {
    Walk walk = {.across = mat->columns * FINE, .down = mat->rows * FINE};
    walk.leaders = each_alone(walk.across * walk.down);
    walk.is_barred = NEW_ARRAY(test_arena, bool, (size_t)2 * walk.across * walk.down);
    for (size_t i = 0; i < mat->walls.count; i++)
        for (size_t j = 1; j < mat->walls.items[i].count; j++)
            bar(&walk, mat->walls.items[i].items[j - 1], mat->walls.items[i].items[j]);
    for (size_t i = 0; doors_are_shut && i < mat->doors.count; i++)
        bar(&walk, mat->doors.items[i].from, mat->doors.items[i].to);
    for (int at = 0; at < walk.across * walk.down; at++) {
        if (!walk.is_barred[(size_t)2 * at] && (at + 1) % walk.across)
            unite(walk.leaders, at + 1, at);
        if (!walk.is_barred[2 * at + 1] && at / walk.across + 1 < walk.down)
            unite(walk.leaders, at + walk.across, at);
    }
    return walk;
}

/* Beyond the mat is as its corner. */
static int region_at(const Walk *walk, Point at) {
    int x = (int)floor(at.x * FINE), y = (int)floor(at.y * FINE);
    bool is_within = x >= 0 && y >= 0 && x < walk->across && y < walk->down;
    return leader_of(walk->leaders, is_within ? y * walk->across + x : 0);
}

static double distance_to_wall(const Mat *mat, Point at) {
    double least = INFINITY;
    for (const Points *wall = mat->walls.items; wall < mat->walls.items + mat->walls.count; wall++)
        for (size_t i = 1; i < wall->count; i++)
            least = fmin(least, point_distance_to_segment(at, wall->items[i - 1], wall->items[i]));
    return least;
}

static void check_doors_lie_in_gaps(const Mat *mat) {
    for (const Portal *door = mat->doors.items; door < mat->doors.items + mat->doors.count;
         door++) {
        double width = point_distance(door->from, door->to);
        assert_true(width > 0.6 && width < 2);
        assert_true(distance_to_wall(mat, door->from) < 0.025);
        assert_true(distance_to_wall(mat, door->to) < 0.025);
        assert_true(distance_to_wall(mat, point_between(door->from, door->to, 0.5)) > 0.15);
    }
}

/* A dungeon's canvas holds its plan, moved to the mat's corner. */
static Point middle_of(const Mat *mat, const Value *room) {
    Matrix placing = mat->canvas->first->group.matrix;
    return (Point){(double)value_integer(room, "x", 0) +
                       (double)value_integer(room, "width", 0) / 2 + placing.e / mat->cell,
                   (double)value_integer(room, "y", 0) +
                       (double)value_integer(room, "height", 0) / 2 + placing.f / mat->cell};
}

static Value *rooms_drawn(const Value *data) {
    Value *drawn = value_new(test_arena, VALUE_LIST), *rooms = value_get(data, "rooms");
    for (size_t i = 0; i < value_count(rooms); i++)
        if (value_integer(value_at(rooms, i), "level", 0) == value_integer(data, "level", 0))
            value_push(test_arena, drawn, value_at(rooms, i));
    return drawn;
}

/* Of those kinds, counted at the rooms that give their routes. */
static size_t count_exits(const Value *rooms, const char *kinds) {
    size_t count = 0;
    for (size_t i = 0; i < value_count(rooms); i++) {
        const Value *exits = value_get(value_at(rooms, i), "exits");
        for (size_t j = 0; j < value_count(exits); j++)
            count += value_text(value_at(exits, j), "route", NULL) &&
                     strstr(kinds, value_text(value_at(exits, j), "kind", ""));
    }
    return count;
}

/* By room number, alike where the key has a way between them with no door. */
static int *open_groups(const Value *rooms) {
    int *leaders = each_alone(100);
    for (size_t i = 0; i < value_count(rooms); i++) {
        const Value *room = value_at(rooms, i), *exits = value_get(room, "exits");
        for (size_t j = 0; j < value_count(exits); j++)
            if (str_eq(value_text(value_at(exits, j), "kind", ""), "open"))
                unite(leaders, (int)value_integer(room, "number", 0),
                      (int)value_integer(value_at(exits, j), "to", 0));
    }
    return leaders;
}

static void walls_enclose_every_room_and_only_doors_part_them(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(56); seed++) {
        Value *data = rolled_level(seed), *rooms = rooms_drawn(data);
        Mat mat = mat_of("dungeon", data, false);
        Walk open = walk_over(&mat, false), shut = walk_over(&mat, true);
        int *groups = open_groups(rooms),
            inside = region_at(&open, middle_of(&mat, value_at(rooms, 0)));
        assert_int_not_equal(inside, region_at(&open, (Point){0, 0}));
        for (size_t i = 0; i < value_count(rooms); i++) {
            const Value *room = value_at(rooms, i);
            if (region_at(&open, middle_of(&mat, room)) != inside)
                fail_msg("seed %d: room %zu cannot be reached", seed, i + 1);
            for (size_t j = 0; j < i; j++) {
                const Value *other = value_at(rooms, j);
                if ((region_at(&shut, middle_of(&mat, room)) ==
                     region_at(&shut, middle_of(&mat, other))) !=
                    (leader_of(groups, (int)value_integer(room, "number", 0)) ==
                     leader_of(groups, (int)value_integer(other, "number", 0))))
                    fail_msg("seed %d: rooms %zu and %zu are not as the key has them", seed, i + 1,
                             j + 1);
            }
        }
        check_doors_lie_in_gaps(&mat);
        size_t plain = count_exits(rooms, "door locked grate"),
               secret = count_exits(rooms, "secret"), grates = 0;
        assert_int_equal(mat.doors.count, plain + mat.secret_doors);
        assert_in_range(mat.secret_doors, secret, 2 * secret);
        for (size_t i = 0; i < mat.doors.count; i++)
            grates += mat.doors.items[i].is_grate;
        assert_int_equal(grates, count_exits(rooms, "grate"));
    }
}

/* To the left of the way from one point to the other, at its middle. */
static Point beside(Point from, Point to, double distance) {
    Point middle = point_between(from, to, 0.5);
    double share = distance / point_distance(from, to);
    return (Point){middle.x + (to.y - from.y) * share, middle.y - (to.x - from.x) * share};
}

/* The length of the walls that have no black line behind them. */
static double undrawn_length(const Mat *mat, Pixels pixels) {
    double length = 0;
    for (const Points *wall = mat->walls.items; wall < mat->walls.items + mat->walls.count; wall++)
        for (size_t i = 1; i < wall->count; i++) {
            Point from = wall->items[i - 1], to = wall->items[i];
            int steps = (int)(point_distance(from, to) * 4);
            for (int step = 0; step < steps; step++) {
                Point at = beside(point_between(from, to, (double)step / steps),
                                  point_between(from, to, (step + 1.0) / steps), 0.1);
                length += distance_to_wall(mat, at) > 0.09 && lightness(pixels, at) > 60
                              ? point_distance(from, to) / steps
                              : 0;
            }
        }
    return length;
}

static void count_glyphs(void *count, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)matrix, (void)element;
    *(int *)count += op->kind == DRAW_GLYPHS;
}

static void walls_and_secret_doors_lie_on_the_drawn_walls(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(14); seed++) {
        Value *data = rolled_level(seed), *rooms = rooms_drawn(data);
        Mat mat = mat_of("dungeon", data, false);
        Pixels pixels = picture_of(&mat);
        /* Three sides of the square outside each entrance are not drawn. */
        assert_true(undrawn_length(&mat, pixels) <= 3.2 * (double)count_exits(rooms, "outside"));
        for (size_t i = count_exits(rooms, "door locked grate"); i < mat.doors.count; i++) {
            int darkest = 255;
            for (int step = -3; step <= 3; step++)
                darkest =
                    MIN(darkest, lightness(pixels, beside(mat.doors.items[i].from,
                                                          mat.doors.items[i].to, 0.1 * step)));
            assert_in_range(darkest, 0, 10);
        }
        int glyphs = 0;
        canvas_walk(mat.canvas, count_glyphs, &glyphs);
        assert_int_equal(glyphs, 0);
    }
}

static bool is_secret(const Value *room) {
    return str_eq(value_text(room, "role", ""), "secret");
}

/* As if it had been rolled with no secret room, secret door or hidden entrance. */
static Value *without_secrets(Value *data) {
    Value *rooms = value_get(data, "rooms"), *kept = value_new(test_arena, VALUE_LIST);
    for (size_t i = 0; i < value_count(rooms); i++) {
        Value *room = value_at(rooms, i), *exits = value_get(room, "exits"),
              *plain = value_new(test_arena, VALUE_LIST);
        for (size_t j = 0; j < value_count(exits); j++)
            if (!str_eq(value_text(value_at(exits, j), "kind", ""), "secret") &&
                !value_flag(value_at(exits, j), "hidden", false))
                value_push(test_arena, plain, value_at(exits, j));
        value_set(test_arena, room, "exits", plain);
        if (!is_secret(room))
            value_push(test_arena, kept, room);
    }
    value_set(test_arena, data, "rooms", kept);
    return data;
}

static const char *players_file(const Value *data) {
    Mat mat = mat_of("dungeon", data, true);
    return uvtt_write(test_arena, &mat, 6, png_of(&mat, 6)).data;
}

static void the_players_file_holds_no_secret_room(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(21); seed++) {
        Value *data = rolled_level(seed), *rooms = rooms_drawn(data);
        Mat mat = mat_of("dungeon", data, true);
        Walk walk = walk_over(&mat, false);
        int inside = region_at(&walk, middle_of(&mat, value_at(rooms, 0))), secrets = 0;
        assert_int_not_equal(inside, region_at(&walk, (Point){0, 0}));
        for (size_t i = 0; i < value_count(rooms); i++) {
            secrets += is_secret(value_at(rooms, i));
            assert_int_equal(region_at(&walk, middle_of(&mat, value_at(rooms, i))) != inside,
                             is_secret(value_at(rooms, i)));
        }
        assert_true(secrets > 0);
        assert_int_equal(mat.doors.count, count_exits(rooms, "door locked grate"));
        check_doors_lie_in_gaps(&mat);
        /* Its size, walls, portals and pixels. */
        assert_true(str_eq(players_file(data), players_file(without_secrets(rolled_level(seed)))));
    }
}

static void a_level_that_is_all_secret_gives_players_no_map(void **state) {
    (void)state;
    const Value *data = yaml("{rooms: [{number: 1}], secret: [1]}");
    assert_int_equal(mats_of("dungeon", data, false).count, 1);
    assert_int_equal(mats_of("dungeon", data, true).count, 0);
}

static void a_door_where_its_passage_turns_still_bars_it(void **state) {
    (void)state;
    const Value *data = yaml("rooms:\n"
                             "- {number: 1, width: 3, height: 3, x: 0, y: 0, exits: [{kind: door, "
                             "to: 2, route: '3,1 5,1'}]}\n"
                             "- {number: 2, width: 3, height: 3, x: 6, y: 0, shape: round, exits: "
                             "[{kind: door, to: 3, direction: south, route: '7,3 7,3 9,3 9,4'}]}\n"
                             "- {number: 3, width: 3, height: 3, x: 9, y: 5}\n");
    Mat mat = mat_of("dungeon", data, false);
    Walk shut = walk_over(&mat, true);
    check_doors_lie_in_gaps(&mat);
    for (size_t i = 0; i < 2; i++)
        assert_int_not_equal(
            region_at(&shut, middle_of(&mat, value_at(value_get(data, "rooms"), i))),
            region_at(&shut, middle_of(&mat, value_at(value_get(data, "rooms"), i + 1))));
}

static void joined_tiles_are_one_map_whose_ways_meet(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(10); seed++) {
        Value *data = yaml("{joined: yes, columns: 2}"),
              *tiles = level_generate(test_arena, generator_geomorph, seed, "4, indoor");
        value_set(test_arena, data, "tiles", tiles);
        Mat mat = mat_of("geomorph", data, false);
        assert_true(mat.columns == 26 && mat.rows == 26);
        Walk walk = walk_over(&mat, false);
        int inside = region_at(&walk, (Point){3.5, 0.1});
        size_t doors = 0;
        for (int y = 0; y < 26; y++)
            for (int x = 0; x < 26; x++) {
                char square = value_text(value_at(tiles, y / 13 * 2 + x / 13), "squares",
                                         "")[y % 13 * 14 + x % 13];
                doors += square == '+';
                if (square != 'o')
                    assert_int_equal(region_at(&walk, (Point){x + 0.5, y + 0.5}) == inside,
                                     square != '#');
            }
        assert_int_equal(mat.doors.count, doors);
        check_doors_lie_in_gaps(&mat);
        assert_true(undrawn_length(&mat, picture_of(&mat)) == 0);
        value_set_text(test_arena, data, "joined", "no");
        assert_int_equal(mats_of("geomorph", data, false).count, 4);
    }
}

static void open_country_has_no_walls(void **state) {
    (void)state;
    Value *data = yaml("{joined: yes, columns: 2}");
    value_set(test_arena, data, "tiles",
              level_generate(test_arena, generator_geomorph, 0, "4, outdoor"));
    Mat mat = mat_of("geomorph", data, false);
    assert_int_equal(mat.walls.count + mat.doors.count, 0);
}

RUN_TESTS(TEST(walls_enclose_every_room_and_only_doors_part_them),
          TEST(walls_and_secret_doors_lie_on_the_drawn_walls),
          TEST(the_players_file_holds_no_secret_room),
          TEST(a_level_that_is_all_secret_gives_players_no_map),
          TEST(a_door_where_its_passage_turns_still_bars_it),
          TEST(joined_tiles_are_one_map_whose_ways_meet), TEST(open_country_has_no_walls))
