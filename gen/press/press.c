#include "press/press.h"

#include "layout/block/cards.h"
#include "layout/paragraph/artwork.h"
#include "press/forms.h"
#include "press/jacket.h"
#include "press/licence.h"
#include "press/vendor.h"
#include "press/volume.h"

#include <stdlib.h>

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

/* A pamphlet's pages are its panels, so any paper but a panel's shape names the sheet. */
static Size plain_paper(const LayoutJob *job, PressOptions options) {
    bool is_panel = job->paper.width < job->paper.height / 2;
    if (!job->template->is_pamphlet || (is_panel && !options.sheet))
        return job->paper;
    options.impose = FOLD_TRIFOLD;
    Fold fold = home_fold(job, &options);
    return fold_page_size(&fold);
}

static const Pages *add_pages(Pen *pen, const char *suffix, PressRun *run) {
    const Pages *pages = pen->job->template->is_pamphlet
                             ? volume_make(pen, PAMPHLET_PANELS, END_BACK_COVER)
                             : volume_make(pen, 1, END_USEFUL);
    VEC_PUSH(pen->arena, &run->files, (PressFile){.suffix = suffix, .pages = pages});
    return pages;
}

static bool is_sized_card(const DocNode *callout) {
    return callout->parent->kind == DOC_SHEET && callout->parent->box->cut.width > 0;
}

static bool is_card_back(const DocNode *callout) {
    return callout->box->is_back && is_sized_card(callout);
}

static bool takes_a_page(const DocNode *callout) {
    return callout->box->fills_page || is_sized_card(callout);
}

static const DocNode *find_callout(const DocNode *node, bool (*is_wanted)(const DocNode *)) {
    if (node->kind == DOC_CALLOUT && is_wanted(node))
        return node;
    const DocNode *found = NULL;
    for (const DocNode *child = node->first; child && !found && doc_is_container(node);
         child = child->next)
        found = find_callout(child, is_wanted);
    return found;
}

/* A handout with cards or props cannot be the one page that its template asks for. */
static const LayoutJob *with_room_for_cards(Arena *arena, const LayoutJob *job) {
    if (job->template->max_pages != 1 || !find_callout(job->doc->root, takes_a_page))
        return job;
    LayoutJob *roomy = arena_copy(arena, job, sizeof *job);
    Template *template = arena_copy(arena, job->template, sizeof *template);
    template->max_pages = 0;
    template->fill = false;
    roomy->template = template;
    return roomy;
}

static void advise_on_backs(const Pen *pen, const PressOptions *options, PressRun *run) {
    const DocNode *back = find_callout(pen->job->doc->root, is_card_back);
    if (!back)
        return;
    VEC_PUSH(pen->arena, &run->advice,
             str_format(pen->arena,
                        "For the cards' backs, print the plain PDF at 100%% on both sides, flipped "
                        "on the %s edge.",
                        cards_flip_edge(pen->job->paper)));
    if (options->impose &&
        (options->impose != FOLD_BOOKLET || home_fold(pen->job, options).at_head))
        diag_warning(pen->diag, back->loc,
                     "this back does not lie behind its cards on the folded sheet; print them from "
                     "the plain PDF");
}

static void add_forms(Arena *arena, Diag *diag, const LayoutJob *job, PressOptions options,
                      PressRun *run) {
    Pen pen = pen_new(arena, diag, job);
    pen.jacket = jacket_read(&pen);
    LayoutJob adapted = *job;
    adapted.paper = plain_paper(job, options);
    Pen screen = pen_for(&pen, &adapted), home = pen;
    const Pages *plain = add_pages(&screen, ".pdf", run);
    if (!plain)
        return;
    if (options.saves_ink) {
        adapted.theme = theme_saving_ink(arena, job->theme);
        home = pen_for(&pen, &adapted);
        add_pages(&home, ".save-ink.pdf", run);
        adapted.paper = job->paper;
        home = pen_for(&pen, &adapted);
    }
    if (job->template->is_pamphlet && !options.impose && !options.vendor)
        options.impose = FOLD_TRIFOLD;
    if (options.impose)
        home_add(&home, &options, run);
    advise_on_backs(&screen, &options, run);
    if (options.vendor)
        order_add(&pen, &options, plain, run);
    if (options.shop)
        shop_add(&screen, plain, run);
    if (options.vendor || options.shop)
        licence_check_sale(arena, diag, job->doc->manuscript);
}

/* Of a message that a picture is too coarse, its place and the picture's name; otherwise NULL. */
static const char *coarse_picture(Arena *arena, const Message *message) {
    const char *name = strchr(message->text, '\''), *end = strstr(message->text, COARSE_WORDS);
    return end ? str_format(arena, "%s %.*s", diag_place(arena, message->loc), (int)(end - name),
                            name)
               : NULL;
}

/* A vendor's refusal is the worst of all. */
static double fineness(const Message *message) {
    return message->is_error
               ? -1
               : strtod(strstr(message->text, COARSE_WORDS) + strlen(COARSE_WORDS), NULL);
}

/* Each layout finds a coarse picture at a size of its own. Only the worst needs a warning, since a
 * picture that is good enough for that is good enough for all. */
static void report(Diag *diag, const Diag *found) {
    Hash worst = {0};
    const Message *first = found->messages.items;
    for (size_t i = 0; i < found->messages.count; i++) {
        const char *name = coarse_picture(found->arena, &first[i]);
        const Message *other = name ? hash_get(&worst, name) : NULL;
        if (name && (!other || fineness(&first[i]) < fineness(other)))
            hash_put(found->arena, &worst, name, &first[i]);
    }
    for (size_t i = 0; i < found->messages.count; i++) {
        const char *name = coarse_picture(found->arena, &first[i]);
        if (!name || first[i].is_error || hash_get(&worst, name) == &first[i])
            diag_add(diag, first[i]);
    }
}

PressRun press_run(Arena *arena, Diag *diag, const LayoutJob *job, const PressOptions *options) {
    Diag found = {.arena = arena};
    PressRun run = {0};
    add_forms(arena, &found, with_room_for_cards(arena, job), *options, &run);
    report(diag, &found);
    return found.errors ? (PressRun){0} : run;
}
