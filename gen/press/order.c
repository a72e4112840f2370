/* The two files that a vendor prints from: an interior laid out to its rules, and a cover. */
#include "press/forms.h"

#include "base/colour.h"
#include "press/cover.h"
#include "press/flatten.h"
#include "press/jacket.h"
#include "press/padding.h"
#include "press/preflight.h"

#include <math.h>

/* Italics and hanging punctuation reach a little beyond their column. */
#define CUSHION 2.5

typedef struct {
    Pen *pen;
    Pen interior; /* for the job as it was laid out */
    const PressOptions *options;
    const Vendor *vendor;
    const Stock *stock;
    Size trim;
    BindingKind binding;
    int count; /* of pages, with padding */
    double gutter, spine;
} Order;

static BindingKind choose_binding(const Order *order, int pages) {
    const Binding *perfect = &order->vendor->bindings[BINDING_PERFECT];
    if (order->options->binding)
        return order->options->binding == BIND_SADDLE ? BINDING_SADDLE : BINDING_PERFECT;
    if (!order->vendor->bindings[BINDING_SADDLE].offered || order->options->spine)
        return BINDING_PERFECT;
    if (!perfect->offered)
        return BINDING_SADDLE;
    int padded = vendor_padded(order->vendor, BINDING_PERFECT, order->trim, pages);
    return padded >= perfect->pages.least ? BINDING_PERFECT : BINDING_SADDLE;
}

static void plan_for(Order *order, const Pages *pages) {
    const Doc *doc = order->pen->job->doc;
    int count =
        doc->has_exact_pages ? doc->pages - order->vendor->blank_last : (int)pages->pages.count;
    order->binding = choose_binding(order, count);
    order->count = vendor_padded(order->vendor, order->binding, order->trim, count);
}

static Margins safe_margins(const Order *order) {
    double safe = order->vendor->safe + CUSHION;
    return (Margins){safe, safe, order->gutter + CUSHION, safe};
}

static bool is_too_pale(const Order *order, Colour colour) {
    bool is_grey = order->stock->inks == INKS_BLACK || colour_is_grey(colour);
    return is_grey && colour.visible && !colour_eq(colour, WHITE) &&
           100 - (30 * colour.red + 59 * colour.green + 11 * colour.blue) / 255.0 <
               order->vendor->inks.min_tint;
}

/* A press darkens a tint that is too pale for it, which would turn whole pages grey. */
static const Theme *without_pale_pages(const Order *order, const Theme *original) {
    Theme *theme = arena_copy(order->pen->arena, original, sizeof *original);
    VEC(Colour *) colours = {0};
    VEC_PUSH(order->pen->arena, &colours, &theme->paper);
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int role = 0; role < ROLE_COUNT; role++)
            VEC_PUSH(order->pen->arena, &colours, &theme->pages[side][role].colour);
    for (size_t i = 0; i < colours.count; i++) {
        if (!is_too_pale(order, *colours.items[i]))
            continue;
        *colours.items[i] = WHITE;
        diag_warning(
            order->pen->diag, pen_loc(order->pen, "background"),
            "the pages' colour is paler than %s can print on %s stock, so they are left white; for "
            "tinted pages, choose another ⟦stock⟧",
            order->vendor->name, order->stock->name);
    }
    return theme;
}

/* A wider gutter makes more pages, which may need a wider one. It only grows, so this ends. */
static Pages *lay_out(Order *order, const Pages *plain) {
    LayoutJob job = *order->pen->job;
    job.facing = job.credits = true;
    const Vendor *vendor = order->vendor;
    job.theme = without_pale_pages(order, job.theme);
    job.min_type = vendor->min_type;
    job.min_ppi = vendor->inks.min_ppi;
    job.bleed = (Margins){vendor->bleed, vendor->bleed,
                          vendor->bleed_at_binding ? vendor->bleed : 0, vendor->bleed};
    /* The cover is a file of its own. */
    Template *template = arena_copy(order->pen->arena, job.template, sizeof *template);
    template->title = template->title == TITLE_COVER ? TITLE_BLOCK : template->title;
    template->max_pages = template->is_pamphlet ? 0 : template->max_pages;
    template->is_pamphlet = false;
    job.template = template;
    plan_for(order, plain);
    if (job.doc->has_exact_pages && order->count != job.doc->pages) {
        diag_error(order->pen->diag, pen_loc(order->pen, "pages"),
                   "%s cannot bind exactly %d pages; the next count that it takes is %d",
                   vendor->name, job.doc->pages, order->count);
        return NULL;
    }
    if (job.doc->has_exact_pages && vendor->blank_last)
        job.max_pages = job.doc->pages - 1;
    Pages *pages;
    do {
        order->gutter = vendor_gutter(order->vendor, order->binding, order->count);
        job.safe = safe_margins(order);
        if (!(pages = layout_pages(order->pen->arena, order->pen->diag, &job)))
            return NULL;
        plan_for(order, pages);
    } while (vendor_gutter(order->vendor, order->binding, order->count) > order->gutter);
    order->interior = pen_for(order->pen, &job);
    return pages;
}

