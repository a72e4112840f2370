/* Results carried over to an edited source: each kind of edit, then random ones in the games. */
#include "support/games.h"
#include "support/prep.h"

#include <ctype.h>

#define HALL                                                                                       \
    "## Hall\n\nGold: {{d1000}}\n\nSilver: {{d1000}}\n\n{{draw Keys as prize}} ({{prize}})\n\n"
#define CELL "## Cell\n\nGold: {{d1000}}\n\nA {{pick crimsen / viridian / ochre}} door.\n\n"
#define ROWS "1. {{d1000}} tin keys\n2. a waxx key\n3. a key of bone\n4. an old glass latch\n"
#define CRYPT "# Crpyt\n\n" HALL CELL "{{hide}}\n## Keys\n\n" ROWS "{{end}}\n"

static const char *edited(const char *text, const char *from, const char *to) {
    assert_contains(text, from);
    return str_replace(test_arena, text, from, to);
}

static const Instance *prepared(const char *row) {
    const Instance *instance = prep_next(NULL, CRYPT, SEED("salt"));
    instance = prep_next(instance, CRYPT, CHOOSE("crpyt/hall/prize", row));
    instance = prep_next(instance, CRYPT, CHOOSE("crpyt/cell/pick-crimsen-viridian-ochre", "1"));
    instance = prep_next(instance, CRYPT, REROLL("crpyt/cell/d1000"));
    return prep_next(instance, CRYPT, WRITE("crpyt/hall/d1000~2", "a little"));
}

/* The pages are as they were, but for the same edit. */
static void assert_survives(const char *row, const char *from, const char *to) {
    const Instance *before = prepared(row);
    const Instance *after = prep_next(before, edited(CRYPT, from, to), REFRESH);
    assert_string_equal(prep_said(), "");
    assert_string_equal(prep_referee(after),
                        str_replace(test_arena, prep_referee(before), from, to));
}

static void typos_and_new_names_move_nothing(void **state) {
    (void)state;
    assert_survives("1", "Crpyt", "Crypt");
    assert_survives("1", "## Hall", "## The Great Nave");
    assert_survives("1", "Silver:", "Silver coins:");
    assert_survives("1", "door.", "gate bars the way.");
    assert_survives("1", "tin keys", "tiny tin keys");
    assert_survives("2", "waxx", "wax");
    assert_survives("1", "crimsen", "crimson");
    assert_survives("1", "Keys", "Latches");
    assert_survives("1", "prize", "reward");
}

static void rows_may_come_go_and_move(void **state) {
    (void)state;
    assert_survives("3", ROWS,
                    "1. a key of gold\n2. {{d1000}} tin keys\n3. a waxx key\n4. a key of bone\n");
    assert_survives("1", ROWS, "1. a key of bone\n2. a waxx key\n3. {{d1000}} tin keys\n");
    assert_survives("1", "crimsen /", "grey / crimsen /");
    const char *text = "{{Keys at d4}}\n\n{{hide}}\n## Keys\n\n" ROWS "{{end}}";
    const Instance *before =
        prep_next(prep_next(NULL, text, SEED("salt")), text, CHOOSE("keys-at-d4", "3"));
    text = edited(text, "2. a waxx key\n3. a key of bone", "2. a key of bone\n3. a waxx key");
    assert_string_equal(prep_referee(prep_next(before, text, REFRESH)), "a key of bone");
}

static void a_cycle_outlasts_a_new_row(void **state) {
    (void)state;
    const char *text = "{{cycle 9 Keys}} {{d6}}\n\n{{hide}}\n## Keys\n\n" ROWS "{{end}}";
    const Instance *before = prep_next(NULL, text, SEED("salt"));
    text = edited(text, "latch\n", "latch\n5. a pick\n");
    const Instance *after = prep_next(before, text, REFRESH);
    assert_string_equal(prep_referee(after), prep_referee(before));
    after = prep_next(after, text, CHOOSE("d6", test_find_roll(before, "d6")->key));
    assert_string_equal(prep_referee(after), prep_referee(before));
}

