/* A record of release 1.0.0 has no memory. Its rolls are found again in an edited source by their
 * ids, by what they came to, and by the rolled text beside them. */
#include "roll/eval/rolling.h"

#include "roll/carry/carry.h"
#include "roll/carry/likeness.h"
#include "roll/carry/match.h"
#include "roll/carry/notes.h"

#include <stdlib.h>

enum {
    LIKE_ROW = 55,
    LIKE_NAME = 70,
    MOST_ROWS_TRIED = 2000000
};

typedef struct {
    Arena *arena;
    const Instance *instance;
    const Source *source;
    Pins pins;
    Strings **readings; /* for each table, NULL or each row's ways of reading */
    size_t rows_tried;
} Legacy;

static const char *without_tags(Arena *arena, const char *cell) {
    Buf text = {.arena = arena};
    for (const char *open, *close; (open = strstr(cell, "{{")) && (close = strstr(open, "}}"));) {
        buf_add_n(&text, cell, (size_t)(open - cell));
        cell = close + strlen("}}");
    }
    buf_add(&text, cell);
    return rolled_plain(arena, text.text);
}

/* A tag may have printed any one cell, or all. */
static const Strings *readings_of(Legacy *legacy, const TableInfo *info) {
    Arena *arena = legacy->arena;
    Strings **rows = &legacy->readings[info->number - 1];
    if (*rows)
        return *rows;
    *rows = NEW_ARRAY(arena, Strings, info->table->rows.count);
    for (size_t i = 0; i < info->table->rows.count; i++) {
        const Strings *cells = &info->table->rows.items[i].cells;
        Strings *ways = &(*rows)[i];
        for (size_t column = 0; column < cells->count; column++)
            if (*cells->items[column])
                VEC_PUSH(arena, ways, without_tags(arena, cells->items[column]));
        const char *joined = str_join(arena, ways, ", ");
        if (ways->count != 1)
            VEC_PUSH(arena, ways, joined);
    }
    return *rows;
}

/* A roll's text, without what was rolled inside it. */
static const char *bare_text(const Legacy *legacy, size_t index) {
    const char *text = legacy->pins.items[index].text;
    for (size_t i = index + 1; i < legacy->pins.count && legacy->pins.items[i].parent > index;
         i++) {
        const Pin *inner = &legacy->pins.items[i];
        const char *at = inner->parent == index + 1 ? strstr(text, inner->text) : NULL;
        if (at)
            text = str_format(legacy->arena, "%.*s%s", (int)(at - text), text,
                              at + strlen(inner->text));
    }
    return str_trim(legacy->arena, text);
}

static int fit(const Strings *ways, const char *text) {
    int best = 0;
    for (size_t i = 0; i < ways->count; i++) {
        int like = likeness(text, ways->items[i]);
        best = MAX(best, like);
    }
    return best;
}

static size_t find_row(Legacy *legacy, const TableInfo *info, const Pin *pin, const char *text) {
    const Table *table = info->table;
    const Strings *rows = readings_of(legacy, info);
    const TableRow *keyed = table_at_text(legacy->arena, table, pin->key);
    size_t found = keyed ? (size_t)(keyed - table->rows.items) : NO_INDEX;
    int best = keyed ? fit(&rows[found], text) : 0;
    /* What a row's tags print cannot be told from the row. */
    if (keyed && (keyed->combine || strstr(notes_row_text(legacy->arena, keyed), "{{")))
        best = MAX(best, LIKE_ROW);
    for (size_t i = 0;
         best < 100 && i < table->rows.count && legacy->rows_tried++ < MOST_ROWS_TRIED; i++) {
        int like = fit(&rows[i], text);
        if (like > MAX(best, LIKE_NAME)) {
            best = like;
            found = i;
        }
    }
    return best >= LIKE_ROW ? found : NO_INDEX;
}

