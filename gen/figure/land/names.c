/* Sites and lettering on a hex map. Each tries many places, and takes the free one that hides
 * least. Sites choose first, then their names, then the country's, and last the hexes' numbers. */
#include "figure/land/sheet.h"

#include "figure/land/symbols.h"
#include "figure/pen/label.h"

#define NUMBER_INK GREY(55)
#define ROOMY_RADIUS 18.5
#define FURTHEST_NAME 12 /* tries, 3 pt apart, to get a site's name clear */

typedef struct {
    Label label;
    Point at;
    double cost; /* INFINITY until a place is found */
} Bid;

#define NO_BID ((Bid){.cost = INFINITY})

static double hiding_cost(const Sheet *sheet, Rect box) {
    return 9 * sheet_marked(sheet, box, MARK_WATER | MARK_WAY) +
           4 * sheet_marked(sheet, box, MARK_EDGE) + 3 * sheet_marked(sheet, box, MARK_NUMBER);
}

static bool is_free(const Sheet *sheet, Rect box) {
    return box.y + box.height <= sheet->bounds.y + sheet->bounds.height &&
           label_is_free(sheet->figure, box);
}

static void offer(const Sheet *sheet, Bid *best, Label label, Point at, double cost) {
    Rect box = label_box(label, at);
    if (cost < best->cost && (cost += hiding_cost(sheet, box)) < best->cost && is_free(sheet, box))
        *best = (Bid){label, at, cost};
}

static void letter(Sheet *sheet, Label label, Point at) {
    label_draw(sheet->figure, label, at);
    sheet_mark_box(sheet, label_box(label, at), MARK_LETTERS);
}

static void letter_name(Sheet *sheet, Bid bid, const char *name) {
    Figure *figure = sheet->figure;
    if (bid.cost < INFINITY)
        letter(sheet, bid.label, bid.at);
    else
        diag_warning(figure->space->diag, figure->loc,
                     "figure hexmap: there is no room for the name '%s'; draw the map larger, or "
                     "only a part of it with 'around'",
                     name);
}

static double number_size(const Sheet *sheet) {
    return fmin(fmax(sheet->radius / 3.7, LABEL_MIN_SIZE), 9);
}

static Point number_place(const Sheet *sheet, Hex at) {
    Point centre = sheet_centre(sheet, at);
    return (Point){centre.x, centre.y - HALF_HEIGHT * sheet->radius + 0.66 * number_size(sheet)};
}

static double site_scale(const Sheet *sheet) {
    return fmin(fmax(sheet->radius / 225, 0.062), 0.17);
}

/* Returns the box of its symbol. */
static Rect draw_site(Sheet *sheet, Canvas *canvas, const ChartSite *site) {
    Figure *figure = sheet->figure;
    double scale = site_scale(sheet), least = INFINITY;
    Point centre = sheet_centre(sheet, site->at), foot = centre;
    Rect size = symbol_stand_site(figure, NULL, site->symbol, centre, scale);
    /* In a small hex, it stands lower to leave room for its badge. */
    double drop =
        sheet->chart->has_badges && !site->number && sheet->radius < ROOMY_RADIUS ? 0.24 : 0.1;
    for (int step = -2; step <= 2; step++) {
        Point at = {centre.x + 0.11 * step * sheet->radius,
                    centre.y + size.height / 2 + drop * sheet->radius};
        Rect box = {at.x - size.width / 2, at.y - size.height, size.width, size.height};
        double cost = sheet_marked(sheet, box, MARK_WATER) + 0.012 * step * step;
        foot = cost < least ? at : foot;
        least = fmin(least, cost);
    }
    Rect box = symbol_stand_site(figure, canvas, site->symbol, foot, scale);
    sheet_mark_box(sheet, rect_grown(box, 12 * scale), MARK_LETTERS);
    figure_trace(figure, site->row, box);
    return box;
}

static const char *key_of(const Sheet *sheet, const ChartSite *site) {
    return site->number ? site->number : hex_id(sheet->figure->arena, site->at);
}

