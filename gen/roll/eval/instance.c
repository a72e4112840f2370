/* From a request to an instance: one pass to stand where an earlier instance stood, or to roll
 * afresh, and one more for each change. */
#include "roll/eval/rolling.h"

#include "roll/carry/carry.h"
#include "roll/carry/notes.h"

static bool apply_changes(Rolling *rolling, const Changes *changes, size_t from, size_t to) {
    for (size_t i = from; i < to; i++) {
        rolling->later = &changes->items[i + 1];
        rolling->later_count = changes->count - i - 1;
        if (!change_apply(rolling, changes->items[i]))
            return false;
    }
    return true;
}

static void take_memory(Rolling *rolling, const Memory *memory) {
    Arena *arena = rolling->arena;
    for (size_t i = 0; i < memory->avoided.count; i++)
        avoid_add(arena, &rolling->avoidance, memory->avoided.items[i]);
    for (size_t i = 0; i < memory->histories.count; i++) {
        History old = memory->histories.items[i], *history = NEW(arena, History);
        *history = (History){str_copy(arena, old.id), .turn = old.turn};
        for (size_t at = 0; at < old.seen.count; at++)
            VEC_PUSH(arena, &history->seen, old.seen.items[at]);
        VEC_PUSH(arena, &rolling->histories, history);
    }
}

/* Returns those that are new. */
static Avoidance take_avoided(Rolling *rolling, Arena *scratch, const RollRequest *request) {
    Avoidance added = avoid_new(scratch, rolling->source);
    for (size_t i = 0; i < request->avoid.count; i++) {
        const Instance *other = request->avoid.items[i];
        RowRefs rows = avoid_rows_used(scratch, other, rolling->source);
        if (!rows.count)
            diag_warning(rolling->diag, (SrcLoc){rolling->source->main->path, 0},
                         "'%s' with the seed '%s' used no row of this source, so there is nothing "
                         "in it to avoid",
                         other->name, other->request.seed);
        for (size_t at = 0; at < rows.count; at++)
            if (avoid_add(rolling->arena, &rolling->avoidance, rows.items[at]))
                avoid_add(scratch, &added, rows.items[at]);
    }
    return added;
}

static bool roll_afresh(Rolling *rolling, Arena *scratch, const RollRequest *request) {
    take_avoided(rolling, scratch, request);
    rolling->histories.count = 0;
    rolling->is_edited = rolling->avoidance.count;
    return pass_roll(rolling, NULL) &&
           apply_changes(rolling, &request->changes, 0, request->changes.count);
}

/* With the record's labels and texts, for any that are lost. */
static Pins described(Arena *arena, const Pins *pins, const Instance *earlier) {
    Pins copy = {0};
    for (size_t i = 0; i < pins->count; i++) {
        Pin pin = pins->items[i];
        if (i < earlier->rolls.count) {
            pin.label = earlier->rolls.items[i].label;
            pin.text = earlier->rolls.items[i].text;
        }
        VEC_PUSH(arena, &copy, pin);
    }
    return copy;
}

static bool restore(Rolling *rolling, Arena *scratch, const Instance *earlier,
                    const Memory *memory) {
    const Changes *log = &earlier->request.changes;
    if (!memory) {
        bool is_replayed = pass_roll(rolling, NULL) && apply_changes(rolling, log, 0, log->count);
        rolling->steps = 0;
        return is_replayed;
    }
    for (size_t i = 0; i < log->count; i++)
        VEC_PUSH(rolling->arena, &rolling->request.changes, log->items[i]);
    rolling->is_edited = earlier->is_edited;
    Pins pins = described(scratch, &memory->pins, earlier);
    Steering steering = pins_steer(scratch, STEER_RESTORE, &pins, NULL);
    if (!pass_roll(rolling, &steering))
        return false;
    lost_report(rolling, &pins, pins_found(scratch, rolling->last, &pins), LOST_HELD);
    return true;
}

/* Words that the edited source cannot work with must be let go before it is rolled. */
static void release_first(Pins *pins, const Changes *changes) {
    for (size_t i = 0; i < changes->count && changes->items[i].kind == CHANGE_RELEASE; i++)
        for (size_t at = 0; at < pins->count; at++)
            if (str_eq(pins->items[at].id, changes->items[i].id))
                pins->items[at].prep = (Prep){0};
}

static bool refresh(Rolling *rolling, Arena *scratch, const RollRequest *request,
                    const Memory *carried, LostScope scope) {
    const Instance *earlier = request->earlier;
    Pins pins = carried ? described(scratch, &carried->pins, earlier)
                        : legacy_pins(scratch, earlier, rolling->source);
    release_first(&pins, &request->changes);
    if (!pass_carry(rolling, scratch, carried ? STEER_REFRESH : STEER_LEGACY, &pins, NULL))
        return false;
    const Choice **found = pins_found(scratch, rolling->last, &pins);
    lost_report(rolling, &pins, found, scope);
    for (size_t i = 0; i < pins.count && request->changes.count; i++)
        if (found[i] || !pins.items[i].parent)
            hash_put(rolling->arena, &rolling->renamed, pins.items[i].id,
                     found[i] ? str_copy(rolling->arena, found[i]->roll.id) : "");
    return true;
}

static bool change_params(Rolling *rolling, Arena *scratch, const Value *params) {
    Pins pins = pins_of(scratch, rolling->last);
    for (size_t i = 0; i < pins.count; i++)
        pins.items[i].is_held = prep_holds(&pins.items[i].prep);
    rolling->request.params = params;
    if (!pass_carry(rolling, scratch, STEER_CARRY, &pins, NULL))
        return false;
    lost_report(rolling, &pins, pins_found(scratch, rolling->last, &pins), LOST_HELD);
    return true;
}

