/* What a line holds besides text: tick boxes, blanks to write on, badges and pictures. */
#include "layout/paragraph/parts.h"

#include "base/colour.h"

#include <math.h>

/* In points: these are sized for a pencil, not by the type. */
#define SMALLEST_BOX 7.5
#define LARGEST_BOX 11.0
#define BOX_GAP 1.4
#define WRITING_ROOM 13.0
#define MARK_LINE 0.55

/* In ems. */
#define MIDDLE 0.3 /* of a box or badge, above the baseline */
#define BADGE_HEIGHT 1.14
#define BADGE_TYPE 0.8
#define BADGE_MARGIN 0.12
#define SHORTEST_BLANK 4.0
#define SHORTEST_PUSH 0.5
#define UNSIZED_PICTURE 6.0 /* a side */
#define PICTURE_MARGIN 0.1

#define TALLEST_PICTURE 0.45 /* of a column */

static double box_side(const Span *span) {
    return fmin(fmax(0.85 * span->size, SMALLEST_BOX), LARGEST_BOX);
}

static double boxes_width(const Span *span) {
    return span->boxes * (box_side(span) + BOX_GAP);
}

/* The label is set as large as lets two figures keep the disc round. */
static Shaped badge_label(const Paragraph *paragraph, const Span *span, double scale,
                          double *cap_height) {
    Setter *setter = paragraph->setter;
    const char *text = span->node->text;
    double size = span->size * BADGE_TYPE * (strlen(text) > 1 ? 0.88 : 1);
    TextStyle type = {.family = setter->families[FAMILY_SANS],
                      .size = fmax(size, setter->min_size) * scale,
                      .bold = true};
    *cap_height = font_info(family_face(type.family, true, false))->cap_height * type.size;
    return text_shape(setter->arena, setter->diag, setter->fonts, &type, text, span->loc);
}

static double badge_width(const Paragraph *paragraph, const Span *span) {
    double cap_height, label = badge_label(paragraph, span, 1, &cap_height).width;
    double disc = BADGE_HEIGHT * span->size;
    return (label < 0.8 * disc ? disc : label + disc / 2) + BADGE_MARGIN * span->size;
}

static double picture_width(const Paragraph *paragraph, const Span *span) {
    const Image *image = span->image;
    Size column = paragraph->setter->column;
    double width = artwork_asked_size(image, span->node->fitting, column).width;
    if (width == 0) {
        double side = UNSIZED_PICTURE * span->size;
        width = fmin(image_within(image, (Size){side, side}).width,
                     image->format == IMAGE_SVG ? side : image->width * INCH / LEAST_PPI);
    }
    return image_within(image, (Size){width, TALLEST_PICTURE * column.height}).width;
}

double mark_depth(const Span *span, double width) {
    return width * span->image->height / span->image->width + 2 * PICTURE_MARGIN * span->size;
}

/* One no taller than the letters is centred on them. */
static void draw_picture(const Paragraph *paragraph, Canvas *canvas, const Span *span, Point origin,
                         double width) {
    double height = width * span->image->height / span->image->width;
    double top = fmax(PICTURE_MARGIN * span->size, origin.y - MIDDLE * span->size - height / 2);
    image_draw(canvas, span->image, (Rect){origin.x, top, width, height})->element = span->element;
    artwork_check_resolution(paragraph->setter->diag, span->node->loc, span->image, width);
}

double mark_width(const Paragraph *paragraph, const Span *span) {
    switch (span->kind) {
    case PIECE_BOXES:
        return boxes_width(span);
    case PIECE_PICTURE:
        return picture_width(paragraph, span);
    case PIECE_PAGE:
        return citation_width(paragraph, span);
    case PIECE_GAP:
        return span->gap;
    case PIECE_BADGE:
        return badge_width(paragraph, span);
    case PIECE_BLANK:
        return span->size * (span->node->number ? span->node->number : SHORTEST_BLANK);
    default:
        return span->size * SHORTEST_PUSH;
    }
}

