#include "roll/carry/carry.h"

#include "roll/carry/match.h"
#include "roll/carry/notes.h"
#include "roll/carry/place.h"

typedef struct {
    Arena *arena;
    Hash tables;
    Hash sites; /* from an old site's number to the new one's SiteNote */
} Carrier;

static void pair_sites(Carrier *carrier, const SiteNotes *old, const SiteNotes *new) {
    PairingSide side = match_sites(carrier->arena, old, new, &carrier->tables);
    for (size_t i = 0; i < old->count; i++)
        if (side.partners[i] != NO_INDEX)
            hash_put_n(carrier->arena, &carrier->sites, &old->items[i].number, sizeof(size_t),
                       &new->items[side.partners[i]]);
}

typedef struct {
    SiteNotes old, new;
} RowSites;

static void find_sites(Carrier *carrier, const Memory *memory, const Source *source) {
    Arena *arena = carrier->arena;
    RowSites text = {.new = notes_of_text(arena, source)};
    VEC(RowSites *) rows = {0};
    Hash by_row = {0};
    for (size_t i = 0; i < memory->sites.count; i++) {
        SiteNote note = memory->sites.items[i];
        RowRef row = match_row(&carrier->tables, note.holder);
        RowSites *sites = note.holder.table ? hash_get_n(&by_row, &row, sizeof row) : &text;
        if (!sites) {
            hash_put_n(arena, &by_row, &row, sizeof row, sites = NEW(arena, RowSites));
            VEC_PUSH(arena, &rows, sites);
        }
        VEC_PUSH(arena, &sites->old, note);
    }
    for (size_t i = 0; i < source->sites.count; i++) {
        const Site *site = source->sites.items[i];
        RowRef row = {site->holder ? site->holder->number : 0, site->row};
        RowSites *sites = hash_get_n(&by_row, &row, sizeof row);
        if (sites)
            VEC_PUSH(arena, &sites->new, notes_of_site(arena, site));
    }
    pair_sites(carrier, &text.old, &text.new);
    for (size_t i = 0; i < rows.count; i++)
        pair_sites(carrier, &rows.items[i]->old, &rows.items[i]->new);
}

static const char *carry_place(const Carrier *carrier, const char *old) {
    Buf place = {.arena = carrier->arena};
    for (PlaceStep step; place_next(&old, &step);) {
        const SiteNote *site = hash_get_n(&carrier->sites, &step.site, sizeof step.site);
        RowRef row = match_row(&carrier->tables, step.row);
        if (step.site ? !site : step.row.table && row.index == NO_INDEX)
            return NULL;
        if (step.site)
            place_add_site(&place, site->number);
        else if (step.row.table)
            place_add_row(&place, row);
        else
            buf_add_n(&place, step.text, step.length);
    }
    return buf_text(&place);
}

void carry_set_row(Arena *arena, Pin *pin, const TableInfo *info, size_t index) {
    const Table *table = info->table;
    const TableRow *row = &table->rows.items[index];
    pin->row = (RowRef){info->number, index};
    pin->index = index;
    if (row == (pin->is_card ? table_at_card(table, (Card)pin->number)
                             : table_at_number(table, pin->number)) &&
        (pin->kind == CHOICE_LOOKUP || pin->is_card == (table->keys == KEYS_CARDS)))
        return;
    TableRoll roll = table_roll_within(arena, table, row, NULL);
    pin->key = roll.key;
    pin->is_card = roll.card >= 0;
    pin->number = pin->is_card ? roll.card : roll.number;
}

static void carry_row(const Carrier *carrier, Pin *pin) {
    const TableMatch *table = match_table(&carrier->tables, pin->row.table);
    size_t index = match_row(&carrier->tables, pin->row).index;
    pin->row = (RowRef){table ? table->info->number : NO_INDEX, index};
    /* A list's item may be a row too, and has a mark. */
    if (table && index != NO_INDEX && !pin->mark)
        carry_set_row(carrier->arena, pin, table->info, index);
    Prep old = pin->prep;
    pin->prep.own.count = pin->prep.own.capacity = 0;
    for (size_t i = 0; i < old.own.count; i++) {
        OwnText own = old.own.items[i];
        if (table && own.column >= 0) {
            size_t column = own.column < (int64_t)table->columns.count
                                ? table->columns.partners[own.column]
                                : NO_INDEX;
            own.column = column == NO_INDEX ? OWN_LOST_COLUMN : (int64_t)column;
        }
        VEC_PUSH(carrier->arena, &pin->prep.own, own);
    }
}

static bool is_same_tag(const Pin *a, const Pin *b) {
    const char *end = a->place && b->place ? strrchr(a->place, ':') : NULL;
    return end && !strncmp(a->place, b->place, (size_t)(end - a->place) + 1);
}

/* In {{Keys at d6}} the die only serves to find the row, so it follows a row that has moved. */
static void follow_moved_row(Pin *dice, const Pin *lookup, int64_t old_number) {
    if (lookup->kind != CHOICE_LOOKUP || dice->kind != CHOICE_DICE || lookup->is_card ||
        dice->number != old_number || lookup->number == old_number || !is_same_tag(dice, lookup))
        return;
    dice->number = lookup->number;
    dice->mark = NULL;
}

static History carry_history(const Carrier *carrier, History old, const Pin *pin) {
    if (!pin || !pin->row.table || pin->mark)
        return old;
    History history = {old.id, .turn = old.turn};
    for (size_t i = 0; i < old.seen.count; i++) {
        RowRef row =
            match_row(&carrier->tables, (RowRef){pin->row.table, (size_t)old.seen.items[i]});
        if (row.index != NO_INDEX)
            VEC_PUSH(carrier->arena, &history.seen, (int64_t)row.index);
    }
    return history;
}

Memory carry_memory(Arena *arena, const Memory *memory, const Source *source) {
    Carrier carrier = {arena, .tables = match_tables(arena, memory, source)};
    find_sites(&carrier, memory, source);
    Memory carried = {0};
    Hash by_id = {0};
    for (size_t i = 0; i < memory->pins.count; i++) {
        Pin pin = memory->pins.items[i];
        hash_put(arena, &by_id, pin.id, &memory->pins.items[i]);
        pin.place = carry_place(&carrier, pin.place);
        if (pin.row.table)
            carry_row(&carrier, &pin);
        if (i)
            follow_moved_row(&VEC_LAST(&carried.pins), &pin, memory->pins.items[i].number);
        VEC_PUSH(arena, &carried.pins, pin);
    }
    for (size_t i = 0; i < memory->histories.count; i++) {
        History old = memory->histories.items[i];
        VEC_PUSH(arena, &carried.histories, carry_history(&carrier, old, hash_get(&by_id, old.id)));
    }
    for (size_t i = 0; i < memory->avoided.count; i++) {
        RowRef row = match_row(&carrier.tables, memory->avoided.items[i]);
        if (row.index != NO_INDEX)
            VEC_PUSH(arena, &carried.avoided, row);
    }
    return carried;
}
