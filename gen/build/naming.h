/* naming.h - fresh seeds, and the names of output files. */
#ifndef BUILD_NAMING_H
#define BUILD_NAMING_H

#include "roll/eval/instance.h"

/* Short and easy to say, such as "salt-lantern-42". */
const char *naming_fresh_seed(Arena *arena);
/* `given`; or if that is NULL a fresh seed, which it prints on standard error. */
const char *naming_seed(Arena *arena, const char *given);

/* "NAME-SEED[.VARIANT]": one path step, whatever its parts hold, and different for different
 * requests. `look` is a record's; a template or theme file counts by its stem alone. */
const char *naming_stem(Arena *arena, const char *name, const RollRequest *request,
                        const Value *look);

#endif
