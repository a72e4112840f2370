#include "press/themed_cover.h"

#include "layout/page/backdrop.h"
#include "press/jacket.h"

bool themed_cover_applies(const Pen *pen) {
    const PageDesign *designs = pen->job->theme->pages[SIDE_RIGHT];
    const PageDesign *title = &designs[ROLE_TITLE], *plain = &designs[ROLE_PLAIN];
    bool has_own_picture =
        (title->background.file && title->background.file != plain->background.file) ||
        (title->border.file && title->border.file != plain->border.file);
    return has_own_picture && pen->job->doc->titled && !pen->jacket->front.image &&
           !value_get(pen->front, "cover") && !value_get(pen->front, "cover-colour") &&
           !value_get(pen->front, "cover-color");
}

/* A book with nothing after its title page. */
static LayoutJob title_job(const Pen *pen, const CoverPlan *plan) {
    const LayoutJob *job = pen->job;
    Doc *doc = arena_copy(pen->arena, job->doc, sizeof *doc);
    doc->root = doc->credits = NEW(pen->arena, DocNode);
    doc->root->loc = job->doc->root->loc;
    doc->headings = doc->footnotes = doc->mentions = (DocNodes){0};
    doc->footer = doc->imprint = NULL;
    doc->pages = 0;
    Template *template = arena_copy(pen->arena, job->template, sizeof *template);
    template->title = TITLE_PAGE;
    template->max_pages = 0;
    template->is_pamphlet = false;
    return (LayoutJob){doc,
                       template,
                       job->theme,
                       job->fonts,
                       job->assets,
                       plan->trim,
                       .safe = {plan->safe, plan->safe, plan->safe, plan->safe},
                       .bleed = {plan->bleed, plan->bleed, plan->inner_bleed, plan->bleed},
                       .facing = true};
}

/* A cover is tagged as one picture by whoever places it. */
static const Canvas *untagged(Arena *arena, const Canvas *canvas) {
    if (canvas->art_bytes)
        return canvas;
    Canvas *copy = canvas_new(arena);
    for (const DrawOp *original = canvas->first; original; original = original->next) {
        DrawOp *op = canvas_copy(copy, original);
        op->element = NULL;
        if (op->kind == DRAW_GROUP)
            op->group.canvas = untagged(arena, op->group.canvas);
    }
    return copy;
}

const Canvas *themed_cover_front(Pen *pen, const CoverPlan *plan) {
    LayoutJob job = title_job(pen, plan);
    const Pages *pages = layout_pages(pen->arena, pen->diag, &job);
    return pages ? untagged(pen->arena, pages->pages.items[0].canvas) : canvas_new(pen->arena);
}

const Canvas *themed_cover_ground(Pen *pen, const CoverPlan *plan) {
    LayoutJob job = title_job(pen, plan);
    Canvas *canvas = canvas_new(pen->arena);
    Geometry geometry;
    if (geometry_plan(&geometry, pen->diag, &job))
        backdrop_draw(&pen->setter, &geometry, canvas, 2, ROLE_TITLE);
    return canvas;
}
