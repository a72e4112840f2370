#include "figure/land/sheet.h"

#define GRAIN 10 /* units */
#define ARC_STEPS 12

void sheet_start_marks(Sheet *sheet) {
    sheet->grain = GRAIN * sheet->scale;
    sheet->across = (int)(sheet->bounds.width / sheet->grain) + 1;
    sheet->down = (int)(sheet->bounds.height / sheet->grain) + 1;
    sheet->marks = arena_alloc(sheet->figure->arena, (size_t)sheet->across, (size_t)sheet->down);
}

typedef struct {
    int left, top, right, bottom; /* the last two are past the end */
} Grains;

static Grains grains_of(const Sheet *sheet, Rect box) {
    double x = (box.x - sheet->bounds.x) / sheet->grain,
           y = (box.y - sheet->bounds.y) / sheet->grain;
    return (Grains){(int)fmax(0, x), (int)fmax(0, y),
                    (int)fmin(sheet->across, x + box.width / sheet->grain + 1),
                    (int)fmin(sheet->down, y + box.height / sheet->grain + 1)};
}

void sheet_mark_box(Sheet *sheet, Rect box, Mark mark) {
    Grains grains = grains_of(sheet, box);
    for (int y = grains.top; y < grains.bottom; y++)
        for (int x = grains.left; x < grains.right; x++)
            sheet->marks[y * sheet->across + x] |= (unsigned char)mark;
}

void sheet_mark_line(Sheet *sheet, const Points *line, bool closed, double width, Mark mark) {
    for (size_t i = 0; i + !closed < line->count; i++) {
        Point from = line->items[i], to = line->items[(i + 1) % line->count];
        int steps = (int)(point_distance(from, to) / sheet->grain) + 1;
        for (int step = 0; step <= steps; step++)
            sheet_mark_box(
                sheet, rect_around(point_between(from, to, (double)step / steps), width / 2), mark);
    }
}

void sheet_flip_inside(Sheet *sheet, const Points *loop, Mark mark) {
    Grains grains = grains_of(sheet, points_bounds(loop));
    for (int y = grains.top; y < grains.bottom; y++)
        for (size_t i = 0, before = loop->count - 1; i < loop->count; before = i++) {
            double edge, level = sheet->bounds.y + (y + 0.5) * sheet->grain;
            if (segment_crosses_level(loop->items[before], loop->items[i], level, &edge))
                for (int x = grains_of(sheet, (Rect){edge, level, 0, 0}).left; x < grains.right;
                     x++)
                    sheet->marks[y * sheet->across + x] ^= (unsigned char)mark;
        }
}

double sheet_marked(const Sheet *sheet, Rect box, unsigned marks) {
    Grains grains = grains_of(sheet, box);
    int marked = 0, all = 0;
    for (int y = grains.top; y < grains.bottom; y++)
        for (int x = grains.left; x < grains.right; x++, all++)
            marked += (sheet->marks[y * sheet->across + x] & marks) != 0;
    return all ? (double)marked / all : 0;
}

Point sheet_centre(const Sheet *sheet, Hex at) {
    return (Point){sheet->origin.x + 1.5 * sheet->radius * at.column,
                   sheet->origin.y + 2 * HALF_HEIGHT * sheet->radius * hex_y(at) / 1000};
}

Point sheet_corner(const Sheet *sheet, Hex at, int side) {
    static const Point CORNERS[] = {{-0.5, -HALF_HEIGHT}, {0.5, -HALF_HEIGHT}, {1, 0},
                                    {0.5, HALF_HEIGHT},   {-0.5, HALF_HEIGHT}, {-1, 0}};
    Point centre = sheet_centre(sheet, at), corner = CORNERS[side % HEX_SIDES];
    return (Point){centre.x + corner.x * sheet->radius, centre.y + corner.y * sheet->radius};
}

Point sheet_side_middle(const Sheet *sheet, Hex at, int side) {
    return point_between(sheet_corner(sheet, at, side), sheet_corner(sheet, at, side + 1), 0.5);
}

const Cell *sheet_cell_at(const Sheet *sheet, Point point) {
    int left = (int)floor((point.x - sheet->origin.x) / (1.5 * sheet->radius));
    double rows = (point.y - sheet->origin.y) / (2 * HALF_HEIGHT * sheet->radius);
    Hex one = {left, (int)floor(rows + (left % 2 ? 0.5 : 0))};
    Hex other = {left + 1, (int)floor(rows + (left % 2 ? 0 : 0.5))};
    bool is_first = point_distance(point, sheet_centre(sheet, one)) <
                    point_distance(point, sheet_centre(sheet, other));
    return chart_cell(sheet->chart, is_first ? one : other);
}

