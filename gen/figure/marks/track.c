/* track.c - the `track` and `gauge` kinds: numbered steps to mark with a pencil. */
#include "base/bounds.h"
#include "figure/pen/ink.h"
#include "figure/pen/label.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>

#define NAME_SIZE 8.5
#define USUAL_STEPS 10

/* What a track and a gauge have in common: numbered steps, some with a note or a warning. */
typedef struct {
    const char *name;
    int count, from;
    int filled; /* in the drawing */
    const Value *notes;
    bool *warned;
    double top; /* under the name */
    Markable *markable;
} Steps;

static const char *describe(const Figure *figure, const Steps *steps) {
    Buf alt = {.arena = figure->arena};
    bool is_gauge = str_eq(figure->kind, "gauge");
    const char *first = language_digits(figure->arena, steps->from),
               *last = language_digits(figure->arena, steps->from + steps->count - 1);
    buf_add(&alt, *steps->name ? FIGURE_SAY(figure,
                                            is_gauge ? "{name}: a gauge from {first} to {last}"
                                                     : "{name}: a track from {first} to {last}",
                                            steps->name, first, last)
                               : FIGURE_SAY(figure,
                                            is_gauge ? "A gauge from {first} to {last}"
                                                     : "A track from {first} to {last}",
                                            first, last));
    for (size_t i = 0; i < value_count(steps->notes); i++) {
        const char *note = value_text(value_at(steps->notes, i), "name", NULL);
        if (note)
            buf_format(&alt, "; %d, %s", steps->from + (int)i, note);
    }
    return buf_text(&alt);
}

static Steps read_steps(Figure *figure) {
    const Value *data = figure->data;
    Steps steps = {.name = setting_text(figure, data, "name", "")};
    steps.notes = setting_rows(figure, data, "notes", "name", 0, MAX_FIGURE_ITEMS);
    int noted = (int)value_count(steps.notes);
    steps.count = setting_int(figure, data, "steps", noted ? noted : USUAL_STEPS, noted ? noted : 1,
                              MAX_FIGURE_ITEMS);
    steps.from = setting_first_number(figure, "from", -99);
    int filled = setting_int(figure, data, "filled", 0, 0, steps.count);
    steps.filled = figure->space->fingertip > 0 ? 0 : filled;
    steps.warned = NEW_ARRAY(figure->arena, bool, (size_t)steps.count);
    const Value *warnings = setting_rows(figure, data, "warn", "warn", 0, MAX_FIGURE_ITEMS);
    for (size_t i = 0; i < value_count(warnings); i++) {
        int last = steps.from + steps.count - 1;
        int number = setting_int(figure, value_at(warnings, i), "warn", last, steps.from, last);
        steps.warned[number - steps.from] = true;
    }
    LabelStyle style = {.size = NAME_SIZE, .bold = true, .small_caps = true};
    Label name = label_wrapped(figure, steps.name, style, figure->width, 1);
    label_draw(figure, name, (Point){name.width / 2, name.height / 2});
    steps.top = *steps.name ? name.height + 2 : 0;
    figure->alt = describe(figure, &steps);
    VEC_PUSH(
        figure->arena, &figure->markables,
        (Markable){.name = steps.name, .box = {0, 0, name.width, name.height}, .filled = filled});
    steps.markable = &VEC_LAST(&figure->markables);
    return steps;
}

static void show_list(Figure *figure, Value *shown, const char *key, const char *field) {
    const Value *rows = setting_rows(figure, figure->data, key, field, 0, MAX_FIGURE_ITEMS);
    for (size_t i = 0; i < value_count(rows); i++) {
        Value *row = shown_row(figure);
        shown_keep(figure, row, value_at(rows, i), field);
        shown_add_row(figure, shown, key, row, field);
    }
}

static void show_steps(Figure *figure, Value *shown) {
    shown_keep(figure, shown, figure->data, "name steps from filled across direction height");
    show_list(figure, shown, "notes", "name");
    show_list(figure, shown, "warn", "warn");
}

