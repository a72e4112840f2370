/* The players' Markdown: it builds the document that it was written from, and holds no more. */
#include "export/players.h"
#include "figure/figure.h"
#include "roll/text/yaml_text.h"
#include "support/games.h"
#include "support/pictures.h"
#include "support/rolling.h"

#include "dice/rng.h"
#include "doc/read/parse.h"
#include "draw/image/shareable.h"

#include <stdio.h>

#define WEDGE "<svg viewBox='0 0 20 20'><title>SECRET</title><path d='M19 0H0v20z'/></svg>"

/* A document as text in which all that a reader could tell apart differs. */
typedef struct {
    Buf text;
    Assets *assets;
    const Doc *doc;
    DocNodes notes;
    unsigned style; /* last written */
    bool starts_line;
    size_t spaces; /* that end the text, and count only if more follows on their line */
} Outline;

enum {
    ITALIC = 1,
    BOLD = 2,
    STRUCK = 4
};

static void outline_picture(Outline *outline, const Asset *asset) {
    assert_non_null(asset);
    buf_add(&outline->text, str_to_base64(test_arena, picture_for_sharing(test_arena, asset)));
}

static void outline_figure(Outline *outline, const DocNode *node) {
    ShownFigure shown = figure_shown(&(FigureSpace){.arena = test_arena, .diag = test_diag},
                                     node->text, node->data, node->loc);
    const char *why;
    for (size_t i = 0; i < shown.motif_count; i++) {
        outline_picture(outline,
                        assets_read(outline->assets, shown.motifs[i]->text, node->loc, &why));
        shown.motifs[i]->text = "";
    }
    buf_add(&outline->text, yaml_write(test_arena, shown.data, ""));
}

static size_t note_number(Outline *outline, const DocNode *note) {
    for (size_t i = 0; i < outline->notes.count; i++)
        if (outline->notes.items[i] == note)
            return i;
    VEC_PUSH(test_arena, &outline->notes, note);
    return outline->notes.count - 1;
}

/* Anchors are renamed, so a heading is known by its number. */
static size_t place_of(const Outline *outline, const DocNode *target) {
    size_t place = 0;
    while (place < outline->doc->headings.count && outline->doc->headings.items[place] != target)
        place++;
    return place;
}

static void outline_spaces(Outline *outline, bool are_printed) {
    buf_format(&outline->text, "%*s", are_printed ? (int)outline->spaces : 0, "");
    outline->spaces = 0;
}

static void outline_style(Outline *outline, unsigned style) {
    if (style != outline->style)
        buf_format(&outline->text, "‹%u›", style);
    outline->style = style;
}

/* Spaces at the ends of a line are not printed. */
static void outline_words(Outline *outline, const char *text, unsigned style) {
    text += outline->starts_line ? strspn(text, " ") : 0;
    if (!*text)
        return;
    outline->starts_line = false;
    for (; *text; text++) {
        if (*text == ' ') {
            outline->spaces++;
            continue;
        }
        outline_spaces(outline, true);
        outline_style(outline, style);
        buf_add_char(&outline->text, *text);
    }
}

static void outline_details(Outline *outline, const DocNode *node) {
    Buf *text = &outline->text;
    if (node->kind == DOC_FIGURE)
        outline_figure(outline, node);
    if (node->kind == DOC_IMAGE || node->kind == DOC_INLINE_IMAGE) {
        outline_picture(outline, node->asset);
        buf_format(text, "%s%s", node->caption ? node->caption : "",
                   fitting_write(test_arena, node->fitting));
    }
    if (node->kind == DOC_CALLOUT)
        buf_format(text, "%gx%g %d%d%d ", node->box->cut.width, node->box->cut.height,
                   node->box->has_cells, node->box->fills_page, node->box->is_back);
    if (node->kind == DOC_CALLOUT || node->kind == DOC_GROUP || node->kind == DOC_CELL)
        buf_format(text, "%d ",
                   node->kind == DOC_CALLOUT ? (int)node->box->kind
                   : node->kind == DOC_GROUP ? (int)node->group
                                             : (int)node->align);
    if (node->kind == DOC_LINK && node->target)
        buf_format(text, "#%zu%s ", place_of(outline, node->target),
                   node->cites_page ? " page" : "");
    else if (node->text)
        buf_format(text, "'%s' ", node->text);
    /* Markdown cannot loosen a list in which nothing stands apart. */
    bool has_gaps =
        node->kind == DOC_LIST && (node->first->next || node->first->first != node->first->last);
    buf_format(text, "%d%s%s%s%s:",
               node->kind == DOC_NOTE_REF ? (int)note_number(outline, node->target) : node->number,
               node->ordered ? " ordered" : "", has_gaps && node->tight ? " tight" : "",
               node->header ? " header" : "", node->checked ? " checked" : "");
}

