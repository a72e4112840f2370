/* shown.h - building new settings that hold only what a figure draws.
 *
 * A kind's `show` starts from nothing and names each thing that it keeps, so a field that nobody
 * thought of is left out. `from` is figure->data or an item of one of its lists; `to` is its like
 * in the new data.
 */
#ifndef FIGURE_PEN_SHOWN_H
#define FIGURE_PEN_SHOWN_H

#include "figure/pen/kind.h"

/* Copies those of the space-separated `keys` that have a value. */
void shown_keep(Figure *figure, Value *to, const Value *from, const char *keys);
/* The same for settings that name a motif. */
void shown_keep_motifs(Figure *figure, Value *to, const Value *from, const char *keys);
/* For a list of rows of which only `field`, a motif, is used. */
void shown_keep_motif_list(Figure *figure, Value *to, const Value *from, const char *key,
                           const char *field);

/* An empty map, to fill and give to shown_add_row. */
Value *shown_row(Figure *figure);
/* Appends to the list `key` of `to`, which it makes if need be. A row that has only `text_key`
 * becomes that text, as setting_rows reads it. */
void shown_add_row(Figure *figure, Value *to, const char *key, Value *row, const char *text_key);

#endif
