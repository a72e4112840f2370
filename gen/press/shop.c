/* What a shop's page needs: a cover image, and the zine under its cover in pages and in spreads. */
#include "press/forms.h"

#include "press/cover.h"
#include "press/raster.h"

#define COVER_IMAGE ((Size){630, 500}) /* itch.io's, in pixels */

/* To a screen reader, a cover is one picture. */
static Page cover_page(Pen *pen, const Canvas *art, const char *label, const char *alt) {
    Element *figure = NEW(pen->arena, Element);
    *figure = (Element){.role = "Figure", .alt = alt};
    Canvas *canvas = canvas_new(pen->arena);
    canvas_place(canvas, art, 0, 0)->element = figure;
    return (Page){.canvas = canvas, .size = pen->job->paper, .label = label};
}

static Pages *without_pages(Arena *arena, const Pages *pages) {
    Pages *copy = arena_copy(arena, pages, sizeof *pages);
    memset(&copy->pages, 0, sizeof copy->pages);
    return copy;
}

static Pages *single_pages(Pen *pen, const Pages *plain) {
    Arena *arena = pen->arena;
    CoverPlan plan = {.trim = pen->job->paper};
    Pages *pages = without_pages(arena, plain);
    VEC_PUSH(arena, &pages->pages,
             cover_page(pen, cover_front(pen, &plan), "Cover",
                        str_format(arena, "Cover: %s", plain->title)));
    for (size_t i = 0; i < plain->pages.count; i++) {
        Page page = plain->pages.items[i];
        page.label = page.label ? page.label : str_format(arena, "%zu", i + 1);
        VEC_PUSH(arena, &pages->pages, page);
    }
    return pages;
}

/* The cover takes the place beside page 1, so even pages stay on the left. */
static Pages *spreads(Pen *pen, const Pages *singles) {
    Arena *arena = pen->arena;
    Pages *pages = without_pages(arena, singles);
    for (size_t i = 0; i < singles->pages.count; i += 2) {
        Page left = singles->pages.items[i];
        Page right = i + 1 < singles->pages.count
                         ? singles->pages.items[i + 1]
                         : cover_page(pen, cover_back(pen, &(CoverPlan){.trim = left.size}), "Back",
                                      "Back cover");
        Canvas *canvas = canvas_new(arena);
        canvas_place(canvas, left.canvas, 0, 0);
        canvas_place(canvas, right.canvas, left.size.width, 0);
        VEC_PUSH(arena, &pages->pages,
                 (Page){.canvas = canvas,
                        .size = {2 * left.size.width, left.size.height},
                        .label = str_format(arena, "%s–%s", left.label, right.label)});
    }
    return pages;
}

void shop_add(Pen *pen, const Pages *plain, PressRun *run) {
    Arena *arena = pen->arena;
    const Pages *singles = single_pages(pen, plain);
    VEC_PUSH(arena, &run->files, (PressFile){.suffix = ".pages.pdf", .pages = singles});
    VEC_PUSH(arena, &run->files,
             (PressFile){.suffix = ".spreads.pdf", .pages = spreads(pen, singles)});
    Bytes image = raster_png(arena, pen->diag, cover_front(pen, &(CoverPlan){.trim = COVER_IMAGE}),
                             COVER_IMAGE);
    VEC_PUSH(arena, &run->files, (PressFile){.suffix = ".cover.png", .bytes = image});
    VEC_PUSH(arena, &run->advice,
             "On the shop's page, say that the zine was rolled from tables, and whether a model "
             "wrote any of them.");
}
