/* call.h - one call from the page, and the functions that answer each kind. */
#ifndef STUDIO_BINDING_CALL_H
#define STUDIO_BINDING_CALL_H

#include "build/build.h"

#include <jansson.h>

typedef struct {
    Arena *arena; /* lasts until the next call */
    Diag *diag;
    const json_t *request; /* an object, whose strings last only as long as this call */
    VEC(Bytes) blobs;
} Call;

/* Gives the result. NULL stands for null. */
typedef json_t *Answer(Call *call);

/* library.c */
Answer answer_about, answer_fresh_seed, answer_starter, answer_recognise, answer_import,
    answer_bare, answer_check;

/* previewing.c */
Answer answer_preview, answer_page, answer_options, answer_find;
void previewing_forget(void);

/* building.c */
Answer answer_roll, answer_build, answer_run_start, answer_run_next;
void building_forget_run(void);

#endif
