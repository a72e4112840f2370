#include "support/tables.h"

#include "table/read/read.h"

Catalogue tables_read(const char *path, const char *text) {
    *test_diag = (Diag){.arena = test_arena};
    Tables tables = {0};
    table_read(test_arena, test_diag, path, text, &tables);
    Catalogue catalogue = catalogue_make(test_arena, tables);
    for (size_t i = 0; i < tables.count; i++)
        table_check(test_arena, test_diag, tables.items[i]);
    return catalogue;
}

const char *tables_summary(const char *path, const char *text) {
    Tables tables = tables_read(path, text).tables;
    Buf summary = {.arena = test_arena};
    for (size_t i = 0; i < tables.count; i++) {
        const Table *table = tables.items[i];
        buf_format(&summary, "%s%s %s:", i ? "\n" : "", table->id,
                   table->die_text ? table->die_text : "?");
        for (size_t j = 0; j < table->rows.count; j++) {
            const TableRow *row = &table->rows.items[j];
            buf_format(&summary, "%s %s=%s", j ? ";" : "", key_text(test_arena, &row->key),
                       str_join(test_arena, &row->cells, "|"));
        }
    }
    return buf_text(&summary);
}
