/* The Studio's calls, as its worker makes them. Here JSON is written with single quotes. */
#include "support/testing.h"

#include "base/bounds.h"
#include "studio/binding/binding.h"
#include "support/heap.h"

#include <jansson.h>

#define DRAWING "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='9'/></svg>"
#define INN                                                                                        \
    "---\ntitle: The Inn\ntheme: own.xml\nparams:\n"                                               \
    "  beds: {default: 3, min: 1, max: 9, description: Beds to let}\n"                             \
    "  mood: {default: glum, choices: [glum, merry]}\n---\n"                                       \
    "# Yard\n\n{{Omens}} for {{d1000}} days, in {{beds}} beds.{{gm}} Forged.{{end}}\n\n"           \
    "![Sign](sign.svg)\n\n## Omens\n\n| d6 | Omen |\n|---|---|\n| 1-4 | *Rain* |\n| 5-6 | Fog |\n"
#define SOURCE "'source':'inn/zine.md','seed':'s'"

static json_t *reply;

static void put(const char *path, const char *text) {
    studio_put_file(path, text, strlen(text));
}

static void bundle(const char *path) {
    const char *why;
    Bytes bytes = host_read(&DISK, test_arena, path, MAX_FILE_BYTES, &why);
    if (bytes.data)
        studio_put_bundled(path + strlen(DATA_PREFIX), bytes.data, bytes.size);
    Strings names = host_list(&DISK, test_arena, path);
    for (size_t i = 0; i < names.count; i++)
        bundle(path_join(test_arena, path, names.items[i]));
}

static int open_studio(void **state) {
    test_set_up(state);
    bundle(DATA_PREFIX "content");
    bundle(DATA_PREFIX "fonts");
    bundle(DATA_PREFIX "templates");
    put("inn/zine.md", INN);
    put("inn/own.xml", "<theme extends='clean'/>");
    put("inn/sign.svg", DRAWING);
    return 0;
}

static int close_studio(void **state) {
    json_decref(reply);
    reply = NULL;
    studio_close();
    return test_tear_down(state);
}

/* Gives the result. Like the helpers below it, it leaves nothing in the test's arena. */
static json_t *call(const char *name, const char *request) {
    Arena *scratch = arena_new();
    json_decref(reply);
    reply = json_loads(studio_call(name, str_replace(scratch, request, "'", "\"")), 0, NULL);
    arena_free(scratch);
    assert_non_null(reply);
    return json_object_get(reply, "result");
}

static const char *written(const json_t *value) {
    assert_non_null(value);
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(3));
    arena_defer(test_arena, free, text);
    return str_replace(test_arena, text, "\"", "'");
}

static const char *messages(void) {
    return written(json_object_get(reply, "messages"));
}

static json_t *call_well(const char *name, const char *request) {
    json_t *result = call(name, request);
    if (json_is_null(result) || json_array_size(json_object_get(reply, "messages")))
        fail_msg("%s %s: %s", name, request, messages());
    return result;
}

static bool gives_null(const char *name, const char *request) {
    const json_t *result = call(name, request);
    return json_is_null(result);
}

/* Gives the messages. */
static const char *call_badly(const char *name, const char *request) {
    if (!gives_null(name, request) || !strstr(messages(), "'isError':true"))
        fail_msg("%s %s was not refused: %s", name, request, messages());
    return messages();
}

static const char *part(const json_t *object, const char *key) {
    return written(json_object_get(object, key));
}

static Bytes blob(const json_t *standing) {
    size_t index = (size_t)json_integer_value(json_object_get(standing, "$blob"));
    return (Bytes){studio_blob(index), studio_blob_size(index)};
}

static const char *blob_text(const json_t *standing) {
    return str_copy_n(test_arena, blob(standing).data, blob(standing).size);
}

static void save_record(const char *path, const json_t *standing) {
    studio_put_file(path, blob(standing).data, blob(standing).size);
}

/* "PATH FOR-PLAYERS PAGES", for each file. */
static const char *listed(const json_t *built) {
    const json_t *files = json_object_get(built, "files");
    Strings lines = {0};
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        VEC_PUSH(test_arena, &lines,
                 str_format(test_arena, "%s %s %s",
                            json_string_value(json_object_get(file, "path")),
                            part(file, "forPlayers"), part(file, "pages")));
    }
    return str_join(test_arena, &lines, ", ");
}

