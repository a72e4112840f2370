/* A build leaves nothing but its files: none through a zine's links, and no temporary ones. */
#include "support/testing.h"

#include <signal.h>

static void make_zine(void) {
    scratch_write("z/zine.md", "Admits {{d1000}}.{{gm}} Forged.{{end}}\n\n![Art](art.svg)\n");
    scratch_write("z/art.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                               "<rect width='9' height='9'/></svg>");
    scratch_write("z/pasted.txt", "1. Rain\n2. Fog\n");
    scratch_write("elsewhere/art.svg", "MINE");
}

static void a_link_that_came_with_the_zine_is_not_written_through(void **state) {
    (void)state;
    static const struct {
        const char *link, *target, *command;
    } cases[] = {
        {"out", "", "build . --seed s"},
        {"out", "/new", "build . --seed s"},
        {"out", "", "build . --seed s --copies 2 --merge"},
        {"out", "", "import pasted.txt"},
        {"out/z-s.assets", "", "build ../z --seed s --format md"},
        {"out/z-s.assets", "", "build ../z --seed s --format md --out out/"},
        {"out/z-s-1.assets", "", "build ../z --seed s --format md --copies 1"},
        {"out/z-s.html", "/art.svg", "build ../z --seed s"},
        {"out/z-s.copies-1-2.csv", "/art.svg", "build ../z --seed s --copies 2 --merge"},
        {"out/pasted.md", "/new.md", "import pasted.txt"},
        {"out/zine.md", "/new.md", "new out"},
        {"out/art", "", "new out --from pier"},
    };
    make_zine();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        run_ok("rm -rf z/out && mkdir -p z/%s && ln -s \"$PWD/elsewhere%s\" z/%s",
               path_folder(test_arena, cases[i].link), cases[i].target, cases[i].link);
        Run refused = run("cd z && rollpress %s", cases[i].command);
        assert_contains(refused.err, str_format(test_arena, "%s: error: this is a symbolic link",
                                                cases[i].link));
        assert_int_equal(refused.status, 1);
        assert_string_equal(run_ok("ls -A elsewhere; cat elsewhere/*"), "art.svg\nMINE");
        assert_string_equal(run_ok("find z -path 'z/out/*' -type f"), "");
    }
}

static void a_link_that_the_user_names_is_followed(void **state) {
    (void)state;
    make_zine();
    run_ok("ln -s elsewhere out && rollpress build z --seed s --out out && "
           "rollpress build z --seed s --copies 1 --out out/run && "
           "rollpress import z/pasted.txt --out out/ && rollpress new out");
    run_ok("cd elsewhere && ls z-s.pdf run/z-s.copies-1-1.csv pasted.md zine.md");
}

/* A shell starts a job in the background deaf to SIGINT, so the signal is sent from there. */
static Run signal_a_run(const char *signal, const char *before, int copies) {
    return run("rm -rf out; %s"
               "(while [ ! -e out/z-s-5.pdf ] && kill -0 $$; do sleep 0.01; done\n"
               " ls -A out >during; kill -%s $$) &\n"
               "exec rollpress build z --seed s --copies %d --merge --jobs 3",
               before, signal, copies);
}

static void a_signal_leaves_no_temporary_file(void **state) {
    (void)state;
    static const struct {
        const char *name;
        int number;
    } signals[] = {{"INT", SIGINT}, {"TERM", SIGTERM}, {"HUP", SIGHUP}};
    make_zine();
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        signal(signals[i].number, SIG_DFL); /* the tests themselves may be run deaf to it */
        assert_int_equal(signal_a_run(signals[i].name, "", 20000).status, 128 + signals[i].number);
        assert_contains(scratch_read("during"), ".rollpress-");
        const char *left = run_ok("ls -A out");
        assert_lacks(left, ".rollpress-");
        assert_lacks(left, "copies");
        assert_int_equal(str_count(left, "\n"), 5 * str_count(left, ".json\n"));
    }
}

static void a_closed_pipe_leaves_no_temporary_file(void **state) {
    (void)state;
    make_zine();
    signal(SIGPIPE, SIG_DFL);
    run_ok("rollpress build z --seed s --copies 20000 --format json | true");
    const char *left = run_ok("ls -A out");
    assert_contains(left, "z-s-1.json");
    assert_lacks(left, ".rollpress-");
    assert_lacks(left, "copies");
}

static void a_signal_that_is_ignored_stays_so(void **state) {
    (void)state;
    make_zine();
    assert_int_equal(signal_a_run("HUP", "trap '' HUP\n", 100).status, 0);
    assert_true(scratch_has("out/z-s.copies-1-100.pdf"));
}

RUN_TESTS(TEST(a_link_that_came_with_the_zine_is_not_written_through),
          TEST(a_link_that_the_user_names_is_followed), TEST(a_signal_leaves_no_temporary_file),
          TEST(a_closed_pipe_leaves_no_temporary_file), TEST(a_signal_that_is_ignored_stays_so))
