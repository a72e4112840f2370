/* Folds a long, narrow table into runs side by side.
 *
 * Where the flow will cut the table is not known when it is set. So it is set as slots of one
 * height, each with room for a row in every run, and the rows are dealt to them afterwards.
 */
#include "layout/table_parts.h"

#include <math.h>

#define FEWEST_ROWS 16 /* in a table that is folded */
#define SHORTEST_RUN 5
#define MOST_RUNS 5
#define GUTTER 0.9 /* ems */

typedef struct {
    Grid grid;
    int runs;
    double pitch, row_height;
    Slices rows;
    Canvas **slots;
    size_t slot_count;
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

/* All is drawn on the part's first slot, so that it is painted, and read aloud, in order. */
static void deal(Part part) {
    Fold *fold = part.fold;
    for (size_t i = 0; i < part.count; i++)
        fold->slots[part.first + i]->first = fold->slots[part.first + i]->last = NULL;
    Canvas *canvas = fold->slots[part.first];
    size_t next = part.first * fold->runs;
    for (int run = 0; run < fold->runs; run++)
        for (size_t i = 0; i < part.count && next < fold->rows.count; i++, next++) {
            Rect box = {run * fold->pitch, i * fold->row_height, fold->grid.width,
                        fold->row_height};
            Ground ground = {.banded = i % 2,
                             .opens = i == 0 && !fold->grid.table->first->header,
                             .closes = i + 1 == part.count || next + 1 == fold->rows.count};
            const Slice *row = &fold->rows.items[next];
            table_draw_ground(&fold->grid, canvas, box, ground);
            canvas_place(canvas, row->canvas, box.x, box.y + (box.height - row->height) / 2);
        }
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
    if (slot->fold != part->fold || slot->index != part->first + part->count ||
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

/* As many as fit; one fewer if that leaves runs of ten, or of equal length. */
static int count_runs(const Grid *grid, double width) {
    double gutter = GUTTER * grid->em;
    size_t rows = grid->body_rows;
    size_t runs = (size_t)fmin((width + gutter) / (table_natural_width(grid) + gutter), MOST_RUNS);
    while (runs > 2 && (rows / runs < SHORTEST_RUN || (rows % runs && rows % (runs - 1) == 0)))
        runs--;
    return rows < FEWEST_ROWS ? 1 : (int)runs;
}

/* False if some row is of several lines, or has a footnote, which must know its page. */
static bool set_rows(Fold *fold) {
    Arena *arena = fold->grid.setter->arena;
    DOC_EACH_CHILD (node, fold->grid.table) {
        if (node->header)
            continue;
        GridRow row = table_row_set(&fold->grid, node);
        Slice slice = table_row_draw(&row, canvas_new(arena));
        if (row.line_count > 1 || slice.notes.count)
            return false;
        fold->row_height = fmax(fold->row_height, slice.height);
        VEC_PUSH(arena, &fold->rows, slice);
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
    fold->slot_count = (fold->rows.count + fold->runs - 1) / fold->runs;
    fold->slots = NEW_ARRAY(setter->arena, Canvas *, fold->slot_count);
    Slot *slots = NEW_ARRAY(setter->arena, Slot, fold->slot_count);
    for (size_t i = 0; i < fold->slot_count; i++) {
        Canvas *canvas = fold->slots[i] = canvas_new(setter->arena);
        slots[i] = (Slot){fold, i};
        hash_put_n(setter->arena, &setter->tables->slots, &canvas, sizeof canvas, &slots[i]);
        bool keep = i + 1 < fold->slot_count && (i < 2 || i + 3 >= fold->slot_count);
        VEC_PUSH(setter->arena, &set->slices,
                 (Slice){canvas, fold->row_height, fold->rows.items[0].baseline, width,
                         .keep_with_next = keep});
    }
}

bool table_fold(const Grid *grid, double width, double column_height, SetTable *set) {
    int runs = count_runs(grid, width);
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