static void outline_mentions(Outline *outline, const DocNode *node) {
    const char *entry =
        node->kind == DOC_MENTION ? str_format(test_arena, "index '%s' ", node->text) : "";
    if (!str_ends(buf_text(&outline->text), entry))
        buf_add(&outline->text, entry);
    DOC_EACH_CHILD (child, node)
        outline_mentions(outline, child);
}

/* Mentions may move within their block, since they leave its links. */
static void outline_node(Outline *outline, const DocNode *node, unsigned style) {
    if (node->kind == DOC_MENTION || node->kind == DOC_PLACES)
        return;
    if (node->kind == DOC_TEXT) {
        outline_words(outline, node->text, style);
        return;
    }
    if (node->kind == DOC_EMPHASIS || node->kind == DOC_STRONG || node->kind == DOC_STRIKE) {
        style = node->kind == DOC_EMPHASIS ? style ^ ITALIC
                                           : style | (node->kind == DOC_STRONG ? BOLD : STRUCK);
        DOC_EACH_CHILD (child, node)
            outline_node(outline, child, style);
        return;
    }
    outline_spaces(outline, node->kind > DOC_TEXT && node->kind != DOC_BREAK);
    outline_style(outline, style);
    buf_format(&outline->text, "%s⟨%d ", node->kind < DOC_TEXT ? "\n" : "", node->kind);
    if (node->kind != DOC_CREDITS)
        outline_details(outline, node);
    if (node->kind >= DOC_PARAGRAPH && node->kind <= DOC_CELL)
        outline_mentions(outline, node);
    outline->starts_line = node->kind <= DOC_CELL || node->kind == DOC_BREAK;
    DOC_EACH_CHILD (child, node)
        outline_node(outline, child, style);
    buf_add(&outline->text, "⟩");
}

static const char *outline_of(const Instance *instance, Form form) {
    Outline outline = {.text = {.arena = test_arena}, .assets = test_assets()};
    Diag diag = {.arena = test_arena};
    const Doc *doc =
        doc_parse(test_arena, &diag, outline.assets,
                  instance_manuscript(test_arena, instance, EDITION_PLAYER, form), NULL);
    if (!doc)
        return diag_text(test_arena, &diag);
    outline.doc = doc;
    const char *heads[] = {doc->titled ? doc->title : NULL, doc->titled ? doc->subtitle : NULL,
                           doc->author, doc->footer, doc->language};
    for (size_t i = 0; i < COUNT_OF(heads); i++)
        buf_format(&outline.text, "%s\n", heads[i] ? heads[i] : "");
    outline_node(&outline, doc->root, 0);
    for (size_t i = 0; i < outline.notes.count; i++) {
        buf_add(&outline.text, "\nnote");
        DOC_EACH_CHILD (child, outline.notes.items[i])
            outline_node(&outline, child, 0);
    }
    /* The last paragraph tells how to roll this copy again, and the first names an untitled file.
     */
    DOC_EACH_CHILD (credit, doc->credits)
        if (doc->own_credits || (credit->next && (doc->titled || credit != doc->credits->first)))
            outline_node(&outline, credit, 0);
    return outline.text.text;
}