static void tags_and_sections_may_come_go_and_move(void **state) {
    (void)state;
    const Instance *before = prepared("1");
    const char *old = prep_referee(before),
               *gold = test_find_roll(before, "crpyt/hall/d1000")->text;
    const Instance *after = prep_next(
        before, edited(CRYPT, "## Hall\n\n", "## Hall\n\nCopper: {{d1000}}\n\n"), REFRESH);
    assert_contains(prep_referee(after), text_after(old, "## Hall"));
    assert_string_not_equal(test_find_roll(after, "crpyt/hall/d1000")->text, gold);

    after = prep_next(before, edited(CRYPT, HALL CELL, CELL HALL), REFRESH);
    for (size_t i = 0; i < before->rolls.count; i++)
        assert_string_equal(test_find_roll(after, before->rolls.items[i].id)->text,
                            before->rolls.items[i].text);
    assert_string_equal(prep_said(), "");

    after = prep_next(before, edited(CRYPT, "## Hall\n\nGold: {{d1000}}", "## Hall"), REFRESH);
    assert_contains(prep_referee(after), "Silver: a little");
    assert_contains(
        prep_said(),
        str_format(test_arena,
                   "the result for d1000, “%s” (crpyt/hall/d1000), is lost: its tag is gone",
                   gold));
}

static void what_is_lost_is_quoted_and_put_nowhere_else(void **state) {
    (void)state;
    const char *text =
        edited(edited(CRYPT, "Silver: {{d1000}}", ""), "door.", "door, and {{d1000}} rats.");
    assert_lacks(prep_referee(prep_next(prepared("1"), text, REFRESH)), "a little");
    assert_contains(prep_said(), "your words “a little” for d1000 (crpyt/hall/d1000~2) are lost");

    prep_next(prepared("4"), edited(CRYPT, "4. an old glass latch\n", ""), REFRESH);
    assert_contains(prep_said(),
                    "the result that you chose for Keys, “an old glass latch” (crpyt/hall/prize), "
                    "is lost: its row is gone from the table; it is now “");
}

static void words_follow_their_row_through_a_loop_and_their_column(void **state) {
    (void)state;
    const char *text =
        "{{each Rooms as r}}{{r: Name}} {{d6 as n}}. {{end}}{{Rooms as x}}\n\n{{hide}}\n# Rooms\n\n"
        "| Name | Smell |\n|-|-|\n| hall | smoke |\n| cell | straw |\n{{end}}";
    const Instance *before =
        prep_next(prep_next(NULL, text, SEED("salt")), text, WRITE("n@2", "many"));
    before = prep_next(before, text, WRITE_FIELD("x", "Smell", "roses"));
    text = edited(edited(text, "| hall", "| porch | rain |\n| hall"), "Smell", "Odour");
    const char *after = prep_referee(prep_next(before, text, REFRESH));
    assert_contains(after, "cell many.");
    assert_contains(after, ", roses");
    assert_string_equal(prep_said(), "");
}

static void a_change_may_name_the_old_id(void **state) {
    (void)state;
    const Instance *after = prep_next(prepared("1"), edited(CRYPT, "Crpyt", "Crypt"),
                                      WRITE("crpyt/hall/d1000", "none"));
    assert_string_equal(test_find_roll(after, "crypt/hall/d1000")->text, "none");
}

static void an_edit_that_moves_nothing_leaves_a_plain_instance(void **state) {
    (void)state;
    const Instance *plain = prep_next(NULL, CRYPT, SEED("salt"));
    assert_false(instance_is_adjusted(prep_next(plain, edited(CRYPT, "door.", "gate."), REFRESH)));
    assert_true(instance_is_adjusted(prep_next(plain, edited(CRYPT, "Crpyt", "Crypt"), REFRESH)));
}

