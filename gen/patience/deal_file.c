#include "patience/deal_file.h"

#include <jansson.h>

enum {
    MOST_BAD_DEALS = 20
};

static const char *dump(Arena *arena, const json_t *json) {
    size_t size = json_dumpb(json, NULL, 0, JSON_ENCODE_ANY);
    char *text = NEW_ARRAY(arena, char, size + 1);
    json_dumpb(json, text, size, JSON_ENCODE_ANY);
    return text;
}

/* Whatever is not a string becomes its JSON, for a message to quote. */
static Value *text_of(Arena *arena, const json_t *json) {
    return value_from_text(arena,
                           json_is_string(json) ? json_string_value(json) : dump(arena, json));
}

static Value *parts_of(Arena *arena, const json_t *deal) {
    static const char *const names[] = {"reserve", "foundation", "tableau", "stock"};
    Value *parts = value_new(arena, VALUE_MAP);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const json_t *part = json_object_get(deal, names[i]);
        if (!part)
            continue;
        Value *value = json_is_array(part) ? value_new(arena, VALUE_LIST) : text_of(arena, part);
        for (size_t card = 0; card < json_array_size(part); card++)
            value_push(arena, value, text_of(arena, json_array_get(part, card)));
        value_set(arena, parts, names[i], value);
    }
    return parts;
}

/* Jansson keeps no line numbers. JSON is YAML, and that reader does. */
static const Value *outline_of(Arena *arena, const char *path, const char *text) {
    Diag ignored = {.arena = arena};
    const Value *root = value_from_yaml(arena, &ignored, (SrcLoc){path, 1}, text);
    return value_get(root, "deals") ? value_get(root, "deals") : root;
}

static void report(Diag *diag, const Diag *faults, const Value *outline, size_t index) {
    const Value *deal = outline && outline->kind == VALUE_LIST ? value_at(outline, index) : outline;
    for (size_t i = 0; i < faults->messages.count; i++) {
        Message message = faults->messages.items[i];
        message.loc.line = deal ? deal->loc.line : 0;
        diag_add(diag, message);
    }
}

static FiledDeals read_deals(Arena *arena, Diag *diag, const char *path, const char *text,
                             const json_t *list) {
    FiledDeals deals = {0};
    const Value *outline = NULL;
    int bad = 0;
    for (size_t i = 0; i < json_array_size(list) && bad < MOST_BAD_DEALS; i++) {
        const json_t *json = json_array_get(list, i);
        const char *name = str_format(arena, "deal %zu", i + 1);
        FiledDeal filed = {.json = dump(arena, json)};
        Diag faults = {.arena = arena};
        if (!json_is_object(json))
            diag_error(&faults, (SrcLoc){path, 0},
                       "%s: write it as an object with \"reserve\", \"foundation\", \"tableau\" "
                       "and \"stock\"",
                       name);
        else if (deal_from_value(&faults, (SrcLoc){path, 0}, name, parts_of(arena, json),
                                 &filed.deal))
            VEC_PUSH(arena, &deals, filed);
        if (faults.errors && !bad++)
            outline = outline_of(arena, path, text);
        report(diag, &faults, outline, i);
    }
    return bad ? (FiledDeals){0} : deals;
}

FiledDeals deal_file_parse(Arena *arena, Diag *diag, const char *path, const char *text) {
    json_error_t error;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        diag_error(diag, (SrcLoc){path, error.line > 0 ? error.line : 0}, "this is not JSON: %s",
                   error.text);
        return (FiledDeals){0};
    }
    if (json_object_get(root, "stock") && !json_object_get(root, "deals"))
        root = json_pack("[o]", root);
    const json_t *list = json_is_array(root) ? root : json_object_get(root, "deals");
    if (!json_array_size(list))
        diag_error(diag, (SrcLoc){path, 1},
                   "there are no deals here; write {\"deals\": [...]}, or give the record of a "
                   "zine that has some");
    FiledDeals deals = read_deals(arena, diag, path, text, list);
    json_decref(root);
    return deals;
}

static json_t *json_of(const Value *value) {
    if (value->kind == VALUE_TEXT)
        return json_string(value->text);
    json_t *list = json_array();
    for (size_t i = 0; i < value_count(value); i++)
        json_array_append_new(list, json_of(value_at(value, i)));
    return list;
}

const char *deal_file_entry(Arena *arena, const FiledDeal *filed, const Solution *solution) {
    static const char *const verdicts[VERDICT_COUNT] = {"won", "lost", "undecided"};
    static const char *const stale[] = {"verdict", "par", "par_is_minimum", "solution"};
    json_t *entry = json_loads(filed->json, 0, NULL);
    for (size_t i = 0; i < COUNT_OF(stale); i++)
        json_object_del(entry, stale[i]);
    const Value *parts = deal_to_value(arena, &filed->deal);
    for (size_t i = 0; i < value_count(parts); i++)
        json_object_set_new(entry, parts->entries.items[i].key, json_of(value_at(parts, i)));
    json_object_set_new(entry, "verdict", json_string(verdicts[solution->verdict]));
    if (solution->verdict == VERDICT_WON) {
        json_object_set_new(entry, "par", json_integer(solution->par));
        json_object_set_new(entry, "par_is_minimum", json_boolean(solution->is_minimum));
        json_object_set_new(entry, "solution", json_of(moves_to_value(arena, &solution->moves)));
    }
    const char *text = dump(arena, entry);
    json_decref(entry);
    return text;
}
