/* art.h - the pictures and other files that a saved instance must carry. */
#ifndef BUILD_ART_H
#define BUILD_ART_H

#include "doc/design/theme.h"
#include "roll/record/record.h"
#include "text/font.h"

typedef struct {
    Form form;
    bool for_gm, for_players;
} Parsed;

/* Reads them into `record->assets`. A record can be built in any edition, form and format, so it
 * needs the art of those not `parsed` already. */
void art_read_all(const Record *record, const Theme *theme, Fonts *fonts, Parsed parsed);

#endif
