/* descent.c - the `descent` kind: levels of caverns in cross-section.
 *
 * Every cavern of a level leads to every cavern of the next: their passages meet at a knot between
 * the levels. This file reads the settings, lays the caverns out and letters them.
 */
#include "figure/scene/descent.h"

#include "base/bounds.h"
#include "dice/card.h"
#include "figure/pen/label.h"
#include "figure/pen/settings.h"
#include "figure/pen/shown.h"

#include <math.h>

/* In points. */
#define LEAST_LEVEL 34.0
#define LEAST_WIDTH 110.0
#define KEY_SIZE 8.0

static void add_texture(Figure *figure, Cavern *cavern, const Value *row) {
    const SvgArt *texture = motif_setting(figure, row, "texture");
    if (texture)
        VEC_PUSH(figure->arena, &cavern->textures, texture);
}

/* NULL if it has none. A key that is no card is not printed. */
static const char *card_of_cavern(Figure *figure, const Value *row) {
    const char *key = value_text(row, "key", "");
    Card card;
    return setting_text(figure, row, "card", card_from_code(key, &card) ? key : NULL);
}

static Cavern read_cavern(Figure *figure, const Value *row) {
    Cavern cavern = {.row = row, .name = setting_text(figure, row, "name", "")};
    const char *written = card_of_cavern(figure, row);
    cavern.card = written ? written : "";
    Card card;
    if (card_from_code(cavern.card, &card))
        cavern.card = str_format(figure->arena, "%s%s", card_rank_label(card_rank(card)),
                                 card_suit_symbol(card_suit(card)));
    add_texture(figure, &cavern, row);
    const Value *mixed = setting_rows(figure, row, "mixed", "texture", 0, MAX_CAVERN_TEXTURES - 1);
    for (size_t i = 0; i < value_count(mixed); i++)
        add_texture(figure, &cavern, value_at(mixed, i));
    return cavern;
}

/* A level is one section, a list of them, or a row with a list called `sections`. */
static const Value *cavern_rows(Figure *figure, Value *item) {
    Value *holder = item;
    if (!value_get(item, "sections")) {
        holder = value_new(figure->arena, VALUE_MAP);
        value_set(figure->arena, holder, "sections", item);
    }
    return setting_rows(figure, holder, "sections", "name", 1, MAX_LEVEL_CAVERNS);
}

static Level read_level(Figure *figure, Value *item) {
    const Value *rows = cavern_rows(figure, item);
    Level level = {0};
    for (size_t i = 0; i < value_count(rows); i++)
        VEC_PUSH(figure->arena, &level, read_cavern(figure, value_at(rows, i)));
    return level;
}

static Descent read_descent(Figure *figure) {
    int blanks = setting_int(figure, figure->data, "blank", 0, 0, MAX_FIGURE_ITEMS);
    const Value *items =
        setting_list(figure, figure->data, "levels", !blanks, (size_t)(MAX_FIGURE_ITEMS - blanks));
    Descent descent = {.top = motif_setting(figure, figure->data, "top")};
    for (size_t i = 0; i < value_count(items); i++)
        VEC_PUSH(figure->arena, &descent.levels, read_level(figure, value_at(items, i)));
    int across = setting_int(figure, figure->data, "across", 1, 1, MAX_LEVEL_CAVERNS);
    for (int i = 0; i < blanks; i++) {
        Level level = {0};
        for (int j = 0; j < across; j++)
            VEC_PUSH(figure->arena, &level, (Cavern){.is_blank = true, .name = "", .card = ""});
        VEC_PUSH(figure->arena, &descent.levels, level);
    }
    return descent;
}