Point sheet_wander(const Sheet *sheet, Point point, double span, double amount) {
    double x = (point.x - sheet->origin.x) / (span * sheet->radius);
    double y = (point.y - sheet->origin.y) / (span * sheet->radius);
    point.x += (2 * ink_noise(1, x, y) - 1) * amount * sheet->radius;
    point.y += (2 * ink_noise(77, x + 0.5, y + 0.5) - 1) * amount * sheet->radius;
    return point;
}

static bool passes(const Chart *chart, Hex at, CellTest *test) {
    const Cell *cell = chart_cell(chart, at);
    return cell != chart->cells && test(chart, cell);
}

Strands sheet_outlines(const Sheet *sheet, CellTest *test, SidePoint *point) {
    const Chart *chart = sheet->chart;
    Strands loops = {0};
    HexSides walked[CHART_CELLS] = {0};
    FOR_CELLS (start, chart)
        for (int first = 0; first < HEX_SIDES && passes(chart, start->at, test); first++) {
            Strand loop = {0};
            const Cell *cell = start;
            for (int side = first; !passes(chart, hex_step(cell->at, side), test) &&
                                   !hex_has_side(walked[cell - chart->cells], side);) {
                walked[cell - chart->cells] |= 1U << side;
                VEC_PUSH(sheet->figure->arena, &loop.points, point(sheet, cell->at, side));
                side = (side + 1) % HEX_SIDES;
                if (passes(chart, hex_step(cell->at, side), test)) {
                    cell = chart_cell(chart, hex_step(cell->at, side));
                    side = (side + HEX_SIDES - 2) % HEX_SIDES;
                }
            }
            if (loop.points.count)
                VEC_PUSH(sheet->figure->arena, &loops, loop);
        }
    return loops;
}

Points sheet_arc(const Sheet *sheet, Hex at, Point from, Point to) {
    Point centre = sheet_centre(sheet, at);
    double pull = fmin(0.62, 0.52 * point_distance(from, to) / sheet->radius);
    Point leaving = point_between(from, centre, pull), arriving = point_between(to, centre, pull);
    Points arc = {0};
    for (int i = 0; i <= ARC_STEPS; i++) {
        double t = (double)i / ARC_STEPS;
        Point middle = point_between(leaving, arriving, t);
        Point on = point_between(point_between(point_between(from, leaving, t), middle, t),
                                 point_between(middle, point_between(arriving, to, t), t), t);
        VEC_PUSH(sheet->figure->arena, &arc, sheet_wander(sheet, on, 1.15, 0.24));
    }
    return arc;
}

static bool meets(Point a, Point b) {
    return fabs(a.x - b.x) < 0.01 && fabs(a.y - b.y) < 0.01;
}

static void turn_round(Points *points) {
    for (size_t i = 0; i < points->count / 2; i++) {
        Point kept = points->items[i];
        points->items[i] = points->items[points->count - 1 - i];
        points->items[points->count - 1 - i] = kept;
    }
}

/* Takes one of the pieces, and leaves it empty. */
static bool extend(Arena *arena, Strand *strand, Strands *pieces, bool may_turn) {
    for (size_t i = 0; i < pieces->count; i++) {
        Strand *piece = &pieces->items[i];
        if (piece == strand || !piece->points.count)
            continue;
        if (may_turn && meets(VEC_LAST(&strand->points), VEC_LAST(&piece->points)))
            turn_round(&piece->points);
        if (!meets(VEC_LAST(&strand->points), piece->points.items[0]))
            continue;
        for (size_t j = 1; j < piece->points.count; j++)
            VEC_PUSH(arena, &strand->points, piece->points.items[j]);
        for (size_t j = 1; j < piece->widths.count; j++)
            VEC_PUSH(arena, &strand->widths, piece->widths.items[j]);
        *piece = (Strand){0};
        return true;
    }
    return false;
}

Strands sheet_join(Arena *arena, Strands pieces, bool may_turn) {
    for (size_t i = 0; i < pieces.count; i++)
        for (int end = 0; end <= may_turn && pieces.items[i].points.count; end++) {
            if (end)
                turn_round(&pieces.items[i].points);
            while (extend(arena, &pieces.items[i], &pieces, may_turn)) {
            }
        }
    Strands strands = {0};
    for (size_t i = 0; i < pieces.count; i++)
        if (pieces.items[i].points.count)
            VEC_PUSH(arena, &strands, pieces.items[i]);
    return strands;
}
