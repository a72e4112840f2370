#include "cli/jobs.h"

#include "base/arena.h"
#include "base/bounds.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

struct Thread {
    pthread_t id;
};

static pthread_mutex_t locks[] = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER,
                                  PTHREAD_MUTEX_INITIALIZER};
_Static_assert(COUNT_OF(locks) == LOCK_COUNT, "a mutex for each lock");

/* While jobs_run has the cores, a helping thread would only be in the way. */
static bool are_cores_taken;

static void lock(Lock which) {
    pthread_mutex_lock(&locks[which]);
}

static void unlock(Lock which) {
    pthread_mutex_unlock(&locks[which]);
}

static Thread *start(ThreadWork *work, void *argument) {
    if (are_cores_taken)
        return NULL;
    Thread *thread = or_out_of_memory(malloc(sizeof *thread));
    if (pthread_create(&thread->id, NULL, work, argument) == 0)
        return thread;
    free(thread);
    return NULL;
}

static void join(Thread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}

const Threads JOBS_THREADS = {lock, unlock, start, join};

void jobs_run(int64_t asked, int64_t tasks, ThreadWork *work, void *shared) {
    int64_t jobs = asked ? asked : sysconf(_SC_NPROCESSORS_ONLN), others = 0;
    pthread_t threads[MAX_JOBS];
    are_cores_taken = true;
    while (others + 1 < jobs && others + 1 < tasks && others + 1 < MAX_JOBS &&
           pthread_create(&threads[others], NULL, work, shared) == 0)
        others++;
    work(shared);
    while (others)
        pthread_join(threads[--others], NULL);
    are_cores_taken = false;
}
