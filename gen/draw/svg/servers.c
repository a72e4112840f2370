/* servers.c - gradients as narrow bands of solid colour, and patterns tile by tile. */
#include "draw/svg/reader.h"

#include "base/colour.h"

#include <math.h>
#include <stdlib.h>

#define MOST_TEMPLATES 16 /* that a server takes its settings from, one through another */
#define BAND_LEVELS 3     /* of 255, from one band to the next */
#define MOST_BANDS 2048
#define MOST_TILES 10000
#define BAND_BYTES 32 /* to write one out */

static bool is_gradient(const SvgNode *node) {
    return svg_is(node, "linearGradient") || svg_is(node, "radialGradient");
}

/* The first of the visited server and its templates that has the attribute, or for NULL, any
 * children. */
static const SvgNode *source_of(const SvgVisit *server, const char *name) {
    const SvgNode *node = server->node;
    for (int i = 0; node && i < MOST_TEMPLATES; i++, node = svg_find(server->tree, svg_link(node)))
        if (name ? svg_attribute(node, name, NULL) != NULL : node->children.count > 0)
            return node;
    return NULL;
}

static const char *setting(const SvgVisit *server, const char *name, const char *fallback) {
    return svg_attribute(source_of(server, name), name, fallback);
}

static double length(const SvgVisit *server, const char *name, const char *fallback) {
    return svg_length_from(server, name, setting(server, name, fallback), 0);
}

static void leave_out(const SvgVisit *shape, const char *part, const char *cause) {
    diag_warning(shape->tree->diag, shape->node->xml->loc,
                 "SVG: the %s of this <%s> is not drawn, since %s; export a PNG", part,
                 shape->node->xml->name, cause);
}

typedef struct {
    double at;
    SvgColour colour;
} Stop;

typedef VEC(Stop) Stops;

/* From 0 to 1, or none. */
static Stops stops_of(Arena *arena, const SvgVisit *gradient) {
    Stops stops = {0};
    const SvgNode *source = source_of(gradient, NULL);
    for (size_t i = 0; source && i < source->children.count; i++) {
        const SvgNode *node = source->children.items[i];
        if (!svg_spend(gradient->tree, node, node->size) || !svg_is(node, "stop"))
            continue;
        SvgStyle style = svg_style_read(gradient->tree, node, &gradient->style);
        Stop stop = {0, style.own.stop.kind == INK_CURRENT ? style.current : style.own.stop.colour};
        stop.colour.alpha *= style.own.stop_opacity;
        stop.colour.colour.visible = true;
        if (!stops.count)
            VEC_PUSH(arena, &stops, stop);
        svg_fraction(svg_attribute(node, "offset", "0"), &stop.at);
        stop.at = fmin(fmax(stop.at, VEC_LAST(&stops).at), 1);
        VEC_PUSH(arena, &stops, stop);
    }
    if (stops.count) {
        Stop last = {1, VEC_LAST(&stops).colour};
        VEC_PUSH(arena, &stops, last);
    }
    return stops;
}

/* In levels of 255. */
static int distance(SvgColour a, SvgColour b) {
    int alpha = (int)(255 * fabs(a.alpha - b.alpha));
    return MAX(MAX(abs(a.colour.red - b.colour.red), abs(a.colour.green - b.colour.green)),
               MAX(abs(a.colour.blue - b.colour.blue), alpha));
}

static SvgColour between(SvgColour a, SvgColour b, double t) {
    return (SvgColour){colour_mix(a.colour, b.colour, t), a.alpha + t * (b.alpha - a.alpha)};
}

/* A band is a Stop at its far end. */
typedef struct {
    Arena *arena;
    double least, most; /* of the gradient's positions that the shape takes in */
    Stops bands;
} Banding;

