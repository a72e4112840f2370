#include "studio/binding/asking.h"

#include "base/bounds.h"
#include "build/words.h"
#include "roll/generator/solved_deals.h"
#include "studio/binding/store.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    const json_t *object;
} Reader;

/* NULL if it is absent, null or of another type. */
static json_t *field(const Reader *reader, const char *key, json_type type, const char *wanted) {
    json_t *value = json_object_get(reader->object, key);
    if (!value || json_is_null(value))
        return NULL;
    if (json_typeof(value) == type)
        return value;
    diag_error(reader->diag, NO_LOC, "⟦%s⟧ takes %s", key, wanted);
    return NULL;
}

static const char *text_of(const Reader *reader, const char *setting, const json_t *value) {
    if (json_string_length(value))
        return str_copy(reader->arena, json_string_value(value));
    diag_error(reader->diag, NO_LOC, "⟦%s⟧ needs a value", setting);
    return NULL;
}

/* As it is spelt, which a path must be. */
static const char *text(const Reader *reader, const char *key) {
    const json_t *value = field(reader, key, JSON_STRING, "text");
    return value ? text_of(reader, key, value) : NULL;
}

static const char *needed_text(const Reader *reader, const char *key) {
    return text_of(reader, key, json_object_get(reader->object, key));
}

static const char *normalised(const Reader *reader, const char *given) {
    return given ? str_normalise(reader->arena, given) : NULL;
}

static bool flag(const Reader *reader, const char *key) {
    return !json_is_false(json_object_get(reader->object, key)) &&
           field(reader, key, JSON_TRUE, "true or false");
}

static Strings texts(const Reader *reader, const char *key) {
    const json_t *list = field(reader, key, JSON_ARRAY, "a list");
    Strings all = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *item = text_of(reader, key, json_array_get(list, i));
        if (item)
            VEC_PUSH(reader->arena, &all, item);
    }
    return all;
}

static int64_t count(const Reader *reader, const char *key, int64_t most) {
    const json_t *value = json_object_get(reader->object, key);
    const char *written = json_is_number(value)
                              ? str_format(reader->arena, "%.15g", json_number_value(value))
                              : json_string_value(value);
    return words_read_count(reader->diag, key, written ? written : "", most);
}

/* 0 if it is absent. */
static int64_t optional_count(const Reader *reader, const char *key, int64_t most) {
    return json_object_get(reader->object, key) ? count(reader, key, most) : 0;
}

static const Value *read_params(const Reader *reader) {
    json_t *given = field(reader, "params", JSON_OBJECT, "names and their values"), *value;
    if (!json_object_size(given))
        return NULL;
    Value *params = value_new(reader->arena, VALUE_MAP);
    const char *name;
    json_object_foreach(given, name, value) {
        if (json_is_string(value))
            value_set_text(reader->arena, params, normalised(reader, name),
                           normalised(reader, json_string_value(value)));
        else
            diag_error(reader->diag, NO_LOC, "⟦set %s⟧ takes text", name);
    }
    return params;
}

static Change read_change(const Reader *reader) {
    static const char *const kinds[] = {[CHANGE_REROLL] = "reroll",
                                        [CHANGE_CHOOSE] = "choose",
                                        [CHANGE_WRITE] = "write",
                                        [CHANGE_KEEP] = "keep",
                                        [CHANGE_RELEASE] = "release"};
    const char *word = json_string_value(json_object_get(reader->object, "kind"));
    size_t kind = 0;
    while (kind < COUNT_OF(kinds) && !str_eq(word, kinds[kind]))
        kind++;
    const char *id = json_string_value(json_object_get(reader->object, "id"));
    const char *words =
        json_string_value(json_object_get(reader->object, kind == CHANGE_CHOOSE ? "key" : "text"));
    bool has_words = kind == CHANGE_CHOOSE || kind == CHANGE_WRITE;
    if (kind == COUNT_OF(kinds) || !id || !*id || (has_words && !words)) {
        diag_error(reader->diag, NO_LOC,
                   "a change to a result is incomplete, or of an unknown kind");
        return (Change){0};
    }
    return (Change){(ChangeKind)kind, normalised(reader, id),
                    has_words ? normalised(reader, words) : NULL,
                    kind == CHANGE_WRITE ? normalised(reader, text(reader, "field")) : NULL};
}

