/* naming.h - fresh seeds, and the names of output files. */
#ifndef BUILD_NAMING_H
#define BUILD_NAMING_H

#include "roll/eval/instance.h"

/* Short and easy to say, such as "salt-lantern-42". */
const char *naming_fresh_seed(Arena *arena, uint64_t random);

/* "NAME-SEED[.VARIANT][RUN][.player]": one path step, whatever its parts hold. `look` is a
 * record's; a template or theme file counts by its stem alone. `run` is "", or such as
 * ".copies-1-50". One edition's stem need not start with another's. */
const char *naming_stem(Arena *arena, const Instance *instance, const Value *look, Edition edition,
                        const char *seed, const char *run);

#endif