static void draw_badge(Sheet *sheet, const ChartSite *site, Rect symbol) {
    Label badge = label_badge(sheet->figure, key_of(sheet, site), number_size(sheet));
    Point at = number_place(sheet, site->at);
    at.y = fmin(at.y + 1, symbol.y - badge.height / 2 + 0.5);
    if (site->number)
        at = (Point){symbol.x - badge.width / 2 + 3, symbol.y + symbol.height / 3};
    if (label_place(sheet->figure, badge, &at, 3 * sheet->radius))
        sheet_mark_box(sheet, label_box(badge, at), MARK_LETTERS);
    else
        figure_error(sheet->figure, "there is no room for the badge of %s; draw the map larger",
                     hex_id(sheet->figure->arena, site->at));
}

/* A small map on a spread names only the sites that are described there, and the village. */
static bool is_named(const Sheet *sheet, const ChartSite *site) {
    return site->name && (sheet->radius >= ROOMY_RADIUS || !sheet->chart->has_badges ||
                          str_eq(site->symbol, "village") ||
                          !figure_is_elsewhere(sheet->figure, key_of(sheet, site)));
}

static void name_site(Sheet *sheet, const ChartSite *site, Rect symbol) {
    LabelStyle style = {
        .size = fmin(fmax(sheet->radius / 3.1, 7.5), 10), .bold = true, .backed = true};
    Label whole = label_wrapped(sheet->figure, site->name, style, 110, 3);
    Label forms[] = {whole, whole};
    if (whole.width > 36 && strchr(site->name, ' '))
        forms[1] = label_balanced(sheet->figure, site->name, style);
    Point middle = rect_middle(symbol);
    Bid best = NO_BID;
    for (int away = 0; away < FURTHEST_NAME; away++)
        for (size_t form = 0; form < COUNT_OF(forms); form++) {
            Label label = forms[form];
            double x = (symbol.width + label.width) / 2 + 1 + 3 * away;
            double y = (symbol.height + label.height) / 2 + 0.7 + 3 * away;
            for (int slide = -4; slide <= 4; slide++) {
                double cost =
                    0.5 * away + 0.02 * slide * slide + 0.25 * (double)form + label.width / 150;
                Point along = {middle.x + slide * label.width / 9, middle.y + slide * 2.0};
                offer(sheet, &best, label, (Point){along.x, middle.y + y}, cost);
                offer(sheet, &best, label, (Point){middle.x + x, along.y}, cost + 0.6);
                offer(sheet, &best, label, (Point){middle.x - x, along.y}, cost + 0.7);
                offer(sheet, &best, label, (Point){along.x, middle.y - y},
                      cost + 0.5 - 0.25 * MIN(away, 3));
            }
        }
    letter_name(sheet, best, site->name);
}

static bool is_over(const Sheet *sheet, const ChartLabel *label, Point at) {
    const Cell *cell = sheet_cell_at(sheet, at);
    for (size_t i = 0; i < label->over.count; i++)
        if (chart_cell(sheet->chart, label->over.items[i]) == cell)
            return true;
    return false;
}

static void name_area(Sheet *sheet, const ChartLabel *area) {
    Point middle = {0, 0};
    double count = (double)area->over.count;
    for (size_t i = 0; i < area->over.count; i++)
        middle =
            point_between(middle, sheet_centre(sheet, area->over.items[i]), 1 / ((double)i + 1));
    const Ground *ground = chart_cell(sheet->chart, area->over.items[0])->ground;
    bool is_lake = ground && ground->is_water, is_wet = is_lake || area->is_river;
    LabelStyle style = {.size = fmin(fmax(sheet->radius / 2.75, 7.5), 10) + (count > 8 && !is_wet),
                        .small_caps = !is_wet,
                        .italic = is_wet,
                        .spaced = !is_wet,
                        .backed = !is_lake};
    Label forms[] = {label_wrapped(sheet->figure, area->name, style, 150, 3),
                     label_balanced(sheet->figure, area->name, style)};
    Bid best = NO_BID;
    for (size_t i = 0; i < area->over.count; i++)
        for (int spot = 0; spot < 2 * 81; spot++) {
            Label label = forms[spot / 81];
            Point at = sheet_centre(sheet, area->over.items[i]);
            at.x += (spot % 9 - 4) * sheet->radius / 4;
            at.y += (spot / 9 % 9 - 4) * sheet->radius / 4;
            double cost = point_distance(at, middle) / (sheet->radius * (1 + sqrt(count))) +
                          (spot < 81 ? 0 : 0.2);
            for (int end = -1; end <= 1 && cost < best.cost; end++)
                cost += is_over(sheet, area, (Point){at.x + end * label.width / 2, at.y}) ? 0
                        : end                                                             ? 0.6
                                                                                          : 2;
            offer(sheet, &best, label, at, cost);
        }
    letter_name(sheet, best, area->name);
}

