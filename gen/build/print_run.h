/* print_run.h - many copies, seeded SEED-1, SEED-2 and on, with a manifest and merged PDFs.
 *
 * Copies can be made on any thread, and are then added in order. The run's own files leave in
 * pieces as they grow, so no more than a copy need be in memory.
 */
#ifndef BUILD_PRINT_RUN_H
#define BUILD_PRINT_RUN_H

#include "build/project.h"

typedef struct PrintRun PrintRun;

/* Adds to the end of the run's file at `path`, within the output folder. False if it has failed,
 * and said why. */
typedef bool RunAppend(void *context, const char *path, Bytes bytes);

typedef struct {
    Edition edition;
    int64_t pages; /* 0 unless it is a PDF */
} RunFile;

Build print_run_make(Arena *arena, Diag *diag, const Project *project, int64_t number);

PrintRun *print_run_new(Arena *arena, Diag *diag, const BuildRequest *request, RunAppend *append,
                        void *context);
/* Takes the next copy, and keeps nothing of it. If false, the run has failed. */
bool print_run_add(PrintRun *run, const Project *project, const Build *copy);
/* Ends the run's files, after the last copy. False as print_run_add. */
bool print_run_finish(PrintRun *run);
/* Of a file that the run has appended to. */
RunFile print_run_file(const PrintRun *run, const char *path);
/* On printing the copies, once the run is finished. */
const Strings *print_run_advice(const PrintRun *run);

#endif
