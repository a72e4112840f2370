/* strip_draw.c - inks one row of a strip, from the sky forwards. */
#include "figure/pen/ink.h"
#include "figure/pen/label.h"
#include "figure/scene/strip.h"

#include <math.h>

#define HALO 1.3
#define FOG_LINE_GAP 2.3
#define FOG_STEP 3.0
#define MOST_SLOTS 400
#define MOST_STRETCH 1.7 /* times a span's own width */

/* A row is cut into slots one span wide; those to spare lie empty between the stops. */
typedef struct {
    Figure *figure;
    const Strip *strip;
    const StripRow *row;
    Canvas *canvas;
    double scale, left, slot_width, bottom, deck;
    size_t slot_count;
    const Stop **slots;
} Scene;

static double slot_middle(const Scene *scene, size_t slot) {
    return scene->left + ((double)slot + 0.5) * scene->slot_width;
}

static Scene set_scene(Figure *figure, const Strip *strip, const StripRow *row) {
    double scale = row->scale, bottom = row->box.y + row->box.height;
    double left = row->has_start && strip->start ? strip->start->width * scale : 0;
    double right = row->box.width - (row->has_end && strip->end ? strip->end->width * scale : 0);
    double fitting = fmin(floor((right - left) / (strip->cell * scale) + 0.05), MOST_SLOTS);
    /* A few spare spans would only make the spacing uneven, so the others stretch instead. */
    bool stretches = !strip->spans.count || fitting <= MOST_STRETCH * (double)row->count;
    size_t count = stretches ? row->count : (size_t)fitting;
    const Stop **slots = NEW_ARRAY(figure->arena, const Stop *, count);
    for (size_t i = 0; i < row->count; i++)
        slots[(2 * i + 1) * count / (2 * row->count)] = &strip->stops.items[row->first + i];
    return (Scene){.figure = figure,
                   .strip = strip,
                   .row = row,
                   .canvas = canvas_new(figure->arena),
                   .scale = scale,
                   .left = left,
                   .slot_width = (right - left) / (double)count,
                   .bottom = bottom,
                   .deck = bottom - strip->deck * scale,
                   .slot_count = count,
                   .slots = slots};
}

/* Banks of level lines, as an engraver cuts mist, thickening along the way. */
static void draw_fog(const Scene *scene) {
    Rng *rng = &scene->figure->rng;
    Rect box = scene->row->box;
    uint64_t salt = rng_next(rng);
    double top = box.y + STRIP_BADGE_BAND, total = (double)scene->strip->stops.count;
    double depth = scene->deck - top, size = fmax(scene->scale, 0.6);
    Path lines = {.arena = scene->figure->arena};
    for (int line = 0; line * FOG_LINE_GAP < depth; line++) {
        double y = line * FOG_LINE_GAP, from = -1, ragged = rng_real(rng, -0.06, 0.06);
        for (int step = 0; step * FOG_STEP <= box.width + FOG_STEP; step++) {
            double x = fmin(step * FOG_STEP, box.width);
            double along = (scene->row->first + scene->row->count * x / box.width) / total;
            double thickness = 0.24 + 0.38 * along - 0.3 * pow(1 - y / depth, 4) + ragged;
            bool inked = x < box.width && ink_noise(salt, x / 62 / size, y / 9 / size) < thickness;
            if (inked && from < 0)
                from = x;
            if (!inked && from >= 0) {
                ink_stroke(&lines, NULL, (Point){from, top + y}, (Point){x, top + y});
                from = -1;
            }
        }
    }
    canvas_path(scene->canvas, &lines, PEN(INK_HAIRLINE));
}

/* High up between two slots, where no number's leader runs. */
static void draw_sky(const Scene *scene) {
    Rng *rng = &scene->figure->rng;
    for (size_t i = 1; i < scene->slot_count; i++) {
        const Stop *stop = scene->slots[i];
        if (!stop || !stop->overhead)
            continue;
        Point foot = {scene->left + (double)i * scene->slot_width,
                      scene->row->box.y + STRIP_BADGE_BAND * 0.8};
        foot.y += (stop->overhead->height + rng_real(rng, 0, 4)) * scene->scale;
        motif_stand_out(scene->figure, scene->canvas, stop->overhead, foot, scene->scale,
                        rng_below(rng, 2), 2 * HALO);
    }
}

static void draw_backdrop(const Scene *scene) {
    Figure *figure = scene->figure;
    double x = -rng_real(&figure->rng, 0, scene->slot_width);
    for (int i = 0; scene->strip->backdrops.count && x < figure->width && i < MOST_SLOTS; i++) {
        const SvgArt *tile = motif_pick(figure, &scene->strip->backdrops);
        Point foot = {x + tile->width * scene->scale / 2, scene->bottom};
        x += motif_stand(scene->canvas, tile, foot, scene->scale, rng_below(&figure->rng, 2)).width;
    }
}

