/* What html_write puts in the file. tests/browser tries how it looks and behaves. */
#include "html/html.h"

#include "doc/read/parse.h"
#include "html/svg_text.h"
#include "support/manuscript.h"
#include "support/testing.h"

#include <libxml/parser.h>

#define OWN "templates/html/"

static const char *write_with(const Manuscript *manuscript, const char *theme_name,
                              Assets *assets) {
    const Theme *theme = theme_load(test_arena, test_diag, assets, theme_name, manuscript->loc,
                                    manuscript->loc, manuscript->front_matter);
    const Doc *doc = doc_parse(test_arena, test_diag, assets, manuscript, theme);
    assert_non_null(theme);
    assert_non_null(doc);
    return html_write(test_arena, test_diag,
                      &(HtmlJob){doc, theme, fonts_new(&DISK, test_arena), assets, false})
        .data;
}

static const char *page_of(const char *front_matter, const char *markdown) {
    return write_with(test_manuscript(front_matter, markdown), NULL, test_assets());
}

/* Between <main> and its end, without the attributes that only choose a look or serve the search.
 */
static const char *main_of(const char *page) {
    assert_non_null(page);
    Buf text = {.arena = test_arena};
    for (const char *c = strstr(page, "<main>") + strlen("<main>"); !str_starts(c, "</main>");
         c++) {
        if (str_starts(c, " class=\"") || str_starts(c, " data-name=\""))
            c = strchr(strchr(c, '"') + 1, '"');
        else if (*c != '\n')
            buf_add_char(&text, *c);
    }
    return buf_text(&text);
}

static const char *markup_of(const char *markdown) {
    return main_of(page_of("title: T", markdown));
}

static void blocks_and_spans_get_their_own_elements(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"*a* **b** ~~c~~ `d`\\\ne",
         "<p><em>a</em> <strong>b</strong> <s>c</s> <code>d</code><br/>e</p>"},
        {"> a", "<blockquote><p>a</p></blockquote>"},
        {"> [!note] T\n> a", "<div role=\"note\"><p>T</p><p>a</p></div>"},
        {"> [!note]- T\n> a", "<details><summary>T</summary><p>a</p></details>"},
        {"> [!tip]+ T\n> a", "<details open=\"\"><summary>T</summary>"},
        {"> [!note|no-title]- T\n> a", "<details><summary>Show</summary><p>a</p>"},
        {"> [!note]- T", "<div role=\"note\"><p>T</p></div>"},
        {"> [!slip]- T\n> a", "<div role=\"group\"><p>T</p>"},
        {"[a](#b)\n\n> [!note]- T {#b}\n> c", "href=\"#b\">a</a></p><details><summary id=\"b\">T<"},
        {"[a](#b)\n\n> [!stat] T {#b}\n> c", "<p id=\"b\">T<"},
        {"> [!note] T {b}", "<p>T {b}</p>"},
        {"3. a\n4. b\n7. c",
         "<ol><li value=\"3\"><p>a</p></li><li><p>b</p></li><li value=\"7\"><p>c</p></li></ol>"},
        {"```\n<b>\n```", "<pre><code>&lt;b&gt;</code></pre>"},
        {"| a | |\n|-|-|\n| b | c |",
         "<thead><tr><th "
         "scope=\"col\">a</th><td></td></tr></thead><tbody><tr><td>b</td><td>c</td></tr></tbody>"},
        {"- [x] Rope", "<input type=\"checkbox\" aria-label=\"Rope\" checked=\"\"/>"},
        {"| a | b |\n|-|-|\n| Oil | " MARK("boxes 2") " |", "aria-label=\"2 of 2: Oil\""},
        {"a " MARK("right") "b\\\nc", "<span>b</span><br/>c"},
        {"[a](https://example.org/?a&b)", "<a href=\"https://example.org/?a&amp;b\">a</a>"},
        {"## Far end\n[a](#far-end)", "<a href=\"#far-end\">a</a>"},
        {"a[^n]\n\n[^n]: b", "<li id=\"note_1\"><p>b</p><a href=\"#cite_1\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(markup_of(cases[i][0]), cases[i][1]);
}

