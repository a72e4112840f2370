/* The hexmap and pointcrawl figures. figure_shown.c tests what they keep from players. */
#include "figure/figure.h"
#include "roll/generator/map.h"
#include "roll/text/yaml_text.h"
#include "support/manuscript.h"
#include "support/testing.h"

#include <math.h>

/* Five lines each. */
#define VALE "key: {w: wood, h: hills, l: lake}\nrows:\n  - w w h h\n  - w h h l\n  - w w l l\n"
#define PLACES "places:\n  - Eelby\n  - Toll mill\n  - Ford\n  - {name: Hole, secret: yes}\n"

static SrcLoc line(int number) {
    return (SrcLoc){scratch_path("zine.md"), number};
}

static Value *yaml(const char *text) {
    return value_from_yaml(test_arena, test_diag, line(1), text);
}

typedef struct {
    Buf text;          /* each run, between bars */
    VEC(Rect) letters; /* a box for each level run, as high as its capitals */
} Lettering;

static void note_run(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)element;
    Lettering *lettering = context;
    if (op->kind != DRAW_GLYPHS)
        return;
    GlyphRun run = op->text.run;
    Point at = matrix_apply(matrix, op->text.origin);
    if (matrix.b == 0)
        VEC_PUSH(test_arena, &lettering->letters,
                 (Rect){at.x, at.y - 0.65 * run.size, run.width - 0.01, 0.65 * run.size});
    for (size_t i = 0; i < run.count; i++)
        buf_add_n(&lettering->text, run.glyphs[i].text, run.glyphs[i].text_length);
    buf_add(&lettering->text, "|");
}

/* Its lettering and then its alt text. It must fit the page, with no word over another. */
static const char *drawn(const FigureSpace *page, const char *kind, const Value *data) {
    FigureSpace space = *page;
    space.arena = arena_new();
    Drawing drawing = figure_draw(&space, kind, data, line(1));
    assert_string_equal(test_messages(), "");
    assert_true(drawing.height <= space.max_height + 0.01 && drawing.width <= space.width + 0.01);
    Lettering lettering = {.text = {.arena = test_arena}};
    buf_add(&lettering.text, "|");
    canvas_walk(drawing.canvas, note_run, &lettering);
    for (size_t i = 0; i < lettering.letters.count; i++) {
        Rect box = lettering.letters.items[i];
        assert_true(box.x > -0.1 && box.x + box.width < drawing.width + 0.1);
        assert_true(box.y > -0.1 && box.y + box.height < drawing.height + 0.1);
        for (size_t j = 0; j < i; j++)
            assert_false(rects_overlap(box, lettering.letters.items[j]));
    }
    buf_add(&lettering.text, drawing.alt);
    arena_free(space.arena);
    return buf_text(&lettering.text);
}

static FigureSpace a5(void) {
    return test_figure_space(340, 500);
}

static const Value *shown(const char *kind, const char *settings) {
    const Value *data = figure_shown(&(FigureSpace){.arena = test_arena, .diag = test_diag}, kind,
                                     yaml(settings), line(1))
                            .data;
    assert_string_equal(test_messages(), "");
    return data;
}

/* The ids of the hexes that have the field, with the directions in it if it is a list. */
static const char *hexes_with(const char *field, const char *settings) {
    const Value *hexes = value_get(shown("hexmap", settings), "hexes");
    Strings words = {0};
    for (size_t i = 0; i < value_count(hexes); i++) {
        const Value *found = value_get(value_at(hexes, i), field);
        if (found)
            VEC_PUSH(test_arena, &words, value_text(value_at(hexes, i), "id", ""));
        for (size_t j = 0; j < value_count(found); j++)
            VEC_PUSH(test_arena, &words,
                     value_text(value_at(found, j), "direction", value_at(found, j)->text));
    }
    return str_join(test_arena, &words, " ");
}

