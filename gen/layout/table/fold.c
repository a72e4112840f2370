/* Folds a long, narrow table into runs side by side.
 *
 * Where the flow will cut the table is not known when it is set. So it is set as slots of one
 * height, each with room for a row in every run, and the rows are dealt to them afterwards.
 */
#include "layout/table/parts.h"

#include <math.h>

#define LONG_TABLE 16 /* rows */
#define SHORTEST_RUN 5
#define SHORT_TABLE 6     /* rows: with keys, and on a wide measure, it is folded once */
#define WIDE_MEASURE 32.0 /* ems */
#define MOST_RUNS 5
#define MOST_WRAPPED 0.25 /* of the rows */
#define END_SLOTS 4       /* kept together at each end */
#define GUTTER 0.9        /* ems */

typedef struct {
    Slice slice;
    size_t slot; /* counting those of every run; a row takes one for each of its lines */
} FoldRow;

typedef struct {
    Grid grid;
    int runs;
    double pitch, row_height; /* of a row of one line */
    VEC(FoldRow) rows;
    size_t lines; /* of all rows */
    Canvas **slots;
} Fold;

typedef struct {
    Fold *fold;
    size_t index;
} Slot;

/* Slots that follow one another down a column. */
typedef struct {
    Fold *fold;
    size_t first, count;
    Point below; /* where another would continue them */
} Part;

