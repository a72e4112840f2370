#include "fuzz/fuzz.h"

#include "patience/deal_file.h"

#include <assert.h>

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    FiledDeals deals = deal_file_parse(arena, diag, "deals.json", text);
    assert(!deals.count == (diag->errors > 0));
    if (!deals.count)
        return;
    const Deal *deal = &deals.items[0].deal;
    Search *search = search_new(arena);
    Solution solution = {.verdict = search_run(search, deal, ANY_REDEALS, 2000)};
    if (solution.verdict == VERDICT_WON) {
        solution.moves = search_solution(arena, search);
        assert(game_replay(deal, &solution.moves) >= 0);
    }
    FiledDeals again = deal_file_parse(arena, diag, "solved.json",
                                       deal_file_entry(arena, &deals.items[0], &solution));
    assert(again.count == 1 && !memcmp(again.items[0].deal.stock, deal->stock, STOCK_SIZE));
}
