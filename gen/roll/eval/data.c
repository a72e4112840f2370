/* Values as nested data: to and from generators, and to figures. */
#include "roll/eval/eval.h"

#include "base/bounds.h"
#include "roll/eval/spot.h"
#include "roll/text/words.h"

static Datum from_value(Eval *eval, const Value *value, Hash *known) {
    Arena *arena = eval->arena;
    if (!eval_spend(eval, 1) || value->kind == VALUE_TEXT)
        return datum_text(value->text);
    if (value->kind == VALUE_LIST) {
        Datum list = datum_list(eval);
        for (size_t i = 0; i < value_count(value); i++)
            datum_push(eval, &list, from_value(eval, value_at(value, i), known));
        return list;
    }
    Row *row = NEW(arena, Row);
    const char *key = value_text(value, "id", value_text(value, "number", ""));
    *row = (Row){.known = known, .text = value_text(value, "text", value_text(value, "name", key))};
    const char *translation = NULL;
    for (size_t i = 0; i < value_count(value); i++) {
        ValueEntry entry = value->entries.items[i];
        const char *word = entry.value->text;
        Datum field = from_value(eval, entry.value, known);
        if (word)
            field = datum_translated(eval, word,
                                     language_term(arena, eval_language(eval), word, entry.key));
        if (word == row->text)
            translation = field.translation;
        scope_set(arena, &row->scope, entry.key, field);
        if (!hash_get(known, entry.key))
            hash_put(arena, known, str_slug(arena, entry.key), entry.key);
    }
    return (Datum){DATUM_ROW, .row = row, .translation = translation};
}

Datum data_from_value(Eval *eval, const Value *value) {
    return from_value(eval, value, NEW(eval->arena, Hash));
}

typedef VEC(Field) Fields;

static void add_field(Eval *eval, Fields *fields, Hash *added, Datum row, const char *name) {
    const char *key = str_slug(eval->arena, name);
    Datum field;
    if (!*key || hash_get(added, key) || !row_field(eval, row, key, &field))
        return;
    hash_put(eval->arena, added, key, key);
    VEC_PUSH(eval->arena, fields,
             (Field){words_in_case(eval->arena, name, CASE_LOWER), field, NULL});
}

static void add_names(Eval *eval, Fields *fields, Hash *added, Datum datum, const Row *from) {
    for (size_t i = 0; i < from->scope.fields.count; i++)
        add_field(eval, fields, added, datum, from->scope.fields.items[i]->name);
}

static Fields fields_of(Eval *eval, Datum datum) {
    const Row *row = datum.row;
    Fields fields = {0};
    Hash added = {0};
    for (size_t i = 0; !row->info && i < row->scope.fields.count; i++)
        VEC_PUSH(eval->arena, &fields, *row->scope.fields.items[i]);
    if (!row->info || !eval_spend(eval, 4 * row->info->table->columns.count))
        return fields;
    for (size_t i = 0; i < row->info->table->columns.count; i++)
        add_field(eval, &fields, &added, datum, row->info->table->columns.items[i]);
    add_names(eval, &fields, &added, datum, row);
    for (size_t i = 0; i < datum_count(row->parts); i++)
        add_names(eval, &fields, &added, datum, datum_at(row->parts, i).row);
    add_field(eval, &fields, &added, datum, "key");
    add_field(eval, &fields, &added, datum, "text");
    if (row->card.kind == DATUM_CARD)
        add_field(eval, &fields, &added, datum, "card");
    if (datum_count(row->parts))
        add_field(eval, &fields, &added, datum, "parts");
    return fields;
}

static bool is_scalar(Datum datum) {
    return datum.kind != DATUM_ROW && datum.kind != DATUM_LIST;
}

/* Half the limit, to leave room for the YAML that the data goes into. */
static bool may_nest(Eval *eval, int depth) {
    if (depth >= MAX_NESTING / 2)
        eval_fail(eval, "rows inside rows are over the nesting limit for data");
    return eval_spend(eval, 2);
}

static Value *to_value(Eval *eval, Datum datum, int depth) {
    if (!may_nest(eval, depth) || is_scalar(datum))
        return value_from_text(eval->arena, datum_plain(eval, datum));
    Value *value = value_new(eval->arena, datum.kind == DATUM_ROW ? VALUE_MAP : VALUE_LIST);
    Fields fields = datum.kind == DATUM_ROW ? fields_of(eval, datum) : (Fields){0};
    for (size_t i = 0; i < fields.count && !eval->failed; i++) {
        Value *item = to_value(eval, fields.items[i].datum, depth + 1);
        VEC_PUSH(eval->arena, &value->entries, (ValueEntry){fields.items[i].name, item});
    }
    for (size_t i = 0; i < datum_count(datum) && !eval->failed; i++)
        value_push(eval->arena, value, to_value(eval, datum_at(datum, i), depth + 1));
    return value;
}

Value *data_to_value(Eval *eval, Datum datum) {
    return to_value(eval, datum, 0);
}

/* A generator's text is not Markdown to be read: a row of squares may hold any sign. */
static void write_datum(Eval *eval, Buf *out, Datum datum, bool is_raw, int depth) {
    if (!may_nest(eval, depth))
        return;
    uint32_t origin = datum.origin;
    datum.origin = 0;
    if (datum.kind == DATUM_TEXT && is_raw) {
        rolled_add_cue(out, CUE_RAW, datum.text ? datum.text : "");
    } else if (is_scalar(datum)) {
        rolled_add_cue(out, CUE_RESULT, "");
        emit(eval, out, datum_rolled(eval, datum));
        rolled_add_cue(out, CUE_RESULT_END, "");
    } else {
        rolled_add_cue(out, datum.kind == DATUM_ROW ? CUE_MAP : CUE_LIST, "");
        if (datum.kind == DATUM_ROW && !is_raw)
            spots_close(out, spots_open(eval, out, origin));
        Fields fields = datum.kind == DATUM_ROW ? fields_of(eval, datum) : (Fields){0};
        for (size_t i = 0; i < fields.count && eval_spend_bytes(eval, strlen(fields.items[i].name));
             i++) {
            rolled_add_cue(out, CUE_KEY, fields.items[i].name);
            write_datum(eval, out, fields.items[i].datum, !datum.row->info, depth + 1);
        }
        for (size_t i = 0; i < datum_count(datum) && !eval->failed; i++)
            write_datum(eval, out, datum_at(datum, i), is_raw, depth + 1);
        rolled_add_cue(out, CUE_DATA_END, "");
    }
}

void data_write(Eval *eval, Buf *out, Datum datum) {
    rolled_add_cue(out, CUE_DATA, "");
    write_datum(eval, out, datum, false, 0);
}
