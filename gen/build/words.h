/* words.h - the parts of a request that a user gives as words, read alike for every front end. */
#ifndef BUILD_WORDS_H
#define BUILD_WORDS_H

#include "build/request.h"

/* NULL where not given. */
typedef struct {
    const char *format; /* a list, with commas */
    const char *edition, *impose, *sheet, *flip, *binding;
} RequestWords;

/* Sets the request's enums, and adds an error for each word that is not known. */
void words_read(Diag *diag, const RequestWords *words, BuildRequest *request);
/* A whole number from 1 to `most`; or an error about `setting`. */
int64_t words_read_count(Diag *diag, const char *setting, const char *text, int64_t most);

#endif
