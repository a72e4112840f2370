/* descent_draw.c - inks a descent.
 *
 * The walls of all hollows are inked first and their insides whitened afterwards, which opens each
 * doorway without any need to find it.
 */
#include "figure/pen/rock.h"
#include "figure/scene/descent.h"

#include <math.h>

#define MOST_TILES 40
#define WALL 1.7

/* Faint beds of stone across the whole section, broken where the hatching begins. */
static void draw_strata(Figure *figure, const Descent *descent, const Rock *rock, Canvas *canvas) {
    uint64_t salt = rng_next(&figure->rng);
    Path beds = {.arena = figure->arena};
    for (int bed = 1; descent->surface + bed * 4.6 < figure->height; bed++) {
        bool drawing = false;
        for (int step = 0; DESCENT_SCALE_WIDTH + step * 6 < figure->width; step++) {
            Point at = {DESCENT_SCALE_WIDTH + step * 6, descent->surface + bed * 4.6};
            at.y += 14 * (ink_noise(salt, at.x / 70, at.y / 60) - 0.5) * fmin(bed / 4.0, 1);
            bool inked = rock_clearance(rock, at) > 9 && ink_noise(salt, at.x / 30, bed) > 0.3;
            if (inked)
                (drawing ? path_line : path_move)(&beds, at.x, at.y);
            drawing = inked;
        }
    }
    canvas_path(canvas, &beds, PEN(INK_HAIRLINE));
}

/* Tiles stand on the floor, each the mirror of the last so that any drawing joins itself. A second
 * texture takes over beyond a ragged seam. */
static void draw_textures(Figure *figure, const Cavern *cavern, Canvas *canvas) {
    Rect box = rect_grown(cavern->box, 1);
    Canvas *inside = canvas_new(figure->arena);
    for (size_t i = 0; i < cavern->textures.count; i++) {
        const SvgArt *tile = cavern->textures.items[i];
        double share = box.width / (double)cavern->textures.count, left = box.x + share * (double)i;
        double scale = box.height / tile->height, width = tile->width * scale, lean = i ? 7 : 0;
        Point corners[] = {{left + lean, box.y},
                           {box.x + box.width, box.y},
                           {box.x + box.width, box.y + box.height},
                           {left - lean, box.y + box.height}};
        Points edge =
            ink_wobble(figure->arena, &figure->rng, POINTS_OF(corners), true, 9, i ? 1.2 : 0);
        Path region = {.arena = figure->arena};
        ink_polygon(&region, &edge, true);
        Canvas *tiles = canvas_new(figure->arena);
        double x = left - lean - rng_real(&figure->rng, 0, 0.5) * width;
        for (int n = 0; x + n * width < left + share + 7 && n < MOST_TILES; n++)
            motif_stand(tiles, tile, (Point){x + (n + 0.5) * width, box.y + box.height}, scale,
                        n % 2);
        if (i)
            canvas_path(inside, &region, FILL(WHITE));
        canvas_group(inside, tiles, matrix_translate(0, 0), i ? &region : NULL);
    }
    Path wall = {.arena = figure->arena};
    ink_polygon(&wall, &cavern->outline, true);
    canvas_group(canvas, inside, matrix_translate(0, 0), &wall);
}

/* A coiled shell. */
static void add_ammonite(Path *path, Point centre, double turn) {
    for (int i = 0; i <= 30; i++) {
        Point at = point_polar(centre, 0.5 * pow(1.078, i), turn + i * 0.5);
        (i ? path_line : path_move)(path, at.x, at.y);
    }
    for (int i = 19; i <= 30; i++)
        ink_stroke(path, NULL, point_polar(centre, 0.5 * pow(1.078, i), turn + i * 0.5),
                   point_polar(centre, 0.5 * pow(1.078, i - 4 * M_PI), turn + i * 0.5));
}

