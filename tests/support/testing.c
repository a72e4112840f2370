#include "support/testing.h"

#include "base/bounds.h"

#include <ctype.h>
#include <ftw.h>
#include <glib.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

Arena *test_arena;
Diag *test_diag;
static char *scratch_folder;

int test_set_up(void **state) {
    (void)state;
    test_arena = arena_new();
    test_diag = NEW(test_arena, Diag);
    test_diag->arena = test_arena;
    scratch_folder = NULL;
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int test_tear_down(void **state) {
    (void)state;
    if (scratch_folder)
        nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(test_arena);
    return 0;
}

void test_check_contains(const char *text, const char *part, bool wanted, const char *file,
                         int line) {
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "expected %s\"%s\" in:\n%.4000s\n", wanted ? "" : "no ", part,
            text ? text : "NULL");
    _fail(file, line);
}

const char *test_messages(void) {
    return diag_text(test_arena, test_diag);
}

int test_seeds(int wanted) {
    return UNDER_SANITIZER ? (wanted + 49) / 50 : wanted;
}

const char *text_repeated(const char *text, int times) {
    Buf all = {.arena = test_arena};
    while (times--)
        buf_add(&all, text);
    return buf_text(&all);
}

const char *text_after(const char *text, const char *part) {
    assert_contains(text, part);
    return strstr(text, part) + strlen(part);
}

const char *scratch_path(const char *name) {
    if (!scratch_folder) {
        scratch_folder = str_format(test_arena, "%s/rollpress-test-XXXXXX", g_get_tmp_dir());
        assert_non_null(mkdtemp(scratch_folder));
    }
    return path_join(test_arena, scratch_folder, name);
}

const char *scratch_write_bytes(const char *name, Bytes bytes) {
    const char *path = scratch_path(name);
    assert_int_equal(g_mkdir_with_parents(path_folder(test_arena, path), 0777), 0);
    remove(path); /* GLib 2.74 writes over a longer file without cutting it short */
    assert_true(g_file_set_contents_full(path, bytes.data, (gssize)bytes.size,
                                         G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, (Bytes){text, strlen(text)});
}

const char *scratch_read(const char *name) {
    const char *why = NULL;
    Bytes bytes = host_read(&DISK, test_arena, scratch_path(name), MAX_FILE_BYTES, &why);
    if (!bytes.data)
        fail_msg("cannot read %s: %s", name, why);
    return bytes.data;
}

bool scratch_has(const char *name) {
    return access(scratch_path(name), F_OK) == 0;
}

static Run run_command(const char *command) {
    char self[PATH_MAX], checkout[PATH_MAX];
    assert_non_null(realpath("/proc/self/exe", self));
    assert_non_null(getcwd(checkout, sizeof checkout));
    char *script = str_format(test_arena, "export PATH=\"$1:$PATH\" CHECKOUT=\"$2\"\n%s", command);
    char *arguments[] = {
        "/bin/sh", "-c", script, "sh", (char *)path_join(test_arena, self, "../../bin"),
        checkout,  NULL};
    char *out, *err;
    int status;
    assert_true(g_spawn_sync(scratch_path("."), arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out,
                             &err, &status, NULL));
    arena_defer(test_arena, g_free, out);
    arena_defer(test_arena, g_free, err);
    /* A sanitizer exits with 1, as a refusal does, so its report must be looked for. */
    assert_lacks(err, "Sanitizer");
    assert_lacks(err, "runtime error:");
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out, err};
}

Run run(const char *format, ...) {
    Buf command = {.arena = test_arena};
    va_list arguments;
    va_start(arguments, format);
    buf_vformat(&command, format, arguments);
    va_end(arguments);
    return run_command(command.text);
}

const char *run_ok(const char *format, ...) {
    Buf command = {.arena = test_arena};
    va_list arguments;
    va_start(arguments, format);
    buf_vformat(&command, format, arguments);
    va_end(arguments);
    Run result = run_command(command.text);
    if (result.status)
        fail_msg("`%s` exited with %d:\n%.900s", command.text, result.status, result.err);
    return result.out;
}

const char *pdf_text(const char *name) {
    Buf text = {.arena = test_arena};
    for (const char *c = run_ok("pdftotext -raw '%s' -", name); *c; c++) {
        if (!isspace((unsigned char)*c))
            buf_add_char(&text, *c);
        else if (!isspace((unsigned char)c[1]))
            buf_add_char(&text, ' ');
    }
    return buf_text(&text);
}

int pdf_page_count(const char *name) {
    return (int)strtoll(run_ok("qpdf --show-npages '%s'", name), NULL, 10);
}
