/* A cover is page 1, in place of the title, so layout numbers the rest as they will lie. A book
 * keeps its title page, and has a cover and its blank inside before that, which moves no page to
 * the other side. A single sheet stays as it is, behind its cover. */
#include "press/volume.h"

#include "press/cover.h"
#include "press/jacket.h"

bool volume_has_front(const Pen *pen) {
    return pen->jacket->front.image || pen->job->template->title == TITLE_COVER;
}

bool volume_has_back_art(const Pen *pen) {
    return pen->jacket->back.image && !value_flag(pen->front, "back-cover", false);
}

static bool is_single_sheet(const LayoutJob *job) {
    const Doc *doc = job->doc;
    bool is_one_page = job->template->max_pages == 1 || (doc->pages == 1 && !doc->has_exact_pages);
    return is_one_page && job->template->title != TITLE_COVER;
}

static int pages_before_text(const Pen *pen) {
    if (!volume_has_front(pen))
        return 0;
    return is_single_sheet(pen->job)                             ? 1
           : pen->job->template->is_book && !pen->job->max_pages ? 2
                                                                 : 0;
}

/* False if no page is left. */
static bool take_pages(int *limit, int taken) {
    return !*limit || (*limit -= taken) > 0;
}

static bool has_overflowed(const Diag *diag) {
    for (size_t i = 0; i < diag->messages.count; i++)
        if (str_starts(diag->messages.items[i].text, OVERFLOW_WORDS))
            return true;
    return false;
}

static Pages *lay_out(const Pen *pen, int before) {
    Doc *doc = arena_copy(pen->arena, pen->job->doc, sizeof *doc);
    Template template = *pen->job->template;
    LayoutJob job = *pen->job;
    job.doc = doc;
    job.template = &template;
    bool is_in_place = volume_has_front(pen) && !before;
    template.title = is_in_place ? TITLE_COVER : template.title;
    int taken = is_single_sheet(&job) ? 0 : before + volume_has_back_art(pen);
    bool has_room = take_pages(&doc->pages, taken) && take_pages(&template.max_pages, taken) &&
                    take_pages(&job.max_pages, taken);
    Pages *pages = has_room ? layout_pages(pen->arena, pen->diag, &job) : NULL;
    if (!pages && taken && (!has_room || has_overflowed(pen->diag)))
        diag_error(pen->diag, pen_loc(pen, "pages"),
                   "the covers count towards the limit on pages, and leave %d fewer for the text",
                   taken);
    return pages;
}

static void add_front(Pen *pen, Pages *pages, int before) {
    Page cover = cover_page(pen, true);
    if (!before) {
        cover.label = pages->pages.items[0].label;
        pages->pages.items[0] = cover;
        return;
    }
    Pages text = *pages;
    memset(&pages->pages, 0, sizeof pages->pages);
    VEC_PUSH(pen->arena, &pages->pages, cover);
    if (before > 1)
        VEC_PUSH(pen->arena, &pages->pages,
                 (Page){canvas_new(pen->arena), cover.size, .label = PEN_SAY(pen, "Inside cover")});
    for (size_t i = 0; i < text.pages.count; i++)
        VEC_PUSH(pen->arena, &pages->pages, text.pages.items[i]);
}

Pages *volume_make(Pen *pen, size_t multiple, Ending ending) {
    const Doc *doc = pen->job->doc;
    int before = pages_before_text(pen);
    Pages *pages = lay_out(pen, before);
    if (!pages)
        return NULL;
    size_t least = (size_t)before + pages->pages.count + volume_has_back_art(pen),
           count = doc->has_exact_pages ? (size_t)doc->pages
                                        : (least + multiple - 1) / multiple * multiple;
    if (count < least) {
        diag_error(pen->diag, pen_loc(pen, "pages"),
                   "the text and its covers make %zu pages, which is more than %zu", least, count);
        return NULL;
    }
    bool has_back = pen->jacket->back.image || value_flag(pen->front, "back-cover", false);
    padding_add(pen, pages, count - (size_t)before, has_back ? END_BACK_COVER : ending);
    if (volume_has_front(pen))
        add_front(pen, pages, before);
    return pages;
}
