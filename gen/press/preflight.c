#include "press/preflight.h"

#include "draw/image/image.h"
#include "layout/paragraph/artwork.h"
#include "press/extent.h"
#include "press/jacket.h"

#include <math.h>

#define SLACK 0.05    /* in points */
#define PPI_SLACK 0.5 /* the message rounds to whole pixels an inch */
#define QUOTED_BYTES 40
#define PLACES_NAMED 6

static void check_trim(const Pen *pen, const Vendor *vendor) {
    Size size = pen->job->paper, least = vendor->least_trim, most = vendor->most_trim;
    if (vendor_trim(vendor, size) || vendor_cuts_to(vendor, size))
        return;
    Strings names = {0};
    for (size_t i = 0; i < vendor->trims.count; i++)
        VEC_PUSH(pen->arena, &names, vendor->trims.items[i].name);
    const char *listed =
        names.count ? str_format(pen->arena, "one of %s", str_join(pen->arena, &names, ", "))
                    : "such a size";
    const char *page =
        str_format(pen->arena, "%.2f × %.2f in", size.width / INCH, size.height / INCH);
    if (most.width > 0)
        diag_error(pen->diag, pen_loc(pen, "paper"),
                   "%s prints pages from %g × %g to %g × %g in, not %s; set ⟦paper⟧ to %s",
                   vendor->name, least.width / INCH, least.height / INCH, most.width / INCH,
                   most.height / INCH, page, listed);
    else if (names.count)
        diag_warning(pen->diag, pen_loc(pen, "paper"),
                     "%s is not known to print a page of %s; check with them, or set ⟦paper⟧ to %s",
                     vendor->name, page, listed);
}

void preflight_book(const Pen *pen, const Vendor *vendor) {
    const Face *front = &pen->jacket->front;
    if (!pen->job->doc->titled && (!front->image || front->is_lettered))
        diag_error(pen->diag, pen->loc, "the cover has no title; add 'title:' to the front matter");
    if (!pen->job->doc->author && !front->image)
        diag_error(pen->diag, pen->loc,
                   "the cover has no author; add 'author:' to the front matter");
    check_trim(pen, vendor);
}

void preflight_count(const Pen *pen, const Vendor *vendor, BindingKind binding, const Stock *stock,
                     int padded) {
    PageRange range = vendor->bindings[binding].pages;
    int least = range.least > stock->pages.least ? range.least : stock->pages.least;
    int most_at_any_size = stricter_limit(range.most, stock->pages.most),
        most = stricter_limit(most_at_any_size, vendor_most_pages(vendor, pen->job->paper, stock));
    bool saddle = binding == BINDING_SADDLE,
         has_other = vendor->bindings[saddle ? BINDING_PERFECT : BINDING_SADDLE].offered;
    const char *book =
        str_format(pen->arena, "a %s book on %s's %s stock",
                   saddle ? "saddle-stitched" : "perfect-bound", vendor->name, stock->name);
    if (padded < least)
        diag_error(pen->diag, pen->loc,
                   "%d pages are too few: %s needs %d; add text, or use %ssmaller paper%s", padded,
                   book, least, pen->job->template->is_book ? "" : "⟦template book⟧ or ",
                   has_other && !saddle ? " or ⟦binding saddle⟧" : "");
    if (most && padded > most)
        diag_error(pen->diag, pen->loc, "%d pages are too many: %s takes %d%s; %s", padded, book,
                   most, most != most_at_any_size ? " at this size" : "",
                   has_other && saddle        ? "use ⟦binding perfect⟧"
                   : most != most_at_any_size ? "divide it, or use another size or stock"
                                              : "divide it, or use larger paper");
}

typedef struct {
    Preflight *preflight;
    Rect safe;
    const char *place;
    bool strayed, has_small_type;
} PageCheck;

static double overhang(Rect box, Rect safe) {
    return fmax(fmax(safe.x - box.x, box.x + box.width - safe.x - safe.width),
                fmax(safe.y - box.y, box.y + box.height - safe.y - safe.height));
}

