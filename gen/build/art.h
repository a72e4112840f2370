/* art.h - the pictures and other files that a saved instance must carry. */
#ifndef BUILD_ART_H
#define BUILD_ART_H

#include "doc/design/theme.h"
#include "roll/record/record.h"
#include "text/font.h"

/* Reads them into `record->assets`. A record can be built in any edition, form and format, so it
 * needs the art of those not built now. */
void art_read_all(const Record *record, const Theme *theme, Fonts *fonts);

#endif
