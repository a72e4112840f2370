/* import.h - other tools' files, converted to our Markdown. */
#ifndef TABLE_IMPORT_IMPORT_H
#define TABLE_IMPORT_IMPORT_H

#include "base/diag.h"

#define OUR_EXTENSIONS ".md .markdown .csv .tsv .xml"

typedef enum {
    IMPORT_NONE,
    IMPORT_FOUNDRY,
    IMPORT_HOMEBREWERY,
    IMPORT_PERCHANCE,
    IMPORT_TRACERY,
    IMPORT_HEX_DESCRIBE,
    IMPORT_PASTED
} ImportKind;

/* IMPORT_NONE for our own sources and records. Pasted text is recognised only in a .txt file. */
ImportKind import_recognise(const char *path, const char *text);
/* "this is a Homebrewery document; convert it with: ...", or NULL if the file is
 * none that `import` knows. */
const char *import_advice(Arena *arena, const char *path, const char *text);

/* Each returns Markdown, with a warning for all that it could not carry over; or adds an error
 * and returns NULL. */
const char *import_as(ImportKind kind, Arena *arena, Diag *diag, const char *path,
                      const char *text);
const char *import_foundry(Arena *arena, Diag *diag, const char *path, const char *text);
const char *import_homebrewery(Arena *arena, Diag *diag, const char *path, const char *text);
const char *import_perchance(Arena *arena, Diag *diag, const char *path, const char *text);
const char *import_tracery(Arena *arena, Diag *diag, const char *path, const char *text);
const char *import_hex_describe(Arena *arena, Diag *diag, const char *path, const char *text);
const char *import_pasted(Arena *arena, Diag *diag, const char *path, const char *text);

bool import_is_perchance(Arena *arena, const char *text);

#endif
