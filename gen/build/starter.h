/* starter.h - the files of a new zine. */
#ifndef BUILD_STARTER_H
#define BUILD_STARTER_H

#include "build/build.h"

/* Those of a bundled game or example, or of the small commented zine for NULL; or else errors. */
BuiltFiles starter_files(const Host *host, Arena *arena, Diag *diag, const char *game);

#endif
