/* The geomorph figure: square tiles in rows, apart for cutting out or joined as one map. */
#include "base/bounds.h"
#include "figure/pen/label.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"
#include "figure/plan/tile.h"
#include "figure/plan/walls.h"

#include <math.h>

#define PREFERRED_SIDE (52 * MM)
#define SMALLEST_SQUARE 3.0
#define GAP 6.0
#define USUAL_COLUMNS 3 /* where there is no page to fill */

static bool rows_are_sound(const Strings *rows) {
    for (size_t i = 0; i < rows->count; i++)
        if (strlen(rows->items[i]) != rows->count || strspn(rows->items[i], "#.+o") != rows->count)
            return false;
    return rows->count >= 3 && rows->count <= MAX_TILE_SQUARES;
}

static Tile read_tile(Figure *figure, const Value *row) {
    Tile tile = {.label = setting_text(figure, row, "number", NULL)};
    tile.terrain = (Terrain)setting_choice(figure, row, "terrain",
                                           "rock wood pines marsh crags heath", TERRAIN_ROCK);
    tile.rows = str_split(figure->arena, setting_text(figure, row, "squares", ""), '/');
    if (!rows_are_sound(&tile.rows)) {
        figure_error(figure,
                     "a tile's 'squares' must be 3 to %d rows of # . + and o, parted by /, as many "
                     "as each is long",
                     MAX_TILE_SQUARES);
        return tile;
    }
    const Value *rooms = setting_rows(figure, row, "rooms", "feature", 0, MAX_TILE_SQUARES);
    for (size_t i = 0; i < value_count(rooms); i++) {
        PlanRoom room = plan_read_room(figure, value_at(rooms, i), (int)tile.rows.count);
        VEC_PUSH(figure->arena, &tile.rooms, room);
    }
    return tile;
}

static Tile *read_tiles(Figure *figure, const Value *rows) {
    Tile *tiles = NEW_ARRAY(figure->arena, Tile, value_count(rows));
    for (size_t i = 0; i < value_count(rows); i++)
        tiles[i] = read_tile(figure, value_at(rows, i));
    return tiles;
}

/* A way reaches on into whatever it meets, so that it joins a curved wall and has no end wall at
 * the tile's edge. */
static void add_way(Plan *plan, Tile *tile, int x, int y) {
    for (int i = 0; i < 4; i++) {
        int next_x = x + TILE_STEPS[i][0], next_y = y + TILE_STEPS[i][1];
        char next = tile_square(tile, next_x, next_y);
        bool is_added_from_there =
            next != 'o' && (next_x < x || next_y < y) && next_x >= 0 && next_y >= 0;
        if (next == '#' || is_added_from_there)
            continue;
        plan_add_passage(
            plan,
            (Rect){fmin(x, next_x), fmin(y, next_y), next_x == x ? 1 : 2, next_y == y ? 1 : 2},
            false);
        for (size_t room = 0; next == 'o' && room < tile->rooms.count; room++)
            VEC_PUSH(plan->canvas->arena, &tile->rooms.items[room].doorways,
                     (Point){next_x + 0.5, next_y + 0.5});
    }
}

static Point door_heading(const Tile *tile, int x, int y) {
    return tile_square(tile, x - 1, y) == '#' ? (Point){0, 1} : (Point){1, 0};
}

static void paint_indoors(Plan *plan, Tile *tile, Rect area) {
    int side = (int)tile->rows.count;
    for (size_t i = 0; i < tile->rooms.count; i++)
        plan_add_room(plan, &tile->rooms.items[i], false);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (tile_has_way(tile, x, y))
                add_way(plan, tile, x, y);
    canvas_rect(plan->canvas, area, FILL(PLAN_TINT));
    plan_paint_rock(plan, area, side);
    plan_paint_floor(plan, area);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (tile_square(tile, x, y) == '+')
                plan_paint_door(plan, (Point){x + 0.5, y + 0.5}, door_heading(tile, x, y),
                                PLAN_DOOR);
}

static Plan paint_tile(Figure *figure, Canvas *canvas, Tile *tile, Rect place) {
    Rect area = {0, 0, place.width, place.height};
    const char *seed = str_format(figure->arena, "%s %d", value_text(figure->data, "seed", ""),
                                  rng_between(&figure->rng, 0, 1 << 30));
    Plan plan = plan_start(canvas_new(figure->arena), seed, (Point){0, 0},
                           place.width / (double)tile->rows.count);
    if (tile->terrain == TERRAIN_ROCK)
        paint_indoors(&plan, tile, area);
    else
        tile_paint_outdoors(&plan, tile);
    for (size_t i = 0; i < tile->rooms.count; i++)
        plan_furnish(&plan, &tile->rooms.items[i], 0);

    Path edge = {.arena = figure->arena};
    path_rect(&edge, area);
    canvas_group(canvas, plan.canvas, matrix_translate(place.x, place.y), &edge);
    return plan;
}

