/* Trees, hills, peaks and reeds. Symbols are thrown at each hex and kept where they have room,
 * large ones first, and are then painted from the north, so that the near hide the far. */
#include "figure/land/sheet.h"

#include "figure/land/symbols.h"

#include <stdlib.h>

#define MOST_VARIANTS 4
#define PASSES 3
#define THROWS_A_PLACE 5
#define CLUMP_REACH 37.0 /* points */
#define MOTIF_SIZE 120.0 /* units */

typedef struct {
    TerrainSymbol symbol;
    const SvgArt *arts[MOST_VARIANTS];
    double fit; /* units to one of the art's own */
} Look;

typedef struct {
    const SvgArt *art;
    Point foot;
    double scale, across, down; /* the last two in points */
    size_t order;
} Sprite;

typedef VEC(Sprite) Sprites;

static Look look_of(Figure *figure, const Ground *ground) {
    const TerrainSymbol *symbol = symbol_of_terrain(ground->symbol);
    Look look = {.fit = 1};
    if (symbol) {
        look.symbol = *symbol;
        for (int i = 0; i < symbol->variants; i++) {
            look.arts[i] =
                symbol_art(figure, str_format(figure->arena, "%s-%d", symbol->name, i + 1));
            look.symbol.variants *= look.arts[i] != NULL;
        }
    } else if ((look.arts[0] = motif_load(figure, ground->symbol))) {
        look.fit = MOTIF_SIZE / fmax(look.arts[0]->width, look.arts[0]->height);
        look.symbol = (TerrainSymbol){.variants = 1,
                                      .across = fmax(look.arts[0]->width * look.fit, 70) * 1.15,
                                      .down = fmax(look.arts[0]->height * look.fit, 60) * 0.9,
                                      .least = 0.75};
    }
    return look;
}

static bool crowds(const Sprites *others, const Sprite *sprite) {
    for (size_t i = 0; i < others->count; i++) {
        const Sprite *other = &others->items[i];
        double x = 2 * (other->foot.x - sprite->foot.x) / (other->across + sprite->across);
        double y = 2 * (other->foot.y - sprite->foot.y) / (other->down + sprite->down);
        if (x * x + y * y < 1)
            return true;
    }
    return false;
}

/* Most symbols narrow upwards, so the corners of the upper half may be drawn on. */
static bool is_clear(const Sheet *sheet, const Sprite *sprite, bool is_afloat) {
    Point foot = sprite->foot;
    double width = sprite->art->width * sprite->scale, height = sprite->art->height * sprite->scale;
    Rect lower = {foot.x - 0.38 * width, foot.y - height / 2, 0.76 * width, 0.42 * height};
    Rect upper = {foot.x - 0.16 * width, foot.y - 0.9 * height, 0.32 * width, 0.4 * height};
    unsigned underfoot = MARK_WAY | MARK_WATER | (is_afloat ? 0 : MARK_LAKE);
    return sheet_marked(sheet, rect_around(foot, 0), underfoot) == 0 &&
           sheet_marked(sheet, rect_grown(lower, is_afloat ? 60 * sheet->scale : 0), MARK_DRAWN) ==
               0 &&
           sheet_marked(sheet, upper, MARK_DRAWN) == 0;
}

static bool has_room(const Sheet *sheet, const Sprites *placed, const Cell *cell,
                     const Sprite *sprite) {
    if (crowds(&placed[cell - sheet->chart->cells], sprite) ||
        !is_clear(sheet, sprite, cell->ground->is_water))
        return false;
    FOR_SIDES (side)
        if (crowds(
                &placed[chart_cell(sheet->chart, hex_step(cell->at, side)) - sheet->chart->cells],
                sprite))
            return false;
    return true;
}

static double pass_scale(const Sheet *sheet, const Look *look, int pass) {
    return sheet->scale * (1 - (1 - look->symbol.least) * pass / (PASSES - 1));
}

static int throws_for(const Look *look, double reach, double scale) {
    return 1 + (int)(THROWS_A_PLACE * 4 * reach * reach /
                     (look->symbol.across * look->symbol.down * scale * scale));
}

/* Moves *middle by up to `reach` each way, and gives a sprite there. */
static Sprite throw_sprite(Rng *rng, const Look *look, Point *middle, double reach, double scale) {
    middle->x += rng_real(rng, -reach, reach);
    middle->y += rng_real(rng, -reach, reach);
    Sprite sprite = {.art = look->arts[rng_below(rng, (uint64_t)look->symbol.variants)],
                     .across = look->symbol.across * scale,
                     .down = look->symbol.down * scale};
    /* Three sizes, since a file that repeats itself packs smaller. */
    sprite.scale = scale * look->fit * (1 + 0.07 * rng_between(rng, -1, 1));
    sprite.foot = (Point){middle->x, middle->y + 0.35 * sprite.art->height * sprite.scale};
    return sprite;
}

