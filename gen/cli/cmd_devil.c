/* `devil solve` and `devil stats`. Threads take deals in batches; no result depends on which. */
#include "cli/command.h"

#include "base/bounds.h"
#include "cli/disk.h"
#include "cli/jobs.h"
#include "cli/progress.h"
#include "cli/seed.h"
#include "patience/census.h"
#include "patience/deal_file.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>

enum {
    DEFAULT_DEALS = 1000,
    EVERY_LIMIT = -1,
    BATCHES = 500,      /* enough for the threads to finish together */
    LARGEST_BATCH = 256 /* so that the progress bar keeps moving */
};

static const char *const LIMIT_NAMES[CENSUS_LIMITS] = {"0", "1", "2", "unlimited"};

typedef struct Job {
    void (*take_deal)(struct Job *job, Search *search, int64_t index, Census *census);
    const char *seed;       /* stats */
    int limit;              /* stats: a row of the census, or EVERY_LIMIT */
    const FiledDeal *deals; /* solve */

    pthread_mutex_t lock; /* over all that follows */
    Arena *arena;
    const char **entries; /* solve */
    Census census;
    int64_t next;
    Progress progress;
} Job;

static void *work(void *shared) {
    Job *job = shared;
    Arena *arena = arena_new();
    Search *search = search_new(arena);
    int64_t total = job->progress.total;
    int64_t batch = total / BATCHES < LARGEST_BATCH ? total / BATCHES + 1 : LARGEST_BATCH;
    pthread_mutex_lock(&job->lock);
    while (job->next < total) {
        int64_t first = job->next, end = first + batch < total ? first + batch : total;
        job->next = end;
        pthread_mutex_unlock(&job->lock);
        Census census = {0};
        for (int64_t index = first; index < end; index++)
            job->take_deal(job, search, index, &census);
        pthread_mutex_lock(&job->lock);
        census_add(&job->census, &census);
        progress_advance(&job->progress, end - first);
    }
    pthread_mutex_unlock(&job->lock);
    arena_free(arena);
    return NULL;
}

static void run_job(Job *job, int64_t deals, const Options *options) {
    job->progress = (Progress){.what = "deals", .total = deals};
    jobs_run(options->jobs, deals, work, job);
    progress_clear();
}

static void solve_deal(Job *job, Search *search, int64_t index, Census *census) {
    Arena *scratch = arena_new();
    Solution solution = par_solve(scratch, search, &job->deals[index].deal);
    census->verdicts[CENSUS_UNLIMITED][solution.verdict]++;
    const char *entry = deal_file_entry(scratch, &job->deals[index], &solution);
    pthread_mutex_lock(&job->lock);
    job->entries[index] = str_copy(job->arena, entry);
    pthread_mutex_unlock(&job->lock);
    arena_free(scratch);
}

static int solve(Arena *arena, Diag *diag, const Options *options) {
    const char *path = options->operands.items[1];
    const char *text = host_read_text(&DISK, arena, diag, path);
    FiledDeals deals = text ? deal_file_parse(arena, diag, path, text) : (FiledDeals){0};
    if (!deals.count)
        return EXIT_BAD_INPUT;
    Job job = {.take_deal = solve_deal,
               .deals = deals.items,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .arena = arena,
               .entries = NEW_ARRAY(arena, const char *, deals.count)};
    run_job(&job, (int64_t)deals.count, options);
    puts("{\"deals\": [");
    for (size_t i = 0; i < deals.count; i++)
        printf("%s%s\n", job.entries[i], i + 1 < deals.count ? "," : "");
    puts("]}");
    const int64_t *verdicts = job.census.verdicts[CENSUS_UNLIMITED];
    if (verdicts[VERDICT_WON] < (int64_t)deals.count)
        diag_warning(diag, (SrcLoc){path, 0},
                     "not every deal has a solution: %" PRId64 " lost, %" PRId64 " undecided",
                     verdicts[VERDICT_LOST], verdicts[VERDICT_UNDECIDED]);
    return EXIT_DONE;
}

static void count_deal(Job *job, Search *search, int64_t index, Census *census) {
    Deal deal = census_deal(job->seed, index);
    if (job->limit == EVERY_LIMIT)
        census_count_all(census, search, &deal);
    else
        census_count_limit(census, search, &deal, job->limit);
}