static void find_spine(Order *order) {
    const Vendor *vendor = order->vendor;
    if (order->binding == BINDING_SADDLE)
        return;
    if (order->options->spine)
        units_length(order->options->spine, &order->spine);
    else if (order->stock->per_page > 0)
        order->spine = vendor_spine(order->stock, order->count);
    else
        diag_error(order->pen->diag, NO_LOC,
                   "%s publishes no formula for the spine; get its width from them for %d pages of "
                   "%.2f × %.2f in, and give it as ⟦spine LENGTH⟧%s",
                   vendor->name, order->count, order->trim.width / INCH, order->trim.height / INCH,
                   vendor->bindings[BINDING_SADDLE].offered ? ", or use ⟦binding saddle⟧" : "");
}

static Pages *new_file(const Order *order, const Pages *like, InkSet inks) {
    Pages *file = NEW(order->pen->arena, Pages);
    *file = (Pages){.title = like->title,
                    .language = like->language,
                    .words = like->words,
                    .author = like->author,
                    .date = like->date,
                    .purpose = order->vendor->inks.condition ? PURPOSE_PDFX : PURPOSE_VENDOR,
                    .inks = order->vendor->inks};
    file->inks.set = inks;
    return file;
}

static Pages *make_interior(Order *order, Pages *pages, Preflight *preflight) {
    Arena *arena = order->pen->arena;
    const Vendor *vendor = order->vendor;
    Flattener flattener = {.arena = arena};
    padding_add(&order->interior, pages, (size_t)order->count,
                vendor->blank_last ? END_BLANK : END_USEFUL);
    Pages *file = new_file(order, pages, order->stock->inks);
    for (size_t number = 1; number <= pages->pages.count; number++) {
        const Canvas *content = pages->pages.items[number - 1].canvas;
        Rect safe = {number % 2 ? order->gutter : vendor->safe, vendor->safe,
                     order->trim.width - order->gutter - vendor->safe,
                     order->trim.height - 2 * vendor->safe};
        preflight_canvas(preflight, content, safe, str_format(arena, "page %zu", number));
        Page page = vendor_page(vendor, order->trim, number);
        Canvas *canvas = canvas_new(arena);
        canvas_place(canvas, content, page.trim.x, page.trim.y);
        page.canvas = flatten_page(&flattener, canvas);
        VEC_PUSH(arena, &file->pages, page);
    }
    return file;
}

static double wrap_ppi(const Vendor *vendor) {
    return vendor->inks.min_ppi > 0 ? vendor->inks.min_ppi : PRINT_PPI;
}

static Pages *make_cover(const Order *order, const Pages *pages, Preflight *preflight) {
    Pen *pen = order->pen;
    const Vendor *vendor = order->vendor;
    Size trim = order->trim;
    double safe = vendor->cover_safe;
    CoverPlan plan = {.trim = trim,
                      .bleed = vendor->bleed,
                      .safe = safe,
                      .spine = order->spine,
                      .barcode = vendor->barcode,
                      .barcode_box = vendor->barcode_box || value_text(pen->front, "isbn", NULL)};
    Page page = vendor_cover(vendor, trim, order->spine);
    Canvas *canvas = canvas_new(pen->arena);
    if (pen->jacket->wrap) {
        Canvas *wrap = canvas_new(pen->arena);
        jacket_paint_wrap(pen, wrap,
                          (Rect){-page.trim.x, -page.trim.y, page.size.width, page.size.height},
                          wrap_ppi(vendor));
        preflight_canvas(preflight, wrap, page.trim, "cover");
        canvas_place(canvas, wrap, page.trim.x, page.trim.y);
        plan.wrap = wrap;
    }
    const Canvas *back = cover_back(pen, &plan), *front = cover_front(pen, &plan);
    Rect inside = {safe, safe, trim.width - 2 * safe, trim.height - 2 * safe};
    preflight_canvas(preflight, front, inside, "front cover");
    preflight_canvas(preflight, back, inside, "back cover");

    canvas_place(canvas, back, page.trim.x, page.trim.y);
    canvas_place(canvas, front, page.trim.x + trim.width + order->spine, page.trim.y);
    bool lettered = vendor->spine_text_from && order->count >= vendor->spine_text_from;
    canvas_place(canvas,
                 cover_spine(pen, &plan, lettered ? order->spine - 2 * vendor->spine_clear : 0),
                 page.trim.x + trim.width, page.trim.y);
    page.canvas = flatten_page(&(Flattener){.arena = pen->arena}, canvas);
    Pages *file = new_file(order, pages, vendor->inks.set);
    VEC_PUSH(pen->arena, &file->pages, page);
    return file;
}

