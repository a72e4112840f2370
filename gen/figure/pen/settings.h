/* settings.h - checked reading of a figure's settings.
 *
 * `map` is figure->data or an item of one of its lists. An absent or empty setting gives the
 * fallback; so does a bad one, after an error that says what was wanted.
 */
#ifndef FIGURE_PEN_SETTINGS_H
#define FIGURE_PEN_SETTINGS_H

#include "figure/pen/kind.h"

const char *setting_text(Figure *figure, const Value *map, const char *key, const char *fallback);
int setting_int(Figure *figure, const Value *map, const char *key, int fallback, int low, int high);
/* Where a figure's numbering starts; by default, 1. */
int setting_first_number(Figure *figure, const char *key, int low);
bool setting_flag(Figure *figure, const Value *map, const char *key, bool fallback);
/* In points, from a number with pt, mm, cm or in. */
double setting_length(Figure *figure, const Value *map, const char *key, double fallback);
/* Shares of a width and a height, from per cent across and down. */
Point setting_spot(Figure *figure, const char *text);
/* The setting's position among the space-separated `choices`, from 0. */
int setting_choice(Figure *figure, const Value *map, const char *key, const char *choices,
                   int fallback);
/* The same for a text, without any error: -1 if it is none of them. */
int setting_find_choice(const Figure *figure, const char *text, const char *key,
                        const char *choices);
/* Never NULL. One text or map stands for a list of one. Errors if it has under `least` items or
 * is over the limit `most`; the list returned is then empty. */
const Value *setting_list(Figure *figure, const Value *map, const char *key, size_t least,
                          size_t most);
/* The same, with every item a map: one that is only text becomes {text_key: text}. Items may have
 * any other keys, since rolled rows bring all their fields. */
const Value *setting_rows(Figure *figure, const Value *map, const char *key, const char *text_key,
                          size_t least, size_t most);

/* An error, with a suggestion, for each key of `map` that is not in the space-separated `known`. */
void setting_check_keys(Figure *figure, const Value *map, const char *known);

#endif
