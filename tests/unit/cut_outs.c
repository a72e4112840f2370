/* Cards of a set size, their backs, and props, measured on the pages that layout makes. */
#include "build/build.h"
#include "support/testing.h"

#include <math.h>

#define THEME                                                                                      \
    "<theme extends='clean'><style name='red' extends='card' fill='#f00' frame='box'/>"            \
    "<style name='blue' extends='card' fill='#00f' colour='#fff' frame='box'/></theme>"

typedef struct {
    VEC(Rect) frames; /* the boxes that are stroked, in painting order */
    VEC(Rect) fills;
    VEC(double) cuts; /* where the marks above the grid are */
    double largest, smallest;
    Rect text;
} Seen;

static Rect bounds_of(const DrawOp *op, Matrix matrix) {
    const PathStep *steps = op->path.steps;
    return matrix_bounds(
        matrix, (Rect){steps[0].x, steps[0].y, steps[2].x - steps[0].x, steps[2].y - steps[0].y});
}

static void look(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    Seen *seen = context;
    if (op->kind == DRAW_GLYPHS && element && element != &ARTIFACT) {
        double size = op->text.run.size * matrix_magnification(matrix);
        seen->largest = fmax(seen->largest, size);
        seen->smallest = seen->smallest > 0 ? fmin(seen->smallest, size) : size;
    }
    if (op->kind != DRAW_PATH)
        return;
    if (op->path.count == 5 && op->path.paint.fill.visible)
        VEC_PUSH(test_arena, &seen->fills, bounds_of(op, matrix));
    else if (op->path.count == 5)
        VEC_PUSH(test_arena, &seen->frames, bounds_of(op, matrix));
    const PathStep *steps = op->path.steps;
    for (size_t i = 0; op->path.count > 5 && !op->path.paint.stroke.red && i < op->path.count;
         i += 2)
        if (steps[i].y == steps[0].y && steps[i].x == steps[i + 1].x)
            VEC_PUSH(test_arena, &seen->cuts, steps[i].x);
}

static Seen seen_on(const Pages *pages, size_t number) {
    Seen seen = {0};
    assert_true(number <= pages->pages.count);
    canvas_walk(pages->pages.items[number - 1].canvas, look, &seen);
    return seen;
}

static Build built(const char *paper, const char *text, FoldKind fold) {
    scratch_write("look.xml", THEME);
    const char *source =
        str_format(test_arena, "---\npaper: %s\ntheme: look.xml\n---\n%s", paper, text);
    return build_files(test_arena, test_diag,
                       &(BuildRequest){&DISK, scratch_write("z.md", source), .roll.seed = "s",
                                       .formats = FORMAT_PDF, .press.impose = fold});
}

static const Pages *pages_of(const char *paper, const char *text) {
    Build build = built(paper, text, FOLD_NONE);
    assert_string_equal(test_messages(), "");
    scratch_write_bytes("z.pdf", build.files.items[0].bytes);
    return build.files.items[0].pages;
}

static void cards_have_their_size_in_a_centred_grid(void **state) {
    (void)state;
    const Pages *pages =
        pages_of("letter", "{{repeat 10}}\n> [!card|63x88mm] Card {{number}}\n> Text\n\n{{end}}\n");
    assert_int_equal(pages->pages.count, 2);
    Seen seen = seen_on(pages, 1);
    assert_int_equal(seen.frames.count, 9);
    assert_int_equal(seen.cuts.count, 4);
    for (size_t i = 0; i < seen.cuts.count; i++)
        assert_float_equal(seen.cuts.items[i], 4.25 * INCH + ((double)i - 1.5) * 63 * MM,
                           0.005 * MM);
    assert_float_equal(seen.frames.items[3].y - seen.frames.items[0].y, 88 * MM, 0.005 * MM);
    assert_float_equal(seen.frames.items[4].y + seen.frames.items[4].height / 2, 5.5 * INCH,
                       0.005 * MM);
    assert_int_equal(seen_on(pages, 2).frames.count, 1);
    assert_int_equal(
        seen_on(pages_of("a4", "{{repeat 80}}\n> [!card|1x1in] Poisoned\n\n{{end}}\n"), 1)
            .frames.count,
        77);
    assert_int_equal(str_count(pdf_text("z.pdf"), "Poisoned"), 80);
}