/* Whatever the warnings; NULL if it is refused. */
static const Instance *roll_file(const char *path, Diag *diag) {
    const Source *source = source_load(test_arena, diag, test_assets(), path);
    return source ? instance_roll(test_arena, diag, source, &(RollRequest){.seed = "s"}) : NULL;
}

static ExportedFiles export(const Instance *instance) {
    Diag diag = {.arena = test_arena};
    ExportedFiles files = export_for_players(test_arena, &diag,
                                             &(Record){instance, .assets = test_assets()}, "again");
    if (!files.count)
        fail_msg("%s", diag_text(test_arena, &diag));
    return files;
}

/* Returns the export's text. */
static const char *check_round_trip(const Instance *instance, const char *source) {
    ExportedFiles files = export(instance);
    const char *text = files.items[0].bytes.data;
    for (size_t i = 0; i < files.count; i++)
        scratch_write_bytes(files.items[i].path, files.items[i].bytes);
    Diag diag = {.arena = test_arena};
    const Instance *again = roll_file(scratch_path("again.md"), &diag);
    for (Form form = FORM_FULL; form <= FORM_SHORT; form++) {
        const char *wanted = outline_of(instance, form);
        const char *got = again ? outline_of(again, form) : diag_text(test_arena, &diag);
        if (str_eq(got, wanted))
            continue;
        fprintf(stderr, "SOURCE\n%s\nEXPORT\n%s\nWANTED\n%s\nGOT\n%s\n", source, text, wanted, got);
        fail_msg("the export builds another document");
    }
    return text;
}

static const char *exported(const char *source) {
    return check_round_trip(test_roll(source, "s", NULL), source);
}

#define assert_exports(source, body) assert_string_equal(exported(source), "---\n---\n\n" body)
#define assert_unchanged(source) assert_exports(source, source)

static void clean_markdown_is_written_as_it_was(void **state) {
    (void)state;
    scratch_write("a.svg", WEDGE);
    assert_unchanged(
        "## The _old_ road {{right}}{{boxes 3}}\n\n"
        "**Bold**, ~~gone~~, `a*b`, snake_case, R&D, 50% and a [link](#the-old-road).[^1]\\\n"
        "{{badge 4}} [Web](https://example.org/a) {{blank 6}} {{blank}}\n\n"
        "> [!verse] Song\n> One\n> Two\n\n"
        "{{columns 2}}\n\n5. Five\n   - [x] Rope\n   - [ ] Lamp\n9. Nine\n\n{{end}}\n\n"
        "| d2 | Name  | Cost |\n|:--:|-------|-----:|\n"
        "| 1  | A\\|B  | 3    |\n| 2  | Lamps | 10   |\n\n"
        "> [!slip]\n> Out\n>\n> ---\n>\n> In\n\n"
        "````\n``` {{d6}}\n````\n\n{{lines 2}}\n\n{{page}}\n\n"
        "[^1]: A note.\n\n    And more.\n");
}

static void a_designed_page_is_written_as_it_was(void **state) {
    (void)state;
    assert_unchanged("{{keep spreads Rooms}}\n\n## Well {#place-1}\n\n"
                     "See [[#place-1|the well]].\n\n{{end}}\n\n"
                     "> [!card|63mmx3.5in|cells]\n\n> [!card|back]\n\n> [!read|page]\n\n"
                     "{{index}}\n\n{{own credits}}\n\n## Thanks\n\nTo Ann.\n\n{{end}}\n");
    assert_exports("[Ann]{.index} and [Ann's dog](#b).\n\n## Dog {#b}\n\n{{index}}\n",
                   "[]{index=\"Ann\"}Ann and []{index=\"Ann\"}[Ann’s dog](#dog).\n\n"
                   "## Dog\n\n{{index}}\n");
    assert_exports("---\nbackground: gone.png\n---\nA\n", "A\n");
    assert_exports("# A {tab=Unprinted}\n\n# B\n", "# A\n\n# B\n");
    scratch_write("tabs.xml", "<theme><heads tabs='yes'/></theme>");
    assert_contains(exported("---\ntheme: tabs.xml\n---\n## A {tab=\"Ann's \\*\"}\n"),
                    "\n## A {tab='Ann’s \\*'}\n");
    assert_exports("## A\n\n\\[\\[b]]\n[[#A]]\n",
                   "## A {#place-1}\n\n&#91;<wbr>&#91;<wbr>b\\]\\] [[#place-1|A]]\n");
    assert_string_equal(exported("---\nreferences: yes\nchapters: right-page\nstamp: off\n"
                                 "pages: exactly 8\nbackground: '#fed'\n---\n"),
                        "---\npages: exactly 8\nstamp: no\nbackground: \"#fed\"\n"
                        "chapters: right-page\nreferences: yes\n---\n");
    assert_exports("---\nreferences: Ann\nchapters: 3\nstamp: red\nbackground: war\n---\nA\n",
                   "A\n");
}

