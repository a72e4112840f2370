/* Seeded random documents, on every paper, template and theme: no word is lost, doubled, at the
 * paper's edge or printed over another. Each word of a document is different from all the rest. */
#include "support/pictures.h"
#include "support/proof.h"
#include "support/testing.h"

#include "dice/rng.h"

#include <ctype.h>

#define DEEPEST 3

typedef struct {
    const char *text;
    bool may_repeat; /* in the contents or credits */
    int printed;
} SourceWord;

typedef struct {
    Arena *arena;
    Rng random;
    VEC(SourceWord *) words;
    Hash by_text;
    Buf notes;
    int note_count;
    bool repeats;
    bool has_art, is_in_spreads;
    int entries; /* of spreads, so far */
} Writer;

static int below(Writer *writer, int limit) {
    return (int)rng_below(&writer->random, limit);
}

static bool one_in(Writer *writer, int odds) {
    return below(writer, odds) == 0;
}

#define PICK(writer, choices) ((choices)[below(writer, COUNT_OF(choices))])

/* Usually small, and now and then far larger. */
static int amount(Writer *writer, int usual) {
    int limit = one_in(writer, 25) ? 15 * usual : usual;
    return 1 + below(writer, limit);
}

static void add_word(Writer *writer, Buf *text) {
    static const char *const stems[] = {
        "", "", "a", "of", "the", "office", "lantern", "Waving", "subterranean", "extraordinarily"};
    Buf word = {.arena = writer->arena};
    const char *stem = PICK(writer, stems);
    for (int n = one_in(writer, 300) ? 20 : 1; n > 0; n--)
        buf_add(&word, stem);
    buf_add_char(&word, 'q');
    for (size_t n = writer->words.count + 1; n; n /= 16)
        buf_add_char(&word, (char)('a' + n % 16));
    SourceWord *entry = NEW(writer->arena, SourceWord);
    *entry = (SourceWord){.text = word.text, .may_repeat = writer->repeats};
    VEC_PUSH(writer->arena, &writer->words, entry);
    hash_put(writer->arena, &writer->by_text, word.text, entry);
    buf_add(text, word.text);
}

static void add_words(Writer *writer, Buf *text, int count) {
    for (int i = 0; i < count; i++) {
        buf_add(text, i ? " " : "");
        add_word(writer, text);
    }
}

static void add_footnote(Writer *writer, Buf *text) {
    buf_format(text, "[^%d]", ++writer->note_count);
    buf_format(&writer->notes, "\n[^%d]: ", writer->note_count);
    add_words(writer, &writer->notes, amount(writer, 30));
    buf_add(&writer->notes, "\n");
}

static void add_picture(Writer *writer, Buf *text, bool may_be_placed) {
    static const char *const files[] = {"tall.png", "wide.png", "square.png"};
    static const char *const sizes[] = {"",           "",         "width=30mm", "width=40%",
                                        "height=2in", "width=12", "width=95%",  "width=300mm"};
    static const char *const sides[] = {"align=left", "align=right", "align=left", "align=right",
                                        "",           "align=centre"};
    static const char *const places[] = {"page",        "spread",         "top", "bottom",
                                         "top pages=2", "bottom pages=3", "gap", "corner"};
    bool is_placed = may_be_placed && one_in(writer, 3);
    const char *place = is_placed ? PICK(writer, places) : NULL;
    buf_format(text, "![](%s", PICK(writer, files));
    /* A whole page's caption stands on the picture, and a filler has none. */
    if (one_in(writer, 4) && (!place || *place == 't' || *place == 'b')) {
        buf_add(text, " \"");
        add_words(writer, text, amount(writer, 5));
        buf_add(text, "\"");
    }
    buf_format(text, "){.art %s", PICK(writer, sizes));
    buf_format(text, " %s%s}", place ? "place=" : "", place ? place : PICK(writer, sides));
}

static void add_inlines(Writer *writer, Buf *text, int words) {
    static const char *const wraps[][2] = {{"*", "*"},
                                           {"**", "**"},
                                           {"`", "`"},
                                           {"~~", "~~"},
                                           {"[", "](https://example.org)"},
                                           {"[", "](#start)"},
                                           {"", " {{boxes 9}}"},
                                           {"", " {{blank}}"},
                                           {"", " {{right}} 7"},
                                           {"{{badge 12}} ", ""},
                                           {"", " 2d6+1"}};
    while (words > 0) {
        int count = 1 + below(writer, words < 9 ? words : 9);
        const char *const *wrap = one_in(writer, 5) ? PICK(writer, wraps) : NULL;
        buf_add(text, wrap ? wrap[0] : "");
        add_words(writer, text, count);
        buf_format(text, "%s,", wrap ? wrap[1] : "");
        if (one_in(writer, 60) && !writer->repeats)
            add_footnote(writer, text);
        if (writer->has_art && !writer->repeats && one_in(writer, 25))
            add_picture(writer, text, false);
        if (writer->has_art && one_in(writer, 20))
            buf_add(text, one_in(writer, 2) ? " [[#Start]]" : " [[#End]]");
        words -= count;
        buf_add(text, words ? " " : "");
    }
}