/* Lines that each have a like tag, in sections with like headings, are removed, added and moved. */
static void words_never_land_on_another_tag(void **state) {
    (void)state;
    Strings labels = str_split(test_arena,
                               "Gold HP Rats STR Barrels Guards Steps Pillars Skulls Urns "
                               "Arrows Torches Spiders Chains Coffins Mirrors",
                               ' ');
    size_t carried = 0, lost = 0;
    for (int seed = 0; seed < test_seeds(300); seed++) {
        Rng rng = rng_stream("lines", "", (uint64_t)seed);
        Strings lines = {0};
        for (size_t i = 0; i < 10; i++) {
            if (i % 4 == 0)
                VEC_PUSH(test_arena, &lines, str_format(test_arena, "## Room %zu", i));
            VEC_PUSH(test_arena, &lines,
                     str_format(test_arena, "- %s: {{d6}} of them", labels.items[i]));
        }
        const char *text = str_join(test_arena, &lines, "\n");
        const Instance *before = prep_next(NULL, text, SEED("salt"));
        RollRequest request = {0};
        for (size_t i = 0; i < before->rolls.count; i++)
            VEC_PUSH(test_arena, &request.changes,
                     (Change){CHANGE_WRITE, before->rolls.items[i].id,
                              .text = str_format(test_arena, "my%s", labels.items[i])});
        before = prep_next(before, text, request);
        for (size_t edit = 0; edit < 4; edit++) {
            const char **line = &lines.items[rng_below(&rng, lines.count)];
            const char **other = &lines.items[rng_below(&rng, lines.count)], *moved = *line;
            uint64_t kind = rng_below(&rng, 3);
            if (kind == 2)
                *other = str_format(test_arena, "%s\n- %s: {{d6}} of them", *other,
                                    labels.items[10 + edit]);
            else if (line != other)
                *line = "";
            if (kind == 1 && line != other)
                *other = str_format(test_arena, "%s\n%s", *other, moved);
        }
        text = str_join(test_arena, &lines, "\n");
        const char *after = prep_referee(prep_next(before, text, REFRESH)), *said = prep_said();
        for (size_t i = 0; i < 10; i++) {
            const char *label = labels.items[i], *words = str_format(test_arena, "my%s", label);
            bool is_there = strstr(text, label), is_carried = strstr(after, words);
            if (is_there ? !strstr(after, str_format(test_arena, "%s: %s", label, words))
                         : is_carried || !strstr(said, words))
                fail_msg("seed %d, %s:\n%s\n%s", seed, label, after, said);
            carried += is_there;
            lost += !is_there;
        }
    }
    assert_true(carried > lost && lost > 0);
}

/* Random edits of a bundled game. Each leaves a mark, so that the pages can be compared. */
#define TYPO "qz"
#define NEW_LINE "Newly "

typedef struct {
    Arena *arena;
    Rng rng;
    Assets assets;
    const Source *source; /* as it was */
    Strings paths;
    Strings *lines; /* of each of them */
} Editor;

static Editor new_editor(Arena *arena, const char *game, int seed) {
    Editor editor = {arena, rng_stream(game, "edits", (uint64_t)seed),
                     .assets = {.arena = arena, .host = &DISK}};
    editor.source = source_load(arena, test_diag, &editor.assets,
                                str_format(arena, DATA_PREFIX "content/%s/zine.md", game));
    editor.lines = NEW_ARRAY(arena, Strings, editor.assets.used.count);
    for (size_t i = 0; i < editor.assets.used.count; i++) {
        VEC_PUSH(arena, &editor.paths, editor.assets.used.items[i]->path);
        editor.lines[i] = str_split(arena, editor.assets.used.items[i]->bytes.data, '\n');
    }
    return editor;
}

static const char **line_at(const Editor *editor, SrcLoc loc) {
    for (size_t i = 0; i < editor->paths.count; i++)
        if (str_eq(editor->paths.items[i], loc.file))
            return &editor->lines[i].items[loc.line - 1];
    return NULL;
}