static void draw_tile(Figure *figure, Tile *tile, Rect place, bool joined) {
    if (place.width / (double)tile->rows.count < SMALLEST_SQUARE) {
        figure_error(
            figure, "the tiles are too small to read; draw fewer in one figure or set 'wide: yes'");
        return;
    }
    paint_tile(figure, figure->canvas, tile, place);
    canvas_rect(figure->canvas, rect_grown(place, -0.25), STROKE(joined ? GREY(128) : BLACK, 0.5));
    if (tile->label && setting_flag(figure, figure->data, "numbers", true)) {
        Label label = label_ring(figure, tile->label, 8);
        Point centre = {place.x + label.width / 2 + 1.5, place.y + label.height / 2 + 1.5};
        label_place(figure, label, &centre, place.width / 2);
        figure_key(figure, tile->label, place, KEY_SQUARE);
    }
}

/* Loose tiles that would be too small to read take more rows, as evenly filled as can be. */
static int legible_columns(const Figure *figure, const Tile *tiles, int count, int columns) {
    size_t squares = 0;
    for (int i = 0; i < count; i++)
        squares = MAX(squares, tiles[i].rows.count);
    int most = (int)fmax(1, (figure->width + GAP) / (SMALLEST_SQUARE * (double)squares + GAP));
    int lines = (count + most - 1) / most;
    return columns <= most ? columns : (count + lines - 1) / lines;
}

static void draw_geomorphs(Figure *figure) {
    const Value *rows = setting_rows(figure, figure->data, "tiles", "squares", 1, MAX_FIGURE_TILES);
    int count = (int)value_count(rows);
    bool joined = setting_flag(figure, figure->data, "joined", false);
    double gap = joined ? 0 : GAP, size = setting_length(figure, figure->data, "size", 0);
    int fitting = (int)fmax(1, size > 0 ? floor((figure->width + gap) / (size + gap))
                                        : round(figure->width / PREFERRED_SIDE));
    int columns = setting_int(figure, figure->data, "columns", fitting < count ? fitting : count, 1,
                              MAX_FIGURE_TILES);
    Tile *tiles = read_tiles(figure, rows);
    if (figure_failed(figure))
        return;

    columns = joined ? columns : legible_columns(figure, tiles, count, columns);
    int lines = (count + columns - 1) / columns;
    double side =
        fmin(size > 0 ? size : 1.5 * PREFERRED_SIDE, (figure->width + gap) / columns - gap);
    double preferred = lines * (side + gap) - gap;
    figure->height = figure_fit_height(figure, preferred, size > 0 ? preferred : 0.7 * preferred);
    side = (figure->height + gap) / lines - gap;
    figure->width = columns * (side + gap) - gap;
    for (int i = 0; i < count && !figure_failed(figure); i++) {
        int column = i % columns, line = i / columns;
        Rect place = {column * (side + gap), line * (side + gap), side, side};
        draw_tile(figure, &tiles[i], place, joined);
        figure_trace(figure, value_at(rows, (size_t)i), place);
    }
    figure->alt =
        FIGURE_SAY(figure,
                   count == 1 ? "1 square map tile"
                              : "{count} square map tiles whose edges join in any rotation",
                   language_digits(figure->arena, count));
}

static void show_geomorphs(Figure *figure, Value *shown) {
    const Value *rows = setting_rows(figure, figure->data, "tiles", "squares", 1, MAX_FIGURE_TILES);
    bool numbered = setting_flag(figure, figure->data, "numbers", true);
    shown_keep(figure, shown, figure->data, "columns size joined numbers");
    for (size_t i = 0; i < value_count(rows); i++) {
        Tile tile = read_tile(figure, value_at(rows, i));
        Value *row = shown_row(figure);
        if (numbered)
            shown_keep(figure, row, value_at(rows, i), "number");
        shown_keep(figure, row, value_at(rows, i), "terrain squares");
        for (size_t room = 0; room < tile.rooms.count; room++)
            shown_add_row(figure, row, "rooms",
                          plan_write_room(figure->arena, &tile.rooms.items[room]), NULL);
        shown_add_row(figure, shown, "tiles", row, "squares");
    }
}

