/* source.h - a zine's text and tables, parsed once and ready to roll any number of times. */
#ifndef ROLL_SOURCE_SOURCE_H
#define ROLL_SOURCE_SOURCE_H

#include "base/assets.h"
#include "base/value.h"
#include "table/catalogue.h"

typedef struct Source Source;

typedef struct {
    const char *name, *fallback, *description;
    SrcLoc loc;
    bool is_number;
    bool is_secret;   /* no players' file names it */
    int64_t min, max; /* INT64_MIN and INT64_MAX where none is set */
    Strings choices;
} Param;

typedef VEC(Param) Params;

/* `path` is a Markdown, CSV, TSV or XML file; a bundled game's is
 * "rollpress:content/NAME/zine.md". Every file is read through `assets`, whose allowed folders
 * the caller has set. On bad input, adds every problem found and returns NULL. */
const Source *source_load(Arena *arena, Diag *diag, Assets *assets, const char *path);
/* As source_load, but after errors it gives what did load, which must not be rolled. NULL for
 * another tool's file. */
const Source *source_load_partly(Arena *arena, Diag *diag, Assets *assets, const char *path);

/* A map, its tags not rolled. */
const Value *source_front_matter(const Source *source);
const Catalogue *source_tables(const Source *source);
const Params *source_params(const Source *source);
/* Of every file read, in hexadecimal. */
const char *source_hash(const Source *source);

#endif
