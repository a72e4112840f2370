#include "press/padding.h"

#include <math.h>

#define RULING (7.5 * MM)
#define SQUARE (5 * MM)

/* Of the page numbered `number`, from 1. */
static Rect text_area(Size paper, Margins safe, size_t number) {
    double edge = 0.09 * fmin(paper.width, paper.height);
    double inner = fmax(edge, safe.inner), outer = fmax(edge, safe.outer),
           top = fmax(edge, safe.top);
    return (Rect){number % 2 ? inner : outer, top, paper.width - inner - outer,
                  paper.height - top - fmax(edge, safe.bottom)};
}

/* Returns the area below it. The words are English, so other languages go without. */
static Rect add_heading(Pen *pen, Canvas *canvas, Rect area, const char *text) {
    const char *language = pen->job->doc->language;
    if (!str_eq(language, "en") && !str_starts(language, "en-"))
        return area;
    Style style = pen_style(pen, STYLE_H2, fmin(16, area.width / 14), pen->job->theme->ink);
    style.align = ALIGN_LEFT;
    double y = area.y;
    block_stack(canvas, pen_text(pen, text, style, (Size){area.width - 1, area.height}), area.x + 1,
                &y, 6);
    return (Rect){area.x, y, area.width, area.y + area.height - y};
}

static void draw_notes(Pen *pen, Canvas *canvas, Rect area) {
    area = add_heading(pen, canvas, area, "Notes");
    Path rules = {.arena = pen->arena};
    for (int line = 1; line * RULING <= area.height; line++) {
        path_move(&rules, area.x, area.y + line * RULING);
        path_line(&rules, area.x + area.width, area.y + line * RULING);
    }
    canvas_path(canvas, &rules, STROKE(GREY(150), 0.4));
}

static void draw_grid(Pen *pen, Canvas *canvas, Rect area) {
    area = add_heading(pen, canvas, area, "Maps");
    int columns = (int)(area.width / SQUARE), rows = (int)(area.height / SQUARE);
    double left = area.x + (area.width - columns * SQUARE) / 2;
    Path rules = {.arena = pen->arena};
    for (int row = 0; row <= rows; row++) {
        path_move(&rules, left, area.y + row * SQUARE);
        path_line(&rules, left + columns * SQUARE, area.y + row * SQUARE);
    }
    for (int column = 0; column <= columns; column++) {
        path_move(&rules, left + column * SQUARE, area.y);
        path_line(&rules, left + column * SQUARE, area.y + rows * SQUARE);
    }
    canvas_path(canvas, &rules, STROKE(GREY(175), 0.3));
}

/* Black on white: a home printer cannot print to the edge, and ink is dear. */
static void draw_back_cover(Pen *pen, Canvas *canvas, Rect area) {
    const Doc *doc = pen->job->doc;
    Colour ink = pen->job->theme->ink;
    double em = fmin(11, area.width / 21), width = fmin(area.width, 26 * em),
           x = area.x + (area.width - width) / 2;
    Block imprint = pen_text(pen, doc->imprint, pen_style(pen, STYLE_FOOTER, 0.75 * em, ink),
                             (Size){width, 3 * em});
    canvas_place(canvas, imprint.canvas, x, area.y + area.height - imprint.height);

    Canvas *middle = canvas_new(pen->arena);
    double y = 0, room = area.height - imprint.height - em;
    block_stack(middle,
                pen_text(pen, doc->titled ? doc->title : NULL,
                         pen_style(pen, STYLE_TITLE, 2.2 * em, ink), (Size){width, room / 5}),
                x, &y, 0.6 * em);
    block_stack(middle, pen_ornament(pen, ORNAMENT_RULE, (Size){width, 0.8 * em}), x, &y, em);
    block_stack(middle,
                pen_blurb(pen, pen_style(pen, STYLE_BODY, em, ink),
                          (Size){width, room - y - 3 * em}, false),
                x, &y, em);
    block_stack(
        middle,
        pen_text(pen, doc->author, pen_style(pen, STYLE_SUBTITLE, em, ink), (Size){width, 2 * em}),
        x, &y, 0);
    canvas_place(canvas, middle, 0, area.y + 0.4 * (room - y));
}

void padding_add(Pen *pen, Pages *pages, size_t count, Margins safe, Ending ending) {
    Page last = VEC_LAST(&pages->pages);
    bool has_back = ending == END_BACK_COVER && pages->pages.count > 1 &&
                    value_flag(pen->front, "back-cover", false);
    pages->pages.count -= has_back;
    for (size_t first = pages->pages.count + 1, number = first; number <= count; number++) {
        Canvas *canvas = canvas_new(pen->arena);
        Rect area = text_area(last.size, safe, number);
        if (number < count || ending == END_USEFUL)
            ((number - first) % 2 ? draw_grid : draw_notes)(pen, canvas, area);
        else if (has_back)
            canvas_place(canvas, last.canvas, 0, 0);
        else if (ending == END_BACK_COVER)
            draw_back_cover(pen, canvas, area);
        VEC_PUSH(pen->arena, &pages->pages, (Page){.canvas = canvas, .size = last.size});
    }
}
