/* Every Unicode character builds, in text and as a seed. The suite tries all of Latin-1, each
 * character that some format treats apart, and the first of each general category. With
 * EVERY_CHARACTER=1 in the environment it tries all 1,112,064, which takes some six minutes. */
#include "support/testing.h"

#include "base/bounds.h"
#include "build/build.h"
#include "build/naming.h"
#include "doc/read/parse.h"

#include <ctype.h>
#include <stdlib.h>
#include <unictype.h>
#include <utf8proc.h>

#define LAST_CHARACTER 0x10FFFF
#define REPLACEMENT 0xFFFD

typedef VEC(int32_t) Characters;

static bool is_treated_apart(int32_t c) {
    static const int32_t ranges[][2] = {{1, 0xFF},
                                        {0x338, 0x338},
                                        {0x37E, 0x37E},
                                        {0x61C, 0x61C},
                                        {0x7FF, 0x800},
                                        {0x11A7, 0x11A7},
                                        {0x1FEF, 0x1FEF},
                                        {0x2000, 0x202F},
                                        {0x205F, 0x206F},
                                        {0x27E6, 0x27E7},
                                        {0xD7FF, 0xE000},
                                        {0xF8FF, 0xF900},
                                        {0xFDCF, 0xFDD5},
                                        {0xFDEF, 0xFDF0},
                                        {0xFE0E, 0xFE0F},
                                        {0xFEFF, 0xFEFF},
                                        {0xFFF9, 0x10000},
                                        {0x1D160, 0x1D160},
                                        {0x1F1E6, 0x1F1E6},
                                        {0x1F3FB, 0x1F3FB},
                                        {0x1FFFE, 0x20000},
                                        {0xE007F, 0xE007F},
                                        {0x10FFFD, LAST_CHARACTER}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (c >= ranges[i][0] && c <= ranges[i][1])
            return true;
    return false;
}

/* All but NUL, which no C string holds. */
static Characters characters_to_try(void) {
    Characters characters = {0};
    bool wants_all = getenv("EVERY_CHARACTER"), has_category[UTF8PROC_CATEGORY_CO + 1] = {0};
    for (int32_t c = 1; c <= LAST_CHARACTER; c++) {
        utf8proc_category_t category = utf8proc_category(c);
        if (category != UTF8PROC_CATEGORY_CS &&
            (wants_all || !has_category[category] || is_treated_apart(c)))
            VEC_PUSH(test_arena, &characters, c);
        has_category[category] = true;
    }
    return characters;
}

static const char *text_of(Arena *arena, int32_t c) {
    Buf text = {.arena = arena};
    buf_add_codepoint(&text, c);
    return text.text;
}

static const char *code_in(const DocNode *node) {
    const char *code = node->kind == DOC_CODE ? node->text : NULL;
    for (const DocNode *child = node->first; child && !code; child = child->next)
        code = code_in(child);
    return code;
}

/* What could not be typed again from a page. */
static bool is_invisible(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return utf8proc_get_property(c)->ignorable ||
           (c != ' ' && category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF);
}

static const char *seed_fault(Arena *arena, const Source *source, int32_t c) {
    Diag diag = {.arena = arena};
    const char *seed = str_normalise(arena, text_of(arena, c));
    Assets assets = {.arena = arena, .host = &DISK};
    Record saved = {instance_roll(arena, &diag, source, &(RollRequest){.seed = seed}),
                    .assets = &assets};
    Record read = {.assets = &assets};
    if (!saved.instance || !record_read(arena, &diag, "r.json", record_write(arena, &saved), &read))
        return diag_text(arena, &diag);
    if (!str_eq(read.instance->request.seed, seed))
        return "its record has another seed";
    const char *stem = naming_stem(arena, &read, EDITION_GM, seed, "");
    if (naming_fault(stem) || !str_normalise(arena, stem))
        return "its files have a bad name";
    const Doc *doc =
        doc_parse(arena, &diag, &assets,
                  instance_manuscript(arena, read.instance, EDITION_GM, FORM_FULL), NULL);
    if (!doc)
        return diag_text(arena, &diag);
    if (!is_invisible(c) && c != ' ' && !str_ends(doc->imprint, seed))
        return "its stamp has another seed";
    const char *command = code_in(doc->credits),
               *wanted =
                   str_format(arena, "rollpress build a.md --seed %s", str_shell_word(arena, seed));
    return str_eq(command, is_invisible(c) ? NULL : wanted) ? NULL : "its command is wrong";
}

static void each_character_is_a_seed(void **state) {
    (void)state;
    static const char text[] = "{{d6}} for {{seed}}\n";
    Assets assets = {.arena = test_arena, .host = &DISK};
    assets_put(&assets, "a.md", (Bytes){text, strlen(text)});
    const Source *source = source_load(test_arena, test_diag, &assets, "a.md");
    Characters characters = characters_to_try();
    for (size_t i = 0; i < characters.count; i++) {
        Arena *arena = arena_new();
        const char *fault = seed_fault(arena, source, characters.items[i]);
        if (fault)
            diag_error(test_diag, NO_LOC, "U+%04X: %s", (unsigned)characters.items[i], fault);
        arena_free(arena);
    }
    assert_string_equal(test_messages(), "");
}

/* Many characters at once: together as a seed, and each in a word of its own in the text. */
typedef struct {
    Characters characters;
    Buf seed, words;
} Batch;

static Batch take_batch(Arena *arena, Characters *rest) {
    enum {
        LONGEST_NORMAL_FORM = 12 /* bytes, of one character */
    };
    Batch batch = {.seed.arena = arena, .words.arena = arena};
    for (; rest->count && batch.seed.length + LONGEST_NORMAL_FORM <= MAX_SEED_BYTES;
         rest->items++, rest->count--) {
        int32_t c = *rest->items;
        const char *normal = str_normalise(arena, text_of(arena, c));
        buf_add(&batch.seed, normal);
        if (c == '\n' || c == '\r')
            continue;
        VEC_PUSH(arena, &batch.characters, c);
        buf_format(&batch.words, " 7%s%s7", !normal[1] && ispunct(*normal) ? "\\" : "",
                   text_of(arena, c));
    }
    return batch;
}

static void write_source(Arena *arena, const char *words) {
    static const char source[] = "---\ntitle: 'T@'\n---\n# H$\n\nP$ {{d6}}{{gm}}!{{end}}\n\n"
                                 "| Head |\n|-|\n| C$ |\n";
    Buf text = {.arena = arena};
    for (const char *c = source; *c; c++)
        if (*c == '@' || *c == '$')
            buf_add(&text, *c == '@' ? str_replace(arena, words, "'", "''") : words);
        else
            buf_add_char(&text, *c);
    scratch_write("a.md", text.text);
}

static void add_glyphs(void *text, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)matrix;
    for (size_t i = 0; element && op->kind == DRAW_GLYPHS && i < op->text.run.count; i++)
        buf_add_n(text, op->text.run.glyphs[i].text, op->text.run.glyphs[i].text_length);
}

