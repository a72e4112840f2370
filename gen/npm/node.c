/* The calls that fill the C library's structures, whose layout system.js should not know. */
#include "npm/node.h"

#include "cli/disk.h"

#define NANOSECONDS 1000000000
#define FILE_CLOCK_LAG 20 /* milliseconds by which a system's stamps on files may be behind */

typedef struct {
    char *names;
    const char *next;
    struct dirent entry;
} Folder;

__attribute__((constructor)) static void start(void) {
    disk_separator = node_separator();
    /* Emscripten takes every stream for a terminal. */
    setvbuf(stdout, NULL, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, 0);
}

static struct timespec time_of(int64_t nanoseconds) {
    return (struct timespec){(time_t)(nanoseconds / NANOSECONDS), nanoseconds % NANOSECONDS};
}

int node_stat(const char *path, bool follows_links, struct stat *status) {
    NodeStatus found;
    if (node_status(path, follows_links, &found) != 0)
        return -1;
    /* A size that size_t cannot hold must still be over every limit. */
    *status = (struct stat){.st_mode = (mode_t)found.mode,
                            .st_size = found.size < UINT32_MAX ? found.size : UINT32_MAX - 1,
                            .st_dev = (dev_t)found.device,
                            .st_ino = (ino_t)found.inode,
                            .st_ctim = time_of(found.changed_nanoseconds)};
    return 0;
}

DIR *node_opendir(const char *path) {
    char *names = node_names(path);
    if (!names)
        return NULL;
    Folder *folder = or_out_of_memory(malloc(sizeof *folder));
    *folder = (Folder){.names = names, .next = names};
    return (DIR *)folder;
}

struct dirent *node_readdir(DIR *folder) {
    Folder *listed = (Folder *)folder;
    if (!*listed->next)
        return NULL;
    snprintf(listed->entry.d_name, sizeof listed->entry.d_name, "%s", listed->next);
    listed->next += strlen(listed->next) + 1;
    return &listed->entry;
}

int node_closedir(DIR *folder) {
    free(((Folder *)folder)->names);
    free(folder);
    return 0;
}

/* Node's clock is rounded down to a millisecond, so one more is never early. */
int node_clock_gettime(clockid_t clock, struct timespec *now) {
    int shift = clock == CLOCK_REALTIME_COARSE ? -FILE_CLOCK_LAG : 1;
    *now = time_of(((int64_t)node_milliseconds() + shift) * 1000000);
    return 0;
}

int node_nanosleep(const struct timespec *time, struct timespec *left) {
    (void)left;
    return node_sleep((double)time->tv_sec * 1e3 + (double)time->tv_nsec / 1e6);
}

int node_sigmask(int how, const sigset_t *signals, sigset_t *before) {
    (void)signals;
    node_hold_signals(how == SIG_BLOCK);
    return before ? sigemptyset(before) : 0;
}
