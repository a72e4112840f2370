/* figure_shown: its data draws as the whole does, and says nothing of what is not drawn. */
#include "figure/cards/play.h"
#include "figure/figure.h"
#include "roll/generator/map.h"
#include "roll/text/yaml_text.h"
#include "support/manuscript.h"
#include "support/testing.h"

static SrcLoc fence(void) {
    return (SrcLoc){scratch_path("zine.md"), 1};
}

static Value *yaml(const char *text) {
    Value *value = value_from_yaml(test_arena, test_diag, NO_LOC, text);
    assert_string_equal(test_messages(), "");
    return value;
}

static const char *shown_text(const char *kind, const Value *data) {
    ShownFigure shown =
        figure_shown(&(FigureSpace){.arena = test_arena, .diag = test_diag}, kind, data, fence());
    assert_string_equal(test_messages(), "");
    return yaml_write(test_arena, shown.data, "");
}

typedef struct {
    Buf lettering;
    uint64_t digest; /* of every point, in painting order */
} Marks;

static void note_point(Marks *marks, Matrix matrix, Point point) {
    Point at = matrix_apply(matrix, point);
    marks->digest = (marks->digest * 1000003 + (uint64_t)(int64_t)(at.x * 1024)) * 1000003 +
                    (uint64_t)(int64_t)(at.y * 1024);
}

static void note_mark(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)element;
    Marks *marks = context;
    for (size_t i = 0; op->kind == DRAW_PATH && i < op->path.count; i++)
        note_point(marks, matrix, (Point){op->path.steps[i].x, op->path.steps[i].y});
    if (op->kind != DRAW_GLYPHS)
        return;
    note_point(marks, matrix, op->text.origin);
    for (size_t i = 0; i < op->text.run.count; i++)
        buf_add_n(&marks->lettering, op->text.run.glyphs[i].text,
                  op->text.run.glyphs[i].text_length);
}

static void note_play(Marks *marks, const CardPlay *play) {
    for (size_t i = 0; i < play->table.piles.count; i++) {
        const CardPile *pile = &play->table.piles.items[i];
        buf_format(&marks->lettering, "[%s %d]", pile->name ? pile->name : "", pile->suit);
        for (size_t at = 0; at < pile->cards.count; at++)
            buf_format(&marks->lettering, " %d", pile->cards.items[at]);
    }
    for (size_t i = 0; i < play->table.moves.count; i++)
        buf_add(&marks->lettering, play->table.moves.items[i].caption);
    canvas_walk(play->backs, note_mark, marks);
}

/* All that reaches a PDF or an HTML page. */
static const char *picture(FigureSpace space, const char *kind, const Value *data) {
    space.arena = arena_new();
    space.wants_play = true;
    Drawing drawing = figure_draw(&space, kind, data, fence());
    assert_string_equal(test_messages(), "");
    Marks marks = {.lettering = {.arena = test_arena}};
    canvas_walk(drawing.canvas, note_mark, &marks);
    if (drawing.play)
        note_play(&marks, drawing.play);
    const char *all =
        str_format(test_arena, "%s|%s|%s|%d %a %a %" PRIx64, buf_text(&marks.lettering),
                   drawing.alt, value_text(data, "caption", ""), figure_is_wide(kind, data),
                   drawing.width, drawing.height, marks.digest);
    arena_free(space.arena);
    return all;
}

/* `other` differs from `data` only in its secrets. */
static const char *check_pair(FigureSpace space, const char *kind, const Value *data,
                              const Value *other) {
    const char *shown = shown_text(kind, data), *drawn = picture(space, kind, data);
    assert_string_equal(picture(space, kind, yaml(shown)), drawn);
    assert_string_equal(shown_text(kind, other), shown);
    assert_string_equal(picture(space, kind, other), drawn);
    return shown;
}

/* "(a|b)" is a choice made by `open`, and "<a|b>" one made by `secret`. They do not nest. */
static const char *fill(const char *pattern, Rng *open, Rng *secret) {
    Buf text = {.arena = test_arena};
    for (const char *c = pattern; *c; c++) {
        if (*c != '(' && *c != '<') {
            buf_add_char(&text, *c);
            continue;
        }
        size_t length = strcspn(c, ")>");
        Strings choices = str_split(test_arena, str_copy_n(test_arena, c + 1, length - 1), '|');
        buf_add(&text, choices.items[rng_below(*c == '(' ? open : secret, choices.count)]);
        c += length;
    }
    return buf_text(&text);
}

