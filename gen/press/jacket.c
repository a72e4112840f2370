#include "press/jacket.h"

#include "doc/cover_layout.h"
#include "doc/picture_name.h"
#include "press/raster.h"

#include <math.h>

#define USUAL_BLEED (INCH / 8)
#define MOST_LOST 0.15      /* of a picture, to cropping */
#define MOST_LOST_WRAP 0.01 /* about a bleed's width from each end */

/* An unknown word may be the author's own note, so it draws a warning only beside a picture. */
static CoverLayout read_layout(const Pen *pen, const char *key, bool has_picture) {
    CoverLayout layout = cover_layout_of(pen->front, key);
    const char *text = str_fold_case(pen->arena, value_text(pen->front, key, ""));
    if (has_picture && *text && !str_eq(text, COVER_LAYOUT_NAMES[layout]))
        diag_warning(pen->diag, pen_loc(pen, key),
                     "%s '%s' is not used; it must be art or lettered%s", key, text,
                     str_suggest(pen->arena, text, COVER_LAYOUT_NAMES, COVER_LAYOUT_COUNT));
    return layout;
}

static Face whole_face(const Image *image) {
    return image ? (Face){image, .part = {0, 0, image->width, image->height}} : (Face){0};
}

/* Words are the author's own note, but a picture of a kind that cannot be printed is a fault. */
static const Image *read_picture(Pen *pen, const char *key) {
    const char *name = value_text(pen->front, key, ""), *why = picture_name_unread_format(name);
    if (why)
        diag_warning(pen->diag, pen_loc(pen, key), "%s '%s' is not used: %s", key, name, why);
    return picture_name_is_printable(name) ? pen_picture(pen, key) : NULL;
}

/* A wrap is taken to have the usual bleed, and a spine of whatever width is left. */
static Face wrap_part(const Image *wrap, Size trim, bool is_front) {
    double scale = wrap->height / (trim.height + 2 * USUAL_BLEED),
           bleed = fmin(USUAL_BLEED * scale, wrap->width / 8),
           width = fmin(trim.width * scale, wrap->width / 2 - bleed);
    return (Face){wrap, .part = {is_front ? wrap->width - bleed - width : bleed,
                                 USUAL_BLEED * scale, width, trim.height * scale}};
}

Jacket *jacket_read(Pen *pen) {
    Jacket *jacket = NEW(pen->arena, Jacket);
    jacket->wrap = read_picture(pen, "cover-wrap");
    jacket->back = whole_face(read_picture(pen, "cover-back"));
    if (picture_name_is_printable(value_text(pen->front, "back-cover", "")))
        diag_warning(pen->diag, pen_loc(pen, "back-cover"),
                     "'back-cover' is yes or no; a picture for the back is 'cover-back'");
    bool has_cover = *value_text(pen->front, "cover", "");
    CoverLayout layout = read_layout(pen, "cover-layout", has_cover || jacket->wrap);
    if (layout && has_cover)
        jacket->front = whole_face(pen_picture(pen, "cover"));
    else if (jacket->wrap)
        jacket->front = wrap_part(jacket->wrap, pen->job->paper, true);
    else if (layout && !jacket->back.image)
        diag_warning(pen->diag, pen_loc(pen, "cover-layout"),
                     "cover-layout is not used without a picture; add one, as in 'cover: art.png'");
    if (jacket->wrap && !jacket->back.image)
        jacket->back = wrap_part(jacket->wrap, pen->job->paper, false);
    CoverLayout behind = read_layout(pen, "cover-back-layout", jacket->back.image);
    jacket->front.is_lettered = layout == COVER_LETTERED;
    jacket->back.is_lettered = (behind ? behind : layout) == COVER_LETTERED;
    return jacket;
}

/* Gives the width of the whole picture. */
static double paint_part(Canvas *canvas, const Face *face, Rect box) {
    Rect part = face->part;
    double scale = fmax(box.width / part.width, box.height / part.height);
    Canvas *whole = canvas_new(canvas->arena);
    image_draw(whole, face->image,
               (Rect){box.x + box.width / 2 - (part.x + part.width / 2) * scale,
                      box.y + box.height / 2 - (part.y + part.height / 2) * scale,
                      face->image->width * scale, face->image->height * scale});
    canvas_crop(canvas, whole, box);
    return face->image->width * scale;
}

static void check_crop(const Pen *pen, const Face *face, Rect box, double most, double ppi) {
    double wider = face->part.width / face->part.height / (box.width / box.height),
           lost = 1 - fmin(wider, 1 / wider);
    if (lost > most)
        diag_warning(pen->diag, face->image->loc,
                     "'%s' loses %.0f%% of its %s on a cover of %.1f × %.1f mm; to keep it all, "
                     "make it that shape, such as %.0f × %.0f pixels",
                     path_name(face->image->asset->path), 100 * lost,
                     wider > 1 ? "width" : "height", box.width / MM, box.height / MM,
                     ceil(box.width / INCH * ppi - 1e-6), ceil(box.height / INCH * ppi - 1e-6));
}

void jacket_paint(const Pen *pen, Canvas *canvas, const Face *face, Rect box) {
    artwork_check_resolution(pen->diag, face->image->loc, face->image,
                             paint_part(canvas, face, box));
    /* A pamphlet's plain pages have the same shape, and have said so. */
    if (!pen->job->panels || !pen->job->template->is_pamphlet)
        check_crop(pen, face, box, MOST_LOST, PRINT_PPI);
}

void jacket_paint_wrap(const Pen *pen, Canvas *canvas, Rect sheet, double ppi) {
    Face face = whole_face(pen->jacket->wrap);
    paint_part(canvas, &face, sheet);
    check_crop(pen, &face, sheet, MOST_LOST_WRAP, ppi);
}

Colour jacket_tone(const Pen *pen) {
    Jacket *jacket = pen->jacket;
    const Face *face = jacket->front.image ? &jacket->front : &jacket->back;
    if (face->image && !jacket->tone.visible) {
        Rect box = {0, 0, 40, 40 * pen->job->paper.height / pen->job->paper.width};
        Canvas *canvas = canvas_new(pen->arena);
        paint_part(canvas, face, box);
        jacket->tone = raster_tone(canvas, box).mean;
    }
    return jacket->tone;
}
