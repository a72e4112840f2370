/* Runs the manual's examples, each page's in a folder of its own, and follows its links.
 *
 *   A fence marked   is
 *   file=NAME        saved under that name
 *   markdown         built, unless it has a name
 *   console          run: each line that starts with "$ rollpress"
 *   console checked  run, and its other lines are among those that the commands print
 *   from=NAME        quoted from that PDF, line by line
 *   prints           quoted, line by line, from the last source rolled with the seed "salt"
 *   fragment         not built or run */
#include "base/files.h"
#include "support/testing.h"

#include <ctype.h>

typedef struct {
    const char *info;
    const char *source; /* the file of this or the last `markdown` fence */
    Strings lines;
} Fence;

typedef struct {
    VEC(Fence) fences;
    Strings prose;
} ManualPage;

static void add_pages(Strings *paths, const char *folder) {
    Strings names = host_list(&DISK, test_arena, folder);
    for (size_t i = 0; i < names.count; i++)
        if (path_has_extension(names.items[i], ".md"))
            VEC_PUSH(test_arena, paths, path_join(test_arena, folder, names.items[i]));
}

static Strings manual_paths(void) {
    Strings paths = {0};
    VEC_PUSH(test_arena, &paths, "README.md");
    add_pages(&paths, "docs");
    add_pages(&paths, "docs/guides");
    return paths;
}

/* What follows the mark in the fence's first line, or NULL. */
static const char *marked(const Fence *fence, const char *mark) {
    const char *found = strstr(fence->info, mark);
    return found ? found + strlen(mark) : NULL;
}

static const char *file_of(const Fence *fence) {
    const char *name = marked(fence, "file=");
    return name ? name : "example.md";
}

static ManualPage read_page(const char *path) {
    Strings lines = str_split(test_arena, host_read_text(&DISK, test_arena, test_diag, path), '\n');
    ManualPage page = {0};
    const char *source = "";
    for (size_t i = 0; i < lines.count; i++) {
        size_t ticks = strspn(lines.items[i], "`");
        if (ticks < 3) {
            VEC_PUSH(test_arena, &page.prose, lines.items[i]);
            continue;
        }
        Fence fence = {.info = lines.items[i] + ticks};
        if (str_starts(fence.info, "markdown"))
            source = file_of(&fence);
        fence.source = source;
        while (++i < lines.count && strspn(lines.items[i], "`") < ticks)
            VEC_PUSH(test_arena, &fence.lines, lines.items[i]);
        VEC_PUSH(test_arena, &page.fences, fence);
    }
    return page;
}

/* Gives all that it printed. */
static const char *run_in(const char *folder, const char *command) {
    Run ran = run("mkdir -p %s && cd %s && %s", folder, folder, command);
    if (ran.status != 0)
        fail_msg("%s: %s\n%s", folder, command, ran.err);
    return str_format(test_arena, "%s%s", ran.out, ran.err);
}

static const char *run_console(const char *folder, const Fence *fence) {
    Buf printed = {.arena = test_arena};
    for (size_t i = 0; i < fence->lines.count; i++) {
        const char *line = fence->lines.items[i];
        if (str_starts(line, "$ rollpress "))
            buf_add(&printed, run_in(folder, line + 2));
        else if (marked(fence, "checked"))
            assert_contains(buf_text(&printed), line);
    }
    return buf_text(&printed);
}

static const char *rolled_text(const char *folder, const char *source) {
    return run_ok("cd %s && rm -rf rolled && rollpress build %s --seed salt --format md "
                  "--out rolled && cat rolled/*.md",
                  folder, source);
}

static void assert_quotes(const Fence *fence, const char *text) {
    for (size_t i = 0; i < fence->lines.count; i++)
        assert_contains(text, fence->lines.items[i]);
}

/* Gives what its commands printed. */
static const char *run_fence(const char *folder, const Fence *fence) {
    bool is_named = marked(fence, "file="), is_source = str_starts(fence->info, "markdown");
    if (is_named || is_source)
        scratch_write(path_join(test_arena, folder, file_of(fence)),
                      str_format(test_arena, "%s\n", str_join(test_arena, &fence->lines, "\n")));
    else if (marked(fence, "from="))
        assert_quotes(fence, pdf_text(path_join(test_arena, folder, marked(fence, "from="))));
    else if (marked(fence, "prints"))
        assert_quotes(fence, rolled_text(folder, fence->source));
    if (is_named || marked(fence, "fragment"))
        return "";
    if (is_source)
        return run_in(folder, "rollpress build example.md --seed s --format pdf");
    return str_starts(fence->info, "console") ? run_console(folder, fence) : "";
}