/* The squares that a slanting label covers, by their middles. */
static Points squares_of(Arena *arena, Label label, Point middle, Point along) {
    Points squares = {0};
    int count = (int)(label.width / label.height * 1.5) + 2;
    for (int i = 0; i < count; i++) {
        double far = (label.width - label.height) * ((double)i / (count - 1) - 0.5);
        VEC_PUSH(arena, &squares, point_ahead(middle, along, far));
    }
    return squares;
}

static double slant_cost(const Sheet *sheet, Label label, Point middle, Point along) {
    Points squares = squares_of(sheet->figure->arena, label, middle, along);
    double cost = 0;
    for (size_t i = 0; i < squares.count; i++) {
        Rect box = rect_around(squares.items[i], label.height / 2);
        if (!is_free(sheet, box) || !sheet_cell_at(sheet, squares.items[i])->ground)
            return INFINITY;
        cost += 2 * hiding_cost(sheet, rect_grown(box, -1)) / (double)squares.count;
    }
    return cost;
}

/* Beside the straightest reach, and as near level as may be. */
static bool name_river(Sheet *sheet, const ChartLabel *name) {
    Figure *figure = sheet->figure;
    Label label =
        label_wrapped(figure, name->name, (LabelStyle){.size = 8, .italic = true}, 150, 1);
    Bid best = NO_BID;
    Point slant = {1, 0};
    for (size_t r = 0; r < sheet->rivers.count; r++) {
        const Points *river = &sheet->rivers.items[r].points;
        for (size_t i = 0, j = 0; i < river->count; i += 2) {
            while (j + 1 < river->count &&
                   (j <= i || point_distance(river->items[i], river->items[j]) < label.width))
                j++;
            Point from = river->items[i], to = river->items[j],
                  middle = point_between(from, to, 0.5);
            double length = point_distance(from, to) * (to.x < from.x ? -1 : 1);
            if (fabs(length) < 0.7 * label.width + 1 ||
                !is_over(sheet, name, river->items[(i + j) / 2]))
                continue;
            Point along = {(to.x - from.x) / length, (to.y - from.y) / length};
            for (int step = 0; step < 10; step++) {
                int away = step / 2;
                double off = (label.height / 2 + 1 + 1.5 * away) * (step % 2 ? -1 : 1);
                Point at = {middle.x + along.y * off, middle.y - along.x * off};
                double cost = 0.15 * away + 0.6 * fabs(along.y);
                if (cost < best.cost && (cost += slant_cost(sheet, label, at, along)) < best.cost) {
                    best = (Bid){label, at, cost};
                    slant = along;
                }
            }
        }
    }
    if (best.cost > 5)
        return false;
    Matrix matrix = {slant.x, slant.y, -slant.y, slant.x, best.at.x, best.at.y};
    canvas_group(figure->lettering, label.canvas,
                 matrix_then(matrix_translate(-label.width / 2, -label.height / 2), matrix), NULL);
    Points squares = squares_of(figure->arena, label, best.at, slant);
    for (size_t i = 0; i < squares.count; i++) {
        label_reserve(figure, rect_around(squares.items[i], label.height / 2));
        sheet_mark_box(sheet, rect_around(squares.items[i], label.height / 2), MARK_LETTERS);
    }
    return true;
}