/* Of each place to mark, with "|" between them. In `markdown`, @ is a box and _ and ~ are blanks.
 */
static const char *places_of(const char *markdown, const char *attribute) {
    markdown = str_replace(test_arena, markdown, "@", MARK("boxes 1"));
    markdown = str_replace(test_arena, markdown, "_", MARK("blank 3"));
    const char *markup = markup_of(str_replace(test_arena, markdown, "~", MARK("blank")));
    const char *opening = str_format(test_arena, " data-%s=\"", attribute);
    Strings values = {0};
    while ((markup = strstr(markup, opening))) {
        markup += strlen(opening);
        VEC_PUSH(test_arena, &values, str_copy_n(test_arena, markup, strcspn(markup, "\"")));
    }
    return str_join(test_arena, &values, "|");
}

static void each_mark_finds_its_own_label(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Climb @ Old lore @", "Climb|Old lore"},
        {"@ Climb @ Old lore", "Climb|Old lore"},
        {"Skills: @ climb, @ swim", "climb|swim"},
        {"Pick one @ Climb · @ **Swim**", "Climb|Swim"},
        {"Torches: @ Rations: @ Mark one a day", "Torches|Rations"},
        {"Take a rope @ or a lamp @ before you go.", "Take a rope|or a lamp"},
        {"Tally each use of a skill. Arcana\u00A0_ Old lore\u00A0_", "Arcana|Old lore"},
        {"Lessons: @ Guide: ~", "Lessons|Guide"},
        {"Oil @\\\n@ Rope", "Oil|Rope"},
        {"- [ ] Oil @ Rope @", "Oil  Rope|Oil|Rope"},
        {"|a|b|c|d|\n|-|-|-|-|\n|@|Oil|@|Rope|", "Oil|Rope"},
        {"|a|b|\n|-|-|\n|Oil| |\n|Rope|wet|\n| | |", "3: a|3: b"},
        {"|a| |b|\n|-|-|-|\n|Oil| |Rope|", ""},
        {"|a|b|\n|-|-|\n|Oil|●|\n|Rope|○|", ""},
        {"```figure places\nblank: 2\nfirst: 4\n```", "Name: 4|Name: 5|Name: 4|Name: 5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(places_of(cases[i][0], "label"), cases[i][1]);
}

static void a_place_keeps_its_key_only_while_it_is_the_same_thing(void **state) {
    (void)state;
    static const struct {
        const char *before, *after;
        bool is_same;
    } cases[] = {
        {"Teh door.\n\nOil @", "The door.\n\nIt creaks.\n\nOil @", true},
        {"## A\n## B\n## C\nOil @", "## A\n## X\n## C\nOil @", true},
        {"# Upper\n## 3. Well\nOil @", "# Top\n## 3. Well\nOil @", true},
        {"Name _", "Name ~", true},
        {"Oil @", "Oil _", false},
        {"## 3. Well\nOil @", "## 3. Crypt\nOil @", false},
        {"## Well\n### Loot\nOil @", "## Crypt\n### Loot\nOil @", false},
        {"> [!stat]\n> Ghoul\n>\n> HP @", "> [!stat]\n> Goat\n>\n> HP @", false},
        {"- Ghoul\n  - [ ] slain", "- Goat\n  - [ ] slain", false},
        {"Ogre\n\nHP @\n\nTroll\n\nHP @", "Troll\n\nHP @\n\nOgre\n\nHP @", false},
        {"Ghoul\n\n@", "Goat\n\n@", false},
        {"|a|b|\n|-|-|\n|Ghoul|@|", "|a|b|\n|-|-|\n|Goat|@|", false},
        {"```figure clock\nname: Fire\n```", "```figure clock\nname: Fire\nsteps: 8\n```", true},
        {"```figure clock\nname: Fire\n```", "```figure clock\nname: Flood\n```", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *before = places_of(cases[i].before, "place");
        assert_true(*before);
        if (str_eq(before, places_of(cases[i].after, "place")) != cases[i].is_same)
            fail_msg("%s", cases[i].after);
    }
}

static void headings_skip_no_level_and_are_listed(void **state) {
    (void)state;
    const char *page = page_of("title: T", "### A\n###### B\n## C\n> ## Quoted\n");
    assert_contains(main_of(page), "<h2 id=\"a\">A</h2><h3 id=\"b\">B</h3><h2 id=\"c\">C</h2>");
    assert_contains(page, "<a href=\"#a\">A</a><ol><li><a href=\"#b\">B</a>");
    assert_lacks(page, "href=\"#quoted\"");
    assert_lacks(page_of("title: T", "## A\n## B"), "<nav");
}

static void credits_and_contents_are_written_once(void **state) {
    (void)state;
    const char *page =
        page_of("licence: Gratis", "## A\n\n" MARK("credits") "\n\n" MARK("credits") "\n\n" MARK(
                                       "contents") "\n\n" MARK("contents"));
    assert_int_equal(str_count(page, "Gratis"), 1);
    assert_contains(main_of(page), "Gratis");
    assert_int_equal(str_count(page, "href=\"#a\""), 1);
}

static void odds_and_roll_ids_reach_the_page(void **state) {
    (void)state;
    Manuscript *manuscript = test_manuscript("title: T", "## Sky\n\n- Fog\n- Sun\n\nRain");
    VEC_PUSH(test_arena, &manuscript->lines.items[2].picks, (Pick){0, 1, 0, 1, .chance = 0.25});
    VEC_PUSH(test_arena, &manuscript->lines.items[2].picks, (Pick){1, 1, 0, 1, .chance = 0.75});
    VEC_PUSH(test_arena, &manuscript->lines.items[5].roll_ids, "sky/\"d6\"");
    const char *text = main_of(write_with(manuscript, NULL, test_assets()));
    assert_contains(text, "data-picks=\"[[[0,1,0,1,0.25],[1,1,0,1,0.75]]]\"");
    assert_contains(text, "aria-label=\"Roll on Sky\"");
    assert_contains(text, "<p data-rolls=\"sky/&quot;d6&quot;\">Rain</p>");
}

static void text_stays_text_wherever_it_is_written(void **state) {
    (void)state;
    scratch_write("dot.svg", "<svg viewBox='0 0 2 2'><title>x</title><circle r='1'/></svg>");
    scratch_write("own.xml", "<theme extends='gothic' bullet='&lt;'/>");
    Manuscript *manuscript =
        test_manuscript("{title: '</title><i>', subtitle: '\"><i>', author: '<i>', footer: '<i>'}",
                        "## \\<i>\n\n| \\<i> |\n|-|\n| " MARK(
                            "boxes 1") " |\n\n![\\\"\\>\\<i>](dot.svg '\\<i>')\n\n"
                                       "```figure clock\nname: <i>\ncaption: "
                                       "<i>\n```\n\n[a](javascript:b) <i onclick=c>d</i>");
    manuscript->seed = "<i>";
    const char *page = write_with(manuscript, "own.xml", test_assets());
    assert_non_null(page);
    assert_lacks(page, "<i>");
    assert_lacks(page, "javascript:");
    assert_lacks(page, "onclick");
    assert_contains(page, "--bullet:\"\\00003c");
    assert_int_equal(str_count(page, "<script"), 1);

    const char *body = strstr(page, "<div class=\"page\">");
    const char *xml =
        str_format(test_arena, "<a>%.*s</a>", (int)(strstr(body, "<script") - body), body);
    xmlDoc *tree = xmlReadDoc(BAD_CAST xml, NULL, "UTF-8", 0);
    assert_non_null(tree);
    xmlFreeDoc(tree);
}

static void a_shell_and_style_beside_the_source_are_used(void **state) {
    (void)state;
    scratch_write(
        OWN "page.html",
        "\xEF\xBB\xBF<!DOCTYPE html>\r\n<html><body><main><slot name=text></slot></main><p>Żółć "
        "&amp; <a href='https://example.org'>co</a><br></body></html>");
    scratch_write(OWN "page.css", "p{content:'</style>'}");
    scratch_write(OWN "page.js", "ownScript()");
    const char *page = page_of("title: T", "Words");
    assert_string_equal(main_of(page), "<p>Words</p>");
    assert_contains(page, "<p>Żółć &amp; <a href=\"https://example.org\">co</a><br/></p>");
    assert_contains(page, "p{content:'<\\/style>'}</style>");
    assert_lacks(page, "ownScript");
    assert_contains(test_messages(), "warning: " OWN "page.js is left out");
}

static void a_shell_that_could_act_is_refused_by_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<script>a()</script>", "page.html:2: error: <script> is not allowed"},
        {"<svg></svg>", "<svg> is not allowed"},
        {"<meta http-equiv=refresh>", "<meta> is not allowed"},
        {"<p onclick='a()'>", "page.html:2: error: the attribute 'onclick' is not allowed"},
        {"<a href=' JavaScript:a()'>b</a>", "a link in a page's shell starts with"},
        {"<slot name=text></slot>", "the slot 'text' is here a second time"},
        {"<slot name=titel></slot>", "there is no slot 'titel'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(OWN "page.html",
                      str_format(test_arena, "<slot name=text></slot>\n%s", cases[i][0]));
        assert_null(page_of("title: T", "Words"));
        assert_contains(test_messages(), cases[i][1]);
    }
    scratch_write(OWN "page.html", "");
    assert_null(page_of("title: T", "Words"));
    assert_contains(test_messages(), "the text has nowhere to go");
}

