/* convert.h - another tool's file to our Markdown, by whichever importer it needs. */
#ifndef BUILD_CONVERT_H
#define BUILD_CONVERT_H

#include "build/build.h"

/* Whether it is Markdown or tables that a build takes as they are, faults and all. */
bool convert_is_needless(const Host *host, Arena *arena, const char *path);
/* One file; or an error, and none. */
BuiltFiles convert_file(const Host *host, Arena *arena, Diag *diag, const char *path);
/* Warns of faults in the result's tables, as lines of `path`, where it has been put. */
void convert_warn(Arena *arena, Diag *diag, const char *path, const char *markdown);

#endif