/* The first row that starts at or after the slot. */
static size_t row_at(const Fold *fold, size_t slot) {
    size_t low = 0, high = fold->rows.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (fold->rows.items[middle].slot < slot)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The rows that start in `count` slots share their height. The last may have a line too many,
 * which comes out of everyone's padding. */
static void draw_run(const Fold *fold, Canvas *canvas, size_t slot, size_t count, double x) {
    size_t from = row_at(fold, slot), to = row_at(fold, slot + count);
    if (from == to)
        return;
    double room =
        fold->row_height * (double)(slot + count < fold->lines ? count : fold->lines - slot);
    double spare = room;
    for (size_t i = from; i < to; i++)
        spare -= fmax(fold->rows.items[i].slice.height, fold->row_height);
    Rect box = {x, 0, fold->grid.width, 0};
    for (size_t i = from; i < to; i++) {
        const Slice *row = &fold->rows.items[i].slice;
        box.y += box.height;
        box.height = fmax(row->height, fold->row_height) + spare / (double)(to - from);
        Ground ground = {.banded = (i - from) % 2,
                         .opens = i == from && !fold->grid.table->first->header,
                         .closes = i + 1 == to};
        table_draw_ground(&fold->grid, canvas, box, ground);
        canvas_place(canvas, row->canvas, x, box.y + (box.height - row->height) / 2);
    }
}

/* All is drawn on the part's first slot, so that it is painted, and read aloud, in order. */
static void deal(Part part) {
    Fold *fold = part.fold;
    if (fold->slots[part.first]->first) /* in a panel that each spread repeats */
        return;
    for (int run = 0; run < fold->runs; run++)
        draw_run(fold, fold->slots[part.first], part.first * fold->runs + run * part.count,
                 part.count, run * fold->pitch);
}

static void find_slots(const Hash *slots, const Canvas *canvas, Point at, Part *part) {
    const Slot *slot = hash_get_n(slots, &canvas, sizeof canvas);
    if (!slot) {
        for (const DrawOp *op = canvas->first; op; op = op->next)
            if (op->kind == DRAW_GROUP)
                find_slots(slots, op->group.canvas,
                           (Point){at.x + op->group.matrix.e, at.y + op->group.matrix.f}, part);
        return;
    }
    if (!part->fold || slot->fold != part->fold || slot->index != part->first + part->count ||
        fabs(at.x - part->below.x) + fabs(at.y - part->below.y) > 0.1) {
        if (part->fold)
            deal(*part);
        *part = (Part){.fold = slot->fold, .first = slot->index};
    }
    part->count++;
    part->below = (Point){at.x, at.y + slot->fold->row_height};
}

void table_deal_folds(Setter *setter, const Pages *pages) {
    for (size_t i = 0; setter->tables && setter->tables->slots.count && i < pages->pages.count;
         i++) {
        Part part = {0};
        find_slots(&setter->tables->slots, pages->pages.items[i].canvas, (Point){0}, &part);
        if (part.fold)
            deal(part);
    }
}

/* Most rows would fit in half the width, and the longest would take two lines. */
static bool suits_wrapped_pair(const Grid *grid, double width, double column_height) {
    double run = (width - GUTTER * grid->em) / 2, usual = 0, least = 0;
    for (int i = 0; i < grid->count; i++) {
        usual += grid->columns[i].body_mean + 2 * grid->padding;
        least += grid->columns[i].widths.min + 2 * grid->padding;
    }
    return grid->count == 2 && grid->columns[0].is_key && column_height > 30 * grid->em &&
           usual < 0.85 * run && least < run && table_natural_width(grid) < 1.8 * run;
}

/* As many as fit; one fewer if that leaves runs of equal length. */
static int count_runs(const Grid *grid, double width, double column_height) {
    double gutter = GUTTER * grid->em;
    size_t rows = grid->body_rows;
    size_t runs = (size_t)fmin((width + gutter) / (table_natural_width(grid) + gutter), MOST_RUNS);
    for (int i = 0; i < grid->count; i++)
        if (grid->columns[i].is_blank || grid->columns[i].opens_run)
            return 1;
    if (rows < LONG_TABLE) {
        bool is_sparse = rows >= SHORT_TABLE && rows % 2 == 0 && width >= WIDE_MEASURE * grid->em;
        return is_sparse && grid->columns[0].is_key && runs > 1 ? 2 : 1;
    }
    while (runs > 2 && (rows / runs < SHORTEST_RUN || (rows % runs && rows % (runs - 1) == 0)))
        runs--;
    return runs < 2 && suits_wrapped_pair(grid, width, column_height) ? 2 : (int)runs;
}

/* False if the rows are too tall, or one has a footnote, which must know its page. */
static bool set_rows(Fold *fold) {
    Arena *arena = fold->grid.setter->arena;
    size_t most_lines = (size_t)((double)fold->grid.body_rows * (1 + MOST_WRAPPED));
    DOC_EACH_CHILD (node, fold->grid.table) {
        if (node->header)
            continue;
        GridRow row = table_row_set(&fold->grid, node);
        Slice slice = table_row_draw(&row, canvas_new(arena));
        VEC_PUSH(arena, &fold->rows, (FoldRow){slice, fold->lines});
        fold->lines += row.line_count;
        bool too_tall = row.line_count > (fold->grid.body_rows < LONG_TABLE ? 1 : 2);
        if (too_tall || fold->lines > most_lines || slice.notes.count)
            return false;
        fold->row_height = fmax(fold->row_height, slice.height / (double)row.line_count);
    }
    return true;
}

static void add_header(const Fold *fold, const DocNode *node, double column_height, SetTable *set) {
    Arena *arena = fold->grid.setter->arena;
    GridRow row = table_row_set(&fold->grid, node);
    table_row_add(&row,
                  (Ground){.opens = node == node->parent->first, .closes = !node->next->header},
                  column_height, &set->slices);
    for (; set->header_count < set->slices.count; set->header_count++) {
        Slice *slice = &set->slices.items[set->header_count];
        Canvas *canvas = canvas_new(arena);
        for (int run = 0; run < fold->runs; run++)
            canvas_place(canvas, slice->canvas, run * fold->pitch, 0)->element =
                run ? &ARTIFACT : NULL;
        slice->canvas = canvas;
        slice->width += (fold->runs - 1) * fold->pitch;
        slice->keep_with_next = true;
    }
}

static void add_slots(Fold *fold, double width, SetTable *set) {
    Setter *setter = fold->grid.setter;
    size_t count = (fold->lines + fold->runs - 1) / fold->runs;
    fold->slots = NEW_ARRAY(setter->arena, Canvas *, count);
    Slot *slots = NEW_ARRAY(setter->arena, Slot, count);
    for (size_t i = 0; i < count; i++) {
        Canvas *canvas = fold->slots[i] = canvas_new(setter->arena);
        slots[i] = (Slot){fold, i};
        hash_put_n(setter->arena, &setter->tables->slots, &canvas, sizeof canvas, &slots[i]);
        bool keep = i + 1 < count && (i + 1 < END_SLOTS || i + END_SLOTS >= count);
        VEC_PUSH(setter->arena, &set->slices,
                 (Slice){canvas, fold->row_height, fold->rows.items[0].slice.baseline, width,
                         .keep_with_next = keep});
    }
}

bool table_fold(const Grid *grid, double width, double column_height, SetTable *set) {
    int runs = count_runs(grid, width, column_height);
    if (runs < 2)
        return false;
    Fold *fold = NEW(grid->setter->arena, Fold);
    *fold = (Fold){*grid, runs, .pitch = (width + GUTTER * grid->em) / runs};
    table_share_width(&fold->grid, fold->pitch - GUTTER * grid->em);
    if (!set_rows(fold))
        return false;
    for (const DocNode *row = grid->table->first; row->header; row = row->next)
        add_header(fold, row, column_height, set);
    add_slots(fold, width, set);
    return true;
}
