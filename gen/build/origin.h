/* origin.h - a saved record, and the source that it names.
 *
 * Anyone can write a record, and name any file in it. So that file is used, and its faults are
 * shown, only if the user allows its folder or the record proves to have been rolled from it.
 */
#ifndef BUILD_ORIGIN_H
#define BUILD_ORIGIN_H

#include "build/request.h"
#include "roll/record/record.h"

/* On bad input, adds errors and returns false. */
bool origin_read_record(Arena *arena, Diag *diag, const BuildRequest *request, const char *path,
                        Record *record);
/* Whether the record may have its source read, though that has changed. */
bool origin_may_read(Arena *arena, const BuildRequest *request, const Record *record);

#endif