static void backs_lie_behind_their_fronts(void **state) {
    (void)state;
    const char *text =
        "Rules\n\n{{repeat 4}}\n> [!red|63x88mm] Foe\n\n{{end}}\n> [!red|back] Danger\n\n"
        "> [!blue] Friend\n\n> [!blue|back] Help\n\n> [!card] Spare\n\nMore rules\n";
    const Pages *pages = pages_of("a4", text);
    assert_int_equal(pages->pages.count, 5);
    Seen fronts = seen_on(pages, 3), backs = seen_on(pages, 4);
    assert_int_equal(fronts.frames.count, 6);
    assert_int_equal(backs.frames.count, 5);
    for (size_t i = 0; i < backs.frames.count; i++) {
        Rect front = fronts.frames.items[i], back = backs.frames.items[i],
             fill = backs.fills.items[i];
        assert_float_equal(back.x + back.width, 210 * MM - front.x, 0.005 * MM);
        assert_float_equal(back.y, front.y, 0.005 * MM);
        assert_float_equal(fill.width, 67 * MM, 0.005 * MM);
    }
    assert_float_equal(fronts.cuts.items[2] - fronts.cuts.items[1], 4 * MM, 0.005 * MM);
    assert_contains(run_ok("pdftotext -f 4 -l 4 -raw z.pdf - | xargs"),
                    "Danger Danger Danger Danger Help");
    assert_contains(built("a4", text, FOLD_NONE).advice.items[0], "flipped on the long edge");
    assert_contains(built("297x210mm", text, FOLD_NONE).advice.items[0],
                    "flipped on the short edge");
    built("a4", "> [!card|1x1in] Foe\n\n> [!card|back] Danger\n", FOLD_MINI);
    assert_contains(test_messages(), "z.md:7: warning: this back does not lie behind its cards");
}

static void a_handout_gains_pages_for_its_cards(void **state) {
    (void)state;
    assert_int_equal(
        pages_of("a4\ntemplate: handout", "Rules\n\n> [!card|1x1in] Foe\n")->pages.count, 2);
}

static const char *wordy_card(int words) {
    return str_format(test_arena, "> [!card|63x88mm] Title\n> %s\n", text_repeated("word ", words));
}

static void text_shrinks_to_a_floor_and_no_further(void **state) {
    (void)state;
    double usual = seen_on(pages_of("a4", wordy_card(10)), 1).smallest,
           shrunk = seen_on(pages_of("a4", wordy_card(190)), 1).smallest;
    assert_true(shrunk < usual - 1 && shrunk >= 7);
    assert_int_equal(str_count(pdf_text("z.pdf"), "word"), 190);
    assert_int_equal(built("a4", wordy_card(400), FOLD_NONE).files.count, 0);
    assert_contains(test_messages(),
                    "z.md:5: error: this card does not fit 63 × 88 mm, even in 7 pt type");
}

static void cards_that_cannot_be_made_are_named(void **state) {
    (void)state;
    built("a6", "> [!card|4x6in] Large\n", FOLD_NONE);
    assert_contains(
        test_messages(),
        "z.md:5: error: a card of 101.6 × 152.4 mm does not fit a page of 105 × 148 mm");
    built("a4", "> [!card|1x1in|back] Lonely\n", FOLD_NONE);
    assert_contains(test_messages(), "z.md:5: error: this back has no cards");
    built("a4", "> [!card] Front\n\n> [!card|back] Back\n", FOLD_NONE);
    assert_contains(test_messages(), "z.md:7: warning: this is printed as one more card");
    built("a4", "Text[^1]\n\n[^1]: Note\n\n    > [!card|1x1in] Token\n", FOLD_NONE);
    assert_contains(test_messages(), "z.md:9: error: a card of a set size needs a page of its own");
}

static void a_prop_fills_a_page_of_its_own(void **state) {
    (void)state;
    const Pages *pages =
        pages_of("a5", str_format(test_arena, "Before\n\n> [!blue|page] Notice\n> %s\n\nAfter\n",
                                  text_repeated("word ", 60)));
    assert_int_equal(pages->pages.count, 3);
    Seen seen = seen_on(pages, 2);
    assert_float_equal(seen.fills.items[0].height, 210 * MM, 0.01);
    assert_true(seen.frames.items[0].width > 125 * MM && seen.frames.items[0].height > 187 * MM);
    assert_true(seen.smallest > 20);
    assert_int_equal(str_count(pdf_text("z.pdf"), "word"), 60);
    built("a5", str_format(test_arena, "> [!note|page]\n> %s\n", text_repeated("word ", 3000)),
          FOLD_NONE);
    assert_contains(test_messages(), "z.md:5: error: this box does not fit 148 × 210 mm");
}

RUN_TESTS(TEST(a_prop_fills_a_page_of_its_own), TEST(a_handout_gains_pages_for_its_cards),
          TEST(cards_have_their_size_in_a_centred_grid), TEST(backs_lie_behind_their_fronts),
          TEST(text_shrinks_to_a_floor_and_no_further), TEST(cards_that_cannot_be_made_are_named))
