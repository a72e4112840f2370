/* read.h - the readers. Each appends what it finds in `text`, which is decoded already
 * (file_decode), and adds to `diag` only what stops a file being read as meant. */
#ifndef TABLE_READ_READ_H
#define TABLE_READ_READ_H

#include "markdown/markdown.h"
#include "table/table.h"

#define FOUNDRY_EXTENSIONS ".json .db .yml .yaml"

/* Tags in cells are kept as written. A line holding only a block tag is skipped; the caller drops
 * tables that lie in or hold a loop. */
void table_read_lines(Diag *diag, const Markdown *markdown, Tables *tables);
void table_read_markdown(Arena *arena, Diag *diag, const char *path, const char *text,
                         Tables *tables);
void table_read_xml(Arena *arena, Diag *diag, const char *path, const char *text, Tables *tables);
/* Commas, semicolons or tabs. A table is named after the file, unless it is one of a stack. */
void table_read_csv(Arena *arena, Diag *diag, const char *path, const char *text, Tables *tables);
/* Foundry VTT's RollTable JSON. */
void table_read_foundry(Arena *arena, Diag *diag, const char *path, const char *text,
                        Tables *tables);

/* By extension: .xml, .csv, .tsv or one of Foundry's; anything else is Markdown.
 */
void table_read(Arena *arena, Diag *diag, const char *path, const char *text, Tables *tables);

#endif
