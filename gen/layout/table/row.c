/* Sets and draws one row of a table. */
#include "layout/table/parts.h"

#include <math.h>

#define ROW_PADDING 0.23 /* ems above and below a row's text */
#define WRITING_ROW 17.0 /* points: the least height of a row that is to be written in */
#define HEAVY_RULE 0.9
#define LIGHT_RULE 0.5
#define FINE_RULE 0.25

static double row_padding(const Grid *grid) {
    return ROW_PADDING * grid->em * grid->setter->spacing;
}

static const DocNode *first_cell(const GridRow *row) {
    const DocNode *cell = row->node->first;
    for (int i = 0; cell && i < row->grid->first; i++)
        cell = cell->next;
    return cell;
}

/* The lowest baseline of the cells' nth lines: all are set on it. */
static double baseline_of(const GridRow *row, size_t line) {
    double baseline = 0;
    for (int i = 0; i < row->grid->count; i++)
        if (line < row->cells[i].count)
            baseline = fmax(baseline, row->cells[i].items[line].baseline);
    return baseline;
}

GridRow table_row_set(const Grid *grid, const DocNode *node) {
    GridRow row = {grid, node, .cells = NEW_ARRAY(grid->setter->arena, Slices, grid->count)};
    const DocNode *cell = first_cell(&row);
    for (int i = 0; cell && i < grid->count; i++, cell = cell->next) {
        Style style = table_cell_style(grid, cell, &grid->columns[i]);
        row.cells[i] =
            paragraph_set(grid->setter, cell, &style, (Measure){.width = grid->columns[i].width});
        row.line_count = MAX(row.cells[i].count, row.line_count);
    }
    double baseline = baseline_of(&row, 0);
    for (int i = 0; i < grid->count && row.cells[i].count; i++) {
        double drop = baseline - row.cells[i].items[0].baseline;
        row.height = fmax(row.height, drop + slices_height(row.cells[i].items, row.cells[i].count) +
                                          2 * row_padding(grid));
        if (grid->columns[i].is_blank && !node->header)
            row.height = fmax(row.height, WRITING_ROW * fmax(grid->setter->spacing, 0.9));
    }
    return row;
}

static void place_line(const GridRow *row, const Slice *line, Canvas *canvas, Point at,
                       Slice *slice) {
    if (line->canvas->first)
        canvas_place(canvas, line->canvas, at.x, at.y);
    for (size_t i = 0; i < line->notes.count; i++)
        VEC_PUSH(row->grid->setter->arena, &slice->notes, line->notes.items[i]);
}

/* An empty cell keeps its place in the structure, or the cells after it would be misread. */
static void mark_if_empty(const GridRow *row, const DocNode *cell, const Slices *lines,
                          Canvas *canvas, Point at) {
    for (const DrawOp *op = lines->items[0].canvas->first; op; op = op->next)
        if (op->element != &ARTIFACT && op->kind != DRAW_TRACE)
            return;
    canvas_anchor(canvas, NULL, at)->element = setter_element(row->grid->setter, cell);
}

Slice table_row_draw(const GridRow *row, Canvas *canvas) {
    const Grid *grid = row->grid;
    double padding = row_padding(grid), x = grid->padding;
    Slice slice = {canvas, row->height, padding + baseline_of(row, 0), .width = grid->width};
    const DocNode *cell = first_cell(row);
    for (int i = 0; cell && i < grid->count; i++, cell = cell->next) {
        const Slices *lines = &row->cells[i];
        /* Headings sit on the rule below them. */
        double y = row->node->header
                       ? row->height - padding - slices_height(lines->items, lines->count)
                       : slice.baseline - lines->items[0].baseline;
        mark_if_empty(row, cell, lines, canvas, (Point){x, y});
        for (size_t line = 0; line < lines->count; line++) {
            place_line(row, &lines->items[line], canvas, (Point){x, y}, &slice);
            y += lines->items[line].height;
        }
        x += grid->columns[i].width + 2 * grid->padding;
    }
    return slice;
}

/* A rule lies inside its row, so that the next row's band cannot cover it. */
static void draw_rule(const Grid *grid, Canvas *canvas, Rect box, bool on_top, double thickness) {
    double y = on_top ? box.y + thickness / 2 : box.y + box.height - thickness / 2;
    canvas_line(canvas, (Point){box.x, y}, (Point){box.x + box.width, y},
                STROKE(grid->rule, thickness))
        ->element = &ARTIFACT;
}

static bool is_on_tint(const Theme *theme, const DocNode *node) {
    for (; node; node = node->parent)
        if ((node->kind == DOC_QUOTE && theme->styles[STYLE_QUOTE].fill.visible) ||
            (node->kind == DOC_CALLOUT && theme->styles[node->box->style].fill.visible))
            return true;
    return false;
}