static const char *words_in(Arena *arena, const BuiltFile *file) {
    Buf text = {.arena = arena};
    for (size_t i = 0; file->pages && i < file->pages->pages.count; i++)
        canvas_walk(file->pages->pages.items[i].canvas, add_glyphs, &text);
    return file->pages ? buf_text(&text) : str_copy_n(arena, file->bytes.data, file->bytes.size);
}

/* Each format escapes ASCII in its own way, which its own tests cover. */
static void check_words(Arena *arena, const Batch *batch, const BuiltFile *file) {
    const char *text = words_in(arena, file);
    if (!str_normalise(arena, text) || (!file->pages && strlen(text) != file->bytes.size))
        fail_msg("%s is not UTF-8, from U+%04X", file->path, (unsigned)*batch->characters.items);
    for (size_t i = 0; i < batch->characters.count; i++) {
        int32_t c = batch->characters.items[i];
        const char *normal =
            str_normalise(arena, text_of(arena, c >= 0xFDD0 && c <= 0xFDD3 ? REPLACEMENT : c));
        size_t places = str_ends(file->path, ".json") ? 1 : 4, found = str_count(text, normal);
        if (found < places) /* in the export's front matter */
            found += str_count(text, str_format(arena, "\\u%04X", (unsigned)c));
        bool is_inkless = is_invisible(c) || uc_is_property_default_ignorable_code_point((ucs4_t)c);
        if (normal[1] && !(file->pages && is_inkless) && found < places)
            diag_error(test_diag, NO_LOC, "U+%04X is lost from a %s", (unsigned)c,
                       strrchr(file->path, '.'));
    }
}