static void add_fish_bones(Path *path, Point centre, double turn) {
    Point nose = point_polar(centre, 7, turn), tail = point_polar(centre, -5, turn);
    ink_stroke(path, NULL, nose, tail);
    for (int side = -1; side <= 1; side += 2) {
        ink_stroke(path, NULL, tail, point_polar(tail, 3, turn + side * 2.4));
        Point neck = point_polar(centre, 3.5, turn),
              gill = point_polar(neck, 2.4, turn + side * 1.7);
        ink_stroke(path, NULL, nose, gill);
        ink_stroke(path, NULL, gill, neck);
        for (int rib = 0; rib < 4; rib++) {
            Point root = point_polar(centre, 2 - 1.7 * rib, turn);
            ink_stroke(path, NULL, root, point_polar(root, 2.8 - 0.4 * rib, turn + side * 2));
        }
    }
}

/* Fossils, wherever the stone is thick enough; at most one to a level. */
static void draw_fossils(Figure *figure, const Descent *descent, const Rock *rock, Canvas *canvas) {
    Rng *rng = &figure->rng;
    Path fossils = {.arena = figure->arena};
    uint64_t kind = rng_below(rng, 4);
    for (size_t level = 0; level < descent->levels.count; level++)
        for (int tries = 0; tries < 20; tries++) {
            Point at = {rng_real(rng, DESCENT_SCALE_WIDTH + 8, figure->width - 10), 0};
            at.y = descent->surface + descent->pitch * ((double)level + rng_real(rng, 0.35, 0.85));
            if (rock_clearance(rock, at) < 17)
                continue;
            double turn = rng_real(rng, -0.6, 0.6);
            canvas_circle(canvas, at, 7.5, FILL(WHITE));
            if (kind++ % 2)
                add_ammonite(&fossils, at, 5 * turn);
            else
                add_fish_bones(&fossils, at, turn + (kind % 4 > 1 ? M_PI : 0));
            break;
        }
    canvas_path(canvas, &fossils, PEN(0.55));
}

/* A knotted rope down the middle of each passage, to tell it from the caverns. */
static void draw_ropes(Canvas *canvas, const Path *passages) {
    canvas_path(canvas, passages, PEN(INK_HAIRLINE));
    canvas_path(canvas, passages,
                (Paint){.stroke = BLACK, .width = 1.3, .dash = 0.1, .gap = 4, .round = true});
}

void descent_draw(Figure *figure, const Descent *descent) {
    Rect area = {DESCENT_SCALE_WIDTH - 4, descent->surface, figure->width - DESCENT_SCALE_WIDTH + 4,
                 figure->height - descent->surface};
    Rock rock = rock_new(figure, area);
    Path caverns = {.arena = figure->arena}, passages = caverns;
    for (size_t i = 0; i < descent->passages.count; i++) {
        ink_polygon(&passages, &descent->passages.items[i], false);
        rock_bore(&rock, &descent->passages.items[i], descent->bore);
    }
    for (const Level *level = descent->levels.items; level <= &VEC_LAST(&descent->levels); level++)
        for (size_t i = 0; i < level->count; i++) {
            ink_polygon(&caverns, &level->items[i].outline, true);
            rock_hollow(&rock, &level->items[i].outline);
        }
    Canvas *canvas = canvas_new(figure->arena);
    draw_strata(figure, descent, &rock, canvas);
    draw_fossils(figure, descent, &rock, canvas);
    rock_draw(&rock, canvas, 7);
    if (!descent->continues)
        canvas_line(canvas, (Point){area.x, area.y}, (Point){figure->width, area.y},
                    STROKE(BLACK, 2 * WALL));
    canvas_path(canvas, &passages, PEN(descent->bore + 2 * WALL));
    canvas_path(canvas, &caverns, OUTLINED(2 * WALL));
    canvas_path(canvas, &passages, WHITE_PEN(descent->bore));
    draw_ropes(canvas, &passages);
    canvas_path(canvas, &caverns, FILL(WHITE));
    for (const Level *level = descent->levels.items; level <= &VEC_LAST(&descent->levels); level++)
        for (size_t i = 0; i < level->count; i++)
            draw_textures(figure, &level->items[i], canvas);
    canvas_crop(figure->canvas, canvas, area);
}
