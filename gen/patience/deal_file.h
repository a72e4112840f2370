/* deal_file.h - deals as JSON: {"deals": [...]}, as in a record, or a bare list, or one deal. */
#ifndef PATIENCE_DEAL_FILE_H
#define PATIENCE_DEAL_FILE_H

#include "patience/par.h"

typedef struct {
    Deal deal;
    const char *json; /* as it was given, for the keys that are the user's own */
} FiledDeal;

typedef VEC(FiledDeal) FiledDeals;

/* `text` is decoded already. On bad input, adds errors and returns no deals. */
FiledDeals deal_file_parse(Arena *arena, Diag *diag, const char *path, const char *text);
/* One line of JSON: the deal with its verdict and, if it was won, its par and solution. */
const char *deal_file_entry(Arena *arena, const FiledDeal *filed, const Solution *solution);

#endif