/* Far hills shaded on one side, for a strip with neither span nor backdrop. */
static void draw_plain_hills(const Scene *scene) {
    Rng *rng = &scene->figure->rng;
    uint64_t salt = rng_next(rng);
    Path ridge = {.arena = scene->figure->arena}, shading = ridge;
    double before = 0;
    for (int i = 0; i * 2.2 < scene->row->box.width + 2.2; i++) {
        double x = i * 2.2;
        double rise = 20 * ink_noise(salt, x / 46, 0) + 5 * ink_noise(salt, x / 13, 5) + 2;
        Point crest = {x, scene->deck - rise * scene->scale};
        (i ? path_line : path_move)(&ridge, crest.x, crest.y);
        double fall = fmin((before - rise) * 11, rise - 3) * scene->scale;
        if (fall > 1)
            ink_stroke(&shading, rng, crest, (Point){x - fall / 2, crest.y + fall});
        before = rise;
    }
    canvas_path(scene->canvas, &shading, PEN(INK_HAIRLINE));
    canvas_path(scene->canvas, &ridge, PEN(0.55));
}

static void draw_fir(const Scene *scene, double x, double height) {
    Path tree = {.arena = scene->figure->arena};
    for (int tier = 0; tier < 4; tier++) {
        double top = scene->deck - height * (1 - 0.17 * tier), half = height * (0.1 + 0.045 * tier);
        path_move(&tree, x, top);
        path_line(&tree, x + half, top + height * 0.33);
        path_line(&tree, x - half, top + height * 0.33);
        path_close(&tree);
    }
    canvas_path(scene->canvas, &tree, WHITE_PEN(2 * HALO));
    path_rect(&tree, (Rect){x - 0.5, scene->deck - height / 2, 1, height / 2});
    canvas_path(scene->canvas, &tree, FILL(BLACK));
}

/* A country road, for a strip with no span of its own. */
static void draw_plain_span(const Scene *scene, size_t slot) {
    Rng *rng = &scene->figure->rng;
    double left = slot_middle(scene, slot) - scene->slot_width / 2, size = scene->scale;
    Path ground = {.arena = scene->figure->arena}, marks = ground;
    ink_stroke(&ground, rng, (Point){left, scene->deck},
               (Point){left + scene->slot_width, scene->deck});
    for (int i = 0; i * 2.6 < scene->slot_width; i++) {
        double drop = rng_real(rng, 2.5, 8) * size;
        ink_stroke(&marks, NULL, (Point){left + i * 2.6, scene->deck},
                   (Point){left + i * 2.6 - drop / 2, scene->deck + drop});
    }
    Point tuft = {left + rng_real(rng, 0, 0.25) * scene->slot_width, scene->deck};
    for (int i = -2; i <= 2; i++)
        ink_stroke(&marks, rng, (Point){tuft.x + i * 0.7, tuft.y},
                   point_polar(tuft, (7 - i * i * 0.6) * size, -M_PI_2 + i * 0.36));
    for (int trees = slot ? rng_between(rng, 0, 3) : 0; trees > 0; trees--) {
        double x = left + (trees - 2) * 5.5 * size;
        draw_fir(scene, x, rng_real(rng, 11, 24) * size);
    }
    canvas_path(scene->canvas, &marks, PEN(0.45));
    canvas_path(scene->canvas, &ground, PEN(1.3));
}

static void draw_way(const Scene *scene) {
    const Strip *strip = scene->strip;
    for (size_t i = 0; i < scene->slot_count; i++) {
        const Stop *stop = scene->slots[i];
        bool replaced = stop && stop->place == STOP_INSTEAD;
        const SvgArt *span = replaced ? stop->motif : motif_pick(scene->figure, &strip->spans);
        double left = scene->left + (double)i * scene->slot_width;
        if (i && strip->posts.count)
            motif_stand_out(scene->figure, scene->canvas, motif_pick(scene->figure, &strip->posts),
                            (Point){left, scene->deck}, scene->scale, false, HALO);
        if (span)
            canvas_group(scene->canvas, span->canvas,
                         (Matrix){scene->slot_width / span->width, 0, 0, scene->scale, left,
                                  scene->bottom - span->height * scene->scale},
                         NULL);
        else if (!replaced)
            draw_plain_span(scene, i);
    }
    if (scene->row->has_start)
        motif_stand(scene->canvas, strip->start, (Point){scene->left / 2, scene->bottom},
                    scene->scale, false);
    double right = scene->left + (double)scene->slot_count * scene->slot_width;
    if (scene->row->has_end)
        motif_stand(scene->canvas, strip->end,
                    (Point){(right + scene->row->box.width) / 2, scene->bottom}, scene->scale,
                    false);
}

