/* Deals an underworld's features, always one of the least used, and then moves them to the rooms
 * that suit them. */
#include "map/quarry.h"

/* A cave takes a built room's feature only once the natural ones are this many uses ahead. */
#define NATURAL_LEAD 8

static bool is_natural(Feature feature) {
    return feature == FEATURE_RUBBLE || feature == FEATURE_ROOTS || feature == FEATURE_BONES;
}

static Feature deal(Rng *rng, int *uses, Feature first, Feature last, bool is_cave) {
    Feature best = first;
    for (int feature = (int)first, least = 0; feature <= (int)last; feature++) {
        int worn = uses[feature] + (is_cave && !is_natural((Feature)feature) ? NATURAL_LEAD : 0);
        int score = 100 * worn + rng_between(rng, 0, 99);
        if (feature == (int)first || score < least) {
            best = (Feature)feature;
            least = score;
        }
    }
    uses[best]++;
    return best;
}

static bool is_cave(const DungeonRoom *room) {
    return room->chamber.shape == SHAPE_CAVE && !room->flooded;
}

static int fitness(const DungeonRoom *room) {
    const Chamber *chamber = &room->chamber;
    int area = chamber->plot.width * chamber->plot.height;
    bool is_narrow = chamber->plot.width < 4 || chamber->plot.height < 4;
    int fit = feature_suits(chamber->feature, chamber->shape) ? 20 : 0;
    switch (chamber->feature) {
    case FEATURE_PILLARS:
    case FEATURE_TABLE:
        return fit + area - (is_narrow ? 30 : 0);
    case FEATURE_BOAT:
    case FEATURE_CHASM:
        return fit + area;
    case FEATURE_SHELVES:
    case FEATURE_TOMBS:
        return 2 * fit;
    default:
        return fit;
    }
}

static bool joins_streams(const DungeonLevel *level, const Passage *passage) {
    return passage->kind < PASSAGE_LOCKED &&
           level->rooms[passage->from].chamber.feature == FEATURE_STREAM &&
           level->rooms[passage->to].chamber.feature == FEATURE_STREAM;
}

/* A stream should run on from one cave to the next. */
static int pair_fitness(const DungeonLevel *level, const DungeonRoom *one,
                        const DungeonRoom *other) {
    int fit = fitness(one) + fitness(other);
    if (one->chamber.feature == FEATURE_STREAM || other->chamber.feature == FEATURE_STREAM)
        for (int i = 0; i < level->passage_count; i++)
            fit += joins_streams(level, &level->passages[i]) ? 100 : 0;
    return fit;
}

static void swap_features(DungeonRoom *one, DungeonRoom *other) {
    Feature feature = one->chamber.feature;
    one->chamber.feature = other->chamber.feature;
    other->chamber.feature = feature;
}

static void rearrange(DungeonLevel *level, DungeonRoom **rooms, int count) {
    for (int i = 0; i < 2 * count * count; i++) {
        DungeonRoom *one = rooms[i / count % count], *other = rooms[i % count];
        if (one >= other || one->flooded != other->flooded || is_cave(one) != is_cave(other))
            continue;
        int before = pair_fitness(level, one, other);
        swap_features(one, other);
        if (pair_fitness(level, one, other) <= before)
            swap_features(one, other);
    }
}

void quarry_furnish(Quarry *quarry, Furnishing *furnishing) {
    DungeonLevel *level = quarry->dig.level;
    DungeonRoom *rooms[DUNGEON_MAX_ROOMS];
    Rng *rng = quarry->dig.rng;
    int count = 0, *uses = furnishing->uses;
    for (int room = 0; room < level->room_count; room++)
        if (level->rooms[room].chamber.feature < COMMON_FEATURES)
            rooms[count++] = &level->rooms[room];
    int wild = (2 * count + 1) / 3;
    wild = MIN(wild, furnishing->cave_rooms);
    for (int i = 0; i < count; i++) {
        DungeonRoom *room = rooms[i];
        if (room->flooded)
            room->chamber.feature = deal(rng, uses, FEATURE_BOAT, FEATURE_WEED, false);
        else if (is_cave(room) && wild-- > 0)
            room->chamber.feature = deal(rng, uses, FEATURE_STALAGMITES, FEATURE_STREAM, false);
        else
            room->chamber.feature = deal(rng, uses, FEATURE_PILLARS, FEATURE_PIT, is_cave(room));
    }
    rearrange(level, rooms, count);
    for (int i = 0; i < level->passage_count; i++)
        if (joins_streams(level, &level->passages[i]))
            level->passages[i].kind = PASSAGE_OPEN;
}
