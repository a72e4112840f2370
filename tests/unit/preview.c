/* Where results and source lines are on a page. */
#include "support/rolling.h"

#include "dice/rng.h"
#include "draw/image/ground.h"
#include "press/raster.h"
#include "support/pictures.h"
#include "support/previews.h"

#include <jansson.h>

/* Tables of one row, so that every seed gives the same words. */
#define TABLE(name, row)                                                                           \
    "\n{{hide}}\n## " name "\n\n| d1 | Text |\n|---|---|\n| 1 | " row " |\n{{end}}\n"
#define GUEST                                                                                      \
    "\n{{hide}}\n## Guest\n\n| d1 | Name | Trade |\n|---|---|---|\n| 1 | Ada | smith |\n{{end}}\n"
#define BEAST TABLE("Beast", "grey wolf")
#define SQUARE                                                                                     \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' height='9'/></svg>"

static BuildRequest request_for(const char *source) {
    return (BuildRequest){.source = scratch_write("zine.md", source), .roll.seed = "s"};
}

static Previewed preview_of(const char *source) {
    return previewed(test_arena, request_for(source));
}

static void add_words_in(Buf *text, const SurveyedPage *page, Rect box) {
    for (size_t i = 0; i < page->letters.count; i++)
        if (letter_is_in(&page->letters.items[i], box))
            buf_add_codepoint(text, page->letters.items[i].character);
}

/* "ROLL[the words in its first box/and in its second]" for each spot. */
static const char *spots_in(const Previewed *preview) {
    Buf text = {.arena = test_arena};
    for (size_t p = 0; p < preview->surveyed.count; p++) {
        const SurveyedPage *page = &preview->surveyed.items[p];
        for (size_t i = 0; i < page->spots.count; i++) {
            const PageSpot *spot = &page->spots.items[i];
            buf_format(&text, "%s%zu[", text.length ? " " : "", spot->roll);
            for (size_t b = 0; b < spot->boxes.count; b++) {
                buf_add(&text, b ? "/" : "");
                add_words_in(&text, page, spot->boxes.items[b]);
            }
            buf_add(&text, "]");
        }
    }
    return buf_text(&text);
}

static const char *spots_of(const char *source) {
    Previewed preview = preview_of(source);
    return spots_in(&preview);
}

#define assert_spots(source, expected) assert_string_equal(spots_of(source), expected)

static void a_spot_holds_exactly_what_its_roll_printed(void **state) {
    (void)state;
    assert_spots("A grey wolf meets a {{Beast}}, and a grey wolf." BEAST, "0[grey wolf]");
    assert_spots("It is 1{{d1}}1 feet, un{{Beast}}ish." BEAST, "0[1] 1[grey wolf]");
    assert_spots("{{Hoard}}." TABLE("Hoard", "a chest of {{Coins}} here")
                     TABLE("Coins", "just {{d1 + 40}} coins"),
                 "0[a chest of just 41 coins here] 1[just 41 coins] 2[41]");
    assert_spots("Nothing is rolled.", "");
}

static void spots_are_found_in_every_kind_of_block(void **state) {
    (void)state;
    assert_spots(
        "Text.\n\n## The {{d1 + 1}} ways\n\n| A | B |\n|---|---|\n| 3 | {{d1 + 2}} |\n\n"
        "> [!note] {{d1 + 3}} notes\n> Of {{d1 + 4}}.\n\n> [!card]\n> Card {{d1 + 5}}\n\n"
        "- [ ] {{d1 + 6}}\n\n<p>Raw {{d1 + 7}}</p>\n\nSee[^a] it.\n\n[^a]: Note {{d1 + 8}}.\n",
        "0[2] 1[3] 2[4] 3[5] 4[6] 5[7] 6[8] 7[9]");
    assert_spots("> [!verse]\n> One {{Beast}}\n> Two `x` {{d1}}" BEAST, "0[grey wolf] 1[1]");
}

static void markup_that_is_not_printed_misleads_no_spot(void **state) {
    (void)state;
    assert_spots("1. {{d1}}\n2. {{d1 + 1}}\n\n> - 1. {{d1}}", "0[1] 1[2] 2[1]");
    assert_spots("[a](http://x.org/1){{d1}} <span title='2'>{{d1 + 1}}</span> <!-- 3 -->{{d1 + 2}}",
                 "0[1] 1[2] 2[3]");
    assert_spots("> [!note]\n> {{Word}}" TABLE("Word", "note"), "0[note]");
    assert_spots("A[^1]\n\n[^1]: {{d1}}", "0[1]");
    assert_spots("{{boxes 1}}{{d1}} {{blank 2}}{{d1 + 1}}", "0[1] 1[2]");
    assert_spots("x {{Word}} y" TABLE("Word", "\"it's\" **5\\*** &amp; &eacute;&#33; 6'"),
                 "0[“it’s” 5* & é! 6′]");
    assert_spots("`a\nb` one\nand {{d1}} <http://a.org> {{d1 + 1}}", "0[1] 1[2]");
}