/* For a stop with no picture. Returns its top. */
static double draw_signpost(const Scene *scene, double x) {
    Point board[] = {{-8, -25}, {8, -25}, {13, -21}, {8, -17}, {-8, -17}};
    Rng *rng = &scene->figure->rng;
    Canvas *sign = canvas_new(scene->figure->arena);
    Path grain = {.arena = sign->arena};
    canvas_line(sign, (Point){0, 0}, (Point){0, -28}, PEN(2));
    ink_draw_polygon(sign, POINTS_OF(board), OUTLINED(1));
    ink_stroke(&grain, rng, (Point){-5, -22.3}, (Point){6, -22.3});
    ink_stroke(&grain, rng, (Point){-5, -19.7}, (Point){3, -19.7});
    canvas_path(sign, &grain, PEN(0.6));
    double size = scene->scale * scene->strip->cell / STRIP_PLAIN_CELL;
    Matrix lean = matrix_then(matrix_rotate(rng_real(rng, -7, 7)), matrix_scale(size, size));
    canvas_group(scene->canvas, sign, matrix_then(lean, matrix_translate(x, scene->deck)), NULL);
    return scene->deck - 28 * size;
}

/* Copies stand side by side and then heap up; `around`, the second rank hangs under the deck,
 * as low as the row allows. Returns the top of the heap. */
static double draw_copies(const Scene *scene, const Stop *stop, double x) {
    Rng *rng = &scene->figure->rng;
    double scale = fmin(scene->scale, 1.1 * scene->slot_width / stop->motif->width);
    double width = stop->motif->width * scale, height = stop->motif->height * scale;
    int abreast = (int)fmin(fmax(1, floor(1.05 * scene->slot_width / width)), stop->count);
    int ranks = (stop->count + abreast - 1) / abreast, hanging = stop->place == STOP_AROUND;
    double room = scene->deck - scene->row->box.y - STRIP_BADGE_BAND - height;
    double rise = fmin(0.9 * height, room / fmax(1, ranks - 1 - hanging)), top = scene->deck;
    for (int i = 0; i < stop->count; i++) {
        int rank = i / abreast, in_rank = rank + 1 < ranks ? abreast : stop->count - rank * abreast;
        Point foot = {x + (i % abreast - (in_rank - 1) / 2.0) * width * 0.95,
                      scene->deck - (rank - (hanging && rank)) * rise};
        if (hanging && rank == 1)
            foot.y = fmin(scene->deck + height * rng_real(rng, 1.35, 1.9), scene->bottom);
        bool mirrored = stop->count > 1 && rng_below(rng, 2);
        top = fmin(top, motif_stand_out(scene->figure, scene->canvas, stop->motif, foot, scale,
                                        mirrored, HALO)
                            .y);
    }
    return top;
}

static void draw_stop(const Scene *scene, const Stop *stop, double x) {
    Figure *figure = scene->figure;
    const Strip *strip = scene->strip;
    double top = scene->deck - 0.25 * strip->cell * scene->scale;
    if (stop->place != STOP_INSTEAD && !stop->is_blank && stop->count)
        top = stop->motif ? draw_copies(scene, stop, x) : draw_signpost(scene, x);

    int64_t number = strip->first_number + (stop - strip->stops.items);
    const char *text = str_format(figure->arena, "%" PRId64, number);
    Label badge = (stop->is_blank ? label_ring : label_badge)(figure, text, STRIP_BADGE_SIZE);
    double under_badge = scene->row->box.y + badge.height;
    if (top - under_badge > 5) {
        Point from = {x, under_badge}, to = {x, top - 2};
        canvas_line(scene->canvas, from, to, STROKE(WHITE, 4));
        canvas_line(scene->canvas, from, to,
                    (Paint){.stroke = BLACK, .width = 0.9, .dash = 0.1, .gap = 2, .round = true});
    }
    label_draw(figure, badge, (Point){x, scene->row->box.y + badge.height / 2});
    Rect slot = {x - scene->slot_width / 2, scene->row->box.y, scene->slot_width,
                 scene->row->box.height + strip->name_band};
    figure_trace(figure, stop->row, slot);
    figure_key(figure, text, slot, KEY_SQUARE);

    if (!stop->name && !(stop->is_blank && strip->named))
        return;
    size_t apart = scene->slot_count / scene->row->count;
    double room = fmin((double)apart * scene->slot_width, 2 * fmin(x, figure->width - x)) - 4;
    Label name = stop->is_blank
                     ? label_rule(figure, room)
                     : label_wrapped(figure, stop->name, (LabelStyle){.size = 8}, room, 2);
    Point centre = {x, scene->bottom + (stop->is_blank ? 7 : 2) + name.height / 2};
    label_draw(figure, name, centre);
    if (stop->is_blank)
        label_offer_rule(figure, label_box(name, centre), name.width, number);
}

void strip_draw_row(Figure *figure, const Strip *strip, const StripRow *row) {
    Scene scene = set_scene(figure, strip, row);
    if (strip->fog)
        draw_fog(&scene);
    draw_sky(&scene);
    if (!strip->spans.count && !strip->backdrops.count)
        draw_plain_hills(&scene);
    draw_backdrop(&scene);
    draw_way(&scene);
    for (size_t i = 0; i < scene.slot_count; i++)
        if (scene.slots[i])
            draw_stop(&scene, scene.slots[i], slot_middle(&scene, i));
    canvas_crop(figure->canvas, scene.canvas, row->box);
}
