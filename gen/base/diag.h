/* diag.h - errors and warnings, collected so that a run can report all of them. */
#ifndef BASE_DIAG_H
#define BASE_DIAG_H

#include "base/hash.h"
#include "base/str.h"

typedef struct {
    const char *file; /* NULL: about the run as a whole */
    int line;         /* from 1; 0: about the file as a whole */
} SrcLoc;

#define NO_LOC ((SrcLoc){0})

/* The text names a setting or a command in double brackets, with any value after a space, as in
 * "use ⟦impose mini⟧". Each front end spells that in its own way: as a flag, or a control. */
typedef struct {
    SrcLoc loc;
    bool is_error;
    const char *text;
} Message;

/* Start with `Diag diag = {.arena = arena}`. A message given twice is kept once, but `errors`
 * rises each time, so comparing it before and after a step tells whether that step failed. */
typedef struct {
    Arena *arena;
    VEC(Message) messages;
    Hash seen;
    size_t errors;
} Diag;

PRINTF_LIKE(3) void diag_error(Diag *diag, SrcLoc loc, const char *format, ...);
PRINTF_LIKE(3) void diag_warning(Diag *diag, SrcLoc loc, const char *format, ...);
/* Copies the message. */
void diag_add(Diag *diag, Message message);
void diag_merge(Diag *diag, const Diag *from);

/* "file:line", "file" or "rollpress". */
const char *diag_place(Arena *arena, SrcLoc loc);
/* Every message, one a line, as `file:line: error: cause`. */
const char *diag_text(Arena *arena, const Diag *diag);

/* `value` is NULL if there is none. Returns NULL for an unknown name, which is an author's text. */
typedef const char *SettingSpeller(Arena *arena, const char *name, const char *value);
const char *diag_spell(Arena *arena, const char *text, SettingSpeller *spell);

#endif