/* Rounded outwards, so that a bound short of 100% never reads as 100%. */
static void print_interval(double least, double most, int64_t deals) {
    printf("%.4f%% to %.4f%%\n", floor(1e6 * census_interval(least, deals).low) / 1e4,
           ceil(1e6 * census_interval(most, deals).high) / 1e4);
}

static void print_verdicts(const Job *job, int64_t deals) {
    printf("A solver that sees every card:\n%-10s %10s %10s %10s  %s\n", "redeals", "won", "lost",
           "undecided", "can be won (95% interval)");
    for (int limit = CENSUS_UNLIMITED; limit >= 0; limit--) {
        if (job->limit != EVERY_LIMIT && job->limit != limit)
            continue;
        const int64_t *count = job->census.verdicts[limit];
        printf("%-10s %10" PRId64 " %10" PRId64 " %10" PRId64 "  ", LIMIT_NAMES[limit],
               count[VERDICT_WON], count[VERDICT_LOST], count[VERDICT_UNDECIDED]);
        print_interval((double)count[VERDICT_WON] / (double)deals,
                       (double)(deals - count[VERDICT_LOST]) / (double)deals, deals);
    }
}

static void print_share(const char *name, int64_t count, int64_t out_of, int64_t deals) {
    double share = (double)count / (double)out_of;
    printf("%-16s %12" PRId64 " %13.2f%%  ", name, count, 100 * share);
    print_interval(share, share, deals);
}

static void print_blind(Arena *arena, const Census *census, int64_t deals) {
    printf("\nThe Sexton, a blind player who sees only face-up cards, in %d games a deal:\n",
           GRADING_GAMES);
    print_share("games won", census->blind_wins, GRADING_GAMES * deals, deals);
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        const char *name = str_format(arena, "%s deals", grade_name((Grade)grade));
        print_share(name, census->grades[grade], deals, deals);
    }
}

static int stats(Arena *arena, Diag *diag, const Options *options) {
    Job job = {.take_deal = count_deal, .limit = EVERY_LIMIT, .lock = PTHREAD_MUTEX_INITIALIZER};
    for (int limit = 0; limit < CENSUS_LIMITS; limit++)
        if (str_eq(options->redeals, LIMIT_NAMES[limit]))
            job.limit = limit;
    if (options->redeals && job.limit == EVERY_LIMIT) {
        diag_error(diag, NO_LOC, "--redeals takes 0, 1, 2 or unlimited, not '%s'",
                   options->redeals);
        return EXIT_BAD_USAGE;
    }
    job.seed = options->request.roll.seed ? options->request.roll.seed : seed_fresh(arena);
    int64_t deals = options->deals ? options->deals : DEFAULT_DEALS;
    run_job(&job, deals, options);
    printf("Patient Devil: %" PRId64 " shuffled %s, seed %s\n\n", deals,
           deals == 1 ? "deal" : "deals", str_one_line(arena, job.seed));
    print_verdicts(&job, deals);
    if (job.limit == EVERY_LIMIT)
        print_blind(arena, &job.census, deals);
    return EXIT_DONE;
}

static int run(Arena *arena, Diag *diag, const Options *options) {
    static const char *const actions[] = {"solve", "stats"};
    const char *action = options->operands.items[0];
    bool solves = str_eq(action, "solve"), has_file = options->operands.count > 1;
    if (!solves && !str_eq(action, "stats"))
        diag_error(diag, NO_LOC, "devil takes solve or stats, not '%s'%s", action,
                   str_suggest(arena, action, actions, COUNT_OF(actions)));
    else if (solves && !has_file)
        diag_error(diag, NO_LOC, "devil solve needs DEALS.json");
    else if (solves && (options->deals || options->request.roll.seed || options->redeals))
        diag_error(diag, NO_LOC, "--deals, --seed and --redeals go with devil stats");
    else if (!solves && has_file)
        diag_error(diag, NO_LOC, "devil stats does not expect '%s'; give a count as --deals N",
                   options->operands.items[1]);
    else
        return solves ? solve(arena, diag, options) : stats(arena, diag, options);
    return EXIT_BAD_USAGE;
}

const Command COMMAND_DEVIL = {
    .name = "devil",
    .operands = "solve DEALS.json | stats",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Solve deals of Patient Devil, or count how many can be won",
    .options = "deals seed redeals jobs",
    .examples = "rollpress devil solve deals.json > solved.json\n"
                "rollpress devil stats --deals 1000 --seed salt\n"
                "rollpress devil stats --deals 1000000 --redeals unlimited\n",
    .run = run,
};