static Label step_number(Figure *figure, const Steps *steps, int step, double size) {
    const char *text = str_format(figure->arena, "%d", steps->from + step);
    return steps->warned[step] ? label_badge(figure, text, size)
                               : label_line(figure, text, (LabelStyle){.size = size, .bold = true});
}

static const char *note_text(Figure *figure, const Steps *steps, int step) {
    return setting_text(figure, value_at(steps->notes, (size_t)step), "name", "");
}

static void offer_step(Figure *figure, const Steps *steps, int step, const Points *outline,
                       Rect note) {
    const char *text = note_text(figure, steps, step);
    markable_add_step(
        figure->arena, steps->markable, outline, *text ? note : (Rect){0},
        str_format(figure->arena, "%d%s%s", steps->from + step, *text ? ", " : "", text));
}

static Label step_note(Figure *figure, const Steps *steps, int step, double width, int lines) {
    LabelStyle style = {.size = 8, .bold = steps->warned[step]};
    return label_wrapped(figure, note_text(figure, steps, step), style, width, lines);
}

/* A box with a pointed end, so that a row of them reads as a way forward. Gives its outline. */
static Points draw_tread(Figure *figure, Rect box, bool warned, bool filled) {
    double point = 3, right = box.x + box.width - point, middle = box.y + box.height / 2;
    Point corners[] = {{box.x, box.y},
                       {right, box.y},
                       {right + point, middle},
                       {right, box.y + box.height},
                       {box.x, box.y + box.height},
                       {box.x + point, middle}};
    Points outline =
        ink_wobble(figure->arena, &figure->rng, POINTS_OF(corners), true, INK_CORNERS_ONLY, 0.2);
    ink_draw_polygon(figure->canvas, &outline, OUTLINED(warned ? 1.5 : 0.8));
    if (filled) {
        Path shading = {.arena = figure->arena};
        ink_hatch(&shading, &figure->rng, &outline, -45, 2.2);
        canvas_path(figure->canvas, &shading, PEN(INK_HAIRLINE));
    }
    return outline;
}

static void draw_track(Figure *figure) {
    Steps steps = read_steps(figure);
    int across = setting_int(figure, figure->data, "across", steps.count, 1, MAX_FIGURE_ITEMS);
    if (figure_failed(figure))
        return;
    bool noted = value_count(steps.notes);
    double narrowest = noted ? 34 : steps.from + steps.count > 100 || steps.from < -9 ? 24 : 19;
    double fingertip = figure->space->fingertip;
    double fitting = fmax(1, floor((figure->width - 4) / fmax(narrowest, fingertip)));
    if (across > fitting)
        across = (int)ceil(steps.count / ceil(steps.count / fitting));
    int rows = (steps.count + across - 1) / across;
    double cell = fmin((figure->width - 4) / across, noted ? 90 : 40), band = noted ? 19 : 0;
    double fixed = steps.top + rows * (band + 3);
    double height =
        figure_fit_height(figure, fixed + rows * fmax(21, fingertip), fixed + rows * 15);
    double tread = fmax((height - fixed) / rows, 14);
    for (int i = 0; i < steps.count; i++) {
        int row = i / across;
        Rect box = {1 + i % across * cell, steps.top + 1 + row * (tread + band + 3), cell + 1,
                    tread};
        Points outline = draw_tread(figure, box, steps.warned[i], i < steps.filled);
        Point centre = {box.x + box.width / 2 + 0.5, box.y + tread / 2};
        if (i < steps.filled)
            canvas_circle(figure->canvas, centre, 6, FILL(WHITE));
        label_draw(figure, step_number(figure, &steps, i, 8), centre);
        Label note = step_note(figure, &steps, i, cell - 3, 2);
        label_draw(figure, note, (Point){centre.x, box.y + tread + 2 + note.height / 2});
        offer_step(figure, &steps, i, &outline,
                   (Rect){box.x, box.y + tread, cell, note.height + 2});
        figure->height = fmax(figure->height, box.y + tread + 2 + note.height);
    }
}

const FigureKind FIGURE_TRACK = {
    "track", "name steps from notes warn filled across", false, draw_track, show_steps, NULL};