/* Each result is a 7. Others are in markup, and print only as part of an address. */
static const char *random_markup(int seed) {
    static const char *const parts[] = {" ",
                                        " ",
                                        "\n",
                                        "\n\n",
                                        "*",
                                        "**",
                                        "_",
                                        "~~",
                                        "word",
                                        "1",
                                        "1. ",
                                        "- ",
                                        "> ",
                                        "\n## ",
                                        "\"",
                                        "'",
                                        "&amp;",
                                        "&nbsp;",
                                        "&#49;",
                                        "\\*",
                                        "\\\n",
                                        "[",
                                        "]",
                                        " [a](http://a.org/x7)",
                                        "<b title='x7'>",
                                        "</b>",
                                        "<br>",
                                        " <!-- x7 --> ",
                                        " `1` ",
                                        "|",
                                        "\n\n| a | b |\n|---|---|\n| ",
                                        "\n\n> [!note] ",
                                        "é",
                                        "...",
                                        "{{boxes 2}}",
                                        "{{badge 1}}",
                                        "{{blank 2}}",
                                        "[[Note|1]]",
                                        "\n- [ ] ",
                                        "\n\n<div>",
                                        "!",
                                        "("};
    Rng rng = rng_stream("markup", "", (uint64_t)seed);
    Buf source = {.arena = test_arena};
    buf_add(&source, "Start ");
    for (int i = 0; i < 30; i++) {
        const char *part = parts[rng_below(&rng, COUNT_OF(parts))];
        buf_add(&source, part);
        if (!rng_below(&rng, 3))
            buf_add(&source, "x{{d1 + 6}}");
    }
    return source.text;
}

static void results_are_found_among_random_markup(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(400); seed++) {
        const char *source = random_markup(seed);
        Arena *arena = arena_new();
        Previewed preview = previewed(arena, request_for(source));
        const char *spots = spots_in(&preview);
        size_t sevens = 0;
        for (const SurveyedPage *page = preview.surveyed.items;
             page <= &VEC_LAST(&preview.surveyed); page++)
            for (size_t i = 0; i < page->letters.count; i++)
                sevens += page->letters.items[i].character == '7' &&
                          (i < 2 || page->letters.items[i - 2].character != '/');
        if (str_count(spots, "[7]") != sevens || str_count(spots, "[") != sevens)
            fail_msg("%zu results, but %s, in:\n%s", sevens, spots, source);
        arena_free(arena);
    }
}

static void a_spot_has_a_box_on_each_line_and_page(void **state) {
    (void)state;
    const char *fill = text_repeated("uncomfortable misunderstandings notwithstanding ", 200);
    Previewed preview = preview_of(
        str_format(test_arena, "Before {{Long}} after." TABLE("Long", "first %slast"), fill));
    assert_true(preview.surveyed.count > 1);
    const char *spots = spots_in(&preview);
    assert_contains(spots, "-/");
    static const char *const joins[][2] = {{"] 0[", "/"}, {"-/", ""}, {"/", " "}};
    for (size_t i = 0; i < COUNT_OF(joins); i++)
        spots = str_replace(test_arena, spots, joins[i][0], joins[i][1]);
    assert_string_equal(spots, str_format(test_arena, "0[first %slast]", fill));
}

static void a_result_keeps_its_spot_through_names_and_helpers(void **state) {
    (void)state;
    assert_spots("{{let g = Guest}}{{g: Name}} is a {{g: Trade}}." GUEST, "0[Ada] 0[smith]");
    assert_spots(
        "{{let b = Beast}}{{let n = d1 + 2}}{{cap b}}: {{words n}}, {{plural n (b)}}." BEAST,
        "0[Grey wolf] 1[three] 1[3 grey wolves] 0[grey wolves]");
    assert_spots("{{let all_of = d1, d1 + 1}}{{each all_of as n}}<{{n}}> {{end}}{{list all_of}}",
                 "0[1] 1[2] 0[1] 1[2]");
    assert_spots("{{let p}}\nSee {{Beast}} go.\n{{end}}\nNow: {{p}}" BEAST, "0[grey wolf]");
    assert_spots("{{let pack = Beast, \"x\"}}{{one pack where it is not \"x\"}}" BEAST,
                 "1[grey wolf] 0[grey wolf]");
    assert_spots("{{let ways = \"north\", \"south\"}}{{let w = ways at d1}}Go {{w}}.", "0[north]");
}

