#include "base/threads.h"

#include <stddef.h>

static const Threads *lent;

void threads_lend(const Threads *threads) {
    lent = threads;
}

void threads_lock(Lock lock) {
    if (lent)
        lent->lock(lock);
}

void threads_unlock(Lock lock) {
    if (lent)
        lent->unlock(lock);
}

Thread *threads_start(ThreadWork *work, void *argument) {
    return lent ? lent->start(work, argument) : NULL;
}

void threads_join(Thread *thread) {
    if (thread)
        lent->join(thread);
}
