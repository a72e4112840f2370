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

/* The sheets of one edition's folded copies. */
typedef struct {
    const char *suffix, *manner;
    int64_t copies, sheets, fewest, most;
} Tally;

struct PrintRun {
    Arena *arena;
    Diag *diag;
    const BuildRequest *request;
    RunAppend *append;
    void *context;
    int64_t number;                  /* of the next copy */
    const char *stem, *players_stem; /* of the run's own files */
    VEC(Merged *) merged;
    Tally tallies[2]; /* the players' is the second */
    Strings advice;
    Hash advised;
};

static const char *copy_seed(Arena *arena, const BuildRequest *request, int64_t number) {
    return str_format(arena, "%s-%" PRId64, request->roll.seed, number);
}

Build print_run_make(Arena *arena, Diag *diag, const Project *project, int64_t number) {
    const char *name =
        project->name ? str_format(arena, "%s-%" PRId64, project->name, number) : NULL;
    const BuildRequest *request = project->request;
    Project numbered = *project;
    numbered.roll.copy = number;
    numbered.roll.copies = request->of ? request->of : request_last_copy(request);
    return project_build(arena, diag, &numbered, copy_seed(arena, request, number), name);
}

PrintRun *print_run_new(Arena *arena, Diag *diag, const BuildRequest *request, RunAppend *append,
                        void *context) {
    PrintRun *run = NEW(arena, PrintRun);
    *run = (PrintRun){arena, diag, request, append, context, .number = request_first_copy(request)};
    return run;
}

/* The first copy speaks for all. */
static void start_run(PrintRun *run, const Project *project, const Build *copy) {
    Arena *arena = run->arena;
    const char *seed = run->request->roll.seed;
    const char *range = str_format(arena, ".copies-%" PRId64 "-%" PRId64, run->number,
                                   request_last_copy(run->request));
    Record first = {copy->instance, project->look, .name = project->name};
    run->stem = naming_stem(arena, &first, EDITION_GM, seed, range);
    run->players_stem = naming_stem(arena, &first, EDITION_PLAYER, seed, range);
    if (run->request->first && !run->request->of && copy->instance->request.copies)
        diag_warning(run->diag, (SrcLoc){copy->instance->path, 0},
                     "{{copies}} is %" PRId64 ", the number of the last copy made here; if the "
                     "whole run is larger, give its size as ⟦of N⟧",
                     request_last_copy(run->request));
}

static void tally_sheets(PrintRun *run, const BuiltFile *file) {
    Tally *tally = &run->tallies[file->edition == EDITION_PLAYER];
    int64_t sheets = (int64_t)fold_sheet_count(file->pages);
    if (!tally->copies++)
        *tally = (Tally){str_copy(run->arena, file->suffix), fold_manner(run->arena, file->pages),
                         .copies = 1, .fewest = sheets};
    tally->sheets += sheets;
    tally->fewest = MIN(tally->fewest, sheets);
    tally->most = MAX(tally->most, sheets);
}

/* A copy's count of sheets gives way to the run's. What holds only for some copies says so. */
static void take_advice(Arena *scratch, PrintRun *run, const Build *copy) {
    Hash counts = {0};
    for (size_t i = 0; i < copy->files.count; i++) {
        const BuiltFile *file = &copy->files.items[i];
        if (!file->pages || file->pages->purpose != PURPOSE_HOME ||
            str_ends(file->suffix, FOLD_TEST_SUFFIX))
            continue;
        tally_sheets(run, file);
        hash_put(scratch, &counts,
                 fold_advice(scratch, (int64_t)fold_sheet_count(file->pages),
                             fold_manner(scratch, file->pages)),
                 file);
    }
    for (size_t i = 0; i < copy->advice.count; i++) {
        const char *line = copy->advice.items[i];
        if (hash_get(&counts, line) || hash_get(&run->advised, line))
            continue;
        hash_put(run->arena, &run->advised, line, run);
        VEC_PUSH(run->arena, &run->advice,
                 run->number == request_first_copy(run->request)
                     ? str_copy(run->arena, line)
                     : str_format(run->arena, "Some copies differ, such as copy %" PRId64 ". %s",
                                  run->number, line));
    }
}

static const char *tally_advice(const PrintRun *run, bool is_for_players) {
    Arena *arena = run->arena;
    const Tally *tally = &run->tallies[is_for_players];
    Buf text = {.arena = arena};
    buf_format(&text, "%s That is ", fold_advice(arena, tally->sheets, tally->manner));
    if (run->request->merge)
        buf_format(&text, "all of %s%s: ", is_for_players ? run->players_stem : run->stem,
                   tally->suffix);
    buf_format(&text, "%" PRId64 " %s%s of ", tally->copies, is_for_players ? "players' " : "",
               tally->copies == 1 ? "copy" : "copies");
    if (tally->fewest < tally->most)
        buf_format(&text, "%" PRId64 " to ", tally->fewest);
    buf_format(&text, "%" PRId64 " sheet%s.", tally->most, tally->most == 1 ? "" : "s");
    return text.text;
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
        merged->file.pages += (int64_t)pdf_merge_pages(file.parts);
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
    const char *row = str_format(
        scratch, "%s%" PRId64 ",%s,%s,%s\r\n",
        run->number == request_first_copy(run->request) ? "copy,seed,title,files\r\n" : "",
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
    take_advice(scratch, run, copy);
    bool added = add_to_merged(scratch, run, copy) && add_to_manifest(scratch, run, copy);
    arena_free(scratch);
    run->number++;
    return added;
}

bool print_run_finish(PrintRun *run) {
    Strings advice = {0};
    for (size_t i = 0; i < COUNT_OF(run->tallies); i++)
        if (run->tallies[i].copies)
            VEC_PUSH(run->arena, &advice, tally_advice(run, i));
    for (size_t i = 0; i < run->advice.count; i++)
        VEC_PUSH(run->arena, &advice, run->advice.items[i]);
    run->advice = advice;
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
