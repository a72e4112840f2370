/* stack.h - draws what has been cut from a galley. */
#ifndef LAYOUT_BLOCK_STACK_H
#define LAYOUT_BLOCK_STACK_H

#include "layout/block/flow.h"
#include "layout/galley/columns.h"

/* Opens the gaps between blocks so as to end at `flush_height`, if that takes little. */
void stack_draw(Flow *flow, Canvas *canvas, const Galley *galley, Stack stack, Point at,
                double flush_height);
/* The row's columns share `width`. */
void stack_draw_row(Flow *flow, Canvas *canvas, const Galley *galley, const Row *row, Point at,
                    double width, double flush_height);

/* The furthest footnote that the items from `from` up to `to` ask for. */
unsigned stack_notes_end(const Galley *galley, size_t from, size_t to);

#endif
