/* disk.h - the file system, as the core's Host. */
#ifndef CLI_DISK_H
#define CLI_DISK_H

#include "base/host.h"

extern const Host DISK;

/* What the system puts between the steps of a path. The core knows only '/'. */
extern char disk_separator;
/* A path from the command line, as the core spells it. */
const char *disk_typed_path(Arena *arena, const char *typed);

/* The path to give the operating system: the program's data is found from the executable. */
const char *disk_path(Arena *arena, const char *path);

#endif