static bool has_reading(Legacy *legacy, const TableInfo *info, const char *text) {
    const Strings *rows = readings_of(legacy, info);
    for (size_t i = 0; i < info->table->rows.count && legacy->rows_tried++ < MOST_ROWS_TRIED; i++)
        for (size_t way = 0; way < rows[i].count; way++)
            if (*text && str_eq(rows[i].items[way], text))
                return true;
    return false;
}

/* By its name; or, if it was renamed, by the row. */
static const TableInfo *find_table(Legacy *legacy, const char *name, const char *text) {
    const TableInfo *found = NULL;
    for (size_t i = 0; i < legacy->source->tables.count; i++) {
        const TableInfo *info = legacy->source->tables.items[i];
        if (str_eq(info->table->id, name) && (!found || has_reading(legacy, info, text)))
            found = info;
    }
    for (size_t i = 0; !found && i < legacy->source->tables.count; i++) {
        const TableInfo *info = legacy->source->tables.items[i];
        if (info->is_rolled &&
            (likeness(info->table->id, name) >= LIKE_NAME || has_reading(legacy, info, text)))
            found = info;
    }
    return found;
}

static void read_result(Legacy *legacy, size_t index) {
    Pin *pin = &legacy->pins.items[index];
    const char *table = legacy->instance->rolls.items[index].table;
    bool is_number = str_to_integer(pin->key, &pin->number);
    bool is_card = !is_number && choice_read_card(legacy->arena, pin->key, &pin->number);
    pin->number = is_number || is_card ? pin->number : 0;
    pin->is_spent = table || is_card;
    if (table) {
        const char *text = bare_text(legacy, index);
        const TableInfo *info = find_table(legacy, table, text);
        size_t row = info ? find_row(legacy, info, pin, text) : NO_INDEX;
        pin->is_card = is_card;
        pin->row = (RowRef){info ? info->number : NO_INDEX, row};
        if (row != NO_INDEX)
            carry_set_row(legacy->arena, pin, info, row);
    } else if (generator_is_first(pin->text)) {
        pin->kind = CHOICE_GENERATOR;
        pin->turn = (uint64_t)pin->number - 1;
    } else {
        pin->kind = str_eq(pin->key, pin->text) ? CHOICE_UNKNOWN : CHOICE_ITEM;
        pin->is_pack = is_card;
        pin->index = (size_t)pin->number - !is_card;
    }
}

/* Of the part of an id that names its tag, before any turn or count. */
static size_t site_length(const char *id) {
    const char *again = strstr(id, "~~");
    size_t length = strcspn(id, "@:");
    return again ? MIN(length, (size_t)(again - id)) : length;
}

/* All that the old record knows of a tag is the last part of its id, and the text beside its
 * result. That text is of no use for a variable, which may have been printed anywhere. */
static SiteNote note_of(const Legacy *legacy, const char *name, const char *before,
                        const char *after) {
    const char *leaf = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    const char *stem = str_copy_n(legacy->arena, leaf, strcspn(leaf, "~"));
    if (hash_get(&legacy->source->main->variables, stem))
        return (SiteNote){.name = name, .tag = leaf, .variable = leaf, .before = "", .after = ""};
    return (SiteNote){
        .name = name, .tag = stem, .variable = stem, .before = before, .after = after};
}

/* Where each roll first shows in `plain`, which is the rolled text without its cues. */
static size_t *find_offsets(const Legacy *legacy, Buf *plain) {
    size_t *offsets = NEW_ARRAY(legacy->arena, size_t, legacy->pins.count);
    const char *rolled = legacy->instance->text;
    buf_add(plain, "\n");
    for (Piece piece; rolled_next(&rolled, &piece);) {
        size_t roll = piece.cue == CUE_ROLL ? (size_t)strtoull(piece.text, NULL, 10) : NO_INDEX;
        if (!piece.cue)
            rolled_add(plain, piece);
        else if (roll < legacy->pins.count && !offsets[roll])
            offsets[roll] = plain->length;
    }
    return offsets;
}

