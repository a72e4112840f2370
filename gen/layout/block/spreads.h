/* spreads.h - a run of keyed entries, set so that no page turn splits one. */
#ifndef LAYOUT_BLOCK_SPREADS_H
#define LAYOUT_BLOCK_SPREADS_H

#include "layout/block/flow.h"

/* A heading of this level or above, directly in the node, starts an entry. 0 unless the node is
 * such a group, and has a heading. */
int spreads_entry_level(const DocNode *node);

#endif
