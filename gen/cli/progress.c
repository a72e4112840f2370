#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

void progress_advance(Progress *progress, int64_t steps) {
    static const char full[] = "##############################";
    const int width = sizeof full - 1;
    progress->done += steps;
    if (isatty(STDERR_FILENO) && progress->total > 0)
        fprintf(stderr, "\r[%-*.*s] %" PRId64 " of %" PRId64 " %s", width,
                (int)(progress->done * width / progress->total), full, progress->done,
                progress->total, progress->what);
}

void progress_clear(void) {
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}