static void add_table(Writer *writer, Buf *text) {
    int columns = one_in(writer, 20) ? 24 : 1 + below(writer, 5);
    int rows = columns > 5 ? 3 : amount(writer, 7), longest = one_in(writer, 3) ? 12 : 2;
    bool keyed = one_in(writer, 2);
    for (int row = -2; row < rows; row++) {
        if (keyed)
            buf_add(text, row == -1 ? "|-" : str_format(writer->arena, "| %d ", row + 3));
        for (int column = 0; column < columns; column++) {
            buf_add(text, row == -1 ? "|---" : "| ");
            if (row != -1 && !one_in(writer, 12))
                add_inlines(writer, text,
                            longest > 2 ? amount(writer, longest) : 1 + below(writer, 2));
        }
        buf_add(text, " |\n");
    }
}

static void add_blocks(Writer *writer, Buf *text, int count, int depth);

/* Blocks inside a list item or a quotation. */
static void add_nested(Writer *writer, Buf *text, const char *first, const char *rest, int depth) {
    Buf inner = {.arena = writer->arena};
    add_inlines(writer, &inner, amount(writer, 12));
    buf_add(&inner, "\n\n");
    add_blocks(writer, &inner, below(writer, 2), depth + 1);
    Strings lines = str_split(writer->arena, inner.text, '\n');
    for (size_t i = 0; i < lines.count; i++)
        buf_format(text, "%s%s\n", i ? rest : first, lines.items[i]);
}

static void add_container(Writer *writer, Buf *text, int depth) {
    static const char *const callouts[] = {"> ",
                                           "> [!note]\n> ",
                                           "> [!read]\n> ",
                                           "> [!stat]\n> ",
                                           "> [!verse]\n> ",
                                           "> [!slip]\n> ",
                                           "> [!card]\n> "};
    static const char *const groups[] = {"wide", "foot", "keep", "columns 2", "columns 4"};
    int kind = below(writer, 4), count = 1 + below(writer, 4);
    if (kind == 0) {
        buf_format(text, "{{%s}}\n\n", PICK(writer, groups));
        add_blocks(writer, text, count, depth + 1);
        buf_add(text, "{{end}}\n");
        return;
    }
    const char *marker = kind > 1 ? PICK(writer, callouts) : one_in(writer, 2) ? "-   " : "98. ";
    for (int i = 0; i < count; i++) {
        add_nested(writer, text, marker, kind > 1 ? "> " : "    ", depth);
        buf_add(text, "\n");
    }
}

static void add_spreads(Writer *writer, Buf *text) {
    buf_add(text, "{{keep spreads Rooms}}\n\n");
    if (one_in(writer, 2))
        buf_add(text, "![](wide.png)\n\n");
    if (one_in(writer, 2)) {
        buf_add(text, "{{foot}}\n\n> [!panel]\n> ");
        add_words(writer, text, amount(writer, 12));
        buf_add(text, "\n\n{{end}}\n\n");
    }
    for (int entries = amount(writer, 8) % 20; entries >= 0; entries--) {
        buf_format(text, "## {{badge %d}} Room\n\n", ++writer->entries);
        writer->is_in_spreads = true;
        add_blocks(writer, text, 1 + below(writer, 3), 1);
        writer->is_in_spreads = false;
    }
    buf_add(text, "{{end}}");
}

static void add_art(Writer *writer, Buf *text, int depth) {
    static const char *const boxes[] = {"> [!sidebar] Title\n> ", "> [!panel]\n> "};
    int kind = below(writer, 8);
    if (kind < 5 || depth >= DEEPEST) {
        add_picture(writer, text, true);
    } else if (kind == 5 && !depth) {
        add_spreads(writer, text);
    } else if (kind == 6) {
        buf_add(text, "> [!stat|cells]\n");
        for (int row = 0, cells = 1 + below(writer, 8); row < 3; row++) {
            buf_add(text, "> ");
            for (int cell = 0; cell < cells; cell++) {
                buf_add(text, row == 1 ? "|-" : "| ");
                add_words(writer, text, row == 1 ? 0 : amount(writer, 2));
            }
            buf_add(text, "|\n");
        }
    } else {
        add_nested(writer, text, PICK(writer, boxes), "> ", depth);
    }
}

