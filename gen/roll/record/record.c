/* The record. docs/formats.md describes it; every later release must read each of its formats. */
#include "roll/record/record.h"

#include "base/bounds.h"
#include "roll/record/saved.h"
#include "roll/source/loader.h"
#include "roll/text/rolled.h"

#define ASSETS_OPENING ",\n \"assets\": {"

enum {
    FORMAT = 2
};

static const struct {
    Cue cue;
    const char *name;
} CUES[] = {{CUE_LINE, "line"},      {CUE_TAG, "tag"},
            {CUE_ROLL, "roll"},      {CUE_SPOT, "spot"},
            {CUE_SPOT_END, "/spot"}, {CUE_FRONT, "front"},
            {CUE_PICKS, "picks"},    {CUE_TABLE, "table"},
            {CUE_SHOWN, "shown"},    {CUE_SHOWN_END, "/shown"},
            {CUE_NESTED, "nested"},  {CUE_ONLY, "only"},
            {CUE_ONLY_END, "/only"}, {CUE_ARTICLE, "article"},
            {CUE_FIGURE, "figure"},  {CUE_FIGURE_END, "/figure"},
            {CUE_RESULT, "result"},  {CUE_RESULT_END, "/result"},
            {CUE_DATA, "data"},      {CUE_RAW, "raw"},
            {CUE_LIST, "list"},      {CUE_MAP, "map"},
            {CUE_KEY, "key"},        {CUE_DATA_END, "/data"}};

static void add_value(Buf *json, const Value *value) {
    if (value && value->text) {
        saved_add_text(json, "", value->text);
        return;
    }
    bool is_list = value && value->kind == VALUE_LIST;
    buf_add_char(json, is_list ? '[' : '{');
    for (size_t i = 0; value && i < value_count(value); i++) {
        buf_add(json, i ? ", " : "");
        if (!is_list)
            saved_add_text(json, "", value->entries.items[i].key);
        buf_add(json, is_list ? "" : ": ");
        add_value(json, value_at(value, i));
    }
    buf_add_char(json, is_list ? ']' : '}');
}

static void add_entry(Buf *json, const char *key, const Value *value) {
    saved_add_text(json, ",\n ", key);
    buf_add(json, ": ");
    add_value(json, value);
}

/* A parameter that is a whole number is a JSON number. */
static void add_params(Buf *json, const Value *params) {
    buf_add(json, ",\n \"params\": {");
    for (size_t i = 0; i < value_count(params); i++) {
        const char *text = value_at(params, i)->text;
        int64_t number;
        saved_add_text(json, i ? ", " : "", params->entries.items[i].key);
        if (text && str_to_integer(text, &number) &&
            str_eq(text, str_format(json->arena, "%" PRId64, number)))
            buf_format(json, ": %" PRId64, number);
        else
            saved_add_text(json, ": ", text);
    }
    buf_add_char(json, '}');
}

static void add_rolls(Buf *json, const Instance *instance) {
    buf_add(json, ",\n \"rerolls\": [");
    for (size_t i = 0; i < instance->request.changes.count; i++) {
        saved_add_text(json,
                       i ? ", {\"id\": " : "{\"id\": ", instance->request.changes.items[i].id);
        saved_add_text(json, ", \"key\": ", instance->request.changes.items[i].text);
        buf_add_char(json, '}');
    }
    buf_add(json, "],\n \"rolls\": [");
    for (size_t i = 0; i < instance->rolls.count; i++) {
        Roll roll = instance->rolls.items[i];
        saved_add_text(json, i ? ",\n  {\"id\": " : "\n  {\"id\": ", roll.id);
        saved_add_text(json, ", \"table\": ", roll.table);
        saved_add_text(json, ", \"key\": ", roll.key);
        saved_add_text(json, ", \"text\": ", roll.text);
        buf_add_char(json, '}');
    }
    buf_add(json, "\n ]");
}

static void add_spans(Buf *json, const char *rolled) {
    const char *between = "\n  ";
    buf_add(json, ",\n \"spans\": [");
    for (Piece piece; rolled_next(&rolled, &piece);) {
        buf_add(json, between);
        between = !piece.cue && piece.text[piece.length - 1] == '\n' ? ",\n  " : ",";
        for (size_t i = 0; piece.cue && i < COUNT_OF(CUES); i++)
            if (CUES[i].cue == piece.cue)
                saved_add_text(json, "[", CUES[i].name);
        buf_add(json, piece.cue && piece.length ? "," : "");
        if (piece.length)
            saved_add_string(json, piece.text, piece.length);
        buf_add(json, piece.cue ? "]" : "");
    }
    buf_add(json, "\n ]");
}

