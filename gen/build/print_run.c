#include "build/print_run.h"

#include "build/naming.h"
#include "pdf/merge.h"

#include <csv.h>

typedef struct {
    const char *path;
    PdfMerge *merge;
    PrintRun *run;
    RunFile file;
} Merged;

struct PrintRun {
    Arena *arena;
    Diag *diag;
    const BuildRequest *request;
    RunAppend *append;
    void *context;
    int64_t number;                  /* of the next copy */
    const char *stem, *players_stem; /* of the run's own files */
    VEC(Merged *) merged;
    Strings advice;
};

int64_t print_run_first(const BuildRequest *request) {
    return request->first ? request->first : 1;
}

static const char *copy_seed(Arena *arena, const BuildRequest *request, int64_t number) {
    return str_format(arena, "%s-%" PRId64, request->roll.seed, number);
}

Build print_run_make(Arena *arena, Diag *diag, const Project *project, int64_t number) {
    const char *name =
        project->name ? str_format(arena, "%s-%" PRId64, project->name, number) : NULL;
    return project_build(arena, diag, project, copy_seed(arena, project->request, number), name);
}

PrintRun *print_run_new(Arena *arena, Diag *diag, const BuildRequest *request, RunAppend *append,
                        void *context) {
    PrintRun *run = NEW(arena, PrintRun);
    *run = (PrintRun){arena, diag, request, append, context, .number = print_run_first(request)};
    return run;
}

/* The first copy speaks for all. */
static void start_run(PrintRun *run, const Project *project, const Build *copy) {
    Arena *arena = run->arena;
    const char *seed = run->request->roll.seed;
    const char *range = str_format(arena, ".copies-%" PRId64 "-%" PRId64, run->number,
                                   run->number + run->request->copies - 1);
    Record first = {copy->instance, project->look, .name = project->name};
    run->stem = naming_stem(arena, &first, EDITION_GM, seed, range);
    run->players_stem = naming_stem(arena, &first, EDITION_PLAYER, seed, range);
    for (size_t i = 0; i < copy->advice.count; i++)
        VEC_PUSH(arena, &run->advice, str_copy(arena, copy->advice.items[i]));
}

static bool append_merged(void *context, Bytes bytes) {
    const Merged *merged = context;
    return merged->run->append(merged->run->context, merged->path, bytes);
}

static Merged *merged_at(PrintRun *run, const char *path) {
    for (size_t i = 0; i < run->merged.count; i++)
        if (str_eq(run->merged.items[i]->path, path))
            return run->merged.items[i];
    Merged *merged = NEW(run->arena, Merged);
    *merged = (Merged){.path = str_copy(run->arena, path), .run = run};
    merged->merge = pdf_merge_new(run->arena, run->diag, merged->path, append_merged, merged);
    VEC_PUSH(run->arena, &run->merged, merged);
    return merged;
}

static bool add_to_merged(Arena *scratch, PrintRun *run, const Build *copy) {
    for (size_t i = 0; i < copy->files.count; i++) {
        BuiltFile file = copy->files.items[i];
        if (!file.parts)
            continue;
        const char *stem = file.edition == EDITION_PLAYER ? run->players_stem : run->stem;
        Merged *merged = merged_at(run, str_format(scratch, "%s%s", stem, file.suffix));
        merged->file.edition = file.edition;
        merged->file.pages += (int64_t)file.pages->pages.count;
        if (!pdf_merge_add(merged->merge, file.parts))
            return false;
    }
    return true;
}

/* A spreadsheet runs a cell that starts like a formula, so such a cell gets a leading quote. */
static const char *cell(Arena *arena, const char *text) {
    if (*text && strchr("=+-@\t\r\n", *text))
        text = str_format(arena, "'%s", text);
    size_t size = csv_write(NULL, 0, text, strlen(text));
    char *quoted = arena_alloc(arena, size + 1, 1);
    csv_write(quoted, size, text, strlen(text));
    return quoted;
}

static bool add_to_manifest(Arena *scratch, PrintRun *run, const Build *copy) {
    const Instance *instance = copy->instance;
    bool is_for_players = run->request->editions == EDITIONS_PLAYER;
    Strings names = {0};
    for (size_t i = 0; i < copy->files.count; i++)
        if (!is_for_players || copy->files.items[i].edition == EDITION_PLAYER)
            VEC_PUSH(scratch, &names, copy->files.items[i].path);
    const char *row =
        str_format(scratch, "%s%" PRId64 ",%s,%s,%s\r\n",
                   run->number == print_run_first(run->request) ? "copy,seed,title,files\r\n" : "",
                   run->number, cell(scratch, instance->request.seed),
                   cell(scratch, value_text(instance->front_matter, "title", instance->name)),
                   cell(scratch, str_join(scratch, &names, " ")));
    return run->append(
        run->context, str_format(scratch, "%s.csv", is_for_players ? run->players_stem : run->stem),
        (Bytes){row, strlen(row)});
}

bool print_run_add(PrintRun *run, const Project *project, const Build *copy) {
    if (!copy->files.count) {
        diag_error(run->diag, NO_LOC, "the run stopped at copy %" PRId64 ", seed %s", run->number,
                   copy_seed(run->arena, run->request, run->number));
        return false;
    }
    if (!run->stem)
        start_run(run, project, copy);
    Arena *scratch = arena_new();
    bool added = add_to_merged(scratch, run, copy) && add_to_manifest(scratch, run, copy);
    arena_free(scratch);
    run->number++;
    return added;
}

bool print_run_finish(PrintRun *run) {
    for (size_t i = 0; i < run->merged.count; i++)
        if (!pdf_merge_finish(run->merged.items[i]->merge))
            return false;
    return true;
}

RunFile print_run_file(const PrintRun *run, const char *path) {
    for (size_t i = 0; i < run->merged.count; i++)
        if (str_eq(run->merged.items[i]->path, path))
            return run->merged.items[i]->file;
    return (RunFile){.edition =
                         run->request->editions == EDITIONS_PLAYER ? EDITION_PLAYER : EDITION_GM};
}

const Strings *print_run_advice(const PrintRun *run) {
    return &run->advice;
}
