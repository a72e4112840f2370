/* A print run. Each thread opens the source for itself and typesets whichever copy is next; the
 * copies are then written strictly in order, so nothing depends on the number of threads, and
 * only one copy a thread is ever in memory. */
#include "cli/building.h"

#include "build/naming.h"
#include "build/project.h"
#include "cli/jobs.h"
#include "cli/messages.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "pdf/merge.h"

#include <csv.h>
#include <errno.h>
#include <pthread.h>

typedef struct {
    Staged file;
    PdfMerge *merge;
} Merged;

typedef struct {
    const Options *options;
    int64_t first, end;
    pthread_mutex_t lock; /* over all that follows */
    pthread_cond_t turn_taken;
    Arena *arena;
    Diag *diag;
    int64_t next_to_make, next_to_write;
    bool failed;
    const char *stems[2]; /* of the run's own files: the referee's, and the players' */
    Staged manifest;
    VEC(Merged) merged;
    Strings advice;
    Progress progress;
} PrintRun;

/* A spreadsheet runs a cell that starts like a formula, so such a cell gets a leading quote. */
static void write_cell(Arena *arena, FILE *stream, const char *text, const char *end) {
    if (*text && strchr("=+-@\t\r\n", *text))
        text = str_format(arena, "'%s", text);
    csv_fwrite(stream, text, strlen(text));
    fputs(end, stream);
}

static const char *run_path(Arena *arena, const PrintRun *run, bool for_players,
                            const char *suffix) {
    return path_join(arena, output_folder(run->options->out),
                     str_format(arena, "%s%s", run->stems[for_players], suffix));
}

static bool open_run_files(PrintRun *run, const Instance *instance, const Value *look) {
    const char *range =
        str_format(run->arena, ".copies-%" PRId64 "-%" PRId64, run->first, run->end - 1);
    for (int i = 0; i < 2; i++)
        run->stems[i] = naming_stem(run->arena, instance, look, i ? EDITION_PLAYER : EDITION_GM,
                                    run->options->request.roll.seed, range);
    if (!output_open(run->arena, run->diag, run_path(run->arena, run, false, ".csv"),
                     &run->manifest))
        return false;
    fputs("copy,seed,title,files\r\n", run->manifest.stream);
    return true;
}

static void add_to_manifest(Arena *arena, PrintRun *run, int64_t number, const Instance *instance,
                            const BuiltFiles *files) {
    Strings names = {0};
    for (size_t i = 0; i < files->count; i++)
        VEC_PUSH(arena, &names, files->items[i].path);
    FILE *stream = run->manifest.stream;
    fprintf(stream, "%" PRId64 ",", number);
    write_cell(arena, stream, instance->request.seed, ",");
    write_cell(arena, stream, value_text(instance->front_matter, "title", instance->name), ",");
    write_cell(arena, stream, str_join(arena, &names, " "), "\r\n");
}

static Merged *merged_for(PrintRun *run, const char *path) {
    for (size_t i = 0; i < run->merged.count; i++)
        if (str_eq(run->merged.items[i].file.path, path))
            return &run->merged.items[i];
    Merged merged = {0};
    if (!output_open(run->arena, run->diag, str_copy(run->arena, path), &merged.file))
        return NULL;
    merged.merge = pdf_merge_open(run->arena, merged.file.stream);
    VEC_PUSH(run->arena, &run->merged, merged);
    return &VEC_LAST(&run->merged);
}

static bool cannot_merge(PrintRun *run, const Merged *merged) {
    diag_error(run->diag, (SrcLoc){merged->file.path, 0}, "cannot write the merged file: %s",
               errno == EFBIG
                   ? "it is over the limit of 10 GB; make smaller runs, with --first and --copies"
                   : strerror(errno));
    return false;
}