/* Photographs are nearly all of a record, so it grows once, and each is copied only in passing. */
static void add_assets(Buf *json, const Record *record) {
    enum {
        MOST_AROUND = 64,
        LONGEST_ESCAPE = 6
    };
    size_t count = record->assets ? record->assets->used.count : 0, room = 0;
    for (size_t i = 0; i < count; i++) {
        const Asset *asset = record->assets->used.items[i];
        room += asset->bytes.size / 3 * 4 + LONGEST_ESCAPE * strlen(asset->path) + MOST_AROUND;
    }
    buf_reserve(json, room);
    buf_add(json, ASSETS_OPENING);
    for (size_t i = 0; i < count; i++) {
        const Asset *asset = record->assets->used.items[i];
        Arena *scratch = arena_new();
        saved_add_text(json, i ? ",\n  " : "\n  ", asset->path);
        buf_add(json, ": \"");
        buf_add(json, str_to_base64(scratch, record->kept_of ? record->kept_of(scratch, asset)
                                                             : asset->bytes));
        buf_add_char(json, '"');
        arena_free(scratch);
    }
    buf_add(json, "\n }");
}

/* Written in order, one roll to a line, so that it can be searched and compared as text. */
Bytes record_write(Arena *arena, const Record *record) {
    const Instance *instance = record->instance;
    Buf json = {.arena = arena};
    buf_format(&json, "{\n \"format\": %d,\n \"version\": \"" ROLLPRESS_VERSION "\"", FORMAT);
    saved_add_text(&json, ",\n \"zine\": ", instance->name);
    saved_add_text(&json, ",\n \"seed\": ", instance->request.seed);
    if (instance->request.copy)
        buf_format(&json, ",\n \"copy\": %" PRId64, instance->request.copy);
    if (instance->request.copies)
        buf_format(&json, ",\n \"copies\": %" PRId64, instance->request.copies);
    add_params(&json, instance->params);
    add_entry(&json, "set", instance->request.params);
    if (instance->disclosure) {
        add_entry(&json, "players_set", instance->disclosure->params);
        saved_add_text(&json, ",\n \"players_digest\": ", instance->disclosure->digest);
    }
    add_entry(&json, "look", record->look);
    if (record->name)
        saved_add_text(&json, ",\n \"name\": ", record->name);
    buf_add(&json, record->is_lean ? ",\n \"lean\": true" : "");
    saved_add_text(&json, ",\n \"source\": {\"path\": ", instance->path);
    saved_add_text(&json, ", \"hash\": ", instance->source_hash);
    if (record->sketch)
        saved_add_text(&json, ", \"sketch\": ", record->sketch);
    buf_add_char(&json, '}');
    add_rolls(&json, instance);
    for (size_t i = 0; i < value_count(instance->extras); i++)
        add_entry(&json, instance->extras->entries.items[i].key, value_at(instance->extras, i));
    buf_format(&json, ",\n \"has_editions\": %s,\n \"uses_seed\": %s",
               instance->has_editions ? "true" : "false", instance->uses_seed ? "true" : "false");
    add_entry(&json, "front_matter", instance->front_matter);
    add_entry(&json, "credits", credits_to_value(arena, &instance->credits));
    buf_add(&json, ",\n \"files\": [");
    for (size_t i = 0; i < instance->files.count; i++)
        saved_add_text(&json, i ? ", " : "", instance->files.items[i]);
    buf_add_char(&json, ']');
    add_spans(&json, *instance->nested ? str_format(arena, "%s%s", instance->text, instance->nested)
                                       : instance->text);
    state_write(&json, instance);
    add_assets(&json, record);
    buf_add(&json, "\n}\n");
    return (Bytes){json.text, json.length};
}

static Value *read_value(Reader *reader, const json_t *json, int depth) {
    Arena *arena = reader->arena;
    Value *value = value_new(arena, json_is_object(json)  ? VALUE_MAP
                                    : json_is_array(json) ? VALUE_LIST
                                                          : VALUE_TEXT);
    value->loc = reader->loc;
    if (value->kind == VALUE_TEXT)
        value->text = json_is_integer(json)
                          ? str_format(arena, "%" JSON_INTEGER_FORMAT, json_integer_value(json))
                      : json_is_string(json) ? saved_text(reader, json)
                                             : "";
    if (depth > 2 * MAX_NESTING)
        return value;
    for (size_t i = 0; i < json_array_size(json); i++)
        value_push(arena, value, read_value(reader, json_array_get(json, i), depth + 1));
    for (void *at = json_object_iter((json_t *)json); at;
         at = json_object_iter_next((json_t *)json, at)) {
        Value *item = read_value(reader, json_object_iter_value(at), depth + 1);
        VEC_PUSH(arena, &value->entries,
                 (ValueEntry){str_copy(arena, json_object_iter_key(at)), item});
    }
    return value;
}

