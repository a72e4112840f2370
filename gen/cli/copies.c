/* A print run, on threads. Each opens the source for itself and typesets whichever copy is next;
 * the copies are then written strictly in order, so nothing depends on the number of threads, and
 * only one copy a thread is ever in memory. */
#include "cli/building.h"

#include "build/print_run.h"
#include "cli/jobs.h"
#include "cli/messages.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <pthread.h>

typedef struct {
    const Options *options;
    int64_t end;
    pthread_mutex_t lock; /* over all that follows */
    pthread_cond_t turn_taken;
    Diag *diag;
    PrintRun *run;
    int64_t next_to_make, next_to_write;
    bool failed;
    Progress progress;
} Copies;

static bool write_copy(Arena *arena, Copies *copies, const Project *project, const Build *copy) {
    progress_clear();
    if (!print_run_add(copies->run, project, copy) ||
        !output_write(arena, copies->diag, copies->options->out, &copy->files, &copy->read))
        return false;
    progress_advance(&copies->progress, 1);
    return true;
}

/* False when there is no more to do. */
static bool make_next_copy(Copies *copies, const Project *project) {
    pthread_mutex_lock(&copies->lock);
    int64_t number = copies->failed ? copies->end : copies->next_to_make++;
    pthread_mutex_unlock(&copies->lock);
    if (number >= copies->end)
        return false;

    Diag diag = {.arena = arena_new()};
    Build copy = print_run_make(diag.arena, &diag, project, number);

    pthread_mutex_lock(&copies->lock);
    while (copies->next_to_write != number)
        pthread_cond_wait(&copies->turn_taken, &copies->lock);
    if (!copies->failed) {
        diag_merge(copies->diag, &diag);
        copies->failed = !write_copy(diag.arena, copies, project, &copy);
    }
    copies->next_to_write++;
    pthread_cond_broadcast(&copies->turn_taken);
    pthread_mutex_unlock(&copies->lock);
    arena_free(diag.arena);
    return true;
}

static void *work(void *shared) {
    Copies *copies = shared;
    Diag diag = {.arena = arena_new()};
    Project project;
    bool opened = project_open(diag.arena, &diag, &copies->options->request, &project);
    pthread_mutex_lock(&copies->lock);
    diag_merge(copies->diag, &diag);
    copies->failed |= !opened;
    pthread_mutex_unlock(&copies->lock);
    while (opened && make_next_copy(copies, &project)) {
    }
    arena_free(diag.arena);
    return NULL;
}

static bool append(void *output, const char *path, Bytes bytes) {
    return output_append(output, path, bytes);
}

bool building_copies(Arena *arena, Diag *diag, const Options *options) {
    const BuildRequest *request = &options->request;
    int64_t first = request_first_copy(request);
    Output output = {arena, diag, .named = options->out};
    Copies copies = {.options = options,
                     .end = first + request->copies,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .turn_taken = PTHREAD_COND_INITIALIZER,
                     .diag = diag,
                     .run = print_run_new(arena, diag, request, append, &output),
                     .next_to_make = first,
                     .next_to_write = first,
                     .progress = {.what = "copies", .total = request->copies}};
    jobs_run(options->jobs, request->copies, work, &copies);
    progress_clear();
    if (!output_finish(&output, !copies.failed && print_run_finish(copies.run)))
        return false;
    messages_print_advice(arena, print_run_advice(copies.run));
    return true;
}
