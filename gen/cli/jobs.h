/* jobs.h - one piece of work shared among threads. */
#ifndef CLI_JOBS_H
#define CLI_JOBS_H

#include "base/threads.h"

#include <stdint.h>

/* For the core. */
extern const Threads JOBS_THREADS;

/* Calls `work(shared)` on `asked` threads, or on one a core if that is 0, and waits for them. The
 * caller's is one of them, and there are no more than there are `tasks`. */
void jobs_run(int64_t asked, int64_t tasks, ThreadWork *work, void *shared);

#endif