double mark_height(const Span *span) {
    switch (span->kind) {
    case PIECE_BOXES:
        return box_side(span) + 2.5;
    case PIECE_BADGE:
        return (BADGE_HEIGHT + 0.1) * span->size;
    case PIECE_BLANK:
        return WRITING_ROOM;
    default:
        return 0;
    }
}

static void draw_tick(Canvas *canvas, Rect box, Colour colour, const Element *element) {
    Path tick = {.arena = canvas->arena};
    path_move(&tick, box.x + 0.2 * box.width, box.y + 0.52 * box.height);
    path_line(&tick, box.x + 0.42 * box.width, box.y + 0.76 * box.height);
    path_line(&tick, box.x + 0.82 * box.width, box.y + 0.24 * box.height);
    canvas_path(canvas, &tick, (Paint){.stroke = colour, .width = box.width / 7, .round = true})
        ->element = element;
}

static bool is_light(Colour colour) {
    return colour.red + colour.green + colour.blue > 3 * 160;
}

/* Boxes are white inside, so that pencil shows even on a tint. */
static void draw_boxes(Canvas *canvas, const Span *span, Point origin, double width,
                       Colour colour) {
    double scale = width / boxes_width(span), side = (box_side(span) - MARK_LINE) * scale;
    Paint paint = {.fill = WHITE, .stroke = colour, .width = MARK_LINE};
    Path outlines = {.arena = canvas->arena};
    Rect box = {0, origin.y - MIDDLE * span->size - side / 2, side, side};
    double pitch = width / span->boxes, left = origin.x + (pitch - side) / 2;
    for (int i = 0; i < span->boxes; i++) {
        box.x = left + i * pitch;
        path_rect(&outlines, box);
    }
    canvas_path(canvas, &outlines, paint)->element = span->element;
    for (int i = 0; span->node->checked && i < span->boxes; i++) {
        box.x = left + i * pitch;
        draw_tick(canvas, box, is_light(colour) ? BLACK : colour, span->element);
    }
}

static void draw_badge(const Paragraph *paragraph, Canvas *canvas, const Span *span, Point origin,
                       double width) {
    const Style *style = paragraph->style;
    Colour colour = style->marker.visible ? style->marker : style->colour;
    Colour letters = is_light(colour) ? BLACK : WHITE;
    if (colour_contrast(letters, colour) < LEGIBLE_CONTRAST)
        letters = colour_against(colour);
    double scale = fmin(width / badge_width(paragraph, span), 1), cap_height;
    double height = BADGE_HEIGHT * span->size * scale, middle = origin.y - MIDDLE * span->size;
    width -= BADGE_MARGIN * span->size * scale;
    Path disc = {.arena = canvas->arena};
    path_rounded_rect(&disc, (Rect){origin.x, middle - height / 2, width, height}, height / 2);
    canvas_path(canvas, &disc, FILL(colour))->element = &ARTIFACT;
    Shaped label = badge_label(paragraph, span, scale > 0.999 ? 1 : scale, &cap_height);
    Point at = {origin.x + (width - label.width) / 2, middle + cap_height * 0.47};
    for (size_t i = 0; i < label.count; i++) {
        canvas_glyphs(canvas, label.runs[i], at, letters)->element = span->element;
        at.x += label.runs[i].width;
    }
}

void mark_draw(const Paragraph *paragraph, Canvas *canvas, const Span *span, Point origin,
               double width) {
    Colour colour = paragraph->style->colour;
    if (span->kind == PIECE_BOXES) {
        draw_boxes(canvas, span, origin, width, colour);
    } else if (span->kind == PIECE_BADGE) {
        draw_badge(paragraph, canvas, span, origin, width);
    } else if (span->kind == PIECE_PICTURE) {
        draw_picture(paragraph, canvas, span, origin, width);
    } else if (span->kind == PIECE_BLANK) {
        double y = origin.y + 0.12 * span->size;
        canvas_line(canvas, (Point){origin.x, y}, (Point){origin.x + width, y},
                    STROKE(colour, MARK_LINE))
            ->element = &ARTIFACT;
    }
}
