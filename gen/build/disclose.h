/* disclose.h - which of the parameters that were set may be named in the players' files.
 *
 * No source says which are secret, so each is judged by rolling again without it. A parameter can
 * be secret under one seed and not another, so every copy of a print run is judged for itself.
 */
#ifndef BUILD_DISCLOSE_H
#define BUILD_DISCLOSE_H

#include "roll/eval/instance.h"

/* Without a `source` all are withheld, as they are once results are adjusted: no command would then
 * roll the pages. Other rolls' pictures are read through `assets` too. */
const Disclosure *disclose_params(Arena *arena, const Source *source, const Instance *instance,
                                  Assets *assets);

#endif
