#include "doc/design/theme.h"
#include "doc/read/parse.h"
#include "support/manuscript.h"
#include "support/testing.h"

static void outline(Buf *text, const DocNode *node) {
    static const char *const names[] = {
        "root",  "quote",  "callout", "sheet",   "group",    "index",   "list", "item", "table",
        "row",   "note",   "p",       "h",       "title",    "cell",    "pre",  "rule", "figure",
        "image", "lines",  "page",    "column",  "contents", "credits", "text", "code", "br",
        "em",    "strong", "strike",  "sup",     "sub",      "mark",    "link", "ref",  "boxes",
        "blank", "badge",  "right",   "picture", "mention",  "places"};
    if (node->kind == DOC_TEXT) {
        buf_add(text, node->text);
        return;
    }
    buf_format(text, "%s%s(", names[node->kind], node->header ? "*" : "");
    if (node->kind == DOC_ITEM || node->kind == DOC_BOXES || node->kind == DOC_LINES)
        buf_format(text, "%d:", node->number);
    DOC_EACH_CHILD (child, node)
        outline(text, child);
    buf_add(text, ")");
}

static const char *tree(const char *markdown) {
    const Doc *doc = test_doc("", markdown);
    assert_non_null(doc);
    Buf text = {.arena = test_arena};
    DOC_EACH_CHILD (child, doc->root)
        outline(&text, child);
    return buf_text(&text);
}

static void quotes_curl_and_measures_get_primes(void **state) {
    (void)state;
    assert_string_equal(tree("A 10' pole, a 6\" nail, 5'10\" tall, 10'x20'."),
                        "p(A 10′ pole, a 6″ nail, 5′10″ tall, 10′x20′.)");
    assert_string_equal(tree("\"Room 6\" isn't 'on level 2', 'tis the d6's."),
                        "p(“Room 6” isn’t ‘on level 2’, ’tis the d6’s.)");
    assert_string_equal(tree("\"*Take* a 6\" nail,\" she\n\"said\"."),
                        "p(“em(Take) a 6″ nail,” she “said”.)");
    const Doc *doc = test_doc("", "```figure clock\ncaption: The guard's \"nap\"\n```\n");
    assert_string_equal(doc->root->first->caption, "The guard’s “nap”");
}

static void pandocs_simple_tables_are_tables(void **state) {
    (void)state;
    assert_string_equal(tree("  Ítem    Cost\n  ------- ---\n  A|B     10\n"),
                        "table(row*(cell(Ítem)cell(Cost))row(cell(A|B)cell(10)))");
    assert_string_equal(tree("Plain words\n--- ---\nand more"), "p(Plain words)rule()p(and more)");
}

static void dice_products_are_not_emphasis(void **state) {
    (void)state;
    assert_string_equal(tree("d6*10 gp or d8*10 sp, *now*"), "p(d6*10 gp or d8*10 sp, em(now))");
}

static void lists_keep_their_keys_and_tasks(void **state) {
    (void)state;
    assert_string_equal(tree("1. a\n4. b\n6. c"), "list(item(1:p(a))item(4:p(b))item(6:p(c)))");
    assert_string_equal(tree("1. a\n1. b"), "list(item(1:p(a))item(2:p(b)))");
    assert_string_equal(tree("- [x] rope"), "list(item(1:p(boxes(1:) rope)))");
    assert_string_equal(tree("> 1. [ ] *rope*"), "quote(list(item(1:p(boxes(1:) em(rope)))))");
    assert_string_equal(tree("- \\[x] rope"), "list(item(1:p([x] rope)))");
}

static void rows_typed_as_bare_lines_keep_their_lines(void **state) {
    (void)state;
    assert_string_equal(tree("1-4: rain\nand wind\n5–6: sun"), "p(1-4: rain and windbr()5–6: sun)");
    assert_string_equal(tree("• Ace\n• Two"), "p(• Acebr()• Two)");
    assert_string_equal(tree("It fell in\n1066. Alas"), "p(It fell in 1066. Alas)");
}

