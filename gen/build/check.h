/* check.h - every problem of a source or record, whether or not one roll would meet it. */
#ifndef BUILD_CHECK_H
#define BUILD_CHECK_H

#include "build/request.h"

/* Needs no seed. Returns whether it was a record, whose messages may name any file at all. */
bool check_request(Arena *arena, Diag *diag, const BuildRequest *request);

#endif