static void add_band(Banding *banding, double end, SvgColour colour) {
    Stops *bands = &banding->bands;
    double start = bands->count ? VEC_LAST(bands).at : banding->least;
    end = fmin(end, banding->most);
    if (end <= start)
        return;
    if (bands->count && !distance(VEC_LAST(bands).colour, colour))
        VEC_LAST(bands).at = end;
    else
        VEC_PUSH(banding->arena, bands, (Stop){end, colour});
}

static void add_period(Banding *banding, const Stops *stops, double start, bool is_mirrored) {
    for (size_t i = 1; i < stops->count && banding->bands.count <= MOST_BANDS; i++) {
        Stop from = stops->items[is_mirrored ? stops->count - i : i - 1],
             to = stops->items[is_mirrored ? stops->count - i - 1 : i];
        int count = 1 + distance(from.colour, to.colour) / BAND_LEVELS;
        for (int band = 0; band < count; band++) {
            double at = from.at + (to.at - from.at) * (band + 1) / count;
            add_band(banding, start + (is_mirrored ? 1 - at : at),
                     between(from.colour, to.colour, (band + 0.5) / count));
        }
    }
}

/* False if there would be too many. */
static bool make_bands(Banding *banding, const Stops *stops, const char *spread) {
    bool mirrors = str_eq(spread, "reflect");
    if (mirrors || str_eq(spread, "repeat")) {
        double first = floor(banding->least), periods = banding->most - first;
        if (!(periods * (double)stops->count <= MOST_BANDS))
            return false;
        for (int i = 0; i < periods; i++)
            add_period(banding, stops, first + i, mirrors && fmod(first + i, 2) != 0);
    } else {
        add_band(banding, 0, stops->items[0].colour);
        add_period(banding, stops, 0, false);
        add_band(banding, banding->most, VEC_LAST(stops).colour);
    }
    return banding->bands.count <= MOST_BANDS;
}

/* In the gradient's own space. A linear one runs along x, from 0 to 1. */
typedef struct {
    bool is_radial;
    Rect shape;
    Point focus, centre;
    double first_radius, radius;
} Run;

/* Moves the visit into that space. False if the gradient has no length. */
static bool read_run(SvgVisit *gradient, Run *run) {
    run->is_radial = svg_is(gradient->node, "radialGradient");
    if (!run->is_radial) {
        Point from = {length(gradient, "x1", "0"), 0};
        from.y = length(gradient, "y1", "0");
        double x = length(gradient, "x2", "100%") - from.x,
               y = length(gradient, "y2", "0") - from.y;
        svg_move(gradient, (Matrix){x, y, -y, x, from.x, from.y});
        return matrix_magnification(gradient->spot.matrix) > 1e-6;
    }
    run->centre.x = length(gradient, "cx", "50%");
    run->centre.y = length(gradient, "cy", "50%");
    run->focus.x = length(gradient, "fx", setting(gradient, "cx", "50%"));
    run->focus.y = length(gradient, "fy", setting(gradient, "cy", "50%"));
    run->first_radius = fmax(0, length(gradient, "fr", "0"));
    run->radius = length(gradient, "r", "50%");
    return run->radius > run->first_radius && matrix_magnification(gradient->spot.matrix) > 1e-9;
}

/* Where its circles first take in the whole shape. */
static double radial_end(const Run *run) {
    Rect box = run->shape;
    double far = hypot(fmax(run->focus.x - box.x, box.x + box.width - run->focus.x),
                       fmax(run->focus.y - box.y, box.y + box.height - run->focus.y));
    double drift = hypot(run->centre.x - run->focus.x, run->centre.y - run->focus.y);
    return far / fmax(run->radius - run->first_radius - drift, run->radius / 100);
}

static void band_path(Path *path, const Run *run, double start, double end) {
    if (!run->is_radial) {
        path_rect(path, (Rect){start, run->shape.y, end - start, run->shape.height});
        return;
    }
    double radius = run->first_radius + end * (run->radius - run->first_radius);
    path_ellipse(path,
                 (Point){run->focus.x + end * (run->centre.x - run->focus.x),
                         run->focus.y + end * (run->centre.y - run->focus.y)},
                 radius, radius);
}

