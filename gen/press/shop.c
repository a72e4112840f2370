/* What a shop's page needs: a cover image, and the zine under its cover in pages and in spreads. */
#include "press/forms.h"

#include "press/cover.h"
#include "press/cover_art.h"
#include "press/jacket.h"
#include "press/raster.h"
#include "press/themed_cover.h"
#include "press/volume.h"

#include <math.h>

#define COVER_IMAGE ((Size){630, 500}) /* itch.io's, in pixels */

static Pages *without_pages(Arena *arena, const Pages *pages) {
    Pages *copy = arena_copy(arena, pages, sizeof *pages);
    memset(&copy->pages, 0, sizeof copy->pages);
    return copy;
}

static Pages *single_pages(Pen *pen, const Pages *plain) {
    Arena *arena = pen->arena;
    Pages *pages = without_pages(arena, plain);
    if (!volume_has_front(pen))
        VEC_PUSH(arena, &pages->pages, cover_page(pen, true));
    for (size_t i = 0; i < plain->pages.count; i++) {
        Page page = plain->pages.items[i];
        page.label = page.label ? page.label : str_format(arena, "%zu", i + 1);
        VEC_PUSH(arena, &pages->pages, page);
    }
    return pages;
}

/* Even pages stay on the left. A cover that was added takes the place beside page 1; one that is
 * page 1 stands alone, as does a last page with nothing to face. */
static Pages *spreads(Pen *pen, const Pages *singles) {
    Arena *arena = pen->arena;
    Pages *pages = without_pages(arena, singles);
    size_t first = volume_has_front(pen);
    if (first)
        VEC_PUSH(arena, &pages->pages, singles->pages.items[0]);
    for (size_t i = first; i < singles->pages.count; i += 2) {
        Page left = singles->pages.items[i];
        bool is_last = i + 1 == singles->pages.count;
        if (is_last && (volume_has_back_art(pen) || pen->job->template->is_pamphlet)) {
            VEC_PUSH(arena, &pages->pages, left);
            break;
        }
        Page right = is_last ? cover_page(pen, false) : singles->pages.items[i + 1];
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

/* The author's front keeps its shape, on a ground of its own colour. */
static const Canvas *cover_image(Pen *pen, Page front) {
    if (!pen->jacket->front.image && !themed_cover_applies(pen))
        return cover_front(pen, &(CoverPlan){.trim = COVER_IMAGE});
    Size size = COVER_IMAGE;
    double scale = fmin(size.width / front.size.width, size.height / front.size.height);
    Canvas *canvas = canvas_new(pen->arena), *paper = canvas_new(pen->arena);
    canvas_rect(canvas, (Rect){0, 0, size.width, size.height}, FILL(cover_palette(pen).ground));
    canvas_rect(paper, (Rect){1, 1, front.size.width - 2, front.size.height - 2}, FILL(WHITE));
    canvas_place(paper, front.canvas, 0, 0);
    canvas_group(canvas, paper,
                 (Matrix){scale, 0, 0, scale, (size.width - front.size.width * scale) / 2,
                          (size.height - front.size.height * scale) / 2},
                 NULL);
    return canvas;
}

void shop_add(Pen *pen, const Pages *plain, PressRun *run) {
    Arena *arena = pen->arena;
    const Pages *singles = single_pages(pen, plain);
    VEC_PUSH(arena, &run->files, (PressFile){.suffix = ".pages.pdf", .pages = singles});
    VEC_PUSH(arena, &run->files,
             (PressFile){.suffix = ".spreads.pdf", .pages = spreads(pen, singles)});
    Bytes image =
        raster_png(arena, pen->diag, cover_image(pen, singles->pages.items[0]), COVER_IMAGE);
    VEC_PUSH(arena, &run->files, (PressFile){.suffix = ".cover.png", .bytes = image});
    VEC_PUSH(arena, &run->advice,
             "On the shop's page, say that the zine was rolled from tables, and whether a model "
             "wrote any of them.");
}
