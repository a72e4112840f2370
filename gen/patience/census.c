#include "patience/census.h"

#include <math.h>

Deal census_deal(const char *seed, int64_t number) {
    Rng rng = rng_stream(seed, "census", (uint64_t)number);
    return deal_shuffled(&rng, FULL_PACK);
}

static Verdict verdict_within(Search *search, const Deal *deal, int limit) {
    return par_verdict(search, deal, limit == CENSUS_UNLIMITED ? ANY_REDEALS : limit);
}

void census_count_limit(Census *census, Search *search, const Deal *deal, int limit) {
    census->verdicts[limit][verdict_within(search, deal, limit)]++;
}

void census_count_all(Census *census, Search *search, const Deal *deal) {
    Verdict verdict = VERDICT_UNDECIDED;
    for (int limit = 0; limit < CENSUS_LIMITS; limit++) {
        /* A win stands under every looser limit. */
        if (verdict != VERDICT_WON)
            verdict = verdict_within(search, deal, limit);
        census->verdicts[limit][verdict]++;
    }
    int wins = blind_tally(deal).wins;
    census->blind_wins += wins;
    census->grades[grade_of(wins)]++;
}

void census_add(Census *sum, const Census *part) {
    for (int limit = 0; limit < CENSUS_LIMITS; limit++)
        for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
            sum->verdicts[limit][verdict] += part->verdicts[limit][verdict];
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        sum->grades[grade] += part->grades[grade];
    sum->blind_wins += part->blind_wins;
}

Interval census_interval(double share, int64_t deals) {
    const double z = 1.959964;
    double n = (double)deals, pull = z * z / n;
    double centre = (share + pull / 2) / (1 + pull);
    double reach = z * sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull);
    return (Interval){share > 0 ? centre - reach : 0, share < 1 ? centre + reach : 1};
}
