/* loader.h - the steps of source_load. Private to roll/ and export/. */
#ifndef ROLL_SOURCE_LOADER_H
#define ROLL_SOURCE_LOADER_H

#include "roll/source/parser.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    Assets *assets;
    Source *source;
    Hash games, credited;
    Buf digests;
    size_t bytes, lines, tags; /* read so far */
    int depth;
} Loader;

/* source.c. Past a limit, each adds an error and gives false or NULL. */
/* Counts text in, before anything is spent on parsing it. */
bool loader_count(Loader *loader, const char *text, SrcLoc from);
bool loader_may_nest(Loader *loader, SrcLoc from);
/* `path` is what assets_find gave. */
const char *loader_read_found(Loader *loader, const char *path, SrcLoc from);
/* Sets *file before it loads what the text includes. */
void loader_add_embedded(Loader *loader, Unit *unit, File **file, const Markdown *markdown);

/* front_matter.c */
/* Whether tags work in that key's value. */
bool front_is_rolled(const char *key);
void front_declare_names(Loader *loader, Unit *unit);
void front_parse_tags(Parser *parser, Unit *unit);

/* params.c */
/* An included file's parameter yields to one of that name that the unit already has. */
void params_read(Loader *loader, Unit *unit, const Value *front);
/* The choice that `text` names, spelt as it was declared; or NULL. */
const char *param_choice(Arena *arena, const Param *param, const char *text);
/* Why `text` is no value for the parameter, or NULL. */
const char *param_fault(Arena *arena, const Param *param, const char *text);

/* credits.c */
/* Passes over one that is empty or already there. */
void credits_add(Loader *loader, const Unit *unit, Credit credit);
void credits_gather(Loader *loader, const Unit *unit);
/* The source's. Those of a game that players see none of in `rolled` are the referee's alone. */
Credits credits_of_roll(Arena *arena, const Source *source, const char *rolled);
Credits credits_for_players(Arena *arena, const Credits *all);
/* From a title, or a map of title, author, licence, url and note. */
Credit credit_from_value(const Value *map);
Value *credits_to_value(Arena *arena, const Credits *credits);

/* unit_language.c */
void unit_read_language(Loader *loader, Unit *unit);

/* unit_tables.c */
/* These add a file's tables to the unit. */
void tables_read_markdown(Loader *loader, Unit *unit, File *file, const Markdown *markdown);
void tables_read_file(Loader *loader, Unit *unit, const char *path, const char *text);
void tables_add_hidden(Loader *loader, Unit *unit, Table *table);
/* The unit's table that was read from the same lines, or NULL. */
Table *tables_same_as(Arena *arena, const Unit *unit, const Table *table);
void tables_index(Loader *loader, Unit *unit);
void tables_parse_cells(Parser *parser, bool in_text);
void tables_parse_printed(Parser *parser);

/* unit_names.c */
void names_declare(Arena *arena, Unit *unit, const char *name, SrcLoc loc);
void names_add_field(Arena *arena, Unit *unit, const char *name);
/* Declares every name that tags in `text` set, adding its key to `keys` if that is not NULL. */
void names_declare_in(Arena *arena, Unit *unit, SrcLoc loc, const char *text, Hash *keys);
void names_declare_in_tag(Arena *arena, Unit *unit, SrcLoc loc, const char *tag);
/* After parsing: unknown fields and labels, and variables named like tables. */
void names_check(Parser *parser);

#endif
