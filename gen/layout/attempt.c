#include "layout/attempt.h"

#include "layout/blocks.h"
#include "layout/contents.h"
#include "layout/footnotes.h"
#include "layout/front.h"
#include "layout/furniture.h"
#include "layout/headings.h"
#include "layout/paginate.h"
#include "layout/table.h"

#include <math.h>

#define FULL_SIZE_MEASURE                                                                          \
    33.0 /* ems: on a narrower page, large type comes down towards the body's */

static const Theme *adapt_theme(Arena *arena, const Theme *original, const Geometry *geometry) {
    Theme *theme = arena_copy(arena, original, sizeof *original);
    double ems = fmin(geometry->width, geometry->height) / geometry->type_size;
    for (int i = 0; i < STYLE_COUNT; i++) {
        Style *style = &theme->styles[i];
        if (style->size > 1)
            style->size = fmin(1 + (style->size - 1) * fmin(1, ems / FULL_SIZE_MEASURE), ems / 5);
    }
    return theme;
}

static Flow start_flow(Commission *commission, Attempt *attempt, Tightness tightness,
                       const int *page_of) {
    const LayoutJob *job = commission->job;
    Arena *scratch = arena_new();
    Flow flow = {.setter = {.arena = attempt->arena,
                            .diag = &attempt->diag,
                            .doc = job->doc,
                            .theme = adapt_theme(scratch, job->theme, &commission->geometry),
                            .assets = job->assets,
                            .fonts = job->fonts,
                            .body_size = tightness.type_size,
                            .min_size = commission->geometry.min_size,
                            .spacing = tightness.spacing,
                            .elements = NEW_ARRAY(scratch, Element *, job->doc->node_count),
                            .page_of = page_of},
                 .job = job,
                 .geometry = commission->geometry,
                 .artwork = &commission->artwork,
                 .scratch = scratch,
                 .figure_scale = tightness.figures,
                 .crammed = tightness.crammed,
                 .queued = NEW_ARRAY(scratch, bool, job->doc->node_count)};
    memcpy(flow.setter.families, commission->families, sizeof commission->families);
    return flow;
}

typedef struct {
    Hash headings; /* by anchor */
    int *page_of;
    int page;
} HeadingSearch;

static void note_heading(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)matrix, (void)element;
    HeadingSearch *search = context;
    const DocNode *heading = op->kind == DRAW_ANCHOR && op->anchor.name
                                 ? hash_get(&search->headings, op->anchor.name)
                                 : NULL;
    if (heading)
        search->page_of[heading->id] = search->page;
}

static int *find_headings(const Flow *flow, const CutPages *pages) {
    const Doc *doc = flow->setter.doc;
    HeadingSearch search = {.page_of = NEW_ARRAY(flow->setter.arena, int, doc->node_count)};
    for (size_t i = 0; i < doc->headings.count; i++)
        hash_put(flow->scratch, &search.headings,
                 headings_anchor(flow->scratch, doc->headings.items[i]), doc->headings.items[i]);
    for (size_t i = 0; i < pages->count; i++) {
        search.page = (int)i + 1;
        canvas_walk(pages->items[i].canvas, note_heading, &search);
    }
    return search.page_of;
}

/* A left page names the book, and a right page the last chapter begun. */
static void draw_running_heads(Flow *flow, Furniture *furniture, const CutPages *pages,
                               const int *page_of) {
    const Doc *doc = flow->setter.doc;
    const char *chapter = doc->titled ? doc->title : NULL;
    int top = headings_top_level(doc);
    size_t next = 0;
    for (size_t page = 1; page <= pages->count; page++) {
        for (; next < doc->headings.count && (size_t)page_of[doc->headings.items[next]->id] <= page;
             next++)
            if (doc->headings.items[next]->number == top)
                chapter = doc_plain_text(flow->setter.arena, doc->headings.items[next]);
        const char *text = page % 2 == 0 && doc->titled ? doc->title : chapter;
        if (text && pages->items[page - 1].kind == PAGE_PLAIN)
            furniture_draw_head(flow, furniture, pages->items[page - 1].canvas, page, text);
    }
}

static Pages *bind_pages(Flow *flow, const Furniture *furniture, const CutPages *cut) {
    const Doc *doc = flow->setter.doc;
    Arena *arena = flow->setter.arena;
    Pages *pages = NEW(arena, Pages);
    *pages = (Pages){.title = doc->title,
                     .language = doc->language,
                     .author = doc->author,
                     .date = value_text(doc->manuscript->front_matter, "date", NULL)};
    for (size_t i = 0; i < cut->count; i++) {
        if (cut->items[i].kind != PAGE_BARE)
            furniture_draw_foot(flow, furniture, cut->items[i].canvas, i + 1,
                                flow->geometry.numbered && cut->count > 1);
        VEC_PUSH(arena, &pages->pages,
                 (Page){.canvas = cut->items[i].canvas,
                        .size = flow->job->paper,
                        .label = str_format(arena, "%zu", i + 1)});
    }
    headings_outline(flow, pages);
    return pages;
}

Attempt *attempt_run(Commission *commission, Tightness tightness, const int *page_of) {
    Arena *arena = arena_new();
    Attempt *attempt = NEW(arena, Attempt);
    *attempt = (Attempt){.arena = arena, .diag = {.arena = arena}};
    const LayoutJob *job = commission->job;
    Flow flow = start_flow(commission, attempt, tightness, page_of);
    Furniture furniture = furniture_plan(&flow);
    Place body = flow_place(&flow, &flow.body, flow.geometry.columns);
    front_open(&flow);
    blocks_add_children(&body, job->doc->root);
    front_close(&flow);
    furniture_close(&flow, &furniture);
    footnotes_mention(&flow, &job->doc->footnotes);

    CutPages cut = paginate(&flow);
    if (page_of || flow.slots.count || job->template->running_heads) {
        attempt->page_of = find_headings(&flow, &cut);
        contents_fill_in(&flow, attempt->page_of);
        if (job->template->running_heads)
            draw_running_heads(&flow, &furniture, &cut, attempt->page_of);
    }
    attempt->pages = bind_pages(&flow, &furniture, &cut);
    table_deal_folds(&flow.setter, attempt->pages);
    attempt->length = (double)cut.count - 1 + VEC_LAST(&cut).filled;
    attempt->is_over_limit = cut.count > MAX_PAGES || flow_is_over_limit(&flow);
    attempt->last_page_overflowed = cut.count > 1 && !cut.items[cut.count - 2].ends_part;
    for (size_t i = 0; i + 1 < cut.count; i++)
        attempt->page_breaks += cut.items[i].ends_part;
    attempt->lines_per_page =
        flow.geometry.columns * flow.geometry.height / setter_leading(&flow.setter, body.style);
    arena_free(flow.scratch);
    return attempt;
}
