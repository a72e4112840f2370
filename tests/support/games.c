#include "support/games.h"

#include "doc/read/parse.h"
#include "layout/layout.h"
#include "roll/record/manuscript.h"
#include "support/pattern.h"
#include "support/testing.h"
#include "table/catalogue.h"

#include <math.h>

const Source *game_load(const char *name) {
    Assets *assets = NEW(test_arena, Assets);
    *assets = (Assets){.arena = test_arena, .host = &DISK};
    const Source *source =
        source_load(test_arena, test_diag, assets,
                    str_format(test_arena, DATA_PREFIX "content/%s/zine.md", name));
    assert_string_equal(test_messages(), "");
    assert_non_null(source);
    return source;
}

static RollRequest request_for(Arena *arena, int seed, const char *params) {
    return (RollRequest){.seed = str_format(arena, "test-%d", seed),
                         .params =
                             params ? value_from_yaml(arena, test_diag, NO_LOC, params) : NULL};
}

static void assert_quiet(const char *seed, const char *doing) {
    if (test_diag->messages.count)
        fail_msg("seed %s, %s: %s", seed, doing, test_messages());
}

const Instance *game_roll(Arena *arena, const Source *source, int seed, const char *params) {
    RollRequest request = request_for(arena, seed, params);
    const Instance *instance = instance_roll(arena, test_diag, source, &request);
    assert_quiet(request.seed, "rolling");
    assert_non_null(instance);
    return instance;
}

const char *game_text(Arena *arena, const Instance *instance, Edition edition, Form form) {
    const Manuscript *manuscript = instance_manuscript(arena, instance, edition, form);
    Strings lines = str_split(arena, manuscript->markdown, '\n');
    Buf text = {.arena = arena};
    for (size_t i = 0; i < manuscript->lines.count; i++) {
        const Value *figure = manuscript->lines.items[i].figure;
        buf_format(&text, "%s\n%s", lines.items[i],
                   figure ? manuscript_figure_yaml(arena, figure, lines.items[i + 1]) : "");
    }
    return buf_text(&text);
}

const Doc *game_doc(const Instance *instance, Edition edition) {
    Assets *assets = NEW(test_arena, Assets);
    *assets = (Assets){.arena = test_arena, .host = &DISK};
    const Doc *doc = doc_parse(test_arena, test_diag, assets,
                               instance_manuscript(test_arena, instance, edition, FORM_FULL), NULL);
    assert_non_null(doc);
    return doc;
}

Strings game_keys(Arena *arena, const Instance *instance, const char *table) {
    Strings keys = {0};
    for (size_t i = 0; i < instance->rolls.count; i++)
        if (str_eq(instance->rolls.items[i].table, table))
            VEC_PUSH(arena, &keys, instance->rolls.items[i].key);
    return keys;
}

void game_check_share(size_t hits, size_t tries, double chance) {
    double expected = (double)tries * chance;
    if (fabs((double)hits - expected) > 4 * sqrt(expected * (1 - chance)))
        fail_msg("%zu of %zu, where about %.0f were expected", hits, tries, expected);
}

size_t game_check_rows_differ(Arena *arena, const Instance *instance, const char *spared) {
    Hash met = {0};
    size_t count = 0;
    for (size_t i = 0; i < instance->rolls.count; i++) {
        Roll roll = instance->rolls.items[i];
        if (!roll.table || str_eq(roll.table, spared))
            continue;
        const char *row = str_format(arena, "%s %s", roll.table, roll.key);
        if (hash_get(&met, row))
            fail_msg("seed %s has %s twice", instance->request.seed, row);
        hash_put(arena, &met, row, row);
        count++;
    }
    return count;
}

/* SIZE_MAX stands for "cannot be rolled", so that it can be told from any length. */
static size_t handout_length(const Source *source, const RollRequest *request) {
    Diag diag = {.arena = arena_new()};
    const Instance *instance = instance_roll(diag.arena, &diag, source, request);
    size_t length =
        instance ? strlen(game_text(diag.arena, instance, EDITION_GM, FORM_SHORT)) : SIZE_MAX;
    arena_free(diag.arena);
    return length;
}

static size_t row_length(const TableRow *row) {
    size_t length = 0;
    for (size_t i = 0; i < row->cells.count; i++)
        length += strlen(row->cells.items[i]);
    return length;
}

static const TableRow *longest_untried(const Table *table, Hash *tried) {
    const TableRow *longest = NULL;
    for (const TableRow *row = table->rows.items; row < table->rows.items + table->rows.count;
         row++)
        if (!hash_get_n(tried, &row, sizeof row) &&
            (!longest || row_length(row) > row_length(longest)))
            longest = row;
    return longest;
}

/* Offers each roll in turn its table's longest row not yet used, and keeps the choices that make
 * the handout longer. */
static const Instance *roll_longest(const Source *source, const char *params) {
    const Instance *plain = game_roll(test_arena, source, 0, params);
    RollRequest request = request_for(test_arena, 0, params);
    size_t length = handout_length(source, &request);
    Hash used = {0};
    for (size_t i = 0; i < plain->rolls.count; i++) {
        Roll roll = plain->rolls.items[i];
        const Table *table =
            roll.table ? catalogue_find(test_arena, source_tables(source), roll.table, NULL) : NULL;
        const TableRow *row = table && table_can_roll(table) ? longest_untried(table, &used) : NULL;
        if (!row)
            continue;
        VEC_PUSH(test_arena, &request.changes,
                 (Change){CHANGE_CHOOSE, roll.id,
                          .text = table_roll_within(test_arena, table, row, NULL).key});
        size_t tried = handout_length(source, &request);
        if (tried == SIZE_MAX || tried > length)
            hash_put_n(test_arena, &used, &row, sizeof row, row);
        if (tried != SIZE_MAX && tried > length)
            length = tried;
        else
            request.changes.count--;
    }
    return instance_roll(test_arena, test_diag, source, &request);
}