static void a_roll_that_decides_has_the_text_that_it_chose(void **state) {
    (void)state;
    assert_spots("It {{if d1 > 1}}stays{{else}}goes{{end}} now.", "0[goes]");
    assert_spots("{{let n = d1}}It {{if n > 1}}stays{{else}}goes{{end}} now.", "0[goes]");
    assert_spots("{{let n = d1}}\n{{if n is 1}}\nA whole paragraph.\n{{end}}", "");
    assert_spots("Go {{repeat d1 + 1}}on {{end}}now.", "0[on on]");
    assert_spots("{{list draw d1 Beast}}" BEAST, "0[grey wolf] 1[grey wolf]");
}

static void marks_are_spots(void **state) {
    (void)state;
    Previewed preview = preview_of("{{let n = d1 + 6}}a {{badge n}} b {{boxes n}} c {{boxes 7}}");
    assert_string_equal(spots_in(&preview), "0[7] 0[]");
    double width = preview.surveyed.items[0].spots.items[1].boxes.items[0].width;
    assert_in_range(width, 7 * 8, 7 * 13);
}

static void a_rolled_title_is_a_spot(void **state) {
    (void)state;
    assert_spots("---\ntitle: \"Al's {{Beast as b}}\"\nsubtitle: For {{d1}}\n---\nText." BEAST,
                 "0[grey wolf] 1[1]");
    assert_spots("# The *{{Beast}}* Inn\n\nText." BEAST, "0[grey wolf]");
}

static void a_figure_or_picture_is_a_spot_for_its_roll(void **state) {
    (void)state;
    scratch_write("1.svg", SQUARE);
    assert_spots("![a](1.svg) ![b]({{d1}}.svg)", "0[]");
    assert_spots("```figure clock\nsteps: {{d1 + 3}}\n```", "0[]");
    Previewed preview =
        preview_of("{{let plan = dungeon 8, 1}}\n```figure dungeon\nrooms: {{plan}}\n```");
    const SurveyedPage *page = &preview.surveyed.items[0];
    assert_int_equal(page->spots.count, 1);
    assert_memory_equal(&page->spots.items[0].boxes.items[0].height,
                        &page->blocks.items[0].box.height, sizeof(double));
    assert_spots("{{let guests = Guest, Guest}}\n```figure strip\nstops: {{guests}}\n```" GUEST,
                 "0[1Ada] 1[2Ada]");
}

static void players_have_blocks_but_no_spots(void **state) {
    (void)state;
    BuildRequest request =
        request_for("---\ntitle: \"{{Guest: Name}}\"\n---\n{{d6}}{{gm}} secret{{end}}\n\n"
                    "```figure strip\nstops: [\"{{Guest: Name}}\"]\n```" GUEST);
    request.editions = EDITIONS_PLAYER;
    Previewed preview = previewed(test_arena, request);
    assert_string_equal(spots_in(&preview), "");
    assert_int_equal(preview.surveyed.items[0].blocks.count, 3);
    assert_int_equal(preview_page_of_roll(preview.preview, 0), NO_PAGE);
}

static void spots_turn_with_a_folded_sheet(void **state) {
    (void)state;
    BuildRequest request = request_for("One {{d1}}\n\n{{page}}\n\nTwo {{Beast}} here" BEAST);
    request.press.impose = FOLD_MINI;
    Previewed preview = previewed(test_arena, request);
    assert_int_equal(preview.surveyed.count, 1);
    assert_string_equal(spots_in(&preview), "1[grey wolf] 0[1]");
}

static void a_record_keeps_its_spots(void **state) {
    (void)state;
    BuildRequest request = request_for("---\ntitle: The {{d1}} Inn\n---\nA {{Beast}}." BEAST);
    request.host = &DISK;
    request.formats = FORMAT_JSON;
    const char *json = build_files(test_arena, test_diag, &request).files.items[0].bytes.data;
    static const char *const edits[][3] = {{"\n", "\n", "1[1] 0[grey wolf]"},
                                           {"[\"spot\",\"0\"]", "[\"spot\",\"99\"]", "1[1]"},
                                           {"[\"spot\",", "[\"roll\",", ""}};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        const char *path =
            scratch_write("saved.json", str_replace(test_arena, json, edits[i][0], edits[i][1]));
        Previewed preview = previewed(test_arena, (BuildRequest){.source = path});
        assert_string_equal(spots_in(&preview), edits[i][2]);
    }
}