/* From the far end, which fills the whole shape. Each band runs under the next, so no seam shows.
 */
static void paint_bands(const SvgVisit *shape, const Path *path, SvgSpot inside, const Run *run,
                        const Banding *banding, double alpha) {
    const Stop *bands = banding->bands.items;
    size_t count = banding->bands.count, made = 0;
    SvgMark *layer = NEW_ARRAY(banding->arena, SvgMark, count + 1);
    bool is_veiled = alpha < SVG_OPAQUE;
    for (size_t i = count; i-- > 0 && svg_spend(shape->tree, shape->node, BAND_BYTES);) {
        bool is_whole = i + 1 == count;
        SvgSpot spot = is_whole ? shape->spot : inside;
        spot.alpha *= alpha * bands[i].colour.alpha;
        is_veiled |= bands[i].colour.alpha < SVG_OPAQUE;
        Path band = {.arena = banding->arena};
        if (!is_whole)
            band_path(&band, run, i > 1 ? bands[i - 2].at : banding->least, bands[i].at);
        Paint paint = {.fill = bands[i].colour.colour, .even_odd = is_whole && path->even_odd};
        if (made || spot.alpha > SVG_CLEAR)
            made += svg_mark_make(&spot, shape->node, is_whole ? path : &band, paint, &layer[made]);
    }
    svg_lay(inside.marks, shape->node, layer, made,
            is_veiled ? inside.marks->marks.count : inside.backdrop);
}

static void fill_with_gradient(const SvgVisit *shape, SvgVisit *gradient, const Path *path,
                               double alpha) {
    Rect box = path_bounds(path->steps.items, path->steps.count);
    Arena *scratch = arena_new();
    Stops stops = stops_of(scratch, gradient);
    gradient->spot.matrix = matrix_translate(0, 0);
    if (!str_eq(setting(gradient, "gradientUnits", ""), "userSpaceOnUse")) {
        gradient->style.units.viewport = (Size){1, 1};
        svg_move(gradient, svg_box_matrix(box));
    }
    Run run = {0};
    Banding banding = {scratch, .most = 1};
    SvgSpot inside = shape->spot;
    if (!stops.count || !svg_move_by(gradient, setting(gradient, "gradientTransform", NULL))) {
        banding.most = 0;
    } else if (!read_run(gradient, &run)) {
        add_band(&banding, 1, VEC_LAST(&stops).colour);
    } else {
        run.shape = matrix_bounds(matrix_inverse(gradient->spot.matrix),
                                  rect_grown(box, (box.width + box.height) / 100));
        banding.least = run.is_radial ? -1e-9 : run.shape.x;
        banding.most = run.is_radial ? radial_end(&run) : run.shape.x + run.shape.width;
        if (!make_bands(&banding, &stops, setting(gradient, "spreadMethod", ""))) {
            leave_out(shape, "gradient", "it changes too often");
            banding.bands.count = 0;
        }
        if (banding.bands.count > 1)
            svg_clip_to_path(&inside, shape->node, path);
        inside.matrix = matrix_then(gradient->spot.matrix, inside.matrix);
    }
    paint_bands(shape, path, inside, &run, &banding, alpha);
    arena_free(scratch);
}

static void draw_tile(SvgVisit pattern, const SvgNode *content, Rect tile, Rect box) {
    Rect view;
    svg_clip_to_rect(&pattern.spot, pattern.node, tile);
    if (svg_view_box(setting(&pattern, "viewBox", NULL), &view)) {
        svg_move(&pattern, svg_fit(view, tile, setting(&pattern, "preserveAspectRatio", "")));
    } else {
        svg_move(&pattern, matrix_translate(tile.x, tile.y));
        if (str_eq(setting(&pattern, "patternContentUnits", ""), "objectBoundingBox"))
            svg_move(&pattern, matrix_scale(box.width, box.height));
    }
    svg_draw_children(&pattern, content);
}

