#include "studio/binding/binding.h"

#include "studio/binding/asking.h"
#include "studio/binding/reply.h"
#include "studio/binding/store.h"

#include <stdlib.h>

static const struct {
    const char *name;
    Answer *answer;
} CALLS[] = {
    {"about", answer_about},      {"freshSeed", answer_fresh_seed},
    {"starter", answer_starter},  {"recognise", answer_recognise},
    {"import", answer_import},    {"bare", answer_bare},
    {"check", answer_check},      {"roll", answer_roll},
    {"preview", answer_preview},  {"page", answer_page},
    {"options", answer_options},  {"find", answer_find},
    {"build", answer_build},      {"runStart", answer_run_start},
    {"runNext", answer_run_next},
};

static Call last;

static void forget_last(void) {
    arena_free(last.arena);
    last = (Call){0};
}

void *studio_allocate(size_t size) {
    return or_out_of_memory(malloc(MAX(size, 1)));
}

void studio_release(void *memory) {
    free(memory);
}

void studio_put_bundled(const char *path, const void *bytes, size_t size) {
    store_put(path, true, (Bytes){bytes, size});
}

void studio_put_file(const char *path, const void *bytes, size_t size) {
    store_put(path, false, (Bytes){bytes, size});
}

void studio_remove_file(const char *path) {
    store_remove(path);
}

static Answer *find_answer(Diag *diag, const char *name) {
    for (size_t i = 0; i < COUNT_OF(CALLS); i++)
        if (str_eq(name, CALLS[i].name))
            return CALLS[i].answer;
    diag_error(diag, NO_LOC, "there is no call '%s'", name);
    return NULL;
}

static json_t *result_of(Call *call, const char *name, const char *text) {
    Answer *answer = find_answer(call->diag, name);
    json_error_t fault;
    json_t *request = json_loads(text, 0, &fault), *result = NULL;
    call->request = request;
    if (!request && json_error_code(&fault) == json_error_null_character)
        diag_error(call->diag, NO_LOC, "no seed or setting can hold U+0000 (NUL); delete it");
    else if (!json_is_object(request))
        diag_error(call->diag, NO_LOC,
                   "a setting cannot be read: it holds a broken character or too large a number");
    else if (answer)
        result = answer(call);
    json_decref(request);
    return result ? result : json_null();
}

static json_t *messages_json(const Diag *diag) {
    json_t *list = json_array();
    for (size_t i = 0; i < diag->messages.count; i++) {
        Message message = diag->messages.items[i];
        json_array_append_new(list, json_pack("{s:o,s:b,s:o}", "place", reply_place(message.loc),
                                              "isError", message.is_error, "text",
                                              reply_text(message.text)));
    }
    return list;
}

const char *studio_call(const char *name, const char *request) {
    /* Jansson would leave out whatever it had no room for. */
    json_set_alloc_funcs(studio_allocate, free);
    forget_last();
    last.arena = arena_new();
    last.diag = arena_copy(last.arena, &(Diag){.arena = last.arena}, sizeof(Diag));
    json_t *result = result_of(&last, name, request);
    json_t *reply = json_pack("{s:o,s:o}", "result", result, "messages", messages_json(last.diag));
    char *text = json_dumps(reply, JSON_COMPACT);
    json_decref(reply);
    arena_defer(last.arena, free, text);
    return text;
}

const void *studio_blob(size_t index) {
    return last.blobs.items[index].data;
}

size_t studio_blob_size(size_t index) {
    return last.blobs.items[index].size;
}

void studio_close(void) {
    forget_last();
    previewing_forget();
    building_forget_run();
    asking_forget_deals();
    store_clear();
}
