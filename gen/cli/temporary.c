#include "cli/temporary.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU};

/* A handler can take no mutex. A thread holds the flag only with the signals blocked, so a handler
 * that waits for it is on another thread. Nothing is allocated meanwhile, since that may exit. */
static atomic_flag is_held = ATOMIC_FLAG_INIT;
static Temporary *unsettled;

static sigset_t hold(void) {
    sigset_t blocked, before;
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaddset(&blocked, SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    while (atomic_flag_test_and_set(&is_held))
        sched_yield();
    return before;
}

static void release(const sigset_t *before) {
    atomic_flag_clear(&is_held);
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

/* Keeps hold, so that no other thread makes one more before the end. */
static void remove_all(void) {
    hold();
    for (const Temporary *temporary = unsettled; temporary; temporary = temporary->next)
        unlink(temporary->hidden_path);
}

/* Dies of the same signal, so that a shell's loop stops too. */
static void stop(int number) {
    remove_all();
    signal(number, SIG_DFL);
    raise(number);
    sigset_t raised;
    sigemptyset(&raised);
    sigaddset(&raised, number);
    pthread_sigmask(SIG_UNBLOCK, &raised, NULL);
    _exit(128 + number); /* a container's first process outlives its own signal */
}

void temporary_catch_signals(void) {
    struct sigaction action = {.sa_handler = stop}, before;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        if (sigaction(SIGNALS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) /* nohup */
            sigaction(SIGNALS[i], &action, NULL);
    atexit(remove_all);
}

static bool create(Temporary *temporary) {
    sigset_t before = hold();
    /* Not by mkstemp, whose files only their owner may read. */
    temporary->file = open(temporary->hidden_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (temporary->file >= 0) {
        temporary->next = unsettled;
        temporary->link_to_it = &unsettled;
        if (unsettled)
            unsettled->link_to_it = &temporary->next;
        unsettled = temporary;
    }
    release(&before);
    return temporary->file >= 0;
}

Temporary *temporary_open(Arena *arena, const char *path) {
    static atomic_uint count;
    Temporary *temporary = NEW(arena, Temporary);
    temporary->path = path;
    do {
        temporary->hidden_path =
            str_format(arena, "%s/.rollpress-%d-%u", path_folder(arena, path), getpid(), count++);
        if (create(temporary))
            return temporary;
    } while (errno == EEXIST);
    return NULL;
}

size_t temporary_settle(const Temporaries *files, bool keep) {
    size_t named = 0;
    sigset_t before = hold();
    while (keep && named < files->count &&
           rename(files->items[named]->hidden_path, files->items[named]->path) == 0)
        named++;
    int cause = errno;
    for (size_t i = 0; i < files->count; i++) {
        const Temporary *temporary = files->items[i];
        if (i >= named)
            unlink(temporary->hidden_path);
        *temporary->link_to_it = temporary->next;
        if (temporary->next)
            temporary->next->link_to_it = temporary->link_to_it;
    }
    release(&before);
    errno = cause;
    return named;
}