/* NULL if it is empty. */
static Value *read_settings(Reader *reader, const char *key) {
    Value *map = read_value(reader, saved_need(reader, reader->root, key, JSON_OBJECT), 0);
    for (size_t i = 0; i < value_count(map); i++)
        reader->fault = reader->fault || value_at(map, i)->text ? reader->fault : key;
    return value_count(map) ? map : NULL;
}

static const Disclosure *read_disclosure(Reader *reader) {
    if (!json_object_get(reader->root, "players_set"))
        return NULL;
    Disclosure *disclosure = NEW(reader->arena, Disclosure);
    disclosure->params = read_settings(reader, "players_set");
    disclosure->digest = saved_text(reader, json_object_get(reader->root, "players_digest"));
    return disclosure;
}

static void read_rolls(Reader *reader, Instance *instance) {
    const json_t *rolls = saved_need(reader, reader->root, "rolls", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(rolls); i++) {
        const json_t *roll = json_array_get(rolls, i);
        VEC_PUSH(reader->arena, &instance->rolls,
                 (Roll){saved_need_text(reader, roll, "id"),
                        saved_text(reader, json_object_get(roll, "table")),
                        saved_need_text(reader, roll, "key"), saved_need_text(reader, roll, "text"),
                        .label = ""});
    }
    const json_t *rerolls = saved_need(reader, reader->root, "rerolls", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(rerolls); i++) {
        const json_t *reroll = json_array_get(rerolls, i);
        const char *key = saved_text(reader, json_object_get(reroll, "key"));
        VEC_PUSH(reader->arena, &instance->request.changes,
                 (Change){key ? CHANGE_CHOOSE : CHANGE_REROLL,
                          saved_need_text(reader, reroll, "id"), key, NULL});
    }
}

static const char *read_spans(Reader *reader) {
    const json_t *spans = saved_need(reader, reader->root, "spans", JSON_ARRAY);
    Buf text = {.arena = reader->arena};
    for (size_t i = 0; i < json_array_size(spans) && !reader->fault; i++) {
        const json_t *span = json_array_get(spans, i);
        const char *name = json_string_value(json_array_get(span, 0)),
                   *argument = json_string_value(json_array_get(span, 1));
        size_t kind = 0;
        while (name && kind < COUNT_OF(CUES) && !str_eq(name, CUES[kind].name))
            kind++;
        if (json_is_string(span))
            buf_add(&text, json_string_value(span));
        else if (name && kind < COUNT_OF(CUES))
            rolled_add_cue(&text, CUES[kind].cue, argument ? argument : "");
        else
            reader->fault = "spans";
    }
    return buf_text(&text);
}

static void read_assets(Reader *reader, Assets *assets) {
    json_t *files = (json_t *)saved_need(reader, reader->root, "assets", JSON_OBJECT);
    for (void *at = json_object_iter(files); at; at = json_object_iter_next(files, at)) {
        const char *base64 = json_string_value(json_object_iter_value(at));
        if (base64)
            assets_put(assets, str_copy(reader->arena, json_object_iter_key(at)),
                       str_from_base64(reader->arena, base64));
        else
            reader->fault = "assets";
    }
}

/* 0 if it is absent. */
static int64_t read_run_number(Reader *reader, const char *key) {
    const json_t *json = json_object_get(reader->root, key);
    if (json && json_integer_value(json) < 1)
        reader->fault = key;
    return json_integer_value(json);
}

static Instance *read_instance(Reader *reader) {
    Arena *arena = reader->arena;
    const json_t *root = reader->root, *source = saved_need(reader, root, "source", JSON_OBJECT);
    Instance *instance = NEW(arena, Instance);
    instance->name = saved_need_text(reader, root, "zine");
    instance->path = reader->loc.file = saved_need_text(reader, source, "path");
    instance->source_hash = saved_need_text(reader, source, "hash");
    instance->request.seed = saved_need_text(reader, root, "seed");
    instance->request.copy = read_run_number(reader, "copy");
    instance->request.copies = read_run_number(reader, "copies");
    instance->request.params = read_settings(reader, "set");
    instance->params = read_settings(reader, "params");
    instance->disclosure = read_disclosure(reader);
    instance->front_matter =
        read_value(reader, saved_need(reader, root, "front_matter", JSON_OBJECT), 0);
    instance->has_editions = json_is_true(json_object_get(root, "has_editions"));
    instance->uses_seed = json_is_true(json_object_get(root, "uses_seed"));
    read_rolls(reader, instance);
    state_read(reader, instance);
    Value *extras = value_new(arena, VALUE_MAP);
    if (json_object_get(root, "deals"))
        value_set(arena, extras, "deals", read_value(reader, json_object_get(root, "deals"), 0));
    instance->extras = extras;
    const Value *credits = read_value(reader, saved_need(reader, root, "credits", JSON_ARRAY), 0);
    for (size_t i = 0; i < value_count(credits); i++)
        VEC_PUSH(arena, &instance->credits, credit_from_value(value_at(credits, i)));
    const Value *files = read_value(reader, saved_need(reader, root, "files", JSON_ARRAY), 0);
    for (size_t i = 0; i < value_count(files); i++)
        VEC_PUSH(arena, &instance->files,
                 value_at(files, i)->text ? value_at(files, i)->text : instance->path);
    const char *spans = read_spans(reader), *nested = rolled_find(spans, CUE_NESTED);
    instance->text = nested ? str_copy_n(arena, spans, (size_t)(nested - spans)) : spans;
    instance->nested = nested ? nested : "";
    if (strlen(instance->request.seed) > MAX_SEED_BYTES)
        reader->fault = "seed";
    return instance;
}