/* The record's own, if `given` changes none of them. */
static const Value *merged_params(Arena *arena, const Value *saved, const Value *given) {
    Value *merged = value_new(arena, VALUE_MAP);
    bool is_new = false;
    for (size_t i = 0; i < value_count(saved); i++)
        VEC_PUSH(arena, &merged->entries, saved->entries.items[i]);
    for (size_t i = 0; i < value_count(given); i++) {
        ValueEntry param = given->entries.items[i];
        const Value *old = value_get(saved, param.key);
        is_new |= !old || !str_eq(old->text, param.value->text);
        value_set(arena, merged, param.key, param.value);
    }
    return is_new ? merged : saved;
}

static bool holds_any(const Instance *instance) {
    bool holds = false;
    for (size_t i = 0; i < instance->rolls.count; i++) {
        const Roll *roll = &instance->rolls.items[i];
        holds |= roll->is_kept || roll->is_chosen || roll->is_written;
    }
    return holds;
}

/* With a new seed, all but the closing rerolls are about the results that the referee has seen. */
static size_t count_before_seed(const Changes *changes) {
    size_t count = changes->count;
    while (count && changes->items[count - 1].kind == CHANGE_REROLL)
        count--;
    return count;
}

static bool go_on(Rolling *rolling, Arena *scratch, const RollRequest *request) {
    const Instance *earlier = request->earlier;
    const Changes *changes = &request->changes;
    const Value *params = merged_params(rolling->arena, earlier->request.params, request->params);
    bool is_reseeded = request->seed && !str_eq(request->seed, earlier->request.seed);
    bool is_stale = !str_eq(earlier->source_hash, rolling->source->hash);
    const Memory *memory = instance_memory(scratch, earlier);
    Memory carried;
    if (memory && is_stale) {
        carried = carry_memory(scratch, memory, rolling->source);
        memory = &carried;
    }
    if (memory)
        take_memory(rolling, memory);
    size_t early = is_reseeded ? count_before_seed(changes) : 0;
    if (is_reseeded && !early && !holds_any(earlier)) {
        rolling->request.params = params;
        return roll_afresh(rolling, scratch, request);
    }

    rolling->request.seed = earlier->request.seed;
    rolling->request.params = is_stale ? params : earlier->request.params;
    rolling->traces_needs = is_reseeded;
    if (is_stale ? !refresh(rolling, scratch, request, memory, is_reseeded ? LOST_HELD : LOST_ALL)
                 : !restore(rolling, scratch, earlier, memory))
        return false;
    bool sets_params = !is_stale && params != earlier->request.params;
    if (!apply_changes(rolling, changes, 0, early))
        return false;
    Avoidance added = take_avoided(rolling, scratch, request);
    if (is_reseeded ? !hold_and_reseed(rolling, request->seed,
                                       sets_params ? params : rolling->request.params)
                    : (sets_params && !change_params(rolling, scratch, params)) ||
                          (added.count && !hold_and_avoid(rolling, &added)))
        return false;
    if (!apply_changes(rolling, changes, early, changes->count))
        return false;
    bool may_be_natural = is_stale || is_reseeded || sets_params ||
                          (changes->count && VEC_LAST(changes).kind == CHANGE_RELEASE);
    if (rolling->is_edited && may_be_natural && pass_is_natural(rolling)) {
        rolling->is_edited = false;
        rolling->request.changes.count = 0;
    }
    return true;
}

const Instance *instance_roll(Arena *arena, Diag *diag, const Source *source,
                              const RollRequest *request) {
    Rolling rolling = {
        arena,
        diag,
        source,
        {request->seed, .params = request->params, .solved_deals = request->solved_deals},
        request->params ? request->params : value_new(arena, VALUE_MAP),
        .avoidance = avoid_new(arena, source)};
    const RollRequest *run =
        request->earlier && !request->copy ? &request->earlier->request : request;
    rolling.request.copy = source->uses_copy ? run->copy : 0;
    rolling.request.copies = source->uses_copies ? run->copies : 0;
    Arena *scratch = arena_new();
    bool is_rolled = (request->earlier ? go_on : roll_afresh)(&rolling, scratch, request);
    Instance *instance = is_rolled ? pass_finish(&rolling) : NULL;
    arena_free(scratch);
    arena_free(rolling.last ? rolling.last->arena : NULL);
    if (!instance)
        return NULL;
    instance->request = rolling.request;
    instance->is_edited = rolling.is_edited;
    if (rolling.is_edited)
        instance->request.changes = (Changes){0};
    Memory *memory = NEW(arena, Memory);
    memory->avoided = avoid_rows(arena, &rolling.avoidance);
    for (size_t i = 0; i < rolling.histories.count; i++)
        VEC_PUSH(arena, &memory->histories, *rolling.histories.items[i]);
    instance->memory = memory;
    return instance;
}

bool instance_is_adjusted(const Instance *instance) {
    return instance->is_edited || instance->request.changes.count;
}

const Memory *instance_memory(Arena *arena, const Instance *instance) {
    if (!instance->pass)
        return instance->memory;
    Memory *memory = arena_copy(arena, instance->memory, sizeof *memory);
    memory->pins = pins_of(arena, instance->pass);
    notes_add(arena, memory, instance->pass->avoidance->source);
    return memory;
}
