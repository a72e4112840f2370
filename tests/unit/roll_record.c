/* The record and the Markdown export give back the instance. */
#include "roll/record/record.h"
#include "support/rolling.h"

static const char SOURCE[] =
    "---\ntitle: \"The {{pick Salt / Grey}} \\\\{{Inn}}\"\ncover: art/a b.png\nsources: [{title: "
    "Old tales, licence: CC0}]\nparams: {n: 2}\n---\n"
    "{{let set = draw n Keys}}\n{{keep}}\n{{cap a}} {{gm}}imp{{else}}cat{{end}}, {{badge n}} "
    "{{boxes d6}} \\{{x}} `{{y}}`\n{{end}}\n\n"
    "{{short}}\nBrief.\n{{else}}\n{{gm}}\nA *secret* ![map](art/map.png)\n{{end}}\n{{end}}\n\n"
    "```figure strip\nstops: {{set}}\n{{gm}}\ntitle: secret\n{{end}}\n```\n\n# Keys\n\n| d3 | Name "
    "|\n|-|-|\n| 1 | \"tin\" {{d6}} |\n| 2 | wax |\n| 3 | żar |\n";

static Record sample(void) {
    Assets *assets = test_assets();
    assets_put(assets, scratch_path("art/map.png"), (Bytes){"\0\xFF", 2});
    assets_put(assets, scratch_path("art/a b.png"), (Bytes){"cover", 5});
    Value *look = value_new(test_arena, VALUE_MAP);
    value_set_text(test_arena, look, "paper", "a6");
    return (Record){test_roll(SOURCE, "sält", "set:1=1"), look, .assets = assets};
}

static void assert_same_editions(const Instance *a, const Instance *b) {
    for (int i = 0; i < 4; i++) {
        Edition edition = i < 2 ? EDITION_GM : EDITION_PLAYER;
        assert_string_equal(test_edition(a, edition, (Form)(i % 2)),
                            test_edition(b, edition, (Form)(i % 2)));
    }
    assert_string_equal(value_text(a->front_matter, "title", "a"),
                        value_text(b->front_matter, "title", "b"));
    assert_string_equal(b->credits.items[0].licence, "CC0");
}

static void a_record_reads_back_whole(void **state) {
    (void)state;
    Record saved = sample(), read = {.assets = test_assets()};
    Bytes json = record_write(test_arena, &saved);
    assert_contains(json.data, "\"format\": 2,");
    assert_contains(json.data, "\"params\": {\"n\": 2}");
    assert_contains(
        json.data,
        "{\"id\": \"set:1\", \"table\": \"keys\", \"key\": \"1\", \"text\": \"\\\"tin\\\" ");
    assert_contains(json.data, "{\"id\": \"set:1/d6\", \"table\": null, ");
    assert_true(record_read(test_arena, test_diag, "r.json", json, &read));
    assert_same_editions(saved.instance, read.instance);
    assert_memory_equal(read.assets->used.items[0]->bytes.data, "\0\xFF", 2);
    assert_string_equal(record_write(test_arena, &read).data, json.data);
}

static const char *refusal(const char *json) {
    Diag diag = {.arena = test_arena};
    assert_false(record_read(test_arena, &diag, "r.json", (Bytes){json, strlen(json)},
                             &(Record){.assets = test_assets()}));
    return diag_text(test_arena, &diag);
}

static void a_bad_record_is_refused(void **state) {
    (void)state;
    assert_contains(refusal("{\n\"format\": 1,\n"), "r.json:3: error: bad JSON");
    assert_contains(refusal("[]"), "not a record");
    assert_contains(refusal("{\"format\": 3}"), "from a later release");
    assert_contains(refusal("{\"format\": 1}"), "\"source\" is missing");
}

static const char *without_folder(const char *text, const char *folder) {
    const char *at = strstr(text, folder);
    return at ? str_format(test_arena, "%.*s%s", (int)(at - text), text, at + strlen(folder))
              : text;
}

static void an_export_builds_the_same_text(void **state) {
    (void)state;
    Record record = sample();
    ExportedFiles files = record_export_markdown(test_arena, &record, "inn");
    const char *text = files.items[0].bytes.data;
    assert_int_equal(files.count, 3);
    assert_string_equal(files.items[2].path, "inn.assets/art/map.png");
    assert_contains(text, "cover: inn.assets/art/a b.png\npaper: a6\n");
    assert_contains(text, "![map](inn.assets/art/map.png)");
    const Instance *again = test_roll(
        without_folder(without_folder(text, "inn.assets/"), "inn.assets/"), "other", NULL);
    assert_int_equal(again->rolls.count, 0);
    assert_same_editions(record.instance, again);
}

RUN_TESTS(TEST(a_record_reads_back_whole), TEST(a_bad_record_is_refused),
          TEST(an_export_builds_the_same_text))