/* In a word among other words, which is prose and not a name that a tag compares. */
static bool add_typo(Editor *editor, const char **line, size_t words_needed) {
    const char *text = *line, *found = NULL;
    size_t words = 0, seen = 0;
    int depth = 0;
    for (const char *c = text; *c; c++) {
        depth += (*c == '{' || *c == '<' || *c == '(') -
                 (*c == '}' || (*c == '>' && depth) || *c == ')');
        words = depth || *c == ':' ? 0 : words + (*c == ' ');
        if (words >= words_needed && *c == ' ' && isalpha((unsigned char)c[1]) &&
            strspn(c + 2, ASCII_LOWER) >= 4 && !rng_below(&editor->rng, ++seen))
            found = c + 4;
    }
    if (found)
        *line = str_format(editor->arena, "%.*s" TYPO "%s", (int)(found - text), text, found);
    return found;
}

static void mistype_heading(Editor *editor, const Roll *roll) {
    const char **line = line_at(editor, roll->tag);
    for (int number = roll->tag.line; number && path_has_extension(roll->tag.file, ".md");
         number--, line--)
        if (**line == '#' && add_typo(editor, line, 1))
            return;
}

/* A tag like those round it, in a paragraph of its own before one of theirs. */
static void add_tag(Editor *editor, const Roll *roll) {
    const char **line = line_at(editor, roll->tag);
    if (roll->kind == ROLL_DICE && roll->tag.line > 1 &&
        path_has_extension(roll->tag.file, ".md") && !*line[-1] && isupper((unsigned char)**line) &&
        !strstr(roll->label, "×"))
        *line = str_format(editor->arena, NEW_LINE "{{%s}} things.\n\n%s", roll->label, *line);
}

/* Whether the source also goes through the table's rows, in their order. */
static bool is_gone_through(const Editor *editor, const char *table) {
    static const char *const words[] = {"list", "each", "count", "all"};
    for (size_t i = 0; i < editor->paths.count; i++) {
        if (!path_has_extension(editor->paths.items[i], ".md"))
            continue;
        const char *text = str_slug(editor->arena, editor->assets.used.items[i]->bytes.data);
        for (size_t w = 0; w < COUNT_OF(words); w++)
            if (strstr(text, str_format(editor->arena, "%s-%s", words[w], table)))
                return true;
    }
    return false;
}

/* Rows that have no key of their own may change places, and be joined by others. */
static void move_rows(Editor *editor, const Instance *instance, const Roll *roll) {
    for (size_t i = 0; i < instance->rolls.count; i++)
        if (str_eq(instance->rolls.items[i].table, roll->table) &&
            instance->rolls.items[i].kind != ROLL_ROW)
            return;
    const char **line = line_at(editor, roll->row);
    if (is_gone_through(editor, roll->table) || !str_starts(*line, "    <row><text>") ||
        !str_ends(*line, "</row>"))
        return;
    const char *row = *line;
    if (rng_below(&editor->rng, 2) && str_starts(line[1], "    <row><text>") &&
        str_ends(line[1], "</row>")) {
        line[0] = line[1];
        line[1] = row;
    } else {
        *line = str_format(editor->arena, "    <row><text>Something else entirely.</text></row>%s",
                           row);
    }
}

static const Source *edit_game(Editor *editor, const Instance *instance) {
    for (int i = 0; i < 12; i++) {
        const Roll *roll = &instance->rolls.items[rng_below(&editor->rng, instance->rolls.count)];
        uint64_t kind = rng_below(&editor->rng, 5);
        if (kind == 0)
            mistype_heading(editor, roll);
        else if (kind == 1)
            add_typo(editor, line_at(editor, roll->tag), 3);
        else if (kind == 2)
            add_tag(editor, roll);
        else if (kind == 3 && roll->row.file)
            add_typo(editor, line_at(editor, roll->row), 5);
        else if (roll->row.file)
            move_rows(editor, instance, roll);
    }
    Assets *assets = NEW(editor->arena, Assets);
    *assets = (Assets){.arena = editor->arena, .host = &DISK};
    for (size_t i = 0; i < editor->paths.count; i++) {
        const char *text = str_join(editor->arena, &editor->lines[i], "\n");
        assets_put(assets, editor->paths.items[i], (Bytes){text, strlen(text)});
    }
    return source_load(editor->arena, &(Diag){.arena = editor->arena}, assets,
                       editor->paths.items[0]);
}

