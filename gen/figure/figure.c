#include "figure/figure.h"

#include "draw/image/image.h"
#include "figure/pen/kind.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>

#define COMMON_SETTINGS "caption alt wide seed width align place pages"

static const FigureKind *const KINDS[] = {
    &FIGURE_DUNGEON, &FIGURE_SECTION, &FIGURE_GEOMORPH, &FIGURE_MOTIF,      &FIGURE_STRIP,
    &FIGURE_DESCENT, &FIGURE_PLACES,  &FIGURE_CLOCK,    &FIGURE_TRACK,      &FIGURE_GAUGE,
    &FIGURE_CARDS,   &FIGURE_MAP,     &FIGURE_HEXMAP,   &FIGURE_POINTCRAWL,
};

static const FigureKind *find_kind(const char *name) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (str_eq(KINDS[i]->name, name))
            return KINDS[i];
    return NULL;
}

static void report_unknown_kind(const FigureSpace *space, const char *name, SrcLoc loc) {
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        VEC_PUSH(space->arena, &names, KINDS[i]->name);
    const char *mend = str_suggest(space->arena, name, names.items, names.count);
    if (!*mend)
        mend = str_format(space->arena, "; the kinds are %s", str_join(space->arena, &names, ", "));
    diag_error(space->diag, loc, "there is no figure kind '%s'%s", name, mend);
}

static void check_common_settings(Figure *figure, const FigureKind *kind) {
    if (figure->data->kind != VALUE_MAP) {
        figure_error(figure, "settings are lines of the form 'name: value'");
        return;
    }
    setting_check_keys(figure, figure->data,
                       str_format(figure->arena, "%s " COMMON_SETTINGS, kind->settings));
    setting_flag(figure, figure->data, "wide", false);
    setting_text(figure, figure->data, "alt", NULL);
    setting_text(figure, figure->data, "caption", NULL);
}

/* NULL after an error. */
static const FigureKind *open_figure(Figure *figure, const FigureSpace *space, const char *kind,
                                     const Value *data, SrcLoc loc) {
    const FigureKind *found = find_kind(kind);
    if (!found) {
        report_unknown_kind(space, kind ? kind : "", loc);
        return NULL;
    }
    *figure = (Figure){.space = space,
                       .arena = space->arena,
                       .kind = kind,
                       .data = data ? data : value_new(space->arena, VALUE_MAP),
                       .loc = loc,
                       .rng = rng_stream(value_text(data, "seed", ""), kind, 0),
                       .canvas = canvas_new(space->arena),
                       .lettering = canvas_new(space->arena),
                       .width = space->width,
                       .alt = kind,
                       .errors_before = space->diag->errors};
    check_common_settings(figure, found);
    return figure_failed(figure) ? NULL : found;
}

Drawing figure_draw(const FigureSpace *space, const char *kind, const Value *data, SrcLoc loc) {
    Figure figure;
    const FigureKind *found = open_figure(&figure, space, kind, data, loc);
    if (!found)
        return (Drawing){0};
    for (size_t i = 0; i < space->seam_count; i++)
        VEC_PUSH(space->arena, &figure.taken, space->seams[i]);
    found->draw(&figure);
    if (!figure_failed(&figure))
        figure_check_size(&figure);
    if (figure_failed(&figure))
        return (Drawing){0};
    canvas_place(figure.canvas, figure.lettering, 0, 0);
    return (Drawing){figure.canvas,
                     fmin(figure.width, space->width),
                     fmin(figure.height, space->max_height),
                     value_text(data, "alt", figure.alt),
                     figure.image,
                     figure.image && !figure.image->art ? figure.image : NULL,
                     figure.image_width,
                     figure.keys,
                     figure.play,
                     figure.markables};
}

ShownFigure figure_shown(const FigureSpace *space, const char *kind, const Value *data,
                         SrcLoc loc) {
    Figure figure;
    const FigureKind *found = open_figure(&figure, space, kind, data, loc);
    if (!found)
        return (ShownFigure){0};
    Value *shown = shown_row(&figure);
    shown_keep(&figure, shown, data, COMMON_SETTINGS);
    found->show(&figure, shown);
    if (figure_failed(&figure))
        return (ShownFigure){0};
    return (ShownFigure){shown, figure.shown_motifs.items, figure.shown_motifs.count};
}

static Value *with_player(Arena *arena, const Value *data) {
    Value *copy = value_new(arena, VALUE_MAP);
    for (size_t i = 0; i < value_count(data); i++)
        VEC_PUSH(arena, &copy->entries, data->entries.items[i]);
    value_set_text(arena, copy, "player", "yes");
    return copy;
}

bool figure_has_grid(const char *kind) {
    const FigureKind *found = find_kind(kind);
    return found && found->lay;
}

Mats figure_mats(const FigureSpace *space, const char *kind, const Value *data, SrcLoc loc,
                 bool for_players) {
    Figure figure;
    const FigureKind *found =
        figure_has_grid(kind) ? open_figure(&figure, space, kind, data, loc) : NULL;
    if (!found)
        return (Mats){0};
    if (for_players)
        figure.data = with_player(space->arena, figure.data);
    Mats mats = found->lay(&figure);
    return figure_failed(&figure) ? (Mats){0} : mats;
}

Value *figure_cover_data(Arena *arena, const Value *cover, const char *seed) {
    Value *data = value_new(arena, VALUE_MAP);
    value_set_text(arena, data, "seed", seed ? seed : "");
    for (size_t i = 0; i < cover->entries.count; i++)
        if (!str_eq(cover->entries.items[i].key, "figure"))
            value_set(arena, data, cover->entries.items[i].key, cover->entries.items[i].value);
    return data;
}

bool figure_is_wide(const char *kind, const Value *data) {
    const FigureKind *found = find_kind(kind);
    return value_flag(data, "wide", found && found->wide);
}