static void text_stays_text(void **state) {
    (void)state;
    assert_exports("\\{{d6}} \\<!-- a --> \\%\\% b \\*c\\* \\[[d]] &amp;amp;\n",
                   "\\{\\{d6}} \\<!-- a --> \\%\\% b \\*c\\* \\[\\[d\\]\\] \\&amp;\n");
    assert_unchanged("1\\. a\\\n\\- b\\\n\\# c\n\n## C\\#\n");
    assert_exports("<p>un<i>real</i>ly <b>(a)</b>b</p>\n", "un<wbr>_real_<wbr>ly **(a)**<wbr>b\n");
    assert_string_equal(exported("---\ntitle: 'A \\{{b}}'\n---\n"),
                        "---\ntitle: \"A \\\\\\u007B{b}}\"\n---\n");
}

static void the_forms_share_what_they_can(void **state) {
    (void)state;
    assert_exports(
        "A\n\nB{{full}}, long{{end}}\n\nC\n\n{{short}}D{{end}}\n\nE\n\n{{full}}F{{end}}\n",
        "A\n\n{{full}}\n\nB, long\n\n{{else}}\n\nB\n\n{{end}}\n\nC\n\n"
        "{{short}}\n\nD\n\n{{end}}\n\nE\n\n{{full}}\n\nF\n\n{{end}}\n");
    assert_contains(exported("# {{full}}Long{{else}}Brief{{end}}\n\nText\n"), "\n# Brief\n");
    assert_contains(exported("---\ntitle: A\n---\n# A\n\n# A\n"), "\n# A\n\n# A\n");
}

static void check_no_secret(ExportedFiles files) {
    for (size_t i = 0; i < files.count; i++) {
        assert_lacks(files.items[i].path, "SECRET");
        Bytes bytes = files.items[i].bytes;
        for (size_t at = 0; at + strlen("SECRET") <= bytes.size; at++)
            assert_true(memcmp((const char *)bytes.data + at, "SECRET", strlen("SECRET")) != 0);
    }
}

static void nothing_unprinted_goes_with_it(void **state) {
    (void)state;
    scratch_write("SECRET.svg", WEDGE);
    scratch_png("SECRET.png", 4, 4);
    scratch_png("gm.png", 5, 5);
    const char *source =
        "---\n# SECRET\ntitle: Inn\nnotes: SECRET\ndescription: SECRET\nblurb: SECRET\n"
        "cover: gm.png\nparams: {who: SECRET}\nsources: [{title: Tales, why: SECRET}]\n---\n"
        "Hello.{{gm}} SECRET[^t] ![](gm.png){{end}} <!-- SECRET --> [a][b] [c](SECRET.md)\n\n"
        "[^t]: SECRET[^u]\n\n[^u]: SECRET\n\n[b]: https://example.org 'SECRET'\n[SECRET]: x\n\n"
        "<p title=SECRET>Raw<script>SECRET</script></p>\n\n![Map](SECRET.png)\n\n"
        "```SECRET\ncode\n```\n\n> [!note|SECRET]\n> Box\n\n"
        "{{let road = draw 1 Sights}}\n```figure strip\n# SECRET\nstops: {{road}}\n```\n"
        "{{hide}}\n## Sights\n\n| Name | Motif |\n|---|---|\n| SECRET | SECRET.svg |\n{{end}}\n";
    const Instance *instance = test_roll(source, "s", NULL);
    assert_contains(check_round_trip(instance, source), "Hello.  [a](https://example.org) c\n");
    ExportedFiles files = export(instance);
    assert_int_equal(files.count, 3);
    check_no_secret(files);
}