/* Bands would be lost on a box's tint, and do not mark out room to write. */
static bool is_ruled(const Grid *grid) {
    const Theme *theme = grid->setter->theme;
    bool ruled = !theme->tint.visible || is_on_tint(theme, grid->table);
    for (int i = 0; i < grid->count; i++)
        ruled |= grid->columns[i].is_blank;
    return ruled;
}

static void draw_dividers(const Grid *grid, Canvas *canvas, Rect box) {
    double x = box.x;
    for (int i = 0; i < grid->count; i++) {
        if (grid->columns[i].opens_run || (i && grid->columns[i].is_blank))
            canvas_line(canvas, (Point){x, box.y}, (Point){x, box.y + box.height},
                        STROKE(grid->rule, FINE_RULE))
                ->element = &ARTIFACT;
        x += grid->columns[i].width + 2 * grid->padding;
    }
}

void table_draw_ground(const Grid *grid, Canvas *canvas, Rect box, Ground ground) {
    bool ruled = is_ruled(grid);
    if (ground.banded && !ruled)
        canvas_rect(canvas, box, FILL(grid->setter->theme->tint))->element = &ARTIFACT;
    draw_dividers(grid, canvas, box);
    if (ground.opens)
        draw_rule(grid, canvas, box, true, LIGHT_RULE);
    if (ground.closes || ruled)
        draw_rule(grid, canvas, box, false, ground.closes ? LIGHT_RULE : FINE_RULE);
}

static void draw_header_ground(const Grid *grid, Canvas *canvas, Rect box, Ground ground) {
    const Theme *theme = grid->setter->theme;
    const Style *style = &theme->styles[STYLE_TABLE_HEAD];
    if (style->fill.visible && !theme->saves_ink)
        canvas_rect(canvas, box, FILL(style->fill))->element = &ARTIFACT;
    if (ground.opens && (style->frame == FRAME_RULES || style->frame == FRAME_ABOVE))
        draw_rule(grid, canvas, box, true, HEAVY_RULE);
    if (ground.closes && (style->frame != FRAME_BAND || theme->saves_ink))
        draw_rule(grid, canvas, box, false, HEAVY_RULE);
}

/* `is_last` is false for all but the last line of a split row, which have no rule below. */
static Canvas *grounded_canvas(const GridRow *row, double height, Ground ground, bool is_last) {
    const Grid *grid = row->grid;
    Canvas *canvas = canvas_new(grid->setter->arena);
    Rect box = {0, 0, grid->width, height};
    ground.closes &= is_last;
    if (row->node->header)
        draw_header_ground(grid, canvas, box, ground);
    else if (is_last || !is_ruled(grid))
        table_draw_ground(grid, canvas, box, ground);
    return canvas;
}

static Slice draw_line_of_row(const GridRow *row, size_t line, Ground ground) {
    const Grid *grid = row->grid;
    bool is_last = line + 1 == row->line_count;
    Slice slice = {.baseline = baseline_of(row, line) + (line ? 0 : row_padding(grid)),
                   .width = grid->width};
    for (int i = 0; i < grid->count; i++)
        if (line < row->cells[i].count)
            slice.height = fmax(slice.height, slice.baseline + row->cells[i].items[line].height -
                                                  row->cells[i].items[line].baseline);
    slice.height += is_last ? row_padding(grid) : 0;
    slice.keep_with_next = !is_last && (line == 0 || line + 2 == row->line_count);
    ground.opens &= line == 0;
    Canvas *canvas = grounded_canvas(row, slice.height, ground, is_last);
    const DocNode *cell = first_cell(row);
    double x = grid->padding;
    for (int i = 0; cell && i < grid->count; i++, cell = cell->next) {
        const Slices *lines = &row->cells[i];
        if (line == 0)
            mark_if_empty(row, cell, lines, canvas, (Point){x, 0});
        if (line < lines->count)
            place_line(row, &lines->items[line], canvas,
                       (Point){x, slice.baseline - lines->items[line].baseline}, &slice);
        x += grid->columns[i].width + 2 * grid->padding;
    }
    slice.canvas = canvas;
    return slice;
}

void table_row_add(const GridRow *row, Ground ground, double room, Slices *slices) {
    Arena *arena = row->grid->setter->arena;
    if (row->height <= room) {
        VEC_PUSH(arena, slices,
                 table_row_draw(row, grounded_canvas(row, row->height, ground, true)));
        return;
    }
    for (size_t line = 0; line < row->line_count; line++)
        VEC_PUSH(arena, slices, draw_line_of_row(row, line, ground));
}
