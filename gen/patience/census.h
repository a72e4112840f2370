/* census.h - counts over many shuffled deals. */
#ifndef PATIENCE_CENSUS_H
#define PATIENCE_CENSUS_H

#include "patience/blind.h"
#include "patience/par.h"

/* No redeal, one, two, and any number. */
enum {
    CENSUS_UNLIMITED = USUAL_REDEALS + 1,
    CENSUS_LIMITS
};

typedef struct {
    int64_t verdicts[CENSUS_LIMITS][VERDICT_COUNT];
    int64_t grades[GRADE_COUNT];
    int64_t blind_wins; /* of GRADING_GAMES a deal */
} Census;

typedef struct {
    double low, high;
} Interval;

/* Each number has its own stream, so threads can take the deals in any order. */
Deal census_deal(const char *seed, int64_t number);
void census_count_limit(Census *census, Search *search, const Deal *deal, int limit);
/* Under every limit, and by the blind player. */
void census_count_all(Census *census, Search *search, const Deal *deal);
void census_add(Census *sum, const Census *part);

/* Wilson's 95% interval for a share seen in `deals` deals. */
Interval census_interval(double share, int64_t deals);

#endif