/* A loaf: a flattish floor under a ragged roof, with here and there a stalactite. */
static Points cavern_outline(Figure *figure, Rect box) {
    Rng *rng = &figure->rng;
    uint64_t salt = rng_next(rng);
    int steps = (int)fmin(fmax(box.width / 4.5, 8), 200);
    double left_roof = rng_real(rng, 1.8, 5.7);
    Points outline = {0};
    for (int i = 0; i < 2 * steps; i++) {
        bool is_roof = i < steps;
        double across = -cos(M_PI * i / steps), x = box.x + box.width * (1 + across) / 2;
        double squareness = is_roof ? (across < 0 ? left_roof : 7.5 - left_roof) : 9;
        double swell = sqrt(1 - pow(fabs(across), squareness));
        /* The floor goes in ledges. */
        double rough = is_roof ? ink_noise(salt, x / 19, 0) : ink_noise(salt, floor(x / 27), 9);
        double y = box.y + box.height * 0.62;
        y += box.height * swell * (is_roof ? -0.64 + 0.26 * rough : 0.39 - 0.13 * rough);
        if (is_roof && fabs(across) < 0.8 && i % 2 && rng_below(rng, 3) == 0)
            y += box.height * rng_real(rng, 0.06, 0.24);
        VEC_PUSH(figure->arena, &outline, (Point){x, y});
    }
    return ink_wobble(figure->arena, rng, &outline, true, 4, 0.9);
}

static void place_level(Figure *figure, Descent *descent, size_t index) {
    Level *level = &descent->levels.items[index];
    Rng *rng = &figure->rng;
    double share = (figure->width - DESCENT_SCALE_WIDTH - 4) / (double)level->count;
    double key_band = KEY_SIZE * 1.5 + 1, top = descent->surface + descent->pitch * (double)index;
    double above = fmax(key_band, 0.27 * descent->pitch);
    for (size_t i = 0; i < level->count; i++) {
        Cavern *cavern = &level->items[i];
        double width = (share - 10) * rng_real(rng, 0.88, 1);
        if (level->count == 1)
            width *= cavern->is_blank ? 0.92 : rng_real(rng, 0.68, 0.84);
        /* Lone caverns swing from side to side, so that the way down zigzags. */
        double swing = rng_real(rng, 0, 0.35), slack = share - 10 - width;
        double x =
            DESCENT_SCALE_WIDTH + share * (double)i + 5 + slack * (index % 2 ? 1 - swing : swing);
        double sag = rng_real(rng, 0, 0.05) * descent->pitch;
        cavern->box = (Rect){x, top + above + sag, width, descent->pitch * 0.95 - above};
        cavern->outline = cavern_outline(figure, cavern->box);
        cavern->number = ++descent->cavern_count;
    }
}

static void dig(Figure *figure, Descent *descent, Point from, Point to) {
    double drop = to.y - from.y;
    Point bends[] = {from,
                     {from.x + (to.x - from.x) * 0.2, from.y + drop * 0.55},
                     {from.x + (to.x - from.x) * 0.8, from.y + drop * 0.85},
                     to};

    VEC_PUSH(figure->arena, &descent->passages,
             ink_wobble(figure->arena, &figure->rng, POINTS_OF(bends), false, 6, 0.9));
}

/* The point inside a cavern, near its floor or roof, that is handiest for a knot at `x`. */
static Point mouth(const Cavern *cavern, double x, double depth) {
    Rect box = cavern->box;
    return (Point){fmin(fmax(x, box.x + 0.12 * box.width), box.x + 0.88 * box.width),
                   box.y + depth * box.height};
}

static double knot_x(Figure *figure, const Level *lower, bool forks_above) {
    if (lower->count > 1 || forks_above)
        return (DESCENT_SCALE_WIDTH + figure->width - 4) / 2 + rng_real(&figure->rng, -2, 2);
    Rect box = lower->items[0].box;
    return box.x + box.width * rng_real(&figure->rng, 0.68, 0.8);
}

