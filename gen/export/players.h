/* players.h - the players' edition as Markdown.
 *
 * It is written from the players' document tree, never from the rolled text, so it can hold only
 * what their pages are made from.
 */
#ifndef EXPORT_PLAYERS_H
#define EXPORT_PLAYERS_H

#include "roll/record/record.h"

/* "STEM.md", a source that builds the players' pages in either form, then the files that it names,
 * in the folder "STEM.assets". On bad input, adds errors and returns none. */
ExportedFiles export_for_players(Arena *arena, Diag *diag, const Record *record, const char *stem);

/* That source alone, less its look, to compare what players see in two instances. A picture's name
 * in it comes from the picture's content. NULL on bad input. */
const char *export_players_text(Arena *arena, const Instance *instance, Assets *assets);

#endif