static void a_referees_own_words_are_the_spot(void **state) {
    (void)state;
    BuildRequest request =
        request_for("A {{Beast as b}}, and {{Guest as g}} the {{g: Trade}}." BEAST GUEST);
    Previewed rolled = previewed(test_arena, request);
    const Roll *rolls = rolled.instance->rolls.items;
    VEC_PUSH(test_arena, &request.roll.changes,
             (Change){.kind = CHANGE_WRITE, .id = rolls[0].id, .text = "*red* fox"});
    VEC_PUSH(test_arena, &request.roll.changes,
             (Change){.kind = CHANGE_WRITE, .id = rolls[1].id, .field = "Trade", .text = "spy"});
    Previewed written = previewed(test_arena, request);
    assert_string_equal(spots_in(&written), "0[red fox] 1[Ada, spy] 1[spy]");
}

static void spots_do_not_change_what_is_printed(void **state) {
    (void)state;
    assert_rolls("{{plural 2 (\"{{Stem}}y\")}}" TABLE("Stem", "da"), "2 days");
    assert_rolls("{{plural 2 (\"{{Coil}} rope\")}}" TABLE("Coil", "coil of"), "2 coils of rope");
}

static const char *blocks_of(const SurveyedPage *page) {
    Buf text = {.arena = test_arena};
    for (size_t i = 0; i < page->blocks.count; i++) {
        const PageBlock *block = &page->blocks.items[i];
        buf_format(&text, "%s %s:%d %s\n", block->role, path_name(block->loc.file), block->loc.line,
                   str_trim(test_arena, buf_text(&block->text)));
    }
    return buf_text(&text);
}

static void blocks_have_their_words_and_lines(void **state) {
    (void)state;
    scratch_write("a.svg", SQUARE);
    scratch_write("part.md", "\nIncluded.\n");
    Previewed preview =
        preview_of("---\nfooter: Foot\ntitle: Inn\n---\nOne *two*\nthree {{boxes 8}}.\n\n"
                   "## {{badge 4}} Hall\n\n| A | B |\n|---|---|\n| c | d |\n\n![Art](a.svg)\n\n"
                   "{{include part.md}}\n");
    const SurveyedPage *page = &preview.surveyed.items[0];
    assert_string_equal(blocks_of(page), "H1 zine.md:3 Inn\n"
                                         "P zine.md:5 One two three 8 tick boxes .\n"
                                         "H2 zine.md:8 4 Hall\n"
                                         "TH zine.md:10 A\nTH zine.md:10 B\n"
                                         "TD zine.md:12 c\nTD zine.md:12 d\n"
                                         "Figure zine.md:14 Art\n"
                                         "P part.md:2 Included.\n");
    Buf words = {.arena = test_arena};
    add_words_in(&words, page, page->blocks.items[6].box);
    assert_string_equal(buf_text(&words), "d");
}

static void a_block_reads_whole_words_across_its_lines(void **state) {
    (void)state;
    const char *text = str_trim(test_arena, text_repeated("uncomfortable misunderstandings ", 20));
    Previewed preview = preview_of(text);
    assert_string_equal(blocks_of(&preview.surveyed.items[0]),
                        str_format(test_arena, "P zine.md:1 %s\n", text));
}

static void rolls_and_lines_lead_to_their_pages(void **state) {
    (void)state;
    Previewed preview =
        preview_of("{{let n = d6}}{{let unseen = d6}}\n{{contents}}\n\n{{page}}\n\n"
                   "## First\n\n{{page}}\n\n## Second {{n}}\n\n{{page}}\n\n{{n}}\n");
    assert_int_equal(preview_page_of_roll(preview.preview, 0), 2);
    assert_int_equal(preview_page_of_roll(preview.preview, 1), NO_PAGE);
    static const int pages[][2] = {{6, 1}, {9, 1}, {10, 2}, {14, 3}, {500, 3}};
    const char *file = preview.instance->path;
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        assert_int_equal(preview_page_of_line(preview.preview, (SrcLoc){file, pages[i][0]}),
                         pages[i][1]);
    assert_int_equal(preview_page_of_line(preview.preview, (SrcLoc){"other.md", 6}), NO_PAGE);
}

