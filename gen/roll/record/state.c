/* A record's "state": the Memory from which a later build goes on. Zeros are left out. */
#include "roll/record/saved.h"

#include "base/bounds.h"
#include "roll/carry/memory.h"
#include "table/cell.h"

static const char *const KINDS[] = {
    [ROLL_DICE] = "dice", [ROLL_ROW] = "row",       [ROLL_CARD] = "card",
    [ROLL_PICK] = "pick", [ROLL_LOOKUP] = "lookup", [ROLL_GENERATOR] = "generator"};

static void add_key(Buf *json, const char *key) {
    buf_add(json, json->text[json->length - 1] == '{' ? "\"" : ", \"");
    buf_add(json, key);
    buf_add(json, "\": ");
}

static void add_text(Buf *json, const char *key, const char *text) {
    if (!text)
        return;
    add_key(json, key);
    saved_add_text(json, "", text);
}

static void add_number(Buf *json, const char *key, int64_t number) {
    if (!number)
        return;
    add_key(json, key);
    buf_format(json, "%" PRId64, number);
}

static void add_flag(Buf *json, const char *key, bool flag) {
    if (!flag)
        return;
    add_key(json, key);
    buf_add(json, "true");
}

static void add_row(Buf *json, RowRef row) {
    add_number(json, "in", (int64_t)row.table);
    add_number(json, "row", (int64_t)row.index);
}

static void open_list(Buf *json, const char *key) {
    add_key(json, key);
    buf_add_char(json, '[');
}

static void open_line(Buf *json, size_t index) {
    buf_add(json, index ? ",\n  {" : "\n  {");
}

static void add_prep(Buf *json, const Prep *prep) {
    add_flag(json, "kept", prep->is_kept);
    add_flag(json, "chosen", prep->is_chosen);
    add_flag(json, "rerolled", prep->is_rerolled);
    if (!prep->own.count)
        return;
    open_list(json, "written");
    for (size_t i = 0; i < prep->own.count; i++) {
        OwnText own = prep->own.items[i];
        buf_add(json, i ? ", {" : "{");
        add_text(json, "text", own.text);
        add_number(json, "column", own.column - OWN_WHOLE);
        add_flag(json, "players", own.is_for_players);
        add_flag(json, "secret", own.is_secret);
        buf_add_char(json, '}');
    }
    buf_add_char(json, ']');
}

/* `roll` is NULL for a figure. */
static void add_pin(Buf *json, const Pin *pin, const Roll *roll) {
    add_text(json, "kind", roll ? KINDS[roll->kind] : NULL);
    add_text(json, roll ? "label" : "id", roll ? roll->label : pin->id);
    add_text(json, "place", pin->place);
    add_number(json, "parent", roll ? (int64_t)pin->parent : 0);
    add_number(json, "number", pin->number);
    add_flag(json, "card", pin->is_card);
    add_number(json, "turn", (int64_t)pin->turn);
    add_text(json, "mark", pin->mark);
    add_row(json, pin->row);
    add_text(json, "deck", str_eq(pin->deck, "") ? NULL : pin->deck);
    add_number(json, "index", (int64_t)pin->index);
    add_number(json, "count", (int64_t)pin->count);
    add_number(json, "epoch", (int64_t)pin->epoch);
    add_flag(json, "spent", pin->is_spent);
    add_flag(json, "out_of_turn", pin->is_out_of_turn);
    add_text(json, "seed", pin->seed);
    add_text(json, "stream", pin->stream);
    add_prep(json, &pin->prep);
}

static void add_history(Buf *json, const History *history) {
    add_text(json, "id", history->id);
    add_number(json, "turn", (int64_t)history->turn);
    open_list(json, "seen");
    for (size_t i = 0; i < history->seen.count; i++)
        buf_format(json, "%s%" PRId64, i ? ", " : "", history->seen.items[i]);
    buf_add_char(json, ']');
}

