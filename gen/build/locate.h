/* locate.h - from the name of a source to its file, and to the folders that it may read. */
#ifndef BUILD_LOCATE_H
#define BUILD_LOCATE_H

#include "build/request.h"

Strings locate_games(const Host *host, Arena *arena);
const char *locate_game_folder(Arena *arena, const char *name);
/* A file, a folder's zine.md or a bundled game's, in that order; or an error, and NULL. */
const char *locate_path(const Host *host, Arena *arena, Diag *diag, const char *name);
/* By the look of the file, so that a damaged record is still told from a Foundry table. */
bool locate_is_record(const Host *host, Arena *arena, const char *path);
/* Whether building the file at `path` takes a seed, as a record does not. */
bool locate_takes_seed(const char *path);
/* Allows the folder of `path`, and those that the request allows. */
Assets *locate_assets(Arena *arena, const BuildRequest *request, const char *path);
/* Those, and the folder of a template, theme or vendor's file that it names, for fonts and art. */
Assets *locate_typesetting_assets(Arena *arena, const BuildRequest *request, const char *path);
/* Finds the request's source and loads it; or an error, and NULL. A record is refused. */
const Source *locate_source(Arena *arena, Diag *diag, const BuildRequest *request);

#endif