static void a_look_of_ones_own_comes_without_its_comments(void **state) {
    (void)state;
    scratch_write("SECRET.svg", WEDGE);
    scratch_write("unused.svg", "<svg viewBox='0 0 9 9'><path d='M9 0H0v9z'/></svg>");
    scratch_write("SECRET.xml", "<theme extends='clean' bullet='&lt;'><!-- SECRET -->SECRET"
                                "<ornament place='rule' file='unused.svg'/></theme>");
    scratch_write("own.xml",
                  "<theme extends='SECRET.xml' xml:id='SECRET'>"
                  "<ornament place='rule' file='SECRET.svg'><SECRET/></ornament></theme>");
    scratch_write("templates/zine.xml", "<template extends='book'><?SECRET?></template>");
    ExportedFiles files = export(test_roll("---\ntheme: own.xml\npaper: a6\n---\nA\n", "s", NULL));
    assert_int_equal(files.count, 5);
    check_no_secret(files);
    assert_string_equal(files.items[1].bytes.data, "<template extends=\"book\">\n</template>\n");
    assert_string_equal(files.items[2].bytes.data,
                        "<theme bullet=\"&#60;\" extends=\"clean\">\n"
                        "  <ornament place=\"rule\" file=\"none\"/>\n</theme>\n");
    assert_contains(files.items[4].bytes.data, path_name(files.items[2].path));
    assert_contains(files.items[4].bytes.data, path_name(files.items[3].path));
    assert_contains(files.items[0].bytes.data,
                    str_format(test_arena, "template: %s\ntheme: %s\npaper: a6\n",
                               files.items[1].path, files.items[4].path));
}

static void styles_and_decorations_lose_their_names(void **state) {
    (void)state;
    scratch_png("SECRET.png", 4, 4);
    scratch_png("unused.png", 5, 5);
    scratch_write("SECRET.svg", WEDGE);
    scratch_write("own.xml", "<theme><page background='unused.png' border='SECRET.svg'/>"
                             "<style name='SECRET' extends='stat' cells='yes'/>"
                             "<style name='SECRET-title' frame='band'/>"
                             "<style name='SECRET-2' extends='SECRET'/>"
                             "<style name='h2-label' bold='yes'/></theme>");
    ExportedFiles files = export(test_roll(
        "---\ntheme: own.xml\nbackground: SECRET.png\n---\n> [!SECRET-2]\n> A\n", "s", NULL));
    assert_int_equal(files.count, 4);
    check_no_secret(files);
    assert_string_equal(files.items[2].bytes.data,
                        str_format(test_arena,
                                   "<theme>\n  <page border=\"%s\"/>\n"
                                   "  <style name=\"own-1\" extends=\"stat\" cells=\"yes\"/>\n"
                                   "  <style name=\"own-1-title\" frame=\"band\"/>\n"
                                   "  <style name=\"own-3\" extends=\"own-1\"/>\n"
                                   "  <style name=\"h2-label\" bold=\"yes\"/>\n</theme>\n",
                                   path_name(files.items[1].path)));
    assert_string_equal(files.items[0].bytes.data,
                        str_format(test_arena,
                                   "---\ntheme: %s\nbackground: %s\n---\n\n> [!own-3]\n> A\n",
                                   files.items[2].path, files.items[3].path));
}

