/* locate.h - from a SOURCE on the command line to its file. */
#ifndef BUILD_LOCATE_H
#define BUILD_LOCATE_H

#include "cli/command.h"

Strings locate_games(Arena *arena);
const char *locate_game_folder(Arena *arena, const char *name);
/* A file, a folder's zine.md or a bundled game's, in that order; or an error, and NULL. */
const char *locate_path(Arena *arena, Diag *diag, const char *operand);
/* By the look of the file, so that a damaged record is still told from a Foundry table. */
bool locate_is_record(Arena *arena, const char *path);
/* Allows the folder of `path`, and those given with --allow. */
Assets *locate_assets(Arena *arena, const Options *options, const char *path);
/* Those, and the folder of a template, theme or vendor's file given as an option, for its fonts and
 * art. */
Assets *locate_typesetting_assets(Arena *arena, const Options *options, const char *path);
/* Finds the source and loads it; or an error, and NULL. A record is refused. */
const Source *locate_source(Arena *arena, Diag *diag, const Options *options, const char *operand);

#endif
