/* strip.c - the `strip` kind: stops along a way, seen from the side. This file reads the settings
 * and shares the stops among rows. */
#include "figure/scene/strip.h"

#include "base/bounds.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>

/* The way that is drawn when no span is given, in the units that other motifs then take. */
#define PLAIN_DECK 9.0
#define PLAIN_HEADROOM 30.0

/* A stop's width in points: the least that holds a number, the least before the strip takes
 * another row, and the most. */
#define NARROWEST 17.0
#define COMFORTABLE 31.0
#define COMFORTABLE_NAMED 46.0
#define WIDEST 72.0

#define ROW_GAP 8.0
#define NAME_BAND 19.0

static double width_of(const SvgArt *motif) {
    return motif ? motif->width : 0;
}

static double height_of(const SvgArt *motif) {
    return motif ? motif->height : 0;
}

static double tallest(const Motifs *motifs) {
    double height = 0;
    for (size_t i = 0; i < motifs->count; i++)
        height = fmax(height, motifs->items[i]->height);
    return height;
}

static const Value *stop_rows(Figure *figure, int *blanks) {
    *blanks = setting_int(figure, figure->data, "blank", 0, 0, MAX_FIGURE_ITEMS);
    return setting_rows(figure, figure->data, "stops", "name", !*blanks,
                        (size_t)(MAX_FIGURE_ITEMS - *blanks));
}

static bool prints_names(Figure *figure, const Value *rows) {
    bool pictured = false;
    for (size_t i = 0; i < value_count(rows); i++)
        pictured |= value_text(value_at(rows, i), "motif", NULL) != NULL;
    return setting_flag(figure, figure->data, "names", !pictured);
}

/* All but its motif. A name that is not printed is not read, and so is in no alt text. */
static Stop read_stop(Figure *figure, const Value *row, bool named) {
    Stop stop = {.row = row, .name = named ? setting_text(figure, row, "name", NULL) : NULL};
    stop.place = (StopPlace)setting_choice(figure, row, "place", "on around instead", STOP_ON);
    stop.count = setting_int(figure, row, "count", 1, 0, MAX_MOTIF_COUNT);
    return stop;
}

static bool draws_motif(Stop stop) {
    return stop.count || stop.place == STOP_INSTEAD;
}

static void read_stops(Figure *figure, Strip *strip) {
    int blanks;
    const Value *rows = stop_rows(figure, &blanks);
    strip->named = prints_names(figure, rows);
    strip->name_band = strip->named ? NAME_BAND : 0;
    for (size_t i = 0; i < value_count(rows); i++) {
        Stop stop = read_stop(figure, value_at(rows, i), strip->named);
        stop.motif = draws_motif(stop) ? motif_setting(figure, value_at(rows, i), "motif") : NULL;
        VEC_PUSH(figure->arena, &strip->stops, stop);
    }
    for (int i = 0; i < blanks; i++)
        VEC_PUSH(figure->arena, &strip->stops, (Stop){.is_blank = true});
}

/* Each motif appears once, in its own share of the way, so that there is only one moon. */
static void scatter_sky(Figure *figure, Strip *strip) {
    Motifs *sky = &strip->sky;
    size_t gaps = strip->stops.count ? strip->stops.count - 1 : 0;
    size_t count = MIN(sky->count, gaps);
    if (count)
        rng_shuffle(&figure->rng, sky->items, sky->count, sizeof(const SvgArt *));
    for (size_t i = 0; i < count; i++) {
        size_t stop = 1 + i * gaps / count + rng_below(&figure->rng, gaps / count);
        strip->stops.items[stop].overhead = sky->items[i];
    }
}

static Strip read_strip(Figure *figure) {
    const Value *data = figure->data;
    Strip strip = {.start = motif_setting(figure, data, "start")};
    strip.end = motif_setting(figure, data, "end");
    strip.spans = motif_list(figure, data, "span");
    strip.backdrops = motif_list(figure, data, "backdrop");
    strip.posts = motif_list(figure, data, "post");
    strip.sky = motif_list(figure, data, "sky");
    strip.fog = setting_flag(figure, data, "fog", false);
    strip.first_number = setting_first_number(figure, "first", 0);
    read_stops(figure, &strip);
    scatter_sky(figure, &strip);

    const SvgArt *span = strip.spans.count ? strip.spans.items[0] : NULL;
    strip.cell = span ? span->width : STRIP_PLAIN_CELL;
    strip.deck = setting_int(figure, data, "deck", -1, 0, 100000);
    if (strip.deck < 0)
        strip.deck = span ? span->height : PLAIN_DECK;
    double headroom = fmax(PLAIN_HEADROOM / STRIP_PLAIN_CELL * strip.cell,
                           tallest(&strip.posts) + tallest(&strip.sky) * 1.2);
    double way = fmax(fmax(tallest(&strip.spans), tallest(&strip.backdrops)),
                      fmax(height_of(strip.start), height_of(strip.end)));
    strip.height = fmax(way, strip.deck + headroom);
    for (size_t i = 0; i < strip.stops.count; i++) {
        Stop stop = strip.stops.items[i];
        double base = stop.place == STOP_INSTEAD ? 0 : strip.deck;
        strip.height = fmax(strip.height, base + height_of(stop.motif));
    }
    return strip;
}

