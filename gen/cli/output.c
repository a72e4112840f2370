#include "cli/output.h"

#include "base/bounds.h"
#include "cli/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *output_folder(const char *named) {
    return named ? named : "out";
}

static bool cannot_write(Diag *diag, const char *path) {
    diag_error(diag, (SrcLoc){path, 0}, "cannot write the file: %s", strerror(errno));
    return false;
}

bool output_open(Arena *arena, Diag *diag, const char *path, Staged *staged) {
    const char *folder = path_folder(arena, path);
    char *temporary = str_format(arena, "%s/.rollpress-XXXXXX", folder);
    *staged = (Staged){.path = path};
    if (host_has_folder(&DISK, path)) {
        errno = EISDIR;
        return cannot_write(diag, path);
    }
    int file = g_mkdir_with_parents(folder, 0777) == 0
                   ? g_mkstemp_full(temporary, O_RDWR | O_CLOEXEC, 0666)
                   : -1;
    if (file < 0)
        return cannot_write(diag, path);
    staged->temporary = temporary;
    staged->stream = fdopen(file, "w+b");
    return staged->stream || cannot_write(diag, path);
}

bool output_close(Diag *diag, Staged *staged) {
    if (!staged->stream)
        return false;
    bool written = !ferror(staged->stream);
    written &= fclose(staged->stream) == 0;
    staged->stream = NULL;
    return written || cannot_write(diag, staged->path);
}

bool output_finish(Diag *diag, Staged *staged, bool keep) {
    if (keep && rename(staged->temporary, staged->path) == 0) {
        puts(staged->path);
        return true;
    }
    if (keep)
        cannot_write(diag, staged->path);
    if (staged->temporary)
        unlink(staged->temporary);
    return false;
}

static bool is_among(Arena *arena, const struct stat *file, const Strings *paths) {
    struct stat other;
    for (size_t i = 0; i < paths->count; i++)
        if (stat(disk_path(arena, paths->items[i]), &other) == 0 && other.st_dev == file->st_dev &&
            other.st_ino == file->st_ino)
            return true;
    return false;
}

static bool may_replace(Arena *arena, Diag *diag, const char *path, Bytes bytes,
                        const Strings *sources) {
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    bool is_source = is_among(arena, &status, sources);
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

bool output_write(Arena *arena, Diag *diag, const char *folder, const BuiltFiles *files,
                  const Strings *sources) {
    folder = output_folder(folder);
    Staged *staged = NEW_ARRAY(arena, Staged, files->count);
    bool whole = true;
    for (size_t i = 0; whole && i < files->count; i++) {
        BuiltFile file = files->items[i];
        const char *path =
            str_format(arena, "%s%s%s", folder, str_ends(folder, "/") ? "" : "/", file.path);
        whole = may_replace(arena, diag, path, file.bytes, sources) &&
                output_open(arena, diag, path, &staged[i]);
        if (whole) {
            fwrite(file.bytes.data, 1, file.bytes.size, staged[i].stream);
            whole = output_close(diag, &staged[i]);
        }
    }
    for (size_t i = 0; i < files->count; i++)
        whole = output_finish(diag, &staged[i], whole);
    return whole;
}
