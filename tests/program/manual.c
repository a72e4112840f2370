/* Runs the manual's examples, each page's in a folder of its own. A fence marked `file=NAME` is
 * saved under that name; a `markdown` fence is built; in a `console` fence, each line that starts
 * with "$ rollpress" is run. A fence marked `fragment` is left alone. Each line of one
 * marked `prints` must be in what the source before it gives with the seed "salt". */
#include "base/files.h"
#include "support/testing.h"

static Strings manual_pages(void) {
    Strings names = host_list(&DISK, test_arena, "docs"), pages = {0};
    VEC_PUSH(test_arena, &pages, "README.md");
    for (size_t i = 0; i < names.count; i++)
        if (path_has_extension(names.items[i], ".md"))
            VEC_PUSH(test_arena, &pages, path_join(test_arena, "docs", names.items[i]));
    return pages;
}

static const char *example_name(const char *info) {
    const char *named = strstr(info, "file=");
    return named ? named + strlen("file=") : "example.md";
}

static int run_example(const char *folder, const char *info, const Strings *lines) {
    const char *name = example_name(info);
    bool named = strstr(info, "file=");
    bool is_source = str_starts(info, "markdown");
    int commands = 0;
    if (named || is_source)
        scratch_write(path_join(test_arena, folder, name),
                      str_format(test_arena, "%s\n", str_join(test_arena, lines, "\n")));
    if (strstr(info, "fragment"))
        return 0;
    if (is_source && !named) {
        run_ok("cd %s && rollpress build %s --seed s --format pdf", folder, name);
        commands++;
    }
    for (size_t i = 0; str_eq(info, "console") && i < lines->count; i++) {
        if (str_starts(lines->items[i], "$ rollpress ")) {
            run_ok("mkdir -p %s && cd %s && %s", folder, folder, lines->items[i] + 2);
            commands++;
        }
    }
    return commands;
}

static void check_printed(const char *folder, const char *source_info, const Strings *lines) {
    const char *rolled =
        run_ok("cd %s && rm -rf rolled && rollpress build %s --seed salt --format md --out rolled "
               "&& cat rolled/*.md",
               folder, example_name(source_info));
    for (size_t i = 0; i < lines->count; i++)
        assert_contains(rolled, lines->items[i]);
}

static int run_page(const char *page) {
    Strings lines = str_split(test_arena, host_read_text(&DISK, test_arena, test_diag, page), '\n');
    const char *source_info = "";
    int commands = 0;
    for (size_t i = 0; i < lines.count; i++) {
        size_t ticks = strspn(lines.items[i], "`");
        if (ticks < 3)
            continue;
        const char *info = lines.items[i] + ticks;
        Strings body = {0};
        while (++i < lines.count && strspn(lines.items[i], "`") < ticks)
            VEC_PUSH(test_arena, &body, lines.items[i]);
        commands += run_example(path_stem(test_arena, page), info, &body);
        if (str_starts(info, "markdown"))
            source_info = info;
        else if (strstr(info, "prints"))
            check_printed(path_stem(test_arena, page), source_info, &body);
    }
    return commands;
}

static void the_examples_work(void **state) {
    (void)state;
    Strings pages = manual_pages();
    int commands = 0;
    for (size_t i = 0; i < pages.count; i++)
        commands += run_page(pages.items[i]);
    assert_in_range(commands, 20, 1000);
}

static void links_lead_to_files(void **state) {
    (void)state;
    Strings pages = manual_pages();
    for (size_t i = 0; i < pages.count; i++) {
        const char *page = pages.items[i];
        assert_string_equal(
            run_ok("cd \"$CHECKOUT/%s\" && sed '/^```[a-z]/,/^```$/d; s/`[^`]*`//g' %s | "
                   "grep -oE '\\]\\([^):#]+[)#]' | tr -d ']()#' | "
                   "while read -r file; do [ -e \"$file\" ] || echo \"$file\"; done",
                   path_folder(test_arena, page), path_name(page)),
            "");
    }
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

RUN_TESTS(TEST(the_examples_work), TEST(links_lead_to_files),
          TEST(every_command_and_option_is_in_the_manual))
