/* Where a pointcrawl's places stand.
 *
 * Left to us, they are shuffled among staggered seats, which cannot overlap, until the ways are
 * short and clear of each other (simulated annealing). Given positions are scaled to the area, and
 * then pushed apart where they must be.
 */
#include "figure/land/crawl.h"

#include "base/bounds.h"

#include <math.h>

/* Between two places, in points: what a labelled way would like, and the least. */
#define EASY_GAP_ACROSS 30.0
#define EASY_GAP_DOWN 34.0
#define LEAST_GAP 6.0

#define MOST_SEATS 120
#define TRIES 5
#define MOVES_A_PLACE 220
#define PUSHES 300

static Point largest(const Crawl *crawl) {
    Point size = {0, 0};
    for (size_t i = 0; i < crawl->places.count; i++)
        size = (Point){fmax(size.x, crawl->places.items[i].width),
                       fmax(size.y, crawl->places.items[i].height)};
    return size;
}

static Rect given_bounds(const Crawl *crawl) {
    Points given = {0};
    for (size_t i = 0; i < crawl->places.count; i++)
        VEC_PUSH(crawl->figure->arena, &given, crawl->places.items[i].given);
    return crawl->is_on_hexes ? points_bounds(&given) : (Rect){0, 0, 1, 1};
}

static int fitting(double room, double size, double gap) {
    return (int)fmax(1, (room + gap) / (size + gap));
}

/* Every second row has a seat fewer. */
static int seat_count(int across, int down) {
    return across * down - (across > 1 ? down / 2 : 0);
}

static int rows_for(int across, double seats) {
    int down = 1;
    while (seat_count(across, down) < seats)
        down++;
    return down;
}

double crawl_height(const Crawl *crawl, double width, double *least) {
    Point size = largest(crawl);
    double count = (double)crawl->places.count;
    int tight = rows_for(fitting(width, size.x, LEAST_GAP), count * (crawl->is_placed ? 1.4 : 1));
    int easy = rows_for(fitting(width, size.x, EASY_GAP_ACROSS), count < 3 ? count : count * 1.3);
    *least = tight * (size.y + 2 * LEAST_GAP) - 2 * LEAST_GAP;
    double height = fmax(*least, easy * (size.y + EASY_GAP_DOWN) - EASY_GAP_DOWN);
    if (!crawl->is_placed)
        return height;
    Rect bounds = given_bounds(crawl);
    double shape = crawl->is_on_hexes ? fmin(1.1, bounds.height / fmax(bounds.width, 1)) : 0.6;
    return fmax(height, shape * (width - size.x) + size.y);
}

typedef struct {
    const Crawl *crawl;
    Point seats[MOST_SEATS]; /* in steps from one to the next */
    int count;
    int seat_of[MAX_CRAWL_PLACES];
} Seating;

static Point seat(const Seating *seating, size_t place) {
    return seating->seats[seating->seat_of[place]];
}

/* What the ways cost that touch or pass either place; with SIZE_MAX for both, all of them. */
static double fault(const Seating *seating, size_t one, size_t other) {
    const Crawl *crawl = seating->crawl;
    double sum = 0;
    for (size_t i = 0; i < crawl->ways.count; i++) {
        const CrawlWay *way = &crawl->ways.items[i];
        Point from = seat(seating, way->from), to = seat(seating, way->to), at;
        bool moves = one == SIZE_MAX || way->from == one || way->to == one || way->from == other ||
                     way->to == other;
        for (size_t p = 0; p < crawl->places.count; p++)
            if ((moves || p == one || p == other) && p != way->from && p != way->to)
                sum += point_distance_to_segment(seat(seating, p), from, to) < 0.42 ? 14 : 0;
        if (!moves)
            continue;
        sum += pow(point_distance(from, to), 2) * 0.5;
        for (size_t j = 0; j < crawl->ways.count; j++) {
            const CrawlWay *next = &crawl->ways.items[j];
            if (next->from != way->from && next->from != way->to && next->to != way->from &&
                next->to != way->to &&
                segments_cross(from, to, seat(seating, next->from), seat(seating, next->to), &at))
                sum += 9;
        }
    }
    /* Places spread over the area, and the first is to the left, where a reader starts. */
    for (size_t a = 0; a < crawl->places.count; a++)
        for (size_t b = 0; b < crawl->places.count && (one == SIZE_MAX || a == one || a == other);
             b++)
            sum += a == b ? 0 : 0.9 / point_distance(seat(seating, a), seat(seating, b));
    return sum + 0.4 * seat(seating, 0).x;
}

static void anneal(Seating *seating, Rng *rng) {
    size_t count = seating->crawl->places.count, moves = MOVES_A_PLACE * count;
    for (size_t move = 0; move < moves; move++) {
        size_t one = rng_below(rng, count), other = one;
        int to = rng_between(rng, 0, seating->count - 1), from = seating->seat_of[one];
        double warmth = 1 - (double)move / (double)moves;
        double allowed = rng_real(rng, 0, 16 * warmth * warmth);
        for (size_t i = 0; i < count; i++)
            other = seating->seat_of[i] == to ? i : other;
        double before = fault(seating, one, other);
        seating->seat_of[other] = from;
        seating->seat_of[one] = to;
        if (fault(seating, one, other) > before + allowed) {
            seating->seat_of[other] = to;
            seating->seat_of[one] = from;
        }
    }
}

