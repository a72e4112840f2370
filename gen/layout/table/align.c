/* Aligns the columns that their author did not, by what they hold. */
#include "layout/table/parts.h"

void table_align(Grid *grid) {
    static const Align aligns[] = {[COLUMN_BLANK] = ALIGN_LEFT,    [COLUMN_WORDS] = ALIGN_LEFT,
                                   [COLUMN_KEYS] = ALIGN_CENTRE,   [COLUMN_MARKS] = ALIGN_CENTRE,
                                   [COLUMN_RANGES] = ALIGN_CENTRE, [COLUMN_AMOUNTS] = ALIGN_RIGHT};
    DOC_EACH_CHILD (row, grid->table) {
        const DocNode *cell = row->first;
        for (int i = 0; cell && i < grid->count; i++, cell = cell->next)
            if (!grid->columns[i].align)
                grid->columns[i].align = cell->align;
    }
    for (int i = 0; i < grid->count; i++) {
        GridColumn *column = &grid->columns[i];
        ColumnKind kind = grid->table->columns[i].kind;
        column->opens_run = grid->table->columns[i].opens_run;
        column->is_blank = kind == COLUMN_BLANK;
        column->is_key = kind == COLUMN_KEYS && grid->count > 1;
        if (column->align == ALIGN_AUTO)
            column->align = aligns[kind];
    }
}