/* No string holds a line end as it is, so record_write's layout shows where the spans are. */
Bytes record_without_text(Arena *arena, Bytes json) {
    static const char opening[] = "\n \"spans\": [";
    const char *text = json.data, *start = strstr(text, opening);
    const char *end = start ? strstr(start, "\n ]") : NULL;
    if (!end || !strstr(text, "\n \"lean\": true") || !strstr(end, "\n \"state\": {"))
        return json;
    Buf rest = {.arena = arena};
    buf_add_n(&rest, text, (size_t)(start - text) + strlen(opening));
    buf_add_n(&rest, end, json.size - (size_t)(end - text));
    return (Bytes){rest.text, rest.length};
}

bool record_read(Arena *arena, Diag *diag, const char *path, Bytes json, Record *record) {
    const char *text = json.data;
    size_t skipped = json.size >= 3 && str_starts(text, "\xEF\xBB\xBF") ? 3 : 0,
           errors = diag->errors;
    json_error_t error;
    json_t *root = json_loadb(text + skipped, json.size - skipped, 0, &error);
    const json_t *format = json_object_get(root, "format");
    SrcLoc loc = {path, 0};
    if (!root) {
        diag_error(diag, (SrcLoc){path, error.line > 0 ? error.line : 0}, "bad JSON: %s",
                   error.text);
    } else if (!json_is_integer(format) || json_integer_value(format) < 1) {
        diag_error(diag, loc,
                   "this is not a record that Rollpress saved: it has no \"format\" number");
    } else if (json_integer_value(format) > FORMAT) {
        diag_error(diag, loc,
                   "this record has format %" JSON_INTEGER_FORMAT
                   ", from a later release; update Rollpress",
                   json_integer_value(format));
    } else {
        Reader reader = {arena, root, loc, NULL};
        record->instance = read_instance(&reader);
        record->look = read_settings(&reader, "look");
        record->name = saved_text(&reader, json_object_get(root, "name"));
        record->sketch =
            saved_text(&reader, json_object_get(json_object_get(root, "source"), "sketch"));
        record->is_lean = json_is_true(json_object_get(root, "lean"));
        read_assets(&reader, record->assets);
        if (reader.fault)
            diag_error(diag, loc,
                       "the record is damaged: \"%s\" is missing or of the wrong kind; build its "
                       "source again",
                       reader.fault);
    }
    json_decref(root);
    return diag->errors == errors;
}

static bool has_change(const Roll *roll, const Roll *changed) {
    return roll->is_kept >= changed->is_kept && roll->is_chosen >= changed->is_chosen &&
           roll->is_rerolled >= changed->is_rerolled &&
           (!changed->is_written || (roll->is_written && str_eq(roll->text, changed->text)));
}

/* Its pictures come last, and may take far more memory to read than all the rest. */
static Bytes without_assets(Arena *arena, Bytes json) {
    const char *text = json.data, *assets = strstr(text, ASSETS_OPENING);
    if (!assets)
        return json;
    const char *rest = str_format(
        arena, "%s}}", str_copy_n(arena, text, (size_t)(assets - text) + strlen(ASSETS_OPENING)));
    return (Bytes){rest, strlen(rest)};
}

const char *record_change_missing_from(Arena *arena, Bytes json, const Instance *next) {
    Record saved = {.assets = &(Assets){.arena = arena}};
    Diag unheard = {.arena = arena};
    /* Another program may have put its keys in another order. */
    if (!record_read(arena, &unheard, "", without_assets(arena, json), &saved) &&
        !record_read(arena, &unheard, "", json, &saved))
        return NULL;
    Hash rolls = {0};
    for (size_t i = 0; i < next->rolls.count; i++)
        hash_put(arena, &rolls, next->rolls.items[i].id, &next->rolls.items[i]);
    for (size_t i = 0; i < saved.instance->rolls.count; i++) {
        const Roll *old = &saved.instance->rolls.items[i], *now = hash_get(&rolls, old->id);
        if (!has_change(now ? now : &(Roll){0}, old))
            return old->id;
    }
    return NULL;
}