static void fill_with_pattern(const SvgVisit *shape, SvgVisit *pattern, const Path *path,
                              double alpha) {
    Rect box = path_bounds(path->steps.items, path->steps.count);
    bool by_box = !str_eq(setting(pattern, "patternUnits", ""), "userSpaceOnUse");
    SvgVisit frame = *pattern;
    frame.spot.matrix = matrix_translate(0, 0);
    if (by_box)
        frame.style.units.viewport = (Size){1, 1};
    Rect tile = {length(&frame, "x", "0"), 0, 0, 0};
    tile.y = length(&frame, "y", "0");
    tile.width = length(&frame, "width", "0");
    tile.height = length(&frame, "height", "0");
    const SvgNode *content = source_of(pattern, NULL);
    if (!content || tile.width <= 0 || tile.height <= 0 || box.width <= 0 || box.height <= 0 ||
        !svg_move_by(&frame, setting(pattern, "patternTransform", NULL)))
        return;
    tile = by_box ? matrix_bounds(svg_box_matrix(box), tile) : tile;
    Rect area = matrix_bounds(matrix_inverse(frame.spot.matrix), box);
    double left = floor((area.x - tile.x) / tile.width + 1e-6),
           top = floor((area.y - tile.y) / tile.height + 1e-6);
    double across = ceil((area.x + area.width - tile.x) / tile.width - 1e-6) - left,
           down = ceil((area.y + area.height - tile.y) / tile.height - 1e-6) - top;
    if (!(fmax(across, 1) * fmax(down, 1) <= MOST_TILES)) {
        leave_out(shape, "pattern", "it takes over 10,000 tiles");
        return;
    }
    pattern->style = svg_style_in_place(shape->tree, content, shape->style.units.viewport);
    pattern->spot = svg_veiled(pattern->spot, alpha);
    svg_clip_to_path(&pattern->spot, shape->node, path);
    svg_move(pattern, frame.spot.matrix);
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across && svg_spend(shape->tree, shape->node, BAND_BYTES);
             column++)
            draw_tile(*pattern, content,
                      (Rect){tile.x + (left + column) * tile.width,
                             tile.y + (top + row) * tile.height, tile.width, tile.height},
                      box);
}

void svg_fill_from(const SvgVisit *visit, const SvgNode *server, const Path *path, double alpha) {
    SvgVisit inner;
    Path outline = *path;
    outline.even_odd = visit->style.even_odd;
    if (!is_gradient(server) && !svg_is(server, "pattern"))
        leave_out(visit, "fill", str_format(visit->tree->arena, "it is a <%s>", server->xml->name));
    else if (svg_enter_definition(visit, server, &inner))
        (is_gradient(server) ? fill_with_gradient : fill_with_pattern)(visit, &inner, &outline,
                                                                       alpha);
}

SvgColour svg_stroke_colour(const SvgVisit *visit, const SvgNode *server) {
    SvgVisit gradient;
    if (!is_gradient(server))
        leave_out(visit, "stroke",
                  str_format(visit->tree->arena, "it is a <%s>", server->xml->name));
    if (!is_gradient(server) || !svg_enter_definition(visit, server, &gradient))
        return (SvgColour){0};
    Arena *scratch = arena_new();
    Stops stops = stops_of(scratch, &gradient);
    SvgColour mean = stops.count ? stops.items[0].colour : (SvgColour){0};
    bool is_plain = true;
    for (size_t i = 1; i < stops.count; i++) {
        Stop from = stops.items[i - 1], to = stops.items[i];
        is_plain &= !distance(from.colour, to.colour);
        if (to.at > 0)
            mean = between(between(from.colour, to.colour, 0.5), mean, from.at / to.at);
    }
    arena_free(scratch);
    if (!is_plain)
        diag_warning(visit->tree->diag, visit->node->xml->loc,
                     "SVG: a gradient along a line is drawn as one colour; convert the stroke to a "
                     "path");
    return mean;
}