static void add_site(Buf *json, const SiteNote *site) {
    add_number(json, "number", (int64_t)site->number);
    add_row(json, site->holder);
    add_number(json, "names", (int64_t)site->table);
    add_text(json, "name", site->name);
    add_text(json, "tag", site->tag);
    add_text(json, "sets", *site->variable ? site->variable : NULL);
    add_text(json, "before", site->before);
    add_text(json, "after", site->after);
}

static void add_table(Buf *json, const TableNote *table) {
    add_number(json, "number", (int64_t)table->number);
    add_text(json, "name", table->name);
    open_list(json, "columns");
    for (size_t i = 0; i < table->columns.count; i++)
        saved_add_text(json, i ? ", " : "", table->columns.items[i]);
    buf_add_char(json, ']');
    add_text(json, "digests", table->digests);
    open_list(json, "rows");
    for (size_t i = 0; i < table->rows.count; i++) {
        buf_format(json, "%s[%zu", i ? ", " : "", table->rows.items[i].index);
        saved_add_text(json, ", ", table->rows.items[i].text);
        buf_add_char(json, ']');
    }
    buf_add_char(json, ']');
}

/* A list with one object to a line. `add` is a statement that writes item `i`. */
#define ADD_LINES(json, key, count, add)                                                           \
    do {                                                                                           \
        open_list(json, key);                                                                      \
        for (size_t i = 0; i < (count); i++) {                                                     \
            open_line(json, i);                                                                    \
            add;                                                                                   \
            buf_add_char(json, '}');                                                               \
        }                                                                                          \
        buf_add(json, "\n ]");                                                                     \
    } while (0)

void state_write(Buf *json, const Instance *instance) {
    Arena *scratch = arena_new();
    const Memory *memory = instance_memory(scratch, instance);
    if (memory) {
        buf_add(json, ",\n \"state\": {");
        add_flag(json, "edited", instance->is_edited);
        ADD_LINES(json, "pins", memory->pins.count,
                  add_pin(json, &memory->pins.items[i],
                          i < instance->rolls.count ? &instance->rolls.items[i] : NULL));
        ADD_LINES(json, "histories", memory->histories.count,
                  add_history(json, &memory->histories.items[i]));
        ADD_LINES(json, "avoided", memory->avoided.count, add_row(json, memory->avoided.items[i]));
        ADD_LINES(json, "sites", memory->sites.count, add_site(json, &memory->sites.items[i]));
        ADD_LINES(json, "tables", memory->tables.count, add_table(json, &memory->tables.items[i]));
        buf_add_char(json, '}');
    }
    arena_free(scratch);
}

static void insist(Reader *reader, bool is_sound) {
    reader->fault = reader->fault || is_sound ? reader->fault : "state";
}

static const char *text_at(Reader *reader, const json_t *object, const char *key) {
    return saved_text(reader, json_object_get(object, key));
}

static const char *text_or_empty(Reader *reader, const json_t *json) {
    return json_is_string(json) ? saved_text(reader, json) : "";
}

static size_t size_of(Reader *reader, const json_t *json) {
    json_int_t number = json_integer_value(json);
    insist(reader, number >= 0 && number <= INT32_MAX);
    return (size_t)number;
}

static size_t size_at(Reader *reader, const json_t *object, const char *key) {
    return size_of(reader, json_object_get(object, key));
}

static bool flag_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static RowRef read_row(Reader *reader, const json_t *object) {
    size_t table = size_at(reader, object, "in");
    return (RowRef){table, size_at(reader, object, "row")};
}

static Prep read_prep(Reader *reader, const json_t *pin) {
    Prep prep = {flag_at(pin, "kept"), flag_at(pin, "chosen"),
                 .is_rerolled = flag_at(pin, "rerolled")};
    const json_t *written = json_object_get(pin, "written");
    for (size_t i = 0; i < json_array_size(written); i++) {
        const json_t *own = json_array_get(written, i);
        const char *text = saved_need_text(reader, own, "text");
        insist(reader, strlen(text) <= MAX_OWN_TEXT_BYTES);
        VEC_PUSH(reader->arena, &prep.own,
                 (OwnText){(int64_t)size_at(reader, own, "column") + OWN_WHOLE, text,
                           flag_at(own, "players"), flag_at(own, "secret")});
    }
    return prep;
}