static void a_secret_callout_in_the_players_edition_warns(void **state) {
    (void)state;
    Manuscript *manuscript = test_manuscript("", "Hall\n\n> [!GM]\n> A trap");
    manuscript->edition = EDITION_GM;
    doc_parse(test_arena, test_diag, test_assets(), manuscript, NULL);
    assert_string_equal(test_messages(), "");
    manuscript->edition = EDITION_PLAYER;
    doc_parse(test_arena, test_diag, test_assets(), manuscript, NULL);
    assert_contains(test_messages(), "zine.md:3: warning: this [!gm] callout is printed");
}

static void callouts_take_titles_and_slips_share_a_sheet(void **state) {
    (void)state;
    assert_string_equal(tree("> [!verse] *Song*\n> one\n> two"),
                        "callout(title(em(Song))p(onebr()two))");
    assert_string_equal(tree("> [!WARNING]\n> hot"), "callout(title(Warning)p(hot))");
    assert_string_equal(tree("> [!slip]\n> a\n> ---\n> b\n\n> [!slip] c"),
                        "sheet(callout(p(a)rule()p(b))callout(title(c)))");
    assert_string_equal(tree("> \\[!note] text"), "quote(p([!note] text))");
}

static void marks_become_nodes_and_groups(void **state) {
    (void)state;
    assert_string_equal(tree(MARK("wide") "\n\nHP " MARK("boxes 3") "\n\n" MARK(
                            "lines 2") "\n" MARK("end") "\n\nafter"),
                        "group(p(HP boxes(3:))lines(2:))p(after)");
}

static void raw_html_keeps_text_and_tables_only(void **state) {
    (void)state;
    assert_string_equal(tree("a<br>b <script>x()</script><!-- c "
                             "--><u>d</u>\n\n<style>p{}</style>\n\n<div>e &amp; f</div>"),
                        "p(abr()b d)p(e & f)");
    assert_string_equal(
        tree("<table><caption>T</caption><tr><th>d4</th><th>R</th></tr>\n\n<tr><td "
             "rowspan=2>1</td><td>a</td></tr><tr><td>b</td></tr></table>"),
        "p(strong(T))table(row*(cell(d4)cell(R))row(cell(1)cell(a))row(cell()cell(b)))");
}

static void raw_html_honours_escapes_and_the_markdown_attribute(void **state) {
    (void)state;
    assert_string_equal(tree("<div>*a* \\*b\\* \\<i\\> \\&amp; c\\\\\\d</div>"),
                        "p(*a* *b* <i> &amp; c\\\\d)");
    assert_string_equal(tree("<div markdown='1'>*a* \\*b\\* \\<i\\> <b>c</b> _d_ \\\\\\*</div>"),
                        "p(em(a) *b* <i> strong(c) em(d) \\*)");
}

static void blank_headers_and_other_tools_lines_vanish(void **state) {
    (void)state;
    assert_string_equal(tree("| | |\n|-|-|\n|**d2**|**R**|\n|1|a|\n^id\n{: .x }"),
                        "table(row*(cell(strong(d2))cell(strong(R)))row(cell(1)cell(a)))");
}

static void a_table_under_a_paragraph_keeps_its_lines(void **state) {
    (void)state;
    const Doc *doc = test_doc("", "\none\ntwo\n| a |\n|-|\n| 1 | lost |\n");
    assert_int_equal(doc->root->first->loc.line, 2);
    assert_int_equal(doc->root->last->loc.line, 4);
    assert_contains(test_messages(), "zine.md:6: warning: this row has more cells");
}

static void only_safe_and_whole_links_remain(void **state) {
    (void)state;
    assert_string_equal(tree("## Don't Run\n\n[a](#dont-run) [b](javascript:x()) "
                             "[c](https://example.com)\n[d](#gone)"),
                        "h(Don’t Run)p(link(a) b link(c) d)");
    assert_contains(test_messages(),
                    "zine.md:4: warning: broken link: no heading is called 'gone'");
}

static void an_image_is_a_block_or_its_alt_text(void **state) {
    (void)state;
    scratch_write("my map.svg", "<svg/>");
    assert_string_equal(tree("see ![m](my%20map.svg) ![far](https://example.com/a.png)"),
                        "p(see  far)image()");
    assert_contains(test_messages(), "zine.md:1: warning: image 'https://example.com/a.png'");
}

