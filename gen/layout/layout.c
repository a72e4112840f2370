/* Chooses how tightly to set the document. Tightness is a ladder of steps: 0 is the theme as
 * designed, steps above it close up the spacing, then the pictures, then the type, and steps below
 * it loosen a sparse page. Bisection finds the loosest step that fits. */
#include "layout/layout.h"

#include "base/art_limit.h"
#include "layout/page/legibility.h"
#include "layout/references.h"

#include <math.h>

#define SPACING_STEPS 4
#define FIGURE_STEPS 2
#define TYPE_STEPS 8
#define TIGHTEST (SPACING_STEPS + FIGURE_STEPS + TYPE_STEPS + 2)
#define LOOSEST (-6)
#define SHORT_DOCUMENT 48 /* pages */
#define LEAFLET 4         /* pages: fewer have less spacing to give up */
#define STUB 0.15         /* of a page */

typedef struct {
    Commission commission;
    References references;
} Fitter;

/* How far `step` is through the `steps` that follow `first`, from 0 to 1. */
static double progress(int step, int first, int steps) {
    return fmax(0, fmin(1, (double)(step - first) / steps));
}

static Tightness tightness_at(const Geometry *geometry, int step) {
    if (step < 0) {
        double loose = (double)step / LOOSEST;
        return (Tightness){1 + 0.5 * loose, 1, geometry->type_size * (1 + 0.14 * loose), false};
    }
    double type = progress(step, SPACING_STEPS + FIGURE_STEPS, TYPE_STEPS);
    double last = progress(step, TIGHTEST - 2, 2);
    return (Tightness){
        .spacing = 1 - 0.32 * progress(step, 0, SPACING_STEPS) - 0.23 * last,
        .figures =
            1 - 0.2 * progress(step, SPACING_STEPS, FIGURE_STEPS) - 0.05 * type - 0.15 * last,
        .type_size = geometry->type_size + (geometry->type_floor - geometry->type_size) * type,
        .crammed = step == TIGHTEST};
}

static Attempt *try_step(Fitter *fitter, int step) {
    const Geometry *geometry = &fitter->commission.geometry;
    const Citations *citations = references_start(&fitter->references);
    for (;;) {
        Attempt *attempt =
            attempt_start(&fitter->commission, tightness_at(geometry, step), citations);
        if (attempt->diag.errors || attempt->is_over_limit ||
            references_settle(&fitter->references, geometry, attempt)) {
            attempt_finish(attempt);
            return attempt;
        }
        attempt_abandon(attempt);
    }
}

static bool fits(const Attempt *attempt, size_t pages) {
    return attempt->pages->pages.count <= pages && !attempt->is_over_limit;
}

/* `best` is the attempt at step `tight`, and fits; step `loose` does not. */
static Attempt *bisect(Fitter *fitter, Attempt *best, int loose, int tight) {
    size_t limit = fitter->commission.geometry.max_pages;
    while (tight - loose > 1) {
        int step = loose + (tight - loose) / 2;
        Attempt *attempt = try_step(fitter, step);
        if (fits(attempt, limit) && !attempt->diag.errors) {
            arena_free(best->arena);
            best = attempt;
            tight = step;
        } else {
            arena_free(attempt->arena);
            loose = step;
        }
    }
    return best;
}

static void report_overflow(const Fitter *fitter, Attempt *attempt) {
    const Commission *commission = &fitter->commission;
    const LayoutJob *job = commission->job;
    int limit = commission->geometry.max_pages;
    if (attempt->page_breaks >= (size_t)limit) {
        diag_error(&attempt->diag, job->doc->manuscript->loc,
                   OVERFLOW_WORDS
                   " on %d page%s: its page breaks alone make %zu; remove "
                   "{{page}} tags or whatever else starts a page, or allow more pages",
                   limit, limit == 1 ? "" : "s", attempt->page_breaks + 1);
        return;
    }
    double over = fmax(attempt->length - limit, 0.01);
    const char *mend = limit == job->max_pages ? "choose a larger sheet or another way to print it"
                       : limit == job->template->max_pages
                           ? "use larger paper or ⟦template zine⟧"
                           : "use larger paper or raise 'pages' in the front matter";
    diag_error(
        &attempt->diag, job->doc->manuscript->loc,
        OVERFLOW_WORDS
        " on %d page%s of %.0f × %.0f mm: at the tightest spacing and %g pt "
        "type, the floor, it needs %.2f pages, about %.0f lines too many; cut that much, or %s",
        limit, limit == 1 ? "" : "s", job->paper.width / MM, job->paper.height / MM,
        commission->geometry.type_floor, limit + over, ceil(over * attempt->lines_per_page), mend);
}

