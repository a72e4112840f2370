/* Front and back each have three bands: title, picture and byline. Sizes are in units, each a
 * hundredth of the shorter side, so one design serves a pocket book and a shop's landscape image.
 */
#include "press/cover.h"

#include "press/cover_art.h"

#include <math.h>

#define TILE 5.5 /* of the pattern, in units */
#define LEAST_SPINE_TYPE 7.0
#define ANY_ROOM ((Size){INT16_MAX, INT16_MAX})
#define LONGEST_LAP (INCH / 6) /* short of the barcode */

typedef struct {
    Pen *pen;
    const CoverPlan *plan;
    Canvas *canvas;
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

static Rect inset(Rect rect, double by) {
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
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
    canvas_rect(panel->canvas, inset(plate, -1.2 * unit), FILL(panel->palette.ground));
    canvas_rect(panel->canvas, plate, FILL(panel->palette.paper));
    canvas_rect(panel->canvas, inset(plate, 1.2 * unit), STROKE(BLACK, 0.2 * unit));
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
    Path clip = {.arena = panel->pen->arena};
    path_rect(&clip, band);
    canvas_group(panel->canvas, photo, matrix_translate(0, 0), &clip);
}

static void paint_line_art(const Panel *panel, const Art *art, Rect room, double padding) {
    Rect box = art->box;
    double scale = fmin(room.width / box.width, room.height / box.height);
    Rect place = centred(room, box.width * scale, box.height * scale);
    paint_plate(panel, inset(place, -padding));
    Path clip = {.arena = panel->pen->arena};
    path_rect(&clip, inset(box, -panel->unit / scale));
    canvas_group(panel->canvas, art->canvas,
                 (Matrix){scale, 0, 0, scale, place.x - box.x * scale, place.y - box.y * scale},
                 &clip);
}

static void paint_picture(const Panel *panel, Rect band) {
    double padding = 4.5 * panel->unit;
    Rect room = inset(plate_room(panel), padding);
    /* The theme's ornament is a small device, and leaves the pattern to do the work. */
    if (!value_get(panel->pen->front, "cover"))
        room =
            centred(room, fmin(room.width, 38 * panel->unit), fmin(room.height, 38 * panel->unit));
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

/* The title over the subtitle, centred in the title's band. */
static void letter_head(const Panel *panel, double title_size) {
    Pen *pen = panel->pen;
    const Doc *doc = pen->job->doc;
    double unit = panel->unit, room = panel->top - panel->margin - 3.5 * unit;
    Block subtitle = pen_text(pen, doc->subtitle,
                              pen_style(pen, STYLE_SUBTITLE, 3.9 * unit, panel->palette.trimming),
                              (Size){panel->width, room / 3});
    double gap = subtitle.height > 0 ? 1.5 * unit : 0;
    Block title =
        pen_text(pen, doc->title, pen_style(pen, STYLE_TITLE, title_size, panel->palette.letters),
                 (Size){panel->width, room - subtitle.height - gap});
    double y = panel->margin + fmax(0, 0.35 * (room - title.height - gap - subtitle.height));
    block_stack(panel->canvas, title, panel->margin, &y, gap);
    block_stack(panel->canvas, subtitle, panel->margin, &y, 0);
}

static Style byline_style(const Panel *panel, double size) {
    Style style = pen_style(panel->pen, STYLE_BODY, size, panel->palette.letters);
    style.capitals = style.bold = true;
    style.tracking = 0.12;
    style.leading = 1.15;
    return style;
}

const Canvas *cover_front(Pen *pen, const CoverPlan *plan) {
    Panel panel = new_panel(pen, plan);
    paint_picture(&panel, paint_ground(&panel, 0, plan->trim.width + plan->bleed));
    letter_head(&panel, 19 * panel.unit);
    Block author = pen_text(pen, pen->job->doc->author, byline_style(&panel, 3.6 * panel.unit),
                            (Size){panel.width, 6 * panel.unit});
    canvas_place(panel.canvas, author.canvas, panel.margin,
                 plan->trim.height - panel.margin - author.height);
    return panel.canvas;
}

static void paint_blurb(const Panel *panel) {
    double padding = 5.5 * panel->unit, size = fmin(13, 3 * panel->unit);
    Rect room = inset(plate_room(panel), padding);
    double width = fmin(room.width, 30 * size);
    Style style = pen_style(panel->pen, STYLE_BODY, size, BLACK);
    style.align = ALIGN_LEFT;
    Block blurb = pen_blurb(panel->pen, style, (Size){width, room.height}, true);
    if (!(blurb.height > 0))
        return;
    Rect place = centred(room, fmin(width, blurb.width), blurb.height);
    paint_plate(panel, inset(place, -padding));
    canvas_place(panel->canvas, blurb.canvas, place.x, place.y);
}

static Block set_imprint(const Panel *panel, double width) {
    Pen *pen = panel->pen;
    const char *isbn = value_text(pen->front, "isbn", NULL);
    const char *parts[] = {value_text(pen->front, "publisher", NULL), pen->job->doc->imprint,
                           isbn ? str_format(pen->arena, "ISBN %s", isbn) : NULL};
    Style style = pen_style(pen, STYLE_FOOTER, 2 * panel->unit, panel->palette.letters);
    style.align = ALIGN_LEFT;
    Canvas *lines = canvas_new(pen->arena);
    double y = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        block_stack(lines,
                    pen_text(pen, parts[i] ? str_one_line(pen->arena, parts[i]) : NULL, style,
                             (Size){width, 6 * panel->unit}),
                    0, &y, 0.3 * panel->unit);
    return (Block){lines, y, width};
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

    panel.bottom = fmin(panel.bottom - 3 * unit, (above ? imprint_top : barcode.y) - 5 * unit);
    Rect band = paint_ground(&panel, -plan->bleed, trim.width + plan->bleed);
    cover_pattern(pen, panel.canvas, band, TILE * unit, &panel.palette, "back");
    paint_rules(&panel, band);
    letter_head(&panel, 9 * unit);
    paint_blurb(&panel);
    canvas_place(panel.canvas, imprint.canvas, panel.margin, imprint_top);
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

const Canvas *cover_spine(Pen *pen, const CoverPlan *plan, double width, double text_room) {
    Panel panel = new_panel(pen, plan);
    /* Like a cloth spine, it laps both boards: that hides a fold which has wandered. */
    double lap = fmin(3 * panel.unit, LONGEST_LAP), rule = 0.25 * panel.unit;
    paint_ground(&panel, -lap, width + 2 * lap);
    for (int side = 0; side < 2; side++)
        canvas_rect(panel.canvas,
                    (Rect){side ? width + lap - rule : -lap, -plan->bleed, rule,
                           plan->trim.height + 2 * plan->bleed},
                    FILL(panel.palette.trimming));
    /* Ascenders and descenders together may pass the type's nominal size. */
    double size = fmin(text_room / 1.2, 6 * panel.unit),
           length = plan->trim.height - 2 * panel.margin;
    if (size < LEAST_SPINE_TYPE)
        return panel.canvas;
    double author_size = fmax(LEAST_SPINE_TYPE, 0.6 * size);
    Block title =
        spine_line(pen, pen->job->doc->title,
                   pen_style(pen, STYLE_TITLE, size, panel.palette.letters), size, 0.62 * length);
    Block author = spine_line(pen, pen->job->doc->author, byline_style(&panel, author_size),
                              author_size, 0.95 * length - title.width);
    place_on_spine(panel.canvas, title, width, panel.margin);
    place_on_spine(panel.canvas, author, width, panel.margin + length - author.width);
    return panel.canvas;
}
