/* Most deals fall to the first line tried, and the rest are usually spoilt by one early choice.
 * So the search starts again, in a slightly different order, whenever an attempt has used its
 * allowance. Half of the budget is kept for one last attempt, which is what proves a loss. */
#include "patience/search.h"

enum {
    FIRST_ALLOWANCE = 120,
    ORDER_NOISE = 15
};

typedef struct {
    Position position;
    Play played;
    size_t first_play; /* its untried plays run from here to the next frame's */
} Frame;

struct Search {
    Arena *arena;
    Pack pack;
    Seen seen;
    VEC(Frame) frames;
    VEC(Play) plays;
    Rng rng;
};

Search *search_new(Arena *arena) {
    Search *search = NEW(arena, Search);
    search->arena = search->seen.arena = arena;
    return search;
}

/* Higher is tried sooner. With ORDER_NOISE added, it must stay within Play.order's byte. */
static int promise(const Search *search, const Position *position, Play play) {
    if (play.is_idle)
        return 0;
    bool from_talon = play.from == PLACE_TALON;
    int order;
    if (play.to == PLACE_FOUNDATION && position->wanted[search->pack.suit[play.card]])
        order = from_talon ? 200 : 230;
    else if (play.to == PLACE_FOUNDATION)
        order = from_talon ? 130 : 150;
    else if (play.from == PLACE_RESERVE)
        order = 170;
    else if (from_talon)
        order = position->top[play.to] == NO_CARD ? 100 : 105;
    else
        order = 160;
    /* With few redeals, dealing past cards spends them. */
    if (from_talon && position->redeals_left != ANY_REDEALS) {
        int skipped =
            play.waste_count - position->waste_count + (play.redeals ? position->talon_count : 0);
        order -= skipped < 16 ? 5 * skipped : 80 + skipped / 4;
    }
    return order;
}

static void open_frame(Search *search, const Position *position) {
    VEC_PUSH(search->arena, &search->frames, (Frame){*position, .first_play = search->plays.count});
    Play plays[MOST_PLAYS];
    int count = position_plays(&search->pack, position, PLAYS_ALL, plays);
    uint64_t noise = rng_next(&search->rng);
    for (int i = 0; i < count; i++) {
        /* Four bits of noise for each play; wrapping at 61 keeps the four inside the word. */
        plays[i].order = (uint8_t)(promise(search, position, plays[i]) +
                                   (int)(noise >> (4 * i % 61) & ORDER_NOISE));
        VEC_PUSH(search->arena, &search->plays, plays[i]);
    }
}

/* Few of a frame's plays are ever tried, so picking each in turn beats sorting them. */
static Play take_best_play(Search *search, size_t first) {
    Play *plays = search->plays.items;
    size_t best = first;
    for (size_t i = first + 1; i < search->plays.count; i++)
        if (plays[i].order > plays[best].order)
            best = i;
    Play play = plays[best];
    plays[best] = plays[--search->plays.count];
    return play;
}

static Verdict attempt(Search *search, const Position *start, size_t allowance) {
    search->frames.count = search->plays.count = 0;
    seen_reset(&search->seen, allowance + 1);
    seen_add(&search->seen, start);
    open_frame(search, start);
    while (search->frames.count) {
        Frame *frame = &VEC_LAST(&search->frames);
        if (search->plays.count == frame->first_play) {
            search->frames.count--;
            continue;
        }
        if (search->seen.count > allowance)
            return VERDICT_UNDECIDED;
        Position next = frame->position;
        frame->played = take_best_play(search, frame->first_play);
        position_play(&search->pack, &next, frame->played);
        if (!next.cards_left)
            return VERDICT_WON;
        if (seen_add(&search->seen, &next))
            open_frame(search, &next);
    }
    return VERDICT_LOST;
}

Verdict search_run(Search *search, const Deal *deal, int redeals, size_t budget) {
    search->pack = pack_of(deal);
    search->rng = rng_stream("", "search", 0);
    Position start = position_start(&search->pack, redeals);
    size_t spent = 0;
    for (size_t allowance = FIRST_ALLOWANCE; spent + allowance <= budget / 2;
         allowance += allowance / 16) {
        Verdict verdict = attempt(search, &start, allowance);
        if (verdict != VERDICT_UNDECIDED)
            return verdict;
        spent += allowance;
    }
    return attempt(search, &start, budget - spent);
}

Moves search_solution(Arena *arena, const Search *search) {
    Moves moves = {0};
    for (size_t i = 0; i < search->frames.count; i++) {
        Position position = search->frames.items[i].position;
        Play play = search->frames.items[i].played;
        while (play.from == PLACE_TALON && position.waste_count != play.waste_count) {
            bool has_stock = position.waste_count < position.talon_count;
            VEC_PUSH(arena, &moves, (Move){.kind = has_stock ? MOVE_DEAL : MOVE_REDEAL});
            position_turn(&position);
        }
        VEC_PUSH(arena, &moves, play_move(play));
    }
    return moves;
}
