#include "figure/pen/kind.h"

#include "draw/trace.h"

#include <math.h>

/* Lengths that differ by less than this are rounding, not overflow. */
#define SLACK 0.01

void figure_error(Figure *figure, const char *format, ...) {
    Buf cause = {.arena = figure->arena};
    va_list arguments;
    va_start(arguments, format);
    buf_vformat(&cause, format, arguments);
    va_end(arguments);
    diag_error(figure->space->diag, figure->loc, "figure %s: %s", figure->kind, buf_text(&cause));
}

void figure_shows_secret(Figure *figure, const char *what) {
    if (!figure->space->is_for_players || figure->has_shown_secret ||
        value_text(figure->data, "player", NULL))
        return;
    figure->has_shown_secret = true;
    diag_warning(figure->space->diag, figure->loc,
                 "figure %s: the players' edition shows %s here; put the figure inside {{gm}}, or "
                 "add 'player: yes' to leave secrets out ('player: no' if they may see them)",
                 figure->kind, what);
}

bool figure_failed(const Figure *figure) {
    return figure->space->diag->errors != figure->errors_before;
}

/* Its own, or else the first that it holds. */
static const Spot *spot_of(const Value *value) {
    const Spot *spot = value ? value->spot : NULL;
    for (size_t i = 0; !spot && i < value_count(value); i++)
        spot = spot_of(value_at(value, i));
    return spot;
}

void figure_trace(Figure *figure, const Value *item, Rect box) {
    const Spot *spot = spot_of(item);
    if (spot)
        canvas_trace(figure->canvas, trace_of_box(figure->arena, box, spot, figure->loc, ""));
}

void figure_key(Figure *figure, const char *key, Rect box, MapKeyKind kind) {
    if (key)
        VEC_PUSH(figure->arena, &figure->keys, (MapKey){key, box, kind});
}

double figure_fit_height(const Figure *figure, double preferred, double least) {
    return fmin(fmax(preferred * figure->space->scale, least), figure->space->max_height);
}

bool figure_check_size(Figure *figure) {
    const FigureSpace *space = figure->space;
    if (figure->height > space->max_height + SLACK || figure->width > space->width + SLACK)
        figure_error(figure,
                     "it needs %.0f by %.0f mm and the page has %.0f by %.0f mm; use larger "
                     "paper, set 'wide: yes' or draw less in one figure",
                     floor(figure->width / MM), ceil(figure->height / MM), floor(space->width / MM),
                     floor(space->max_height / MM));
    return !figure_failed(figure);
}

bool figure_is_elsewhere(const Figure *figure, const char *key) {
    const Strings *keys = figure->space->keys;
    for (size_t i = 0; keys && i < keys->count; i++)
        if (str_eq(keys->items[i], key))
            return false;
    return keys;
}
