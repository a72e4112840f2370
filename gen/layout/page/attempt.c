#include "layout/page/attempt.h"

#include "layout/block/blocks.h"
#include "layout/block/contents.h"
#include "layout/block/footnotes.h"
#include "layout/block/front.h"
#include "layout/block/headings.h"
#include "layout/page/furniture.h"
#include "layout/page/heading_pages.h"
#include "layout/page/heads.h"
#include "layout/page/spread_keys.h"
#include "layout/table/table.h"

#include <math.h>

/* In ems: on a narrower page, large type comes down towards the body's. */
#define FULL_SIZE_MEASURE 33.0

struct Draft {
    Flow flow;
    Furniture furniture;
    CutPages cut;
};

static const Theme *adapt_theme(Arena *arena, const Theme *original, const Geometry *geometry) {
    Theme *theme = arena_copy(arena, original, sizeof *original);
    double ems = fmin(geometry->width, geometry->height) / geometry->type_size;
    for (int i = 0; i < theme->style_count; i++) {
        Style *style = &theme->styles[i];
        if (style->size > 1)
            style->size = fmin(1 + (style->size - 1) * fmin(1, ems / FULL_SIZE_MEASURE), ems / 5);
    }
    return theme;
}

static Flow start_flow(Commission *commission, Attempt *attempt, Tightness tightness,
                       const Citations *citations) {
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
                            .citations = citations,
                            .cites_links = job->template->page_references,
                            .artwork = &commission->artwork},
                 .job = job,
                 .geometry = commission->geometry,
                 .scratch = scratch,
                 .figures = &commission->figures,
                 .figure_scale = tightness.figures,
                 .crammed = tightness.crammed,
                 .art_bytes = job->doc->art_bytes,
                 .queued = NEW_ARRAY(scratch, bool, job->doc->node_count)};
    memcpy(flow.setter.families, commission->families, sizeof commission->families);
    return flow;
}

static Pages *bind_pages(Flow *flow, const CutPages *cut) {
    const Doc *doc = flow->setter.doc;
    Arena *arena = flow->setter.arena;
    Pages *pages = NEW(arena, Pages);
    *pages = (Pages){.title = doc->title,
                     .language = doc->language,
                     .words = doc->words,
                     .author = doc->author,
                     .date = value_text(doc->manuscript->front_matter, "date", NULL)};
    for (size_t i = 0; i < cut->count; i++) {
        VEC_PUSH(arena, &pages->pages,
                 (Page){.canvas = cut->items[i].canvas,
                        .size = flow->job->paper,
                        .label = str_format(arena, "%zu", i + 1)});
    }
    headings_outline(flow, pages);
    return pages;
}

Attempt *attempt_start(Commission *commission, Tightness tightness, const Citations *citations) {
    Arena *arena = arena_new();
    Attempt *attempt = NEW(arena, Attempt);
    Draft *draft = NEW(arena, Draft);
    *attempt = (Attempt){.arena = arena, .diag = {.arena = arena}, .draft = draft};
    const LayoutJob *job = commission->job;
    Flow *flow = &draft->flow;
    *flow = start_flow(commission, attempt, tightness, citations);
    draft->furniture = furniture_plan(flow);
    Place body = flow_place(flow, &flow->body, flow->geometry.columns);
    flow->setter.column = (Size){body.width, flow->geometry.height};
    front_open(flow);
    blocks_add_children(&body, job->doc->root);
    front_close(flow);
    furniture_close(flow, &draft->furniture);
    footnotes_mention(flow, &job->doc->footnotes);

    CutPages cut = draft->cut = paginate(flow);
    attempt->pages = bind_pages(flow, &cut);
    table_deal_folds(&flow->setter, attempt->pages);
    if (citations || flow->slots.count || flow->spreads.count || flow->has_heads || flow->has_tabs)
        attempt->page_of = heading_pages_find(flow, &cut);
    attempt->credits_spilled = flow->credits_spilled;
    attempt->length = (double)cut.count - 1 + VEC_LAST(&cut).filled;
    attempt->is_over_limit = cut.count > MAX_PAGES || flow_is_over_limit(flow);
    attempt->last_page_overflowed = cut.count > 1 && !cut.items[cut.count - 2].ends_part;
    for (size_t i = 0; i + 1 < cut.count; i++)
        attempt->page_breaks += cut.items[i].ends_part;
    attempt->lines_per_page =
        flow->geometry.columns * flow->geometry.height / setter_leading(&flow->setter, body.style);
    return attempt;
}

void attempt_finish(Attempt *attempt) {
    Draft *draft = attempt->draft;
    Flow *flow = &draft->flow;
    contents_fill_in(flow, attempt->page_of);
    spread_keys_fill_in(flow, attempt->page_of);
    if (flow->has_heads || flow->has_tabs)
        heads_draw(flow, &draft->cut, attempt->page_of);
    furniture_draw(flow, &draft->furniture, &draft->cut);
    arena_free(flow->scratch);
    attempt->draft = NULL;
}

void attempt_abandon(Attempt *attempt) {
    arena_free(attempt->draft->flow.scratch);
    arena_free(attempt->arena);
}