static void a_record_cannot_replace_the_script(void **state) {
    (void)state;
    Assets *assets = test_assets();
    assets_put(assets, DATA_PREFIX OWN "page.js", (Bytes){"ownScript()", 11});
    assert_lacks(write_with(test_manuscript("title: T", "Words"), NULL, assets), "ownScript");
}

static void a_picture_is_embedded_once(void **state) {
    (void)state;
    run_ok("cp \"$CHECKOUT/tests/browser/zine/flag.png\" .");
    const char *page =
        page_of("title: T", "![a](flag.png)\n\n![b](flag.png)\n\n![c](flag.png)\n\n![](flag.png)");
    assert_int_equal(str_count(page, "data:image/png;base64,iVBOR"), 1);
    assert_contains(page, "aria-label=\"Picture\"");
    assert_contains(page_of("title: T", "![a](flag.png)"), "alt=\"a\" width=\"96\" height=\"48\"");
    scratch_write("own.xml", "<theme><ornament place='rule' file='flag.png'/></theme>");
    page = write_with(test_manuscript("{cover: flag.png, cover-layout: art, background: flag.png}",
                                      "![a](flag.png)\n\n---\n\n| a |\n|-|\n| ![b](flag.png) |\n\n"
                                      "```figure map\nimage: flag.png\nwidth: 50%\n```"),
                      "own.xml", test_assets());
    assert_int_equal(str_count(page, "data:image/png;base64,iVBOR"), 1);
    assert_int_equal(str_count(page, "<use href=\"#_0\""), 6);
}