#define TRUTH "truth: <SECRET|SECRET two>, text: <SECRET|[SECRET]>"

static const char *const PATTERNS[][2] = {
    {"strip",
     "stops: [{name: Ford, " TRUTH "}, Mill, {name: Gate, count: <1|4>, place: <on|around>}]"},
    {"strip",
     "names: no, stops: [<SECRET|SECRET two>, {name: <SECRET|x>, count: (0|1)}], blank: (0|2)"},
    {"strip", "stops: [{name: <SECRET|x>, motif: a.svg, count: (1|3), place: (on|around|instead)},"
              " {motif: <a.svg|tall-SECRET.svg>, count: 0}, {place: instead, count: <1|2>}],"
              " first: (1|7), rows: (1|2), fog: (yes|no), deck: (5|9), start: b.svg, end: a.svg,"
              " span: (a.svg|[a.svg, b.svg]), post: [{motif: b.svg, " TRUTH "}], sky: b.svg,"
              " backdrop: a.svg"},
    {"strip", "names: yes, stops: {name: Ford, motif: (a.svg|''), " TRUTH "}"},
    {"descent", "levels: [{name: Sump, key: <4|SECRET>, " TRUTH "}, [Left, {key: (TH|2C)}],"
                " {name: <SECRET|x>, sections: [{card: (top|QS), key: <AS|2D>, texture: a.svg,"
                " mixed: [b.svg, {texture: a.svg, " TRUTH "}]}]}], blank: (0|1), top: b.svg,"
                " across: (1|2), first: (1|4), level: (1|3), height: (90mm|120mm)"},
    {"places", "places: [{name: Gate, shape: (apse|''), " TRUTH "}, Well, {motif: a.svg}],"
               " (links: []|links: [1-3, {link: 3-2}]|blank: 1), walls: (brick|cave),"
               " water: (yes|no), branches: (yes|no), height: (70mm|90mm)"},
    {"places", "places: [A, B], first: 3, links: {link: 3-4, " TRUTH "}"},
    {"clock", "name: <SECRET|x>, clocks: [(Dawn|''), {steps: (4|8), filled: (0|2), " TRUTH "}],"
              " steps: (5|6), filled: (0|1), size: (12mm|20mm)"},
    {"clock", "(name: Doom|name: ''|size: 9mm), steps: (5|6), filled: (0|1)"},
    {"track", "name: Alarm, notes: [Calm, '', {name: Riot, " TRUTH "}], steps: (3|7), from: (0|1),"
              " warn: [(1|2), {" TRUTH "}], filled: (0|2), across: (2|9)"},
    {"gauge", "notes: {name: Knees, " TRUTH "}, steps: (3|7), warn: (1|3), direction: (up|down),"
              " height: (50mm|70mm)"},
    {"motif", "motif: [{motif: a.svg, name: <SECRET|x>}, b.svg], count: (1|2), height: (9mm|2cm)"},
    {"motif", "motif: [{motif: a.svg, name: Bell, " TRUTH "}, b.svg], names: yes"},
    {"geomorph", "numbers: no, tiles: [{number: <SECRET|7>, squares: '#.#/.o./#.#', " TRUTH ","
                 " terrain: (rock|wood), rooms: [{x: 1, y: 1, width: 1, height: 1, " TRUTH "}]},"
                 " '#.#/.+./#.#'], joined: (yes|no), columns: (1|2), size: (30mm|40mm)"},
    {"hexmap",
     "player: yes, key: {w: wood, h: hills, l: lake, c: SECRET}, miles: (3|6),"
     " terrains: [{name: SECRET, symbol: <tall-SECRET.svg|dunes>}],"
     " rows: [w h (w|l) <c|l|h>, h (h|w) w <c|w>, l w w <l|c>], rivers: [0201 0202 0103],"
     " known: 0101 0102 0103 0201 0202 0203 0301 0302 0303, (numbers: no|around: 0202|legend: no),"
     " roads: [0101 0302, 0401 <0402|0403>], tracks: [0101 0102, 0302 <0303|0203>],"
     " sites: [{hex: 0102, name: Mill, symbol: (mill|a.svg), number: <1|2>, " TRUTH "},"
     " {hex: <0303|0202>, name: SECRET, symbol: <cave|tall-SECRET.svg>, <secret: yes|kind: "
     "secret>},"
     " {hex: <0401|0403>, name: SECRET}], labels: [{hex: 0101 <0401|0402>, name: Holt},"
     " {hex: <0201|0302>, name: SECRET, secret: yes}]"},
    {"hexmap",
     "rows: [wood hills <marsh|lake>, lake _ <sea|fields>], around: 0101, reach: (0|1),"
     " sites: [{hex: 0101, name: Mill, (secret: yes|number: 4), " TRUTH "}], scale: 2 km"},
    {"pointcrawl",
     "player: yes, places: [{name: Ford, symbol: (mill|a.svg), " TRUTH "},"
     " <|{name: SECRET, secret: yes},> Mill, {name: Gate, terrain: wood, number: <8|9>},"
     " {name: Pit SECRET, symbol: <cave|tall-SECRET.svg>, <secret: yes|kind: secret>}, Well],"
     " (legend: yes|ways: [Ford-Mill, Pit SECRET-Well])"},
    {"pointcrawl", "player: yes, places: [{name: Ford, hex: 0101}, {name: Mill, hex: (0304|0502)},"
                   " {name: SECRET, hex: <0202|0909>, terrain: <wood|hills>, secret: yes}, {name: "
                   "Gate, hex: 0105}]"},
    {"pointcrawl", "player: yes, places: [{name: Ford, at: 10 10}, {name: Mill, at: 80 (20|60)},"
                   " {name: Gate, at: 30 90}, {name: SECRET, at: <50 50|99 99>, secret: yes}],"
                   " ways: [{from: 1, to: 2, kind: (road|river), label: 1 day, " TRUTH "},"
                   " {from: <1|2>, to: 3, label: SECRET, <kind: secret|secret: yes>},"
                   " {from: <1|3>, to: 4, kind: <road|river>, label: SECRET}]"},
    {"pointcrawl",
     "first: (1|5), places: [Ford, {name: Pit, secret: yes, " TRUTH "}, {number: X}]"},
    {"cards", "cards: [(QS|10h), {key: 2C, " TRUTH "}, (back|AD)], columns: (2|3), size: (1cm|2cm),"
              " back: a.svg"},
    {"section", "names: [Crypt, {name: Sump, " TRUTH "}], top: (a.svg|''), height: (60mm|80mm),"
                " rooms: [{number: 1, y: <0|9>, feature: <well|camp>, " TRUTH ", exits: ["
                "{kind: outside, to: A}, {kind: down, to: 4}, {to: 2}, {kind: secret, to: 3}]},"
                " {number: 2, x: <5|30>, feature: <urns|pit>}, {number: 3, feature: <bier|hall>},"
                " {number: 4, level: 2, plan: (caves|flooded), exits: [{kind: up, to: 1}]}]"},
    {"cards", "cards: QS, back: <a.svg|tall-SECRET.svg>"},
    {"cards", "piles: [{name: Pack, cards: <2C 3C|KD KH 4S> <5C|6D> (QS|JS) <7H|8H>, face: down},"
              " {cards: <AS|AC> 9D, suit: <hearts|clubs>, row: 2, column: (1|3)},"
              " {name: Hand, fan: (right|down), suit: spades}, {cards: <2H|3H> <4H|5H>, face: down,"
              " fan: right, count: (yes|no)}], back: b.svg,"
              " moves: [{from: pack, to: 2, count: 2, turn: yes, caption: Two}, {from: 4, to: 1}]"},
};