/* Without the edits' marks, the tables that are printed whole, or the keys of rows that have moved.
 */
static Strings unmarked_lines(Arena *arena, const Instance *instance) {
    Strings lines = str_split(arena, game_text(arena, instance, EDITION_GM, FORM_FULL), '\n'),
            kept = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const char *line =
            str_replace(arena, str_replace(arena, lines.items[i], TYPO, ""), "QZ", "");
        if (*line && *line != '|' && !strstr(line, "key: ") && !str_starts(line, NEW_LINE))
            VEC_PUSH(arena, &kept, line);
    }
    return kept;
}

static void assert_same_results(Arena *arena, const Instance *before, const Instance *after) {
    size_t at = 0;
    for (size_t i = 0; i < before->rolls.count; i++, at++) {
        const Roll *old = &before->rolls.items[i];
        while (at < after->rolls.count &&
               !str_eq(str_replace(arena, after->rolls.items[at].text, TYPO, ""), old->text))
            at++;
        if (at == after->rolls.count)
            fail_msg("%s of %s has lost '%s'", old->id, before->request.seed, old->text);
    }
    Strings old = unmarked_lines(arena, before), new = unmarked_lines(arena, after);
    assert_int_equal(new.count, old.count);
    for (size_t i = 0; i < old.count; i++)
        assert_string_equal(new.items[i], old.items[i]);
}

static void games_survive_random_edits(void **state) {
    (void)state;
    static const char *const games[] = {"pier", "delve", "eerie", "sewer", "oddments", "barrow"};
    size_t tried = 0, moved = 0;
    int seeds = (test_seeds(50) + 1) / 2;
    for (size_t g = 0; g < COUNT_OF(games); g++) {
        for (int seed = 0; seed < seeds; seed++) {
            Arena *arena = arena_new();
            Editor editor = new_editor(arena, games[g], seed);
            const Instance *before = game_roll(arena, editor.source, seed, NULL);
            RollRequest request =
                REROLL(before->rolls.items[rng_below(&editor.rng, before->rolls.count)].id);
            request.earlier = before;
            const Instance *rerolled =
                instance_roll(arena, &(Diag){.arena = arena}, editor.source, &request);
            before = rerolled ? rerolled : before;
            const Source *source = edit_game(&editor, before);
            /* An edit may have hit a table's name. */
            if (source) {
                const Instance *after = instance_roll(
                    arena, test_diag, source, &(RollRequest){.earlier = prep_saved(arena, before)});
                assert_string_equal(test_messages(), "");
                assert_same_results(arena, before, after);
                const Instance *again = instance_roll(
                    arena, test_diag, source, &(RollRequest){.earlier = prep_saved(arena, after)});
                assert_true(str_eq(again->text, after->text));
                tried++;
                moved += !str_eq(test_rolls(after), test_rolls(before));
            }
            arena_free(arena);
        }
    }
    assert_true(tried * 3 >= COUNT_OF(games) * (size_t)seeds * 2);
    assert_true(moved * 3 > tried);
}

RUN_TESTS(TEST(typos_and_new_names_move_nothing), TEST(rows_may_come_go_and_move),
          TEST(a_cycle_outlasts_a_new_row), TEST(tags_and_sections_may_come_go_and_move),
          TEST(what_is_lost_is_quoted_and_put_nowhere_else),
          TEST(words_follow_their_row_through_a_loop_and_their_column),
          TEST(a_change_may_name_the_old_id),
          TEST(an_edit_that_moves_nothing_leaves_a_plain_instance),
          TEST(words_never_land_on_another_tag), TEST(games_survive_random_edits))