static void add_block(Writer *writer, Buf *text, int depth) {
    static const char *const plain[] = {"---",         "{{page}}",      "{{column}}",
                                        "{{lines 4}}", "![](tall.svg)", "![](wide.svg)"};
    int kind = below(writer, 13);
    if (kind < 2) {
        buf_format(text, "%.*s ", writer->is_in_spreads ? 3 : 1 + below(writer, 6), "######");
        writer->repeats = true;
        add_inlines(writer, text, amount(writer, 4));
        writer->repeats = false;
    } else if (kind < 4) {
        add_table(writer, text);
    } else if (kind == 4) {
        buf_add(text, "```\n");
        for (int lines = amount(writer, 4); lines > 0; lines--) {
            buf_add(text, one_in(writer, 2) ? "\t " : "");
            add_words(writer, text, amount(writer, 4));
            buf_add(text, ";\n");
        }
        buf_add(text, "```");
    } else if (kind == 5) {
        buf_add(text, PICK(writer, plain));
    } else if (kind < 9 && depth < DEEPEST) {
        add_container(writer, text, depth);
    } else {
        add_inlines(writer, text, amount(writer, 45));
    }
}

static void add_blocks(Writer *writer, Buf *text, int count, int depth) {
    for (int i = 0; i < count; i++) {
        (writer->has_art && one_in(writer, 3) ? add_art : add_block)(writer, text, depth);
        buf_add(text, "\n\n");
    }
}

/* Each element's text, with divided words joined again. */
static Strings printed_texts(Arena *arena, const Proof *proof) {
    Hash by_element = {0};
    VEC(Buf *) texts = {0};
    for (size_t i = 0; i < proof->words.count; i++) {
        const ProofWord *word = &proof->words.items[i];
        if (!word->element)
            continue;
        Buf *text = hash_get_n(&by_element, &word->element, sizeof(void *));
        if (!text) {
            text = arena_copy(arena, &(Buf){.arena = arena}, sizeof(Buf));
            hash_put_n(arena, &by_element, &word->element, sizeof(void *), text);
            VEC_PUSH(arena, &texts, text);
        }
        for (const char *c = word->text; *c; c++)
            if (*c != '-')
                buf_add_char(text, isalpha((unsigned char)*c) ? *c : ' ');
        buf_add(text, word->ends_in_space ? " " : "");
    }
    Strings joined = {0};
    for (size_t i = 0; i < texts.count; i++)
        VEC_PUSH(arena, &joined, buf_text(texts.items[i]));
    return joined;
}

static const char *find_lost_word(Writer *writer, const Proof *proof) {
    Strings texts = printed_texts(writer->arena, proof);
    for (size_t i = 0; i < texts.count; i++) {
        Strings words = str_split(writer->arena, texts.items[i], ' ');
        for (size_t j = 0; j < words.count; j++) {
            SourceWord *word = hash_get(&writer->by_text, words.items[j]);
            if (word)
                word->printed++;
        }
    }
    for (size_t i = 0; i < writer->words.count; i++) {
        const SourceWord *word = writer->words.items[i];
        if (!word->printed || word->printed > 1 + word->may_repeat)
            return str_format(writer->arena, "'%s' is printed %d times", word->text, word->printed);
    }
    return NULL;
}

/* Poppler leaves out whatever is off the page, so its letters must be all of ours. */
static const char *find_lost_letter(const Proof *proof) {
    int balance[256] = {0};
    proof_save(proof, "random.pdf");
    for (const char *c = pdf_text("random.pdf"); *c; c++)
        balance[(unsigned char)*c]++;
    for (const char *c = proof_text(proof, 0); *c; c++)
        balance[(unsigned char)*c]--;
    for (int c = 'a'; c <= 'z'; c++)
        if (balance[c])
            return str_format(test_arena, "poppler reads %+d of '%c'", balance[c], c);
    return NULL;
}

/* Each "Start (p. N)" and "End (p. N)" against the page that its heading is on. */
static const char *find_wrong_reference(const Proof *proof) {
    static const char *const names[] = {"Start", "End"};
    int pages[COUNT_OF(names)] = {0};
    const ProofWord *words = proof->words.items;
    for (size_t i = 0; i < proof->words.count; i++)
        for (size_t name = 0; name < COUNT_OF(names); name++)
            if (str_eq(words[i].text, names[name]) && words[i].element &&
                *words[i].element->role == 'H')
                pages[name] = words[i].page;
    for (size_t i = 0; i + 1 < proof->words.count; i++)
        for (size_t name = 0; name < COUNT_OF(names); name++)
            if (str_eq(words[i].text, names[name]) && words[i].element == words[i + 1].element &&
                str_starts(words[i + 1].text, "(p.\u00A0") && str_ends(words[i + 1].text, ")") &&
                !str_eq(words[i + 1].text, str_format(test_arena, "(p.\u00A0%d)", pages[name])))
                return str_format(test_arena, "%s is on page %d, not %s", names[name], pages[name],
                                  words[i + 1].text);
    return NULL;
}

