#include "roll/carry/pairing.h"

#include <stdlib.h>

enum {
    MOST_TRIED = 60000 /* pairs; past that, each is tried only with those nearest in order */
};

static PairingSide new_side(Arena *arena, size_t count) {
    PairingSide side = {count, NEW_ARRAY(arena, size_t, count)};
    for (size_t i = 0; i < count; i++)
        side.partners[i] = NO_INDEX;
    return side;
}

Pairing pairing_new(Arena *arena, size_t old_count, size_t new_count) {
    return (Pairing){arena, new_side(arena, old_count), new_side(arena, new_count)};
}

static void pair(Pairing *pairing, size_t old, size_t new) {
    pairing->old.partners[old] = new;
    pairing->new.partners[new] = old;
}

typedef struct {
    Indexes old, new;
} Group;

void pairing_by_key(Pairing *pairing, const char *const *old_keys, const char *const *new_keys,
                    Twins twins) {
    Arena *arena = pairing->arena;
    Hash by_key = {0};
    VEC(Group *) groups = {0};
    for (size_t i = 0; i < pairing->old.count; i++) {
        if (!old_keys[i] || pairing->old.partners[i] != NO_INDEX)
            continue;
        Group *group = hash_get(&by_key, old_keys[i]);
        if (!group) {
            hash_put(arena, &by_key, old_keys[i], group = NEW(arena, Group));
            VEC_PUSH(arena, &groups, group);
        }
        VEC_PUSH(arena, &group->old, i);
    }
    for (size_t i = 0; i < pairing->new.count; i++) {
        Group *group = new_keys[i] ? hash_get(&by_key, new_keys[i]) : NULL;
        if (group && pairing->new.partners[i] == NO_INDEX)
            VEC_PUSH(arena, &group->new, i);
    }
    for (size_t g = 0; g < groups.count; g++) {
        const Group *group = groups.items[g];
        bool is_sure = twins == TWINS_ALWAYS || (group->old.count == group->new.count &&
                                                 (twins != TWINS_NEVER || group->old.count == 1));
        for (size_t i = 0; is_sure && i < MIN(group->old.count, group->new.count); i++)
            pair(pairing, group->old.items[i], group->new.items[i]);
    }
}

/* One that has no partner, in the run of such from `start` to before `end`. */
typedef struct {
    size_t index, start, end;
} Single;

typedef VEC(Single) Singles;

static Singles find_singles(Arena *arena, const PairingSide *side) {
    Singles singles = {0};
    for (size_t start = 0, end; start < side->count; start = end + 1) {
        for (end = start; end < side->count && side->partners[end] == NO_INDEX;)
            end++;
        for (size_t i = start; i < end; i++)
            VEC_PUSH(arena, &singles, (Single){i, start, end});
    }
    return singles;
}

static Standing standing_of(const Pairing *pairing, Single old, Single new) {
    const size_t *partners = pairing->old.partners;
    bool follows = old.start ? partners[old.start - 1] + 1 == new.start : !new.start;
    bool precedes =
        (old.end < pairing->old.count ? partners[old.end] : pairing->new.count) == new.end;
    if (follows && precedes &&
        old.index - old.start == new.index - new.start &&old.end - old.index == new.end - new.index)
        return STANDS_IN_PLACE;
    return follows || precedes ? STANDS_NEAR : STANDS_ELSEWHERE;
}

typedef struct {
    size_t old, new;
    int score;
} Candidate;

static int by_score(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    return a->score != b->score ? b->score - a->score
           : a->old != b->old   ? (a->old < b->old ? -1 : 1)
                                : (a->new > b->new) - (a->new < b->new);
}

void pairing_by_score(Pairing *pairing, PairScore *score, void *context) {
    Singles old = find_singles(pairing->arena, &pairing->old);
    Singles new = find_singles(pairing->arena, &pairing->new);
    VEC(Candidate) candidates = {0};
    for (size_t i = 0; i < old.count; i++) {
        size_t reach = MOST_TRIED / old.count,
               middle = (size_t)((uint64_t)i * new.count / old.count);
        for (size_t j = middle - MIN(middle, reach); j < new.count &&j <= middle + reach; j++) {
            Candidate candidate = {old.items[i].index, new.items[j].index, 0};
            candidate.score = score(context, candidate.old, candidate.new,
                                    standing_of(pairing, old.items[i], new.items[j]));
            if (candidate.score)
                VEC_PUSH(pairing->arena, &candidates, candidate);
        }
    }
    if (candidates.count)
        qsort(candidates.items, candidates.count, sizeof *candidates.items, by_score);
    for (size_t i = 0; i < candidates.count; i++) {
        Candidate best = candidates.items[i];
        if (pairing->old.partners[best.old] == NO_INDEX &&
            pairing->new.partners[best.new] == NO_INDEX)
            pair(pairing, best.old, best.new);
    }
}
