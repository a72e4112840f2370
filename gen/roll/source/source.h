/* source.h - a zine's text and tables, parsed once and ready to roll any number of times. */
#ifndef ROLL_SOURCE_SOURCE_H
#define ROLL_SOURCE_SOURCE_H

#include "base/assets.h"
#include "base/value.h"
#include "table/catalogue.h"

typedef struct Source Source;

/* `path` is a Markdown, CSV, TSV or XML file; a bundled game's is
 * "rollpress:content/NAME/zine.md". Every file is read through `assets`, whose allowed folders
 * the caller has set. On bad input, adds every problem found and returns NULL. */
const Source *source_load(Arena *arena, Diag *diag, Assets *assets, const char *path);

/* A map, its tags not rolled. */
const Value *source_front_matter(const Source *source);
const Catalogue *source_tables(const Source *source);
/* Of every file read, in hexadecimal. */
const char *source_hash(const Source *source);

#endif
