#include "press/cover_art.h"

#include "base/art_limit.h"
#include "base/colour.h"
#include "dice/rng.h"
#include "draw/recolour.h"
#include "figure/figure.h"
#include "press/extent.h"
#include "press/jacket.h"

#include <math.h>

/* A figure is drawn with at least this much room, then scaled to the cover. */
#define FIGURE_ROOM (110 * MM)
#define QUARTER_CIRCLE 0.5523 /* how far out its Bézier control points lie, in radii */
#define DEEP_CONTRAST 5.0
#define CREAM ((Colour){247, 239, 219, true})
#define GOLD ((Colour){222, 178, 92, true})

static Colour ground_colour(const Pen *pen) {
    static const Colour CLOTHS[] = {{104, 24, 28, true}, {20, 62, 74, true}, {30, 64, 42, true},
                                    {30, 42, 86, true},  {70, 34, 72, true}, {110, 52, 20, true}};
    Colour colour = pen->job->theme->accent;
    const char *key = value_get(pen->front, "cover-colour") ? "cover-colour" : "cover-color";
    if (units_colour(value_text(pen->front, key, ""), &colour) && colour.visible)
        return colour;
    if (value_get(pen->front, key))
        diag_error(pen->diag, pen_loc(pen, key),
                   "'%s' must be a colour in quotes, such as \"#68181c\"", key);
    Colour art = jacket_tone(pen);
    if (art.visible) {
        while (colour_contrast(art, GOLD) < DEEP_CONTRAST)
            art = colour_mix(art, BLACK, 0.1);
        return art;
    }
    if (!colour_is_grey(colour))
        return colour_mix(colour, BLACK, 0.25);
    Rng rng = rng_stream(pen->job->doc->title, "cover colour", 0);
    return CLOTHS[rng_below(&rng, COUNT_OF(CLOTHS))];
}

Palette cover_palette(const Pen *pen) {
    if (pen->job->theme->saves_ink)
        return (Palette){WHITE, BLACK, WHITE, GREY(200), BLACK, WHITE};
    Colour ground = ground_colour(pen);
    double luma = 0.3 * ground.red + 0.59 * ground.green + 0.11 * ground.blue;
    bool light = luma > 135; /* of 255: black type then reads better than cream */
    return (Palette){.ground = ground,
                     .letters = light ? BLACK : CREAM,
                     .field = colour_mix(ground, BLACK, light ? 0.12 : 0.35),
                     .figure =
                         light ? colour_mix(ground, WHITE, 0.45) : colour_mix(ground, GOLD, 0.3),
                     .trimming = light ? BLACK : GOLD,
                     .paper = CREAM};
}

/* Truchet's tiles: each joins the middles of its sides in pairs, so any choice of turns makes a
 * maze of unbroken lines. `bend` is 0 for straight lines, or QUARTER_CIRCLE. */
static void add_tile(Path *path, Point centre, double half, double turn, double bend) {
    for (int side = -1; side <= 1; side += 2) {
        double dx = side * half * turn, dy = side * half;
        path_move(path, centre.x + dx, centre.y);
        path_curve(path, centre.x + dx * (1 - bend), centre.y, centre.x, centre.y + dy * (1 - bend),
                   centre.x, centre.y + dy);
    }
}

void cover_pattern(const Pen *pen, Canvas *canvas, Rect area, double tile, const Palette *palette,
                   const char *name) {
    const Manuscript *manuscript = pen->job->doc->manuscript;
    const char *seed = manuscript->seed ? manuscript->seed : pen->job->doc->title;
    Rng style = rng_stream(seed, "cover pattern", 0), turns = rng_stream(seed, name, 0);
    double bend = rng_below(&style, 3) ? QUARTER_CIRCLE : 0;
    Path lines = {.arena = pen->arena};
    for (int row = 0; row * tile < area.height; row++)
        for (int column = 0; column * tile < area.width; column++)
            add_tile(&lines, (Point){area.x + (column + 0.5) * tile, area.y + (row + 0.5) * tile},
                     tile / 2, rng_below(&turns, 2) ? 1 : -1, bend);
    Canvas *tiles = canvas_new(pen->arena);
    canvas_rect(tiles, area, FILL(palette->field));
    canvas_path(tiles, &lines,
                (Paint){.stroke = palette->figure, .width = (float)(tile / 7), .round = true});
    canvas_crop(canvas, tiles, area);
}

/* It hides what is behind it with white, which must become the colour of the paper. */
static Art line_art(Arena *arena, const Canvas *canvas, Size size, Colour paper) {
    Rect ink = extent_of_canvas(arena, canvas);
    double left = fmax(ink.x, 0), top = fmax(ink.y, 0);
    Rect box = {left, top, fmin(ink.x + ink.width, size.width) - left,
                fmin(ink.y + ink.height, size.height) - top};
    Tones printed = {.black = BLACK, .white = paper};
    return box.width > 0 && box.height > 0
               ? (Art){.canvas = canvas_recoloured(arena, canvas, printed), .box = box}
               : (Art){0};
}

static Art figure_art(Pen *pen, const Value *cover, Size room, Colour paper) {
    SrcLoc loc = pen_loc(pen, "cover");
    const char *kind = value_text(cover, "figure", NULL);
    if (!kind) {
        diag_error(
            pen->diag, loc,
            "'cover' must be an image's path, or 'figure: KIND' with that figure's settings");
        return (Art){0};
    }
    Value *data = figure_cover_data(pen->arena, cover, pen->job->doc->manuscript->seed);
    data->loc = loc;
    double enlarge = fmax(1, FIGURE_ROOM / fmin(room.width, room.height));
    FigureSpace space = {.arena = pen->arena,
                         .diag = pen->diag,
                         .assets = pen->job->assets,
                         .language = pen->job->doc->words,
                         .fonts = pen->job->fonts,
                         .label_family = pen->setter.families[FAMILY_SANS],
                         .width = room.width * enlarge,
                         .max_height = room.height * enlarge,
                         .scale = 1,
                         .is_for_players = pen->job->doc->manuscript->edition == EDITION_PLAYER};
    Drawing drawing = figure_draw(&space, kind, data, loc);
    if (!drawing.canvas ||
        !art_limit_spend(&(size_t){0}, canvas_art_bytes(drawing.canvas), pen->diag, loc))
        return (Art){0};
    return line_art(pen->arena, drawing.canvas, (Size){drawing.width, drawing.height}, paper);
}

static Art image_art(Pen *pen, Colour paper) {
    const Image *image = pen_picture(pen, "cover");
    if (!image)
        return (Art){0};
    if (image->format == IMAGE_SVG)
        return line_art(pen->arena, image->art, (Size){image->width, image->height}, paper);
    return (Art){.photo = image, .box = {0, 0, image->width, image->height}};
}

Art cover_art(Pen *pen, Size room, Colour paper) {
    const Value *cover = value_get(pen->front, "cover");
    if (cover && cover->kind != VALUE_TEXT)
        return figure_art(pen, cover, room, paper);
    if (cover && *cover->text)
        return image_art(pen, paper);
    return line_art(pen->arena, pen_ornament(pen, ORNAMENT_TITLE, room).canvas, room, paper);
}
