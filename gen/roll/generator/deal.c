/* deal.c - `deal GRADE` and `deal GRADE, COUNT`: solved deals of Patient Devil. */
#include "roll/generator/generator.h"

#include "base/bounds.h"
#include "patience/diagram.h"
#include "patience/notation.h"
#include "patience/stacking.h"
#include "roll/generator/solved_deals.h"

#include <stdlib.h>

#define USAGE "write {{let d = deal hard}}, or {{let deals = deal rising, 12}} for a list"

typedef struct {
    Grade grade; /* GRADE_COUNT for any */
    bool rises;  /* a third of the deals at each grade */
    bool is_list;
    int64_t count;
} Request;

typedef struct {
    SolvedDeal solved;
    int64_t found; /* its place in the order of mining */
} Mined;

static const char *argument(const GeneratorCall *call, size_t index, const char *fallback) {
    const Value *value = value_at(call->arguments, index);
    return !value ? fallback : value->kind == VALUE_TEXT ? value->text : "";
}

static bool read_request(GeneratorCall *call, Request *request) {
    const char *grade = argument(call, 0, "any"), *count = argument(call, 1, "1");
    const char *key = str_name_key(call->arena, grade);
    *request =
        (Request){.rises = str_eq(key, "rising"), .is_list = value_count(call->arguments) > 1};
    while (request->grade < GRADE_COUNT && !str_eq(key, grade_name(request->grade)))
        request->grade++;
    if (value_count(call->arguments) > 2)
        diag_error(call->diag, call->loc, "deal takes a grade and a count; " USAGE);
    else if (!request->rises && !str_eq(key, grade_name(request->grade)))
        diag_error(
            call->diag, call->loc,
            "'%s' is not a grade of deal; the grades are easy, hard, devilish, rising and any",
            grade);
    else if (!str_to_integer(count, &request->count) || request->count < 1)
        diag_error(call->diag, call->loc, "'%s' is not a count of deals; " USAGE, count);
    else if (request->count > MAX_DEALS - (int64_t)value_count(value_get(call->record, "deals")))
        diag_error(call->diag, call->loc, "this goes over the limit of %d deals in one zine",
                   MAX_DEALS);
    else
        return true;
    return false;
}

/* Fewer wins are harder; between equals, more redeals are. */
static int easier_first(const void *left, const void *right) {
    const Mined *a = left, *b = right;
    Tally first = a->solved.tally, second = b->solved.tally;
    if (first.wins != second.wins)
        return second.wins - first.wins;
    if (first.redeals != second.redeals)
        return first.redeals - second.redeals;
    return (int)(a->found - b->found);
}

static Mined *mine(GeneratorCall *call, Request request) {
    Mined *mined = NEW_ARRAY(call->arena, Mined, (size_t)request.count);
    for (int64_t i = 0; i < request.count; i++) {
        Grade grade = request.rises ? (Grade)(i % GRADE_COUNT) : request.grade;
        mined[i] =
            (Mined){solved_deals_next(call->arena, call->solved_deals, &call->rng, grade), i};
    }
    qsort(mined, (size_t)request.count, sizeof *mined, easier_first);
    return mined;
}

static Value *text_list(Arena *arena, Strings texts) {
    Value *list = value_new(arena, VALUE_LIST);
    for (size_t i = 0; i < texts.count; i++)
        value_push(arena, list, value_from_text(arena, texts.items[i]));
    return list;
}

static Value *stage_list(Arena *arena, Stages stages) {
    Value *list = value_new(arena, VALUE_LIST);
    for (size_t i = 0; i < stages.count; i++) {
        Value *row = value_new(arena, VALUE_MAP);
        value_set_integer(arena, row, "step", (int64_t)stages.items[i].first_step);
        value_set_text(arena, row, "play", stages.items[i].play);
        value_set_text(arena, row, "foundations", stages.items[i].foundations);
        value_push(arena, list, row);
    }
    return list;
}

static Value *deal_row(Arena *arena, const Language *language, const SolvedDeal *solved) {
    const Deal *deal = &solved->deal;
    const Solution *solution = &solved->solution;
    Tally tally = solved->tally;
    Value *row = value_new(arena, VALUE_MAP);
    value_set_text(arena, row, "name",
                   str_format(arena, "%s deal", grade_name(grade_of(tally.wins))));
    value_set_text(arena, row, "grade", grade_name(grade_of(tally.wins)));
    value_set_integer(arena, row, "wins", tally.wins);
    value_set_integer(arena, row, "redeals", (tally.redeals + tally.wins / 2) / tally.wins);
    value_set_integer(arena, row, "par", solution->par);
    value_set_text(arena, row, "proved", solution->is_minimum ? "yes" : "no");
    value_set_integer(arena, row, "steps", (int64_t)solution->moves.count);
    value_set(arena, row, "layout", diagram_piles(arena, language, deal, false));
    value_set(arena, row, "piles", diagram_piles(arena, language, deal, true));
    value_set(arena, row, "moves", diagram_moves(arena, language, deal, &solution->moves));
    value_set(arena, row, "stacking", text_list(arena, stacking_rounds(arena, deal)));
    value_set(arena, row, "hints",
              text_list(arena, notation_hints(arena, language, deal, &solution->moves)));
    value_set(arena, row, "solution",
              stage_list(arena, notation_stages(arena, language, deal, &solution->moves)));
    return row;
}

static void record_deal(GeneratorCall *call, const SolvedDeal *solved) {
    Arena *arena = call->arena;
    if (!value_get(call->record, "deals"))
        value_set(arena, call->record, "deals", value_new(arena, VALUE_LIST));
    Value *entry = deal_to_value(arena, &solved->deal);
    value_set_text(arena, entry, "grade", grade_name(grade_of(solved->tally.wins)));
    value_set(arena, entry, "solution", moves_to_value(arena, &solved->solution.moves));
    value_push(arena, value_get(call->record, "deals"), entry);
}

Value *generator_deal(GeneratorCall *call) {
    Request request;
    if (!read_request(call, &request))
        return NULL;
    const Mined *mined = mine(call, request);
    Value *rows = value_new(call->arena, VALUE_LIST);
    for (int64_t i = 0; i < request.count; i++) {
        const SolvedDeal *solved = &mined[i].solved;
        if (solved->solution.verdict != VERDICT_WON) {
            diag_error(call->diag, call->loc,
                       "the solver found no solution to deal %" PRId64 "; try another seed", i + 1);
            return NULL;
        }
        value_push(call->arena, rows, deal_row(call->arena, call->language, solved));
        record_deal(call, solved);
    }
    return request.is_list ? rows : value_at(rows, 0);
}
