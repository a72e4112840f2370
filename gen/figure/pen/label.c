#include "figure/pen/label.h"

#include "base/colour.h"
#include "figure/pen/ink.h"

#include <math.h>

/* In ems. */
#define ASCENT 0.8
#define DESCENT 0.22
#define LEADING 1.1
#define BADGE_HEIGHT 1.5
#define DIGIT_HEIGHT 0.63

/* In points. */
#define BACKING 1.2
#define CLEARANCE 0.5
#define SEARCH_STEP 2.5
#define LONGEST_BALANCED 180.0

#define LONGEST_CUT 400 /* bytes; cut_short shapes every start of the text up to this */

typedef VEC(Shaped) Lines;

static Shaped shape(Figure *figure, const char *text, LabelStyle style) {
    const FigureSpace *space = figure->space;
    TextStyle text_style = {.family = space->label_family,
                            .size = style.size,
                            .tracking = style.spaced       ? 0.1
                                        : style.small_caps ? 0.03
                                                           : 0,
                            .bold = style.bold,
                            .italic = style.italic,
                            .small_caps = style.small_caps};
    return text_shape(figure->arena, space->diag, space->fonts, &text_style, text, figure->loc);
}

static void draw_shaped(Canvas *canvas, Shaped shaped, Point pen, Colour colour) {
    for (size_t i = 0; i < shaped.count; i++) {
        canvas_glyphs(canvas, shaped.runs[i], pen, colour);
        pen.x += shaped.runs[i].width;
    }
}

static Label stack(Figure *figure, const Lines *lines, LabelStyle style) {
    Canvas *canvas = canvas_new(figure->arena);
    if (!lines->count)
        return (Label){.canvas = canvas};
    double margin = style.backed ? BACKING : 0, widest = 0;
    for (size_t i = 0; i < lines->count; i++)
        widest = fmax(widest, lines->items[i].width);
    double ems = ASCENT + DESCENT + LEADING * (double)(lines->count - 1);
    Label label = {canvas, widest + 2 * margin, ems * style.size + margin,
                   ASCENT * style.size + margin / 2};
    if (style.backed)
        ink_draw_rounded(canvas, (Rect){0, 0, label.width, label.height}, 2, FILL(WHITE));
    double share = style.align == LABEL_LEFT ? 0 : 0.5;
    for (size_t i = 0; i < lines->count; i++) {
        Point pen = {margin + share * (widest - lines->items[i].width),
                     label.baseline + LEADING * style.size * (double)i};
        draw_shaped(canvas, lines->items[i], pen, style.colour.visible ? style.colour : BLACK);
    }
    return label;
}

static Strings words_of(Arena *arena, const char *text) {
    Strings words = {0};
    while (*(text += strspn(text, " \t\n"))) {
        size_t length = strcspn(text, " \t\n");
        VEC_PUSH(arena, &words, str_copy_n(arena, text, length));
        text += length;
    }
    return words;
}

Label label_line(Figure *figure, const char *text, LabelStyle style) {
    style.size = fmax(style.size, LABEL_MIN_SIZE);
    Strings words = words_of(figure->arena, text);
    Lines lines = {0};
    if (words.count)
        VEC_PUSH(figure->arena, &lines, shape(figure, str_join(figure->arena, &words, " "), style));
    return stack(figure, &lines, style);
}

/* The longest start of `text` that fits with an ellipsis after it. */
static Shaped cut_short(Figure *figure, const char *text, LabelStyle style, double width) {
    Shaped fitting = {0};
    const char *end = text;
    do {
        const char *start = str_trim_n(figure->arena, text, (size_t)(end - text));
        Shaped longer = shape(figure, str_format(figure->arena, "%s…", start), style);
        if (longer.width > width || end - text > LONGEST_CUT)
            break;
        fitting = longer;
    } while (str_next(&end));
    return fitting;
}

/* False if it had to cut the text short. */
static bool wrap(Figure *figure, const Strings *words, LabelStyle style, double width,
                 int most_lines, Lines *lines) {
    Arena *arena = figure->arena;
    for (size_t next = 0; next < words->count;) {
        const char *text = words->items[next++];
        Shaped line = shape(figure, text, style);
        for (; next < words->count; next++) {
            const char *longer_text = str_format(arena, "%s %s", text, words->items[next]);
            Shaped longer = shape(figure, longer_text, style);
            if (longer.width > width)
                break;
            text = longer_text;
            line = longer;
        }
        bool is_last = (int)lines->count + 1 >= most_lines;
        bool cut = line.width > width || (is_last && next < words->count);
        VEC_PUSH(arena, lines, cut ? cut_short(figure, text, style, width) : line);
        if (cut)
            return false;
    }
    return true;
}

Label label_wrapped(Figure *figure, const char *text, LabelStyle style, double width,
                    int most_lines) {
    Strings words = words_of(figure->arena, text);
    width -= style.backed ? 2 * BACKING : 0;
    style.size = fmax(style.size, LABEL_MIN_SIZE);
    for (;;) {
        Lines lines = {0};
        if (wrap(figure, &words, style, width, most_lines, &lines) || style.size <= LABEL_MIN_SIZE)
            return stack(figure, &lines, style);
        style.size = fmax(style.size * 0.92, LABEL_MIN_SIZE);
    }
}