/* A few lines alone on the last page of a short document are drawn back if a little will do it. */
static Attempt *absorb_stub(Fitter *fitter, Attempt *attempt) {
    size_t count = attempt->pages->pages.count;
    if (count < 2 || count > SHORT_DOCUMENT || !attempt->last_page_overflowed ||
        attempt->length - (double)(count - 1) > STUB)
        return attempt;
    Attempt *tighter = try_step(fitter, count > LEAFLET ? SPACING_STEPS / 2 : SPACING_STEPS);
    bool better = fits(tighter, count - 1) && !tighter->diag.errors;
    arena_free(better ? attempt->arena : tighter->arena);
    return better ? tighter : attempt;
}

/* Credits are worth more tightening than a few lines are, though not smaller type. */
static Attempt *absorb_credits(Fitter *fitter, Attempt *attempt) {
    size_t count = attempt->pages->pages.count;
    for (int step = SPACING_STEPS / 2;
         count <= SHORT_DOCUMENT && step <= SPACING_STEPS + FIGURE_STEPS; step += 2) {
        Attempt *tighter = try_step(fitter, step);
        bool better = fits(tighter, count - 1) && !tighter->diag.errors;
        arena_free(better ? attempt->arena : tighter->arena);
        if (better)
            return tighter;
    }
    return attempt;
}

static Attempt *fit(Fitter *fitter) {
    const LayoutJob *job = fitter->commission.job;
    size_t limit = fitter->commission.geometry.max_pages;
    Attempt *attempt = try_step(fitter, 0);
    if (attempt->diag.errors)
        return attempt;
    if (attempt->is_over_limit) {
        diag_error(&attempt->diag, job->doc->manuscript->loc,
                   "the text is over the limit of %d pages; divide it, or use larger paper",
                   MAX_PAGES);
        return attempt;
    }
    if (!limit)
        return (attempt->credits_spilled ? absorb_credits : absorb_stub)(fitter, attempt);
    if (fits(attempt, limit)) {
        bool sparse = job->template->fill && attempt->pages->pages.count == limit &&
                      attempt->length < limit - 0.04;
        return sparse ? bisect(fitter, attempt, LOOSEST - 1, 0) : attempt;
    }
    arena_free(attempt->arena);
    attempt = try_step(fitter, TIGHTEST);
    if (fits(attempt, limit))
        return bisect(fitter, attempt, 0, TIGHTEST);
    report_overflow(fitter, attempt);
    return attempt;
}

static void load_looks(Commission *commission, Arena *arena, Diag *diag) {
    const LayoutJob *job = commission->job;
    for (int i = 0; i < FAMILY_COUNT; i++)
        commission->families[i] =
            fonts_family(job->fonts, diag, job->assets, &job->theme->families[i].files);
    commission->artwork = (Artwork){arena, diag, .assets = job->assets};
    for (int i = 0; i < ORNAMENT_COUNT; i++)
        artwork_decoration(&commission->artwork, job->theme->ornaments[i].picture);
}

/* Until now a picture was counted by its file, whose clones may draw far more. */
static void check_art(Diag *diag, const Pages *pages) {
    size_t spent = 0;
    for (size_t i = 0; i < pages->pages.count; i++)
        art_limit_spend(&spent, canvas_art_bytes(pages->pages.items[i].canvas), diag, NO_LOC);
}

Pages *layout_pages(Arena *arena, Diag *diag, const LayoutJob *job) {
    size_t errors = diag->errors;
    Fitter fitter = {.commission = {.job = job, .figures.arena = arena},
                     .references = references_find(arena, job)};
    load_looks(&fitter.commission, arena, diag);
    if (!geometry_plan(&fitter.commission.geometry, diag, job) || diag->errors > errors)
        return NULL;
    /* A page that is cited must show its number, even on a pamphlet. */
    fitter.commission.geometry.numbered |= fitter.references.citations.page_of != NULL;
    Attempt *attempt = fit(&fitter);
    diag_merge(diag, &attempt->diag);
    if (diag->errors == errors)
        check_art(diag, attempt->pages);
    if (diag->errors == errors)
        legibility_check(diag, job, attempt->pages);
    arena_adopt(arena, attempt->arena);
    return diag->errors > errors ? NULL : attempt->pages;
}
