/* disk.h - the file system, as the core's Host. */
#ifndef CLI_DISK_H
#define CLI_DISK_H

#include "base/host.h"

extern const Host DISK;

/* The path to give the operating system: the program's data is found from the executable. */
const char *disk_path(Arena *arena, const char *path);

#endif
