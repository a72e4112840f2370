/* progress.h - a progress bar on standard error, drawn only on a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

/* Start with `Progress progress = {.what = "copies", .total = 500}`. Threads take turns at it. */
typedef struct {
    const char *what;
    int64_t total, done;
} Progress;

void progress_advance(Progress *progress, int64_t steps);
/* Takes the bar off the screen, at the end or before other output. */
void progress_clear(void);

#endif
