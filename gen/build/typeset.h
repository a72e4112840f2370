/* typeset.h - one instance to the bytes of every file asked for. Writes nothing. */
#ifndef BUILD_TYPESET_H
#define BUILD_TYPESET_H

#include "build/project.h"
#include "cli/output.h"

typedef struct {
    const char *stem;  /* that every file's name starts with */
    OutputFiles files; /* none after an error */
    Strings advice;    /* on printing them */
} Typeset;

Typeset typeset_instance(Arena *arena, Diag *diag, const Project *project, const Record *record);

#endif
