/* leads.h - paragraphs that belong with the block after them. */
#ifndef LAYOUT_BLOCK_LEADS_H
#define LAYOUT_BLOCK_LEADS_H

#include "doc/doc.h"

/* Short and wholly bold: its writer means it as a heading. */
bool leads_as_heading(const DocNode *node);
/* Short, and between a heading and another block. `previous` may be NULL. */
bool leads_section(const DocNode *paragraph, const DocNode *previous);
/* It announces the list, table, picture or box that follows. `previous` may be NULL. */
bool leads_in(const DocNode *paragraph, const DocNode *previous);

#endif