static Point dig_passages(Figure *figure, Descent *descent) {
    Point entrance = {0, descent->surface - 1};
    for (size_t i = 0; i < descent->levels.count; i++) {
        const Level *lower = &descent->levels.items[i], *upper = i ? lower - 1 : NULL;
        Point knot = {knot_x(figure, lower, i > 0 && upper->count > 1),
                      descent->surface + descent->pitch * ((double)i + 0.13)};
        if (i == 0) {
            entrance.x = knot.x = fmin(knot.x, figure->width * 0.6);
            dig(figure, descent, entrance, knot);
        }
        for (size_t j = 0; i > 0 && j < upper->count; j++) {
            double aside = rng_real(&figure->rng, -14, 14);
            dig(figure, descent, mouth(&upper->items[j], knot.x + aside, 0.8), knot);
        }
        for (size_t j = 0; j < lower->count; j++) {
            Point inside = mouth(&lower->items[j], knot.x + rng_real(&figure->rng, -8, 8), 0.5);
            dig(figure, descent, knot, inside);
            lower->items[j].knot = knot.x;
        }
    }
    const Level *last = &VEC_LAST(&descent->levels);
    for (size_t j = 0; j < last->count; j++) {
        Point from = mouth(&last->items[j], figure->width * rng_real(&figure->rng, 0.2, 0.8), 0.8);
        dig(figure, descent, from, (Point){from.x + 6, figure->height + descent->bore});
    }
    return entrance;
}

/* A plate on the cavern's roof, at the end away from the passages. */
static void draw_key(Figure *figure, const Cavern *cavern, int first) {
    const char *number = str_format(figure->arena, "%d", cavern->number + first - 1);
    Label key =
        cavern->is_blank ? label_ring(figure, "", KEY_SIZE) : label_badge(figure, number, KEY_SIZE);
    Rect box = cavern->box;
    bool entered_from_left = cavern->knot < box.x + box.width / 2;
    double clear = entered_from_left ? box.x + box.width - cavern->knot : cavern->knot - box.x;
    double room = fmin(fmax(clear - 18, 60), box.width - 10);
    LabelStyle style = {.size = KEY_SIZE, .bold = true};
    key = label_beside(figure, key,
                       label_wrapped(figure, cavern->card, style, room - key.width - 2, 1), 2);
    style.bold = false;
    Label name = cavern->is_blank
                     ? label_rule(figure, room - key.width - 3)
                     : label_wrapped(figure, cavern->name, style, room - key.width - 3, 1);
    key = label_beside(figure, key, name, 3);
    Point centre = {entered_from_left ? box.x + box.width - key.width / 2 - 2
                                      : box.x + key.width / 2,
                    box.y - key.height / 2 + 3};
    Rect plate = rect_grown(label_box(key, centre), 1);
    plate.width += plate.width > plate.height + 1 ? 3 : 0;
    ink_draw_rounded(figure->canvas, plate, plate.height, OUTLINED(0.6));
    label_draw(figure, key, centre);
    if (cavern->is_blank) {
        Markable hollow = {
            .name = FIGURE_SAY(figure, "{name}: {value}", number, FIGURE_SAY(figure, "empty"))};
        markable_add_step(figure->arena, &hollow, &cavern->outline, (Rect){0}, NULL);
        VEC_PUSH(figure->arena, &figure->markables, hollow);
        label_offer_rule(figure, label_box(key, centre), name.width, cavern->number + first - 1);
    }
    Rect whole = {box.x, plate.y, box.width, box.y + box.height - plate.y};
    figure_trace(figure, cavern->row, whole);
    figure_key(figure, cavern->is_blank ? NULL : number, whole, KEY_SQUARE);
}

/* A surveyor's staff down the margin, with each level's number beside it. */
static void draw_scale(Figure *figure, const Descent *descent, int first) {
    for (size_t i = 0; i < descent->levels.count; i++) {
        double top = descent->surface + descent->pitch * (double)i;
        Label number = label_line(figure, str_format(figure->arena, "%zu", i + (size_t)first),
                                  (LabelStyle){.bold = true});
        double middle = top + descent->pitch / 2, half = descent->pitch / 2 - 7;
        Path staff = {.arena = figure->arena};
        ink_stroke(&staff, NULL, (Point){1, top}, (Point){7, top});
        ink_stroke(&staff, NULL, (Point){4, top}, (Point){4, top + half});
        ink_stroke(&staff, NULL, (Point){4, middle + 7}, (Point){4, middle + 7 + half});
        canvas_path(figure->canvas, &staff, PEN(0.5));
        label_draw(figure, number, (Point){fmax(4, number.width / 2), middle});
    }
}

