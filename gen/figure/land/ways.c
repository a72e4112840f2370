/* Roads and tracks, and a bridge wherever a road meets a river. A track fords it. */
#include "figure/land/sheet.h"

#include <stdlib.h>

#define BRANCH_POINTS 10 /* of an arc: a branch stops short, where it has all but joined */

Paint ways_paint(bool is_road, double scale) {
    double size = fmax(scale * 10, 0.75);
    return (Paint){.stroke = BLACK,
                   .width = (float)(size * (is_road ? 1.3 : 1.15)),
                   .dash = (float)(size * (is_road ? 3 : 0.05)),
                   .gap = (float)(size * (is_road ? 2.7 : 2.2)),
                   .round = true};
}

/* Beside a river that uses the same side, and the same from both hexes. */
static Point gate(const Sheet *sheet, const Cell *cell, int side) {
    double along = !hex_has_side(chart_river_sides(cell), side) ? 0.5
                   : side < HEX_SIDES / 2                       ? 0.18
                                                                : 0.82;
    return point_between(sheet_corner(sheet, cell->at, side),
                         sheet_corner(sheet, cell->at, side + 1), along);
}

/* Of `others`, the side that a way from `side` best runs to: on its own bank, and straight on. */
static int best_partner(const Cell *cell, int side, HexSides others) {
    int best = NO_SIDE, most = 0;
    FOR_SIDES (other) {
        int turn = abs(other - side);
        int worth =
            MIN(turn, HEX_SIDES - turn) + 4 * hex_same_bank(chart_river_sides(cell), side, other);
        if (other != side && hex_has_side(others, other) && worth > most) {
            most = worth;
            best = other;
        }
    }
    return best;
}

static void add_pieces(Sheet *sheet, const Cell *cell, HexSides sides, HexSides joined,
                       Strands *pieces) {
    Arena *arena = sheet->figure->arena;
    FOR_SIDES (side) {
        if (!hex_has_side(sides, side))
            continue;
        Point from = gate(sheet, cell, side);
        Hex next = hex_step(cell->at, side);
        if (!chart_cell(sheet->chart, next)->ground)
            VEC_PUSH(arena, pieces,
                     (Strand){.points = sheet_arc(sheet, next, from, sheet_centre(sheet, next))});
        if (hex_has_side(joined, side))
            continue;
        int to = best_partner(cell, side, joined ? joined : sides);
        Points arc =
            sheet_arc(sheet, cell->at, from,
                      to == NO_SIDE ? sheet_centre(sheet, cell->at) : gate(sheet, cell, to));
        if (joined & (joined - 1))
            arc.count = BRANCH_POINTS;
        VEC_PUSH(arena, pieces, (Strand){.points = arc});
        joined |= 1U << side | (to == NO_SIDE ? 0 : 1U << to);
    }
}

static void draw_bridge(Sheet *sheet, Canvas *canvas, Point at, Point along, double river_width) {
    double scale = sheet->scale, half = river_width / 2 + 20 * scale, side = 16 * scale,
           flare = 10 * scale;
    Canvas *bridge = canvas_new(canvas->arena);
    canvas_rect(bridge, (Rect){-half, -side, 2 * half, 2 * side}, FILL(WHITE));
    Path parapets = {.arena = canvas->arena};
    for (int way = -1; way <= 1; way += 2) {
        Point corners[] = {{-half - flare, way * (side + flare)},
                           {-half, way * side},
                           {half, way * side},
                           {half + flare, way * (side + flare)}};
        ink_polygon(&parapets, POINTS_OF(corners), false);
    }
    canvas_path(bridge, &parapets, PEN(9 * scale));
    canvas_group(canvas, bridge, (Matrix){along.x, along.y, -along.y, along.x, at.x, at.y}, NULL);
    sheet_mark_box(sheet, rect_around(at, half), MARK_WAY);
}

static void draw_bridges(Sheet *sheet, Canvas *canvas, const Points *road) {
    Point last = {-INFINITY, 0}, at;
    for (size_t i = 1; i < road->count; i++) {
        Point from = road->items[i - 1], to = road->items[i];
        double length = point_distance(from, to);
        if (sheet_marked(sheet, rect_around(from, length), MARK_WATER) == 0)
            continue;
        for (size_t r = 0; r < sheet->rivers.count; r++) {
            const Strand *river = &sheet->rivers.items[r];
            for (size_t j = 1; j < river->points.count; j++)
                if (segments_cross(from, to, river->points.items[j - 1], river->points.items[j],
                                   &at) &&
                    fabs(at.x - last.x) + fabs(at.y - last.y) > 80 * sheet->scale)
                    draw_bridge(sheet, canvas, last = at,
                                (Point){(to.x - from.x) / length, (to.y - from.y) / length},
                                river->widths.items[j]);
        }
    }
}

void ways_draw(Sheet *sheet, Canvas *canvas) {
    for (int is_road = 0; is_road <= 1; is_road++) {
        Strands pieces = {0};
        FOR_CELLS (cell, sheet->chart)
            add_pieces(sheet, cell, is_road ? cell->roads : cell->tracks, is_road ? 0 : cell->roads,
                       &pieces);
        Strands ways = sheet_join(canvas->arena, pieces, true);
        Path path = {.arena = canvas->arena};
        for (size_t i = 0; i < ways.count; i++) {
            ink_curve(&path, &ways.items[i].points, false);
            sheet_mark_line(sheet, &ways.items[i].points, false, 26 * sheet->scale, MARK_WAY);
        }
        if (ways.count)
            canvas_path(canvas, &path, ways_paint(is_road, sheet->scale));
        for (size_t i = 0; is_road && i < ways.count; i++)
            draw_bridges(sheet, canvas, &ways.items[i].points);
    }
}
