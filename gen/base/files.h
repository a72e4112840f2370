/* files.h - paths and reading.
 *
 * A path that starts with "rollpress:" names one of the program's own data files, such as
 * "rollpress:fonts/Alegreya-Regular.ttf", wherever the program is installed.
 */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/diag.h"

#define DATA_PREFIX "rollpress:"

/* The path to give the operating system. */
const char *path_on_disk(Arena *arena, const char *path);
/* `name` as seen from `folder`, with "." and ".." steps folded away. */
const char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
/* The name without folder or extension. */
const char *path_stem(Arena *arena, const char *path);
/* `extension` includes its dot; letter case is ignored. */
bool path_has_extension(const char *path, const char *extension);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);
/* The names in a folder, sorted, without hidden ones. */
Strings path_list(Arena *arena, const char *folder);

/* The bytes are followed by a NUL. On failure `data` is NULL and *why gives the cause. */
Bytes file_read(Arena *arena, const char *path, size_t limit, const char **why);

/* Checked UTF-8 in normal form C, with no byte-order mark and LF line ends; or an error at the
 * first bad line, and NULL. */
const char *file_decode(Arena *arena, Diag *diag, const char *path, Bytes bytes);
/* file_read within the source limit, then file_decode. For paths from the command line: paths
 * from inside a source go through assets.h. */
const char *file_read_text(Arena *arena, Diag *diag, const char *path);

#endif
