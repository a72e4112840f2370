/* The promises to users, held against each frozen release in tests/releases/VERSION/:
 *   sources/     with `commands`, one build a line, which must still work
 *   records/     what those builds saved: the rolls must be the same, and the records must open
 *   texts/       the rolled text of each, which source and record must both still give */
#include "base/files.h"
#include "support/testing.h"

#include <jansson.h>
#include <stdlib.h>

#define RELEASES "tests/releases"

static Strings all_releases(void) {
    Strings releases = host_list(&DISK, test_arena, RELEASES);
    assert_true(releases.count > 0);
    return releases;
}

/* Leaves the release's files in the scratch folder, and returns the names of its records. */
static Strings unpack(const char *release) {
    run_ok("rm -rf ./* && cp -R \"$CHECKOUT/" RELEASES "/%s\"/* .", release);
    Strings records = host_list(&DISK, test_arena, scratch_path("records"));
    assert_true(records.count > 1);
    return records;
}

static const char *rolls_of(const char *folder, const char *record) {
    json_t *root = json_loads(scratch_read(path_join(test_arena, folder, record)), 0, NULL);
    json_t *rolls = json_object_get(root, "rolls"), *deals = json_object_get(root, "deals");
    assert_true(json_array_size(rolls) > 0);
    /* A better solver may find another solution to the same deal. */
    for (size_t i = 0; i < json_array_size(deals); i++)
        json_object_del(json_array_get(deals, i), "solution");
    json_t *both = json_pack("[OO?]", rolls, deals);
    char *dump = json_dumps(both, JSON_INDENT(1) | JSON_SORT_KEYS);
    const char *text = str_copy(test_arena, dump);
    free(dump);
    json_decref(both);
    json_decref(root);
    return text;
}

static void assert_same_text(const char *folder, const char *record) {
    const char *stem = path_stem(test_arena, record);
    run_ok("diff 'texts/%s.md' '%s/%s.md' >&2", stem, folder, stem);
}

static void sources_keep_their_rolls(void **state) {
    (void)state;
    Strings releases = all_releases();
    for (size_t r = 0; r < releases.count; r++) {
        Strings records = unpack(releases.items[r]);
        run_ok("cd sources && sh -e commands");
        for (size_t i = 0; i < records.count; i++) {
            assert_string_equal(rolls_of("sources/out", records.items[i]),
                                rolls_of("records", records.items[i]));
            assert_same_text("sources/out", records.items[i]);
        }
    }
}

static void records_open_whole_without_their_sources(void **state) {
    (void)state;
    Strings releases = all_releases();
    for (size_t r = 0; r < releases.count; r++) {
        Strings records = unpack(releases.items[r]);
        run_ok("rm -r sources");
        for (size_t i = 0; i < records.count; i++) {
            Run built = run("rollpress build 'records/%s' --format pdf,html,md", records.items[i]);
            assert_string_equal(built.err, "");
            assert_int_equal(built.status, 0);
            assert_same_text("out", records.items[i]);
        }
    }
}

RUN_TESTS(TEST(sources_keep_their_rolls), TEST(records_open_whole_without_their_sources))
