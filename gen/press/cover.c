/* Front and back each have three bands: title, picture and byline. Sizes are in units, each a
 * hundredth of the shorter side, so one design serves a pocket book and a shop's landscape image.
 */
#include "press/cover.h"

#include "base/colour.h"
#include "draw/recolour.h"
#include "press/cover_art.h"
#include "press/jacket.h"
#include "press/raster.h"
#include "press/themed_cover.h"

#include <math.h>

#define TILE 5.5 /* of the pattern, in units */
#define LEAST_SPINE_TYPE 7.0
#define CLEAR_CONTRAST 4.5
#define ANY_ROOM ((Size){INT16_MAX, INT16_MAX})
#define LONGEST_LAP (INCH / 6) /* short of the barcode */

typedef struct {
    Pen *pen;
    const CoverPlan *plan;
    Canvas *canvas;
    const Canvas *art; /* the author's, under the lettering; or NULL */
    Palette palette;
    double unit, margin;
    double width;       /* between the margins */
    double top, bottom; /* of the picture's band */
} Panel;

static Panel new_panel(Pen *pen, const CoverPlan *plan) {
    Size trim = plan->trim;
    double unit = fmin(trim.width, trim.height) / 100, margin = fmax(8 * unit, plan->safe + unit);
    return (Panel){.pen = pen,
                   .plan = plan,
                   .canvas = canvas_new(pen->arena),
                   .palette = cover_palette(pen),
                   .unit = unit,
                   .margin = margin,
                   .width = trim.width - 2 * margin,
                   .top = margin + 0.235 * trim.height,
                   .bottom = trim.height - margin - 8.5 * unit};
}