static void a_cover_goes_only_where_the_players_have_one(void **state) {
    (void)state;
    scratch_write("own.xml", "<template><front title='cover'/></template>");
    const char *cover =
        "cover: {figure: clock, name: 'Doom \\{{1}}', seed: 3}\ncover-alt: A clock\n";
    assert_string_equal(exported(str_format(test_arena, "---\n%s---\n", cover)), "---\n---\n");
    const char *text = exported(str_format(test_arena, "---\ntemplate: own.xml\n%s---\n", cover));
    const Value *front =
        test_roll(str_replace(test_arena, text, "template:", "was:"), "s", NULL)->front_matter;
    assert_string_equal(value_text(value_get(front, "cover"), "figure", ""), "clock");
    assert_string_equal(value_text(value_get(front, "cover"), "name", ""), "Doom {{1}}");
    assert_string_equal(value_text(front, "cover-alt", ""), "A clock");
}

static const char *players_text(const char *source) {
    return export_players_text(test_arena, test_roll(source, "s", NULL), test_assets());
}

static void instances_compare_by_what_players_see(void **state) {
    (void)state;
    scratch_png("a.png", 4, 4);
    scratch_png("b.png", 4, 4);
    scratch_png("c.png", 6, 4);
    const char *text = players_text("![Map](a.png) {{gm}}Orcs{{end}}\n");
    assert_string_equal(players_text("![Map](b.png) <!-- Rats -->\n"), text);
    assert_string_not_equal(players_text("![Map](c.png)\n"), text);
    assert_null(players_text("```figure motif\nmotif: none.svg\n```\n"));
}

static void every_game_builds_again(void **state) {
    (void)state;
    const char *games[] = {"barrow",  "delve",    "devil", "eerie",
                           "marches", "oddments", "pier",  "sewer"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Source *source = game_load(games[i]);
        for (int seed = 0; seed < test_seeds(3); seed++)
            check_round_trip(game_roll(test_arena, source, seed, NULL), games[i]);
    }
}

#define PICK(rng, choices) ((choices)[rng_below(rng, COUNT_OF(choices))])

// clang-format off
static const char *const SCRAPS[] = {
    "rat", "old", "é", "語", "♥", "7", "1.", "2)", "d6", " ", " ", " ", " ", " ", "\u00A0", "&#32;",
    ".", ",", "!", ":", "(", ")", "\"", "'", "-", "+", "=", "==", "#", ">", "^", "%", "&", "&amp;lt;",
    "*", "*", "**", "**", "_", "__", "~~", "~", "*a*", "**b**", "***c***", "_(d)_", "~~e~~",
    "`", "`f`", "`` ` ``", "`|`", "\\\\", "\\*", "\\`", "\\|", "\\%\\%", "\\{\\{", "}}", "\\<!--", "-->",
    "\\[", "]", "[g](#rat)", "[*h*](https://a.b/c_(d)?e&amp;amp;f)", "[i](<https://a.b/c d|e>)",
    "<https://a.b>", "[j](gone)", "[^1]", "[^2]", "<br>", "<span>", "![k *l*](a.svg)",
    "![](a.svg \"m \\\" &amp;lt;\")", "{{boxes 1}}", "{{boxes 2}}", "{{blank}}", "{{blank 3}}",
    "{{right}}", "{{badge 3}}", "{{badge \"&#34;\\*|\"}}", "{{full}}more{{else}}less{{end}}",
    "![n](a.svg){width=40% align=right}", "![[a.svg]]{height=9mm}", "![](a.svg){place=gap}",
    "[rat]{.index}", "[old]{index='*Age* &lt;7&gt; &#124;'}", "[[#rat]]", "[[#den\\|an old den]]",
    "[o](#den)"};
// clang-format on

static const char *random_line(Rng *rng) {
    Buf line = {.arena = test_arena};
    for (uint64_t count = 1 + rng_below(rng, 9); count; count--)
        buf_add(&line, PICK(rng, SCRAPS));
    return str_trim(test_arena, line.text);
}

