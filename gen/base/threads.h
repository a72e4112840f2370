/* threads.h - the threads that a front end may lend. Without them, all work is done in turn.
 *
 * They are the process's, not a Host's, since the locks guard libraries' global state.
 */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

typedef enum {
    LOCK_START, /* a library's first use */
    LOCK_CMARK,
    LOCK_MEMO,
    LOCK_COUNT
} Lock;

typedef struct Thread Thread;
typedef void *ThreadWork(void *argument);

typedef struct {
    void (*lock)(Lock lock);
    void (*unlock)(Lock lock);
    Thread *(*start)(ThreadWork *work, void *argument); /* NULL if it cannot */
    void (*join)(Thread *thread);
} Threads;

/* Call before anything else, if the core is to run on more than one thread. */
void threads_lend(const Threads *threads);

void threads_lock(Lock lock);
void threads_unlock(Lock lock);
/* NULL, with the work not done, if there is no thread to do it. */
Thread *threads_start(ThreadWork *work, void *argument);
/* Waits for the work to end. Accepts NULL. */
void threads_join(Thread *thread);

#endif
