/* The `map` kind: the author's own picture, with rolled labels at the spots that they choose. */
#include "base/bounds.h"
#include "draw/image/image.h"
#include "figure/pen/ink.h"
#include "figure/pen/label.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>

#define LABEL_SIZE 8.5
#define NAME_WIDTH 78.0
#define NAME_LINES 2
#define NAME_REACH 26.0 /* from its spot, when others are in the way */
#define BADGE_REACH 12.0
#define RING 1.0

typedef struct {
    const Value *row;
    const char *key, *name; /* either may be NULL */
    const char *at;         /* as written */
    Point share;            /* of the picture's width and height */
} Marker;

typedef VEC(Marker) Markers;

static Markers read_markers(Figure *figure) {
    const Value *rows = setting_rows(figure, figure->data, "labels", "name", 0, MAX_FIGURE_ITEMS),
                *spots = setting_list(figure, figure->data, "spots", 0, MAX_FIGURE_ITEMS);
    bool is_numbered = setting_flag(figure, figure->data, "numbers", true),
         is_named = setting_flag(figure, figure->data, "names", true);
    int first = setting_first_number(figure, "first", 0);
    Markers markers = {0};
    size_t spots_used = 0;
    for (size_t i = 0; i < value_count(rows) && !figure_failed(figure); i++) {
        Marker marker = {.row = value_at(rows, i)};
        marker.at = setting_text(figure, marker.row, "at", NULL);
        if (!marker.at && spots_used < value_count(spots))
            marker.at = value_at(spots, spots_used++)->text;
        if (!marker.at)
            figure_error(figure,
                         "label %zu has no spot; give it one as 'at: 30 45', or add one to 'spots'",
                         i + 1);
        else
            marker.share = setting_spot(figure, marker.at);
        if (is_numbered)
            marker.key = setting_text(figure, marker.row, "number",
                                      str_format(figure->arena, "%zu", (size_t)first + i));
        if (is_named)
            marker.name =
                setting_text(figure, marker.row, "name", value_text(marker.row, "text", NULL));
        VEC_PUSH(figure->arena, &markers, marker);
    }
    return markers;
}

static const Image *read_image(Figure *figure) {
    const FigureSpace *space = figure->space;
    const char *name = setting_text(figure, figure->data, "image", NULL), *why = NULL;
    if (!name) {
        figure_error(figure, "'image' must name a picture's file");
        return NULL;
    }
    const Asset *asset = assets_read(space->assets, name, figure->loc, &why);
    const Image *image = asset ? image_open(figure->arena, space->diag, space->assets->host, asset,
                                            figure->loc, &why)
                               : NULL;
    if (!image)
        figure_error(figure, "cannot use '%s': %s", name, why);
    return image;
}

static void place(Figure *figure, const Marker *marker, Label label, Point *centre, double reach) {
    centre->x = fmin(fmax(centre->x, label.width / 2), figure->width - label.width / 2);
    centre->y = fmin(fmax(centre->y, label.height / 2), figure->height - label.height / 2);
    if (label_place(figure, label, centre, reach))
        figure_trace(figure, marker->row, label_box(label, *centre));
    else
        figure_error(figure,
                     "there is no space for the label at '%s'; move the spots apart, or make the "
                     "map larger",
                     marker->at);
}

/* In white, since the picture may be dark. */
static Label ringed(Figure *figure, Label badge) {
    Label label = {.width = badge.width + 2 * RING, .height = badge.height + 2 * RING};
    Canvas *canvas = canvas_new(figure->arena);
    ink_draw_rounded(canvas, (Rect){0, 0, label.width, label.height}, label.height / 2,
                     FILL(WHITE));
    canvas_place(canvas, badge.canvas, RING, RING);
    label.canvas = canvas;
    return label;
}

/* Every badge has its spot before any name looks for room. */
static void draw_markers(Figure *figure, const Markers *markers, Rect box) {
    Rect *badges = NEW_ARRAY(figure->arena, Rect, markers->count);
    for (size_t i = 0; i < markers->count; i++) {
        const Marker *marker = &markers->items[i];
        Point centre = {box.x + marker->share.x * box.width, marker->share.y * box.height};
        Label badge =
            marker->key ? ringed(figure, label_badge(figure, marker->key, LABEL_SIZE)) : (Label){0};
        if (marker->key)
            place(figure, marker, badge, &centre, BADGE_REACH);
        badges[i] = label_box(badge, centre);
        figure_key(figure, marker->key, rect_grown(badges[i], 5), KEY_ROUND);
    }
    for (size_t i = 0; i < markers->count; i++) {
        const Marker *marker = &markers->items[i];
        if (!marker->name)
            continue;
        bool is_here = !marker->key || !figure_is_elsewhere(figure, marker->key);
        Label name = label_wrapped(
            figure, marker->name, (LabelStyle){.size = LABEL_SIZE, .bold = is_here, .backed = true},
            NAME_WIDTH, NAME_LINES);
        Point centre = {badges[i].x + badges[i].width / 2,
                        badges[i].y + (marker->key ? badges[i].height + name.height / 2 + 1.5 : 0)};
        place(figure, marker, name, &centre, NAME_REACH);
    }
}

static void draw_map(Figure *figure) {
    const Image *image = read_image(figure);
    Markers markers = read_markers(figure);
    double most = setting_length(figure, figure->data, "height", figure->space->max_height);
    if (figure_failed(figure))
        return;
    double preferred = image_within(image, (Size){figure->width, most}).height;
    figure->height = figure_fit_height(figure, preferred, preferred / 2);
    Size size = image_within(image, (Size){figure->width, figure->height});
    /* Seams are measured on the whole width. */
    if (!figure->space->seam_count)
        figure->width = size.width;
    Rect box = {(figure->width - size.width) / 2, 0, size.width, size.height};
    image_draw(figure->canvas, image, box);
    figure->image = image;
    figure->image_width = size.width;
    draw_markers(figure, &markers, box);
    Strings names = {0};
    for (size_t i = 0; i < markers.count; i++)
        if (markers.items[i].name)
            VEC_PUSH(figure->arena, &names, markers.items[i].name);
    figure->alt =
        names.count ? FIGURE_SAY(figure, "A map of {names}", str_join(figure->arena, &names, ", "))
                    : FIGURE_SAY(figure, "A map");
}

static void show_map(Figure *figure, Value *shown) {
    Markers markers = read_markers(figure);
    shown_keep_motifs(figure, shown, figure->data, "image");
    shown_keep(figure, shown, figure->data, "numbers height");
    for (size_t i = 0; i < markers.count && !figure_failed(figure); i++) {
        const Marker *marker = &markers.items[i];
        Value *row = shown_row(figure);
        value_set_text(figure->arena, row, "at", marker->at);
        if (marker->key)
            value_set_text(figure->arena, row, "number", marker->key);
        if (marker->name)
            value_set_text(figure->arena, row, "name", marker->name);
        shown_add_row(figure, shown, "labels", row, "name");
    }
}

const FigureKind FIGURE_MAP = {
    "map", "image labels spots numbers names first height", true, draw_map, show_map, NULL};