static void every_site_of_a_region_has_its_badge_and_name(void **state) {
    (void)state;
    FigureSpace space = a5();
    for (int seed = 0; seed < test_seeds(40); seed++) {
        int columns = seed == 39 ? 30 : 5 + seed % 13, rows = seed == 39 ? 30 : 4 + seed % 11;
        int sites = MIN(columns * rows / 7, 20);
        Value *hexes = generator_region(&(GeneratorCall){
            .arena = test_arena,
            .diag = test_diag,
            .rng = rng_stream("figures", "land", (uint64_t)seed),
            .arguments = yaml(str_format(test_arena, "[%d, %d, %d]", columns, rows, sites))});
        Value *data =
            yaml("{sites: [], labels: [{area: 1, name: Holt}, {area: 999, name: Nowhere}]}");
        value_set(test_arena, data, "hexes", hexes);
        Strings ids = {0};
        for (size_t i = 0; i < value_count(hexes); i++) {
            const char *id = value_text(value_at(hexes, i), "id", "");
            if (!value_text(value_at(hexes, i), "role", NULL))
                continue;
            VEC_PUSH(test_arena, &ids, id);
            value_push(
                test_arena, value_get(data, "sites"),
                yaml(str_format(test_arena, "{hex: %s, name: Keep%s, symbol: tower}", id, id)));
        }
        const char *map = drawn(&space, "hexmap", data);
        assert_int_equal(ids.count, sites + 1);
        for (size_t i = 0; i < ids.count; i++) {
            assert_int_equal(str_count(map, str_format(test_arena, "|%s|", ids.items[i])), 1);
            assert_contains(map, str_format(test_arena, "|Keep%s|", ids.items[i]));
            assert_contains(map, str_format(test_arena, "Keep%s (%s)", ids.items[i], ids.items[i]));
        }
        assert_lacks(str_fold_case(test_arena, map), "nowhere");
    }
}