static void each_kind_shows_its_picture_and_no_more(void **state) {
    (void)state;
    scratch_write("a.svg", "<svg viewBox='0 0 20 20'><path d='M19 0H0v20z'/></svg>");
    scratch_write("b.svg", "<svg viewBox='0 0 30 20'><path d='M9 0H0v9z'/></svg>");
    scratch_write("tall-SECRET.svg", "<svg viewBox='0 0 20 90'><path d='M9 0H0v80z'/></svg>");
    FigureSpace space = test_figure_space(360, 500);
    for (int seed = 0; seed < test_seeds(50); seed++) {
        for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
            const char *pattern = str_format(
                test_arena, "{seed: %d, caption: (Below|''), (alt: Art|wide: yes|wide: no), %s}",
                seed, PATTERNS[i][1]);
            Rng open = rng_stream("shown", pattern, 0), same = open;
            Rng secret = rng_stream("shown", pattern, 1);
            const Value *data = yaml(fill(pattern, &open, &secret));
            const Value *other = yaml(fill(pattern, &same, &secret));
            assert_lacks(check_pair(space, PATTERNS[i][0], data, other), "SECRET");
        }
    }
}

static void a_card_is_named_if_a_frame_turns_it_up(void **state) {
    (void)state;
    const char *piles = "piles: [{cards: 2C 9D QS, face: down, count: yes}, {cards: AH KH}]";
    assert_contains(shown_text("cards", yaml(piles)), "cards: back back back\n");
    assert_contains(shown_text("cards", yaml(piles)), "cards: back KH\n");
    const char *moved = shown_text(
        "cards", yaml(str_format(test_arena, "%s\nmoves: {from: 1, to: 2, count: 2}", piles)));
    assert_contains(moved, "cards: back back QS\n");
}