static void scatter(Sheet *sheet, Sprites *placed, const Cell *cell, const Look *look,
                    double scale) {
    for (int left = throws_for(look, sheet->radius, scale); left > 0; left--) {
        Point middle = sheet_centre(sheet, cell->at);
        Sprite sprite = throw_sprite(&sheet->figure->rng, look, &middle, sheet->radius, scale);
        if (sheet_cell_at(sheet, middle) == cell && has_room(sheet, placed, cell, &sprite))
            VEC_PUSH(sheet->figure->arena, &placed[cell - sheet->chart->cells], sprite);
    }
}

static int north_first(const void *left, const void *right) {
    const Sprite *a = left, *b = right;
    if (a->foot.y != b->foot.y)
        return a->foot.y < b->foot.y ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static void paint(Canvas *canvas, const Sprites *placed, int lists) {
    Sprites all = {0};
    for (int i = 0; i < lists; i++)
        for (size_t j = 0; j < placed[i].count; j++) {
            placed[i].items[j].order = all.count;
            VEC_PUSH(canvas->arena, &all, placed[i].items[j]);
        }
    if (all.count)
        qsort(all.items, all.count, sizeof *all.items, north_first);
    for (size_t i = 0; i < all.count; i++)
        motif_stand(canvas, all.items[i].art, all.items[i].foot, all.items[i].scale, false);
}

void cover_draw(Sheet *sheet, Canvas *canvas) {
    Arena *arena = sheet->figure->arena;
    Sprites *placed = NEW_ARRAY(arena, Sprites, (size_t)CHART_CELLS);
    Hash looks = {0};
    for (int pass = 0; pass < PASSES; pass++)
        FOR_CELLS (cell, sheet->chart) {
            if (!cell->ground)
                continue;
            Look *look = hash_get(&looks, cell->ground->symbol);
            if (!look) {
                look = NEW(arena, Look);
                *look = look_of(sheet->figure, cell->ground);
                hash_put(arena, &looks, cell->ground->symbol, look);
            }
            if (look->symbol.variants)
                scatter(sheet, placed, cell, look, pass_scale(sheet, look, pass));
        }
    paint(canvas, placed, CHART_CELLS);
}

void cover_draw_clumps(Sheet *sheet, Canvas *canvas, const Clumps *clumps) {
    Sprites placed = {0};
    Rect inside = sheet->bounds;
    for (size_t i = 0; i < clumps->count; i++) {
        Look look = look_of(sheet->figure, &(Ground){.symbol = clumps->items[i].symbol});
        for (int pass = 0; pass < PASSES && look.symbol.variants; pass++) {
            double scale = pass_scale(sheet, &look, pass);
            for (int left = throws_for(&look, CLUMP_REACH, scale); left > 0; left--) {
                Point middle = clumps->items[i].at, centre = middle;
                Sprite sprite =
                    throw_sprite(&sheet->figure->rng, &look, &middle, CLUMP_REACH, scale);
                double half = sprite.art->width * sprite.scale / 2;
                if (point_distance(centre,
                                   (Point){middle.x, middle.y + 0.6 * (middle.y - centre.y)}) <
                        CLUMP_REACH &&
                    middle.x - half > inside.x && middle.x + half < inside.x + inside.width &&
                    sprite.foot.y - sprite.art->height * sprite.scale > inside.y &&
                    !crowds(&placed, &sprite) && is_clear(sheet, &sprite, false))
                    VEC_PUSH(canvas->arena, &placed, sprite);
            }
        }
    }
    paint(canvas, &placed, 1);
}

void cover_sample(Figure *figure, Canvas *canvas, const Ground *ground, Rect box) {
    Look look = look_of(figure, ground);
    if (ground->is_water || str_eq(ground->symbol, "none")) {
        ink_draw_rounded(
            canvas, rect_grown(box, -1.5), 3.5,
            (Paint){.fill = ground->is_water ? WATER_TINT : WHITE, .stroke = BLACK, .width = 0.6F});
        box = rect_grown(box, -3);
    }
    if (str_eq(ground->symbol, "fields"))
        fields_sample(canvas, rect_grown(box, -1.5));
    if (!look.symbol.variants)
        return;
    const SvgArt *art = look.arts[0];
    double scale = fmin(0.11 * look.fit, fmin(box.width / art->width, box.height / art->height));
    int count = art->width * scale * 1.6 < box.width ? 2 : 1;
    for (int i = 0; i < count; i++) {
        double step = i - (count - 1) / 2.0;
        Point foot = {box.x + box.width / 2 + step * fmin(7, box.width - art->width * scale),
                      box.y + (box.height + art->height * scale) / 2 + step * 2};
        motif_stand(canvas, look.arts[i % look.symbol.variants], foot, scale, false);
    }
}
