/* typeset.h - one instance to the bytes of every file asked for. */
#ifndef BUILD_TYPESET_H
#define BUILD_TYPESET_H

#include "build/project.h"

/* Gives the files and advice of a Build. */
Build typeset_instance(Arena *arena, Diag *diag, const Project *project, const Record *record);

#endif
