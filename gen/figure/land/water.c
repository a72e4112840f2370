/* Lakes and rivers. All their banks are inked first and all their water after, so that where two
 * meet no line is left between them. */
#include "figure/land/sheet.h"

/* In a symbol's units. */
#define BANK 6.0
#define SHORE 9.0
#define RIPPLE 22.0

#define SHORE_STEPS 5 /* along a side of a hex */
#define MEANDER 0.1   /* of a reach's length */

/* Beyond what is drawn, water goes on wherever it is most of what can be seen. */
static bool is_water(const Chart *chart, const Cell *cell) {
    if (cell->ground)
        return cell->ground->is_water;
    int wet = 0, dry = 0;
    FOR_SIDES (side) {
        const Ground *ground = chart_cell(chart, hex_step(cell->at, side))->ground;
        wet += ground && ground->is_water;
        dry += ground && !ground->is_water;
    }
    return wet && wet >= dry;
}

static Path shores(Sheet *sheet) {
    Arena *arena = sheet->figure->arena;
    Strands loops = sheet_outlines(sheet, is_water, sheet_side_middle);
    Path path = {.arena = arena};
    for (size_t i = 0; i < loops.count; i++) {
        const Points *loop = &loops.items[i].points;
        Points shore = {0};
        for (size_t j = 0; j < loop->count * SHORE_STEPS; j++) {
            Point at = point_between(loop->items[j / SHORE_STEPS],
                                     loop->items[(j / SHORE_STEPS + 1) % loop->count],
                                     ((double)(j % SHORE_STEPS) + 0.5) / SHORE_STEPS);
            at = sheet_wander(sheet, sheet_wander(sheet, at, 0.8, 0.24), 0.27, 0.11);
            VEC_PUSH(arena, &shore, at);
        }
        ink_curve(&path, &shore, true);
        sheet_flip_inside(sheet, &shore, MARK_LAKE);
        sheet_mark_line(sheet, &shore, true, 2 * SHORE * sheet->scale, MARK_WATER);
    }
    return path;
}

/* From bank to bank, with the ink. */
static double width_of(const Sheet *sheet, int volume) {
    return sheet->scale * (volume ? fmin(3 + 12.5 * sqrt(volume), 56) : 5);
}

static void add_piece(Sheet *sheet, Strands *pieces, const Cell *cell, int from, int to) {
    Arena *arena = sheet->figure->arena;
    Point centre = sheet_centre(sheet, cell->at);
    Point end = to == NO_SIDE ? centre : sheet_side_middle(sheet, cell->at, to);
    Point start = from == NO_SIDE ? point_between(end, centre, 1.2)
                                  : sheet_side_middle(sheet, cell->at, from);
    int entering = from == NO_SIDE ? 0 : cell->inflow[from];
    int last = to == NO_SIDE ? entering : cell->outflow[to];
    int first = from == NO_SIDE && cell->ground->is_water ? last : entering;
    Points arc = sheet_arc(sheet, cell->at, start, end);
    Strand piece = {0};
    double swing = MEANDER * (0.5 + 0.6 * ink_noise(3, cell->at.column, cell->at.row));
    double phase = 2 * M_PI * ink_noise(4, cell->at.column, cell->at.row);
    for (size_t i = 0; i < arc.count; i++) {
        double share = (double)i / (double)(arc.count - 1);
        Point at = sheet_wander(sheet, arc.items[i], 0.42, 0.1);
        /* A wave across its course, which dies away at the sides of the hex. */
        double off = swing * sin(M_PI * share) * sin(3 * M_PI * share - phase);
        VEC_PUSH(arena, &piece.points,
                 (Point){at.x + (end.y - start.y) * off, at.y - (end.x - start.x) * off});
        VEC_PUSH(arena, &piece.widths,
                 width_of(sheet, first) * (1 - share) + width_of(sheet, last) * share);
    }
    VEC_PUSH(arena, pieces, piece);
}

static int fullest(const int *volumes) {
    int best = NO_SIDE;
    FOR_SIDES (side)
        best = volumes[side] > (best == NO_SIDE ? 0 : volumes[best]) ? side : best;
    return best;
}

