/* Fields: a crooked patchwork of plots, each ploughed its own way. */
#include "figure/land/sheet.h"

/* In a symbol's units. */
#define PLOT_WIDTH 112.0
#define PLOT_DEPTH 84.0
#define FURROW_GAP 15.0
#define FURROW_STEP 8.0
#define HEADLAND 0.08 /* of a plot, left bare at each side */

static bool is_field(const Cell *cell) {
    return cell->ground && str_eq(cell->ground->symbol, "fields");
}

static Point post(const Sheet *sheet, int column, int row) {
    double x = column * PLOT_WIDTH * sheet->scale, y = row * PLOT_DEPTH * sheet->scale;
    Point at = {sheet->origin.x + 0.94 * x + 0.34 * y, sheet->origin.y - 0.34 * x + 0.94 * y};
    return sheet_wander(sheet, sheet_wander(sheet, at, 1.6, 0.3), 0.3,
                        16 * sheet->scale / sheet->radius);
}

/* In pieces, where something lies across it. */
static void plough(const Sheet *sheet, Path *path, Point from, Point to) {
    int steps = (int)(point_distance(from, to) / (FURROW_STEP * sheet->scale)) + 1;
    for (int step = 0, start = 0; step <= steps + 1; step++) {
        Point at = point_between(from, to, (double)step / steps);
        if (step <= steps && sheet_marked(sheet, rect_around(at, 0), MARK_DRAWN) == 0 &&
            sheet_cell_at(sheet, at)->ground)
            continue;
        if (step - start > 2)
            ink_stroke(path, NULL, point_between(from, to, (double)start / steps),
                       point_between(from, to, (double)(step - 1) / steps));
        start = step + 1;
    }
}

static void plough_plot(const Sheet *sheet, Path *path, const Point corners[4], int turn) {
    Point a = corners[turn], b = corners[turn + 1], c = corners[turn + 2],
          d = corners[(turn + 3) % 4];
    int furrows =
        (int)fmax(2, round(point_distance(a, d) / fmax(FURROW_GAP * sheet->scale, 1.25)) - 1);
    for (int i = 0; i < furrows; i++) {
        double share = (i + 0.85) / (furrows + 0.7);
        Point from = point_between(a, d, share), to = point_between(b, c, share);
        plough(sheet, path, point_between(from, to, HEADLAND), point_between(to, from, HEADLAND));
    }
}

static Paint furrow_paint(bool is_sown, double scale) {
    Paint paint = PEN(fmax(INK_HAIRLINE, (is_sown ? 6 : 3.6) * scale));
    paint.dash = is_sown ? 0.05F : 0;
    paint.gap = is_sown ? (float)fmax(14 * scale, 1.2) : 0;
    return paint;
}

void fields_draw(Sheet *sheet, Canvas *canvas) {
    Path furrows[] = {{.arena = canvas->arena}, {.arena = canvas->arena}};
    double width = PLOT_WIDTH * sheet->scale, depth = PLOT_DEPTH * sheet->scale;
    int reach = (int)(1.4 * sheet->radius / depth) + 1;
    FOR_CELLS (cell, sheet->chart) {
        Point centre = sheet_centre(sheet, cell->at);
        double x = centre.x - sheet->origin.x, y = centre.y - sheet->origin.y;
        int column = (int)floor((0.94 * x - 0.34 * y) / width),
            row = (int)floor((0.34 * x + 0.94 * y) / depth);
        for (int across = column - reach; is_field(cell) && across <= column + reach; across++)
            for (int down = row - reach; down <= row + reach; down++) {
                Point corners[] = {post(sheet, across, down), post(sheet, across + 1, down),
                                   post(sheet, across + 1, down + 1),
                                   post(sheet, across, down + 1)};
                if (sheet_cell_at(sheet, point_between(corners[0], corners[2], 0.5)) == cell)
                    plough_plot(sheet, &furrows[ink_noise(5, across, down) < 0.3], corners,
                                (across + down) % 2 != 0);
            }
    }
    for (int is_sown = 0; is_sown <= 1; is_sown++)
        if (furrows[is_sown].steps.count)
            canvas_path(canvas, &furrows[is_sown], furrow_paint(is_sown, sheet->scale));
}

void fields_sample(Canvas *canvas, Rect box) {
    Path path = {.arena = canvas->arena};
    for (int i = 0; i < 5; i++) {
        double y = box.y + box.height * (i + 0.5) / 5, x = box.x + box.width * (0.58 + 0.1 * i);
        ink_stroke(&path, NULL, (Point){box.x, y}, (Point){box.x + box.width * 0.46, y});
        ink_stroke(&path, NULL, (Point){x, box.y}, (Point){x, box.y + box.height});
    }
    canvas_path(canvas, &path, furrow_paint(false, 0.1));
}
