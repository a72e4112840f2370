#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

void progress_advance(Progress *progress, long steps) {
    static const char full[] = "##############################";
    const int width = sizeof full - 1;
    progress->done += steps;
    if (isatty(STDERR_FILENO) && progress->total > 0)
        fprintf(stderr, "\r[%-*.*s] %ld of %ld %s", width,
                (int)(progress->done * width / progress->total), full, progress->done,
                progress->total, progress->what);
}

void progress_clear(void) {
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}