static Rect centred(Rect area, double width, double height) {
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

/* From `left`, across `width`: returns the picture's band. */
static Rect paint_ground(const Panel *panel, double left, double width) {
    const CoverPlan *plan = panel->plan;
    canvas_rect(panel->canvas,
                (Rect){left, -plan->bleed, width, plan->trim.height + 2 * plan->bleed},
                FILL(panel->palette.ground));
    return (Rect){left, panel->top, width, panel->bottom - panel->top};
}

static void paint_rules(const Panel *panel, Rect band) {
    double thick = 0.7 * panel->unit, thin = 0.25 * panel->unit;
    const double rules[][2] = {{band.y - thick, thick},
                               {band.y - 2 * thick - thin, thin},
                               {band.y + band.height, thick},
                               {band.y + band.height + 2 * thick, thin}};
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        canvas_rect(panel->canvas, (Rect){band.x, rules[i][0], band.width, rules[i][1]},
                    FILL(panel->palette.trimming));
}

static void paint_plate(const Panel *panel, Rect plate) {
    double unit = panel->unit;
    canvas_rect(panel->canvas, rect_grown(plate, 1.2 * unit), FILL(panel->palette.ground));
    canvas_rect(panel->canvas, plate, FILL(panel->palette.paper));
    canvas_rect(panel->canvas, rect_grown(plate, -1.2 * unit), STROKE(BLACK, 0.2 * unit));
}

/* The picture's band between the margins. */
static Rect plate_room(const Panel *panel) {
    return (Rect){panel->margin, panel->top + 5.5 * panel->unit, panel->width,
                  panel->bottom - panel->top - 11 * panel->unit};
}

/* Scaled to cover the band, and cropped to it. */
static void paint_photo(const Panel *panel, const Art *art, Rect band) {
    double scale = fmax(band.width / art->box.width, band.height / art->box.height);
    Canvas *photo = canvas_new(panel->pen->arena);
    canvas_rect(photo, band, FILL(WHITE));
    canvas_image(photo, art->photo, centred(band, art->box.width * scale, art->box.height * scale));
    canvas_crop(panel->canvas, photo, band);
}

static void paint_line_art(const Panel *panel, const Art *art, Rect room, double padding) {
    Rect box = art->box;
    double scale = fmin(room.width / box.width, room.height / box.height);
    Rect place = centred(room, box.width * scale, box.height * scale);
    paint_plate(panel, rect_grown(place, padding));
    Path clip = {.arena = panel->pen->arena};
    path_rect(&clip, rect_grown(box, panel->unit / scale));
    canvas_group(panel->canvas, art->canvas,
                 (Matrix){scale, 0, 0, scale, place.x - box.x * scale, place.y - box.y * scale},
                 &clip);
}

static void paint_picture(const Panel *panel, Rect band) {
    double padding = 4.5 * panel->unit;
    Rect room = rect_grown(plate_room(panel), -padding);
    /* The theme's ornament is a small device, and leaves the pattern to do the work. */
    double device = (panel->pen->job->template->is_pamphlet ? 56 : 38) * panel->unit;
    if (!value_get(panel->pen->front, "cover"))
        room = centred(room, fmin(room.width, device), fmin(room.height, device));
    Art art = cover_art(panel->pen, (Size){room.width, room.height}, panel->palette.paper);
    if (art.photo)
        paint_photo(panel, &art, band);
    else
        cover_pattern(panel->pen, panel->canvas, band, TILE * panel->unit, &panel->palette,
                      "front");
    if (art.canvas)
        paint_line_art(panel, &art, room, padding);
    paint_rules(panel, band);
}

static const char *title_of(const Pen *pen) {
    return pen->job->doc->titled || !jacket_tone(pen).visible ? pen->job->doc->title : NULL;
}

/* The wrap as it lies under the part that starts at `x`. */
static const Canvas *wrap_from(const Pen *pen, const CoverPlan *plan, double x) {
    Canvas *canvas = canvas_new(pen->arena);
    canvas_place(canvas, plan->wrap, -x, 0);
    return canvas;
}

/* Gives what the side is then painted with. */
static const Canvas *paint_face(const Pen *pen, const CoverPlan *plan, Canvas *canvas,
                                bool is_front) {
    if (plan->wrap)
        return wrap_from(pen, plan, is_front ? plan->trim.width + plan->spine : 0);
    Canvas *art = canvas_new(pen->arena);
    jacket_paint(pen, art, is_front ? &pen->jacket->front : &pen->jacket->back,
                 (Rect){is_front ? -plan->inner_bleed : -plan->bleed, -plan->bleed,
                        plan->inner_bleed + plan->trim.width + plan->bleed,
                        plan->trim.height + 2 * plan->bleed});
    canvas_place(canvas, art, 0, 0);
    return art;
}

/* White or black, if either is clear on all of the art in `area`; otherwise NO_COLOUR. */
static Colour ink_for(const Panel *panel, Rect area) {
    Tone tone = raster_tone(panel->art, area);
    double light = colour_contrast(WHITE, tone.lightest),
           dark = colour_contrast(BLACK, tone.darkest);
    return fmax(light, dark) < CLEAR_CONTRAST ? NO_COLOUR : light > dark ? WHITE : BLACK;
}

/* Lettering in the palette's colours, within `area`. Over the author's art it takes one colour
 * that is clear there, or else stands on a label. */
static void place_lettering(const Panel *panel, const Canvas *lettering, Rect area) {
    if (!(area.height > 0))
        return;
    double unit = panel->unit;
    Colour ink = panel->art ? ink_for(panel, rect_grown(area, unit)) : NO_COLOUR;
    if (ink.visible) {
        lettering =
            canvas_recoloured(panel->pen->arena, lettering, (Tones){.black = ink, .white = ink});
    } else if (panel->art) {
        Rect label = {area.x - 4 * unit, area.y - 2.6 * unit, area.width + 8 * unit,
                      area.height + 5.2 * unit};
        canvas_rect(panel->canvas, label, FILL(panel->palette.ground));
        canvas_rect(panel->canvas, rect_grown(label, -0.9 * unit),
                    STROKE(panel->palette.trimming, 0.2 * unit));
    }
    canvas_place(panel->canvas, lettering, 0, 0);
}

/* Of lines that are centred between the margins. */
static Rect middle_band(const Panel *panel, double width, double top, double height) {
    return centred((Rect){panel->margin, top, panel->width, height}, width, height);
}

/* The title over the subtitle, centred in the title's band. */
static void letter_head(const Panel *panel, double title_size) {
    Pen *pen = panel->pen;
    const Doc *doc = pen->job->doc;
    double unit = panel->unit, room = panel->top - panel->margin - 3.5 * unit;
    Block subtitle = pen_text(pen, doc->subtitle,
                              pen_style(pen, STYLE_SUBTITLE, 3.9 * unit, panel->palette.trimming),
                              (Size){panel->width, room / 3});
    double gap = subtitle.height > 0 ? 1.5 * unit : 0;
    Block title = pen_text(pen, title_of(pen),
                           pen_style(pen, STYLE_TITLE, title_size, panel->palette.letters),
                           (Size){panel->width, room - subtitle.height - gap});
    double y = panel->margin + fmax(0, 0.35 * (room - title.height - gap - subtitle.height));
    double top = y;
    Canvas *lettering = canvas_new(pen->arena);
    block_stack(lettering, title, panel->margin, &y, gap);
    block_stack(lettering, subtitle, panel->margin, &y, 0);
    place_lettering(panel, lettering,
                    middle_band(panel, fmax(title.width, subtitle.width), top, y - top));
}

static Style byline_style(const Panel *panel, double size) {
    Style style = pen_style(panel->pen, STYLE_BODY, size, panel->palette.letters);
    style.capitals = style.bold = true;
    style.tracking = 0.12;
    style.leading = 1.15;
    return style;
}

const Canvas *cover_front(Pen *pen, const CoverPlan *plan) {
    if (themed_cover_applies(pen))
        return themed_cover_front(pen, plan);
    Panel panel = new_panel(pen, plan);
    const Face *face = &pen->jacket->front;
    if (face->image)
        panel.art = paint_face(pen, plan, panel.canvas, true);
    else
        paint_picture(&panel, paint_ground(&panel, -plan->inner_bleed,
                                           plan->inner_bleed + plan->trim.width + plan->bleed));
    if (face->image && !face->is_lettered)
        return panel.canvas;
    letter_head(&panel, 19 * panel.unit);
    Block author = pen_text(pen, pen->job->doc->author, byline_style(&panel, 3.6 * panel.unit),
                            (Size){panel.width, 6 * panel.unit});
    double top = plan->trim.height - panel.margin - author.height;
    Canvas *lettering = canvas_new(pen->arena);
    canvas_place(lettering, author.canvas, panel.margin, top);
    place_lettering(&panel, lettering, middle_band(&panel, author.width, top, author.height));
    return panel.canvas;
}

static void paint_blurb(const Panel *panel) {
    double padding = 5.5 * panel->unit, size = fmin(13, 3 * panel->unit);
    Rect room = rect_grown(plate_room(panel), -padding);
    double width = fmin(room.width, 30 * size);
    Style style = pen_style(panel->pen, STYLE_BODY, size, BLACK);
    style.align = ALIGN_LEFT;
    Block blurb = pen_blurb(panel->pen, style, (Size){width, room.height}, true);
    if (!(blurb.height > 0))
        return;
    Rect place = centred(room, fmin(width, blurb.width), blurb.height);
    paint_plate(panel, rect_grown(place, padding));
    canvas_place(panel->canvas, blurb.canvas, place.x, place.y);
}

static Block set_imprint(const Panel *panel, double width) {
    Pen *pen = panel->pen;
    const char *isbn = value_text(pen->front, "isbn", NULL);
    const char *parts[] = {value_text(pen->front, "publisher", NULL), pen_imprint(pen),
                           isbn ? str_format(pen->arena, "ISBN %s", isbn) : NULL};
    Style style = pen_style(pen, STYLE_FOOTER, 2 * panel->unit, panel->palette.letters);
    style.align = ALIGN_LEFT;
    Canvas *lines = canvas_new(pen->arena);
    double y = 0, widest = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        Block part = pen_text(pen, parts[i] ? str_one_line(pen->arena, parts[i]) : NULL, style,
                              (Size){width, 6 * panel->unit});
        widest = fmax(widest, part.width);
        block_stack(lines, part, 0, &y, 0.3 * panel->unit);
    }
    return (Block){lines, y, widest};
}