/* Where a river leaves what is drawn, it goes on under the clip. */
static void add_stub(Sheet *sheet, Strands *pieces, const Cell *cell, int side) {
    Cell beyond = {.at = hex_step(cell->at, side), .ground = &(Ground){.is_water = true}};
    int back = hex_opposite(side);
    beyond.inflow[back] = cell->outflow[side];
    beyond.outflow[back] = cell->inflow[side];
    if (!chart_cell(sheet->chart, beyond.at)->ground)
        add_piece(sheet, pieces, &beyond, cell->outflow[side] ? back : NO_SIDE,
                  cell->outflow[side] ? NO_SIDE : back);
}

static Strands trace_rivers(Sheet *sheet) {
    Strands pieces = {0};
    FOR_CELLS (cell, sheet->chart) {
        int in = fullest(cell->inflow), out = fullest(cell->outflow);
        FOR_SIDES (side) {
            if (cell->inflow[side])
                add_piece(sheet, &pieces, cell, side, out);
            else if (cell->outflow[side] && (side != out || in == NO_SIDE))
                add_piece(sheet, &pieces, cell, in, side);
            if (cell->inflow[side] || cell->outflow[side])
                add_stub(sheet, &pieces, cell, side);
        }
    }
    return sheet_join(sheet->figure->arena, pieces, false);
}

/* Down one bank and up the other, `inset` within the river's width. */
static void add_ribbon(Path *path, const Strand *river, double inset) {
    const Point *points = river->points.items;
    size_t count = river->points.count;
    Points banks = {0};
    for (size_t step = 0; step < 2 * count; step++) {
        size_t i = step < count ? step : 2 * count - 1 - step;
        Point before = points[i ? i - 1 : 0], after = points[MIN(i + 1, count - 1)];
        double reach = fmax(0, river->widths.items[i] / 2 - inset) /
                       fmax(0.01, point_distance(before, after)) * (step < count ? 1 : -1);
        VEC_PUSH(path->arena, &banks,
                 (Point){points[i].x + (after.y - before.y) * reach,
                         points[i].y - (after.x - before.x) * reach});
    }
    ink_curve(path, &banks, true);
}

void water_draw(Sheet *sheet, Canvas *canvas) {
    Arena *arena = sheet->figure->arena;
    double scale = sheet->scale;
    Path *shore = NEW(arena, Path), banks = {.arena = arena}, streams = {.arena = arena};
    *shore = shores(sheet);
    sheet->rivers = trace_rivers(sheet);
    for (size_t i = 0; i < sheet->rivers.count; i++) {
        const Strand *river = &sheet->rivers.items[i];
        add_ribbon(&banks, river, 0);
        add_ribbon(&streams, river, BANK * scale);
        for (size_t j = 1; j < river->points.count; j++)
            sheet_mark_line(sheet, &(Points){&river->points.items[j - 1], 2, 2}, false,
                            river->widths.items[j] + 6 * scale, MARK_WATER);
    }
    if (shore->steps.count)
        canvas_path(canvas, shore, PEN(2 * SHORE * scale));
    if (banks.steps.count) {
        canvas_path(canvas, &banks, FILL(BLACK));
        canvas_path(canvas, &streams, FILL(WATER_TINT));
    }
    if (!shore->steps.count)
        return;
    /* Ever narrower strokes of the shore, seen only from the water, leave ripples along it. */
    Canvas *ripples = canvas_new(arena);
    canvas_path(canvas, shore, FILL(WATER_TINT));
    for (int ring = 2; ring > 0; ring--) {
        Paint paint = PEN(2 * (ring * RIPPLE * scale + INK_HAIRLINE));
        paint.stroke = GREY(ring == 1 ? 70 : 140);
        canvas_path(ripples, shore, paint);
        paint.width = (float)(2 * ring * RIPPLE * scale);
        paint.stroke = ring == 1 ? GREY(240) : WATER_TINT;
        canvas_path(ripples, shore, paint);
    }
    canvas_group(canvas, ripples, matrix_translate(0, 0), shore);
}