static void build_batch(Arena *arena, const Batch *batch) {
    Diag diag = {.arena = arena};
    write_source(arena, batch->words.text);
    BuildRequest request = {.host = &DISK,
                            .source = scratch_path("a.md"),
                            .roll.seed = str_normalise(arena, batch->seed.text),
                            .formats = FORMAT_PDF | FORMAT_HTML | FORMAT_MD | FORMAT_JSON,
                            .editions = EDITIONS_GM};
    BuiltFiles files = build_files(arena, &diag, &request).files;
    /* The players' Markdown has a writer of its own. */
    request.formats = FORMAT_MD;
    request.editions = EDITIONS_PLAYER;
    BuiltFiles players = build_files(arena, &diag, &request).files;
    if (files.count != 4 || !players.count)
        fail_msg("from U+%04X: %s", (unsigned)*batch->characters.items, diag_text(arena, &diag));
    for (size_t i = 0; i < files.count; i++)
        check_words(arena, batch, &files.items[i]);
    check_words(arena, batch, players.items);
    scratch_write_bytes("a.pdf", files.items[0].bytes);
    run_ok("qpdf --check a.pdf >/dev/null");
}

static void each_character_builds_in_every_place_and_format(void **state) {
    (void)state;
    for (Characters rest = characters_to_try(); rest.count;) {
        Arena *arena = arena_new();
        Batch batch = take_batch(arena, &rest);
        build_batch(arena, &batch);
        arena_free(arena);
    }
    assert_string_equal(test_messages(), "");
}

static void the_printed_command_gives_the_same_pages(void **state) {
    (void)state;
    static const char *const seeds[] = {"-x", "it's $HOME `a` \\ \"b\" *!", " é🜁;"};
    scratch_write("a.md", "{{d1000000}}\n\n{{credits}}\n");
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        run_ok("rm -rf out first; rollpress build a.md --seed %s && mv out first",
               str_shell_word(test_arena, seeds[i]));
        run_ok("eval \"$(xmllint --html --xpath 'string(//code)' first/*.html 2>/dev/null)\" && "
               "diff -r first out");
    }
}

static void a_title_leaves_the_metadata_sound(void **state) {
    (void)state;
    scratch_write("a.md", "---\ntitle: a\x01\x7F\xEF\xBF\xBE\xEF\xBF\xBF\n---\nb\n");
    run_ok("rollpress build a.md --seed s --format pdf && pdfinfo -meta out/a-s.pdf | "
           "xmllint --noout -");
}

static void what_cannot_be_printed_is_replaced_unless_the_file_is_no_text(void **state) {
    (void)state;
    Run built = run("printf 'a\\n\xEF\xB7\x90page\xEF\xB7\x91\\nb\\0c' >a.md; "
                    "rollpress build a.md --seed s --format md");
    assert_contains(built.err, "a.md:2: warning: U+FDD0 is a noncharacter");
    assert_contains(built.err, "a.md:3: warning: U+0000");
    assert_contains(scratch_read("out/a-s.md"), "\uFFFDpage\uFFFD\nb\uFFFDc");
    assert_contains(run_err(1, "printf 'a\\0b\\0c\\0' >a.md; rollpress build a.md --seed s"),
                    "UTF-16");
}

RUN_TESTS(TEST(each_character_is_a_seed), TEST(each_character_builds_in_every_place_and_format),
          TEST(the_printed_command_gives_the_same_pages), TEST(a_title_leaves_the_metadata_sound),
          TEST(what_cannot_be_printed_is_replaced_unless_the_file_is_no_text))