static void advise(const Order *order, Size cover, Strings *advice) {
    Arena *arena = order->pen->arena;
    const Vendor *vendor = order->vendor;
    const char *binding =
        order->binding == BINDING_SADDLE
            ? "saddle stitch"
            : str_format(arena, "perfect bound with a spine of %.3f in", order->spine / INCH);
    VEC_PUSH(arena, advice,
             str_format(
                 arena,
                 "At %s, choose %.2f × %.2f in with bleed, %d pages, %s stock, %s. The "
                 "cover is %.3f × %.3f in. A 'cover-wrap' picture for it needs %.0f × %.0f pixels.",
                 vendor->name, order->trim.width / INCH, order->trim.height / INCH, order->count,
                 order->stock->name, binding, cover.width / INCH, cover.height / INCH,
                 ceil(cover.width / INCH * wrap_ppi(vendor) - 1e-6),
                 ceil(cover.height / INCH * wrap_ppi(vendor) - 1e-6)));
    if (vendor->notice && *vendor->notice)
        VEC_PUSH(arena, advice, str_one_line(arena, vendor->notice));
    VEC_PUSH(
        arena, advice,
        "These files have not been through the vendor's own check: order a proof before you sell.");
}

static bool open_order(Order *order) {
    Pen *pen = order->pen;
    const PressOptions *options = order->options;
    order->vendor = vendor_load(pen->arena, pen->diag, pen->job->assets, options->vendor, pen->loc);
    if (!order->vendor || !(order->stock = vendor_stock(order->vendor, pen->diag, options->stock)))
        return false;
    if (options->binding && !order->vendor->bindings[choose_binding(order, 0)].offered) {
        diag_error(pen->diag, NO_LOC,
                   "%s does not offer %s binding; leave out ⟦binding⟧, or choose another vendor",
                   order->vendor->name, options->binding == BIND_SADDLE ? "saddle" : "perfect");
        return false;
    }
    if (options->spine && !order->vendor->bindings[BINDING_PERFECT].offered) {
        diag_error(pen->diag, NO_LOC,
                   "%s offers only saddle stitch, which has no spine; leave out ⟦spine⟧",
                   order->vendor->name);
        return false;
    }
    return true;
}

void order_add(Pen *pen, const PressOptions *options, const Pages *plain, PressRun *run) {
    Arena *arena = pen->arena;
    Order order = {.pen = pen, .options = options, .trim = pen->job->paper};
    if (!open_order(&order))
        return;
    preflight_book(pen, order.vendor);
    Pages *pages = lay_out(&order, plain);
    if (!pages)
        return;
    preflight_count(pen, order.vendor, order.binding, order.stock, order.count);
    find_spine(&order);
    Preflight preflight = {.pen = pen, .vendor = order.vendor};
    const Pages *interior = make_interior(&order, pages, &preflight),
                *cover = make_cover(&order, pages, &preflight);
    preflight_finish(&preflight);

    const char *name = str_slug(arena, path_stem(arena, options->vendor));
    VEC_PUSH(arena, &run->files,
             (PressFile){.suffix = str_format(arena, ".%s.pdf", name), .pages = interior});
    VEC_PUSH(arena, &run->files,
             (PressFile){.suffix = str_format(arena, ".%s-cover.pdf", name), .pages = cover});
    advise(&order, cover->pages.items[0].size, &run->advice);
}
