/* `rollpress roll`: one table or tag, rolled many times apart from the text. */
#include "roll/eval/eval.h"

#include "base/bounds.h"
#include "roll/source/parser.h"

static const Node *parse_sample(Arena *arena, Diag *diag, const Unit *unit, const char *what) {
    Parser parser = {arena, diag, unit, .section = "", .occurrences = NEW(arena, Hash)};
    const char *ambiguity, *tag = str_one_line(arena, what);
    const Table *table = catalogue_find(arena, &unit->catalogue, tag, &ambiguity);
    if (table) {
        Node *node = NEW(arena, Node);
        *node = (Node){NODE_PRINT, table->loc, .site = NEW(arena, Site), .expr = NEW(arena, Expr)};
        node->site->name = table->id;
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
                         int64_t first, int64_t last, Strings *results) {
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
    /* Costly results end the batch early, so that the limits bound a result and not their count. */
    int64_t most_steps = (eval->steps + MAX_STEPS) / 2;
    size_t most_bytes = eval->bytes + MAX_ROLLED_BYTES;
    for (int64_t number = first;
         number <= last && !eval->failed && eval->steps <= most_steps && eval->bytes <= most_bytes;
         number++) {
        eval->at.turn = (Turn){number, false};
        eval->at.turns = str_format(arena, "@%" PRId64, number);
        const char *text =
            rolled_plain(arena, zine_resolve_sees(eval, eval_text(eval, &nodes), false));
        if (!eval->failed)
            VEC_PUSH(arena, results, str_one_line(arena, text));
    }
}

bool instance_sample(Diag *diag, const Source *source, const RollRequest *request, const char *what,
                     int64_t count, bool (*use)(const char *text)) {
    /* Each batch starts afresh, so memory does not grow with the count. */
    enum {
        BATCH = 10000
    };
    const Node *node = parse_sample(diag->arena, diag, source->main, what);
    bool is_going = node, after_text = false;
    for (int64_t first = 1; is_going && first <= count;) {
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
            first += (int64_t)results.count;
        }
        arena_free(faults.arena);
    }
    return is_going;
}
