/* The calls that make files: one instance's, or a print run's, a copy at a time. */
#include "build/print_run.h"
#include "studio/binding/asking.h"
#include "studio/binding/reply.h"

#include <stdlib.h>

/* One of the run's own files. It is outside the arena, which would keep every size it has had. */
typedef struct {
    BuiltFile file;
    char *data;
    size_t capacity;
} Growing;

typedef struct {
    Arena *arena;
    Diag diag; /* emptied into each reply */
    Project project;
    PrintRun *run;
    int64_t next, end;
    VEC(Growing *) files;
} Run;

static Run *current;

static json_t *file_json(Call *call, const BuiltFile *file) {
    json_t *object = reply_named_bytes(call, file);
    json_object_set_new(object, "forPlayers", json_boolean(file->edition == EDITION_PLAYER));
    if (file->about)
        json_object_set_new(object, "about", reply_text(file->about));
    json_object_set_new(object, "pages",
                        file->pages ? json_integer((json_int_t)file->pages->pages.count)
                                    : json_null());
    return object;
}

static json_t *built_json(Call *call, const BuiltFiles *files, const Strings *advice) {
    json_t *list = json_array();
    for (size_t i = 0; i < files->count; i++)
        json_array_append_new(list, file_json(call, &files->items[i]));
    return json_pack("{s:o,s:o}", "files", list, "advice", reply_texts(advice));
}

json_t *answer_roll(Call *call) {
    Arena *arena = call->arena;
    BuildRequest *request = asking_request(arena, call);
    if (!request)
        return NULL;
    request->is_lean = true;
    request->formats = FORMAT_JSON;
    request->editions = EDITIONS_GM;
    Project project;
    if (!project_open(arena, call->diag, request, &project))
        return NULL;
    Record record = project_roll(arena, call->diag, &project, request->roll.seed);
    return record.instance ? reply_record(call, &project, &record) : NULL;
}

json_t *answer_build(Call *call) {
    const BuildRequest *request = asking_request(call->arena, call);
    Build build = request ? build_files(call->arena, call->diag, request) : (Build){0};
    return build.files.count ? built_json(call, &build.files, &build.advice) : NULL;
}

void building_forget_run(void) {
    if (current)
        arena_free(current->arena);
    current = NULL;
}

static void free_growing(void *growing) {
    free(((Growing *)growing)->data);
}

static Growing *growing_at(Run *run, const char *path) {
    for (size_t i = 0; i < run->files.count; i++)
        if (str_eq(run->files.items[i]->file.path, path))
            return run->files.items[i];
    Growing *growing = NEW(run->arena, Growing);
    growing->file.path = str_copy(run->arena, path);
    arena_defer(run->arena, free_growing, growing);
    VEC_PUSH(run->arena, &run->files, growing);
    return growing;
}

static bool append(void *run, const char *path, Bytes bytes) {
    Growing *growing = growing_at(run, path);
    size_t size = growing->file.bytes.size;
    if (size + bytes.size >= growing->capacity) {
        growing->capacity = size + MAX(bytes.size, size / 2) + 1;
        growing->data = or_out_of_memory(realloc(growing->data, growing->capacity));
    }
    memcpy(growing->data + size, bytes.data, bytes.size);
    growing->file.bytes = (Bytes){growing->data, size + bytes.size};
    return true;
}

json_t *answer_run_start(Call *call) {
    building_forget_run();
    Arena *arena = arena_new();
    Run *run = current = NEW(arena, Run);
    *run = (Run){arena, .diag = {.arena = arena}};
    const BuildRequest *request = asking_run_request(arena, call);
    if (!request || !project_open(arena, call->diag, request, &run->project)) {
        building_forget_run();
        return NULL;
    }
    run->run = print_run_new(arena, &run->diag, request, append, run);
    run->next = request_first_copy(request);
    run->end = run->next + request->copies;
    return json_true();
}

static json_t *next_copy(Call *call, Run *run) {
    Diag diag = {.arena = call->arena};
    Build copy = print_run_make(call->arena, &diag, &run->project, run->next++);
    diag_merge(&run->diag, &diag);
    return print_run_add(run->run, &run->project, &copy)
               ? built_json(call, &copy.files, &(Strings){0})
               : NULL;
}

static json_t *own_files(Call *call, const Run *run) {
    if (!print_run_finish(run->run))
        return NULL;
    json_t *list = json_array();
    for (size_t i = 0; i < run->files.count; i++) {
        BuiltFile file = run->files.items[i]->file;
        RunFile known = print_run_file(run->run, file.path);
        file.edition = known.edition;
        json_t *object = file_json(call, &file);
        if (known.pages)
            json_object_set_new(object, "pages", json_integer(known.pages));
        json_array_append_new(list, object);
    }
    return json_pack("{s:o,s:o}", "files", list, "advice", reply_texts(print_run_advice(run->run)));
}

json_t *answer_run_next(Call *call) {
    Run *run = current;
    if (!run) {
        diag_error(call->diag, NO_LOC, "the print run has stopped; start it again");
        return NULL;
    }
    bool is_done = run->next == run->end;
    json_t *result = is_done ? own_files(call, run) : next_copy(call, run);
    diag_merge(call->diag, &run->diag);
    /* It still knows what it has said, so a warning that every copy earns is given once. */
    run->diag.messages.count = 0;
    if (result)
        json_object_set_new(result, "isDone", json_boolean(is_done));
    if (is_done || !result) {
        arena_adopt(call->arena, run->arena);
        current = NULL;
    }
    return result;
}
