/* Each side of each floor is cut wherever another meets it. A piece is a wall if there is floor on
 * one side of it alone, and the pieces are then joined end to end. */
#include "figure/plan/walls.h"

#include "base/bounds.h"

/* To a square. Corners are whole grains, so sides that meet do so exactly. */
#define GRAINS 1000.0
#define BESIDE 0.001 /* in grains: where a piece looks for floor */
#define WIDEST_DOOR 1.6
#define DOOR_OVERLAP 0.02 /* into each wall, since a tabletop rounds to pixels */

typedef struct {
    Point from, to;
    Points cuts;
} Side;

typedef struct {
    VEC(Side) sides;
    Rect bounds;
} Floor;

typedef struct Piece {
    Point from, to;
    struct Piece *rival; /* another that starts at the same point */
    bool is_joined;
} Piece;

typedef struct {
    VEC(Piece *) list;
    Hash by_start, by_end;
} Pieces;

typedef struct {
    Arena *arena;
    VEC(Floor) floors;
    size_t covered, piece_count;
    const Rect *open_edge;
    Pieces walls, seams;
} Tracer;

void walls_add_floors(Polylines *floors, const Plan *plan, Point shift) {
    Arena *arena = plan->canvas->arena;
    for (size_t i = 0; i < plan->floors.count; i++) {
        Points floor = {0};
        for (size_t j = 0; j < plan->floors.items[i].count; j++) {
            Point at = plan->floors.items[i].items[j];
            VEC_PUSH(arena, &floor,
                     (Point){(at.x - plan->origin.x) / plan->square + shift.x,
                             (at.y - plan->origin.y) / plan->square + shift.y});
        }
        VEC_PUSH(arena, floors, floor);
    }
}

/* Adding 0 leaves no negative zero, whose bytes would differ as a key. */
static Point rounded(Point at, double scale) {
    return (Point){round(at.x * scale) + 0.0, round(at.y * scale) + 0.0};
}

