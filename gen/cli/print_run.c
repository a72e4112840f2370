/* A print run. Each thread opens the source for itself and typesets whichever copy is next; the
 * copies are then written strictly in order, so nothing depends on the number of threads, and
 * only one copy a thread is ever in memory. */
#include "cli/build.h"

#include "build/naming.h"
#include "build/typeset.h"
#include "cli/jobs.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "pdf/merge.h"

#include <csv.h>
#include <errno.h>
#include <pthread.h>

typedef struct {
    const char *suffix; /* of the files that it joins, such as ".player.pdf" */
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
    const char *stem; /* of the run's own files */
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

static const char *run_path(const PrintRun *run, const char *suffix) {
    return path_join(run->arena, build_folder(run->options),
                     str_format(run->arena, "%s%s", run->stem, suffix));
}

static bool open_run_files(PrintRun *run, const Record *record) {
    RollRequest request = record->instance->request;
    request.seed = run->options->seed;
    run->stem = str_format(run->arena, "%s.copies-%" PRId64 "-%" PRId64,
                           naming_stem(run->arena, record->instance->name, &request, record->look),
                           run->first, run->end - 1);
    if (!output_open(run->arena, run->diag, run_path(run, ".csv"), &run->manifest))
        return false;
    fputs("copy,seed,title,files\r\n", run->manifest.stream);
    return true;
}

static void add_to_manifest(Arena *arena, PrintRun *run, int64_t number, const Instance *instance,
                            const OutputFiles *files) {
    Strings names = {0};
    for (size_t i = 0; i < files->count; i++)
        VEC_PUSH(arena, &names, files->items[i].path);
    FILE *stream = run->manifest.stream;
    fprintf(stream, "%" PRId64 ",", number);
    write_cell(arena, stream, instance->request.seed, ",");
    write_cell(arena, stream, value_text(instance->front_matter, "title", instance->name), ",");
    write_cell(arena, stream, str_join(arena, &names, " "), "\r\n");
}

static Merged *merged_for(PrintRun *run, const char *suffix) {
    for (size_t i = 0; i < run->merged.count; i++)
        if (str_eq(run->merged.items[i].suffix, suffix))
            return &run->merged.items[i];
    Merged merged = {.suffix = str_copy(run->arena, suffix)};
    if (!output_open(run->arena, run->diag, run_path(run, suffix), &merged.file))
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

static bool add_to_merged(PrintRun *run, const Typeset *copy) {
    for (size_t i = 0; run->options->merge && i < copy->files.count; i++) {
        Asset file = copy->files.items[i];
        if (!path_has_extension(file.path, ".pdf"))
            continue;
        Merged *merged = merged_for(run, file.path + strlen(copy->stem));
        if (!merged)
            return false;
        if (!pdf_merge_add(merged->merge, file.bytes))
            return cannot_merge(run, merged);
    }
    return true;
}

static bool write_copy(Arena *arena, PrintRun *run, int64_t number, const Project *project,
                       const Record *record, const Typeset *copy) {
    if (!copy->files.count) {
        diag_error(run->diag, NO_LOC, "the run stopped at copy %" PRId64 ", seed %s-%" PRId64,
                   number, run->options->seed, number);
        return false;
    }
    Strings sources = project_files(arena, project, record);
    progress_clear();
    if ((!run->stem && !open_run_files(run, record)) || !add_to_merged(run, copy) ||
        !output_write(arena, run->diag, build_folder(run->options), &copy->files, &sources))
        return false;
    progress_advance(&run->progress, 1);
    for (size_t i = 0; number == run->first && i < copy->advice.count; i++)
        VEC_PUSH(run->arena, &run->advice, str_copy(run->arena, copy->advice.items[i]));
    add_to_manifest(arena, run, number, record->instance, &copy->files);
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
    Record record = project_roll(arena, &diag, project,
                                 str_format(arena, "%s-%" PRId64, run->options->seed, number));
    Typeset copy =
        record.instance ? typeset_instance(arena, &diag, project, &record) : (Typeset){0};

    pthread_mutex_lock(&run->lock);
    while (run->next_to_write != number)
        pthread_cond_wait(&run->turn_taken, &run->lock);
    if (!run->failed) {
        diag_merge(run->diag, &diag);
        run->failed = !write_copy(arena, run, number, project, &record, &copy);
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
    bool opened =
        project_open(diag.arena, &diag, run->options, run->options->operands.items[0], &project);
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

bool build_print_run(Arena *arena, Diag *diag, const Options *options) {
    int64_t first = options->first ? options->first : 1;
    PrintRun run = {.options = options,
                    .first = first,
                    .end = first + options->copies,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .turn_taken = PTHREAD_COND_INITIALIZER,
                    .arena = arena,
                    .diag = diag,
                    .next_to_make = first,
                    .next_to_write = first,
                    .progress = {.what = "copies", .total = options->copies}};
    jobs_run(options->jobs, options->copies, work, &run);
    progress_clear();
    if (!close_run_files(&run))
        return false;
    messages_print_advice(arena, &run.advice);
    return true;
}
