#include "press/press.h"

#include "press/fold.h"
#include "press/forms.h"
#include "press/licence.h"
#include "press/vendor.h"

#define THICKEST_SHEET (1 * MM)
#define THINNEST_SPINE (0.5 * MM)
#define THICKEST_SPINE (4 * INCH)

int press_choice(Arena *arena, const char *word, const char *choices) {
    Strings names = str_split(arena, choices, ' ');
    for (size_t i = 0; i < names.count; i++)
        if (str_eq(word, names.items[i]))
            return (int)i;
    return -1;
}

static void check_choice(Diag *diag, const char *option, const char *word, const char *choices) {
    if (!word || press_choice(diag->arena, word, choices) >= 0)
        return;
    Strings names = str_split(diag->arena, choices, ' ');
    diag_error(diag, NO_LOC, "--%s '%s' is not one of %s%s", option, word,
               str_join(diag->arena, &names, ", "),
               str_suggest(diag->arena, word, names.items, names.count));
}

static void check_length(Diag *diag, const char *option, const char *text, double low, double high,
                         const char *example) {
    double points;
    if (text && !(units_length(text, &points) && points >= low && points <= high))
        diag_error(diag, NO_LOC, "--%s '%s' must be a length from %gmm to %gmm, such as %s", option,
                   text, low / MM, high / MM, example);
}

bool press_check_options(const Host *host, Diag *diag, const PressOptions *options) {
    size_t errors = diag->errors;
    check_choice(diag, "impose", options->impose, FOLD_NAMES);
    check_choice(diag, "sheet", options->sheet, "a4 letter");
    check_choice(diag, "flip", options->flip, "short long");
    check_choice(diag, "binding", options->binding, BINDING_NAMES);
    if (options->vendor && !path_has_extension(options->vendor, ".xml"))
        check_choice(diag, "vendor", options->vendor, vendor_names(host, diag->arena));
    check_length(diag, "creep", options->creep, 0, THICKEST_SHEET, "0.1mm for office paper");
    check_length(diag, "spine", options->spine, THINNEST_SPINE, THICKEST_SPINE, "0.25in");

    if (!options->impose && (options->sheet || options->flip || options->test_sheet))
        diag_error(diag, NO_LOC, "--sheet, --flip and --test-sheet go with --impose");
    if (options->creep && !str_eq(options->impose, "booklet"))
        diag_error(diag, NO_LOC, "--creep goes with --impose booklet");
    if (options->flip && str_eq(options->impose, "mini"))
        diag_error(diag, NO_LOC, "a mini-zine is printed on one side; leave out --flip");
    if (!options->vendor && (options->binding || options->stock || options->spine))
        diag_error(diag, NO_LOC, "--binding, --stock and --spine go with --vendor");
    if (options->spine && str_eq(options->binding, "saddle"))
        diag_error(diag, NO_LOC, "a saddle-stitched book has no spine; leave out --spine");
    return diag->errors == errors;
}

PressRun press_run(Arena *arena, Diag *diag, const LayoutJob *job, const PressOptions *options) {
    size_t errors = diag->errors;
    PressRun run = {0};
    const Pages *plain = layout_pages(arena, diag, job);
    if (!plain)
        return run;
    VEC_PUSH(arena, &run.files, (PressFile){.suffix = ".pdf", .pages = plain});
    Pen pen = pen_new(arena, diag, job);
    if (options->impose)
        home_add(&pen, options, &run);
    if (options->vendor)
        order_add(&pen, options, plain, &run);
    if (options->shop)
        shop_add(&pen, plain, &run);
    if (options->vendor || options->shop)
        licence_check_sale(arena, diag, job->doc->manuscript);
    return diag->errors == errors ? run : (PressRun){0};
}