static bool is_same(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* Positive if `at` is on the right of the line, and 0 if it is on it. */
static double turn(Point from, Point to, Point at) {
    return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
}

static void add_floor(Tracer *tracer, const Points *outline) {
    Floor floor = {.bounds = rect_grown(
                       matrix_bounds(matrix_scale(GRAINS, GRAINS), points_bounds(outline)), 1)};
    for (size_t i = 0; i < outline->count; i++) {
        Side side = {.from = rounded(outline->items[i], GRAINS),
                     .to = rounded(outline->items[(i + 1) % outline->count], GRAINS)};
        if (!is_same(side.from, side.to))
            VEC_PUSH(tracer->arena, &floor.sides, side);
    }
    tracer->piece_count += floor.sides.count;
    VEC_PUSH(tracer->arena, &tracer->floors, floor);
}

static void cut(Tracer *tracer, Side *side, Point at) {
    VEC_PUSH(tracer->arena, &side->cuts, at);
    tracer->piece_count++;
}

/* At a corner that lies on it. */
static void cut_at_corner(Tracer *tracer, Side *side, Point at) {
    Point from = side->from, to = side->to;
    if ((at.x - from.x) * (at.x - to.x) + (at.y - from.y) * (at.y - to.y) < 0)
        cut(tracer, side, at);
}

/* A side's last corner is the next one's first, so only those are tried. */
static void cut_sides(Tracer *tracer, Side *a, Side *b) {
    double a_from = turn(b->from, b->to, a->from), a_to = turn(b->from, b->to, a->to),
           b_from = turn(a->from, a->to, b->from), b_to = turn(a->from, a->to, b->to);
    if (a_from == 0)
        cut_at_corner(tracer, b, a->from);
    if (b_from == 0)
        cut_at_corner(tracer, a, b->from);
    if (a_from * a_to < 0 && b_from * b_to < 0) {
        Point at = point_between(a->from, a->to, a_from / (a_from - a_to));
        cut(tracer, a, at);
        cut(tracer, b, at);
    }
}

static bool is_within_limit(const Tracer *tracer) {
    return tracer->piece_count <= MAX_WALL_PIECES;
}

/* A tunnel's outline may cross itself, so the two may be the same. */
static void cut_floors(Tracer *tracer, const Floor *a, const Floor *b) {
    for (size_t i = 0; i < a->sides.count && is_within_limit(tracer); i++)
        for (size_t j = a == b ? i + 1 : 0; j < b->sides.count; j++)
            cut_sides(tracer, &a->sides.items[i], &b->sides.items[j]);
}

/* Whether the floors from `first` to just before `end` paint it. */
static bool is_floor(const Tracer *tracer, size_t first, size_t end, Point at) {
    int winding = 0;
    for (const Floor *floor = tracer->floors.items + first; floor < tracer->floors.items + end;
         floor++) {
        if (!rects_overlap(floor->bounds, rect_around(at, 1)))
            continue;
        for (const Side *side = floor->sides.items; side < floor->sides.items + floor->sides.count;
             side++) {
            double x;
            if (segment_crosses_level(side->from, side->to, at.y, &x) && x > at.x)
                winding += side->to.y > side->from.y ? 1 : -1;
        }
    }
    return winding;
}

/* Floors that share a wall each give its pieces, which are kept once. */
static void add_piece(Arena *arena, Pieces *pieces, Point from, Point to) {
    Piece piece = {.from = rounded(from, 1), .to = rounded(to, 1)};
    piece.rival = hash_get_n(&pieces->by_start, &piece.from, sizeof piece.from);
    for (const Piece *other = piece.rival; other; other = other->rival)
        if (is_same(other->to, piece.to))
            return;
    if (is_same(piece.from, piece.to))
        return;
    Piece *kept = arena_copy(arena, &piece, sizeof piece);
    VEC_PUSH(arena, &pieces->list, kept);
    hash_put_n(arena, &pieces->by_start, &piece.from, sizeof piece.from, kept);
    hash_put_n(arena, &pieces->by_end, &piece.to, sizeof piece.to, kept);
}

static bool is_on_edge(const Rect *edge, Point at) {
    return edge && (at.x == edge->x * GRAINS || at.x == (edge->x + edge->width) * GRAINS ||
                    at.y == edge->y * GRAINS || at.y == (edge->y + edge->height) * GRAINS);
}

static void judge_piece(Tracer *tracer, const Side *side, Point from, Point to) {
    Point middle = point_between(from, to, 0.5);
    if (is_on_edge(tracer->open_edge, middle))
        return;
    double step = BESIDE / point_distance(side->from, side->to);
    Point right = {(side->from.y - side->to.y) * step, (side->to.x - side->from.x) * step};
    bool upper[2], any[2]; /* on the left, and on the right */
    for (int i = 0; i < 2; i++) {
        Point at = point_ahead(middle, right, i ? 1 : -1);
        upper[i] = is_floor(tracer, tracer->covered, tracer->floors.count, at);
        any[i] = upper[i] || is_floor(tracer, 0, tracer->covered, at);
    }
    if (any[0] != any[1])
        add_piece(tracer->arena, &tracer->walls, any[1] ? from : to, any[1] ? to : from);
    else if (upper[0] != upper[1])
        add_piece(tracer->arena, &tracer->seams, upper[1] ? from : to, upper[1] ? to : from);
}

static void judge_side(Tracer *tracer, Side *side) {
    Points *cuts = &side->cuts;
    for (size_t i = 1; i < cuts->count; i++) {
        Point cut = cuts->items[i], *at = cuts->items + i;
        for (; at > cuts->items &&
               point_distance(side->from, at[-1]) > point_distance(side->from, cut);
             at--)
            *at = at[-1];
        *at = cut;
    }
    for (size_t i = 0; i <= cuts->count; i++)
        judge_piece(tracer, side, i ? cuts->items[i - 1] : side->from,
                    i < cuts->count ? cuts->items[i] : side->to);
}

static Points follow(Arena *arena, const Pieces *pieces, Piece *piece) {
    Points line = {0};
    VEC_PUSH(arena, &line, piece->from);
    while (piece) {
        piece->is_joined = true;
        if (line.count > 1 && turn(line.items[line.count - 2], piece->from, piece->to) == 0)
            line.count--;
        VEC_PUSH(arena, &line, piece->to);
        piece = hash_get_n(&pieces->by_start, &piece->to, sizeof piece->to);
        while (piece && piece->is_joined)
            piece = piece->rival;
    }
    for (Point *at = line.items; at < line.items + line.count; at++)
        *at = (Point){at->x / GRAINS, at->y / GRAINS};
    return line;
}

/* Lines with ends are taken first, so that none is started in its middle. */
static Polylines join(Arena *arena, const Pieces *pieces) {
    Polylines lines = {0};
    for (int takes_loops = 0; takes_loops < 2; takes_loops++)
        for (size_t i = 0; i < pieces->list.count; i++) {
            Piece *piece = pieces->list.items[i];
            if (!piece->is_joined &&
                (takes_loops || !hash_get_n(&pieces->by_end, &piece->from, sizeof piece->from)))
                VEC_PUSH(arena, &lines, follow(arena, pieces, piece));
        }
    return lines;
}

Tracing walls_trace(Figure *figure, const Polylines *floors, size_t covered,
                    const Rect *open_edge) {
    Tracer tracer = {.arena = arena_new(), .covered = covered, .open_edge = open_edge};
    for (size_t i = 0; i < floors->count; i++)
        add_floor(&tracer, &floors->items[i]);
    const Floor *all = tracer.floors.items;
    for (size_t i = 0; i < tracer.floors.count && is_within_limit(&tracer); i++)
        for (size_t j = i; j < tracer.floors.count; j++)
            if (rects_overlap(all[i].bounds, all[j].bounds))
                cut_floors(&tracer, &all[i], &all[j]);
    if (!is_within_limit(&tracer))
        figure_error(figure,
                     "its walls are over the limit of %d pieces for a virtual tabletop; draw fewer "
                     "rooms and passages in one figure",
                     MAX_WALL_PIECES);
    for (size_t i = 0; i < tracer.floors.count && is_within_limit(&tracer); i++)
        for (size_t j = 0; j < all[i].sides.count; j++)
            judge_side(&tracer, &all[i].sides.items[j]);
    Tracing tracing = {join(figure->arena, &tracer.walls), join(figure->arena, &tracer.seams)};
    arena_free(tracer.arena);
    return tracing;
}

/* How far off the first wall is, up to WIDEST_DOOR. */
static double clearance(const Polylines *walls, Point from, Point heading) {
    Point to = point_ahead(from, heading, WIDEST_DOOR);
    double least = WIDEST_DOOR;
    for (const Points *wall = walls->items; wall < walls->items + walls->count; wall++)
        for (size_t i = 1; i < wall->count; i++) {
            Point at;
            if (segments_cross(from, to, wall->items[i - 1], wall->items[i], &at))
                least = fmin(least, point_distance(from, at));
        }
    return least;
}

/* Where the passage turns or opens in this very square, the door moves to a narrower place. */
Portal walls_fit_door(const Polylines *walls, Point square, Point heading) {
    static const double SHIFTS[] = {0, -0.25, -0.51, 0.25, 0.51};
    Point left = {heading.y, -heading.x}, right = {-heading.y, heading.x}, middle = square;
    double to_left = 0.5, to_right = 0.5;
    for (size_t i = 0; i < COUNT_OF(SHIFTS); i++) {
        Point at = point_ahead(square, heading, SHIFTS[i]);
        double one = clearance(walls, at, left), other = clearance(walls, at, right);
        if (one < WIDEST_DOOR && other < WIDEST_DOOR) {
            middle = at, to_left = one, to_right = other;
            break;
        }
    }
    return (Portal){point_ahead(middle, left, to_left + DOOR_OVERLAP),
                    point_ahead(middle, right, to_right + DOOR_OVERLAP), false};
}