static void every_motif_that_is_kept_is_listed(void **state) {
    (void)state;
    ShownFigure shown = figure_shown(
        &(FigureSpace){.arena = test_arena, .diag = test_diag}, "strip",
        yaml("{names: yes, end: a.svg, sky: [b.svg], stops: [c.svg, {motif: d.svg}]}"), fence());
    assert_int_equal(shown.motif_count, 3);
    shown.motifs[2]->text = "moved.svg";
    assert_contains(shown_text("strip", shown.data), "- c.svg\n  - motif: moved.svg\n");
}

static Value *generate(Value *(*generator)(GeneratorCall *), int seed, const char *arguments) {
    return generator(&(GeneratorCall){
        .arena = test_arena,
        .diag = test_diag,
        .rng = rng_stream("shown", "map", (uint64_t)seed),
        .arguments = value_get(yaml(str_format(test_arena, "of: [%s]", arguments)), "of")});
}

static Value *with_list(const char *settings, const char *key, Value *list) {
    Value *data = yaml(settings);
    value_set(test_arena, data, key, list);
    return data;
}

static bool is(const Value *row, const char *key, const char *text) {
    return str_eq(value_text(row, key, ""), text);
}

static void renumber(Value *row, const char *key) {
    value_set_integer(test_arena, row, key, 900 - 3 * value_integer(row, key, 0));
}

static void shuffle(Rng *rng, Value *list) {
    rng_shuffle(rng, list->entries.items, list->entries.count, sizeof(ValueEntry));
}

static Value *other_exits(const Value *exits, Rng *rng) {
    Value *kept = value_new(test_arena, VALUE_LIST);
    for (size_t i = 0; i < value_count(exits); i++) {
        Value *exit = value_at(exits, i);
        if (is(exit, "kind", "door") || is(exit, "kind", "locked"))
            value_set_text(test_arena, exit, "kind", rng_below(rng, 2) ? "door" : "locked");
        if (!is(exit, "kind", "outside"))
            renumber(exit, "to");
        if (!is(exit, "kind", "secret"))
            value_push(test_arena, kept, exit);
    }
    shuffle(rng, kept);
    return kept;
}

/* The level with no secret room or camp, and with other numbers, locks, keys and order. */
static Value *with_other_secrets(Value *rooms, int level, Rng *rng) {
    Value *kept = value_new(test_arena, VALUE_LIST);
    for (size_t i = 0; i < value_count(rooms); i++) {
        Value *room = value_at(rooms, i);
        renumber(room, "number");
        value_set_integer(test_arena, room, "holds", (int64_t)rng_below(rng, 2));
        value_set(test_arena, room, "exits", other_exits(value_get(room, "exits"), rng));
        if (is(room, "role", "camp"))
            value_set_text(test_arena, room, "feature", "");
        if (!is(room, "role", "secret") && value_integer(room, "level", 0) == level)
            value_push(test_arena, kept, room);
    }
    shuffle(rng, kept);
    return kept;
}

static void a_players_dungeon_is_the_same_whatever_its_secrets(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(500, 700);
    for (int seed = 0; seed < test_seeds(50); seed++) {
        int level = 1 + seed % 3;
        const char *size = str_format(test_arena, "%d, 3", 8 + seed % 23);
        const char *settings = str_format(
            test_arena, "{player: yes, level: %d, feet: 10, height: 20cm, seed: %d}", level, seed);
        Rng rng = rng_stream("shown", "secrets", (uint64_t)seed);
        Value *other = with_other_secrets(generate(generator_dungeon, seed, size), level, &rng);
        const char *shown = check_pair(
            space, "dungeon", with_list(settings, "rooms", generate(generator_dungeon, seed, size)),
            with_list(settings, "rooms", other));
        const char *words[] = {"number", "role", "holds", "lock", "camp", "chest", "kind: secret"};
        for (size_t i = 0; i < COUNT_OF(words); i++)
            assert_lacks(shown, words[i]);
    }
}

