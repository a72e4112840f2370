#include "cli/output.h"

#include "base/bounds.h"
#include "cli/disk.h"
#include "roll/record/record.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define DEFAULT_FOLDER "out"

const char *output_path(Arena *arena, const char *named, const char *name) {
    const char *folder = named ? named : DEFAULT_FOLDER;
    return str_format(arena, "%s%s%s", folder, str_ends(folder, "/") ? "" : "/", name);
}

static bool cannot_write(Diag *diag, const char *path) {
    diag_error(diag, (SrcLoc){path, 0}, "cannot write the file: %s", strerror(errno));
    return false;
}

/* Makes the folders on the way to `path`, which is in the output folder. */
static bool make_way(const Output *output, const char *path) {
    size_t named = output->named ? strlen(output->named) : 0;
    char *step = str_copy(output->arena, path);
    for (size_t end = 1; step[end - 1]; end++) {
        if (step[end] && step[end] != '/')
            continue;
        step[end] = '\0';
        struct stat status;
        bool exists = lstat(step, &status) == 0, is_folder = path[end];
        if (exists && S_ISLNK(status.st_mode) && end > named) {
            diag_error(output->diag, (SrcLoc){step, 0},
                       "this is a symbolic link, so nothing is written through it; remove it, or "
                       "name %s",
                       named ? "another folder" : "a folder with --out");
            return false;
        }
        if (exists && !is_folder && S_ISDIR(status.st_mode)) {
            errno = EISDIR;
            return cannot_write(output->diag, path);
        }
        if (!exists && is_folder && mkdir(step, 0777) != 0 && errno != EEXIST)
            return cannot_write(output->diag, path);
        step[end] = path[end];
    }
    return true;
}

/* NULL after an error. */
static Temporary *start_file(Output *output, const char *path) {
    if (!make_way(output, path))
        return NULL;
    Temporary *file = temporary_open(output->arena, path);
    if (file)
        VEC_PUSH(output->arena, &output->files, file);
    else
        cannot_write(output->diag, path);
    return file;
}

static bool write_all(Diag *diag, const Temporary *file, Bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t wrote = write(file->file, (const char *)bytes.data + done, bytes.size - done);
        if (wrote < 0)
            return cannot_write(diag, file->path);
        done += (size_t)wrote;
    }
    return true;
}

static bool close_file(Diag *diag, Temporary *file) {
    bool closed = file->file < 0 || close(file->file) == 0;
    file->file = -1;
    return closed || cannot_write(diag, file->path);
}

bool output_append(Output *output, const char *name, Bytes bytes) {
    Arena *scratch = arena_new();
    const char *path = output_path(scratch, output->named, name);
    const Temporary *file = NULL;
    for (size_t i = 0; i < output->files.count; i++)
        if (str_eq(output->files.items[i]->path, path))
            file = output->files.items[i];
    if (!file)
        file = start_file(output, str_copy(output->arena, path));
    arena_free(scratch);
    return file && write_all(output->diag, file, bytes);
}

bool output_finish(Output *output, bool keep) {
    const Temporaries *files = &output->files;
    for (size_t i = 0; i < files->count; i++)
        keep &= close_file(output->diag, files->items[i]);
    size_t named = temporary_settle(files, keep);
    if (keep && named < files->count)
        keep = cannot_write(output->diag, files->items[named]->path);
    for (size_t i = 0; i < named; i++)
        puts(files->items[i]->path);
    return keep;
}

static bool is_file(Arena *arena, const struct stat *file, const char *path) {
    struct stat other;
    return stat(disk_path(arena, path), &other) == 0 && other.st_dev == file->st_dev &&
           other.st_ino == file->st_ino;
}

static bool is_among(Arena *arena, const struct stat *file, const Strings *paths) {
    for (size_t i = 0; i < paths->count; i++)
        if (is_file(arena, file, paths->items[i]))
            return true;
    return false;
}

static bool may_replace_record(Arena *arena, Diag *diag, const char *path, const Instance *next) {
    const char *why;
    Bytes old = host_read(&DISK, arena, path, SIZE_MAX, &why);
    const char *id = old.data ? record_change_missing_from(arena, old, next) : NULL;
    if (id)
        diag_error(diag, (SrcLoc){path, 0},
                   "this record holds your change to %s, which would be lost; build the record to "
                   "go on from it, or delete it, or choose another --name",
                   id);
    return !id;
}

static bool may_replace(Arena *arena, Diag *diag, const char *path, const BuiltFile *file,
                        const Strings *sources) {
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    Bytes bytes = file->bytes;
    bool is_source = is_among(arena, &status, sources);
    if (!is_source && file->instance)
        return is_file(arena, &status, file->built_from) ||
               may_replace_record(arena, diag, path, file->instance);
    if (!is_source && !path_has_extension(path, ".md"))
        return true;
    const char *why;
    Bytes old = host_read(&DISK, arena, path, MAX_FILE_BYTES, &why);
    if (old.data && old.size == bytes.size && !memcmp(old.data, bytes.data, bytes.size))
        return true;
    diag_error(diag, (SrcLoc){path, 0},
               "%s, so it is not overwritten; move it, or choose another --out",
               is_source ? "this file is a source of the build"
                         : "this file exists and may have been edited");
    return false;
}

bool output_write(Arena *arena, Diag *diag, const char *named, const BuiltFiles *files,
                  const Strings *sources) {
    Output output = {arena, diag, .named = named};
    bool whole = true;
    for (size_t i = 0; whole && i < files->count; i++) {
        const BuiltFile *built = &files->items[i];
        Temporary *file = start_file(&output, output_path(arena, named, built->path));
        whole = file && may_replace(arena, diag, file->path, built, sources) &&
                write_all(diag, file, built->bytes) && close_file(diag, file);
    }
    return output_finish(&output, whole);
}