static void a_hex_map_letters_what_its_settings_ask(void **state) {
    (void)state;
    FigureSpace space = a5();
    static const char *const CASES[][2] = {
        {"compass: no\nlegend: no\naround: 0101", "|0101|0102|0201|0202|A map of hexes"},
        {"numbers: no\nmiles: 6\nroads: [0101 0103]", "|N|wood|hills|lake|road|6 miles|A map"},
        {"numbers: no\nlegend: no\nscale: 10 km", "|N|10 km|A map"},
        {"numbers: no\nknown: 0101", "|N|wood|A map"},
        {"numbers: no\nknown: 0101\nunknown: terrain\nroads: [0301 0302]",
         "|N|wood|hills|lake|A map"},
        {"numbers: no\nlegend: no\ncompass: no\nsites: [{hex: 302, name: Pit, secret: yes}, {hex: "
         "0101, number: B}]",
         "|0302|B|Pit|A map of hexes, with north at the top: Pit (0302)"},
        {"numbers: no\nlegend: no\ncompass: no\nplayer: yes\nsites: [{hex: 0302, name: Inn, "
         "number: 2}]",
         "|Inn|A map"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *map =
            drawn(&space, "hexmap", yaml(str_format(test_arena, VALE "%s", CASES[i][0])));
        assert_string_equal(str_copy_n(test_arena, map, MIN(strlen(map), strlen(CASES[i][1]))),
                            CASES[i][1]);
    }
}

static void every_symbol_in_the_manual_draws(void **state) {
    (void)state;
    FigureSpace space = a5();
    const char *manual = host_read_text(&DISK, test_arena, test_diag, "docs/regions.md");
    static const char *const USES[][2] = {
        {"| terrains | ", "rows: [%]"},
        {"| sites | ", "{rows: [wood], sites: {hex: 0101, symbol: %}}"}};
    for (size_t use = 0; use < COUNT_OF(USES); use++) {
        const char *row = text_after(manual, USES[use][0]);
        Strings parts = str_split(test_arena, str_copy_n(test_arena, row, strcspn(row, "|")), '`');
        assert_true(parts.count > 20);
        for (size_t i = 1; i < parts.count; i += 2)
            drawn(&space, "hexmap",
                  yaml(str_replace(test_arena, USES[use][1], "%", parts.items[i])));
    }
}

static void rows_may_be_typed_in_several_ways(void **state) {
    (void)state;
    static const char *const FORMS[] = {"key: {w: wood, h: hills}\nrows: [w h _, h w w]",
                                        "key: {w: wood, h: hills}\nrows: [wh-, HWW]",
                                        "key: {'#': wood, ^: hills}\nrows: |\n  # ^ _\n  ^ # #\n",
                                        "rows: [[wood, hills, _], [hills, wood, wood]]",
                                        "rows:\n  - Wood, hills, -\n  - hills, wood, wood"};
    const char *wanted =
        yaml_write(test_arena, shown("hexmap", "rows: [wood hills _, hills wood wood]"), "");
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_string_equal(yaml_write(test_arena, shown("hexmap", FORMS[i]), ""), wanted);
    assert_string_equal(hexes_with("id", "rows: ['wood _ ?']"), "0101 0301");
    assert_string_equal(hexes_with("terrain", "rows: ['wood _ ?']"), "0101");
    assert_string_equal(
        hexes_with("water", "{terrains: [{name: Tar, kind: water}], rows: [tar wood sea]}"),
        "0101 0301");
}

static void lines_take_the_straightest_way_and_run_off_the_edge(void **state) {
    (void)state;
    assert_string_equal(hexes_with("roads", VALE "roads: [0101 0103]"),
                        "0101 north south 0102 north south 0103 north south");
    assert_string_equal(hexes_with("roads", VALE "tracks: [0101, 0302]"),
                        "0101 south-east 0201 south-east north-west 0302 north-west");
    assert_string_equal(hexes_with("streams", VALE "rivers: [0301-0303]"),
                        "0301 south 0302 north south 0303 north");
}

static void players_see_a_track_only_as_far_as_an_open_site(void **state) {
    (void)state;
    const char *map = VALE "player: yes\ntracks: [0101 0103]\nsites: [0101, {hex: 0102, secret: "
                           "%}, {hex: 0103, secret: yes}]";
    assert_string_equal(hexes_with("roads", str_replace(test_arena, map, "%", "no")),
                        "0101 south 0102 north");
    assert_string_equal(hexes_with("roads", str_replace(test_arena, map, "%", "yes")), "");
}

static void a_pointcrawl_of_any_size_names_every_place(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(340, 600);
    for (int seed = 0; seed < test_seeds(40); seed++) {
        int count = 1 + seed;
        Rng rng = rng_stream("figures", "crawl", (uint64_t)seed);
        Buf text = {.arena = test_arena};
        buf_add(&text, "places:\n");
        for (int i = 1; i <= count; i++) {
            int across = rng_between(&rng, 1, 30);
            int down = rng_between(&rng, 1, 30);
            buf_format(&text, "  - {name: Keep%d, symbol: tower", i);
            if (seed % 3 == 1)
                buf_format(&text, ", at: %d %d", 3 * across, 3 * down);
            if (seed % 3 == 2)
                buf_format(&text, ", hex: %02d%02d", across, down);
            buf_add(&text, "}\n");
        }
        for (int i = 2; i <= count && seed % 3 == 0; i++)
            buf_format(&text, "%s  - {from: %d, to: %d, label: %dh}\n", i == 2 ? "ways:\n" : "",
                       rng_between(&rng, MAX(1, i - 3), i - 1), i, i);
        const char *map = drawn(&space, "pointcrawl", yaml(text.text));
        for (int i = 1; i <= count; i++) {
            assert_contains(map, str_format(test_arena, "|Keep%d|", i));
            if (i > 1 && seed % 3 == 0)
                assert_contains(map, str_format(test_arena, "|%dh|", i));
        }
    }
}

static void places_in_one_row_or_column_keep_their_order_and_spread_out(void **state) {
    (void)state;
    static const struct {
        double width;
        const char *settings;
    } CASES[] = {{460, "{places: [A, B, C], badges: no}"},
                 {60, "{places: [Allhallows, Barrowdown, Coldwater], badges: no}"},
                 {340, "{places: [{name: A, hex: 0101}, {name: B, hex: 0301}, {name: C, hex: "
                       "0901}], badges: no}"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        FigureSpace space = test_figure_space(CASES[i].width, 500);
        Lettering names = {.text = {.arena = test_arena}};
        Drawing drawing = figure_draw(&space, "pointcrawl", yaml(CASES[i].settings), line(1));
        assert_string_equal(test_messages(), "");
        canvas_walk(drawing.canvas, note_run, &names);
        assert_true(names.letters.count == 3);
        const Rect *at = names.letters.items;
        double first = hypot(at[1].x - at[0].x, at[1].y - at[0].y);
        assert_true(first > 40 && hypot(at[2].x - at[0].x, at[2].y - at[0].y) > first + 40);
    }
}

static void ways_join_the_places_that_they_name(void **state) {
    (void)state;
    FigureSpace space = a5();
    static const char *const CASES[][2] = {
        {PLACES "ways: [1-3, Toll mill to hole, 4 -> 1, {from: Ford, to: 2}]",
         "Eelby to Ford; Toll mill to Hole; Hole to Eelby; Ford to Toll mill"},
        {PLACES "first: 7\nways: [7-9]", "Eelby to Ford"},
        {PLACES, "Eelby to Toll mill; Toll mill to Ford; Ford to Hole"},
        {PLACES "player: yes", "Eelby to Toll mill; Toll mill to Ford"},
        {"places: [{name: A, at: 0 0}, {name: B, at: 90 0}, {name: C, at: 40 9}]",
         "A to C; B to C"},
        {"{places: [{name: A, hex: 0304}, {name: B, hex: 0101}], ways: [0101-0304]}", "B to A"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(
            text_after(drawn(&space, "pointcrawl", yaml(CASES[i][0])), "and ways: "), CASES[i][1]);
    assert_contains(drawn(&space, "pointcrawl", yaml(PLACES)), "|path|secret|");
    assert_string_equal(drawn(&space, "pointcrawl", yaml(PLACES "player: yes\nways: []")),
                        "|Eelby|Toll mill|Ford|A map of places and ways");
}

typedef struct {
    const char *settings;
    int line;
    const char *message;
} Mistake;

static void check_refusals(const char *kind, const Mistake *mistakes, size_t count) {
    FigureSpace space = a5();
    for (size_t i = 0; i < count; i++) {
        *test_diag = (Diag){.arena = test_arena};
        assert_null(figure_draw(&space, kind, yaml(mistakes[i].settings), line(1)).canvas);
        assert_contains(test_messages(), mistakes[i].message);
        assert_contains(test_messages(),
                        str_format(test_arena, "zine.md:%d: error: ", mistakes[i].line));
        assert_int_equal(test_diag->errors, 1);
    }
}

static void a_mistyped_hex_map_is_refused_at_its_line(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {"miles: 3", 1, "either 'hexes', from a region, or 'rows'"},
        {"hexes: land", 1, "as in 'hexes: {{land}}'"},
        {"rows:\n  - wood wood\n  - wood", 3, "row 1 is 2 across, and row 2 is 1"},
        {"rows:\n  - wood hill", 2, "'hill' in row 1 is not a terrain; did you mean 'hills'?"},
        {"rows: |\n  wood\n  forest\n", 3,
         "'forest' in row 2 is not a terrain; add it to 'terrains'"},
        {"rows:\n  - w w", 2, "add it to 'key'"},
        {"rows:\n  wood wood\n  wood wood", 2, "'rows' is all one line"},
        {"rows:\n  - ? wood", 2, "put it in quotes"},
        {"rows: [w]\nkey: {w:wood}", 2, "put a colon and a space"},
        {"rows:\n  - l l # #\nkey: {'#': wood, l: lake}", 3, "'#' starts a comment"},
        {VALE "sites:\n  - 0101\n  - {hex: 0909}", 8, "the hex 0909 in 'sites' is not on the map"},
        {VALE "sites:\n  - {hex: B3}", 7, "'B3' in 'sites' is not a hex"},
        {VALE "sites:\n  - 0302: Eelby", 7, "names no hex"},
        {VALE "sites:\n  - 0302\n  - 302", 8, "two sites are in 0302"},
        {VALE "sites:\n  - {hex: 0302, symbol: dungeon}", 7, "it takes village, hamlet"},
        {VALE "sites:\n  - {hex: 0302, name: Eelby, the Old}", 7, "put the text in quotes"},
        {VALE "sites:\n  - {hex: 0302, secret}", 7, "write 'secret: yes'"},
        {VALE "sites:\n  - {hex: 0302, secret:yes}", 7, "write 'secret: yes'"},
        {VALE "sites:\n  - {hex: 0302, secert: yes}", 7, "'secert' hides nothing"},
        {VALE "sites:\n  - {hex: 0302, gm: yes}", 7, "'gm' hides nothing"},
        {VALE "sites:\n  - {hex: 0302, player: no}", 7, "'player' hides nothing"},
        {VALE "labels:\n  - {hex: 0302, name: A, hidden: yes}", 7, "'hidden' hides nothing"},
        {VALE "sites:\n  - {hex: 0302, secret}", 7, "'secret' hides nothing"},
        {VALE "sites:\n  - {hex: 0302, name: Holt, the Less}", 7, "'the Less' needs a colon"},
        {VALE "labels: [Cold Mere]", 6, "an 'area', a 'river' or a 'hex'"},
        {VALE "labels: [{area: 1, name: Holt}]", 6, "no numbered areas"},
        {VALE "rivers: [0101]", 6, "needs two hexes or more"},
        {VALE "roads:\n  - 0101 0102\n  - 0101 0909", 8, "0909 in 'roads' is not on the map"},
        {VALE "tracks: [{from: 0101, to: 0303}]", 6, "names no hex"},
        {VALE "known: 0101-0303", 6, "'known' takes no range"},
        {VALE "around: 0909", 6, "0909 in 'around' is not on the map"},
    };
    check_refusals("hexmap", MISTAKES, COUNT_OF(MISTAKES));
}

static void a_mistyped_pointcrawl_is_refused_at_its_line(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {PLACES "ways:\n  - 1-2\n  - 1-5", 8, "a way ends at '5', and no place"},
        {PLACES "ways: [Eelby-Tol mill]", 6, "did you mean 'Toll mill'?"},
        {PLACES "ways: [{from: 1}]", 6, "needs a 'from' and a 'to'"},
        {PLACES "ways: [1-1]", 6, "two different places"},
        {PLACES "ways: [{from: 1, to: 2, kind: trail}]", 6, "it takes path, road, river, secret"},
        {PLACES "ways: [{from: 1, to: 2, type: secret}]", 6, "write 'kind: secret'"},
        {PLACES "ways: [{from: 1, to: 2, secret}]", 6, "write 'secret: yes'"},
        {PLACES "  - Ford\nways: [Ford-1]", 7, "more than one place"},
        {PLACES "  - {name: Well, at: 20 30}", 6, "give every place an 'at'"},
        {PLACES "  - {name: Well, number: 2}", 6, "two places have the number 2"},
        {PLACES "  - Well: dry", 6, "needs a 'name'"},
        {"places:\n  - {name: A, at: [20, 30]}", 2, "as in 'at: 20 35'"},
        {"places:\n  - {name: A, hex: B3}", 2, "'B3' is not a hex"},
        {"{player: yes, places: [{name: A, secret: yes}]}", 1, "every place is secret"},
    };
    check_refusals("pointcrawl", MISTAKES, COUNT_OF(MISTAKES));
}

RUN_TESTS(TEST(every_site_of_a_region_has_its_badge_and_name),
          TEST(a_hex_map_letters_what_its_settings_ask), TEST(every_symbol_in_the_manual_draws),
          TEST(rows_may_be_typed_in_several_ways),
          TEST(lines_take_the_straightest_way_and_run_off_the_edge),
          TEST(players_see_a_track_only_as_far_as_an_open_site),
          TEST(a_pointcrawl_of_any_size_names_every_place),
          TEST(places_in_one_row_or_column_keep_their_order_and_spread_out),
          TEST(ways_join_the_places_that_they_name),
          TEST(a_mistyped_hex_map_is_refused_at_its_line),
          TEST(a_mistyped_pointcrawl_is_refused_at_its_line))
