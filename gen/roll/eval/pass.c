/* One pass over the source, and the Instance that it makes. */
#include "roll/eval/rolling.h"

#include "base/bounds.h"
#include "roll/eval/nested.h"
#include "roll/source/loader.h"

/* A line that ends in a tag may vanish, and has been paid for in steps. */
static size_t count_lines(const char *rolled) {
    size_t lines = 0;
    for (const char *end = rolled; (end = strchr(end, '\n')); end++) {
        size_t length = rolled_before_spots(rolled, (size_t)(end - rolled));
        lines += !length || rolled[length - 1] != CUE_CLOSE;
    }
    return lines;
}

static Instance *roll_pass(Eval *eval, const Source *source) {
    Arena *arena = eval->arena;
    const Unit *unit = source->main;
    Buf text = {.arena = arena};
    zine_enter(eval, unit, "", NULL);
    /* An included game's parameters are known only once it is rolled. */
    if (source->units.count == 1)
        zine_check_settings(eval);
    const Value *front_matter = zine_roll(eval, &text);
    Instance *instance = NEW(arena, Instance);
    *instance = (Instance){.name = unit->name,
                           .path = unit->path,
                           .source_hash = source->hash,
                           .request = *eval->request,
                           .params = eval->params,
                           .front_matter = front_matter,
                           .has_editions = source->has_editions,
                           .extras = eval->extras,
                           .files = source->files};
    zine_check_settings(eval);
    instance->text = zine_resolve_sees(eval, buf_text(&text), true);
    instance->nested = nested_text(eval);
    if (count_lines(instance->text) > MAX_ROLLED_LINES)
        eval_fail(eval, "the rolled text is over the limit of %d lines", MAX_ROLLED_LINES);
    instance->credits = credits_of_roll(arena, source, instance->text);
    instance->steps = eval->steps;
    instance->uses_seed = eval->uses_seed;
    return eval->failed ? NULL : instance;
}

static RollKind kind_of(const Choice *choice) {
    if (choice->kind == CHOICE_ITEM)
        return choice->deck->info ? ROLL_ROW : choice->deck->is_pack ? ROLL_CARD : ROLL_PICK;
    return choice->kind == CHOICE_DICE     ? ROLL_DICE
           : choice->kind == CHOICE_LOOKUP ? ROLL_LOOKUP
                                           : ROLL_GENERATOR;
}

static Roll describe(Arena *arena, const Choice *choice) {
    Roll roll = choice->roll;
    roll.label = choice_label(arena, choice);
    roll.kind = kind_of(choice);
    roll.tag = choice->loc;
    if (choice->result.kind == DATUM_ROW && choice->result.row->info)
        roll.row = choice->result.row->source->loc;
    roll.is_kept = choice->prep.is_kept;
    roll.is_chosen = choice->prep.is_chosen;
    roll.is_written = choice->prep.own.count;
    roll.is_rerolled = choice->prep.is_rerolled;
    return roll;
}

/* A huge row that is rolled often, but not printed, must not fill the record. */
static void list_rolls(Eval *eval, Instance *instance) {
    enum {
        LONGEST_TEXT = 1 << 16
    };
    instance->rolls.items = NEW_ARRAY(eval->arena, Roll, eval->choices.count);
    for (size_t i = 0; i < eval->choices.count && !eval->failed; i++) {
        Roll roll = describe(eval->arena, eval->choices.items[i]);
        size_t length = strnlen(roll.text, LONGEST_TEXT);
        eval->at.loc = eval->choices.items[i]->loc;
        eval_spend_bytes(eval, length);
        roll.text = length < LONGEST_TEXT
                        ? rolled_plain(eval->arena, zine_resolve_sees(eval, roll.text, false))
                        : "…";
        instance->rolls.items[instance->rolls.count++] = roll;
    }
}

static Eval *start_pass(const Rolling *rolling, const Steering *steering) {
    Arena *arena = arena_new();
    Eval *eval = NEW(arena, Eval);
    *eval = zine_start(arena, rolling->diag,
                       arena_copy(arena, &rolling->request, sizeof rolling->request), steering);
    eval->given = rolling->given;
    return eval;
}