static void a_picture_takes_its_size_and_place(void **state) {
    (void)state;
    run_ok("cp \"$CHECKOUT/tests/browser/zine/flag.png\" .");
    static const char *const cases[][2] = {
        {"![a](flag.png){width=115pt}", "style=\"width:10rem\""},
        {"![a](flag.png){width=90% height=23pt}", "style=\"width:4rem\""},
        {"![a](flag.png){align=left}", "<figure class=\"beside on-left\" style=\"width:40%\">"},
        {"![a](flag.png){align=right width=230pt}",
         "class=\"beside on-right broad\" style=\"width:20rem\""},
        {"![a](flag.png){place=top height=46pt}", "style=\"width:100%;height:4rem\""},
        {"![a](flag.png){place=spread}", "<figure class=\"full\"><img"},
        {"| a |\n|-|\n| ![b](flag.png){width=23pt} |",
         "alt=\"b\" width=\"96\" height=\"48\" style=\"width:2rem\""},
        {"```figure clock\nalign: right\n```", "<figure class=\"beside on-right"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(page_of("title: T", cases[i][0]), cases[i][1]);
    assert_lacks(page_of("title: T", "![a](flag.png){place=gap}"), "image/png");
    assert_lacks(page_of("cover: flag.png", "a"), "image/png");
}

static void a_box_of_the_themes_own_goes_by_a_number(void **state) {
    (void)state;
    scratch_write("own.xml",
                  "<theme><style name='x}&lt;y' extends='stat' cells='yes' fill='#123'/></theme>");
    const char *page =
        write_with(test_manuscript("title: T", "> [!x}<y]\n> | HD | AC |\n> |-|-|\n> | 1 | 9 |"),
                   "own.xml", test_assets());
    assert_string_equal(main_of(page), "<div role=\"group\"><dl><div><dt>HD</dt><dd>1</dd></div>"
                                       "<div><dt>AC</dt><dd>9</dd></div></dl></div>");
    assert_contains(page, "class=\"stat own-1 frame-bar filled ground-");
    assert_contains(page, "--paper:#112233;");
    assert_lacks(page, "x}");
}

static void the_index_links_once_to_each_section(void **state) {
    (void)state;
    const char *text =
        markup_of("## Hall\n\n[Ann]{.index} and Ann.\n\n### Loot\n\n## Well\n\nAnn[^a]\n\n"
                  "### Loot\n\nGold\n\n" MARK("index") "\n\n[^a]: Ann");
    const char *entry = text_after(text, "<p>A</p><p><b>Ann</b>: ");
    entry = str_copy_n(test_arena, entry, (size_t)(strstr(entry, "</p>") - entry));
    assert_int_equal(str_count(entry, "<a "), 3);
    assert_contains(text_after(text_after(entry, ">Hall</a> · "), ">Well</a> · "), ">Notes</a>");
    const char *id = text_after(entry, "href=\"#");
    assert_contains(
        text, str_format(test_arena, "<p><span id=\"%.*s\"></span>", (int)strcspn(id, "\""), id));
    assert_contains(text, "<p><b><a href=\"#hall\">Hall</a></b></p>");
    assert_contains(text, "<b>Loot</b>: <a href=\"#loot\">Hall</a> · <a href=\"#loot-1\">Well</a>");
}

static void a_chosen_id_is_kept_from_the_players(void **state) {
    (void)state;
    Manuscript *manuscript = test_manuscript("title: T", "## Hall {#trap}\n\n[a](#trap)");
    assert_contains(main_of(write_with(manuscript, NULL, test_assets())), "<h2 id=\"trap\">");
    manuscript->edition = EDITION_PLAYER;
    const char *page = write_with(manuscript, NULL, test_assets());
    assert_string_equal(main_of(page),
                        "<h2 id=\"heading_1\">Hall</h2><p><a href=\"#heading_1\">a</a></p>");
}

static void an_author_can_have_the_last_word(void **state) {
    (void)state;
    Manuscript *manuscript = test_manuscript(
        "{title: T, stamp: no}", "Rain\n\n" MARK("own credits") "\n\n### Thanks\n\n" MARK("end"));
    manuscript->seed = "brine";
    manuscript->edition = EDITION_GM;
    VEC_PUSH(test_arena, &manuscript->lines.items[0].roll_ids, "sky");
    const char *page = write_with(manuscript, NULL, test_assets());
    assert_string_equal(main_of(page),
                        "<p>Rain</p><div><h2 id=\"thanks\">Thanks</h2></div><div></div>");
    assert_lacks(page, "brine");
    assert_lacks(page, "Referee");
}

static void a_damaged_picture_leaves_its_alt_text(void **state) {
    (void)state;
    scratch_write("torn.png", "not a picture");
    assert_string_equal(markup_of("![A map](torn.png)"), "<figure><p>A map</p></figure>");
    assert_contains(test_messages(), "zine.md:1: warning: cannot use the image 'torn.png'");
}

static void a_bad_figure_is_one_error_at_its_line(void **state) {
    (void)state;
    assert_null(page_of("title: T", "a\n\n```figure clock\nstepps: 4\n```"));
    assert_int_equal(test_diag->messages.count, 1);
    assert_contains(test_messages(), "zine.md:3: error: figure clock");
}

static void equal_shapes_are_defined_once_for_the_page(void **state) {
    (void)state;
    const char *fence =
        "```figure cards\npiles: [AS 2S KH, {name: b}]\nmoves: [{from: 1, to: b}]\n```\n";
    const char *once = page_of("title: T", fence);
    const char *twice = page_of("title: T", str_format(test_arena, "%s%s", fence, fence));
    assert_int_equal(str_count(twice, "data-cards=\""), 2);
    assert_int_equal(str_count(once, " id=\"_"), str_count(twice, " id=\"_"));
}

static void only_the_characters_used_are_embedded(void **state) {
    (void)state;
    const char *plain = page_of("title: T", "Words"), *suits = page_of("title: T", "Words ♠");
    assert_true(strlen(plain) < 100000);
    assert_int_equal(str_count(suits, "@font-face"), str_count(plain, "@font-face") + 1);
    assert_string_equal(plain, page_of("title: T", "Words"));
}

static void families_that_share_a_regular_face_keep_their_own_bold(void **state) {
    (void)state;
    scratch_write("own.xml", "<theme extends='gothic'><font role='sans' "
                             "regular='rollpress:fonts/Alegreya-Regular.ttf' "
                             "bold='rollpress:fonts/CourierPrime-Bold.ttf'/></theme>");
    const char *page = write_with(test_manuscript("title: T", "**a**\n\n| |\n|-|\n| **b** |"),
                                  "own.xml", test_assets());
    const char *in_text = text_after(page, "<strong class=\""),
               *in_table = text_after(in_text, "<strong class=\"");
    assert_string_not_equal(str_copy_n(test_arena, in_text, strcspn(in_text, "\"")),
                            str_copy_n(test_arena, in_table, strcspn(in_table, "\"")));
}

static void numbers_are_short_and_exact(void **state) {
    (void)state;
    static const struct {
        double number;
        const char *text;
    } cases[] = {{0, "0"},
                 {-0.0001, "0"},
                 {0.05, ".05"},
                 {-0.125, "-.125"},
                 {1.5, "1.5"},
                 {9.9999, "10"},
                 {100, "100"},
                 {120.304, "120.3"},
                 {-10.006, "-10.01"},
                 {1e30, "1000000000"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(svg_text_number(test_arena, cases[i].number), cases[i].text);
}

RUN_TESTS(TEST(blocks_and_spans_get_their_own_elements), TEST(each_mark_finds_its_own_label),
          TEST(a_place_keeps_its_key_only_while_it_is_the_same_thing),
          TEST(headings_skip_no_level_and_are_listed), TEST(credits_and_contents_are_written_once),
          TEST(odds_and_roll_ids_reach_the_page), TEST(text_stays_text_wherever_it_is_written),
          TEST(a_shell_and_style_beside_the_source_are_used),
          TEST(a_shell_that_could_act_is_refused_by_line), TEST(a_record_cannot_replace_the_script),
          TEST(a_picture_is_embedded_once), TEST(a_picture_takes_its_size_and_place),
          TEST(a_box_of_the_themes_own_goes_by_a_number),
          TEST(the_index_links_once_to_each_section), TEST(a_chosen_id_is_kept_from_the_players),
          TEST(an_author_can_have_the_last_word), TEST(a_damaged_picture_leaves_its_alt_text),
          TEST(a_bad_figure_is_one_error_at_its_line),
          TEST(equal_shapes_are_defined_once_for_the_page),
          TEST(only_the_characters_used_are_embedded),
          TEST(families_that_share_a_regular_face_keep_their_own_bold),
          TEST(numbers_are_short_and_exact))
