#include "press/press.h"

#include "press/forms.h"
#include "press/licence.h"
#include "press/vendor.h"

#define THICKEST_SHEET (1 * MM)
#define THINNEST_SPINE (0.5 * MM)
#define THICKEST_SPINE (4 * INCH)

static void check_vendor(const Host *host, Diag *diag, const char *vendor) {
    if (!vendor || path_has_extension(vendor, ".xml"))
        return;
    Strings names = str_split(diag->arena, vendor_names(host, diag->arena), ' ');
    for (size_t i = 0; i < names.count; i++)
        if (str_eq(vendor, names.items[i]))
            return;
    diag_error(diag, NO_LOC, "⟦vendor⟧ '%s' is not one of %s%s", vendor,
               str_join(diag->arena, &names, ", "),
               str_suggest(diag->arena, vendor, names.items, names.count));
}

static void check_length(Diag *diag, const char *option, const char *text, double low, double high,
                         const char *example) {
    double points;
    if (text && !(units_length(text, &points) && points >= low && points <= high))
        diag_error(diag, NO_LOC, "⟦%s⟧ '%s' must be a length from %gmm to %gmm, such as %s", option,
                   text, low / MM, high / MM, example);
}

void press_check_options(const Host *host, Diag *diag, const PressOptions *options) {
    check_vendor(host, diag, options->vendor);
    check_length(diag, "creep", options->creep, 0, THICKEST_SHEET, "0.1mm for office paper");
    check_length(diag, "spine", options->spine, THINNEST_SPINE, THICKEST_SPINE, "0.25in");

    if (!options->impose && (options->sheet || options->flip || options->test_sheet))
        diag_error(diag, NO_LOC, "⟦sheet⟧, ⟦flip⟧ and ⟦test-sheet⟧ go with ⟦impose⟧");
    if (options->creep && options->impose != FOLD_BOOKLET)
        diag_error(diag, NO_LOC, "⟦creep⟧ goes with ⟦impose booklet⟧");
    if (options->flip && options->impose == FOLD_MINI)
        diag_error(diag, NO_LOC, "a mini-zine is printed on one side; leave out ⟦flip⟧");
    if (!options->vendor && (options->binding || options->stock || options->spine))
        diag_error(diag, NO_LOC, "⟦binding⟧, ⟦stock⟧ and ⟦spine⟧ go with ⟦vendor⟧");
    if (options->spine && options->binding == BIND_SADDLE)
        diag_error(diag, NO_LOC, "a saddle-stitched book has no spine; leave out ⟦spine⟧");
}

PressRun press_run(Arena *arena, Diag *diag, const LayoutJob *job, const PressOptions *options) {
    size_t errors = diag->errors;
    PressRun run = {0};
    const Pages *plain = layout_pages(arena, diag, job);
    if (!plain)
        return run;
    VEC_PUSH(arena, &run.files, (PressFile){.suffix = ".pdf", .pages = plain});
    Pen pen = pen_new(arena, diag, job);
    Pen home = pen;
    if (options->saves_ink) {
        LayoutJob *thrifty = arena_copy(arena, job, sizeof *job);
        thrifty->theme = theme_saving_ink(arena, job->theme);
        home = pen_new(arena, diag, thrifty);
        VEC_PUSH(
            arena, &run.files,
            (PressFile){.suffix = ".save-ink.pdf", .pages = layout_pages(arena, diag, thrifty)});
    }
    if (options->impose)
        home_add(&home, options, &run);
    if (options->vendor)
        order_add(&pen, options, plain, &run);
    if (options->shop)
        shop_add(&pen, plain, &run);
    if (options->vendor || options->shop)
        licence_check_sale(arena, diag, job->doc->manuscript);
    return diag->errors == errors ? run : (PressRun){0};
}