static SiteNote note_of_roll(const Legacy *legacy, const char *name, const Pin *pin,
                             const Buf *plain, size_t offset) {
    Arena *arena = legacy->arena;
    if (!offset)
        return note_of(legacy, name, "", "");
    const char *at = plain->text + offset;
    size_t length = MIN(offset, CONTEXT_BYTES);
    return note_of(legacy, name, str_copy_n(arena, at - length, length),
                   likeness_head(arena, at + (str_starts(at, pin->text) ? strlen(pin->text) : 0),
                                 CONTEXT_BYTES));
}

/* From the name of each old tag outside rows to its new name. */
static Hash rename_sites(const Legacy *legacy) {
    Arena *arena = legacy->arena;
    Buf plain = {.arena = arena};
    const size_t *offsets = find_offsets(legacy, &plain);
    SiteNotes old = {0}, new = notes_of_text(arena, legacy->source);
    Hash names = {0};
    for (size_t i = 0; i < legacy->pins.count; i++) {
        const Pin *pin = &legacy->pins.items[i];
        const char *name = str_copy_n(arena, pin->id, site_length(pin->id));
        if (pin->parent || hash_get(&names, name))
            continue;
        hash_put(arena, &names, name, name);
        VEC_PUSH(arena, &old, note_of_roll(legacy, name, pin, &plain, offsets[i]));
    }
    for (size_t i = 0; i < new.count; i++)
        new.items[i] = note_of(legacy, new.items[i].name, new.items[i].before, new.items[i].after);
    PairingSide side = match_sites(arena, &old, &new, &(Hash){0});
    Hash taken = {0};
    for (size_t i = 0; i < new.count; i++)
        hash_put(arena, &taken, new.items[i].name, &new.items[i]);
    /* An id under an included game, or a row that was not rolled, starts with that tag's own. */
    for (size_t i = 0; i < old.count; i++) {
        const char *name = old.items[i].name;
        bool is_nested = false;
        for (const char *slash = name; (slash = strchr(slash, '/')); slash++)
            is_nested |= hash_get_n(&taken, name, (size_t)(slash - name)) != NULL;
        if (!is_nested)
            hash_put(arena, &names, name,
                     side.partners[i] == NO_INDEX ? NULL : new.items[side.partners[i]].name);
    }
    return names;
}

static const char *new_id(const Legacy *legacy, const Hash *names, const Pin *pin) {
    const Pin *parent = pin->parent ? &legacy->pins.items[pin->parent - 1] : NULL;
    size_t length = parent ? strlen(parent->id) : site_length(pin->id);
    const char *start = parent ? parent->place : hash_get_n(names, pin->id, length);
    if (!start || (parent && (parent->row.index == NO_INDEX || !str_starts(pin->id, parent->id))))
        return NULL;
    return str_format(legacy->arena, "%s%s", start, pin->id + length);
}

Pins legacy_pins(Arena *arena, const Instance *instance, const Source *source) {
    Legacy legacy = {arena, instance, source,
                     .readings = NEW_ARRAY(arena, Strings *, source->tables.count)};
    for (size_t i = 0; i < instance->rolls.count; i++) {
        const Roll *roll = &instance->rolls.items[i];
        VEC_PUSH(arena, &legacy.pins,
                 (Pin){roll->id, .kind = CHOICE_UNKNOWN, .key = roll->key,
                       .prep = {.is_chosen = roll->is_chosen, .is_rerolled = roll->is_rerolled},
                       .label = roll->label, .text = roll->text, .parent = roll->parent});
    }
    Hash names = rename_sites(&legacy);
    for (size_t i = 0; i < legacy.pins.count; i++) {
        read_result(&legacy, i);
        legacy.pins.items[i].place = new_id(&legacy, &names, &legacy.pins.items[i]);
    }
    return legacy.pins;
}
