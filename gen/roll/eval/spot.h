/* spot.h - cues round the text that each roll prints. Private to roll/eval/.
 *
 * They say only where a result can be pointed at, and must never change what is printed.
 */
#ifndef ROLL_EVAL_SPOT_H
#define ROLL_EVAL_SPOT_H

#include "roll/eval/eval.h"

/* Its origin; or else that of the first spot in its text, or 0. */
uint32_t spots_origin(Datum datum);

/* Each of these returns how many spots it opened. `origin` is a Datum's. */
size_t spots_open(Eval *eval, Buf *out, uint32_t origin);
/* Also for the rolls of this tag that `result` has no spot for, such as a count of draws. */
size_t spots_open_result(Eval *eval, Buf *out, uint32_t origin, const char *result);
/* For the dice of this tag, which decide how often a loop turns. */
size_t spots_open_dice(Eval *eval, Buf *out);
/* For a way of an `if` that compared an earlier result. Only a phrase counts as printed by that
 * roll: whole paragraphs would put a great deal of fixed text under the pointer. */
size_t spots_open_phrase(Eval *eval, Buf *out, uint32_t origin, const Nodes *body);
void spots_close(Buf *out, size_t count);

/* `item`, with a spot in its text if it is a fixed word of a list and a roll gave its place. */
Datum spots_enclose_word(Eval *eval, Datum item, uint32_t origin);
/* `out` ends with a figure, from `start`. It becomes a spot if one roll gave all that it shows. */
void spots_enclose_figure(Eval *eval, Buf *out, size_t start);
/* Adds the spots of a value in front matter, if it is one that pages print. */
void spots_add_front(Eval *eval, Buf *out, const char *key, const char *rolled);

#endif
