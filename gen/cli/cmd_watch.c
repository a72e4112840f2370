/* Polls the files that the last build read or missed. That sees every editor's way of saving, and
 * network folders too, which change notices do not. */
#include "cli/building.h"

#include "build/locate.h"
#include "cli/disk.h"
#include "cli/messages.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

#define POLL_NANOSECONDS 150000000

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

/* When each path last changed, or 0 if it is not there. */
static int64_t *change_times(Arena *arena, const Strings *paths) {
    int64_t *times = NEW_ARRAY(arena, int64_t, paths->count);
    struct stat status;
    for (size_t i = 0; i < paths->count; i++)
        times[i] =
            stat(disk_path(arena, paths->items[i]), &status) == 0 ? nanoseconds(status.st_ctim) : 0;
    return times;
}

static int64_t clock_now(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return nanoseconds(now);
}

/* A file saved since the build `started` has changed already; one stamped in the future has not. */
static void wait_for_change(Arena *arena, Strings paths, const char *operand, int64_t started) {
    int64_t now = clock_now(CLOCK_REALTIME);
    size_t files = paths.count;
    VEC_PUSH(arena, &paths, operand);
    const int64_t *before = change_times(arena, &paths);
    bool changed = false;
    for (size_t i = 0; i < files; i++)
        changed |= before[i] >= started && before[i] <= now;
    do {
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
        Arena *scratch = arena_new();
        changed |= memcmp(before, change_times(scratch, &paths), paths.count * sizeof *before) != 0;
        arena_free(scratch);
    } while (!changed);
}

static int run(Arena *arena, Diag *diag, const Options *options) {
    const char *operand = options->operands.items[0];
    const char *path = locate_path(&DISK, arena, diag, operand);
    if (!path)
        return EXIT_BAD_INPUT;
    Options seeded = building_with_seed(arena, options, path);
    for (;;) {
        Diag round = {.arena = arena_new()};
        int64_t started = clock_now(CLOCK_REALTIME_COARSE); /* the clock that stamps files */
        Strings read;
        bool built = building_once(round.arena, &round, &seeded, &read);
        fflush(stdout);
        messages_print_all(&round, 0, locate_takes_seed(path));
        fprintf(stderr, "%s Watching %s; Ctrl-C stops.\n", built ? "Built." : "Not built.",
                operand);
        wait_for_change(round.arena, read, operand, started);
        arena_free(round.arena);
    }
}

const Command COMMAND_WATCH = {
    .name = "watch",
    .operands = "SOURCE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Build with one seed, and again whenever a file is saved",
    .options = BUILD_OPTIONS,
    .examples = "rollpress watch my-zine --seed draft\n",
    .run = run,
};
