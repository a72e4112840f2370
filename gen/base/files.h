/* files.h - paths, and the decoding of text files.
 *
 * A path that starts with "rollpress:" names one of the program's own data files, such as
 * "rollpress:fonts/Alegreya-Regular.ttf", wherever the program is installed.
 */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/diag.h"

#define DATA_PREFIX "rollpress:"

/* `name` as seen from `folder`, with "." and ".." steps folded away. */
const char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
/* The name without folder or extension. */
const char *path_stem(Arena *arena, const char *path);
/* One of `extensions`, such as ".csv .tsv"; letter case is ignored. */
bool path_has_extension(const char *path, const char *extensions);

/* Checked UTF-8 in normal form C, with no byte-order mark and LF line ends; or an error at the
 * first bad line, and NULL. */
const char *file_decode(Arena *arena, Diag *diag, const char *path, Bytes bytes);

#endif