/* In the mat's squares. Out of doors nothing bars the way, so the whole tile is floor. */
static void add_tile_floors(Figure *figure, Polylines *floors, Plan *plan, const Tile *tile,
                            Rect place) {
    if (tile->terrain != TERRAIN_ROCK)
        plan_add_passage(plan, (Rect){0, 0, place.width, place.height}, false);
    Polylines own = {0};
    walls_add_floors(&own, plan, (Point){place.x, place.y});
    for (const Points *floor = own.items; floor < own.items + own.count; floor++)
        for (Point *at = floor->items; at < floor->items + floor->count; at++)
            *at = (Point){CLAMP(at->x, place.x, place.x + place.width),
                          CLAMP(at->y, place.y, place.y + place.height)};
    /* Merged tile by tile, since a tile has hundreds. */
    Polylines merged = walls_trace(figure, &own, 0, NULL).walls;
    for (size_t i = 0; i < merged.count; i++)
        VEC_PUSH(figure->arena, floors, merged.items[i]);
}

static Rect place_of(int index, int columns, int side) {
    int column = index % columns, line = index / columns;
    return (Rect){column * side, line * side, side, side};
}

/* Ways stay open at its edges, so that another can be laid beside it. */
static Mat mat_of(Figure *figure, Tile *tiles, int count, int columns) {
    Arena *arena = figure->arena;
    int side = (int)tiles->rows.count;
    Canvas *canvas = canvas_new(arena);
    Mat mat = mat_of_squares(canvas, columns * side, (count + columns - 1) / columns * side);
    Polylines floors = {0};
    for (int i = 0; i < count; i++) {
        Rect place = place_of(i, columns, side);
        Plan plan = paint_tile(figure, canvas, &tiles[i],
                               matrix_bounds(matrix_scale(mat.cell, mat.cell), place));
        add_tile_floors(figure, &floors, &plan, &tiles[i], place);
        VEC_PUSH(arena, &mat.parts,
                 str_format(arena, "tile %g %g %d %s", place.x, place.y, tiles[i].terrain,
                            str_join(arena, &tiles[i].rows, "/")));
        for (size_t room = 0; room < tiles[i].rooms.count; room++)
            VEC_PUSH(arena, &mat.parts,
                     str_format(arena, "landmark %d %zu %d", i, room,
                                tiles[i].rooms.items[room].feature));
    }
    mat.walls = walls_trace(figure, &floors, 0, &(Rect){0, 0, mat.columns, mat.rows}).walls;
    for (int i = 0; i < count && !figure_failed(figure); i++) {
        Rect place = place_of(i, columns, side);
        for (int y = 0; y < side && tiles[i].terrain == TERRAIN_ROCK; y++)
            for (int x = 0; x < side; x++)
                if (tile_square(&tiles[i], x, y) == '+')
                    VEC_PUSH(arena, &mat.doors,
                             walls_fit_door(&mat.walls,
                                            (Point){place.x + x + 0.5, place.y + y + 0.5},
                                            door_heading(&tiles[i], x, y)));
    }
    return mat;
}

/* Loose tiles are a map each, as are joined ones whose squares differ in size. */
static Mats geomorph_mats(Figure *figure) {
    const Value *rows = setting_rows(figure, figure->data, "tiles", "squares", 1, MAX_FIGURE_TILES);
    int count = (int)value_count(rows);
    bool joined = setting_flag(figure, figure->data, "joined", false);
    int columns = setting_int(figure, figure->data, "columns", USUAL_COLUMNS, 1, MAX_FIGURE_TILES);
    Tile *tiles = read_tiles(figure, rows);
    for (int i = 0; i < count; i++)
        joined &= tiles[i].rows.count == tiles->rows.count;
    if (joined && count > 1 && !value_get(figure->data, "columns"))
        diag_warning(figure->space->diag, figure->loc,
                     "figure geomorph: a virtual tabletop's map has up to %d tiles in a row, which "
                     "the page's may not; give 'columns'",
                     USUAL_COLUMNS);
    Mats mats = {0};
    for (int i = 0; i < (joined ? 1 : count) && !figure_failed(figure); i++) {
        Mat mat = joined ? mat_of(figure, tiles, count, MIN(columns, count))
                         : mat_of(figure, &tiles[i], 1, 1);
        if (!joined && count > 1)
            mat.name = tiles[i].label ? str_format(figure->arena, "tile %s", tiles[i].label)
                                      : str_format(figure->arena, "tile %d", i + 1);
        VEC_PUSH(figure->arena, &mats, mat);
    }
    return mats;
}

const FigureKind FIGURE_GEOMORPH = {"geomorph",     "tiles columns size joined numbers tabletop",
                                    true,           draw_geomorphs,
                                    show_geomorphs, geomorph_mats};
