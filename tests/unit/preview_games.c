/* On every bundled game, the letters under a roll's boxes are those between its cues. */
#include "support/testing.h"

#include "roll/text/rolled.h"
#include "support/previews.h"

#include <ctype.h>
#include <stdlib.h>

static const char *const GAMES[] = {"barrow",  "delve",    "devil", "eerie",
                                    "marches", "oddments", "pier",  "sewer"};
static const char *const TEMPLATES[] = {"handout", "zine"};

/* Of ASCII letters and digits, since the order of a page is not always that of its source. */
typedef struct {
    int counts[128];
    bool has_blocks; /* then its Markdown has letters that are not printed, such as [!note] */
} Tally;

typedef struct {
    size_t roll;
    Buf text;
} OpenSpot;

typedef VEC(OpenSpot) OpenSpots;

static void close_spot(Arena *arena, OpenSpots *open, Tally *tallies) {
    OpenSpot spot = open->items[--open->count];
    const char *text = buf_text(&spot.text);
    if (open->count)
        buf_add(&VEC_LAST(open).text, text);
    for (size_t i = 0; i < open->count; i++)
        if (open->items[i].roll == spot.roll)
            return;
    tallies[spot.roll].has_blocks |= strchr(text, '\n') != NULL;
    for (const char *c = rolled_plain(arena, text); *c; c++)
        if (isalnum((unsigned char)*c))
            tallies[spot.roll].counts[(int)*c]++;
}

/* A cover is one picture, so a title that is printed only there has no spots. */
static Tally *tally_cues(Arena *arena, const Instance *instance, Form form, bool has_title) {
    Tally *tallies = NEW_ARRAY(arena, Tally, instance->rolls.count);
    const char *rolled =
        rolled_settle_articles(arena, rolled_filter(arena, instance->text, EDITION_GM, form));
    OpenSpots open = {0};
    int in_figure = 0;
    for (Piece piece; rolled_next(&rolled, &piece);) {
        in_figure += (piece.cue == CUE_FIGURE) - (piece.cue == CUE_FIGURE_END);
        size_t key = piece.cue == CUE_FRONT ? strcspn(piece.text, " ") + 1 : 0;
        if (piece.cue == CUE_SPOT)
            VEC_PUSH(arena, &open, (OpenSpot){strtoull(piece.text, NULL, 10), {.arena = arena}});
        else if (piece.cue == CUE_SPOT_END && open.count)
            close_spot(arena, &open, tallies);
        else if ((!piece.cue || (key && has_title)) && open.count && !in_figure)
            buf_add_n(&VEC_LAST(&open).text, piece.text + key, piece.length - key);
    }
    assert_int_equal(open.count, 0);
    return tallies;
}

static void tally_page(Arena *arena, const SurveyedPage *page, size_t rolls, Tally *tallies) {
    size_t *counted = NEW_ARRAY(arena, size_t, rolls); /* the last letter, from 1 */
    for (size_t i = 0; i < page->letters.count; i++) {
        const Letter *letter = &page->letters.items[i];
        if (letter->character >= 128 || !isalnum(letter->character) || !letter->element ||
            str_eq(letter->element->role, "Figure"))
            continue;
        for (size_t s = 0; s < page->spots.count; s++) {
            const PageSpot *spot = &page->spots.items[s];
            for (size_t b = 0; b < spot->boxes.count && counted[spot->roll] != i + 1; b++)
                if (letter_is_in(letter, spot->boxes.items[b])) {
                    tallies[spot->roll].counts[letter->character]++;
                    counted[spot->roll] = i + 1;
                }
        }
    }
}

/* A module's results also name pictures, gain page references and stand in panels that repeat, so
 * there the test is only that no other result's letters lie under their boxes. */
static bool counts_agree(int c, int under, const Tally *cued, bool is_module) {
    if (is_module)
        return !under || cued->counts[c] || c == 'p' || isdigit(c);
    return cued->has_blocks ? under <= cued->counts[c] : under == cued->counts[c];
}

static void check_spots(Arena *arena, const BuildRequest *request, const Previewed *preview) {
    const Instance *instance = preview->instance;
    Form form = str_eq(request->template, "handout") ? FORM_SHORT : FORM_FULL;
    bool has_title =
        !str_eq(request->template, "zine") || !value_get(instance->front_matter, "cover-layout");
    const Tally *cued = tally_cues(arena, instance, form, has_title);
    Tally *boxed = NEW_ARRAY(arena, Tally, instance->rolls.count);
    for (size_t i = 0; i < preview->surveyed.count; i++)
        tally_page(arena, &preview->surveyed.items[i], instance->rolls.count, boxed);
    bool is_module = form == FORM_FULL &&
                     (str_eq(request->source, "barrow") || str_eq(request->source, "marches"));
    /* The Devil's solutions follow each title with its deal's page. */
    bool cites_pages = form == FORM_FULL && str_eq(request->source, "devil");
    int letters = 0;
    for (size_t roll = 0; roll < instance->rolls.count; roll++)
        for (int c = 0; c < 128; c++) {
            int under = boxed[roll].counts[c], between = cued[roll].counts[c];
            letters += under;
            if (cites_pages && under > between && (c == 'p' || isdigit(c)))
                continue;
            if (!counts_agree(c, under, &cued[roll], is_module))
                fail_msg("%s %s, seed %s: %s has %d of '%c' under its boxes, not %d",
                         request->source, request->template, request->roll.seed,
                         instance->rolls.items[roll].id, under, c, between);
        }
    assert_true(letters > 100);
}

static void check_same_pdf(Arena *arena, BuildRequest request, const Previewed *preview) {
    request.host = &DISK;
    request.formats = FORMAT_PDF;
    request.editions = EDITIONS_GM;
    Diag diag = {.arena = arena};
    Bytes plain = build_files(arena, &diag, &request).files.items[0].bytes;
    Bytes traced = pdf_write(arena, &diag, preview->pages, NULL);
    assert_int_equal(traced.size, plain.size);
    assert_memory_equal(traced.data, plain.data, plain.size);
}

static void spots_are_exact_and_change_no_page(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(3); seed++)
        for (size_t i = 0; i < COUNT_OF(GAMES) * COUNT_OF(TEMPLATES); i++) {
            Arena *arena = arena_new();
            BuildRequest request = {.source = GAMES[i / COUNT_OF(TEMPLATES)],
                                    .template = TEMPLATES[i % COUNT_OF(TEMPLATES)],
                                    .roll.seed = str_format(arena, "test-%d", seed)};
            Previewed preview = previewed(arena, request);
            check_spots(arena, &request, &preview);
            if (!seed)
                check_same_pdf(arena, request, &preview);
            arena_free(arena);
        }
}

RUN_TESTS(TEST(spots_are_exact_and_change_no_page))