static void check_one_page(Arena *arena, LayoutJob job, const Instance *instance) {
    static const char *const papers[] = {"a4", "letter"};
    for (Edition edition = EDITION_GM; edition <= EDITION_PLAYER; edition++) {
        job.doc = doc_parse(arena, test_diag, job.assets,
                            instance_manuscript(arena, instance, edition, FORM_SHORT), job.theme);
        for (size_t i = 0; i < COUNT_OF(papers); i++) {
            assert_true(units_paper(papers[i], &job.paper));
            const Pages *pages = job.doc ? layout_pages(arena, test_diag, &job) : NULL;
            assert_quiet(
                instance->request.seed,
                str_format(arena, "%s handout on %s%s",
                           edition == EDITION_GM ? "referee's" : "players'", papers[i],
                           instance->request.changes.count ? " with the longest rows" : ""));
            assert_non_null(pages);
            assert_int_equal(pages->pages.count, 1);
        }
    }
}

void game_check_handout(const char *name, const char *params, int seeds) {
    const Source *source = game_load(name);
    Assets assets = {.arena = test_arena, .host = &DISK};
    LayoutJob job = {.fonts = fonts_new(&DISK, test_arena), .assets = &assets};
    job.template = template_load(test_arena, test_diag, &assets, "handout", NO_LOC, NO_LOC, NULL);
    SrcLoc zine = {str_format(test_arena, DATA_PREFIX "content/%s/zine.md", name), 1};
    job.theme =
        theme_load(test_arena, test_diag, &assets,
                   value_text(source_front_matter(source), "theme", NULL), zine, zine, NULL);
    assert_non_null(job.theme);
    for (int seed = 1; seed <= test_seeds(seeds); seed++) {
        Arena *arena = arena_new();
        check_one_page(arena, job, game_roll(arena, source, seed, params));
        arena_free(arena);
    }
    const Instance *longest = roll_longest(source, params);
    assert_non_null(longest);
    check_one_page(test_arena, job, longest);
}

void game_check_grammar(const char *name, const char *params, int seeds) {
    const Source *source = game_load(name);
    Pattern *slips = pattern(
        "(*UTF)(*UCP)\\{\\{"
        "|(?<![\\w’'])a \\**(?!one|once|eu|ewe|and |or |is )[aeio]\\w"
        "|\\b[Aa]n \\**(?!hour|heir|hono|hones)[b-df-hj-np-tv-z][a-z]"
        "|(?<=[a-z:,] )(1|one) (crabs|hours|days|weeks|turns|rooms|levels|coins|redeals|feet)\\b"
        "|\\b([Tt]he|[Aa]n?) (the|an?) |[a-z] [,.] "
        /* Doubled stops, but not the squares of a map tile. */
        "|[a-z][,.][,.](?![.#+o/])");
    for (int seed = 1; seed <= test_seeds(seeds); seed++) {
        Arena *arena = arena_new();
        const Instance *instance = game_roll(arena, source, seed, params);
        for (int i = 0; i < 4; i++) {
            const char *text = game_text(arena, instance, i < 2 ? EDITION_GM : EDITION_PLAYER,
                                         i % 2 ? FORM_SHORT : FORM_FULL);
            const char *slip = pattern_next(slips, &text);
            if (slip)
                fail_msg("seed test-%d: a slip at \"%.60s\"", seed, slip);
        }
        arena_free(arena);
    }
}

static void check_player_file(const char *player, const Instance *instance, const Strings *secrets,
                              Form form) {
    for (size_t i = 0; i < secrets->count; i++)
        assert_lacks(player, secrets->items[i]);
    const char *open = game_text(test_arena, instance, EDITION_PLAYER, form);
    const char *all = game_text(test_arena, instance, EDITION_GM, form);
    const char *subtitle = value_text(instance->front_matter, "subtitle", "");
    open = str_one_line(test_arena, str_format(test_arena, "%s %s", open, subtitle));
    /* Runs of plain words, which typesetting leaves as they are; long ones are no coincidence. */
    for (size_t length; *all; all += length ? length : 1) {
        length = strspn(all, ASCII_LOWER ASCII_UPPER " ");
        const char *words = length > 40 ? str_trim_n(test_arena, all, length) : NULL;
        if (words && strstr(player, words))
            assert_contains(open, words);
    }
    assert_lacks(player, "data-rolls=");
}

void game_check_secrets(const char *name, const char *secrets) {
    const Instance *instance = game_roll(test_arena, game_load(name), 1, NULL);
    Strings listed = str_split(test_arena, secrets, '|');
    for (Form form = FORM_FULL; form <= FORM_SHORT; form++) {
        const char *template = form == FORM_FULL ? "zine" : "handout";
        const char *stem = str_format(test_arena, "out/%s-test-1.%s", name, template);
        run_ok("rollpress build %s --seed test-1 --template %s --format pdf,html", name, template);
        for (size_t i = 0; form == FORM_FULL && i < listed.count; i++)
            assert_contains(scratch_read(str_format(test_arena, "%s.html", stem)), listed.items[i]);
        check_player_file(scratch_read(str_format(test_arena, "%s.player.html", stem)), instance,
                          &listed, form);
        check_player_file(pdf_text(str_format(test_arena, "%s.player.pdf", stem)), instance,
                          &listed, form);
        /* Bookmarks, alt text and metadata. */
        check_player_file(run_ok("qpdf --json=2 --json-key=qpdf %s.player.pdf", stem), instance,
                          &listed, form);
    }
}
