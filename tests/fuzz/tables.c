#include "fuzz/fuzz.h"
#include "table/catalogue.h"
#include "table/read/read.h"
#include "table/sheet/grid.h"

#include <assert.h>

static void use(Arena *arena, Diag *diag, const Catalogue *catalogue, Table *table) {
    assert(catalogue_find(arena, catalogue, table->id, NULL) == table);
    assert(table->rows.count && table->columns.count);
    Rng rng = rng_stream("fuzz", table->id, 0);
    table_check(arena, diag, table);
    grid_print_table(arena, NULL, table);
    table_picks(arena, table, true);
    if (table_can_roll(table))
        table_roll(arena, table, &rng);
    for (size_t i = 0; i < table->rows.count; i++) {
        assert(table->rows.items[i].cells.count == table->columns.count);
        table_roll_within(arena, table, &table->rows.items[i], &rng);
    }
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    Tables tables = {0};
    table_read_markdown(arena, diag, "t.md", text, &tables);
    table_read_csv(arena, diag, "t.csv", text, &tables);
    table_read_xml(arena, diag, "t.xml", text, &tables);
    Catalogue catalogue = catalogue_make(arena, tables);
    for (size_t i = 0; i < tables.count; i++)
        use(arena, diag, &catalogue, tables.items[i]);
}