static void footnotes_are_found_and_unused_ones_reported(void **state) {
    (void)state;
    const Doc *doc = test_doc("", "a[^n]\n\n[^n]: note\n\n[^spare]: lost\n");
    assert_string_equal(doc_plain_text(test_arena, doc->root->first->last->target), "note");
    assert_contains(test_messages(), "zine.md:5: warning: nothing refers to the footnote [^spare]");
    assert_lacks(test_messages(), "[^n]");
}

static void brackets_with_a_caret_that_are_no_footnote_keep_their_words(void **state) {
    (void)state;
    assert_string_equal(tree("Eels [^see the\nnote] here."), "p(Eels [^see the note] here.)");
    assert_string_equal(tree("[^a [b] c\nd] [^e `]`\nf]"), "p([^a [b] c d] [^e code() f])");
    assert_string_equal(tree("[\\^abc] [&#94;defghijklmnop] [&Hat;q]"),
                        "p([^abc] [^defghijklmnop] [^q])");
    assert_string_equal(tree("[^up\nthere](https://example.com)"), "p(link(^up there))");
    assert_string_equal(test_doc("", "`[^a` b")->root->first->first->text, "[^a");
}

static void a_lone_opening_heading_is_the_title(void **state) {
    (void)state;
    assert_string_equal(test_doc("", "# Fen\n\ntext")->title, "Fen");
    assert_false(test_doc("", "# One\n\n# Two")->titled);
}

static void credits_say_how_to_reprint(void **state) {
    (void)state;
    Manuscript *manuscript = test_manuscript("{title: Fen, license: CC0-1.0}", "text");
    manuscript->seed = "it's $x";
    const Doc *doc = doc_parse(test_arena, test_diag, test_assets(), manuscript,
                               &(Theme){.typefaces = "Alegreya"});
    const char *credits = doc_plain_text(test_arena, doc->credits);
    assert_contains(credits, "Fen. Licence: CC0-1.0. Set in Alegreya.");
    assert_contains(credits, "rollpress build zine --seed 'it'\\''s $x'");
}

static void deep_nesting_is_refused(void **state) {
    (void)state;
    char deep[200] = {0};
    assert_null(test_doc("", memset(deep, '>', sizeof deep - 1)));
    assert_contains(test_messages(), "nesting limit of 64");
}

static void repeated_labels_and_headings_stay_in_their_own_file(void **state) {
    (void)state;
    Manuscript *manuscript =
        test_manuscript("title: T", "## End\n\na[^1]\n\n## End\n\n[b](#end) `[^1]`[^1]\n\n[^1]: "
                                    "theirs\n\nc[^1]\n\n[^1]: again\n\n[^1]: ours\n");
    for (size_t i = 4; i < 13; i++)
        manuscript->lines.items[i].loc.file = "game.md";
    const Doc *doc = doc_parse(test_arena, test_diag, test_assets(), manuscript, NULL);
    assert_string_equal(test_messages(), "");
    const DocNode *a = doc->root->first->next, *b = a->next->next;
    assert_string_equal(doc_plain_text(test_arena, a->last->target), "ours");
    assert_string_equal(doc_plain_text(test_arena, b->last->target), "theirs");
    assert_string_equal(doc_plain_text(test_arena, b->next->last->target), "again");
    assert_ptr_equal(b->first->target, a->next);
    assert_string_equal(b->first->next->next->text, "[^1]");
}

static void comments_are_dropped_whatever_they_hold(void **state) {
    (void)state;
    assert_string_equal(tree("Door<!-- trapped -- 2d6 -->, shut."), "p(Door, shut.)");
    assert_string_equal(tree("A<!--- the *key* --\nis `here` --->B<!-->C"), "p(ABC)");
    assert_string_equal(tree("A<!-- b\n--->C<!-- d\n#-->E<!-- f\n1.-->G"), "p(ACEG)");
    assert_string_equal(tree("A \\<!-- b -- c -->"), "p(A <!-- b -- c -->)");
    assert_string_equal(tree("A <!-- b -- c"), "p(A <!-- b -- c)");
    assert_string_equal(tree("<![CDATA[\nhidden\n]]>\nShown"), "p(Shown)");
    assert_string_equal(tree("A<![CDATA[ b ]]>C<![CDATA[ d>e]]>"), "p(ACe]]>)");
}