static void a_page_is_described_and_has_each_picture_once(void **state) {
    (void)state;
    scratch_jpeg("a.jpg", 900, 300, 6);
    Previewed preview = preview_of("Say \"\\\\\" {{d1}}.\n\n![](a.jpg) ![](a.jpg)");
    Blobs blobs = preview_page(test_arena, preview.preview, 0);
    assert_int_equal(blobs.count, 3);
    assert_int_equal(bytes_find(blobs.items[2], 0, "Exif"), SIZE_MAX);
    json_t *page = json_loadb(blobs.items[0].data, blobs.items[0].size, 0, NULL);
    const char *text = NULL;
    int roll = -1, line = 0;
    double box[4];
    assert_int_equal(json_unpack(page, "{s[{sis[[ffff]]}]s[{sss{si}}]}", "spots", "roll", &roll,
                                 "boxes", box, box + 1, box + 2, box + 3, "blocks", "text", &text,
                                 "place", "line", &line),
                     0);
    assert_string_equal(str_format(test_arena, "%d %d %s", roll, line, text), "0 1 Say “\\” 1.");
    json_decref(page);
    Buf words = {.arena = test_arena};
    add_words_in(&words, &preview.surveyed.items[0], (Rect){box[0], box[1], box[2], box[3]});
    assert_string_equal(buf_text(&words), "1");
}

static void a_memo_spares_a_picture_its_second_check(void **state) {
    (void)state;
    Memo memo = {0};
    Asset first = {"a.jpg", scratch_jpeg("a.jpg", 90, 30, 6)},
          second = {"a.jpg", scratch_jpeg("a.jpg", 50, 20, 1)};
    const Asset *const order[] = {&first, &second, &first, &second};
    size_t kept[COUNT_OF(order)];
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const char *why;
        const Image *image =
            image_open(test_arena, test_diag, &(Host){.memo = &memo}, order[i], NO_LOC, &why);
        assert_int_equal(image->width, i % 2 ? 50 : 30);
        assert_int_equal(image->jpeg_channels, 3);
        kept[i] = memo.bytes;
    }
    memo_clear(&memo);
    assert_true(kept[0] < kept[1] && kept[1] == kept[3]);
}

/* The colour under a point of text, then the tone of the picture as a cover would take it. */
static void read_colours(Memo *memo, const Asset *asset, Colour colours[2]) {
    const char *why;
    Canvas *page = canvas_new(test_arena);
    canvas_image(page,
                 image_open(test_arena, test_diag, &(Host){.memo = memo}, asset, NO_LOC, &why),
                 (Rect){0, 0, 100, 100});
    Grounds grounds = {.arena = test_arena};
    grounds_walk(&grounds, page, NULL, NULL);
    colours[0] = grounds_at(&grounds, (Point){90, 10}).colour;
    colours[1] = raster_tone(page, (Rect){60, 0, 40, 40}).mean;
}

static void a_memo_changes_no_colour_that_is_read_from_a_picture(void **state) {
    (void)state;
    Asset asset = {"a.jpg", scratch_jpeg("a.jpg", 90, 30, 1)};
    Memo memo = {0};
    Colour fresh[2], first[2], again[2];
    read_colours(NULL, &asset, fresh);
    read_colours(&memo, &asset, first);
    read_colours(&memo, &asset, again);
    memo_clear(&memo);
    assert_memory_equal(first, fresh, sizeof fresh);
    assert_memory_equal(again, fresh, sizeof fresh);
}

RUN_TESTS(
    TEST(results_are_found_among_random_markup), TEST(a_memo_spares_a_picture_its_second_check),
    TEST(a_memo_changes_no_colour_that_is_read_from_a_picture),
    TEST(a_spot_holds_exactly_what_its_roll_printed), TEST(spots_are_found_in_every_kind_of_block),
    TEST(markup_that_is_not_printed_misleads_no_spot), TEST(a_spot_has_a_box_on_each_line_and_page),
    TEST(a_result_keeps_its_spot_through_names_and_helpers),
    TEST(a_roll_that_decides_has_the_text_that_it_chose), TEST(marks_are_spots),
    TEST(a_rolled_title_is_a_spot), TEST(a_figure_or_picture_is_a_spot_for_its_roll),
    TEST(players_have_blocks_but_no_spots), TEST(spots_turn_with_a_folded_sheet),
    TEST(a_record_keeps_its_spots), TEST(a_referees_own_words_are_the_spot),
    TEST(spots_do_not_change_what_is_printed), TEST(blocks_have_their_words_and_lines),
    TEST(a_block_reads_whole_words_across_its_lines), TEST(rolls_and_lines_lead_to_their_pages),
    TEST(a_page_is_described_and_has_each_picture_once))