static void read_roll(Reader *reader, const json_t *json, Pin *pin, Roll *roll) {
    static const ChoiceKind kinds[] = {
        [ROLL_DICE] = CHOICE_DICE,     [ROLL_ROW] = CHOICE_ITEM,
        [ROLL_CARD] = CHOICE_ITEM,     [ROLL_PICK] = CHOICE_ITEM,
        [ROLL_LOOKUP] = CHOICE_LOOKUP, [ROLL_GENERATOR] = CHOICE_GENERATOR};
    const char *kind = saved_need_text(reader, json, "kind");
    while (roll->kind < ROLL_GENERATOR && !str_eq(kind, KINDS[roll->kind]))
        roll->kind++;
    insist(reader, str_eq(kind, KINDS[roll->kind]));
    pin->kind = kinds[roll->kind];
    pin->id = roll->id;
    pin->key = roll->key;
    pin->is_pack = roll->kind == ROLL_CARD;
    pin->prep = read_prep(reader, json);
    roll->label = saved_need_text(reader, json, "label");
    roll->parent = pin->parent = size_at(reader, json, "parent");
    roll->is_kept = pin->prep.is_kept;
    roll->is_chosen = pin->prep.is_chosen;
    roll->is_written = pin->prep.own.count;
    roll->is_rerolled = pin->prep.is_rerolled;
}

static Pin read_pin(Reader *reader, const json_t *json, Instance *instance, size_t index) {
    Pin pin = {.kind = CHOICE_FIGURE, .key = ""};
    if (index < instance->rolls.count)
        read_roll(reader, json, &pin, &instance->rolls.items[index]);
    else
        pin.id = saved_need_text(reader, json, "id");
    pin.place = saved_need_text(reader, json, "place");
    pin.number = json_integer_value(json_object_get(json, "number"));
    pin.is_card = flag_at(json, "card");
    pin.turn = size_at(reader, json, "turn");
    pin.mark = text_at(reader, json, "mark");
    pin.row = read_row(reader, json);
    pin.deck = text_or_empty(reader, json_object_get(json, "deck"));
    pin.index = size_at(reader, json, "index");
    pin.count = size_at(reader, json, "count");
    pin.epoch = size_at(reader, json, "epoch");
    pin.is_spent = flag_at(json, "spent");
    pin.is_out_of_turn = flag_at(json, "out_of_turn");
    pin.seed = text_at(reader, json, "seed");
    pin.stream = text_at(reader, json, "stream");
    insist(reader, pin.parent <= index);
    insist(reader, !pin.is_card || (pin.number >= 0 && pin.number < PACK_WITH_JOKERS));
    insist(reader, pin.kind != CHOICE_FIGURE || pin.number >= 0);
    return pin;
}

static History read_history(Reader *reader, const json_t *json) {
    History history = {.id = saved_need_text(reader, json, "id")};
    history.turn = size_at(reader, json, "turn");
    const json_t *seen = json_object_get(json, "seen");
    for (size_t i = 0; i < json_array_size(seen); i++)
        VEC_PUSH(reader->arena, &history.seen, json_integer_value(json_array_get(seen, i)));
    return history;
}

static SiteNote read_site(Reader *reader, const json_t *json) {
    SiteNote site = {.number = size_at(reader, json, "number")};
    site.holder = read_row(reader, json);
    site.table = size_at(reader, json, "names");
    site.name = saved_need_text(reader, json, "name");
    site.tag = saved_need_text(reader, json, "tag");
    site.variable = text_or_empty(reader, json_object_get(json, "sets"));
    site.before = saved_need_text(reader, json, "before");
    site.after = saved_need_text(reader, json, "after");
    return site;
}