static const char *describe(Figure *figure, const Descent *descent, int first) {
    Buf alt = {.arena = figure->arena};
    buf_add(&alt, FIGURE_SAY(figure, "Caverns in cross-section, one level under another"));
    for (const Level *level = descent->levels.items; level <= &VEC_LAST(&descent->levels); level++)
        for (size_t i = 0; i < level->count; i++) {
            const char *number = language_digits(figure->arena, level->items[i].number + first - 1);
            if (*level->items[i].name)
                buf_format(&alt, "%s %s, %s", i ? "," : ";",
                           i ? FIGURE_SAY(figure, "beside {number}", number) : number,
                           level->items[i].name);
        }
    return buf_text(&alt);
}

static void draw_descent(Figure *figure) {
    Descent descent = read_descent(figure);
    int first = setting_first_number(figure, "first", 0);
    int first_level = setting_first_number(figure, "level", 0);
    double preferred = setting_length(figure, figure->data, "height", 0);
    if (figure->width < LEAST_WIDTH)
        figure_error(figure, "it needs a width of %.0f mm; use fewer columns or set 'wide: yes'",
                     LEAST_WIDTH / MM);
    if (figure_failed(figure))
        return;
    /* In units of a level: what stands above ground, and the stubs of passage at the foot. */
    double count = (double)descent.levels.count, above = descent.top ? 0.55 : 0.05, below = 0.2;
    double levels = count + above + below;
    if (preferred == 0)
        preferred = levels * fmin(fmax(figure->width * 0.23, 48), 90);
    figure->height =
        fmax(figure_fit_height(figure, preferred, levels * LEAST_LEVEL), levels * LEAST_LEVEL);
    if (!figure_check_size(figure))
        return;
    descent.continues = first_level > 1 && !descent.top;
    descent.pitch = figure->height / levels;
    descent.surface = above * descent.pitch;
    descent.bore = fmin(descent.pitch / 9, 8);
    for (size_t i = 0; i < descent.levels.count; i++)
        place_level(figure, &descent, i);
    Point entrance = dig_passages(figure, &descent);
    descent_draw(figure, &descent);
    if (descent.top) {
        double room = 2 * fmin(entrance.x - DESCENT_SCALE_WIDTH, figure->width - entrance.x);
        motif_stand(figure->canvas, descent.top, (Point){entrance.x, descent.surface},
                    fmin(descent.surface / descent.top->height, room / descent.top->width), false);
    }
    draw_scale(figure, &descent, first_level);
    for (const Level *level = descent.levels.items; level <= &VEC_LAST(&descent.levels); level++)
        for (size_t i = 0; i < level->count; i++)
            draw_key(figure, &level->items[i], first);
    figure->alt = describe(figure, &descent, first);
}

static Value *show_level(Figure *figure, Value *item) {
    const Value *rows = cavern_rows(figure, item);
    Value *level = shown_row(figure);
    for (size_t i = 0; i < value_count(rows); i++) {
        const Value *row = value_at(rows, i);
        Value *cavern = shown_row(figure);
        const char *card = card_of_cavern(figure, row);
        shown_keep(figure, cavern, row, "name");
        if (card)
            value_set_text(figure->arena, cavern, "card", card);
        shown_keep_motifs(figure, cavern, row, "texture");
        shown_keep_motif_list(figure, cavern, row, "mixed", "texture");
        shown_add_row(figure, level, "sections", cavern, "name");
    }
    return level;
}

static void show_descent(Figure *figure, Value *shown) {
    const Value *items = setting_list(figure, figure->data, "levels", 0, MAX_FIGURE_ITEMS);
    shown_keep(figure, shown, figure->data, "blank across first level height");
    shown_keep_motifs(figure, shown, figure->data, "top");
    for (size_t i = 0; i < value_count(items); i++)
        shown_add_row(figure, shown, "levels", show_level(figure, value_at(items, i)), "sections");
}

const FigureKind FIGURE_DESCENT = {"descent",    "levels blank across top first level height",
                                   false,        draw_descent,
                                   show_descent, NULL};