static const char *quote(Arena *arena, const Glyph *glyph, const Glyph *end) {
    Buf text = {.arena = arena};
    for (; glyph < end && text.length < QUOTED_BYTES; glyph++)
        if (glyph->text_length)
            buf_add_n(&text, glyph->text, glyph->text_length);
    return str_one_line(arena, buf_text(&text));
}

static void check_text(PageCheck *check, const DrawOp *op, Matrix matrix) {
    Preflight *preflight = check->preflight;
    const Pen *pen = preflight->pen;
    const GlyphRun *run = &op->text.run;
    const Glyph *end = run->glyphs + run->count;
    for (const Glyph *glyph = run->glyphs; glyph < end; glyph++)
        if (!glyph->id)
            diag_error(pen->diag, pen->loc,
                       "%s: no font has a glyph for '%s'; replace it, or give the theme a font "
                       "that has one",
                       check->place, quote(pen->arena, glyph, glyph + 1));

    Rect ink = extent_of_text(pen->arena, &preflight->ink_boxes, op);
    if (!(ink.width > 0))
        return;
    double beyond = overhang(matrix_bounds(matrix, ink), check->safe);
    if (beyond > SLACK && !check->strayed)
        diag_error(pen->diag, pen->loc,
                   "%s: '%s' is %.1f mm outside %s's safe area; shorten it, or use larger paper or "
                   "a template with wider margins",
                   check->place, quote(pen->arena, run->glyphs, end), ceil(beyond / MM * 10) / 10,
                   preflight->vendor->name);
    check->strayed |= beyond > SLACK;
    double size = run->size * matrix_magnification(matrix);
    if (size < preflight->vendor->min_type - SLACK) {
        check->has_small_type = true;
        preflight->smallest_type =
            preflight->smallest_type > 0 ? fmin(preflight->smallest_type, size) : size;
    }
}

static void check_image(const PageCheck *check, const DrawOp *op, Matrix matrix) {
    const Image *image = op->image.image;
    const Vendor *vendor = check->preflight->vendor;
    double inches = op->image.box.width * matrix_magnification(matrix) / INCH,
           ppi = image->width / inches;
    if (ppi >= vendor->inks.min_ppi - PPI_SLACK)
        return;
    /* A background is on every page, and is named for the first. */
    Preflight *preflight = check->preflight;
    const char *key = str_format(preflight->pen->arena, "%s %.0f", image->asset->path, ppi);
    if (hash_get(&preflight->coarse, key))
        return;
    hash_put(preflight->pen->arena, &preflight->coarse, key, key);
    diag_error(check->preflight->pen->diag, image->loc,
               "%s: '%s" COARSE_WORDS
               "%.0f ppi and %s needs %g; supply it at least %.0f pixels wide",
               check->place, path_name(image->asset->path), ppi, vendor->name, vendor->inks.min_ppi,
               ceil(inches * vendor->inks.min_ppi));
}

static void check_op(void *check, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)element;
    if (op->kind == DRAW_GLYPHS)
        check_text(check, op, matrix);
    else if (op->kind == DRAW_IMAGE)
        check_image(check, op, matrix);
}

void preflight_canvas(Preflight *preflight, const Canvas *canvas, Rect safe, const char *place) {
    PageCheck check = {.preflight = preflight, .safe = safe, .place = place};
    canvas_walk(canvas, check_op, &check);
    if (check.has_small_type)
        VEC_PUSH(preflight->pen->arena, &preflight->small_type_places, place);
}

void preflight_finish(const Preflight *preflight) {
    const Pen *pen = preflight->pen;
    Strings named = preflight->small_type_places;
    if (!named.count)
        return;
    size_t more = named.count > PLACES_NAMED ? named.count - PLACES_NAMED : 0;
    named.count -= more;
    diag_warning(pen->diag, pen->loc,
                 "%s%s: type as small as %.1f pt, where %s asks for %g; give a figure larger "
                 "paper, or check it in the proof",
                 str_join(pen->arena, &named, ", "),
                 more ? str_format(pen->arena, " and %zu more", more) : "",
                 preflight->smallest_type, preflight->vendor->name, preflight->vendor->min_type);
}
