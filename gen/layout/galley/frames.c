#include "layout/galley/frames.h"

#include <math.h>

Padding frame_padding(const Setter *setter, FrameKind kind, bool tinted) {
    double em = setter->body_size * (0.5 + 0.5 * fmin(setter->spacing, 1.2));
    Padding padding = {0};
    if (tinted && setter->theme->tint.visible)
        padding = (Padding){0.4 * em, 0.6 * em, 0.4 * em, 0.6 * em};
    switch (kind) {
    case FRAME_BAR:
        padding.left = 0.6 * em + 2;
        break;
    case FRAME_BOX:
    case FRAME_DASHED:
        return (Padding){0.45 * em, 0.6 * em, 0.45 * em, 0.6 * em};
    case FRAME_DOUBLE:
        return (Padding){0.5 * em + 2.5, 0.6 * em + 2.5, 0.5 * em + 2.5, 0.6 * em + 2.5};
    case FRAME_CORNERS:
        return (Padding){0.6 * em, 0.85 * em, 0.65 * em, 0.85 * em};
    case FRAME_RULES:
        return (Padding){0.4 * em + 2, 0.8 * em, 0.4 * em + 2, 0.8 * em};
    case FRAME_ABOVE:
        padding.top = 0.25 * em + 1.5;
        break;
    case FRAME_BELOW:
        padding.bottom = 0.05 * em + 2.5;
        break;
    case FRAME_BAND:
        return (Padding){0.4 * em, 0.7 * em, 0.4 * em, 0.7 * em};
    case FRAME_NONE:
    case FRAME_TRAILING:
        break;
    }
    return padding;
}

static Rect inset(Rect box, double by) {
    return (Rect){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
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

void frame_draw(const Setter *setter, Canvas *canvas, FrameKind kind, bool tinted, Rect box) {
    const Theme *theme = setter->theme;
    Colour tint = tinted ? theme->tint : NO_COLOUR;
    double bottom = box.y + box.height;
    if (tint.visible && kind != FRAME_CORNERS)
        canvas_rect(canvas, box, FILL(tint));
    switch (kind) {
    case FRAME_BAR:
        canvas_rect(canvas, (Rect){box.x, box.y, 2, box.height}, FILL(theme->accent));
        break;
    case FRAME_BOX:
        canvas_rect(canvas, inset(box, 0.35), STROKE(theme->rule, 0.7));
        break;
    case FRAME_DOUBLE:
        canvas_rect(canvas, inset(box, 0.5), STROKE(theme->rule, 1));
        canvas_rect(canvas, inset(box, 2.5), STROKE(theme->rule, HAIRLINE));
        break;
    case FRAME_CORNERS:
        draw_notched(canvas, inset(box, 0.4), 0.5 * setter->body_size,
                     (Paint){.fill = tint, .stroke = theme->rule, .width = 0.8F});
        break;
    case FRAME_DASHED:
        canvas_rect(canvas, inset(box, HAIRLINE / 2), CUT_LINE(theme->rule));
        break;
    case FRAME_RULES:
        rule(canvas, box, box.y + 0.5, 1, theme->rule);
        rule(canvas, box, box.y + 2.3, HAIRLINE, theme->rule);
        rule(canvas, box, bottom - 2.3, HAIRLINE, theme->rule);
        rule(canvas, box, bottom - 0.5, 1, theme->rule);
        break;
    case FRAME_ABOVE:
        rule(canvas, box, box.y + 0.75, 1.5, theme->accent);
        break;
    case FRAME_BELOW:
        rule(canvas, box, bottom - 2, HAIRLINE, theme->rule);
        rule(canvas, box, bottom - 0.25, HAIRLINE, theme->rule);
        break;
    case FRAME_BAND:
        canvas_rect(canvas, box, FILL(theme->accent));
        break;
    case FRAME_NONE:
    case FRAME_TRAILING:
        break;
    }
}