/* Takes out every hidden entrance, and spoils the walks. */
static Value *without_hidden_ways(Value *rooms) {
    for (size_t i = 0; i < value_count(rooms); i++) {
        Value *room = value_at(rooms, i), *kept = value_new(test_arena, VALUE_LIST);
        const Value *exits = value_get(room, "exits");
        for (size_t j = 0; j < value_count(exits); j++)
            if (!is(value_at(exits, j), "hidden", "yes"))
                value_push(test_arena, kept, value_at(exits, j));
        value_set(test_arena, room, "exits", kept);
        value_set_text(test_arena, room, "to_onward", "SECRET");
        value_set_integer(test_arena, room, "behind", 0);
    }
    return rooms;
}

static void a_players_underworld_is_the_same_whatever_its_secrets(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(500, 700);
    for (int seed = 0; seed < test_seeds(40); seed++) {
        int level = 1 + seed % 2;
        const char *size = str_format(test_arena, "%d, 2", 8 + seed % 23);
        const char *settings = str_format(test_arena, "{player: yes, level: %d}", level);
        Rng rng = rng_stream("shown", "secrets", (uint64_t)seed);
        Value *rooms = generate(generator_underworld, seed, size);
        Value *other = without_hidden_ways(generate(generator_underworld, seed, size));
        const char *shown =
            check_pair(space, "dungeon", with_list(settings, "rooms", rooms),
                       with_list(settings, "rooms", with_other_secrets(other, level, &rng)));
        const char *words[] = {"number", "to_", "behind", "hidden", "camp", "kind: secret"};
        for (size_t i = 0; i < COUNT_OF(words); i++)
            assert_lacks(shown, words[i]);
        assert_int_equal(str_count(shown, "kind: outside"), level == 1);
    }
}

static void a_sketch_of_an_underworld_holds_only_its_known_rooms(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(400, 500);
    for (int seed = 0; seed < test_seeds(60); seed++) {
        Value *rooms = generate(generator_underworld, seed, "20, 2");
        Value *known = value_get(value_at(rooms, 0), "to_camp_1");
        known->entries.count = seed % 2 ? known->entries.count : 1;
        Value *data = with_list("seed: 1", "rooms", rooms);
        value_set(test_arena, data, "known", known);
        const char *shown = check_pair(space, "dungeon", data, data);
        assert_int_equal(str_count(shown, "width: "), value_count(known));
        assert_int_equal(str_count(shown, "kind: outside"), 1);
        const char *words[] = {"to_", "feature", "lock", "kind: secret", "hall", "plan: flooded"};
        for (size_t i = 0; i < COUNT_OF(words); i++)
            assert_lacks(shown, words[i]);
    }
}

/* The same first room, in different places in different levels. */
static void a_sketch_takes_nothing_from_the_rest_of_the_level(void **state) {
    (void)state;
    const Value *one =
        yaml("{known: 1, rooms: [{number: 1, plan: hall, feature: well, exits: ["
             "{kind: outside, to: A, route: '-1,1 -2,1'}, {kind: door, to: 2, route: '3,1 9,1'},"
             " {to: 3, route: '1,3 1,5'}]}, {number: 2, x: 10}, {number: 3, y: 6}]}");
    const Value *other =
        yaml("{known: 7, rooms: [{number: 4, x: 20, y: 50, width: 30, exits: [{kind: grate, to: 7,"
             " route: '21,49 21,33'}]}, {number: 7, x: 20, y: 30, plan: tomb, holds: 1, exits: ["
             "{kind: locked, to: 5, route: '23,31 25,31 25,9'}, {kind: outside, to: A,"
             " route: '19,31 18,31'}, {kind: secret, to: 6, route: '21,29'},"
             " {kind: outside, to: B, hidden: yes, route: '22,33 22,34'}]},"
             " {number: 5, x: 24, y: 6}, {number: 6, x: 20, y: 26}]}");
    check_pair(test_figure_space(400, 500), "dungeon", one, other);
}