/* A record's parameter that the source no longer takes would otherwise stop every build. */
static void drop_stale_params(Rolling *rolling) {
    const Value *params = rolling->request.params;
    Value *sound = value_new(rolling->arena, VALUE_MAP);
    for (size_t i = 0; i < value_count(params); i++) {
        ValueEntry param = params->entries.items[i];
        if (hash_get(&rolling->last->params_taken, param.key))
            VEC_PUSH(rolling->arena, &sound->entries, param);
        else
            diag_warning(rolling->diag, (SrcLoc){rolling->source->main->path, 0},
                         "the source no longer takes '%s' for the parameter '%s', so that is unset",
                         param.value->text, param.key);
    }
    rolling->request.params = value_count(sound) ? sound : NULL;
}

bool pass_roll(Rolling *rolling, const Steering *steering) {
    enum {
        COPIED_BYTES_A_STEP = 256
    };
    arena_free(rolling->last ? rolling->last->arena : NULL);
    Eval *eval = rolling->last = start_pass(rolling, steering);
    eval->avoidance = arena_copy(eval->arena, &rolling->avoidance, sizeof rolling->avoidance);
    eval->traces_needs = rolling->traces_needs;
    rolling->instance = roll_pass(eval, rolling->source);
    eval->steering = NULL;
    rolling->steps += eval->steps + (int64_t)eval->bytes / COPIED_BYTES_A_STEP;
    if (rolling->steps > (int64_t)MAX_REROLL_STEPS)
        eval_fail(eval,
                  "the rerolls are together over the limit of %d evaluation steps; make some, and "
                  "then the rest from the record",
                  MAX_REROLL_STEPS);
    if (!eval->failed)
        drop_stale_params(rolling);
    return !eval->failed;
}

void pass_move_histories(Rolling *rolling, const Pins *pins, const Choice **found) {
    Arena *scratch = arena_new();
    Hash by_old_id = {0};
    for (size_t i = 0; i < pins->count && rolling->histories.count; i++)
        hash_put(scratch, &by_old_id, pins->items[i].id, found[i]);
    size_t count = 0;
    for (size_t i = 0; i < rolling->histories.count; i++) {
        History *history = rolling->histories.items[i];
        const Choice *choice = hash_get(&by_old_id, history->id);
        if (choice && choice->has_stayed) {
            history->id = str_copy(rolling->arena, choice->roll.id);
            rolling->histories.items[count++] = history;
        }
    }
    rolling->histories.count = count;
    arena_free(scratch);
}

bool pass_carry(Rolling *rolling, Arena *scratch, SteerMode mode, const Pins *pins,
                const bool *left_out) {
    Steering steering = pins_steer(scratch, mode, pins, left_out);
    rolling->is_edited = true;
    if (!pass_roll(rolling, &steering))
        return false;
    pass_move_histories(rolling, pins, pins_found(scratch, rolling->last, pins));
    return true;
}

bool pass_is_natural(const Rolling *rolling) {
    const Choices *choices = &rolling->last->choices;
    for (size_t i = 0; i < choices->count; i++)
        if (choices->items[i]->prep.own.count || choices->items[i]->turn)
            return false;
    Eval *natural = start_pass(rolling, NULL);
    natural->diag = &(Diag){.arena = natural->arena};
    const Instance *instance = roll_pass(natural, rolling->source);
    bool is_same = instance && natural->choices.count == choices->count &&
                   str_eq(instance->text, rolling->instance->text);
    /* Front matter is not in the text. */
    for (size_t i = 0; is_same && i < choices->count; i++)
        is_same = str_eq(natural->choices.items[i]->roll.key, choices->items[i]->roll.key) &&
                  !choices->items[i]->stream && !choices->items[i]->seed;
    arena_free(natural->arena);
    return is_same;
}

Instance *pass_finish(Rolling *rolling) {
    Eval *last = rolling->last;
    list_rolls(last, rolling->instance);
    if (last->failed)
        return NULL;
    arena_adopt(rolling->arena, last->arena);
    rolling->last = NULL;
    rolling->instance->pass = last;
    return rolling->instance;
}