static void add_ripple(Path *path, double left, double right, double y) {
    int crests = (int)fmax(1, round((right - left) / 7));
    double length = (right - left) / crests;
    path_move(path, left, y);
    for (int i = 0; i < crests; i++) {
        double x = left + i * length;
        path_curve(path, x + length * 0.25, y + 2.2, x + length * 0.75, y + 2.2, x + length, y);
    }
}

/* Courses of brick between `top` and `bottom`, for the side of a shaft. */
static void draw_shaft_wall(Figure *figure, double x, double width, double top, double bottom) {
    Path joints = {.arena = figure->arena};
    int courses = (int)fmax(1, round((bottom - top) / 4.5));
    double height = (bottom - top) / courses;
    for (int i = 0; i < courses; i++) {
        double y = top + i * height, joint = x + width * (i % 2 ? 0.33 : 0.67);
        ink_stroke(&joints, &figure->rng, (Point){x, y}, (Point){x + width, y});
        ink_stroke(&joints, NULL, (Point){joint, y}, (Point){joint, y + height});
    }
    canvas_rect(figure->canvas, (Rect){x, top, width, bottom - top}, OUTLINED(1));
    canvas_path(figure->canvas, &joints, PEN(0.4));
}

/* A well seen from the side, with a water line for each step and a ring to tick. */
static void draw_gauge(Figure *figure) {
    Steps steps = read_steps(figure);
    bool falling = setting_choice(figure, figure->data, "direction", "up down", 0);
    double preferred = setting_length(figure, figure->data, "height", steps.count * 17.0 + 16);
    if (figure_failed(figure))
        return;
    preferred = fmax(preferred, steps.top + steps.count * figure->space->fingertip + 5);
    double least = steps.top + steps.count * 12.5 + 5, wall = 9;
    figure->height = fmax(figure_fit_height(figure, preferred, least), least);
    double top = steps.top + 0.5, bottom = figure->height - 4.5;
    double pitch = (bottom - top) / steps.count;
    bool noted = value_count(steps.notes);
    double right = fmax(fmin(figure->width * (noted ? 0.42 : 1) - 0.5, 130), 56);
    draw_shaft_wall(figure, 0.5, wall, top, bottom);
    draw_shaft_wall(figure, right - wall, wall, top, bottom);
    canvas_rect(figure->canvas, (Rect){0, bottom, right + 0.5, 4}, FILL(BLACK));
    Path lines = {.arena = figure->arena};
    double used = right + 0.5;
    for (int i = 0; i < steps.count; i++) {
        double y = top + pitch * (falling ? i : steps.count - 1 - i), middle = y + pitch / 2;
        if (i < steps.filled || steps.warned[i])
            canvas_rect(figure->canvas, (Rect){wall + 1, y, right - 2 * wall - 1.5, pitch},
                        FILL(GREY(i < steps.filled ? 200 : 235)));
        if (falling)
            ink_stroke(&lines, &figure->rng, (Point){wall, y}, (Point){right - wall, y});
        else
            add_ripple(&lines, wall + 0.5, right - wall, y);
        label_draw(figure, step_number(figure, &steps, i, 8), (Point){wall + 11, middle});
        canvas_circle(figure->canvas, (Point){right - wall - 8, middle + 0.8}, 3.4, OUTLINED(0.6));
        Label note = step_note(figure, &steps, i, figure->width - right - 5, pitch >= 18 ? 2 : 1);
        label_draw(figure, note, (Point){right + 5 + note.width / 2, middle});
        Point well[] = {{wall, y}, {right - wall, y}, {right - wall, y + pitch}, {wall, y + pitch}};
        offer_step(figure, &steps, i, POINTS_OF(well),
                   (Rect){right - wall, y, wall + 5 + note.width, pitch});
        used = fmax(used, note.width > 0 ? right + 5 + note.width : 0);
    }
    canvas_path(figure->canvas, &lines, PEN(0.6));
    figure->width = *steps.name ? fmax(used, figure->width) : used;
}

const FigureKind FIGURE_GAUGE = {"gauge",    "name steps from notes warn filled direction height",
                                 false,      draw_gauge,
                                 show_steps, NULL};
