/* The `region` generator: what docs/regions.md says of its fields is true at any seed. */
#include "roll/generator/map.h"
#include "roll/text/yaml_text.h"
#include "support/rolling.h"

#include <math.h>
#include <stdlib.h>

#define WASTE                                                                                      \
    "[{name: sand, height: low, share: 5, cost: 3}, {name: thorn, wetness: wet, share: 3},"        \
    " {name: teeth, height: highest, share: 2, cost: 4}, {name: gardens, kind: settled},"          \
    " {name: brine, kind: water, cost: 5}]"

typedef struct {
    const Value *hexes;
    int columns, rows, sites;
    const Value *village;
} Land;

static int number(const Value *row, const char *key) {
    assert_non_null(value_text(row, key, NULL));
    return (int)value_integer(row, key, -1);
}

static const char *text(const Value *row, const char *key) {
    return value_text(row, key, "");
}

static bool is(const Value *row, const char *key, const char *wanted) {
    return str_eq(text(row, key), wanted);
}

#define FOR_ITEMS(item, list)                                                                      \
    for (size_t nth_##item = 0; nth_##item < value_count(list); nth_##item++)                      \
        for (const Value *(item) = value_at(list, nth_##item); (item); (item) = NULL)

static Land roll(Arena *arena, int seed, int columns, int rows, int sites, const char *more) {
    const char *yaml = str_format(arena, "[%d, %d, %d, %s]", columns, rows, sites, more);
    Land land = {.columns = columns, .rows = rows, .sites = sites};
    land.hexes = generator_region(
        &(GeneratorCall){.arena = arena,
                         .diag = test_diag,
                         .rng = rng_stream("region", "land", (uint64_t)seed),
                         .arguments = value_from_yaml(arena, test_diag, NO_LOC, yaml)});
    assert_string_equal(test_messages(), "");
    assert_int_equal(value_count(land.hexes), columns * rows);
    FOR_ITEMS (hex, land.hexes)
        land.village = is(hex, "role", "village") ? hex : land.village;
    assert_non_null(land.village);
    return land;
}

/* Every size from the least, and now and then the greatest; a quarter have their own terrains. */
static void for_many_lands(void (*check)(const Land *)) {
    for (int seed = 0; seed < test_seeds(300); seed++) {
        Arena *arena = arena_new();
        int columns = seed % 100 == 99 ? 30 : 5 + seed % 11,
            rows = seed % 50 == 49 ? 30 : 4 + seed % 9;
        Land land = roll(arena, seed, columns, rows, columns * rows / (4 + seed % 7),
                         seed % 4 == 2 ? WASTE : "[usual]");
        check(&land);
        arena_free(arena);
    }
}

/* The geometry is worked out afresh here, from the manual's words, in steps east and south. */
static double east_of(const Value *from, const Value *to) {
    return (number(to, "column") - number(from, "column")) * sqrt(3) / 2;
}

static double south_of(const Value *from, const Value *to) {
    return number(to, "row") - number(from, "row") +
           (number(from, "column") % 2 - number(to, "column") % 2) / 2.0;
}

static int steps(const Value *from, const Value *to) {
    int across = abs(number(to, "column") - number(from, "column"));
    return across + (int)fmax(0, fabs(south_of(from, to)) - across / 2.0);
}

static const char *bearing(const Value *from, const Value *to) {
    static const char *const WORDS[] = {"north", "north-east", "east", "south-east",
                                        "south", "south-west", "west", "north-west"};
    double eighths = atan2(east_of(from, to), -south_of(from, to)) / atan(1);
    return from == to ? "" : WORDS[(lround(eighths) + 8) % 8];
}

static const Value *hex_at(const Land *land, const char *id) {
    int code = (int)strtol(id, NULL, 10);
    const Value *hex =
        value_at(land->hexes, (size_t)((code / 100 - 1) * land->rows + code % 100 - 1));
    assert_non_null(hex);
    assert_string_equal(text(hex, "id"), id);
    return hex;
}

/* The row of a hex's `roads` or `neighbours` that has this field, or NULL. */
static const Value *side_with(const Value *hex, const char *list, const char *key,
                              const char *wanted) {
    FOR_ITEMS (side, value_get(hex, list))
        if (is(side, key, wanted))
            return side;
    return NULL;
}

static void check_rivers(const Land *land) {
    int lengths[31] = {0};
    FOR_ITEMS (hex, land->hexes) {
        lengths[number(hex, "river")]++;
        if (!number(hex, "river")) {
            assert_true(is(hex, "flow", "") && is(hex, "crossing", "") && !number(hex, "volume"));
            continue;
        }
        assert_string_equal(text(hex, "water"), "no");
        const Value *below = side_with(hex, "neighbours", "direction", text(hex, "flow"));
        assert_string_equal(text(hex, "downstream"), text(below, "id"));
        if (below) {
            below = hex_at(land, text(below, "id"));
            assert_true(number(below, "height") <= number(hex, "height"));
            assert_true(is(below, "water", "yes") || number(below, "river"));
        }
        /* Volume grows at every step, so no river runs in a ring. */
        int volume = 1;
        FOR_ITEMS (side, value_get(hex, "neighbours")) {
            const Value *above = hex_at(land, text(side, "id"));
            volume += is(above, "downstream", text(hex, "id")) ? number(above, "volume") : 0;
        }
        assert_int_equal(number(hex, "volume"), volume);
        assert_true(volume > 1 || number(hex, "height") > 500);
    }
    for (size_t river = 2; river < COUNT_OF(lengths); river++)
        assert_true(lengths[river] <= lengths[river - 1]);
    assert_true(lengths[1] || land->columns * land->rows < 50);
}

static void rivers_run_downhill_to_a_lake_or_off_the_map(void **state) {
    (void)state;
    for_many_lands(check_rivers);
}

static void follow_ways(const Land *land, const Value *hex, bool takes_tracks, Hash *reached) {
    if (hash_get(reached, text(hex, "id")))
        return;
    hash_put(test_arena, reached, text(hex, "id"), hex);
    FOR_ITEMS (way, value_get(hex, "roads"))
        if (!is(way, "id", "") && (takes_tracks || is(way, "kind", "road")))
            follow_ways(land, hex_at(land, text(way, "id")), takes_tracks, reached);
}

static void check_roads(const Land *land) {
    Hash by_road = {0}, by_any = {0};
    follow_ways(land, land->village, false, &by_road);
    follow_ways(land, land->village, true, &by_any);
    int exits = 0;
    FOR_ITEMS (hex, land->hexes) {
        const char *id = text(hex, "id");
        assert_string_equal(text(hex, "road"), hash_get(&by_road, id)  ? "road"
                                               : hash_get(&by_any, id) ? "track"
                                                                       : "");
        size_t ways = value_count(value_get(hex, "roads"));
        assert_int_equal(ways > 0, !is(hex, "road", ""));
        assert_true(!ways || is(hex, "water", "no"));
        assert_true(ways != 1 || !is(hex, "role", ""));
        assert_true(ways || is(hex, "crossing", ""));
        assert_true(!is(hex, "crossing", "bridge") || is(hex, "road", "road"));
        FOR_ITEMS (way, value_get(hex, "roads")) {
            const Value *next = side_with(hex, "neighbours", "direction", text(way, "direction"));
            assert_string_equal(text(way, "id"), text(next, "id"));
            const Value *back =
                next ? side_with(hex_at(land, text(next, "id")), "roads", "id", id) : NULL;
            assert_string_equal(text(way, "kind"), next ? text(back, "kind") : "road");
            exits += !next;
        }
    }
    assert_in_range(exits, 1, 4);
}

static void roads_are_reciprocal_and_all_lead_to_the_village(void **state) {
    (void)state;
    for_many_lands(check_roads);
}

static void check_sites(const Land *land) {
    int distances[30 * 30] = {0}, sites = 0, villages = 0;
    FOR_ITEMS (hex, land->hexes) {
        assert_true(is(hex, "role", "") || is(hex, "water", "no"));
        assert_int_equal(number(hex, "number") > 0, is(hex, "role", "site"));
        distances[number(hex, "number")] = number(hex, "distance");
        sites += is(hex, "role", "site");
        villages += is(hex, "role", "village");
    }
    assert_int_equal(villages, 1);
    assert_int_equal(sites, land->sites);
    for (int site = 1; site <= sites; site++)
        assert_true(distances[site] >= (site > 1 ? distances[site - 1] : 1));
}

static void sites_are_on_dry_land_and_numbered_outwards(void **state) {
    (void)state;
    for_many_lands(check_sites);
}

static int step_cost(const Value *from, const Value *to) {
    return side_with(from, "roads", "id", text(to, "id")) ? 1 : number(to, "cost");
}

static void check_trails(const Land *land) {
    FOR_ITEMS (hex, land->hexes) {
        assert_int_equal(number(hex, "distance"), steps(land->village, hex));
        assert_string_equal(text(hex, "bearing"), bearing(land->village, hex));
        const Value *at = land->village;
        int travel = 0;
        FOR_ITEMS (id, value_get(hex, "trail")) {
            const Value *next = hex_at(land, id->text);
            assert_int_equal(steps(at, next), 1);
            travel += step_cost(at, next);
            at = next;
        }
        assert_ptr_equal(at, hex);
        assert_int_equal(number(hex, "travel"), travel);
        FOR_ITEMS (side, value_get(hex, "neighbours")) {
            const Value *other = hex_at(land, text(side, "id"));
            assert_true(travel <= number(other, "travel") + step_cost(other, hex));
        }
    }
}

static void a_trail_is_the_easiest_way_from_the_village(void **state) {
    (void)state;
    for_many_lands(check_trails);
}

static void check_surroundings_of(const Land *land, const Value *hex) {
    size_t adjacent = 0, near = 0;
    int furthest = 0;
    FOR_ITEMS (site, value_get(hex, "nearby")) {
        const Value *other = hex_at(land, text(site, "id"));
        assert_true(other != hex && !is(other, "role", "") && steps(hex, other) >= furthest);
        furthest = steps(hex, other);
        assert_int_equal(number(site, "distance"), furthest);
        assert_string_equal(text(site, "bearing"), bearing(hex, other));
    }
    assert_int_equal(value_count(value_get(hex, "nearby")),
                     MIN(4, land->sites + is(hex, "role", "")));
    FOR_ITEMS (other, land->hexes) {
        int apart = steps(hex, other);
        adjacent += apart == 1;
        near += apart == 1 || apart == 2;
        if (apart && apart < furthest && !is(other, "role", ""))
            assert_non_null(side_with(hex, "nearby", "id", text(other, "id")));
    }
    assert_int_equal(value_count(value_get(hex, "neighbours")), adjacent);
    assert_int_equal(value_count(value_get(hex, "near")), near);
    for (size_t i = 0; i < near; i++)
        assert_int_equal(steps(hex, hex_at(land, value_at(value_get(hex, "near"), i)->text)),
                         i < adjacent ? 1 : 2);
    FOR_ITEMS (side, value_get(hex, "neighbours")) {
        const Value *other = hex_at(land, text(side, "id"));
        assert_string_equal(text(side, "direction"), bearing(hex, other));
        assert_string_equal(text(side, "terrain"), text(other, "terrain"));
        assert_int_equal(number(hex, "area") == number(other, "area"),
                         is(hex, "terrain", text(other, "terrain")));
    }
}

static void check_surroundings(const Land *land) {
    int sizes[30 * 30] = {0};
    size_t count = value_count(land->hexes);
    for (size_t i = 0; i < count; i += 1 + count / 20)
        check_surroundings_of(land, value_at(land->hexes, i));
    FOR_ITEMS (hex, land->hexes)
        sizes[number(hex, "area")]++;
    FOR_ITEMS (hex, land->hexes) {
        int area = number(hex, "area");
        assert_int_equal(number(hex, "area_size"), sizes[area]);
        assert_true(area == 1 || sizes[area] <= sizes[area - 1]);
        assert_in_range(number(hex, "height"), 1, 1000);
        assert_in_range(number(hex, "wetness"), 1, 1000);
    }
}

static void neighbours_nearby_sites_and_areas_are_true(void **state) {
    (void)state;
    for_many_lands(check_surroundings);
}

static void the_number_of_sites_changes_only_sites_and_tracks(void **state) {
    (void)state;
    static const char *const KEPT[] = {"terrain", "height", "wetness", "area",
                                       "river",   "flow",   "distance"};
    for (int seed = 0; seed < test_seeds(200); seed++) {
        Arena *arena = arena_new();
        Land bare = roll(arena, seed, 9, 7, 0, ""),
             full = roll(arena, seed, 9, 7, 1 + seed % 15, "");
        FOR_ITEMS (hex, full.hexes) {
            const Value *same = hex_at(&bare, text(hex, "id"));
            for (size_t i = 0; i < COUNT_OF(KEPT); i++)
                assert_string_equal(text(hex, KEPT[i]), text(same, KEPT[i]));
            size_t roads = 0;
            FOR_ITEMS (way, value_get(hex, "roads")) {
                bool was = side_with(same, "roads", "direction", text(way, "direction"));
                assert_int_equal(was, is(way, "kind", "road"));
                roads += was;
            }
            assert_int_equal(roads, value_count(value_get(same, "roads")));
        }
        arena_free(arena);
    }
}

static void own_terrains_have_their_shares_and_places(void **state) {
    (void)state;
    static const struct {
        const char *name;
        int share, cost;
    } WANTED[] = {
        {"sand", 5, 3}, {"thorn", 3, 1}, {"teeth", 2, 4}, {"gardens", 1, 1}, {"brine", 1, 5}};
    for (int seed = 0; seed < test_seeds(200); seed++) {
        Arena *arena = arena_new();
        Land land = roll(arena, seed, 12, 10, 4, WASTE);
        int heights[COUNT_OF(WANTED)] = {0};
        for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
            int count = 0;
            FOR_ITEMS (hex, land.hexes) {
                if (!is(hex, "terrain", WANTED[i].name))
                    continue;
                assert_int_equal(number(hex, "cost"), WANTED[i].cost);
                assert_int_equal(is(hex, "water", "yes"), is(hex, "terrain", "brine"));
                heights[i] += number(hex, "height");
                count++;
            }
            assert_in_range(count, 7 * WANTED[i].share, 13 * WANTED[i].share);
            heights[i] /= MAX(count, 1);
        }
        assert_true(heights[4] < heights[0] && heights[0] < heights[2]);
        assert_string_equal(text(land.village, "terrain"), "gardens");
        arena_free(arena);
    }
}

static void there_are_no_more_rivers_than_asked(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(60); seed++) {
        Land land =
            roll(test_arena, seed, 10, 8, 3, str_format(test_arena, "[usual], %d", seed % 3));
        FOR_ITEMS (hex, land.hexes)
            assert_in_range(number(hex, "river"), 0, seed % 3);
    }
}

/* A saved seed must keep its country: a generator that has to differ takes a new name. */
static void a_seed_keeps_its_region(void **state) {
    (void)state;
    const Instance *instance =
        test_roll("{{let land = region 6, 4, 3}}{{each land as h}}{{h: terrain}}"
                  "{{if h: river}}>{{h: downstream}}{{end}}{{if h: road}}={{end}}{{if h: "
                  "role}}*{{end}} {{end}}",
                  "salt", NULL);
    assert_string_equal(
        test_edition(instance, EDITION_GM, FORM_FULL),
        "mountains mountains* mountains wood mountains>0302 mountains mountains>0303 wood* wood "
        "wood>0402 hills>0403 hills wood= fields>0502=* fields>0503= heath= marsh wood>0601 "
        "heath>0502 heath= lake meadow meadow meadow=*");
    uint32_t digest = 0;
    for (int seed = 0; seed < 12; seed++) {
        Land land = roll(test_arena, seed, 5 + seed, 4 + seed, 2 + seed, seed % 3 ? "" : WASTE);
        for (const char *c = yaml_write(test_arena, land.hexes, ""); *c; c++)
            digest = digest * 31 + (unsigned char)*c;
    }
    assert_int_equal(digest, 0x7E8C81BE);
}

static void a_hex_is_found_by_its_id_however_typed(void **state) {
    (void)state;
    assert_rolls("{{let land = region}}{{count land}} {{land at \"0304\"}} {{land at 0304}} {{land "
                 "at 1008}} "
                 "{{land at 3}} {{let sites = land where role is \"site\"}}{{count sites}}",
                 "80 0304 0304 1008 0103 8");
    assert_refused("{{let land = region}}\n{{land at 0909}}",
                   "zine.md:2: error: this list has no hex 0909");
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"4, 4", "", "5 to 30 columns and 4 to 30 rows"},
        {"10x8", "", "as in {{let land = region 10, 8}}"},
        {"10, 8, 21", "", "a region of 10 by 8 has 0 to 20 sites"},
        {"9, 6, 2, Grounds", "| Sand | tall | 1 | |",
         "the height of the terrain 'Sand' cannot be 'tall'"},
        {"9, 6, 2, Grounds", "| Sand | | half | |", "the share of the terrain 'Sand' is 'half'"},
        {"9, 6, 2, Grounds", "| Sea | | 1 | water |", "a terrain that is not water"},
        {"9, 6, 13, Grounds", "| Sand | | 1 | |", "dry land for only"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        *test_diag = (Diag){.arena = test_arena};
        const char *refusal =
            test_refusal(str_format(test_arena,
                                    "\n{{let land = region %s}}\n\n## Grounds\n\n| Name | Height | "
                                    "Share | Kind |\n|-|-|-|-|\n| Brine | | 20 | water |\n%s\n",
                                    CASES[i][0], CASES[i][1]),
                         NULL);
        assert_contains(refusal, "zine.md:2: error: ");
        assert_contains(refusal, CASES[i][2]);
    }
}

RUN_TESTS(TEST(rivers_run_downhill_to_a_lake_or_off_the_map),
          TEST(roads_are_reciprocal_and_all_lead_to_the_village),
          TEST(sites_are_on_dry_land_and_numbered_outwards),
          TEST(a_trail_is_the_easiest_way_from_the_village),
          TEST(neighbours_nearby_sites_and_areas_are_true),
          TEST(the_number_of_sites_changes_only_sites_and_tracks),
          TEST(own_terrains_have_their_shares_and_places),
          TEST(there_are_no_more_rivers_than_asked), TEST(a_seed_keeps_its_region),
          TEST(a_hex_is_found_by_its_id_however_typed), TEST(bad_arguments_are_refused))
