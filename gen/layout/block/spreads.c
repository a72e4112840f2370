#include "layout/block/spreads.h"

int spreads_entry_level(const DocNode *node) {
    int level = 0;
    if (node->kind != DOC_GROUP || node->group != GROUP_SPREADS)
        return 0;
    DOC_EACH_CHILD (child, node)
        if (child->kind == DOC_HEADING && (!level || child->number < level))
            level = child->number;
    return level;
}
