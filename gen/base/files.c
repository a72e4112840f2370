#include "base/files.h"

#include "base/bounds.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static char program_path[PATH_MAX];

static void find_program(void) {
    if (!realpath("/proc/self/exe", program_path))
        program_path[0] = '\0';
}

const char *path_on_disk(Arena *arena, const char *path) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!str_starts(path, DATA_PREFIX))
        return path;
    pthread_once(&once, find_program);
    return str_format(arena, "%s/../share/rollpress/%s", path_folder(arena, program_path),
                      path + strlen(DATA_PREFIX));
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    bool rooted = name[0] == '/' || str_starts(name, DATA_PREFIX);
    const char *whole = rooted ? name : str_format(arena, "%s/%s", folder, name);
    const char *root = str_starts(whole, DATA_PREFIX) ? DATA_PREFIX : whole[0] == '/' ? "/" : "";
    Strings steps = str_split(arena, whole + strlen(root), '/'), kept = {0};
    for (size_t i = 0; i < steps.count; i++) {
        const char *step = steps.items[i];
        if (str_eq(step, "..") && kept.count && !str_eq(VEC_LAST(&kept), ".."))
            kept.count--;
        else if (*step && !str_eq(step, "."))
            VEC_PUSH(arena, &kept, step);
    }
    return *root || kept.count ? str_format(arena, "%s%s", root, str_join(arena, &kept, "/")) : ".";
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    return length ? str_copy_n(arena, path, length > 1 ? length - 1 : 1) : ".";
}

const char *path_stem(Arena *arena, const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? str_copy_n(arena, name, (size_t)(dot - name)) : name;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static mode_t path_mode(const char *path) {
    Arena *scratch = arena_new();
    struct stat status;
    mode_t mode = stat(path_on_disk(scratch, path), &status) == 0 ? status.st_mode : 0;
    arena_free(scratch);
    return mode;
}

bool path_is_file(const char *path) {
    return S_ISREG(path_mode(path));
}

bool path_is_folder(const char *path) {
    return S_ISDIR(path_mode(path));
}

Strings path_list(Arena *arena, const char *folder) {
    Strings names = {0};
    struct dirent **entries;
    int count = scandir(path_on_disk(arena, folder), &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            VEC_PUSH(arena, &names, str_copy(arena, entries[i]->d_name));
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    return names;
}

/* The descriptor, or -1 with the cause in *why. */
static int open_within(Arena *arena, const char *path, size_t limit, size_t *size,
                       const char **why) {
    /* Non-blocking, or opening a named pipe would wait for ever. */
    int file = open(path_on_disk(arena, path), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    if (file < 0) {
        *why = strerror(errno);
        return -1;
    }
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        *why = "it is not an ordinary file";
    else if ((*size = (size_t)status.st_size) > limit)
        *why = str_format(arena, "it is over the size limit of %zu MB", limit / MEGABYTE);
    else
        return file;
    close(file);
    return -1;
}

Bytes file_read(Arena *arena, const char *path, size_t limit, const char **why) {
    size_t size = 0, done = 0;
    int file = open_within(arena, path, limit, &size, why);
    if (file < 0)
        return (Bytes){0};
    char *data = arena_alloc(arena, size + 1, 1);
    ssize_t got = 0;
    while (done < size && (got = read(file, data + done, size - done)) > 0)
        done += (size_t)got;
    if (got < 0)
        *why = strerror(errno);
    close(file);
    return got < 0 ? (Bytes){0} : (Bytes){data, done};
}

/* For a file that is not text at all, or NULL. */
static const char *advice_for_kind(Bytes bytes) {
    static const char *const kinds[][2] = {
        {"PK\x03\x04",
         "an office document or a zip; save a sheet as CSV in UTF-8, or prose as plain text"},
        {"\xD0\xCF\x11\xE0",
         "an office document; save a sheet as CSV in UTF-8, or prose as plain text"},
        {"%PDF-",
         "a PDF; build its .json record, or paste its text into a .txt file and import that"},
        {"\x89PNG", "a picture; show it from a Markdown file, with ![alt](path)"},
        {"\xFF\xD8\xFF", "a picture; show it from a Markdown file, with ![alt](path)"},
        {"\xFF\xFE", "UTF-16; save it with the encoding UTF-8"},
        {"\xFE\xFF", "UTF-16; save it with the encoding UTF-8"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (bytes.size >= strlen(kinds[i][0]) &&
            !memcmp(bytes.data, kinds[i][0], strlen(kinds[i][0])))
            return kinds[i][1];
    return NULL;
}

const char *file_decode(Arena *arena, Diag *diag, const char *path, Bytes bytes) {
    const char *from = bytes.data, *end;
    bool valid = g_utf8_validate_len(from, bytes.size, &end);
    char *text = arena_alloc(arena, (size_t)(end - from) + 1, 1), *to = text;
    int line = 1;
    if (end - from >= 3 && str_starts(from, "\xEF\xBB\xBF"))
        from += 3;
    for (; from < end; from++) {
        if (*from == '\r' && from + 1 < end && from[1] == '\n')
            continue;
        *to = *from == '\r' ? '\n' : *from;
        line += *to++ == '\n';
    }
    if (valid)
        return g_str_is_ascii(text) ? text : str_normalise(arena, text);
    const char *advice = advice_for_kind(bytes);
    if (advice)
        diag_error(diag, (SrcLoc){path, 1}, "this file is not UTF-8 text but %s", advice);
    else
        diag_error(diag, (SrcLoc){path, line},
                   "byte 0x%02X is not UTF-8 text; save the file with the encoding UTF-8",
                   (unsigned char)*end);
    return NULL;
}

const char *file_read_text(Arena *arena, Diag *diag, const char *path) {
    const char *why = NULL;
    Bytes bytes = file_read(arena, path, MAX_SOURCE_BYTES, &why);
    if (bytes.data)
        return file_decode(arena, diag, path, bytes);
    diag_error(diag, (SrcLoc){path, 0}, "cannot read the file: %s", why);
    return NULL;
}
