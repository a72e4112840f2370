#include "studio/binding/reply.h"

json_t *reply_text(const char *text) {
    if (!text)
        return json_null();
    json_t *string = json_string(text);
    if (string)
        return string;
    Buf ascii = {.arena = arena_new()};
    for (; *text; text++)
        buf_add_n(&ascii, *text & 0x80 ? "?" : text, 1);
    string = or_out_of_memory(json_string(buf_text(&ascii)));
    arena_free(ascii.arena);
    return string;
}

json_t *reply_texts(const Strings *texts) {
    json_t *list = json_array();
    for (size_t i = 0; i < texts->count; i++)
        json_array_append_new(list, reply_text(texts->items[i]));
    return list;
}

json_t *reply_place(SrcLoc loc) {
    return loc.file ? json_pack("{s:o,s:i}", "file", reply_text(loc.file), "line", loc.line)
                    : json_null();
}

static json_t *param_json(const Param *param) {
    json_t *object =
        json_pack("{s:o,s:o,s:o}", "name", reply_text(param->name), "description",
                  reply_text(param->description), "default", reply_text(param->fallback));
    if (param->min > INT64_MIN)
        json_object_set_new(object, "min", json_integer(param->min));
    if (param->max < INT64_MAX)
        json_object_set_new(object, "max", json_integer(param->max));
    if (param->choices.count)
        json_object_set_new(object, "choices", reply_texts(&param->choices));
    return object;
}

json_t *reply_params(const Params *params) {
    json_t *list = json_array();
    for (size_t i = 0; i < params->count; i++)
        json_array_append_new(list, param_json(&params->items[i]));
    return list;
}

json_t *reply_paths(Arena *arena, const Host *host, const Strings *paths) {
    json_t *list = json_array();
    Hash seen = {0};
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = path_join(arena, "/", paths->items[i]);
        if (*path != '/' || hash_get(&seen, path) || !host_has_file(host, path))
            continue;
        hash_put(arena, &seen, path, path);
        json_array_append_new(list, reply_text(path + 1));
    }
    return list;
}

json_t *reply_blob(Call *call, Bytes bytes) {
    VEC_PUSH(call->arena, &call->blobs, bytes);
    return json_pack("{s:I}", "$blob", (json_int_t)call->blobs.count - 1);
}

/* The page holds the look, and could not take one out of the record again. */
json_t *reply_record(Call *call, const Project *project, const Record *record) {
    Record bare = *record;
    bare.look = value_new(call->arena, VALUE_MAP);
    return reply_blob(call, project_record_bytes(call->arena, project, &bare));
}

json_t *reply_named_bytes(Call *call, const BuiltFile *file) {
    return json_pack("{s:o,s:o}", "path", reply_text(file->path), "bytes",
                     reply_blob(call, file->bytes));
}
