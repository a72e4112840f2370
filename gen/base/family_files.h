/* family_files.h - the files of a font family, as a theme names them and text/ loads them. */
#ifndef BASE_FAMILY_FILES_H
#define BASE_FAMILY_FILES_H

#include "base/diag.h"

enum {
    FACE_REGULAR,
    FACE_ITALIC,
    FACE_BOLD,
    FACE_BOLD_ITALIC,
    FACE_COUNT
};

typedef struct {
    const char *files[FACE_COUNT]; /* as written at `loc`; a NULL face uses the nearest given */
    SrcLoc loc;
} FamilyFiles;

#endif
