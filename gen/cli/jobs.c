#include "cli/jobs.h"

#include "base/bounds.h"

#include <pthread.h>
#include <unistd.h>

void jobs_run(int64_t asked, int64_t tasks, void *(*work)(void *), void *shared) {
    int64_t jobs = asked ? asked : sysconf(_SC_NPROCESSORS_ONLN), others = 0;
    pthread_t threads[MAX_JOBS];
    while (others + 1 < jobs && others + 1 < tasks && others + 1 < MAX_JOBS &&
           pthread_create(&threads[others], NULL, work, shared) == 0)
        others++;
    work(shared);
    while (others)
        pthread_join(threads[--others], NULL);
}
