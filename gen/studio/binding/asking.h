/* asking.h - a call's request, read from its JSON. A bad value is an error, and reads as absent. */
#ifndef STUDIO_BINDING_ASKING_H
#define STUDIO_BINDING_ASKING_H

#include "studio/binding/call.h"

/* NULL if it is absent. */
const char *asking_text(const Call *call, const char *key);
/* The same, but then with an error. */
const char *asking_needed_text(const Call *call, const char *key);
/* A whole number from 0; or an error, and -1. */
int64_t asking_index(const Call *call, const char *key);

/* With the files as they are now, and all in `arena`. NULL after an error. */
BuildRequest *asking_request(Arena *arena, const Call *call);
/* The same, with a print run's settings. */
BuildRequest *asking_run_request(Arena *arena, const Call *call);

/* Frees the solved deals that every request shares. */
void asking_forget_deals(void);

#endif