/* Gives each row about the same length in the motifs' units, and returns the longest. */
static double share_out(const Strip *strip, StripRow *rows, size_t count) {
    double start = width_of(strip->start), end = width_of(strip->end), longest = 0;
    double total = start + strip->cell * (double)strip->stops.count + end;
    size_t next = 0;
    for (size_t i = 0; i < count; i++) {
        double reach = round((total * (double)(i + 1) / (double)count - start) / strip->cell);
        size_t most = strip->stops.count - (count - 1 - i);
        size_t stop = i + 1 == count ? most : (size_t)fmin(fmax(reach, next + 1.0), (double)most);
        rows[i] = (StripRow){
            .first = next, .count = stop - next, .has_start = i == 0, .has_end = i + 1 == count};
        longest = fmax(longest, (rows[i].has_start ? start : 0) + (rows[i].has_end ? end : 0) +
                                    strip->cell * (double)rows[i].count);
        next = stop;
    }
    return longest;
}

static double scale_for(const Figure *figure, const Strip *strip, StripRow *rows, size_t count) {
    double across = figure->width / share_out(strip, rows, count);
    double fixed = STRIP_BADGE_BAND + strip->name_band + ROW_GAP;
    double down = ((figure->space->max_height + ROW_GAP) / (double)count - fixed) / strip->height;
    return fmin(fmin(across, down), WIDEST / strip->cell);
}

/* The fewest rows that leave the stops a comfortable size; failing that, the largest size. */
static size_t choose_rows(const Figure *figure, const Strip *strip, StripRow *rows) {
    double wanted = strip->named ? COMFORTABLE_NAMED : COMFORTABLE;
    wanted = fmax(wanted * figure->space->scale, NARROWEST) / strip->cell;
    size_t best = 1;
    double best_scale = 0;
    for (size_t count = 1; count <= strip->stops.count && best_scale < wanted; count++) {
        double scale = scale_for(figure, strip, rows, count);
        if (scale > best_scale) {
            best = count;
            best_scale = scale;
        }
    }
    return best;
}

static const char *describe(Figure *figure, const Strip *strip) {
    Buf alt = {.arena = figure->arena};
    size_t count = strip->stops.count;
    buf_add(&alt, FIGURE_SAY(figure,
                             count == 1 ? "A way seen from the side, with 1 stop"
                                        : "A way seen from the side, with {count} stops",
                             language_digits(figure->arena, (int64_t)count)));
    for (size_t i = 0; i < count; i++)
        if (strip->stops.items[i].name)
            buf_format(&alt, "; %zu, %s", i + (size_t)strip->first_number,
                       strip->stops.items[i].name);
    return buf_text(&alt);
}

static void draw_strip(Figure *figure) {
    Strip strip = read_strip(figure);
    size_t count = (size_t)setting_int(figure, figure->data, "rows", 0, 1, MAX_FIGURE_ITEMS);
    if (figure_failed(figure))
        return;
    StripRow *rows = NEW_ARRAY(figure->arena, StripRow, strip.stops.count);
    count = MIN(count, strip.stops.count);
    if (!count || scale_for(figure, &strip, rows, count) * strip.cell < NARROWEST)
        count = choose_rows(figure, &strip, rows);
    double scale = scale_for(figure, &strip, rows, count), least = NARROWEST / strip.cell;
    if (scale < least * 0.999) {
        figure_error(figure, "%zu stops do not fit the page; use larger paper or two figures",
                     strip.stops.count);
        return;
    }
    /* A tightened page takes height only from a strip that is larger than it need be. */
    double tightened = fmax(WIDEST * 0.8 * figure->space->scale / strip.cell, least);
    if (figure->space->scale < 1)
        scale = fmin(scale, tightened);
    double height = STRIP_BADGE_BAND + strip.height * scale;
    double pitch = height + strip.name_band + ROW_GAP;
    figure->height = pitch * (double)count - ROW_GAP;
    for (size_t i = 0; i < count; i++) {
        rows[i].scale = scale;
        rows[i].box = (Rect){0, pitch * (double)i, figure->width, height};
        strip_draw_row(figure, &strip, &rows[i]);
    }
    figure->alt = describe(figure, &strip);
}

static Value *show_stop(Figure *figure, const Value *row, bool named) {
    Stop stop = read_stop(figure, row, named);
    Value *shown = shown_row(figure);
    if (stop.name)
        shown_keep(figure, shown, row, "name");
    if (draws_motif(stop))
        shown_keep_motifs(figure, shown, row, "motif");
    /* Without a motif there is one signpost, or none. */
    if (stop.place == STOP_INSTEAD)
        shown_keep(figure, shown, row, "place");
    else if (value_get(shown, "motif"))
        shown_keep(figure, shown, row, "place count");
    else if (!stop.count)
        shown_keep(figure, shown, row, "count");
    return shown;
}

static void show_strip(Figure *figure, Value *shown) {
    static const char *const scenery[] = {"span", "backdrop", "post", "sky"};
    int blanks;
    const Value *rows = stop_rows(figure, &blanks);
    bool named = prints_names(figure, rows);
    value_set_text(figure->arena, shown, "names", named ? "yes" : "no");
    shown_keep(figure, shown, figure->data, "blank first rows deck fog");
    shown_keep_motifs(figure, shown, figure->data, "start end");
    for (size_t i = 0; i < COUNT_OF(scenery); i++)
        shown_keep_motif_list(figure, shown, figure->data, scenery[i], "motif");
    for (size_t i = 0; i < value_count(rows); i++)
        shown_add_row(figure, shown, "stops", show_stop(figure, value_at(rows, i), named), "name");
}

const FigureKind FIGURE_STRIP = {
    "strip",    "stops blank start span end backdrop post sky deck fog names first rows",
    true,       draw_strip,
    show_strip, NULL};