static void names_routes_and_sections_draw_as_they_did(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(400, 500);
    for (int seed = 0; seed < test_seeds(10); seed++) {
        Value *rooms = generate(generator_underworld, seed, "8, 2");
        Value *data = with_list("names: [a, b, c, d, e, f, g, h, SECRET, j, k, l, m, n, o, p]",
                                "rooms", rooms);
        value_set(test_arena, data, "routes", value_get(value_at(rooms, 0), "to_onward"));
        assert_lacks(check_pair(space, "dungeon", data, data), "SECRET");
        data = with_list("names: [Upper, Lower]", "rooms", rooms);
        assert_lacks(check_pair(space, "section", data, data), "to_");
    }
}

static void a_referees_dungeon_shows_one_level_whole(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(500, 700);
    for (int seed = 0; seed < test_seeds(25); seed++) {
        Value *rooms = generate(generator_dungeon, seed, "12, 3");
        Value *fewer = generate(generator_dungeon, seed, "12, 3");
        fewer->entries.count = 24;
        const char *shown = check_pair(space, "dungeon", with_list("level: 2", "rooms", rooms),
                                       with_list("level: 2", "rooms", fewer));
        assert_int_equal(str_count(shown, "number: "), 12);
        assert_lacks(shown, "secret: []");
    }
}

static void rolled_tiles_draw_as_they_did(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(360, 500);
    for (int seed = 0; seed < test_seeds(10); seed++) {
        Value *data = with_list("seed: 1", "tiles",
                                generate(generator_geomorph, seed, seed % 2 ? "3" : "3, outdoor"));
        check_pair(space, "geomorph", data, data);
    }
}

static void a_players_region_is_the_same_whatever_its_sites(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(360, 500);
    static const char *const VIEWS[] = {"miles: 3", "around: 0303, reach: 2",
                                        "known: 0202 0203 0302 0303 0304 0403",
                                        "known: 0202 0203 0302 0303, unknown: terrain"};
    for (int seed = 0; seed < test_seeds(24); seed++) {
        const char *settings = str_format(
            test_arena, "{player: yes, labels: [{river: 1, name: Lode}], %s}", VIEWS[seed % 4]);
        const char *shown =
            check_pair(space, "hexmap",
                       with_list(settings, "hexes", generate(generator_region, seed, "8, 6, 12")),
                       with_list(settings, "hexes", generate(generator_region, seed, "8, 6, 0")));
        const char *words[] = {"track", "mark", "role", "number", "near", "height", "trail"};
        for (size_t i = 0; i < COUNT_OF(words); i++)
            assert_lacks(shown, words[i]);
    }
}

static void a_referees_region_draws_as_it_did(void **state) {
    (void)state;
    FigureSpace space = test_figure_space(360, 500);
    for (int seed = 0; seed < test_seeds(10); seed++) {
        Value *data = with_list("labels: [{river: 1, name: Lode}, {area: 1, name: Holt}]", "hexes",
                                generate(generator_region, seed, "9, 7"));
        assert_int_equal(str_count(check_pair(space, "hexmap", data, data), "symbol: mark"), 7);
    }
}

static void bad_settings_show_nothing(void **state) {
    (void)state;
    assert_null(
        figure_shown(&(FigureSpace){.arena = test_arena, .diag = test_diag}, "atlas", NULL, fence())
            .data);
    assert_contains(test_messages(), "there is no figure kind 'atlas'");
    const Value *data = value_from_yaml(test_arena, test_diag, NO_LOC, "{rooms: [1], secret: 2}");
    assert_null(figure_shown(&(FigureSpace){.arena = test_arena, .diag = test_diag}, "dungeon",
                             data, fence())
                    .data);
    assert_contains(test_messages(), "'secret' is '2'");
}

RUN_TESTS(TEST(each_kind_shows_its_picture_and_no_more),
          TEST(a_card_is_named_if_a_frame_turns_it_up), TEST(every_motif_that_is_kept_is_listed),
          TEST(a_players_dungeon_is_the_same_whatever_its_secrets),
          TEST(a_players_underworld_is_the_same_whatever_its_secrets),
          TEST(a_sketch_of_an_underworld_holds_only_its_known_rooms),
          TEST(a_sketch_takes_nothing_from_the_rest_of_the_level),
          TEST(names_routes_and_sections_draw_as_they_did),
          TEST(a_referees_dungeon_shows_one_level_whole), TEST(rolled_tiles_draw_as_they_did),
          TEST(a_players_region_is_the_same_whatever_its_sites),
          TEST(a_referees_region_draws_as_it_did), TEST(bad_settings_show_nothing))