/* "@" is a line of text, and "$" is blocks, whose later lines take the margin after it. */
// clang-format off
static const char *const SHAPES[] = {
    "@", "@", "@\n@", "@\\\n@", "# @\n# Two", "## rat", "### @", "***", "{{lines 2}}", "{{page}}",
    "{{column}}", "{{contents}}", "{{credits}}", "~~~\n```\n\n\t{{d6}} <!--\n~~~", "```\n```",
    "| @ | @ |\n|:-:|--:|\n| @ | @ |", "| | |\n|:--|---|\n| @ | |\n| **a** | @ |",
    "<table><tr><td>a<td><b> b </b>c</table>", "<p><i>a<i>b<b>.</b></i></i>c<br><b>d<br></b>e</p>",
    "```figure clock\nname: '\\{{a}} `'\n```", "- @\n- @", "- [ ] @\n- [x] @\n-", "3. @\n7. @",
    "1) @\n   - @\n2) @", "- @\n  > @\n- @\n  ___", "* a\n\n  $  \n* @", "10. $    \n\n11. @",
    "> $> ", "> [!read] @\n> $> ", "> [!verse]\n> @\n> @", "> [!slip] @\n> a\n> ---\n> @",
    "> [!card]\n>\n> $> ", "> [!warning]", "{{wide}}\n$\n{{end}}", "{{columns 2}}\n$\n{{end}}",
    "{{keep}}\n$\n{{end}}", "{{foot}}\n{{end}}", "{{short}}\n$\n{{end}}", "{{gm}}\n$\n{{end}}",
    "{{index}}", "{{keep spreads Rooms}}\n$\n{{end}}", "{{own credits}}\nBy @\n{{end}}",
    "## rat {#den}", "## Two {#rat tab=\"Ann's \\*1\\*\"}", "> [!card|63x88mm] @\n\n> [!card|back]",
    "> [!card|12mmx8in]", "> [!stat|cells|page]\n> $> "};
// clang-format on

static const char *random_blocks(Rng *rng, int depth) {
    Buf text = {.arena = test_arena};
    for (uint64_t count = 1 + rng_below(rng, 3); count; count--) {
        for (const char *c = depth < 3 ? PICK(rng, SHAPES) : "@"; *c; c++) {
            if (*c == '@') {
                buf_add(&text, random_line(rng));
            } else if (*c == '$') {
                int margin = (int)strcspn(c + 1, "\n");
                buf_add(&text, str_replace(test_arena, random_blocks(rng, depth + 1), "\n",
                                           str_format(test_arena, "\n%.*s", margin, c + 1)));
                c += margin;
            } else {
                buf_add_char(&text, *c);
            }
        }
        buf_add(&text, count > 1 ? "\n\n" : "");
    }
    return text.text;
}

static void random_documents_build_again(void **state) {
    (void)state;
    scratch_write("a.svg", WEDGE);
    int seeds = test_seeds(2000), built = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Rng rng = rng_stream("export", "document", (uint64_t)seed);
        const char *body = random_blocks(&rng, 0), *note = random_line(&rng);
        const char *source = str_format(
            test_arena, "%s\n\nEnd.[^1]\n\n[^2]: - a\n\n    > b\n\n[^1]: One %s\n", body, note);
        Diag diag = {.arena = test_arena};
        const Instance *instance = roll_file(scratch_write("zine.md", source), &diag);
        /* A tag's mark that strays into code prints as boxes, which no source can ask for. */
        if (!instance || !export_players_text(test_arena, instance, test_assets()) ||
            strstr(outline_of(instance, FORM_FULL), MARK_OPEN) ||
            strstr(outline_of(instance, FORM_SHORT), MARK_OPEN))
            continue;
        check_round_trip(instance, str_format(test_arena, "%d\n%s", seed, source));
        built++;
    }
    assert_true(built > seeds / 2);
}

RUN_TESTS(TEST(clean_markdown_is_written_as_it_was), TEST(a_designed_page_is_written_as_it_was),
          TEST(text_stays_text), TEST(a_cover_goes_only_where_the_players_have_one),
          TEST(styles_and_decorations_lose_their_names), TEST(the_forms_share_what_they_can),
          TEST(nothing_unprinted_goes_with_it), TEST(a_look_of_ones_own_comes_without_its_comments),
          TEST(instances_compare_by_what_players_see), TEST(every_game_builds_again),
          TEST(random_documents_build_again))
