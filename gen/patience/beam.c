#include "patience/beam.h"

#include "patience/trouble.h"

/* Positions remembered for each place in the beam. Forgetting them only costs repeated work. */
enum {
    SEEN_PER_PLACE = 64
};

typedef struct Step {
    const struct Step *before;
    Move move;
} Step;

typedef struct {
    Position position;
    Step step;
} Line;

/* Trouble in the high half and a line's index in the low, so that no two compare equal. */
typedef int64_t Standing;

#define INDEX_SPAN ((Standing)1 << 32)

typedef struct {
    Arena *arena;
    Pack pack;
    Seen seen;
    TroubleMemo *memo;
    size_t width;
    Line *next;
    Standing *heap; /* of `next`, the worst first */
    size_t next_count;
    const Step *win;
} Beam;

static void heap_add(Standing *heap, size_t count, Standing standing) {
    size_t at = count;
    for (; at && heap[(at - 1) / 2] < standing; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = standing;
}

static void heap_replace_worst(Standing *heap, size_t count, Standing standing) {
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] < standing)
            break;
        heap[at] = heap[child];
    }
    heap[at] = standing;
}

static void offer(Beam *beam, const Position *position, Step step) {
    if (!position->cards_left)
        beam->win = arena_copy(beam->arena, &step, sizeof step);
    if (beam->seen.count == beam->width * SEEN_PER_PLACE)
        seen_reset(&beam->seen, beam->seen.count);
    if (!seen_add(&beam->seen, position))
        return;
    Standing standing = trouble_of(&beam->pack, beam->memo, position) * INDEX_SPAN;
    size_t index = beam->next_count;
    if (index < beam->width) {
        heap_add(beam->heap, beam->next_count++, standing + (Standing)index);
    } else {
        index = (uint32_t)beam->heap[0];
        if (standing + (Standing)index >= beam->heap[0])
            return;
        heap_replace_worst(beam->heap, beam->width, standing + (Standing)index);
    }
    beam->next[index] = (Line){*position, step};
}

static void extend(Beam *beam, const Position *position, const Step *before) {
    Play plays[MOST_PLAYS];
    int count = position_plays(&beam->pack, position, PLAYS_DIRECT, plays);
    for (int i = 0; i < count; i++) {
        Position next = *position;
        position_play(&beam->pack, &next, plays[i]);
        offer(beam, &next, (Step){before, play_move(plays[i])});
    }
    Position next = *position;
    if (position_turn(&next))
        offer(beam, &next, (Step){before, {.kind = next.waste_count ? MOVE_DEAL : MOVE_REDEAL}});
}

static Moves moves_to(Arena *arena, const Step *last) {
    Moves moves = {0};
    for (const Step *step = last; step; step = step->before)
        moves.capacity = ++moves.count;
    moves.items = NEW_ARRAY(arena, Move, moves.count);
    size_t at = moves.count;
    for (const Step *step = last; step; step = step->before)
        moves.items[--at] = step->move;
    return moves;
}

Moves beam_solve(Arena *arena, const Deal *deal, int redeals, size_t width) {
    /* Blocks can pass to and fro between piles, so the length needs a bound. */
    int most_steps = 3 * PACK_SIZE + (redeals + 1) * (STOCK_SIZE / PACKET_SIZE + 2);
    Arena *scratch = arena_new();
    Beam beam = {.arena = scratch,
                 .pack = pack_of(deal),
                 .seen.arena = scratch,
                 .memo = NEW(scratch, TroubleMemo),
                 .width = width,
                 .next = NEW_ARRAY(scratch, Line, width),
                 .heap = NEW_ARRAY(scratch, Standing, width)};
    Line *spare = NEW_ARRAY(scratch, Line, width);
    seen_reset(&beam.seen, width * SEEN_PER_PLACE);
    Position start = position_start(&beam.pack, redeals);
    extend(&beam, &start, NULL);
    for (int length = 1; length < most_steps && beam.next_count && !beam.win; length++) {
        Line *lines = beam.next;
        size_t count = beam.next_count;
        Step *steps = NEW_ARRAY(scratch, Step, count);
        beam.next = spare;
        beam.next_count = 0;
        for (size_t i = 0; i < count && !beam.win; i++) {
            steps[i] = lines[i].step;
            extend(&beam, &lines[i].position, &steps[i]);
        }
        spare = lines;
    }
    Moves moves = moves_to(arena, beam.win);
    arena_free(scratch);
    return moves;
}