const Canvas *cover_back(Pen *pen, const CoverPlan *plan) {
    Panel panel = new_panel(pen, plan);
    Size trim = plan->trim;
    double edge = fmax(plan->safe, INCH / 4), unit = panel.unit;
    Rect barcode = {trim.width - edge - plan->barcode.width,
                    trim.height - edge - plan->barcode.height, plan->barcode.width,
                    plan->barcode.height};

    /* The imprint goes beside the barcode, or above it on a narrow book. */
    double beside = fmin(panel.width, barcode.x - panel.margin - 2 * unit);
    bool above = beside <= 12 * unit;
    Block imprint = set_imprint(&panel, above ? panel.width : beside);
    double imprint_top = (above ? barcode.y - unit : trim.height - panel.margin) - imprint.height;

    /* A pamphlet's back lies beside its front, with no spine between, so their bands are level. */
    if (plan->barcode.height > 0 || !pen->job->template->is_pamphlet)
        panel.bottom = fmin(panel.bottom - 3 * unit, (above ? imprint_top : barcode.y) - 5 * unit);
    const Face *face = &pen->jacket->back;
    if (face->image) {
        panel.art = paint_face(pen, plan, panel.canvas, false);
    } else if (themed_cover_applies(pen)) {
        panel.art = themed_cover_ground(pen, plan);
        canvas_place(panel.canvas, panel.art, 0, 0);
    } else {
        Rect band =
            paint_ground(&panel, -plan->bleed, plan->bleed + trim.width + plan->inner_bleed);
        cover_pattern(pen, panel.canvas, band, TILE * unit, &panel.palette, "back");
        paint_rules(&panel, band);
    }
    if (!face->image || face->is_lettered) {
        if (face->image || !themed_cover_applies(pen))
            letter_head(&panel, 9 * unit);
        paint_blurb(&panel);
        Canvas *lettering = canvas_new(pen->arena);
        canvas_place(lettering, imprint.canvas, panel.margin, imprint_top);
        place_lettering(&panel, lettering,
                        (Rect){panel.margin, imprint_top, imprint.width, imprint.height});
    }
    if (plan->barcode_box)
        canvas_rect(panel.canvas, barcode, FILL(WHITE));
    return panel.canvas;
}

