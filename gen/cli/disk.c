#include "cli/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

char disk_separator = '/';
static char program_path[PATH_MAX];
static Memo memo;

const char *disk_typed_path(Arena *arena, const char *typed) {
    char *path = str_copy(arena, typed);
    for (char *at = path; (at = strchr(at, disk_separator)); at++)
        *at = '/';
    return path;
}

static void find_program(void) {
    if (!realpath("/proc/self/exe", program_path))
        program_path[0] = '\0';
}

const char *disk_path(Arena *arena, const char *path) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!str_starts(path, DATA_PREFIX))
        return path;
    pthread_once(&once, find_program);
    return str_format(arena, "%s/../share/rollpress/%s", path_folder(arena, program_path),
                      path + strlen(DATA_PREFIX));
}

static HostEntry find(const Host *host, const char *path, const char **why) {
    (void)host;
    Arena *scratch = arena_new();
    struct stat status;
    HostEntry entry = {ENTRY_NONE, 0};
    if (stat(disk_path(scratch, path), &status) != 0)
        *why = strerror(errno);
    else if (S_ISREG(status.st_mode))
        entry = (HostEntry){ENTRY_FILE, (size_t)status.st_size};
    else
        entry.kind = S_ISDIR(status.st_mode) ? ENTRY_FOLDER : ENTRY_OTHER;
    arena_free(scratch);
    return entry;
}

static const char *resolve(const Host *host, Arena *arena, const char *path, const char **why) {
    (void)host;
    char real[PATH_MAX];
    if (realpath(disk_path(arena, path), real))
        return str_copy(arena, real);
    *why = strerror(errno);
    return NULL;
}

static void unmap(void *object) {
    const Bytes *mapped = object;
    munmap((void *)mapped->data, mapped->size);
}

/* Little of a font is ever looked at. The rest of the last page supplies the NUL. */
static Bytes map_font(Arena *arena, const char *path, int file, size_t size) {
    if (!str_starts(path, DATA_PREFIX "fonts/") || size % (size_t)sysconf(_SC_PAGESIZE) == 0)
        return (Bytes){0};
    Bytes mapped = {mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0), size};
    if (mapped.data == MAP_FAILED)
        return (Bytes){0};
    arena_defer(arena, unmap, arena_copy(arena, &mapped, sizeof mapped));
    return mapped;
}

static Bytes read_all(Arena *arena, int file, size_t size) {
    char *data = arena_alloc(arena, size + 1, 1);
    size_t done = 0;
    ssize_t got = 0;
    while (done < size && (got = read(file, data + done, size - done)) > 0)
        done += (size_t)got;
    return got < 0 ? (Bytes){0} : (Bytes){data, done};
}

static Bytes read_file(const Host *host, Arena *arena, const char *path, size_t size,
                       const char **why) {
    (void)host;
    /* Non-blocking, in case a named pipe has taken the file's place. */
    int file = open(disk_path(arena, path), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        *why = strerror(errno);
        return (Bytes){0};
    }
    Bytes bytes = map_font(arena, path, file, size);
    if (!bytes.data)
        bytes = read_all(arena, file, size);
    if (!bytes.data)
        *why = strerror(errno);
    close(file);
    return bytes;
}

static Strings list(const Host *host, Arena *arena, const char *folder) {
    (void)host;
    Strings names = {0};
    DIR *entries = opendir(disk_path(arena, folder));
    if (!entries)
        return names;
    for (const struct dirent *entry; (entry = readdir(entries));)
        VEC_PUSH(arena, &names, str_copy(arena, entry->d_name));
    closedir(entries);
    return names;
}

const Host DISK = {find, resolve, read_file, list, .patterns = "/usr/share/hyphen", .memo = &memo};