static void check_document(int seed, bool has_art) {
    static const char *const papers[] = {"a4",  "letter",   "a5",     "digest", "a6",
                                         "6x9", "74x105mm", "11x4in", "2x2in",  "297x420mm"};
    static const char *const themes[] = {"gothic", "clean", "typewriter", "gross.xml"};
    static const char *const coloured[] = {"orbital", "playbill", "storybook"};
    static const char *const templates[] = {"zine", "book", "banner.xml"};
    static const char *const columns[] = {"", "", "columns: 2\n", "columns: 3\n"};
    Arena *arena = arena_new();
    Writer writer = {.arena = arena,
                     .random = rng_stream("layout", "document", seed),
                     .notes.arena = arena,
                     .has_art = has_art};
    Buf text = {.arena = arena}, front = {.arena = arena};
    ProofJob job = {.paper = papers[seed % COUNT_OF(papers)],
                    .theme = themes[seed / COUNT_OF(papers) % COUNT_OF(themes)],
                    .template = templates[seed % 3]};
    if (has_art && seed / COUNT_OF(papers) % 2)
        job.theme = seed % 8 < 5 ? "dressed.xml" : coloured[seed % 8 - 5];
    if (has_art && seed % 7 == 0)
        buf_add(&front, seed % 2 ? "chapters: right-page\n" : "background: paper.png\n");
    job.bleed = has_art && seed % 5 == 0 ? 9 : 0;
    buf_format(&front, "%sfooter: A footer\ntitle: ", PICK(&writer, columns));
    writer.repeats = true;
    add_words(&writer, &front, amount(&writer, 3));
    writer.repeats = false;
    buf_add(&front, "\nsubtitle: ");
    add_words(&writer, &front, amount(&writer, 12));
    job.front = front.text;
    buf_add(&text, "## Start\n\n");
    add_blocks(&writer, &text, 1 + below(&writer, 14), 0);
    buf_add(&text, has_art ? "## End\n\nend\n\n" : "");
    buf_add(&text, buf_text(&writer.notes));

    Proof proof = proof_make(arena, job, text.text);
    const char *fault =
        proof.pages ? find_lost_word(&writer, &proof) : text_after(test_messages(), "error");
    fault = fault ? fault : proof_fault(arena, &proof);
    fault = fault ? fault : proof_picture_fault(arena, &proof);
    fault = fault || !has_art ? fault : find_wrong_reference(&proof);
    if (!fault && seed % 31 == 0)
        fault = find_lost_letter(&proof);
    if (fault)
        fail_msg("seed %d (%s, %s, %s): %s", seed, job.template, job.theme, job.paper, fault);
    arena_free(arena);
}

static void write_looks(void) {
    scratch_write("banner.xml", "<template extends='handout'><pages limit='0'/></template>");
    scratch_write(
        "gross.xml",
        "<theme><style name='body' indent='4' leading='2'/>"
        "<style name='h2' size='8' frame='band'/><style name='table' size='2' justify='yes'/>"
        "<style name='footnote' size='3'/><style name='note' size='4' before='8'/></theme>");
    scratch_write("tall.svg", "<svg viewBox='0 0 10 30'><circle cx='5' cy='9' r='4'/></svg>");
    scratch_write("wide.svg", "<svg viewBox='0 0 2000 500'><circle cx='99' cy='99' r='40'/></svg>");
}

static void no_word_is_lost_or_misplaced(void **state) {
    (void)state;
    write_looks();
    for (int seed = 0; seed < test_seeds(300); seed++)
        check_document(seed, false);
}

static void nor_hidden_with_art_on_the_page(void **state) {
    (void)state;
    write_looks();
    scratch_write(
        "dressed.xml",
        "<theme><colours accent='#224466'/><heads left='chapter' right='entries' tabs='yes'/>"
        "<page on='opener' background='#eeeedd' border='double'/>"
        "<style name='head' frame='band'/><style name='h1' frame='band' bleed='yes' initial='3'/>"
        "<style name='h2' initial='2'/><style name='sidebar' extends='note' frame='rounded' "
        "fill='#112233' colour='white'/><style name='sidebar-title' frame='band'/>"
        "<style name='panel' extends='note' frame='none' tint='yes' bleed='yes'/></theme>");
    scratch_png("tall.png", 200, 500);
    scratch_png("wide.png", 900, 300);
    scratch_png("square.png", 400, 400);
    scratch_png("paper.png", 20, 20);
    for (int seed = 0; seed < test_seeds(400); seed++)
        check_document(seed, true);
}

RUN_TESTS(TEST(no_word_is_lost_or_misplaced), TEST(nor_hidden_with_art_on_the_page))