/* One line, no longer than `length`; empty if it would be too small to read. `size` is the
 * style's, in points. */
static Block spine_line(Pen *pen, const char *text, Style style, double size, double length) {
    style.align = ALIGN_LEFT;
    style.leading = 1;
    Block line = pen_text(pen, text, style, ANY_ROOM);
    if (line.width <= length)
        return line;
    double shrink = length / line.width;
    style.size *= shrink;
    return pen_text(pen, size * shrink >= LEAST_SPINE_TYPE ? text : NULL, style, ANY_ROOM);
}

/* Turned to read downward from `top`, and centred across a spine `width` wide. */
static void place_on_spine(Canvas *canvas, Block line, double width, double top) {
    canvas_group(canvas, line.canvas, (Matrix){0, 1, -1, 0, (width + line.height) / 2, top}, NULL);
}

/* Like a cloth spine, it laps both boards: that hides a fold which has wandered. But nothing is set
 * over the author's art. */
static void paint_spine(const Panel *panel) {
    const CoverPlan *plan = panel->plan;
    const Jacket *jacket = panel->pen->jacket;
    double lap = fmin(3 * panel->unit, LONGEST_LAP), rule = 0.25 * panel->unit,
           left = jacket->back.image ? 0 : -lap,
           right = plan->spine + (jacket->front.image ? 0 : lap);
    if (right > left)
        paint_ground(panel, left, right - left);
    for (int side = 0; side < 2; side++)
        if (!(side ? jacket->front : jacket->back).image)
            canvas_rect(panel->canvas,
                        (Rect){side ? right - rule : left, -plan->bleed, rule,
                               plan->trim.height + 2 * plan->bleed},
                        FILL(panel->palette.trimming));
}

const Canvas *cover_spine(Pen *pen, const CoverPlan *plan, double text_room) {
    Panel panel = new_panel(pen, plan);
    double width = plan->spine;
    /* Ascenders and descenders together may pass the type's nominal size. */
    double size = fmin(text_room / 1.2, 6 * panel.unit),
           length = plan->trim.height - 2 * panel.margin;
    bool is_lettered = size >= LEAST_SPINE_TYPE && (!plan->wrap || pen->jacket->front.is_lettered);
    Colour ink = NO_COLOUR;
    if (plan->wrap && is_lettered) {
        panel.art = wrap_from(pen, plan, plan->trim.width);
        ink = ink_for(&panel, (Rect){0, panel.margin, width, length});
    }
    if (ink.visible)
        panel.palette.letters = ink;
    else if (!plan->wrap || is_lettered)
        paint_spine(&panel);
    if (!is_lettered)
        return panel.canvas;
    double author_size = fmax(LEAST_SPINE_TYPE, 0.6 * size);
    Block title =
        spine_line(pen, title_of(pen), pen_style(pen, STYLE_TITLE, size, panel.palette.letters),
                   size, 0.62 * length);
    Block author = spine_line(pen, pen->job->doc->author, byline_style(&panel, author_size),
                              author_size, 0.95 * length - title.width);
    place_on_spine(panel.canvas, title, width, panel.margin);
    place_on_spine(panel.canvas, author, width, panel.margin + length - author.width);
    return panel.canvas;
}

Page cover_page(Pen *pen, bool is_front) {
    const LayoutJob *job = pen->job;
    const FoldPanel *panel = job->panels ? &job->panels[is_front ? 0 : PAMPHLET_PANELS - 1] : NULL;
    double beyond = panel ? fmax(panel->left, panel->right) : 0;
    CoverPlan plan = {job->paper, beyond, job->safe.outer, .inner_bleed = beyond};
    const char *alt = value_text(pen->front, "cover-alt", NULL);
    Element *figure = NEW(pen->arena, Element);
    *figure =
        (Element){.role = "Figure",
                  .alt = !is_front ? PEN_SAY(pen, "Back cover")
                                   : str_format(pen->arena, "%s%s%s",
                                                PEN_SAY(pen, "{name}: {value}",
                                                        PEN_SAY(pen, "Cover"), job->doc->title),
                                                alt ? ". " : "", alt ? alt : "")};
    Canvas *canvas = canvas_new(pen->arena);
    canvas_place(canvas, (is_front ? cover_front : cover_back)(pen, &plan), 0, 0)->element = figure;
    return (Page){.canvas = canvas,
                  .size = job->paper,
                  .label = PEN_SAY(pen, is_front ? "Cover" : "Back|cover")};
}
