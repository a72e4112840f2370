/* Rolls the source once, and once more for each reroll, steered by the pass before. */
#include "roll/eval/eval.h"

#include "base/bounds.h"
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
    if (count_lines(instance->text) > MAX_ROLLED_LINES)
        eval_fail(eval, "the rolled text is over the limit of %d lines", MAX_ROLLED_LINES);
    instance->credits = credits_of_roll(arena, source, instance->text);
    instance->steps = eval->steps;
    instance->uses_seed = eval->uses_seed;
    return eval->failed ? NULL : instance;
}

/* A huge row that is rolled often, but not printed, must not fill the record. */
static void list_rolls(Eval *eval, Instance *instance) {
    enum {
        LONGEST_TEXT = 1 << 16
    };
    instance->rolls.items = NEW_ARRAY(eval->arena, Roll, eval->choices.count);
    for (size_t i = 0; i < eval->choices.count && !eval->failed; i++) {
        Roll roll = eval->choices.items[i]->roll;
        size_t length = strnlen(roll.text, LONGEST_TEXT);
        eval->at.loc = eval->choices.items[i]->loc;
        eval_spend_bytes(eval, length);
        roll.text = length < LONGEST_TEXT
                        ? rolled_plain(eval->arena, zine_resolve_sees(eval, roll.text, false))
                        : "…";
        instance->rolls.items[instance->rolls.count++] = roll;
    }
}

const Instance *instance_roll(Arena *arena, Diag *diag, const Source *source,
                              const RollRequest *request) {
    enum {
        COPIED_BYTES_A_STEP = 256
    };
    Hash history = {0};
    Steering steering = {0};
    Arena *previous = NULL; /* of the pass before, into which `steering` points */
    Instance *instance = NULL;
    int64_t steps = 0;
    for (size_t pass = 0; pass <= request->changes.count; pass++) {
        bool is_last = pass == request->changes.count;
        Eval eval =
            zine_start(is_last ? arena : arena_new(), diag, request, pass ? &steering : NULL);
        instance = roll_pass(&eval, source);
        arena_free(previous);
        previous = is_last ? NULL : eval.arena;
        if ((steps += eval.steps + (int64_t)eval.bytes / COPIED_BYTES_A_STEP) >
            (int64_t)MAX_REROLL_STEPS)
            eval_fail(&eval, "the rerolls are together over the limit of %d evaluation steps",
                      MAX_REROLL_STEPS);
        if (is_last && !eval.failed)
            list_rolls(&eval, instance);
        if (eval.failed || (!is_last && !reroll_steer(&eval, arena, &history,
                                                      request->changes.items[pass], &steering))) {
            instance = NULL;
            break;
        }
    }
    arena_free(previous);
    return instance;
}