static bool add_to_merged(Arena *arena, PrintRun *run, const Build *copy) {
    for (size_t i = 0; run->options->request.merge && i < copy->files.count; i++) {
        BuiltFile file = copy->files.items[i];
        if (!file.pages)
            continue;
        Merged *merged =
            merged_for(run, run_path(arena, run, file.edition == EDITION_PLAYER, file.suffix));
        if (!merged)
            return false;
        if (!pdf_merge_add(merged->merge, file.bytes))
            return cannot_merge(run, merged);
    }
    return true;
}

static bool write_copy(Arena *arena, PrintRun *run, int64_t number, const Project *project,
                       const Build *copy) {
    if (!copy->files.count) {
        diag_error(run->diag, NO_LOC, "the run stopped at copy %" PRId64 ", seed %s-%" PRId64,
                   number, run->options->request.roll.seed, number);
        return false;
    }
    progress_clear();
    if ((!run->stems[0] && !open_run_files(run, copy->instance, project->look)) ||
        !add_to_merged(arena, run, copy) ||
        !output_write(arena, run->diag, run->options->out, &copy->files, &copy->read))
        return false;
    progress_advance(&run->progress, 1);
    for (size_t i = 0; number == run->first && i < copy->advice.count; i++)
        VEC_PUSH(run->arena, &run->advice, str_copy(run->arena, copy->advice.items[i]));
    add_to_manifest(arena, run, number, copy->instance, &copy->files);
    return true;
}

/* False when there is no more to do. */
static bool make_next_copy(PrintRun *run, const Project *project) {
    pthread_mutex_lock(&run->lock);
    int64_t number = run->failed ? run->end : run->next_to_make++;
    pthread_mutex_unlock(&run->lock);
    if (number >= run->end)
        return false;

    Arena *arena = arena_new();
    Diag diag = {.arena = arena};
    Build copy =
        project_build(arena, &diag, project,
                      str_format(arena, "%s-%" PRId64, run->options->request.roll.seed, number));

    pthread_mutex_lock(&run->lock);
    while (run->next_to_write != number)
        pthread_cond_wait(&run->turn_taken, &run->lock);
    if (!run->failed) {
        diag_merge(run->diag, &diag);
        run->failed = !write_copy(arena, run, number, project, &copy);
    }
    run->next_to_write++;
    pthread_cond_broadcast(&run->turn_taken);
    pthread_mutex_unlock(&run->lock);
    arena_free(arena);
    return true;
}

static void *work(void *shared) {
    PrintRun *run = shared;
    Diag diag = {.arena = arena_new()};
    Project project;
    bool opened = project_open(diag.arena, &diag, &run->options->request, &project);
    pthread_mutex_lock(&run->lock);
    diag_merge(run->diag, &diag);
    run->failed |= !opened;
    pthread_mutex_unlock(&run->lock);
    while (opened && make_next_copy(run, &project)) {
    }
    arena_free(diag.arena);
    return NULL;
}

static bool close_run_files(PrintRun *run) {
    bool whole = output_close(run->diag, &run->manifest) && !run->failed;
    for (size_t i = 0; i < run->merged.count; i++) {
        if (!pdf_merge_close(run->merged.items[i].merge))
            whole = cannot_merge(run, &run->merged.items[i]);
        whole &= output_close(run->diag, &run->merged.items[i].file);
    }
    for (size_t i = 0; i < run->merged.count; i++)
        whole = output_finish(run->diag, &run->merged.items[i].file, whole);
    return output_finish(run->diag, &run->manifest, whole);
}

bool building_copies(Arena *arena, Diag *diag, const Options *options) {
    int64_t first = options->request.first ? options->request.first : 1;
    PrintRun run = {.options = options,
                    .first = first,
                    .end = first + options->request.copies,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .turn_taken = PTHREAD_COND_INITIALIZER,
                    .arena = arena,
                    .diag = diag,
                    .next_to_make = first,
                    .next_to_write = first,
                    .progress = {.what = "copies", .total = options->request.copies}};
    jobs_run(options->jobs, options->request.copies, work, &run);
    progress_clear();
    if (!close_run_files(&run))
        return false;
    messages_print_advice(arena, &run.advice);
    return true;
}
