/* survey.h - what a source holds and may need, found without rolling it. */
#ifndef BUILD_SURVEY_H
#define BUILD_SURVEY_H

#include "build/request.h"

typedef struct {
    Tables tables;
    Params params;
    Strings files; /* its own that any roll, in any look, may read; a few may prove needless */
    Strings games; /* the bundled ones that it is, or includes */
} Survey;

/* Of as much as will load: check_request tells of the faults. `path` is no record. */
Survey survey_source(Arena *arena, const BuildRequest *request, const char *path);
/* "3–5", or the cards as written. */
const char *survey_row_key(Arena *arena, const TableRow *row);

#endif