static void it_tells_what_is_bundled(void **state) {
    (void)state;
    const char *about = written(call_well("about", "{}"));
    assert_contains(about, "'version':'" ROLLPRESS_VERSION "'");
    assert_contains(about, "{'name':'pier','title':'The Pier','description':'A dungeon in one");
    assert_lacks(about, "{{");
    assert_contains(about,
                    "{'id':'lulu','name':'Lulu','stocks':[{'name':'white','needsSpine':false}");
    assert_contains(about, "'needsSpine':true");
    assert_contains(about, "{'name':'A5','paper':'a5'}");
    assert_string_equal(written(call_well("freshSeed", "{'random':0}")), "'salt-lantern-10'");
    assert_contains(written(call_well("starter", "{'game':'pier'}")), "'path':'art/arcade.svg'");
    const json_t *starter = json_array_get(call_well("starter", "{}"), 0);
    assert_contains(blob_text(json_object_get(starter, "bytes")), "title:");
    assert_contains(call_badly("starter", "{'game':'none'}"), "pier");
}

static void files_are_recognised_and_imported(void **state) {
    (void)state;
    save_record("saved.json", call_well("roll", "{" SOURCE "}"));
    put("omens.txt", "1. Rain\n2. Fog\n");
    put("brew.md", "# Brew\n\\page\nMore\n");
    put("notes.markdown", "# Omens\n1. Rain\n2. Fog\n");
    static const char *const kinds[][2] = {
        {"inn/zine.md", "'source'"}, {"notes.markdown", "'source'"}, {"saved.json", "'record'"},
        {"omens.txt", "'other'"},    {"brew.md", "'other'"},         {"inn/sign.svg", "'other'"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        assert_string_equal(
            written(call_well("recognise", str_format(test_arena, "{'path':'%s'}", kinds[i][0]))),
            kinds[i][1]);
    const json_t *imported = call_well("import", "{'path':'omens.txt'}");
    assert_string_equal(part(imported, "path"), "'omens.md'");
    assert_contains(blob_text(json_object_get(imported, "bytes")), "Fog");
    assert_string_equal(blob_text(call_well("bare", "{'path':'inn/sign.svg'}")), DRAWING);
    studio_remove_file("omens.txt");
    assert_contains(call_badly("bare", "{'path':'omens.txt'}"), "no such file");
    assert_contains(call_badly("import", "{'path':'omens.txt'}"), "no such file");
    assert_contains(call_badly("recognise", "{'path':'omens.txt'}"), "no such file");
}

static void a_check_gives_tables_and_parameters_in_spite_of_errors(void **state) {
    (void)state;
    const char *sound = written(call_well("check", "{'source':'inn/zine.md'}"));
    assert_contains(
        sound,
        "'title':'Omens','place':{'file':'inn/zine.md','line':16},'die':'d6',"
        "'columns':['Omen'],'rows':[{'key':'1–4','cells':['Rain'],'chance':0.667,'line':18}");
    assert_contains(
        sound,
        "'params':[{'name':'beds','description':'Beds to let','default':'3','min':1,'max':9},"
        "{'name':'mood','description':'','default':'glum','choices':['glum','merry']}]");
    put("inn/zine.md", INN "\n{{Omen s!}}\n");
    assert_string_equal(written(call("check", "{'source':'inn/zine.md'}")), sound);
    assert_contains(messages(), "{'place':{'file':'inn/zine.md','line':21},'isError':true");
    put("inn/zine.md", "\xFF");
    assert_string_equal(written(call("check", "{'source':'inn/zine.md'}")),
                        "{'tables':[],'games':[],'params':[],'read':['inn/zine.md']}");
}

static void a_check_finds_the_files_of_every_roll(void **state) {
    (void)state;
    put("inn/zine.md", "---\ntheme: own.xml\ntables: [beasts.csv]\n---\n{{include part.md}}\n");
    put("inn/part.md",
        "![A]({{Beasts}})\n\n![B](faces/{{d2}}-big.svg)\n\n"
        "{{if d100 = 1}}![C](old%20map.svg) ![D](a\\_b.svg){{end}} [Notes](notes.md)\n");
    put("inn/beasts.csv", "Picture\nart/wolf.svg\nart/bear.svg\n");
    put("inn/own.xml", "<theme extends='base.xml'/>");
    put("inn/base.xml",
        "<theme extends='clean'><font role='code' regular='type/own.ttf'/></theme>");
    put("inn/templates/handout.xml", "<template/>");
    static const char *const needed[] = {"art/wolf.svg",    "art/bear.svg", "faces/1-big.svg",
                                         "faces/2-big.svg", "old map.svg",  "a_b.svg",
                                         "type/own.ttf"};
    static const char *const needless[] = {"notes.md", "ear.svg", "art/3-big.svg",
                                           "../other/wolf.svg"};
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        put(path_join(test_arena, "inn", needed[i]), DRAWING);
    for (size_t i = 0; i < COUNT_OF(needless); i++)
        put(path_join(test_arena, "inn", needless[i]), DRAWING);
    const json_t *read = json_object_get(call("check", "{'source':'inn/zine.md'}"), "read");
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        assert_contains(written(read), str_format(test_arena, "'inn/%s'", needed[i]));
    assert_contains(written(read), "'inn/base.xml'");
    assert_contains(written(read), "'inn/templates/handout.xml'");
    assert_int_equal(json_array_size(read), 6 + COUNT_OF(needed));
}

static void a_preview_describes_one_edition(void **state) {
    (void)state;
    const json_t *preview = call_well("preview", "{" SOURCE ",'params':{'beds':'7'}}");
    assert_contains(written(preview),
                    "'title':'The Inn','seed':'s','usesSeed':true,'hasEditions':true");
    assert_string_equal(part(preview, "values"), "{'beds':'7','mood':'glum'}");
    assert_string_equal(part(preview, "look"),
                        "{'template':'zine','theme':'inn/own.xml','paper':'a5'}");
    assert_string_equal(part(preview, "read"), "['inn/zine.md','inn/own.xml','inn/sign.svg']");
    assert_contains(part(preview, "pages"), "[{'width':420.0,'height':595.0,");
    assert_contains(part(preview, "rolls"), "'label':'Omens','kind':'row'");
    assert_contains(part(preview, "rolls"), "'parent':null,'tag':{'file':'inn/zine.md','line':10}");
    assert_string_equal(part(preview, "firstPages"), "[0,0]");
    assert_lacks(blob_text(json_object_get(preview, "record")), "\"inn/sign.svg\":");
    assert_contains(blob_text(json_array_get(call_well("page", "{'index':0}"), 0)), "Forged");
    assert_contains(written(call_well("options", "{'roll':0}")), "'text':'Fog'");
    assert_string_equal(written(call_well("find", "{'file':'inn/zine.md','line':10}")), "0");

    preview = call_well("preview", "{" SOURCE ",'edition':'player'}");
    assert_string_equal(part(preview, "rolls"), "[]");
    assert_lacks(blob_text(json_array_get(call_well("page", "{'index':0}"), 0)), "Forged");
    assert_true(gives_null("options", "{'roll':0}"));

    preview = call_well("preview", "{" SOURCE ",'impose':'booklet','testSheet':true}");
    assert_contains(part(preview, "pages"), "[{'width':842.0,'height':595.0,");
    assert_contains(part(preview, "advice"), "fold");
}

static void a_preview_outlives_its_files_and_a_failure(void **state) {
    (void)state;
    assert_true(gives_null("page", "{'index':0}"));
    assert_string_equal(messages(), "[]");
    call_well("preview", "{" SOURCE "}");
    const char *before = blob_text(json_array_get(call_well("page", "{'index':0}"), 0));
    call_well("preview", "{" SOURCE "}");
    studio_remove_file("inn/sign.svg");
    put("inn/zine.md", "{{if}}\n");
    assert_contains(call_badly("preview", "{" SOURCE "}"), "'file':'inn/zine.md','line':1");
    assert_string_equal(blob_text(json_array_get(call_well("page", "{'index':0}"), 0)), before);
    assert_contains(written(call_well("options", "{'roll':0}")), "'text':'Fog'");
    assert_true(gives_null("page", "{'index':99}"));
    assert_true(gives_null("options", "{'roll':99}"));
}

static void changes_go_on_from_a_record(void **state) {
    (void)state;
    save_record("prep/a.json", call_well("roll", "{" SOURCE "}"));
    const json_t *preview =
        call_well("preview", "{'source':'prep/a.json','changes':["
                             "{'kind':'choose','id':'yard/omens','key':'5'},"
                             "{'kind':'write','id':'yard/d1000','text':'e\\u0301ternal'}]}");
    assert_contains(part(preview, "rolls"), "'text':'Fog'");
    assert_contains(part(preview, "rolls"), "'isChosen':true");
    assert_contains(part(preview, "rolls"), "'text':'\xC3\xA9ternal'");
    save_record("prep/a.json", json_object_get(preview, "record"));
    const json_t *built =
        call_well("build", "{'source':'prep/a.json','formats':['html'],'name':'night'}");
    assert_string_equal(listed(built), "night.html false null, night.player.html true null");
    const char *html =
        blob_text(json_object_get(json_array_get(json_object_get(built, "files"), 0), "bytes"));
    assert_contains(html, "Fog for \xC3\xA9ternal days");
}

static void a_roll_gives_a_previews_record_which_a_refresh_keeps(void **state) {
    (void)state;
    const char *request =
        "{" SOURCE
        ",'params':{'beds':'7'},'paper':'a4','changes':[{'kind':'reroll','id':'yard/omens'}]}";
    const char *rolled = blob_text(call_well("roll", request));
    assert_string_equal(blob_text(json_object_get(call_well("preview", request), "record")),
                        rolled);
    put("prep/a.json", rolled);
    assert_string_equal(blob_text(call_well("roll", "{'source':'prep/a.json','refresh':true}")),
                        rolled);

    studio_remove_file("inn/zine.md");
    assert_contains(call_badly("preview", "{'source':'prep/a.json','refresh':true}"),
                    "is not found");
    assert_non_null(
        json_object_get(call("preview", "{'source':'prep/a.json','theme':'clean'}"), "pages"));
    assert_contains(blob_text(json_array_get(call_well("page", "{'index':0}"), 0)), "in 7 beds");
}

static void a_print_run_comes_a_copy_at_a_time(void **state) {
    (void)state;
    assert_contains(call_badly("runNext", "{}"), "print run");
    call_well("runStart", "{" SOURCE ",'copies':2,'first':5,'merge':true,'formats':['pdf']}");
    studio_remove_file("inn/sign.svg");
    assert_string_equal(listed(call_well("runNext", "{}")),
                        "inn-s-5.pdf false 1, inn-s-5.player.pdf true 1");
    assert_string_equal(part(call_well("runNext", "{}"), "isDone"), "false");
    const json_t *last = call_well("runNext", "{}");
    assert_string_equal(part(last, "isDone"), "true");
    assert_string_equal(listed(last),
                        "inn-s.copies-5-6.pdf false 2, inn-s.copies-5-6.player.pdf true 2, "
                        "inn-s.copies-5-6.csv false null");
    scratch_write_bytes(
        "all.pdf",
        blob(json_object_get(json_array_get(json_object_get(last, "files"), 0), "bytes")));
    assert_int_equal(pdf_page_count("all.pdf"), 2);
    call_badly("runNext", "{}");

    put("inn/zine.md", "{{1 / (d1 - 1)}}\n");
    call_well("runStart", "{" SOURCE ",'copies':2}");
    assert_contains(call_badly("runNext", "{}"), "the run stopped at copy 1");
}

static void a_bad_value_gets_a_message(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"'seed':5", "⟦seed⟧ takes text"},
        {"'seed':''", "⟦seed⟧ needs a value"},
        {"'seed':'\\ud800'", "broken character"},
        {"'seed':'a\\u0000'", "no seed or setting can hold U+0000"},
        {"'source':[]", "⟦source⟧ needs a value"},
        {"'source':'none'", "no such file"},
        {"'params':[]", "⟦params⟧ takes"},
        {"'params':{'beds':3}", "⟦set beds⟧ takes text"},
        {"'params':{'beds':'10'}", "the most it takes is 9"},
        {"'params':{'':''}", "parameter"},
        {"'changes':[7]", "incomplete"},
        {"'changes':[{'kind':'choose','id':'yard/omens'}]", "incomplete"},
        {"'changes':[{'kind':'burn','id':'yard/omens'}]", "unknown kind"},
        {"'changes':[{'kind':'reroll','id':'yard/none'}]", "yard/none"},
        {"'avoid':[null]", "⟦avoid⟧ needs a value"},
        {"'formats':[]", "⟦format⟧ takes"},
        {"'formats':['docx']", "⟦format⟧ takes"},
        {"'edition':'mine'", "⟦edition⟧ takes"},
        {"'impose':'boklet'", "did you mean"},
        {"'shop':'yes'", "⟦shop⟧ takes true or false"},
        {"'paper':'1x1mm'", "⟦paper⟧ takes"},
        {"'theme':'none'", "no theme"},
        {"'flip':'long'", "go with ⟦impose⟧"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *request = str_format(test_arena, "{" SOURCE ",%s}", cases[i][0]);
        assert_contains(call_badly("preview", request), cases[i][1]);
        assert_contains(call_badly("build", request), cases[i][1]);
    }
    static const char *const counts[] = {"0", "-1", "1.5", "1000001", "1e30", "null"};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_contains(
            call_badly("runStart", str_format(test_arena, "{" SOURCE ",'copies':%s}", counts[i])),
            "⟦copies⟧ takes a whole number from 1 to the limit of " TEXT_OF(MAX_COPIES));
    assert_contains(call_badly("roll", "{'source':'inn/zine.md'}"), "needs a ⟦seed⟧");
    call_badly("page", "{'index':-1}");
    call_badly("find", "{}");
    call_badly("about", "[");
    call_badly("none", "{}");
}

static void a_zine_reads_only_its_own_folder(void **state) {
    (void)state;
    put("other/part.md", "PRIVATE\n");
    put("other/map.svg", DRAWING);
    save_record("inn.json", call_well("roll", "{" SOURCE "}"));
    static const char *const reaching[] = {
        "{{include ../other/part.md}}\n", "{{include /other/part.md}}\n",
        "![Map](../other/map.svg)\n", "---\ntables: [../inn.json]\n---\nText\n"};
    for (size_t i = 0; i < COUNT_OF(reaching); i++) {
        put("inn/zine.md", reaching[i]);
        call("preview", "{" SOURCE "}");
        assert_contains(messages(), "outside the source's folder");
        assert_string_equal(part(call("check", "{" SOURCE "}"), "read"), "['inn/zine.md']");
    }
    put(DATA_PREFIX "content/pier/zine.md", "---\ntitle: Usurped\n---\n");
    assert_lacks(written(call_well("about", "{}")), "Usurped");
}

static void do_everything(int round) {
    Arena *scratch = arena_new();
    const char *passing = str_format(scratch, "inn/%d.txt", round);
    put(passing, "1. Rain\n2. Fog\n");
    put("inn/zine.md", str_format(scratch, "%s\nRound %04d.\n", INN, round));
    call_well("import", str_format(scratch, "{'path':'%s'}", passing));
    studio_remove_file(passing);
    call_well("check", "{" SOURCE "}");
    save_record("a.json", json_object_get(call_well("preview", "{" SOURCE "}"), "record"));
    call_well("preview", "{'source':'a.json','changes':[{'kind':'reroll','id':'yard/omens'}]}");
    call_well("page", "{'index':0}");
    call_well("options", "{'roll':0}");
    assert_true(gives_null("preview", "{" SOURCE ",'theme':'none'}"));
    assert_true(gives_null("runStart", "{" SOURCE ",'copies':0}"));
    call_well("runStart", "{" SOURCE ",'copies':1,'merge':true,'edition':'gm'}");
    for (int i = 0; i <= round % 2; i++)
        call_well("runNext", "{}");
    call_well("find", "{'file':'inn/zine.md','line':10}");
    arena_free(scratch);
}

static void many_calls_with_changing_files_take_no_more_memory(void **state) {
    (void)state;
    int settling = 2 * test_seeds(5), rounds = 2 * test_seeds(30);
    for (int round = 0; round < settling; round++)
        do_everything(round);
    size_t settled = heap_in_use();
    for (int round = settling; round < settling + rounds; round++)
        do_everything(round);
    /* The smallest leak, once a round, would add 1,920 bytes. A sanitizer finds leaks itself. */
    if (!UNDER_SANITIZER)
        assert_in_range(heap_in_use(), 1, settled + 1000);
}

#define STUDIO_TEST(function) cmocka_unit_test_setup_teardown(function, open_studio, close_studio)

RUN_TESTS(STUDIO_TEST(it_tells_what_is_bundled), STUDIO_TEST(files_are_recognised_and_imported),
          STUDIO_TEST(a_check_gives_tables_and_parameters_in_spite_of_errors),
          STUDIO_TEST(a_check_finds_the_files_of_every_roll),
          STUDIO_TEST(a_preview_describes_one_edition),
          STUDIO_TEST(a_preview_outlives_its_files_and_a_failure),
          STUDIO_TEST(changes_go_on_from_a_record),
          STUDIO_TEST(a_roll_gives_a_previews_record_which_a_refresh_keeps),
          STUDIO_TEST(a_print_run_comes_a_copy_at_a_time), STUDIO_TEST(a_bad_value_gets_a_message),
          STUDIO_TEST(a_zine_reads_only_its_own_folder),
          STUDIO_TEST(many_calls_with_changing_files_take_no_more_memory))
