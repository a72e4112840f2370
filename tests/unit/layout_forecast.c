/* A long text's pages are forecast from a sample, so that too many are refused at once. */
#include "layout/layout.h"
#include "support/manuscript.h"
#include "support/proof.h"
#include "support/testing.h"

#define SENTENCE "The tide turns at bell nine, and the eels come up the stair. "

static LayoutJob zine_job(void) {
    LayoutJob job = {.fonts = fonts_new(test_arena), .assets = test_assets()};
    job.template = template_load(test_arena, test_diag, job.assets, "zine", NO_LOC, NO_LOC);
    job.theme = theme_load(test_arena, test_diag, job.assets, NULL, NO_LOC, NO_LOC);
    job.paper = job.template->paper;
    return job;
}

typedef struct {
    const char *opening, *repeated, *closing;
    int count; /* that makes about twenty pages */
} Shape;

static const char *text_of(Shape shape, int times) {
    return str_format(test_arena, "%s%s%s", shape.opening,
                      proof_repeat(shape.repeated, shape.count * times), shape.closing);
}

static void every_shape_of_text_is_forecast_closely(void **state) {
    (void)state;
    enum {
        TIMES = 100
    };
    static const Shape SHAPES[] = {
        {"", "## Bell\n\n" SENTENCE SENTENCE SENTENCE "\n\n", "", 150},
        {"", SENTENCE, "", 900},
        {"", "- " SENTENCE "\n", "", 700},
        {"|Tide|Sign|\n|-|-|\n", "|low|" SENTENCE "|\n", "", 600},
        {"|Tide|Sign|\n|-|-|\n|low|", SENTENCE, "|\n", 900},
        {"<table>\n", "<tr><td>low</td><td>" SENTENCE "</td></tr>\n", "</table>\n", 600},
        {"```\n", "bell\n", "```\n", 900},
        {"", "> [!note] Bell\n> " SENTENCE "\n\n", "", 200},
        {MARK("columns 3") "\n\n", "Low tide\n\n", MARK("end") "\n", 1600},
        {"",
         SENTENCE SENTENCE SENTENCE SENTENCE SENTENCE SENTENCE SENTENCE "\n\n" MARK("page") "\n\n",
         "", 20},
        {"", "```figure clock\nsteps: 8\n```\n\n", "", 160},
    };
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        LayoutJob job = zine_job();
        double forecast = layout_forecast(&job, test_manuscript("{}", text_of(SHAPES[i], TIMES)));
        job.doc = test_doc("{}", text_of(SHAPES[i], 1));
        double pages = (double)layout_pages(test_arena, test_diag, &job)->pages.count;
        /* Too high a forecast would refuse a good text; one a little low only admits a long one. */
        if (!(forecast / TIMES > 0.85 * pages && forecast / TIMES < 1.1 * pages))
            fail_msg("%s: forecast %.1f, set %.0f", SHAPES[i].repeated, forecast / TIMES, pages);
    }
}

static void a_long_comment_takes_no_pages(void **state) {
    (void)state;
    LayoutJob job = zine_job();
    const char *text = text_of((Shape){"<!--\n", SENTENCE "\n\n", "-->\n", 20000}, 1);
    assert_true(layout_forecast(&job, test_manuscript("{}", text)) < 2);
}

static void only_a_text_forecast_to_be_over_is_refused(void **state) {
    (void)state;
    Shape page = {"", SENTENCE SENTENCE SENTENCE "\n\n" MARK("page") "\n\n", "", 1};
    LayoutJob job = zine_job();
    assert_true(layout_admit(test_diag, &job, test_manuscript("{}", text_of(page, 10))));
    assert_int_equal(layout_last_page(&job), MAX_PAGES);
    assert_true(layout_admit(test_diag, &job, test_manuscript("{}", text_of(page, MAX_PAGES))));
    assert_true(layout_last_page(&job) > MAX_PAGES);
    assert_string_equal(test_messages(), "");
    assert_false(layout_admit(test_diag, &job, test_manuscript("{}", text_of(page, 6000))));
    assert_contains(test_messages(), "over the limit of 5000 pages");
}

RUN_TESTS(TEST(every_shape_of_text_is_forecast_closely), TEST(a_long_comment_takes_no_pages),
          TEST(only_a_text_forecast_to_be_over_is_refused))