static Changes read_changes(const Reader *reader) {
    const json_t *list = field(reader, "changes", JSON_ARRAY, "a list");
    Changes changes = {0};
    for (size_t i = 0; i < json_array_size(list); i++)
        VEC_PUSH(reader->arena, &changes,
                 read_change(&(Reader){reader->arena, reader->diag, json_array_get(list, i)}));
    return changes;
}

static void read_press(const Reader *reader, PressOptions *press) {
    press->creep = text(reader, "creep");
    press->test_sheet = flag(reader, "testSheet");
    press->vendor = text(reader, "vendor");
    press->stock = text(reader, "stock");
    press->spine = text(reader, "spine");
    press->shop = flag(reader, "shop");
    press->saves_ink = flag(reader, "saveInk");
}

static void read_words(const Reader *reader, BuildRequest *request) {
    RequestWords words = {0};
    Strings formats = texts(reader, "formats");
    if (json_is_array(json_object_get(reader->object, "formats")))
        words.format = str_join(reader->arena, &formats, ",");
    words.edition = text(reader, "edition");
    words.impose = text(reader, "impose");
    words.sheet = text(reader, "sheet");
    words.flip = text(reader, "flip");
    words.binding = text(reader, "binding");
    words_read(reader->diag, &words, request);
}

static SolvedDeals solved_deals; /* lasts from click to click */

void asking_forget_deals(void) {
    solved_deals_forget(&solved_deals);
}

static BuildRequest *read_request(const Reader *reader) {
    BuildRequest *request = NEW(reader->arena, BuildRequest);
    request->host = store_snapshot(reader->arena);
    request->source = needed_text(reader, "source");
    request->roll.seed = normalised(reader, text(reader, "seed"));
    request->roll.params = read_params(reader);
    request->roll.changes = read_changes(reader);
    request->roll.solved_deals = &solved_deals;
    request->refresh = flag(reader, "refresh");
    request->trusts_records = true;
    request->allows_top_folder = true;
    request->avoid = texts(reader, "avoid");
    request->name = normalised(reader, text(reader, "name"));
    request->template = text(reader, "template");
    request->theme = text(reader, "theme");
    request->paper = text(reader, "paper");
    request->ppi = optional_count(reader, "ppi", MAX_PPI);
    request->grid = optional_count(reader, "grid", MAX_GRID_PIXELS);
    read_press(reader, &request->press);
    read_words(reader, request);
    return request;
}

static BuildRequest *checked(Diag *diag, BuildRequest *request) {
    return !diag->errors && request_check(diag, request) ? request : NULL;
}

BuildRequest *asking_request(Arena *arena, const Call *call) {
    return checked(call->diag, read_request(&(Reader){arena, call->diag, call->request}));
}

BuildRequest *asking_run_request(Arena *arena, const Call *call) {
    Reader reader = {arena, call->diag, call->request};
    BuildRequest *request = read_request(&reader);
    request->copies = count(&reader, "copies", MAX_COPIES);
    request->first = optional_count(&reader, "first", MAX_FIRST_COPY);
    request->of = optional_count(&reader, "of", MAX_FIRST_COPY + MAX_COPIES);
    request->merge = flag(&reader, "merge");
    return checked(call->diag, request);
}

const char *asking_text(const Call *call, const char *key) {
    return text(&(Reader){call->arena, call->diag, call->request}, key);
}

const char *asking_needed_text(const Call *call, const char *key) {
    return needed_text(&(Reader){call->arena, call->diag, call->request}, key);
}

int64_t asking_index(const Call *call, const char *key) {
    const json_t *value = json_object_get(call->request, key);
    if (json_is_integer(value) && json_integer_value(value) >= 0)
        return json_integer_value(value);
    diag_error(call->diag, NO_LOC, "'%s' takes a whole number from 0", key);
    return -1;
}