static void the_examples_work(void **state) {
    (void)state;
    Strings paths = manual_paths();
    int examples = 0;
    for (size_t i = 0; i < paths.count; i++) {
        ManualPage page = read_page(paths.items[i]);
        for (size_t j = 0; j < page.fences.count; j++)
            examples += *run_fence(paths.items[i], &page.fences.items[j]) != '\0';
    }
    assert_in_range(examples, 20, 1000);
}

/* The line for each roll in the record that a build says it wrote; none if it wrote no record. */
static Strings rolls_written(const char *folder, const char *printed) {
    Strings names = str_split(test_arena, printed, '\n'), rolls = {0};
    for (size_t i = 0; i < names.count; i++) {
        if (!path_has_extension(names.items[i], ".json"))
            continue;
        const char *lines = run_ok("grep -o '{\"id\".*\"text\".*}' %s/%s", folder, names.items[i]);
        rolls = str_split(test_arena, str_trim(test_arena, lines), '\n');
    }
    return rolls;
}

static void the_tutorial_keeps_each_roll_until_it_is_named(void **state) {
    (void)state;
    ManualPage page = read_page("docs/tutorial.md");
    Strings before = {0};
    int kept = 0;
    for (size_t i = 0; i < page.fences.count; i++) {
        const Fence *fence = &page.fences.items[i];
        Strings now = rolls_written("tutorial", run_fence("tutorial", fence));
        if (!now.count)
            continue;
        for (size_t j = 0; j < before.count; j++) {
            const char *id = text_after(before.items[j], "\"id\": \"");
            id = str_copy_n(test_arena, id, strcspn(id, "\""));
            if (strstr(str_join(test_arena, &fence->lines, "\n"), id))
                continue;
            assert_contains(str_join(test_arena, &now, "\n"), before.items[j]);
            kept++;
        }
        before = now;
    }
    assert_in_range(kept, 10, 1000);
}

/* As GitHub names a heading in a link. */
static const char *anchor_of(const char *heading) {
    Buf anchor = {.arena = test_arena};
    for (const char *c = heading + strspn(heading, "# "); *c; c++)
        if (isalnum((unsigned char)*c) || strchr(" -_", *c))
            buf_add_char(&anchor, *c == ' ' ? '-' : (char)tolower((unsigned char)*c));
    return buf_text(&anchor);
}

static bool has_anchor(const char *path, const char *anchor) {
    Strings lines = read_page(path).prose;
    for (size_t i = 0; i < lines.count; i++)
        if (lines.items[i][0] == '#' && str_eq(anchor_of(lines.items[i]), anchor))
            return true;
    return false;
}

static bool leads_somewhere(const char *from, const char *link) {
    const char *file = str_copy_n(test_arena, link, strcspn(link, "#")),
               *anchor = link + strlen(file),
               *path = *file ? path_join(test_arena, path_folder(test_arena, from), file) : from;
    return host_has_file(&DISK, path) && (!*anchor || has_anchor(path, anchor + 1));
}

/* Of a line's links and pictures, in Markdown or HTML, outside code. */
static void add_targets(Strings *targets, const char *line) {
    bool is_code = false;
    for (const char *c = line; *c;) {
        is_code ^= *c == '`';
        if (!is_code && (str_take(&c, "](") || str_take(&c, "src=\"") || str_take(&c, "href=\"")))
            VEC_PUSH(test_arena, targets, str_copy_n(test_arena, c, strcspn(c, ")\"")));
        else
            c++;
    }
}

static void links_lead_to_files_and_headings(void **state) {
    (void)state;
    Strings paths = manual_paths();
    Buf broken = {.arena = test_arena};
    for (size_t i = 0; i < paths.count; i++) {
        Strings lines = read_page(paths.items[i]).prose, targets = {0};
        for (size_t j = 0; j < lines.count; j++)
            add_targets(&targets, lines.items[j]);
        for (size_t j = 0; j < targets.count; j++)
            if (!strchr(targets.items[j], ':') &&
                !leads_somewhere(paths.items[i], targets.items[j]))
                buf_format(&broken, "%s: %s\n", paths.items[i], targets.items[j]);
    }
    assert_string_equal(buf_text(&broken), "");
}

static void every_command_and_option_is_in_the_manual(void **state) {
    (void)state;
    const char *page = host_read_text(&DISK, test_arena, test_diag, "docs/command-line.md");
    Strings words = str_split(
        test_arena,
        run_ok(
            "for name in $(rollpress --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\).*/\\1/p');"
            "do echo rollpress $name; rollpress $name --help | grep -oE -- '--[a-z-]+'; done"),
        '\n');
    assert_in_range(words.count, 40, 1000);
    for (size_t i = 0; i < words.count; i++)
        assert_contains(page, words.items[i]);
}

RUN_TESTS(TEST(the_examples_work), TEST(the_tutorial_keeps_each_roll_until_it_is_named),
          TEST(links_lead_to_files_and_headings), TEST(every_command_and_option_is_in_the_manual))
