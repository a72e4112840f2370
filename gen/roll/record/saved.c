#include "roll/record/saved.h"

#include <stdlib.h>

static bool needs_no_escape(const char *text, size_t length) {
    for (const char *c = text; c < text + length; c++)
        if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\')
            return false;
    return true;
}

/* A path may be any bytes, but JSON holds only text. */
void saved_add_string(Buf *json, const char *text, size_t length) {
    /* A book has tens of thousands of these, and jansson allocates several times for each. */
    if (needs_no_escape(text, length)) {
        buf_add_char(json, '"');
        buf_add_n(json, text, length);
        buf_add_char(json, '"');
        return;
    }
    json_t *string = json_stringn(text, length);
    if (!string) {
        char *ascii = str_copy_n(json->arena, text, length);
        for (char *c = ascii; *c; c++)
            *c = (unsigned char)*c < 0x80 ? *c : '?';
        string = json_string(ascii);
    }
    char *dumped = json_dumps(string, JSON_ENCODE_ANY);
    buf_add(json, dumped);
    free(dumped);
    json_decref(string);
}

void saved_add_text(Buf *json, const char *before, const char *text) {
    buf_add(json, before);
    if (text)
        saved_add_string(json, text, strlen(text));
    else
        buf_add(json, "null");
}

const json_t *saved_need(Reader *reader, const json_t *object, const char *key, json_type type) {
    const json_t *member = json_object_get(object, key);
    if (member && json_typeof(member) == type)
        return member;
    reader->fault = reader->fault ? reader->fault : key;
    return NULL;
}

const char *saved_text(Reader *reader, const json_t *json) {
    return json_is_string(json) ? str_copy(reader->arena, json_string_value(json)) : NULL;
}

const char *saved_need_text(Reader *reader, const json_t *object, const char *key) {
    const char *text = saved_text(reader, saved_need(reader, object, key, JSON_STRING));
    return text ? text : "";
}
