/* naming.h - fresh seeds, and the names of output files. */
#ifndef BUILD_NAMING_H
#define BUILD_NAMING_H

#include "roll/record/record.h"

/* Short and easy to say, such as "salt-lantern-42". */
const char *naming_fresh_seed(Arena *arena, uint64_t random);

/* Why `name` cannot be the stem of files, or NULL. */
const char *naming_fault(const char *name);

/* "NAME-SEED[.VARIANT][RUN][.player]", or the record's own name in place of the first three: one
 * path step, whatever its parts hold. A template or theme file counts by its stem alone. `run` is
 * "", or such as ".copies-1-50". One edition's stem need not start with another's. */
const char *naming_stem(Arena *arena, const Record *record, Edition edition, const char *seed,
                        const char *run);

#endif
