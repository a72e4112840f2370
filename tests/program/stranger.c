/* A zine from a stranger reads nothing outside its folder, writes nothing outside --out, and puts
 * no script in the HTML. */
#include "support/testing.h"

#define DRAWING                                                                                    \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><title>PRIVATE</title>"             \
    "<rect width='9' height='9'/></svg>"

static void make_private_files(void) {
    scratch_write("private/part.md", "PRIVATE\n");
    scratch_write("private/zine.md", "PRIVATE\n");
    scratch_write("private/rows.csv", "Name\nPRIVATE\nPRIVATE\n");
    scratch_write("private/art.svg", DRAWING);
    scratch_write("private/look.xml", "<PRIVATE/>");
    run_ok("mkdir -p z && ln -s ../private z/link");
}

static void nothing_outside_the_folder_is_read(void **state) {
    (void)state;
    static const char *const sources[] = {
        "{{include @/part.md}}\n",
        "{{include @/}}\n",
        "---\ntables: [@/rows.csv]\n---\n{{rows}}\n",
        "---\ntheme: @/look.xml\n---\nText\n",
        "---\ntemplate: @/look.xml\n---\nText\n",
        "![Art](@/art.svg)\n",
        "<img alt='Art' src='@/art.svg'>\n",
        "```figure motif\nmotif: @/art.svg\n```\n",
    };
    make_private_files();
    const char *ways[] = {"../private", "link", scratch_path("private")};
    for (size_t i = 0; i < COUNT_OF(sources) * COUNT_OF(ways); i++) {
        Strings halves = str_split(test_arena, sources[i / COUNT_OF(ways)], '@');
        scratch_write("z/zine.md", str_join(test_arena, &halves, ways[i % COUNT_OF(ways)]));
        Run built = run("rollpress build z --seed s --format html,json,md --out out-%zu", i);
        /* A picture that cannot be read gives way to its alt text. */
        assert_int_equal(built.status, strstr(sources[i / COUNT_OF(ways)], "Art") ? 0 : 1);
        assert_contains(built.err, "outside the source's folder");
        assert_lacks(built.err, "PRIVATE");
    }
    /* The second is how the drawing would start in a record. */
    assert_string_equal(run("grep -rlE 'PRIVATE|PHN2ZyB4bWxucz0n' out-*").out, "");
}

static void the_programs_data_is_no_way_out(void **state) {
    (void)state;
    scratch_write("z/zine.md", "{{include rollpress:content/../../../../README.md}}\n");
    Run built = run("rollpress build z --seed s");
    assert_int_equal(built.status, 1);
    assert_contains(built.err, "outside");
}

static void a_record_cannot_have_another_file_quoted(void **state) {
    (void)state;
    make_private_files();
    scratch_write("z/zine.md", "![Art](gone.svg)\n");
    run_ok("rollpress build z --seed s --format json && "
           "sed 's|z/zine.md|private/part.md|g' out/z-s.json >z/r.json");
    const char *report = run_err(0, "rollpress check z/r.json");
    assert_contains(report, "private/part.md:1: warning:");
    assert_lacks(report, "PRIVATE");
}

static void the_command_line_can_allow_a_folder(void **state) {
    (void)state;
    make_private_files();
    scratch_write("z/zine.md", "{{include ../private/part.md}}\n");
    run_ok("rollpress build z --seed s --allow private");
    assert_contains(pdf_text("out/z-s.pdf"), "PRIVATE");
}

static void xml_entities_are_not_loaded(void **state) {
    (void)state;
    make_private_files();
    scratch_write("z/t.xml", "<!DOCTYPE tables [<!ENTITY e SYSTEM '../private/part.md'>]>\n"
                             "<tables><table id='t'><row><text>&e;</text></row></table></tables>");
    scratch_write("z/zine.md", "---\ntables: [t.xml]\n---\n{{[t]}}\n");
    Run built = run("rollpress build z --seed s");
    assert_int_equal(built.status, 1);
    assert_contains(built.err, "z/t.xml:");
    assert_lacks(built.err, "PRIVATE");
}

static void nothing_is_written_outside_out(void **state) {
    (void)state;
    scratch_write("a/b/z.md",
                  "---\ntitle: ../../t\nparams: {p: x}\n---\n{{p}} {{d6}} ![Art](x.svg)\n");
    scratch_write("a/b/x.svg", DRAWING);
    run_ok("cd a/b && rollpress build z.md --seed ../../s --set p=/../../p --format pdf,md,json && "
           "sed 's|\"zine\": *\"z\"|\"zine\": \"../../z\"|; s|x\\.svg|../../x.svg|g' out/*.json "
           ">../b/r.json && grep -q '\\.\\./z' r.json");
    run_ok("cd a/b && rm -r out && rollpress build r.json --format pdf,html,md && ls out/*.pdf "
           "out/*.assets/_/_/x.svg");
    assert_string_equal(run_ok("find . -type f ! -path './a/b/out/*' | sort"),
                        "./a/b/r.json\n./a/b/x.svg\n./a/b/z.md\n");
}

static void users_text_stays_text(void **state) {
    (void)state;
    const char *text = "</script><script>x()</script> (a\\b) *c* {{d6}}";
    scratch_write("z/rows.csv", str_format(test_arena, "Name\n%s\n%s\n", text, text));
    scratch_write("z/zine.md",
                  "---\ntitle: T {{p}}\ntables: [rows.csv]\nparams: {p: x}\n---\n"
                  "Seed {{seed}}.\n\nSet {{p}}.\n\nCell {{rows}}.\n\n"
                  "```figure clock\nname: {{p}}\nalt: {{seed}}\nsteps: 4\n```\n\n"
                  "<script>x()</script><b onclick='x()'>Bold</b> [link](javascript:x())\n");
    run_ok("rollpress build z --paper 20x10in --seed '%s' --set p='%s' && "
           "mv out/*.pdf z.pdf && mv out/*.html z.html && qpdf --check z.pdf",
           text, text);
    const char *places[] = {"Seed", "Set", "Cell"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_contains(pdf_text("z.pdf"), str_format(test_arena, "%s %s.", places[i], text));
    assert_contains(run_ok("pdfinfo z.pdf"), text);
    assert_string_equal(run("xmllint --html --xpath '//script[contains(., \"x()\")] | //@onclick | "
                            "//@href[contains(., \"script:\")]' z.html")
                            .out,
                        "");
    assert_contains(run("xmllint --html --xpath 'string(//title)' z.html").out, text);
}

static void a_flag_builds_in_the_text_and_as_a_seed(void **state) {
    (void)state;
    scratch_write("z.md", "# From 🇬🇧\n\nSail 🇬🇧🇫🇷 by {{d6}}.\n\n| Flag |\n|---|\n| 🇫🇷 |\n");
    run_ok("rollpress build z.md --seed 🇬🇧 --edition gm --format pdf,html && "
           "mv out/*.pdf z.pdf && mv out/*.html z.html");
    assert_contains(pdf_text("z.pdf"), "Sail");
    assert_contains(scratch_read("z.html"), "Sail 🇬🇧🇫🇷 by");
}

RUN_TESTS(TEST(a_flag_builds_in_the_text_and_as_a_seed), TEST(nothing_outside_the_folder_is_read),
          TEST(the_programs_data_is_no_way_out), TEST(a_record_cannot_have_another_file_quoted),
          TEST(the_command_line_can_allow_a_folder), TEST(xml_entities_are_not_loaded),
          TEST(nothing_is_written_outside_out), TEST(users_text_stays_text))