/* Stretches the positions in `at` over the area; if `keeps_shape`, nearly equally each way.
 * One row or column has no shape to keep, and no room across it to judge by. */
static void spread(Crawl *crawl, Rect from, Rect area, bool keeps_shape) {
    Point size = largest(crawl);
    double across = (area.width - size.x) / fmax(from.width, 1e-3);
    double down = (area.height - size.y) / fmax(from.height, 1e-3);
    if (keeps_shape && from.width > 0 && from.height > 0) {
        across = fmin(across, 1.5 * down);
        down = fmin(down, 1.5 * across);
    }
    for (size_t i = 0; i < crawl->places.count; i++) {
        Point *at = &crawl->places.items[i].at;
        *at = (Point){area.x + area.width / 2 + (at->x - from.x - from.width / 2) * across,
                      area.y + area.height / 2 + (at->y - from.y - from.height / 2) * down};
    }
}

static bool take_seats(Crawl *crawl, Rect area) {
    Point size = largest(crawl);
    size_t count = crawl->places.count;
    int across = 1, down = 1;
    for (int eighths = 8;
         eighths >= 0 && seat_count(across, down) < (double)count * (count < 3 ? 1 : 1.25);
         eighths--) {
        across = MIN(12, fitting(area.width, size.x,
                                 LEAST_GAP + (EASY_GAP_ACROSS - LEAST_GAP) * eighths / 8));
        down = MIN(MOST_SEATS / across,
                   fitting(area.height + 0.01, size.y,
                           LEAST_GAP + (EASY_GAP_DOWN - LEAST_GAP) * eighths / 8));
    }
    Seating seating = {.crawl = crawl}, best = seating;
    for (int row = 0; row < down; row++)
        for (int column = across > 1 && row % 2; column < across; column++)
            seating.seats[seating.count++] =
                (Point){column - (across > 1 && row % 2 ? 0.5 : 0), row * 0.87};
    if ((size_t)seating.count < count)
        return false;
    for (size_t i = 0; i < count; i++)
        seating.seat_of[i] = (int)i;
    double least = INFINITY;
    Rng rng = rng_stream("", "seats", 0); /* the same plan wherever a book repeats it */
    for (int try = 0; try < (count > 16 ? 1 : TRIES); try++) {
        anneal(&seating, &rng);
        double found = fault(&seating, SIZE_MAX, SIZE_MAX);
        best = found < least ? seating : best;
        least = fmin(least, found);
    }
    Points taken = {0};
    for (size_t i = 0; i < count; i++) {
        Point at = seat(&best, i);
        at.x += rng_real(&rng, -0.1, 0.1);
        at.y += rng_real(&rng, -0.09, 0.09) * (down > 1);
        VEC_PUSH(crawl->figure->arena, &taken, crawl->places.items[i].at = at);
    }
    spread(crawl, points_bounds(&taken), area, across > 1 && down > 1);
    return true;
}

/* False if any still overlap. */
static bool push_apart(Crawl *crawl, Rect area, double gap) {
    CrawlPlace *places = crawl->places.items;
    for (int round = 0; round < PUSHES; round++) {
        bool is_clear = true;
        for (size_t a = 0; a < crawl->places.count; a++) {
            Point *at = &places[a].at;
            at->x = CLAMP(at->x, area.x + places[a].width / 2,
                          area.x + area.width - places[a].width / 2);
            at->y = CLAMP(at->y, area.y + places[a].height / 2,
                          area.y + area.height - places[a].height / 2);
        }
        for (size_t a = 0; a < crawl->places.count; a++)
            for (size_t b = a + 1; b < crawl->places.count; b++) {
                Rect both = rects_intersection(rect_grown(crawl_box(&places[a]), gap),
                                               crawl_box(&places[b]));
                if (both.width <= 0 || both.height <= 0)
                    continue;
                is_clear = false;
                bool is_across =
                    (both.width < both.height) != (round % 25 == 24); /* out of a jam */
                double *first = is_across ? &places[a].at.x : &places[a].at.y;
                double *second = is_across ? &places[b].at.x : &places[b].at.y;
                double push = ((is_across ? both.width : both.height) / 2 + 0.3) *
                              (*first <= *second ? 1 : -1);
                *first -= push;
                *second += push;
            }
        if (is_clear)
            return true;
    }
    return false;
}

bool crawl_lay_out(Crawl *crawl, Rect area) {
    if (!crawl->is_placed)
        return take_seats(crawl, area) && push_apart(crawl, area, 1);
    for (int ease = 3; ease >= 0; ease--) {
        for (size_t i = 0; i < crawl->places.count; i++)
            crawl->places.items[i].at = crawl->places.items[i].given;
        spread(crawl, given_bounds(crawl), area, crawl->is_on_hexes);
        if (push_apart(crawl, area, 1 + ease * LEAST_GAP))
            return true;
    }
    return false;
}
