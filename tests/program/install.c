#include "support/testing.h"

/* The make that runs the tests passes its BUILD and CFLAGS down in the environment. */
#define MAKE "make -s -j1 -C \"$CHECKOUT\" "

static void an_installation_stands_alone_and_can_be_removed(void **state) {
    (void)state;
    run_ok(MAKE "install DESTDIR=\"$PWD/a stage\" PREFIX=/opt/r && mkdir work");
    assert_string_equal(run_ok("find 'a stage' -type l"), "");
    run_ok("cp -r 'a stage/opt/r' moved && cd work && ln -s ../moved/bin/rollpress linked && "
           "./linked build pier --seed s --template handout --out a && "
           "rollpress build pier --seed s --template handout --out b && diff -r a b");
    assert_string_equal(run_ok("moved/bin/rollpress list"), run_ok("rollpress list"));
    assert_contains(run_err(1, "rm -r moved/share/rollpress; moved/bin/rollpress list"),
                    "install the program with its data");

    const char *man = scratch_read("moved/share/man/man1/rollpress.1");
    assert_contains(man, ".SS \"rollpress build SOURCE [OPTIONS]\"");
    assert_contains(man, ".TP\n.B \\-\\-set NAME=VALUE\na parameter");
    assert_lacks(man, "@");

    run_ok(MAKE "uninstall DESTDIR=\"$PWD/a stage\" PREFIX=/opt/r");
    assert_string_equal(run_ok("find 'a stage' -type f"), "");
}

static void the_tarball_has_the_whole_tree(void **state) {
    (void)state;
    run_ok(MAKE "dist BUILD=\"$PWD\" && tar -xzf rollpress-*.tar.gz && cd rollpress-*/ && "
                "for part in gen content templates fonts tests docs Makefile LICENSE README.md; do "
                "diff -r -x node_modules $part \"$CHECKOUT/$part\" || exit 1; done");
}

static const char *complete(const char *line) {
    scratch_write("complete.bash", ". \"$CHECKOUT/gen/install/completion.bash\"\n"
                                   "COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1))\n"
                                   "_rollpress \"$1\" \"${@: -1}\" \"${@: -2:1}\"\n"
                                   "echo -n \"${COMPREPLY[@]}\"\n");
    return run_ok("bash complete.bash %s", line);
}

static void bash_completes_commands_options_games_and_files(void **state) {
    (void)state;
    scratch_write("pike.md", "");
    assert_string_equal(complete("rollpress bu"), "build");
    assert_string_equal(complete("rollpress build pi"), "pier pike.md");
    assert_string_equal(complete("rollpress build pier --ve"), "--vendor");
    assert_string_equal(complete("rollpress roll pier --cou"), "--count");
    assert_string_equal(complete("rollpress build pier --impose m"), "mini");
    assert_string_equal(complete("rollpress devil stats --redeals u"), "unlimited");
}

RUN_TESTS(TEST(an_installation_stands_alone_and_can_be_removed),
          TEST(the_tarball_has_the_whole_tree),
          TEST(bash_completes_commands_options_games_and_files))