Label label_balanced(Figure *figure, const char *text, LabelStyle style) {
    Label whole = label_wrapped(figure, text, style, LONGEST_BALANCED, 1);
    Strings words = words_of(figure->arena, text);
    if (whole.width > LONGEST_BALANCED * 0.8)
        return label_wrapped(figure, text, style, LONGEST_BALANCED / 2, 3);
    style.size = fmax(style.size, LABEL_MIN_SIZE);
    for (size_t cut = 1; cut < words.count; cut++) {
        Strings first = {words.items, cut, cut}, rest = {words.items + cut, words.count - cut, 0};
        Shaped shaped[] = {shape(figure, str_join(figure->arena, &first, " "), style),
                           shape(figure, str_join(figure->arena, &rest, " "), style)};
        Label halved = stack(figure, &(Lines){shaped, 2, 2}, style);
        whole = halved.width < whole.width ? halved : whole;
    }
    return whole;
}

static Label disc(Figure *figure, const char *text, double size, Paint paint, Colour letters) {
    size = fmax(size, LABEL_MIN_SIZE);
    Shaped shaped = shape(figure, text, (LabelStyle){.size = size, .bold = true});
    double height = BADGE_HEIGHT * size, width = fmax(height, shaped.width + 0.45 * size);
    double baseline = (height + DIGIT_HEIGHT * size) / 2;
    Canvas *canvas = canvas_new(figure->arena);
    ink_draw_rounded(canvas, rect_grown((Rect){0, 0, width, height}, -paint.width / 2), height,
                     paint);
    draw_shaped(canvas, shaped, (Point){(width - shaped.width) / 2, baseline}, letters);
    return (Label){canvas, width, height, baseline};
}

Label label_badge(Figure *figure, const char *text, double size) {
    const FigureSpace *space = figure->space;
    if (figure_is_elsewhere(figure, text))
        return disc(figure, text, size,
                    (Paint){.fill = WHITE, .stroke = PALE_LETTERS, .width = 0.6F}, PALE_LETTERS);
    bool is_accented = space->keys && colour_contrast(space->accent, WHITE) >= LEGIBLE_CONTRAST;
    return disc(figure, text, size, FILL(is_accented ? space->accent : BLACK), WHITE);
}

Label label_ring(Figure *figure, const char *text, double size) {
    return disc(figure, text, size, OUTLINED(0.7), BLACK);
}

Label label_rule(Figure *figure, double width) {
    Canvas *canvas = canvas_new(figure->arena);
    Label rule = {canvas, fmax(width, 0), 11, 10.5};
    Paint dots = {.stroke = BLACK, .width = 0.6, .dash = 0.1, .gap = 1.8, .round = true};
    canvas_line(canvas, (Point){0, rule.baseline}, (Point){rule.width, rule.baseline}, dots);
    return rule;
}

void label_offer_rule(Figure *figure, Rect box, double width, int64_t number) {
    Markable rule = {.name =
                         FIGURE_SAY(figure, "{name}: {value}", FIGURE_SAY(figure, "Name|column"),
                                    language_digits(figure->arena, number)),
                     .box = {box.x + box.width - width, box.y, width, box.height}};
    VEC_PUSH(figure->arena, &figure->markables, rule);
}

Label label_beside(Figure *figure, Label left, Label right, double gap) {
    if (left.width == 0 || right.width == 0)
        return left.width == 0 ? right : left;
    Canvas *canvas = canvas_new(figure->arena);
    double height = fmax(left.height, right.height), left_top = (height - left.height) / 2;
    canvas_place(canvas, left.canvas, 0, left_top);
    canvas_place(canvas, right.canvas, left.width + gap, (height - right.height) / 2);
    return (Label){canvas, left.width + gap + right.width, height, left_top + left.baseline};
}

Rect label_box(Label label, Point centre) {
    return (Rect){centre.x - label.width / 2, centre.y - label.height / 2, label.width,
                  label.height};
}

bool label_is_free(const Figure *figure, Rect box) {
    if (box.x < 0 || box.y < 0 || box.x + box.width > figure->width ||
        box.y + box.height > figure->height)
        return false;
    box = rect_grown(box, CLEARANCE);
    for (size_t i = 0; i < figure->taken.count; i++)
        if (rects_overlap(box, figure->taken.items[i]))
            return false;
    return true;
}

void label_reserve(Figure *figure, Rect box) {
    VEC_PUSH(figure->arena, &figure->taken, box);
}

void label_draw(Figure *figure, Label label, Point centre) {
    if (label.width == 0)
        return;
    Rect box = label_box(label, centre);
    canvas_place(figure->lettering, label.canvas, box.x, box.y);
    label_reserve(figure, box);
}

bool label_place(Figure *figure, Label label, Point *centre, double reach) {
    reach += figure->space->seam_count ? figure->space->seams[0].width / 2 : 0;
    for (int ring = 0; ring * SEARCH_STEP <= reach; ring++) {
        int tries = ring ? 8 * (ring < 4 ? ring : 4) : 1;
        for (int i = 0; i < tries; i++) {
            Point at = point_polar(*centre, ring * SEARCH_STEP, 2 * M_PI * i / tries);
            if (label_is_free(figure, label_box(label, at))) {
                label_draw(figure, label, at);
                *centre = at;
                return true;
            }
        }
    }
    return false;
}
