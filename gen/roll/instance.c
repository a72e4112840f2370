/* Rolls the source once, and once more for each reroll, steered by the pass before. */
#include "roll/eval.h"

#include "base/bounds.h"
#include "roll/parser.h"

static Instance *roll_pass(Eval *eval, const Source *source) {
    Arena *arena = eval->arena;
    const Unit *unit = source->main;
    Buf text = {.arena = arena};
    zine_enter(eval, unit, "", NULL);
    if (source->units.count == 1)
        zine_check_settings(eval);
    Instance *instance = NEW(arena, Instance);
    *instance = (Instance){unit->name,
                           unit->path,
                           source->hash,
                           *eval->request,
                           eval->params,
                           zine_roll(eval, &text),
                           .has_editions = source->has_editions,
                           .credits = source->credits,
                           .extras = eval->extras,
                           .files = source->files};
    zine_check_settings(eval);
    instance->text = zine_resolve_sees(eval, buf_text(&text), true);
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
    Hash history = {0};
    Steering steering = {0};
    Arena *previous = NULL;
    Instance *instance = NULL;
    long steps = 0;
    for (size_t pass = 0; pass <= request->rerolls.count; pass++) {
        bool is_last = pass == request->rerolls.count;
        Eval eval =
            zine_start(is_last ? arena : arena_new(), diag, request, pass ? &steering : NULL);
        instance = roll_pass(&eval, source);
        arena_free(previous);
        previous = is_last ? NULL : eval.arena;
        if ((steps += eval.steps + (long)eval.bytes / 256) > (long)MAX_REROLL_STEPS)
            eval_fail(&eval, "the rerolls are together over the limit of %d evaluation steps",
                      MAX_REROLL_STEPS);
        if (is_last && !eval.failed)
            list_rolls(&eval, instance);
        if (eval.failed || (!is_last && !reroll_steer(&eval, arena, &history,
                                                      request->rerolls.items[pass], &steering))) {
            instance = NULL;
            break;
        }
    }
    arena_free(previous);
    return instance;
}

static const Node *parse_sample(Arena *arena, Diag *diag, const Unit *unit, const char *what) {
    Parser parser = {arena, diag, unit, .section = "", .occurrences = NEW(arena, Hash)};
    const char *ambiguity, *tag = str_one_line(arena, what);
    const Table *table = catalogue_find(arena, &unit->catalogue, tag, &ambiguity);
    if (table) {
        Node *node = NEW(arena, Node);
        *node = (Node){NODE_PRINT, table->loc, .site = table->id, .expr = NEW(arena, Expr)};
        *node->expr = (Expr){EXPR_TABLE, .table = unit_table(unit, table)};
        return node;
    }
    size_t errors = diag->errors;
    const Node *node = parse_tag(&parser, (SrcLoc){unit->path, 0}, tag);
    if (diag->errors == errors && node->kind != NODE_PRINT)
        diag_error(diag, node->loc, "'%s' gives no result; name a table, or dice", tag);
    return diag->errors == errors ? node : NULL;
}

/* Rows may read names that the text sets; only then is the text rolled first. */
static void sample_batch(Eval *eval, const Source *source, const Node *node, bool after_text,
                         long first, long last, Strings *results) {
    Arena *arena = eval->arena;
    zine_enter(eval, source->main, "", NULL);
    Zine *zine = eval->at.zine;
    if (after_text) {
        zine_roll(eval, &(Buf){.arena = arena});
        zine->decks = NEW_ARRAY(arena, Deck *, source->main->tables.count);
        zine->cards = NULL;
    }
    if (after_text || source->units.count == 1)
        zine_check_settings(eval);
    Nodes nodes = {(Node **)&node, 1, 1};
    for (long number = first; number <= last && !eval->failed; number++) {
        eval->at.turn = (Turn){number, false};
        eval->at.turns = str_format(arena, "@%ld", number);
        const char *text =
            rolled_plain(arena, zine_resolve_sees(eval, eval_text(eval, &nodes), false));
        if (!eval->failed)
            VEC_PUSH(arena, results, str_one_line(arena, text));
    }
}

bool instance_sample(Diag *diag, const Source *source, const RollRequest *request, const char *what,
                     long count, bool (*use)(const char *text)) {
    /* Each batch starts afresh, so memory does not grow with the count. */
    enum {
        BATCH = 10000
    };
    const Node *node = parse_sample(diag->arena, diag, source->main, what);
    bool is_going = node, after_text = false;
    for (long first = 1; is_going && first <= count;) {
        Diag faults = {.arena = arena_new()};
        Eval eval = zine_start(faults.arena, &faults, request, NULL);
        Strings results = {0};
        sample_batch(&eval, source, node, after_text, first,
                     count - first < BATCH ? count : first + BATCH - 1, &results);
        if (eval.failed && !after_text) {
            after_text = true;
        } else {
            for (size_t i = 0; is_going && i < results.count; i++)
                is_going = use(results.items[i]);
            is_going &= !eval.failed;
            diag_merge(diag, &faults);
            first += BATCH;
        }
        arena_free(faults.arena);
    }
    return is_going;
}
