#include "table/read/read.h"

#include "base/files.h"

void table_read(Arena *arena, Diag *diag, const char *path, const char *text, Tables *tables) {
    if (path_has_extension(path, ".xml"))
        table_read_xml(arena, diag, path, text, tables);
    else if (path_has_extension(path, ".csv .tsv"))
        table_read_csv(arena, diag, path, text, tables);
    else if (path_has_extension(path, FOUNDRY_EXTENSIONS))
        table_read_foundry(arena, diag, path, text, tables);
    else
        table_read_markdown(arena, diag, path, text, tables);
}
