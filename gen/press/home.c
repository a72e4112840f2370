/* Sheets for a home printer: the text laid out again at the size of a panel, padded and imposed. */
#include "press/forms.h"

#include "press/fold.h"
#include "press/padding.h"

#include <math.h>

#define UNPRINTABLE (INCH / 4)
#define MOST_CREEP (5 * MM) /* the least inner margin that layout leaves */
#define THICK_BOOKLET 16    /* sheets */

static Fold read_fold(const Pen *pen, const PressOptions *options) {
    Fold fold = {.kind = options->impose, .long_edge = options->flip == FLIP_LONG_EDGE};
    /* A page measured in half inches suggests a printer loaded with Letter. */
    bool inches = fmod(pen->job->paper.width, INCH / 2) == 0;
    Size upright;
    bool is_letter = options->sheet ? options->sheet == SHEET_LETTER : inches;
    units_paper(is_letter ? "letter" : "a4", &upright);
    fold.sheet = (Size){upright.height, upright.width};
    if (options->creep)
        units_length(options->creep, &fold.thickness);
    return fold;
}

/* A panel's edges that lie on the sheet's edge. A mini-zine's heads meet in the middle. */
static Margins unprintable(FoldKind kind) {
    return (Margins){.top = kind == FOLD_MINI ? 0 : UNPRINTABLE,
                     .bottom = UNPRINTABLE,
                     .inner = kind == FOLD_TRIFOLD ? UNPRINTABLE : 0,
                     .outer = UNPRINTABLE};
}

static Pages *lay_out(const Pen *pen, const Fold *fold) {
    LayoutJob job = *pen->job;
    Template *template = arena_copy(pen->arena, job.template, sizeof *template);
    job.template = template;
    job.paper = fold_page_size(fold);
    job.safe = unprintable(fold->kind);
    job.max_pages = fold->kind == FOLD_BOOKLET ? 0 : (int)fold_page_count(fold, 0);
    job.facing = fold->kind != FOLD_TRIFOLD;
    /* A handout's one wide page becomes as many narrow ones as its text needs. */
    if (template->max_pages == 1) {
        template->max_pages = template->columns = 0;
        template->fill = false;
        template->title = TITLE_BLOCK;
    }
    if (fold->kind == FOLD_TRIFOLD)
        template->mirror = template->page_numbers = template->running_heads = false;
    return layout_pages(pen->arena, pen->diag, &job);
}

static Canvas *test_panel(Pen *pen, Size size, size_t number, size_t count) {
    Canvas *canvas = canvas_new(pen->arena);
    Size room = {size.width - 2 * UNPRINTABLE, size.height};
    Style small = pen_style(pen, STYLE_FOOTER, 10, BLACK),
          large = pen_style(pen, STYLE_TABLE_HEAD, 80, BLACK);
    double y = 0.1 * size.height, left = size.width / 2 - INCH;
    block_stack(canvas, pen_text(pen, "Top", small, room), UNPRINTABLE, &y, 0.14 * size.height);
    block_stack(canvas, pen_text(pen, str_format(pen->arena, "%zu", number), large, room),
                UNPRINTABLE, &y, 0);
    block_stack(canvas,
                pen_text(pen,
                         number == 1       ? "Front cover"
                         : number == count ? "Back cover"
                                           : "Inside",
                         small, room),
                UNPRINTABLE, &y, 30);
    if (number == 1) {
        canvas_rect(canvas, (Rect){left, y, 2 * INCH, 3}, FILL(BLACK));
        canvas_place(canvas, pen_text(pen, "The bar is 2 in (51 mm) long.", small, room).canvas,
                     UNPRINTABLE, y + 7);
    }
    return canvas;
}

static Pages *test_sheet(Pen *pen, const Fold *fold) {
    Pages panels = {.title = "Test sheet", .language = "en"};
    Size size = fold_page_size(fold);
    for (size_t number = 1, count = fold_page_count(fold, 1); number <= count; number++)
        VEC_PUSH(pen->arena, &panels.pages,
                 (Page){.canvas = test_panel(pen, size, number, count), .size = size});
    return fold_impose(pen->arena, fold, &panels);
}

static void advise(Arena *arena, const Fold *fold, const Pages *imposed, Strings *advice) {
    static const char *const FOLDING[] = {
        [FOLD_BOOKLET] = "Keep the sheets in order, fold them together with page 1 outside, and "
                         "staple on the fold.",
        [FOLD_MINI] =
            "Crease along every mark and cut the dashed line. Fold it lengthwise, print outward; "
            "push the ends together so that the slit opens, and close it with page 1 in front.",
        [FOLD_TRIFOLD] =
            "With the marked side up, fold the right panel in, then the left panel over it."};
    size_t sheets = fold_sheet_count(imposed);
    VEC_PUSH(arena, advice, fold_advice(arena, (int64_t)sheets, fold_manner(arena, imposed)));
    VEC_PUSH(arena, advice,
             fold->kind == FOLD_BOOKLET && sheets == 1 ? "Fold it in half with page 1 outside."
                                                       : FOLDING[fold->kind]);
    if (sheets > THICK_BOOKLET)
        VEC_PUSH(
            arena, advice,
            "That is a thick booklet to fold and staple; ⟦vendor⟧ makes files for a bound book.");
}

void home_add(Pen *pen, const PressOptions *options, PressRun *run) {
    static const char *const NAMES[] = {
        [FOLD_BOOKLET] = "booklet", [FOLD_MINI] = "mini", [FOLD_TRIFOLD] = "trifold"};
    const char *name = NAMES[options->impose];
    Arena *arena = pen->arena;
    Fold fold = read_fold(pen, options);
    Pages *pages = lay_out(pen, &fold);
    if (!pages) {
        Size panel = fold_page_size(&fold);
        const char *mend = pen->job->template->form == FORM_SHORT
                               ? "; ⟦impose booklet⟧ has more room"
                               : "; ⟦impose booklet⟧ has more room, and ⟦template handout⟧ sets a "
                                 "game's short form";
        diag_error(
            pen->diag, NO_LOC,
            "⟦impose %s⟧ sets the text again on panels of %.0f × %.0f mm, whatever ⟦paper⟧ says%s",
            name, panel.width / MM, panel.height / MM, fold.kind == FOLD_BOOKLET ? "" : mend);
        return;
    }
    size_t count = fold_page_count(&fold, pages->pages.count),
           sheets = fold.kind == FOLD_BOOKLET ? count / 4 : 1;
    double creep = (double)(sheets - 1) * fold.thickness;
    if (creep > MOST_CREEP)
        diag_error(pen->diag, NO_LOC,
                   "⟦creep %s⟧ would move the middle of %zu sheets by %.1f mm, into the fold; give "
                   "the thickness of one sheet, such as 0.1mm",
                   options->creep, sheets, creep / MM);
    padding_add(pen, pages, count, unprintable(fold.kind), END_BACK_COVER);
    VEC_PUSH(arena, &run->files,
             (PressFile){.suffix = str_format(arena, ".%s.pdf", name),
                         .pages = fold_impose(arena, &fold, pages)});
    advise(arena, &fold, VEC_LAST(&run->files).pages, &run->advice);
    if (options->test_sheet) {
        VEC_PUSH(arena, &run->files,
                 (PressFile){.suffix = str_format(arena, ".%s" FOLD_TEST_SUFFIX, name),
                             .pages = test_sheet(pen, &fold)});
        VEC_PUSH(
            arena, &run->advice,
            "Print and fold the test sheet first: its numbers should run in order, each upright.");
    }
}
