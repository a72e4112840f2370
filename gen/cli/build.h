/* build.h - the main job, for the commands that do it: build, watch and check. */
#ifndef CLI_BUILD_H
#define CLI_BUILD_H

#include "cli/command.h"

#define BUILD_OPTIONS                                                                              \
    "seed out format edition template theme paper set reroll choose allow impose sheet flip "      \
    "creep test-sheet vendor binding stock spine shop"

/* With a fresh seed, which it prints, if the options have none and the file at `path` is no record.
 */
Options build_with_seed(Arena *arena, const Options *options, const char *path);
const char *build_folder(const Options *options);

/* Builds and writes one instance. Whether or not that works, *read is the files that it read. */
bool build_once(Arena *arena, Diag *diag, const Options *options, Strings *read);
/* Builds --copies instances. */
bool build_print_run(Arena *arena, Diag *diag, const Options *options);
/* Typesets one instance for its messages alone. */
void build_dry_run(Arena *arena, Diag *diag, const Options *options, const char *path);

#endif