static TableNote read_table(Reader *reader, const json_t *json) {
    TableNote table = {.number = size_at(reader, json, "number")};
    table.name = saved_need_text(reader, json, "name");
    table.digests = saved_need_text(reader, json, "digests");
    const json_t *columns = json_object_get(json, "columns"), *rows = json_object_get(json, "rows");
    for (size_t i = 0; i < json_array_size(columns); i++)
        VEC_PUSH(reader->arena, &table.columns, text_or_empty(reader, json_array_get(columns, i)));
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        size_t index = size_of(reader, json_array_get(row, 0));
        VEC_PUSH(reader->arena, &table.rows,
                 (RowNote){index, text_or_empty(reader, json_array_get(row, 1))});
    }
    return table;
}

/* `read` is an expression that reads `item`, the `i`th. */
#define READ_LINES(reader, state, key, vec, read)                                                  \
    do {                                                                                           \
        const json_t *lines = saved_need(reader, state, key, JSON_ARRAY), *item;                   \
        for (size_t i = 0; (item = json_array_get(lines, i)); i++)                                 \
            VEC_PUSH((reader)->arena, vec, read);                                                  \
    } while (0)

static RollKind guess_kind(const Roll *roll) {
    int64_t number;
    return roll->table                           ? ROLL_ROW
           : generator_is_first(roll->text)      ? ROLL_GENERATOR
           : !str_to_integer(roll->key, &number) ? ROLL_CARD
           : str_eq(roll->key, roll->text)       ? ROLL_DICE
                                                 : ROLL_PICK;
}

/* Format 1 has no state, so the ids and the list of rerolls must serve. */
static void infer_state(Arena *arena, Instance *instance) {
    Hash by_id = {0};
    for (size_t i = 0; i < instance->rolls.count; i++) {
        Roll *roll = &instance->rolls.items[i];
        const char *leaf = roll->id;
        for (const char *slash; (slash = strchr(leaf, '/')); leaf = slash + 1) {
            const Roll *parent = hash_get_n(&by_id, roll->id, (size_t)(slash - roll->id));
            roll->parent = parent ? (size_t)(parent - instance->rolls.items) + 1 : roll->parent;
        }
        hash_put(arena, &by_id, roll->id, roll);
        roll->kind = guess_kind(roll);
        leaf = str_copy_n(arena, leaf, strcspn(leaf, "~@:"));
        roll->label =
            roll->kind == ROLL_DICE ? leaf : cell_from_id(arena, roll->table ? roll->table : leaf);
    }
    for (size_t i = 0; i < instance->request.changes.count; i++) {
        Change change = instance->request.changes.items[i];
        Roll *roll = hash_get(&by_id, change.id);
        if (roll) {
            roll->is_chosen = change.kind == CHANGE_CHOOSE;
            roll->is_rerolled = !roll->is_chosen;
        }
    }
}

void state_read(Reader *reader, Instance *instance) {
    if (!json_object_get(reader->root, "state")) {
        infer_state(reader->arena, instance);
        return;
    }
    const json_t *state = saved_need(reader, reader->root, "state", JSON_OBJECT);
    Memory *memory = NEW(reader->arena, Memory);
    READ_LINES(reader, state, "pins", &memory->pins, read_pin(reader, item, instance, i));
    READ_LINES(reader, state, "histories", &memory->histories, read_history(reader, item));
    READ_LINES(reader, state, "avoided", &memory->avoided, read_row(reader, item));
    READ_LINES(reader, state, "sites", &memory->sites, read_site(reader, item));
    READ_LINES(reader, state, "tables", &memory->tables, read_table(reader, item));
    insist(reader, memory->pins.count >= instance->rolls.count);
    instance->is_edited = flag_at(state, "edited");
    instance->memory = memory;
}