/* At the top of its hex, or as near there as rivers, roads and names allow. */
static void number_hex(Sheet *sheet, const Cell *cell) {
    Figure *figure = sheet->figure;
    const char *id = hex_id(figure->arena, cell->at);
    Label label =
        label_line(figure, id, (LabelStyle){.size = number_size(sheet), .colour = NUMBER_INK});
    label.height -= 1.4; /* digits have no descenders */
    Point top = number_place(sheet, cell->at), centre = sheet_centre(sheet, cell->at);
    Bid best = NO_BID;
    for (int down = 0; top.y + 2 * down < 2 * centre.y - top.y + 1; down++)
        for (int step = 0; step < 13; step++) {
            int across = (step + 1) / 2;
            Point at = {top.x + across * (step % 2 ? -1 : 1) * sheet->radius / 11,
                        top.y + 2 * down};
            double room = sheet->radius - (fabs(at.y - centre.y) + 2) / (2 * HALF_HEIGHT);
            double cost = point_distance(at, top) / sheet->radius;
            Rect box = label_box(label, at);
            if (cost < best.cost && (!across || fabs(at.x - centre.x) + label.width / 2 < room) &&
                (cost += 9 * sheet_marked(sheet, rect_grown(box, -1),
                                          cell->ground ? MARK_WATER | MARK_WAY : 0)) < best.cost &&
                label_is_free(figure, rect_grown(box, -0.2)))
                best = (Bid){label, at, cost};
        }
    if (best.cost == INFINITY)
        return;
    Rect box = label_box(label, best.at);
    Rect digits = {box.x - 0.6, box.y + 0.3, box.width + 1.2, box.height + 0.4};
    if (cell->ground && !cell->ground->is_water)
        canvas_rect(figure->lettering, digits, FILL(WHITE));
    sheet_mark_box(sheet, rect_grown(digits, 0.4), MARK_LETTERS);
    letter(sheet, label, best.at);
}

void names_draw(Sheet *sheet, Canvas *canvas, bool has_numbers) {
    const Chart *chart = sheet->chart;
    const ChartSite *sites = chart->sites.items;
    Rect *symbols = NEW_ARRAY(sheet->figure->arena, Rect, chart->sites.count);
    bool is_numbered[CHART_CELLS] = {0};
    FOR_CELLS (cell, chart)
        if (cell->is_present && has_numbers) {
            Point at = number_place(sheet, cell->at);
            sheet_mark_box(sheet, (Rect){at.x - 7, at.y - 3, 14, 6}, MARK_NUMBER);
        }
    for (size_t i = 0; i < chart->sites.count; i++)
        symbols[i] = draw_site(sheet, canvas, &sites[i]);
    for (size_t i = 0; i < chart->sites.count && chart->has_badges; i++) {
        draw_badge(sheet, &sites[i], symbols[i]);
        is_numbered[chart_cell(chart, sites[i].at) - chart->cells] = !sites[i].number;
    }
    for (size_t i = 0; i < chart->sites.count; i++) {
        const Cell *cell = chart_cell(chart, sites[i].at);
        if (has_numbers && !is_numbered[cell - chart->cells])
            number_hex(sheet, cell);
        is_numbered[cell - chart->cells] = true;
        label_reserve(sheet->figure, symbols[i]);
    }
    for (size_t i = 0; i < chart->sites.count; i++)
        if (is_named(sheet, &sites[i]))
            name_site(sheet, &sites[i], symbols[i]);
    for (size_t i = 0; i < chart->labels.count; i++)
        if (!chart->labels.items[i].is_river || !name_river(sheet, &chart->labels.items[i]))
            name_area(sheet, &chart->labels.items[i]);
    FOR_CELLS (cell, chart)
        if (cell->is_present && has_numbers && !is_numbered[cell - chart->cells])
            number_hex(sheet, cell);
}
