#include "layout/galley/frames.h"

#include <math.h>

static Padding own_padding(const Setter *setter, const Style *style) {
    double em = setter->body_size * (0.5 + 0.5 * fmin(setter->spacing, 1.2));
    Padding padding = {0};
    if (style->fill.visible)
        padding = (Padding){0.4 * em, 0.6 * em, 0.4 * em, 0.6 * em};
    switch (style->frame) {
    case FRAME_BAR:
        padding.left = 0.6 * em + 2;
        break;
    case FRAME_BOX:
    case FRAME_DASHED:
        return (Padding){0.45 * em, 0.6 * em, 0.45 * em, 0.6 * em};
    case FRAME_DOUBLE:
        return (Padding){0.5 * em + 2.5, 0.6 * em + 2.5, 0.5 * em + 2.5, 0.6 * em + 2.5};
    case FRAME_CORNERS:
    case FRAME_ROUNDED:
        return (Padding){0.6 * em, 0.85 * em, 0.65 * em, 0.85 * em};
    case FRAME_RULES:
        return (Padding){0.4 * em + 2, 0.8 * em, 0.4 * em + 2, 0.8 * em};
    case FRAME_ABOVE:
        padding.top = 0.25 * em + 1.5;
        break;
    case FRAME_BELOW:
        padding.bottom = 0.05 * em + 2.5;
        break;
    case FRAME_UNDERLINE:
        padding.bottom = fmax(padding.bottom, 0.1 * em + 1);
        break;
    case FRAME_BAND:
        return (Padding){0.4 * em, 0.7 * em, 0.4 * em, 0.7 * em};
    case FRAME_NONE:
    case FRAME_TRAILING:
        break;
    }
    return padding;
}

Padding frame_padding(const Setter *setter, const Style *style) {
    Padding own = own_padding(setter, style);
    double times = style->padding;
    return (Padding){own.top * times, own.right * times, own.bottom * times, own.left * times};
}

/* A stroke and not a thin rectangle, so that a press can hold it to its least line weight. */
static void rule(Canvas *canvas, Rect box, double y, double weight, Colour colour) {
    canvas_line(canvas, (Point){box.x, y}, (Point){box.x + box.width, y}, STROKE(colour, weight));
}

/* Each corner is a quarter circle, bitten out. */
static void draw_notched(Canvas *canvas, Rect box, double notch, Paint paint) {
    double left = box.x, right = box.x + box.width, top = box.y, bottom = box.y + box.height;
    double bend = 0.55 * notch;
    Path path = {.arena = canvas->arena};
    path_move(&path, left + notch, top);
    path_line(&path, right - notch, top);
    path_curve(&path, right - notch, top + bend, right - bend, top + notch, right, top + notch);
    path_line(&path, right, bottom - notch);
    path_curve(&path, right - bend, bottom - notch, right - notch, bottom - bend, right - notch,
               bottom);
    path_line(&path, left + notch, bottom);
    path_curve(&path, left + notch, bottom - bend, left + bend, bottom - notch, left,
               bottom - notch);
    path_line(&path, left, top + notch);
    path_curve(&path, left + bend, top + notch, left + notch, top + bend, left + notch, top);
    path_close(&path);
    canvas_path(canvas, &path, paint);
}

static void draw_rounded(Canvas *canvas, Rect box, double radius, Paint paint) {
    Path path = {.arena = canvas->arena};
    path_rounded_rect(&path, box, fmin(radius, fmin(box.width, box.height) / 2));
    canvas_path(canvas, &path, paint);
}

static void draw_fill(const Setter *setter, Canvas *canvas, const Style *style, Rect box) {
    if (!setter->theme->saves_ink)
        canvas_rect(canvas, box, FILL(style->fill));
    else if (style->frame == FRAME_NONE || style->frame == FRAME_BAND || style->frame == FRAME_BAR)
        canvas_rect(canvas, rect_grown(box, -HAIRLINE / 2), STROKE(style->line, HAIRLINE));
}

void frame_draw(const Setter *setter, Canvas *canvas, const Style *style, Rect box) {
    Paint shaped = {.fill = style->fill, .stroke = style->line, .width = 0.8F};
    double bottom = box.y + box.height;
    if (style->fill.visible && style->frame != FRAME_CORNERS && style->frame != FRAME_ROUNDED)
        draw_fill(setter, canvas, style, box);
    switch (style->frame) {
    case FRAME_BAR:
        canvas_rect(canvas, (Rect){box.x, box.y, 2, box.height}, FILL(style->line));
        break;
    case FRAME_BOX:
        canvas_rect(canvas, rect_grown(box, -0.35), STROKE(style->line, 0.7));
        break;
    case FRAME_DOUBLE:
        canvas_rect(canvas, rect_grown(box, -0.5), STROKE(style->line, 1));
        canvas_rect(canvas, rect_grown(box, -2.5), STROKE(style->line, HAIRLINE));
        break;
    case FRAME_CORNERS:
        draw_notched(canvas, rect_grown(box, -0.4), 0.5 * setter->body_size, shaped);
        break;
    case FRAME_ROUNDED:
        draw_rounded(canvas, rect_grown(box, -0.4), CORNER_RADIUS * setter->body_size, shaped);
        break;
    case FRAME_DASHED:
        canvas_rect(canvas, rect_grown(box, -HAIRLINE / 2), CUT_LINE(style->line));
        break;
    case FRAME_RULES:
        rule(canvas, box, box.y + 0.5, 1, style->line);
        rule(canvas, box, box.y + 2.3, HAIRLINE, style->line);
        rule(canvas, box, bottom - 2.3, HAIRLINE, style->line);
        rule(canvas, box, bottom - 0.5, 1, style->line);
        break;
    case FRAME_ABOVE:
        rule(canvas, box, box.y + 0.75, 1.5, style->line);
        break;
    case FRAME_BELOW:
        rule(canvas, box, bottom - 2, HAIRLINE, style->line);
        rule(canvas, box, bottom - 0.25, HAIRLINE, style->line);
        break;
    case FRAME_UNDERLINE:
        rule(canvas, box, bottom - 0.35, 0.7, style->line);
        break;
    case FRAME_BAND:
    case FRAME_NONE:
    case FRAME_TRAILING:
        break;
    }
}

void frame_draw_bled(const Setter *setter, Canvas *canvas, const Style *style, Rect box,
                     Rect sheet) {
    Canvas *whole = canvas_new(canvas->arena);
    frame_draw(setter, whole, style, box);
    canvas_crop(canvas, whole, sheet);
}