static void other_double_brackets_print_as_written(void **state) {
    (void)state;
    assert_string_equal(tree("[[[Mill]]] [[Mill]]: /mill"), "p([[[Mill]]] [[Mill]]: /mill)");
    assert_string_equal(tree("[[Mill]]: a ruin"), "p(Mill: a ruin)");
    assert_string_equal(tree("![[Old Mill#Loft]]"), "p(![[Old Mill#Loft]])");
    assert_contains(diag_text(test_arena, test_diag), "this embedded note prints as written");
    assert_string_equal(tree("[[2d6]] [[d8]] `[[a]]`"), "p([[2d6]] [[d8]] code())");
    assert_contains(diag_text(test_arena, test_diag), "as in {{2d6}}");
}

static void wiki_links_print_as_their_words(void **state) {
    (void)state;
    assert_string_equal(tree("[[Mill]], [[Mill#Loft]], [[Mill|it]], [[Mill#^a1]]"),
                        "p(Mill, Loft, it, Mill)");
    assert_string_equal(tree("\\[[Mill]]"), "p([[Mill]])");
    assert_string_equal(tree("AC \\[12\\], [[Mill|there]]"), "p(AC [12], there)");
    /* A spreadsheet's cell arrives escaped, and stays text beside a link. */
    assert_contains(tree("[[Mill]] \\!\\[\\[a.png\\]\\]"), "![[a.png]]");
    scratch_write("old map.svg", "<svg viewBox='0 0 9 9'><path d='M0 0L9 9'/></svg>");
    assert_string_equal(tree("![[old map.svg|300]]"), "image()");
    assert_string_equal(test_messages(), "");
}

static void mistyped_markup_is_warned_of(void **state) {
    (void)state;
    tree("#tag, 5%% off, {a}, {{a}}, `[^a]`\n\n\\##Loot \\[^a]\n\n| a |\n|-|\n| b |");
    assert_string_equal(test_messages(), "");
    tree("##Loot\n\n| a | b |\n|-|\n| c | d |\n\n{Loot}}\n![m](old map.png)\nx[^a]\nsee %% this");
    const char *const warnings[] = {":1: warning: this line prints as text; a heading",
                                    ":3: warning: these rows print as text",
                                    ":7: warning: this prints as written",
                                    ":8: warning: this image",
                                    ":9: warning: this footnote",
                                    ":10: warning: this comment has no '%%'"};
    for (size_t i = 0; i < COUNT_OF(warnings); i++)
        assert_contains(test_messages(), warnings[i]);
    assert_int_equal(test_diag->messages.count, COUNT_OF(warnings));
}

RUN_TESTS(TEST(a_secret_callout_in_the_players_edition_warns), TEST(mistyped_markup_is_warned_of),
          TEST(wiki_links_print_as_their_words), TEST(comments_are_dropped_whatever_they_hold),
          TEST(other_double_brackets_print_as_written),
          TEST(repeated_labels_and_headings_stay_in_their_own_file),
          TEST(quotes_curl_and_measures_get_primes), TEST(dice_products_are_not_emphasis),
          TEST(lists_keep_their_keys_and_tasks), TEST(rows_typed_as_bare_lines_keep_their_lines),
          TEST(callouts_take_titles_and_slips_share_a_sheet), TEST(marks_become_nodes_and_groups),
          TEST(raw_html_keeps_text_and_tables_only),
          TEST(raw_html_honours_escapes_and_the_markdown_attribute),
          TEST(blank_headers_and_other_tools_lines_vanish),
          TEST(a_table_under_a_paragraph_keeps_its_lines), TEST(only_safe_and_whole_links_remain),
          TEST(an_image_is_a_block_or_its_alt_text),
          TEST(footnotes_are_found_and_unused_ones_reported),
          TEST(brackets_with_a_caret_that_are_no_footnote_keep_their_words),
          TEST(a_lone_opening_heading_is_the_title), TEST(credits_say_how_to_reprint),
          TEST(pandocs_simple_tables_are_tables), TEST(deep_nesting_is_refused))
